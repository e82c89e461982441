use super::{
    super::{
        Credit,
        pupil::tests::{TODAY, Visit},
    },
    TrainerAction::{Next, Select},
    *,
};
use crate::rules::Ruleset;

#[test]
fn problems_passed_over_do_not_come_straight_back() {
    let visit = Visit::new(Ruleset::Spanish);
    let pupil = visit.pupil(TODAY);
    let mut trainer = Trainer::new(pupil, None).unwrap();
    let mut seen = vec![trainer.open.number];
    for action in [Next, Select(Selection::Suited)].into_iter().cycle().take(20) {
        trainer.apply(pupil, action);
        assert!(!seen.contains(&trainer.open.number));
        seen.push(trainer.open.number);
    }
}

#[test]
fn the_address_names_a_problem_only_until_the_visitor_moves_on() {
    let visit = Visit::new(Ruleset::Spanish);
    let pupil = visit.pupil(TODAY);
    let problem = pupil.set.iter().next().unwrap();
    let asked = Selection::Number(problem.number);
    for onward in [Next, Select(Selection::Daily)] {
        let mut trainer = Trainer::new(pupil, None).unwrap();
        let effects = trainer.apply(pupil, Select(asked));
        assert_eq!(effects, [TrainerEffect::Bookmark(pupil.first(asked).unwrap())]);
        assert_eq!(trainer.puzzle.problem, problem);
        assert_eq!(trainer.apply(pupil, onward)[0], TrainerEffect::LeaveAddress);
    }
}

#[test]
fn a_number_with_no_problem_is_explained_and_the_open_one_stays() {
    let visit = Visit::new(Ruleset::Spanish);
    let pupil = visit.pupil(TODAY);
    let dropped = (1..2000).find(|&number| pupil.set.has_dropped(number)).unwrap();
    for (number, remark) in
        [(dropped, TrainerRemark::Dropped(dropped)), (99_999, TrainerRemark::NoSuchNumber)]
    {
        assert_eq!(Trainer::new(pupil, Some(number)), None);
        let mut trainer = Trainer::new(pupil, None).unwrap();
        let open = trainer.open;
        assert_eq!(trainer.apply(pupil, Select(Selection::Number(number))), []);
        assert_eq!(trainer.open, open);
        assert_eq!(trainer.remark(pupil), Some(remark));
        trainer.apply(pupil, Next);
        assert_eq!(trainer.remark(pupil), None);
    }
}

#[test]
fn a_hint_from_before_a_reload_is_mentioned_until_another_is_taken() {
    let mut visit = Visit::new(Ruleset::Spanish);
    let mut trainer = Trainer::new(visit.pupil(TODAY), None).unwrap();
    visit.training.note_hint(trainer.open.number, 1);
    let pupil = visit.pupil(TODAY);
    assert_eq!(trainer.remark(pupil), Some(TrainerRemark::Hinted));
    trainer.apply(pupil, TrainerAction::Puzzle(PuzzleAction::Hint));
    assert_eq!(trainer.remark(pupil), None);
}

#[test]
fn a_result_is_recorded_for_the_problem_on_the_board() {
    let visit = Visit::new(Ruleset::Spanish);
    let pupil = visit.pupil(TODAY);
    let mut trainer = Trainer::new(pupil, None).unwrap();
    trainer.apply(pupil, Next);
    let effects = trainer.apply(pupil, TrainerAction::Puzzle(PuzzleAction::Reveal));
    assert_eq!(
        effects,
        [TrainerEffect::Record(trainer.open, PuzzleEffect::Scored(Credit::Failed))]
    );
    assert_eq!(trainer.open.number, trainer.puzzle.problem.number);
}

#[test]
fn a_problem_that_is_already_solved_puts_no_rating_at_stake() {
    let mut visit = Visit::new(Ruleset::Spanish);
    let listing = visit.set.listings().next().unwrap().clone();
    assert_eq!(visit.pupil(TODAY).rating_at_stake(listing.number), Some(listing.rating));
    visit.solved.add(listing.number);
    assert_eq!(visit.pupil(TODAY).rating_at_stake(listing.number), None);
}
