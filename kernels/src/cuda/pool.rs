//! Memory for activations. It is handed out on the host, in the order of the commands that use it.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use super::{
    gpu::{ALIGNMENT, Element, Span},
    queue::{Allocation, Queue},
};
use crate::{Error, Result};

/// The pool doubles until its steps reach this many bytes.
const LARGEST_STEP: usize = 256 << 20;

#[derive(Clone)]
pub struct Pool {
    queue: Rc<Queue>,
    chunks: Rc<RefCell<Vec<Chunk>>>,
}

struct Chunk {
    memory: Allocation,
    /// The length of each free stretch, by address. No two touch.
    free: BTreeMap<u64, u64>,
}

impl Chunk {
    fn take(&mut self, bytes: u64) -> Option<u64> {
        let (&address, &length) = self.free.iter().find(|&(_, &length)| length >= bytes)?;
        self.free.remove(&address);
        if length > bytes {
            self.free.insert(address + bytes, length - bytes);
        }
        Some(address)
    }

    fn give_back(&mut self, address: u64, bytes: u64) {
        let length = bytes + self.free.remove(&(address + bytes)).unwrap_or(0);
        match self.free.range_mut(..address).next_back() {
            Some((start, before)) if start + *before == address => *before += length,
            _ => drop(self.free.insert(address, length)),
        }
    }

    fn holds(&self, address: u64) -> bool {
        address.checked_sub(self.memory.span.address).is_some_and(|offset| offset < self.memory.span.bytes() as u64)
    }

    fn is_idle(&self) -> bool {
        self.free.get(&self.memory.span.address) == Some(&(self.memory.span.bytes() as u64))
    }
}

impl Pool {
    pub fn new(queue: Rc<Queue>) -> Self {
        Self { queue, chunks: Rc::default() }
    }

    /// Uninitialised memory.
    pub fn take(&self, len: usize, element: Element) -> Result<Block> {
        let bytes = (len * element.bytes()).max(1).next_multiple_of(ALIGNMENT);
        let mut chunks = self.chunks.borrow_mut();
        loop {
            if let Some(address) = chunks.iter_mut().find_map(|chunk| chunk.take(bytes as u64)) {
                return Ok(Block { span: Span { address, len, element }, bytes: bytes as u64, pool: self.clone() });
            }
            let step = chunks.iter().map(|chunk| chunk.memory.span.bytes()).sum::<usize>().min(LARGEST_STEP);
            let allocate = |bytes: usize| self.queue.allocate(bytes / 4, Element::U32);
            let memory = match allocate(bytes.max(step)) {
                Err(Error::OutOfMemory) if step > bytes => allocate(bytes),
                other => other,
            }?;
            chunks.push(Chunk { free: [(memory.span.address, memory.span.bytes() as u64)].into(), memory });
        }
    }

    /// Whether no block is out.
    pub fn is_idle(&self) -> bool {
        self.chunks.borrow().iter().all(Chunk::is_idle)
    }

    /// Returns unused memory to the device.
    pub fn trim(&self) {
        self.chunks.borrow_mut().retain(|chunk| !chunk.is_idle());
    }
}

/// Once dropped, its memory may go to the next command.
pub struct Block {
    pub span: Span,
    bytes: u64,
    pool: Pool,
}

impl Drop for Block {
    fn drop(&mut self) {
        let mut chunks = self.pool.chunks.borrow_mut();
        let chunk = chunks.iter_mut().find(|chunk| chunk.holds(self.span.address));
        chunk.expect("a chunk outlives its blocks").give_back(self.span.address, self.bytes);
    }
}
