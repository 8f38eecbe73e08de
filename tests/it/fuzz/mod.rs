//! Seeded mutation fuzzing: whatever a parser is given, it neither panics nor hangs.
//!
//! `PIPE_FUZZ_ROUNDS` multiplies the number of cases, and `PIPE_FUZZ_SEED` gives other ones.

mod mutate;
mod recipes;
mod stored;
mod texts;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::mpsc::channel;
use std::time::Duration;

use mutate::Mutator;

/// A case takes milliseconds: this only tells a hang from a crowded machine.
const HANG: Duration = Duration::from_secs(120);

fn setting(name: &str) -> u64 {
    std::env::var(name).map_or(1, |value| value.parse().unwrap_or_else(|_| panic!("{name} is no number")))
}

/// Feeds `cases` mutations of the samples to `parse`, which is told the sample's index and says whether it accepted.
fn fuzz<S: AsRef<[u8]>>(
    name: &str,
    cases: u64,
    samples: &[S],
    mut parse: impl FnMut(usize, &[u8]) -> bool + Send + 'static,
) {
    let samples: Vec<Vec<u8>> = samples.iter().map(|sample| sample.as_ref().to_vec()).collect();
    let ((to_parser, inputs), (to_fuzzer, verdicts)) = (channel::<(usize, Vec<u8>)>(), channel());
    std::thread::spawn(move || {
        for (index, bytes) in inputs {
            to_fuzzer.send(catch_unwind(AssertUnwindSafe(|| parse(index, &bytes))).ok()).unwrap();
        }
    });
    let accepts = |index: usize, bytes: &[u8]| {
        to_parser.send((index, bytes.to_vec())).unwrap();
        let verdict = verdicts.recv_timeout(HANG);
        verdict.ok().flatten().unwrap_or_else(|| {
            let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("fuzz-{name}"));
            std::fs::write(&kept, bytes).unwrap();
            let fault = if verdict.is_ok() { "panicked" } else { "hung" };
            panic!("{name} {fault} on {}, a mutation of sample {index}", kept.display())
        })
    };
    for (index, sample) in samples.iter().enumerate() {
        assert!(accepts(index, sample), "{name} refuses sample {index}");
    }

    let mut mutator = Mutator::new(setting("PIPE_FUZZ_SEED"), &samples);
    let (cases, mut accepted, mut latest) = (cases * setting("PIPE_FUZZ_ROUNDS"), 0, samples.clone());
    for case in 0..cases as usize {
        let index = case % samples.len();
        // Building on a mutation that was accepted leads further from the sample than one round of edits can.
        let bytes =
            mutator.mutate(if (case / samples.len()).is_multiple_of(8) { &samples[index] } else { &latest[index] });
        if accepts(index, &bytes) {
            (accepted, latest[index]) = (accepted + 1, bytes);
        }
    }
    println!("{name}: {cases} cases, {accepted} accepted");
    assert!(0 < accepted && accepted < cases, "the mutations of {name} never reach both outcomes");
}
