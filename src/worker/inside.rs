use super::{
    play,
    question::{Envelope, Job},
    review, study,
};
use crate::{
    engine::{
        Engine, Limit,
        tables::{Part, Tables, TablesError},
    },
    rules::{Game, Ruleset},
};

/// The wait for the worker counts against a question's time, up to this much. Beyond it the
/// network was slow, and a move without thought would not make up for that.
pub(crate) const MOST_WAIT_MS: f64 = 800.0;

/// The page never says that it has lost interest, so only this many searches are kept open.
const MOST_OPEN: usize = 4;

/// The worker's side: it answers the page's questions, one slice of search at a time.
pub struct Thinker {
    engine: Engine,
    /// The least recently asked first.
    open: Vec<Open>,
    /// The last game asked about that was near the endgame tables.
    ending: Option<Game>,
}

/// A question that is not yet fully answered. The page sends the same bytes to hear more.
struct Open {
    request: Vec<u8>,
    job: Job,
    game: Game,
    asked_at: f64,
}

impl Thinker {
    pub(super) fn new(engine: Engine) -> Self {
        Self { engine, open: Vec::new(), ending: None }
    }

    /// For the ruleset with this id, and its file from `data/weights`.
    pub fn open(ruleset: &str, weights: &[u8]) -> Result<Self, String> {
        let ruleset = ruleset.parse::<Ruleset>().map_err(|error| error.to_string())?;
        Engine::new(ruleset, weights).map(Self::new).map_err(|error| error.to_string())
    }

    /// Searches the opening position as `lab play` does, and returns the nodes visited.
    pub fn benchmark(&mut self, nodes: u32, now: fn() -> f64) -> u32 {
        let game = Game::standard(self.engine.ruleset());
        let found = self.engine.analyse(&game, Limit::Nodes(nodes.into()), &[], now);
        found.map_or(0, |found| found.nodes as u32)
    }

    /// Answers an encoded question, unless it makes no sense. `now` gives the milliseconds since
    /// 1970.
    pub fn answer(&mut self, request: &[u8], now: impl Fn() -> f64) -> Option<Vec<u8>> {
        let mut open = match self.open.iter().position(|open| open.request == request) {
            Some(index) => self.open.remove(index),
            None => self.read(request, now())?,
        };
        if open.game.position().is_ending() {
            self.ending = Some(open.game.clone());
        }
        let asked_at = open.asked_at;
        let (reply, finished) = (open.job)(&mut self.engine, &open.game, &|| now() - asked_at)?;
        if !finished {
            if self.open.len() == MOST_OPEN {
                self.open.remove(0);
            }
            self.open.push(open);
        }
        Some(reply)
    }

    /// The files in `data/endings` that a near ending needs and that have yet to be brought.
    pub fn wanted_tables(&mut self) -> Vec<String> {
        let (ruleset, Some(game)) = (self.engine.ruleset(), &self.ending) else {
            return Vec::new();
        };
        let Some(tables) = self.engine.tables() else { return vec![Tables::path(ruleset)] };
        // A review judges the last move from the position before it.
        let near = game.positions().iter().rev().take(2);
        near.flat_map(|position| tables.missing(position)).map(|part| part.path(ruleset)).collect()
    }

    /// Takes in one of those files.
    pub fn take_tables(&mut self, path: &str, file: &[u8]) -> Result<(), TablesError> {
        let ruleset = self.engine.ruleset();
        match self.engine.tables().zip(Part::all(ruleset).find(|it| it.path(ruleset) == path)) {
            Some((tables, part)) => tables.add(part, file),
            None => Tables::read(ruleset, file).map(|tables| self.engine.use_tables(tables)),
        }
    }

    /// Prepares a little of the tables, between questions. Returns false if there was no need.
    pub fn prepare_tables(&mut self) -> bool {
        self.engine
            .tables()
            .zip(self.ending.as_ref())
            .is_some_and(|(tables, game)| tables.prepare(game))
    }

