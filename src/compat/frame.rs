//! A session in English, in shapes that Rust programs rely on and that therefore cannot grow.
//!
//! The page uses [`Run`] and the types of [`view`], which can.

use super::tree::Tree;
use crate::options::{Options, Square, schema};
use crate::session::{Session, Solution, StackFrame};
use crate::text::{English, Language};
use crate::view::frame::Score;
use crate::view::run::Answer;
use crate::view::scene::{Point, Scene};
use crate::view::{self, Run, Style};
use crate::{Error, Kind, Stats};

/// Which parts of a frame are wanted, and how.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    /// What the first row and column are called.
    pub numbering: usize,
    /// Whether the sentence sums up a decision.
    pub by_decision: bool,
    /// Whether the learner makes the decisions.
    pub is_practice: bool,
    /// The size of the tree panel, if it is shown, in CSS pixels.
    pub tree: Option<Point>,
    /// Whether the call stack is shown.
    pub has_stack: bool,
    /// Whether the solutions are shown.
    pub has_solutions: bool,
    /// How many solutions the viewer has kept from earlier frames. They are left out.
    pub solutions_known: usize,
    /// See [`view::View::is_fleeting`]. Such a frame has only one new solution.
    pub is_glimpse: bool,
}

/// A step that the reader should not miss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landmark {
    /// The step.
    pub index: u64,
    /// What is special about it.
    pub name: &'static str,
}

/// A position, ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The number of steps taken.
    pub index: u64,
    /// The number of steps in all, once known.
    pub total: Option<u64>,
    /// The name of the step's kind.
    pub kind: Option<&'static str>,
    /// The step's depth.
    pub depth: usize,
    /// The step's choice.
    pub choice_json: String,
    /// The path.
    pub path_json: String,
    /// The counters.
    pub stats: Stats,
    /// What happened and why.
    pub sentence: String,
    /// On the last step, how the search came out.
    pub ending: Option<String>,
    /// See [`View::is_glimpse`].
    pub is_glimpse: bool,
    /// The board.
    pub scene: Scene,
    /// The board in words.
    pub grid: Vec<Vec<String>>,
    /// The search tree.
    pub tree: Option<Tree>,
    /// The call stack, outermost first.
    pub stack: Vec<StackFrame>,
    /// The first solutions, less those that the view knows.
    pub solutions: Vec<Solution>,
    /// A step worth a visit.
    pub landmark: Option<Landmark>,
    /// Whether this search has a practice mode.
    pub can_practise: bool,
    /// In practice mode, the name of the latest attempt's result.
    pub verdict: Option<&'static str>,
    /// The practice score.
    pub score: Score,
}

/// A player's validated attributes.
#[derive(Clone, Debug, PartialEq)]
pub struct Display {
    /// The step to open on.
    pub step: i64,
    /// The panels to show.
    pub panels: Vec<&'static str>,
    /// The options that the reader may change.
    pub tools: Vec<&'static str>,
    /// `step` or `decision`.
    pub stride: &'static str,
    /// The listing's language.
    pub language: &'static str,
    /// What the first row and column are called.
    pub numbering: i64,
    /// `watch` or `practice`.
    pub mode: &'static str,
    /// Steps a second.
    pub speed: f64,
    /// `auto`, `light` or `dark`.
    pub theme: &'static str,
}

impl Display {
    /// Validates pairs of a name and its text, and ignores the names that it does not know.
    pub fn new(given: &[(String, String)]) -> Result<Self, Error> {
        let mut options = Options::new(given);
        let spec = |name| schema::DISPLAY.iter().find(|it| it.name == name).expect("in the schema");
        let mut word = |name| options.word(spec(name)).map(|place| spec(name).words[place]);
        Ok(Self {
            stride: word("stride")?,
            language: word("language")?,
            mode: word("mode")?,
            theme: word("theme")?,
            step: options.whole(spec("step"))?,
            numbering: options.whole(spec("numbering"))?,
            panels: options.words(spec("panels"))?,
            tools: options.words(spec("tools"))?,
            speed: options.speed(spec("speed"))?,
        })
    }
}

/// What the learner does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// Puts the next queen on a square.
    Place(Square),
    /// Takes the newest queen back.
    Backtrack,
    /// Asks for help. The first hint shows the attacked squares, the second gives the move.
    Hint,
}

impl From<Attempt> for Answer {
    fn from(attempt: Attempt) -> Self {
        match attempt {
            Attempt::Place(square) => Answer::Square(square),
            Attempt::Backtrack => Answer::Backtrack,
            Attempt::Hint => Answer::Hint,
        }
    }
}

impl Session {
    /// [`narration`](Self::narration) in English.
    pub fn sentence(&self, numbering: usize, by_decision: bool) -> String {
        English::counting_from(numbering).say(&self.narration(by_decision))
    }

    /// [`outcome`](Self::outcome) in English.
    pub fn ending(&self) -> Option<String> {
        Some(English::default().say(&self.outcome()?))
    }

    /// [`answer`](Self::answer), for queens.
    pub fn attempt(&mut self, attempt: Attempt) {
        self.answer(attempt.into());
    }

    /// The board alone.
    pub fn scene(&self, numbering: usize) -> Scene {
        let view = view::View { numbering, ..Default::default() };
        self.scene_in(&Style::of(&view, &English::counting_from(numbering)))
    }

    /// The current position, with the parts that `view` asks for.
    pub fn frame(&self, view: &View) -> Frame {
        let View { numbering, by_decision, is_practice, has_stack, is_glimpse, .. } = *view;
        let plain = view::View { is_fleeting: is_glimpse, ..Default::default() };
        let wanted = view::View { numbering, by_decision, is_practice, has_stack, ..plain };
        let english = English::counting_from(numbering);
        let style = Style::of(&wanted, &english);
        let frame = self.show(&wanted, &english);
        let (picture, practice) = (frame.picture.unwrap_or_default(), frame.practice.as_ref());
        let count = if is_glimpse { 1 } else { usize::MAX };
        let new = self.timeline.solutions().iter().skip(view.solutions_known);
        let new = new.take(if view.has_solutions { count } else { 0 });
        self.ignoring_rule_errors(|| Frame {
            index: frame.index,
            total: frame.total,
            kind: frame.kind.map(Kind::name),
            depth: self.at().depth(),
            choice_json: self.choice_json(),
            path_json: self.path_json(),
            stats: frame.stats,
            sentence: frame.sentence,
            ending: frame.ending,
            is_glimpse,
            scene: picture.scene,
            grid: picture.grid,
            tree: view.tree.map(|size| self.released_tree(size, &wanted, &style)),
            stack: frame.stack,
            solutions: new.map(|at| self.solution(at.path(), at.index(), &style)).collect(),
            landmark: (self.puzzle().waypoint())
                .map(|(index, name)| Landmark { index, name: English::line(name.id) }),
            can_practise: practice.is_some(),
            verdict: practice.filter(|_| is_practice).map(|practice| practice.verdict),
            score: practice.map(|practice| practice.score).unwrap_or_default(),
        })
    }
}
