//! A board's geometry as bit masks, and the discs on it as a search sees them.
//!
//! The functions on [`Sets`] use plain loops. A closure that was not inlined would be compiled
//! without the caller's vector instructions.

use fourline_rules::{Column, Position, Shape};

use super::bits::{Bits, Sets};

/// Cells run column by column from the bottom left. A spare bit, never a hole, tops each column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub width: u32,
    /// The most missing cells in a row that lie between two holes of a column.
    pub longest_gap: u32,
    /// Whether the board looks the same in a mirror.
    pub is_symmetric: bool,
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

    /// The same discs in words of another size.
    pub fn cast<C: Bits>(self) -> Discs<C> {
        Discs { own: C::narrow(self.own.into()), other: C::narrow(self.other.into()) }
    }
}

impl<S: Sets> Discs<S> {
    #[inline(always)]
    pub fn filled(self) -> S {
        self.own | self.other
    }

    /// The opponent's view once the side to move has played `cell`.
    #[inline(always)]
    pub fn after(self, cell: S) -> Self {
        Self { own: self.other, other: self.own | cell }
    }
}

impl Grid<u128> {
    /// This can run while compiling, which is why it has plain loops.
    pub const fn of(shape: Shape) -> Self {
        let (holes, stride, width) =
            (shape.hole_bits(), shape.height() as u32 + 1, shape.width() as u32);
        let connect = shape.connect() as u32;
        let [missing, bottom, last_movers_cells] = [0; 3];
        let mut grid = Self {
            holes,
            missing,
            bottom,
            last_movers_cells,
            stride,
            connect,
            width,
            longest_gap: 0,
            is_symmetric: true,
        };
        let (mut index, first_column) = (0, (1 << shape.height()) - 1);
        while index < width {
            let (start, opposite) = (index * stride, (width - 1 - index) * stride);
            let mut column = holes >> start & first_column;
            grid.missing |= (column ^ first_column) << start;
            grid.bottom |= 1 << start;
            grid.is_symmetric &= column == holes >> opposite & first_column;
            while column != 0 {
                let row = column.trailing_zeros();
                grid.last_movers_cells |= (column.count_ones() as u128 % 2) << (start + row);
                column &= column - 1;
                if column != 0 && column.trailing_zeros() - row - 1 > grid.longest_gap {
                    grid.longest_gap = column.trailing_zeros() - row - 1;
                }
            }
            index += 1;
        }
        grid
    }
}

impl<B: Copy> Grid<B> {
    /// The same board in another type: its holes, missing cells, bottom and last mover's cells.
    #[inline(always)]
    pub fn with_masks<C>(&self, [holes, missing, bottom, last_movers_cells]: [C; 4]) -> Grid<C> {
        let Self { stride, connect, width, longest_gap, is_symmetric, .. } = *self;
        Grid {
            holes,
            missing,
            bottom,
            last_movers_cells,
            stride,
            connect,
            width,
            longest_gap,
            is_symmetric,
        }
    }
}

impl<B: Bits> Grid<B> {
    pub fn new(shape: Shape) -> Self {
        Self::narrow(&Grid::of(shape))
    }

    #[inline(always)]
    pub fn narrow(grid: &Grid<u128>) -> Self {
        let Grid { holes, missing, bottom, last_movers_cells, .. } = *grid;
        grid.with_masks([
            B::narrow(holes),
            B::narrow(missing),
            B::narrow(bottom),
            B::narrow(last_movers_cells),
        ])
    }

    /// The bits of the column at `index`, its spare bit included.
    #[inline(always)]
    pub fn column(&self, index: u32) -> B {
        B::narrow((1 << self.stride) - 1) << (index * self.stride)
    }

    pub fn column_of(&self, cell: B) -> Column {
        Column::from_index((cell.first_index() / self.stride) as usize)
            .expect("a hole lies in a column")
    }

    /// The position that has this [key](Self::key).
    pub fn discs_of(&self, key: B) -> Discs<B> {
        let below_surface = |index| {
            let column: u128 = (key & self.column(index)).into();
            B::narrow((1 << column.ilog2()) - 1) & self.column(index)
        };
        let filled = (0..self.width).map(below_surface).fold(B::NONE, B::bitor) & self.holes;
        Discs { own: key & filled, other: !key & filled }
    }

    #[inline(always)]
    pub fn mirror(&self, cells: B) -> B {
        let mut mirrored = B::NONE;
        for index in 0..self.width {
            let column = (cells >> (index * self.stride)) & self.column(0);
            mirrored = mirrored | column << ((self.width - 1 - index) * self.stride);
        }
        mirrored
    }

