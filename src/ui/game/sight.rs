//! The tools can be a screen below what they act on, so using one scrolls back to it.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition, ShadowRoot};
use yew::prelude::*;

/// Long enough for a dialog to close and give the focus back to its button.
const DIALOG_CLOSING_MS: u32 = 50;

pub fn in_sight<T: 'static>(node: &NodeRef, callback: &Callback<T>) -> Callback<T> {
    let node = node.clone();
    callback.reform(move |value| {
        if let Some(element) = node.cast() {
            scroll_to(&element);
        }
        value
    })
}

/// Takes the view and the focus to the board, unless the visitor is elsewhere on the page.
pub fn return_to_board(board: &NodeRef) {
    let board = board.clone();
    let go = move || {
        let board: Element = board.cast()?;
        board.get_root_node().dyn_into::<ShadowRoot>().ok()?.active_element()?;
        scroll_to(&board);
        board.query_selector("[tabindex='0']").ok()??.unchecked_into::<HtmlElement>().focus().ok()
    };
    Timeout::new(DIALOG_CLOSING_MS, move || go().unwrap_or_default()).forget();
}

fn scroll_to(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
