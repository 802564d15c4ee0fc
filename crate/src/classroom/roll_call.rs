//! Matching senders to a roster. Nobody is dropped or merged: what does not fit is remarked on.

use std::collections::HashMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use thiserror::Error;
use tsify::Tsify;

use super::roster::{Roster, Student};
use super::roster_columns::has_digits;
use super::sender::{Sender, stem};
use crate::display::worded::Worded;
use crate::homework::id_key;

#[derive(Clone, Debug, PartialEq, Error, IntoStaticStr, Serialize, Deserialize, Tsify)]
#[serde(tag = "code", rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Remark {
    /// `near` is an id that differs only in leading zeros, or that of the one student of this name.
    #[error("not on the roster{}", .near.as_ref().map_or(String::new(), |id| format!("; the nearest there is {id}")))]
    Unknown { near: Option<String> },
    #[error("{count} students on the roster have this name")]
    Ambiguous { count: usize },
    #[error("this student has {count} rows")]
    Repeated { count: usize },
    #[error("on the roster, but no work could be matched to them")]
    Missing,
}

impl Remark {
    pub fn word(&self) -> &'static str {
        self.into()
    }
}

/// Whose a row is. The id and the name are the roster's where it has them, and are empty where nothing gives them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Identity {
    pub label: String,
    pub id: String,
    pub name: String,
    pub late: bool,
    pub remark: Option<Worded<Remark>>,
}

pub struct RollCall {
    /// In the order in which they were given.
    pub senders: Vec<Identity>,
    pub missing: Vec<Identity>,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Id(String),
    WithoutZeros(String),
    Login(String),
    Canvas(String),
    Name(String),
}

fn without_zeros(id: &str) -> Key {
    Key::WithoutZeros(id_key(id.trim_start_matches('0')))
}

/// Canvas leaves only a name's letters, in lower case.
fn by_name(name: &str) -> Key {
    Key::Name(name.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), ""))
}

/// A roster, by all that a sender can be known by.
pub struct Register<'r>(HashMap<Key, Vec<&'r Student>>);

impl<'r> Register<'r> {
    pub fn of(roster: &'r Roster) -> Register<'r> {
        let keys = |student: &Student| {
            let mut keys = vec![Key::Id(id_key(&student.id)), without_zeros(&student.id)];
            let logins = student.logins.iter().flat_map(|login| [login, login.split('@').next().unwrap_or(login)]);
            keys.extend(logins.map(|login| Key::Login(id_key(login))));
            keys.extend(student.canvas_id.clone().map(Key::Canvas));
            // The family name may come first or last.
            let words: Vec<&str> = student.name.split([' ', ',']).filter(|word| !word.is_empty()).take(12).collect();
            keys.extend((0..words.len()).map(|cut| by_name(&[&words[cut..], &words[..cut]].concat().concat())));
            keys.retain(|key| *key != by_name(""));
            keys
        };
        let mut register: HashMap<Key, Vec<&Student>> = HashMap::new();
        for student in &roster.students {
            for key in keys(student) {
                let students = register.entry(key).or_default();
                students.extend(students.last().is_none_or(|last| last.id != student.id).then_some(student));
            }
        }
        Register(register)
    }

    fn all(&self, key: &Key) -> &[&'r Student] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }

    fn only(&self, key: &Key) -> Option<&'r Student> {
        self.all(key).iter().copied().exactly_one().ok()
    }

    fn by_id_or_login(&self, text: &str) -> Option<&'r Student> {
        self.only(&Key::Id(id_key(text))).or_else(|| self.only(&Key::Login(id_key(text))))
    }

