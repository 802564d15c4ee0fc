//! Finds evaluation functions in a text that has not been run. Once it has, `recorder/contents.py` lists them.

use super::definitions;
use crate::formats::fields::folded;

const REFLEX_CLASS: &str = "ReflexAgent";
const THE_COURSES_FUNCTION: &str = "betterevaluationfunction";
/// How the names of a maze state's methods begin.
const METHODS_OF_A_STATE: [&str; 9] =
    ["getscore", "getpacman", "getghost", "getfood", "getnumfood", "getcapsules", "getwalls", "iswin", "islose"];

/// The functions of a state and the reflex agent, each with its line.
pub fn evaluations(code: &str) -> impl Iterator<Item = (&str, u32)> {
    let (lines, folded_code): (Vec<&str>, _) = (code.lines().collect(), folded(code));
    // Each function costs a pass over the text.
    let functions = definitions(code, "def").take(200).filter(move |&(name, line)| {
        let name = folded(name);
        let is_used_as_a_state = |parameter: &str| {
            let calls = |method| folded_code.contains(&format!("{}.{method}", folded(parameter)));
            METHODS_OF_A_STATE.into_iter().any(calls)
        };
        // The skeleton's own function is only the score.
        !name.starts_with("scoreevaluation")
            && (name.contains("evaluationfunction")
                || only_parameter(lines[line as usize - 1])
                    .is_some_and(|own| name == "better" || is_used_as_a_state(own)))
    });
    let lambdas = code.lines().zip(1..).filter_map(|(text, line)| {
        let (name, value) = text.split_once('=')?;
        let is_one = THE_COURSES_FUNCTION == folded(name.trim_end()) && value.trim_start().starts_with("lambda");
        is_one.then_some((name.trim_end(), line))
    });
    definitions(code, "class").filter(|(name, _)| *name == REFLEX_CLASS).chain(functions).chain(lambdas)
}

/// Whether the assignment asks for something of this name.
#[cfg(feature = "debugger")]
pub fn is_asked_for(name: &str) -> bool {
    name == REFLEX_CLASS || folded(name) == THE_COURSES_FUNCTION
}

/// The one parameter that has no default, in the first line of a `def`.
fn only_parameter(header: &str) -> Option<&str> {
    let parameters = header.split_once('(')?.1.split(')').next()?;
    let mut needed = parameters.split(',').filter(|own| !own.contains(['=', '*']) && !own.trim().is_empty());
    let name = needed.next()?.split(':').next()?.trim();
    needed.next().is_none().then_some(name)
}
