//! A stranger's formula, written anew from the commands that are known to be harmless and to be in amsmath and amssymb.

use crate::figure::tikz::text::{escaped, in_maths};

const SYMBOLS: &str = r"alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi varpi
    rho varrho sigma varsigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega
    le leq ge geq ne neq ll gg leqslant geqslant nleq ngeq prec succ preceq succeq approx sim simeq cong equiv propto triangleq
    in notin ni subset subseteq subsetneq supset supseteq cup cap setminus emptyset varnothing mid parallel perp models vdash
    pm mp times div cdot ast star circ bullet oplus otimes wedge vee land lor neg lnot top bot forall exists nexists not
    to gets mapsto leftarrow rightarrow leftrightarrow Leftarrow Rightarrow Leftrightarrow longleftarrow longrightarrow
    Longleftarrow Longrightarrow Longleftrightarrow implies impliedby iff uparrow downarrow nearrow searrow
    infty partial nabla prime ell aleph dagger angle triangle triangledown square therefore because checkmark backslash
    dots ldots cdots vdots ddots colon bmod quad qquad displaystyle textstyle scriptstyle , ; : ! % # & _ $";
/// These may be followed by `\limits`.
const OPERATORS: &str =
    "sum prod int iint oint bigcup bigcap bigvee bigwedge bigoplus max min sup inf lim limsup liminf arg
    log ln lg exp sin cos tan sinh cosh tanh arcsin arccos arctan det dim deg gcd Pr";
const DELIMITERS: &str =
    "{ } | lbrace rbrace lbrack rbrack langle rangle lfloor rfloor lceil rceil vert Vert lvert rvert lVert rVert";
const SIZES: &str = "big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr";
const WITH_ONE_ARGUMENT: &str =
    "mathrm mathbf mathit mathsf mathtt mathcal mathbb mathfrak boldsymbol hat widehat bar overline
    underline tilde widetilde vec dot ddot overbrace underbrace overrightarrow pmod";
const WITH_TWO_ARGUMENTS: &str = "frac dfrac tfrac binom dbinom tbinom overset underset stackrel";
const WITH_TEXT: &str = "text textrm textbf textit textsf texttt";
const MATRICES: &str = "matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix";
/// Each name that LaTeX lacks, and what it is there.
const OTHER_NAMES: &str = r"lt=< gt=> coloneqq=\mathrel{:=}
    argmax=\operatorname*{arg\,max} argmin=\operatorname*{arg\,min}";

fn is_in(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|known| known == name)
}

struct Reader<'t> {
    rest: &'t str,
}

