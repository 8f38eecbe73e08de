//! Lists `recipes/` for `pipe init --example` to embed, without the demo corpus's generator.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=recipes");
    let mut names = Vec::new();
    list("", &mut names)?;
    names.sort();
    let entry =
        |name| format!(r#"({name:?}, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/recipes/", {name:?}))),"#);
    let entries: String = names.iter().map(entry).collect();
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("recipes.rs"), format!("&[{entries}]"))
}

fn list(folder: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new("recipes").join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // `out` is what a run started in that folder leaves.
        if name.starts_with('.') || ["generator", "out"].contains(&name.as_str()) {
            continue;
        }
        match entry.path().is_dir() {
            true => list(&format!("{folder}{name}/"), names)?,
            false => names.push(format!("{folder}{name}")),
        }
    }
    Ok(())
}
