//! The shipped recipes and their data, which the binary carries.

use std::path::{Component, Path, PathBuf};

use clap::builder::PossibleValuesParser;

use super::NewFile;

/// Each file of `recipes/`, by its path there.
const SHIPPED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/recipes.rs"));

/// The recipes outside `lib`, each by its file's stem and its path.
fn examples() -> impl Iterator<Item = (&'static str, &'static str)> {
    let paths = SHIPPED.iter().map(|(path, _)| *path).filter(|path| !path.split('/').any(|part| part == "lib"));
    paths.filter_map(|path| Some((path.strip_suffix(".toml")?.rsplit('/').next()?, path)))
}

pub fn names() -> PossibleValuesParser {
    PossibleValuesParser::new(examples().map(|(name, _)| name))
}

/// The example, the recipes that it names however indirectly, and all the data.
pub fn files(name: &str) -> Vec<NewFile> {
    let shipped = |wanted: &Path| SHIPPED.iter().find(|(path, _)| Path::new(path) == wanted);
    let mut files: Vec<_> =
        examples().find(|example| example.0 == name).and_then(|(_, path)| shipped(path.as_ref())).into_iter().collect();
    let mut next = 0;
    while let Some(&(path, bytes)) = files.get(next) {
        for quoted in String::from_utf8_lossy(bytes).split(['"', '\'']).filter(|text| text.ends_with(".toml")) {
            files.extend(shipped(&beside(path, quoted)).filter(|file| files.iter().all(|known| known.0 != file.0)));
        }
        next += 1;
    }
    files.extend(SHIPPED.iter().filter(|(path, _)| !path.ends_with(".toml")));
    files.into_iter().map(|(path, bytes)| (path.into(), bytes.to_vec())).collect()
}

/// Where `path` leads from the folder of `file`.
fn beside(file: &str, path: &str) -> PathBuf {
    let mut place = Path::new(file).with_file_name("");
    for part in Path::new(path).components() {
        match part {
            Component::ParentDir => _ = place.pop(),
            Component::CurDir => {}
            name => place.push(name),
        }
    }
    place
}
