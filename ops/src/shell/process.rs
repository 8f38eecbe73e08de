//! Runs bash so that none of its descendants outlives the step, however pipe itself ends.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, bail};
use pipe_engine::Context;
use rustix::fs::{Access, access};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

const TICK: Duration = Duration::from_millis(50);
/// How long processes have to end by themselves, once the script has ended or been told to.
const GRACE: Duration = Duration::from_secs(1);
/// Longer lines reach the log in pieces.
const LONGEST_LINE: u64 = 1 << 20;
/// Leaves the log open in descendants that redirect their output, so that one which is yet to open a result is noticed.
const HOLD_LOG: &str = "exec 199>&2; ";

pub struct Script<'a> {
    pub text: &'a str,
    pub folder: &'a Path,
    /// The folder in which the script writes its outputs.
    pub outputs: &'a Path,
    pub variables: BTreeMap<String, OsString>,
    /// Values to mask in the log.
    pub secrets: Vec<String>,
}

enum News {
    Line(String),
    /// Every process has closed its output.
    Silence,
    Exit(io::Result<ExitStatus>),
}

/// A process group whose leader kills all its members when this is dropped, or pipe dies: either closes its input.
struct Group(Child);

impl Group {
    fn new() -> io::Result<Group> {
        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "trap '' HUP INT TERM; read _; kill -KILL 0"]).env_clear().process_group(0);
        leader.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(Group)
    }

    /// A background group that uses its terminal is stopped as a whole, leader and all.
    fn awaits_terminal(&self) -> bool {
        let leader = waitid(WaitId::Pid(Pid::from_child(&self.0)), WaitIdOptions::STOPPED | WaitIdOptions::NOHANG);
        let signal = leader.ok().flatten().and_then(|status| status.stopping_signal());
        [Signal::TTIN, Signal::TTOU].iter().any(|cause| Some(cause.as_raw()) == signal)
    }

    fn signal(&self, signal: Signal) {
        // The group may be empty already.
        let _ = kill_process_group(Pid::from_child(&self.0), signal);
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
        let _ = self.0.wait();
    }
}

