//! The built-in mazes, smallest first.

macro_rules! built_in {
    ($($name:literal),*) => {
        pub const MAZES: &[(&str, &str)] = &[$(($name, include_str!(concat!("../../../../layouts/", $name, ".lay")))),*];
    };
}

built_in!("fork", "ties", "dither", "horizon", "pincer", "trapped", "capsule", "garden", "plaza", "arcade");

pub fn named(name: &str) -> Option<&'static str> {
    MAZES.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}
