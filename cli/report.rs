//! `pipe report`

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use crate::failure::Failure;
use crate::project::RecipeArgs;
use crate::summary::print;
use crate::targets::out_folder;

/// Write one HTML page of a recipe's scores, curves, translations and steps, as far as they have got
#[derive(Args)]
pub struct Report {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// What to report on, with all that it needs [default: the recipe's targets]
    #[arg(value_name = "STEP")]
    targets: Vec<String>,
    /// Where to write the page [default: out/RECIPE/PROFILE.html]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Report {
    pub fn execute(&self) -> Result<(), Failure> {
        let plan = self.recipe.plan(&self.targets, &pipe_ops::catalogue())?;
        let project = self.recipe.project(&plan)?;
        let page = pipe_report::page(&plan, &project).map_err(Failure::of_setup)?;
        let path = self.output.clone();
        let path = path.unwrap_or_else(|| out_folder("out".as_ref(), &plan, &project).with_extension("html"));
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, page));
        written.with_context(|| format!("cannot write {}", path.display()))?;
        print(path.display());
        Ok(())
    }
}
