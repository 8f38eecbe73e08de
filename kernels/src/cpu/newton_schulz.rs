//! Muon's rounds of [`NEWTON_SCHULZ`], on one thread.

use super::{
    pack::{Matrix, Packed, Shape, pack_tile, pack_transposed_tile},
    product::{Factors, Left, multiply_tile},
    simd::{Element, LANES, Simd, for_vectors},
    tile::Tile,
};
use crate::NEWTON_SCHULZ;

pub struct Orthogonaliser<'a, S> {
    pub s: S,
    pub packed: &'a mut [f32],
    pub sums: &'a mut [f32],
}

impl<S: Simd> Orthogonaliser<'_, S> {
    /// The words that [`Self::run`]'s `squares`, and the two fields, need.
    pub fn room(rows: usize, cols: usize) -> [usize; 3] {
        let (short, long) = (rows.min(cols), rows.max(cols));
        let packed = Shape::new::<S>(long, short).size().max(Shape::new::<S>(short, long).size());
        [3 * short * short / S::Element::PER_WORD, packed, rows * Shape::new::<S>(0, cols).padded_cols()]
    }

    /// A round multiplies `x` by a polynomial `P` of its Gram matrix `A`, which so becomes `P·A·P`. Where `x` is long,
    /// several rounds are therefore made on those small matrices alone: as many as the elements' rounding allows.
    /// A tall `x` is multiplied from the right by the same symmetric matrix that its transpose would be from the left.
    #[inline(always)]
    pub fn run(mut self, x: &mut [S::Element], (rows, cols): (usize, usize), squares: &mut [S::Element]) {
        let (short, long, wide) = (rows.min(cols), rows.max(cols), rows <= cols);
        let together = match S::Element::PER_WORD {
            _ if long < 2 * short => 1,
            1 => NEWTON_SCHULZ.len(),
            _ => 2,
        };
        let (gram, rest) = squares.split_at_mut(short * short);
        let (mut polynomial, mut product) = rest.split_at_mut(short * short);
        for rounds in NEWTON_SCHULZ.chunks(together) {
            self.gram(Matrix::dense(x, rows, cols));
            self.keep(gram, short);
            for (round, &coefficients) in rounds.iter().enumerate() {
                self.polynomial(gram, short, coefficients, polynomial);
                let shape = self.pack(Matrix::dense(polynomial, short, short));
                for _ in 0..if round + 1 < rounds.len() { 2 } else { 0 } {
                    self.multiply(Some(Matrix::dense(gram, short, short)), shape);
                    self.keep(gram, short);
                }
                if round == 0 {
                    std::mem::swap(&mut polynomial, &mut product);
                } else {
                    self.multiply(Some(Matrix::dense(product, short, short)), shape);
                    self.keep(product, short);
                }
            }
            let (x_matrix, product) = (Matrix::dense(x, rows, cols), Matrix::dense(product, short, short));
            let (left, right) = if wide { (product, x_matrix) } else { (x_matrix, product) };
            let shape = self.pack(right);
            self.multiply(Some(left), shape);
            self.keep(x, cols);
        }
    }

    /// Leaves in the sums the Gram matrix of the short side.
    #[inline(always)]
    fn gram(&mut self, x: Matrix<S::Element>) {
        if x.rows <= x.cols {
            let shape = Shape::new::<S>(x.cols, x.rows);
            pack_transposed_tile(self.s, x, shape.tile(self.packed));
            self.multiply(Some(x), shape);
        } else {
            let shape = self.pack(x);
            self.multiply(None, shape);
        }
    }

    /// Sets `out` to `a·I + b·gram + c·gram²`.
    #[inline(always)]
    fn polynomial(&mut self, gram: &[S::Element], size: usize, (a, b, c): (f32, f32, f32), out: &mut [S::Element]) {
        let (s, gram) = (self.s, Matrix::dense(gram, size, size));
        let shape = self.pack(gram);
        self.multiply(Some(gram), shape);
        let mut diagonal = [0.0; 2 * LANES];
        diagonal[LANES] = a;
        for (row, (out, squared)) in
            out.chunks_exact_mut(size).zip(self.sums.chunks_exact(shape.padded_cols())).enumerate()
        {
            let (gram, own) = (gram.row(row), s.load(&diagonal[LANES - row % LANES..]));
            for_vectors!(at in size => {
                let identity = if row / LANES * LANES == at.start { own } else { s.zero() };
                let linear = s.mul_add(s.widen(&gram[at]), s.splat(b), identity);
                s.narrow(&mut out[at], s.mul_add(s.load(&squared[at]), s.splat(c), linear));
            });
        }
    }

    fn pack(&mut self, right: Matrix<S::Element>) -> Shape {
        let (s, shape) = (self.s, Shape::new::<S>(right.rows, right.cols));
        s.outline(
            #[inline(always)]
            || pack_tile(s, right, shape.tile(self.packed)),
        );
        shape
    }

    /// Leaves in the sums `left`, or else the packed matrix's transpose, times the packed matrix.
    fn multiply(&mut self, left: Option<Matrix<S::Element>>, shape: Shape) {
        let right = Packed { words: self.packed, shape };
        let (left, rows) = left.map_or((Left::Columns(right), shape.cols), |left| (Left::rows(left), left.rows));
        multiply_tile(self.s, Factors::new(left, right), &mut Tile::whole(self.sums, rows, shape.padded_cols()));
    }

    /// Sets `out`, whose rows have `cols` elements, to the sums.
    fn keep(&self, out: &mut [S::Element], cols: usize) {
        let (s, stride) = (self.s, Shape::new::<S>(0, cols).padded_cols());
        s.outline(
            #[inline(always)]
            || {
                for (out, sums) in out.chunks_exact_mut(cols).zip(self.sums.chunks_exact(stride)) {
                    for_vectors!(at in cols => {
                        s.narrow(&mut out[at], s.load(&sums[at]));
                    });
                }
            },
        );
    }
}
