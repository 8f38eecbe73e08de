//! The little that the backend asks of a GPU. A card implements it, and so does the tests' stand-in.

use std::ops::{Bound, RangeBounds};

use crate::Result;

/// One in-order queue of work on a device, with the kernels of [`super::SOURCES`] compiled for one precision.
pub trait Gpu {
    /// The address of uninitialised memory, aligned to [`ALIGNMENT`]. Only this and `record` report
    /// [`crate::Error::OutOfMemory`].
    fn allocate(&self, bytes: usize) -> Result<u64>;

    /// Waits for the work given so far, and frees an allocation.
    fn free(&self, address: u64);

    /// Follows the work given so far. `bytes` fills `to`, and may be reused on return.
    fn upload(&self, to: Span, bytes: &[u8]) -> Result<()>;

    /// Waits for the work given so far. `from` fills `bytes`.
    fn download(&self, from: Span, bytes: &mut [u8]) -> Result<()>;

    /// Starts the commands, and may return before they finish.
    fn run(&self, commands: &[Command]) -> Result<()>;

    /// Prepares commands to be run many times at the cost of one launch. It runs nothing.
    fn record(&self, commands: &[Command]) -> Result<Box<dyn Replay>>;
}

/// Recorded commands. Their addresses and numbers are fixed; only what memory holds can differ between replays.
pub trait Replay {
    fn replay(&self) -> Result<()>;
}

/// In bytes, of every allocation, buffer and parameter.
pub const ALIGNMENT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    Bf16,
    F32,
    F64,
    U32,
}

impl Element {
    pub fn bytes(self) -> usize {
        match self {
            Self::Bf16 => 2,
            Self::F32 | Self::U32 => 4,
            Self::F64 => 8,
        }
    }
}

/// `len` values in device memory. It owns nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub address: u64,
    pub len: usize,
    pub element: Element,
}

impl Span {
    pub fn bytes(self) -> usize {
        self.len * self.element.bytes()
    }

    pub(super) fn slice(self, range: impl RangeBounds<usize>) -> Self {
        let start = if let Bound::Included(&start) = range.start_bound() { start } else { 0 };
        let end = if let Bound::Excluded(&end) = range.end_bound() { end } else { self.len };
        assert!(start <= end && end <= self.len, "{start}..{end} is outside {self:?}");
        Self { address: self.address + (start * self.element.bytes()) as u64, len: end - start, ..self }
    }
}

#[derive(Clone, Debug)]
pub enum Command {
    Launch(Launch),
    Product(Product),
    Zero(Span),
    Copy {
        from: Span,
        to: Span,
    },
    /// Two lists, without further pairs, that may run side by side. Neither writes what the other touches.
    Pair(Vec<Command>, Vec<Command>),
}

#[derive(Clone, Debug)]
pub struct Launch {
    pub kernel: &'static str,
    /// Blocks along x and y; neither is zero.
    pub grid: [usize; 2],
    /// In a block: whole warps.
    pub threads: usize,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Copy, Debug)]
pub enum Argument {
    Pointer(Span),
    Null,
    U32(u32),
    F32(f32),
}

/// `c = alpha·op(a)·op(b) + beta·c + bias`, as BLAS means it: matrices are column-major, and `bias` has one value for
/// each of the `m` rows. With a `beta` of zero, `c` is not read.
#[derive(Clone, Copy, Debug)]
pub struct Product {
    pub shape: Shape,
    pub a: Span,
    pub b: Span,
    pub c: Span,
    pub bias: Option<Span>,
    pub alpha: f32,
    pub beta: f32,
}

/// `[m, k]·[k, n]`, for each of `count` dense matrices that lie end to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub m: usize,
    pub n: usize,
    pub k: usize,
    pub transposed: [bool; 2],
    pub count: usize,
}

impl Shape {
    /// The rows and columns of `a`, `b` and `c` as they are stored.
    pub fn stored(&self) -> [(usize, usize); 3] {
        let Self { m, n, k, transposed, .. } = *self;
        [if transposed[0] { (k, m) } else { (m, k) }, if transposed[1] { (n, k) } else { (k, n) }, (m, n)]
    }
}

impl Product {
    /// In bytes, of every matrix and bias of a product.
    pub const ALIGNMENT: usize = 128;
}
