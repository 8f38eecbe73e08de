//! What is run on both devices. Together the cases launch every kernel and every kind of product.

use super::fixture::{Fixture, VOCABULARY, batch, random, tokens};
use crate::{
    Adam, Attention, Batch, CacheId, Device, Dropout, Muon, Pass, Result, Selection, Side, Slot, Smoothing, Tensor,
    Update, noise::gumbel,
};

/// Values, each with a name for people.
type Results = Vec<(String, Vec<f32>)>;
pub type Case = fn(&dyn Device) -> Result<Results>;

pub const ALL: &[(&str, Case)] = &[
    ("embedding, norm and loss", |device| train(device, &Fixture::new(40), &|_, stream| Ok(stream))),
    ("feed-forward", feed_forward),
    ("attention, narrow heads", |device| attention(device, 3, 16)),
    ("attention, middle heads", |device| attention(device, 2, 64)),
    ("attention, wide heads", |device| attention(device, 1, 72)),
    ("Adam", |device| optimise(device, None)),
    ("Muon", |device| optimise(device, Some(Muon { step: 0.05, momentum: 0.9 }))),
    ("key-value cache", cache),
    ("choice of tokens", selection),
];

fn dropout(site: u32) -> Dropout {
    Dropout { rate: 0.2, site }
}

/// Trains `layers`, which stand between the target's embedding and the loss. The three batches have the same
/// capacities, so a GPU runs the first directly, records the second and replays the third.
fn train(
    device: &dyn Device,
    fixture: &Fixture,
    layers: &dyn Fn(&mut dyn Pass, Tensor) -> Result<Tensor>,
) -> Result<Results> {
    let model = |pass: &mut dyn Pass| {
        let stream = pass.embed(Side::Target, fixture.embedding, dropout(1))?;
        let stream = layers(pass, stream)?;
        let x = pass.norm(&stream, fixture.norm)?;
        pass.loss(&x, fixture.embedding.table, Smoothing::new(0.1, VOCABULARY))
    };
    let mut backend = fixture.load(device)?;
    for (key, lengths) in (0..).zip([&[(3, 41), (37, 1), (9, 12)][..], &[(1, 5), (20, 22), (43, 37)], &[(35, 33)]]) {
        backend.accumulate(&batch(key, lengths), &model)?;
    }
    let mut results = vec![("the loss".into(), vec![backend.take_loss()? as f32])];
    for entry in fixture.layout.entries() {
        results.push((format!("the gradient of {}", entry.name), backend.read(Slot::Gradient, entry.param)?));
    }
    Ok(results)
}

fn feed_forward(device: &dyn Device) -> Result<Results> {
    let mut fixture = Fixture::new(40);
    // Large biases keep values away from ReLU's corner, where rounding could tip a gradient either way.
    let inner = fixture.linear("inner", 72, 40, Some(5.0));
    let outer = fixture.linear("outer", 40, 72, Some(0.3));
    train(device, &fixture, &|pass, stream| {
        let x = pass.norm(&stream, fixture.norm)?;
        let hidden = pass.rectified(&x, inner, dropout(2))?;
        // Twice, for a gradient that is a sum and a residual with no norm after it.
        let stream = pass.residual(&stream, &hidden, outer, dropout(3))?;
        pass.residual(&stream, &hidden, outer, dropout(4))
    })
}

fn attention(device: &dyn Device, heads: usize, head_size: usize) -> Result<Results> {
    let width = heads * head_size;
    let mut fixture = Fixture::new(width);
    let [all, query, memory, output] = [("self-attention", 3), ("query", 1), ("key and value", 2), ("output", 1)]
        .map(|(name, parts)| fixture.linear(name, parts * width, width, None));
    let between = |queries, keys, site| Attention { queries, keys, heads, head_size, dropout: dropout(site) };
    let to_itself = |pass: &mut dyn Pass, stream: Tensor, side| {
        let x = pass.norm(&stream, fixture.norm)?;
        let x = pass.linear(&x, all)?;
        let mixed = pass.attention(&x, None, between(side, side, 2))?;
        pass.residual(&stream, &mixed, output, dropout(3))
    };
    train(device, &fixture, &|pass, target| {
        let source = pass.embed(Side::Source, fixture.embedding, dropout(4))?;
        let (source, target) = (to_itself(pass, source, Side::Source)?, to_itself(pass, target, Side::Target)?);
        let (encoded, x) = (pass.norm(&source, fixture.norm)?, pass.norm(&target, fixture.norm)?);
        let (keys, queries) = (pass.linear(&encoded, memory)?, pass.linear(&x, query)?);
        let mixed = pass.attention(&queries, Some(&keys), between(Side::Target, Side::Source, 5))?;
        pass.residual(&target, &mixed, output, dropout(6))
    })
}

