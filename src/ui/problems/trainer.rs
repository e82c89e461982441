//! Going through the collection.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    collection::{file, trouble},
    menu,
    record::{Record, use_record},
    view::{PuzzleView, use_automatic_moves},
    worksheet::{FromCollection, Worksheet},
};
use crate::{
    learn::{
        AnswerBook, Bookmark, Phase, ProblemSet, Puzzle, PuzzleAction, Selection, Trainer,
        TrainerAction, TrainerEffect,
    },
    rules::Ruleset,
    screen::Screen,
    text::problems::labels,
    ui::{
        Request,
        board::Look,
        context::use_settings,
        frame::heading,
        hooks::{Machine, use_machine, use_requests, use_task},
        host::use_host,
        storage::use_store,
        widgets::CopyLink,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ruleset: Ruleset,
    pub set: Rc<ProblemSet>,
    /// The number of the only problem to show, which the set has.
    pub fixed: Option<u32>,
}

#[component]
pub fn TrainerView(&Props { ruleset, ref set, fixed }: &Props) -> Html {
    let host = use_host();
    let (store, notice) = use_store();
    let (look, record) =
        (Look::of(&use_settings(&store).value, ruleset), use_record(&store, ruleset));
    let trainer = use_trainer(&record, set, ruleset, fixed);
    let (state, dispatch) =
        (trainer.puzzle.clone(), trainer.dispatch.reform(TrainerAction::Puzzle));
    use_automatic_moves(&state, &dispatch);
    let answers_trouble = use_answers(&state, &dispatch);
    let on_select = trainer.dispatch.reform(TrainerAction::Select);
    use_requests({
        let on_select = on_select.clone();
        Callback::from(move |request| match request {
            Request::Place(_, number) => {
                on_select.emit(Selection::Number(number.parse().unwrap_or(0)));
            }
            Request::Problems(selection) => on_select.emit(selection),
            _ => {}
        })
    });

    let (Bookmark { number, selection, .. }, pupil) =
        (trainer.open, trainer.visiting(record.pupil(set)));
    let (training, problem) = (pupil.training, &state.problem);
    let (solved, failed) = (pupil.solved.contains(number), training.has_failed(number));
    let (title, subtitle) = (labels::title(problem), labels::subtitle(problem, solved, failed));
    let remark = trainer.remark(pupil).map(labels::remark).unwrap_or_default();
    let notice = html! { <>{remark}{answers_trouble.unwrap_or_default()}{notice}</> };
    if fixed.is_some() {
        let header = heading(title, subtitle, Html::default());
        return html! { <PuzzleView {state} {dispatch} {look} {header} {notice} /> };
    }

    let rating = labels::rating(training.rating(), state.credit.and(training.change_by(number)));
    let standing =
        html! { <>{rating}<br />{labels::streak(record.streak.value.length(pupil.today))}</> };
    let sheets = {
        let (set, record, trainer) = (set.clone(), record.clone(), trainer.state.clone());
        Callback::from(move |size| trainer.visiting(record.pupil(&set)).worksheets(selection, size))
    };
    html! {
        <PuzzleView
            {state} {dispatch} {look} {notice}
            toolbar={menu::tabs(pupil, selection, &on_select)}
            header={heading(title, subtitle, standing)}
            on_next={Some(trainer.doing(TrainerAction::Next))}
        >
            {menu::picker(pupil, selection, &on_select)}
            <div class="menu">
                <Worksheet notation={look.notation} collection={FromCollection { set: set.clone(), selection, sheets }} />
                <CopyLink address={host.link_to(Screen::Problems, ruleset, &number.to_string())} />
            </div>
        </PuzzleView>
    }
}

#[hook]
fn use_trainer(
    record: &Record,
    set: &Rc<ProblemSet>,
    ruleset: Ruleset,
    fixed: Option<u32>,
) -> Machine<Trainer, TrainerAction> {
    let on_effect = {
        let (host, record, set) = (use_host(), record.clone(), set.clone());
        Callback::from(move |effect| match effect {
            TrainerEffect::LeaveAddress => host.set_place(ruleset, None),
            TrainerEffect::Bookmark(open) => record.training.update(|it| it.bookmark = Some(open)),
            TrainerEffect::Record(open, effect) => record.save(&set, open, effect),
        })
    };
    let start = || Trainer::new(record.pupil(set), fixed).expect("the set has the problem");
    let (record, set) = (record.clone(), set.clone());
    use_machine(
        start,
        move |it: &mut Trainer, action| it.apply(record.pupil(&set), action),
        on_effect,
    )
}

/// Fetches the open problem's answers. Only a move that is waiting for them hears of a failure.
#[hook]
fn use_answers(puzzle: &Puzzle, dispatch: &Callback<PuzzleAction>) -> Option<Html> {
    let (host, problem, dispatch) = (use_host(), puzzle.problem.clone(), dispatch.clone());
    let task = use_task(puzzle.lacks_answers().then_some(problem.number), async move {
        let ruleset = problem.solution.ruleset();
        let text = file(&host, &AnswerBook::path(ruleset, problem.number)).await?;
        let answers = AnswerBook::read(ruleset, &text).and_then(|book| book.of(&problem));
        answers.map(|answers| dispatch.emit(PuzzleAction::Answers(answers))).map_err(drop)
    });
    trouble(&task).filter(|_| puzzle.phase() == Phase::Checking)
}
