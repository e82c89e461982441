//! Principal-variation search with iterative deepening.

mod budget;
mod history;
mod node;
mod quiescence;
mod root;
mod table;
mod thought;
mod tree;

use self::{budget::Stop, history::History, node::Node, table::Table};
pub use self::{
    budget::{Bounds, Budget},
    thought::Thought,
};
use super::{endings::Endings, eval::Evaluation, key::key, tables::Tables};
use crate::rules::{Game, Move, Position, Rules};

const MAX_PLY: usize = 120;

/// One turn of work on a [`Thought`].
pub struct Slice<'a> {
    pub game: &'a Game,
    pub nodes: u64,
    pub clock: &'a dyn Fn() -> f64,
}

/// What one search leaves for the next, and the buffers that spare it from allocating.
pub struct Memory {
    table: Table,
    history: History,
    frames: Box<[Frame; MAX_PLY + 1]>,
}

impl Default for Memory {
    fn default() -> Self {
        let frame = |ply| Frame {
            moves: Vec::with_capacity(100),
            order: Vec::with_capacity(100),
            line: Vec::with_capacity(MAX_PLY - ply),
            played: Move::default(),
        };
        Self {
            table: Table::default(),
            history: History::default(),
            frames: Box::new(std::array::from_fn(frame)),
        }
    }
}

/// One ply's working space.
struct Frame {
    moves: Vec<Move>,
    order: Vec<u32>,
    /// The best play found from here, last move first.
    line: Vec<Move>,
    /// The move that led here.
    played: Move,
}

struct Search<'a> {
    evaluation: &'a mut Evaluation,
    endings: &'a Endings,
    tables: Option<&'a Tables>,
    table: &'a mut Table,
    history: &'a mut History,
    frames: &'a mut [Frame; MAX_PLY + 1],
    budget: Budget<'a>,
    /// The keys of the positions that led to the current one, in the game and then in the tree.
    path: Vec<u64>,
    /// Whether some lines may be searched less deeply than others.
    selective: bool,
    /// Whether the tables may settle a node.
    looks_up: bool,
}

pub fn run(
    thought: &mut Thought,
    &Slice { game, nodes, clock }: &Slice,
    evaluation: &mut Evaluation,
    endings: &Endings,
    tables: Option<&Tables>,
    memory: &mut Memory,
) {
    if thought.finished {
        return;
    }
    let root = Node::root(game);
    let reversible = game.idle_positions();
    let mut path = Vec::with_capacity(reversible.len() + MAX_PLY);
    let draws = |position: &Position| {
        let times = || reversible.iter().filter(|&seen| seen == position).count();
        !thought.is_judging || *position == root.position || times() > 1
    };
    path.extend(reversible.iter().map(|position| if draws(position) { key(position) } else { 0 }));
    memory.table.make_room(thought.bounds.size());
    if thought.nodes == 0 {
        memory.table.begin_search();
    }
    let mut search = Search {
        evaluation,
        endings,
        tables,
        table: &mut memory.table,
        history: &mut memory.history,
        frames: &mut memory.frames,
        budget: Budget::new(thought.bounds, thought.nodes, nodes, clock),
        path,
        selective: thought.bounds.plies.is_none(),
        looks_up: thought.bounds.plies.is_none() && thought.known != Some(0),
    };
    let exhausted = search.deepen(game.ruleset(), &root, thought);
    thought.finished = exhausted || search.budget.stop == Some(Stop::Spent);
    thought.nodes = search.budget.nodes;
}

impl Search<'_> {
    /// The node's moves, in its frame's buffer, which the caller puts back.
    #[inline(always)]
    fn take_moves(&mut self, rules: impl Rules, node: &Node) -> Vec<Move> {
        self.list_moves(rules, node);
        std::mem::take(&mut self.frames[node.ply].moves)
    }

    #[inline(never)]
    fn list_moves(&mut self, rules: impl Rules, node: &Node) {
        let moves = &mut self.frames[node.ply].moves;
        node.position.generate(rules, moves);
        self.budget.charge(moves);
    }

    /// Makes `mv`, followed by the next ply's line, the line at `ply`.
    #[inline(never)]
    fn extend_line(&mut self, ply: usize, mv: Move) {
        if let [frame, next, ..] = &mut self.frames[ply..] {
            frame.line.clone_from(&next.line);
            frame.line.push(mv);
        }
    }
}
