use std::rc::Rc;

use stylist::yew::use_style;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{
    graph::graph,
    review::{Review, Stage},
};
use crate::{
    engine::review::{Line, Mistake},
    rules::Game,
    state::Action,
    text,
    ui::{
        table::{Table, failure_message},
        widgets::{Icon, button},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub review: Review,
    pub on_restart: Callback<()>,
    pub on_close: Callback<()>,
    /// Gets what to do to the board, which may be out of sight.
    pub on_show: Callback<Action>,
}

#[component]
pub fn ReviewPanel(Props { table, review, on_restart, on_close, on_show }: &Props) -> Html {
    let style = use_style!(
        r#"
        & > .row { justify-content: space-between; }
        & > .row > button { min-height: 2.25em; }
        .graph { width: 100%; border: 1px solid var(--control-line); border-radius: 0.3em; background: #2b2420; forced-color-adjust: none; }
        summary { padding: 0.25em 0; cursor: pointer; }
        ul { padding-left: 1.25em; }
        ol { max-height: 18em; overflow-y: auto; padding: 0 3px; list-style: none; font-size: 0.9375em; }
        ol > li { padding: 0.5em 0; border-top: 1px solid var(--line); }
        li .row { gap: 0 0.9em; font-size: 0.9375em; }
        "#
    );
    let node = use_node_ref();
    let just_started = matches!(review.stage, Stage::Working(_));
    use_effect_with(node.clone(), move |node| {
        if let Some(panel) = node.cast::<HtmlElement>().filter(|_| just_started) {
            panel.focus().ok();
        }
    });

    let (game, mistakes) = (&review.game, review.mistakes());
    let (message, content) = match &review.stage {
        Stage::Working(done) => (
            "Revisando la partida…".into(),
            html! { <progress max={game.plies().to_string()} value={done.to_string()} aria-label="Jugadas revisadas" /> },
        ),
        Stage::Failed(failure) => {
            (failure_message(*failure).into(), button("Reintentar", on_restart.clone()).html())
        }
        Stage::Done(verdicts) => {
            let item = |&ply: &usize| {
                verdicts[ply]
                    .mistake
                    .as_ref()
                    .map(|found| mistake(table, game, ply, found, on_show))
            };
            let content = html! {
                <>
                    {graph(verdicts, table.sitting.plies_in_game(), |ply| game.move_number(ply))}
                    if !mistakes.is_empty() { <ol>{for mistakes.iter().filter_map(item)}</ol> }
                </>
            };
            (summary(mistakes.len()), content)
        }
    };
    let close = match review.stage {
        Stage::Working(_) => button("Cancelar", on_close.clone()),
        _ => button("Cerrar la revisión", on_close.clone()).only(Icon::CLOSE.html()),
    };
    html! {
        <div ref={node} class={classes!("card", "stack", style)} role="group" aria-label="Revisión" tabindex="-1">
            <div class="row"><strong>{"Revisión"}</strong>{close.html()}</div>
            <p aria-live="polite">{message}</p>
            {content}
        </div>
    }
}

fn summary(mistakes: usize) -> String {
    match mistakes {
        0 => "No se ha encontrado ningún error claro.".into(),
        _ => format!("Hay {}.", text::count(mistakes, "error claro", "errores claros")),
    }
}

fn mistake(
    table: &Table,
    game: &Rc<Game>,
    ply: usize,
    found: &Mistake,
    on_show: &Callback<Action>,
) -> Html {
    let showing = |line: &Line| {
        let (game, routes) = (game.clone(), line.routes.clone());
        on_show.reform(move |()| Action::ShowLine {
            from: Box::new(game.until(ply)),
            routes: routes.clone(),
        })
    };
    html! {
        <li>
            <p>
                <strong>{format!("Jugada {}, {}: ", game.move_number(ply), text::side(game.positions()[ply].turn()))}</strong>
                {text::review::mistake(found, table.look.notation)}
            </p>
            <div class="row">
                {button("Ver el castigo", showing(&found.punishment)).link().html()}
                {button("Ver la mejor", showing(&found.better)).link().html()}
                {button("Volver a intentarlo", on_show.reform(move |()| Action::TryAgain(ply))).link().html()}
            </div>
        </li>
    }
}
