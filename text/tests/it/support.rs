//! What the tests share.

use std::path::{Path, PathBuf};

use pipe_text::lines::LineReader;

pub fn reader<'a>(name: &str, text: &'a str) -> LineReader<'a> {
    LineReader::new(name, text.as_bytes())
}

pub fn with_threads<T: Send>(threads: usize, job: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(job)
}

/// A path in the reference data beside the workspace, or `None`, with a notice, where there is none.
pub fn shared_data(path: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(path);
    if !path.exists() {
        eprintln!("skipped: no {}", path.display());
    }
    path.exists().then_some(path)
}

/// Seeded test input.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    /// Awkward text without an LF.
    pub fn line(&mut self) -> String {
        const PARTS: &[&str] = &[
            " ", " ", " ", " ", "a", "b", "ab", "the", "u", "_", "\\", ";", "10", "7", ".", ",", "'", "\"", "\t", "\r",
            "ß", "猫", "क", "्", "ा", "\u{200d}", "\u{a0}", "😀", "<fi>", "<2de>", "<pad>", "<EOS>", "&", "<",
        ];
        let mut line = String::new();
        for _ in 0..self.below(14) {
            match self.below(20) {
                0 => line.extend(char::from_u32(11 + self.below(0x11_0000) as u32)),
                _ => line.push_str(PARTS[self.below(PARTS.len())]),
            }
        }
        line
    }
}
