//! Encoded corpora, their order, and what a trainer saves.

use pipe_kernels::{
    Slot,
    cpu::{self, InstructionSet},
};
use pipe_nmt::{
    Error, Model, Pair,
    train::{Algorithm, Hyperparameters, Mixture},
    weights,
};

use crate::support::*;

#[test]
fn encoded_pairs_come_back_in_both_widths() {
    for vocabulary in [65_536, 70_000] {
        let pairs =
            [Pair { source: vec![vocabulary - 1, 2], target: vec![3] }, Pair { source: vec![4], target: vec![5; 9] }];
        let corpus = encoded(&pairs, vocabulary as usize);
        assert_eq!([corpus.get(0).unwrap(), corpus.get(1).unwrap()], pairs);
        assert_eq!((corpus.pairs(), corpus.pairs_within(9), corpus.pairs_within(10)), (2, 1, 2));
    }
}

#[test]
fn a_mixture_follows_its_weights_and_its_limits() {
    let corpus = |token, count| encoded(&vec![Pair { source: vec![token; 4], target: vec![token] }; count], 10);
    let long = encoded(&pairs(&RAGGED, &[(3, 20)]), 37);
    let mixture =
        Mixture::new(vec![(corpus(2, 100), 1.0), (corpus(3, 10), 5.0), (long, 1.0), (corpus(4, 0), 1.0)], 20).unwrap();
    let batch = mixture.next_batch(1, &mut [0; 4], 1504).unwrap();
    let count = |token| batch.iter().filter(|pair| pair.target == [token]).count();
    assert_eq!((batch.len(), count(2), count(3)), (300, 200, 100));

    let refusal = |pairs: &[Pair]| Mixture::new(vec![(encoded(pairs, 37), 1.0)], 5).err().unwrap().to_string();
    assert_eq!(refusal(&[]), "the corpus has no pairs to train on");
    assert_eq!(refusal(&pairs(&RAGGED, &[(5, 1)])), "all 1 pairs are longer than 5 subwords");
}

#[test]
fn a_resumed_run_equals_an_unbroken_one() {
    let (device, folder) = (cpu::open(InstructionSet::best(), None).unwrap(), tempfile::tempdir().unwrap());
    let state = folder.path().join("state");
    for optimizer in [Algorithm::Adam, Algorithm::Muon] {
        let [mut unbroken, mut resumed] = [(); 2].map(|()| trainer(&*device, RAGGED, hyperparameters(optimizer)));
        (0..3).for_each(|_| _ = unbroken.step().unwrap());
        unbroken.save_state(&state).unwrap();
        resumed.resume(&state, unbroken.position().clone()).unwrap();
        for _ in 0..4 {
            let [expected, found] = [&mut unbroken, &mut resumed].map(|trainer| trainer.step().unwrap());
            assert_eq!((found.loss, found.learning_rate), (expected.loss, expected.learning_rate));
        }
        assert!(slot(&mut resumed.model, Slot::Average) == slot(&mut unbroken.model, Slot::Average));
    }
}

#[test]
fn an_average_is_the_mean_of_its_checkpoints() {
    let (device, folder) = (cpu::open(InstructionSet::best(), None).unwrap(), tempfile::tempdir().unwrap());
    let mut trainer = trainer(&*device, RAGGED, Hyperparameters { ema: 0.0, ..hyperparameters(Algorithm::Adam) });
    let paths = ["a", "b", "c"].map(|name| folder.path().join(name));
    let kept = paths.each_ref().map(|path| {
        trainer.step().unwrap();
        trainer.checkpoint().unwrap().write(path).unwrap();
        slot(&mut trainer.model, Slot::Weight)
    });
    let (mean, mut model) = (folder.path().join("mean"), Model::new(&*device, RAGGED).unwrap());
    weights::average(&model.transformer.layout, &paths, &mean).unwrap();
    model.load(&mean).unwrap();
    for (index, (name, found)) in slot(&mut model, Slot::Weight).into_iter().enumerate() {
        let expected: Vec<f32> =
            (0..found.len()).map(|at| kept.iter().map(|one| one[index].1[at]).sum::<f32>() / 3.0).collect();
        assert_close(&name, &found, &expected, 1e-6);
    }
    let refusal = Model::new(&*device, WIDE).unwrap().load(&mean).unwrap_err().to_string();
    assert!(refusal.ends_with("there is no f32 tensor `target_embedding` of shape [301, 144]"), "{refusal}");
}

#[test]
fn divergence_names_its_update() {
    let device = cpu::open(InstructionSet::best(), None).unwrap();
    let mut trainer =
        trainer(&*device, RAGGED, Hyperparameters { learning_rate: 1e30, ..hyperparameters(Algorithm::Adam) });
    let error = (0..10).find_map(|_| trainer.step().err());
    assert!(matches!(error, Some(Error::Diverged { update: 2, .. })), "{error:?}");
}
