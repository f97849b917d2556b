//! Everything on screen at one position, as plain data.

use super::Session;
use crate::problems::Moment;
use crate::problems::queens::practice::{Question, Score};
use crate::view::scene::{Point, Scene};
use crate::view::tree::{self, Outline, Tree};
use crate::words::{each, joined, shortened};
use crate::{Kind, Problem, Stats};

/// The stack shows this many calls, the innermost ones.
const MAX_CALLS: usize = 100;
/// A longer list of choices left is cut in the middle.
const MAX_LEFT: usize = 5;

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
    /// Whether the next frame is about to replace this one. If so, it has only what is painted,
    /// and only one new solution.
    pub is_glimpse: bool,
}

/// One call on the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct StackFrame {
    /// What the call decides, such as `row 2`.
    pub level: String,
    /// The choice that it is at; empty before and after its loop.
    pub current: String,
    /// The choices that it has yet to try.
    pub left: String,
}

/// A solution found so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Solution {
    /// Its step.
    pub index: u64,
    /// Its thumbnail, if the problem has them.
    pub scene: Option<Scene>,
    /// Otherwise, the start of its text.
    pub text: String,
}

/// A step that the reader should not miss.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Landmark {
    /// The step.
    pub index: u64,
    /// What is special about it.
    pub name: &'static str,
}

/// A position, ready to show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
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
    /// In practice, the name of the latest attempt's result.
    pub verdict: Option<&'static str>,
    /// The practice score.
    pub score: Score,
}

impl Session {
    /// The board alone.
    pub fn scene(&self, numbering: usize) -> Scene {
        self.looking(|| self.puzzle().scene(&Moment::of(self.at(), numbering)))
    }

    /// The current position, with the parts that `view` asks for.
    pub fn frame(&self, view: &View) -> Frame {
        let (puzzle, at) = (self.puzzle(), self.at());
        let now = Moment::of(at, view.numbering);
        let question = puzzle
            .practice_board()
            .filter(|_| view.is_practice)
            .map(|board| Question::at(board, &now));
        let (verdict, sentence, scene, grid) = match &question {
            Some(question) => {
                let (verdict, sentence) = self.practice.feedback(question, self.is_done());
                (
                    Some(verdict),
                    sentence,
                    self.practice.scene(question),
                    self.practice.grid(question),
                )
            }
            None => (
                None,
                self.sentence(view.numbering, view.by_decision),
                self.scene(view.numbering),
                if view.is_glimpse { Vec::new() } else { puzzle.grid(&now) },
            ),
        };
        self.looking(|| Frame {
            index: at.index(),
            total: self.timeline.total(),
            kind: at.kind().map(Kind::name),
            depth: at.depth(),
            choice_json: self.choice_json(),
            path_json: self.path_json(),
            stats: at.stats(),
            sentence,
            ending: self.ending(),
            is_glimpse: view.is_glimpse,
            scene,
            grid,
            tree: view.tree.map(|size| self.tree(view, size)),
            stack: if view.has_stack { self.stack(view.numbering) } else { Vec::new() },
            solutions: if view.has_solutions { self.solutions(view) } else { Vec::new() },
            landmark: puzzle.landmark().map(|(index, name)| Landmark { index, name }),
            can_practise: puzzle.practice_board().is_some(),
            verdict,
            score: self.practice.score,
        })
    }

    fn tree(&self, view: &View, size: Point) -> Tree {
        let search = self.timeline.search();
        let outline = self.outline.get_or_init(|| {
            let outline = Outline::of(search);
            outline.filter(|_| self.watchdog.check().is_ok())
        });
        // The room that a whole tree keeps for a branch would tell a learner where to go.
        let outline = outline.as_ref().filter(|_| !view.is_practice);
        let mut tree = tree::draw(search, outline, view.numbering, size);
        if view.is_glimpse {
            tree.targets.clear();
        }
        tree
    }

    fn stack(&self, numbering: usize) -> Vec<StackFrame> {
        let (puzzle, at) = (self.puzzle(), self.at());
        let is_entering =
            matches!(at.kind(), None | Some(Kind::Explore)) && !puzzle.success(at.path());
        let ahead = if is_entering { puzzle.choices(at.path()) } else { Vec::new() };
        let has_new_call = matches!(at.kind(), None | Some(Kind::Explore | Kind::Solution));
        let calls = at.calls().len() + usize::from(has_new_call);
        let frame = |depth: usize| {
            let label = |choice: usize| {
                shortened(&puzzle.label(&at.path()[..depth], choice, numbering), 16)
            };
            let call = at.calls().get(depth);
            let left = call.map_or(&ahead[..], |call| call.left());
            let current = at.path().get(depth).or(at.choice().filter(|_| depth == at.depth()));
            StackFrame {
                level: puzzle.level(depth, numbering),
                current: current.map_or(String::new(), |choice| label(*choice)),
                left: match left {
                    [first, second, .., last] if left.len() > MAX_LEFT => {
                        format!("{} {} … {}", label(*first), label(*second), label(*last))
                    }
                    _ => joined(&each(left.len(), &|place| label(left[place])), " "),
                },
            }
        };
        (calls.saturating_sub(MAX_CALLS)..calls).map(frame).collect()
    }

    fn solutions(&self, view: &View) -> Vec<Solution> {
        let puzzle = self.puzzle();
        let solution = |at| {
            let now = Moment { is_thumbnail: true, ..Moment::of(at, 0) };
            let (scene, text) = if puzzle.has_thumbnails() {
                (Some(puzzle.scene(&now)), String::new())
            } else {
                (None, shortened(&puzzle.text(&now), 60))
            };
            Solution { index: now.index, scene, text }
        };
        let new = self.timeline.solutions().iter().skip(view.solutions_known);
        new.take(if view.is_glimpse { 1 } else { usize::MAX }).map(solution).collect()
    }
}
