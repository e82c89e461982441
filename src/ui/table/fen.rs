use yew::prelude::*;

use super::Table;
use crate::{notation::Notation, ui::host::use_host};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
}

/// Sets the element's `.fen`. On a busy page Yew pauses between a parent's render, its children's
/// and their effects, so only a sibling of the board, while it renders, stays level with it.
#[component]
pub fn Fen(Props { table }: &Props) -> Html {
    let host = use_host();
    host.set_fen(&Notation::standard(table.sitting.ruleset()).fen(&table.sitting.shown_position()));
    Html::default()
}
