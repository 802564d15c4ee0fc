//! Why input was refused, and what was assumed about it, as data that the page can translate.

use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// A refusal. Its `Display` form names the cause and, for text, the line and column.
#[derive(Clone, Debug, PartialEq, Error)]
#[error("{}{}", .0.1.map_or(String::new(), |at| format!("line {}, column {}: ", at.line, at.column)), .0.0)]
pub struct Problem(Box<(Cause, Option<Place>)>);

impl Problem {
    pub(crate) fn cause(&self) -> &Cause {
        &self.0.0
    }

    pub(crate) fn place(&self) -> Option<Place> {
        self.0.1
    }

    /// The same problem in a text that starts `lines` lines earlier.
    pub(crate) fn lowered(mut self, lines: usize) -> Self {
        if let Some(place) = &mut self.0.1 {
            place.line += lines;
        }
        self
    }
}

/// A problem together with its English wording, as JavaScript receives it.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    pub cause: Cause,
    pub at: Option<Place>,
    pub message: String,
}

impl Serialize for Problem {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Refusal { cause: self.cause().clone(), at: self.place(), message: self.to_string() }.serialize(serializer)
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Self {
        Problem(Box::new((cause, None)))
    }
}

/// A character in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn of(text: &str, byte: usize) -> Place {
        let before = &text[..byte];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Place { line: before.matches('\n').count() + 1, column: before[line_start..].chars().count() + 1 }
    }
}

#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Cause {
    #[error("there is nothing to read")]
    Empty,
    #[error("this is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("{what} is over the limit of {limit}")]
    OverLimit { what: Limited, limit: u64 },
    #[error("this is {found}, not {wanted}")]
    WrongKind { found: Kind, wanted: Kind },

    #[error("row {row} of the maze has {found} cells, but the first row has {width}")]
    ShortRow { row: usize, found: usize, width: usize },
    #[error("the maze has no P to show where Pacman starts")]
    NoPacman,
    #[error("the maze has {count} P's, but only one Pacman can play")]
    SeveralPacmen { count: usize },

    #[error("“{found}” does not belong here")]
    Unexpected { found: String },
    #[error("the text ends too early")]
    EndsEarly,
    #[error("this “{opener}” is never closed")]
    Unclosed { opener: String },
    #[error("“{found}” is not a number")]
    NotANumber { found: String },
    #[error("“{found}” could be one number or several; put a space after each comma that separates")]
    AmbiguousNumber { found: String },
    #[error("this node has neither children nor a value")]
    EmptyNode,
    #[error("a list of {count} numbers has no shape; add brackets, or a branching factor such as b=2")]
    NeedsShape { count: usize },
    #[error("{count} leaves do not fill a tree in which every node has {branching} children")]
    LeavesDoNotFit { count: usize, branching: usize },
    #[error("give every child of a chance node a probability from 0 to 1, adding up to 1, or give none")]
    BadProbabilities,
    #[error("“{name}” is defined twice")]
    Repeated { name: String },
    #[error("“{name}” leads back to itself")]
    Cycle { name: String },
    #[error("“{first}” and “{second}” could each be the root")]
    SeveralRoots { first: String, second: String },
    #[error("“{name}” has no value, but the search has to evaluate it")]
    NoValue { name: String },
    #[error("in an autograder test the layers follow from num_agents, so one node cannot change its kind")]
    FixedLayers,
    #[error("an autograder test needs a MAX root, the same layers in every round, and no probabilities")]
    NotATestTree,
    #[error("a board is nine cells of X, O or “.” that a game can reach with X moving first")]
    BadBoard,

    #[error("“{name}” is not known{}", .nearest.as_ref().map_or(String::new(), |name| format!("; did you mean “{name}”?")))]
    UnknownName { name: String, nearest: Option<String> },
    #[error("“{name}” is written {usage}")]
    WrongArguments { name: String, usage: String },
    #[error("the evaluation is NaN (not a number) in some position, as 0 / 0, 0 * inf and inf - inf are")]
    EvaluationNan,
    #[error("a chance node's average is NaN (not a number), since it adds ∞ to −∞")]
    AverageNan,

    #[error("the search needs more than its budget of {budget} nodes; lower the depth or raise the budget")]
    BudgetSpent { budget: u64 },
    #[error("the search was cancelled")]
    Cancelled,
    #[error("move {number}, “{name}”, is not legal; the legal moves are: {legal}")]
    IllegalMove { number: usize, name: String, legal: String },
    #[error("the game is over")]
    GameOver,
    #[error("there is no such node or step in this search")]
    NoSuchNode,
    #[error("“{value}” is not a valid {option}")]
    BadOption { option: String, value: String },
    #[error("{option} does not apply to {kind}")]
    DoesNotApply { option: String, kind: Kind },

    #[error("the file has no “{key}”")]
    MissingKey { key: String },
    #[error("the file “{name}” is needed too")]
    MissingFile { name: String },
    #[error("tests of the kind “{class}” are not about game-tree search")]
    OtherTest { class: String },
    #[error("the log names no test; paste the autograder's lines that start with ***")]
    NoTestsInLog,
    #[error("the log names tests whose files are missing, such as {name}; supply the course's test_cases folder")]
    TestsNeeded { name: String },

    #[error("no tree of this shape can meet the demands: {why}")]
    Impossible { why: Impossibility },
    #[error("no further tree met the demands in {tries} tries; ask for less, or for a larger tree")]
    NoExercise { tries: u32 },

    #[error("the scene is damaged ({detail})")]
    DamagedScene { detail: String },
    #[error("the scene has version {version}, which is newer than this prunelab; open it in a newer one")]
    NewerScene { version: u64 },
}

