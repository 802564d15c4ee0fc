//! Gradescope's export: a folder for each submission, and a file that says whose each is.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::delivery::Delivery;
use super::item::Item;
use super::sender::Sender;
use super::text::on_one_line;
use crate::limits;
use crate::problem::{Limited, Result};

const METADATA: &str = "submission_metadata.yml";

pub fn is_export(items: &[Item]) -> bool {
    items.iter().any(is_metadata) && items.iter().any(is_submission)
}

/// Its number is Gradescope's own, and no student's id.
pub fn is_submission(item: &Item) -> bool {
    item.is_folder && item.name.strip_prefix("submission_").is_some_and(|number| number.parse::<u64>().is_ok())
}

pub fn is_metadata(item: &Item) -> bool {
    item.name == METADATA && !item.is_folder
}

/// Each member of a group has a delivery, and so has a submitter whose folder is not there.
pub fn deliveries(items: Vec<Item>) -> Result<Vec<Delivery>> {
    let (metadata, items): (Vec<Item>, Vec<Item>) = items.into_iter().partition(is_metadata);
    let metadata = &metadata[0].files[0];
    if metadata.size > limits::DELIVERY_BYTES as u64 {
        return Err(Limited::MetadataBytes.exceeded().into());
    }
    let mut submitters = submitters(&String::from_utf8_lossy(&metadata.read_whole()?));
    let mut deliveries = Vec::new();
    for Item { name, path, files, .. } in items {
        let unnamed = || vec![Sender { label: name.clone(), ..Sender::default() }];
        let files: Arc<[_]> = files.into();
        let senders = submitters.remove(&name).unwrap_or_else(unnamed).into_iter();
        deliveries.extend(senders.map(|sender| Delivery { sender, path: path.clone(), files: files.clone() }));
    }
    let folder = metadata.path.trim_end_matches(METADATA);
    let absent = |sender: Sender| Delivery { path: format!("{folder}{}", sender.label), sender, files: Arc::default() };
    deliveries.extend(submitters.into_values().flatten().map(absent));
    Ok(deliveries)
}

/// Ruby writes this YAML with fixed indentation. What students' code printed, and earlier submissions, lie deeper.
fn submitters(yaml: &str) -> BTreeMap<String, Vec<Sender>> {
    let mut found: BTreeMap<String, Vec<Sender>> = BTreeMap::new();
    let (mut submission, mut section) = (String::new(), "");
    let mut lines = yaml.lines().peekable();
    while let Some(line) = lines.next() {
        if line.starts_with(|symbol: char| symbol != ' ') {
            submission = line.strip_suffix(':').and_then(scalar).unwrap_or_default();
            section = "";
        } else if line.starts_with("  :") {
            section = line.trim();
        } else if section == ":submitters:"
            && let Some(field) = line.strip_prefix("  - :").or(line.strip_prefix("    :"))
        {
            let senders = found.entry(submission.clone()).or_default();
            senders.extend(line.starts_with("  -").then(|| Sender { label: submission.clone(), ..Sender::default() }));
            let (Some(sender), Some((key, value))) = (senders.last_mut(), field.split_once(':')) else { continue };
            let mut value = value.to_owned();
            while let Some(more) = lines.next_if(|line| line.starts_with("      ")) {
                value += &format!(" {}", more.trim());
            }
            match key {
                "name" => sender.name = scalar(&value),
                "sid" => sender.id = scalar(&value),
                "email" => sender.login = scalar(&value),
                _ => {}
            }
        }
    }
    found.retain(|_, senders| !senders.is_empty());
    found
}

fn scalar(written: &str) -> Option<String> {
    let written = written.trim();
    let text = if let Some(base64) = written.strip_prefix("!binary |") {
        String::from_utf8_lossy(&BASE64_STANDARD.decode(base64.replace(['-', ' '], "")).ok()?).into()
    } else if let Some(quoted) = written.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
        quoted.replace("''", "'")
    } else {
        serde_json::from_str(written).unwrap_or_else(|_| written.to_owned())
    };
    (!text.trim().is_empty()).then(|| on_one_line(text.trim()))
}
