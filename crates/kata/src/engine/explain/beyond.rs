//! The phases of the rungs beyond the ladder.

use anyhow::Result;
use fixtures::draw::table;
use fixtures::{Board, Pattern, Window, oracle};
use hashlife::Universe;
use packed::adder::{count_neighbours, next_cells, sum_of_three, sum_of_two};

use super::{Scene, page, phases, references};
use crate::text::{self, row};

pub(crate) fn parallel(scene: &Scene) -> Result<String> {
    use references::parallel::{band_height, copy_borders, step_band};
    let height = band_height(scene.old.rows(), 2);
    let mut new = scene.old.clone();
    let mut workers = Vec::new();
    let bands = new.0.chunks_mut(height);
    let borders = copy_borders(&scene.old.0, height);
    for (number, (band, (above, below))) in (1..).zip(bands.zip(borders)) {
        let old_band = Board(band.to_vec());
        let borders = Board(vec![above.clone(), below.clone()]);
        step_band(band, above, &below);
        let steps = [
            ("its band", old_band),
            ("copied: above, below", borders),
            ("its new band", Board(band.to_vec())),
        ];
        workers.push(format!(
            "Worker {number}\n{}",
            phases(steps.map(|(title, board)| (title, board.to_string())))
        ));
    }
    // The first row of the second band, which depends on a copied row.
    let (row, col) = (height.min(scene.old.rows() - 1), 0);
    let neighbours = oracle::live_neighbours(&scene.old.pattern(), (row as i64, 0));
    Ok(page(
        &workers.join("\n"),
        "The border rows are copied before any worker starts. Beyond the board they are dead.",
        &format!(
            "{} Its worker reads the row above it from the copy.",
            scene.reasoning((row, col), neighbours)
        ),
    ))
}

pub(crate) fn stream(scene: &Scene) -> Result<String> {
    use references::stream::{column_sums, next_row};
    let dead = vec![vec![0; scene.old.cols()]];
    let framed = [&dead[..], &scene.old.0, &dead].concat();
    let mut windows = Vec::new();
    let mut sums = Vec::new();
    let mut new = Board(Vec::new());
    for (row, window) in framed.windows(3).enumerate() {
        let [above, current, below]: [Vec<u8>; 3] =
            [0, 1, 2].map(|line| window[line].iter().map(|&cell| cell as u8).collect());
        sums.push(column_sums(&above, &current, &below));
        let next = next_row(&above, &current, &below);
        new.0.push(next.into_iter().map(i32::from).collect());
        let steps = [
            ("window", Board(window.to_vec()).to_string()),
            ("column sums", table([&sums[row]])),
            ("written", Board(vec![new.0[row].clone()]).to_string()),
        ];
        windows.push(format!("Row {row}\n{}", phases(steps)));
    }
    let (row, col) = scene.subject(&new);
    let block: u8 = sums[row][col..col + 3].iter().sum();
    let reasoning = scene.reasoning(
        (row, col),
        usize::from(block) - scene.old.0[row][col] as usize,
    );
    Ok(page(
        &windows.join("\n"),
        "Only the window is in memory. The sums have a dead column at each end.",
        &format!(
            "{reasoning} Its three column sums come to {block}, which includes the cell itself."
        ),
    ))
}

pub(crate) fn packed(scene: &Scene) -> Result<String> {
    let (rows, cols) = scene.size();
    let word = |cells: &Vec<i32>| cells.iter().rfold(0, |word, &cell| word << 1 | cell as u64);
    let words: Vec<u64> = [0]
        .into_iter()
        .chain(scene.old.0.iter().map(word))
        .chain([0])
        .collect();
    let three = |row: u64| sum_of_three(row << 1, row, row >> 1);
    let count = |rows: &[u64]| {
        count_neighbours(
            three(rows[0]),
            sum_of_two(rows[1] << 1, rows[1] >> 1),
            three(rows[2]),
        )
    };
    let counts: Vec<_> = words.windows(3).map(count).collect();

    let plane = |word: &dyn Fn(usize) -> u64| {
        Board::from_fn(rows, cols, |row, col| (word(row) >> col) & 1 == 1)
    };
    let digits = [
        plane(&|row| counts[row].ones),
        plane(&|row| counts[row].twos),
        plane(&|row| counts[row].crowded),
    ];
    let new = plane(&|row| next_cells(words[row + 1], counts[row]));
    let (row, col) = scene.subject(&new);
    let [ones, twos, crowded] = digits.each_ref().map(|digit| digit.0[row][col]);
    let neighbours = oracle::live_neighbours(&scene.old.pattern(), (row as i64, col as i64));
    let reasoning = scene.reasoning((row, col), neighbours);
    Ok(page(
        &phases([
            ("old", scene.old.to_string()),
            ("ones", table(&digits[0].0)),
            ("twos", table(&digits[1].0)),
            ("crowded", table(&digits[2].0)),
            ("new", new.to_string()),
        ]),
        "Each row is one word. The adder gives every neighbour count at once, as binary digits; crowded means four or more.",
        &format!(
            "{reasoning} Its bits are ones = {ones}, twos = {twos} and crowded = {crowded}, so twos & !crowded & (ones | live) is {}.",
            new.0[row][col]
        ),
    ))
}

pub(crate) fn hashlife(scene: &Scene) -> Result<String> {
    let old = scene.old.pattern();
    let mut universe = Universe::from_cells(old.cells())?;
    let mut leaps = vec![row!["generation", "live cells", "distinct squares"]];
    let mut generation = 0;
    let mut new = Pattern::default();
    for target in [0, 1, 1 << 4, 1 << 8, 1 << 12] {
        universe.advance(target - generation)?;
        generation = target;
        if target == 1 {
            new = universe.cells()?.into_iter().collect();
        }
        let squares = universe.distinct_squares();
        leaps.push(row![target, universe.population(), squares]);
    }
    let window = Window::of_size(scene.old.rows(), scene.old.cols()).grown(1);
    // The plane goes on past `i64` here, so the places might not fit one.
    let corner = (
        scene.corner.0.saturating_sub(1),
        scene.corner.1.saturating_sub(1),
    );
    let framed = Scene {
        old: old.view(window),
        corner,
    };
    let (row, col) = framed.subject(&new.view(window));
    let (row, col) = (row as i64, col as i64);
    let reasoning = oracle::reasoning(
        (corner.0.saturating_add(row), corner.1.saturating_add(col)),
        old.contains((row - 1, col - 1)),
        oracle::live_neighbours(&old, (row - 1, col - 1)),
    );
    Ok(page(
        &phases([
            ("old", framed.old.to_string()),
            ("new", new.view(window).to_string()),
            ("leaping on", text::columns(">>>", &leaps)),
        ]),
        &format!(
            "The pictures start at {corner:?}. The tree stores each distinct square once, from 16 x 16 up, and remembers its future."
        ),
        &format!(
            "{reasoning} That is worked out for a whole square at once, and only looked up when the same square is met again."
        ),
    ))
}
