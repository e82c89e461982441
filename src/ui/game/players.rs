use stylist::yew::use_style;
use yew::prelude::*;

use crate::{
    rules::{Color, Piece},
    state::Opponent,
    text,
    ui::{board::piece, table::Table},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub color: Color,
}

/// Who plays a side, whether it is their turn, and how many pieces they have.
#[component]
pub fn Player(Props { table, color }: &Props) -> Html {
    let style = use_style!(
        r#"
        display: flex;
        align-items: center;
        gap: 0.45em;
        height: 2.125em;
        padding: 0 0.125em;
        white-space: nowrap;
        .turn { padding: 0 0.6em; border: 1px solid var(--accent); border-radius: 1em; background: var(--accent); color: var(--surface); font-size: 0.8125em; font-weight: 600; }
        .waiting { visibility: hidden; }
        .count { flex: 1; display: flex; justify-content: end; text-align: right; white-space: normal; line-height: 1.1; color: var(--muted); font-size: 0.875em; font-variant-numeric: tabular-nums; }
        "#
    );
    let (record, position) = (table.sitting.record(), table.sitting.shown_position());
    let name = match record.opponent {
        Opponent::Friend => text::capitalized(text::side(*color)),
        _ if record.is_person(*color) => "Tú".into(),
        _ => "Ordenador".into(),
    };
    let pieces = position.pieces(*color);
    let mut count = text::count(pieces.count_ones() as usize, "pieza", "piezas");
    if let kings @ 1.. = (pieces & position.kings()).count_ones() {
        count = format!("{count} ({})", text::count(kings as usize, "dama", "damas"));
    }
    let moves_now =
        position.turn() == *color && (record.ending().is_none() || table.sitting.shows_past());
    html! {
        <p class={style}>
            <span class="chip">{piece(Piece { color: *color, king: false })}</span>
            <strong>{name}</strong>
            if record.opponent != Opponent::Friend { <span class="unseen">{text::side(*color)}</span> }
            <span class={classes!("turn", (!moves_now).then_some("waiting"))}>{"Turno"}</span>
            <span class="count"><span key={count.clone()}>{count}</span></span>
        </p>
    }
}
