//! Play from a position that is itself in the endgame tables.

use std::cell::Cell;

use super::{
    Analysis, Engine, Score, Slice, Thought, WIN,
    score::SURE,
    tables::{Fate, PIECES, Tables, Wdl, most_pieces},
};
use crate::rules::{DrawCounts, Game, Move, Position};

/// The positions that proofs against the draw counts may look at, for one question.
const MOST_PROOF_STEPS: u32 = 200_000;

const MOST_LINE_PLIES: usize = 24;

/// The quickest way to restart the count is often to give a piece away. So in a win of five pieces
/// the search may choose among all the winning moves, until this many plies have been idle.
const FREE_PLIES: u16 = 12;

impl Engine {
    /// The search uses as much of them as has been unpacked, and never waits for more.
    pub fn use_tables(&mut self, tables: Tables) {
        self.tables = Some(tables);
    }

    pub fn tables(&mut self) -> Option<&mut Tables> {
        self.tables.as_mut()
    }

    /// Whether the tables have positions of so few pieces.
    pub fn is_tabled(&self, position: &Position) -> bool {
        position.piece_count() <= most_pieces(self.ruleset)
    }

    /// The exact score of each of `moves`, best first, if the tables give it before `stop`.
    pub(crate) fn exact_scores(
        &self,
        game: &Game,
        moves: &[Move],
        stop: &dyn Fn() -> bool,
    ) -> Option<Vec<(Move, Score)>> {
        let tables = self.tables.as_ref()?;
        scores(game, moves, &|after, counts| score_after(tables, after, counts, stop))
    }

    /// Settles a new thought by the tables, if they can. Only their own distances are sure to
    /// convert within the draw counts.
    pub(super) fn consult_tables(&self, thought: &mut Thought, slice: &Slice) -> Option<()> {
        let (tables, game) = (self.tables.as_ref()?, slice.game);
        if !self.is_tabled(&game.position()) {
            return None;
        }
        let (steps, bounds) = (Cell::new(0), thought.bounds());
        let stop = || {
            steps.set(steps.get() + 1);
            let late = |most| 2.0 * (slice.clock)() >= f64::from(most);
            steps.get() > MOST_PROOF_STEPS
                || steps.get() > 1000 && bounds.milliseconds.is_some_and(late)
        };
        let (single, moves) = (thought.lines_wanted() == 1, thought.moves().collect::<Vec<_>>());
        let position = game.position();
        // A draw leaves a choice, and so does a win of five pieces, whose length is not known.
        let is_open =
            || position.piece_count() > PIECES || tables.probe(&position) == Some(Fate::Draw);
        if single && is_open() {
            return narrow(tables, thought, game, &stop);
        }
        let best = single.then(|| tables.best_move(game, &stop)).flatten();
        let scores = match best.filter(|(best, _)| moves.contains(best)) {
            Some((mv, fate)) => vec![(mv, score_of(fate, 0))],
            None => self.exact_scores(game, &moves, &stop)?,
        };
        // A win that the count has spoilt is pressed like any other draw.
        if single && matches!(scores[..], [(_, 0), (_, 0), ..]) {
            thought.narrow(0, |mv| scores.contains(&(mv, 0)));
            return Some(());
        }
        let lines = scores.iter().take(thought.lines_wanted()).map(|&(best, score)| {
            let line = perfect_line(tables, game, best, &stop);
            Analysis { best, score, depth: line.len() as u8, nodes: 0, line }
        });
        *thought = Thought::decided(lines.collect());
        Some(())
    }
}

