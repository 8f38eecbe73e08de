//! The threads, memory and GPUs that running steps share.

use super::Gpu;
use crate::op::Resources;

/// What one running step holds.
#[derive(Debug, Default, PartialEq)]
pub struct Grant {
    pub threads: usize,
    /// The most threads that it may come to have.
    pub pool: usize,
    memory: u64,
    pub gpus: Vec<Gpu>,
}

pub struct Budget {
    threads: usize,
    free_threads: usize,
    memory: u64,
    used_memory: u64,
    gpus: usize,
    free_gpus: Vec<Gpu>,
}

impl Budget {
    pub fn new(threads: usize, memory: u64, gpus: Vec<Gpu>) -> Budget {
        Budget { threads, free_threads: threads, memory, used_memory: 0, gpus: gpus.len(), free_gpus: gpus }
    }

    pub fn is_spent(&self) -> bool {
        self.free_threads == 0 && self.free_gpus.is_empty()
    }

    /// Grants what a step needs to start, if that is free. A step that asks for more than there is runs alone.
    pub fn take(&mut self, wanted: &Resources) -> Option<Grant> {
        let gpus = wanted.gpus.min(self.gpus);
        let memory = wanted.memory.min(self.memory);
        let (threads, pool) = match wanted.threads.map(|threads| threads.clamp(1, self.threads)) {
            // A GPU never waits for a core.
            fixed if gpus > 0 => (self.free_threads.min(1), fixed.unwrap_or(self.threads.div_ceil(self.gpus))),
            Some(threads) => (threads, threads),
            None => (1, self.threads),
        };
        if threads > self.free_threads || gpus > self.free_gpus.len() || memory > self.memory - self.used_memory {
            return None;
        }
        self.free_threads -= threads;
        self.used_memory += memory;
        Some(Grant { threads, pool, memory, gpus: self.free_gpus.drain(..gpus).collect() })
    }

    /// Adds a thread to a grant, if one is free.
    pub fn grow(&mut self, grant: &mut Grant) -> bool {
        let grows = self.free_threads > 0 && grant.threads < grant.pool;
        self.free_threads -= usize::from(grows);
        grant.threads += usize::from(grows);
        grows
    }

    pub fn give_back(&mut self, grant: Grant) {
        self.free_threads += grant.threads;
        self.used_memory -= grant.memory;
        self.free_gpus.extend(grant.gpus);
        self.free_gpus.sort_by_key(|gpu| gpu.ordinal);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parallel_step_grows_into_threads_that_others_leave() {
        let mut budget = Budget::new(2, 1 << 30, Vec::new());
        let mut long = budget.take(&Resources::parallel()).unwrap();
        let short = budget.take(&Resources::default()).unwrap();
        assert!(budget.take(&Resources::default()).is_none() && !budget.grow(&mut long));
        budget.give_back(short);
        assert!(budget.grow(&mut long));
        assert_eq!(long.threads, 2);
    }

    #[test]
    fn a_step_larger_than_memory_runs_alone() {
        let mut budget = Budget::new(8, 1 << 30, Vec::new());
        let (small, huge) = (Resources::default(), Resources { memory: 1 << 40, ..Resources::default() });
        let first = budget.take(&small).unwrap();
        assert!(budget.take(&huge).is_none());
        budget.give_back(first);
        assert!(budget.take(&huge).is_some() && budget.take(&small).is_none());
    }

    #[test]
    fn each_gpu_runs_one_step_however_few_cores_there_are() {
        let gpus = (0..2).map(|ordinal| Gpu { ordinal, name: String::new() }).collect();
        let (mut budget, training) = (Budget::new(1, 1 << 30, gpus), Resources { gpus: 1, ..Resources::parallel() });
        let (first, second) = (budget.take(&training).unwrap(), budget.take(&training).unwrap());
        assert_eq!((first.gpus[0].ordinal, second.gpus[0].ordinal), (0, 1));
        assert!(budget.take(&training).is_none());
        budget.give_back(second);
        assert_eq!(budget.take(&training).unwrap().gpus[0].ordinal, 1);
    }
}
