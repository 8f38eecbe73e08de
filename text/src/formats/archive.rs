//! Taking chosen members out of tar and zip archives.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use glob::{MatchOptions, Pattern};
use tempfile::{NamedTempFile, TempPath};

use super::decompress::{Budget, Content, Counted, Stream};
use super::{Format, Source};

const NAMES_SHOWN: usize = 12;

/// One file of sentences: the user's own, or a member of it.
#[derive(Clone)]
pub(super) struct Part<'a> {
    pub name: String,
    /// Its name within its archive, if it has one.
    pub member: String,
    pub format: Option<Format>,
    path: PathBuf,
    /// Keeps a member's scratch file in being.
    extracted: Option<Arc<TempPath>>,
    budget: Budget<'a>,
}

impl<'a> Part<'a> {
    /// Its bytes, decompressed.
    pub fn open(&self) -> Result<Stream<'a>> {
        let opened = self.budget.open(&self.path, self.extracted.is_none());
        let (content, stream) = opened.with_context(|| format!("cannot read {}", self.name))?;
        ensure!(
            content == Content::Sentences,
            "{} is an archive inside an archive\nhint: unpack the outer one",
            self.name
        );
        Ok(stream)
    }
}

/// For each pattern, the members that it matches, in the order of their names. With no pattern: the archive's only
/// file, or the source itself if it is no archive.
///
/// Members go to files in `scratch`, since a tar archive can be read only in its own order, which need not be the same
/// for the two sides.
pub(super) fn parts<'a>(
    source: &Source,
    patterns: &[String],
    budget: Budget<'a>,
    scratch: &Path,
) -> Result<Vec<Vec<Part<'a>>>> {
    let Source { name, path, format } = source.clone();
    let cannot_read = || format!("cannot read {}", source.name);
    let (content, stream) = budget.open(&path, true).with_context(cannot_read)?;
    let whole = Part { name, member: String::new(), format, path, extracted: None, budget };
    if content == Content::Sentences {
        ensure!(patterns.is_empty(), "{} is no tar or zip archive, so it has no member {}", whole.name, patterns[0]);
        return Ok(vec![vec![whole]]);
    }
    let is_workbook = [".xlsx", ".ods"].iter().any(|ending| whole.name.to_lowercase().ends_with(ending));
    ensure!(!is_workbook, "{} is a workbook\nhint: save its sheet as CSV, in UTF-8", whole.name);
    let compile = |text: &String| Pattern::new(tidy(text)).with_context(|| format!("`{text}` is no valid pattern"));
    let mut chooser = Chooser {
        patterns: patterns.iter().map(compile).collect::<Result<_>>()?,
        chosen: vec![BTreeMap::new(); patterns.len().max(1)],
        names: Vec::new(),
        files: 0,
        archive: &whole,
        scratch,
    };
    if content == Content::Tar { chooser.read_tar(stream) } else { chooser.read_zip() }.with_context(cannot_read)?;

    let more = if chooser.files > NAMES_SHOWN { ", ..." } else { "" };
    let holds = format!("it holds {}{more}", chooser.names.join(", "));
    if patterns.is_empty() && chooser.files != 1 {
        bail!("{} has {} files\nhint: choose with `member` or `members`: {holds}", whole.name, chooser.files);
    }
    if let Some(unmatched) = chooser.chosen.iter().position(BTreeMap::is_empty) {
        bail!("{} has no member {}\nhint: {holds}", whole.name, patterns[unmatched]);
    }
    Ok(chooser.chosen.into_iter().map(|members| members.into_values().collect()).collect())
}

fn tidy(name: &str) -> &str {
    name.trim_start_matches("./")
}

struct Chooser<'a, 'b> {
    patterns: Vec<Pattern>,
    chosen: Vec<BTreeMap<String, Part<'a>>>,
    /// The first few files' names, and the number of all.
    names: Vec<String>,
    files: usize,
    archive: &'b Part<'a>,
    scratch: &'b Path,
}

impl Chooser<'_, '_> {
    fn read_tar(&mut self, stream: Stream) -> Result<()> {
        let mut archive = tar::Archive::new(BufReader::with_capacity(1 << 16, stream));
        for entry in archive.entries()? {
            let entry = entry?;
            let kind = entry.header().entry_type();
            if kind.is_dir() || kind.is_pax_global_extensions() {
                continue;
            }
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            let wanted_by = self.wanted_by(&name);
            if !wanted_by.is_empty() {
                ensure!(kind.is_file(), "its member {name} is a link or a special file\nhint: name the file itself");
                self.extract(&name, entry.size(), entry, &wanted_by)?;
            }
        }
        // The checksum of the compression comes after the archive's end.
        io::copy(&mut archive.into_inner(), &mut io::sink())?;
        Ok(())
    }

    fn read_zip(&mut self) -> Result<()> {
        let budget = &self.archive.budget;
        let mut archive = zip::ZipArchive::new(BufReader::new(File::open(&self.archive.path)?))?;
        for index in 0..archive.len() {
            // Some Windows programs write their own separator.
            let name = archive.name_for_index(index).transpose()?.unwrap_or_default().replace('\\', "/");
            let wanted_by = if name.ends_with('/') { Vec::new() } else { self.wanted_by(&name) };
            if !wanted_by.is_empty() {
                let entry = archive.by_index(index)?;
                ensure!(entry.is_file(), "its member {name} is a link\nhint: name the file itself");
                // The stated size is not trusted beyond the size of the archive.
                let left = std::fs::metadata(&self.archive.path)?.len().saturating_sub(budget.packed());
                budget.count_packed(entry.compressed_size().min(left) as usize)?;
                self.extract(&name, entry.size(), Counted(entry, |bytes| budget.count_unpacked(bytes)), &wanted_by)?;
            }
        }
        Ok(())
    }

    /// Notes a file, and gives the patterns that match it.
    fn wanted_by(&mut self, name: &str) -> Vec<usize> {
        let name = tidy(name);
        // macOS adds these beside the real files.
        if name.split('/').any(|part| part.starts_with("._") || part == "__MACOSX" || part == ".DS_Store") {
            return Vec::new();
        }
        self.files += 1;
        if self.files <= NAMES_SHOWN {
            self.names.push(name.escape_debug().to_string());
        }
        if self.patterns.is_empty() && self.files == 1 {
            return vec![0];
        }
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let matches = |pattern: &Pattern| pattern.as_str() == name || pattern.matches_with(name, options);
        (0..self.patterns.len()).filter(|&index| matches(&self.patterns[index])).collect()
    }

    /// Copies a member to a scratch file. Its name never becomes part of a path.
    fn extract(&mut self, name: &str, size: u64, mut entry: impl Read, wanted_by: &[usize]) -> Result<()> {
        let name = tidy(name);
        let (file, path) = NamedTempFile::new_in(self.scratch)?.into_parts();
        let mut file = BufWriter::with_capacity(1 << 18, file);
        ensure!(io::copy(&mut entry, &mut file)? == size, "it is truncated\nhint: download or copy it again");
        file.flush()?;
        let part = Part {
            name: format!("{name} in {}", self.archive.name),
            member: name.to_owned(),
            format: Format::of_name(name),
            path: path.to_path_buf(),
            extracted: Some(Arc::new(path)),
            budget: self.archive.budget.clone(),
        };
        for &pattern in wanted_by {
            self.chosen[pattern].insert(name.to_owned(), part.clone());
        }
        Ok(())
    }
}
