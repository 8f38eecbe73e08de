//! Has each run's corpora checked against the sets that it is validated and scored on, before it trains.

use std::collections::{BTreeMap, BTreeSet};

use pipe_engine::op::{Handle, List, PlanError};
use pipe_engine::plan::{Step, StepId, StepInput};
use pipe_engine::{Op, Plan};
use serde::Deserialize;

use crate::check_overlap::CheckOverlap;
use crate::encode::Encode;
use crate::score::Score;
use crate::train::Train;
use crate::translate::Translate;
use crate::types::{CORPUS, FILE, FOLDER, MODEL, RUN, SOURCE, TARGET, TEXT};

/// The texts or corpora of one dev or test set.
type Set = Vec<StepInput>;

/// Adds one check for each corpus and set, so that its key does not depend on what else the targets need.
pub fn add_overlap_checks(plan: &mut Plan) -> Result<(), PlanError> {
    let mut after_training = BTreeSet::new();
    let mut sets: BTreeMap<StepId, Vec<Set>> = BTreeMap::new();
    for id in plan.needed() {
        let step = &plan.graph[id];
        if step.call.op == Train::NAME || !plan.producers(id).is_disjoint(&after_training) {
            after_training.insert(id);
        }
        let (runs, mut set): (_, Set) = match step.call.op.as_str() {
            Train::NAME => (BTreeSet::from([id]), port(step, "dev").cloned().collect()),
            Score::NAME => tested_by(plan, step),
            _ => continue,
        };
        // Training must not wait for what training makes.
        set.retain(|input| input.producer().is_none_or(|producer| !after_training.contains(&producer)));
        let set = joined(plan, set);
        for run in runs.into_iter().filter(|_| !set.is_empty()) {
            sets.entry(run).or_default().push(set.clone());
        }
    }
    for (run, sets) in sets {
        let encodings = plan.producers(run).into_iter().map(|id| &plan.graph[id]);
        let encodings = encodings.filter(|step| step.call.op == Encode::NAME);
        let corpora: Vec<_> = encodings.flat_map(|step| port(step, "corpus")).cloned().collect();
        for (set, corpus) in sets.iter().flat_map(|set| corpora.iter().map(move |corpus| (set, corpus))) {
            let test = List((1..=set.len()).map(|slot| Handle { slot }.into()).collect());
            let check = CheckOverlap { input: Handle { slot: 0 }.into(), test };
            plan.add_check(run, check, std::iter::once(corpus).chain(set).cloned())?;
        }
    }
    Ok(())
}

/// The inputs that a parameter holds: none, one or a list.
fn port<'a>(step: &'a Step, name: &str) -> impl Iterator<Item = &'a StepInput> {
    let given = step.call.params.get(name).into_iter();
    let items = given.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    items.filter_map(move |item| Some(&step.inputs[Handle::deserialize(item).ok()?.slot]))
}

/// The runs whose weights a score measures, parents included; and what they translated, with the references.
fn tested_by(plan: &Plan, score: &Step) -> (BTreeSet<StepId>, Set) {
    let is_weights = |input: &StepInput| [RUN, MODEL].contains(&input.info.kind.as_str());
    let is_text = |input: &StepInput| [TEXT, CORPUS, FILE, FOLDER].contains(&input.info.kind.as_str());
    let (mut runs, mut set, mut seen) = (BTreeSet::new(), Set::new(), BTreeSet::new());
    let mut open: Vec<_> = port(score, "hypothesis").collect();
    while let Some(input) = open.pop() {
        let Some(id) = input.producer().filter(|&id| seen.insert(id)) else { continue };
        let step = &plan.graph[id];
        match step.call.op.as_str() {
            Train::NAME => _ = runs.insert(id),
            Translate::NAME => set.extend(port(step, "input").cloned()),
            _ => {}
        }
        // The models behind a vocabulary or a synthetic corpus are not the ones tested.
        open.extend(step.inputs.iter().filter(|earlier| is_weights(earlier) || !is_weights(input) && is_text(earlier)));
    }
    set.extend(port(score, "reference").cloned());
    (runs, set)
}

/// The set without repeats, and with both sides of one corpus as that corpus.
fn joined(plan: &Plan, set: Set) -> Set {
    let has = |input: &StepInput, side| {
        set.iter().any(|other| other.source == input.source && other.member.as_deref() == Some(side))
    };
    let mut joined = Set::new();
    for input in &set {
        let whole = input.producer().map(|id| plan.output(id, 0)).filter(|whole| {
            whole.source == input.source && whole.info.kind == CORPUS && has(input, SOURCE) && has(input, TARGET)
        });
        let input = whole.unwrap_or_else(|| input.clone());
        if !joined.iter().any(|other| other.source == input.source && other.member == input.member) {
            joined.push(input);
        }
    }
    joined
}
