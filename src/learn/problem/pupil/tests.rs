use super::{
    super::{Credit, LocalTime},
    *,
};
use crate::rules::Ruleset;

pub const TODAY: u32 = 20_000;

/// A visitor going through the committed problems.
pub struct Visit {
    pub set: ProblemSet,
    pub solved: Solved,
    pub training: Training,
    opened: Vec<u32>,
}

impl Visit {
    pub fn new(ruleset: Ruleset) -> Self {
        let text = std::fs::read_to_string(format!("data/problems/{}.txt", ruleset.id())).unwrap();
        let set = ProblemSet::read(ruleset, &text).unwrap();
        Self { set, solved: Solved::default(), training: Training::default(), opened: vec![] }
    }

    pub fn pupil(&self, today: u32) -> Pupil<'_> {
        let Self { set, solved, training, opened } = self;
        Pupil { set, solved, training, opened, today }
    }

    fn next(&self, selection: Selection) -> Bookmark {
        let number = self.opened.last().copied().unwrap_or(0);
        self.pupil(TODAY).next(Bookmark { day: TODAY, selection, number }).unwrap()
    }

    /// Opens the next problem, and tries it unless there is no `credit`.
    fn go(&mut self, selection: Selection, credit: Option<Credit>) -> Listing {
        let listing = self.set.listing(self.next(selection).number).unwrap().clone();
        self.opened.push(listing.number);
        if let Some(credit) = credit {
            let now = LocalTime { at: self.opened.len() as _, day: TODAY };
            self.training.record(listing.number, Some(listing.rating), credit, now);
        }
        if credit == Some(Credit::Clean) {
            self.solved.add(listing.number);
        }
        listing
    }
}

fn ideas_differ(listings: &[Listing]) -> bool {
    let is_new =
        |(at, it): (usize, &Listing)| !listings[..at].iter().any(|old| old.shares_idea(it));
    listings.iter().enumerate().all(is_new)
}

#[test]
fn a_newcomer_starts_with_a_beginners_problem_and_success_leads_to_hard_ones() {
    for mut visit in Ruleset::ALL.map(Visit::new) {
        let first = visit.pupil(TODAY).opening().unwrap();
        let first = visit.set.listing(first.number).unwrap();
        assert_eq!((first.grade, first.is_for_black()), (Grade::Beginner, false));
        let run: Vec<_> =
            (0..50).map(|_| visit.go(Selection::Suited, Some(Credit::Clean))).collect();
        assert_eq!(run[49].grade, Grade::Hard);
        assert!(run.windows(IDEA_GAP + 1).all(ideas_differ));
        assert_eq!(visit.pupil(TODAY).opening().unwrap().selection, Selection::Daily);
    }
}

#[test]
fn worksheets_hold_each_problem_once_and_none_repeats_an_idea() {
    for visit in Ruleset::ALL.map(Visit::new) {
        let sheets = visit.pupil(TODAY).worksheets(Selection::Suited, 12);
        assert_eq!((sheets[0].len(), sheets.concat().len()), (12, visit.set.listings().count()));
        for sheet in sheets {
            let listing = |&number| visit.set.listing(number).unwrap().clone();
            assert!(ideas_differ(&sheet.iter().map(listing).collect::<Vec<_>>()));
        }
    }
}

#[test]
fn an_idea_is_the_same_for_either_colour() {
    let mut set = Visit::new(Ruleset::Spanish).set;
    let turned = set.add(&set.get(1).unwrap().turned());
    assert!(set.listing(1).unwrap().shares_idea(set.listing(turned).unwrap()));
}

#[test]
fn no_problem_repeats_while_there_are_others_even_if_all_are_passed_over() {
    let (mut visit, easy) = (Visit::new(Ruleset::Italian), Selection::Grade(Grade::Easy));
    visit.solved.add(1);
    for _ in 1..visit.pupil(TODAY).count(easy).1 {
        let before = visit.opened.clone();
        let number = visit.go(easy, None).number;
        assert!(number != 1 && !before.contains(&number));
    }
}

#[test]
fn a_failed_problem_comes_back_and_can_be_passed_over() {
    let mut visit = Visit::new(Ruleset::Spanish);
    let failed = visit.go(Selection::Suited, Some(Credit::Failed));
    for _ in 0..5 {
        assert_ne!(visit.go(Selection::Suited, Some(Credit::Clean)), failed);
    }
    assert_eq!(visit.go(Selection::Suited, None), failed);
    assert_ne!(visit.go(Selection::Suited, None), failed);
    assert_eq!(visit.go(Selection::Failed, Some(Credit::Clean)), failed);
    assert_eq!(visit.next(Selection::Failed).selection, Selection::Suited);
}

#[test]
fn every_ruleset_has_the_common_themes_and_each_gives_its_own_problems() {
    use Motif::*;
    for mut visit in Ruleset::ALL.map(Visit::new) {
        for motif in
            [OneSacrifice, SeveralSacrifices, HiddenSacrifice, LongCapture, Breakthrough, Defence]
        {
            for _ in 0..3 {
                assert!(visit.go(Selection::Motif(motif), None).motifs.contains(&motif));
            }
        }
    }
}

#[test]
fn a_bookmark_lasts_for_its_day() {
    let mut visit = Visit::new(Ruleset::Spanish);
    let bookmark = Some(Bookmark { day: TODAY, selection: Selection::Number(2), number: 2 });
    visit.training.bookmark = bookmark;
    assert_eq!(visit.pupil(TODAY).opening(), bookmark);
    assert_eq!(visit.pupil(TODAY + 1).opening().unwrap().selection, Selection::Suited);
}
