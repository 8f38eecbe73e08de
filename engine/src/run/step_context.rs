//! The [`Context`] of a step that runs in this process.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context as _, Result, ensure};
use pipe_cache::{Artifact, Member, Members, Record, Stored, Trajectory, check_member_name};
use serde_json::Value;

use super::Event;
use super::execute::{Job, Mode};
use super::files::{files_under, member_path};
use super::manifest::{nest, subtree};
use crate::Context;
use crate::context::{Device, MILESTONE, Snapshot};
use crate::op::Handle;

/// The member in which a snapshot carries the events that led to it.
pub const SNAPSHOT_EVENTS: &str = ".events";
/// The same for the log.
pub const SNAPSHOT_LOG: &str = ".log";
/// The file in a running step's folder that holds its events so far.
pub const LIVE_EVENTS: &str = "events";
const PROBE_BYTES: usize = 64 << 10;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
struct State {
    /// Files already in the cache, by where they lie.
    known: HashMap<PathBuf, Member>,
    passed: BTreeMap<String, Members>,
    record: Record,
    summary: String,
    /// JSON lines: those that came with the snapshot resumed from, and this invocation's.
    events: Vec<u8>,
    live_events: Option<File>,
    earlier_seconds: f64,
    snapshot: Option<Stored<pipe_cache::Snapshot>>,
    last_progress: Option<Instant>,
}

pub struct StepContext<'a> {
    job: &'a Job,
    folder: &'a Path,
    scratch: tempfile::TempDir,
    views: AtomicUsize,
    log: File,
    log_path: &'a Path,
    started: Instant,
    state: Mutex<State>,
}

impl<'a> StepContext<'a> {
    /// `folder` is empty, and the bytes of the job's inputs have been checked.
    pub fn new(job: &'a Job, folder: &'a Path, log_path: &'a Path) -> Result<StepContext<'a>> {
        let place = job.host.scratch.as_deref().unwrap_or(folder);
        let scratch = fs::create_dir_all(place).and_then(|()| {
            let private = fs::Permissions::from_mode(0o700);
            tempfile::Builder::new().prefix("pipe-").permissions(private).tempdir_in(place.canonicalize()?)
        });
        let scratch = scratch.with_context(|| format!("cannot write in {}", place.display()))?;
        let log = job.session.create_file(log_path)?;
        let inputs = job.manifest.inputs.iter().flat_map(|input| input.members.values());
        let known = inputs.map(|member| (job.session.cache().object_path(&member.hash), *member)).collect();
        let state = Mutex::new(State { known, ..State::default() });
        let (views, started) = (AtomicUsize::new(0), Instant::now());
        Ok(StepContext { job, folder, scratch, views, log, log_path, started, state })
    }

    /// Stores the outputs that the op wrote, and describes the result.
    pub fn into_record(self) -> Result<(Record, Option<Stored<pipe_cache::Snapshot>>)> {
        let (session, ports) = (&self.job.session, &self.job.manifest.outputs);
        let mut passed = std::mem::take(&mut self.state().passed);
        // All links are resolved before any file moves, since one output may link into another.
        let written = ports.iter().map(|(port, _)| match self.output(port).symlink_metadata() {
            Ok(_) => real_files(&self.output(port)),
            Err(_) if passed.contains_key(port) => Ok(BTreeMap::new()),
            Err(_) => anyhow::bail!("the step did not write its output `{port}`"),
        });
        let written = written.collect::<Result<Vec<_>>>()?;
        let mut record = std::mem::take(&mut self.state().record);
        let mut stored = self.state().known.clone();
        for ((port, kind), files) in ports.iter().zip(written) {
            let mut members = passed.remove(port).unwrap_or_default();
            members.extend(store_each(files, &mut stored, |file| session.store_file(file))?);
            if let Ok(trajectory) = self.trajectory() {
                members.values().try_for_each(|member| trajectory.promote(member))?;
            }
            record.outputs.insert(port.clone(), Artifact { kind: kind.clone(), members });
        }
        // These may quote a corpus, so they stay out of the record itself, which is shared freely.
        let summary = std::mem::take(&mut self.state().summary);
        for (name, bytes) in [("events", self.events()), ("summary", summary.into_bytes())] {
            if !bytes.is_empty() {
                record.attachments.insert(name.into(), session.store_bytes(&bytes)?);
            }
        }
        record.seconds = self.seconds();
        Ok((record, self.state().snapshot.take()))
    }

    /// Names a full disk behind an op's error. A script cannot, as its log is on that disk too.
    pub fn blame_full_disk(&self, error: anyhow::Error) -> anyhow::Error {
        let probe = |folder: &Path| {
            let mut file = tempfile::tempfile_in(folder)?;
            file.write_all(&[1; PROBE_BYTES]).and_then(|()| file.sync_all())
        };
        let is_full = |cause: &io::Error| matches!(cause.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded);
        let cache = self.job.session.cache().folder();
        for (folder, place) in [(self.folder, cache), (self.scratch(), self.scratch())] {
            if let Some(cause) = probe(folder).err().filter(is_full) {
                return anyhow::anyhow!("{error:#}\ncannot write in {}: {cause}", place.display());
            }
        }
        error
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn events(&self) -> Vec<u8> {
        self.state().events.clone()
    }

    fn seconds(&self) -> f64 {
        self.state().earlier_seconds + self.started.elapsed().as_secs_f64()
    }

    fn trajectory(&self) -> Result<Trajectory<'_>> {
        ensure!(self.job.manifest.trajectory.is_some(), "`{}` has no extent", self.job.manifest.call.op);
        Ok(Trajectory::new(&self.job.lease))
    }

    fn add_events(&self, lines: &[u8]) {
        let mut state = self.state();
        state.events.extend(lines);
        // The file only serves onlookers.
        let create = || self.job.session.create_file(&self.folder.join(LIVE_EVENTS)).ok();
        state.live_events = state.live_events.take().or_else(create);
        let _ = state.live_events.as_ref().map(|mut live| live.write_all(lines));
    }

    /// A folder of links to stored files.
    fn view<'n>(&self, files: impl Iterator<Item = (&'n String, PathBuf)>) -> Result<PathBuf> {
        let view = self.folder.join(format!("view{}", self.views.fetch_add(1, Ordering::Relaxed)));
        let link_all = || {
            fs::create_dir(&view)?;
            for (name, file) in files {
                let link = member_path(&view, name);
                link.parent().map_or(Ok(()), fs::create_dir_all)?;
                std::os::unix::fs::symlink(file, link)?;
            }
            std::io::Result::Ok(())
        };
        link_all().with_context(|| format!("cannot write {}", view.display()))?;
        Ok(view)
    }

    /// A snapshot whose members lie at `files`, as an op sees it.
    fn open(&self, snapshot: &pipe_cache::Snapshot, files: &BTreeMap<String, PathBuf>) -> Result<Snapshot> {
        let ops_own = files.iter().filter(|(name, _)| ![SNAPSHOT_EVENTS, SNAPSHOT_LOG].contains(&name.as_str()));
        Ok(Snapshot { position: snapshot.position, path: self.view(ops_own.map(|(name, file)| (name, file.clone())))? })
    }

    /// Makes that snapshot the one that the next follows.
    fn reach(&self, snapshot: Stored<pipe_cache::Snapshot>, files: BTreeMap<String, PathBuf>) {
        let mut state = self.state();
        state.known.extend(files.into_iter().map(|(name, file)| (file, snapshot.members[&name])));
        state.snapshot = Some(snapshot);
    }
}

