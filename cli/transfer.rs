//! `pipe push` and `pipe pull`

use clap::Args;
use pipe_cache::{Artifact, Remote};
use pipe_engine::run::{Transfer, Transferred};
use pipe_ops::types::{CORPUS, MODEL, RUN, SCORES, TRUECASER, VOCABULARY};

use crate::cache::bytes;
use crate::failure::Failure;
use crate::progress::say;
use crate::project::RecipeArgs;
use crate::summary::print;

#[derive(Args)]
struct TransferArgs {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// A folder, or s3://BUCKET/PREFIX
    remote: String,
    /// The targets, as STEP or STEP.PORT [default: the recipe's]
    #[arg(value_name = "STEP")]
    targets: Vec<String>,
}

/// Send a recipe's records, models and targets to another cache
#[derive(Args)]
pub struct Push {
    #[command(flatten)]
    transfer: TransferArgs,
    /// Send corpora and all other intermediate files too; mind their licences
    #[arg(long)]
    corpora: bool,
}

/// Fetch from another cache what a recipe needs: its targets, and what its remaining steps start from
#[derive(Args)]
pub struct Pull {
    #[command(flatten)]
    transfer: TransferArgs,
}

impl Push {
    pub fn execute(&self) -> Result<(), Failure> {
        let TransferArgs { recipe, remote, targets } = &self.transfer;
        let plan = recipe.plan(targets, &pipe_ops::catalogue())?;
        let project = recipe.project(&plan)?;
        let transfer = Transfer::new(&plan, &project)?;
        let destination = Remote::destination(remote).map_err(Failure::of_setup)?;
        let pushed = transfer.push(&destination, |artifact: &Artifact, is_target| match &artifact.kind[..] {
            RUN | MODEL | VOCABULARY | TRUECASER | SCORES => true,
            CORPUS => self.corpora,
            _ => self.corpora || is_target,
        })?;
        report("sent", &pushed);
        Ok(())
    }
}

impl Pull {
    pub fn execute(&self) -> Result<(), Failure> {
        let TransferArgs { recipe, remote, targets } = &self.transfer;
        let plan = recipe.plan(targets, &pipe_ops::catalogue())?;
        let source = Remote::source(remote).map_err(Failure::Usage)?;
        let mut project = recipe.project(&plan)?;
        project.cache.add_source(source);
        report("fetched", &Transfer::new(&plan, &project)?.pull()?);
        Ok(())
    }
}

fn report(verb: &str, moved: &Transferred) {
    print(format_args!("{verb} {} files ({}); {} steps have results", moved.files, bytes(moved.bytes), moved.steps));
    let list = |what: &str, names: Vec<&str>| match names.len() {
        0 => {}
        1..=8 => say(format_args!("{what}: {}", names.join(", "))),
        count => say(format_args!("{what}: {} and {} more", names[..7].join(", "), count - 7)),
    };
    list("still to run", moved.steps_to_run.iter().map(String::as_str).collect());
    list(
        "without their files, which a run rebuilds if it needs them",
        moved.incomplete.iter().map(String::as_str).collect(),
    );
}
