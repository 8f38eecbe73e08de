//! The arguments that send steps to a cluster or a run to the background, and the command that a job runs.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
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
        Slurm::new(site, project, (device != DeviceChoice::Auto).then_some(device == DeviceChoice::Cuda)).map(Some)
    }
}

/// Marks the process that `--detach` starts.
const DETACHED: &str = "PIPE_DETACHED";

/// Starts this same command anew, writing to `log`, and returns its process id. In that new process, leaves the
/// terminal's session and returns `None`.
pub fn detach(log: &Path) -> Result<Option<u32>> {
    if std::env::var_os(DETACHED).is_some() {
        return Ok(rustix::process::setsid().map(|_| None)?);
    }
    let open = || {
        fs::create_dir_all(log.parent().unwrap_or(log))
            .and_then(|()| File::options().create(true).append(true).open(log))
    };
    let log = open().with_context(|| format!("cannot write {}", log.display()))?;
    let mut command = Command::new(std::env::current_exe()?);
    command.args(std::env::args_os().skip(1)).env(DETACHED, "1");
    let mut child = command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).spawn()?;
    // A logout must not find it still in this session.
    let pid = rustix::process::Pid::from_child(&child);
    while rustix::process::getsid(Some(pid)).is_ok_and(|session| session != pid) && child.try_wait()?.is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Ok(Some(child.id()))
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