impl<'t> Reader<'t> {
    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with('%') {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest.trim_start());
        }
    }

    /// A character, or a command with its backslash.
    fn token(&mut self) -> Option<&'t str> {
        self.skip_blanks();
        let name = self.rest.strip_prefix('\\').unwrap_or(self.rest);
        let start = self.rest.len() - name.len();
        let letters = if start > 0 { name.bytes().take_while(u8::is_ascii_alphabetic).count() } else { 0 };
        let (token, rest) = self.rest.split_at(start + letters.max(name.chars().next()?.len_utf8()));
        self.rest = rest;
        Some(token)
    }

    fn peek(&self) -> Option<&'t str> {
        Reader { rest: self.rest }.token()
    }

    fn takes(&mut self, token: &str) -> bool {
        self.peek() == Some(token) && self.token().is_some()
    }

    /// What stands between two braces, which may hold no command but an escaped character.
    fn text(&mut self) -> Option<String> {
        self.takes("{").then_some(())?;
        let (mut symbols, mut text) = (self.rest.chars(), String::new());
        loop {
            match symbols.next()? {
                '}' => break,
                '{' | '$' | '%' => return None,
                '\\' => text.push(symbols.next().filter(|&symbol| " {}%#&_$".contains(symbol))?),
                '~' => text.push(' '),
                symbol => text.push(symbol),
            }
        }
        self.rest = symbols.as_str();
        Some(text)
    }

    fn delimiter(&mut self) -> Option<&'t str> {
        let is_known = |token: &&str| {
            token.strip_prefix('\\').map_or(is_in("( ) [ ] | . /", token), |name| is_in(DELIMITERS, name))
        };
        self.token().filter(is_known)
    }

    fn argument(&mut self) -> Option<String> {
        self.atom().map(|atom| if atom.starts_with('{') { atom } else { format!("{{{atom}}}") })
    }

    fn environment(&mut self) -> Option<String> {
        let name = self.text()?;
        let spare = self.rest.matches('&').count() + 1;
        let (opening, closing) = match name.as_str() {
            "cases" => (format!("\\left\\{{\\begin{{array}}{{*{{{spare}}}{{l}}}}"), "\\end{array}\\right.".into()),
            "aligned" | "align" | "align*" => ("\\begin{aligned}{}".into(), "\\end{aligned}".into()),
            "array" => {
                let columns = self.text().filter(|columns| columns.chars().all(|column| "lcr| ".contains(column)))?;
                (format!("\\begin{{array}}{{{columns}*{{{spare}}}{{c}}}}"), "\\end{array}".into())
            }
            _ if is_in(MATRICES, &name) && spare < 250 => (format!("\\begin{{{name}}}"), format!("\\end{{{name}}}")),
            _ => return None,
        };
        let mut latex = opening;
        loop {
            latex += &self.sequence(&["&", "\\\\", "\\end"])?;
            match self.token()? {
                "&" => latex += "&",
                "\\\\" if self.peek() != Some("[") => latex += "\\\\\\relax ",
                "\\end" if self.text()? == name => return Some(latex + &closing),
                _ => return None,
            }
        }
    }

    fn command(&mut self, name: &str) -> Option<String> {
        Some(match name {
            "begin" => self.environment()?,
            "left" => {
                let (opening, inside) = (self.delimiter()?, self.sequence(&["\\right"])?);
                format!("\\left{opening} {inside}{}{} ", self.token()?, self.delimiter()?)
            }
            "sqrt" if self.takes("[") => {
                let degree = self.sequence(&["]"])?;
                format!("\\sqrt[{{{degree}}}{}{}", self.token()?, self.argument()?)
            }
            "operatorname" => {
                let star = if self.takes("*") { "*" } else { "" };
                format!("\\operatorname{star}{}", self.argument()?)
            }
            _ if name.trim().is_empty() => "\\ ".into(),
            _ if is_in(SIZES, name) => format!("\\{name}{} ", self.delimiter()?),
            _ if is_in(WITH_TEXT, name) => format!("\\{name}{{{}}}", escaped(&self.text()?)),
            _ if is_in(WITH_ONE_ARGUMENT, name) || name == "sqrt" => format!("\\{name}{}", self.argument()?),
            _ if is_in(WITH_TWO_ARGUMENTS, name) => format!("\\{name}{}{}", self.argument()?, self.argument()?),
            _ if is_in(OPERATORS, name) && self.takes("\\limits") => format!("\\{name}\\limits "),
            _ if [SYMBOLS, OPERATORS, DELIMITERS].iter().any(|list| is_in(list, name)) => format!("\\{name} "),
            _ => OTHER_NAMES.split_whitespace().find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?.into(),
        })
    }

    fn atom(&mut self) -> Option<String> {
        let token = self.token()?;
        match token.chars().next()? {
            '\\' => self.command(&token[1..]),
            '{' => Some(format!("{{{}{}", self.sequence(&["}"])?, self.token()?)),
            symbol if symbol.is_ascii_alphanumeric() || "+-*/=<>()[]|.,;:!?@~".contains(symbol) => Some(token.into()),
            symbol if symbol.is_ascii() => None,
            symbol => Some(match in_maths(symbol) {
                Some(command) if command.starts_with(['\\', '-']) => format!("{command} "),
                _ => format!("\\text{{{}}}", escaped(token)),
            }),
        }
    }

    /// It reads up to one of the `ends`. TeX refuses a second script of a kind, so that one gets a base of its own.
    fn sequence(&mut self, ends: &[&str]) -> Option<String> {
        let (mut latex, mut scripts) = (String::new(), Vec::new());
        while let Some(token) = self.peek().filter(|token| !ends.contains(token)) {
            if !["^", "_", "'"].contains(&token) {
                scripts.clear();
                latex += &self.atom()?;
                continue;
            }
            self.token();
            let is_low = token == "_";
            if scripts.contains(&is_low) && (is_low || !latex.ends_with('\'')) {
                scripts.clear();
                latex += "{}";
            }
            scripts.push(is_low);
            latex += token;
            if token != "'" {
                latex += &self.argument()?;
            }
        }
        Some(latex)
    }
}

/// There is none for a formula that has anything else.
pub fn checked(tex: &str) -> Option<String> {
    let mut reader = Reader { rest: tex };
    let latex = reader.sequence(&[])?;
    reader.skip_blanks();
    reader.rest.is_empty().then_some(latex)
}
