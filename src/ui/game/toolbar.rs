use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::{Desk, Prompt, advice::Advisor};
use crate::{
    state::Action,
    ui::widgets::{Icon, button},
};

#[hook]
pub fn use_toolbar(desk: &Rc<Desk>, advisor: &Advisor) -> Html {
    let style = use_style!(
        r#"
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        gap: 0.375em;
        button { flex-direction: column; gap: 0.125em; padding: 0.45em 0.125em; font-size: 0.8125em; }
        .icon { width: 1.5em; height: 1.5em; }
        "#
    );
    let (table, sitting) = (&desk.table, &desk.table.sitting);
    let unfinished = sitting.record().ending().is_none();
    let buttons = [
        button("Deshacer", table.doing(Action::Undo)).icon(Icon::UNDO).enabled(sitting.can_undo()),
        button("Rehacer", table.doing(Action::Redo)).icon(Icon::REDO).enabled(sitting.can_redo()),
        button("Girar tablero", table.doing(Action::Flip)).icon(Icon::FLIP),
        button("Nueva partida", desk.on(Desk::ask_new_game)).icon(Icon::NEW),
        button("Ofrecer tablas", advisor.offer_draw.clone())
            .icon(Icon::DRAW)
            .enabled(unfinished && !sitting.awaits_computer()),
        button("Abandonar", desk.asking(Some(Prompt::Resign)))
            .icon(Icon::RESIGN)
            .enabled(unfinished),
    ];
    html! { <div class={style}>for button in buttons { {button.html()} }</div> }
}