/// Leaves the search only the moves that keep the result, and at last those that bring it nearer.
fn narrow(
    tables: &Tables,
    thought: &mut Thought,
    game: &Game,
    stop: &dyn Fn() -> bool,
) -> Option<()> {
    // Until the rooms are found, every win is taken to fit in the count.
    let hopeful = |after: &Position, counts| {
        let whole = || score_after(tables, after, DrawCounts::default(), stop);
        score_after(tables, after, counts, stop).or_else(whole)
    };
    let scores = scores(game, &thought.moves().collect::<Vec<_>>(), &hopeful)?;
    let &(_, best) = scores.first()?;
    let idle = game.idle_positions();
    let has_repeated = (1..idle.len()).any(|ply| idle[..ply].contains(&idle[ply]));
    // Once the winner hurries, a position can come only once more. So none may come twice before.
    let is_free = |mv| {
        let (ruleset, after) = (game.ruleset(), game.position().play(game.ruleset(), mv));
        let answers = after.moves(ruleset).into_iter().map(|answer| after.play(ruleset, answer));
        game.counts().idle < FREE_PLIES
            && !has_repeated
            && !answers.chain([after]).any(|it| idle.contains(&it))
    };
    let keeps = |mv, score: Score| match best {
        ..0 => true,
        0 => score == 0,
        1.. => score >= best.min(SURE) || score > 0 && is_free(mv),
    };
    // The room is left out of the score, which must not depend on whether it was found.
    let score = if best.abs() > SURE { best } else { best.signum() * SURE };
    thought.narrow(score, |mv| scores.iter().any(|&(it, score)| it == mv && keeps(mv, score)));
    Some(())
}

/// Each of `moves` with its score, best first. `judge` gives that of the side that answers.
fn scores(
    game: &Game,
    moves: &[Move],
    judge: &dyn Fn(&Position, DrawCounts) -> Option<Score>,
) -> Option<Vec<(Move, Score)>> {
    let (ruleset, before) = (game.ruleset(), game.position());
    let mut scores: Vec<(Move, Score)> = Vec::new();
    for &mv in moves {
        let after = before.play(ruleset, mv);
        let counts = game.counts().after(ruleset, &before, mv, &after);
        let answer = match (after.moves(ruleset).is_empty(), game.times_seen(&after) >= 2) {
            (true, _) => score_of(Fate::Loss(0), 1),
            (false, true) => 0,
            (false, false) => judge(&after, counts)?,
        };
        scores.push((mv, -answer));
    }
    scores.sort_by_key(|&(_, score)| -score);
    Some(scores)
}

/// For the side that answers a move. Of two wins of five pieces, the one that needs less room is
/// the better.
fn score_after(
    tables: &Tables,
    after: &Position,
    counts: DrawCounts,
    stop: &dyn Fn() -> bool,
) -> Option<Score> {
    if after.piece_count() <= PIECES {
        return Some(score_of(tables.resolve(after, counts, stop)?, 1));
    }
    Some(match tables.room(after, counts)? {
        (Wdl::Win, room) => SURE - Score::from(room),
        (Wdl::Loss, room) => Score::from(room) - SURE,
        (Wdl::Draw, _) => 0,
    })
}

/// The score of a fate that is met `ply` plies from the root, for the side to move there.
#[inline(always)]
pub(super) fn score_of(fate: Fate, ply: usize) -> Score {
    match fate {
        Fate::Win(plies) => WIN - ply as Score - Score::from(plies),
        Fate::Loss(plies) => ply as Score + Score::from(plies) - WIN,
        Fate::Draw => 0,
    }
}

fn perfect_line(tables: &Tables, game: &Game, first: Move, stop: &dyn Fn() -> bool) -> Vec<Move> {
    let (mut game, mut line, mut next) = (game.clone(), Vec::new(), Some(first));
    while let Some(mv) = next.filter(|_| line.len() < MOST_LINE_PLIES) {
        line.push(mv);
        let route = game.position().route_of(game.ruleset(), mv);
        let goes_on =
            route.is_some_and(|route| game.play(route).is_ok()) && game.outcome().is_none();
        next = goes_on.then(|| tables.best_move(&game, stop)).flatten().map(|(mv, _)| mv);
    }
    line
}
