//! One vector type of 16 floats on every instruction set, so that each kernel is written once and adds in the
//! same order everywhere.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "x86_64")]
mod denormals;
mod portable;
mod stretch;

pub use portable::Portable;
pub(crate) use stretch::for_vectors;
pub use stretch::{Stretch, vectors};
#[cfg(target_arch = "x86_64")]
pub use {avx2::Avx2, avx512::Avx512};

use crate::{Precision, noise};

pub const LANES: usize = 16;

/// The number type of activations and of what products multiply.
pub trait Element: bytemuck::Pod + Send + Sync {
    const PRECISION: Precision;
    /// How many fit a 32-bit word. Products run over words, held as `f32` whatever their bits mean.
    const PER_WORD: usize = 4 / size_of::<Self>();
}

impl Element for f32 {
    const PRECISION: Precision = Precision::F32;
}

/// The upper half of an `f32`.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Bf16(u16);

#[cfg(target_arch = "x86_64")]
impl Element for Bf16 {
    const PRECISION: Precision = Precision::Bf16;
}

/// Proof that the CPU can multiply bytes, four to a lane of the vector `V`, into 32-bit sums.
pub trait ByteProducts<V>: Copy + Send + Sync + 'static {
    /// The largest signed byte that [`Self::dot`] multiplies exactly.
    const LARGEST_WEIGHT: f32;

    /// As [`Simd::outline`], with these instructions too.
    fn outline(self, work: impl FnOnce());
    fn dot(self, unsigned: V, signed: V, sums: V) -> V;
    fn to_floats(self, sums: V) -> V;
    /// Stores the low byte of each lane's nearest integer, as far as `to` reaches.
    fn store(self, to: &mut [u8], value: V);
}

