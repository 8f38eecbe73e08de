//! The arguments that send steps to a cluster, and the command that a job runs.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use clap::{Args, ValueEnum};
use pipe_engine::run::{Host, Order, Project, Site, Slurm};
use signal_hook::consts::{SIGUSR1, SIGUSR2};

use crate::config::{path_in, read_toml, user_folder};
use crate::devices::DeviceChoice;
use crate::failure::Failure;
use crate::progress::Progress;
use crate::signals::Signals;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Executor {
    Local,
    /// Costly steps go out as jobs, through sbatch
    Slurm,
}

#[derive(Args)]
pub struct ClusterArgs {
    /// What runs the steps
    #[arg(long, default_value = "local")]
    executor: Executor,
    /// The cluster's settings [default: $PIPE_SITE, else ~/.config/pipe/slurm.toml, if it exists]
    #[arg(long, value_name = "FILE")]
    site: Option<PathBuf>,
}

impl ClusterArgs {
    pub fn slurm(&self, project: &Project, device: DeviceChoice) -> Result<Option<Slurm>> {
        if self.executor == Executor::Local {
            return Ok(None);
        }
        let usual = user_folder("XDG_CONFIG_HOME", ".config").map(|folder| folder.join("slurm.toml"));
        let file = self.site.clone().or(path_in("PIPE_SITE")).or(usual.filter(|file| file.exists()));
        let site = file.map_or_else(|| Ok(Site::default()), |file| read_toml(&file))?;
        let catalogue = pipe_ops::catalogue();
        if let Some(op) = site.job_ops.iter().chain(&site.local_ops).find(|op| catalogue.get(op).is_none()) {
            return Err(anyhow!("the site file names `{op}`, which is no op\nhint: `pipe ops` lists them"));
        }
        Slurm::new(site, project, (device != DeviceChoice::Auto).then_some(device == DeviceChoice::Cuda)).map(Some)
    }
}

/// Run one frozen step, read from stdin: what a Slurm job does
#[derive(Args)]
pub struct Job {
    /// Where the step keeps its temporary files
    #[arg(long, value_name = "DIR")]
    scratch: Option<PathBuf>,
}

impl Job {
    pub fn execute(&self) -> Result<(), Failure> {
        // Sites use these to warn of pre-emption.
        let signals = Signals::catch(&[SIGUSR1, SIGUSR2]).context("cannot handle signals")?;
        let order: Order = serde_json::from_reader(std::io::stdin().lock()).context("cannot read the job's step")?;
        let host = Host {
            catalogue: pipe_ops::catalogue(),
            backend: order.backend.clone(),
            observer: Box::new(signals.deferred_while(Progress::new([]))),
            interrupted: signals.interrupted.clone(),
            scratch: self.scratch.clone(),
        };
        let granted = std::env::var("SLURM_CPUS_PER_TASK").ok().and_then(|cores| cores.parse().ok());
        let threads = granted.or(std::thread::available_parallelism().ok()).map_or(1, |threads| threads.get());
        let device = if order.has_gpu { DeviceChoice::Cuda } else { DeviceChoice::Cpu };
        if order.carry_out(Arc::new(host), &device, threads)? { Ok(()) } else { Err(anyhow!("stopped").into()) }
    }
}
