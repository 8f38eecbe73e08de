//! Runs one step under its lease, and publishes the result.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, anyhow};
use pipe_cache::{Hash, Lease, Owner, Record, Session, Stored, Trajectory};
use rayon::prelude::*;

use super::manifest::Manifest;
use super::step_context::StepContext;
use super::{Event, Failure, Gpu, Host, files};

const TAIL_LINES: usize = 20;
const TAIL_BYTES: i64 = 4096;

/// Why a step is to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Mode {
    /// It has no record.
    First,
    /// The bytes of the record with this hash are needed, and missing or damaged.
    Rebuild(Hash),
    Force,
}

pub type Stats = std::collections::BTreeMap<String, serde_json::Value>;

pub enum Outcome {
    /// The record to go on with, which may be an earlier one, and this invocation's stats.
    Ran(Stored<Record>, Stats),
    /// Someone else made the result meanwhile.
    Found(Stored<Record>),
    /// The bytes of these inputs must be rebuilt first.
    Missing(Vec<usize>),
    /// The step was cancelled, or lost its lease.
    Stopped,
    Failed(Failure),
}

pub struct Job {
    pub host: Arc<Host>,
    pub session: Arc<Session>,
    pub manifest: Arc<Manifest>,
    pub mode: Mode,
    pub lease: Lease,
    /// Where the bytes of inputs that are users' files can be copied from.
    pub originals: HashMap<Hash, PathBuf>,
    pub threads: usize,
    pub gpus: Vec<Gpu>,
    pub cancelled: Arc<AtomicBool>,
}

impl Job {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed) || self.host.interrupted.load(Ordering::Relaxed)
    }

    /// Call this in the step's rayon pool.
    pub fn execute(self) -> Outcome {
        let scratch = match self.lease.scratch(&self.manifest.key) {
            Ok(scratch) => scratch,
            Err(error) => return Outcome::Failed(error.into()),
        };
        let log = scratch.path().join("log");
        let result = catch_unwind(AssertUnwindSafe(|| self.attempt(scratch.path(), &log))).unwrap_or_else(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            Err(anyhow!("a bug in pipe: {}", text.unwrap_or("the op panicked")))
        });
        match result {
            Ok(outcome) => outcome,
            Err(_) if self.is_cancelled() || !self.lease.is_held() => Outcome::Stopped,
            Err(error) => {
                let log_tail = tail(&log).unwrap_or_default();
                let kept = (!log_tail.is_empty()).then(|| self.session.keep_log(&self.manifest.key, &log).ok());
                Outcome::Failed(Failure { log_tail, log: kept.flatten(), ..error.into() })
            }
        }
    }

    /// Brings the inputs into the cache, for a step to be run on `place`. An outcome means that it is not to be.
    pub fn prepare(&self, place: &str) -> Result<Option<Outcome>> {
        if let Some(record) = self.result_of_another()? {
            return Ok(Some(Outcome::Found(record)));
        }
        self.host.observer.observe(Event::Started { step: &self.manifest.name, device: place });
        let missing = self.missing_inputs()?;
        Ok((!missing.is_empty()).then_some(Outcome::Missing(missing)))
    }

    fn attempt(&self, folder: &Path, log: &Path) -> Result<Outcome> {
        let device = self.gpus.first().map_or("cpu", |gpu| &gpu.name);
        if let Some(outcome) = self.prepare(device)? {
            return Ok(outcome);
        }
        let context = StepContext::new(self, folder, log)?;
        self.host.catalogue.run(&self.manifest.call, &context).map_err(|error| context.blame_full_disk(error))?;

        let (mut record, snapshot) = context.into_record()?;
        if log.metadata()?.len() > 0 {
            record.attachments.insert("log".into(), self.session.store_copy(log)?);
        }
        if !self.lease.is_held() {
            return Ok(Outcome::Stopped);
        }
        let stats = record.stats.clone();
        let record = self.session.publish(Record {
            manifest: self.manifest.keyed(),
            finished: pipe_cache::now(),
            user: Owner::current().user.clone(),
            host: Owner::current().host.clone(),
            device: device.to_owned(),
            precision: record.stats.get("precision").and_then(|name| Some(name.as_str()?.to_owned())),
            forced: self.mode != Mode::First,
            ..record
        })?;
        // The result is safe. If this fails, some snapshots take room until they are collected.
        let _ = match snapshot {
            _ if self.manifest.call.resumes => Trajectory::new(&self.lease).discard(),
            Some(end) => Trajectory::new(&self.lease).finish(&end),
            None => Ok(()),
        };
        Ok(Outcome::Ran(record, stats))
    }

    /// A result that appeared before the lease was ours.
    fn result_of_another(&self) -> Result<Option<Stored<Record>>> {
        let mut records = self.session.cache().records(&self.manifest.key);
        match self.mode {
            Mode::First => Ok(records.into_iter().next()),
            Mode::Force => Ok(None),
            Mode::Rebuild(wanted) => {
                records.sort_by_key(|record| record.hash != wanted);
                'records: for record in records {
                    for member in record.outputs.values().flat_map(|artifact| artifact.members.values()) {
                        if self.session.checked(member)?.is_none() {
                            continue 'records;
                        }
                    }
                    return Ok(Some(record));
                }
                Ok(None)
            }
        }
    }

    /// Checks the bytes of every input, copying users' files in.
    fn missing_inputs(&self) -> Result<Vec<usize>> {
        let inputs = &self.manifest.inputs;
        let members: HashMap<_, _> =
            inputs.iter().flat_map(|input| input.members.values()).map(|m| (m.hash, m)).collect();
        let absent = members.into_par_iter().map(|(hash, member)| match self.originals.get(&hash) {
            Some(original) => files::bring_in(&self.session, original, member).map(|()| None),
            None => Ok(self.session.obtain(member)?.is_none().then_some(hash)),
        });
        let absent: Vec<Hash> = absent.filter_map(Result::transpose).collect::<Result<_>>()?;
        let lacks = |slot: &usize| inputs[*slot].members.values().any(|member| absent.contains(&member.hash));
        Ok((0..inputs.len()).filter(lacks).collect())
    }
}

pub fn tail(log: &Path) -> std::io::Result<String> {
    let (mut file, mut bytes) = (File::open(log)?, Vec::new());
    // A shorter file is read from its start.
    let _ = file.seek(SeekFrom::End(-TAIL_BYTES));
    file.read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let lines: Vec<&str> = text.lines().collect();
    Ok(lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n"))
}
