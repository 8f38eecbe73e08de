//! Recording, replay and memory: what a GPU does between the kernels.

use pipe_kernels::{Device, Error, Precision, Slot};
use pipe_nmt::{
    Architecture, LONGEST, Sizes,
    train::{Algorithm, Hyperparameters, pack},
};

use super::{assert_same, card, reference, stand_in::StandIn};
use crate::support::*;

/// Capacities come back after others, and after a sentence so long that the batch's and the positions' memory move.
fn replays_follow_the_batches(device: &dyn Device) {
    let architecture = Architecture { sizes: Sizes { layers: 1, width: 16, feed_forward: 24, heads: 2 }, ..RAGGED };
    let [mut found, mut expected] = [device, &*reference()].map(|device| model(device, architecture, 5));
    let short: [&[(usize, usize)]; 6] =
        [&[(3, 5), (20, 2)], &[(1, 9)], &[(9, 40)], &[(0, 0); 32], &[(4, 30), (5, 30)], &[(31, 31)]];
    for lengths in short.into_iter().chain([&[(LONGEST - 1, LONGEST - 1), (2, 3)][..]]).chain(short) {
        let pairs = pairs(&architecture, lengths);
        let [loss, expected_loss] = [&mut found, &mut expected].map(|model| accumulate(model, &pairs) as f32);
        assert_close("loss", &[loss], &[expected_loss], tolerance(device) / 20.0);
    }
    assert_same(&mut found, &mut expected, Slot::Gradient, tolerance(device));
}

#[test]
fn replays_on_the_stand_in_follow_the_batches() {
    let Some(gpu) = StandIn::new(Precision::F32) else { return };
    replays_follow_the_batches(&gpu.device());
    assert!(gpu.0.replays.get() >= 6, "{}", gpu.0.replays.get());
}

#[test]
fn replays_on_a_card_follow_the_batches() {
    for precision in [Precision::F32, Precision::Bf16] {
        card(precision).map_or_else(|| eprintln!("skipped: no card"), |card| replays_follow_the_batches(&*card));
    }
}

#[test]
fn steady_training_only_replays_and_allocates_nothing() {
    let Some(gpu) = StandIn::new(Precision::Bf16) else { return };
    let settings = Hyperparameters { batch_tokens: 32, ..hyperparameters(Algorithm::Muon) };
    let mut trainer = trainer(&gpu.device(), RAGGED, settings);
    let mut counts_after = |steps| {
        (0..steps).for_each(|_| _ = trainer.step().unwrap());
        (gpu.0.allocations.get(), gpu.0.replays.get())
    };
    let (allocations, replays) = counts_after(2);
    assert_eq!(counts_after(4), (allocations, replays + 4));
}

#[test]
fn a_pass_that_runs_out_of_memory_anywhere_changes_nothing() {
    let Some(gpu) = StandIn::new(Precision::F32) else { return };
    let mut model = model(&gpu.device(), RAGGED, 5);
    accumulate(&mut model, &pairs(&RAGGED, &[(2, 2)]));
    let (before, batch) = (slot(&mut model, Slot::Gradient), pack(&pairs(&RAGGED, &[(40, 50); 3]), 0, 0, 1.0));
    let mut refusals = 0;
    loop {
        gpu.0.memory_limit.set(refusals * 20_000);
        match model.backend.accumulate(&batch, &|pass| model.transformer.loss(pass, RATES)) {
            Err(Error::OutOfMemory) => refusals += 1,
            outcome => break outcome.unwrap(),
        }
        assert_eq!(model.backend.take_loss().unwrap(), 0.0);
        assert!(slot(&mut model, Slot::Gradient) == before);
    }
    assert!(refusals > 30 && slot(&mut model, Slot::Gradient) != before, "{refusals}");
}

#[test]
fn training_in_too_little_memory_gives_the_same_weights() {
    let settings = Hyperparameters { batch_tokens: 200, ..hyperparameters(Algorithm::Muon) };
    let train = |limit| {
        let gpu = StandIn::new(Precision::F32)?;
        gpu.0.memory_limit.set(limit);
        let mut trainer = trainer(&gpu.device(), RAGGED, settings);
        (0..3).for_each(|_| _ = trainer.step().unwrap());
        Some((trainer.model, gpu.0.memory_used()))
    };
    let Some((mut roomy, needed)) = train(usize::MAX) else { return };
    let (mut cramped, _) = train(needed / 2).unwrap();
    assert_same(&mut cramped, &mut roomy, Slot::Weight, 1e-4);
}

#[test]
fn training_leaves_a_live_tensor_alone() {
    let Some(gpu) = StandIn::new(Precision::F32) else { return };
    let (mut model, pairs) = (model(&gpu.device(), RAGGED, 5), pairs(&RAGGED, &[(6, 7)]));
    (0..2).for_each(|_| _ = accumulate(&mut model, &pairs));
    let batch = pack(&pairs, 0, 0, 1.0);
    let logits = model.transformer.logits(&mut *model.backend.infer(&batch).unwrap()).unwrap();
    let before = model.backend.values(&logits).unwrap();
    accumulate(&mut model, &pairs);
    assert_eq!(model.backend.values(&logits).unwrap(), before);
}
