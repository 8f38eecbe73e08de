//! One update after another.

use pipe_kernels::{Smoothing, noise::draw};

use super::{Hyperparameters, Mixture, Position, pack};
use crate::{Error, Model, Pair, Result};

/// What one update did.
#[derive(Clone, Copy, Debug)]
pub struct Report {
    /// Of a target token, less the entropy of the smoothed labels.
    pub loss: f64,
    pub target_tokens: usize,
    pub learning_rate: f64,
}

/// The batches of one update, and where the data stands after them.
struct Drawn {
    batches: Vec<Vec<Pair>>,
    drawn: Vec<u64>,
}

pub struct Trainer {
    pub model: Model,
    pub(super) hyperparameters: Hyperparameters,
    pub(super) position: Position,
    mixture: Mixture,
    /// Drawn while the device was busy.
    next: Option<Drawn>,
    /// The most tokens that the device has not refused in one pass.
    room: usize,
}

impl Trainer {
    /// Starts from the weights that `model` has.
    pub fn new(model: Model, hyperparameters: Hyperparameters, mixture: Mixture) -> Self {
        let position = Position { drawn: vec![0; mixture.corpora()], ..Position::default() };
        Self { model, hyperparameters, position, mixture, next: None, room: usize::MAX }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The key of one kind of randomness. A run that carries on from another does not repeat its draws.
    fn key(&self, kind: u32) -> u32 {
        let seed = self.hyperparameters.seed;
        draw(draw(draw(seed as u32, (seed >> 32) as u32), kind), self.position.inherited as u32)
    }

    fn draw(&self) -> Result<Drawn> {
        let (mut drawn, tokens) = (self.position.drawn.clone(), self.hyperparameters.batch_tokens);
        let batch = |_| self.mixture.next_batch(self.key(1), &mut drawn, tokens);
        let batches = (0..self.hyperparameters.accumulate).map(batch).collect::<Result<Vec<_>>>()?;
        let architecture = &self.model.transformer.architecture;
        let outside = |ids: &[u32], size: usize| ids.iter().any(|&id| id as usize >= size);
        let foreign = |pair: &Pair| {
            outside(&pair.source, architecture.source_vocabulary)
                || outside(&pair.target, architecture.target_vocabulary)
        };
        if batches.iter().flatten().any(foreign) {
            return Err(Error::Invalid("the corpus was encoded with a larger vocabulary than the model's".into()));
        }
        Ok(Drawn { batches, drawn })
    }

    /// Adds the gradient of `pairs`, in halves if the device has no room for them all.
    fn accumulate(&mut self, pairs: &[Pair], key: u32, first: usize, scale: f32) -> Result<()> {
        let (tokens, rates) = (pairs.iter().map(Pair::length).sum::<usize>(), self.hyperparameters.regularisation());
        if tokens <= self.room || pairs.len() == 1 {
            let Model { transformer, backend, .. } = &mut self.model;
            match backend.accumulate(&pack(pairs, key, first, scale), &|pass| transformer.loss(pass, rates)) {
                Err(pipe_kernels::Error::OutOfMemory) if pairs.len() > 1 => self.room = tokens * 3 / 4,
                outcome => return Ok(outcome?),
            }
        }
        let (before, after) = pairs.split_at(pairs.len() / 2);
        self.accumulate(before, key, first, scale)?;
        self.accumulate(after, key, first + before.len(), scale)
    }

    pub fn step(&mut self) -> Result<Report> {
        let Drawn { batches, drawn } = self.next.take().map_or_else(|| self.draw(), Ok)?;
        let (own, update) = (self.position.updates + 1, self.position.inherited + self.position.updates + 1);
        let target_tokens: usize = batches.iter().flatten().map(|pair| pair.target.len() + 1).sum();
        let (key, mut first) = (draw(self.key(2), own as u32), 0);
        for pairs in &batches {
            self.accumulate(pairs, key, first, 1.0 / target_tokens as f32)?;
            first += pairs.len();
        }
        let architecture = self.model.transformer.architecture;
        self.model.backend.update(&self.hyperparameters.update(update, own, architecture.sizes.width))?;
        (self.position.updates, self.position.drawn) = (own, drawn);
        self.next = Some(self.draw()?);

        let vocabulary = architecture.target_vocabulary;
        let floor = Smoothing::new(self.hyperparameters.label_smoothing as f32, vocabulary).entropy(vocabulary);
        let loss = self.model.backend.take_loss()? / target_tokens as f64 - floor;
        if !loss.is_finite() {
            return Err(Error::Diverged { update: own, what: "loss is" });
        }
        Ok(Report { loss, target_tokens, learning_rate: self.hyperparameters.rate(update) })
    }
}
