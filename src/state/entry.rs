//! A person's move, entered one square at a time.

use super::{Event, Motion, Sitting, sitting::View};
use crate::rules::{Refusal, Route, Square, Step};

/// What click, tap, drag and keyboard come down to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A click, a tap, Enter or Space.
    Press(Square),
    /// The start of a drag.
    Lift(Square),
    /// The end of a drag, on another square.
    Drop(Square),
    /// A press or a drop on a square that is not played on.
    Stray,
    Cancel,
}

impl Sitting {
    /// Whether a person may move in the position on the board.
    pub fn accepts_moves(&self) -> bool {
        let open = match self.view {
            View::Present => self.record().ending().is_none(),
            View::Past(_) => true,
            View::Line(..) => false,
        };
        open && self.record().is_person(self.shown_position().turn())
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// The legal routes that the piece in hand can still complete, or all if there is none in hand.
    pub fn open_routes(&self) -> Vec<Route> {
        let mut routes = if self.accepts_moves() {
            self.shown_position().routes(self.ruleset())
        } else {
            Vec::new()
        };
        routes.retain(|route| route.stops().starts_with(&self.path));
        routes
    }

    pub(super) fn enter(&mut self, input: Input) {
        let position = self.shown_position();
        let (in_hand, mid_capture) = (self.path.last().copied(), self.path.len() > 1);
        match input {
            Input::Cancel | Input::Stray | Input::Drop(_) if in_hand.is_none() => {}
            Input::Stray => self.tell(Event::Refused(Refusal::OffLine)),
            Input::Cancel => self.settle(Event::PutDown),
            Input::Lift(square) if in_hand == Some(square) => {}
            Input::Press(square) if in_hand == Some(square) => self.settle(Event::PutDown),
            Input::Press(square) | Input::Lift(square)
                if !mid_capture && self.can_pick_up(square) =>
            {
                self.pick_up(square);
            }
            Input::Press(square) if in_hand.is_some() => self.step(square, true),
            Input::Drop(square) => self.step(square, false),
            Input::Press(square) if square.is_in(position.occupied()) => {
                self.tell(Event::OutOfTurn);
            }
            Input::Press(_) | Input::Lift(_) => {}
        }
    }

    fn can_pick_up(&self, square: Square) -> bool {
        self.accepts_moves() && square.is_in(self.shown_position().mover())
    }

    /// A piece with no legal move is picked up too, so that trying it gets the exact reason.
    fn pick_up(&mut self, square: Square) {
        self.path = vec![square];
        let verdict = self.shown_position().pick_up(self.ruleset(), square);
        self.tell(verdict.map_or_else(Event::Stuck, |()| Event::PickedUp));
    }

    fn step(&mut self, to: Square, animate: bool) {
        let position = self.shown_position();
        let hop = self.path.len() - 1;
        let hops_done = if animate { hop } else { hop + 1 };
        match position.step(self.ruleset(), &self.path, to) {
            Err(refusal) => self.tell(Event::Refused(refusal)),
            Ok(Step::Completes(route)) => self.finish(route, hops_done),
            Ok(Step::Continues) => {
                self.path.push(to);
                let route = self.open_routes().into_iter().next();
                self.motion = route.map(|route| {
                    Motion::along(self.ruleset(), &position, &route, hops_done..hop + 1)
                });
                self.tell(Event::Jumped);
            }
        }
    }

    fn finish(&mut self, route: Route, hops_done: usize) {
        match self.view {
            // Repeating the move that was played is only a step forward.
            View::Past(plies) if self.game().routes()[plies] == route => self.view_at(plies + 1),
            _ => {
                self.play_on();
                self.play(route, hops_done);
            }
        }
    }
}
