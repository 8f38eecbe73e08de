//! Short ways to write a [`Command`].

use super::gpu::{Argument, Command, Launch, Product, Shape, Span};

pub const WARP: usize = 32;
/// The threads of a block, where the size of the work does not decide it.
pub const BLOCK: usize = 256;
pub const LARGEST_BLOCK: usize = 1024;

/// A value that becomes one or more of a kernel's arguments.
pub trait Arguments {
    fn push_to(&self, arguments: &mut Vec<Argument>);
}

macro_rules! argument {
    ($($type:ty: $value:ident => $argument:expr,)*) => {$(
        impl Arguments for $type {
            fn push_to(&self, arguments: &mut Vec<Argument>) {
                let $value = *self;
                arguments.push($argument);
            }
        }
    )*};
}

argument! {
    Span: span => Argument::Pointer(span),
    Option<Span>: span => span.map_or(Argument::Null, Argument::Pointer),
    usize: number => Argument::U32(number.try_into().expect("sizes fit in 32 bits")),
    u32: number => Argument::U32(number),
    bool: flag => Argument::U32(flag.into()),
    f32: number => Argument::F32(number),
}

impl Arguments for Vec<Argument> {
    fn push_to(&self, arguments: &mut Vec<Argument>) {
        arguments.extend(self);
    }
}

pub fn arguments(values: &[&dyn Arguments]) -> Vec<Argument> {
    let mut arguments = Vec::with_capacity(2 * values.len());
    values.iter().for_each(|value| value.push_to(&mut arguments));
    arguments
}

pub fn launch(kernel: &'static str, grid: [usize; 2], threads: usize, values: &[&dyn Arguments]) -> Command {
    Command::Launch(Launch { kernel, grid, threads, arguments: arguments(values) })
}

/// A kernel of `elements.cu`, over a `[rows, cols]` matrix.
pub fn on_elements(kernel: &'static str, rows: usize, cols: usize, values: &[&dyn Arguments]) -> Command {
    launch(kernel, [(rows * cols / 8).div_ceil(BLOCK), 1], BLOCK, &[&rows, &cols, &arguments(values)])
}

/// A kernel of `columns.cu` that sums over all rows.
pub fn on_columns(kernel: &'static str, rows: usize, cols: usize, values: &[&dyn Arguments]) -> Command {
    launch(kernel, [1, cols.div_ceil(16)], BLOCK, &[&rows, &cols, &arguments(values)])
}

/// A kernel with a block for each row and, as far as `most_threads` go, a thread for each 8 columns.
pub fn on_rows(
    kernel: &'static str,
    [rows, cols]: [usize; 2],
    most_threads: usize,
    values: &[&dyn Arguments],
) -> Command {
    launch(kernel, [rows, 1], cols.div_ceil(8).next_multiple_of(WARP).min(most_threads), values)
}

/// Dense row-major matrices of one shape, end to end.
#[derive(Clone, Copy, Debug)]
pub struct Matrix {
    pub span: Span,
    pub rows: usize,
    pub cols: usize,
    transposed: bool,
}

impl Matrix {
    pub fn new(span: Span, rows: usize, cols: usize) -> Self {
        Self { span, rows, cols, transposed: false }
    }

    pub fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows, transposed: !self.transposed, ..self }
    }

    /// `output = self·right`. A row-major matrix is the column-major one of its transpose, so BLAS is asked for
    /// `outputᵀ = rightᵀ·selfᵀ`.
    pub fn times(self, right: Self, output: Span) -> Product {
        assert_eq!(self.cols, right.rows);
        let shape = Shape {
            m: right.cols,
            n: self.rows,
            k: self.cols,
            transposed: [right.transposed, self.transposed],
            count: output.len / (self.rows * right.cols).max(1),
        };
        Product { shape, a: right.span, b: self.span, c: output, bias: None, alpha: 1.0, beta: 0.0 }
    }

    /// `output += self·right`.
    pub fn add_times(self, right: Self, output: Span) -> Command {
        Product { beta: 1.0, ..self.times(right, output) }.into()
    }
}

impl From<Product> for Command {
    fn from(product: Product) -> Self {
        Self::Product(product)
    }
}

impl Command {
    /// Whether there is nothing to do, as when no sentence joins a search step. CUDA refuses empty launches.
    pub(super) fn is_empty(&self) -> bool {
        match self {
            Self::Launch(launch) => launch.grid.contains(&0),
            Self::Product(product) => product.c.len == 0 || product.shape.k == 0,
            Self::Zero(span) | Self::Copy { to: span, .. } => span.len == 0,
            Self::Pair(..) => false,
        }
    }
}
