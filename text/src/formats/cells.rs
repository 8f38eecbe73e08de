//! Cutting the rows of a table into cells, with or without a spreadsheet's quoting.

use std::ops::Range;

use anyhow::{Result, bail, ensure};
use csv_core::{ReadRecordResult, ReaderBuilder, Terminator};
use memchr::memmem::Finder;
use regex::Regex;

use super::records::push_as_line;
use crate::lines::{BadLine, LineReader, MAX_LINE_BYTES};

const MAX_COLUMNS: usize = 10_000;

#[derive(Default)]
pub(super) struct Row {
    pub line: u64,
    /// A quoted cell may run over several.
    pub last_line: u64,
    pub text: String,
    cells: Vec<Range<usize>>,
}

impl Row {
    pub fn cells(&self) -> impl ExactSizeIterator<Item = &str> {
        self.cells.iter().map(|cell| &self.text[cell.clone()])
    }

    pub fn cell(&self, column: usize) -> &str {
        &self.text[self.cells[column].clone()]
    }
}

pub(super) enum Splitter<'a> {
    /// Quotes are text.
    Plain(Box<Finder<'a>>),
    Quoted(Box<QuotedSplitter>),
}

impl<'a> Splitter<'a> {
    pub fn new(separator: &'a str, quoted: bool) -> Result<Self> {
        if !quoted {
            return Ok(Self::Plain(Box::new(Finder::new(separator))));
        }
        let &[byte] = separator.as_bytes() else { bail!("a quoted table needs a `separator` of one ASCII character") };
        let parser = ReaderBuilder::new().delimiter(byte).terminator(Terminator::Any(b'\n')).build();
        let cell = format!(r#"(?:"(?:[^"]|"")*"[ \r]*|[^"\x{byte:02x}][^\x{byte:02x}]*)?"#);
        Ok(Self::Quoted(Box::new(QuotedSplitter {
            parser,
            well_quoted: Regex::new(&format!(r"\A{cell}(?:\x{byte:02x}{cell})*\n\z"))?,
            raw: String::new(),
            padding: padding(&[byte]),
            bytes: Vec::new(),
            ends: Vec::new(),
        })))
    }

    /// Reads the next row that is not a blank line; false at the end.
    pub fn read(&mut self, lines: &mut LineReader, row: &mut Row) -> Result<bool> {
        loop {
            row.cells.clear();
            let Some(line) = lines.next_line()? else { return Ok(false) };
            line.clone_into(&mut row.text);
            row.line = lines.lines_read();
            match self {
                Self::Plain(separator) => split_plain(separator, row),
                Self::Quoted(_) if row.text.is_empty() => continue,
                Self::Quoted(splitter) => splitter.split(lines, row)?,
            }
            row.last_line = lines.lines_read();
            if row.cells.len() > MAX_COLUMNS {
                return Err(lines.bad_line("too many columns", format!(": the limit is {MAX_COLUMNS}")).into());
            }
            if row.cells.len() > 1 || !row.text.trim().is_empty() {
                return Ok(true);
            }
        }
    }
}

/// Spaces round a visible separator, as in `a ||| b`, belong to it.
fn padding(separator: &[u8]) -> &'static [char] {
    if separator == b"\t" { &[] } else { &[' '] }
}

fn split_plain(separator: &Finder, row: &mut Row) {
    let (mut start, spaces) = (0, padding(separator.needle()));
    for end in separator.find_iter(row.text.as_bytes()).chain([row.text.len()]).take(MAX_COLUMNS + 1) {
        let cell = row.text[start..end].trim_start_matches(spaces);
        row.cells.push(end - cell.len()..end - cell.len() + cell.trim_end_matches(spaces).len());
        start = end + separator.needle().len();
    }
}

pub(super) struct QuotedSplitter {
    parser: csv_core::Reader,
    /// The parser takes text after a closing quote, and so a stray quote would join the rows up to the next one.
    well_quoted: Regex,
    /// The row as the file has it.
    raw: String,
    padding: &'static [char],
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl QuotedSplitter {
    /// Parses the row's first line, and as many more as a quoted cell runs over.
    fn split(&mut self, lines: &mut LineReader, row: &mut Row) -> Result<()> {
        let (mut bytes, mut cells) = (0, 0);
        self.raw.clear();
        loop {
            row.text.push('\n');
            self.raw.push_str(&row.text);
            self.bytes.resize(bytes + row.text.len() + 1, 0);
            self.ends.resize(cells + row.text.len() + 1, 0);
            let (result, _, more_bytes, more_cells) =
                self.parser.read_record(row.text.as_bytes(), &mut self.bytes[bytes..], &mut self.ends[cells..]);
            (bytes, cells) = (bytes + more_bytes, cells + more_cells);
            row.text.clear();
            if result == ReadRecordResult::Record {
                break;
            }
            // A bad line inside a cell cannot be skipped.
            let next = lines.next_line().map_err(|error| anyhow::anyhow!("{error:#}"))?;
            let goes_on = next.filter(|_| bytes <= MAX_LINE_BYTES).map(|line| row.text.push_str(line)).is_some();
            ensure!(goes_on, "{}, line {}: a quote is never closed", lines.name(), row.line);
        }
        if self.raw.contains('"') && !self.well_quoted.is_match(&self.raw) {
            let hint = "hint: set quoted = false if quotes are part of the text, or `separator` if it is another";
            let (file, first, last) = (lines.name().to_owned(), row.line, lines.lines_read());
            ensure!(
                first == last,
                "{file}, line {first}: a quote is not closed until the middle of a cell on line {last}\n{hint}"
            );
            let (cause, text) = ("text follows a closing quote", self.raw.trim_end().to_owned());
            return Err(BadLine { file, line: first, cause, detail: format!("\n{hint}"), text }.into());
        }
        let (mut start, mut cell) = (0, String::new());
        for &end in &self.ends[..cells] {
            cell.clear();
            push_as_line(str::from_utf8(&self.bytes[start..end])?.trim_matches(self.padding), &mut cell);
            row.cells.push(row.text.len()..row.text.len() + cell.len());
            row.text.extend([&cell, "\t"]);
            start = end;
        }
        row.text.pop();
        Ok(())
    }
}

/// Signs that a table which is read without quoting was written with it.
#[derive(Default)]
pub(super) struct QuoteSigns {
    /// The first line with a quoted cell that has doubled quotes inside.
    doubled: Option<u64>,
    /// There is a quote that no spreadsheet would have written.
    stray: bool,
    unquoted_cells: bool,
    rows: u64,
}

impl QuoteSigns {
    pub fn see(&mut self, row: &Row, columns: &[usize]) {
        self.rows += 1;
        for cell in columns.iter().map(|&column| row.cell(column)) {
            if self.stray {
                return;
            }
            let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            self.unquoted_cells |= inside.is_none();
            self.stray =
                inside.map_or(cell.contains('"'), |inside| inside.split("\"\"").any(|part| part.contains('"')));
            if inside.is_some_and(|inside| inside.contains('"')) {
                self.doubled.get_or_insert(row.line);
            }
        }
    }

    /// A line that looks quoted, if nothing in the whole table speaks against it.
    pub fn verdict(&self) -> Option<u64> {
        self.doubled.or((!self.unquoted_cells && self.rows > 2).then_some(1)).filter(|_| !self.stray)
    }
}
