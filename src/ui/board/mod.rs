//! The board: it draws a [`Scene`] and reports [`Input`], and knows no rule.

mod animation;
mod arrow;
mod cell;
mod piece;
mod pointer;
mod style;

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

pub use self::{animation::duration_ms, piece::piece};
use crate::{
    notation::Notation,
    rules::{Layout, Route, Ruleset, Square},
    state::{Input, Key, Scene},
};

pub const KEYBOARD_HELP: &str = "Con el teclado: las flechas recorren las casillas, Intro o Espacio cogen la pieza y la dejan en una casilla marcada, salto a salto, y Esc cancela.";

/// How the visitor likes a board shown.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub notation: Notation,
    pub show_names: bool,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub look: Look,
    pub label: &'static str,
    #[prop_or_default]
    pub arrow: Option<Route>,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Board(Props { scene, look, label, arrow, on_input }: &Props) -> Html {
    let (style, node, orientation) = (style::use_board_style(), use_node_ref(), scene.orientation);
    let grid = Grid { node: node.clone(), ruleset: orientation.ruleset };
    let pointer = pointer::use_pointer(&grid, scene, on_input);
    animation::use_animation(&grid, scene);

    let focused = use_state_eq(|| None);
    let cursor = focused
        .filter(|square: &Square| square.is_in(orientation.ruleset.geometry().playable))
        .or_else(|| orientation.row(orientation.size() - 3).next());
    let onfocusin = {
        let grid = grid.clone();
        move |event: FocusEvent| focused.set(grid.square_of(&event))
    };
    let onkeydown = {
        let (on_input, in_hand) = (on_input.clone(), scene.selected.is_some());
        move |event: KeyboardEvent| {
            let plain = !(event.alt_key() || event.ctrl_key() || event.meta_key());
            let Some(square) = grid.square_of(&event).filter(|_| plain) else { return };
            let go = |key| grid.focus(orientation.after_key(square, key));
            match event.key().as_str() {
                "ArrowUp" => go(Key::Up),
                "ArrowDown" => go(Key::Down),
                "ArrowLeft" => go(Key::Left),
                "ArrowRight" => go(Key::Right),
                "Home" => go(Key::Home),
                "End" => go(Key::End),
                "Enter" | " " => on_input.emit(Input::Press(square)),
                "Escape" if in_hand => on_input.emit(Input::Cancel),
                _ => return,
            }
            event.prevent_default();
            event.stop_propagation();
        }
    };

    let straight = orientation.ruleset.geometry().layout == Layout::Straight;
    let on_light_squares = look.notation == Notation::club(Ruleset::Spanish);
    html! {
        <div class={classes!(style, straight.then_some("straight"), on_light_squares.then_some("swapped"))}>
            <div
                ref={node}
                role="grid"
                aria-label={*label}
                aria-description={KEYBOARD_HELP}
                {onfocusin}
                {onkeydown}
                onclick={pointer.click}
                onpointerdown={pointer.down}
                onpointermove={pointer.drag}
                onpointerup={pointer.release.clone()}
                onpointercancel={pointer.release}
            >
                for row in 0..orientation.size() {
                    <div role="row">
                        for column in 0..orientation.size() {
                            {match orientation.square_at(row, column) {
                                Some(square) => cell::cell(scene, *look, square, cursor == Some(square)),
                                None => html! { <div aria-hidden="true" /> },
                            }}
                        }
                    </div>
                }
            </div>
            if let Some(route) = arrow { {arrow::arrow(orientation, route)} }
        </div>
    }
}

/// The board's elements, by square.
#[derive(Clone, PartialEq)]
struct Grid {
    node: NodeRef,
    ruleset: Ruleset,
}

impl Grid {
    fn square_of(&self, event: &Event) -> Option<Square> {
        let cell = event.target_dyn_into::<Element>()?.closest("[data-square]").ok()??;
        Notation::standard(self.ruleset).read_square(&cell.get_attribute("data-square")?)
    }

    /// A square's cell or, with a `part` such as `.piece`, something in it.
    fn find(&self, square: Square, part: &str) -> Option<HtmlElement> {
        let selector =
            format!("[data-square='{}'] {part}", Notation::standard(self.ruleset).square(square));
        Some(self.node.cast::<Element>()?.query_selector(&selector).ok()??.unchecked_into())
    }

    fn focus(&self, square: Square) {
        if let Some(cell) = self.find(square, "") {
            cell.focus().ok();
        }
    }
}
