//! `prunelab-bindgen WASM FOLDER` writes the bindings. wasm-pack would download a binary to do the same.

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
    Ok(())
}
