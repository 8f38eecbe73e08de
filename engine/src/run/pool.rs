//! A rayon pool whose workers start one at a time, so that a long step takes over cores as others leave them.

use std::collections::VecDeque;
use std::io;

use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

/// As for a main thread: ops are written as ordinary programs.
const STACK_BYTES: usize = 8 << 20;

/// The workers of a pool that have not started.
pub struct Reserve(VecDeque<ThreadBuilder>);

/// A pool of `size` workers, none of them started.
pub fn dormant_pool(size: usize) -> anyhow::Result<(ThreadPool, Reserve)> {
    let mut workers = VecDeque::new();
    let hold = |worker| {
        workers.push_back(worker);
        Ok(())
    };
    let pool = ThreadPoolBuilder::new().num_threads(size).spawn_handler(hold).build()?;
    Ok((pool, Reserve(workers)))
}

impl Reserve {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn start_one(&mut self) -> io::Result<()> {
        match self.0.pop_front() {
            Some(worker) => std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| worker.run()).map(drop),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rayon::prelude::*;

    #[test]
    fn only_started_workers_work() {
        let (pool, mut reserve) = super::dormant_pool(3).unwrap();
        reserve.start_one().unwrap();
        let workers = || (0..10_000).into_par_iter().map(|_| rayon::current_thread_index()).collect::<BTreeSet<_>>();
        assert_eq!(pool.install(workers), [Some(0)].into());

        reserve.start_one().unwrap();
        let meeting = std::sync::Barrier::new(2);
        let meet = || (meeting.wait(), rayon::current_thread_index()).1;
        let (left, right) = pool.install(|| rayon::join(meet, meet));
        assert_eq!(BTreeSet::from([left, right]), [Some(0), Some(1)].into());
    }
}
