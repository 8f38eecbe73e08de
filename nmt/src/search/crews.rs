//! Shares a search among threads. Where the device allows and the sentences suffice, each thread has a pool of its
//! own: none then waits for another at every op.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    time::Duration,
};

use pipe_kernels::{Backend, Replica};

use super::{
    Method, Options, Translation,
    pool::{Found, Job, Member, Queue, run_pool},
};
use crate::{Error, Model, Result, Transformer};

/// The fewest hypotheses that repay a crew's own pass over the weights.
const LEAST_ROWS: usize = 32;
const BETWEEN_REPORTS: Duration = Duration::from_millis(50);

/// A replica of each model of an ensemble, to work on one pool.
type Crew<'a> = Vec<(&'a Transformer, Replica)>;

/// What all crews share.
struct Work<'a> {
    queue: &'a Queue<'a>,
    options: &'a Options,
    rows: usize,
    stop: AtomicBool,
}

impl Work<'_> {
    /// Call this outside rayon's threads, which would take on other work while they wait here.
    fn run(&self, crew: Crew, outcomes: Sender<Result<Found>>) {
        let search = || {
            let mut replicas: Vec<_> = crew.into_iter().map(|(model, replica)| (model, replica())).collect();
            let mut members: Vec<Member> =
                replicas.iter_mut().map(|(model, backend)| (*model, &mut **backend as &mut dyn Backend)).collect();
            let go_on = || if self.stop.load(Relaxed) { Err(Error::Invalid("stopped".into())) } else { Ok(()) };
            run_pool(&mut members, self.queue, self.options, self.rows, go_on)
        };
        // In a rayon pool of one thread, the kernels share out nothing.
        let outcome = match rayon::ThreadPoolBuilder::new().num_threads(1).build() {
            Ok(alone) => alone.install(search),
            Err(error) => Err(Error::Invalid(format!("cannot start a thread: {error}"))),
        };
        // Nobody listens once the search has failed.
        let _ = outcomes.send(outcome);
    }

    /// Each crew keeps one of the caller's rayon threads waiting, so no more work at once than that pool has running.
    /// A failure of `report` stops all.
    fn share<E: From<Error>>(
        &self,
        mut crews: Vec<Crew>,
        mut report: impl FnMut() -> std::result::Result<(), E>,
    ) -> std::result::Result<Found, E> {
        let ((sender, outcomes), (own_sender, own_outcome)) = (mpsc::channel(), mpsc::channel());
        let own = crews.pop().expect("there are several crews");
        let mut found = rayon::in_place_scope(|pool| {
            for (crew, sender) in crews.into_iter().zip(std::iter::repeat(sender)) {
                pool.spawn(move |_| {
                    if !self.queue.is_empty() && !self.stop.load(Relaxed) {
                        std::thread::scope(|threads| drop(threads.spawn(|| self.run(crew, sender))));
                    }
                });
            }
            std::thread::scope(|threads| {
                threads.spawn(|| self.run(own, own_sender));
                let mut watch = || loop {
                    match own_outcome.recv_timeout(BETWEEN_REPORTS) {
                        Err(RecvTimeoutError::Timeout) => report()?,
                        // A crew that sends nothing has panicked, and the scope passes that on.
                        outcome => return Ok::<_, E>(outcome.unwrap_or(Ok(Found::new()))?),
                    }
                };
                watch().inspect_err(|_| self.stop.store(true, Relaxed))
            })
        })?;
        for outcome in outcomes {
            found.extend(outcome?);
        }
        report().map(|()| found)
    }
}

/// `None` if the members' device has no replicas.
fn crew<'a>(members: &mut [Member<'a>]) -> Option<Crew<'a>> {
    members.iter_mut().map(|(model, backend)| Some((*model, backend.replica(model.softmax_table())?))).collect()
}

/// The translations of each job. `finished` is told every so often how many jobs are done, and may stop the search.
pub fn run_jobs<E: From<Error>>(
    models: &mut [Model],
    jobs: &[Job],
    options: &Options,
    mut finished: impl FnMut(usize) -> std::result::Result<(), E>,
) -> std::result::Result<Vec<Vec<Translation>>, E> {
    let (queue, rows, threads) = (&Queue::new(jobs), models[0].search_rows, rayon::current_num_threads());
    let hypotheses = jobs.len() * if let Method::Beam(width) = options.method { width } else { 1 };
    let count = threads.min(hypotheses / LEAST_ROWS).min(jobs.len());
    let mut members: Vec<Member> =
        models.iter_mut().map(|model| (&model.transformer, &mut *model.backend as &mut dyn Backend)).collect();
    // Crews that would leave most threads idle lose to one pool that shares out each op.
    let crews = if count > 1 && 2 * count >= threads { (0..count).map(|_| crew(&mut members)).collect() } else { None };
    let report = || finished(queue.done());
    let mut found = match crews {
        Some(crews) => Work { queue, options, rows: rows.min(hypotheses.div_ceil(count)), stop: false.into() }
            .share(crews, report)?,
        None => run_pool(&mut members, queue, options, rows, report)?,
    };
    found.sort_unstable_by_key(|&(job, _)| job);
    Ok(found.into_iter().map(|(_, translations)| translations).collect())
}
