//! The check that a card must pass: that it covers every kernel, and that it and the stand-in notice faults.

use pipe_kernels::{
    Precision, Result,
    cuda::{
        SOURCES,
        check::{Verdict, against_cpu},
    },
};

use super::stand_in::{Library, StandIn};

fn passes_with_every_kernel(precision: Precision) {
    let Some(gpu) = StandIn::new(precision) else { return };
    for verdict in against_cpu(&gpu.device()).unwrap() {
        println!("{verdict}");
        // A card sums in other orders than the stand-in, and must pass too.
        assert!(verdict.error < verdict.tolerance / 3.0, "{verdict}");
    }
    let launched = gpu.0.launched.borrow();
    for name in SOURCES.split("KERNEL(").skip(1).map(|rest| rest.split(',').next().unwrap()) {
        for name in ["32", "64", "128"].map(|head| name.replace("##HEAD", head)) {
            assert!(launched.contains(&*name) || (name == "round_to_real" && precision == Precision::F32), "{name}");
        }
    }
    assert!(gpu.0.replays.get() > 0);
    assert_eq!(gpu.0.memory_used(), 0);
}

#[test]
fn every_kernel_agrees_with_the_cpu_in_f32() {
    passes_with_every_kernel(Precision::F32);
}

#[test]
fn every_kernel_agrees_with_the_cpu_in_bf16() {
    passes_with_every_kernel(Precision::Bf16);
}

/// Runs the check on kernels in which each first text is replaced by the second.
fn check_damaged(edits: &[(&str, &str)]) -> Option<Result<Vec<Verdict>>> {
    let damaged = edits.iter().fold(SOURCES.to_owned(), |source, (old, new)| {
        assert_eq!(source.matches(old).count(), 1, "{old}");
        source.replace(old, new)
    });
    let library = Box::leak(Box::new(Library::compile(&damaged, Precision::Bf16)?));
    Some(against_cpu(&StandIn::running(library, Precision::Bf16).device()))
}

#[test]
fn wrong_arithmetic_and_a_missing_barrier_fail_just_their_checks() {
    let Some(verdicts) = check_damaged(&[
        ("x[i] > 0.0f ? g[i] : 0.0f", "x[i] >= 0.0f ? g[i] : 0.0f"),
        (
            "__syncthreads();\n        if (of_warp.meets(first, T::ROWS)) meet",
            "if (of_warp.meets(first, T::ROWS)) meet",
        ),
        ("g[i] += mu * m[i]", "g[i] = m[i]"),
        ("total = total * fade + weight", "total += weight"),
    ]) else {
        return;
    };
    let failed: Vec<_> =
        verdicts.unwrap().into_iter().filter(|verdict| !verdict.passed()).map(|verdict| verdict.name).collect();
    let attention = ["attention, narrow heads", "attention, middle heads", "attention, wide heads"];
    assert_eq!(failed, [&["feed-forward"][..], &attention, &["Muon", "key-value cache"]].concat());
}

#[test]
fn an_access_out_of_bounds_is_a_fault() {
    let Some(outcome) = check_damaged(&[("row < rows; row += blockDim.x", "row <= rows; row += blockDim.x")]) else {
        return;
    };
    let problem = outcome.err().unwrap().to_string();
    assert!(problem.starts_with("add_losses: access out of bounds"), "{problem}");
}
