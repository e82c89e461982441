use super::MAX_PLY;
use crate::engine::Limit;

/// About a millisecond of search on a slow phone.
const NODES_BETWEEN_LOOKS: u64 = 512;

/// Searched even if the time was up from the start.
const FEWEST_TIMED_NODES: u64 = 2048;

/// Counts nodes and says when to stop.
pub struct Budget<'a> {
    limit: Limit,
    clock: &'a dyn Fn() -> f64,
    pub nodes: u64,
    next_look: u64,
    /// Once set, every score that comes back is meaningless.
    pub spent: bool,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Limit, clock: &'a dyn Fn() -> f64) -> Self {
        Self { limit, clock, nodes: 0, next_look: FEWEST_TIMED_NODES, spent: false }
    }

    pub fn deepest(&self) -> i32 {
        match self.limit {
            Limit::Plies(plies) => i32::from(plies).clamp(1, MAX_PLY as i32),
            Limit::Milliseconds(_) | Limit::Nodes(_) => MAX_PLY as i32 - 20,
        }
    }

    #[inline(always)]
    pub fn is_spent(&mut self) -> bool {
        if self.nodes >= self.next_look {
            self.look();
        }
        self.spent
    }

    /// From now on there is a move to give, so even the smallest count of nodes holds.
    pub fn finish_iteration(&mut self) {
        if let Limit::Nodes(_) = self.limit {
            self.look();
        }
    }

    #[cold]
    fn look(&mut self) {
        (self.spent, self.next_look) = match self.limit {
            Limit::Milliseconds(most) => {
                ((self.clock)() >= most.into(), self.nodes + NODES_BETWEEN_LOOKS)
            }
            Limit::Nodes(most) => (self.nodes >= most, most),
            Limit::Plies(_) => (false, u64::MAX),
        };
    }
}
