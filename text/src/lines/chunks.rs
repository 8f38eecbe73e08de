//! Parallel work on chunks of lines, gathered in order, in memory bounded by the number of threads.

use std::io::Write;

use anyhow::Result;
use rayon::prelude::*;

use super::LineReader;

/// The size at which a chunk is closed, all sides together.
pub const CHUNK_BYTES: usize = 1 << 17;

/// Consecutive lines of one text.
#[derive(Debug, Default)]
pub struct Chunk {
    text: String,
    /// Where each line's LF is.
    ends: Vec<u32>,
    start: u64,
}

impl Chunk {
    /// How many lines of the text come before this chunk.
    pub fn start(&self) -> u64 {
        self.start
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// All the lines, each with its LF.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn line(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before] as usize + 1);
        &self.text[start..self.ends[index] as usize]
    }

    pub fn lines(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|index| self.line(index))
    }

    fn push(&mut self, line: &str) {
        self.text.push_str(line);
        self.ends.push(self.text.len() as u32);
        self.text.push('\n');
    }
}

/// The same lines of every side, or `None` at the end.
fn read_chunks(sides: &mut [LineReader], chunk_bytes: usize) -> Result<Option<Vec<Chunk>>> {
    let mut chunks: Vec<Chunk> =
        sides.iter().map(|side| Chunk { start: side.lines_read(), ..Chunk::default() }).collect();
    let mut bytes = 0;
    while bytes < chunk_bytes {
        let mut ended = 0;
        for (side, chunk) in sides.iter_mut().zip(&mut chunks) {
            match side.next_line()? {
                Some(line) => {
                    chunk.push(line);
                    bytes += line.len() + 1;
                }
                None => ended += 1,
            }
        }
        if ended == sides.len() {
            break;
        } else if ended > 0 {
            return Err(LineReader::misaligned(sides));
        }
    }
    Ok((bytes > 0).then_some(chunks))
}

/// Runs `work` on chunks of aligned texts (one chunk per side) on the current rayon pool, and hands each result,
/// with its chunks, to `gather` on this thread in the order of the texts. Gives the number of lines of a side.
pub fn for_each_chunk<T: Send>(
    sides: &mut [LineReader],
    work: impl Fn(&[Chunk]) -> T + Sync,
    gather: impl FnMut(&[Chunk], T) -> Result<()>,
) -> Result<u64> {
    for_each_chunk_of(CHUNK_BYTES, sides, work, gather)
}

/// [`for_each_chunk`] with a chosen size of chunk.
pub fn for_each_chunk_of<T: Send>(
    chunk_bytes: usize,
    sides: &mut [LineReader],
    work: impl Fn(&[Chunk]) -> T + Sync,
    mut gather: impl FnMut(&[Chunk], T) -> Result<()>,
) -> Result<u64> {
    let per_round = 8 * rayon::current_num_threads();
    let mut read_round = || {
        let chunks = std::iter::from_fn(|| read_chunks(sides, chunk_bytes.max(1)).transpose());
        chunks.take(per_round).collect::<Result<Vec<_>>>()
    };
    let mut current = read_round()?;
    let mut finished: Vec<(Vec<Chunk>, T)> = Vec::new();
    while !(current.is_empty() && finished.is_empty()) {
        // While the pool works on one round, this thread gathers the one before and reads the one after.
        let mut results = Vec::new();
        let next = rayon::in_place_scope(|scope| {
            scope.spawn(|_| {
                current.par_iter().with_max_len(1).map(|chunks| work(chunks)).collect_into_vec(&mut results)
            });
            finished.drain(..).try_for_each(|(chunks, result)| gather(&chunks, result))?;
            if current.len() < per_round { Ok(Vec::new()) } else { read_round() }
        })?;
        finished.extend(std::mem::replace(&mut current, next).into_iter().zip(results));
    }
    Ok(sides.first().map_or(0, LineReader::lines_read))
}

/// Rewrites every line in parallel: `rewrite` appends the new line to an empty string. An LF in it becomes a space,
/// so the number of lines, which is returned, never changes.
pub fn map_lines(input: LineReader, mut output: impl Write, rewrite: impl Fn(&str, &mut String) + Sync) -> Result<u64> {
    let work = |chunks: &[Chunk]| {
        let mut text = String::with_capacity(chunks[0].text().len() * 9 / 8);
        let mut rewritten = String::new();
        for line in chunks[0].lines() {
            rewritten.clear();
            rewrite(line, &mut rewritten);
            if memchr::memchr(b'\n', rewritten.as_bytes()).is_some() {
                rewritten = rewritten.replace('\n', " ");
            }
            text.push_str(&rewritten);
            text.push('\n');
        }
        text
    };
    let lines = for_each_chunk(&mut [input], work, |_, text| Ok(output.write_all(text.as_bytes())?))?;
    output.flush()?;
    Ok(lines)
}
