//! Golly's macrocell format is already a tree with its repeats shared, so it
//! goes straight into the store. The work follows the nodes, not the cells.
//!
//! ```text
//!   1  Leaf(a glider)                8 x 8        1 glider
//!   2  Branch 4 [1, 0, 0, 1]        16 x 16       2 gliders
//!   3  Branch 5 [2, 2, 2, 2]        32 x 32       8 gliders
//! ```

use std::ops::RangeInclusive;

use crate::leaf::{self, Leaf};
use crate::store::{LOWEST_BRANCH, Square, Store};
use crate::table::{EMPTY, Id};
use crate::{Cell, Error, Universe};

/// The level of a [`Node::Leaf`], which is a quarter of one of the store's.
const BLOCK_LEVEL: u8 = 3;

/// The upper limit leaves `i128` coordinates ample room to grow.
const BRANCH_LEVELS: RangeInclusive<u8> = BLOCK_LEVEL + 1..=120;

/// One square in a list of them, as in Golly's macrocell format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    /// 8 x 8 cells, so level 3. Bit `8 * row + col` is set for a live cell.
    Leaf(u64),
    /// Four squares of the level below.
    Branch {
        /// The side is 2^`level`. From 4 to 120.
        level: u8,
        /// North-west, north-east, south-west, south-east. 0 is an empty
        /// square, and any other `k` is `nodes[k - 1]`.
        children: [u32; 4],
    },
}

impl Universe {
    /// The universe whose tree is `nodes`: children before their parents, and
    /// the root last, with its top-left cell at `corner`. With no nodes, the
    /// universe is empty.
    ///
    /// # Errors
    /// [`Error::TooManyCells`] if its population does not fit a `u128`, and
    /// [`Error::OutOfMemory`] if it exceeds the default cap of 2 GiB.
    ///
    /// # Panics
    /// If the nodes are not such a tree. A file's reader refuses those first.
    pub fn from_nodes(nodes: &[Node], corner: Cell) -> Result<Self, Error> {
        let mut store = Store::new(Self::DEFAULT_MEMORY_CAP);
        // Entry 0 stands for the empty child, so `ids[k]` is node k.
        let mut ids = vec![EMPTY];
        for (index, &node) in nodes.iter().enumerate() {
            assert!(
                fits(node, &nodes[..index]),
                "{node:?} does not fit the tree"
            );
            ids.push(add(&mut store, node, nodes, &ids));
            if store.is_full() {
                return Err(Error::OutOfMemory { cap: store.cap });
            }
        }

        // A root must be a branch, so a small one becomes the corner of one.
        let mut level = nodes.last().map_or(BLOCK_LEVEL, Node::level);
        while level < LOWEST_BRANCH {
            level += 1;
            let children = [ids.len() as u32 - 1, 0, 0, 0];
            ids.push(add(
                &mut store,
                Node::Branch { level, children },
                nodes,
                &ids,
            ));
        }
        let id = ids[ids.len() - 1];
        let square = Square { level, id };
        store.check_countable(square)?;
        Ok(Self::new(store, square, corner))
    }
}

impl Node {
    fn level(&self) -> u8 {
        match *self {
            Self::Leaf(_) => BLOCK_LEVEL,
            Self::Branch { level, .. } => level,
        }
    }
}

/// Whether each child of `node` is empty, or an `earlier` node one level down.
fn fits(node: Node, earlier: &[Node]) -> bool {
    let Node::Branch { level, children } = node else {
        return true;
    };
    let level_of = |child: u32| earlier.get(child as usize - 1).map(Node::level);
    let is_below = |child| child == 0 || level_of(child) == Some(level - 1);
    BRANCH_LEVELS.contains(&level) && children.into_iter().all(is_below)
}

fn add(store: &mut Store, node: Node, nodes: &[Node], ids: &[Id]) -> Id {
    match node {
        // Too small to store: its parent reads it from `nodes`.
        Node::Leaf(_) => EMPTY,
        Node::Branch { level, children } if level == leaf::LEVEL => {
            store.add_leaf(leaf_of(children.map(|child| block(nodes, child))))
        }
        Node::Branch { level, children } => {
            store.open_level(level);
            store.join(level, children.map(|child| ids[child as usize]))
        }
    }
}

/// The eight rows of an 8 x 8 child.
fn block(nodes: &[Node], child: u32) -> [u8; 8] {
    match child.checked_sub(1).map(|index| nodes[index as usize]) {
        Some(Node::Leaf(cells)) => cells.to_le_bytes(),
        _ => [0; 8],
    }
}

fn leaf_of([nw, ne, sw, se]: [[u8; 8]; 4]) -> Leaf {
    let mut leaf = Leaf::default();
    for row in 0..8 {
        *leaf.row_mut(row) = u16::from_le_bytes([nw[row], ne[row]]);
        *leaf.row_mut(row + 8) = u16::from_le_bytes([sw[row], se[row]]);
    }
    leaf
}
