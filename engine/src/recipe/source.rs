//! The texts that a recipe is made of: its files, and the command line's arguments.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::diagnostic::{Diagnostic, Result};
use super::limits::RECIPE_BYTES;
use super::value::Key;

pub type SourceId = usize;

/// A range of bytes in one source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub source: SourceId,
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn new(source: SourceId, range: Range<usize>) -> Self {
        Self { source, start: range.start, end: range.end }
    }
}

pub struct Source {
    /// What messages call it.
    pub name: String,
    pub text: String,
    /// The folder that its relative paths start from.
    pub folder: PathBuf,
    pub is_argument: bool,
}

pub struct Sources {
    sources: Vec<Source>,
    bytes: usize,
    working_folder: PathBuf,
}

impl Sources {
    pub fn new() -> Self {
        Self { sources: Vec::new(), bytes: 0, working_folder: std::env::current_dir().unwrap_or_default() }
    }

    pub fn get(&self, id: SourceId) -> &Source {
        &self.sources[id]
    }

    pub fn text(&self, span: Span) -> &str {
        &self.sources[span.source].text[span.start..span.end]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter()
    }

    /// A path as messages show it: relative to the working folder, if it is inside.
    pub fn show(&self, path: &Path) -> String {
        let inside = path.strip_prefix(&self.working_folder).ok().filter(|rest| !rest.as_os_str().is_empty());
        inside.unwrap_or(path).display().to_string()
    }

    /// Adds text from the command line.
    pub fn argument(&mut self, text: String) -> SourceId {
        self.add(Source { name: "command line".into(), text, folder: self.working_folder.clone(), is_argument: true })
    }

    pub fn argument_key(&mut self, text: &str) -> Key {
        Key { name: text.into(), span: Span::new(self.argument(text.to_owned()), 0..text.len()) }
    }

    /// Reads the recipe file at an absolute path; `asked` is the line that names it, if one does.
    pub fn read(&mut self, path: &Path, asked: Option<Span>) -> Result<SourceId> {
        let name = self.show(path);
        let mut bytes = Vec::new();
        let room = RECIPE_BYTES - self.bytes;
        File::open(path)
            .and_then(|file| {
                let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
                decoded.take(room as u64 + 1).read_to_end(&mut bytes)
            })
            .map_err(|error| Diagnostic::new(asked, format!("cannot read the recipe {name}: {error}")))?;
        if bytes.len() > room {
            let message = format!("with {name}, the recipe is larger than the limit of {} MiB", RECIPE_BYTES >> 20);
            return Err(Diagnostic::new(asked, message));
        }
        self.bytes += bytes.len();
        let text = String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = valid.split(|&byte| byte == b'\n').count();
            Diagnostic::new(asked, format!("{name}, line {line}: not valid UTF-8")).hint("save the recipe as UTF-8")
        })?;
        // A script in a multi-line string must not depend on how its file ends lines.
        let text = text.replace("\r\n", "\n");
        Ok(self.add(Source { name, text, folder: path.parent().unwrap_or(path).to_owned(), is_argument: false }))
    }

    fn add(&mut self, source: Source) -> SourceId {
        self.sources.push(source);
        self.sources.len() - 1
    }
}
