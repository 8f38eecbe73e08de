//! One optimiser update, as every backend must carry it out.

use crate::Param;

/// Moves every weight by its gradient, then sets the gradients to zero.
#[derive(Clone, Copy, Debug)]
pub struct Update {
    pub adam: Adam,
    /// Takes the place of Adam for every [`crate::Role::Matrix`].
    pub muon: Option<Muon>,
    /// Tables and matrices are multiplied by this before they move: weight decay.
    pub shrink: f32,
    /// Afterwards, `average += share * (weight - average)`. With `None` the average is left alone.
    pub average_share: Option<f32>,
}

/// `m = β1·m + (1−β1)·g`, `v = β2·v + (1−β2)·g²`, `w −= step·m / (√v + ε)`.
#[derive(Clone, Copy, Debug)]
pub struct Adam {
    /// The learning rate times both bias corrections.
    pub step: f32,
    pub beta1: f32,
    pub beta2: f32,
    pub epsilon: f32,
}

/// `m = μ·m + g`. Then for each of the matrix's [`strips`], with the short side as rows: `X = g + μ·m`, divided by
/// its Frobenius norm plus [`Muon::EPSILON`]; the rounds of [`NEWTON_SCHULZ`]; `w −= step·√(long side)·X`.
#[derive(Clone, Copy, Debug)]
pub struct Muon {
    /// About the root mean square of the change.
    pub step: f32,
    pub momentum: f32,
}

impl Muon {
    pub const EPSILON: f32 = 1e-12;
}

/// Each round `(a, b, c)` is `A = X·Xᵀ`, `X = (a·I + b·A + c·A²)·X`. Together they take singular values towards 1.
pub const NEWTON_SCHULZ: &[(f32, f32, f32)] = &[(3.4445, -4.775, 2.0315); 5];

/// The most rows or columns that are made orthogonal together. It keeps Muon's cost per weight the same at any width.
const STRIP: usize = 128;

/// A rectangle of a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    pub first_row: usize,
    pub first_col: usize,
    pub rows: usize,
    pub cols: usize,
}

/// Cuts the short side of a matrix (the rows of a square one) into strips that each span the whole long side.
pub fn strips(matrix: Param) -> impl Iterator<Item = Strip> {
    let Param { rows, cols, .. } = matrix;
    (0..rows.min(cols)).step_by(STRIP).map(move |first| {
        if rows <= cols {
            Strip { first_row: first, first_col: 0, rows: STRIP.min(rows - first), cols }
        } else {
            Strip { first_row: 0, first_col: first, rows, cols: STRIP.min(cols - first) }
        }
    })
}
