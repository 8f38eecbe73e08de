//! Signals end pipe at once, except while steps are under way: those are asked to stop first.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use pipe_engine::run::{Event, Observer};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

#[derive(Default)]
pub struct Signals {
    pub interrupted: Arc<AtomicBool>,
    which: Arc<AtomicUsize>,
    /// Holds before the first step starts, and again once this is dropped.
    is_idle: Arc<AtomicBool>,
}

impl Signals {
    /// Catches SIGINT, SIGTERM and `more`. A second Ctrl-C never waits.
    pub fn catch(more: &[i32]) -> std::io::Result<Signals> {
        let signals = Signals::default();
        signals.is_idle.store(true, SeqCst);
        flag::register_conditional_default(SIGINT, signals.interrupted.clone())?;
        for &signal in [SIGINT, SIGTERM].iter().chain(more) {
            flag::register_conditional_default(signal, signals.is_idle.clone())?;
            flag::register_usize(signal, signals.which.clone(), signal as usize)?;
            flag::register(signal, signals.interrupted.clone())?;
        }
        Ok(signals)
    }

    /// Wraps the observer of a run, whose first event ends the idle time.
    pub fn deferred_while<O: Observer>(&self, observer: O) -> impl Observer + use<O> {
        Busy { observer, is_idle: self.is_idle.clone() }
    }

    /// The signal that asked for a stop, or 0.
    pub fn received(&self) -> u8 {
        self.which.load(SeqCst) as u8
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.is_idle.store(true, SeqCst);
    }
}

struct Busy<O> {
    observer: O,
    is_idle: Arc<AtomicBool>,
}

impl<O: Observer> Observer for Busy<O> {
    fn observe(&self, event: Event) {
        self.is_idle.store(false, SeqCst);
        self.observer.observe(event);
    }
}
