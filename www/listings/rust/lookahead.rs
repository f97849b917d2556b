// Lookahead: each later row needs a safe square.
fn is_promising(
    queens: &[Square],
    row: usize,
    col: usize,
) -> bool {
    let board = [queens, &[(row, col)]].concat();
    let has_room = |r| (0..N).any(|c| is_safe(&board, r, c));
    is_safe(queens, row, col) && (row + 1..N).all(has_room)
}
