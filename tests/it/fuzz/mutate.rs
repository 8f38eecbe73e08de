//! Random edits, most of which respect tokens and lines, so that many get past a parser's first checks.

use std::ops::Range;

const MOST_BYTES: usize = 1 << 16;

#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "0", "1", "2", "3", "-1", "-0.0", "0.5", "8", "255", "1024", "65536", "4294967295", "4294967296", "1e-320", "1e19",
    "1e308", "-1e308", "9223372036854775807", "18446744073709551615", "99999999999999999999999", "nan", "inf",
];

#[rustfmt::skip]
const PIECES: &[&[u8]] = &[
    b"\n", b"\r", b"\r\n", b"\t", b" ", b"\0", b"\xFF", b"\xC3", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\"", b"\"\"", b"'", b"\\",
    b"\\u0000", b"\\ud800", b",", b".", b"..", b":", b";", b"=", b"_", b"#", b"@", b"$", b"${", b"{", b"}", b"{}", b"[", b"]",
    b"[]", b"<", b">", b"</", b"/>", b"&", b"&#", b"&#x110000;", b"&#10;", b"<!--", b"<![CDATA[", b"(", b")", b"null",
    b"true", "é".as_bytes(), "İ".as_bytes(), "猫".as_bytes(), "😀".as_bytes(), "\u{200d}".as_bytes(), "\u{a0}".as_bytes(),
];

pub struct Mutator<'a> {
    state: u64,
    samples: &'a [Vec<u8>],
}

impl<'a> Mutator<'a> {
    pub fn new(seed: u64, samples: &'a [Vec<u8>]) -> Self {
        Self { state: seed, samples }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
        (((self.state >> 32) * bound as u64) >> 32) as usize
    }

    fn pick<'b, T>(&mut self, items: &'b [T]) -> &'b T {
        &items[self.below(items.len())]
    }

    /// A longest run of bytes that are `inside`, near a random place.
    fn run(&mut self, bytes: &[u8], inside: fn(&u8) -> bool) -> Range<usize> {
        let from = self.below(bytes.len());
        let at = from + bytes[from..].iter().position(inside).unwrap_or(0);
        at - bytes[..at].iter().rev().take_while(|byte| inside(byte)).count()
            ..at + bytes[at..].iter().take_while(|byte| inside(byte)).count()
    }

    /// Replaces a run with one of the same kind from any sample.
    fn exchange(&mut self, bytes: &[u8], inside: fn(&u8) -> bool) -> (Range<usize>, Vec<u8>) {
        let donor = self.pick(self.samples);
        (self.run(bytes, inside), donor[self.run(donor, inside)].to_vec())
    }

    pub fn mutate(&mut self, sample: &[u8]) -> Vec<u8> {
        let mut bytes = sample.to_vec();
        for _ in 0..*self.pick(&[1, 1, 1, 2, 4]) {
            let at = self.below(bytes.len() + 1);
            let span = at..bytes.len().min(at + self.pick(&[0, 0, 1, 2, 8, 64]));
            let (old, new) = match self.below(12) {
                0 => (span, vec![self.below(256) as u8]),
                1 => (span, Vec::new()),
                2 => (span, self.pick(PIECES).to_vec()),
                3 => (at..at, bytes[span].repeat(*self.pick(&[1, 2, 30, 3000]))),
                4 => (if self.below(4) == 0 { at..bytes.len() } else { self.run(&bytes, in_line) }, Vec::new()),
                5 | 6 => (self.run(&bytes, u8::is_ascii_digit), self.pick(NUMBERS).as_bytes().to_vec()),
                7 => (self.run(&bytes, u8::is_ascii_alphanumeric), self.pick(PIECES).to_vec()),
                8 => self.exchange(&bytes, u8::is_ascii_alphanumeric),
                9 => self.exchange(&bytes, |byte| !b"\"'<>,=\n".contains(byte)),
                10 => self.exchange(&bytes, in_line),
                _ => {
                    let (line, other) = self.exchange(&bytes, in_line);
                    (line.start..line.start, [&other[..], b"\n"].concat())
                }
            };
            bytes.splice(old, new);
            bytes.truncate(MOST_BYTES);
        }
        bytes
    }
}

fn in_line(byte: &u8) -> bool {
    *byte != b'\n'
}
