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
use super::sender::{Sender, personal_words, shared_words};
use super::{gradescope, sites};
use crate::display::worded::Worded;
use crate::limits;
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
        match &items[..] {
            [] => return Err(InputError::Empty.into()),
            [only] => return Search::default().class_in(only, WRAPPERS)?.map_or_else(|| one_students(items), Ok),
            _ if gradescope::is_export(&items) => return Ok(class(gradescope::deliveries(items)?)),
            _ => {}
        }
        let site = sites::site_of(&items).0;
        let as_class = |item: &Item| {
            let class = site(&item.name).is_none().then(|| Search::default().class_in(item, WRAPPERS).ok()?)??;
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

    /// Work that comes later is sorted by itself, so that it cannot change who sent the earlier work.
    pub fn followed_by(self, later: Inbox) -> Inbox {
        joined([self, later].into_iter())
    }

    /// Whether ids or a course site show that it is several students' work.
    fn names_students(&self) -> bool {
        let senders = self.deliveries.iter().map(|delivery| &delivery.sender);
        let mut known = senders.filter_map(|own| own.id.as_ref().or(own.name.as_ref()).or(own.login.as_ref()));
        !known.all_equal()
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

fn one_students(items: Vec<Item>) -> Result<Inbox> {
    let inside = items[0].inside()?.0;
    if inside.is_empty() && items[0].is_container() {
        return Err(InputError::Empty.into());
    }
    let mut inbox = Inbox { is_class: false, ..senders(items, true) };
    // It may be a class of one.
    if let ([only], [Delivery { sender, .. }]) = (&inside[..], &mut inbox.deliveries[..])
        && sender.id.is_none()
    {
        let Sender { id, name, .. } = Sender::called(&only.name);
        (sender.id, sender.name) = (id, sender.name.take().or(name));
    }
    Ok(inbox)
}

/// A search for the level that has an entry for each student.
#[derive(Default)]
struct Search {
    /// It looks into students' zips too, so it stops unpacking where a delivery would.
    unpacked: u64,
}

impl Search {
    fn may_unpack(&mut self, file: &SentFile) -> bool {
        let has_room = self.unpacked < limits::DELIVERY_BYTES as u64;
        self.unpacked = self.unpacked.saturating_add(if file.is_packed() { file.size } else { 0 });
        has_room
    }

    /// Nothing, if the item is one student's.
    fn class_in(&mut self, item: &Item, wrappers: usize) -> Result<Option<Inbox>> {
        if wrappers == 0 || (item.is_archive() && !self.may_unpack(&item.files[0])) {
            return Ok(None);
        }
        let (items, note) = item.inside()?;
        let mut found = self.class_of(items, wrappers - 1)?;
        if let Some(class) = &mut found {
            class.notes.extend(note.map(Worded::from));
        }
        Ok(found)
    }

    fn class_of(&mut self, items: Vec<Item>, wrappers: usize) -> Result<Option<Inbox>> {
        let mut metadata = items.iter().filter(|item| gradescope::is_metadata(item));
        if gradescope::is_export(&items) && metadata.all(|item| self.may_unpack(&item.files[0])) {
            return Ok(Some(class(gradescope::deliveries(items)?)));
        }
        if sites::site_of(&items).1 * 2 > items.len() {
            return Ok(Some(senders(items, false)));
        }
        let wrapped = match items.iter().filter(|item| !is_a_document(item)).collect::<Vec<_>>()[..] {
            [] => None,
            [only] if only.is_folder => self.class_in(only, wrappers)?.map(|class| vec![class]),
            [only] => self.class_in(only, wrappers).ok().flatten().map(|class| vec![class]),
            // These are sections only if every one is, which no student can bring about.
            ref several => {
                let classes: Option<Vec<_>> = several.iter().map(|item| self.class_in(item, wrappers).ok()?).collect();
                let is_large = |class: &Inbox| class.deliveries.len() > limits::VERSIONS;
                classes.filter(|classes| classes.iter().all(Inbox::names_students) || classes.iter().any(is_large))
            }
        };
        Ok(match wrapped {
            Some(classes) => {
                let documents = senders(items.into_iter().filter(is_a_document).collect(), false);
                Some(joined(classes.into_iter().chain([documents])))
            }
            None if items.len() < 2 || is_one_students(&items) => None,
            None => Some(senders(items, false)),
        })
    }
}

/// A roster, a lesson or a rubric may lie beside a class, and does not make its folder a student's.
fn is_a_document(item: &Item) -> bool {
    !item.is_folder && matches!(&*extension(&item.name), "csv" | "tsv" | "xls" | "xlsx" | "md" | "pdf" | "doc" | "docx")
}

/// A delivery for each item, but one for all that a course site names alike. What the user named is labelled by its path.
fn senders(items: Vec<Item>, were_named: bool) -> Inbox {
    let (site, count) = sites::site_of(&items);
    // Among names that people chose, one may look like a site's by chance.
    let is_of_a_site = count * 3 >= items.len();
    let names: Vec<String> = items.iter().map(|item| item.name.clone()).collect();
    let shared = shared_words(names.iter().map(String::as_str));
    let mut found: Vec<(Sender, String, Vec<SentFile>)> = Vec::new();
    let mut places = HashMap::new();
    // It tells of the folder, and is nobody's work.
    let is_a_readme = |item: &Item| !were_named && item.name.eq_ignore_ascii_case("README.md");
    for item in items.into_iter().filter(|item| !is_a_readme(item)) {
        let Some((sender, own)) = site(&item.name).filter(|_| is_of_a_site) else {
            let mut words = personal_words(&item.name);
            words.retain(|word| !shared.contains(word) && !gradescope::is_submission(&item));
            let sender = Sender::of_words(if were_named { &item.path } else { &item.name }, &words);
            found.push((sender, item.path, item.files));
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
