//! Packs a tree: each branch slides left until it touches its elder siblings at some level, and
//! a parent stands over the middle of its children.

/// The left and right edge of a branch at each of its levels, measured from its top node.
type Contour = Vec<(i32, i32)>;

/// Takes each node's parent and width, parents first. Returns each node's centre, and the width.
pub fn arrange(nodes: &[(usize, i32)]) -> (Vec<i32>, i32) {
    let mut places = vec![0; nodes.len()];
    let contour = pack(nodes, 0, &mut places);
    let (left, right) =
        contour.iter().fold((0, 0), |(left, right), it| (it.0.min(left), it.1.max(right)));
    places[0] = -left;
    for node in 1..nodes.len() {
        places[node] += places[nodes[node].0];
    }
    (places, right - left)
}

/// Sets the place of each node below `top`, measured from its parent.
fn pack(nodes: &[(usize, i32)], top: usize, places: &mut [i32]) -> Contour {
    let children: Vec<usize> =
        (top + 1..nodes.len()).filter(|&node| nodes[node].0 == top).collect();
    let mut packed = Contour::new();
    // The latest child that has children, by its rank.
    let mut anchor = None;
    for (rank, &child) in children.iter().enumerate() {
        let contour = pack(nodes, child, places);
        let place =
            packed.iter().zip(&contour).map(|(left, right)| left.1 - right.0).max().unwrap_or(0);
        places[child] = place;
        for (level, (left, right)) in contour.iter().enumerate() {
            match packed.get_mut(level) {
                Some(edges) => edges.1 = right + place,
                None => packed.push((left + place, right + place)),
            }
        }
        // Leaves between two branches would huddle at the left, so they share out the gap.
        if contour.len() > 1
            && let Some(elder) = anchor.replace(rank)
        {
            let (start, gaps) = (places[children[elder]], (rank - elder) as i32);
            for (step, &leaf) in (1..).zip(&children[elder + 1..rank]) {
                places[leaf] = start + (place - start) * step / gaps;
            }
        }
    }
    let middle = children.last().map_or(0, |&last| places[last] / 2);
    for &child in &children {
        places[child] -= middle;
    }
    let half = nodes[top].1 / 2;
    let below = packed.iter().map(|(left, right)| (left - middle, right - middle));
    [(-half, half)].into_iter().chain(below).collect()
}
