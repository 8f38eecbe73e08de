//! Commands on their way to a GPU, and memory that lives until they have run.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use bytemuck::Pod;

use super::gpu::{Command, Element, Gpu, Span};
use crate::Result;

/// Commands wait here until something needs their results. So a pass that fails on the way has changed nothing, and
/// an op can still be merged with the one before it. All backends of a device share one queue.
pub struct Queue {
    pub gpu: Box<dyn Gpu>,
    waiting: RefCell<Vec<Command>>,
    /// Counts every change to `waiting`.
    version: Cell<u64>,
    /// Allocations that were dropped while waiting commands might name them.
    retired: RefCell<Vec<u64>>,
}

impl Queue {
    pub fn new(gpu: Box<dyn Gpu>) -> Rc<Self> {
        Rc::new(Self { gpu, waiting: RefCell::default(), version: Cell::new(0), retired: RefCell::default() })
    }

    pub fn push(&self, command: impl Into<Command>) {
        self.version.update(|version| version + 1);
        self.waiting.borrow_mut().push(command.into());
    }

    /// Two lists that may run side by side. `beside` is the one that fills the gaps that `main` leaves on the GPU.
    pub fn push_pair(&self, main: impl IntoIterator<Item = Command>, beside: impl IntoIterator<Item = Command>) {
        let needed = |command: &Command| !command.is_empty();
        self.push(Command::Pair(
            main.into_iter().filter(needed).collect(),
            beside.into_iter().filter(needed).collect(),
        ));
    }

    pub fn version(&self) -> u64 {
        self.version.get()
    }

    /// Takes back the last command, for the caller to replace.
    pub fn retract(&self) {
        self.waiting.borrow_mut().pop();
    }

    /// Removes the waiting commands without running them.
    pub fn take(&self) -> Vec<Command> {
        self.version.update(|version| version + 1);
        let mut commands = self.waiting.take();
        commands.retain(|command| !command.is_empty());
        commands
    }

    pub fn flush(&self) -> Result<()> {
        let outcome = self.gpu.run(&self.take());
        self.free_retired();
        outcome
    }

    pub fn upload<T: Pod>(&self, to: Span, values: &[T]) -> Result<()> {
        assert_eq!(size_of_val(values), to.bytes());
        self.flush()?;
        if values.is_empty() { Ok(()) } else { self.gpu.upload(to, bytemuck::cast_slice(values)) }
    }

    pub fn download<T: Pod>(&self, from: Span) -> Result<Vec<T>> {
        assert_eq!(size_of::<T>(), from.element.bytes());
        self.flush()?;
        let mut values = vec![T::zeroed(); from.len];
        if from.len > 0 {
            self.gpu.download(from, bytemuck::cast_slice_mut(&mut values))?;
        }
        Ok(values)
    }

    pub fn allocate(self: &Rc<Self>, len: usize, element: Element) -> Result<Allocation> {
        let address = self.gpu.allocate((len * element.bytes()).max(1))?;
        Ok(Allocation { span: Span { address, len, element }, queue: self.clone() })
    }

    pub fn zeros(self: &Rc<Self>, len: usize, element: Element) -> Result<Allocation> {
        let allocation = self.allocate(len, element)?;
        self.push(Command::Zero(allocation.span));
        self.flush()?;
        Ok(allocation)
    }

    pub fn holding<T: Pod>(self: &Rc<Self>, values: &[T], element: Element) -> Result<Allocation> {
        let allocation = self.allocate(values.len(), element)?;
        self.upload(allocation.span, values)?;
        Ok(allocation)
    }

    fn free_retired(&self) {
        self.retired.take().into_iter().for_each(|address| self.gpu.free(address));
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.free_retired();
    }
}

pub struct Allocation {
    pub span: Span,
    queue: Rc<Queue>,
}

impl Drop for Allocation {
    fn drop(&mut self) {
        self.queue.retired.borrow_mut().push(self.span.address);
        if self.queue.waiting.borrow().is_empty() {
            self.queue.free_retired();
        }
    }
}
