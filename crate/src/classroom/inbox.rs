//! Sorting a teacher's folders and zips into one delivery for each sender.
//!
//! The first level that has an entry for each student decides who sent what. Nothing below it is read for a sender, so
//! no name that a student chose in there can make a row or take one.

use std::collections::HashMap;

use itertools::Itertools;

use super::delivery::Delivery;
use super::file::{SentFile, extension};
use super::item::Item;
use super::own_work::is_one_students;
use super::sender::Sender;
use super::{gradescope, sites};
use crate::display::worded::Worded;
use crate::problem::{ClassNote, InputError, Result};

/// How many folders and zips may be wrapped around a class.
const WRAPPERS: usize = 6;

#[derive(Default)]
pub struct Inbox {
    pub deliveries: Vec<Delivery>,
    pub notes: Vec<Worded<ClassNote>>,
    /// Otherwise it is one student's file, folder or zip.
    pub is_class: bool,
}

impl Inbox {
    /// Each item is a class, or what one student sent. Only an item that is given alone can be refused.
    pub fn of(items: Vec<Item>) -> Result<Inbox> {
        if let [only] = &items[..] {
            if let Some(class) = class_in(only, WRAPPERS)? {
                return Ok(class);
            }
            if only.is_container() && only.inside()?.0.is_empty() {
                return Err(InputError::Empty.into());
            }
            return Ok(Inbox { is_class: false, ..senders(items, true) });
        }
        if items.is_empty() {
            return Err(InputError::Empty.into());
        }
        if gradescope::is_export(&items) {
            return Ok(class(gradescope::deliveries(items)?));
        }
        let site = sites::site_of(&items).0;
        let as_class = |item: &Item| {
            let class = site(&item.name).is_none().then(|| class_in(item, WRAPPERS).ok()?)??;
            (Sender::called(&item.name).id.is_none() || class.names_students()).then_some(class)
        };
        let mut classes: Vec<Option<Inbox>> = items.iter().map(as_class).collect();
        // Among students' own zips, one that looks like a class is still a student's.
        if classes.iter().flatten().count() * 2 < items.iter().filter(|item| item.is_container()).count() {
            classes.fill_with(|| None);
        }
        let others = items.into_iter().zip(&classes).filter(|(_, class)| class.is_none()).map(|(item, _)| item);
        let others = senders(others.collect(), true);
        Ok(joined(classes.into_iter().flatten().chain([others])))
    }

    /// Whether ids or a course site show that it is several students' work.
    fn names_students(&self) -> bool {
        let senders = self.deliveries.iter().map(|delivery| &delivery.sender);
        senders
            .filter_map(|sender| sender.id.as_ref().or(sender.name.as_ref()).or(sender.login.as_ref()))
            .unique()
            .count()
            > 1
    }
}

fn class(deliveries: Vec<Delivery>) -> Inbox {
    Inbox { deliveries, notes: Vec::new(), is_class: true }
}

fn joined(parts: impl Iterator<Item = Inbox>) -> Inbox {
    parts.fold(class(Vec::new()), |mut all, part| {
        all.deliveries.extend(part.deliveries);
        all.notes.extend(part.notes);
        all
    })
}

/// Nothing, if the item is one student's.
fn class_in(item: &Item, wrappers: usize) -> Result<Option<Inbox>> {
    let Some(wrappers) = wrappers.checked_sub(1) else { return Ok(None) };
    let (items, note) = item.inside()?;
    let mut found = class_of(items, wrappers)?;
    if let Some(class) = &mut found {
        class.notes.extend(note.map(Worded::from));
    }
    Ok(found)
}

fn class_of(items: Vec<Item>, wrappers: usize) -> Result<Option<Inbox>> {
    if gradescope::is_export(&items) {
        return Ok(Some(class(gradescope::deliveries(items)?)));
    }
    if sites::site_of(&items).1 * 2 > items.len() {
        return Ok(Some(senders(items, false)));
    }
    // A roster or a lesson may lie beside a class, and does not make its folder a student's.
    let is_paper =
        |item: &Item| !item.is_folder && matches!(&*extension(&item.name), "csv" | "tsv" | "xls" | "xlsx" | "md");
    let is_one_students = is_one_students(&items);
    let wrapped = match items.iter().filter(|item| !is_paper(item)).collect::<Vec<_>>()[..] {
        [] => None,
        [only] if only.is_folder => class_in(only, wrappers)?.map(|class| vec![class]),
        [only] => class_in(only, wrappers).ok().flatten().map(|class| vec![class]),
        // These are sections only if every one is, which no student can bring about.
        ref several => {
            several.iter().map(|item| class_in(item, wrappers).ok()?.filter(Inbox::names_students)).collect()
        }
    };
    Ok(match wrapped {
        Some(classes) => {
            let papers = senders(items.into_iter().filter(is_paper).collect(), false);
            Some(joined(classes.into_iter().chain([papers])))
        }
        None if is_one_students || items.len() < 2 => None,
        None => Some(senders(items, false)),
    })
}

/// A delivery for each item, but one for all that a course site names alike. What the user named is labelled by its path.
fn senders(items: Vec<Item>, were_named: bool) -> Inbox {
    let site = sites::site_of(&items).0;
    let mut found: Vec<(Sender, String, Vec<SentFile>)> = Vec::new();
    let mut places = HashMap::new();
    for item in items {
        let Some((sender, own)) = site(&item.name) else {
            let label = if were_named { &item.path } else { &item.name };
            let sender = if gradescope::is_submission(&item) { Sender::default() } else { Sender::called(&item.name) };
            found.push((Sender { label: label.clone(), ..sender }, item.path, item.files));
            continue;
        };
        let place = *places.entry(sender.label.clone()).or_insert(found.len());
        found.extend((place == found.len()).then(|| (sender, item.path, Vec::new())));
        let renamed = |file: SentFile| match (item.is_folder, own) {
            (_, "") => file,
            (true, _) => SentFile { name: format!("{own}/{}", file.name), ..file },
            (false, _) => SentFile { name: own.into(), ..file },
        };
        found[place].2.extend(item.files.into_iter().map(renamed));
    }
    class(found.into_iter().map(|(sender, path, files)| Delivery { sender, path, files: files.into() }).collect())
}
