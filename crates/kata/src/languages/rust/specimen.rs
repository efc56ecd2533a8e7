pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
    let (m, n) = (board.len(), board[0].len());
    let old = board.clone();
    for i in 0..m {
        for j in 0..n {
            let mut count = 0;
            for r in i.saturating_sub(1)..m.min(i + 2) {
                for c in j.saturating_sub(1)..n.min(j + 2) {
                    if (r, c) != (i, j) {
                        count += old[r][c];
                    }
                }
            }
            let lives = count == 3 || (count == 2 && old[i][j] == 1);
            board[i][j] = i32::from(lives);
        }
    }
}
