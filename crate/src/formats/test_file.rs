//! The autograder's three kinds of test, and their solutions.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::fields::{FileField, FileFields, folded};
use crate::games::pacman::{Direction, Layout, Setup, lay};
use crate::games::tree::graph::Graph;
use crate::games::tree::{Tree, read_number};
use crate::options::{Ghost, Options};
use crate::problem::{At, CourseError, OtherKey, Result, SyntaxError, excerpt};
use crate::search::Algorithm;

pub enum Test {
    Tree(TreeTest),
    Game(GameTest),
    Agent(AgentTest),
}

pub struct TreeTest {
    pub tree: Arc<Tree>,
    pub algorithm: Algorithm,
    pub depth: u32,
}

pub struct GameTest {
    pub layout: Layout,
    pub algorithm: Algorithm,
    pub depth: u32,
    pub seed: u32,
}

/// Every game test is played against this many directional ghosts.
const GAME_TEST_GHOSTS: u32 = 2;

impl GameTest {
    pub fn setup(&self, options: &Options) -> Result<Setup> {
        let ghosts = options.ghosts.or(Some(GAME_TEST_GHOSTS));
        Setup::new(self.layout.clone(), &Options { ghosts, ghost: Ghost::Directional, ..options.clone() })
    }
}

pub struct AgentTest {
    pub layout_file: String,
    /// This is none for the reflex agent.
    pub algorithm: Option<Algorithm>,
    pub depth: u32,
    pub better: bool,
    pub games: u32,
    pub seed: String,
    pub ghosts: Vec<Ghost>,
    pub seconds: Option<f64>,
    pub score: PointScale,
    pub wins: PointScale,
    pub in_time: PointScale,
}

/// Each threshold reached earns a point. A result below the minimum earns none at all.
pub struct PointScale {
    pub minimum: Option<f64>,
    pub thresholds: Vec<f64>,
}

pub fn read(text: &str) -> Result<Test> {
    let fields = FileFields::read(text)?;
    if fields.get("pacmanParams").is_some() {
        return Err(CourseError::OtherTest { class: "pacmanParams".into(), key: Some(OtherKey::PacmanParams) }.into());
    }
    let algorithm = || algorithm_in(fields.require(&["alg", "agent"])?);
    let depth = || fields.require(&["depth"]).and_then(|field| field.parse::<std::num::NonZeroU32>()).map(u32::from);
    match fields.require(&["class"])?.text.trim() {
        "GraphGameTreeTest" => {
            Ok(Test::Tree(TreeTest { tree: read_tree(&fields)?.into(), algorithm: algorithm()?, depth: depth()? }))
        }
        "PacmanGameTreeTest" => {
            let field = fields.require(&["layout", "layout_text"])?;
            let layout = lay::read_as_the_course(&field.text).map_err(|problem| problem.lowered(field.line - 1))?;
            let (algorithm, depth) = (algorithm()?, depth()?);
            Ok(Test::Game(GameTest { layout, algorithm, depth, seed: fields.require(&["seed"])?.parse()? }))
        }
        "EvalAgentTest" => read_agent_test(&fields).map(Test::Agent),
        class => Err(CourseError::OtherTest { class: excerpt(class), key: None }.into()),
    }
}

fn algorithm_in(field: &FileField) -> Result<Algorithm> {
    let names =
        [("AlphaBeta", Algorithm::AlphaBeta), ("Expectimax", Algorithm::Expectimax), ("Minimax", Algorithm::Minimax)];
    let named = names.into_iter().find(|(name, _)| field.text.contains(name));
    let unknown = || CourseError::OtherTest { class: excerpt(&field.text), key: Some(OtherKey::Agent) }.into();
    named.map(|(_, algorithm)| algorithm).ok_or_else(unknown)
}

fn read_tree(fields: &FileFields) -> Result<Tree> {
    let mut graph = Graph::default();
    let start = graph.named(fields.require(&["start_state"])?.text.trim());
    for (line, place) in fields.require(&["successors", "children"])?.lines() {
        let [state, action, child] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(SyntaxError::unexpected(line).at(place));
        };
        let (state, child) = (graph.named(state), graph.named(child));
        graph.states[state].moves.push((Some(action.into()), child));
    }
    for (line, place) in fields.require(&["evaluation"])?.lines() {
        let [state, value] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(SyntaxError::unexpected(line).at(place));
        };
        let value = read_number(value).ok_or_else(|| SyntaxError::NotANumber { found: excerpt(value) }.at(place))?;
        let state = graph.named(state);
        graph.states[state].node.value = Some(value);
    }
    for state in fields.words("win_states").chain(fields.words("lose_states")) {
        let state = graph.named(state);
        graph.states[state].node.ends_game = true;
    }
    let agents = fields.require(&["num_agents"])?.parse::<std::num::NonZeroU8>()?;
    Ok(Tree { agents: Some(agents.get()), ..graph.unroll(start)? })
}

