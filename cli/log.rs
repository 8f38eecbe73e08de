//! `pipe log`

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use pipe_cache::{Record, Session};
use pipe_engine::run::{Intent, Project, SNAPSHOT_LOG, State, Surveyed, survey};

use crate::failure::Failure;
use crate::progress::{printable, say};
use crate::project::RecipeArgs;

const POLL: Duration = Duration::from_millis(250);

/// Print a step's log, whether it has finished, failed or is running
#[derive(Args)]
pub struct Log {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// The step
    step: String,
    /// Wait for the step to start, and print its lines as they come until it ends
    #[arg(long, short)]
    follow: bool,
}

impl Log {
    pub fn execute(&self) -> Result<(), Failure> {
        let (plan, id) = self.recipe.plan_step(&self.step, &pipe_ops::catalogue())?;
        let project = self.recipe.project(&plan)?;
        let mut is_waiting = false;
        loop {
            let survey = survey(&plan, &project, &Intent::default()).map_err(Failure::Usage)?;
            match self.show(survey.get(id).context("the step is not needed")?, &project) {
                Ok(false) if is_waiting => sleep(2 * POLL),
                Ok(false) => {
                    say(format_args!("waiting for `{}` to start", self.step));
                    is_waiting = true;
                }
                Err(error) if !is_closed_pipe(&error) => return Err(error.into()),
                _ => return Ok(()),
            }
        }
    }

    /// False if there is nothing to show yet.
    fn show(&self, step: &Surveyed, project: &Project) -> Result<bool> {
        let name = &self.step;
        if let (State::Running { folder, .. }, Some(key)) = (&step.state, step.key) {
            let lease = step.trajectory.map_or(key, |(trajectory, _)| trajectory);
            let is_at_work = || project.cache.work_in_progress(&lease, &key).is_some_and(|(_, now)| now == *folder);
            // A step that has just started has no log yet, and one that has just ended has it elsewhere.
            let Ok(log) = File::open(folder.join("log")) else { return Ok(false) };
            copy(log, || self.follow && is_at_work())?;
        } else if let Some(record) = &step.record {
            self.show_stored(record, project)?;
        } else if let Some(log) = &step.failed_log {
            say(format_args!("`{name}` failed when it was last tried"));
            copy(open(log)?, || false)?;
        } else if self.follow {
            return Ok(false);
        } else if let Some((position, log)) = log_so_far(step, project) {
            say(format_args!("`{name}` has not finished; this is its log up to {position}"));
            copy(open(&log)?, || false)?;
        } else {
            let earlier = step.earlier.as_ref().ok_or_else(|| anyhow!("`{name}` has not run"))?;
            say(format_args!("this is the log of an earlier run; since then: {}", printable(&step.causes.join("; "))));
            self.show_stored(earlier, project)?;
        }
        Ok(true)
    }

    fn show_stored(&self, record: &Record, project: &Project) -> Result<()> {
        let Some(log) = record.attachments.get("log") else {
            say(format_args!("`{}` logged nothing", self.step));
            return Ok(());
        };
        let session = Session::start(&project.cache)?;
        let path = session.obtain(log)?.with_context(|| format!("the log of `{}` is not in the cache", self.step))?;
        copy(open(&path)?, || false)
    }
}

/// The log in the snapshot that a step would carry on from, unless that is the end of an earlier result.
fn log_so_far(step: &Surveyed, project: &Project) -> Option<(u64, PathBuf)> {
    let snapshot = step.snapshot.as_ref().filter(|snapshot| !snapshot.lasting || step.earlier.is_none())?;
    Some((snapshot.position, project.cache.snapshot_file(snapshot, SNAPSHOT_LOG)?))
}

fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| format!("cannot read {}", path.display()))
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Prints a log, and what is added to it for as long as it `may_grow`. A terminal gets no control characters.
fn copy(log: File, may_grow: impl Fn() -> bool) -> Result<()> {
    let (mut log, mut line, mut stdout) = (BufReader::new(log), Vec::new(), io::stdout().lock());
    let is_terminal = stdout.is_terminal();
    loop {
        // Asked first, so that the last lines are read after the writer has ended.
        let is_last = !may_grow();
        while log.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") || is_last && !line.is_empty() {
            match is_terminal {
                true => writeln!(stdout, "{}", printable(&String::from_utf8_lossy(&line)).trim_end())?,
                false => stdout.write_all(&line)?,
            }
            line.clear();
        }
        if is_last {
            return Ok(stdout.flush()?);
        }
        sleep(POLL);
    }
}
