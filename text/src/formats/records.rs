//! What every format's reader gives: rows of one or two sentences.

use std::ops::Range;

use anyhow::Result;

use super::Options;
use crate::lines::LineReader;

pub(super) enum Step {
    /// The cells hold the next row.
    Row,
    /// The next row is left out, for this reason. It still takes its place, so that another file stays aligned.
    Skip(&'static str),
    End,
}

pub(super) trait Records {
    /// Appends the next row to empty `cells`. After a [`crate::lines::BadLine`] error, reading can go on.
    fn next(&mut self, cells: &mut [String]) -> Result<Step>;

    /// The line of the file at which the last row stands.
    fn line(&self) -> u64;

    /// What the file calls the last row, if anything. Its translation in another file must be called the same.
    fn id(&self) -> Option<String> {
        None
    }
}

/// What is wanted of one file.
#[derive(Clone)]
pub(super) struct Wanted<'a> {
    pub options: &'a Options,
    /// Which of the result's sides it supplies.
    pub sides: Range<usize>,
    /// The result has two sides.
    pub corpus: bool,
}

/// Plain text.
impl Records for LineReader<'_> {
    fn next(&mut self, cells: &mut [String]) -> Result<Step> {
        let Some(line) = self.next_line()? else { return Ok(Step::End) };
        cells[0].push_str(line);
        Ok(Step::Row)
    }

    fn line(&self) -> u64 {
        self.lines_read()
    }
}

/// Appends a segment of markup or JSON as one line: each line break or tab, with the spaces round it, becomes one
/// space, or nothing at either end.
pub(super) fn push_as_line(segment: &str, cell: &mut String) {
    let mut rest = segment;
    while let Some((before, after)) = rest.split_once(['\n', '\r', '\t']) {
        cell.push_str(before.trim_end_matches(' '));
        rest = after.trim_ascii_start();
        if !cell.is_empty() && !rest.is_empty() {
            cell.push(' ');
        }
    }
    cell.push_str(rest);
}
