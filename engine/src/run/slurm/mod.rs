//! Runs steps as Slurm jobs. All that a job and its submitter share is the cache.

mod order;
mod queue;
mod site;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::Result;
use pipe_cache::{Hash, LeaseWatch};

pub use self::order::Order;
use self::order::Verdict;
use self::queue::{Entry, Queue};
pub use self::site::Site;
use super::execute::{Job, Outcome, tail};
use super::manifest::Manifest;
use super::{Event, Failure, Project};

/// How many jobs in a row may end with neither a result nor a further snapshot.
const TRIES: u32 = 3;
const TICK: Duration = Duration::from_millis(200);

pub struct Slurm {
    pub(super) site: Site,
    /// The pipe binary, which compute nodes must see at the same path.
    program: PathBuf,
    recipe: PathBuf,
    variant: String,
    /// Whether to ask for GPUs; unless that was given, whether the cluster has any.
    uses_gpus: OnceLock<bool>,
    queue: Queue,
}

/// Whoever has a step in Slurm's queue holds this lease, as the job itself holds the step's own.
pub(super) fn submitter_lease(manifest: &Manifest) -> Hash {
    Hash::of(format!("submitter {}", manifest.lease_name()))
}

impl Slurm {
    pub fn new(site: Site, project: &Project, uses_gpus: Option<bool>) -> Result<Slurm> {
        queue::check_installed()?;
        anyhow::ensure!(site.max_jobs > 0 && site.cores > 0, "the site's `max_jobs` and `cores` must be at least 1");
        Ok(Slurm {
            site,
            program: std::env::current_exe()?,
            recipe: project.recipe.clone(),
            variant: project.variant.clone(),
            uses_gpus: uses_gpus.map(OnceLock::from).unwrap_or_default(),
            queue: Queue::default(),
        })
    }

    /// Whether a step goes out as a job.
    pub(super) fn takes(&self, step: &Manifest) -> bool {
        let (site, op) = (&self.site, &step.call.op);
        let is_large = step.inputs.iter().map(|input| input.size()).sum::<u64>() > site.local_inputs.0;
        let asks = step.resources.gpus > 0 || step.resources.seconds.is_some();
        !site.local_ops.contains(op) && (site.job_ops.contains(op) || asks || is_large)
    }

    /// Has Slurm do a job whose lease is the submitter's, and waits for it.
    pub(super) fn execute(&self, job: Job) -> Outcome {
        self.supervise(&job).unwrap_or_else(|error| Outcome::Failed(error.into()))
    }

    fn supervise(&self, job: &Job) -> Result<Outcome> {
        if let Some(outcome) = job.prepare("Slurm")? {
            return Ok(outcome);
        }
        let (manifest, cache) = (&*job.manifest, job.session.cache());
        if let Some((trajectory, extent)) = manifest.trajectory {
            job.session.fetch_snapshot(&trajectory, extent)?;
        }
        let has_gpu = manifest.resources.gpus > 0
            && match self.uses_gpus.get() {
                Some(&known) => known,
                None => queue::has_gpus().map(|found| *self.uses_gpus.get_or_init(|| found))?,
            };
        let order = Order {
            manifest: manifest.clone(),
            mode: job.mode,
            cache: cache.folder().to_owned(),
            recipe: self.recipe.clone(),
            variant: self.variant.clone(),
            backend: job.host.backend.clone(),
            has_gpu,
        };
        order.root_inputs(&job.session)?;
        // A verdict from before this run was given to another.
        job.session.take_note::<Verdict>(&order.name())?;
        let mut watcher = Watcher { slurm: self, job, order: &order, id: None, leases: LeaseWatch::default() };
        let outcome = watcher.see_through();
        // Without the lease, the job is now someone else's to watch.
        if job.lease.is_held() {
            if let Some(id) = watcher.id.filter(|_| matches!(outcome, Ok(Outcome::Stopped))) {
                queue::scancel(&id)?;
            }
            order.release_inputs(&job.session)?;
        }
        outcome
    }

    fn submit(&self, order: &Order, log: &Path) -> Result<String> {
        let (manifest, site) = (&order.manifest, &self.site);
        let gpus = if order.has_gpu { manifest.resources.gpus } else { 0 };
        let mut options = Vec::from(["--nodes=1", "--ntasks=1", "--requeue", "--open-mode=append"].map(String::from));
        options.extend(site.options(&manifest.resources, gpus, manifest.trajectory.is_some()));
        options.push(format!("--job-name={}", order.name()));
        options.push(format!("--output={}", log.to_string_lossy().replace('%', "%%")));

        let program = self.program.to_string_lossy().replace('\'', r"'\''");
        let at_home =
            |folder: &String| folder.strip_prefix("~/").map_or(folder.clone(), |rest| format!("$HOME/{rest}"));
        let scratch =
            site.scratch.as_ref().map(at_home).map_or(String::new(), |folder| format!(" --scratch \"{folder}\""));
        // The order is one line of JSON, so it cannot end the quoted here-document.
        let (prologue, order) = (&site.prologue, serde_json::to_string(order)?);
        let script = format!("#!/bin/bash\nset -e\n{prologue}\nexec '{program}' job{scratch} <<'END'\n{order}\nEND\n");
        queue::sbatch(&options, &script)
    }
}

