//! Solves the positions that king moves alone connect: those with the same men on the same squares.
//!
//! Any other move restarts the count of idle moves. So these positions are all that it takes to find
//! each win's *room*, the plies that must be left on that count. The files are made by solving every
//! placement of the men, and the engine solves again the one that it plays in.

use crate::{
    engine::tables::{
        Wdl,
        index::{Digit, subsets},
        retreats::Retreats,
    },
    rules::{Color, DrawCounts, Position, Rules, Ruleset, squares},
};

/// Passing over a cell costs this much less than working on one.
const SKIPS_A_STEP: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    /// So many moves are not known to lose. What stays open is a draw.
    Open(u8),
    /// No king move leads on from here, and nobody wins.
    Closed,
    Won(u8),
    Lost(u8),
}

pub(in crate::engine::tables) struct Rooms {
    retreats: Retreats,
    /// By colour, as are the kings.
    men: [u64; 2],
    kings: [Digit; 2],
    /// By side to move, white's kings and black's kings. It grows as they are surveyed.
    cells: Vec<Cell>,
    /// The results that need this much room are being passed back, from the `next` cell on.
    round: u8,
    next: usize,
    /// The most room that any result so far needs.
    most: u8,
}

impl Rooms {
    /// Nothing is solved yet. Both arguments go by colour.
    pub fn new(ruleset: Ruleset, men: [u64; 2], kings: [u8; 2]) -> Self {
        Self {
            retreats: Retreats::new(ruleset),
            men,
            kings: kings.map(|count| Digit::new(subsets(ruleset.geometry().playable, count))),
            cells: Vec::new(),
            round: 0,
            next: 0,
            most: 0,
        }
    }

    pub fn around(ruleset: Ruleset, position: &Position) -> Self {
        let (men, kings) = men_and_kings(position);
        Self::new(ruleset, men, kings.map(|kings| kings.count_ones() as u8))
    }

    /// Starts again with the men on other squares.
    pub fn restart(&mut self, men: [u64; 2]) {
        self.cells.clear();
        (self.men, self.round, self.next, self.most) = (men, 0, 0, 0);
    }

    pub fn has(&self, position: &Position) -> bool {
        let (men, kings) = men_and_kings(position);
        men == self.men
            && kings.map(u64::count_ones)
                == self.kings.each_ref().map(|it| it.placements[0].count_ones())
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.len()).filter_map(|cell| self.position(cell))
    }

    /// No result needs more room than this.
    pub fn most(&self) -> u8 {
        self.most
    }

    pub fn is_solved(&self) -> bool {
        self.round > self.most
    }

    /// Does about this many `steps` of the work. `beyond` gives the result after a capture or a
    /// man's move, with the counts at zero.
    pub fn advance(&mut self, rules: impl Rules, steps: usize, beyond: impl Fn(&Position) -> Wdl) {
        let surveyed = self.cells.len();
        self.cells.reserve_exact(self.len() - surveyed);
        for cell in (surveyed..self.len()).take(steps) {
            let found =
                self.position(cell).map_or(Cell::Closed, |it| self.survey(rules, &it, &beyond));
            self.cells.push(found);
        }
        let mut steps = steps - (self.cells.len() - surveyed);
        while steps > 0 && !self.is_solved() {
            let due = [Cell::Won(self.round), Cell::Lost(self.round)];
            let Some(skipped) = self.cells[self.next..].iter().position(|cell| due.contains(cell))
            else {
                (self.round, self.next) = (self.round + 1, 0);
                continue;
            };
            self.pass_back(self.next + skipped);
            self.next += skipped + 1;
            steps = steps.saturating_sub(1 + skipped / SKIPS_A_STEP);
        }
    }

    /// The result of one of these positions with count enough, and the room that it needs.
    #[inline(always)]
    pub fn get(&self, position: &Position) -> (Wdl, u8) {
        match self.cells[self.cell(position.turn(), men_and_kings(position).1)] {
            Cell::Won(room) => (Wdl::Win, room),
            Cell::Lost(room) => (Wdl::Loss, room),
            Cell::Open(_) | Cell::Closed => (Wdl::Draw, 0),
        }
    }

    /// What is known of a position from its moves that restart the count.
    #[inline(always)]
    fn survey(
        &mut self,
        rules: impl Rules,
        position: &Position,
        beyond: impl Fn(&Position) -> Wdl,
    ) -> Cell {
        let moves = position.moves(rules.ruleset());
        let (mut idle, mut best) = (0, Wdl::Loss);
        for &mv in &moves {
            if DrawCounts::is_idle(rules, position, mv) {
                idle += 1;
            } else if best < Wdl::Win {
                best = best.max(!beyond(&position.play(rules, mv)));
            }
        }
        let room = u8::from(!moves.is_empty());
        self.most = self.most.max(room);
        match (best, idle) {
            (Wdl::Win, _) => Cell::Won(room),
            (Wdl::Loss, 0) => Cell::Lost(room),
            (Wdl::Draw, 0) => Cell::Closed,
            (_, idle) => Cell::Open(idle + u8::from(best == Wdl::Draw)),
        }
    }

    /// A king move to a lost position wins, and one to a won position is one way out fewer.
    #[inline(always)]
    fn pass_back(&mut self, cell: usize) {
        let Some(after) = self.position(cell) else { return };
        let (is_lost, room) = (matches!(self.cells[cell], Cell::Lost(_)), self.round + 1);
        let (mover, (_, kings)) = (!after.turn(), men_and_kings(&after));
        for to in squares(kings[mover as usize]) {
            for from in squares(self.retreats.king_origins(to, after.occupied())) {
                let mut kings = kings;
                kings[mover as usize] ^= from.mask() | to.mask();
                let earlier = self.cell(mover, kings);
                let Cell::Open(ways) = self.cells[earlier] else { continue };
                self.cells[earlier] = match (is_lost, ways) {
                    (true, _) => Cell::Won(room),
                    (false, 1) => Cell::Lost(room),
                    (false, _) => Cell::Open(ways - 1),
                };
                if is_lost || ways == 1 {
                    self.most = room;
                }
            }
        }
    }

    fn len(&self) -> usize {
        2 * self.kings[0].placements.len() * self.kings[1].placements.len()
    }

    #[inline(always)]
    fn cell(&self, turn: Color, kings: [u64; 2]) -> usize {
        let digits = self.kings.iter().zip(kings);
        digits.fold(turn as usize, |cell, (digit, set)| {
            cell * digit.placements.len() + digit.place_of(set)
        })
    }

    /// There is none where two pieces would share a square.
    #[inline(always)]
    fn position(&self, cell: usize) -> Option<Position> {
        let [white, black] = self.kings.each_ref().map(|digit| &digit.placements);
        let (rest, black) = (cell / black.len(), black[cell % black.len()]);
        let (turn, white) = (Color::ALL[rest / white.len()], white[rest % white.len()]);
        let (kings, [white_men, black_men]) = (white | black, self.men);
        let is_apart = white & black == 0 && kings & (white_men | black_men) == 0;
        is_apart
            .then(|| Position::from_bitboards(white | white_men, black | black_men, kings, turn))
    }
}

#[inline(always)]
fn men_and_kings(position: &Position) -> ([u64; 2], [u64; 2]) {
    let (sides, kings) = (Color::ALL.map(|color| position.pieces(color)), position.kings());
    (sides.map(|side| side & !kings), sides.map(|side| side & kings))
}
