//! A failure at every change to the cache, in turn. Only debug builds can inject them.

use crate::lab::{Lab, Started};

/// Runs `new_lab`'s recipe with the fault at change 1, 2, 3 ... until it is no longer reached, and has `check` look
/// at each lab after a second, undisturbed run.
pub fn at_every_change(kind: &str, new_lab: impl Fn() -> Lab, check: impl Fn(&Lab, crate::lab::Ended)) {
    if !cfg!(debug_assertions) {
        return eprintln!("skipped: a release build injects no faults");
    }
    for change in 1.. {
        let (lab, fault) = (new_lab(), format!("{kind}:{change}"));
        let hurt = Started::new(lab.run_command(&["--threads", "1"]).env("PIPE_FAULT", &fault)).wait();
        if !hurt.stderr.contains("injected fault") {
            return assert!(change > 30, "only {change} changes were made:\n{}", hurt.stderr);
        }
        match (kind, hurt.code) {
            ("kill", None) | ("full", Some(0)) => {}
            ("full", _) => drop(hurt.exits(1).says("No space left").says(lab.cache.to_str().unwrap())),
            _ => panic!("{fault} did not kill"),
        }
        if let Ok(cache) = pipe_cache::Cache::open_existing(&lab.cache) {
            assert!(cache.verify(false, |_, _| ()).unwrap().damaged.is_empty(), "{fault}");
        }
        let next = lab.run(&[]);
        assert!(!next.stderr.contains("rebuilding") && !next.stderr.contains("waiting"), "{fault}: {}", next.stderr);
        check(&lab, next);
    }
}

fn check_chain(lab: &Lab, _: crate::lab::Ended) {
    assert_eq!(lab.read("out/recipe/default/count"), "1CAT\n");
}

#[test]
fn a_full_disk_at_any_change_leaves_a_cache_that_the_next_run_completes() {
    at_every_change("full", crate::caching::chain, check_chain);
}

#[test]
fn death_at_any_change_leaves_a_cache_that_the_next_run_completes() {
    at_every_change("kill", crate::caching::chain, check_chain);
}
