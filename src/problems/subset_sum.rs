//! Subset sum: take or leave each item so that those taken add up to the target.

use super::tiles::{self, Look, SIDE, Shelf};
use super::{Moment, Puzzle, Shared};
use crate::options::{Options, refusal, typed};
use crate::view::scene::{Ink, Scene, line, rounded};
use crate::words::{each, joined};
use crate::{Error, Kind, Problem};
use std::rc::Rc;

const MAX_ITEMS: usize = 40;
const MAX_ITEM: i64 = 1_000_000_000;

const LEAVE: usize = 0;
const TAKE: usize = 1;

struct SubsetSum {
    items: Vec<i64>,
    target: i64,
}

/// The least and greatest sums that a path can still reach.
struct Reach {
    least: i64,
    greatest: i64,
}

pub(super) fn open(options: &mut Options) -> Result<Shared, Error> {
    let text = options.text("items").unwrap_or("3, 5, 6, 8");
    let items = read_items(text).ok_or_else(|| {
        let allowed = format!(
            "1 to {MAX_ITEMS} whole numbers within a billion of zero, with no marks between thousands"
        );
        refusal("items", text, &allowed)
    })?;
    options.note(
        "items",
        joined(&each(items.len(), &|place| items[place].to_string()), ", "),
        false,
    );
    let widest = MAX_ITEM * MAX_ITEMS as i64;
    Ok(Rc::new(SubsetSum { items, target: options.whole("target", 11, -widest..=widest)? }))
}

fn read_items(text: &str) -> Option<Vec<i64>> {
    let text = typed::tidy(text);
    let runs = typed::tokens(&text, ";[]{}()\"");
    // In `1,200, 350` a comma both groups digits and separates items; `2,000` is no `2, 0`.
    let has_grouping = |run: &&str| {
        let run = run.strip_suffix(',').unwrap_or(run);
        let has_padding =
            typed::pieces(run, ",").iter().any(|piece| piece.len() == 3 && piece.starts_with('0'));
        run.contains(',') && typed::whole(run).is_some() && (runs.len() > 1 || has_padding)
    };
    let mut items = Vec::new();
    for token in typed::tokens(&text, ",;[]{}()\"") {
        items.push(typed::whole(token).filter(|item| item.abs() <= MAX_ITEM)?);
    }
    ((1..=MAX_ITEMS).contains(&items.len()) && !runs.iter().any(has_grouping)).then_some(items)
}

impl SubsetSum {
    fn taken(&self, path: &[usize]) -> impl Iterator<Item = i64> {
        self.items.iter().zip(path).filter(|(_, choice)| **choice == TAKE).map(|(item, _)| *item)
    }

    fn sum(&self, path: &[usize]) -> i64 {
        self.taken(path).sum()
    }

    fn reach(&self, path: &[usize]) -> Reach {
        let (sum, rest) = (self.sum(path), &self.items[path.len()..]);
        Reach {
            least: sum + rest.iter().filter(|item| **item < 0).sum::<i64>(),
            greatest: sum + rest.iter().filter(|item| **item > 0).sum::<i64>(),
        }
    }

    fn written(&self, path: &[usize], separator: &str) -> String {
        joined(&self.taken(path).map(|item| item.to_string()).collect::<Vec<_>>(), separator)
    }

    fn look(&self, now: &Moment, place: usize) -> Look {
        match Look::of_place(now, place) {
            _ if now.base.get(place) == Some(&LEAVE) => Look::Spent,
            Look::Empty => Look::Plain,
            look => look,
        }
    }

    /// A number line that shows whether the target is still within reach.
    fn draw_reach(&self, scene: &mut Scene, path: &[usize]) {
        const Y: i32 = 790;
        let (whole, reach) = (self.reach(&[]), self.reach(path));
        let (low, high) = (whole.least.min(self.target), whole.greatest.max(self.target));
        let x = |sum: i64| 130 + ((sum - low) * 740 / (high - low).max(1)) as i32;
        let kind = if self.holds(path) { Kind::Explore } else { Kind::Prune };
        let (from, to, target) = (x(reach.least), x(reach.greatest), x(self.target));
        scene.stroke(&line((x(low), Y), (x(high), Y)), Ink::Line, 6);
        scene.fill(&rounded(((from + to) / 2, Y), to - from + 28, 28, 14), Ink::Of(kind)).faded(70);
        scene.stroke(&line((target, Y - 36), (target, Y + 30)), Ink::Text, 6);
        scene
            .text(&format!("target {}", self.target), Ink::Text, 40, true)
            .at((target.clamp(240, 760), Y - 72));
        tiles::caption(
            scene,
            &format!("within reach: {} to {}", reach.least, reach.greatest),
            Y + 80,
        );
    }
}

