use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{Desk, Prompt};
use crate::{
    notation::link::{self, LinkError},
    text,
    ui::{host::window, task::use_while},
};

/// Opens the game in the page's address, on a board with the `links` attribute.
#[hook]
pub fn use_links(desk: &Rc<Desk>) {
    let changes = use_state(|| 0_u32);
    let desk = desk.clone();
    use_while(*changes, move |&count| {
        desk.attributes.links.then(|| {
            open_link(&desk);
            EventListener::new(&window(), "hashchange", move |_| changes.set(count + 1))
        })
    });
}

fn open_link(desk: &Desk) -> Option<()> {
    let address = window().location().href().ok()?;
    match link::read(&address)? {
        Ok(game) => desk.ask_to_study(game),
        Err(error) => {
            let message = text::link::error(&error);
            let good_part = if let LinkError::Move { good_part, .. } = error {
                Some(good_part.into())
            } else {
                None
            };
            desk.prompt.set(Some(Prompt::CannotOpen(message, good_part)));
        }
    }
    // Otherwise a reload would offer the link's game again, in place of the one played since.
    window()
        .history()
        .ok()?
        .replace_state_with_url(&JsValue::NULL, "", address.split('#').next())
        .ok()
}
