//! What ops on texts and corpora share: reading their sides, writing them, and accounting for dropped rows.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context as _, Result};
use pipe_engine::Context;
use pipe_engine::op::{Handle, OUT};
use pipe_text::lines::{Dropped, LineReader, filter_rows};
use serde_json::json;

use crate::types::{CORPUS, SOURCE, TARGET};

/// The members that hold the sides of a text or a corpus; `""` is the artifact itself.
pub fn side_names(context: &dyn Context, input: &Handle) -> &'static [&'static str] {
    if context.kind(input) == CORPUS { &[SOURCE, TARGET] } else { &[""] }
}

/// The file of one of the [`side_names`].
pub fn side_path(root: &Path, side: &str) -> PathBuf {
    if side.is_empty() { root.to_owned() } else { root.join(side) }
}

/// Opens a text's one side or a corpus's two. Reading them shows progress, and stops when the run is interrupted.
pub fn open_sides<'a>(context: &'a dyn Context, input: &Handle) -> Result<Vec<LineReader<'a>>> {
    let (root, label) = (context.path(input)?, context.label(input));
    let mut files = Vec::new();
    for &side in side_names(context, input) {
        let name = if side.is_empty() { label.to_owned() } else { format!("{label}.{side}") };
        files.push((File::open(side_path(&root, side)).with_context(|| format!("cannot open {name}"))?, name));
    }
    let total = files.iter().map(|(file, _)| Ok(file.metadata()?.len())).sum::<io::Result<u64>>()?;
    let meter = Meter::new(context, total);
    Ok(files.into_iter().map(|(file, name)| LineReader::new(name, meter.watch(file))).collect())
}

/// Opens a text, or the source side of a corpus.
pub fn open_text<'a>(context: &'a dyn Context, input: &Handle) -> Result<LineReader<'a>> {
    Ok(open_sides(context, input)?.swap_remove(0))
}

/// Creates the step's output: a text for one side, a corpus for two.
pub fn create_sides(context: &dyn Context, sides: usize) -> Result<Vec<File>> {
    let root = context.output(OUT);
    let create = || match sides {
        1 => Ok(vec![File::create(&root)?]),
        _ => fs::create_dir_all(&root)
            .and_then(|()| [SOURCE, TARGET].map(|side| File::create(root.join(side))).into_iter().collect()),
    };
    create().with_context(|| format!("cannot create {}", root.display()))
}

/// Runs a whole filter: the output holds the rows of `input` for which `judge` gives no reason.
pub fn filter<R: AsRef<str> + Send>(
    context: &dyn Context,
    input: &Handle,
    judge: impl Fn(&[&str]) -> Option<R> + Sync,
) -> Result<()> {
    let mut sides = open_sides(context, input)?;
    let mut outputs = create_sides(context, sides.len())?;
    report(context, &filter_rows(&mut sides, &mut outputs, judge)?, sides.len());
    Ok(())
}

/// What rows with this many sides are called.
pub fn unit(sides: usize) -> &'static str {
    if sides == 1 { "lines" } else { "pairs" }
}

/// Tells what was dropped and why: in the step's stats, log, summary and events.
pub fn report(context: &dyn Context, dropped: &Dropped, sides: usize) {
    let total = dropped.kept + dropped.count();
    let summary = format!("kept {} of {total} {}{}", dropped.kept, unit(sides), describe_reasons(dropped));
    summary.lines().for_each(|line| context.log(line));
    context.summary(&summary);
    context.stat("kept", dropped.kept.into());
    context.stat("dropped", dropped.count().into());
    context.event(json!({ "type": "dropped", "kept": dropped.kept, "reasons": dropped.reasons }));
    if dropped.kept == 0 && total > 0 {
        let reasons: Vec<_> =
            dropped.reasons.iter().map(|(name, reason)| format!("{name}: {}", reason.count)).collect();
        context.warn(&format!(
            "all {total} {} were dropped ({}): the result is empty",
            unit(sides),
            reasons.join(", ")
        ));
    }
}

/// A line for each reason and each example, every one after an LF.
pub fn describe_reasons(dropped: &Dropped) -> String {
    let mut text = String::new();
    for (name, reason) in &dropped.reasons {
        text += &format!("\n  {name}: {}", reason.count);
        for example in &reason.examples {
            text += &format!("\n    line {}: {}", example.line, printable(&example.sides.join(" | ")));
        }
    }
    text
}

/// The text with its control characters replaced, so that it cannot steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace('\t', " ").replace(char::is_control, "\u{fffd}")
}

/// The progress of a step through the bytes of some files.
#[derive(Clone)]
pub struct Meter<'a> {
    context: &'a dyn Context,
    done: Arc<AtomicU64>,
    total: u64,
}

impl<'a> Meter<'a> {
    pub fn new(context: &'a dyn Context, total: u64) -> Self {
        Self { context, done: Arc::default(), total }
    }

    /// Counts bytes as done. Fails if the run has been interrupted.
    pub fn advance(&self, bytes: usize) -> io::Result<()> {
        let done = self.done.fetch_add(bytes as u64, Relaxed) + bytes as u64;
        if done >> 20 != (done - bytes as u64) >> 20 {
            self.context.progress(done.min(self.total), self.total, &format!("{} MB", done / 1_000_000));
        }
        self.context.check_cancelled().map_err(io::Error::other)
    }

    pub fn watch(&self, file: File) -> impl Read + Send + use<'a> {
        Watched(file, self.clone())
    }
}

struct Watched<'a>(File, Meter<'a>);

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.0.read(buffer)?;
        self.1.advance(bytes).map(|()| bytes)
    }
}
