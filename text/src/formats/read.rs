//! Reading files of any format into the sides of a text or corpus.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::archive::{Part, parts};
use super::decompress::{Budget, Watcher};
use super::jsonl::JsonLines;
use super::records::{Records, Step, Wanted};
use super::sgm::Sgm;
use super::table::Table;
use super::variants::Aligned;
use super::xml::Units;
use super::{Files, Format, Options, pair_by_name};
use crate::clean::{ShiftFinder, SwapFinder};
use crate::lines::{BadLine, Dropped, LineReader, unequal_counts};

/// What came of reading.
#[derive(Debug, Default)]
pub struct Report {
    pub dropped: Dropped,
    /// How many of the dropped rows were faulty, and not just without a translation or filtered out.
    pub bad: u64,
    /// What looks wrong with the corpus.
    pub warnings: Vec<String>,
}

/// Writes each side, as clean lines, to its output. `inputs` is one set of files that supplies all the sides, or a set
/// for each side. Members of archives pass through the folder `scratch`.
pub fn read(
    inputs: &[Files],
    options: &Options,
    scratch: &Path,
    watcher: Watcher,
    outputs: &mut [impl Write],
) -> Result<Report> {
    let sides = outputs.len();
    let mut outputs: Vec<_> = outputs.iter_mut().map(|output| BufWriter::with_capacity(1 << 18, output)).collect();
    let mut report = Report::default();
    same_number("files", inputs.iter().map(|files| files.sources.iter().map(|source| &*source.name).collect()))?;
    for index in 0..inputs.first().map_or(0, |files| files.sources.len()) {
        // Each lane is a series of parts that supplies one side, or both.
        let mut lanes = Vec::new();
        for Files { sources, members } in inputs {
            lanes.extend(parts(&sources[index], members, Budget::new(options.max_unpacked, watcher), scratch)?);
        }
        assert!(lanes.len() == 1 || lanes.len() == sides, "{} lanes cannot fill {sides} sides", lanes.len());
        same_number("members", lanes.iter().map(|lane| lane.iter().map(|part| &*part.name).collect()))?;
        if let [sources, targets] = &mut lanes[..] {
            pair_by_name(sources, targets, |part| part.member.clone());
        }
        for index in 0..lanes[0].len() {
            let width = sides / lanes.len();
            let wanted = |lane: usize| Wanted { options, sides: lane * width..(lane + 1) * width, corpus: sides == 2 };
            let readers = lanes.iter().enumerate().map(|(lane, parts)| Reader::open(&parts[index], wanted(lane)));
            copy_rows(&mut readers.collect::<Result<Vec<_>>>()?, options, &mut outputs, &mut report)?;
        }
    }
    outputs.iter_mut().try_for_each(Write::flush)?;
    Ok(report)
}

/// Files are aligned one by one, so that a surplus line in one cannot be hidden by a missing line in another.
fn same_number<'a>(what: &str, sides: impl Iterator<Item = Vec<&'a str>>) -> Result<()> {
    if let [source, target] = sides.collect::<Vec<_>>().as_slice() {
        let list = |names: &[&str]| format!("{} ({:.300})", names.len(), names.join(", "));
        ensure!(
            source.len() == target.len(),
            "unequal numbers of {what}: the source has {}, the target {}",
            list(source),
            list(target)
        );
    }
    Ok(())
}

struct Reader<'a> {
    name: &'a str,
    records: Box<dyn Records + 'a>,
    rows: u64,
}

/// What became of one file's part of a row.
enum Outcome {
    Step(Step),
    Bad(BadLine),
}

impl<'a> Reader<'a> {
    fn open(part: &'a Part<'a>, wanted: Wanted<'a>) -> Result<Self> {
        let (name, options, both_sides) = (part.name.as_str(), wanted.options, wanted.sides.len() == 2);
        let has_columns = both_sides || !options.columns.is_empty() || options.separator.is_some() || options.header;
        let format = options.format.or(part.format).unwrap_or(if has_columns { Format::Tsv } else { Format::Text });
        if both_sides && matches!(format, Format::Text | Format::Sgm) {
            bail!("{name} holds only one side\nhint: give two files, as `source` and `target`");
        }
        let stream = part.open()?;
        let records: Box<dyn Records> = match format {
            Format::Text => Box::new(LineReader::new(name, stream)),
            Format::Tsv | Format::Csv => {
                Box::new(Table::new(LineReader::new(name, stream), &wanted, format == Format::Csv)?)
            }
            Format::Jsonl => Box::new(JsonLines::new(LineReader::new(name, stream), wanted)),
            Format::Sgm => Box::new(Sgm::new(LineReader::new(name, stream))),
            Format::Tmx | Format::Xml => Box::new(Aligned::new(Units::new(name.to_owned(), stream), wanted)),
        };
        Ok(Self { name, records, rows: 0 })
    }

