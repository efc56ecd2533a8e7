//! At the bottom of the tree, it is quicker to play the game than to look it up.
//!
//! Four leaves make 32 rows of 32 bits. Adding rows bitwise counts the
//! neighbours of all their cells at once. The edges go wrong, for lack of
//! neighbours, but the damage moves inward by only one cell a generation.
//!
//! ```text
//!   +----+----+                        +---------+
//!   | nw | ne |    up to 8             |  +---+  |   the middle 16 x 16
//!   +----+----+    generations  ->     |  |   |  |   is still right
//!   | sw | se |                        |  +---+  |
//!   +----+----+                        +---------+
//! ```

use std::array::from_fn;

use crate::leaf::{BANDS, Leaf};

type Band = [u32; 8];

pub(crate) fn centre_after(leaves: [&Leaf; 4], generations: u32) -> Leaf {
    let [nw, ne, sw, se] = leaves;
    let mut bands: [Band; BANDS] = from_fn(|band| {
        from_fn(|lane| {
            let (west, east) = if lane < 4 { (nw, ne) } else { (sw, se) };
            u32::from(west.bands[band][lane % 4]) | u32::from(east.bands[band][lane % 4]) << 16
        })
    });
    for _ in 0..generations {
        let mut ones = [[0; 8]; 6];
        let mut twos = [[0; 8]; 6];
        for band in 0..4 {
            for lane in 0..8 {
                let row = bands[band][lane];
                (ones[band + 1][lane], twos[band + 1][lane]) = add(row << 1, row, row >> 1);
            }
        }
        for lane in 0..8 {
            ones[0][lane] = ones[4][(lane + 7) % 8];
            twos[0][lane] = twos[4][(lane + 7) % 8];
            ones[5][lane] = ones[1][(lane + 1) % 8];
            twos[5][lane] = twos[1][(lane + 1) % 8];
        }
        for band in 0..4 {
            for lane in 0..8 {
                let (one, carry) =
                    add(ones[band][lane], ones[band + 1][lane], ones[band + 2][lane]);
                let (two, four) = add(twos[band][lane], twos[band + 1][lane], twos[band + 2][lane]);
                let (two, four) = (two ^ carry, four ^ (two & carry));
                bands[band][lane] = (one & two & !four) | (bands[band][lane] & four & !(one | two));
            }
        }
    }
    Leaf {
        bands: from_fn(|band| from_fn(|lane| (bands[band][lane + 2] >> 8) as u16)),
    }
}

fn add(a: u32, b: u32, c: u32) -> (u32, u32) {
    (a ^ b ^ c, (a & b) | ((a ^ b) & c))
}
