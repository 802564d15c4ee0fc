//! Trees as people type them: nested lists, named nodes, explicit layers, `b=2 …`, and adjacency.

use super::graph::Graph;
use super::tokens::{Token, Tokens, plain};
use super::{Node, NodeId, Tree};
use crate::limits;
use crate::problem::{InputError, Limited, Note, Result, SearchError, Setting, SyntaxError, TreeError, excerpt};
use crate::search::Turn;

pub fn read(text: &str) -> Result<(Tree, Vec<Note>)> {
    let mut reader = Reader { tokens: Tokens::new(text)?, tree: Tree::default(), note: None };
    reader.whole()?;
    if reader.tree.height() > limits::TREE_DEPTH {
        return Err(Limited::TreeDepth.exceeded().into());
    }
    Ok((reader.tree, reader.note.into_iter().collect()))
}

struct Reader<'t> {
    tokens: Tokens<'t>,
    tree: Tree,
    note: Option<Note>,
}

/// How the numbers of one list have been separated so far.
#[derive(Default)]
struct Separators {
    /// The bytes of the previous item, if it was a number.
    previous: Option<(usize, usize)>,
    /// The first pair joined by a bare comma.
    tight: Option<(usize, usize)>,
    spaced: bool,
}

fn kind_named(word: &str) -> Option<Turn> {
    let kinds = [("max", Turn::Max), ("min", Turn::Min), ("chance", Turn::Chance)];
    kinds.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, kind)| kind)
}

