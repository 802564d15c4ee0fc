//! Reading what the command is pointed at.

use std::io::Read;
use std::path::Path;

use super::Outcome;
use super::arguments::Settings;
use crate::formats::text;
use crate::problem::Kind;
use crate::scene::mazes;
use crate::scene::saved::Scene;
use crate::{Game, limits};

/// A path, or `-` for standard input.
pub fn read_text(path: &Path) -> Outcome<String> {
    let read = || -> Outcome<String> {
        let source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(std::io::stdin()) } else { Box::new(std::fs::File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(text::decode(&bytes)?)
    };
    read().map_err(|error| format!("{}: {error}", path.display()).into())
}

/// The file as a scene, with the flags applied.
pub fn read_scene(settings: &Settings) -> Outcome<Scene> {
    let (name, path) = (&settings.file, Path::new(&settings.file));
    let built_in = mazes::named(name).is_some() || name.split(' ').next() == Some(text::TICTACTOE);
    let source = if built_in && !path.is_file() {
        name.clone()
    } else if name == "-" || path.exists() {
        read_text(path)?
    } else {
        let names: Vec<&str> = mazes::MAZES.iter().map(|(name, _)| *name).collect();
        return Err(format!("{name}: no such file; the built-in names are {} and tictactoe", names.join(", ")).into());
    };
    let mut scene = if text::kind_of(&source) == Ok(Kind::Scene) {
        Scene::read(&source)?
    } else {
        Scene { source, ..Scene::default() }
    };
    scene.options = settings.over(scene.options);
    Ok(scene)
}

pub fn open(scene: &Scene) -> Outcome<Game> {
    let game = scene.game()?;
    game.notes().iter().for_each(|note| eprintln!("note: {note}"));
    Ok(game)
}
