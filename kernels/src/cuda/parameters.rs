//! A model's weights, gradients and optimiser state on the device.

use std::rc::Rc;

use super::{
    commands::{Matrix, on_elements},
    gpu::{ALIGNMENT, Element, Span},
    queue::{Allocation, Queue},
};
use crate::{Entry, Error, Layout, Param, Result, Role, Slot};

/// A table's rows are made up to a multiple of this with zeros, since tensor cores are slow on odd sizes.
const TABLE_ROWS: usize = 64;

/// Each [`Slot`] is one buffer, in which every parameter starts on an aligned address.
pub struct Parameters {
    queue: Rc<Queue>,
    layout: Layout,
    /// Where each parameter starts, and where the last ends.
    starts: Vec<usize>,
    /// Each is made when first needed: search has only weights.
    slots: [Option<Allocation>; Slot::COUNT],
    /// The weights in bf16, if products are.
    rounded: Option<Allocation>,
}

fn padded_rows(entry: &Entry) -> usize {
    if entry.role == Role::Table { entry.param.rows.next_multiple_of(TABLE_ROWS) } else { entry.param.rows }
}

impl Parameters {
    pub fn new(queue: Rc<Queue>, layout: &Layout, real: Element) -> Result<Self> {
        let (mut starts, mut size) = (vec![0], 0);
        for entry in layout.entries() {
            size += (padded_rows(entry) * entry.param.cols).next_multiple_of(ALIGNMENT / Element::Bf16.bytes());
            starts.push(size);
        }
        if size > i32::MAX as usize {
            return Err(Error::Device(format!("the model has {size} weights; the most on a GPU is {}", i32::MAX)));
        }
        let rounded = (real == Element::Bf16).then(|| queue.zeros(size, real)).transpose()?;
        let mut parameters = Self { queue, layout: layout.clone(), starts, slots: Default::default(), rounded };
        parameters.provide(&[Slot::Weight])?;
        Ok(parameters)
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn provide(&mut self, slots: &[Slot]) -> Result<()> {
        for &slot in slots {
            if self.slots[slot as usize].is_none() {
                self.slots[slot as usize] = Some(self.queue.zeros(self.starts[self.starts.len() - 1], Element::F32)?);
            }
        }
        Ok(())
    }

    pub fn start(&self, param: Param) -> usize {
        self.starts[param.index]
    }

    pub fn whole(&self, slot: Slot) -> Span {
        self.slots[slot as usize].as_ref().expect("the slot was provided").span
    }

    pub fn whole_rounded(&self) -> Option<Span> {
        self.rounded.as_ref().map(|rounded| rounded.span)
    }

    /// With a table's padding.
    fn within(&self, whole: Span, param: Param) -> Matrix {
        let rows = padded_rows(&self.layout.entries()[param.index]);
        Matrix::new(whole.slice(self.start(param)..).slice(..rows * param.cols), rows, param.cols)
    }

    pub fn weight(&self, param: Param) -> Span {
        self.within(self.whole(Slot::Weight), param).span
    }

    pub fn gradient(&self, param: Param) -> Span {
        self.within(self.whole(Slot::Gradient), param).span
    }

    /// The weight as products read it.
    pub fn factor(&self, param: Param) -> Matrix {
        self.within(self.whole_rounded().unwrap_or(self.whole(Slot::Weight)), param)
    }

    pub fn write(&mut self, slot: Slot, param: Param, values: &[f32]) -> Result<()> {
        self.provide(&[slot])?;
        let span = self.within(self.whole(slot), param).span.slice(..param.size());
        self.queue.upload(span, values)?;
        if slot == Slot::Weight && self.rounded.is_some() {
            self.queue.push(on_elements("round_to_real", param.rows, param.cols, &[&span, &self.factor(param).span]));
        }
        self.queue.flush()
    }

    pub fn read(&self, slot: Slot, param: Param) -> Result<Vec<f32>> {
        match &self.slots[slot as usize] {
            Some(whole) => self.queue.download(self.within(whole.span, param).span.slice(..param.size())),
            None => Ok(vec![0.0; param.size()]),
        }
    }
}
