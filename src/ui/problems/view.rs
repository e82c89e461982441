//! One problem in the frame, whoever it comes from.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    board::{Brush, Shape},
    learn::{Motif, Phase, Puzzle, PuzzleAction, PuzzleEffect},
    notation::Notation,
    text::{
        board::narration,
        problems::{self as words, labels},
    },
    ui::{
        board::{Board, Fen, Look},
        frame::Frame,
        hooks::{Machine, use_machine, use_scripted_move},
        widgets::{Button, Icon, Message, Mood, button},
    },
};

/// After a move has been watched, before the defence answers it.
const REPLY_MS: u32 = 200;
/// Before each move of a line that the visitor only watches.
const READING_MS: u32 = 700;

/// A puzzle in which the moves that are not the visitor's play themselves.
#[hook]
pub fn use_puzzle<Start>(
    start: Start,
    on_effect: Callback<PuzzleEffect>,
) -> Machine<Puzzle, PuzzleAction>
where
    Start: FnOnce() -> Puzzle + 'static,
{
    let puzzle = use_machine(start, Puzzle::apply, on_effect);
    use_automatic_moves(&puzzle, &puzzle.dispatch);
    puzzle
}

#[hook]
pub fn use_automatic_moves(puzzle: &Puzzle, dispatch: &Callback<PuzzleAction>) {
    let is_reply = puzzle.phase() == Phase::Playing && !puzzle.revealed;
    let (is_due, pause) =
        (puzzle.automatic_move().is_some(), if is_reply { REPLY_MS } else { READING_MS });
    use_scripted_move(&puzzle.board, is_due, pause, dispatch.reform(PuzzleAction::Advance));
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<Puzzle>,
    pub dispatch: Callback<PuzzleAction>,
    pub look: Look,
    pub header: Html,
    #[prop_or_default]
    pub toolbar: Option<Html>,
    /// Replaces «Juegan blancas y ganan».
    #[prop_or_default]
    pub task: Option<AttrValue>,
    /// At the end of the message.
    #[prop_or_default]
    pub notice: Html,
    #[prop_or_default]
    pub on_next: Option<Callback<()>>,
    /// In the panel.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn PuzzleView(props: &Props) -> Html {
    let (puzzle, notation) = (&*props.state, props.look.notation);
    let Puzzle { problem, game, board, .. } = puzzle;
    // The squares are named once a hint, an answer or the solution mentions them.
    let are_named =
        puzzle.hints > 0 || puzzle.is_over() || matches!(puzzle.phase(), Phase::Answered(_));
    let look = Look { show_names: props.look.show_names || are_named, ..props.look };
    let pointed = puzzle.wanted_move().filter(|_| puzzle.hints > 1);
    let shapes = Vec::from_iter(pointed.map(|route| Shape::arrow(route, Brush::Green)));
    let (scene, on_input) = (Rc::new(puzzle.scene()), props.dispatch.reform(PuzzleAction::Input));
    let (headline, detail) = words::message(puzzle, props.task.as_deref(), notation);
    html! {
        <Frame
            label={labels::title(problem)}
            toolbar={props.toolbar.clone()}
            header={props.header.clone()}
            board={html! {
                <>
                    <Board {scene} {look} label={labels::BOARD} {shapes} {on_input} />
                    <Fen ruleset={game.ruleset()} position={game.position()} />
                </>
            }}
            message={html! {
                <Message {headline} {detail} mood={mood(puzzle)} serial={board.serial()} narration={narration(board, game, notation)}>
                    {props.notice.clone()}
                </Message>
            }}
            actions={actions(props)}
        >
            if puzzle.is_over() { {explanation(puzzle, notation)} }
            {props.children.clone()}
        </Frame>
    }
}

fn mood(puzzle: &Puzzle) -> Mood {
    match puzzle.phase() {
        _ if puzzle.is_over() => Mood::Over,
        _ if puzzle.board.is_refusing() => Mood::Refused,
        Phase::Answered(answer) if answer.merit.is_failure() => Mood::Refused,
        Phase::Thinking => Mood::Ready,
        Phase::Checking => Mood::Thinking,
        _ => Mood::Plain,
    }
}

/// The solution and its themes, which would have been clues.
fn explanation(puzzle: &Puzzle, notation: Notation) -> Html {
    let problem = &puzzle.problem;
    html! {
        <p class="card solution">
            {if puzzle.game == problem.solution { labels::SOLUTION } else { labels::OUR_SOLUTION }}
            for part in words::numbered_moves(problem, notation) {
                {" "}<span style="display: inline-block">{part}</span>
            }
            if problem.number != 0 { <br /><span class="small">{labels::motifs(&Motif::of(problem))}</span> }
        </p>
    }
}

/// Each button keeps its column in every state, so the second half of a double click lands on no other.
fn actions(Props { state: puzzle, dispatch, on_next, .. }: &Props) -> Html {
    let doing = |action: PuzzleAction| dispatch.reform(move |()| action.clone());
    let primary_if = |wanted, button: Button| if wanted { button.primary() } else { button };
    let (over, phase) = (puzzle.is_over(), puzzle.phase());
    let retry = button(labels::RETRY, doing(PuzzleAction::Retry)).icon(Icon::RETRY);
    let hint = button(labels::HINT, doing(PuzzleAction::Hint)).icon(Icon::HINT).once();
    let next = on_next.clone().map(|on_next| button(labels::NEXT, on_next).icon(Icon::NEXT).once());
    let always = [
        primary_if(matches!(phase, Phase::Answered(_)) && !over, retry.enabled(puzzle.can_retry())),
        hint.enabled(phase == Phase::Thinking),
        button(labels::REVEAL, doing(PuzzleAction::Reveal)).icon(Icon::EYE).once(),
    ];
    always.into_iter().chain(next.map(|next| primary_if(over, next))).map(Button::html).collect()
}
