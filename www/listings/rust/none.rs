// No pruning: only a full board can fail.
fn is_promising(
    queens: &[Square],
    row: usize,
    col: usize,
) -> bool {
    let board = [queens, &[(row, col)]].concat();
    let mut squares = board.iter().enumerate();
    row < N - 1
        || squares.all(|(i, &(r, c))| is_safe(&board[..i], r, c))
}