impl Script<'_> {
    pub fn run(mut self, context: &dyn Context) -> Result<()> {
        self.secrets.retain(|secret| !secret.is_empty());
        self.secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        let group = Group::new().context("cannot start /bin/sh")?;
        let (output, mut bash) = self.spawn(&group).context("cannot start bash")?;
        let (sender, news) = sync_channel(256);
        let (exit, lines, started) = (sender.clone(), sender.clone(), Instant::now());
        std::thread::spawn(move || exit.send(News::Exit(bash.wait())));
        std::thread::spawn(move || forward_lines(output, &lines));

        let (mut status, mut is_silent, mut ending) = (None, false, None::<Instant>);
        let mut hint = "";
        // A background job, such as `>(gzip > "$out")`, may still be writing a result.
        let is_writing = |status: Option<ExitStatus>| {
            let first = if started.elapsed() < GRACE { group.0.id() } else { 0 };
            status.is_some_and(|status| status.success()) && has_open_files(self.outputs, first)
        };
        while status.is_none() || !is_silent || is_writing(status) {
            match news.recv_timeout(TICK) {
                Ok(News::Line(line)) => {
                    hint = hint_after(&line);
                    self.show(&line, context);
                }
                Ok(News::Silence) => is_silent = true,
                Ok(News::Exit(exit)) => status = Some(exit?),
                Err(_) if group.awaits_terminal() => bail!(
                    "the script asked for input on the terminal, which a step does not have\n\
                     hint: make the command run without a prompt; `pass_env` can give it a token, or SSH_AUTH_SOCK"
                ),
                Err(_) => {}
            }
            let is_cancelled = context.check_cancelled().is_err();
            if ending.is_none() && (status.is_some() || is_cancelled) {
                ending = Some(Instant::now());
                if status.is_none_or(|status| !status.success()) {
                    group.signal(Signal::TERM);
                }
            }
            if ending.is_some_and(|since| since.elapsed() > GRACE) {
                if is_cancelled || !is_writing(status) {
                    break;
                }
                ending = Some(Instant::now());
            }
        }
        // A scheduler that ends a whole job may reach the script before pipe.
        let term = Signal::TERM.as_raw();
        let was_told_to_end =
            status.is_some_and(|status| status.signal() == Some(term) || status.code() == Some(128 + term));
        if was_told_to_end && context.check_cancelled().is_ok() {
            std::thread::sleep(GRACE);
        }
        context.check_cancelled()?;
        match status.map(|status| (status.code(), status.signal())) {
            Some((Some(0), _)) => Ok(()),
            // 128 + SIGPIPE
            Some((Some(141), _)) => bail!(
                "the script failed with exit status 141\n\
                 hint: a command wrote to a pipe that was closed, as `head` closes one; use `sed -n '1,10p'` instead"
            ),
            Some((Some(code), _)) => bail!("the script failed with exit status {code}{hint}"),
            Some((None, Some(signal))) => bail!("the script was killed by signal {signal}"),
            _ => bail!("the script did not end"),
        }
    }

    fn spawn(&self, group: &Group) -> io::Result<(io::PipeReader, Child)> {
        let (reader, writer) = io::pipe()?;
        let mut bash = Command::new(self.find_bash());
        let text = format!("{HOLD_LOG}{}", self.text);
        bash.arg0("bash").args(["--norc", "-euo", "pipefail", "-c", "--", &text, "run"]).current_dir(self.folder);
        bash.env_clear().envs(&self.variables).process_group(Pid::from_child(&group.0).as_raw_nonzero().get());
        Ok((reader, bash.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?))
    }

    /// Left to search a changed `PATH` itself, `Command` would fork all of pipe first.
    fn find_bash(&self) -> PathBuf {
        let folders = self.variables.get("PATH").into_iter().flat_map(std::env::split_paths);
        let mut places = folders.map(|folder| self.folder.join(folder).join("bash"));
        places.find(|place| place.is_file() && access(place, Access::EXEC_OK).is_ok()).unwrap_or_else(|| "bash".into())
    }

    fn show(&self, line: &str, context: &dyn Context) {
        let line = self.secrets.iter().fold(line.to_owned(), |line, secret| line.replace(secret, "***"));
        context.log(&line);
        // A progress bar redraws itself after a CR.
        context.progress(0, 0, line.trim_end().rsplit('\r').next().unwrap_or_default());
    }
}

/// What to add to the failure of a script whose last words these are.
fn hint_after(line: &str) -> &'static str {
    if line.contains("No such file or directory") {
        "\nhint: a script starts in an empty folder; name your files in `inputs`, and use those variables"
    } else if line.ends_with(": unbound variable") {
        "\nhint: `run` is never interpolated; values reach it through `env`, and your shell's through `pass_env`"
    } else {
        ""
    }
}

fn forward_lines(output: io::PipeReader, news: &SyncSender<News>) {
    let (mut output, mut line) = (BufReader::new(output), Vec::new());
    while output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
        let text = String::from_utf8_lossy(line.strip_suffix(b"\n").unwrap_or(&line)).into_owned();
        if news.send(News::Line(text)).is_err() {
            return;
        }
        line.clear();
    }
    let _ = news.send(News::Silence);
}

/// Whether any process has a file under `folder` open to write, as far as `/proc` tells. To spare a brief step most of the
/// search, ids below `first` are left out, unless ids have wrapped round since.
fn has_open_files(folder: &Path, first: u32) -> bool {
    let id = |text: &str| text.trim_end().rsplit([' ', '/']).next()?.parse::<u32>().ok();
    let newest = std::fs::read_to_string("/proc/loadavg").ok().and_then(|load| id(&load));
    let first = if newest >= Some(first) { first } else { 0 };
    let entries = |path: &Path| path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let processes = entries(Path::new("/proc")).filter(|process| process.to_str().and_then(id) > Some(first));
    let mut descriptors = processes.flat_map(|process| entries(&process.join("fd")));
    // A descriptor's link has the permissions that it was opened with.
    let writes = |descriptor: &Path| descriptor.symlink_metadata().is_ok_and(|link| !link.permissions().readonly());
    descriptors
        .any(|descriptor| descriptor.read_link().is_ok_and(|file| file.starts_with(folder)) && writes(&descriptor))
}