impl Problem for SubsetSum {
    type Choice = usize;
    type Reason = Reach;

    fn choices(&self, path: &[usize]) -> Vec<usize> {
        if path.len() < self.items.len() { vec![TAKE, LEAVE] } else { Vec::new() }
    }

    fn fail(&self, path: &[usize]) -> Option<Reach> {
        Some(self.reach(path))
            .filter(|reach| !(reach.least..=reach.greatest).contains(&self.target))
    }

    fn success(&self, path: &[usize]) -> bool {
        path.len() == self.items.len() && self.sum(path) == self.target
    }
}

impl Puzzle for SubsetSum {
    fn max_depth(&self) -> usize {
        self.items.len()
    }

    fn json(&self, _base: &[usize], choice: usize) -> Option<String> {
        Some(if choice == TAKE { "true" } else { "false" }.into())
    }

    fn label(&self, _base: &[usize], choice: usize, _numbering: usize) -> String {
        if choice == TAKE { "take" } else { "leave" }.into()
    }

    fn level(&self, depth: usize, _numbering: usize) -> String {
        self.items.get(depth).map_or("done".into(), |item| format!("the {item}"))
    }

    fn text(&self, now: &Moment) -> String {
        self.written(now.path, " ")
    }

    fn sentence(&self, now: &Moment) -> String {
        let (item, target) = (self.level(now.base.len(), 0), self.target);
        let (verb, verbing) =
            if now.choice == Some(TAKE) { ("Take", "Taking") } else { ("Leave", "Leaving") };
        let (sum, Reach { least, greatest }) = (self.sum(now.path), self.reach(&now.subject()));
        match now.kind {
            None => format!("Take or leave each number so that those taken add up to {target}."),
            Some(Kind::Choose) => format!("{verb} {item}. The sum is {sum}."),
            Some(Kind::Explore) => {
                format!("The target, {target}, is still within reach, so go on.")
            }
            Some(Kind::Prune) if least > target => {
                format!(
                    "{verbing} {item} makes the sum at least {least}, which is more than {target}."
                )
            }
            Some(Kind::Prune) => {
                format!(
                    "{verbing} {item} makes the sum at most {greatest}, which is less than {target}."
                )
            }
            Some(Kind::Unchoose) => format!("Undo the decision on {item}. The sum is {sum}."),
            Some(Kind::DeadEnd) => format!("Neither taking nor leaving {item} can reach {target}."),
            Some(Kind::Exhausted) => format!("Both taking and leaving {item} have been tried."),
            Some(Kind::Solution) if !now.path.contains(&TAKE) => "Taking nothing makes 0.".into(),
            Some(Kind::Solution) => format!("{} = {target}.", self.written(now.path, " + ")),
        }
    }

    fn scene(&self, now: &Moment) -> Scene {
        let mut scene = Scene::new(SIDE, SIDE);
        let count = self.items.len();
        let shelf = Shelf::new(count, 130, 370);
        for (place, item) in self.items.iter().enumerate() {
            shelf.draw(&mut scene, place, &item.to_string(), self.look(now, place));
        }
        let path = if now.kind == Some(Kind::Prune) { now.subject() } else { now.path.to_vec() };
        tiles::caption(&mut scene, "solid: taken · dashed: left out", 100);
        scene.text(&format!("sum {}", self.sum(&path)), Ink::Text, 76, true).at((SIDE / 2, 575));
        self.draw_reach(&mut scene, &path);
        scene
    }

    fn has_thumbnails(&self) -> bool {
        false
    }

    fn grid(&self, now: &Moment) -> Vec<Vec<String>> {
        let fate =
            |place: usize| now.path.get(place).map_or("open", |&choice| ["left", "taken"][choice]);
        vec![each(self.items.len(), &|place| format!("{} {}", self.items[place], fate(place)))]
    }
}
