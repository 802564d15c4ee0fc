//! A lesson's pictures, which are kept as definitions at its end, apart from the text that is typed.

use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
pub struct LessonParts {
    pub typed: String,
    /// Each picture's name in lower case, and the line that defines it.
    pub pictures: Vec<(String, String)>,
}

const SCHEME: &str = "data:image/";
/// An address that is still being typed is shorter than any picture's.
const SHORTEST_ADDRESS: usize = 60;

fn is_a_picture(address: &str) -> bool {
    address.len() >= SHORTEST_ADDRESS && address.starts_with(SCHEME)
}

fn defined_name(line: &str) -> Option<&str> {
    let (name, address) = line.strip_prefix('[')?.split_once(']')?;
    is_a_picture(address.strip_prefix(':')?.trim_start_matches([' ', '<'])).then_some(name)
}

/// The same picture has the same name in every lesson, so its reference can be pasted from one into another.
fn name_of(address: &str) -> String {
    let fnv = address.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("picture-{fnv:08x}")
}

impl LessonParts {
    /// A picture that is written out where it stands becomes a reference.
    pub fn of(text: &str) -> LessonParts {
        let mut parts = LessonParts::default();
        for line in text.split_inclusive('\n') {
            match defined_name(line) {
                Some(name) => parts.pictures.push((name.to_lowercase(), line.trim_end().into())),
                None => parts.add_line(&line.replace("\r\n", "\n")),
            }
        }
        if !parts.pictures.is_empty() && text.lines().next_back().and_then(defined_name).is_some() {
            parts.typed.truncate(parts.typed.strip_suffix("\n\n").map_or(parts.typed.len(), str::len));
        }
        parts
    }

    fn add_line(&mut self, line: &str) {
        let mut pieces = line.split("](");
        self.typed += pieces.next().unwrap_or_default();
        for piece in pieces {
            match piece.split_once(')').filter(|(address, _)| is_a_picture(address)) {
                Some((address, after)) => {
                    let name = name_of(address);
                    self.typed += &format!("][{name}]{after}");
                    self.pictures.push((name.clone(), format!("[{name}]: {address}")));
                }
                None => self.typed += &format!("]({piece}"),
            }
        }
    }

    /// A picture that the text does not name is left out, since its owner could not see that they were handing it on.
    pub fn joined(self) -> String {
        let lower = self.typed.to_lowercase();
        let mut named: std::collections::HashSet<&str> =
            lower.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)).collect();
        let used = self.pictures.iter().filter(|(name, _)| named.remove(name.as_str()));
        let definitions: String = used.flat_map(|(_, line)| [line, "\n"]).collect();
        if definitions.is_empty() { self.typed } else { self.typed + "\n\n" + &definitions }
    }
}