    fn next(&mut self, cells: &mut [String]) -> Result<Outcome> {
        cells.iter_mut().for_each(String::clear);
        let outcome =
            self.records.next(cells).map(Outcome::Step).or_else(|error| error.downcast().map(Outcome::Bad))?;
        self.rows += u64::from(!matches!(outcome, Outcome::Step(Step::End)));
        Ok(outcome)
    }
}

/// Copies the rows of one file, or of two aligned ones.
fn copy_rows(readers: &mut [Reader], options: &Options, outputs: &mut [impl Write], report: &mut Report) -> Result<()> {
    let width = outputs.len() / readers.len();
    let mut row = vec![String::new(); outputs.len()];
    let (mut shifts, mut swap) = (ShiftFinder::default(), SwapFinder::new(&options.langs));
    loop {
        let (mut ended, mut left_out) = (0, None);
        for (reader, cells) in readers.iter_mut().zip(row.chunks_mut(width)) {
            match reader.next(cells)? {
                Outcome::Step(Step::Row) => {}
                Outcome::Step(Step::End) => ended += 1,
                Outcome::Step(Step::Skip(reason)) => {
                    left_out = left_out.or(Some((reason, reader.records.line(), false)))
                }
                Outcome::Bad(bad) if options.drop_bad => {
                    cells.iter_mut().for_each(String::clear);
                    (cells[0], left_out) = (bad.text, Some((bad.cause, bad.line, true)));
                }
                Outcome::Bad(bad) => {
                    let or = if bad.detail.contains("hint:") { "; or," } else { "\nhint:" };
                    return Err(anyhow!(
                        "{bad}{or} in a training corpus, leave such lines out with bad_lines = \"drop\""
                    ));
                }
            }
        }
        if ended == readers.len() {
            break;
        } else if ended > 0 {
            return Err(misaligned(readers, &mut row)?);
        }
        check_ids(readers)?;
        if let Some((reason, line, is_bad)) = left_out {
            report.bad += u64::from(is_bad);
            report.dropped.record(reason, line, row.iter().map(String::as_str));
            continue;
        }
        report.dropped.kept += 1;
        if let [source, target] = row.as_slice() {
            shifts.push(source, target);
            swap.push(source, target);
        }
        for (cell, output) in row.iter().zip(&mut *outputs) {
            // `paste` leaves the CR of CRLF in a first column.
            output.write_all(cell.trim_end_matches('\r').as_bytes())?;
            output.write_all(b"\n")?;
        }
    }
    let names = readers.iter().map(|reader| reader.name).collect::<Vec<_>>().join(" and ");
    let findings = shifts.found().map(|shift| shift.to_string()).into_iter().chain(swap.found());
    report.warnings.extend(findings.map(|finding| format!("{names}: {finding}")));
    Ok(())
}

fn check_ids(readers: &[Reader]) -> Result<()> {
    if let [source, target] = readers
        && let (Some(ours), Some(theirs)) = (source.records.id(), target.records.id())
    {
        ensure!(
            ours == theirs,
            "{}, line {}: {ours} would be paired with {theirs}, on line {} of {}\n\
             hint: put both in one order; if only the ids differ, read each as a `text`, and `pair` them",
            source.name,
            source.records.line(),
            target.records.line(),
            target.name
        );
    }
    Ok(())
}

/// The error for two files of which one has just ended, while the other gave a cell of `row`.
fn misaligned(readers: &mut [Reader], row: &mut [String]) -> Result<anyhow::Error> {
    let is_blank = |cells: &[String]| cells.iter().all(|cell| cell.trim().is_empty());
    let mut only_blank = is_blank(row);
    for (reader, cells) in readers.iter_mut().zip(row.chunks_mut(1)) {
        while !matches!(reader.next(cells)?, Outcome::Step(Step::End)) {
            only_blank &= is_blank(cells);
        }
    }
    let error = unequal_counts(readers.iter().map(|reader| (reader.name, reader.rows)));
    Ok(if only_blank { anyhow!("{error}; the longer file has only blank lines after the other's end") } else { error })
}
