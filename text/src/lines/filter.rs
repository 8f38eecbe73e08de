//! Dropping rows of aligned texts, with an account of what went and why.

use std::collections::BTreeMap;
use std::io::{BufWriter, Write};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Chunk, LineReader, for_each_chunk};

const EXAMPLES_PER_REASON: usize = 3;
const EXAMPLE_CHARS: usize = 200;

/// What a filter kept and dropped.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dropped {
    pub kept: u64,
    pub reasons: BTreeMap<String, Reason>,
}

/// The rows dropped for one reason.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub count: u64,
    /// The first few.
    pub examples: Vec<Example>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Example {
    /// The line of the input, from 1.
    pub line: u64,
    /// The start of each side.
    pub sides: Vec<String>,
}

impl Dropped {
    /// The number of rows dropped, for any reason.
    pub fn count(&self) -> u64 {
        self.reasons.values().map(|reason| reason.count).sum()
    }

    pub fn record<'a>(&mut self, reason: &str, line: u64, sides: impl IntoIterator<Item = &'a str>) {
        let entry = match self.reasons.get_mut(reason) {
            Some(entry) => entry,
            None => self.reasons.entry(reason.to_owned()).or_default(),
        };
        entry.count += 1;
        if entry.examples.len() < EXAMPLES_PER_REASON {
            let sides = sides.into_iter().map(|side| side.chars().take(EXAMPLE_CHARS).collect()).collect();
            entry.examples.push(Example { line, sides });
        }
    }
}

/// Copies each row (one line of every side) to `outputs`, unless `judge`, which runs in parallel, gives a reason to
/// drop it.
pub fn filter_rows<R: AsRef<str> + Send>(
    sides: &mut [LineReader],
    outputs: &mut [impl Write],
    judge: impl Fn(&[&str]) -> Option<R> + Sync,
) -> Result<Dropped> {
    filter_rows_in_order(sides, outputs, judge, |verdict| verdict)
}

/// A filter with a memory: `measure` sees rows in parallel, then `judge` sees each measurement in order.
pub fn filter_rows_in_order<M: Send, R: AsRef<str>>(
    sides: &mut [LineReader],
    outputs: &mut [impl Write],
    measure: impl Fn(&[&str]) -> M + Sync,
    mut judge: impl FnMut(M) -> Option<R>,
) -> Result<Dropped> {
    assert_eq!(sides.len(), outputs.len(), "each side needs an output");
    let mut outputs: Vec<_> = outputs.iter_mut().map(|output| BufWriter::with_capacity(1 << 18, output)).collect();
    let mut dropped = Dropped::default();
    let work = |chunks: &[Chunk]| {
        let mut row = Vec::with_capacity(chunks.len());
        let measure_row = |index| {
            row.clear();
            row.extend(chunks.iter().map(|chunk| chunk.line(index)));
            measure(&row)
        };
        (0..chunks[0].len()).map(measure_row).collect::<Vec<M>>()
    };
    for_each_chunk(sides, work, |chunks, measurements| {
        for (index, measurement) in measurements.into_iter().enumerate() {
            let row = chunks.iter().map(|chunk| chunk.line(index));
            if let Some(reason) = judge(measurement) {
                dropped.record(reason.as_ref(), chunks[0].start() + index as u64 + 1, row);
                continue;
            }
            dropped.kept += 1;
            for (line, output) in row.zip(&mut outputs) {
                output.write_all(line.as_bytes())?;
                output.write_all(b"\n")?;
            }
        }
        Ok(())
    })?;
    outputs.iter_mut().try_for_each(Write::flush)?;
    Ok(dropped)
}
