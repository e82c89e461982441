use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::{
    notation::Notation,
    state::{Event, Sitting},
    ui::host::use_host,
};

/// An event's name and its `detail`.
type Report = (&'static str, [(&'static str, JsValue); 2]);

/// What the host page has been told, and what it is yet to be.
#[derive(Default)]
struct Outbox {
    serial: u32,
    played: usize,
    reports: Vec<Report>,
}

/// Sends `damas-move` and `damas-end`.
#[hook]
pub fn use_reports(sitting: &Sitting) {
    let (host, outbox) = (use_host(), use_mut_ref(Outbox::default));
    // On a busy page Yew delays effects, and may merge them, so only the sending is left to one.
    outbox.borrow_mut().catch_up(sitting);
    use_effect_with((sitting.serial(), sitting.played()), move |_| {
        let reports = std::mem::take(&mut outbox.borrow_mut().reports);
        for (name, detail) in reports {
            host.emit(name, &detail);
        }
    });
}

impl Outbox {
    fn catch_up(&mut self, sitting: &Sitting) {
        let (game, notation) = (sitting.game(), Notation::standard(sitting.ruleset()));
        let new_moves = sitting.played() - self.played;
        let just_conceded = sitting.event() == Event::Conceded && sitting.serial() != self.serial;
        (self.serial, self.played) = (sitting.serial(), sitting.played());

        for ply in game.plies().saturating_sub(new_moves)..game.plies() {
            let (route, fen) =
                (notation.route(&game.routes()[ply]), notation.fen(&game.positions()[ply + 1]));
            self.reports.push(("damas-move", [("move", route.into()), ("fen", fen.into())]));
        }
        if let Some(ending) = sitting.record().ending().filter(|_| new_moves > 0 || just_conceded) {
            let winner = ending.winner().map_or(JsValue::NULL, |winner| winner.id().into());
            self.reports
                .push(("damas-end", [("winner", winner), ("reason", ending.reason().into())]));
        }
    }
}
