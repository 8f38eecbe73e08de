//! Answers the lines of standard input as they arrive.

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use anyhow::{Context, Result};
use pipe_ops::translator::{BLOCK_BYTES, BLOCK_LINES};
use pipe_text::lines::LineReader;
use signal_hook::consts::{SIGINT, SIGTERM};

/// The lines of standard input, read ahead by a thread. An error is the last item.
pub fn stdin_lines() -> Receiver<Result<String>> {
    let (sender, receiver) = sync_channel(BLOCK_LINES);
    std::thread::spawn(move || read_stdin(&sender).or_else(|error| sender.send(Err(error))));
    receiver
}

fn read_stdin(lines: &SyncSender<Result<String>>) -> Result<()> {
    // The reader waits for three bytes in search of a byte order mark. Giving it one lets a shorter line through.
    let first = io::stdin().lock().fill_buf().context("cannot read standard input")?.first().copied();
    let mark = if first.is_some_and(|byte| byte.is_ascii()) { "\u{feff}" } else { "" };
    let mut reader = LineReader::new("standard input", mark.as_bytes().chain(io::stdin()));
    while first.is_some()
        && let Some(line) = reader.next_line()?
        && lines.send(Ok(line.to_owned())).is_ok()
    {}
    Ok(())
}

/// Prints what `work` makes of the lines, in blocks of those that have arrived: it never waits for a block to fill.
pub fn answer(
    lines: &Receiver<Result<String>>,
    most: usize,
    mut work: impl FnMut(Vec<String>) -> Result<Vec<String>>,
) -> Result<()> {
    // A build may have caught these signals. There is nothing left to save.
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::new(AtomicBool::new(true)))?;
    }
    while let Ok(first) = lines.recv() {
        let (mut block, mut bytes) = (Vec::new(), 0);
        let mut arrived = std::iter::once(first).chain(lines.try_iter()).take(most);
        let mut read = Ok(());
        while bytes < BLOCK_BYTES
            && let Some(line) = arrived.next()
        {
            match line {
                Ok(line) => {
                    bytes += line.len();
                    block.push(line);
                }
                Err(error) => read = Err(error),
            }
        }
        let text: String = work(block)?.iter().flat_map(|line| [line, "\n"]).collect();
        match io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            printed => printed.context("cannot print the output").and(read)?,
        }
    }
    Ok(())
}
