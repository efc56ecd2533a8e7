//! What an answer is called and given, as data. Each language makes its starter
//! and its call of the answer from this.

/// An answer's entry point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    /// The function's name, in snake case.
    pub function: &'static str,
    /// The first holds the cells, and so decides what comes back.
    pub parameters: &'static [Parameter],
}

/// Something that an answer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// Rows of integers, to be changed in place.
    Board,
    /// Rows of booleans, to be changed in place.
    Flags,
    /// The live cells of a bounded board. The next ones are returned.
    Cells,
    /// The live cells of the plane, which may be negative. The next ones are returned.
    Plane,
    /// Rows that are read one at a time. The next ones are given one at a time.
    Stream,
    /// The height of the board.
    Rows,
    /// The width of the board.
    Cols,
    /// The counts at which a dead cell is born.
    Born,
    /// The counts at which a live cell survives.
    Survives,
    /// How many generations to run in this one call.
    Generations,
    /// How many threads may run together.
    Workers,
}

impl Signature {
    /// Whether the answer is given `parameter`.
    pub fn takes(self, parameter: Parameter) -> bool {
        self.parameters.contains(&parameter)
    }

    /// Whether the answer steps a set of live cells, and not a grid.
    pub const fn steps_a_set(self) -> bool {
        matches!(self.parameters[0], Parameter::Cells | Parameter::Plane)
    }
}

impl Parameter {
    /// What a starter calls it.
    pub fn name(self) -> String {
        match self {
            Self::Flags => "board".into(),
            Self::Cells | Self::Plane => "live".into(),
            Self::Stream => "rows".into(),
            _ => self.kind(),
        }
    }

    /// What a harness is told that it is: the variant's name, in lower case.
    pub fn kind(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
