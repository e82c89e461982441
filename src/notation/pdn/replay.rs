//! Plays a record's moves, finding the numbering and the captures under which they are legal.

use super::{Cause, GameError, Record, WrittenMove, matching};
use crate::{
    notation::{FenError, Notation, Numbering},
    rules::{Game, Position, Route, Ruleset},
};

/// How many readings of ambiguous captures are followed at once.
const MAX_READINGS: usize = 64;

impl Record {
    /// The game, under the rules that its tags name or else those on screen.
    pub fn replay(&self, on_screen: Notation) -> Result<Game, Box<GameError>> {
        let stated =
            self.stated().map_err(|rules| self.error(on_screen, Cause::ForeignRules(rules)))?;
        self.replay_as(stated.unwrap_or(on_screen)).map_err(|mut error| {
            if stated.is_none() && self.plies() > 0 && !matches!(error.cause, Cause::Ambiguous(_)) {
                let fits = |&ruleset: &Ruleset| self.replay_as(Notation::standard(ruleset)).is_ok();
                error.legal_under =
                    Ruleset::ALL.into_iter().filter(|&other| other != on_screen.ruleset).find(fits);
            }
            error
        })
    }

    /// Tags often misstate the numbering, so both are tried.
    fn replay_as(&self, preferred: Notation) -> Result<Game, Box<GameError>> {
        let mut furthest = match self.replay_in(preferred) {
            Ok(game) => return Ok(game),
            Err(error) => error,
        };
        if preferred.has_club_form() {
            match self.replay_in(other_numbering(preferred)) {
                Ok(game) => return Ok(game),
                Err(error) if error.progress() > furthest.progress() => furthest = error,
                Err(_) => {}
            }
        }
        Err(furthest)
    }

    fn replay_in(&self, notation: Notation) -> Result<Game, Box<GameError>> {
        let start =
            self.start(notation).map_err(|error| self.error(notation, Cause::Position(error)))?;
        let mut readings = vec![Reading { game: Game::new(notation.ruleset, start), abridged: 0 }];
        let mut fault = self.fault.clone();
        for (number, text) in self.moves() {
            if let Err(cause) = advance(&mut readings, notation, text) {
                fault = Some((WrittenMove { number, text: text.into() }, cause));
                break;
            }
            if readings.len() > MAX_READINGS {
                break;
            }
        }
        let cut_short = readings.len() > MAX_READINGS;
        let fewest = readings.iter().map(|reading| reading.abridged).min();
        readings.retain(|reading| cut_short || Some(reading.abridged) == fewest);
        let mut game = readings[0].game.clone();
        if let Some((ply, routes)) = first_disagreement(&readings)
            && let Some((number, text)) = self.moves().nth(ply)
        {
            game = game.until(ply);
            fault = Some((WrittenMove { number, text: text.into() }, Cause::Ambiguous(routes)));
        }
        let Some((at, cause)) = fault else { return Ok(game) };
        let error = self.error(notation, cause);
        Err(Box::new(GameError { at: Some(at), good_part: Some(game), ..error }))
    }

    fn start(&self, notation: Notation) -> Result<Position, FenError> {
        let Some(fen) = &self.fen else { return Ok(Position::start(notation.ruleset)) };
        // lidraughts appends counters, as in `:H0:F1`.
        let fen = fen.split(":H").next().unwrap_or(fen);
        // With `?` for the turn, the first move tells whose it is.
        let Some(sides) = fen.strip_prefix('?') else { return read_fen(notation, fen) };
        let position = read_fen(notation, &format!("W{sides}"))?;
        let first = self.moves().next();
        let white_moves =
            first.is_none_or(|(_, text)| matching::readings(notation, &position, text).is_ok());
        Ok(if white_moves { position } else { position.passed() })
    }

    fn error(&self, notation: Notation, cause: Cause) -> GameError {
        GameError {
            game: self.number,
            at: None,
            cause,
            notation,
            good_part: None,
            legal_under: None,
        }
    }
}

impl GameError {
    /// A square that the numbering lacks is the weakest sign that it is the right one.
    fn progress(&self) -> (Option<usize>, bool) {
        let foreign_square =
            matches!(self.cause, Cause::NoSuchSquare(_) | Cause::Position(FenError::Square(_)));
        (self.good_part.as_ref().map(Game::plies), !foreign_square)
    }
}

/// One way of understanding the moves so far.
#[derive(Clone)]
struct Reading {
    game: Game,
    /// How often it passed over a move that the text spells in full for a longer one.
    abridged: usize,
}

/// Plays `text` in every way that fits each reading. They stay as they were if it fits none.
fn advance(readings: &mut Vec<Reading>, notation: Notation, text: &str) -> Result<(), Cause> {
    let fits: Vec<_> = readings
        .iter()
        .map(|reading| matching::readings(notation, &reading.game.position(), text))
        .collect();
    if let Some(Err(cause)) = fits.iter().find(|fit| fit.is_ok()).or(fits.first()) {
        return Err(cause.clone());
    }
    for (reading, routes) in std::mem::take(readings).into_iter().zip(fits) {
        let Ok(routes) = routes else { continue };
        let has_exact = matching::spells_in_full(text, &routes[0]);
        for (mut branch, route) in std::iter::repeat_n(reading, routes.len()).zip(routes) {
            branch.abridged += usize::from(has_exact && !matching::spells_in_full(text, &route));
            if branch.game.play(route).is_ok() {
                readings.push(branch);
            }
        }
    }
    Ok(())
}

/// The first ply on which the readings differ, and what they make of it.
fn first_disagreement(readings: &[Reading]) -> Option<(usize, Vec<Route>)> {
    let (first, others) = readings.split_first()?;
    let differs = |&ply: &usize| {
        others.iter().any(|other| other.game.routes()[ply] != first.game.routes()[ply])
    };
    let ply = (0..first.game.plies()).find(differs)?;
    let mut routes: Vec<_> =
        readings.iter().map(|reading| reading.game.routes()[ply].clone()).collect();
    routes.dedup();
    Some((ply, routes))
}

/// Brazilian names cannot be mistaken for numbers, so a FEN need not follow the moves' style.
fn read_fen(notation: Notation, fen: &str) -> Result<Position, FenError> {
    match notation.read_fen(fen) {
        Err(FenError::Square(_)) if notation.ruleset == Ruleset::Brazilian => {
            other_numbering(notation).read_fen(fen)
        }
        read => read,
    }
}

fn other_numbering(notation: Notation) -> Notation {
    match notation.numbering {
        Numbering::Standard => Notation::club(notation.ruleset),
        Numbering::Club => Notation::standard(notation.ruleset),
    }
}
