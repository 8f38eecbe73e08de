//! Noticing that the sides of a corpus are in each other's languages.

use crate::language::{Language, identify};

/// So many pairs are looked at, of those with enough bytes on each side to identify.
const PAIRS: usize = 40;
const BYTES: std::ops::Range<usize> = 25..1000;
const FEWEST_PAIRS: usize = 3;

/// Watches the first pairs go by.
pub struct SwapFinder {
    /// The stated languages, if they differ and both can be identified.
    expected: Option<[Language; 2]>,
    seen: usize,
    swapped: usize,
}

impl SwapFinder {
    pub fn new(langs: &[String]) -> Self {
        let known: Vec<Language> = langs.iter().filter_map(|lang| Language::from_code(lang)).collect();
        let expected = <[Language; 2]>::try_from(known).ok().filter(|[source, target]| source != target);
        Self { expected, seen: 0, swapped: 0 }
    }

    pub fn push(&mut self, source: &str, target: &str) {
        let Some([source_lang, target_lang]) = self.expected else { return };
        if self.seen < PAIRS && BYTES.contains(&source.len()) && BYTES.contains(&target.len()) {
            self.seen += 1;
            self.swapped += usize::from(identify(source) == Some(target_lang) && identify(target) == Some(source_lang));
        }
    }

    /// A warning, if most pairs were the wrong way round.
    pub fn found(&self) -> Option<String> {
        let [source, target] = self.expected?.map(Language::code);
        (self.swapped >= FEWEST_PAIRS && 2 * self.swapped > self.seen).then(|| {
            format!("the sides look swapped: `langs` says {source} then {target}, but the text reads as {target} then {source}")
        })
    }
}
