//! Sends a run to the background.
#![allow(unsafe_code)]

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

/// Marks the process that `--detach` starts.
const DETACHED: &str = "PIPE_DETACHED";

/// Starts this same command anew, in a session of its own and writing to `log`, and returns its process id. In that
/// new process, returns `None`.
pub fn detach(log: &Path) -> Result<Option<u32>> {
    if std::env::var_os(DETACHED).is_some() {
        return Ok(None);
    }
    let open = || {
        fs::create_dir_all(log.parent().unwrap_or(log))
            .and_then(|()| File::options().create(true).append(true).open(log))
    };
    let log = open().with_context(|| format!("cannot write {}", log.display()))?;
    let mut command = Command::new(std::env::current_exe()?);
    command.args(std::env::args_os().skip(1)).env(DETACHED, "1");
    // SAFETY: between fork and exec this makes one system call, which takes no lock and allocates nothing.
    unsafe { command.pre_exec(|| Ok(rustix::process::setsid().map(drop)?)) };
    Ok(Some(command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).spawn()?.id()))
}
