//! Corpora as they are published: one reader for every format, compression and archive.

mod archive;
mod cells;
mod czeng;
mod decompress;
mod jsonl;
mod pairing;
mod read;
mod records;
mod sgm;
mod table;
mod variants;
mod xml;

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use czeng::CzengFilter;
pub use decompress::Watcher;
pub use pairing::pair_by_name;
pub use read::{Report, read};

/// How sentences are laid out in a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// One sentence a line.
    Text,
    /// Columns with tabs, or another separator, between them.
    Tsv,
    /// Columns with commas between them, quoted as by a spreadsheet.
    Csv,
    /// One JSON object a line.
    Jsonl,
    /// A translation memory.
    Tmx,
    /// WMT's test sets until 2020.
    Sgm,
    /// WMT's test sets since 2021.
    Xml,
}

impl Format {
    /// The format that a file's extension implies, beneath that of any compression.
    pub fn of_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        let mut extensions = name.rsplit('.').take(name.matches('.').count());
        match extensions.find(|extension| !["gz", "xz", "zst", "zstd", "bz2"].contains(extension))? {
            "tsv" | "tab" => Some(Self::Tsv),
            "jsonl" | "ndjson" | "json" => Some(Self::Jsonl),
            "csv" => Some(Self::Csv),
            "tmx" => Some(Self::Tmx),
            "sgm" | "sgml" => Some(Self::Sgm),
            "xml" => Some(Self::Xml),
            _ => None,
        }
    }
}

/// A column of a table, or a field of JSON objects.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Column {
    /// Its place, from 1.
    Number(#[schemars(range(min = 1))] usize),
    /// Its name in the header, or a JSON field, with dots for nesting.
    Name(String),
}

/// A file to read.
#[derive(Debug, Clone)]
pub struct Source {
    /// What messages call it.
    pub name: String,
    pub path: PathBuf,
    /// The format that its real name implies.
    pub format: Option<Format>,
}

/// Files that are read one after another.
#[derive(Debug, Clone, Default)]
pub struct Files {
    pub sources: Vec<Source>,
    /// Patterns for the members of archives: none, one, or one for each side.
    pub members: Vec<String>,
}

/// How to read. Lists are empty, or hold one item for each side.
#[derive(Debug, Clone, Default)]
pub struct Options {
    /// Overrides what names imply.
    pub format: Option<Format>,
    pub langs: Vec<String>,
    pub columns: Vec<Column>,
    /// By default the format's own.
    pub separator: Option<String>,
    /// Whether a table's cells may be quoted. If unset, those of CSV may, and TSV that looks quoted is refused.
    pub quoted: Option<bool>,
    /// The first row of each table names its columns.
    pub header: bool,
    /// Chooses among several references in WMT's XML.
    pub translator: Option<String>,
    /// Takes this system's output from WMT's XML, in place of the reference.
    pub system: Option<String>,
    pub czeng: Option<CzengFilter>,
    /// Drops and counts rows with a [`crate::lines::BadLine`], instead of failing.
    pub drop_bad: bool,
    /// The most bytes that one file may unpack to, in place of the limit on its ratio.
    pub max_unpacked: Option<u64>,
}
