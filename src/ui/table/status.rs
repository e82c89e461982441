use stylist::yew::use_style;
use yew::prelude::*;

use super::Table;
use crate::{state::Event, text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    /// In place of whose turn it is. A refusal comes before both.
    #[prop_or_default]
    pub headline: Option<AttrValue>,
    /// In place of what has just happened.
    #[prop_or_default]
    pub detail: Option<AttrValue>,
    #[prop_or_default]
    pub node: NodeRef,
    #[prop_or_default]
    pub children: Html,
}

/// The board's one live region. It has room for a usual message, so nothing moves when one comes.
#[component]
pub fn Status(Props { table, headline, detail, node, children }: &Props) -> Html {
    let style = use_style!(
        r#"
        display: grid;
        align-content: start;
        gap: 0.125em;
        min-height: 7em;
        padding: 0.5em 0.75em;
        border-left: 0.3em solid var(--control-line);
        & > strong { font-size: 1.0625em; }
        & > :not(strong) { font-size: 0.9375em; line-height: 1.35; }
        &.refused { border-left-color: var(--danger); background: color-mix(in srgb, var(--danger) 7%, var(--surface)); }
        &.ready { border-left-color: var(--accent); }
        &.over { border-color: var(--accent); background: var(--tint); }
        &.over > strong { font: 700 1.25em/1.25 var(--display-font); }
        .row { gap: 0 1em; }
        @media (prefers-reduced-motion: no-preference) {
            &.thinking > strong::after {
                content: ""; display: inline-block; width: 0.5em; height: 0.5em; margin-left: 0.5em;
                border-radius: 50%; background: var(--accent); animation: pulse 0.9s infinite;
            }
        }
        "#
    );
    let sitting = &table.sitting;
    let mood = match sitting.event() {
        Event::Refused(_) | Event::Stuck(_) => "refused",
        _ if sitting.shows_past() || sitting.shows_line() => "",
        _ if sitting.record().ending().is_some() => "over",
        _ if sitting.accepts_moves() => "ready",
        _ if headline.is_none() => "thinking",
        _ => "",
    };
    let headline = headline
        .clone()
        .filter(|_| mood != "refused")
        .unwrap_or_else(|| text::headline(sitting).into());
    let detail =
        detail.clone().unwrap_or_else(|| text::detail(sitting, table.look.notation).into());
    html! {
        <div ref={node} class={classes!("card", style, mood)} role="status" aria-atomic="false">
            <strong>{headline}</strong>{" "}
            // A new element each time, so that a screen reader repeats a repeated message.
            <div><p key={sitting.serial()}>{detail}</p></div>
            {children.clone()}
        </div>
    }
}
