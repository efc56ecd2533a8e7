//! The adder is one small circuit, so try every input that it can have.
//!
//! ```text
//!   bit 0   bit 1   bit 2
//!   bit 3   bit 4   bit 5      the numbers below 512 are all the 3 x 3 blocks
//!   bit 6   bit 7   bit 8
//! ```

use crate::adder::{Count, Sum, count_neighbours, next_cells, sum_of_three, sum_of_two};
use fixtures::oracle::Fate;
use pretty_assertions::assert_eq;

#[test]
fn each_position_is_a_sum_of_its_own() {
    let (ones, twos) = (0b0110, 0b0001);
    assert_eq!(sum_of_two(0b0011_u64, 0b0101), Sum { ones, twos });

    let sum = sum_of_three(0b0000_1111_u64, 0b0011_0011, 0b0101_0101);
    let (ones, twos) = (0b0110_1001, 0b0001_0111);
    assert_eq!(sum, Sum { ones, twos });
}

#[test]
fn all_512_neighbourhoods_follow_the_rule() {
    for block in 0..512_u32 {
        let cell = |bit: u32| block & (1 << bit) != 0;
        let live = cell(4);
        let neighbours = block.count_ones() as usize - usize::from(live);

        let count = count_neighbours(
            sum_of_three(cell(0), cell(1), cell(2)),
            sum_of_two(cell(3), cell(5)),
            sum_of_three(cell(6), cell(7), cell(8)),
        );
        let expected = Count {
            ones: neighbours & 1 != 0,
            twos: neighbours & 2 != 0,
            crowded: neighbours >= 4,
        };
        assert_eq!(count, expected, "block {block:09b}");
        let lives = Fate::of(live, neighbours).lives();
        assert_eq!(next_cells(live, count), lives, "block {block:09b}");
    }
}
