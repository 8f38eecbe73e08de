//! The CUDA backend: on a stand-in for a GPU always, and on a card if there is one.

mod checks;
mod passes;
mod sizes;
mod stand_in;

use std::sync::{Mutex, MutexGuard, PoisonError};

use pipe_kernels::{
    Device, Precision, Slot,
    cpu::{self, InstructionSet},
    cuda::card::{Found, discover},
};
use pipe_nmt::Model;
use stand_in::StandIn;

use crate::{
    suite::suite,
    support::{assert_close, slot},
};

fn reference() -> Box<dyn Device> {
    cpu::open(InstructionSet::best(), Some(Precision::F32)).unwrap()
}

fn assert_same(found: &mut Model, expected: &mut Model, kept: Slot, tolerance: f32) {
    for ((name, found), (_, expected)) in slot(found, kept).iter().zip(&slot(expected, kept)) {
        assert_close(name, found, expected, tolerance);
    }
}

fn stand_in(precision: Precision) -> Option<Box<dyn Device>> {
    Some(Box::new(StandIn::new(precision)?.device()))
}

/// A card that is there but cannot be used fails the tests.
fn card(precision: Precision) -> Option<Box<dyn Device>> {
    let Found::Cards(cards) = discover().unwrap() else { return None };
    let card = cards.iter().find(|card| card.precisions().contains(&precision))?;
    // Closing a device waits for the whole card, which would spoil another test's recording of a graph.
    static CARD: Mutex<()> = Mutex::new(());
    thread_local!(static TURN: MutexGuard<'static, ()> = CARD.lock().unwrap_or_else(PoisonError::into_inner));
    TURN.with(|_| ());
    Some(Box::new(card.open(Some(precision)).unwrap()))
}

suite!(stand_in_f32, stand_in(Precision::F32));
suite!(stand_in_bf16, stand_in(Precision::Bf16));
suite!(card_f32, card(Precision::F32));
suite!(card_bf16, card(Precision::Bf16));