/// Proof that the CPU has an instruction set. Its methods are fast only when inlined into [`Simd::run`].
/// Loads and stores touch the first 16 values of a slice, or all of a shorter one; missing lanes load as zero.
pub trait Simd: Copy + Send + Sync + 'static {
    type Vector: Copy;
    type Element: Element;
    type Bytes: ByteProducts<Self::Vector>;
    /// Whether there are registers for a product's tile to be four vectors wide, not one.
    const WIDE: bool;

    /// Calls `work`, which should be `#[inline(always)]`, with the instruction set enabled and denormals flushed.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
    /// Like `run` within it, as a function of its own: the registers are then all `work`'s.
    fn outline(self, work: impl FnOnce());
    fn bytes(self) -> Option<Self::Bytes>;

    fn splat(self, value: f32) -> Self::Vector;
    fn load(self, from: &[f32]) -> Self::Vector;
    fn store(self, to: &mut [f32], value: Self::Vector);
    fn widen(self, from: &[Self::Element]) -> Self::Vector;
    fn narrow(self, to: &mut [Self::Element], value: Self::Vector);

    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn div(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sqrt(self, a: Self::Vector) -> Self::Vector;
    /// `b` where either is NaN.
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a·b + c`.
    fn mul_add(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector;
    /// `value` where `gate` is positive, zero elsewhere.
    fn where_positive(self, gate: Self::Vector, value: Self::Vector) -> Self::Vector;
    /// A bit for each lane, the first lowest.
    fn lanes_above(self, a: Self::Vector, bound: f32) -> u16;
    /// `x` less its floor, and that floor in the form that [`Simd::times_power`] takes. `x` is at most 0.
    fn split(self, x: Self::Vector) -> [Self::Vector; 2];
    /// `a · 2^floor`, which is zero where the floor is below −126.
    fn times_power(self, a: Self::Vector, floor: Self::Vector) -> Self::Vector;
    /// Adds the upper half to the lower, four times over.
    fn sum_lanes(self, a: Self::Vector) -> f32;
    /// `a0 b0 a1 b1 …`, in two vectors.
    fn zip(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// Words that each hold one lane of the [`Element::PER_WORD`] vectors.
    #[inline(always)]
    fn words(self, first: Self::Vector, _second: Self::Vector) -> Self::Vector {
        first
    }

    /// Undoes [`Simd::words`].
    #[inline(always)]
    fn elements(self, words: Self::Vector) -> [Self::Vector; 2] {
        [words; 2]
    }

    /// `sum` plus the dot products of the elements in each pair of words.
    #[inline(always)]
    fn dot_words(self, a: Self::Vector, b: Self::Vector, sum: Self::Vector) -> Self::Vector {
        self.mul_add(a, b, sum)
    }

    /// Hints that the cache line at `address` will soon be read.
    #[inline(always)]
    fn prefetch(self, _address: *const f32) {}

    #[inline(always)]
    fn prefetch_all<T>(self, values: &[T]) {
        for line in 0..size_of_val(values).div_ceil(size_of::<[f32; LANES]>()) {
            self.prefetch(values.as_ptr().cast::<f32>().wrapping_add(line * LANES));
        }
    }

    #[inline(always)]
    fn zero(self) -> Self::Vector {
        self.splat(0.0)
    }

    #[inline(always)]
    fn lanes(self, a: Self::Vector) -> [f32; LANES] {
        let mut lanes = [0.0; LANES];
        self.store(&mut lanes, a);
        lanes
    }

    /// Combines each lane with the one `DISTANCE` away, a power of two. It is a constant so that this is one shuffle.
    #[inline(always)]
    fn fold_once<const MAX: bool, const DISTANCE: usize>(self, a: Self::Vector) -> Self::Vector {
        let (before, mut swapped) = (self.lanes(a), [0.0; LANES]);
        for (lane, swapped) in swapped.iter_mut().enumerate() {
            *swapped = before[lane ^ DISTANCE];
        }
        if MAX { self.max(a, self.load(&swapped)) } else { self.add(a, self.load(&swapped)) }
    }

    /// Leaves in each lane the greatest, or else the sum, of those that are a multiple of `PERIOD` (1 or 4) from it.
    #[inline(always)]
    fn fold_lanes<const MAX: bool, const PERIOD: usize>(self, a: Self::Vector) -> Self::Vector {
        const { assert!(PERIOD == 1 || PERIOD == 4) };
        let a = self.fold_once::<MAX, 4>(self.fold_once::<MAX, 8>(a));
        if PERIOD == 4 { a } else { self.fold_once::<MAX, 1>(self.fold_once::<MAX, 2>(a)) }
    }

    #[inline(always)]
    fn max_lane(self, a: Self::Vector) -> f32 {
        self.lanes(self.fold_lanes::<true, 1>(a))[0]
    }

    /// `to += value`.
    #[inline(always)]
    fn add_to(self, to: &mut [f32], value: Self::Vector) {
        self.store(to, self.add(self.load(to), value));
    }

    /// `e^x` for `x ≤ 0`, well within the precision of the elements, and exactly zero below −88.
    #[inline(always)]
    fn exp(self, x: Self::Vector) -> Self::Vector {
        // Polynomials for 2^x from 0 to 1, the highest power first. They err by 8e-8 and by 9e-5. The coarse one is
        // exact at 0, since running sums are often rescaled by e^0.
        const FINE: &[f32] = &[0.001_877_576_7, 0.008_989_34, 0.055_826_318, 0.240_153_61, 0.693_153_1, 0.999_999_94];
        const COARSE: &[f32] = &[0.077_068_04, 0.227_643_02, 0.695_117_86, 1.0];
        let coefficients = if Self::Element::PER_WORD == 1 { FINE } else { COARSE };
        let [fraction, floor] = self.split(self.mul(x, self.splat(std::f32::consts::LOG2_E)));
        let mut series = self.splat(coefficients[0]);
        for &coefficient in &coefficients[1..] {
            series = self.mul_add(series, fraction, self.splat(coefficient));
        }
        self.times_power(series, floor)
    }

    /// The logarithm of normal, positive numbers, nearly to f32's precision.
    #[inline(always)]
    fn ln(self, x: Self::Vector) -> Self::Vector {
        let (mut exponents, mut rests) = ([0.0; LANES], self.lanes(x));
        for (exponent, rest) in exponents.iter_mut().zip(&mut rests) {
            // The power of two that leaves a number between √½ and √2.
            let power = rest.to_bits().wrapping_sub(std::f32::consts::FRAC_1_SQRT_2.to_bits()) as i32 >> 23;
            (*exponent, *rest) = (power as f32, f32::from_bits(rest.to_bits().wrapping_sub((power << 23) as u32)));
        }
        let (rest, one) = (self.load(&rests), self.splat(1.0));
        let ratio = self.div(self.sub(rest, one), self.add(rest, one));
        let mut series = self.splat(2.0 / 7.0);
        for coefficient in [2.0 / 5.0, 2.0 / 3.0, 2.0] {
            series = self.mul_add(series, self.mul(ratio, ratio), self.splat(coefficient));
        }
        self.mul_add(self.load(&exponents), self.splat(std::f32::consts::LN_2), self.mul(series, ratio))
    }

    #[inline(always)]
    fn transpose(self, mut rows: [Self::Vector; LANES]) -> [Self::Vector; LANES] {
        for _ in 0..4 {
            let before = rows;
            for pair in 0..LANES / 2 {
                [rows[2 * pair], rows[2 * pair + 1]] = self.zip(before[pair], before[pair + LANES / 2]);
            }
        }
        rows
    }

    /// `scale` in the lanes whose `noise::draw(key, counter)` is at least `threshold`, zero in the others.
    #[inline(always)]
    fn kept(self, keys: [u32; LANES], counters: [u32; LANES], threshold: u32, scale: f32) -> Self::Vector {
        let mut factors = [0.0; LANES];
        for lane in 0..LANES {
            factors[lane] = if noise::draw(keys[lane], counters[lane]) >= threshold { scale } else { 0.0 };
        }
        self.load(&factors)
    }
}

/// [`Simd::split`] for instruction sets without one. The floor comes as a biased exponent in the low bits.
#[inline(always)]
fn split_by_rounding<S: Simd>(s: S, x: S::Vector) -> [S::Vector; 2] {
    let (rounder, x) = (s.splat(12_582_912.0 + 127.0), s.max(s.splat(-127.0), x));
    let biased = s.add(s.sub(x, s.splat(0.5)), rounder);
    [s.sub(x, s.sub(biased, rounder)), biased]
}

/// Stores as many lanes as fit.
#[inline(always)]
fn truncated<T: Copy>(to: &mut [T], lanes: [T; LANES]) {
    match to.first_chunk_mut() {
        Some(whole) => *whole = lanes,
        None => to.copy_from_slice(&lanes[..to.len()]),
    }
}
