//! Two searches side by side, folded alike: the same subtrees are open, and a node that both show has the same place.
//!
//! Each figure works out the pair for itself, so nothing here may depend on which of the two is asking.

use super::arrangement::{Arrangement, arrange};
use super::draft::Draft;
use super::folding::Folder;
use super::item::FigureItem;
use super::paint::paint;
use super::plan::Planner;
use super::subject::Subject;
use super::{Figure, Narrated, Request};
use crate::history::{HistoryKind, shared_length};
use crate::problem::Result;

/// There is none without a second depth-first search, or if the frame cannot hold what the two must show.
pub fn figure(request: &Request, subject: &Subject) -> Result<Option<Figure>> {
    let rival = request.rival.filter(|rival| matches!(rival.kind(), HistoryKind::DepthFirst));
    let Some(rival) = rival.filter(|_| request.limit().is_some()) else { return Ok(None) };
    let other_request = Request { history: rival, rival: Some(request.history), ..*request };
    let other = Subject::new(&other_request)?;
    let requests = [request, &other_request];
    if let Some(figure) = folded_alike(requests, [subject, &other])? {
        return Ok(Some(figure));
    }
    // The search that is not being told shows no more than where it parts from the one that is.
    let parting = shared_length(&subject.spine, &other.spine);
    match request.style.narrated {
        Some(Narrated::Own) => folded_alike(requests, [subject, &other.abridged(parting)]),
        Some(Narrated::Rival) => folded_alike(requests, [&subject.abridged(parting), &other]),
        None => Ok(None),
    }
}

/// The figure of the first request.
fn folded_alike(requests: [&Request; 2], subjects: [&Subject; 2]) -> Result<Option<Figure>> {
    let mut sides =
        [0, 1].map(|side| (requests[side], subjects[side].joined_by(subjects[1 - side], requests[side].history)));
    // The deeper tree leads, since it has all of the other's nodes.
    let [own_rank, other_rank] =
        sides.each_ref().map(|(request, subject)| (subject.plies, subject.spine.clone(), request.history.last_step()));
    let own = usize::from(own_rank < other_rank);
    sides.rotate_left(own);

    let [mut leading, mut following] = sides.each_ref().map(|(request, subject)| Folder::new(request, subject));
    for plan in Planner::new(sides[0].0, &sides[0].1).shared_plans() {
        let leaders = leading.items(&plan)?;
        for &spacing in &plan.spacings {
            let leader = Draft::new(sides[0].0, &leaders, spacing);
            if !arrange(&leader).fits {
                continue;
            }
            let followers = following.items(&plan)?;
            let mut drafts = [leader, Draft::new(sides[1].0, &followers, spacing)];
            let arrangements = arrange_alike(&mut drafts);
            if arrangements.iter().all(|arrangement| arrangement.fits) {
                return Ok(Some(paint(&drafts[own], &arrangements[own])));
            }
        }
    }
    Ok(None)
}

fn arrange_alike([leader, follower]: &mut [Draft; 2]) -> [Arrangement; 2] {
    leader.share_rows_with(follower);
    follower.share_rows_with(leader);
    let Some(twins) = twins(leader.items, follower.items) else {
        // Their moves are in different orders, so they share only their size.
        let most_zoom = arrange(leader).zoom.min(arrange(follower).zoom);
        (leader.spacing.most_zoom, follower.spacing.most_zoom) = (most_zoom, most_zoom);
        return [arrange(leader), arrange(follower)];
    };
    twins.iter().zip(&follower.forms).for_each(|(&twin, form)| leader.forms[twin].make_room_for(form));
    let shared = arrange(leader);
    let followed = Arrangement { xs: twins.iter().map(|&twin| shared.xs[twin]).collect(), ..shared.clone() };
    [shared, followed]
}

/// For each follower, the leader that is the same node in the same row, if all come in the same order.
fn twins(leaders: &[FigureItem], followers: &[FigureItem]) -> Option<Vec<usize>> {
    let mut ids = 0..leaders.len();
    let twin = |follower: &FigureItem| {
        ids.find(|&id| leaders[id].node.path == follower.node.path && leaders[id].row == follower.row)
    };
    followers.iter().map(twin).collect()
}
