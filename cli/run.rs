//! `pipe run`

use std::time::Instant;

use clap::Args;
use pipe_engine::Plan;
use pipe_engine::run::Report;

use crate::failure::Failure;
use crate::machine::MachineArgs;
use crate::targets::{Build, BuildArgs};
use crate::{status, summary};

/// Build a recipe's targets, running only the steps that are not cached
#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    build: BuildArgs,
    #[command(flatten)]
    machine: MachineArgs,
    /// Only show what would run and why, as `pipe status` does
    #[arg(long)]
    dry_run: bool,
    /// Carry on in the background, after logout too; running the command again follows its steps
    #[arg(long, conflicts_with = "json")]
    detach: bool,
}

impl Run {
    pub fn execute(&self) -> Result<(), Failure> {
        if self.dry_run {
            return status::foretell(&self.build, self.machine.retrain, false);
        }
        let started = Instant::now();
        let (ended, failure) = match self.build() {
            Ok(Some((plan, report, failure))) => (Some((plan, report)), failure),
            Ok(None) => return Ok(()),
            Err(failure) => (None, Some(failure)),
        };
        let ended = ended.as_ref().map(|(plan, report)| (plan, report));
        if self.build.json {
            summary::print_json(ended, failure.as_ref().map(Failure::to_string));
        } else if let Some((plan, report)) = ended {
            summary::print_results(plan, report);
        }
        if let Some((_, report)) = ended {
            summary::print_tally(report, started.elapsed());
        }
        failure.map_or(Ok(()), Err)
    }

    /// `None` if the work was left to a detached process.
    fn build(&self) -> Result<Option<(Plan, Report, Option<Failure>)>, Failure> {
        let catalogue = pipe_ops::catalogue();
        let Build { plan, project, force, out } = self.build.prepare(&catalogue)?;
        if self.detach {
            // A wrong site file is told now, not in the log.
            self.machine.slurm(&project)?;
            let log = out.with_extension("log");
            if let Some(pid) = crate::detach::detach(&log)? {
                summary::print(format_args!("process {pid} carries on, writing to {}", log.display()));
                return Ok(None);
            }
        }
        let (report, failure) = self.machine.run(catalogue, &plan, &project, Some(out), force)?;
        Ok(Some((plan, report, failure)))
    }
}
