const GIVEN: &[Square] = &[];
const BLOCKED: &[Square] = &[];

// Safe: not blocked, and at peace with every queen,
// placed or given.
fn is_safe(queens: &[Square], row: usize, col: usize) -> bool {
    let attacks = |&(r, c): &Square| {
        c == col || r.abs_diff(row) == c.abs_diff(col)
    };
    let mut others = GIVEN.iter().filter(|it| **it != (row, col));
    !BLOCKED.contains(&(row, col))
        && !others.any(|it| it.0 == row || attacks(it))
        && !queens.iter().any(attacks)
}
