const N: usize = 4;
type Square = (usize, usize);

fn solve(row: usize, queens: &mut Vec<Square>) -> bool {
    if row == N {
        return true; // solution
    }
    for col in 0..N {
        if !is_safe(queens, row, col) {
            continue; // prune
        }
        queens.push((row, col)); // choose
        let found = solve(row + 1, queens); // explore
        if found {
            return true;
        }
        queens.pop(); // un-choose
    }
    false // no column left: backtrack
}

// Safe: no queen in its column or on a diagonal.
fn is_safe(queens: &[Square], row: usize, col: usize) -> bool {
    queens.iter().all(|&(r, c)| {
        c != col && r.abs_diff(row) != c.abs_diff(col)
    })
}

fn main() {
    let mut answer = Vec::new();
    println!("{:?}", solve(0, &mut answer).then_some(answer));
}
