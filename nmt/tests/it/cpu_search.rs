//! What search does on the CPU alone: fused choice of tokens, a pool for each thread, and int8.

use pipe_kernels::{
    Device, Precision, Selection,
    cpu::{self, InstructionSet},
    noise,
};
use pipe_nmt::{
    Architecture, Error, Model, Pair, Sizes,
    search::{self, Method, Options},
    train::{Algorithm, pack},
    weights,
};

use crate::{suite::full_score, support::*};

/// Heads of the sizes that have loops of their own, and more tokens than one span of a softmax holds.
fn usual(head_size: usize) -> Architecture {
    let sizes = Sizes { layers: 1, width: 4 * head_size, feed_forward: 600, heads: 4 };
    Architecture { sizes, source_vocabulary: 29, target_vocabulary: 4200, ..WIDE }
}

fn in_floats() -> impl Iterator<Item = Box<dyn Device>> {
    let in_f32 = InstructionSet::ALL.into_iter().filter_map(|set| cpu::open(set, Some(Precision::F32)).ok());
    in_f32.chain(cpu::open(InstructionSet::Avx512, Some(Precision::Bf16)))
}

fn in_int8() -> impl Iterator<Item = Box<dyn Device>> {
    InstructionSet::ALL.into_iter().filter_map(|set| cpu::open_int8(set).ok())
}

/// The fastest in floats, and in int8.
fn fastest() -> [Box<dyn Device>; 2] {
    [cpu::open(InstructionSet::best(), None).unwrap(), cpu::open_int8(InstructionSet::best()).unwrap()]
}

