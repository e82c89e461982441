use stylist::yew::use_style;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    notation::Notation,
    rules::Route,
    state::Action,
    ui::{
        table::Table,
        widgets::{Icon, button},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    /// The plies that a review has marked.
    pub mistakes: Vec<usize>,
}

/// The moves, as one tab stop that the arrow keys step through.
#[component]
pub fn MoveList(Props { table, mistakes }: &Props) -> Html {
    let style = use_style!(
        r#"
        padding: 0;
        .scroll { position: relative; height: 8.25em; overflow-y: auto; padding: 0.25em 0.5em; border-top: 1px solid var(--line); }
        .scroll > p { padding: 2.9em 0; text-align: center; }
        .row { flex-wrap: nowrap; gap: 0; padding-left: 0.75em; }
        .row strong { flex: 1; }
        .row button { min-height: 2.5em; padding: 0 0.6em; border-color: transparent; }
        ol { padding: 0; list-style: none; font-variant-numeric: tabular-nums; }
        li { display: grid; grid-template-columns: 2.5em 1fr 1fr; align-items: center; }
        li button { justify-content: start; min-height: 1.875em; padding: 0 0.5em; border-color: transparent; border-radius: 0.3em; text-align: left; overflow-wrap: anywhere; user-select: text; outline-offset: -2px; }
        li [aria-current] { border-color: var(--accent); background: var(--tint); font-weight: 700; }
        "#
    );
    let (game, shown) = (table.sitting.game(), table.sitting.plies_in_game());
    let scroller = use_node_ref();
    use_effect_with((scroller.clone(), shown), |(scroller, _): &(NodeRef, usize)| {
        reveal_current(scroller).unwrap_or_default();
    });
    let on_view = (*use_memo((), |()| table.on(Action::View))).clone();

    let gap = game.skipped_plies();
    let lines = (game.plies() + gap).div_ceil(2);
    let entry = |slot: usize| match slot
        .checked_sub(gap)
        .and_then(|ply| Some((ply + 1, game.routes().get(ply)?)))
    {
        Some((plies, route)) => html! {
            <Entry route={route.clone()} {plies} notation={table.look.notation} mistake={mistakes.contains(&(plies - 1))} current={plies == shown} tab_stop={plies == shown.max(1)} on_view={on_view.clone()} />
        },
        None if slot < gap => html! { <span>{"… "}</span> },
        None => Html::default(),
    };
    let step = |label, icon: Icon, plies: usize| {
        let enabled = plies != shown && plies <= game.plies();
        button(label, table.doing(Action::View(plies))).only(icon.html()).enabled(enabled).html()
    };
    html! {
        <div class={classes!("card", style)} role="group" aria-label="Jugadas" onkeydown={arrow_keys(table)}>
            <div class="row">
                <strong>{"Jugadas"}</strong>
                {step("Ir al principio", Icon::FIRST, 0)}
                {step("Jugada anterior", Icon::PREVIOUS, shown.saturating_sub(1))}
                {step("Jugada siguiente", Icon::NEXT, shown + 1)}
                {step("Ir al final", Icon::LAST, game.plies())}
            </div>
            <div class="scroll" ref={scroller}>
                if game.plies() == 0 {
                    <p class="small">{"Aún no hay jugadas"}</p>
                } else {
                    <ol>
                        for line in 0..lines {
                            <li key={line}><span class="small">{format!("{}. ", line + 1)}</span>{entry(2 * line)}{entry(2 * line + 1)}</li>
                        }
                    </ol>
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct EntryProps {
    route: Route,
    plies: usize,
    notation: Notation,
    mistake: bool,
    current: bool,
    tab_stop: bool,
    on_view: Callback<usize>,
}

/// A component of its own, so that a new move does not render the whole list again.
#[component]
fn Entry(
    &EntryProps { ref route, plies, notation, mistake, current, tab_stop, ref on_view }: &EntryProps,
) -> Html {
    html! {
        <button
            type="button"
            data-move={Notation::standard(notation.ruleset).route(route)}
            aria-current={current.then_some("true")}
            tabindex={if tab_stop { "0" } else { "-1" }}
            onclick={on_view.reform(move |_| plies)}
        >
            {notation.display_route(route)}
            if mistake { <strong class="error" role="img" aria-label="error">{"?"}</strong> }
        </button>
    }
}

/// `PageUp` and `PageDown` step through the game while the focus is on the board.
pub fn page_keys(table: &Table) -> Callback<KeyboardEvent> {
    keys(table, |key, shown| match key {
        "PageUp" => Some(shown.saturating_sub(1)),
        "PageDown" => Some(shown + 1),
        _ => None,
    })
}

fn arrow_keys(table: &Table) -> Callback<KeyboardEvent> {
    keys(table, |key, shown| match key {
        "ArrowLeft" | "ArrowUp" | "PageUp" => Some(shown.saturating_sub(1)),
        "ArrowRight" | "ArrowDown" | "PageDown" => Some(shown + 1),
        "Home" => Some(0),
        "End" => Some(usize::MAX),
        _ => None,
    })
}

fn keys(table: &Table, destination: fn(&str, usize) -> Option<usize>) -> Callback<KeyboardEvent> {
    let (view, shown) = (table.on(Action::View), table.sitting.plies_in_game());
    Callback::from(move |event: KeyboardEvent| {
        if let Some(plies) =
            destination(&event.key(), shown).filter(|_| !event.alt_key() && !event.ctrl_key())
        {
            event.prevent_default();
            view.emit(plies);
        }
    })
}

/// Scrolls the list, and never the page, and takes the focus along if it is in the list.
fn reveal_current(scroller: &NodeRef) -> Option<()> {
    let scroller = scroller.cast::<Element>()?;
    let current: HtmlElement = scroller.query_selector("[tabindex='0']").ok()??.unchecked_into();
    scroller.set_scroll_top(
        current.offset_top() - (scroller.client_height() - current.offset_height()) / 2,
    );
    scroller.matches(":has(:focus-visible)").ok()?.then(|| current.focus().ok())?
}
