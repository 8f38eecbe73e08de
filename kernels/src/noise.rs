//! Counter-based randomness: each draw is a hash of where it is used, so there is no state to save, and
//! every backend and thread count draws the same.

/// The odd constant that spreads consecutive counters over 32 bits.
pub const GOLDEN: u32 = 0x9E37_79B9;

/// A 32-bit avalanche hash.
#[inline(always)]
pub fn mix(mut x: u32) -> u32 {
    x = (x ^ (x >> 16)).wrapping_mul(0x7FEB_352D);
    x = (x ^ (x >> 15)).wrapping_mul(0x846C_A68B);
    x ^ (x >> 16)
}

/// Draw number `counter` of the stream `key`.
#[inline(always)]
pub fn draw(key: u32, counter: u32) -> u32 {
    mix(key.wrapping_add(counter.wrapping_mul(GOLDEN)))
}

/// A draw strictly between 0 and 1.
#[inline(always)]
pub fn uniform(key: u32, counter: u32) -> f32 {
    ((draw(key, counter) >> 9) as i32 as f32 + 0.5) / (1 << 23) as f32
}

/// Standard Gumbel noise. Added to log-probabilities, it makes their maximum a sample.
#[inline(always)]
pub fn gumbel(key: u32, token: u32) -> f32 {
    -(-uniform(key, token).ln()).ln()
}

/// Dropout at one place in the model. Column `c` of a row is kept when `draw(key(row's noise), c)` is at least
/// `threshold()`. For attention weights, the row is the query's and `c` is [`Dropout::attention_column`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dropout {
    pub rate: f32,
    /// Tells this place from the model's others.
    pub site: u32,
}

impl Dropout {
    pub const NONE: Self = Self { rate: 0.0, site: 0 };

    #[inline(always)]
    pub fn key(&self, row_noise: u32) -> u32 {
        draw(row_noise, self.site)
    }

    #[inline(always)]
    pub fn threshold(&self) -> u32 {
        (f64::from(self.rate) * 4_294_967_296.0) as u32
    }

    /// What kept values are multiplied by.
    #[inline(always)]
    pub fn scale(&self) -> f32 {
        1.0 / (1.0 - self.rate)
    }

    #[inline(always)]
    pub fn attention_column(head: usize, key_position: usize) -> usize {
        (head << 16) + key_position
    }

    /// What one value is multiplied by: the definition that the fast kernels follow.
    pub fn factor(&self, row_noise: u32, column: usize) -> f32 {
        if draw(self.key(row_noise), column as u32) >= self.threshold() { self.scale() } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropout_drops_its_rate_and_sites_are_independent() {
        let [first, second] = [1, 2].map(|site| Dropout { rate: 0.25, site });
        let cells = || (0..400).flat_map(|row| (0..250).map(move |column| (mix(row), column)));
        let dropped = |dropout: Dropout, (row, column)| dropout.factor(row, column) == 0.0;
        let once = cells().filter(|&cell| dropped(first, cell)).count();
        let twice = cells().filter(|&cell| dropped(first, cell) && dropped(second, cell)).count();
        assert!(once.abs_diff(25_000) < 500, "{once}");
        assert!(twice.abs_diff(6_250) < 300, "{twice}");
    }
}
