//! What every backend must pass, as functions of its device. `backends` runs them.

use pipe_kernels::{Device, Precision, Slot, stock};
use pipe_nmt::{
    Architecture, EOS, Model, Pair, Sizes,
    search::{self, Method, Options, Translation, length_penalty},
    train::{Algorithm, pack},
};

use crate::support::*;

const LENGTHS: &[(usize, usize)] = &[(3, 5), (0, 0), (18, 1), (7, 35), (16, 15), (1, 2)];

pub fn loss_and_every_gradient_match_stock_dfdx(device: &dyn Device) {
    for architecture in [RAGGED, WIDE] {
        let pairs = pairs(&architecture, LENGTHS);
        let [(loss, found), (expected_loss, expected)] = [device, &*stock::on_cpu()].map(|device| {
            let mut model = model(device, architecture, 5);
            // Twice, in different sizes: gradients must add up, and a recorded pass must see the new batch.
            let loss = accumulate(&mut model, &pairs) + accumulate(&mut model, &pairs[2..]);
            (loss as f32, slot(&mut model, Slot::Gradient))
        });
        assert_close("loss", &[loss], &[expected_loss], tolerance(device) / 20.0);
        for ((name, found), (_, expected)) in found.iter().zip(&expected) {
            assert_close(name, found, expected, tolerance(device));
        }
    }
}

pub fn a_split_batch_gives_the_same_gradient(device: &dyn Device) {
    let pairs = pairs(&RAGGED, LENGTHS);
    let [whole, split] = [pairs.len(), 2].map(|size| {
        let mut model = model(device, RAGGED, 5);
        for (part, pairs) in pairs.chunks(size).enumerate() {
            let batch = pack(pairs, 9, part * size, 0.01);
            model.backend.accumulate(&batch, &|pass| model.transformer.loss(pass, RATES)).unwrap();
        }
        slot(&mut model, Slot::Gradient)
    });
    for ((name, found), (_, expected)) in split.iter().zip(&whole) {
        assert_close(name, found, expected, tolerance(device) / 4.0);
    }
}

pub fn updates_match_stock_dfdx(device: &dyn Device) {
    for (architecture, optimizer) in [(RAGGED, Algorithm::Adam), (RAGGED, Algorithm::Muon), (WIDE, Algorithm::Muon)] {
        let start = slot(&mut model(device, architecture, 1), Slot::Weight);
        let [found, expected] = [device, &*stock::on_cpu()].map(|device| {
            let mut trainer = trainer(device, architecture, hyperparameters(optimizer));
            let losses: Vec<f32> = (0..3).map(|_| trainer.step().unwrap().loss as f32).collect();
            (losses, [Slot::Weight, Slot::Average].map(|kept| slot(&mut trainer.model, kept)))
        });
        assert_close("losses", &found.0, &expected.0, tolerance(device) / 4.0);
        // Rounding can tip a ReLU, and Muon magnifies it in the directions that a small batch hardly moves.
        let tolerance = if device.precision() == Precision::F32 { 0.02 } else { 0.4 };
        for (found, expected) in found.1.iter().zip(&expected.1) {
            for (((name, start), (_, found)), (_, expected)) in start.iter().zip(found).zip(expected) {
                let change = |end: &[f32]| end.iter().zip(start).map(|(end, start)| end - start).collect::<Vec<_>>();
                assert_close(name, &change(found), &change(expected), tolerance);
            }
        }
    }
}

fn translate(
    models: &mut [Model],
    sources: &[Vec<u32>],
    method: Method,
    n_best: usize,
    extra: usize,
) -> Vec<Vec<Translation>> {
    let options = Options { n_best, extra_length: extra, ..Options::new(method, 0.8) };
    search::translate(models, sources, 0, &options, |_| pipe_nmt::Result::Ok(())).unwrap()
}

/// The score that the full forward passes of an ensemble give a translation, which ends unless it is `limit` long.
pub fn full_score(models: &mut [Model], source: &[u32], tokens: &[u32], limit: usize) -> f32 {
    let pair = Pair { source: source.to_vec(), target: tokens.to_vec() };
    let members: Vec<_> = models.iter_mut().map(|model| log_probabilities(model, pair.clone())).collect();
    let mean = |(place, token): (usize, u32)| {
        (members.iter().map(|member| member[place][token as usize].exp()).sum::<f32>() / members.len() as f32).ln()
    };
    let ended = tokens.iter().copied().chain([EOS]).take(limit);
    ended.enumerate().map(mean).sum::<f32>() / length_penalty((tokens.len() + 1).min(limit), 0.8)
}

