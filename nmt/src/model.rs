//! A Transformer with its weights on a device.

use std::path::Path;

use pipe_kernels::{Backend, Device, Param, Slot, noise::draw};

use crate::{
    Architecture, Pair, Regularisation, Result, Transformer, initialise::initial_values, train::pack,
    weights::TensorFile,
};

pub struct Model {
    pub transformer: Transformer,
    pub backend: Box<dyn Backend>,
    /// How many hypotheses a search step holds.
    pub search_rows: usize,
}

impl Model {
    /// With every weight zero.
    pub fn new(device: &dyn Device, architecture: Architecture) -> Result<Self> {
        let transformer = Transformer::new(architecture);
        Ok(Self { backend: device.backend(&transformer.layout)?, transformer, search_rows: device.search_rows() })
    }

    pub fn initialise(&mut self, seed: u64) -> Result<()> {
        let key = draw(seed as u32, (seed >> 32) as u32 ^ 1);
        for entry in self.transformer.layout.entries() {
            self.backend.write(
                Slot::Weight,
                entry.param,
                &initial_values(&self.transformer.architecture, entry, key),
            )?;
        }
        Ok(())
    }

    /// Takes the weights of a checkpoint.
    pub fn load(&mut self, checkpoint: &Path) -> Result<()> {
        self.load_with(checkpoint, |backend, param, values| backend.write(Slot::Weight, param, values))
    }

    /// As [`Self::load`], sooner and in less memory, for a model that will be neither trained nor saved.
    pub fn load_for_inference(&mut self, checkpoint: &Path) -> Result<()> {
        self.load_with(checkpoint, |backend, param, values| backend.write_for_inference(param, values))
    }

    fn load_with(
        &mut self,
        checkpoint: &Path,
        write: impl Fn(&mut dyn Backend, Param, &[f32]) -> pipe_kernels::Result<()>,
    ) -> Result<()> {
        let file = TensorFile::open(checkpoint)?;
        for entry in self.transformer.layout.entries() {
            write(&mut *self.backend, entry.param, &file.read(&entry.name, entry.param)?)?;
        }
        Ok(())
    }

    /// The mean cross-entropy of a target token, without dropout or smoothing.
    pub fn cross_entropy(&mut self, pairs: impl Iterator<Item = Pair>, batch_tokens: usize) -> Result<f64> {
        let (mut pairs, mut tokens) = (pairs.peekable(), 0);
        while pairs.peek().is_some() {
            let mut room = batch_tokens;
            let fits = |pair: &Pair, room: usize| room == batch_tokens || pair.length() <= room;
            let taken = std::iter::from_fn(|| {
                pairs.next_if(|pair| fits(pair, room)).inspect(|pair| room = room.saturating_sub(pair.length()))
            });
            let batch = pack(&taken.collect::<Vec<_>>(), 0, 0, 1.0);
            self.transformer.loss(&mut *self.backend.infer(&batch)?, Regularisation::default())?;
            tokens += batch.labels.len();
        }
        Ok(self.backend.take_loss()? / tokens as f64)
    }
}
