//! A game as a file gives it, before any move is played.

use super::{Cause, spelling::LOST};

/// The tags that describe a game to people. They are the file's own words: show them as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    /// The `Event` tag or, failing that, the title line above the game.
    pub event: Option<String>,
    pub site: Option<String>,
    pub date: Option<String>,
    pub round: Option<String>,
    pub white: Option<String>,
    pub black: Option<String>,
    /// The `Result` tag or, failing that, the result after the moves.
    pub result: Option<String>,
}

impl Tags {
    /// Whether some letters could not be read, because the file is not UTF-8.
    pub fn has_lost_letters(&self) -> bool {
        [&self.event, &self.site, &self.round, &self.white, &self.black]
            .into_iter()
            .flatten()
            .any(|value| value.contains(LOST))
    }
}

/// A move, or what stands in its place, under the number that the file gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub number: u32,
    pub text: String,
}

/// One game of a file. [`Record::replay`] plays it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The game's place in its file, from 1.
    pub number: usize,
    pub tags: Tags,
    pub(super) game_type: Option<String>,
    pub(super) variant: Option<String>,
    pub(super) fen: Option<String>,
    /// What cut the moves short.
    pub(super) fault: Option<(WrittenMove, Cause)>,
    // The moves share one string, which keeps a long file small in memory.
    moves: String,
    move_numbers: Vec<u32>,
}

impl Record {
    /// How many moves are written, counting each side's.
    pub fn plies(&self) -> usize {
        self.move_numbers.len()
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = (u32, &str)> {
        self.move_numbers.iter().copied().zip(self.moves.split(' '))
    }

    pub(super) fn push_move(&mut self, number: u32, text: &str) {
        self.moves.extend(text.split_whitespace());
        self.moves.push(' ');
        self.move_numbers.push(number);
    }

    /// Some tournaments score out of ten, and a final `4-6` looks like a move.
    pub(super) fn drop_result_among_moves(&mut self) {
        if self.moves.split_whitespace().next_back() == self.tags.result.as_deref() {
            self.move_numbers.pop();
        }
    }

    /// Where a tag is kept, if it is one that we use. Clubs translate the names.
    pub(super) fn tag(&mut self, name: &str) -> Option<&mut Option<String>> {
        Some(match name.to_ascii_lowercase().as_str() {
            "event" | "evento" | "torneo" | "dati" => &mut self.tags.event,
            "site" | "lugar" | "luogo" | "local" => &mut self.tags.site,
            "date" | "fecha" | "data" | "anno" => &mut self.tags.date,
            "round" | "ronda" | "turno" | "rodada" => &mut self.tags.round,
            "white" | "blancas" | "bianco" | "brancas" => &mut self.tags.white,
            "black" | "negras" | "nero" | "pretas" => &mut self.tags.black,
            "result" | "resultado" | "risultato" => &mut self.tags.result,
            "gametype" => &mut self.game_type,
            "variant" => &mut self.variant,
            "fen" => &mut self.fen,
            _ => return None,
        })
    }

    /// Drops the values that only say that nothing is known, such as `?`, `*` and `????.??.??`.
    pub(super) fn drop_placeholders(&mut self) {
        let Tags { event, site, date, round, white, black, result } = &mut self.tags;
        let rules = [&mut self.game_type, &mut self.variant, &mut self.fen];
        for tag in [event, site, date, round, white, black, result].into_iter().chain(rules) {
            tag.take_if(|value| value.chars().all(|c| matches!(c, '?' | '*' | '.' | '-')));
        }
    }
}
