use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    notation::Notation,
    rules::{Color, Piece, Position, Square},
    state::{Input, Orientation, Scene, Setup},
    text,
    ui::{
        board::{Board, Look, piece},
        widgets::{button, select},
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub start: Position,
    pub look: Look,
    pub orientation: Orientation,
    pub on_done: Callback<Position>,
}

/// The pieces and their FEN, which follow each other while the FEN can be read.
#[derive(Clone)]
struct Draft {
    notation: Notation,
    setup: Setup,
    fen: String,
    message: Result<String, String>,
}

impl Draft {
    fn of(notation: Notation, setup: Setup, message: String) -> Self {
        Self {
            fen: notation.setup_fen(setup.placement(), setup.turn),
            notation,
            setup,
            message: Ok(message),
        }
    }

    fn with_piece(&self, square: Square, brush: Option<Piece>) -> Self {
        let mut setup = self.setup.clone();
        let placed = setup.toggle(square, brush).map_or("vacía", text::piece);
        Self::of(
            self.notation,
            setup,
            format!("Casilla {}: {placed}.", self.notation.square(square)),
        )
    }

    fn with_fen(&self, fen: String) -> Self {
        let setup = self
            .notation
            .read_fen(&fen)
            .map_or_else(|_| self.setup.clone(), |position| Setup::of(&position));
        Self { notation: self.notation, setup, fen, message: Ok(String::new()) }
    }

    fn position(&self) -> Result<Position, String> {
        self.notation.read_fen(&self.fen).map_err(|error| text::fen_error(&error, self.notation))
    }
}

#[component]
pub fn Editor(&Props { start, look, orientation, ref on_done }: &Props) -> Html {
    let notation = look.notation;
    let draft = use_state(|| Draft::of(notation, Setup::of(&start), String::new()));
    let brush = use_state(|| Some(Piece { color: Color::White, king: false }));

    let on_input = {
        let (draft, brush) = (draft.clone(), *brush);
        move |input| {
            if let Input::Press(square) = input {
                draft.set(draft.with_piece(square, brush));
            }
        }
    };
    let replace = {
        let draft = draft.clone();
        Callback::from(move |setup| draft.set(Draft::of(notation, setup, String::new())))
    };
    let on_turn = {
        let setup = draft.setup.clone();
        replace.reform(move |turn| setup.with_turn(turn))
    };
    let oninput = {
        let draft = draft.clone();
        move |event: InputEvent| {
            draft.set(draft.with_fen(event.target_unchecked_into::<HtmlInputElement>().value()));
        }
    };
    let finish = {
        let (draft, on_done) = (draft.clone(), on_done.clone());
        Callback::from(move |()| match draft.position() {
            Ok(position) => on_done.emit(position),
            Err(cause) => draft.set(Draft { message: Err(cause), ..(*draft).clone() }),
        })
    };
    let onsubmit = finish.reform(|event: SubmitEvent| event.prevent_default());

    let turn = draft.setup.turn;
    let scene = Rc::new(Scene::still(orientation, draft.setup.placement()));
    html! {
        <div class="layout">
            {palette(&brush)}
            <Board {scene} look={Look { show_names: true, ..look }} label="Tablero del editor" {on_input} />
            <form class="stack" {onsubmit}>
                <p class="small">{"Elige una pieza y pulsa las casillas donde va. Si pulsas otra vez, la quitas."}</p>
                <div class="row">
                    {button("Vaciar", replace.reform(move |()| Setup::empty(turn))).html()}
                    {button("Posición inicial", replace.reform(move |()| Setup::of(&Position::start(notation.ruleset)))).html()}
                </div>
                {select("Mueven", &Color::ALL, turn, |side| (side.id(), text::capitalized(text::side(side))), &on_turn)}
                <label>
                    <span class="small">{format!("FEN, {}", text::numbering(notation))}</span>
                    <input type="text" spellcheck="false" autocapitalize="off" value={draft.fen.clone()} {oninput} />
                </label>
                <p role="status" class={draft.message.is_err().then_some("error")}>{draft.message.clone().unwrap_or_else(|cause| cause)}</p>
                {button("Jugar desde esta posición", finish).primary().html()}
            </form>
        </div>
    }
}

fn palette(brush: &UseStateHandle<Option<Piece>>) -> Html {
    let pieces = Color::ALL
        .into_iter()
        .flat_map(|color| [false, true].map(|king| Some(Piece { color, king })));
    let choice = |option: Option<Piece>| {
        let setter = brush.setter();
        let label =
            option.map_or_else(|| "Quitar".into(), |option| text::capitalized(text::piece(option)));
        let button =
            button(label, Callback::from(move |()| setter.set(option))).pressed(**brush == option);
        match option {
            Some(option) => {
                button.only(html! { <span class="chip large">{piece(option)}</span> }).html()
            }
            None => button.html(),
        }
    };
    html! { <div class="row" role="group" aria-label="Pieza que se coloca">{for pieces.chain([None]).map(choice)}</div> }
}
