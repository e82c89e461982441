use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::Desk;
use crate::{
    rules::{Color, Ruleset},
    state::Opponent,
    text,
    ui::widgets::select,
};

#[hook]
pub fn use_pickers(desk: &Rc<Desk>) -> Html {
    let style = use_style!(
        r#"
        display: flex;
        gap: 0.25em;
        label { flex: 1 0 auto; }
        label:first-child { flex-shrink: 1; min-width: 0; }
        label > span { display: block; padding-left: 0.25em; font-size: 0.75em; }
        select { min-height: 40px; padding-left: clamp(0.3em, 5cqi - 0.75em, 0.6em); font-size: clamp(0.8125em, 4.5cqi, 1em); font-weight: 500; text-overflow: ellipsis; }
        "#
    );
    let record = desk.table.sitting.record();
    html! {
        <div class={style}>
            if !desk.attributes.locked {
                {select("Reglas", &Ruleset::ALL, record.game.ruleset(), |rules| (rules.id(), text::ruleset(rules).into()), &desk.on(Desk::choose_ruleset))}
                {select("Rival", &Opponent::ALL, record.opponent, |rival| (rival.id(), text::opponent(rival).into()), &desk.on(Desk::choose_opponent))}
            }
            {select("Tu bando", &Color::ALL, record.side, |side| (side.id(), text::capitalized(text::side(side))), &desk.on(Desk::choose_side))}
        </div>
    }
}
