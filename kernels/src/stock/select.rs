//! The choice of next tokens.

use dfdx::prelude::*;

use super::Matrix;
use crate::{Candidate, Selection, noise};

pub fn best_tokens<D: Device<f32>>(members: impl Iterator<Item = Matrix<D>>, selection: &Selection) -> Vec<Candidate> {
    let members: Vec<_> = members.map(|logits| logits.log_softmax::<Axis<1>>()).collect();
    let (count, vocabulary) = (members.len() as f32, members[0].shape().1);
    let mean = members.stack().logsumexp::<(usize, usize), Axis<0>>() - count.ln();
    let mut best = Vec::new();
    for (row, scores) in mean.as_vec().chunks_exact(vocabulary).enumerate() {
        let rank = |token: u32| match &selection.noise {
            Some(keys) => scores[token as usize] / selection.temperature + noise::gumbel(keys[row], token),
            None => scores[token as usize],
        };
        let mut tokens: Vec<u32> = (1..vocabulary as u32).collect();
        tokens.sort_by(|&a, &b| rank(b).total_cmp(&rank(a)));
        let chosen = tokens.into_iter().take(selection.count);
        best.extend(chosen.map(|token| Candidate { token, log_probability: scores[token as usize] }));
    }
    best
}
