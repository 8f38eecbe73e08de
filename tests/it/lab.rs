//! A scratch project in which tests run the real binary.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

pub const PIPE: &str = env!("CARGO_BIN_EXE_pipe");
/// The recipe that [`Lab::new`] writes and [`Lab::run`] runs.
pub const RECIPE: &str = "recipe.toml";

/// A project folder, with a cache, a home folder and a folder for signals beside it.
pub struct Lab {
    top: tempfile::TempDir,
    pub project: PathBuf,
    pub cache: PathBuf,
    /// Steps that pass on `SIGNALS` can meet the test, and each other, through files here.
    pub signals: PathBuf,
}

impl Lab {
    pub fn new(recipe: &str) -> Lab {
        let top = tempfile::tempdir().unwrap();
        let [project, cache, signals] = ["my project", "cache", "signals"].map(|name| top.path().join(name));
        fs::create_dir(&signals).unwrap();
        let lab = Lab { top, project, cache, signals };
        lab.write(RECIPE, recipe);
        lab
    }

    /// Another project on this one's cache.
    pub fn neighbour(&self, recipe: &str) -> Lab {
        Lab { cache: self.cache.clone(), signals: self.signals.clone(), ..Lab::new(recipe) }
    }

    /// A path outside the project.
    pub fn beside(&self, name: &str) -> PathBuf {
        self.top.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.project.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.project.join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Replaces text in the recipe.
    pub fn edit(&self, old: &str, new: &str) {
        let recipe = self.read(RECIPE);
        assert!(recipe.contains(old), "the recipe has no {old:?}");
        self.write(RECIPE, recipe.replace(old, new));
    }

    /// A program in the project's folder, cut off from the user's own settings.
    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.project).env_clear().env("PATH", std::env::var_os("PATH").unwrap());
        command.env("HOME", self.beside("home")).env("PIPE_CACHE", &self.cache).env("SIGNALS", &self.signals);
        command.env("CUDA_VISIBLE_DEVICES", "");
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(PIPE);
        command.args(arguments);
        command
    }

    pub fn pipe(&self, arguments: &[&str]) -> Ended {
        Started::new(&mut self.command(arguments)).wait()
    }

    /// `pipe run recipe.toml --json` with more arguments.
    pub fn run_command(&self, arguments: &[&str]) -> Command {
        self.command(&[&["run", RECIPE, "--json"], arguments].concat())
    }

    pub fn start(&self, arguments: &[&str]) -> Started {
        Started::new(&mut self.run_command(arguments))
    }

    /// Runs the recipe, which must succeed.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> Ended {
        self.start(arguments).wait().exits(0)
    }

    #[track_caller]
    pub fn cat(&self, target: &str) -> String {
        self.pipe(&["cat", RECIPE, target]).exits(0).stdout
    }

    pub fn signal(&self, name: &str) {
        fs::write(self.signals.join(name), "").unwrap();
    }

    /// Waits until a step has written a line to this signal, and returns what is there.
    #[track_caller]
    pub fn await_signal(&self, name: &str) -> String {
        let read = || fs::read_to_string(self.signals.join(name)).unwrap_or_default();
        wait_until(name, || read().ends_with('\n'));
        read()
    }

    /// The files in one area of the cache, such as `records`.
    pub fn cached(&self, area: &str) -> Vec<PathBuf> {
        let files = pipe_engine::run::files_under(&self.cache.join(area));
        files.map(|files| files.into_values().collect()).unwrap_or_default()
    }

    /// Merges another cache into this one, as a user would.
    pub fn copy_cache_from(&self, other: &Path) {
        assert!(self.program("cp").arg("-rf").arg(other.join(".")).arg(&self.cache).status().unwrap().success());
    }

    pub fn object(&self, hash: &str) -> PathBuf {
        self.cache.join("objects").join(&hash[..2]).join(hash)
    }
}

/// A shell step. `inputs` is the inside of a TOML table. The script may call `await NAME` to wait for a signal.
pub fn shell(name: &str, inputs: &str, script: &str) -> String {
    let wait = r#"await() { for _ in {1..6000}; do [ -e "$SIGNALS/$1" ] && return; sleep 0.02; done; false; }; "#;
    let wait = if script.contains("await ") { wait } else { "" };
    format!(
        "[steps.{name}]\nop = \"shell\"\ninputs = {{ {inputs} }}\npass_env = \"SIGNALS\"\nrun = '''{wait}{script}'''\n"
    )
}

/// A recipe of these steps.
pub fn recipe(targets: &[&str], steps: &[String]) -> String {
    format!("targets = {targets:?}\n{}", steps.join("\n"))
}

/// The limit only keeps a broken build from hanging the tests.
#[track_caller]
pub fn wait_until(what: &str, mut happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !happened() {
        assert!(started.elapsed() < Duration::from_secs(300), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(3));
    }
}

/// Replaces a read-only file.
pub fn overwrite(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::remove_file(path).unwrap();
    fs::write(path, bytes).unwrap();
}

/// A running process, killed if the test ends first.
pub struct Started {
    child: Child,
    outputs: [tempfile::NamedTempFile; 2],
}

impl Started {
    pub fn new(command: &mut Command) -> Started {
        let outputs = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
        command.stdin(Stdio::null()).stdout(outputs[0].reopen().unwrap()).stderr(outputs[1].reopen().unwrap());
        Started { child: command.spawn().unwrap(), outputs }
    }

    fn output(&self, index: usize) -> String {
        let mut bytes = Vec::new();
        self.outputs[index].reopen().unwrap().read_to_end(&mut bytes).unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    #[track_caller]
    pub fn await_stdout(&self, text: &str) {
        wait_until(text, || self.output(0).contains(text));
    }

    #[track_caller]
    pub fn await_stderr(&self, text: &str) {
        wait_until(text, || self.output(1).contains(text));
    }

    pub fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    #[track_caller]
    pub fn wait(mut self) -> Ended {
        wait_until("pipe to end", || self.has_ended());
        Ended { code: self.child.wait().unwrap().code(), stdout: self.output(0), stderr: self.output(1) }
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Ended {
    /// `None` after a fatal signal.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ended {
    #[track_caller]
    pub fn exits(self, code: i32) -> Ended {
        assert_eq!(self.code, Some(code), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Ended {
        assert!(self.stderr.contains(text), "stderr lacks {text:?}:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {}", self.stdout))
    }

    #[track_caller]
    pub fn step(&self, name: &str) -> Value {
        let json = self.json();
        let step = json["steps"].as_array().unwrap().iter().find(|step| step["name"] == name);
        step.unwrap_or_else(|| panic!("no step {name} in {json}")).clone()
    }

    /// The hash of a step's `out`.
    #[track_caller]
    pub fn output(&self, name: &str) -> String {
        self.step(name)["outputs"]["out"].as_str().unwrap().to_owned()
    }

    /// The sorted names of the steps with this status.
    pub fn with_status(&self, status: &str) -> Vec<String> {
        let json = self.json();
        let steps = json["steps"].as_array().unwrap().iter().filter(|step| step["status"] == status);
        let mut names: Vec<_> = steps.map(|step| step["name"].as_str().unwrap().to_owned()).collect();
        names.sort();
        names
    }

    /// Checks that exactly these steps, in sorted order, ran.
    #[track_caller]
    pub fn ran(self, names: &[&str]) -> Ended {
        assert_eq!(self.with_status("ran"), names, "{}", self.stderr);
        self
    }
}
