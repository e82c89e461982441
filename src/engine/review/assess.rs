//! One move of a review. Its searches are bounded by nodes and start from nothing, so they give
//! the same answer on any machine and after any other search.

use super::{Effort, Engine};
use crate::{
    engine::tables::Tables,
    review::{
        Assessment, GoodMove, Mistake, Moves, Reading, Reason, Review, Reviewing, Tally, Variation,
        chances, is_suspect, may_be_slip,
    },
    rules::{Game, Move, Outcome, Route},
    score::{MAN, WIN, plies_to_end},
};

/// For the alternatives to every move.
const USUAL_NODES: u64 = 50_000;
/// For each side of the comparison, once a move looks wrong.
pub const CAREFUL_NODES: u64 = 200_000;
/// For each move by which a line is played on.
const ONWARD_NODES: u64 = 10_000;
/// For each move that a visitor may try in place of a mistake.
const TRIAL_NODES: u64 = 25_000;

/// The plies of hindsight that pass from one move to the one before.
const HINDSIGHT_PLIES: usize = 16;

/// With a lead of more half men than this for either side, one piece more or less teaches nothing.
const SLIP_LEAD: i32 = 8;

/// A good move is better than every other by this many [`chances`], and keeps this many.
const GOOD_MARGIN: i32 = 150;
const GOOD_CHANCES: i32 = 300;

impl Engine {
    /// Reviews every move. A game always gets the same review, unless it is of another ruleset.
    pub fn review_game(&mut self, game: &Game) -> Option<Review> {
        let mut reviewing = Reviewing::new(game.clone());
        while let Some((game, after)) = reviewing.question() {
            reviewing.answer(self.assess(&game, after)?);
        }
        Some(reviewing.finish())
    }

    /// Assesses the last move of `game`. `after` is [`Assessment::before`] of the move that came
    /// next, if one did. That hindsight can spare a move, such as a deep sacrifice, but a move is
    /// marked only for what equal searches find.
    pub(crate) fn assess(&mut self, game: &Game, after: Option<Variation>) -> Option<Assessment> {
        let played = game.routes().last().filter(|_| game.ruleset() == self.ruleset)?;
        let before = game.until(game.plies() - 1);
        let is_early = !Self::judges_by_tables(&before.position());
        let is_whole = |tables: &Tables| tables.missing(&before.position()).is_empty();
        let is_judged = is_early || self.tables.is_some();
        let is_exact = is_early || self.tables.as_ref().is_some_and(is_whole);
        self.repeatably(&before, |engine| {
            let hindsight = behind(after.or_else(|| engine.final_variation(game))?, played);
            let (after, mut mistake, mut good_move) = (hindsight.score, None, None);
            let played = played.to_move();
            let mut other = engine.best_of(&before, &|mv| mv != played, Effort::nodes(USUAL_NODES));
            if let Some(other) = other.as_mut().filter(|_| is_judged) {
                if is_suspect(other.score, after) {
                    mistake = engine.mistake(&before, &hindsight, other);
                } else {
                    good_move = engine.good_move(&before, &hindsight, other);
                }
                mistake = mistake.or_else(|| engine.slip(&before, &hindsight, other));
            }
            let before = other.filter(|other| other.score > after).unwrap_or(hindsight);
            Some(Assessment { before, after, is_exact, mistake, good_move })
        })
    }

    /// Every legal move, with its worth and the line that shows it.
    pub(crate) fn alternatives(&mut self, game: &Game) -> Option<Vec<Variation>> {
        self.repeatably(game, |engine| {
            let each = engine.legal_moves(game).into_iter().map(|only| {
                let found = engine.best_of(game, &|mv| mv == only, Effort::nodes(TRIAL_NODES))?;
                let line = engine.point_of(game, &found.routes, Effort::nodes(1));
                Some(Variation { routes: line.routes, ..found })
            });
            each.collect()
        })
    }

    fn final_variation(&mut self, game: &Game) -> Option<Variation> {
        let score = match game.outcome() {
            Some(Outcome::Won(..)) => -WIN,
            Some(Outcome::Drawn(_)) => 0,
            None => return self.best_of(game, &|_| true, Effort::nodes(CAREFUL_NODES)),
        };
        Some(Variation { score, routes: Vec::new() })
    }

    /// Gives the move played and the others equal searches, and leaves the best of those in `other`.
    fn mistake(
        &mut self,
        before: &Game,
        played: &Variation,
        other: &mut Variation,
    ) -> Option<Mistake> {
        let (mv, careful) = (played.routes[0].to_move(), Effort::nodes(CAREFUL_NODES));
        *other = self.best_of(before, &|it| it != mv, careful)?;
        let mut actual = self.best_of(before, &|it| it == mv, careful)?;
        // A sacrifice that the game found may be one that a search from here passes over.
        if let Some(reply) = played.routes.get(1).filter(|_| actual.score - played.score >= MAN / 2)
        {
            self.try_reply(before, &mut actual, reply.to_move());
            self.try_reply(before, other, reply.to_move());
        }
        actual.score = actual.score.max(played.score);
        if !is_suspect(other.score, actual.score) {
            return None;
        }
        let (lines, readings) = ([actual, other.clone()], [Reading::NEAR, Reading::FAR].concat());
        Some(self.case(before, lines, &readings, Effort::nodes(ONWARD_NODES))?.0)
    }

    /// Answers a variation's first move with `reply` instead, if that is legal and stronger.
    fn try_reply(&mut self, before: &Game, variation: &mut Variation, reply: Move) {
        let (mut game, first) = (before.clone(), variation.routes[0].clone());
        game.push(first.clone());
        let found = self.best_of(&game, &|it| it == reply, Effort::nodes(CAREFUL_NODES));
        if let Some(found) = found.map(|found| behind(found, &first))
            && game.outcome().is_none()
            && found.score < variation.score
        {
            *variation = found;
        }
    }

    /// It is plain to see within three plies, so it needs no more search.
    fn slip(&mut self, before: &Game, played: &Variation, other: &Variation) -> Option<Mistake> {
        let lead = Tally::standing(&before.position()).worth(self.ruleset);
        if !may_be_slip(other.score, played.score) || lead.abs() > SLIP_LEAD {
            return None;
        }
        let lines = [played.clone(), other.clone()];
        let (mistake, mark) = self.case(before, lines, &Reading::NEAR[..1], Effort::nodes(1))?;
        mark.is_slip().then_some(mistake)
    }

    fn good_move(
        &mut self,
        before: &Game,
        played: &Variation,
        other: &Variation,
    ) -> Option<GoodMove> {
        let margin = chances(played.score) - chances(other.score);
        // Where the next best move wins too, the one played was nothing special.
        if margin < GOOD_MARGIN
            || chances(played.score) < GOOD_CHANCES
            || !is_suspect(played.score, other.score)
        {
            return None;
        }
        let line = self.point_of(before, &played.routes, Effort::nodes(ONWARD_NODES));
        let is_clear = Reason::of(self.ruleset, before.position(), &line).is_achievement();
        is_clear.then(|| GoodMove {
            ply: before.plies(),
            margin,
            line: Moves { routes: line.routes },
        })
    }
}

/// The same variation from the position before `played`.
fn behind(Variation { score, routes }: Variation, played: &Route) -> Variation {
    let further = if plies_to_end(score).is_some() { score.signum() } else { 0 };
    let routes = [played.clone()].into_iter().chain(routes).take(HINDSIGHT_PLIES).collect();
    Variation { score: further - score, routes }
}
