//! A board's geometry as bit masks, and the discs on it as a search sees them.

use fourline_rules::{Column, Position, Shape};

use crate::bits::Bits;

/// Cells run column by column from the bottom left. A spare bit, never a hole, tops each column.
#[derive(Clone, Copy, Debug)]
pub struct Grid<B> {
    pub holes: B,
    /// Cells of the rectangle that are not holes.
    pub missing: B,
    /// The lowest cell of each column, hole or not.
    pub bottom: B,
    /// The holes with an even number of holes above them. When the players fill the rest of the
    /// board first, these go to whoever plays the last disc.
    pub last_movers_cells: B,
    /// The distance between two cells side by side.
    pub stride: u32,
    pub connect: u32,
}

/// The discs of the side to move and of its opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Discs<B> {
    pub own: B,
    pub other: B,
}

/// Whether a board and its spare bits fit a `u64`.
pub fn fits_64_bits(shape: Shape) -> bool {
    shape.width() * (shape.height() + 1) <= 64
}

impl<B: Bits> Discs<B> {
    pub fn of(position: &Position) -> Self {
        let [own, other] =
            [position.turn(), !position.turn()].map(|colour| B::narrow(position.bits(colour)));
        Self { own, other }
    }

    #[inline(always)]
    pub fn filled(self) -> B {
        self.own | self.other
    }

    /// The opponent's view once the side to move has played `cell`.
    #[inline(always)]
    pub fn after(self, cell: B) -> Self {
        Self { own: self.other, other: self.own | cell }
    }
}

impl<B: Bits> Grid<B> {
    pub fn new(shape: Shape) -> Self {
        let (holes, stride) = (shape.hole_bits(), shape.height() + 1);
        let first_column = (1u128 << shape.height()) - 1;
        let bottom = (0..shape.width()).fold(0, |bits, column| bits | 1 << (column * stride));
        let last_movers_cells = holes.cells().fold(0, |bits, cell| {
            let column = first_column << (cell.first_index() as usize / stride * stride);
            let from_here_up = holes & column & !(cell - 1);
            if from_here_up.count() % 2 == 1 { bits | cell } else { bits }
        });
        Self {
            holes: B::narrow(holes),
            missing: B::narrow((bottom * first_column) & !holes),
            bottom: B::narrow(bottom),
            last_movers_cells: B::narrow(last_movers_cells),
            stride: stride as u32,
            connect: shape.connect() as u32,
        }
    }

    /// The distance between neighbours in each direction that a line can take.
    #[inline(always)]
    pub fn steps(&self) -> [u32; 4] {
        [1, self.stride - 1, self.stride, self.stride + 1]
    }

    #[inline(always)]
    pub fn empty(&self, discs: Discs<B>) -> B {
        self.holes ^ discs.filled()
    }

    /// The lowest empty hole of each column, or its spare bit if it is full. The carry of the
    /// addition climbs over discs and missing cells alike.
    #[inline(always)]
    fn surface(&self, discs: Discs<B>) -> B {
        ((discs.filled() | self.missing) + self.bottom) & !self.missing
    }

    #[inline(always)]
    pub fn playable(&self, discs: Discs<B>) -> B {
        self.surface(discs) & self.holes
    }

    /// A number that no other position on this board has.
    #[inline(always)]
    pub fn key(&self, discs: Discs<B>) -> B {
        self.surface(discs) | discs.own
    }

    /// The next hole up from each of `cells`.
    #[inline(always)]
    pub fn above(&self, cells: B) -> B {
        ((cells << 1) + self.missing) & self.holes
    }

    /// The holes, empty or not, that would complete a line of `discs`.
    #[inline(always)]
    pub fn completions(&self, discs: B) -> B {
        let others = self.connect as usize - 1;
        let mut found = B::NONE;
        for step in self.steps() {
            // behind[n]: the cells with n discs in a row just before them.
            let mut behind = [!B::NONE; 6];
            for n in 1..=others {
                behind[n] = (behind[n - 1] & discs) << step;
            }
            let mut ahead = !B::NONE;
            for n in 0..=others {
                found |= ahead & behind[others - n];
                ahead = (ahead & discs) >> step;
            }
        }
        found & self.holes
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(&self, discs: Discs<B>) -> B {
        let danger = self.completions(discs.other);
        let playable = self.playable(discs);
        let blocks = playable & danger;
        if blocks.several() {
            return B::NONE;
        }
        let moves = if blocks.any() { blocks } else { playable };
        moves
            .cells()
            .filter(|&cell| !(self.above(cell) & danger).any())
            .fold(B::NONE, |safe, cell| safe | cell)
    }

    /// The first cell of every line in the direction `step` that lies wholly in `cells`.
    #[inline(always)]
    pub fn line_starts(&self, cells: B, step: u32) -> B {
        (1..self.connect).fold(cells, |run, _| run & (run >> step))
    }

    /// How many of the board's lines pass through `cell`.
    pub fn lines_through(&self, cell: B) -> u32 {
        let in_direction = |step| {
            let reach = (1..self.connect).fold(cell, |reach, _| reach | (reach >> step));
            (self.line_starts(self.holes, step) & reach).count()
        };
        self.steps().map(in_direction).iter().sum()
    }

    pub fn column_of(&self, cell: B) -> Column {
        Column::from_index((cell.first_index() / self.stride) as usize)
            .expect("a hole lies in a column")
    }
}
