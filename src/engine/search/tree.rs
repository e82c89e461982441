//! The search below the root. The evaluation alone neither prunes nor orders moves: where captures
//! are compulsory a position's looks mislead, and neither wins more games.

use std::mem::take;

use super::{
    MAX_PLY, Node, Search,
    history::{Context, pick},
    table::{Bound, Entry},
};
use crate::{
    engine::{Score, key::key, score::PROVEN},
    rules::{Move, Rules},
};

const FIRST_SHALLOW_DEPTH: i32 = 3;
/// How far above beta a shallow search must be, for each ply of the one that it stands in for.
const SHALLOW_MARGIN: Score = 8;
/// A quiet position gets that search only if it already looks this far above beta.
const PROMISE: Score = 15;

impl Search<'_> {
    /// Scores the move that led to `child`. All but the first are presumed worse than alpha, and
    /// get a full search only after a cheap one says otherwise.
    #[inline(always)]
    pub(super) fn search_move(
        &mut self,
        rules: impl Rules,
        child: &Node,
        (alpha, beta): (Score, Score),
        depth: i32,
        place: usize,
        reduction: i32,
    ) -> Score {
        if place > 0 {
            let mut score = -self.search(rules, child, -alpha - 1, -alpha, depth - reduction);
            if score > alpha && reduction > 0 {
                score = -self.search(rules, child, -alpha - 1, -alpha, depth);
            }
            if score <= alpha || beta - alpha == 1 {
                return score;
            }
        }
        -self.search(rules, child, -beta, -alpha, depth)
    }

    #[inline]
    fn search(
        &mut self,
        rules: impl Rules,
        node: &Node,
        alpha: Score,
        beta: Score,
        depth: i32,
    ) -> Score {
        if depth <= 0 {
            self.quiesce(rules, node, alpha, beta)
        } else {
            self.search_deeper(rules, node, alpha, beta, depth)
        }
    }

    #[inline(never)]
    fn search_deeper(
        &mut self,
        rules: impl Rules,
        node: &Node,
        alpha: Score,
        beta: Score,
        depth: i32,
    ) -> Score {
        if let Some(score) = self.enter(rules, node) {
            return score;
        }
        if self.budget.is_spent() || node.ply >= MAX_PLY {
            return 0;
        }
        let fastest_win = -node.loss() - 1;
        if fastest_win <= alpha {
            return fastest_win;
        }
        let principal = beta - alpha > 1;
        let key = key(&node.position);
        // A full-width search must not borrow a selective one's results.
        let table_key = if self.selective { key } else { !key };
        let known = self.table.probe(table_key, node.ply);
        if let Some(entry) = known
            && !principal
            && (entry.depth == depth || entry.depth > depth && self.selective)
            && entry.settles(alpha, beta)
            && entry.holds_with(node.plies_left)
        {
            return entry.score;
        }
        if self.selective
            && !principal
            && depth >= FIRST_SHALLOW_DEPTH
            && beta.abs() < PROVEN
            && let Some(score) = self.cut_early(rules, node, beta, depth)
        {
            return score;
        }
        self.path.push(key);
        let entry = self.search_moves(
            rules,
            node,
            (alpha, beta),
            depth,
            known.and_then(|entry| entry.best),
        );
        self.path.pop();
        if self.budget.stop.is_none() {
            self.table.store(table_key, node.ply, entry);
        }
        entry.score
    }

    /// Gives up on a position that a much shallower search finds well above beta.
    #[inline(always)]
    fn cut_early(
        &mut self,
        rules: impl Rules,
        node: &Node,
        beta: Score,
        depth: i32,
    ) -> Option<Score> {
        if !node.position.can_capture(rules) && self.evaluate(rules, node) < beta + PROMISE {
            return None;
        }
        let margin = SHALLOW_MARGIN * depth;
        let score = self.search(rules, node, beta + margin - 1, beta + margin, depth * 2 / 5);
        let score = if score > PROVEN { score } else { score - margin };
        (score >= beta).then_some(score)
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        rules: impl Rules,
        node: &Node,
        (mut alpha, beta): (Score, Score),
        depth: i32,
        first: Option<usize>,
    ) -> Entry {
        let principal = beta - alpha > 1;
        let moves = self.take_moves(rules, node);
        let frame = &mut self.frames[node.ply];
        let mut order = take(&mut frame.order);
        let context = Context::new(node.position.turn(), frame.played);
        self.history.rank(context, &moves, first, &mut order);
        let forced = self.selective && moves.len() == 1;
        let next_depth = if forced { depth } else { depth - 1 };
        let (score, plies_left) = (node.loss(), node.plies_left);
        let mut entry = Entry { score, bound: Bound::Upper, depth, best: None, plies_left };
        for place in 0..moves.len() {
            let index = pick(&mut order, place);
            let mv = moves[index];
            let child = node.child(rules, mv);
            self.frames[child.ply].played = mv;
            let reduction = self.reduction(mv, depth, place, principal);
            let score =
                self.search_move(rules, &child, (alpha, beta), next_depth, place, reduction);
            entry.score = entry.score.max(score);
            if score > alpha {
                alpha = score;
                (entry.bound, entry.best) = (Bound::Exact, Some(index));
                if principal {
                    self.extend_line(node.ply, mv);
                }
                if score >= beta {
                    entry.bound = Bound::Lower;
                    if moves.len() > 1 {
                        self.history.learn(context, &moves, &order[..=place], depth);
                    }
                    break;
                }
            }
        }
        let frame = &mut self.frames[node.ply];
        (frame.moves, frame.order) = (moves, order);
        entry
    }

    /// The plies taken from a quiet move for coming late in the order.
    #[inline(always)]
    pub(super) fn reduction(&self, mv: Move, depth: i32, place: usize, principal: bool) -> i32 {
        if !self.selective || depth < 2 || place == 0 || mv.captured != 0 {
            return 0;
        }
        // A float's top bits are sixteen times its binary logarithm, near enough.
        let log = |n: i32| (((n as f32).to_bits() >> 19) as i32) - (127 << 4);
        // Two fifths of the product of the logarithms, rounded.
        let plies = (log(depth) * log(place as i32 + 1) * 2 / 5 + 128) >> 8;
        (plies - i32::from(principal)).clamp(0, depth - 1)
    }
}
