//! Usage: `bindgen <input.wasm> <output directory> [<part>=<name>,<name>… …]`
//!
//! Writes the JavaScript bindings and the whole module. It also writes the module again as
//! `core.wasm` and a file for each part: the functions with one of those names in their path.

mod split;

use split::Part;
use std::error::Error;
use std::fs;
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, parts @ ..] = arguments.as_slice() else {
        return Err("usage: bindgen <input.wasm> <output directory> [<part>=<names> …]".into());
    };
    Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)?;

    let parts: Vec<Part> = parts
        .iter()
        .filter_map(|part| part.split_once('='))
        .map(|(name, paths)| Part { name, paths: paths.split(',').collect() })
        .collect();
    let folder = Path::new(folder);
    for (name, bytes) in split::split(&fs::read(folder.join("unchoose_bg.wasm"))?, &parts)? {
        fs::write(folder.join(format!("{name}.wasm")), bytes)?;
    }
    Ok(())
}
