//! Results recorded from the course's framework under Python 3.

use std::path::Path;

use serde_json::Value;

use crate::json;

/// Checks every line. A line's `file` lies under `folder`.
pub fn check(lines: &str, folder: &Path) {
    assert!(lines.lines().count() > 100);
    for line in lines.lines() {
        let vector: Value = serde_json::from_str(line).unwrap();
        let maze = vector["file"].as_str().map(|file| std::fs::read_to_string(folder.join(file)).unwrap());
        let keys = ["algorithm", "agent", "cutoff", "depth", "after", "ghost", "seed", "max_rounds"];
        let flag = |key: &str| {
            let value = vector.get(key).filter(|value| !value.is_null())?;
            Some(format!("--{}={}", key.replace('_', "-"), value.as_str().map_or(value.to_string(), String::from)))
        };
        let flags: Vec<String> = keys.into_iter().filter_map(flag).collect();
        let arguments: Vec<&str> =
            [vector["kind"].as_str().unwrap(), "-"].into_iter().chain(flags.iter().map(String::as_str)).collect();
        let mut found = json(&arguments, maze.as_deref().or(vector["maze"].as_str()).unwrap());
        if vector["kind"] == "play" {
            found = found["games"][0].take();
            let moves: Vec<&str> =
                found["moves"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();
            found["moves"] = moves.join(" ").into();
        }
        for (key, expected) in vector["expect"].as_object().unwrap() {
            let same = found[key] == *expected || (expected.is_number() && found[key].as_f64() == expected.as_f64());
            assert!(same, "{key} is {} in {line}", found[key]);
        }
    }
}

#[test]
fn generated_mazes() {
    check(include_str!("../data/mazes.jsonl"), Path::new("."));
}
