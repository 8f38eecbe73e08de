//! Outputs that only grow, kept in parts so that an interrupted step carries on after the last.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::os::unix::fs::symlink;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use pipe_engine::Context;
use pipe_engine::context::Snapshot;

/// A snapshot's position counts the work done, and it holds the files `PORT/PART`. Each adds one part to those of the
/// one before, so nothing is stored twice.
pub struct Journal<'a> {
    context: &'a dyn Context,
    ports: &'static [&'static str],
    saved: Option<Snapshot>,
    /// For each port, what has been written since.
    files: Vec<BufWriter<File>>,
}

impl<'a> Journal<'a> {
    /// Opens the journal of a step that has up to `total` of a `unit`, such as a line, to do.
    pub fn resume(context: &'a dyn Context, ports: &'static [&'static str], unit: &str, total: u64) -> Result<Self> {
        let mut journal = Self { context, ports, saved: context.resume(total, &|_| Ok(true))?, files: Vec::new() };
        if journal.saved.is_some() {
            context.log(&format!("carrying on after {unit} {}", journal.position()));
        }
        journal.begin_part()?;
        Ok(journal)
    }

    /// How much of the work is saved.
    pub fn position(&self) -> u64 {
        self.saved.as_ref().map_or(0, |saved| saved.position)
    }

    /// Where to write, for each port.
    pub fn files(&mut self) -> &mut [impl Write] {
        &mut self.files
    }

    fn open_part(&self, port: &str) -> PathBuf {
        self.context.scratch().join(port)
    }

    fn begin_part(&mut self) -> io::Result<()> {
        let create = |port: &&str| File::create(self.open_part(port)).map(BufWriter::new);
        self.files = self.ports.iter().map(create).collect::<io::Result<_>>()?;
        Ok(())
    }

    fn end_part(&mut self) -> io::Result<()> {
        self.files.drain(..).try_for_each(|mut file| file.flush())
    }

    /// In order.
    pub fn saved_parts(&self, port: &str) -> Vec<PathBuf> {
        let Some(saved) = &self.saved else { return Vec::new() };
        (0..).map(|part| saved.path.join(format!("{port}/{part}"))).take_while(|path| path.exists()).collect()
    }

    /// Saves all that was written, which is the output up to `position`.
    pub fn save(&mut self, position: u64) -> Result<()> {
        if position == self.position() {
            return Ok(());
        }
        let folder = self.context.scratch().join("snapshot");
        let mut fill = || {
            self.end_part()?;
            for port in self.ports {
                let (parts, folder) = (self.saved_parts(port), folder.join(port));
                fs::create_dir_all(&folder)?;
                parts.iter().enumerate().try_for_each(|(part, path)| symlink(path, folder.join(part.to_string())))?;
                fs::rename(self.open_part(port), folder.join(parts.len().to_string()))?;
            }
            self.begin_part()
        };
        fill().with_context(|| format!("cannot write {}", folder.display()))?;
        self.saved = Some(self.context.save_snapshot(position, &folder)?);
        Ok(())
    }

    /// Forgets all that was written.
    pub fn restart(&mut self) -> io::Result<()> {
        self.saved = None;
        self.end_part()?;
        self.begin_part()
    }

    /// Joins the parts into the step's outputs.
    pub fn finish(mut self) -> Result<()> {
        self.end_part()?;
        for port in self.ports {
            let output = self.context.output(port);
            let join = || {
                let mut whole = File::create(&output)?;
                let mut parts = self.saved_parts(port).into_iter().chain([self.open_part(port)]);
                parts.try_for_each(|part| io::copy(&mut File::open(part)?, &mut whole).map(drop))
            };
            join().with_context(|| format!("cannot write {}", output.display()))?;
        }
        Ok(())
    }
}
