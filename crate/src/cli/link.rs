//! The `link` command. A link holds a scene, deflated, in its fragment.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::{Value, json};

use super::arguments::LinkArgs;
use super::input::{self, LessonOrScene};
use super::output::{self, Fallible};
use super::unused_flags;
use crate::formats::text;
use crate::games::pacman::mazes;
use crate::lesson::{Example, Lesson};
use crate::scene::SearchRole;
use crate::scene::saved::{Bookmark, Scene};

/// In characters. Many programs that pass links on stop near the first, and Firefox opens none past the second.
const LONG_LINK: usize = 8000;
const LONGEST_LINK: usize = 1 << 20;
const BEST_COMPRESSION: u8 = 9;

/// The link is pasted into HTML and Markdown, so its address must not be able to end an attribute or to run a script.
pub fn check_base(base: &str) -> Fallible<()> {
    let is_unsafe = |symbol: &char| symbol.is_whitespace() || symbol.is_control() || "#\"'<>\\`".contains(*symbol);
    if let Some(symbol) = base.chars().find(is_unsafe) {
        return Err(
            format!("--base cannot hold {symbol:?}; leave it out, or write it with %, as %20 is a space").into()
        );
    }
    let has_scheme = base.split(['/', '?']).next().is_some_and(|first| first.contains(':'));
    let starts_with = |start: &&str| base.to_ascii_lowercase().strip_prefix(start).is_some_and(|rest| !rest.is_empty());
    if base.is_empty() || (has_scheme && !["http://", "https://", "file://"].iter().any(starts_with)) {
        return Err("--base must start with http://, https:// or file://, or be a relative address".into());
    }
    Ok(())
}

fn scene_of_lesson(lesson: &Lesson, text: String, arguments: &LinkArgs) -> Fallible<Scene> {
    if arguments.step.is_some() {
        return Err("--step has no effect on a lesson, since each page has its own; use --page".into());
    }
    let (page, pages) = (arguments.page.unwrap_or(1), lesson.pages.len());
    if !(1..=pages).contains(&(page as usize)) {
        return Err(format!("there is no page {page}; this lesson has pages 1 to {pages}").into());
    }
    Ok(scene_at(Bookmark { text, page: page - 1, ..Bookmark::default() }))
}

pub fn scene_at(bookmark: Bookmark) -> Scene {
    Scene { lesson: Some(bookmark), ..Example::default().scene }
}

fn scene_of_position(mut scene: Scene, LinkArgs { start, step, page, .. }: &LinkArgs) -> Fallible<Scene> {
    if page.is_some() {
        return Err("--page has no effect, since this is no lesson".into());
    }
    // The page gives an unknown a value of its own.
    let mut drawn = scene.clone();
    drawn.options.assumes_values = true;
    let mut game = input::open(&drawn)?;
    game.play(&start.after)?;
    unused_flags::refuse(&start.settings, std::slice::from_ref(&game), false)?;
    let after: Vec<&str> = start.after.split([' ', ',', '\n', '\t']).filter(|name| !name.is_empty()).collect();
    if !after.is_empty() {
        let moves: Vec<&str> = scene.moves.split_whitespace().take(scene.ply as usize).chain(after).collect();
        (scene.ply, scene.moves) = (moves.len() as u32, moves.join(" "));
        scene.view = Default::default();
    }
    if let Some(step) = *step {
        let last = game.history(&SearchRole::Main, None)?.last_step();
        if step > last {
            return Err(format!("there is no step {step}; this search has steps 0 to {last}").into());
        }
        scene.view.step = Some(step);
    }
    // A link carries its maze, so that it outlives any change to the built-in ones.
    scene.source = mazes::named(&scene.source).map_or(scene.source, String::from);
    Ok(scene)
}

fn drop_defaults(fields: &mut Value, defaults: &Value) {
    if let Value::Object(fields) = fields {
        fields.retain(|name, value| *value != defaults[name]);
    }
}

/// Without what is at its default. An empty `rival` is not an absent one, so other sections are kept whole.
fn short_json(scene: &Scene) -> String {
    let (mut fields, defaults) = (json!(scene), json!(Scene::default()));
    drop_defaults(&mut fields, &defaults);
    let bookmark = json!(Bookmark::default());
    for (section, defaults) in [("options", &defaults["options"]), ("view", &defaults["view"]), ("lesson", &bookmark)] {
        fields.get_mut(section).into_iter().for_each(|fields| drop_defaults(fields, defaults));
    }
    (fields["version"], fields["source"]) = (json!(scene.version), json!(scene.source));
    fields.to_string()
}

pub fn link_to(scene: &Scene, address: &str) -> Fallible<String> {
    let json = short_json(scene);
    text::check_size(json.len())?;
    let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(json.as_bytes(), BEST_COMPRESSION));
    let link = format!("{address}#scene={packed}");
    let length = link.len();
    if length > LONGEST_LINK {
        return Err(format!("the link would have {length} characters, too many for a browser; share the file").into());
    }
    Ok(link)
}

pub fn note_length(link: &str) {
    let length = link.len();
    if length > LONG_LINK {
        output::note(format!("the link has {length} characters, and mail or chat may cut it; the file is safer"));
    }
}

pub fn link(arguments: LinkArgs) -> Fallible {
    let base = &arguments.base;
    check_base(base)?;
    let scene = match input::read_lesson_or_scene(&arguments.start)? {
        LessonOrScene::Lesson { lesson, text } => scene_of_lesson(&lesson, text, &arguments)?,
        LessonOrScene::Scene(scene) => scene_of_position(*scene, &arguments)?,
    };
    let query = match (arguments.embed, base.contains('?')) {
        (false, _) => "",
        (true, false) => "?embed",
        (true, true) => "&embed",
    };
    let link = link_to(&scene, &format!("{base}{query}"))?;
    note_length(&link);
    Ok(link.into())
}
