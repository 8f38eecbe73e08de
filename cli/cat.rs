//! `pipe cat`

use std::fs::File;
use std::io::{self, ErrorKind};

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use pipe_engine::plan::Target;
use pipe_ops::types::{CORPUS, MODEL, RUN};

use crate::failure::Failure;
use crate::machine::MachineArgs;
use crate::project::RecipeArgs;

/// Print a step's output, building it first if need be
#[derive(Args)]
pub struct Cat {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// The output to print
    #[arg(value_name = "STEP[.PORT]")]
    target: String,
    /// For an output of several files, the one to print
    file: Option<String>,
    #[command(flatten)]
    machine: MachineArgs,
}

impl Cat {
    pub fn execute(&self) -> Result<(), Failure> {
        let catalogue = pipe_ops::catalogue();
        let mut plan = self.recipe.plan(std::slice::from_ref(&self.target), &catalogue)?;
        for target in &mut plan.targets {
            match &self.file {
                Some(file) => target.artifact.only = Some(vec![file.clone()]),
                None => check_is_one_file(target).map_err(Failure::Usage)?,
            }
        }
        let project = self.recipe.project(&plan)?;
        let (report, failure) = self.machine.run(catalogue, &plan, &project, None, Vec::new())?;
        failure.map_or(Ok(()), Err)?;

        for target in &report.targets {
            let members = &target.artifact.members;
            let Some(member) = members.get(self.file.as_deref().unwrap_or("")) else {
                let names: Vec<_> = members.keys().map(|name| name.escape_debug().to_string()).collect();
                return Err(Failure::Usage(match &self.file {
                    Some(file) => anyhow!("`{}` holds no file named {file}", target.name),
                    None => anyhow!("`{}` is a folder\nhint: add one of its files: {}", target.name, names.join(", ")),
                }));
            };
            let object = File::open(project.cache.object_path(&member.hash));
            match object.and_then(|mut object| io::copy(&mut object, &mut io::stdout())) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
                printed => printed.context("cannot print the output")?,
            };
        }
        Ok(io::Write::flush(&mut io::stdout()).context("cannot print the output")?)
    }
}

/// Refuses what the recipe already shows to be a folder, before it is built.
fn check_is_one_file(Target { name, artifact, .. }: &Target) -> Result<()> {
    match artifact.info.kind.as_str() {
        CORPUS => bail!("`{name}` is a corpus\nhint: name one side: `{name}.source` or `{name}.target`"),
        kind @ (MODEL | RUN) => bail!(
            "`{name}` is a {kind}, which is a folder\n\
             hint: add one of its files, such as model.json; `pipe export` writes a model out, and `pipe log` shows its log"
        ),
        _ => Ok(()),
    }
}
