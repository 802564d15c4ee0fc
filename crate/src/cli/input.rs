//! Reading what the command is pointed at.

use std::io::Read;
use std::path::Path;

use super::arguments::Settings;
use super::output::{self, Fallible};
use crate::formats::kind::kind_of;
use crate::formats::text;
use crate::games::GAMES;
use crate::games::pacman::mazes;
use crate::problem::{Kind, Problem};
use crate::scene::saved::Scene;
use crate::{Game, limits};

/// A path, or `-` for standard input.
pub fn read_text(path: &Path) -> Fallible<String> {
    read_with(path, text::decode)
}

/// An error names the file.
pub fn read_with<T>(path: &Path, reader: impl Fn(&[u8]) -> Result<T, Problem>) -> Fallible<T> {
    let read = || -> Fallible<T> {
        let source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(std::io::stdin()) } else { Box::new(std::fs::File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(reader(&bytes)?)
    };
    read().map_err(|error| format!("{}: {error}", path.display()).into())
}

/// The games that are started by their own name.
fn keywords() -> impl Iterator<Item = &'static str> {
    GAMES.iter().filter(|game| game.starter.starts_with(game.kind.code)).map(|game| game.kind.code)
}

/// A missing file such as `nim.txt` is not a game.
fn names_a_game(name: &str) -> bool {
    let is_a_file_name = !name.contains(' ') && name.contains(['.', '/', '\\']);
    !is_a_file_name && kind_of(name).is_ok_and(|kind| keywords().any(|keyword| keyword == kind.code))
}

/// The file as a scene, with the flags applied.
pub fn read_scene(settings: &Settings) -> Fallible<Scene> {
    let name = &settings.file.join(" ");
    let path = Path::new(name);
    let built_in = mazes::named(name).is_some() || names_a_game(name);
    let source = if built_in && !path.is_file() {
        name.clone()
    } else if name == "-" || path.exists() {
        read_text(path)?
    } else {
        let names: Vec<&str> = mazes::MAZES.iter().map(|(name, _)| *name).chain(keywords()).collect();
        return Err(format!("{name}: no such file; the built-in names are {}", names.join(", ")).into());
    };
    let mut scene =
        if kind_of(&source) == Ok(Kind::SCENE) { Scene::read(&source)? } else { Scene { source, ..Scene::default() } };
    scene.options = settings.over(scene.options);
    Ok(scene)
}

pub fn open(scene: &Scene) -> Fallible<Game> {
    let game = scene.game()?;
    game.notes.iter().for_each(output::note);
    Ok(game)
}