    /// A name that a person chose may be an id of any form, or hold one.
    fn by_words(&self, Sender { label, words, .. }: &Sender) -> Option<&'r Student> {
        let whole = stem(label.rsplit('/').next()?);
        let is_distinct = |word: &&String| word.len() > 2 && (words.len() == 1 || has_digits(word));
        let within =
            || words.iter().filter(is_distinct).filter_map(|word| self.by_id_or_login(word)).exactly_one().ok();
        self.by_id_or_login(whole).filter(|_| !words.is_empty()).or_else(within)
    }

    /// An id decides alone. Without one, a site's number or a login does, and a name only if nobody shares it.
    pub fn find(&self, sender: &Sender) -> Result<&'r Student, Remark> {
        let name = by_name(&sender.name.clone().unwrap_or_else(|| sender.words.concat()));
        let by_site = (sender.canvas_id.clone().and_then(|number| self.only(&Key::Canvas(number))))
            .or_else(|| self.by_id_or_login(sender.login.as_ref()?));
        if let Some(id) = &sender.id {
            let near = || self.only(&without_zeros(id)).or(by_site).or_else(|| self.only(&name));
            let unknown = || Remark::Unknown { near: near().map(|student| student.id.clone()) };
            // Blackboard's user name may only look like an id.
            let is_login = sender.login.as_ref() == Some(id);
            return self.only(&Key::Id(id_key(id))).or(by_site.filter(|_| is_login)).ok_or_else(unknown);
        }
        if let Some(student) = by_site.or_else(|| self.by_words(sender)) {
            return Ok(student);
        }
        match self.all(&name) {
            [] => Err(Remark::Unknown { near: None }),
            // Canvas says that this is somebody else.
            [student] if student.canvas_id.is_some() && sender.canvas_id.is_some() => {
                Err(Remark::Unknown { near: Some(student.id.clone()) })
            }
            [student] => Ok(student),
            several => {
                // Moodle's number holds for one assignment, so it only tells namesakes apart.
                let number = sender.label.rsplit('_').next().unwrap_or_default();
                let listed = self.only(&Key::Login(format!("participant {number}")));
                listed.filter(|student| several.contains(student)).ok_or(Remark::Ambiguous { count: several.len() })
            }
        }
    }
}

pub fn roll_call(senders: &[Sender], roster: Option<&Roster>) -> RollCall {
    let register = roster.map(Register::of);
    let who = |sender: &Sender| {
        let found = register.as_ref().map(|register| register.find(sender));
        let student = found.as_ref().and_then(|found| found.as_ref().ok());
        let name = student.map(|student| &student.name).filter(|name| !name.is_empty()).or(sender.name.as_ref());
        Identity {
            label: sender.label.clone(),
            id: student.map(|student| &student.id).or(sender.id.as_ref()).cloned().unwrap_or_default(),
            name: name.cloned().unwrap_or_default(),
            late: sender.late,
            remark: found.and_then(Result::err).map(Worded::from),
        }
    };
    let mut senders: Vec<Identity> = senders.iter().map(who).collect();
    let rows = senders.iter().filter(|who| !who.id.is_empty()).counts_by(|who| id_key(&who.id));
    for who in senders.iter_mut().filter(|who| who.remark.is_none()) {
        who.remark =
            rows.get(&id_key(&who.id)).filter(|count| **count > 1).map(|&count| Remark::Repeated { count }.into());
    }
    let absent =
        roster.iter().flat_map(|roster| &roster.students).filter(|student| !rows.contains_key(&id_key(&student.id)));
    // Work that came under a name which they share may well be theirs.
    let ambiguous = senders.iter().filter_map(|who| match who.remark.as_ref()?.facts {
        Remark::Ambiguous { count } => {
            Some((by_name(if who.name.is_empty() { stem(&who.label) } else { &who.name }), count))
        }
        _ => None,
    });
    let namesakes = ambiguous.flat_map(|(name, count)| {
        register.iter().flat_map(|register| register.all(&name)).map(|student| (&student.id, count)).collect_vec()
    });
    let namesakes: HashMap<&String, usize> = namesakes.collect();
    let missing = |Student { id, name, .. }: &Student| Identity {
        id: id.clone(),
        name: name.clone(),
        remark: Some(namesakes.get(id).map_or(Remark::Missing, |&count| Remark::Ambiguous { count }).into()),
        ..Identity::default()
    };
    RollCall { senders, missing: absent.map(missing).collect() }
}
