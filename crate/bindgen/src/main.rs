//! `prunelab-bindgen WASM FOLDER` writes the bindings. wasm-pack would download a binary to do the same.

use std::fs;
use std::path::Path;

/// V8 11, which is in Node 20, inlines a call into wasm in its optimised caller. If that caller is deoptimised during
/// the call, and the export returns a JavaScript value, V8 aborts the process. It inlines no call through a proxy.
const WITHOUT_INLINING: &str = r#"
function withoutInlining(exports) {
    const wrap = (value) => typeof value === "function" ? new Proxy(value, {}) : value;
    return Object.fromEntries(Object.entries(exports).map(([name, value]) => [name, wrap(value)]));
}
"#;

fn prevent_inlining(mut script: String) -> Result<String, String> {
    // The bindings take the exports of the first instance, and of the one that replaces it after a trap.
    for exports in ["instance.exports", "wasmInstance.exports"] {
        let assignment = format!("wasm = {exports};");
        if !script.contains(&assignment) {
            return Err(format!("wasm-bindgen no longer writes `{assignment}`"));
        }
        script = script.replace(&assignment, &format!("wasm = withoutInlining({exports});"));
    }
    Ok(script + WITHOUT_INLINING)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: prunelab-bindgen WASM FOLDER".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        // With a default path, a bundler inlines the wasm once more for each importer.
        .omit_default_module_path(true)
        // The page starts a fresh instance after a trap.
        .reset_state_function(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let script = Path::new(folder).join("prunelab.js");
    fs::write(&script, prevent_inlining(fs::read_to_string(&script)?)?)?;
    Ok(())
}
