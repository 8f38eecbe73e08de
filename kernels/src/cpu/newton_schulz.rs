//! Muon's rounds of [`NEWTON_SCHULZ`], on one thread.

use super::{
    pack::{Floats, Matrix, PANEL, Packed, Shape, pack_tile, pack_transposed_tile, transposed_block},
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
        let groups: &[usize] = match S::Element::PER_WORD {
            _ if long < 2 * short => &[1; 5],
            1 => &[5],
            _ if long <= 4 * short => &[2, 2, 1],
            // Three together cost bf16 some precision: they come last, when the singular values are closer.
            _ => &[2, 3],
        };
        let mut remaining = NEWTON_SCHULZ;
        let (gram, rest) = squares.split_at_mut(short * short);
        let (mut polynomial, mut product) = rest.split_at_mut(short * short);
        for &group in groups {
            let rounds = remaining.split_off(..group).expect("the groups add up to all the rounds");
            self.gram(Matrix::dense(x, rows, cols));
            self.keep(gram, short);
            for (round, &coefficients) in rounds.iter().enumerate() {
                self.polynomial(gram, short, coefficients, polynomial);
                let shape = self.pack(Matrix::dense(polynomial, short, short));
                for _ in 0..if round + 1 < rounds.len() { 2 } else { 0 } {
                    self.multiply(Matrix::dense(gram, short, short), shape);
                    self.keep(gram, short);
                }
                if round == 0 {
                    std::mem::swap(&mut polynomial, &mut product);
                } else {
                    self.multiply(Matrix::dense(product, short, short), shape);
                    self.keep(product, short);
                }
            }
            let (x_matrix, product) = (Matrix::dense(x, rows, cols), Matrix::dense(product, short, short));
            let (left, right) = if wide { (product, x_matrix) } else { (x_matrix, product) };
            let shape = self.pack(right);
            self.multiply(left, shape);
            self.keep(x, cols);
        }
    }

    /// Leaves in the sums the Gram matrix of the short side. Blocks below the diagonal are mirrored, not computed.
    #[inline(always)]
    fn gram(&mut self, x: Matrix<S::Element>) {
        let (s, wide) = (self.s, x.rows <= x.cols);
        let shape = if wide { Shape::new::<S>(x.cols, x.rows) } else { self.pack(x) };
        if wide {
            pack_transposed_tile(s, x, shape.tile(self.packed));
        }
        let (right, size, stride) = (Packed { words: self.packed, shape }, shape.cols, shape.padded_cols());
        let factors = Factors::new(if wide { Left::rows(x) } else { Left::Columns(right) }, right);
        for mut block in Tile::whole(self.sums, size, stride).grid(PANEL, PANEL) {
            if block.rows().start <= block.cols().start {
                multiply_tile(s, factors, &mut block);
            }
        }
        for row in (PANEL..size).step_by(LANES) {
            for col in (0..row / PANEL * PANEL).step_by(LANES) {
                let mirrored = transposed_block(s, Floats(Matrix::dense(self.sums, size, stride)), col, row);
                for (row, values) in (row..size).zip(mirrored) {
                    s.store(&mut self.sums[row * stride + col..], values);
                }
            }
        }
    }

    /// Sets `out` to `a·I + b·gram + c·gram²`.
    #[inline(always)]
    fn polynomial(&mut self, gram: &[S::Element], size: usize, (a, b, c): (f32, f32, f32), out: &mut [S::Element]) {
        let (s, gram) = (self.s, Matrix::dense(gram, size, size));
        let shape = self.pack(gram);
        self.multiply(gram, shape);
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

    /// Leaves in the sums `left` times the packed matrix.
    fn multiply(&mut self, left: Matrix<S::Element>, shape: Shape) {
        let factors = Factors::new(Left::rows(left), Packed { words: self.packed, shape });
        multiply_tile(self.s, factors, &mut Tile::whole(self.sums, left.rows, shape.padded_cols()));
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
