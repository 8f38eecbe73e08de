//! A trainer's state on disk, and its checkpoints.

use std::path::Path;

use pipe_kernels::{Entry, Param, Role, Slot};
use serde::{Deserialize, Serialize};

use super::{Algorithm, Trainer};
use crate::{
    Error, Model, Result,
    weights::{self, TensorFile},
};

/// How far a run has come. With the tensors of [`Trainer::save_state`], it is all that carrying on needs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The updates of the runs before this one, which count in the schedule.
    pub inherited: u64,
    pub updates: u64,
    /// The pairs drawn from each corpus.
    pub drawn: Vec<u64>,
}

pub struct Checkpoint {
    tensors: Vec<(String, Param)>,
    values: Vec<Vec<f32>>,
}

impl Checkpoint {
    pub fn write(mut self, path: &Path) -> Result<()> {
        weights::write(path, &self.tensors, |index| Ok(std::mem::take(&mut self.values[index])))
    }
}

fn tensor_name(slot: Slot, entry: &Entry) -> String {
    let prefix = match slot {
        Slot::Weight => "weight",
        Slot::Gradient => "gradient",
        Slot::Momentum => "momentum",
        Slot::Variance => "variance",
        Slot::Average => "average",
    };
    format!("{prefix}/{}", entry.name)
}

impl Trainer {
    /// The slots that hold something of this parameter between updates.
    fn live_slots(&self, entry: &Entry) -> impl Iterator<Item = Slot> + use<> {
        let by_adam = self.hyperparameters.optimizer == Algorithm::Adam || entry.role != Role::Matrix;
        let optional = [by_adam.then_some(Slot::Variance), (self.hyperparameters.ema > 0.0).then_some(Slot::Average)];
        [Slot::Weight, Slot::Momentum].into_iter().chain(optional.into_iter().flatten())
    }

    /// What the run translates with: the running average, if it keeps one.
    fn published_slot(&self) -> Slot {
        if self.hyperparameters.ema > 0.0 { Slot::Average } else { Slot::Weight }
    }

    fn read_finite(&mut self, slot: Slot, param: Param) -> Result<Vec<f32>> {
        let values = self.model.backend.read(slot, param)?;
        if values.iter().fold(true, |all, value| all & value.is_finite()) {
            Ok(values)
        } else {
            Err(Error::Diverged { update: self.position.updates, what: "weights are" })
        }
    }

    /// Copies the weights off the device, so that another thread can write them while training goes on.
    pub fn checkpoint(&mut self) -> Result<Checkpoint> {
        let tensors = weights::checkpoint_tensors(&self.model.transformer.layout);
        let values = tensors.iter().map(|(_, param)| self.read_finite(self.published_slot(), *param));
        Ok(Checkpoint { values: values.collect::<Result<_>>()?, tensors })
    }

    /// Gives `model` the weights that a checkpoint would hold.
    pub fn copy_checkpoint_to(&mut self, model: &mut Model) -> Result<()> {
        for entry in self.model.transformer.layout.entries() {
            model.backend.write(
                Slot::Weight,
                entry.param,
                &self.model.backend.read(self.published_slot(), entry.param)?,
            )?;
        }
        Ok(())
    }

    /// Writes the weights, their average and the optimiser's moments.
    pub fn save_state(&mut self, path: &Path) -> Result<()> {
        let of_entry = |entry: &Entry| {
            self.live_slots(entry).map(|slot| (slot, (tensor_name(slot, entry), entry.param))).collect::<Vec<_>>()
        };
        let (slots, tensors): (Vec<_>, Vec<_>) =
            self.model.transformer.layout.entries().iter().flat_map(of_entry).unzip();
        weights::write(path, &tensors, |index| self.read_finite(slots[index], tensors[index].1))
    }

    /// Takes back all that [`Trainer::save_state`] wrote for this same run.
    pub fn resume(&mut self, state: &Path, position: Position) -> Result<()> {
        self.position = position;
        self.load_slots(state, |_| true)
    }

    /// Starts a new run from another's state. With `updates`, the other run's place in its schedule, the optimiser
    /// carries on too. The running average always starts afresh.
    pub fn inherit(&mut self, state: &Path, updates: Option<u64>) -> Result<()> {
        self.position.inherited = updates.unwrap_or(0);
        self.load_slots(state, |slot| slot == Slot::Weight || updates.is_some() && slot != Slot::Average)
    }

    fn load_slots(&mut self, state: &Path, wanted: impl Fn(Slot) -> bool) -> Result<()> {
        let file = TensorFile::open(state)?;
        for entry in self.model.transformer.layout.entries() {
            for slot in self.live_slots(entry).filter(|&slot| wanted(slot)) {
                self.model.backend.write(slot, entry.param, &file.read(&tensor_name(slot, entry), entry.param)?)?;
            }
        }
        Ok(())
    }
}
