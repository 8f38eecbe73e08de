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
        fn any_above(a: Pair, bound: f32) -> bool {
            _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_GT_OQ>(_mm256_max_ps(a[0], a[1]), _mm256_set1_ps(bound))) != 0
        }
        fn to_exponent(a: Pair) -> Pair {
            [cast(_mm256_slli_epi32::<23>(cast(a[0]))), cast(_mm256_slli_epi32::<23>(cast(a[1])))]
        }
        fn sum_lanes(a: Pair) -> f32 { sum_of_eight(_mm256_add_ps(a[0], a[1])) }
        fn zip(a: Pair, b: Pair) -> [Pair; 2] { [zip_halves(a[0], b[0]), zip_halves(a[1], b[1])] }
        fn prefetch(address: *const f32) -> () { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
    }
}
