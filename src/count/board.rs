//! A board whose queens may be placed in any order.

/// The widest board whose rows fit in a `u32`.
pub const MAX_WIDTH: usize = 32;

const EMPTY: u8 = u8::MAX;

/// A row or a column. Every line of a solution holds exactly one queen.
#[derive(Clone, Copy)]
pub struct Line {
    pub is_column: bool,
    pub index: usize,
}

impl Line {
    /// The row and column of the square at `position` along this line.
    pub fn square(self, position: usize) -> (usize, usize) {
        if self.is_column { (position, self.index) } else { (self.index, position) }
    }
}

#[derive(Clone, Copy)]
pub struct Board {
    n: u8,
    queens: u8,
    /// Where each row, then each column, has its queen.
    positions: [[u8; MAX_WIDTH]; 2],
    open_columns: u32,
    /// The attacked diagonals that run down to the left, as bit `column + row`.
    leftward: u64,
    /// Those that run down to the right, as bit `column + MAX_WIDTH - row`.
    rightward: u64,
}

impl Board {
    pub fn new(n: usize) -> Self {
        Self {
            n: n as u8,
            queens: 0,
            positions: [[EMPTY; MAX_WIDTH]; 2],
            open_columns: u32::MAX >> (MAX_WIDTH - n),
            leftward: 0,
            rightward: 0,
        }
    }

    pub fn n(&self) -> usize {
        self.n.into()
    }

    pub fn queens(&self) -> usize {
        self.queens.into()
    }

    /// How far along `line` its queen stands.
    #[inline(always)]
    pub fn queen_on(&self, line: Line) -> Option<usize> {
        let position = self.positions[usize::from(line.is_column)][line.index];
        (position != EMPTY).then_some(position.into())
    }

    /// The squares of `row` that no queen attacks, a bit for each column.
    pub fn safe_squares(&self, row: usize) -> u32 {
        if self.positions[0][row] != EMPTY {
            return 0;
        }
        let attacked = self.leftward >> row | self.rightward >> (MAX_WIDTH - row);
        self.open_columns & !(attacked as u32)
    }

    pub fn is_safe(&self, row: usize, column: usize) -> bool {
        self.safe_squares(row) >> column & 1 == 1
    }

    pub fn place(&mut self, row: usize, column: usize) {
        self.queens += 1;
        self.positions[0][row] = column as u8;
        self.positions[1][column] = row as u8;
        self.open_columns &= !(1 << column);
        self.leftward |= 1 << (column + row);
        self.rightward |= 1 << (column + MAX_WIDTH - row);
    }
}