    fn read(&self, request: &[u8], now: f64) -> Option<Open> {
        let Envelope { name, question, game, made_at } = postcard::from_bytes(request).ok()?;
        let mut handlers =
            [play::HANDLERS, study::HANDLERS, review::HANDLERS].into_iter().flatten();
        Some(Open {
            request: request.to_vec(),
            job: (handlers.find(|handler| handler.name == name)?.open)(&question)?,
            game: game.replay(self.engine.ruleset())?,
            asked_at: made_at.min(now).max(now - MOST_WAIT_MS),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::{
        super::{
            question::{Question, Reply},
            study::{Analyse, Appraise, Probe},
            tables::Tabled,
        },
        *,
    };
    use crate::{
        engine::{is_proven, plies_to_end},
        level::Level,
        notation::Notation,
    };

    fn thinker() -> Thinker {
        let weights = include_bytes!("../../data/weights/english.bin");
        Thinker::new(Engine::new(Ruleset::English, weights).unwrap())
    }

    fn ask<Q: Question>(thinker: &mut Thinker, question: &Q, game: &Game) -> Reply<Q::Answer> {
        let request = Envelope::seal(question, game, 0.0).unwrap();
        postcard::from_bytes(&thinker.answer(&request, || 0.0).unwrap()).unwrap()
    }

    #[test]
    fn an_analysis_deepens_across_other_questions() {
        let (mut thinker, game) = (thinker(), Game::standard(Ruleset::English));
        let appraise = Appraise { only: None, nodes: 1000 };
        let first = ask(&mut thinker, &appraise, &game).answer;
        let mut depths = Vec::new();
        for _ in 0..4 {
            let Reply { answer, finished } = ask(&mut thinker, &Analyse::default(), &game);
            assert!(!finished);
            assert_eq!(ask(&mut thinker, &appraise, &game).answer, first);
            let Some(report) = answer else { continue };
            let [a, b, c] = &report.lines[..] else { panic!("{report:?}") };
            assert!(a.score >= b.score && b.score >= c.score);
            let [a, b, c] = [a, b, c].map(|line| &line.routes[0]);
            assert!(a != b && b != c && a != c);
            depths.push(report.depth);
        }
        assert!(depths.len() > 1 && depths.is_sorted_by(|a, b| a < b), "{depths:?}");
    }

    #[test]
    fn a_move_takes_no_longer_than_it_is_given() {
        let (mut thinker, game) = (thinker(), Game::standard(Ruleset::English));
        let question = play::Choose {
            turn: crate::engine::Turn { most_ms: 200, ..crate::engine::Turn::new(Level::HARD, 0) },
            thought: None,
        };
        let (request, now) = (Envelope::seal(&question, &game, 0.0).unwrap(), Cell::new(0.0));
        let mut slices = 0;
        loop {
            slices += 1;
            let reply = thinker.answer(&request, || now.replace(now.get() + 1.0)).unwrap();
            if postcard::from_bytes::<Reply<play::Advice>>(&reply).unwrap().finished {
                break;
            }
        }
        assert!(slices > 1 && (150.0..200.0).contains(&now.get()), "{slices} in {now:?}");
    }

    #[test]
    fn tables_are_wanted_only_near_an_ending_and_then_give_each_move_its_result() {
        let (mut thinker, start) = (thinker(), Game::standard(Ruleset::English));
        assert!(matches!(ask(&mut thinker, &Probe, &start).answer, Tabled::Done(None)));
        assert!(thinker.wanted_tables().is_empty());

        let notation = Notation::standard(Ruleset::English);
        let game = Game::new(Ruleset::English, notation.read_fen("W:WK27:B28").unwrap());
        assert!(matches!(ask(&mut thinker, &Probe, &game).answer, Tabled::Downloading));
        assert!(thinker.take_tables("english.bin", b"<!doctype html>").is_err());
        assert_eq!(bring_tables(&mut thinker), ["english.bin"]);
        assert!(thinker.wanted_tables().is_empty());
        let Tabled::Done(Some(exact)) = ask(&mut thinker, &Probe, &game).answer else { panic!() };
        assert_eq!((exact.score.signum(), plies_to_end(exact.score)), (1, Some(1)));
        assert_eq!(exact.moves.len(), 4);
        assert_eq!(notation.route(&exact.moves[0].0), "27-32");
    }

    #[test]
    fn five_pieces_want_only_the_parts_that_they_can_reach_and_play_goes_on_without_them() {
        let start = Notation::standard(Ruleset::English).read_fen("W:WK14,K15,18:BK1,K5").unwrap();
        let (mut thinker, game) = (thinker(), Game::new(Ruleset::English, start));
        assert!(matches!(ask(&mut thinker, &Probe, &game).answer, Tabled::Downloading));
        assert_eq!(bring_tables(&mut thinker), ["english.bin"]);
        assert!(thinker.take_tables("english/kkm-kk.bin", b"DAM5").is_err());
        assert!(matches!(ask(&mut thinker, &Probe, &game).answer, Tabled::Downloading));
        let turn = crate::engine::Turn::new(Level::MEDIUM, 0);
        let advice = ask(&mut thinker, &play::Choose { turn, thought: None }, &game).answer;
        assert!(game.legal_routes().contains(&advice.route));

        assert_eq!(bring_tables(&mut thinker), ["english/kkm-kk.bin", "english/kkk-kk.bin"]);
        let Tabled::Done(Some(exact)) = ask(&mut thinker, &Probe, &game).answer else { panic!() };
        assert!(exact.score > 0 && is_proven(exact.score) && plies_to_end(exact.score).is_none());
    }

    fn bring_tables(thinker: &mut Thinker) -> Vec<String> {
        let wanted = thinker.wanted_tables();
        for path in &wanted {
            let file = std::fs::read(format!("data/endings/{path}")).unwrap();
            thinker.take_tables(path, &file).unwrap();
        }
        wanted
    }

    #[test]
    fn nonsense_gets_no_answer() {
        assert_eq!(thinker().answer(b"nonsense", || 0.0), None);
    }
}
