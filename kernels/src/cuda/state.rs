//! One model on a GPU: its memory, and the life of a pass from upload to replay.

use std::{cell::OnceCell, collections::HashMap, rc::Rc};

use super::{
    Settings,
    buffer::Buffer,
    commands::arguments,
    gpu::{Argument, Command, Element, Replay, Span},
    inputs::{Inputs, SideInputs},
    optimiser::Optimiser,
    parameters::Parameters,
    pool::Pool,
    queue::{Allocation, Queue},
    stream::Mergeable,
};
use crate::{
    Batch, CacheId, Dropout, Error, Layout, Result, Role, Side, Slot,
    fused::{Begun, Mode},
    position_signal,
};

/// Beyond this many pairs of capacities, recording starts afresh.
const MOST_RECORDINGS: usize = 128;

/// A training pass. It is run command by command once, which lets the libraries load and plan what it needs, and
/// becomes a graph when its capacities come up again.
enum Recording {
    Commands(Vec<Command>),
    Graph(Box<dyn Replay>),
}

pub struct State {
    /// By the capacities of both sides. They name memory of the pool, `words` and `signals`, and so are dropped
    /// whenever any of that is freed.
    recordings: HashMap<[usize; 2], Recording>,
    /// Whether no tensor of an earlier pass was alive when this one began. A replay would overwrite it.
    began_idle: bool,
    words: Allocation,
    inputs: Inputs,
    /// For each width of embedding, the signals of the positions from 0.
    signals: HashMap<usize, Allocation>,
    pub queue: Rc<Queue>,
    pub settings: Settings,
    pub pool: Pool,
    pub parameters: Parameters,
    pub optimiser: Option<Optimiser>,
    /// One f64.
    pub loss: Allocation,
    /// The queue's version when an update was all that waited in it.
    pub update_waiting: Option<u64>,
    pub caches: HashMap<CacheId, Allocation>,
    /// The slots that each side's caches need.
    pub cache_slots: [usize; 2],
    pub mergeable: Option<Mergeable>,
}

impl State {
    pub fn new(queue: Rc<Queue>, settings: Settings, layout: &Layout) -> Result<Self> {
        let (inputs, words) = Inputs::pack(&Batch::default(), Mode::Infer);
        let words = queue.holding(&words, Element::U32)?;
        Ok(Self {
            recordings: HashMap::new(),
            began_idle: true,
            inputs: inputs.at(words.span),
            words,
            signals: HashMap::new(),
            settings,
            pool: Pool::new(queue.clone()),
            parameters: Parameters::new(queue.clone(), layout, settings.real())?,
            optimiser: None,
            loss: queue.zeros(1, Element::F64)?,
            update_waiting: None,
            caches: HashMap::new(),
            cache_slots: [0; 2],
            mergeable: None,
            queue,
        })
    }

    /// Tries `work` again after giving back the pool's memory, if it runs out. A failed `work` must be harmless.
    pub fn with_room<T>(&mut self, mut work: impl FnMut(&mut Self) -> Result<T>) -> Result<T> {
        match work(self) {
            Err(Error::OutOfMemory) => {
                self.release_pool()?;
                work(self)
            }
            outcome => outcome,
        }
    }

    fn release_pool(&mut self) -> Result<()> {
        self.recordings.clear();
        self.pool.trim();
        self.queue.flush()
    }

    pub fn begin_pass(&mut self, batch: &Batch, mode: Mode) -> Result<Begun> {
        self.mergeable = None;
        if mode == Mode::Infer {
            return self.with_room(|state| state.upload(batch, mode)).map(|()| Begun::Awaiting);
        }
        self.with_room(|state| {
            state.parameters.provide(&[Slot::Gradient, Slot::Momentum, Slot::Variance])?;
            state.upload(batch, mode)
        })?;
        let capacities = self.inputs.capacities();
        self.began_idle = self.pool.is_idle();
        if self.began_idle && self.recordings.contains_key(&capacities) {
            return self.replay(capacities).map(|()| Begun::Replayed);
        }
        Ok(Begun::Awaiting)
    }

