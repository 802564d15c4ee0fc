//! What `link` puts in a link, and what it refuses. The page's own tests open its links.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use serde_json::{Value, json};

use crate::{Ran, run};

const LESSON: &str = "# One\n\n```\ncode\n```\n\n---\n\n```prunelab walk\n[[5, 9], [3, 8]]\n```\n";

fn link(flags: &[&str], input: &str) -> Ran {
    run(&[&["link", "-", "--base", "https://example.org/"], flags].concat(), input)
}

fn scene(flags: &[&str], input: &str) -> Value {
    scene_in(link(flags, input).out.trim())
}

pub fn scene_in(link: &str) -> Value {
    let packed = link.strip_prefix("https://example.org/#scene=").expect(link);
    let json = miniz_oxide::inflate::decompress_to_vec(&URL_SAFE_NO_PAD.decode(packed).unwrap()).unwrap();
    serde_json::from_slice(&json).unwrap()
}

#[test]
fn a_link_holds_only_what_was_asked_for() {
    assert_eq!(scene(&[], "[?x, 2]"), json!({"version": 2, "source": "[?x, 2]"}));
    assert_eq!(
        scene(&["--cutoff", "inclusive", "--after", "2", "--step", "1"], "[[1, 2], [3, 4]]"),
        json!({"version": 2, "source": "[[1, 2], [3, 4]]", "options": {"cutoff": "inclusive"}, "moves": "2", "ply": 1, "view": {"step": 1}})
    );
    let bookmark = json!({"text": LESSON, "page": 1});
    assert_eq!(
        scene(&["--page", "2"], &format!("\u{FEFF}{}", LESSON.replace('\n', "\r\n"))),
        json!({"version": 2, "source": "[0]", "mode": "lessons", "lesson": bookmark})
    );
}

#[test]
fn what_would_have_no_effect_is_refused() {
    for (flags, input, complaint) in [
        (&["--page", "1"][..], "[1, 2]", "no lesson"),
        (&["--step", "99"], "[1, 2]", "no step 99"),
        (&["--playouts", "9"], "[1, 2]", "no effect"),
        (&["--page", "3"], LESSON, "pages 1 to 2"),
        (&["--page", "0"], LESSON, "pages 1 to 2"),
        (&["--step", "0"], LESSON, "no effect"),
        (&["--cutoff", "strict"], LESSON, "no effect"),
        (&[], &LESSON.replace("walk", "wlak"), "page 2, line 9"),
    ] {
        let ran = link(flags, input);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(complaint), "{flags:?}: {}", ran.err);
    }
}

#[test]
fn the_base_is_a_web_page_or_a_file() {
    let with = |base| run(&["link", "fork", "--embed", "--base", base], "");
    assert!(with("../dist/index.html?lang=zh").out.starts_with("../dist/index.html?lang=zh&embed#scene="));
    assert!(with("file:///C:/a%20b/index.html").out.starts_with("file:///C:/a%20b/index.html?embed#scene="));
    for base in ["", "javascript:void(0)", " javascript:0", "data:text/html,", "https://", "a\"b", "index.html#top"] {
        assert!(with(base).err.contains("--base"), "{base}");
    }
}

#[test]
fn a_long_link_gets_a_note_and_a_longer_one_is_refused() {
    let with_picture = |bytes: usize| {
        let mut noise = vec![0; bytes];
        rand_mt::Mt::new(1).fill_bytes(&mut noise);
        link(&[], &format!("{LESSON}\n![noise](data:image/png;base64,{})\n", STANDARD.encode(noise)))
    };
    let (long, longer) = (with_picture(9_000), with_picture(900_000));
    assert!(long.code == 0 && long.err.contains("note: the link has"), "{}", long.err);
    assert!(longer.code == 2 && longer.err.contains("too many for a browser"), "{}", longer.err);
}