impl Reader<'_> {
    fn whole(&mut self) -> Result<()> {
        let variable = self.prefix()?;
        match self.tokens.token {
            Token::End => return Err(InputError::Empty.into()),
            Token::Mark('{') => self.adjacency()?,
            Token::Number(branching) if variable.eq_ignore_ascii_case("b") => self.leaves(branching)?,
            Token::Number(_) => {
                let start = self.tokens.start;
                let count = self.numbers()?.len();
                return Err(self.tokens.fail(TreeError::NeedsShape { count }, start));
            }
            _ => drop(self.item(None, 0)?),
        }
        self.tokens.skip(';')?;
        if self.tokens.token == Token::End { Ok(()) } else { Err(self.tokens.unexpected()) }
    }

    /// Passes over `tree =` or `const tree =`, and gives the last word.
    fn prefix(&mut self) -> Result<String> {
        let mut ahead = Tokens::new(self.tokens.text)?;
        let mut variable = String::new();
        while let Token::Word(word) = &ahead.token {
            variable = word.clone();
            ahead.advance()?;
        }
        if variable.is_empty() || !ahead.skip('=')? {
            return Ok(String::new());
        }
        self.tokens = ahead;
        Ok(variable)
    }

    fn add(&mut self, parent: Option<NodeId>, node: Node) -> Result<NodeId> {
        Ok(self.tree.add(parent, node)?)
    }

    /// A number, a list, or `max(…)`, `min(…)` or `chance(…)`.
    fn item(&mut self, parent: Option<NodeId>, nesting: usize) -> Result<NodeId> {
        let kind = match &self.tokens.token {
            &Token::Number(value) => {
                self.tokens.advance()?;
                return self.add(parent, Node::leaf(value));
            }
            Token::Word(word) => Some(kind_named(word).ok_or_else(|| self.tokens.unexpected())?),
            _ => None,
        };
        if kind.is_some() {
            self.tokens.advance()?;
        }
        // ('A', [children]) takes two brackets for each level.
        if nesting > 2 * limits::TREE_DEPTH {
            return Err(Limited::TreeDepth.exceeded().into());
        }
        let id = self.add(parent, Node { kind, ..Node::default() })?;
        let opener = self.open()?;
        let mut separators = Separators::default();
        while !self.closes(opener)? {
            let unnamed = self.tree[id].name.is_none() && self.tree[id].children.is_empty();
            match self.name_here().filter(|_| unnamed) {
                Some(name) => {
                    self.tree[id].name = Some(name);
                    self.tokens.advance()?;
                }
                None => self.child(id, nesting, &mut separators)?,
            }
            self.tokens.skip(',')?;
        }
        self.settle(id, opener.0)?;
        Ok(id)
    }

    fn child(&mut self, parent: NodeId, nesting: usize, separators: &mut Separators) -> Result<()> {
        self.check_separator(separators)?;
        let mut child = self.item(Some(parent), nesting + 1)?;
        let plain_number = self.tree[child].value.filter(|_| self.tree[child].name.is_none());
        if plain_number.is_some() && self.tree[parent].kind == Some(Turn::Chance) && self.tokens.skip(':')? {
            self.tree.nodes.pop();
            self.tree[parent].children.pop();
            child = self.item(Some(parent), nesting + 1)?;
            self.tree[child].probability = plain_number;
            separators.previous = None;
        }
        Ok(())
    }

    fn name_here(&self) -> Option<String> {
        let opens_next =
            self.tokens.text[self.tokens.end..].trim_start().starts_with(|next| matches!(plain(next), '(' | '['));
        match &self.tokens.token {
            Token::Word(word) if opens_next && kind_named(word).is_some() => None,
            Token::Word(name) | Token::Quoted(name) => Some(name.clone()),
            _ => None,
        }
    }

    /// Refuses `1,000` and `4,5 7,5`, which other countries' commas make ambiguous.
    fn check_separator(&self, separators: &mut Separators) -> Result<()> {
        let Tokens { text, start, end, .. } = self.tokens;
        let here = matches!(self.tokens.token, Token::Number(_)).then_some((start, end));
        let Some((from, previous_end)) = std::mem::replace(&mut separators.previous, here).filter(|_| here.is_some())
        else {
            return Ok(());
        };
        let between = &text[previous_end..start];
        separators.spaced |= between.chars().all(|symbol| symbol == ' ');
        let digits = &text.as_bytes()[start..end];
        let thousands =
            between == "," && digits.len() == 3 && digits[0] == b'0' && digits.iter().all(u8::is_ascii_digit);
        if between == "," && (thousands || separators.tight.is_none()) {
            separators.tight = Some((from, end));
        }
        match separators.tight.filter(|_| thousands || separators.spaced) {
            Some((from, to)) => {
                Err(self.tokens.fail(SyntaxError::AmbiguousNumber { found: excerpt(&text[from..to]) }, from))
            }
            None => Ok(()),
        }
    }

    /// Gives the opening bracket's byte and the bracket that closes it.
    fn open(&mut self) -> Result<(usize, char)> {
        let closer = match self.tokens.token {
            Token::Mark('[') => ']',
            Token::Mark('(') => ')',
            _ => return Err(self.tokens.unexpected()),
        };
        let start = self.tokens.start;
        self.tokens.advance()?;
        Ok((start, closer))
    }

    fn closes(&mut self, (start, closer): (usize, char)) -> Result<bool> {
        if self.tokens.token == Token::End {
            let opener =
                self.tokens.text[start..].chars().find(|&symbol| plain(symbol) != '\'').unwrap_or(closer).into();
            return Err(self.tokens.fail(SyntaxError::Unclosed { opener }, start));
        }
        self.tokens.skip(closer)
    }

    /// Checks a finished list, and reads `('D', 4)` as a leaf and `('A', […])` as a node with its children.
    fn settle(&mut self, id: NodeId, start: usize) -> Result<()> {
        let node = &self.tree[id];
        let given: Vec<f64> = node.children.iter().filter_map(|&child| self.tree[child].probability).collect();
        let complete = given.len() == node.children.len() && (given.iter().sum::<f64>() - 1.0).abs() < 1e-9;
        if node.children.is_empty() {
            return Err(self.tokens.fail(TreeError::EmptyNode, start));
        }
        let sound = complete && given.iter().all(|share| (0.0..=1.0).contains(share));
        if !given.is_empty() && !sound {
            return Err(self.tokens.fail(TreeError::BadProbabilities, start));
        }
        let (Some(name), None, &[only]) = (node.name.clone(), node.kind, &node.children[..]) else { return Ok(()) };
        if self.tree[only].name.is_none() && self.tree[only].kind.is_none() {
            let Node { value, children, .. } = std::mem::take(&mut self.tree[only]);
            if value.is_some() {
                self.tree.nodes.pop();
            } else {
                self.note.get_or_insert(Note::ListAsChildren { name: excerpt(&name) });
            }
            (self.tree[id].value, self.tree[id].children) = (value, children);
        }
        Ok(())
    }

    fn numbers(&mut self) -> Result<Vec<f64>> {
        let (mut numbers, mut separators) = (Vec::new(), Separators::default());
        while let Token::Number(value) = self.tokens.token {
            self.check_separator(&mut separators)?;
            numbers.push(value);
            self.tokens.advance()?;
            self.tokens.skip(',')?;
        }
        Ok(numbers)
    }

    fn leaves(&mut self, branching: f64) -> Result<()> {
        let start = self.tokens.start;
        if branching < 2.0 || branching.fract() != 0.0 {
            return Err(self.tokens.fail(Setting::Branching.cannot_be(branching), start));
        }
        self.tokens.advance()?;
        for mark in [',', ':', ';'] {
            self.tokens.skip(mark)?;
        }
        let opener = matches!(self.tokens.token, Token::Mark('[' | '(')).then(|| self.open()).transpose()?;
        let values = self.numbers()?;
        let closed = opener
            .map_or(Ok(matches!(self.tokens.token, Token::End | Token::Mark(';'))), |opener| self.closes(opener))?;
        if !closed {
            return Err(self.tokens.unexpected());
        }
        let (branching, count) = (branching as usize, values.len());
        let height = count.checked_ilog(branching).filter(|&height| height > 0 && branching.pow(height) == count);
        let height = height.ok_or_else(|| self.tokens.fail(TreeError::LeavesDoNotFit { count, branching }, start))?;
        let mut layer = vec![self.add(None, Node::default())?];
        for _ in 0..height {
            let parents = layer.iter().flat_map(|&parent| std::iter::repeat_n(parent, branching));
            layer = parents.map(|parent| self.add(Some(parent), Node::default())).collect::<Result<_>>()?;
        }
        for (id, value) in layer.into_iter().zip(values) {
            self.tree[id].value = Some(value);
        }
        Ok(())
    }

    fn adjacency(&mut self) -> Result<()> {
        let brace = (self.tokens.start, '}');
        self.tokens.advance()?;
        let mut graph = Graph::default();
        let (mut keys, mut mentions) = (Vec::new(), Vec::new());
        let is_defined =
            |graph: &Graph, id: usize| graph.states[id].node.value.is_some() || !graph.states[id].moves.is_empty();
        while !self.closes(brace)? {
            let start = self.tokens.start;
            let key = self.state(&mut graph, false)?;
            if is_defined(&graph, key) {
                return Err(self.tokens.fail(SyntaxError::Repeated { name: graph.name(key) }, start));
            }
            if !self.tokens.skip(':')? {
                return Err(self.tokens.unexpected());
            }
            if let Token::Number(value) = self.tokens.token {
                graph.states[key].node.value = Some(value);
                self.tokens.advance()?;
            } else {
                let (opener, mut separators) = (self.open()?, Separators::default());
                while !self.closes(opener)? {
                    self.check_separator(&mut separators)?;
                    let (mention, child) = (self.tokens.start, self.state(&mut graph, true)?);
                    mentions.push((child, mention));
                    graph.states[key].moves.push((None, child));
                    self.tokens.skip(',')?;
                }
            }
            if !is_defined(&graph, key) {
                return Err(self.tokens.fail(TreeError::EmptyNode, start));
            }
            keys.push((key, start));
            self.tokens.skip(',')?;
        }

        let mut is_child = vec![false; graph.states.len()];
        for &(child, start) in &mentions {
            if !is_defined(&graph, child) {
                return Err(self.tokens.fail(SearchError::NoValue { name: graph.name(child) }, start));
            }
            is_child[child] = true;
        }
        let mut roots = keys.iter().filter(|&&(key, _)| !is_child[key]);
        let &(root, _) =
            roots.next().or(keys.first()).ok_or_else(|| self.tokens.fail(TreeError::EmptyNode, brace.0))?;
        if let Some(&(second, start)) = roots.next() {
            return Err(self
                .tokens
                .fail(TreeError::SeveralRoots { first: graph.name(root), second: graph.name(second) }, start));
        }
        self.tree = graph.unroll(root)?;
        Ok(())
    }

    fn state(&mut self, graph: &mut Graph, may_be_leaf: bool) -> Result<usize> {
        let id = match &self.tokens.token {
            Token::Word(name) | Token::Quoted(name) => graph.named(name),
            &Token::Number(value) if may_be_leaf => graph.add(Node::leaf(value)),
            _ => return Err(self.tokens.unexpected()),
        };
        self.tokens.advance()?;
        Ok(id)
    }
}
