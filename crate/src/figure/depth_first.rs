//! The tree of a depth-first search, by the first plan that fits the frame.

use super::folding::Folder;
use super::plan::{Plan, Planner};
use super::subject::Subject;
use super::{Figure, Narrated, Request, Style, pair, set};
use crate::history::{Concealed, END};
use crate::problem::Result;

pub fn figure(request: &Request) -> Result<Figure> {
    let step = match request.style {
        Style { sheet: Some(_), .. } => 0,
        Style { is_quiz: true, .. } => request.view.step.unwrap_or(END),
        _ => return with_the_selection(request),
    };
    with_the_selection(&Request { history: &Concealed { whole: request.history, step }, rival: None, ..*request })
}

fn with_the_selection(request: &Request) -> Result<Figure> {
    let mut subject = Subject::new(request)?;
    let figure = fitted(request, &subject)?;
    // Selecting a node that shows must not move anything.
    let shows = |path: &Vec<u32>| figure.nodes.iter().any(|node| node.path == *path && node.range.is_none());
    let exists = |path: &Vec<u32>| request.history.node(path, subject.step).is_ok();
    let marked = request.style.marked.as_ref().map(|marked| marked.path.clone());
    subject.sought = request.view.selected.clone().or(marked).filter(|path| !shows(path) && exists(path));
    if subject.sought.is_some() { fitted(request, &subject) } else { Ok(figure) }
}

fn fitted(request: &Request, subject: &Subject) -> Result<Figure> {
    if let Some(figure) = pair::figure(request, subject)? {
        return Ok(figure);
    }
    // Beside a search that is being told, the root's moves say more than a stalk down to some other node.
    let overview = (request.style.narrated == Some(Narrated::Rival)).then(|| subject.abridged(0));
    let subject = overview.as_ref().filter(|_| request.limit().is_some()).unwrap_or(subject);
    let planner = Planner::new(request, subject);
    let mut folder = Folder::new(request, subject);
    let mut attempt = |plan: Plan, must_fit: bool| -> Result<Option<Figure>> {
        let items = folder.items(&plan)?;
        let last = plan.spacings.len() - 1;
        let mut spacings = plan.spacings.into_iter().enumerate();
        Ok(spacings.find_map(|(position, spacing)| set(request, &items, spacing, must_fit || position < last)))
    };
    if request.limit().is_some() {
        for plan in planner.plans() {
            if let Some(figure) = attempt(plan, true)? {
                return Ok(figure);
            }
        }
    }
    Ok(attempt(planner.unfitted(), false)?.expect("the last spacing need not fit"))
}
