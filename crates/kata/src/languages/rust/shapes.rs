//! Put after an answer of the learner's own design. The compiler works out which
//! of these shapes a function has, and so how to call it.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::hash::{BuildHasher, Hash};

pub(crate) type Place = (i64, i64);
/// Makes the call that it is given, and measures it.
pub(crate) type Meter<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

pub(crate) trait Number: Copy {
    fn of(value: i64) -> Self;
    fn value(self) -> i64;
}

macro_rules! numbers {
    ($($number:ty as $signed:ty),*) => {$(
        impl Number for $number {
            fn of(value: i64) -> Self {
                value as Self
            }

            // One that has wrapped below zero reads best as a negative number.
            fn value(self) -> i64 {
                self as $signed as i64
            }
        }
    )*};
}

numbers!(i32 as i32, u32 as i32, i64 as i64, u64 as i64);
numbers!(isize as isize, usize as isize, i128 as i128);

/// Also implemented for each struct of the learner's that has two fields.
pub(crate) trait Cell {
    fn at(place: Place) -> Self;
    fn place(&self) -> Place;
}

impl<N: Number> Cell for (N, N) {
    fn at((row, col): Place) -> Self {
        (N::of(row), N::of(col))
    }

    fn place(&self) -> Place {
        (self.0.value(), self.1.value())
    }
}

impl<N: Number> Cell for [N; 2] {
    fn at(place: Place) -> Self {
        <(N, N)>::at(place).into()
    }

    fn place(&self) -> Place {
        (self[0], self[1]).place()
    }
}

/// Also implemented for each struct of the learner's that has one field.
pub(crate) trait Cells {
    fn of(places: &[Place]) -> Self;
    fn places(&self) -> Vec<Place>;
}

macro_rules! collections {
    ($([$($generics:tt)*] $collection:ty),*) => {$(
        impl<$($generics)*> Cells for $collection {
            fn of(places: &[Place]) -> Self {
                places.iter().map(|&place| C::at(place)).collect()
            }

            fn places(&self) -> Vec<Place> {
                self.iter().map(C::place).collect()
            }
        }
    )*};
}

collections!(
    [C: Cell] Vec<C>,
    [C: Cell] VecDeque<C>,
    [C: Cell + Ord] BTreeSet<C>,
    [C: Cell + Eq + Hash, S: BuildHasher + Default] HashSet<C, S>
);

/// `Shape` only keeps the implementations apart.
pub(crate) trait Step<const IS_BOUNDED: bool, Shape> {
    type Live: Cells;

    /// `numbers` are the rows, the columns and the generations.
    fn call(&self, live: Self::Live, numbers: [i64; 3], meter: Meter<'_>) -> Vec<Place>;
}

/// The next live cells, and whether their coordinates have only 32 bits.
pub(crate) fn call<const IS_BOUNDED: bool, Shape, F: Step<IS_BOUNDED, Shape>>(
    step: F,
    live: &[Place],
    (rows, cols): Place,
    meter: Meter<'_>,
) -> (Vec<Place>, bool) {
    let far = [(1 << 40, 1 << 40)];
    let is_narrow = F::Live::of(&far).places() != far;
    (
        step.call(Cells::of(live), [rows, cols, 1], meter),
        is_narrow,
    )
}

fn metered<T>(meter: Meter<'_>, call: impl FnOnce() -> T) -> T {
    let mut call = Some(call);
    let mut result = None;
    meter(&mut || result = call.take().map(|call| call()));
    result.expect("the meter makes the call")
}

pub(crate) enum Borrows {}
pub(crate) enum Takes {}
pub(crate) enum Slices {}
pub(crate) enum Changes {}

/// Each of those ways of passing the cells, with some of the `numbers` before and after them.
macro_rules! shapes {
    ($bounded:literal: [$($before:ident $b:literal),*] [$($after:ident $a:literal),*]) => {
        shapes!($bounded: [$($before $b),*] [$($after $a),*] Borrows live: L => &L, &live);
        shapes!($bounded: [$($before $b),*] [$($after $a),*] Takes live: L => L, live);
        shapes!($bounded: [$($before $b),*] [$($after $a),*] Slices live: Vec<L> => &[L], &live);

        impl<F, L: Cells, $($before: Number,)* $($after: Number),*>
            Step<$bounded, (($($before,)*), Changes, L, ($($after,)*))> for F
        where
            F: Fn($($before,)* &mut L, $($after),*),
        {
            type Live = L;

            fn call(&self, mut live: L, _numbers: [i64; 3], meter: Meter<'_>) -> Vec<Place> {
                meter(&mut || {
                    self($($before::of(_numbers[$b]),)* &mut live, $($after::of(_numbers[$a])),*)
                });
                live.places()
            }
        }
    };
    (
        $bounded:literal: [$($before:ident $b:literal),*] [$($after:ident $a:literal),*]
        $way:ident $live:ident: $held:ty => $taken:ty, $passed:expr
    ) => {
        impl<F, L, Next: Cells, $($before: Number,)* $($after: Number),*>
            Step<$bounded, (($($before,)*), $way, (L, Next), ($($after,)*))> for F
        where
            $held: Cells,
            F: Fn($($before,)* $taken, $($after),*) -> Next,
        {
            type Live = $held;

            fn call(&self, $live: $held, _numbers: [i64; 3], meter: Meter<'_>) -> Vec<Place> {
                let next = metered(meter, || {
                    self($($before::of(_numbers[$b]),)* $passed, $($after::of(_numbers[$a])),*)
                });
                next.places()
            }
        }
    };
}

shapes!(false: [] []);
shapes!(false: [] [Generations 2]);
shapes!(true: [] [Rows 0, Cols 1]);
shapes!(true: [] [Rows 0, Cols 1, Generations 2]);
shapes!(true: [Rows 0, Cols 1] []);
shapes!(true: [Rows 0, Cols 1] [Generations 2]);
