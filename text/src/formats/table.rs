//! Tab-separated values and their kin. Quotes are plain text, and every row has the same number of columns.

use std::collections::{BTreeMap, VecDeque};

use anyhow::{Result, bail};
use memchr::memmem::Finder;

use super::records::{Records, Step, Wanted};
use super::{Column, CzengFilter};
use crate::lines::{BadLine, LineReader};

/// The width of a table without a header is the commonest among this many rows, as the first may be the faulty one.
const ROWS_AHEAD: usize = 50;

pub(super) struct Table<'a> {
    lines: LineReader<'a>,
    /// Rows that were read to learn the width.
    ahead: VecDeque<(u64, Result<String, BadLine>)>,
    line: u64,
    layout: Layout<'a>,
}

struct Layout<'a> {
    file: String,
    separator: Finder<'a>,
    width: usize,
    /// The column of each cell, from 0.
    columns: Vec<usize>,
    czeng: Option<&'a CzengFilter>,
}

impl<'a> Table<'a> {
    pub fn new(mut lines: LineReader<'a>, wanted: &Wanted<'a>) -> Result<Self> {
        let options = wanted.options;
        let separator = options.separator.as_deref().unwrap_or("\t");
        let file = lines.name().to_owned();
        let mut ahead = VecDeque::new();
        while ahead.len() < ROWS_AHEAD {
            let row = match lines.next_line() {
                Ok(None) => break,
                Ok(Some(row)) => Ok(row.to_owned()),
                Err(error) if options.drop_bad => Err(error.downcast::<BadLine>()?),
                Err(error) => return Err(error),
            };
            ahead.push_back((lines.lines_read(), row));
        }
        let has_header = options.header || options.columns.iter().any(|column| matches!(column, Column::Name(_)));
        let is_blank = |row: &Result<String, BadLine>| row.as_ref().is_ok_and(|row| row.trim().is_empty());
        let header = ahead.iter().position(|(_, row)| has_header && !is_blank(row)).and_then(|at| ahead.remove(at));
        let header = header.map(|(_, row)| row).transpose()?.unwrap_or_default();
        let names: Vec<&str> = header.split(separator).map(str::trim).collect();

        let mut rows_of_width = BTreeMap::new();
        for row in ahead.iter().filter_map(|(_, row)| row.as_ref().ok()).filter(|row| !row.trim().is_empty()) {
            *rows_of_width.entry(row.split(separator).count()).or_insert(0) += 1;
        }
        let sides = 1 + usize::from(wanted.corpus);
        // On a tie, the width that needs no `columns` is the likelier.
        let commonest = rows_of_width.iter().max_by_key(|&(&width, &rows)| (rows, width == sides));
        let width = if header.is_empty() { commonest.map(|(&width, _)| width) } else { Some(names.len()) };

        let column_of = |side: usize| match (options.columns.get(side), width) {
            (_, None) => Ok(0),
            (None, Some(1)) if wanted.sides.len() == 2 => {
                bail!("{file} has no {separator:?} between source and target\nhint: set `separator`, or `format`")
            }
            (None, Some(1)) => Ok(0),
            (None, Some(width)) if width == sides => Ok(side),
            (None, Some(width)) => bail!("{file} has {width} columns\nhint: choose among them with `columns`, from 1"),
            (Some(&Column::Number(number)), Some(width)) if (1..=width).contains(&number) => Ok(number - 1),
            (Some(Column::Number(number)), Some(width)) => bail!("{file} has no column {number}: it has {width}"),
            (Some(Column::Name(name)), _) => match names.iter().position(|known| known == name) {
                Some(column) => Ok(column),
                None => bail!("{file} has no column {name:?}: its first row has {:.200}", format!("{names:?}")),
            },
        };
        let columns = wanted.sides.clone().map(column_of).collect::<Result<_>>()?;
        let (width, czeng) = (width.unwrap_or(sides), options.czeng.as_ref());
        Ok(Self {
            lines,
            ahead,
            line: 0,
            layout: Layout { file, separator: Finder::new(separator), width, columns, czeng },
        })
    }
}

impl Layout<'_> {
    /// `None` for a blank line, which is no row.
    fn split(&self, row: &str, line: u64, cells: &mut [String]) -> Result<Option<Step>> {
        let separator = self.separator.needle();
        let (mut start, mut width, mut left_out) = (0, 0, false);
        for end in self.separator.find_iter(row.as_bytes()).chain([row.len()]) {
            // Spaces round a visible separator, as in `a ||| b`, belong to it.
            let text = if separator == b"\t" { &row[start..end] } else { row[start..end].trim_matches(' ') };
            left_out |= width == 0 && self.czeng.is_some_and(|czeng| czeng.drops(text));
            self.columns
                .iter()
                .zip(&mut *cells)
                .filter(|(column, _)| **column == width)
                .for_each(|(_, cell)| cell.push_str(text));
            (start, width) = (end + separator.len(), width + 1);
        }
        if width == self.width {
            return Ok(Some(if left_out { Step::Skip("not in CzEng 1.7") } else { Step::Row }));
        }
        if row.trim().is_empty() {
            cells.iter_mut().for_each(String::clear);
            return Ok(None);
        }
        let cause = if width > self.width { "too many columns" } else { "too few columns" };
        let detail = format!(": {width}, where the table has {}", self.width);
        Err(BadLine { file: self.file.clone(), line, cause, detail, text: row.to_owned() }.into())
    }
}

impl Records for Table<'_> {
    fn next(&mut self, cells: &mut [String]) -> Result<Step> {
        loop {
            let step = if let Some((line, row)) = self.ahead.pop_front() {
                self.line = line;
                self.layout.split(&row?, line, cells)?
            } else {
                self.line = self.lines.lines_read() + 1;
                let Some(row) = self.lines.next_line()? else { return Ok(Step::End) };
                self.layout.split(row, self.line, cells)?
            };
            if let Some(step) = step {
                return Ok(step);
            }
        }
    }

    fn line(&self) -> u64 {
        self.line
    }
}
