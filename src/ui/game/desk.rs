//! Which game is on the board, and what the visitor is asked before it changes.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    learn::Example,
    rules::{Color, Game, Ruleset},
    state::{Action, Opponent, Preferences, Record, SavedGame},
    ui::{
        attributes::Attributes,
        host::use_host,
        storage::{Games, Stored, use_preferences, use_store},
        table::{Table, use_table},
        task::use_while,
    },
};

/// A dialog over the game.
#[derive(Clone, PartialEq)]
pub enum Prompt {
    NewGame,
    Resign,
    DrawOffer,
    Replace(Rc<Record>),
    /// Why a game cannot be opened, and the part of it that can.
    CannotOpen(String, Option<Rc<Game>>),
    Example(Example),
    Editor,
    Import,
    Share,
}

/// The table of a `<damas-game>`, with its saved games and its dialogs.
#[derive(Clone)]
pub struct Desk {
    pub table: Table,
    pub attributes: Rc<Attributes>,
    pub preferences: Stored<Preferences>,
    pub prompt: UseStateHandle<Option<Prompt>>,
    games: Rc<Games>,
}

/// The desk, and any notice about storage.
#[hook]
pub fn use_desk(attributes: &Rc<Attributes>) -> (Rc<Desk>, Html) {
    let (store, notice) = use_store(&attributes.storage_key);
    let preferences = use_preferences(&store);
    let games = use_memo((), |()| Games::new(attributes.position.is_none().then_some(store)));
    let last = preferences.value;
    let table = use_table(
        || {
            let usual = if attributes.position.is_some() { Ruleset::default() } else { last.rules };
            let game = first_game(attributes, attributes.rules.unwrap_or(usual));
            resume(
                &games,
                Record::new(
                    game,
                    attributes.level.unwrap_or(last.level),
                    attributes.side.unwrap_or(last.side),
                ),
            )
        },
        last.numbering,
        last.show_names,
    );

    let (follow, host) = (table.on(Action::Follow), use_host());
    use_effect_with(table.sitting.saved().clone(), {
        let (games, follow) = (games.clone(), follow.clone());
        move |saved| games.save(saved).unwrap_or_else(|theirs| follow.emit(theirs))
    });
    use_while(table.sitting.ruleset(), {
        let games = games.clone();
        move |&ruleset| {
            host.emit("damas-rules", &[("rules", ruleset.id().into())]);
            games.watch(ruleset, &follow)
        }
    });
    (
        Rc::new(Desk {
            table,
            attributes: attributes.clone(),
            preferences,
            prompt: use_state(|| None),
            games,
        }),
        notice,
    )
}

impl Desk {
    /// A callback that does something to the desk and closes any dialog that it does not open.
    pub fn on<T>(self: &Rc<Self>, act: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let desk = self.clone();
        Callback::from(move |value| {
            desk.prompt.set(None);
            act(&desk, value);
        })
    }

    pub fn asking(&self, prompt: Option<Prompt>) -> Callback<()> {
        let setter = self.prompt.setter();
        Callback::from(move |()| setter.set(prompt.clone()))
    }

    pub fn choose_ruleset(&self, ruleset: Ruleset) {
        self.remember(|last| last.rules = ruleset);
        self.table.apply(Action::Open(resume(&self.games, self.new_record(ruleset))));
    }

    pub fn choose_opponent(&self, opponent: Opponent) {
        self.remember(|last| last.level = opponent);
        self.table.apply(Action::SetOpponent(opponent));
    }

    pub fn choose_side(&self, side: Color) {
        self.remember(|last| last.side = side);
        self.table.apply(Action::SetSide(side));
    }

    pub fn ask_new_game(&self, (): ()) {
        if self.table.sitting.record().is_in_progress() {
            self.prompt.set(Some(Prompt::NewGame));
        } else {
            self.new_game(());
        }
    }

    pub fn new_game(&self, (): ()) {
        self.open(self.new_record(self.table.sitting.ruleset()));
    }

    /// Opens a game from a file or a link. Both sides are left to people, if the site allows, so
    /// that the computer adds no move to it.
    pub fn ask_to_study(&self, game: Game) {
        let (opponent, turn) = (self.table.sitting.record().opponent, game.position().turn());
        if !self.attributes.locked {
            self.ask_to_open(Record::new(game, Opponent::Friend, Color::White));
        } else if game.ruleset() == self.table.sitting.ruleset() {
            self.ask_to_open(Record::new(game, opponent, turn));
        } else {
            let cause = "Esa partida es de otras reglas, y este tablero no permite cambiarlas.";
            self.prompt.set(Some(Prompt::CannotOpen(cause.into(), None)));
        }
    }

    /// Opens a record, asking first if that would replace a saved game.
    pub fn ask_to_open(&self, record: Record) {
        match self.games.load(record.game.ruleset()) {
            Some(saved) if !saved.record.is_blank() && saved.record != record => {
                self.prompt.set(Some(Prompt::Replace(Rc::new(record))));
            }
            _ => self.open(record),
        }
    }

    pub fn open(&self, record: Record) {
        let ruleset = record.game.ruleset();
        if ruleset != self.table.sitting.ruleset() {
            self.remember(|last| last.rules = ruleset);
        }
        self.table.apply(Action::Open(Rc::new(record.into())));
    }

    fn new_record(&self, ruleset: Ruleset) -> Record {
        let current = self.table.sitting.record();
        // Without a picker, a resumed game's opponent could never be changed.
        let opponent = if self.attributes.locked {
            self.attributes.level.unwrap_or(current.opponent)
        } else {
            current.opponent
        };
        Record::new(first_game(&self.attributes, ruleset), opponent, current.side)
    }

    fn remember(&self, choice: impl FnOnce(&mut Preferences)) {
        if self.attributes.position.is_none() {
            self.preferences.update(choice);
        }
    }
}

fn first_game(attributes: &Attributes, ruleset: Ruleset) -> Game {
    match attributes.position {
        Some(position) if ruleset == attributes.rules.unwrap_or_default() => {
            Game::new(ruleset, position)
        }
        _ => Game::standard(ruleset),
    }
}

/// The saved game of this record's ruleset if there is one to go on with, or else the record.
fn resume(games: &Games, otherwise: Record) -> Rc<SavedGame> {
    let saved = games
        .load(otherwise.game.ruleset())
        .filter(|saved| !saved.record.is_blank() || !saved.replaced.is_empty());
    saved.unwrap_or_else(|| Rc::new(otherwise.into()))
}