pub fn cached_decoding_matches_the_full_forward_pass(device: &dyn Device) {
    let sources = [17, 1, 4, 2].map(|length| sentence(length as u32, length, RAGGED.source_vocabulary));
    let sample = Method::Sample { temperature: 1.0, seed: 4 };
    for (members, method, n_best) in [(1, Method::Beam(3), 3), (2, Method::Beam(1), 1), (1, sample, 2)] {
        let mut models: Vec<_> = (0..members).map(|seed| model(device, RAGGED, seed)).collect();
        // So few that sentences join late and reuse the slots of finished ones.
        models[0].search_rows = 2 * n_best;
        for (source, translations) in sources.iter().zip(translate(&mut models, &sources, method, n_best, 2)) {
            assert_eq!(translations.len(), n_best);
            for Translation { tokens, score } in translations {
                let expected = full_score(&mut models, source, &tokens, source.len() + 3);
                assert_close("score", &[score], &[expected], tolerance(device) / 4.0);
            }
        }
    }
}

pub fn a_wide_beam_matches_exhaustive_search(device: &dyn Device) {
    let sizes = Sizes { layers: 1, width: 16, feed_forward: 16, heads: 2 };
    let architecture = Architecture { sizes, source_vocabulary: 4, target_vocabulary: 4, ..RAGGED };
    let (mut models, source) = ([model(device, architecture, 2)], vec![2, 3]);
    // Every translation that ends within the limit of five tokens.
    let all = (0..5)
        .flat_map(|length| (0..1 << length).map(move |bits| (0..length).map(|at| 2 + (bits >> at & 1)).collect()));
    let scored = |tokens: Vec<u32>| Translation { score: full_score(&mut models, &source, &tokens, 5), tokens };
    let mut expected: Vec<_> = all.map(scored).collect();
    expected.sort_by(|a, b| b.score.total_cmp(&a.score));
    for n_best in [1, 6] {
        let found = translate(&mut models, std::slice::from_ref(&source), Method::Beam(32), n_best, 2).remove(0);
        let scores = |list: &[Translation]| list.iter().map(|translation| translation.score).collect::<Vec<_>>();
        assert_close("scores", &scores(&found), &scores(&expected[..n_best]), tolerance(device) / 10.0);
        assert_eq!(found[0].tokens, expected[0].tokens);
    }
}

pub fn a_translation_does_not_depend_on_its_batch(device: &dyn Device) {
    let sources = [5, 20, 2, 9].map(|length| sentence(length as u32, length, RAGGED.source_vocabulary));
    let mut models = [model(device, RAGGED, 8)];
    for (source, together) in sources.iter().zip(translate(&mut models, &sources, Method::Beam(2), 1, 3)) {
        let alone = translate(&mut models, std::slice::from_ref(source), Method::Beam(2), 1, 3).remove(0);
        assert_eq!(alone[0].tokens, together[0].tokens);
        assert_close("score", &[alone[0].score], &[together[0].score], tolerance(device) / 10.0);
    }
}

pub fn samples_follow_the_model(device: &dyn Device) {
    let sizes = Sizes { layers: 1, width: 8, feed_forward: 8, heads: 1 };
    let architecture = Architecture { sizes, source_vocabulary: 5, target_vocabulary: 5, ..RAGGED };
    let (mut models, count) = ([model(device, architecture, 3)], 400);
    let samples = translate(&mut models, &[vec![2]], Method::Sample { temperature: 1.0, seed: 1 }, count, 0).remove(0);
    let first = log_probabilities(&mut models[0], Pair { source: vec![2], target: vec![] }).remove(0);
    for token in 1..5 {
        let drawn = samples.iter().filter(|sample| sample.tokens.first().copied().unwrap_or(EOS) == token).count();
        let expected = first[token as usize].exp() / (1.0 - first[0].exp());
        assert!((drawn as f32 / count as f32 - expected).abs() < 0.08, "token {token}: {drawn} against {expected}");
    }
}

/// Makes a test of each of the suite's functions. `$device` is an `Option<Box<dyn Device>>`; with `None` they skip.
macro_rules! suite {
    ($module:ident, $device:expr) => {
        mod $module {
            #[allow(unused_imports)]
            use super::*;

            $crate::suite::suite!(@each $device;
                loss_and_every_gradient_match_stock_dfdx
                a_split_batch_gives_the_same_gradient
                updates_match_stock_dfdx
                cached_decoding_matches_the_full_forward_pass
                a_wide_beam_matches_exhaustive_search
                a_translation_does_not_depend_on_its_batch
                samples_follow_the_model);
        }
    };
    (@each $device:expr; $($test:ident)*) => {$(
        #[test]
        fn $test() {
            match $device {
                Some(device) => $crate::suite::$test(&*device),
                None => eprintln!("skipped: this machine cannot run {}", module_path!()),
            }
        }
    )*};
}
pub(crate) use suite;
