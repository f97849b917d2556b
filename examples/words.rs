//! A problem of your own: spell every word of three letters in which no two vowels, and no two
//! consonants, stand side by side. Run it with `cargo run --example words`.

use unchoose::{Kind, Problem, Search};

struct Words {
    letters: Vec<char>,
    length: usize,
}

impl Problem for Words {
    type Choice = char;
    type Reason = &'static str;

    fn choices(&self, _path: &[char]) -> Vec<char> {
        self.letters.clone()
    }

    fn fail(&self, path: &[char]) -> Option<&'static str> {
        let [.., before, newest] = path else { return None };
        match ("aeiou".contains(*before), "aeiou".contains(*newest)) {
            (true, true) => Some("two vowels"),
            (false, false) => Some("two consonants"),
            _ => None,
        }
    }

    fn success(&self, path: &[char]) -> bool {
        path.len() == self.length
    }
}

fn main() {
    let mut search = Search::new(Words { letters: vec!['a', 'n', 't'], length: 3 });
    while let Some(step) = search.next() {
        let mut word = step.path;
        match step.kind {
            Kind::Solution => println!("{:>3}  found {}", step.index, String::from_iter(word)),
            Kind::Prune => {
                word.extend(step.choice);
                let reason = search.problem().fail(&word).unwrap_or_default();
                println!("{:>3}  prune {}: {reason}", step.index, String::from_iter(word));
            }
            _ => {}
        }
    }
}
