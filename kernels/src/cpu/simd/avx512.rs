//! AVX-512, with products in f32 or, where the CPU has them, in bf16.
#![allow(unsafe_code)]

use std::{arch::x86_64::*, marker::PhantomData, mem::transmute};

use bytemuck::cast;

use super::{Bf16, ByteProducts, Element, LANES, Simd, avx2::sum_of_eight, denormals::Flushed};
use crate::Precision;

#[derive(Clone, Copy)]
pub struct Avx512<E = f32>(PhantomData<E>);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        found.then_some(Self(PhantomData))
    }

    pub fn with_bf16(self) -> Option<Avx512<Bf16>> {
        is_x86_feature_detected!("avx512bf16").then_some(Avx512(PhantomData))
    }
}

#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl")]
#[inline(never)]
fn enabled<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512bf16")]
#[inline(never)]
fn enabled_with_bf16<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl<E: Element> Avx512<E> {
    const BF16: bool = matches!(E::PRECISION, Precision::Bf16);

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists only where `detect`, and for bf16 `with_bf16`, found the instructions.
        unsafe { if Self::BF16 { enabled_with_bf16(work) } else { enabled(work) } }
    }
}

/// The lanes that a slice shorter than a vector holds.
#[inline(always)]
fn mask<T>(slice: &[T]) -> __mmask16 {
    ((1u32 << slice.len()) - 1) as u16
}

/// Indices that take turns between the lanes from `first` and those 16 further on.
const fn alternating(first: u32) -> [u32; LANES] {
    let mut indices = [0; LANES];
    let mut lane = 0;
    while lane < LANES {
        indices[lane] = first + lane as u32 / 2 + 16 * (lane as u32 % 2);
        lane += 1;
    }
    indices
}

macro_rules! intrinsics {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $result {
            // SAFETY: `self` exists only where the instructions were found; bf16 ones run only if `Self::BF16`.
            // Memory is touched only through slices: 16 values of one that has them, else masked to its length.
            unsafe { $body }
        }
    )*};
}

