//! Iterative deepening, and the choice among the root's moves.

use super::{Node, Search};
use crate::{
    engine::{Analysis, Score, plies_to_end, score::INFINITE},
    rules::{Move, Ruleset},
    specialize,
};

const FIRST_ASPIRATION_DEPTH: i32 = 5;
const ASPIRATION_MARGIN: Score = 12;

impl Search<'_> {
    pub(super) fn deepen(
        &mut self,
        ruleset: Ruleset,
        root: &Node,
        mut moves: Vec<(Move, Score)>,
    ) -> Option<Analysis> {
        let best = moves.first()?.0;
        let mut analysis = Analysis { best, score: 0, depth: 0, nodes: 0, line: vec![best] };
        for depth in 1..=self.budget.deepest() {
            let mut margin =
                if depth < FIRST_ASPIRATION_DEPTH { 2 * INFINITE } else { ASPIRATION_MARGIN };
            let around = |score: Score, margin: Score| (score + margin).clamp(-INFINITE, INFINITE);
            let expected = analysis.score + moves[0].1;
            let (mut alpha, mut beta) = (around(expected, -margin), around(expected, margin));
            loop {
                let score = self.search_root(
                    ruleset,
                    root,
                    &mut moves,
                    (alpha, beta),
                    depth,
                    &mut analysis,
                );
                margin *= 2;
                match score {
                    _ if self.budget.spent => break,
                    _ if score <= alpha => alpha = around(score, -margin),
                    _ if score >= beta => beta = around(score, margin),
                    _ => break,
                }
            }
            self.budget.finish_iteration();
            let solved = plies_to_end(analysis.score).is_some_and(|plies| plies as i32 + 2 < depth);
            if self.budget.spent || solved {
                break;
            }
        }
        analysis.nodes = self.budget.nodes;
        Some(analysis)
    }

    /// Records each move that raises alpha, so that an iteration cut short is not wasted.
    fn search_root(
        &mut self,
        ruleset: Ruleset,
        root: &Node,
        moves: &mut [(Move, Score)],
        (mut alpha, beta): (Score, Score),
        depth: i32,
        analysis: &mut Analysis,
    ) -> Score {
        let mut best = -INFINITE;
        for place in 0..moves.len() {
            let (mv, bonus) = moves[place];
            let child = root.child(ruleset, mv);
            self.frames[1].played = mv;
            let reduction = self.reduction(mv, depth, place, true);
            let window = (alpha - bonus, beta - bonus);
            let score = specialize!(ruleset, |rules| self.search_move(
                rules,
                &child,
                window,
                depth - 1,
                place,
                reduction
            ));
            if self.budget.spent {
                break;
            }
            // No whim may put off a win.
            let liked = if plies_to_end(score).is_some() { score } else { score + bonus };
            best = best.max(liked);
            if liked > alpha {
                alpha = liked;
                moves[..=place].rotate_right(1);
                self.extend_line(0, mv);
                analysis.line.clone_from(&self.frames[0].line);
                analysis.line.reverse();
                (analysis.best, analysis.score, analysis.depth) = (mv, score, depth as u8);
                if liked >= beta {
                    break;
                }
            }
        }
        best
    }
}
