//! Plain arrays, which the compiler vectorises for whatever the target has (SSE2, NEON).

use std::array::from_fn;

use bytemuck::cast;

use super::{ByteProducts, LANES, Simd, split_by_rounding, truncated};

#[derive(Clone, Copy)]
pub struct Portable;

type Lanes = [f32; LANES];

#[inline(always)]
fn each(a: Lanes, b: Lanes, op: impl Fn(f32, f32) -> f32) -> Lanes {
    let mut out = a;
    for lane in 0..LANES {
        out[lane] = op(a[lane], b[lane]);
    }
    out
}

/// The first 16 values, padded with zeros.
#[inline(always)]
fn padded(from: &[f32]) -> Lanes {
    from.first_chunk().copied().unwrap_or_else(|| from_fn(|lane| from.get(lane).copied().unwrap_or(0.0)))
}

macro_rules! lane_by_lane {
    ($($name:ident: $op:expr,)*) => {$(
        #[inline(always)]
        fn $name(self, a: Lanes, b: Lanes) -> Lanes {
            each(a, b, $op)
        }
    )*};
}

impl Simd for Portable {
    type Vector = Lanes;
    type Element = f32;
    type Bytes = Self;
    const WIDE: bool = false;

    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        let _flushed = super::denormals::Flushed::new();
        work()
    }

    #[inline(never)]
    fn outline(self, work: impl FnOnce()) {
        work();
    }

    fn bytes(self) -> Option<Self> {
        Some(self)
    }

    lane_by_lane! {
        add: |a, b| a + b,
        sub: |a, b| a - b,
        mul: |a, b| a * b,
        div: |a, b| a / b,
        max: |a, b| if a > b { a } else { b },
        times_power: |a, floor| a * f32::from_bits(floor.to_bits() << 23),
        where_positive: |gate, value| if gate > 0.0 { value } else { 0.0 },
    }

    #[inline(always)]
    fn splat(self, value: f32) -> Lanes {
        [value; LANES]
    }

    #[inline(always)]
    fn load(self, from: &[f32]) -> Lanes {
        padded(from)
    }

    #[inline(always)]
    fn store(self, to: &mut [f32], value: Lanes) {
        truncated(to, value);
    }

    #[inline(always)]
    fn widen(self, from: &[f32]) -> Lanes {
        padded(from)
    }

    #[inline(always)]
    fn narrow(self, to: &mut [f32], value: Lanes) {
        truncated(to, value);
    }

    #[inline(always)]
    fn sqrt(self, a: Lanes) -> Lanes {
        a.map(f32::sqrt)
    }

    #[inline(always)]
    fn mul_add(self, a: Lanes, b: Lanes, c: Lanes) -> Lanes {
        // Where the target lacks the instruction, `f32::mul_add` is a slow library call.
        if cfg!(any(target_arch = "aarch64", target_feature = "fma")) {
            from_fn(|lane| a[lane].mul_add(b[lane], c[lane]))
        } else {
            self.add(self.mul(a, b), c)
        }
    }

    #[inline(always)]
    fn lanes_above(self, a: Lanes, bound: f32) -> u16 {
        (0..LANES).fold(0, |bits, lane| bits | u16::from(a[lane] > bound) << lane)
    }

    #[inline(always)]
    fn split(self, x: Lanes) -> [Lanes; 2] {
        split_by_rounding(self, x)
    }

    #[inline(always)]
    fn sum_lanes(self, mut a: Lanes) -> f32 {
        for half in [8, 4, 2, 1] {
            for lane in 0..half {
                a[lane] += a[lane + half];
            }
        }
        a[0]
    }

    #[inline(always)]
    fn zip(self, a: Lanes, b: Lanes) -> [Lanes; 2] {
        [0, LANES / 2].map(|first| from_fn(|lane| if lane % 2 == 0 { a } else { b }[first + lane / 2]))
    }
}

impl ByteProducts<Lanes> for Portable {
    const LARGEST_WEIGHT: f32 = 127.0;

    #[inline(never)]
    fn outline(self, work: impl FnOnce()) {
        work();
    }

    #[inline(always)]
    fn dot(self, unsigned: Lanes, signed: Lanes, sums: Lanes) -> Lanes {
        let (unsigned, signed): ([[u8; 4]; LANES], [[i8; 4]; LANES]) = (cast(unsigned), cast(signed));
        let mut sums: [i32; LANES] = cast(sums);
        for lane in 0..LANES {
            sums[lane] += (0..4).map(|at| i32::from(unsigned[lane][at]) * i32::from(signed[lane][at])).sum::<i32>();
        }
        cast(sums)
    }

    #[inline(always)]
    fn to_floats(self, sums: Lanes) -> Lanes {
        cast::<_, [i32; LANES]>(sums).map(|sum| sum as f32)
    }

    #[inline(always)]
    fn store(self, to: &mut [u8], value: Lanes) {
        truncated(to, value.map(|lane| lane.round_ties_even() as i32 as u8));
    }
}
