//! What a step will cost, by what it cost before.

use std::collections::{HashMap, HashSet};

use pipe_cache::{Hash, Record};
use serde_json::Value;

use super::{State, Survey, Surveyed};
use crate::Catalogue;
use crate::key::leaves;
use crate::op::Cost;
use crate::plan::{Source, StepId, StepInput};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub seconds: f64,
    /// What it adds to the cache.
    pub bytes: u64,
}

impl Survey<'_> {
    /// An estimate for each step that may run and has run before: that run's cost, scaled by the op's [`Cost`], and by
    /// the extent still to go or else by the growth of its inputs. A new step of an op that saves its progress, and so may
    /// be long, goes by another step of that op.
    pub fn estimates(&self, catalogue: &Catalogue) -> HashMap<StepId, Estimate> {
        let (mut estimates, mut growth, mut longest) = (HashMap::new(), HashMap::new(), HashMap::new());
        for step in self.steps.iter().filter(|step| step.state != State::Cached) {
            let call = &self.plan.graph[step.id].call;
            let other = (step.earlier.is_none() && (call.extent.is_some() || call.resumes))
                .then(|| &*longest.entry(&call.op).or_insert_with(|| self.history.longest(&call.op)));
            if step.twin.is_some() {
                estimates.insert(step.id, Estimate::default());
            } else if let Some(earlier) = other.unwrap_or(&step.earlier)
                && let Some(scale) = self.scale(step, earlier, catalogue, &growth)
            {
                growth.insert(step.id, scale.size);
                let bytes = (own_bytes(earlier) as f64 * scale.size) as u64 + self.bytes_to_copy_in(step);
                estimates.insert(step.id, Estimate { seconds: earlier.seconds * scale.time, bytes });
            }
        }
        estimates
    }

    /// The step's cost now, over its cost then.
    fn scale(
        &self,
        step: &Surveyed,
        earlier: &Record,
        catalogue: &Catalogue,
        growth: &HashMap<StepId, f64>,
    ) -> Option<Cost> {
        let planned = &self.plan.graph[step.id];
        let op = catalogue.get(&planned.call.op).filter(|op| earlier.manifest["op"] == op.name)?;
        let (keyed, then) = (planned.call.keyed_by_slot(), &earlier.manifest["params"]);
        let (old, new) = ((op.cost)(then)?, (op.cost)(&keyed["params"])?);
        let (time, size) = if let Some(extent) = &planned.call.extent {
            let done = step.snapshot.as_ref().map_or(0, |snapshot| snapshot.position);
            ((keyed["params"][extent].as_f64()? - done as f64) / then[extent].as_f64()?, 1.0)
        } else {
            let growths = self.input_growths(step, then, growth);
            let most = |kind: Option<&String>| {
                let alike = growths.iter().filter(|(input, _)| kind.is_none_or(|kind| input.info.kind == *kind));
                alike.map(|(_, growth)| *growth).max_by(|a, b| a.ln().abs().total_cmp(&b.ln().abs()))
            };
            // An output follows an input of its own type: a translation grows with its source, not with the model.
            let time = most(None).unwrap_or(1.0);
            (time, most(planned.outputs.0.first().map(|(_, info)| &info.kind)).unwrap_or(time))
        };
        let scale = Cost { time: time * new.time / old.time, size: size * new.size / old.size };
        (scale.time.is_finite() && scale.size.is_finite()).then_some(scale)
    }

    /// Each input's size over that of its forerunner in `then`. For one yet to be made, its step's `growth` stands in.
    fn input_growths(&self, step: &Surveyed, then: &Value, growth: &HashMap<StepId, f64>) -> Vec<(&StepInput, f64)> {
        let planned = &self.plan.graph[step.id];
        let forerunners: HashMap<_, _> = leaves(then).into_iter().collect();
        let measure = |(place, slot): (String, usize)| {
            let old_size = || forerunners.get(&place).map(|old| self.size_of(old)).filter(|&size| size > 0);
            let growth = match (&step.inputs[slot], &planned.inputs[slot].source) {
                (None, Source::Step { step, .. }) => *growth.get(step)?,
                (artifact, _) => artifact.as_ref()?.size() as f64 / old_size()? as f64,
            };
            Some((&planned.inputs[slot], growth))
        };
        planned.call.input_places().into_iter().filter_map(measure).collect()
    }

    /// The bytes of a keyed input that are still in the cache.
    fn size_of(&self, input: &Value) -> u64 {
        hashes(input).map(|hash| self.project.cache.object_size(&hash)).sum()
    }

    fn bytes_to_copy_in(&self, step: &Surveyed) -> u64 {
        let inputs = self.plan.graph[step.id].inputs.iter().zip(&step.inputs);
        let files = inputs.filter(|(input, _)| matches!(input.source, Source::Path { .. }));
        let members = files.flat_map(|(_, artifact)| artifact.iter().flat_map(|artifact| artifact.members.values()));
        members.filter(|file| !self.project.cache.object_path(&file.hash).exists()).map(|file| file.size).sum()
    }
}

fn hashes(input: &Value) -> impl Iterator<Item = Hash> {
    let members = input["$input"]["members"].as_object().into_iter().flat_map(|members| members.values());
    members.filter_map(|hash| hash.as_str()?.parse().ok())
}

/// The size of a result, without what it passed on from its inputs.
fn own_bytes(record: &Record) -> u64 {
    let inputs = leaves(&record.manifest["params"]);
    let mut seen: HashSet<Hash> = inputs.iter().flat_map(|(_, input)| hashes(input)).collect();
    record.members().filter(|file| seen.insert(file.hash)).fold(0, |sum, file| sum.saturating_add(file.size))
}
