//! An activation or a gradient on the device.

use std::{cell::OnceCell, rc::Rc};

use super::{commands::Matrix, gpu::Span, pool::Block};
use crate::Side;

/// One row for each row of its side's capacity. Rows past the real ones are padding: finite in an activation, and
/// zero in a gradient, so that they add nothing to a sum over rows.
#[derive(Clone)]
pub struct Buffer {
    pub block: Rc<Block>,
    pub side: Side,
    pub rows: usize,
    pub real_rows: usize,
    pub cols: usize,
    /// Fewer than `cols` only in logits.
    pub real_cols: usize,
    /// Of a stream, for its norm's backward kernels: each row's mean and inverse deviation.
    pub moments: OnceCell<Rc<Block>>,
    /// Of queries, for attention's backward kernels: its output, and the logarithm of each softmax's denominator.
    pub attended: OnceCell<[Rc<Block>; 2]>,
}

impl Buffer {
    pub fn span(&self) -> Span {
        self.block.span
    }

    pub fn matrix(&self) -> Matrix {
        Matrix::new(self.span(), self.rows, self.cols)
    }

    /// From `column` of the first row to the end of the last.
    pub fn columns_from(&self, column: usize) -> Span {
        self.span().slice(column.min(self.span().len)..)
    }
}
