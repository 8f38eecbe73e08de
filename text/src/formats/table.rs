//! Tab-separated values and their kin. Every row has the same number of columns.

use std::collections::{BTreeMap, VecDeque};

use anyhow::{Result, bail, ensure};

use super::cells::{QuoteSigns, Row, Splitter};
use super::records::{Records, Step, Wanted};
use super::{Column, CzengFilter};
use crate::lines::{BadLine, LineReader};

/// The width of a table without a header is the commonest among this many rows, as the first may be the faulty one.
const ROWS_AHEAD: usize = 50;

pub(super) struct Table<'a> {
    lines: LineReader<'a>,
    splitter: Splitter<'a>,
    /// Rows that were read to learn the layout.
    ahead: VecDeque<Result<Row, BadLine>>,
    row: Row,
    /// The line after the last row.
    next_line: u64,
    layout: Layout,
    czeng: Option<&'a CzengFilter>,
    /// Kept unless the recipe says whether the table is quoted.
    signs: Option<QuoteSigns>,
}

struct Layout {
    width: usize,
    /// Columns from this one on only come of separators at the ends of rows, and must be empty.
    used: usize,
    /// The column of each cell, from 0.
    columns: Vec<usize>,
}

impl<'a> Table<'a> {
    pub fn new(mut lines: LineReader<'a>, wanted: &Wanted<'a>, csv: bool) -> Result<Self> {
        let options = wanted.options;
        let separator = options.separator.as_deref().unwrap_or(if csv { "," } else { "\t" });
        let mut splitter = Splitter::new(separator, options.quoted.unwrap_or(csv))?;
        let mut ahead = VecDeque::new();
        while ahead.len() < ROWS_AHEAD {
            let mut row = Row::default();
            match splitter.read(&mut lines, &mut row) {
                Ok(false) => break,
                Ok(true) => ahead.push_back(Ok(row)),
                Err(error) if options.drop_bad => ahead.push_back(Err(error.downcast::<BadLine>()?)),
                Err(error) => return Err(error),
            }
        }
        let mut columns = options.columns.clone();
        if csv && options.separator.is_none() && (wanted.sides.len() == 2 || !columns.is_empty()) {
            refuse_semicolons(lines.name(), ahead.iter().flatten())?;
        }
        // A title fills one cell, so it cannot be a pair.
        let is_title = |row: &Row| row.cells().filter(|cell| !cell.is_empty()).count() < 2;
        let titles = ahead.iter().take_while(|row| row.as_ref().is_ok_and(is_title)).count();
        if let Some(Ok(first)) = ahead.get(titles) {
            if columns.is_empty() {
                columns = columns_in_header(first, wanted);
            }
            let is_in_first = |column: &Column| matches!(column, Column::Name(name) if position(first, name).is_some());
            if !columns.is_empty() && columns.iter().all(is_in_first) {
                ahead.drain(..titles);
            }
        }
        let has_header = options.header || columns.iter().any(|column| matches!(column, Column::Name(_)));
        let header = ahead.pop_front_if(|_| has_header).transpose()?;
        let rows: Vec<&Row> = ahead.iter().flatten().collect();
        let layout = Layout::new(lines.name(), separator, header.as_ref(), &rows, &columns, wanted)?;
        let signs = (options.quoted.is_none() && !csv).then(QuoteSigns::default);
        let (next_line, czeng) = (header.map_or(1, |header| header.last_line + 1), options.czeng.as_ref());
        Ok(Self { lines, splitter, ahead, row: Row::default(), next_line, layout, czeng, signs })
    }

    /// Reads the next row that is not blank, or gives its fault. `None` at the end.
    fn advance(&mut self) -> Result<Option<Result<(), BadLine>>> {
        if let Some(row) = self.ahead.pop_front() {
            return Ok(Some(row.map(|row| self.row = row)));
        }
        match self.splitter.read(&mut self.lines, &mut self.row) {
            Ok(is_row) => Ok(is_row.then_some(Ok(()))),
            Err(error) => Ok(Some(Err(error.downcast()?))),
        }
    }
}

/// Where a comma is the decimal mark, spreadsheets write CSV with semicolons, and leave commas in the text unquoted.
fn refuse_semicolons<'r>(file: &str, rows: impl Iterator<Item = &'r Row>) -> Result<()> {
    let rows: Vec<_> = rows.collect();
    let with_semicolons: Vec<_> = rows.iter().filter(|row| row.text.contains(';')).collect();
    let is_telling = rows.len() > 2 || rows.iter().any(|row| row.cells().len() == 1);
    ensure!(
        !is_telling || 2 * with_semicolons.len() <= rows.len(),
        "{file}, line {}: most rows hold a semicolon\nhint: set separator = \";\" if that divides the columns, or else \",\"",
        with_semicolons[0].line
    );
    Ok(())
}

