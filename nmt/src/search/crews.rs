//! Shares a search among threads. Where the device allows and the sentences suffice, each thread has a pool of its
//! own: none then waits for another at every op.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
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
/// Each crew has its own buffers and caches. Beyond this many, crews get more threads instead.
pub const MOST_CREWS: usize = 16;
const BETWEEN_REPORTS: Duration = Duration::from_millis(50);

/// Threads that work on one pool.
struct Crew<'a> {
    members: Vec<(&'a Transformer, Replica)>,
    threads: usize,
}

impl Crew<'_> {
    fn run(self, queue: &Queue, options: &Options, rows: usize, stop: &AtomicBool) -> Result<Found> {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        threads.map_err(|error| Error::Invalid(format!("cannot start threads: {error}")))?.install(|| {
            let mut replicas: Vec<_> = self.members.into_iter().map(|(model, replica)| (model, replica())).collect();
            let mut members: Vec<Member> =
                replicas.iter_mut().map(|(model, backend)| (*model, &mut **backend as &mut dyn Backend)).collect();
            let stopped = || Error::Invalid("the search was stopped".into());
            run_pool(&mut members, queue, options, rows, || if stop.load(Relaxed) { Err(stopped()) } else { Ok(()) })
        })
    }
}

/// `None` if the members' device has no replicas.
fn crews<'a>(members: &mut [Member<'a>], count: usize) -> Option<Vec<Crew<'a>>> {
    let crew = |index| {
        let replicas =
            members.iter_mut().map(|(model, backend)| Some((*model, backend.replica(model.softmax_table())?)));
        Some(Crew {
            members: replicas.collect::<Option<_>>()?,
            threads: (rayon::current_num_threads() + index) / count,
        })
    };
    (0..count).map(crew).collect()
}

/// The first failure, of a crew or of `report`, stops all.
fn run_crews<E: From<Error>>(
    crews: Vec<Crew>,
    queue: &Queue,
    options: &Options,
    rows: usize,
    mut report: impl FnMut() -> std::result::Result<(), E>,
) -> std::result::Result<Found, E> {
    let ((sender, outcomes), stop) = (mpsc::channel(), &AtomicBool::new(false));
    let mut gather = || {
        let mut found = Vec::new();
        loop {
            match outcomes.recv_timeout(BETWEEN_REPORTS) {
                Ok(outcome) => found.extend::<Found>(Result::map_err(outcome, E::from)?),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(found),
            }
            report()?;
        }
    };
    std::thread::scope(|scope| {
        for (crew, sender) in crews.into_iter().zip(std::iter::repeat(sender)) {
            scope.spawn(move || sender.send(crew.run(queue, options, rows, stop)).is_ok());
        }
        gather().inspect_err(|_| stop.store(true, Relaxed))
    })
}

/// The translations of each job. `finished` is told every so often how many jobs are done, and may stop the search.
pub fn run_jobs<E: From<Error>>(
    models: &mut [Model],
    jobs: &[Job],
    options: &Options,
    mut finished: impl FnMut(usize) -> std::result::Result<(), E>,
) -> std::result::Result<Vec<Vec<Translation>>, E> {
    let (queue, rows) = (Queue::new(jobs), models[0].search_rows);
    let hypotheses = jobs.len() * if let Method::Beam(width) = options.method { width } else { 1 };
    let count = rayon::current_num_threads().min(MOST_CREWS).min(hypotheses / LEAST_ROWS).min(jobs.len());
    let mut members: Vec<Member> =
        models.iter_mut().map(|model| (&model.transformer, &mut *model.backend as &mut dyn Backend)).collect();
    let report = || finished(queue.done());
    let mut found = match if count > 1 { crews(&mut members, count) } else { None } {
        Some(crews) => run_crews(crews, &queue, options, rows.min(hypotheses.div_ceil(count)), report)?,
        None => run_pool(&mut members, &queue, options, rows, report)?,
    };
    found.sort_unstable_by_key(|&(job, _)| job);
    Ok(found.into_iter().map(|(_, translations)| translations).collect())
}