impl<E: Element> Simd for Avx512<E> {
    type Vector = __m512;
    type Element = E;
    type Bytes = Vnni;
    const WIDE: bool = true;

    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        let _flushed = Flushed::new();
        self.enable(work)
    }

    #[inline(always)]
    fn outline(self, work: impl FnOnce()) {
        self.enable(work);
    }

    fn bytes(self) -> Option<Vnni> {
        is_x86_feature_detected!("avx512vnni").then_some(Vnni(()))
    }

    intrinsics! {
        fn load(from: &[f32]) -> __m512 {
            let start = from.as_ptr();
            if from.len() >= LANES { _mm512_loadu_ps(start) } else { _mm512_maskz_loadu_ps(mask(from), start) }
        }
        fn store(to: &mut [f32], value: __m512) -> () {
            let start = to.as_mut_ptr();
            if to.len() >= LANES { _mm512_storeu_ps(start, value) } else { _mm512_mask_storeu_ps(start, mask(to), value) }
        }
        fn widen(from: &[E]) -> __m512 {
            if !Self::BF16 {
                return Avx512::<f32>(PhantomData).load(bytemuck::cast_slice(from));
            }
            let start = from.as_ptr().cast();
            let halves =
                if from.len() >= LANES { _mm256_loadu_epi16(start) } else { _mm256_maskz_loadu_epi16(mask(from), start) };
            cast(_mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(halves)))
        }
        fn narrow(to: &mut [E], value: __m512) -> () {
            if !Self::BF16 {
                return Avx512::<f32>(PhantomData).store(bytemuck::cast_slice_mut(to), value);
            }
            let (start, halves) = (to.as_mut_ptr().cast(), transmute::<__m256bh, __m256i>(_mm512_cvtneps_pbh(value)));
            if to.len() >= LANES { _mm256_storeu_epi16(start, halves) } else { _mm256_mask_storeu_epi16(start, mask(to), halves) }
        }
        fn words(first: __m512, second: __m512) -> __m512 {
            if !Self::BF16 {
                return first;
            }
            let order = const {
                let mut order = [0; LANES];
                let mut lane = 0;
                while lane < LANES {
                    order[lane] = lane as u32 | (lane as u32 + 16) << 16;
                    lane += 1;
                }
                order
            };
            cast(_mm512_permutexvar_epi16(cast(order), transmute::<__m512bh, __m512i>(_mm512_cvtne2ps_pbh(second, first))))
        }
        fn elements(words: __m512) -> [__m512; 2] {
            if !Self::BF16 {
                return [words; 2];
            }
            [cast(_mm512_slli_epi32::<16>(cast(words))), cast(_mm512_and_si512(cast(words), _mm512_set1_epi32(-1 << 16)))]
        }
        fn dot_words(a: __m512, b: __m512, sum: __m512) -> __m512 {
            if !Self::BF16 {
                return _mm512_fmadd_ps(a, b, sum);
            }
            _mm512_dpbf16_ps(sum, transmute::<__m512, __m512bh>(a), transmute::<__m512, __m512bh>(b))
        }
        fn splat(value: f32) -> __m512 { _mm512_set1_ps(value) }
        fn add(a: __m512, b: __m512) -> __m512 { _mm512_add_ps(a, b) }
        fn sub(a: __m512, b: __m512) -> __m512 { _mm512_sub_ps(a, b) }
        fn mul(a: __m512, b: __m512) -> __m512 { _mm512_mul_ps(a, b) }
        fn div(a: __m512, b: __m512) -> __m512 { _mm512_div_ps(a, b) }
        fn max(a: __m512, b: __m512) -> __m512 { _mm512_max_ps(a, b) }
        fn sqrt(a: __m512) -> __m512 { _mm512_sqrt_ps(a) }
        fn mul_add(a: __m512, b: __m512, c: __m512) -> __m512 { _mm512_fmadd_ps(a, b, c) }
        fn where_positive(gate: __m512, value: __m512) -> __m512 {
            _mm512_maskz_mov_ps(_mm512_cmp_ps_mask::<_CMP_GT_OQ>(gate, _mm512_setzero_ps()), value)
        }
        fn lanes_above(a: __m512, bound: f32) -> u16 { _mm512_cmp_ps_mask::<_CMP_GT_OQ>(a, _mm512_set1_ps(bound)) }
        fn split(x: __m512) -> [__m512; 2] { [_mm512_reduce_ps::<{ _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC }>(x), x] }
        fn times_power(a: __m512, floor: __m512) -> __m512 { _mm512_scalef_ps(a, floor) }
        fn sum_lanes(a: __m512) -> f32 {
            sum_of_eight(_mm256_add_ps(_mm512_castps512_ps256(a), _mm512_extractf32x8_ps::<1>(a)))
        }
        fn zip(a: __m512, b: __m512) -> [__m512; 2] {
            let (low, high) = const { (alternating(0), alternating(8)) };
            [_mm512_permutex2var_ps(a, cast(low), b), _mm512_permutex2var_ps(a, cast(high), b)]
        }
        fn prefetch(address: *const f32) -> () { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
    }
}

/// Proof of AVX-512 with its instructions for bytes.
#[derive(Clone, Copy)]
pub struct Vnni(());

#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vnni")]
#[inline(never)]
fn enabled_with_vnni(work: impl FnOnce()) {
    work();
}

impl ByteProducts<__m512> for Vnni {
    const LARGEST_WEIGHT: f32 = 127.0;

    intrinsics! {
        fn outline(work: impl FnOnce()) -> () { enabled_with_vnni(work) }
        fn dot(unsigned: __m512, signed: __m512, sums: __m512) -> __m512 {
            cast(_mm512_dpbusd_epi32(cast(sums), cast(unsigned), cast(signed)))
        }
        fn to_floats(sums: __m512) -> __m512 { _mm512_cvtepi32_ps(cast(sums)) }
        fn store(to: &mut [u8], value: __m512) -> () {
            let (start, bytes) = (to.as_mut_ptr().cast(), _mm512_cvtepi32_epi8(_mm512_cvtps_epi32(value)));
            if to.len() >= LANES { _mm_storeu_epi8(start, bytes) } else { _mm_mask_storeu_epi8(start, mask(to), bytes) }
        }
    }
}
