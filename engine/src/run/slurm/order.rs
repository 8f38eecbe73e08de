//! A step frozen for a job, and the job's own side of the work.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;
use pipe_cache::{Cache, Hash, LeaseWatch, RootStep, Session};
use serde::{Deserialize, Serialize};

use crate::run::execute::{Job, Mode, Outcome, Stats};
use crate::run::manifest::Manifest;
use crate::run::pool::dormant_pool;
use crate::run::{Devices, Event, Failure, Host};

/// It travels in the job's script, which Slurm keeps: a cache, which others may write, holds nothing to execute.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub(super) manifest: Manifest,
    pub(super) mode: Mode,
    pub(super) cache: PathBuf,
    pub(super) recipe: PathBuf,
    pub(super) variant: String,
    pub backend: Option<String>,
    /// Whether the job asked for a GPU.
    pub has_gpu: bool,
}

/// What a job leaves for whoever waits for it. One that was stopped leaves nothing.
#[derive(Serialize, Deserialize)]
pub(super) enum Verdict {
    /// The record's hash, and the stats if the job ran the step.
    Done(Hash, Option<Stats>),
    Missing(Vec<usize>),
    Failed(Failure),
}

impl Order {
    /// Names the job in Slurm's queue, and its files in the cache.
    pub(super) fn name(&self) -> String {
        let id = Hash::of(format!("{} {} {}", self.cache.display(), self.manifest.key, pipe_cache::user_id()));
        format!("pipe-{}-{}", self.manifest.call.op, id.short())
    }

    /// Keeps the step's inputs from being collected while the job is queued, whatever becomes of the recipe.
    pub(super) fn root_inputs(&self, session: &Session) -> Result<()> {
        session.update_root(&self.recipe, &self.name(), |root| {
            let members = self.manifest.inputs.iter().flat_map(|input| input.members.values());
            root.objects = members.map(|member| member.hash).collect();
            root.trajectories.extend(self.manifest.trajectory.map(|(key, _)| (self.manifest.name.clone(), key)));
        })
    }

    pub(super) fn release_inputs(&self, session: &Session) -> Result<()> {
        session.remove_root(&self.recipe, &self.name())
    }

    /// Runs the step here, on the compute node. False if it was stopped before its end.
    pub fn carry_out(self, host: Arc<Host>, devices: &dyn Devices, threads: usize) -> Result<bool> {
        let session = Arc::new(Session::start(&Cache::open_existing(&self.cache)?)?);
        let verdict = match self.execute(host, &session, devices, threads) {
            Ok(Outcome::Stopped) => return Ok(false),
            Ok(Outcome::Ran(record, stats)) => Verdict::Done(record.hash, Some(stats)),
            Ok(Outcome::Found(record)) => Verdict::Done(record.hash, None),
            Ok(Outcome::Missing(slots)) => Verdict::Missing(slots),
            Ok(Outcome::Failed(failure)) => Verdict::Failed(failure),
            Err(error) => Verdict::Failed(error.into()),
        };
        // The run that submitted the job may be gone.
        if let Verdict::Done(record, _) = verdict {
            let step = RootStep { key: self.manifest.key, record };
            session.update_root(&self.recipe, &self.variant, |root| root.steps.extend([(self.name(), step)]))?;
        }
        session.leave_note(&self.name(), &verdict)?;
        self.release_inputs(&session).map(|()| true)
    }

    fn execute(
        &self,
        host: Arc<Host>,
        session: &Arc<Session>,
        devices: &dyn Devices,
        threads: usize,
    ) -> Result<Outcome> {
        let (gpus, mut watch) = (devices.gpus(self.has_gpu)?, LeaseWatch::default());
        let lease = loop {
            match session.lease(self.manifest.lease_name(), &mut watch)? {
                Ok(lease) => break lease,
                Err(_) if host.interrupted.load(Ordering::Relaxed) => return Ok(Outcome::Stopped),
                Err(holder) => host.observer.observe(Event::Waiting { step: &self.manifest.name, holder: &holder }),
            }
            std::thread::sleep(Duration::from_millis(500));
        };
        let (pool, mut reserve) = dormant_pool(threads)?;
        (0..threads).try_for_each(|_| reserve.start_one())?;
        let job = Job {
            host,
            session: session.clone(),
            manifest: Arc::new(self.manifest.clone()),
            mode: self.mode,
            lease,
            originals: HashMap::new(),
            threads,
            gpus,
            cancelled: Arc::default(),
        };
        Ok(pool.install(|| job.execute()))
    }
}
