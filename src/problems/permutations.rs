//! Permutations: every order of a list of items. A choice is an item's position in that list.

use super::tiles::{self, Look, SIDE, Shelf};
use super::{Moment, Puzzle, Shared};
use crate::options::{Options, refusal, typed};
use crate::view::scene::Scene;
use crate::words::{each, joined};
use crate::{Error, Kind, Problem};
use std::rc::Rc;

const MAX_ITEMS: usize = 12;
const MAX_LABEL: usize = 60;

struct Permutations {
    items: Vec<String>,
}

pub(super) fn open(options: &mut Options) -> Result<Shared, Error> {
    let text = options.text("items").unwrap_or("A, B, C");
    let fits = |items: &Vec<String>| {
        (1..=MAX_ITEMS).contains(&items.len())
            && items.iter().all(|item| item.chars().count() <= MAX_LABEL)
    };
    let items = typed::list(text).filter(fits).ok_or_else(|| {
        let allowed = format!(
            "1 to {MAX_ITEMS} labels of up to {MAX_LABEL} characters, with any quotes closed"
        );
        refusal("items", text, &allowed)
    })?;
    options.note(
        "items",
        joined(&each(items.len(), &|place| typed::list_item(&items[place])), ", "),
        false,
    );
    Ok(Rc::new(Permutations { items }))
}

impl Permutations {
    fn labels(&self, path: &[usize]) -> Vec<String> {
        each(path.len(), &|place| self.items[path[place]].clone())
    }
}

impl Problem for Permutations {
    type Choice = usize;
    /// The place where the item already stands.
    type Reason = usize;

    fn choices(&self, _path: &[usize]) -> Vec<usize> {
        (0..self.items.len()).collect()
    }

    fn fail(&self, path: &[usize]) -> Option<usize> {
        let (newest, earlier) = path.split_last()?;
        earlier.iter().position(|item| item == newest)
    }

    fn success(&self, path: &[usize]) -> bool {
        path.len() == self.items.len()
    }
}

impl Puzzle for Permutations {
    fn max_depth(&self) -> usize {
        self.items.len()
    }

    fn label(&self, _base: &[usize], item: usize, _numbering: usize) -> String {
        self.items[item].clone()
    }

    fn level(&self, depth: usize, numbering: usize) -> String {
        if depth == self.items.len() {
            "full".into()
        } else {
            format!("place {}", depth + numbering)
        }
    }

    fn text(&self, now: &Moment) -> String {
        joined(&self.labels(now.path), " ")
    }

    fn sentence(&self, now: &Moment) -> String {
        let label = now.choice.map_or("", |item| &self.items[item]);
        match (now.kind, self.fail(&now.subject())) {
            (None, _) => "Put the items in every possible order, one place at a time.".into(),
            (Some(Kind::Prune), Some(place)) => {
                format!("{label} is already used, in {}.", self.level(place, now.numbering))
            }
            (Some(Kind::Solution), _) => {
                format!("Every place is filled: {}.", joined(&self.labels(now.path), ", "))
            }
            _ => tiles::plain_sentence(now, label, &self.level(now.base.len(), now.numbering)),
        }
    }

    fn scene(&self, now: &Moment) -> Scene {
        let mut scene = Scene::new(SIDE, SIDE);
        let (count, subject) = (self.items.len(), now.subject());
        let clash = self.fail(&subject).filter(|_| now.kind == Some(Kind::Prune));
        let places = Shelf::new(count, 600, 320);
        let pool = Shelf::new(count, 150, 320);
        for place in 0..count {
            let look = if clash == Some(place) {
                Look::Active(Kind::Prune)
            } else {
                Look::of_place(now, place)
            };
            places.draw(
                &mut scene,
                place,
                subject.get(place).map_or("", |&item| &self.items[item]),
                look,
            );
            let look = if now.path.contains(&place) { Look::Spent } else { Look::Plain };
            pool.draw(&mut scene, place, &self.items[place], look);
        }
        tiles::caption(&mut scene, "items", 130);
        tiles::caption(&mut scene, "the order so far", 580);
        scene
    }

    fn has_thumbnails(&self) -> bool {
        false
    }

    fn grid(&self, now: &Moment) -> Vec<Vec<String>> {
        let mut places = self.labels(now.path);
        places.resize(self.items.len(), "empty".into());
        vec![places]
    }
}
