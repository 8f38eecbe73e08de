//! The shipped recipes of both papers.

mod archives;
mod demo;
mod published;

use std::path::{Path, PathBuf};

use pipe_engine::Plan;
use pipe_engine::recipe::{self, Request};

use crate::lab::{Ended, Lab};

/// Makes every system as cheap as can be, for tests of the graph rather than of learning.
const TOY: [&str; 4] = [
    "training.model={ layers = 1, width = 16, feed_forward = 32, heads = 2 }",
    "training.batch_tokens=200",
    "training.checkpoint_every=1",
    "search.beam=1",
];
const TOY_CUNI: [&str; 3] = [
    "updates={ parent = 9, s1 = 8, s2 = 13, s2_fork = 8, s3 = 8, s4 = 10, s5 = 8, s6 = 8 }",
    "validation.validate_every=8",
    "back_translation.lines=40",
];
const TOY_TALP: [&str; 1] = ["training.steps=5"];

fn shipped(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("recipes").join(name)
}

/// A shipped recipe in a profile, with some variables set.
fn request(name: &str, profile: &str, sets: &[&[&str]]) -> Request {
    let sets = sets.concat().into_iter().map(str::to_owned).collect();
    Request { recipe: shipped(name), profile: Some(profile.to_owned()), sets, targets: Vec::new() }
}

#[track_caller]
fn plan(request: &Request) -> Plan {
    recipe::plan(request, &pipe_ops::catalogue()).unwrap_or_else(|error| panic!("{error}"))
}

/// `pipe run` with more arguments, which must succeed.
#[track_caller]
fn run(lab: &Lab, request: &Request, more: &[&str]) -> Ended {
    let mut arguments = vec!["run", request.recipe.to_str().unwrap(), "--profile", request.profile.as_ref().unwrap()];
    arguments.extend(request.sets.iter().flat_map(|set| ["--set", set]));
    lab.pipe(&[&arguments, more].concat()).exits(0)
}

/// The `train` steps that ran, in the order of their names, with the updates that each made.
fn trained(ended: &Ended) -> Vec<(String, u64)> {
    let steps = ended.with_status("ran").into_iter().map(|name| (ended.step(&name), name));
    let trainings = steps.filter(|(step, _)| step["op"] == "train");
    trainings.map(|(step, name)| (name, step["stats"]["updates_run"].as_u64().unwrap())).collect()
}
