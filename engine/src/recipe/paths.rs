//! The user's files that a recipe names.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::diagnostic::{Diagnostic, Result, closest};
use super::source::{SourceId, Sources};
use super::value::{Node, Text};
use crate::op::{FILE, FOLDER, Info};
use crate::plan::{Source, StepInput};

/// The folder that a path starts from, and the rest of it.
fn anchor<'a>(path: &'a str, source: SourceId, sources: &Sources) -> (PathBuf, &'a str) {
    match path.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => (home, rest),
        None => (sources.get(source).folder.clone(), path),
    }
}

/// Where a path written in `source` points. Its last part stays as written, even if that is a link.
pub fn absolute(path: &str, source: SourceId, sources: &Sources) -> PathBuf {
    let (folder, rest) = anchor(path, source, sources);
    tidy(folder.join(rest))
}

fn tidy(path: PathBuf) -> PathBuf {
    let tidied = path.parent().zip(path.file_name()).and_then(|(up, name)| Some(up.canonicalize().ok()?.join(name)));
    tidied.unwrap_or(path)
}

/// The path itself, or if it is a glob, its matches in the order of their bytes.
pub fn matches(text: &Text, node: &Node, sources: &Sources) -> Result<Vec<PathBuf>> {
    let path = absolute(&text.text, text.source, sources);
    if !text.text.contains(['*', '?', '[']) || path.exists() {
        return Ok(vec![path]);
    }
    let (folder, rest) = anchor(&text.text, text.source, sources);
    let pattern = Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(rest);
    let found = glob::glob(&pattern.to_string_lossy())
        .map_err(|error| node.error(format!("not a valid glob: {}", error.msg)))?
        .collect::<std::result::Result<Vec<_>, _>>()
        .map_err(|error| node.error(error.to_string()).only_if_needed())?;
    let asked: Vec<_> = hidden_parts(&pattern).filter_map(|part| glob::Pattern::new(part).ok()).collect();
    let is_visible = |path: &PathBuf| hidden_parts(path).all(|part| asked.iter().any(|asked| asked.matches(part)));
    let mut found: Vec<_> = found.into_iter().filter(is_visible).collect();
    if found.is_empty() {
        return Err(node.error(format!("no file matches {}", sources.show(&path))).only_if_needed());
    }
    found.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(found.into_iter().map(tidy).collect())
}

fn hidden_parts(path: &Path) -> impl Iterator<Item = &str> {
    path.iter().filter_map(|part| part.to_str()).filter(|part| part.starts_with('.'))
}

/// A path as an input of one of these types, [`FILE`] or [`FOLDER`].
pub fn input(path: PathBuf, pinned: Option<String>, kinds: &[&str], sources: &Sources) -> StepInput {
    let is_folder = kinds.contains(&FOLDER) && (!kinds.contains(&FILE) || path.is_dir());
    let info = Info::new(if is_folder { FOLDER } else { FILE });
    StepInput { label: sources.show(&path), source: Source::Path { path, pinned }, member: None, only: None, info }
}

/// Checks that a user's file can be read. One whose hash is pinned may be absent: the cache may do without it.
pub fn check(input: &StepInput, node: &Node, sources: &Sources) -> Result<()> {
    let Source::Path { path, pinned } = &input.source else { return Ok(()) };
    let (label, kind) = (&input.label, input.info.kind.as_str());
    let unreadable = |error: io::Error| node.error(format!("cannot read {label}: {}", cause(&error)));
    match fs::metadata(path) {
        Ok(found) if found.is_file() && kind == FILE => fs::File::open(path).map(drop).map_err(unreadable),
        Ok(found) if found.is_dir() && kind == FOLDER => fs::read_dir(path).map(drop).map_err(unreadable),
        Ok(found) if found.is_dir() => Err(node.error(format!("{label} is a folder, not a file"))),
        Ok(_) => Err(node.error(format!("{label} is not an ordinary {kind}"))),
        Err(error) if error.kind() == io::ErrorKind::NotFound && pinned.is_some() => Ok(()),
        Err(error) => Err(suggest(unreadable(error), path, sources)),
    }
}

pub fn cause(error: &io::Error) -> String {
    if error.kind() == io::ErrorKind::NotFound { "no such file".to_owned() } else { error.to_string() }
}

/// Hints at an existing path that differs from a missing one in its first missing part.
pub fn suggest(fault: Diagnostic, path: &Path, sources: &Sources) -> Diagnostic {
    let Some(missing) = path.ancestors().take_while(|part| !part.exists()).last() else { return fault };
    let (Some(folder), Some(name)) = (missing.parent(), missing.file_name()) else { return fault };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let siblings: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    let others = siblings.iter().map(String::as_str).filter(|sibling| *sibling != name);
    let extended = others.clone().filter(|sibling| Path::new(sibling).file_stem() == Some(name)).min();
    match extended.or_else(|| closest(&name.to_string_lossy(), others)) {
        Some(sibling) => fault.hint(format!("did you mean {}?", sources.show(&folder.join(sibling)))),
        None if missing != path => fault.hint(format!("there is no folder {}", sources.show(missing))),
        None => fault,
    }
}
