//! Page-aligned memory that is recycled, so that an update allocates no buffer.

use std::{
    cell::RefCell,
    ops::{Deref, DerefMut},
    rc::Rc,
};

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::{Error, Result};

/// Zeroed memory, of which only the pages that get touched are ever resident.
pub struct Memory(MmapMut);

impl Memory {
    pub fn new(bytes: usize) -> Result<Self> {
        let map = MmapMut::map_anon(bytes.max(1).next_multiple_of(4096))
            .map_err(|error| Error::Device(format!("cannot allocate {} MB: {error}", bytes >> 20)))?;
        // Large pages only spare address translations, so a refusal does no harm.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map))
    }

    /// Says that only scattered parts will be touched, for which large pages would take far more memory.
    pub fn expect_sparse_use(&self) {
        #[cfg(target_os = "linux")]
        let _ = self.0.advise(memmap2::Advice::NoHugePage);
    }

    pub fn view<T: Pod>(&self) -> &[T] {
        bytemuck::cast_slice(&self.0)
    }

    pub fn view_mut<T: Pod>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

#[derive(Clone, Default)]
pub struct Pool(Rc<RefCell<Vec<Memory>>>);

impl Pool {
    /// Memory with whatever its last user left in it. The last one returned comes first: it is still in cache.
    pub fn take(&self, bytes: usize) -> Result<Pooled> {
        let size = bytes.max(1 << 16).next_power_of_two();
        let mut free = self.0.borrow_mut();
        let memory = match free.iter().rposition(|memory| memory.0.len() == size) {
            Some(index) => free.remove(index),
            None => Memory::new(size)?,
        };
        Ok(Pooled { memory: Some(memory), pool: self.clone() })
    }
}

pub struct Pooled {
    memory: Option<Memory>,
    pool: Pool,
}

impl Deref for Pooled {
    type Target = Memory;

    fn deref(&self) -> &Memory {
        self.memory.as_ref().expect("only `drop` takes the memory")
    }
}

impl DerefMut for Pooled {
    fn deref_mut(&mut self) -> &mut Memory {
        self.memory.as_mut().expect("only `drop` takes the memory")
    }
}

impl Drop for Pooled {
    fn drop(&mut self) {
        self.pool.0.borrow_mut().extend(self.memory.take());
    }
}

#[derive(Clone, Copy, Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
struct CacheLine([f32; 16]);

/// Lends this thread's scratch memory as slices of the given lengths, each starting a cache line. Not reentrant.
pub fn with_scratch<const N: usize, R>(lengths: [usize; N], work: impl FnOnce([&mut [f32]; N]) -> R) -> R {
    thread_local!(static SCRATCH: RefCell<Vec<CacheLine>> = const { RefCell::new(Vec::new()) });
    SCRATCH.with_borrow_mut(|scratch| {
        let lines = lengths.iter().map(|length| length.div_ceil(16)).sum();
        if scratch.len() < lines {
            scratch.resize(lines, CacheLine([0.0; 16]));
        }
        let mut rest: &mut [f32] = bytemuck::cast_slice_mut(scratch);
        work(lengths.map(|length| {
            let part;
            (part, rest) = std::mem::take(&mut rest).split_at_mut(length.next_multiple_of(16));
            &mut part[..length]
        }))
    })
}