fn optimise(device: &dyn Device, muon: Option<Muon>) -> Result<Results> {
    let mut fixture = Fixture::new(16);
    for (name, outputs, inputs) in [("wide", 136, 264), ("tall", 72, 24), ("second tall", 72, 24)] {
        fixture.linear(name, outputs, inputs, None);
    }
    let adam = Adam { step: 0.05, beta1: 0.9, beta2: 0.98, epsilon: 1e-9 };
    let mut backend = fixture.load(device)?;
    for step in 1..=2 {
        for (key, entry) in (100 * step..).zip(fixture.layout.entries()) {
            backend.write(Slot::Gradient, entry.param, &random(key, entry.param.size(), 0.01))?;
        }
        backend.update(&Update { adam, muon, shrink: 0.9, average_share: Some(0.3) })?;
    }
    let mut results = Results::new();
    for entry in fixture.layout.entries() {
        let weights = backend.read(Slot::Weight, entry.param)?;
        let change = weights.iter().zip(fixture.first_values(entry.param.index)).map(|(now, first)| now - first);
        results.push((format!("the change of {}", entry.name), change.collect()));
        for slot in [Slot::Gradient, Slot::Momentum, Slot::Variance, Slot::Average] {
            results.push((format!("{slot:?} of {}", entry.name), backend.read(slot, entry.param)?));
        }
    }
    // Products must see the new weights.
    let batch = batch(0, &[(2, 2)]);
    let logits = logits(&mut *backend.infer(&batch)?, &fixture, Side::Target)?;
    results.push(("the next logits".into(), backend.values(&logits)?));
    Ok(results)
}

fn normed(pass: &mut dyn Pass, fixture: &Fixture, side: Side) -> Result<Tensor> {
    let stream = pass.embed(side, fixture.embedding, Dropout::NONE)?;
    pass.norm(&stream, fixture.norm)
}

fn logits(pass: &mut dyn Pass, fixture: &Fixture, side: Side) -> Result<Tensor> {
    let x = normed(pass, fixture, side)?;
    pass.logits(&x, fixture.embedding.table)
}

/// Two steps, between which the cache grows.
fn cache(device: &dyn Device) -> Result<Results> {
    let (side, heads, head_size, width) = (Side::Target, 2, 24, 48);
    let mut fixture = Fixture::new(width);
    let all = fixture.linear("self-attention", 3 * width, width, Some(0.3));
    let mut backend = fixture.load(device)?;
    let mut results = Results::new();
    for slots in [0..5, 5..45] {
        let mut batch = Batch::default();
        batch.target.cache.capacity = slots.end as usize;
        for slot in slots.clone().rev() {
            batch.target.push(tokens(slot, 1), slot, |_| 0);
            batch.target.cache.writes.push(slot);
            batch.target.cache.push_reads(&(0..=slot).rev().step_by(2).collect::<Vec<_>>());
        }
        let mixed = {
            let (pass, id) = (&mut *backend.infer(&batch)?, CacheId { side, layer: 0 });
            let x = normed(pass, &fixture, side)?;
            let x = pass.linear(&x, all)?;
            pass.remember(id, &x, width)?;
            pass.recall(id, &x, Attention { queries: side, keys: side, heads, head_size, dropout: Dropout::NONE })?
        };
        results.push((format!("attention over {} slots", slots.end), backend.values(&mixed)?));
    }
    Ok(results)
}

/// Rounding may swap two tokens that nearly tie, so this gives the scores of the chosen ones, not their ids.
fn selection(device: &dyn Device) -> Result<Results> {
    let (fixture, batch, count) = (Fixture::new(40), batch(0, &[(1, 6)]), 5);
    let mut backend = fixture.load(device)?;
    let models = {
        let pass = &mut *backend.infer(&batch)?;
        let other = pass.embed(Side::Target, fixture.embedding, dropout(1))?;
        let other = pass.norm(&other, fixture.norm)?;
        [logits(pass, &fixture, Side::Target)?, pass.logits(&other, fixture.embedding.table)?]
    };
    let best = Selection { count, noise: None, temperature: 1.0 };
    let sampling = Selection { count, noise: Some((0..6).collect()), temperature: 0.7 };
    let all_logits = backend.values(&models[0])?;
    let chosen = backend.select(&models[..1], &best)?;
    let logit = |(place, token): (usize, u32)| {
        all_logits.get(place / count * VOCABULARY + token as usize).map_or(f32::NAN, |&x| x)
    };
    let sampled = backend.select(&models[..1], &sampling)?.into_iter().enumerate();
    let sampled =
        sampled.map(|(place, c)| c.log_probability / sampling.temperature + gumbel((place / count) as u32, c.token));
    Ok(vec![
        ("the best tokens".into(), chosen.iter().map(|c| c.token).enumerate().map(logit).collect()),
        ("their log-probabilities".into(), chosen.iter().map(|c| c.log_probability).collect()),
        ("the samples".into(), sampled.collect()),
        ("the ensemble".into(), backend.select(&models, &best)?.iter().map(|c| c.log_probability).collect()),
    ])
}
