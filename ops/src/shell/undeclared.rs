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

/// A comment, a value of `PATH`, or a word that starts at the root or the home folder, with what comes before it.
static PATH_OR_COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    let start = r"(?:/|~/|\$HOME/|\$\{HOME\}/)";
    let bare = format!(r#"(?:{start}|"\$HOME"/)(?:\\ |[^\s"'`;|&<>(),:])+"#);
    let word = format!(r#""(?<double>{start}[^"\n]*)"|'(?<single>/[^'\n]*)'|(?<bare>{bare})"#);
    let before = r#"(?<written>>[ \t]*)|^|[\s=<(|;&`,:@]|(?<quote>["'])"#;
    Regex::new(&format!(r"(?m)(?:^|[ \t])#.*|(?:^|[\s;(])PATH\+?=[^\s;]*|(?:{before})(?:{word})")).unwrap()
});

/// The first existing file or folder, or pattern of names in one, that `script` names by absolute path and that is not
/// `declared`. It may name a folder that it makes.
pub fn find(script: &str, declared: &[&Path]) -> Option<String> {
    if !script.contains('/') {
        return None;
    }
    let mut made = Vec::new();
    for found in PATH_OR_COMMENT.captures_iter(script).filter(|found| found.name("written").is_none()) {
        let Some(word) = ["double", "single", "bare"].iter().find_map(|form| found.name(form)) else { continue };
        let (path, is_by_quote) = (expand(word.as_str()), found.name("single").or(found.name("quote")).is_some());
        let command = script[..word.start()].rsplit(['\n', ';', '&', '|', '(']).next().unwrap_or_default();
        if command.trim_start().starts_with("mkdir ") {
            made.push(path);
        } else if let Some(place) = place_of(&path, is_by_quote)
            && !made.contains(&path)
            && is_undeclared(place, declared)
        {
            return Some(word.as_str().to_owned());
        }
    }
    None
}

fn expand(word: &str) -> PathBuf {
    let word = word.replace("\\ ", " ").replace('"', "");
    match ["~/", "$HOME/", "${HOME}/"].iter().find_map(|home| word.strip_prefix(home)) {
        Some(rest) => std::env::home_dir().unwrap_or_default().join(rest),
        None => word.into(),
    }
}

/// Where a path leads before it holds a pattern or a variable, if a user's files may be there.
fn place_of(path: &Path, is_by_quote: bool) -> Option<&Path> {
    let holds = |path: &Path, marks: &[char]| path.to_string_lossy().contains(marks);
    if path.is_file() {
        return Some(path);
    }
    let folder = path.ancestors().find(|part| !holds(part, &['*', '?', '[', '{', '$']))?;
    // Directly under the root, it may well be awk's `/run/{n++}`, or the end of `"$out"/home`.
    let rest = path.to_str()?.strip_prefix(folder.to_str()?)?;
    let goes_on_as_path = rest.is_empty()
        || rest.trim_start_matches('/').starts_with(|next: char| next.is_alphanumeric() || "$*".contains(next));
    let is_text =
        folder.parent()?.parent().is_none() && (is_by_quote || !goes_on_as_path || folder.to_str()?.ends_with('/'));
    let is_scratch = [&std::env::temp_dir(), Path::new("/tmp"), Path::new("/var/tmp")].contains(&folder);
    (folder.is_dir() && !is_text && (!is_scratch || holds(path, &['*', '?', '[']))).then_some(folder)
}

fn is_undeclared(named: &Path, declared: &[&Path]) -> bool {
    let Ok(real) = named.canonicalize() else { return false };
    !SYSTEM.iter().any(|system| named.starts_with(system))
        && !declared.iter().any(|input| input.canonicalize().is_ok_and(|input| real.starts_with(input)))
}

#[cfg(test)]
mod tests {
    use super::find;

    #[test]
    fn a_folder_under_the_root_is_told_from_text_that_looks_like_one() {
        for script in ["cd /var", "cat /var/train.$lang", r#"cat "/var/$name""#, "mkdir -p /var; cat /var/*.en"] {
            assert!(find(script, &[]).is_some(), "{script}");
        }
        for script in [
            "awk '/var/ {print $2}'",
            "awk '$1 ~ /var/{n++}' | grep /var/",
            "sed -n '/var/,$p'",
            r#"mkdir "$out"/var; ls "$out"/var/$RANDOM"#,
            "mkdir -p /opt /var; cd /var; PATH+=:/var",
        ] {
            assert_eq!(find(script, &[]), None, "{script}");
        }
    }
}
