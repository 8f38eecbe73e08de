//! The suite on each CPU backend, and what only the fused CPU backend promises.

use pipe_kernels::{
    Adam, Device, Muon, Precision, Slot, Update,
    cpu::{self, InstructionSet},
};
use pipe_nmt::{
    Architecture, Model, Sizes,
    search::{self, Method, Options, Translation},
    train::{Algorithm, Hyperparameters},
};

use crate::{suite::suite, support::*};

suite!(portable, cpu::open(InstructionSet::Portable, None).ok());
suite!(avx2, cpu::open(InstructionSet::Avx2, None).ok());
suite!(avx512, cpu::open(InstructionSet::Avx512, Some(Precision::F32)).ok());
suite!(avx512_bf16, cpu::open(InstructionSet::Avx512, Some(Precision::Bf16)).ok());

fn fastest() -> Box<dyn Device> {
    cpu::open(InstructionSet::best(), None).unwrap()
}

fn best(models: &mut [Model], sources: &[Vec<u32>], beam: usize) -> Vec<Translation> {
    let options = Options::new(Method::Beam(beam), 0.6);
    search::translate(models, sources, 0, &options, |_| pipe_nmt::Result::Ok(())).unwrap().concat()
}

#[test]
fn large_batches_match_stock_dfdx() {
    // Several tasks, blocks of depth and chunks of logits.
    let pairs = pairs(&WIDE, &[(60, 70); 7]);
    let gradients = |device: &dyn Device| {
        let mut model = model(device, WIDE, 5);
        accumulate(&mut model, &pairs);
        slot(&mut model, Slot::Gradient)
    };
    let expected = gradients(&*pipe_kernels::stock::on_cpu());
    let in_f32 = InstructionSet::ALL.into_iter().filter_map(|set| cpu::open(set, Some(Precision::F32)).ok());
    for device in in_f32.chain([fastest()]) {
        for ((name, found), (_, expected)) in gradients(&*device).iter().zip(&expected) {
            assert_close(name, found, expected, 10.0 * tolerance(&*device).min(0.01));
        }
    }
}

#[test]
fn training_gives_the_same_bits_at_any_thread_count() {
    let [one, more] = [1, 3].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let settings = Hyperparameters { batch_tokens: 500, accumulate: 2, ..hyperparameters(Algorithm::Muon) };
            let mut trainer = trainer(&*fastest(), WIDE, settings);
            let losses: Vec<f64> = (0..3).map(|_| trainer.step().unwrap().loss).collect();
            (losses, slot(&mut trainer.model, Slot::Average))
        })
    });
    assert!(one == more);
}

#[test]
fn both_optimisers_learn_to_copy() {
    for optimizer in [Algorithm::Adam, Algorithm::Muon] {
        let quiet =
            Hyperparameters { dropout: 0.0, attention_dropout: 0.0, relu_dropout: 0.0, ..hyperparameters(optimizer) };
        let settings = Hyperparameters { batch_tokens: 256, warmup: 100, learning_rate: 0.02, epsilon: 1e-9, ..quiet };
        let mut trainer = trainer(&*fastest(), RAGGED, settings);
        (0..400).for_each(|_| _ = trainer.step().unwrap());
        let unseen: Vec<_> = (5000..5050).map(|key| sentence(key, 4, 37)).collect();
        let copies = best(&mut [trainer.model], &unseen, 4);
        let right = copies.iter().zip(&unseen).filter(|(copy, source)| copy.tokens == **source).count();
        assert!(right >= 45, "{optimizer:?} copied {right} of 50");
    }
}

#[test]
fn empty_and_overlong_sources_get_one_translation_each() {
    let sources = [vec![], sentence(1, 2100, 37), sentence(2, 3, 37)];
    let mut models = [model(&*fastest(), RAGGED, 8)];
    let found = best(&mut models, &sources, 1);
    let pieces: Vec<_> = sources[1].chunks(700).map(<[u32]>::to_vec).collect();
    let pieces = best(&mut models, &pieces, 1);
    assert_eq!(found.len(), 3);
    assert!(found[0].tokens.is_empty());
    assert_eq!(found[1].tokens, pieces.into_iter().flat_map(|piece| piece.tokens).collect::<Vec<_>>());
}

#[test]
fn muon_matches_stock_dfdx_on_long_matrices_with_uneven_gradients() {
    let architecture = Architecture { sizes: Sizes { feed_forward: 600, ..WIDE.sizes }, ..WIDE };
    let mut learner = model(&*pipe_kernels::stock::on_cpu(), architecture, 5);
    accumulate(&mut learner, &pairs(&architecture, &[(60, 70); 3]));
    let gradients = slot(&mut learner, Slot::Gradient);
    let changes = |device: &dyn Device| {
        let mut model = Model::new(device, architecture).unwrap();
        for (entry, (_, gradient)) in model.transformer.layout.entries().iter().zip(&gradients) {
            model.backend.write(Slot::Gradient, entry.param, gradient).unwrap();
        }
        let adam = Adam { step: 1.0, beta1: 0.9, beta2: 0.9, epsilon: 1e-4 };
        let muon = Some(Muon { step: 1.0, momentum: 0.95 });
        model.backend.update(&Update { adam, muon, shrink: 0.0, average_share: None }).unwrap();
        slot(&mut model, Slot::Weight)
    };
    let expected = changes(&*pipe_kernels::stock::on_cpu());
    for device in InstructionSet::ALL.into_iter().filter_map(|set| cpu::open(set, None).ok()) {
        for ((name, found), (_, expected)) in changes(&*device).iter().zip(&expected) {
            assert_close(name, found, expected, if device.precision() == Precision::F32 { 0.002 } else { 0.2 });
        }
    }
}
