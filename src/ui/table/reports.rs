use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::Table;
use crate::{notation::Notation, state::Event, ui::host::use_host};

/// Keeps the element's `.fen` true, and sends `damas-move` and `damas-end`.
#[hook]
pub fn use_reports(table: &Table, enabled: bool) {
    let (host, sitting) = (use_host(), table.sitting.clone());
    let reported = use_mut_ref(|| 0);
    use_effect_with((sitting.serial(), sitting.played()), move |&(_, played)| {
        if !enabled {
            return;
        }
        let (game, notation) = (sitting.game(), Notation::standard(sitting.ruleset()));
        host.set_fen(&notation.fen(&sitting.shown_position()));

        // Several moves can be made between two renders.
        let new_moves = played - reported.replace(played);
        for ply in game.plies().saturating_sub(new_moves)..game.plies() {
            let (route, fen) =
                (notation.route(&game.routes()[ply]), notation.fen(&game.positions()[ply + 1]));
            host.emit("damas-move", &[("move", route.into()), ("fen", fen.into())]);
        }
        if let Some(ending) = sitting
            .record()
            .ending()
            .filter(|_| new_moves > 0 || sitting.event() == Event::Conceded)
        {
            let winner = ending.winner().map_or(JsValue::NULL, |winner| winner.id().into());
            host.emit("damas-end", &[("winner", winner), ("reason", ending.reason().into())]);
        }
    });
}
