//! The PDN importer is too large for the first load, so it is an element of its own, from the
//! `extras` wasm. It hands over the chosen game as the text of a link.

use gloo_events::EventListener;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::CustomEvent;
use yew::prelude::*;

use super::import::Import;
use crate::{
    notation::{Notation, Numbering, link},
    rules::{Game, Ruleset},
    ui::{Host, task::use_while},
};

const CHOSEN_EVENT: &str = "damas-pdn-chosen";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub notation: Notation,
    pub on_open: Callback<Game>,
}

/// The element as the game uses it.
#[component]
pub fn Reader(Props { notation, on_open }: &Props) -> Html {
    let node = use_node_ref();
    use_while((node.clone(), on_open.clone()), |(node, on_open)| {
        let on_open = on_open.clone();
        Some(EventListener::new(&node.get()?.into(), CHOSEN_EVENT, move |event| {
            event.stop_propagation();
            if let Some(game) = chosen_game(event) {
                on_open.emit(game);
            }
        }))
    });
    html! { <damas-pdn-reader ref={node} rules={notation.ruleset.id()} club={(notation.numbering == Numbering::Club).then_some("")} /> }
}

fn chosen_game(event: &Event) -> Option<Game> {
    let detail = event.dyn_ref::<CustomEvent>()?.detail();
    link::read(&Reflect::get(&detail, &"link".into()).ok()?.as_string()?)?.ok()
}

/// What is inside the element.
pub fn reader_content(host: &Host, ruleset: Ruleset) -> Html {
    let notation = if host.element().has_attribute("club") {
        Notation::club(ruleset)
    } else {
        Notation::standard(ruleset)
    };
    let host = host.clone();
    html! { <Import {notation} on_open={move |game| host.emit(CHOSEN_EVENT, &[("link", link::write(&game).into())])} /> }
}
