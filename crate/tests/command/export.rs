//! Exports, read back by the programs that they are for. `npm test` runs these when the programs are installed.

use std::process::Command;

use crate::run;

const NAMES: [&str; 4] = ["a<b>&c", "\"q\"", "x\\y_z", "5%$#{}"];

/// Exports a tree with these names to `tree.in`, runs the commands beside it, and gives the last one's output.
fn rendered(names: &[&str], format: &str, commands: &[&[&str]]) -> String {
    let leaves: Vec<String> = names.iter().zip(1..).map(|(name, value)| format!("({name:?}, {value})")).collect();
    let exported = run(&["export", "-", "--format", format], &format!("[[9], [{}]]", leaves.join(", ")));
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("tree.in"), exported.out).unwrap();
    let run = |command: &&[&str]| {
        let output = Command::new(command[0]).args(&command[1..]).current_dir(folder.path()).output().unwrap();
        let text = String::from_utf8_lossy(&output.stdout).into_owned();
        assert!(output.status.success(), "{text}");
        text
    };
    commands.iter().map(run).collect::<Vec<_>>().pop().unwrap()
}

#[test]
#[ignore = "needs LaTeX and pdftotext"]
fn latex_sets_names_as_text() {
    for (names, latex) in [(&NAMES[..], "pdflatex"), (&["吃豆人", "a<b"], "xelatex")] {
        let text = rendered(
            names,
            "tikz",
            &[&[latex, "-interaction=nonstopmode", "tree.in"], &["pdftotext", "tree.pdf", "-"]],
        );
        assert!(names.iter().all(|name| text.replace(' ', "").contains(name)), "{text}");
    }
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_names_as_text() {
    let svg = rendered(&NAMES, "dot", &[&["dot", "-Tsvg", "tree.in"]]);
    for name in
        NAMES.map(|name| name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;"))
    {
        assert!(svg.contains(&format!(">{name}</text>")), "{name} in {svg}");
    }
}
