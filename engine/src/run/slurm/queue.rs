//! Slurm's commands.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, ensure};

#[derive(Clone)]
pub struct Entry {
    pub id: String,
    pub state: String,
    pub name: String,
}

impl Entry {
    /// A state that is not known to be final counts as alive, which never starts a job twice.
    pub fn has_ended(&self) -> bool {
        let ends = "BOOT_FAIL CANCELLED COMPLETED DEADLINE FAILED NODE_FAIL OUT_OF_MEMORY PREEMPTED TIMEOUT";
        ends.split(' ').any(|state| state == self.state)
    }
}

/// The user's jobs, or why they are unknown.
type Listing = Result<Vec<Entry>, String>;

/// Shares one call of `squeue` among all the steps that wait.
#[derive(Default)]
pub struct Queue {
    latest: Mutex<Option<(Instant, Listing)>>,
}

impl Queue {
    /// A listing begun after `after`, and less than `age` ago.
    pub fn list(&self, after: Instant, age: Duration) -> Listing {
        let mut latest = self.latest.lock().unwrap();
        let fresh = latest.take().filter(|(begun, _)| *begun >= after && begun.elapsed() < age);
        latest
            .insert(fresh.unwrap_or_else(|| (Instant::now(), squeue().map_err(|error| format!("{error:#}")))))
            .1
            .clone()
    }
}

fn squeue() -> Result<Vec<Entry>> {
    let mut squeue = Command::new("squeue");
    // A user's default filters would hide jobs.
    let filters =
        std::env::vars_os().map(|(name, _)| name).filter(|name| name.as_encoded_bytes().starts_with(b"SQUEUE_"));
    filters.fold(&mut squeue, Command::env_remove);
    let listed = output(squeue.args(["--me", "--all", "--noheader", "--states=all", "--format=%A %T %j"]))?;
    let entry = |line: &str| {
        let mut fields = line.splitn(3, ' ').map(str::to_owned);
        Some(Entry { id: fields.next()?, state: fields.next()?, name: fields.next()? })
    };
    Ok(listed.lines().filter_map(entry).collect())
}

/// Returns the job's id.
pub fn sbatch(options: &[String], script: &str) -> Result<String> {
    let mut file = tempfile::tempfile()?;
    file.write_all(script.as_bytes())?;
    file.rewind()?;
    let printed = output(Command::new("sbatch").arg("--parsable").args(options).stdin(file))?;
    let id = printed.lines().last().and_then(|line| line.trim().split(';').next());
    Ok(id.filter(|id| id.parse::<u64>().is_ok()).with_context(|| format!("sbatch printed {printed:?}"))?.to_owned())
}

pub fn scancel(id: &str) -> Result<()> {
    output(Command::new("scancel").arg(id)).map(drop)
}

pub fn has_gpus() -> Result<bool> {
    Ok(output(Command::new("sinfo").args(["--all", "--noheader", "--format=%G"]))?.contains("gpu"))
}

pub fn check_installed() -> Result<()> {
    ["sbatch", "squeue"].into_iter().try_for_each(|program| {
        let started = Command::new(program).arg("--version").stdout(Stdio::null()).stderr(Stdio::null()).status();
        started.map(drop).with_context(|| format!("cannot start {program}, which the Slurm executor needs"))
    })
}

fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.output().with_context(|| format!("cannot start {program}"))?;
    ensure!(output.status.success(), "{program} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