fn on_threads<R: Send>(threads: usize, work: impl FnOnce() -> R + Send) -> R {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn sources(count: u32) -> Vec<Vec<u32>> {
    (0..count).map(|key| sentence(key, key as usize % 13 + 1, 29)).collect()
}

fn short(beam: usize) -> Options {
    Options { extra_length: 3, ..Options::new(Method::Beam(beam), 0.8) }
}

fn translate(model: Model, sources: &[Vec<u32>], options: &Options) -> Vec<Vec<search::Translation>> {
    search::translate(&mut [model], sources, 0, options, |_| pipe_nmt::Result::Ok(())).unwrap()
}

#[test]
fn the_chosen_tokens_are_the_top_of_the_whole_softmax() {
    let pair = pairs(&usual(32), &[(5, 100)]).remove(0);
    for threads in [1, 3] {
        on_threads(threads, || {
            for device in in_floats().chain(in_int8()) {
                let mut model = model(&*device, usual(32), 3);
                let batch = pack(std::slice::from_ref(&pair), 0, 0, 1.0);
                let logits = model.transformer.logits(&mut *model.backend.infer(&batch).unwrap()).unwrap();
                let selection = Selection { count: 20, noise: None, temperature: 1.0 };
                let chosen = model.backend.select(&[logits], &selection).unwrap();
                let rows = log_probabilities(&mut model, pair.clone());
                assert_eq!(chosen.len(), 20 * rows.len());
                for (chosen, all) in chosen.chunks(20).zip(rows) {
                    let mut best = all[1..].to_vec();
                    best.sort_by(|a, b| b.total_cmp(a));
                    for (candidate, expected) in chosen.iter().zip(best) {
                        assert_eq!(all[candidate.token as usize], expected);
                        assert!((candidate.log_probability - expected).abs() < 3e-4, "{}", device.name());
                    }
                }
            }
        });
    }
}

#[test]
fn a_sample_is_the_top_of_the_scores_with_their_noise() {
    let pair = pairs(&WIDE, &[(5, 60)]).remove(0);
    for device in in_floats() {
        let mut model = model(&*device, WIDE, 3);
        let batch = pack(std::slice::from_ref(&pair), 0, 0, 1.0);
        let logits = model.transformer.logits(&mut *model.backend.infer(&batch).unwrap()).unwrap();
        let selection = Selection { count: 1, noise: Some((0..61).collect()), temperature: 0.7 };
        let chosen = model.backend.select(&[logits], &selection).unwrap();
        for ((key, all), chosen) in (0..).zip(log_probabilities(&mut model, pair.clone())).zip(chosen) {
            let rank = |token: u32| all[token as usize] / 0.7 + noise::gumbel(key, token);
            assert_eq!((1..all.len() as u32).max_by(|&a, &b| rank(a).total_cmp(&rank(b))), Some(chosen.token));
        }
    }
}

#[test]
fn cached_attention_matches_the_full_pass_at_the_usual_head_sizes() {
    let source = sentence(1, 21, 29);
    for device in in_floats() {
        for architecture in [usual(32), usual(64)] {
            let found = translate(model(&*device, architecture, 2), std::slice::from_ref(&source), &short(3));
            let mut models = [model(&*device, architecture, 2)];
            let expected = full_score(&mut models, &source, &found[0][0].tokens, source.len() + 4);
            assert_close(&device.name(), &[found[0][0].score], &[expected], tolerance(&*device) / 20.0);
        }
    }
}

#[test]
fn int8_logits_are_near_those_of_f32() {
    for architecture in [RAGGED, WIDE, usual(32)] {
        let batch = pack(&pairs(&architecture, &[(9, 4), (1, 17)]), 0, 0, 1.0);
        let logits = |device: &dyn Device| {
            let mut model = model(device, architecture, 5);
            let logits = model.transformer.logits(&mut *model.backend.infer(&batch).unwrap()).unwrap();
            model.backend.values(&logits).unwrap()
        };
        let expected = logits(&*pipe_kernels::stock::on_cpu());
        for device in in_int8() {
            assert_close(&device.name(), &logits(&*device), &expected, 0.04);
        }
    }
}

#[test]
fn int8_refuses_to_train() {
    let mut trainer = trainer(&*fastest()[1], RAGGED, hyperparameters(Algorithm::Adam));
    assert!(trainer.step().unwrap_err().to_string().contains("not training"));
}

#[test]
fn a_translation_has_the_same_bits_alone_among_others_and_on_any_threads() {
    let sources = sources(60);
    for device in 0..2 {
        let search = |threads, sources: &[Vec<u32>]| {
            on_threads(threads, || translate(model(&*fastest()[device], usual(32), 8), sources, &short(4)))
        };
        let together = search(1, &sources);
        assert_eq!(search(3, &sources), together, "a pool for each thread");
        assert_eq!(search(3, &sources[..17]), together[..17], "two pools on three threads");
        assert_eq!(search(3, &sources[5..6]), together[5..6], "one pool");
    }
}

#[test]
fn weights_loaded_for_inference_translate_alike() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("weights");
    for device in fastest() {
        let mut written = model(&*device, WIDE, 8);
        let values = slot(&mut written, pipe_kernels::Slot::Weight);
        let tensors = weights::checkpoint_tensors(&written.transformer.layout);
        weights::write(&path, &tensors, |index| Ok(values[index].1.clone())).unwrap();
        let mut loaded = Model::new(&*device, WIDE).unwrap();
        loaded.load_for_inference(&path).unwrap();
        assert_eq!(translate(loaded, &sources(40), &short(2)), translate(written, &sources(40), &short(2)));
    }
}

#[test]
fn a_search_ends_though_only_one_thread_of_the_pool_ever_starts() {
    let mut is_first = true;
    let start_first = |worker: rayon::ThreadBuilder| {
        if std::mem::take(&mut is_first) {
            std::thread::spawn(|| worker.run());
        }
        Ok(())
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).spawn_handler(start_first).build().unwrap();
    let search = || translate(model(&*fastest()[0], WIDE, 8), &sources(60), &short(4));
    assert_eq!(pool.install(search), on_threads(1, search));
}

#[test]
fn a_stopped_search_leaves_the_model_fit_to_train() {
    on_threads(2, || {
        let mut models = [model(&*fastest()[0], WIDE, 8)];
        let stop = |_| Err(Error::Invalid("enough".into()));
        let stopped = search::translate(&mut models, &sources(400), 0, &short(4), stop);
        assert_eq!(stopped.unwrap_err().to_string(), "enough");
        assert!(accumulate(&mut models[0], &[Pair { source: vec![2], target: vec![3] }]) > 0.0);
    });
}
