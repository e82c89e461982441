//! Choosing problems for a visitor.

use serde::{Deserialize, Serialize};

use super::{Grade, Listing, Motif, ProblemSet, Solved, Training};

/// A newcomer is offered problems rated this much, and a step more for each one solved, until the
/// visitor's own rating is lower.
const FIRST_AIM: i32 = 550;
const AIM_STEP: i32 = 100;
/// Until this many are solved, a visit does not open on the day's problem, which may be hard, and
/// white's problems come first, as white is the colour of the course.
const NEWCOMER_UNTIL: usize = 3;
/// An idea waits for this many other problems before it comes again.
const IDEA_GAP: usize = 12;
/// A problem that is due to come back waits for this many after it was passed over.
const COMEBACK_GAP: usize = 5;

/// Which problems the visitor asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Selection {
    Daily,
    /// Those that are due to come back, and otherwise new ones near the visitor's rating.
    Suited,
    Failed,
    Grade(Grade),
    Motif(Motif),
    Number(u32),
}

/// The problem that is open. It has its day, so that midnight changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    pub day: u32,
    pub selection: Selection,
    pub number: u32,
}

/// A visitor in front of a ruleset's problems.
#[derive(Clone, Copy)]
pub(crate) struct Pupil<'a> {
    pub set: &'a ProblemSet,
    pub solved: &'a Solved,
    pub training: &'a Training,
    /// The problems opened in this visit, in order, whether or not they were tried.
    pub opened: &'a [u32],
    pub today: u32,
}

impl<'a> Pupil<'a> {
    /// Where a visit starts: where the visitor was earlier today, or else at the day's problem.
    pub fn opening(self) -> Option<Bookmark> {
        let holds = |mark: &Bookmark| mark.day == self.today && self.set.get(mark.number).is_some();
        let selection = if self.is_newcomer() { Selection::Suited } else { Selection::Daily };
        self.training.bookmark.filter(holds).or_else(|| self.first(selection))
    }

    /// The first problem to offer of a selection, if it has any.
    pub fn first(self, selection: Selection) -> Option<Bookmark> {
        let number = self.ranked(selection).first()?.number;
        Some(Bookmark { day: self.today, selection, number })
    }

    /// The problem after this one. When a selection has no other, the visitor's rating chooses.
    pub fn next(self, open: Bookmark) -> Option<Bookmark> {
        let same_kind = self.first(open.selection).filter(|next| next.number != open.number);
        same_kind.or_else(|| self.first(Selection::Suited))
    }

    /// What a try at this problem is rated against, unless the visitor has solved it before.
    pub fn rating_at_stake(self, number: u32) -> Option<i32> {
        self.set.listing(number).filter(|_| !self.solved.contains(number)).map(|it| it.rating)
    }

    /// How many of a selection's problems are solved, and how many there are.
    pub fn count(self, selection: Selection) -> (usize, usize) {
        self.members(selection).fold((0, 0), |(done, all), listing| {
            (done + usize::from(self.solved.contains(listing.number)), all + 1)
        })
    }

    /// A selection's problems dealt into worksheets, the most fitting first. No sheet has one idea
    /// twice, so the last ones are short.
    pub fn worksheets(self, selection: Selection, size: usize) -> Vec<Vec<u32>> {
        let is_single = matches!(selection, Selection::Daily | Selection::Number(_));
        let mut left = self.ranked(if is_single { Selection::Suited } else { selection });
        let mut sheets = Vec::new();
        while !left.is_empty() {
            let mut sheet: Vec<&Listing> = Vec::new();
            left.retain(|&listing| {
                let fits = sheet.len() < size && !sheet.iter().any(|it| it.shares_idea(listing));
                sheet.extend(fits.then_some(listing));
                !fits
            });
            sheet.sort_by_key(|listing| listing.rating);
            sheets.push(sheet.iter().map(|listing| listing.number).collect());
        }
        sheets
    }

    /// A selection's problems, the most fitting first.
    fn ranked(self, selection: Selection) -> Vec<&'a Listing> {
        let Self { set, solved, training, opened, today } = self;
        let aim = training.rating().min(FIRST_AIM + AIM_STEP * solved.count() as i32);
        let recent: Vec<_> =
            opened.iter().rev().take(IDEA_GAP).filter_map(|&number| set.listing(number)).collect();
        let mut members: Vec<_> = self.members(selection).collect();
        members.sort_by_cached_key(|&listing @ &Listing { number, rating, .. }| {
            // One that was passed over waits for all the others, and one just failed for a few.
            let recency = opened.iter().rposition(|&other| other == number);
            let due = training.comes_back(number, today)
                && recency.is_none_or(|index| index + COMEBACK_GAP < opened.len());
            let seen = training.tried_at(number).or(solved.contains(number).then_some(0));
            let repeats = recent.iter().rev().rposition(|other| other.shares_idea(listing));
            let unfamiliar = self.is_newcomer() && listing.is_for_black();
            (!due, recency, seen, repeats, unfamiliar, rating.abs_diff(aim))
        });
        members
    }

    fn is_newcomer(self) -> bool {
        self.solved.count() < NEWCOMER_UNTIL
    }

    fn members(self, selection: Selection) -> impl Iterator<Item = &'a Listing> {
        let daily = self.set.of_the_day(self.today);
        self.set.listings().filter(move |listing| match selection {
            Selection::Daily => Some(listing.number) == daily,
            Selection::Suited => true,
            Selection::Failed => self.training.has_failed(listing.number),
            Selection::Grade(grade) => listing.grade == grade,
            Selection::Motif(motif) => listing.motifs.contains(&motif),
            Selection::Number(number) => listing.number == number,
        })
    }
}

#[cfg(test)]
pub(super) mod tests;
