//! `pipe export`

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum};
use pipe_engine::run::replace_whole;
use pipe_ops::system::{Format, check_is_export};

use crate::failure::Failure;
use crate::machine::MachineArgs;
use crate::progress::say;
use crate::project::RecipeArgs;
use crate::system;

/// Write a system, with its text stages, as one folder that needs no cache or recipe
#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// The step that gives the system's finished translations, or that of a bare model
    step: String,
    /// The folder to create
    folder: PathBuf,
    /// Which runtime to write the weights for
    #[arg(long, default_value = "safetensors")]
    format: FormatName,
    /// Add the optimiser's state, so that `from` carries on as it would from the run itself
    #[arg(long)]
    resumable: bool,
    /// Replace an earlier export in that folder
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    machine: MachineArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    /// For `pipe translate`, and for other recipes
    Safetensors,
    /// For CTranslate2, with `pipe subwords` before and after it
    Ctranslate2,
}

impl Export {
    pub fn execute(&self) -> Result<(), Failure> {
        let format = match self.format {
            FormatName::Safetensors => Format::Safetensors,
            FormatName::Ctranslate2 if self.resumable => {
                return Err(Failure::Usage(anyhow!("CTranslate2 cannot train\nhint: leave out --resumable")));
            }
            FormatName::Ctranslate2 => Format::CTranslate2,
        };
        let cannot = || format!("cannot export to {}", self.folder.display());
        // Once before a build that may take days, and once after it.
        let destination = || self.destination().with_context(cannot).map_err(Failure::Usage);
        destination()?;
        let (system, _held) = system::from_recipe(&self.recipe, &self.step, &self.machine, self.resumable)?;
        replace_whole(&destination()?, |new| system.write(new, format)).with_context(cannot)?;
        say(format_args!("exported `{}` to {}", self.step, self.folder.display()));
        Ok(())
    }

    /// Where the folder really lies, if nothing of the user's would be lost there.
    fn destination(&self) -> Result<PathBuf> {
        let is_empty = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(std::path::absolute(&self.folder)?),
            entries => entries?.next().is_none(),
        };
        let folder = self.folder.canonicalize()?;
        ensure!(!std::env::current_dir()?.starts_with(&folder), "the shell is inside it\nhint: name a new folder");
        if !is_empty {
            check_is_export(&folder)
                .map_err(|error| anyhow!("it is not empty, and {error:#}\nhint: name a new folder"))?;
            ensure!(self.force, "it holds an earlier export\nhint: add --force to replace that");
        }
        Ok(folder)
    }
}
