//! AVX2 with FMA: a vector is two registers.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{ByteProducts, LANES, Simd, denormals::Flushed, split_by_rounding, truncated};

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")).then_some(Self(()))
    }
}

type Pair = [__m256; 2];

/// Methods whose bodies use AVX2 and FMA.
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` exists only where `detect` found the instructions. Memory is touched only through
            // slices: 16 values of one that has them, else masked to its length.
            unsafe { $body }
        }
    )*};
}

macro_rules! both_halves {
    ($($name:ident: $intrinsic:ident($($argument:ident),*),)*) => {
        intrinsics! {$(
            fn $name($($argument: Pair),*) -> Pair { [$intrinsic($($argument[0]),*), $intrinsic($($argument[1]),*)] }
        )*}
    };
}

#[target_feature(enable = "avx2,fma")]
#[inline(never)]
fn enabled<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[target_feature(enable = "avx2")]
#[inline]
pub(super) fn sum_of_eight(a: __m256) -> f32 {
    let four = _mm_add_ps(_mm256_castps256_ps128(a), _mm256_extractf128_ps::<1>(a));
    let two = _mm_add_ps(four, _mm_movehl_ps(four, four));
    _mm_cvtss_f32(_mm_add_ss(two, _mm_movehdup_ps(two)))
}

#[target_feature(enable = "avx2")]
#[inline]
fn zip_halves(a: __m256, b: __m256) -> Pair {
    let (low, high) = (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
    [_mm256_permute2f128_ps::<0x20>(low, high), _mm256_permute2f128_ps::<0x31>(low, high)]
}

#[target_feature(enable = "avx2")]
#[inline]
fn transpose_four(a: __m256, b: __m256, c: __m256, d: __m256) -> [__m256; 4] {
    let (low, high) =
        ([_mm256_unpacklo_ps(a, b), _mm256_unpacklo_ps(c, d)], [_mm256_unpackhi_ps(a, b), _mm256_unpackhi_ps(c, d)]);
    [
        _mm256_shuffle_ps::<0x44>(low[0], low[1]),
        _mm256_shuffle_ps::<0xEE>(low[0], low[1]),
        _mm256_shuffle_ps::<0x44>(high[0], high[1]),
        _mm256_shuffle_ps::<0xEE>(high[0], high[1]),
    ]
}

#[target_feature(enable = "avx2")]
#[inline]
fn transpose_eight(mut rows: [__m256; 8]) -> [__m256; 8] {
    let [a, b, c, d, e, f, g, h] = rows;
    for (index, (top, bottom)) in transpose_four(a, b, c, d).into_iter().zip(transpose_four(e, f, g, h)).enumerate() {
        rows[index] = _mm256_permute2f128_ps::<0x20>(top, bottom);
        rows[index + 4] = _mm256_permute2f128_ps::<0x31>(top, bottom);
    }
    rows
}

/// The lanes that a slice holds.
#[target_feature(enable = "avx2")]
#[inline]
fn masks(slice: &[f32]) -> [__m256i; 2] {
    let length = _mm256_set1_epi32(slice.len().min(LANES) as i32);
    [
        _mm256_cmpgt_epi32(length, cast([0, 1, 2, 3, 4, 5, 6, 7])),
        _mm256_cmpgt_epi32(length, cast([8, 9, 10, 11, 12, 13, 14, 15])),
    ]
}

impl Simd for Avx2 {
    type Vector = Pair;
    type Element = f32;
    type Bytes = Self;
    const WIDE: bool = false;

    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        let _flushed = Flushed::new();
        // SAFETY: `self` exists only where `detect` found the instructions.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn outline(self, work: impl FnOnce()) {
        // SAFETY: as in `run`.
        unsafe { enabled(work) }
    }

    fn bytes(self) -> Option<Self> {
        Some(self)
    }

    #[inline(always)]
    fn split(self, x: Pair) -> [Pair; 2] {
        split_by_rounding(self, x)
    }

    #[inline(always)]
    fn widen(self, from: &[f32]) -> Pair {
        self.load(from)
    }

    #[inline(always)]
    fn narrow(self, to: &mut [f32], value: Pair) {
        Simd::store(self, to, value);
    }

    both_halves! {
        add: _mm256_add_ps(a, b),
        sub: _mm256_sub_ps(a, b),
        mul: _mm256_mul_ps(a, b),
        div: _mm256_div_ps(a, b),
        max: _mm256_max_ps(a, b),
        sqrt: _mm256_sqrt_ps(a),
        mul_add: _mm256_fmadd_ps(a, b, c),
    }

    intrinsics! {
        fn load(from: &[f32]) -> Pair {
            let (low, high, [low_mask, high_mask]) = (from.as_ptr(), from.as_ptr().wrapping_add(8), masks(from));
            match from.first_chunk::<LANES>() {
                Some(&whole) => cast(whole),
                None => [_mm256_maskload_ps(low, low_mask), _mm256_maskload_ps(high, high_mask)],
            }
        }
        fn store(to: &mut [f32], value: Pair) -> () {
            if let Some(whole) = to.first_chunk_mut::<LANES>() {
                return *whole = cast(value);
            }
            let [low_mask, high_mask] = masks(to);
            _mm256_maskstore_ps(to.as_mut_ptr(), low_mask, value[0]);
            _mm256_maskstore_ps(to.as_mut_ptr().wrapping_add(8), high_mask, value[1]);
        }
        fn transpose(rows: [Pair; LANES]) -> [Pair; LANES] {
            let mut columns = rows;
            for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let mut block = [rows[0][0]; 8];
                for (half, row) in block.iter_mut().zip(&rows[8 * down..]) {
                    *half = row[across];
                }
                for (column, half) in columns[8 * across..].iter_mut().zip(transpose_eight(block)) {
                    column[down] = half;
                }
            }
            columns
        }
        fn splat(value: f32) -> Pair { [_mm256_set1_ps(value); 2] }
        fn where_positive(gate: Pair, value: Pair) -> Pair {
            let zero = _mm256_setzero_ps();
            [
                _mm256_and_ps(_mm256_cmp_ps::<_CMP_GT_OQ>(gate[0], zero), value[0]),
                _mm256_and_ps(_mm256_cmp_ps::<_CMP_GT_OQ>(gate[1], zero), value[1]),
            ]
        }
        fn lanes_above(a: Pair, bound: f32) -> u16 {
            let low = _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_GT_OQ>(a[0], _mm256_set1_ps(bound)));
            let high = _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_GT_OQ>(a[1], _mm256_set1_ps(bound)));
            (low | high << 8) as u16
        }
        fn times_power(a: Pair, floor: Pair) -> Pair {
            let powers = [_mm256_slli_epi32::<23>(cast(floor[0])), _mm256_slli_epi32::<23>(cast(floor[1]))];
            [_mm256_mul_ps(a[0], cast(powers[0])), _mm256_mul_ps(a[1], cast(powers[1]))]
        }
        fn sum_lanes(a: Pair) -> f32 { sum_of_eight(_mm256_add_ps(a[0], a[1])) }
        fn zip(a: Pair, b: Pair) -> [Pair; 2] { [zip_halves(a[0], b[0]), zip_halves(a[1], b[1])] }
        fn prefetch(address: *const f32) -> () { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
    }
}

#[target_feature(enable = "avx2")]
#[inline]
fn dot_of_half(unsigned: __m256, signed: __m256, sums: __m256) -> __m256 {
    let pairs = _mm256_maddubs_epi16(cast(unsigned), cast(signed));
    cast(_mm256_add_epi32(cast(sums), _mm256_madd_epi16(pairs, _mm256_set1_epi16(1))))
}

impl ByteProducts<Pair> for Avx2 {
    /// Two products must fit 16 bits.
    const LARGEST_WEIGHT: f32 = 64.0;

    #[inline(always)]
    fn outline(self, work: impl FnOnce()) {
        Simd::outline(self, work);
    }

    both_halves! {
        dot: dot_of_half(unsigned, signed, sums),
    }

    intrinsics! {
        fn to_floats(sums: Pair) -> Pair { [_mm256_cvtepi32_ps(cast(sums[0])), _mm256_cvtepi32_ps(cast(sums[1]))] }
        fn store(to: &mut [u8], value: Pair) -> () {
            let integers: [i32; 16] = cast([_mm256_cvtps_epi32(value[0]), _mm256_cvtps_epi32(value[1])]);
            let mut bytes = [0; 16];
            for (byte, integer) in bytes.iter_mut().zip(integers) {
                *byte = integer as u8;
            }
            truncated(to, bytes);
        }
    }
}
