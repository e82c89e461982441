//! The leaves: captures are played out before a position is judged.

use super::{MAX_PLY, Node, Search};
use crate::{
    engine::{
        Score,
        eval::chase,
        exact::score_of,
        key::key,
        score::SURE,
        tables::{Fate, PIECES, Wdl, most_pieces},
        weights::material,
    },
    rules::{DrawCounts, Rules, Ruleset},
};

/// Keeps some of an advantage's worth even on the eve of a draw.
const GRACE_PLIES: Score = 10;

/// How much later a sure win may be reached, for each further piece ahead.
const PLIES_A_PIECE: Score = 20;

impl Search<'_> {
    #[inline(never)]
    pub(super) fn quiesce(
        &mut self,
        rules: impl Rules,
        node: &Node,
        mut alpha: Score,
        beta: Score,
    ) -> Score {
        if let Some(score) = self.enter(rules, node) {
            return score;
        }
        let position = &node.position;
        let capture = position.can_capture(rules);
        if !capture && !position.can_move(rules) {
            return node.loss();
        }
        if !capture || node.ply >= MAX_PLY || self.budget.is_spent() {
            return self.evaluate(rules, node);
        }
        let principal = beta - alpha > 1;
        let moves = self.take_moves(rules, node);
        let mut best = node.loss();
        for &mv in &moves {
            let score = -self.quiesce(rules, &node.child(rules, mv), -beta, -alpha);
            best = best.max(score);
            if score > alpha {
                alpha = score;
                if principal {
                    self.extend_line(node.ply, mv);
                }
                if score >= beta {
                    break;
                }
            }
        }
        self.frames[node.ply].moves = moves;
        best
    }

    /// Counts a node, and gives its score if the rules already settle it.
    #[inline(always)]
    pub(super) fn enter(&mut self, rules: impl Rules, node: &Node) -> Option<Score> {
        self.budget.nodes += 1;
        self.frames[node.ply].line.clear();
        if node.counts.draw(rules, &node.position).is_some() {
            return Some(if node.position.can_move(rules.ruleset()) { 0 } else { node.loss() });
        }
        if node.counts.idle >= 4 && self.repeats(node) {
            return Some(0);
        }
        match node.position.piece_count() {
            pieces if pieces > most_pieces(rules.ruleset()) || !self.looks_up => None,
            ..=PIECES => self.look_up(node),
            _ => self.look_up_five(rules.ruleset(), node),
        }
    }

    /// A win of five pieces is sure only with a whole count. As its length is not known, one with
    /// more pieces ahead is preferred, or the winner would give some away to reach the tables.
    #[inline(never)]
    fn look_up_five(&self, ruleset: Ruleset, node: &Node) -> Option<Score> {
        let lead = material(&node.position);
        let sure = |lead| SURE - node.ply as Score - PLIES_A_PIECE * (3 - lead);
        match self.tables?.wdl(&node.position)? {
            Wdl::Draw => Some(lead),
            _ if node.counts.idle > 0 || node.position.opponent() == 0 => None,
            Wdl::Win => Some(sure(lead)),
            Wdl::Loss => node.position.can_move(ruleset).then(|| -sure(-lead)),
        }
    }

    /// The tables' verdict, unless a draw count may run out first.
    #[inline(never)]
    fn look_up(&self, node: &Node) -> Option<Score> {
        let position = &node.position;
        let (fate, allows_for_counts) = match self.tables.and_then(|tables| tables.probe(position))
        {
            Some(fate) => (fate, node.counts == DrawCounts::default()),
            None => (self.endings.probe(position)?, false),
        };
        match fate {
            // A point a piece, so that none is given away while the opponent may yet go wrong.
            Fate::Draw => Some(material(position)),
            Fate::Win(plies) | Fate::Loss(plies) => (allows_for_counts
                || u16::from(plies) <= node.plies_left)
                .then(|| score_of(fate, node.ply)),
        }
    }

    /// One repetition counts as a draw: whoever chose it can choose it again.
    fn repeats(&self, node: &Node) -> bool {
        let key = key(&node.position);
        let reversible = self.path.iter().rev().take(node.counts.idle.into());
        reversible.skip(3).step_by(2).any(|&earlier| earlier == key)
    }

    /// An advantage fades as the draw counts run down, so the side that has it seeks progress.
    #[inline(always)]
    pub(super) fn evaluate(&mut self, rules: impl Rules, node: &Node) -> Score {
        let score = self.evaluation.evaluate(&node.position) + chase(rules, &node.position);
        let most = Score::from(rules.spec().idle_plies);
        score * (Score::from(node.plies_left) + GRACE_PLIES) / (most + GRACE_PLIES)
    }
}
