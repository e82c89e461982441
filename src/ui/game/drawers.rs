//! What stays folded away until it is asked for.

use std::rc::Rc;

use stylist::yew::use_style;
use yew::prelude::*;

use super::{Desk, Prompt, advice::Advisor};
use crate::{
    notation::Numbering,
    rules::Ruleset,
    state::Preferences,
    text,
    ui::widgets::{Icon, button, checkbox},
};

#[hook]
pub fn use_drawers(desk: &Rc<Desk>, advisor: &Advisor, review: &Callback<()>) -> Html {
    let style = use_style!(
        r#"
        padding: 0;
        details + details { border-top: 1px solid var(--line); }
        summary { padding: 0.65em 0.75em; border-radius: var(--radius); font-weight: 600; cursor: pointer; }
        details > div { padding: 0.125em 0.75em 0.75em; }
        dl { font-size: 0.9375em; }
        dt { font-weight: 700; color: var(--accent); }
        dd + dt { margin-top: 0.5em; }
        .tools { display: grid; grid-template-columns: 1fr 1fr; gap: 0.375em; }
        .tools button:last-child { grid-column: span 2; }
        .tools button { justify-content: start; padding: 0.25em 0.6em; font-size: 0.875em; text-align: left; }
        "#
    );
    let ruleset = desk.table.sitting.ruleset();
    let drawer = |title: String, content: Html| html! { <details><summary>{title}</summary><div>{content}</div></details> };
    html! {
        <div class={classes!("card", style)}>
            {drawer(format!("Reglas de las damas {}", text::adjective(ruleset)), summary(ruleset))}
            {drawer("Estudiar y compartir".into(), tools(desk, advisor, review))}
            {drawer("Opciones".into(), options(desk))}
        </div>
    }
}

fn summary(ruleset: Ruleset) -> Html {
    html! { <dl>for (heading, sentences) in text::summary(ruleset) { <dt>{heading}</dt><dd>{sentences}</dd> }</dl> }
}

fn tools(desk: &Rc<Desk>, advisor: &Advisor, review: &Callback<()>) -> Html {
    let buttons = [
        button("Pista", advisor.ask_hint.clone())
            .icon(Icon::HINT)
            .enabled(desk.table.sitting.accepts_moves()),
        button("Revisar la partida", review.clone())
            .icon(Icon::REVIEW)
            .enabled(desk.table.sitting.game().plies() > 0),
        button(
            "Editar posición",
            desk.asking(Some(Prompt::Editor(desk.table.sitting.shown_position()))),
        )
        .icon(Icon::EDIT),
        button("Importar PDN", desk.asking(Some(Prompt::Import))).icon(Icon::IMPORT),
        button("Compartir o exportar", desk.asking(Some(Prompt::Share))).icon(Icon::SHARE),
    ];
    html! { <div class="tools">for button in buttons { {button.html()} }</div> }
}

fn options(desk: &Rc<Desk>) -> Html {
    let Preferences { show_names, numbering, sound, .. } = desk.preferences.value;
    let option = |label, checked, set: fn(&mut Preferences, bool)| {
        checkbox(
            label,
            checked,
            &desk.on(move |desk, checked| desk.preferences.update(|last| set(last, checked))),
        )
    };
    html! {
        <>
            {option("Mostrar los números de las casillas", show_names, |last, on| last.show_names = on)}
            {option("Sonido", sound, |last, on| last.sound = on)}
            {option("Notación de club", numbering == Numbering::Club, |last, on| last.numbering = if on { Numbering::Club } else { Numbering::Standard })}
            <p class="small">{"En los clubes, las españolas se juegan en las casillas claras, con las blancas en 1–12, y las brasileñas se anotan de a1 a h8."}</p>
        </>
    }
}
