//! The arguments that say what a run may use of this machine, and the run itself.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use bytesize::ByteSize;
use clap::Args;
use pipe_engine::plan::StepId;
use pipe_engine::run::{Host, Options, Project, Report, Slurm, Status};
use pipe_engine::{Catalogue, Plan};

use crate::cluster::ClusterArgs;
use crate::devices::DeviceChoice;
use crate::failure::Failure;
use crate::progress::Progress;
use crate::signals::Signals;
use crate::tensorboard::TensorBoard;

#[derive(Args)]
pub struct MachineArgs {
    /// Where to train and translate
    #[arg(long, default_value = "auto")]
    pub device: DeviceChoice,
    /// The kernels to compute with: pipe's fused ones, or dfdx's stock ops
    #[arg(long, default_value = "fused", value_parser = ["fused", "dfdx"])]
    pub backend: String,
    /// How many threads all steps share [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// How much memory all steps share, by their estimates, such as 16GB [default: all]
    #[arg(long, value_name = "SIZE")]
    memory: Option<ByteSize>,
    /// Train again even where only an upgrade, or a lost file that came back different, calls for it
    #[arg(long)]
    pub retrain: bool,
    #[command(flatten)]
    cluster: ClusterArgs,
}

/// More than any machine has, and few enough to start.
const MOST_THREADS: usize = 1024;

impl MachineArgs {
    pub fn threads(&self) -> usize {
        self.threads.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MOST_THREADS)
    }

    pub fn slurm(&self, project: &Project) -> Result<Option<Slurm>, Failure> {
        self.cluster.slurm(project, self.device).map_err(Failure::Usage)
    }

    /// Builds the plan's targets. The report comes with the run's failure, if it had one.
    pub fn run(
        &self,
        catalogue: Catalogue,
        plan: &Plan,
        project: &Project,
        out: Option<PathBuf>,
        force: Vec<StepId>,
    ) -> Result<(Report, Option<Failure>), Failure> {
        let signals = Signals::catch(&[]).context("cannot handle signals")?;
        let progress = Progress::new(plan.needed().into_iter().map(|id| plan.graph[id].name.as_str()));
        let observer = Box::new(signals.deferred_while(TensorBoard::beside(out.as_deref(), progress)));
        let interrupted = signals.interrupted.clone();
        let host = Host { catalogue, backend: Some(self.backend.clone()), observer, interrupted, scratch: None };
        let slurm = self.slurm(project)?.map(Arc::new);
        let options = Options {
            host: Arc::new(host),
            devices: Box::new(if slurm.is_some() { DeviceChoice::Cpu } else { self.device }),
            slurm,
            threads: self.threads(),
            memory: self.memory.map_or_else(total_memory, |size| size.0),
            out,
            force,
            retrain: self.retrain,
        };
        let mut report = pipe_engine::run::run(plan, project, &options).map_err(Failure::Usage)?;
        let failed = report.steps.iter().filter(|step| step.status == Status::Failed);
        let failed: Vec<_> = failed.map(|step| format!("`{}`", step.name)).collect();
        let failure = match (report.error.take(), signals.received()) {
            (Some(_), signal @ 1..) => Some(Failure::Signal(signal)),
            (Some(error), _) => Some(Failure::Work(error)),
            (None, _) => (!failed.is_empty()).then(|| Failure::Work(anyhow!("{} failed", failed.join(", ")))),
        };
        Ok((report, failure))
    }
}

/// The machine's memory, or the limit of this process's control group.
fn total_memory() -> u64 {
    let read = |path: &str| std::fs::read_to_string(path).unwrap_or_default();
    let machine = read("/proc/meminfo").split_whitespace().nth(1).and_then(|kib| kib.parse::<u64>().ok());
    let group = read("/proc/self/cgroup");
    let group = std::path::Path::new(group.lines().find_map(|line| line.strip_prefix("0::")).unwrap_or("/"));
    let limits = group.ancestors().map(|group| read(&format!("/sys/fs/cgroup{}/memory.max", group.display())));
    limits.filter_map(|limit| limit.trim().parse().ok()).chain(machine.map(|kib| kib << 10)).min().unwrap_or(u64::MAX)
}
