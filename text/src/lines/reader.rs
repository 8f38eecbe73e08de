//! The line reader that all text passes through.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest line that is read, in bytes.
pub const MAX_LINE_BYTES: usize = 4 << 20;

/// A fault confined to one line, after which reading can go on.
#[derive(Debug, thiserror::Error)]
#[error("{file}, line {line}: {cause}{detail}")]
pub struct BadLine {
    pub file: String,
    pub line: u64,
    /// The kind of fault, in the same words for every line that has it.
    pub cause: &'static str,
    /// What follows the cause in the message.
    pub detail: String,
    /// The start of the line.
    pub text: String,
}

/// Gives UTF-16 that has a byte order mark as UTF-8, and all else as it is, less that mark.
pub(crate) fn utf8_stream<'a>(input: impl Read + Send + 'a) -> impl Read + Send + 'a {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// Reads lines. Only LF ends one; CRs before the LF, and the file's byte order mark, are no part of it.
pub struct LineReader<'a> {
    name: String,
    input: BufReader<Box<dyn Read + Send + 'a>>,
    buffer: Vec<u8>,
    lines_read: u64,
    /// The rest of an overlong line is still to be skipped.
    mid_line: bool,
}

impl<'a> LineReader<'a> {
    /// Reads `input`, which errors call `name`.
    pub fn new(name: impl Into<String>, input: impl Read + Send + 'a) -> Self {
        let input = BufReader::with_capacity(1 << 16, Box::new(utf8_stream(input)) as Box<dyn Read + Send>);
        Self { name: name.into(), input, buffer: Vec::new(), lines_read: 0, mid_line: false }
    }

    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_as(path.as_ref().display().to_string(), path)
    }

    /// Opens a file that users know by another name than its path, such as a step's output.
    pub fn open_as(name: impl Into<String>, path: impl AsRef<Path>) -> Result<Self> {
        let name = name.into();
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self::new(name, file))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The number of the line last read, from 1.
    pub fn lines_read(&self) -> u64 {
        self.lines_read
    }

    /// The next line, without its ending. After a [`BadLine`] error, the next call gives the line that follows.
    pub fn next_line(&mut self) -> Result<Option<&str>> {
        if !self.advance()? {
            return Ok(None);
        }
        let mut line = self.buffer.strip_suffix(b"\n").unwrap_or(&self.buffer);
        if self.lines_read == 1 {
            self.check_first_line(line)?;
        }
        while let [rest @ .., b'\r'] = line {
            line = rest;
        }
        if self.mid_line || line.len() > MAX_LINE_BYTES {
            let detail = format!(": the limit is {} MiB, and only LF ends a line", MAX_LINE_BYTES >> 20);
            return Err(self.bad_line("line too long", detail).into());
        }
        simdutf8::compat::from_utf8(line).map(Some).map_err(|error| {
            let at = error.valid_up_to();
            let detail = format!(" (byte {} is 0x{:02X})\nhint: convert the file to UTF-8", at + 1, line[at]);
            self.bad_line("not valid UTF-8", detail).into()
        })
    }

    /// Reads to the end, and gives the number of lines in all.
    pub fn count_to_end(&mut self) -> Result<u64> {
        while self.advance()? {}
        Ok(self.lines_read)
    }

    /// An error about the line last read.
    pub fn bad_line(&self, cause: &'static str, detail: String) -> BadLine {
        let text = String::from_utf8_lossy(&self.buffer[..self.buffer.len().min(1000)]).trim_end().to_owned();
        BadLine { file: self.name.clone(), line: self.lines_read, cause, detail, text }
    }

    /// Fills the buffer with the next line's bytes; false at the end.
    fn advance(&mut self) -> Result<bool> {
        // Room for a line ending beside the longest line.
        const MOST: usize = MAX_LINE_BYTES + 8;
        self.buffer.clear();
        let skipped = if self.mid_line { self.input.skip_until(b'\n') } else { Ok(0) };
        let length = skipped
            .and_then(|_| self.input.by_ref().take(MOST as u64).read_until(b'\n', &mut self.buffer))
            .with_context(|| format!("cannot read {} at line {}", self.name, self.lines_read + 1))?;
        self.mid_line = length == MOST && !self.buffer.ends_with(b"\n");
        self.lines_read += u64::from(length > 0);
        Ok(length > 0)
    }

    /// Refuses files that would pass for UTF-8 lines, but with the wrong content.
    fn check_first_line(&self, line: &[u8]) -> Result<()> {
        if memchr::memchr_iter(0, line).nth(1).is_some() {
            bail!(
                "{}, line 1: holds NUL bytes, so it is binary, or UTF-16 without a byte order mark\n\
                 hint: convert the file to UTF-8",
                self.name
            );
        }
        if !self.buffer.ends_with(b"\n") && line.split(|&b| b == b'\r').filter(|part| !part.is_empty()).count() > 2 {
            bail!(
                "{}: its lines end in CR alone, and only LF ends a line\nhint: convert it with tr '\\r' '\\n'",
                self.name
            );
        }
        Ok(())
    }
}

/// All the lines, for a text that is small enough to hold, such as a test set.
pub fn read_lines(mut reader: LineReader) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    while let Some(line) = reader.next_line()? {
        lines.push(line.to_owned());
    }
    Ok(lines)
}

pub fn count_lines(mut reader: LineReader) -> Result<u64> {
    reader.count_to_end()
}

/// The error for texts, given by name and count of lines, that should be aligned but differ in length.
pub fn unequal_counts<'a>(texts: impl IntoIterator<Item = (&'a str, u64)>) -> anyhow::Error {
    let describe = |(name, count)| format!("{name} has {count} line{}", if count == 1 { "" } else { "s" });
    let counts: Vec<String> = texts.into_iter().map(describe).collect();
    anyhow!("unequal line counts: {}\nhint: aligned texts need one line per sentence on each side", counts.join(", "))
}

impl LineReader<'_> {
    /// The error for aligned readers of which some ended early. It reads the others to their ends.
    pub(crate) fn misaligned(readers: &mut [LineReader]) -> anyhow::Error {
        match readers.iter_mut().map(LineReader::count_to_end).collect::<Result<Vec<_>>>() {
            Ok(counts) => unequal_counts(readers.iter().map(LineReader::name).zip(counts)),
            Err(error) => error,
        }
    }
}
