//! Golly's macrocell format is a quadtree, one node to a line, numbered from 1.
//! A square that appears twice is written once, so a small file can hold more
//! cells than memory could list. It is checked here, and never expanded.
//!
//! ```text
//!   [M2] (golly 3.3)
//!   .*$..*$***$        node 1: a leaf of 8 x 8, with `$` after each row
//!   4 1 0 0 1          node 2: 2^4 wide, with node 1 north-west and south-east
//! ```

use super::life;
use crate::error::{Error, grouped, quoted};
use crate::limits::MAX_NODES;
use crate::text::{Line, Source};
use crate::{Board, Node};

const LEAF_LEVEL: u8 = 3;
/// The largest square whose cells all have `i64` coordinates.
const MAX_LEVEL: u8 = 63;

pub(super) fn read(source: &mut Source) -> Result<Board, Error> {
    let mut nodes = Vec::new();
    while let Some(line) = source.line()? {
        if line.text.starts_with("[M2]") && nodes.is_empty() || life::is_remark(&line)? {
            continue;
        }
        if nodes.len() as u64 == MAX_NODES {
            let cause = format!("the tree is past the limit of {} nodes", grouped(MAX_NODES));
            return Err(line.error(line.text, cause));
        }
        nodes.push(if line.text.starts_with(['.', '*', '$']) {
            leaf(&line)?
        } else {
            branch(&line, &nodes)?
        });
        source.found_cells();
    }

    let Some(root) = nodes.last().map(level_of) else {
        let bounds = None;
        let live = Vec::new();
        return Ok(Board::Sparse { bounds, live });
    };
    if nodes.iter().rev().skip(1).any(|it| level_of(it) >= root) {
        return Err(source.error("the text ends before the root, the one largest node"));
    }
    // Golly starts the root's south-east quarter at x = 0, y = 1.
    let half = 1_i64 << (root - 1);
    let corner = (1 - half, -half);
    Ok(Board::Tree { nodes, corner })
}

fn level_of(node: &Node) -> u8 {
    match *node {
        Node::Leaf(_) => LEAF_LEVEL,
        Node::Branch { level, .. } => level,
    }
}

fn leaf(line: &Line) -> Result<Node, Error> {
    let (mut bits, mut row, mut col) = (0, 0, 0);
    for (at, byte) in line.text.bytes().enumerate() {
        match byte {
            b'$' if row < 8 => (row, col) = (row + 1, 0),
            b'.' | b'*' if row < 8 && col < 8 => {
                bits |= u64::from(byte == b'*') << (8 * row + col);
                col += 1;
            }
            _ => {
                let cause = "a leaf holds up to 8 rows of 8 cells: `.` and `*`, then `$`";
                return Err(line.error(&line.text[at..], cause));
            }
        }
    }
    Ok(Node::Leaf(bits))
}

fn branch(line: &Line, nodes: &[Node]) -> Result<Node, Error> {
    let words: Vec<_> = line.text.split_ascii_whitespace().take(6).collect();
    let [level, nw, ne, sw, se] = words[..] else {
        let found = quoted(line.text);
        let cause = format!("expected a level and four node numbers, but found {found}");
        return Err(line.error(line.text, cause));
    };
    let Ok(level @ 4..=MAX_LEVEL) = level.parse() else {
        let cause = format!(
            "the level {} is outside the limits of 4 to {MAX_LEVEL}",
            quoted(level)
        );
        return Err(line.error(level, cause));
    };
    let child = |word| child(word, level, nodes).map_err(|cause| line.error(word, cause));
    let children = [child(nw)?, child(ne)?, child(sw)?, child(se)?];
    Ok(Node::Branch { level, children })
}

fn child(word: &str, parent_level: u8, nodes: &[Node]) -> Result<u32, String> {
    let number = word
        .parse::<u32>()
        .ok()
        .filter(|&it| it as usize <= nodes.len());
    match number {
        None => Err(format!(
            "{} is not the number of an earlier node",
            quoted(word)
        )),
        Some(number @ 1..) if level_of(&nodes[number as usize - 1]) != parent_level - 1 => Err(
            format!("node {number} is not one level below {parent_level}"),
        ),
        Some(number) => Ok(number),
    }
}
