//! Toy models and data, in sizes that no vector or tile divides.

use pipe_kernels::{Device, Precision, Slot, noise::draw};
use pipe_nmt::{
    Architecture, Model, Pair, Regularisation, Sizes,
    encoded::{Encoded, Writer},
    train::{Algorithm, Hyperparameters, Mixture, Trainer, pack},
};

pub const RAGGED: Architecture = Architecture {
    sizes: Sizes { layers: 2, width: 24, feed_forward: 40, heads: 3 },
    source_vocabulary: 37,
    target_vocabulary: 37,
    shared_embeddings: true,
    attention_bias: true,
};

/// Wider than one of Muon's strips, with tables of its own and no biases in attention.
pub const WIDE: Architecture = Architecture {
    sizes: Sizes { layers: 1, width: 144, feed_forward: 280, heads: 2 },
    source_vocabulary: 29,
    target_vocabulary: 301,
    shared_embeddings: false,
    attention_bias: false,
};

pub const RATES: Regularisation =
    Regularisation { dropout: 0.1, attention_dropout: 0.2, relu_dropout: 0.15, label_smoothing: 0.1 };

pub fn hyperparameters(optimizer: Algorithm) -> Hyperparameters {
    Hyperparameters {
        optimizer,
        learning_rate: 0.01,
        warmup: 5,
        betas: [0.9, 0.98],
        epsilon: 1e-4,
        weight_decay: 0.1,
        ema: 0.5,
        dropout: 0.1,
        attention_dropout: 0.1,
        relu_dropout: 0.1,
        label_smoothing: 0.1,
        batch_tokens: 48,
        accumulate: 1,
        max_length: 100,
        seed: 4,
    }
}

pub fn sentence(key: u32, length: usize, vocabulary: usize) -> Vec<u32> {
    (0..length as u32).map(|place| 2 + draw(key, place) % (vocabulary as u32 - 2)).collect()
}

pub fn pairs(architecture: &Architecture, lengths: &[(usize, usize)]) -> Vec<Pair> {
    let pair = |(key, &(source, target)): (u32, &(usize, usize))| Pair {
        source: sentence(2 * key, source, architecture.source_vocabulary),
        target: sentence(2 * key + 1, target, architecture.target_vocabulary),
    };
    (0..).zip(lengths).map(pair).collect()
}

/// A model whose biases and gains are not their initial 0 and 1, so that a test notices if one is ignored.
pub fn model(device: &dyn Device, architecture: Architecture, seed: u64) -> Model {
    let mut model = Model::new(device, architecture).unwrap();
    model.initialise(seed).unwrap();
    for entry in model.transformer.layout.entries().iter().filter(|entry| entry.param.rows == 1) {
        let mut values = model.backend.read(Slot::Weight, entry.param).unwrap();
        for (place, value) in (0..).zip(&mut values) {
            *value += (draw(entry.param.index as u32, place) % 200) as f32 / 500.0 - 0.2;
        }
        model.backend.write(Slot::Weight, entry.param, &values).unwrap();
    }
    model
}

pub fn slot(model: &mut Model, slot: Slot) -> Vec<(String, Vec<f32>)> {
    let entries = model.transformer.layout.entries();
    entries.iter().map(|entry| (entry.name.clone(), model.backend.read(slot, entry.param).unwrap())).collect()
}

/// Adds the gradient of the mean loss of a token, and gives that loss.
pub fn accumulate(model: &mut Model, pairs: &[Pair]) -> f64 {
    let tokens: usize = pairs.iter().map(|pair| pair.target.len() + 1).sum();
    let batch = pack(pairs, 11, 0, 1.0 / tokens as f32);
    model.backend.accumulate(&batch, &|pass| model.transformer.loss(pass, RATES)).unwrap();
    model.backend.take_loss().unwrap() / tokens as f64
}

pub fn encoded(pairs: &[Pair], vocabulary: usize) -> Encoded {
    let folder = tempfile::tempdir().unwrap();
    let mut writer = Writer::create(folder.path(), vocabulary).unwrap();
    pairs.iter().for_each(|pair| writer.push(&pair.source, &pair.target).unwrap());
    writer.finish().unwrap();
    Encoded::open(folder.path()).unwrap()
}

/// Trains to copy short sentences.
pub fn trainer(device: &dyn Device, architecture: Architecture, hyperparameters: Hyperparameters) -> Trainer {
    let vocabulary = architecture.source_vocabulary.min(architecture.target_vocabulary);
    let copy = |key| sentence(key, 1 + key as usize % 6, vocabulary);
    let pairs: Vec<_> = (0..2000).map(|key| Pair { source: copy(key), target: copy(key) }).collect();
    let mixture = Mixture::new(vec![(encoded(&pairs, vocabulary), 1.0)], 100).unwrap();
    Trainer::new(model(device, architecture, 1), hyperparameters, mixture)
}

/// The relative error that a device's rounding explains.
pub fn tolerance(device: &dyn Device) -> f32 {
    match device.precision() {
        Precision::F32 => 2e-4,
        Precision::Bf16 => 0.1,
    }
}

/// The length of the difference is within `tolerance` of the length of what is expected, which is not zero.
#[track_caller]
pub fn assert_close(what: &str, found: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(found.len(), expected.len(), "{what}");
    let size = expected.iter().map(|value| value * value).sum::<f32>().sqrt();
    let error = found.iter().zip(expected).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt();
    assert!(size > 0.0 && error <= tolerance * size, "{what}: off by {error} in {size}");
}

/// For each target position of a pair, the log-probability of every token, by the full forward pass.
pub fn log_probabilities(model: &mut Model, pair: Pair) -> Vec<Vec<f32>> {
    let batch = pack(&[pair], 0, 0, 1.0);
    let logits = model.transformer.logits(&mut *model.backend.infer(&batch).unwrap()).unwrap();
    let log_softmax = |row: &[f32]| {
        let total = row.iter().map(|&logit| f64::from(logit).exp()).sum::<f64>().ln() as f32;
        row.iter().map(|logit| logit - total).collect()
    };
    let values = model.backend.values(&logits).unwrap();
    values.chunks_exact(model.transformer.architecture.target_vocabulary).map(log_softmax).collect()
}
