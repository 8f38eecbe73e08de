//! The sentences being searched together, and their slots in the key-value caches.

use std::{
    iter::once,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use pipe_kernels::{Backend, Batch, NO_TOKEN, Selection, noise::draw};

use super::{Method, Options, Translation, beam::Beam};
use crate::{EOS, Error, Result, Transformer};

/// A pool of sentences longer than this holds fewer of them.
const SOURCE_TOKENS_A_ROW: usize = 32;

pub struct Job<'a> {
    pub source: &'a [u32],
    /// Decides its sample.
    pub key: u32,
}

/// The jobs of a search, which several pools may share.
pub struct Queue<'a> {
    jobs: &'a [Job<'a>],
    /// Longest first, so that the last steps are not spent on one long sentence.
    order: Vec<usize>,
    taken: AtomicUsize,
    done: AtomicUsize,
}

impl<'a> Queue<'a> {
    pub fn new(jobs: &'a [Job<'a>]) -> Self {
        let mut order: Vec<usize> = (0..jobs.len()).collect();
        order.sort_by_key(|&job| std::cmp::Reverse(jobs[job].source.len()));
        Self { jobs, order, taken: 0.into(), done: 0.into() }
    }

    fn take(&self) -> Option<(usize, &Job<'a>)> {
        self.order.get(self.taken.fetch_add(1, Relaxed)).map(|&job| (job, &self.jobs[job]))
    }

    pub fn is_empty(&self) -> bool {
        self.taken.load(Relaxed) >= self.order.len()
    }

    pub fn done(&self) -> usize {
        self.done.load(Relaxed)
    }
}

/// One model of an ensemble.
pub type Member<'a> = (&'a Transformer, &'a mut dyn Backend);

/// Jobs by their places, with their translations.
pub type Found = Vec<(usize, Vec<Translation>)>;

/// Hands out one side's cache slots.
#[derive(Default)]
struct Slots {
    free: Vec<u32>,
    capacity: u32,
}

impl Slots {
    fn used(&self) -> usize {
        self.capacity as usize - self.free.len()
    }

    fn take(&mut self) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            self.capacity += 1;
            self.capacity - 1
        })
    }
}

struct Sentence {
    job: usize,
    key: u32,
    beam: Beam,
    source_slots: Vec<u32>,
    /// Those that its hypotheses hold, each with its position.
    target_slots: Vec<(usize, u32)>,
}

#[derive(Default)]
struct Pool {
    sentences: Vec<Sentence>,
    source: Slots,
    target: Slots,
}

impl Pool {
    fn rows(&self) -> usize {
        self.sentences.iter().map(|sentence| sentence.beam.live.len()).sum()
    }

    fn admit(&mut self, index: usize, job: &Job, beam: Beam, batch: &mut Batch) {
        let source_slots: Vec<u32> = (0..=job.source.len()).map(|_| self.source.take()).collect();
        batch.source.push(job.source.iter().copied().chain(once(EOS)), 0, |_| 0);
        batch.source.cache.writes.extend(&source_slots);
        self.sentences.push(Sentence { job: index, key: job.key, beam, source_slots, target_slots: Vec::new() });
    }

    /// Adds a target row for each live hypothesis. Its noise is the key of its next sample.
    fn add_hypotheses(&mut self, batch: &mut Batch) {
        for Sentence { key, beam, source_slots, target_slots, .. } in &mut self.sentences {
            for hypothesis in &mut beam.live {
                let (slot, position) = (self.target.take(), hypothesis.tokens.len() as u32);
                target_slots.push((position as usize, slot));
                hypothesis.slots.push(slot);
                batch
                    .target
                    .push([hypothesis.tokens.last().copied().unwrap_or(NO_TOKEN)], position, |at| draw(*key, at));
                batch.target.cache.writes.push(slot);
                batch.target.cache.push_reads(&hypothesis.slots);
                batch.source.cache.push_reads(source_slots);
            }
        }
        batch.source.cache.capacity = self.source.capacity as usize;
        batch.target.cache.capacity = self.target.capacity as usize;
    }

    fn step(&mut self, members: &mut [Member], mut batch: Batch, count: usize, method: Method) -> Result<()> {
        self.add_hypotheses(&mut batch);
        let mut logits = Vec::new();
        for (transformer, backend) in &mut *members {
            let mut pass = backend.infer(&batch)?;
            if !batch.source.is_empty() {
                transformer.remember_sources(&mut *pass)?;
            }
            logits.push(transformer.next_logits(&mut *pass)?);
        }
        let selection = match method {
            Method::Beam(_) => Selection { count, noise: None, temperature: 1.0 },
            Method::Sample { temperature, .. } => Selection { count, noise: Some(batch.target.noise), temperature },
        };
        let candidates = members[0].1.select(&logits, &selection)?;
        if candidates.iter().any(|candidate| candidate.log_probability.is_nan()) {
            return Err(Error::Invalid("the model's output is not a number: its training has diverged".into()));
        }
        let mut rest = &candidates[..];
        for sentence in &mut self.sentences {
            let own;
            (own, rest) = rest.split_at(sentence.beam.live.len() * count);
            sentence.beam.extend(own);
            let live = &sentence.beam.live;
            let is_dead = |&mut (position, slot): &mut (usize, u32)| live.iter().all(|one| one.slots[position] != slot);
            self.target.free.extend(sentence.target_slots.extract_if(.., is_dead).map(|(_, slot)| slot));
        }
        Ok(())
    }
}

/// Does jobs, in steps of at most `rows` hypotheses, until none is left. `stepped` follows each step, and may stop it.
pub fn run_pool<E: From<Error>>(
    members: &mut [Member],
    queue: &Queue,
    options: &Options,
    rows: usize,
    mut stepped: impl FnMut() -> std::result::Result<(), E>,
) -> std::result::Result<Found, E> {
    let (width, wanted) = match options.method {
        Method::Beam(width) => (width, options.n_best),
        Method::Sample { .. } => (1, 1),
    };
    let count = Beam::candidates(width).min(members[0].0.architecture.target_vocabulary - 1);
    let (capacity, mut pool, mut found) = (rows.max(width), Pool::default(), Vec::new());
    loop {
        let (mut batch, mut rows) = (Batch::default(), pool.rows());
        // Sentences join in groups, for the encoder's sake, but not in such as would swell its buffers or the caches.
        if rows <= capacity - capacity / 8 {
            while rows + width <= capacity
                && batch.source.len() < 4 * capacity
                && pool.source.used() < SOURCE_TOKENS_A_ROW * capacity
                && let Some((index, job)) = queue.take()
            {
                let beam = Beam::new(width, wanted, options, job.source.len() + 1 + options.extra_length);
                pool.admit(index, job, beam, &mut batch);
                rows += width;
            }
        }
        if pool.sentences.is_empty() {
            return Ok(found);
        }
        pool.step(members, batch, count, options.method)?;
        for sentence in pool.sentences.extract_if(.., |sentence| sentence.beam.live.is_empty()) {
            pool.source.free.extend(sentence.source_slots);
            found.push((sentence.job, sentence.beam.into_translations()));
            queue.done.fetch_add(1, Relaxed);
        }
        stepped()?;
    }
}