/// The files under `path`, each where it really lies.
fn real_files(path: &Path) -> Result<BTreeMap<String, PathBuf>> {
    files_under(path)?.into_iter().map(|(name, file)| Ok((name, file.canonicalize()?))).collect()
}

/// Stores those files that are not in `stored` yet.
fn store_each(
    files: BTreeMap<String, PathBuf>,
    stored: &mut HashMap<PathBuf, Member>,
    mut store: impl FnMut(&Path) -> Result<Member>,
) -> Result<Members> {
    let mut members = Members::new();
    for (name, file) in files {
        let member = stored.get(&file).map_or_else(|| store(&file), |member| Ok(*member))?;
        stored.insert(file, member);
        members.insert(name, member);
    }
    Ok(members)
}

impl Context for StepContext<'_> {
    fn path(&self, input: &Handle) -> Result<PathBuf> {
        let artifact = &self.job.manifest.inputs[input.slot];
        let object = |member: &Member| self.job.session.cache().object_path(&member.hash);
        match artifact.file() {
            Some(file) => Ok(object(file)),
            None => self.view(artifact.members.iter().map(|(name, member)| (name, object(member)))),
        }
    }

    fn kind(&self, input: &Handle) -> &str {
        &self.job.manifest.inputs[input.slot].kind
    }

    fn label(&self, input: &Handle) -> &str {
        &self.job.manifest.labels[input.slot]
    }

    fn output(&self, port: &str) -> PathBuf {
        self.folder.join(format!("output.{port}"))
    }

    fn pass(&self, input: &Handle, input_member: &str, port: &str, member: &str) -> Result<()> {
        let files = subtree(&self.job.manifest.inputs[input.slot].members, input_member);
        ensure!(input_member.is_empty() || !files.is_empty(), "{} has no `{input_member}`", self.label(input));
        if !member.is_empty() {
            check_member_name(member)?;
        }
        let renamed = files.into_iter().map(|(name, file)| (nest(member, &name), file));
        self.state().passed.entry(port.to_owned()).or_default().extend(renamed);
        Ok(())
    }

    fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    fn threads(&self) -> usize {
        self.job.threads
    }

    fn device(&self) -> Device {
        self.job.gpus.first().map_or(Device::Cpu, |gpu| Device::Cuda(gpu.ordinal))
    }

    fn gpus(&self) -> Vec<usize> {
        self.job.gpus.iter().map(|gpu| gpu.ordinal).collect()
    }

    fn backend(&self) -> Option<&str> {
        self.job.host.backend.as_deref()
    }

    fn check_cancelled(&self) -> Result<()> {
        ensure!(!self.job.is_cancelled(), "interrupted");
        Ok(())
    }

    fn progress(&self, done: u64, total: u64, message: &str) {
        let mut state = self.state();
        if state.last_progress.is_none_or(|last| last.elapsed() >= PROGRESS_INTERVAL) {
            state.last_progress = Some(Instant::now());
            drop(state);
            let share = (total > 0).then(|| format!("{:.0}% ", 100.0 * done as f64 / total as f64));
            self.job.lease.set_note(format!("{}{message}", share.unwrap_or_default()));
            self.job.host.observer.observe(Event::Progress { step: &self.job.manifest.name, done, total, message });
        }
    }

    fn log(&self, line: &str) {
        // A full disk shows soon enough, when the result is stored.
        let _ = (&self.log).write_all(format!("{line}\n").as_bytes());
    }

    fn warn(&self, message: &str) {
        self.log(&format!("warning: {message}"));
        self.state().record.warnings.push(message.to_owned());
        self.job.host.observer.observe(Event::Warning { step: &self.job.manifest.name, message });
    }

    fn event(&self, event: Value) {
        self.add_events(format!("{event}\n").as_bytes());
    }

    fn forget_events(&self, kind: &str) {
        let events = std::mem::take(&mut self.state().events);
        let _ = self.state().live_events.as_ref().map(|live| live.set_len(0));
        let stays = |line: &&[u8]| serde_json::from_slice::<Value>(line).is_ok_and(|event| event["type"] != kind);
        self.add_events(&Vec::from_iter(events.split_inclusive(|&byte| byte == b'\n').filter(stays)).concat());
    }

    fn stat(&self, name: &str, value: Value) {
        self.state().record.stats.insert(name.to_owned(), value);
    }

    fn summary(&self, text: &str) {
        self.state().summary = text.to_owned();
    }

    fn resume(&self, position: u64, suits: &dyn Fn(&Snapshot) -> Result<bool>) -> Result<Option<Snapshot>> {
        let trajectory = self.trajectory()?;
        if matches!(self.job.mode, Mode::Force) {
            return Ok(None);
        }
        let snapshots = self.job.session.cache().snapshots_anywhere(&trajectory.key())?;
        for snapshot in snapshots.into_iter().filter(|snapshot| snapshot.position <= position) {
            let checked = |(name, member): (&String, _)| Ok(trajectory.obtain(member)?.map(|at| (name.clone(), at)));
            let Some(files) = snapshot.members.iter().map(checked).collect::<Result<Option<BTreeMap<_, _>>>>()? else {
                self.log(&format!("the snapshot at {} is damaged or incomplete", snapshot.position));
                continue;
            };
            let opened = self.open(&snapshot, &files)?;
            if suits(&opened)? {
                let carried = |name| files.get(name).map_or(Ok(Vec::new()), fs::read);
                self.add_events(&carried(SNAPSHOT_EVENTS)?);
                (&self.log).write_all(&carried(SNAPSHOT_LOG)?)?;
                self.state().earlier_seconds = snapshot.seconds;
                self.reach(snapshot, files);
                return Ok(Some(opened));
            }
        }
        Ok(None)
    }

    fn save_snapshot(&self, position: u64, folder: &Path) -> Result<Snapshot> {
        let trajectory = self.trajectory()?;
        for (name, bytes) in [(SNAPSHOT_EVENTS, self.events()), (SNAPSHOT_LOG, fs::read(self.log_path)?)] {
            if !bytes.is_empty() {
                fs::write(folder.join(name), bytes).with_context(|| format!("cannot write in {}", folder.display()))?;
            }
        }
        let mut stored = self.state().known.clone();
        let mut places: HashMap<Member, PathBuf> = stored.iter().map(|(at, member)| (*member, at.clone())).collect();
        let members = store_each(real_files(folder)?, &mut stored, |file| {
            let (member, place) = trajectory.store_file(file)?;
            places.insert(member, place);
            Ok(member)
        })?;
        fs::remove_dir_all(folder)?;

        let files = members.iter().map(|(name, member)| (name.clone(), places[member].clone())).collect();
        let is_end = self.job.manifest.trajectory.is_some_and(|(_, extent)| extent == position);
        let previous = self.state().snapshot.as_ref().map(|snapshot| snapshot.hash);
        let is_milestone = self.job.manifest.call.extent.is_some() && position.is_multiple_of(MILESTONE);
        let lasting = is_end || is_milestone && position > 0;
        let (key, settings, seconds) = (trajectory.key(), Some(self.job.manifest.settings()), self.seconds());
        let snapshot =
            pipe_cache::Snapshot { trajectory: key, settings, position, previous, lasting, seconds, members };
        let snapshot = trajectory.save(snapshot)?;
        let opened = self.open(&snapshot, &files)?;
        self.reach(snapshot, files);
        Ok(opened)
    }
}
