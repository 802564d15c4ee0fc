//! The names that course sites give to what students sent. A student chooses the end of such a name, so only its start is read.

use itertools::Itertools;

use super::item::Item;
use super::sender::{Sender, personal_words};

/// Gives the sender, and the file's own name.
pub type Site = fn(&str) -> Option<(Sender, &str)>;

/// The site that named the most of these, and how many. One reading holds for all, so no file can pose as another site's.
pub fn site_of(items: &[Item]) -> (Site, usize) {
    let count = |site: Site| (site, items.iter().filter(|item| site(&item.name).is_some()).count());
    // `week_2_20230001_code.py` reads as Canvas's too, but a whole class would then be one sender.
    let senders = items.iter().filter_map(|item| Some(canvas(&item.name)?.0.label)).collect_vec();
    let first = if senders.len() > 2 && senders.iter().all_equal() { count(moodle) } else { count(canvas) };
    [count(moodle), count(blackboard)].into_iter().fold(first, |best, next| if next.1 > best.1 { next } else { best })
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Some schools put the id into each student's name.
fn named(label: &str, name: &str) -> Sender {
    let sender = Sender::called(name);
    let whole = (sender.id.is_none() && !name.is_empty()).then(|| name.into());
    Sender { label: label.into(), id: sender.id, name: whole.or(sender.name), ..Sender::default() }
}

/// `lastfirst_LATE_12345_678901_file.py` or `lastfirst_12345_text.html`. Anonymous grading has `anon_a1B2c` for name and number.
fn canvas(file: &str) -> Option<(Sender, &str)> {
    let parts: Vec<&str> = file.split('_').collect();
    let is_anonymous = matches!(parts[..], ["anon", code, ..] | ["LATE", "anon", code, ..] if code.len() == 5);
    let user =
        (1..parts.len()).find(|&at| if is_anonymous { parts[at - 1] == "anon" } else { is_number(parts[at]) })?;
    let label = parts[..=user].join("_");
    let own = match file[label.len()..].strip_prefix('_')? {
        entry @ ("text.html" | "link.html") => entry,
        // A date has no number as long as that of an upload.
        upload => upload.split_once('_').filter(|(number, _)| is_number(number) && number.len() > 2)?.1,
    };
    let name: Vec<&str> = parts[..user].iter().copied().filter(|part| *part != "LATE").collect();
    if !name.concat().is_empty() && personal_words(&name.join(" ")).is_empty() {
        return None;
    }
    let sender = named(&label, &if is_anonymous { String::new() } else { name.join(" ") });
    Some((Sender { canvas_id: (!is_anonymous).then(|| parts[user].into()), late: name.len() < user, ..sender }, own))
}

/// `Full Name_123_assignsubmission_file_`, as a folder or before a file's name. The number holds for one assignment only.
fn moodle(file: &str) -> Option<(Sender, &str)> {
    let (label, rest) = file.split_once("_assignsubmission_")?;
    let name = label.rsplit_once('_').filter(|(_, number)| is_number(number)).map_or(label, |(name, _)| name);
    Some((named(label, name), rest.split_once('_').map_or("", |(_plugin, own)| own)))
}

/// `Assignment_username_attempt_2026-03-01-23-59-00_file.py`, beside a receipt that ends in `.txt` after the time.
fn blackboard(file: &str) -> Option<(Sender, &str)> {
    let (label, rest) = file.split_once("_attempt_")?;
    let login = label.rsplit_once('_')?.1;
    rest.get(..19).filter(|time| time.split('-').filter(|part| is_number(part)).count() == 6)?;
    // The time stays in the name, where it tells two attempts apart.
    Some((
        Sender { label: label.into(), id: Sender::called(login).id, login: Some(login.into()), ..Sender::default() },
        rest,
    ))
}
