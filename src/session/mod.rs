//! A search as a page sees it: set up from named options, moved by goals, shown as frames.

mod display;
mod frame;
mod narration;

pub use display::Display;
pub use frame::{Frame, Landmark, Solution, StackFrame, View};

use crate::engine::search::Position;
use crate::engine::timeline::Watchdog;
use crate::options::{Options, Setting};
use crate::problems::custom::{Custom, Script};
use crate::problems::queens::practice::{Attempt, Practice, Question};
use crate::problems::{self, Moment, Shared};
use crate::view::tree::Outline;
use crate::words::{each, joined};
use crate::{Error, Goal, Kind, Search, Timeline};
use std::cell::OnceCell;
use std::rc::Rc;

/// What to do with an option that the problem does not have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unknown {
    /// For scripts, where it is a slip.
    Refuse,
    /// For pages and elements, where it may belong to someone else.
    Ignore,
}

/// Any built-in problem, with everything that a page needs of it.
///
/// ```
/// use unchoose::session::{Session, Unknown};
/// use unchoose::{Goal, Kind};
///
/// let mut session = Session::new(&[("n".into(), " 4 ".into())], Unknown::Refuse)?;
/// session.aim(Goal::Next(Kind::Solution));
/// session.run(u64::MAX)?;
/// assert_eq!(session.text(), ".Q..\n...Q\nQ...\n..Q.");
/// # Ok::<(), unchoose::Error>(())
/// ```
pub struct Session {
    timeline: Timeline<Shared>,
    settings: Vec<Setting>,
    watchdog: Rc<Watchdog>,
    outline: OnceCell<Option<Outline>>,
    practice: Practice,
    survey_left: u64,
}

impl Session {
    /// Validates the options, given as pairs of a name and its text.
    pub fn new(options: &[(String, String)], unknown: Unknown) -> Result<Self, Error> {
        Self::open(options, unknown, None)
    }

    /// The same; a script, if there is one, takes the place of the `problem` option.
    pub fn open(
        options: &[(String, String)],
        unknown: Unknown,
        script: Option<Box<dyn Script>>,
    ) -> Result<Self, Error> {
        let mut options = Options::new(options);
        let watchdog = Rc::new(Watchdog::default());
        let watched = script.is_some().then(|| watchdog.clone());
        let (name, puzzle): (&str, Shared) = match script {
            Some(script) => {
                ("a problem of your own", Rc::new(Custom::new(script, watchdog.clone())))
            }
            None => problems::open(&mut options)?,
        };
        let (shortcut, survey_left) = (puzzle.shortcut(), puzzle.survey_work());
        let search = Search::new(puzzle).with_order(options.order()?).with_find(options.find()?);
        if unknown == Unknown::Refuse {
            options.refuse_unread(name)?;
        }
        Ok(Self {
            timeline: Timeline::new(search).with_shortcut(shortcut).with_watchdog(watched),
            settings: options.into_settings(),
            watchdog,
            outline: OnceCell::new(),
            practice: Practice::default(),
            survey_left,
        })
    }

    /// Every option of the search, as it was understood.
    pub fn settings(&self) -> &[Setting] {
        &self.settings
    }

    /// Where the search stands.
    pub fn at(&self) -> &Position<usize> {
        self.timeline.search().at()
    }

    /// Whether the current step is the last.
    pub fn is_done(&self) -> bool {
        self.timeline.search().is_done()
    }

    /// Takes one step; `None` if there is none left.
    pub fn advance(&mut self) -> Result<Option<Kind>, Error> {
        match self.timeline.advance() {
            None => self.watchdog.check().map(|()| None),
            kind => Ok(kind),
        }
    }

    /// Sets the goal for [`run`](Self::run). Going to the start also clears the practice score.
    pub fn aim(&mut self, goal: Goal) {
        if goal == Goal::Index(0) {
            self.practice = Practice::default();
        }
        self.practice.move_on();
        self.timeline.aim(goal);
    }

    /// See [`Timeline::run`].
    pub fn run(&mut self, budget: u64) -> Result<bool, Error> {
        let is_over = self.timeline.run(budget);
        self.watchdog.check().map(|()| is_over)
    }

    /// See [`Timeline::survey`]. It also ends where the search is too long to measure.
    pub fn survey(&mut self, budget: u64) -> bool {
        let before = self.timeline.surveyed();
        let is_over = self.timeline.survey(budget.min(self.survey_left));
        let spent =
            if self.looking(|| is_over) { u64::MAX } else { self.timeline.surveyed() - before };
        self.survey_left = self.survey_left.saturating_sub(spent);
        self.survey_left == 0
    }

    /// Judges a learner's move, and aims at its result if it is right.
    pub fn attempt(&mut self, attempt: Attempt) {
        let search = self.timeline.search();
        let (at, now) = (search.at(), Moment::of(search.at(), 0));
        let mut goal = Goal::Index(at.index());
        if let Some(board) = search.problem().practice_board().filter(|_| !search.is_done()) {
            let question = Question::at(board, &now);
            if self.practice.judge(&question, attempt) {
                // A queen's column is also its place among the choices, so a path is a route.
                let mut route = question.path().to_vec();
                route.extend(question.answer);
                goal = if question.answer.is_some() { Goal::Node(route) } else { Goal::out(at) };
            }
        }
        self.timeline.aim(goal);
    }

    /// The board as text.
    pub fn text(&self) -> String {
        self.looking(|| self.puzzle().text(&Moment::of(self.at(), 0)))
    }

    /// The current step's choice, as JSON.
    pub fn choice_json(&self) -> String {
        let now = Moment::of(self.at(), 0);
        now.choice.map_or("null".into(), |choice| self.looking(|| self.json(now.base, choice)))
    }

    /// The path, as JSON.
    pub fn path_json(&self) -> String {
        let path = self.at().path();
        let choices =
            self.looking(|| each(path.len(), &|depth| self.json(&path[..depth], path[depth])));
        format!("[{}]", joined(&choices, ","))
    }

    /// Whether a choice's JSON is just its number.
    pub fn has_numeric_choices(&self) -> bool {
        self.settings.iter().any(|it| it.name == "problem") && self.puzzle().json(&[], 0).is_none()
    }

    fn json(&self, base: &[usize], choice: usize) -> String {
        self.puzzle().json(base, choice).unwrap_or_else(|| choice.to_string())
    }

    fn puzzle(&self) -> &Shared {
        self.timeline.search().problem()
    }

    /// Runs something that asks the rules out of turn. A fault is dropped: if it is real, the
    /// search will meet it at the step where it belongs.
    fn looking<T>(&self, look: impl FnOnce() -> T) -> T {
        let result = look();
        let _ = self.watchdog.check();
        result
    }
}
