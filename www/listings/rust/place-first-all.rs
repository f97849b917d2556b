const N: usize = 4;
type Square = (usize, usize);

fn solve(
    row: usize,
    queens: &mut Vec<Square>,
    found: &mut Vec<Vec<Square>>,
) {
    if row == N {
        found.push(queens.clone()); // solution
        return;
    }
    for col in 0..N {
        queens.push((row, col)); // choose
        let earlier = &queens[..queens.len() - 1];
        let safe = is_safe(earlier, row, col); // prune if not
        if safe {
            solve(row + 1, queens, found); // explore
        }
        queens.pop(); // un-choose
    }
    // no column left: backtrack
}

// Safe: no queen in its column or on a diagonal.
fn is_safe(queens: &[Square], row: usize, col: usize) -> bool {
    queens.iter().all(|&(r, c)| {
        c != col && r.abs_diff(row) != c.abs_diff(col)
    })
}

fn main() {
    let mut found = Vec::new();
    solve(0, &mut Vec::new(), &mut found);
    println!("{found:?}");
}