    fn replay(&mut self, capacities: [usize; 2]) -> Result<()> {
        let recording = self.recordings.get_mut(&capacities).expect("the caller found it");
        match recording {
            Recording::Graph(graph) => graph.replay(),
            Recording::Commands(commands) => match self.queue.gpu.record(commands) {
                Ok(graph) => {
                    let outcome = graph.replay();
                    *recording = Recording::Graph(graph);
                    outcome
                }
                Err(Error::OutOfMemory) => self.queue.gpu.run(commands),
                Err(error) => Err(error),
            },
        }
    }

    /// Nothing of the pass has run so far.
    pub fn finish_training_pass(&mut self, outcome: Result<()>) -> Result<()> {
        self.mergeable = None;
        let commands = self.queue.take();
        if let Err(Error::OutOfMemory) = outcome {
            self.release_pool()?;
        }
        outcome?;
        self.queue.gpu.run(&commands)?;
        if self.recordings.len() == MOST_RECORDINGS {
            self.recordings.clear();
        }
        if self.began_idle {
            self.recordings.insert(self.inputs.capacities(), Recording::Commands(commands));
        }
        Ok(())
    }

    /// An update that waits is started only once the loss has arrived. So the host is free again as soon as the pass
    /// ends, and has the next one queued before the update does.
    pub fn collect_loss(&mut self) -> Result<f64> {
        let update = if self.update_waiting == Some(self.queue.version()) { self.queue.take() } else { Vec::new() };
        let loss = self.queue.download(self.loss.span)?[0];
        update.into_iter().chain([Command::Zero(self.loss.span)]).for_each(|command| self.queue.push(command));
        self.queue.flush().map(|()| loss)
    }

    fn upload(&mut self, batch: &Batch, mode: Mode) -> Result<()> {
        let positions = batch.source.positions.iter().chain(&batch.target.positions);
        self.provide_signals(positions.max().map_or(0, |&last| last as usize + 1))?;
        let (inputs, words) = Inputs::pack(batch, mode);
        if words.len() > self.words.span.len {
            self.recordings.clear();
            self.words = self.queue.allocate(2 * words.len(), Element::U32)?;
        }
        self.queue.upload(self.words.span.slice(..words.len()), &words)?;
        self.inputs = inputs.at(self.words.span);
        self.cache_slots = [batch.source.cache.capacity, batch.target.cache.capacity];
        Ok(())
    }

    fn provide_signals(&mut self, positions: usize) -> Result<()> {
        for entry in self.parameters.layout().entries().iter().filter(|entry| entry.role == Role::Table) {
            let width = entry.param.cols;
            if self.signals.get(&width).is_none_or(|signals| signals.span.len < positions * width) {
                let rows = 0..(2 * positions).next_power_of_two();
                let signals: Vec<f32> = rows.flat_map(|position| position_signal(position, width)).collect();
                self.recordings.clear();
                self.signals.insert(width, self.queue.holding(&signals, Element::F32)?);
            }
        }
        Ok(())
    }

    pub fn signals(&self, width: usize) -> Span {
        self.signals[&width].span
    }

    pub fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    pub fn side(&self, side: Side) -> &SideInputs {
        self.inputs.side(side)
    }

    /// `DROPOUT_PARAMETERS`.
    pub fn dropout(&self, side: Side, dropout: Dropout) -> Vec<Argument> {
        arguments(&[&self.side(side).noise, &dropout.site, &dropout.threshold(), &dropout.scale()])
    }

    pub fn buffer(&self, side: Side, cols: usize, element: Element) -> Result<Buffer> {
        assert!(cols.is_multiple_of(8), "kernels need columns in multiples of 8");
        let SideInputs { rows, real_rows, .. } = *self.side(side);
        let block = Rc::new(self.pool.take(rows * cols, element)?);
        let (moments, attended) = (OnceCell::new(), OnceCell::new());
        Ok(Buffer { block, side, rows, real_rows, cols, real_cols: cols, moments, attended })
    }

    /// A buffer in the precision of products.
    pub fn real_buffer(&self, side: Side, cols: usize) -> Result<Buffer> {
        self.buffer(side, cols, self.settings.real())
    }
}