fn position(header: &Row, name: &str) -> Option<usize> {
    let exact = header.cells().position(|cell| cell == name);
    exact.or_else(|| header.cells().position(|cell| cell.trim().eq_ignore_ascii_case(name)))
}

/// The columns of a corpus whose first row names both languages, or both sides, and so is a header.
fn columns_in_header(first: &Row, wanted: &Wanted) -> Vec<Column> {
    let langs = wanted.options.langs.iter().map(String::as_str).collect();
    let is_header = |names: &Vec<&str>| {
        wanted.corpus
            && names.len() == 2
            && names[0] != names[1]
            && names.iter().all(|name| position(first, name).is_some())
    };
    let names = [langs, vec!["source", "target"], vec!["src", "tgt"]].into_iter().find(is_header);
    names.into_iter().flatten().map(|name| Column::Name(name.to_owned())).collect()
}

impl Layout {
    fn new(
        file: &str,
        separator: &str,
        header: Option<&Row>,
        rows: &[&Row],
        columns: &[Column],
        wanted: &Wanted,
    ) -> Result<Self> {
        let sides = 1 + usize::from(wanted.corpus);
        let mut rows_of_width = BTreeMap::new();
        rows.iter().for_each(|row| *rows_of_width.entry(row.cells().len()).or_insert(0) += 1);
        // On a tie, the width that needs no `columns` is the likelier.
        let commonest = rows_of_width.iter().max_by_key(|&(&width, &rows)| (rows, width == sides));
        let Some(width) = header.map(|header| header.cells().len()).or(commonest.map(|(&width, _)| width)) else {
            return Ok(Self { width: sides, used: sides, columns: (0..wanted.sides.len()).collect() });
        };
        let rest_is_empty = rows.iter().all(|row| row.cells().skip(sides).all(str::is_empty));
        let used = if columns.is_empty() && rest_is_empty { width.min(sides) } else { width };
        let column_of = |side: usize| match columns.get(side) {
            _ if used == 1 && wanted.sides.len() == 2 => {
                bail!("{file} has no {separator:?} between source and target\nhint: set `separator`, or `format`")
            }
            None if used == 1 => Ok(0),
            None if used == sides => Ok(side),
            None => bail!("{file} has {width} columns\nhint: choose among them with `columns`, from 1"),
            Some(&Column::Number(number)) if (1..=width).contains(&number) => Ok(number - 1),
            Some(Column::Number(number)) => bail!("{file} has no column {number}: it has {width}"),
            Some(Column::Name(name)) => match header.and_then(|header| position(header, name)) {
                Some(column) => Ok(column),
                None => {
                    let names = format!("{:?}", Vec::from_iter(header.iter().flat_map(|header| header.cells())));
                    bail!("{file} has no column {name:?}: its first row has {names:.200}")
                }
            },
        };
        Ok(Self { width, used, columns: wanted.sides.clone().map(column_of).collect::<Result<_>>()? })
    }
}

impl Records for Table<'_> {
    fn next(&mut self, cells: &mut [String]) -> Result<Step> {
        let Some(read) = self.advance()? else {
            let Some(line) = self.signs.as_ref().and_then(QuoteSigns::verdict) else { return Ok(Step::End) };
            bail!(
                "{}, line {line}: the cells look quoted, as a spreadsheet writes them\n\
                 hint: set quoted = true to take such quotes off, or quoted = false if they are part of the text",
                self.lines.name()
            );
        };
        let (first, last) =
            read.as_ref().map_or_else(|bad| (bad.line, bad.line), |()| (self.row.line, self.row.last_line));
        // In a single column, a blank line is how an empty cell is written.
        if self.layout.width == 1 && self.next_line < first {
            self.next_line += 1;
            self.ahead.push_front(read.map(|()| std::mem::take(&mut self.row)));
            return Ok(Step::Row);
        }
        self.next_line = last + 1;
        read?;
        let (row, Layout { width, used, columns }) = (&self.row, &self.layout);
        let found = row.cells().len();
        if found != *width || row.cells().skip(*used).any(|cell| !cell.is_empty()) {
            let cause = if found < *width { "too few columns" } else { "too many columns" };
            let detail = format!(": {found}, where the table has {}", if found == *width { used } else { width });
            let file = self.lines.name().to_owned();
            return Err(BadLine { file, line: row.line, cause, detail, text: row.text.clone() }.into());
        }
        self.signs.iter_mut().for_each(|signs| signs.see(row, columns));
        cells.iter_mut().zip(columns).for_each(|(cell, &column)| cell.push_str(row.cell(column)));
        let left_out = self.czeng.is_some_and(|czeng| czeng.drops(row.cell(0)));
        Ok(if left_out { Step::Skip("not in CzEng 1.7") } else { Step::Row })
    }

    fn line(&self) -> u64 {
        self.row.line
    }
}