/// Follows one step through as many jobs as it takes.
struct Watcher<'a> {
    slurm: &'a Slurm,
    job: &'a Job,
    order: &'a Order,
    id: Option<String>,
    leases: LeaseWatch,
}

impl Watcher<'_> {
    fn see_through(&mut self) -> Result<Outcome> {
        let (session, name) = (&self.job.session, self.order.name());
        let log = session.log_path(&name)?;
        let poll = Duration::from_secs(self.slurm.site.poll_seconds.max(1));
        let (mut since, mut reached, mut fruitless) = (Instant::now(), self.position(), 0);
        while !self.job.is_cancelled() && self.job.lease.is_held() {
            // The queue is read first: a job leaves its verdict before it ends.
            let listing = self.slurm.queue.list(since, poll);
            if let Some(outcome) = session.take_note(&name)?.and_then(|verdict| self.outcome_of(verdict)) {
                return Ok(outcome);
            }
            let ours = listing.map(|jobs| jobs.into_iter().filter(|job| job.name == name).collect::<Vec<Entry>>());
            match ours.as_ref().map(|ours| (ours.iter().find(|job| !job.has_ended()), ours)) {
                Err(cause) => self.show(&format!("state unknown, still waiting: {cause}")),
                // This is also how a new run takes up the job of one that has gone.
                Ok((Some(live), _)) => {
                    self.show(&format!("job {} {}", live.id, live.state.to_lowercase()));
                    self.id = Some(live.id.clone());
                }
                Ok((None, ours)) => {
                    if let Some(id) = self.id.take() {
                        let state =
                            ours.iter().find(|job| job.id == id).map_or("gone from the queue", |job| &job.state);
                        let position = self.position();
                        fruitless = if position > reached { 0 } else { fruitless + 1 };
                        reached = position;
                        let message = format!("Slurm job {id} ended without a result ({state})");
                        if state == "CANCELLED" || fruitless == TRIES {
                            let tries =
                                if fruitless == TRIES { "; it was tried three times with no progress" } else { "" };
                            let (message, log_tail) = (message + tries, tail(&log).unwrap_or_default());
                            return Ok(Outcome::Failed(Failure { message, log_tail, log: Some(log) }));
                        }
                        let step = &self.order.manifest.name;
                        self.job.host.observer.observe(Event::Note(&format!("{step}: {message}: submitting it again")));
                    }
                    self.id = Some(self.slurm.submit(self.order, &log)?);
                    since = Instant::now();
                }
            }
            std::thread::sleep(TICK);
        }
        Ok(Outcome::Stopped)
    }

    /// How far the step's snapshots have come.
    fn position(&self) -> Option<u64> {
        let (trajectory, extent) = self.order.manifest.trajectory?;
        let snapshots = self.job.session.cache().snapshots(&trajectory);
        snapshots.iter().map(|snapshot| snapshot.position).find(|&position| position <= extent)
    }

    /// `None` for a verdict that the cache does not bear out.
    fn outcome_of(&self, verdict: Verdict) -> Option<Outcome> {
        let manifest = &self.order.manifest;
        Some(match verdict {
            Verdict::Done(hash, stats) => {
                let records = self.job.session.cache().records(&manifest.key);
                let record = records.into_iter().find(|record| record.hash == hash)?;
                for message in record.warnings.iter().filter(|_| stats.is_some()) {
                    self.job.host.observer.observe(Event::Warning { step: &manifest.name, message });
                }
                stats.map_or(Outcome::Found(record.clone()), |stats| Outcome::Ran(record, stats))
            }
            Verdict::Missing(slots) => {
                Outcome::Missing(slots.into_iter().filter(|&slot| slot < manifest.inputs.len()).collect())
            }
            Verdict::Failed(failure) => Outcome::Failed(failure),
        })
    }

    /// Shows the job's state with its own word on how far it is, here and to those who wait for this run.
    fn show(&mut self, state: &str) {
        let manifest = &self.order.manifest;
        let running = self.job.session.cache().holder(&manifest.lease_name(), &mut self.leases);
        let message = format!("{state} {}", running.map(|holder| holder.note).unwrap_or_default());
        self.job.host.observer.observe(Event::Progress { step: &manifest.name, done: 0, total: 0, message: &message });
        self.job.lease.set_note(message);
    }
}
