use super::{Bitboard, Color, Piece, Rules, Ruleset, Square};

/// A move by its effect. Several [`Route`](super::Route)s can spell the same move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub captured: u64,
}

/// The pieces and the side to move. The ruleset is passed to each method that needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) mover: Bitboard,
    pub(super) opponent: Bitboard,
    pub(super) kings: Bitboard,
    turn: Color,
}

/// Why some pieces do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("the board is empty")]
    NoPieces,
    #[error("a piece is not on a playing square")]
    OffBoard,
    #[error("two pieces share a square")]
    SharedSquare(Square),
    #[error("a man stands on its crowning row")]
    ManOnCrownRow(Square),
    #[error("{} has more than {most} pieces", color.id())]
    TooManyPieces { color: Color, most: u32 },
}

impl Position {
    pub fn start(ruleset: Ruleset) -> Self {
        let (spec, board) = (ruleset.spec(), ruleset.geometry());
        let home = board.squares().filter(|&square| spec.home_rows.contains(&board.row(square)));
        let (white, black) = home.fold((0, 0), |(white, black), square| {
            (white | board.rotated(square).mask(), black | square.mask())
        });
        Self::from_bitboards(white, black, 0, spec.first)
    }

    /// Validates a setup.
    pub fn new(
        ruleset: Ruleset,
        pieces: impl IntoIterator<Item = (Square, Piece)>,
        turn: Color,
    ) -> Result<Self, SetupError> {
        let board = ruleset.geometry();
        let (mut sides, mut kings) = ([0; 2], 0);
        for (square, Piece { color, king }) in pieces {
            if !square.is_in(board.playable) {
                return Err(SetupError::OffBoard);
            }
            if square.is_in(sides[0] | sides[1]) {
                return Err(SetupError::SharedSquare(square));
            }
            if king {
                kings |= square.mask();
            } else if square.is_in(board.crown_row(color)) {
                return Err(SetupError::ManOnCrownRow(square));
            }
            sides[color as usize] |= square.mask();
        }
        let most = board.square_count() as u32 / u32::from(board.size)
            * ruleset.spec().home_rows.len() as u32;
        match Color::ALL.into_iter().find(|&color| sides[color as usize].count_ones() > most) {
            Some(color) => Err(SetupError::TooManyPieces { color, most }),
            None if sides == [0, 0] => Err(SetupError::NoPieces),
            None => Ok(Self::from_bitboards(sides[0], sides[1], kings, turn)),
        }
    }

    /// Trusts its arguments: for bitboards that come from a position or are built to be one.
    #[inline]
    pub fn from_bitboards(white: u64, black: u64, kings: u64, turn: Color) -> Self {
        let (mover, opponent) = match turn {
            Color::White => (white, black),
            Color::Black => (black, white),
        };
        Self { mover: Bitboard(mover), opponent: Bitboard(opponent), kings: Bitboard(kings), turn }
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The pieces of the side to move.
    #[inline]
    pub fn mover(&self) -> u64 {
        self.mover.0
    }

    #[inline]
    pub fn opponent(&self) -> u64 {
        self.opponent.0
    }

    /// The kings of both sides.
    #[inline]
    pub fn kings(&self) -> u64 {
        self.kings.0
    }

    #[inline]
    pub fn occupied(&self) -> u64 {
        (self.mover | self.opponent).0
    }

    #[inline]
    pub fn piece_count(&self) -> u32 {
        self.occupied().count_ones()
    }

    /// The ending's networks are trained for this limit, so moving it means training them again.
    #[inline]
    pub fn is_ending(&self) -> bool {
        self.piece_count() <= 8
    }

    #[inline]
    pub fn pieces(&self, color: Color) -> u64 {
        if color == self.turn { self.mover() } else { self.opponent() }
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| square.is_in(self.pieces(color)))?;
        Some(Piece { color, king: self.kings.contains(square) })
    }

    /// Every piece with its square, in board order.
    pub fn placement(&self) -> impl Iterator<Item = (Square, Piece)> + use<> {
        let position = *self;
        super::squares(self.occupied())
            .filter_map(move |square| Some((square, position.piece_at(square)?)))
    }

    /// The position after a legal move.
    #[inline(always)]
    pub fn play(&self, rules: impl Rules, mv: Move) -> Self {
        let (from, to, captured) =
            (Bitboard::of(mv.from), Bitboard::of(mv.to), Bitboard(mv.captured));
        let crown_row = Bitboard(rules.spec().geometry.crown_row(self.turn));
        let king = if self.kings.meets(from) { to } else { to & crown_row };
        Self {
            mover: self.opponent - captured,
            opponent: (self.mover - from) | to,
            kings: (self.kings - from - captured) | king,
            turn: !self.turn,
        }
    }

    /// Whether a legal move makes a king of a man.
    pub fn crowns(&self, ruleset: Ruleset, mv: Move) -> bool {
        !self.kings.contains(mv.from) && mv.to.is_in(ruleset.geometry().crown_row(self.turn))
    }

    /// The same pieces with the other side to move, for looking at threats.
    #[inline]
    pub fn passed(&self) -> Self {
        Self { mover: self.opponent, opponent: self.mover, kings: self.kings, turn: !self.turn }
    }
}
