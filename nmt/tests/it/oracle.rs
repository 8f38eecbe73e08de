//! The stock backend, which the others are checked against, is itself checked against plain arithmetic.

use pipe_kernels::{Slot, noise::draw, position_signal, stock};
use pipe_nmt::train::{Algorithm, Hyperparameters};

use crate::{suite, support::*};

#[test]
fn every_gradient_matches_finite_differences() {
    let (mut model, pairs) = (model(&*stock::on_cpu(), RAGGED, 5), pairs(&RAGGED, &[(3, 4), (5, 2), (1, 3)]));
    accumulate(&mut model, &pairs);
    let gradients = slot(&mut model, Slot::Gradient);
    for (entry, (name, gradient)) in model.transformer.layout.clone().entries().iter().zip(gradients) {
        // Along the gradient with random weights: a large slope, to which every component contributes.
        let weighted: Vec<f32> = (0..).zip(&gradient).map(|(at, g)| g * (1 + draw(7, at) % 4) as f32).collect();
        let length = weighted.iter().map(|value| value * value).sum::<f32>().sqrt();
        let slope = weighted.iter().zip(&gradient).map(|(a, b)| a * b).sum::<f32>() / length;
        let (start, step) = (model.backend.read(Slot::Weight, entry.param).unwrap(), 4e-3);
        let [after, before, _] = [step, -step, 0.0].map(|distance| {
            let moved: Vec<f32> = start.iter().zip(&weighted).map(|(w, along)| w + distance * along / length).collect();
            model.backend.write(Slot::Weight, entry.param, &moved).unwrap();
            accumulate(&mut model, &pairs)
        });
        assert_close(&name, &[(after - before) as f32 / (2.0 * step)], &[slope], 0.03);
    }
}

#[test]
fn it_searches_rightly() {
    suite::cached_decoding_matches_the_full_forward_pass(&*stock::on_cpu());
    suite::a_wide_beam_matches_exhaustive_search(&*stock::on_cpu());
}

#[test]
fn the_decoder_cannot_see_ahead() {
    let (mut model, pair) = (model(&*stock::on_cpu(), RAGGED, 5), pairs(&RAGGED, &[(4, 5)]).remove(0));
    let mut changed = pair.clone();
    changed.target[2] ^= 1;
    let [before, after] = [pair, changed].map(|pair| log_probabilities(&mut model, pair));
    assert_eq!(before[..3], after[..3]);
    assert_ne!(before[3], after[3]);
}

#[test]
fn the_first_adam_update_moves_each_weight_by_the_rate() {
    let settings = Hyperparameters { weight_decay: 0.0, epsilon: 1e-12, ..hyperparameters(Algorithm::Adam) };
    let mut trainer = trainer(&*stock::on_cpu(), RAGGED, settings);
    let before = slot(&mut trainer.model, Slot::Weight).remove(0).1;
    trainer.step().unwrap();
    let moves: Vec<f32> =
        slot(&mut trainer.model, Slot::Weight)[0].1.iter().zip(before).map(|(a, b)| (a - b).abs()).collect();
    assert_close("moves", &moves, &vec![0.01 / 5.0; moves.len()], 1e-3);
}

#[test]
fn positions_are_sines_then_cosines() {
    let angles = [3.0f32, 0.03, 0.0003];
    let expected: Vec<f32> = angles.map(f32::sin).into_iter().chain(angles.map(f32::cos)).collect();
    assert_close("signal", &position_signal(3, 6).collect::<Vec<_>>(), &expected, 1e-6);
}
