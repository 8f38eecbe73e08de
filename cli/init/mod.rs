//! `pipe init`

mod example;
mod own_files;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::Args;

use crate::failure::Failure;
use crate::summary::print;

/// Write a recipe for your own corpus, or a shipped example with its data
#[derive(Args)]
#[command(arg_required_else_help = true)]
pub struct Init {
    #[command(flatten)]
    own: own_files::OwnFiles,
    /// Write this shipped recipe, what it includes and the demo corpus into the current folder
    #[arg(long, value_name = "NAME", value_parser = example::names(), exclusive = true)]
    example: Option<String>,
}

/// A file to write, by its path from the current folder.
type NewFile = (PathBuf, Vec<u8>);

impl Init {
    pub fn execute(&self) -> Result<(), Failure> {
        // The recipe comes first.
        let files = match &self.example {
            Some(name) => example::files(name),
            None => vec![self.own.recipe().map_err(Failure::Usage)?],
        };
        let is_there = |(path, bytes): &&NewFile| fs::read(path).is_ok_and(|found| found == *bytes);
        let missing: Vec<_> = files.iter().filter(|file| !is_there(file)).collect();
        if let Some((path, _)) = missing.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
            let hint = if self.example.is_some() { "use an empty folder" } else { "choose another name with --name" };
            return Err(Failure::Usage(anyhow!("{} exists, so nothing was written\nhint: {hint}", path.display())));
        }
        for (path, bytes) in &missing {
            write(path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
        let recipe = files[0].0.display();
        let others =
            if files.len() > 1 { format!(" and the {} files that go with it", files.len() - 1) } else { String::new() };
        print(format_args!("wrote {recipe}{others}\nnext: pipe run {recipe}"));
        Ok(())
    }
}

fn write(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)
}
