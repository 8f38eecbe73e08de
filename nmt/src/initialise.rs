//! Initial weights, as Tensor2Tensor draws them. They depend on the seed alone, not on the device.

use pipe_kernels::{Entry, Role, noise::draw};
use rayon::prelude::*;

use crate::Architecture;

/// In (0, 1).
fn uniform(key: u32, counter: u32) -> f64 {
    (f64::from(draw(key, counter)) + 0.5) / 4_294_967_296.0
}

pub fn initial_values(architecture: &Architecture, Entry { name, param, role }: &Entry, key: u32) -> Vec<f32> {
    let key = draw(key, param.index as u32);
    let each = |value: &(dyn Fn(u32) -> f64 + Sync)| {
        (0..param.size() as u32).into_par_iter().map(|at| value(at) as f32).collect()
    };
    let glorot = |inputs: usize, outputs: usize| {
        let bound = (6.0 / (inputs + outputs) as f64).sqrt();
        each(&|at| bound * (2.0 * uniform(key, at) - 1.0))
    };
    let width = architecture.sizes.width;
    match role {
        Role::Table => each(&|at| {
            let radius = (-2.0 * uniform(key, at).ln() / width as f64).sqrt();
            radius * (std::f64::consts::TAU * uniform(!key, at)).cos()
        }),
        Role::Matrix if !architecture.attention_bias && name.ends_with("kv.weight") => glorot(width, width),
        Role::Matrix => glorot(param.cols, param.rows),
        // One row of the matrix that holds a vector for each of 32 target spaces.
        Role::Vector if name == "source_vector" => glorot(32, width),
        Role::Vector => vec![if name.ends_with(".gain") { 1.0 } else { 0.0 }; param.size()],
    }
}