impl Cause {
    pub fn at(self, place: Place) -> Problem {
        Problem(Box::new((self, Some(place))))
    }

    pub fn over(what: Limited, limit: impl TryInto<u64>) -> Cause {
        Cause::OverLimit { what, limit: limit.try_into().unwrap_or(u64::MAX) }
    }

    pub fn bad_option(option: &str, value: impl ToString) -> Cause {
        Cause::BadOption { option: option.into(), value: excerpt(&value.to_string()) }
    }

    pub fn unexpected(found: &str) -> Cause {
        Cause::Unexpected { found: excerpt(found) }
    }

    pub fn unknown<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Cause {
        let name = excerpt(name);
        let typed = name.to_lowercase();
        let scored = known.into_iter().map(|known| (strsim::normalized_damerau_levenshtein(&typed, known), known));
        let nearest = scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(likeness, _)| *likeness > 0.3);
        Cause::UnknownName { name, nearest: nearest.map(|(_, name)| name.into()) }
    }
}

/// Keeps a message short and printable whatever the user's text holds.
pub fn excerpt(text: &str) -> String {
    let printable = |symbol: char| if symbol.is_control() && !symbol.is_whitespace() { '\u{FFFD}' } else { symbol };
    text.chars().take(40).map(printable).chain(text.chars().nth(40).map(|_| '…')).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Limited {
    #[error("the file's size in bytes")]
    FileBytes,
    #[error("the maze's width or height")]
    MazeSide,
    #[error("the number of ghosts")]
    Ghosts,
    #[error("the number of nodes in the tree")]
    TreeNodes,
    #[error("the tree's nesting")]
    TreeDepth,
    #[error("the search depth in plies")]
    Plies,
    #[error("the formula's nesting")]
    FormulaDepth,
    #[error("the formula's length")]
    FormulaLength,
    #[error("the number of games")]
    Games,
    #[error("the number of rounds")]
    Rounds,
    #[error("the number of open cells for a heat map")]
    HeatMapCells,
    #[error("the number of leaves in an exercise")]
    ExerciseLeaves,
    #[error("the number of exercises")]
    Exercises,
}

/// What a text turned out to hold.
#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    #[error("a maze")]
    Maze,
    #[error("a tree")]
    Tree,
    #[error("tic-tac-toe")]
    Tictactoe,
    #[error("an autograder test")]
    Test,
    #[error("an autograder solution")]
    Solution,
    #[error("an autograder log")]
    Log,
    #[error("a saved scene")]
    Scene,
}

#[derive(Clone, Copy, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Impossibility {
    #[error("it is too shallow for a deep cutoff")]
    TooShallow,
    #[error("it cannot prune that number of leaves")]
    PrunedOutOfReach,
}

/// Something that a reader assumed.
#[derive(Clone, Debug, PartialEq, Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Note {
    #[error("row {row} is longer than the first row, and was cut to {width} cells")]
    LongRow { row: usize, width: usize },
    #[error("skipped {count} line(s) above or below the maze")]
    SkippedLines { count: usize },
    #[error("# was read as wall")]
    HashWalls,
    #[error("these were read as floor: {characters}")]
    UnknownCells { characters: String },
    #[error("the maze has no food, so it cannot be won")]
    NoFood,
    #[error("Pacman cannot reach all the food, so the maze cannot be won")]
    UnreachableFood,
    #[error("the list after “{name}” was read as its children")]
    ListAsChildren { name: String },
}
