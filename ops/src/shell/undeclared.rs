//! Finds users' files that a script reads behind the cache's back.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

/// What lies here is installed software or a device, not a user's file.
const SYSTEM: [&str; 15] = [
    "/bin",
    "/sbin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/sbin",
    "/usr/lib",
    "/usr/libexec",
    "/usr/local",
    "/usr/share",
    "/etc",
    "/nix",
    "/dev",
    "/proc",
    "/sys",
];

/// A comment, a value of `PATH`, or a word that starts at the root or the home folder, with any `>` before it.
static PATH_OR_COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    let start = r"(?:/|~/|\$HOME/|\$\{HOME\}/)";
    let bare = format!(r#"(?:{start}|"\$HOME"/)(?:\\ |[^\s"'`;|&<>(),:])+"#);
    let word = format!(r#""(?<double>{start}[^"\n]*)"|'(?<single>/[^'\n]*)'|(?<bare>{bare})"#);
    Regex::new(&format!(
        r#"(?m)(?:^|[ \t])#.*|(?:^|[\s;(])PATH=[^\s;]*|(?:(?<written>>[ \t]*)|^|[\s=<(|;&`,:@"'])(?:{word})"#
    ))
    .unwrap()
});

/// The first existing file or folder, or pattern of names in one, that `script` names by absolute path and that is not `declared`.
pub fn find(script: &str, declared: &[&Path]) -> Option<String> {
    if !script.contains('/') {
        return None;
    }
    let words = PATH_OR_COMMENT.captures_iter(script).filter(|found| found.name("written").is_none());
    let mut words = words.filter_map(|found| ["double", "single", "bare"].iter().find_map(|form| found.name(form)));
    words.find(|word| is_undeclared(&expand(word.as_str()), declared)).map(|word| word.as_str().to_owned())
}

fn expand(word: &str) -> PathBuf {
    let word = word.replace("\\ ", " ").replace('"', "");
    match ["~/", "$HOME/", "${HOME}/"].iter().find_map(|home| word.strip_prefix(home)) {
        Some(rest) => std::env::home_dir().unwrap_or_default().join(rest),
        None => word.into(),
    }
}

/// Where a path leads before it holds a pattern or a variable, if a user's files may be there.
fn place_of(path: &Path) -> Option<&Path> {
    let holds = |path: &Path, marks: &[char]| path.to_string_lossy().contains(marks);
    if path.is_file() {
        return Some(path);
    }
    let folder = path.ancestors().find(|part| !holds(part, &['*', '?', '[', '{', '$']))?;
    // Such as `/` and `'/run/'` are more likely a separator or a regular expression.
    let is_text =
        folder.parent().is_none_or(|parent| parent.parent().is_none() && path.to_string_lossy().ends_with('/'));
    let is_scratch = [&std::env::temp_dir(), Path::new("/tmp"), Path::new("/var/tmp")].contains(&folder);
    (folder.is_dir() && !is_text && (!is_scratch || holds(path, &['*', '?', '[']))).then_some(folder)
}

fn is_undeclared(path: &Path, declared: &[&Path]) -> bool {
    let Some(named) = place_of(path) else { return false };
    let Ok(real) = named.canonicalize() else { return false };
    !SYSTEM.iter().any(|system| named.starts_with(system))
        && !declared.iter().any(|input| input.canonicalize().is_ok_and(|input| real.starts_with(input)))
}
