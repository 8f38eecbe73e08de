//! AVX2 with FMA: a vector is two registers.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Simd, denormals::Flushed, padded, truncated};

#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")).then_some(Self(()))
    }
}

type Pair = [__m256; 2];

/// Methods whose bodies use AVX2 and FMA on values alone.
macro_rules! intrinsics {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` exists only where `detect` found the instructions, and none here touches memory.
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
    fn load(self, from: &[f32]) -> Pair {
        cast(padded(from))
    }

    #[inline(always)]
    fn store(self, to: &mut [f32], value: Pair) {
        truncated(to, cast(value));
    }

    #[inline(always)]
    fn widen(self, from: &[f32]) -> Pair {
        self.load(from)
    }

    #[inline(always)]
    fn narrow(self, to: &mut [f32], value: Pair) {
        self.store(to, value);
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
        fn to_exponent(a: Pair) -> Pair {
            [cast(_mm256_slli_epi32::<23>(cast(a[0]))), cast(_mm256_slli_epi32::<23>(cast(a[1])))]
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

impl super::ByteProducts<Pair> for Avx2 {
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