fn read_agent_test(fields: &FileFields) -> Result<AgentTest> {
    let agent = fields.require(&["agentName"])?;
    let (mut depth, mut better) = (2, false);
    if let Some(field) = fields.get("agentArgs") {
        for argument in field.text.split(',').map(str::trim).filter(|argument| !argument.is_empty()) {
            match folded(argument).split_once('=').map(|(key, value)| (key.trim(), value.trim())) {
                Some(("depth", value)) => depth = value.parse().map_err(|_| field.invalid())?,
                Some(("evalfn", "better" | "betterevaluationfunction")) => better = true,
                Some(("evalfn", "scoreevaluationfunction")) => better = false,
                _ => return Err(field.invalid()),
            }
        }
    }
    let scale = |name: &str| -> Result<PointScale> {
        let listed = fields.get(&format!("{name}Thresholds"));
        let numbers = |field: &FileField| {
            field.text.split_whitespace().map(|word| word.parse().map_err(|_| field.invalid())).collect()
        };
        let minimum = fields.get(&format!("{name}Minimum")).map(FileField::parse).transpose()?;
        Ok(PointScale { minimum, thresholds: listed.map_or(Ok(Vec::new()), numbers)? })
    };
    Ok(AgentTest {
        layout_file: format!("{}.lay", fields.require(&["layoutName"])?.text.trim().trim_end_matches(".lay")),
        algorithm: (!agent.text.contains("Reflex")).then(|| algorithm_in(agent)).transpose()?,
        depth,
        better,
        games: fields.require(&["numGames"])?.parse::<std::num::NonZeroU32>()?.get(),
        seed: fields.require(&["randomSeed"])?.text.trim().into(),
        ghosts: read_ghosts(fields.require(&["ghosts"])?)?,
        seconds: fields.get("maxTime").map(FileField::parse).transpose()?,
        score: scale("score")?,
        wins: scale("wins")?,
        in_time: scale("nonTimeout")?,
    })
}

/// Matches Python text such as `[RandomGhost(1), DirectionalGhost(2)]`.
fn read_ghosts(field: &FileField) -> Result<Vec<Ghost>> {
    let compact: String = field.text.split_whitespace().collect();
    let list = compact.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).ok_or_else(|| field.invalid())?;
    let ghost = |(call, number): (&str, usize)| match call.strip_suffix(&format!("Ghost({number})")) {
        Some("Random" | "ghostAgents.Random" | "ghost_agents.Random") => Ok(Ghost::Random),
        Some("Directional" | "ghostAgents.Directional" | "ghost_agents.Directional") => Ok(Ghost::Directional),
        _ => Err(field.invalid()),
    };
    list.split(',').filter(|call| !call.is_empty()).zip(1..).map(ghost).collect()
}

/// What a search did on a tree test, or should do.
#[derive(Clone, Debug, PartialEq)]
pub struct TreeSolution {
    pub action: String,
    pub generated: BTreeSet<String>,
}

pub fn read_tree_solution(text: &str) -> Result<TreeSolution> {
    let fields = FileFields::read(text)?;
    let generated = fields.require(&["generated", "expanded"])?.text.split_whitespace().map(String::from).collect();
    Ok(TreeSolution { action: fields.require(&["action"])?.text.trim().into(), generated })
}

/// The best moves and the count of positions at one turn: searching with Stop, then without.
pub type TurnSolution = [(Vec<Direction>, usize); 2];

pub fn read_game_solution(text: &str) -> Result<Vec<TurnSolution>> {
    let fields = FileFields::read(text)?;
    let turn = |line: &str| {
        let pairs: [(Vec<String>, usize); 2] = serde_json::from_str(line).ok()?;
        let [with_stop, without] = pairs.map(|(names, count)| {
            let moves: Option<Vec<_>> = names.iter().map(|name| Direction::named(name)).collect();
            Some((moves.filter(|moves| !moves.is_empty())?, count))
        });
        Some([with_stop?, without?])
    };
    let lines = fields.require(&["optimalActions"])?.lines();
    lines.map(|(line, place)| turn(line).ok_or_else(|| SyntaxError::unexpected(line).at(place))).collect()
}