    /// How many of the board's lines pass through `cell`.
    pub fn lines_through(&self, cell: B) -> u32 {
        let in_direction = |step| {
            let reach = (1..self.connect).fold(cell, |reach, _| reach | (reach >> step));
            (self.line_starts(self.holes, step) & reach).count()
        };
        self.steps().map(in_direction).iter().sum()
    }
}

impl<S: Sets> Grid<S> {
    /// The distance between neighbours in each direction that a line can take, upright first.
    #[inline(always)]
    pub fn steps(&self) -> [u32; 4] {
        [1, self.stride - 1, self.stride, self.stride + 1]
    }

    #[inline(always)]
    pub fn spare_bits(&self) -> S {
        self.bottom << (self.stride - 1)
    }

    #[inline(always)]
    pub fn empty(&self, discs: Discs<S>) -> S {
        self.holes ^ discs.filled()
    }

    /// The lowest empty hole of each column, or its spare bit if it is full. The carry of the
    /// addition climbs over discs and missing cells alike.
    #[inline(always)]
    fn surface(&self, discs: Discs<S>) -> S {
        (discs.filled() | self.missing).plus(self.bottom) & !self.missing
    }

    #[inline(always)]
    pub fn playable(&self, discs: Discs<S>) -> S {
        self.surface(discs) & self.holes
    }

    /// A number that no other position on this board has.
    #[inline(always)]
    pub fn key(&self, discs: Discs<S>) -> S {
        self.surface(discs) | discs.own
    }

    /// The next hole up from each of `cells`.
    #[inline(always)]
    pub fn above(&self, cells: S) -> S {
        (cells << 1).plus(self.missing) & self.holes
    }

    /// The next hole down from each of `cells`.
    #[inline(always)]
    pub fn below(&self, cells: S) -> S {
        let mut fallen = cells >> 1;
        for _ in 0..self.longest_gap {
            fallen = (fallen & self.holes) | ((fallen & self.missing) >> 1);
        }
        fallen & self.holes
    }

    /// In each column, everything up to and including the lowest of `cells`, or all if it has none.
    #[inline(always)]
    pub fn up_to_lowest(&self, cells: S) -> S {
        let stops = cells | self.spare_bits();
        stops ^ stops.minus(self.bottom)
    }

    /// The holes that would complete a line of `discs`. Only the empty ones among them have meaning.
    #[inline(always)]
    pub fn completions(&self, discs: S) -> S {
        let others = self.connect as usize - 1;
        // No disc lies above an empty hole, so a column can only be completed at its top.
        let mut found = !S::none();
        for _ in 0..others {
            found = (found & discs) << 1;
        }
        for step in [self.stride - 1, self.stride, self.stride + 1] {
            // behind[n]: the cells with n discs in a row just before them.
            let mut behind = [!S::none(); 6];
            for n in 1..others + 1 {
                behind[n] = (behind[n - 1] & discs) << step;
            }
            let mut ahead = !S::none();
            for n in 0..others + 1 {
                found = found | (ahead & behind[others - n]);
                ahead = (ahead & discs) >> step;
            }
        }
        found & self.holes
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub fn safe_moves(&self, discs: Discs<S>) -> S {
        self.safe_among(self.playable(discs), self.completions(discs.other) & self.empty(discs))
    }

    /// A threat that can be played must be blocked, two cannot be, and a disc directly under one
    /// makes it playable.
    #[inline(always)]
    pub fn safe_among(&self, playable: S, threats: S) -> S {
        let blocks = playable & threats;
        blocks.rest().if_any(S::none(), blocks.if_any(blocks, playable) & !self.below(threats))
    }

    /// The first cell of every line in the direction `step` that lies wholly in `cells`.
    #[inline(always)]
    pub fn line_starts(&self, cells: S, step: u32) -> S {
        let two = cells & (cells >> step);
        let up_to_four = two & (two >> (step * (self.connect - 2).min(2)));
        if self.connect <= 4 {
            up_to_four
        } else {
            up_to_four & (up_to_four >> (step * (self.connect - 4)))
        }
    }

    /// Every cell of the lines in the direction `step` whose first cells are `starts`.
    #[inline(always)]
    pub fn line_cells(&self, starts: S, step: u32) -> S {
        let two = starts | (starts << step);
        let up_to_four = two | (two << (step * (self.connect - 2).min(2)));
        if self.connect <= 4 {
            up_to_four
        } else {
            up_to_four | (up_to_four << (step * (self.connect - 4)))
        }
    }

    /// The first cell of every line in `cells` that crosses columns.
    #[inline(always)]
    pub fn lines_across(&self, cells: S) -> S {
        self.line_starts(cells, self.stride - 1)
            | self.line_starts(cells, self.stride)
            | self.line_starts(cells, self.stride + 1)
    }
}
