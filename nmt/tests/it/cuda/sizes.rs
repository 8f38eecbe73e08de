//! Sizes beyond the toy ones: loops that go round more than once, and the memory of the papers' largest model.

use std::{cell::Cell, rc::Rc};

use pipe_kernels::{
    Adam, Device, Muon, Precision, Result, Slot, Update,
    cuda::{
        CudaDevice, Settings,
        gpu::{Command, Gpu, Replay, Span},
    },
};
use pipe_nmt::{Architecture, Model, Sizes, search, train::pack};

use super::{assert_same, card, reference, stand_in};
use crate::support::*;

fn architecture(sizes: Sizes, vocabulary: usize) -> Architecture {
    Architecture { sizes, source_vocabulary: vocabulary, target_vocabulary: vocabulary, ..RAGGED }
}

fn matches_the_cpu(device: &dyn Device, architecture: Architecture, lengths: &[(usize, usize)], passes: usize) {
    let [mut found, mut expected] = [device, &*reference()].map(|device| model(device, architecture, 5));
    let pairs = pairs(&architecture, lengths);
    for _ in 0..passes {
        let [loss, expected_loss] = [&mut found, &mut expected].map(|model| accumulate(model, &pairs) as f32);
        assert_close("loss", &[loss], &[expected_loss], tolerance(device) / 20.0);
    }
    // Among so many values, rounding tips a few over ReLU's corner.
    assert_same(&mut found, &mut expected, Slot::Gradient, tolerance(device).max(0.01));

    let options = search::Options { n_best: 4, extra_length: 0, ..search::Options::new(search::Method::Beam(4), 0.6) };
    let [found, expected] = [found, expected].map(|model| {
        let best = search::translate(&mut [model], &[vec![5]], 0, &options, |_| pipe_nmt::Result::Ok(())).unwrap();
        best[0].iter().map(|translation| translation.score).collect::<Vec<_>>()
    });
    assert_close("scores", &found, &expected, tolerance(device));
}

#[test]
fn rows_wider_than_a_warp_and_logits_wider_than_a_block_match_the_cpu() {
    let Some(device) = stand_in(Precision::F32) else { return };
    let sizes = Sizes { layers: 1, width: 264, feed_forward: 16, heads: 3 };
    matches_the_cpu(&*device, architecture(sizes, 8300), &[(3, 5), (9, 4)], 1);
}

/// cuBLASLt picks other algorithms here than at toy sizes.
#[test]
fn a_full_batch_at_full_width_on_a_card_matches_the_cpu() {
    let sizes = Sizes { layers: 1, width: 1024, feed_forward: 4096, heads: 16 };
    for precision in [Precision::F32, Precision::Bf16] {
        match card(precision) {
            Some(card) => matches_the_cpu(&*card, architecture(sizes, 32_001), &[(27, 30); 74], 2),
            None => eprintln!("skipped: there is no card for {precision:?}"),
        }
    }
}

/// Runs nothing, and adds up what is allocated.
struct Ledger(Rc<Cell<u64>>);

impl Gpu for Ledger {
    fn allocate(&self, bytes: usize) -> Result<u64> {
        Ok(self.0.replace(self.0.get() + bytes.next_multiple_of(256) as u64))
    }

    fn free(&self, _: u64) {}

    fn upload(&self, _: Span, _: &[u8]) -> Result<()> {
        Ok(())
    }

    fn download(&self, _: Span, _: &mut [u8]) -> Result<()> {
        Ok(())
    }

    fn run(&self, _: &[Command]) -> Result<()> {
        Ok(())
    }

    fn record(&self, _: &[Command]) -> Result<Box<dyn Replay>> {
        unreachable!("no capacity comes twice")
    }
}

#[test]
fn the_big_model_fits_a_gtx_1080_ti_without_splitting_its_batch() {
    let (memory, allocated) = (11 << 30, Rc::new(Cell::new(0)));
    let settings = Settings::for_memory(memory, Precision::F32);
    let device = CudaDevice::new(String::new(), settings, Box::new(Ledger(allocated.clone())));
    let big = architecture(Sizes { layers: 6, width: 1024, feed_forward: 4096, heads: 16 }, 32_768);
    let mut model = Model::new(&device, big).unwrap();
    let adam = Adam { step: 0.1, beta1: 0.9, beta2: 0.9, epsilon: 0.1 };
    let update = Update { adam, muon: Some(Muon { step: 0.1, momentum: 0.9 }), shrink: 1.0, average_share: Some(0.1) };
    for source in [18, 24, 21] {
        let batch = pack(&pairs(&big, &[(source, 24); 92]), 0, 0, 1.0);
        model.backend.accumulate(&batch, &|pass| model.transformer.loss(pass, RATES)).unwrap();
        model.backend.update(&update).unwrap();
    }
    println!("{:.1} GiB", allocated.get() as f64 / f64::from(1 << 30));
    assert!((5 << 30..9 << 30).contains(&allocated.get()), "{}", allocated.get());
}
