//! `pipe cat`

use std::fs::File;
use std::io::{self, ErrorKind};

use anyhow::{Context, anyhow};
use clap::Args;
use pipe_engine::plan::Target;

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
        if let Some(file) = &self.file {
            plan.targets.iter_mut().for_each(|target: &mut Target| target.artifact.only = Some(vec![file.clone()]));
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
