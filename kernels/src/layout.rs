//! Where each parameter lies in a model's one flat buffer.

use std::ops::Range;

/// A row-major `[rows, cols]` stretch of the flat buffer. A vector has one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Param {
    /// Its place in [`Layout::entries`].
    pub index: usize,
    pub offset: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Param {
    pub fn size(&self) -> usize {
        self.rows * self.cols
    }

    pub fn range(&self) -> Range<usize> {
        self.offset..self.offset + self.size()
    }
}

/// How a parameter is used, which decides how it is optimised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// `[vocabulary, width]`: embeddings, and perhaps the softmax matrix.
    Table,
    /// `[outputs, inputs]` of a linear layer.
    Matrix,
    /// A bias or a gain.
    Vector,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub param: Param,
    pub role: Role,
}

/// All parameters of a model, end to end. Every `cols` is a multiple of 8.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    entries: Vec<Entry>,
}

impl Layout {
    pub fn add(&mut self, name: impl Into<String>, role: Role, rows: usize, cols: usize) -> Param {
        assert!(cols.is_multiple_of(8), "kernels need columns in multiples of 8");
        let param = Param { index: self.entries.len(), offset: self.size(), rows, cols };
        self.entries.push(Entry { name: name.into(), param, role });
        param
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The number of weights.
    pub fn size(&self) -> usize {
        self.entries.last().map_or(0, |entry| entry.param.range().end)
    }
}

/// One of the f32 values that a backend keeps for each weight. All start at zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Weight,
    Gradient,
    /// Adam's first moment, or Muon's momentum.
    Momentum,
    /// Adam's second moment.
    Variance,
    /// The running average of the weight.
    Average,
}

impl Slot {
    pub const COUNT: usize = 5;
}
