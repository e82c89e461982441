//! Makes a ruleset's five-piece parts, and checks every position of them against its moves.

use crate::{
    engine::tables::{
        PIECES, Part, Tables, Wdl,
        five::{Results, Rooms},
        index::subsets,
        material::{Material, Sets},
        most_pieces,
    },
    rules::{Color, DrawCounts, Position, Rules},
    specialize,
};

/// Solves each part in turn, and gives its file. `smaller` is the ruleset's tables of up to four pieces.
///
/// # Panics
///
/// If a result does not follow from those one ply on, or needs a whole count.
pub fn make_parts(mut smaller: Tables) -> impl Iterator<Item = (Part, Vec<u8>)> {
    let ruleset = smaller.ruleset;
    while most_pieces(ruleset) > PIECES && smaller.unpack(&Position::start(ruleset)) {}
    let mut maker = Maker { smaller, charts: (0..Material::KEYS).map(|_| None).collect() };
    Part::all(ruleset).map(move |part| {
        let most_room = specialize!(ruleset, |rules| maker.solve(rules, part));
        // The file leaves the weaker side's turn to a look one move ahead, which overlooks the count.
        assert!(u16::from(most_room) < ruleset.spec().idle_plies, "the count may spoil a win");
        let chart = maker.charts[part.0.key()].as_ref().expect("it has just been solved");
        (part, part.write(ruleset, most_room, &smoothed(chart, part)))
    })
}

struct Maker {
    smaller: Tables,
    /// By [`Material::key`]. Unlike the files, they hold the positions with a capture too.
    charts: Vec<Option<Results>>,
}

impl Maker {
    /// Gives the most room that any of its results needs.
    fn solve(&mut self, rules: impl Rules, part: Part) -> u8 {
        let (ruleset, board) = (rules.ruleset(), &rules.spec().geometry);
        for material in [part.0, part.0.passed()] {
            self.charts[material.key()] = Some(Results::empty(ruleset, material));
        }
        let [black_men, white_men, black_kings, white_kings] = part.0.0;
        let placements = |color, count| subsets(board.playable & !board.crown_row(color), count);
        let (whites, blacks) =
            (placements(Color::White, white_men), placements(Color::Black, black_men));
        let (mut rooms, mut most_room) =
            (Rooms::new(ruleset, [0; 2], [white_kings, black_kings]), 0);
        // In this order, each man's move leads to a placement that has been solved.
        for &white in &whites {
            for &black in blacks.iter().rev().filter(|&black| white & black == 0) {
                rooms.restart([white, black]);
                rooms.advance(rules, usize::MAX, |after| self.wdl(rules, after));
                most_room = rooms.most().max(most_room);
                self.keep(rules, &rooms);
            }
        }
        most_room
    }

    fn keep(&mut self, rules: impl Rules, rooms: &Rooms) {
        for position in rooms.positions() {
            let found = rooms.get(&position);
            // Where there is a capture, the solver itself has only looked one ply on.
            let follows =
                position.can_capture(rules) || found == self.derive(rules, rooms, &position);
            assert!(follows, "{position:?} is not {found:?}");
            let sets = Sets::of(rules, &position);
            if let Some(chart) = &mut self.charts[sets.material().key()] {
                chart.set(chart.index.entry(sets), found.0);
            }
        }
    }

    /// The definition of a result and its room: the best that any move gives.
    fn derive(&self, rules: impl Rules, rooms: &Rooms, before: &Position) -> (Wdl, u8) {
        let results = before.moves(rules.ruleset()).into_iter().map(|mv| {
            let after = before.play(rules, mv);
            let is_idle = DrawCounts::is_idle(rules, before, mv);
            match if is_idle { rooms.get(&after) } else { (self.wdl(rules, &after), 0) } {
                (Wdl::Draw, _) => (Wdl::Draw, 0),
                (wdl, room) => (!wdl, room + 1),
            }
        });
        let merit = |&(wdl, room): &(Wdl, u8)| (wdl, if wdl == Wdl::Win { !room } else { room });
        results.max_by_key(merit).unwrap_or((Wdl::Loss, 0))
    }

    #[inline(always)]
    fn wdl(&self, rules: impl Rules, position: &Position) -> Wdl {
        let found = if position.piece_count() <= PIECES {
            self.smaller.wdl(position)
        } else {
            let sets = Sets::of(rules, position);
            self.charts[sets.material().key()].as_ref().map(|chart| chart.get(sets))
        };
        found.expect("what a move leads to is solved first")
    }
}

/// The chart's bits, with each entry that is never read a copy of the one before.
fn smoothed(chart: &Results, part: Part) -> Vec<u8> {
    let (index, mut last) = (&chart.index, Wdl::Draw);
    let mut smooth = Results::empty(index.ruleset(), part.0);
    for entry in 0..index.entries() {
        let sets = index.sets(index.places(entry));
        if index.position(index.ruleset(), sets).is_some_and(|it| !it.can_capture(index.ruleset()))
        {
            last = chart.get(sets);
        }
        smooth.set(entry, last);
    }
    smooth.bits
}
