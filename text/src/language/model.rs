//! The n-gram profiles, compiled into a table that costs one look-up and one vector addition a character.

use std::sync::LazyLock;

use foldhash::HashMap;
use langdetect_rs::detector_factory::DetectorFactory;
use langdetect_rs::utils::lang_profile::LangProfileJson;
use langdetect_rs::utils::ngram::NGram;
use unicode_general_category::get_general_category;
use unicode_normalization::UnicodeNormalization;

use super::Language;

/// Log-likelihoods are stored in fixed point.
pub(super) const UNITS_PER_NAT: u32 = 8;
/// The probability that smoothing gives an n-gram which a profile lacks.
const UNSEEN: f64 = 2e-5;
/// The number of languages, rounded up for vector instructions.
const LANES: usize = 64;
/// What stands before and after each word.
const BOUNDARY: u16 = b' ' as u16;

/// Each language's log-likelihood, above that of a language that knows none of the n-grams.
pub(super) type Scores = [u32; LANES];

/// Up to three folded characters, 16 bits each, the last lowest.
type Gram = u64;

pub(super) static MODEL: LazyLock<Model> = LazyLock::new(Model::compile);

pub(super) struct Model {
    /// Each character of the Basic Multilingual Plane as the profiles spell it, in lower case.
    folded: Vec<u16>,
    rows: HashMap<Gram, u32>,
    /// The weights of an n-gram and of its suffixes together.
    weights: Vec<[u8; LANES]>,
}

/// The last `length` characters.
fn suffix(gram: Gram, length: usize) -> Gram {
    gram & ((1 << (16 * length)) - 1)
}

fn fold(c: char) -> u16 {
    if !get_general_category(c).abbreviation().starts_with(['L', 'M']) {
        return BOUNDARY;
    }
    let lower = NGram::normalize(c).to_lowercase().next();
    lower.and_then(|c| u16::try_from(u32::from(c)).ok()).unwrap_or(BOUNDARY)
}

fn is_address(word: &str) -> bool {
    word.starts_with("www.") || (word.contains([':', '@']) && (word.contains("://") || word.contains('@')))
}

impl Model {
    fn compile() -> Self {
        let folded = (0..=0xffff).map(|code| char::from_u32(code).map_or(BOUNDARY, fold)).collect();
        let mut model = Self { folded, rows: HashMap::default(), weights: Vec::new() };
        for json in DetectorFactory::get_default_profiles_json() {
            model.add(&serde_json::from_str(json).expect("langdetect's profiles are valid"));
        }
        // Shorter n-grams first, so that each already includes its own suffix.
        let mut grams: Vec<(Gram, u32)> = model.rows.iter().map(|(&gram, &row)| (gram, row)).collect();
        grams.sort_unstable();
        for (gram, row) in grams {
            let mut shorter = [2, 1].map(|length| suffix(gram, length)).into_iter().filter(|&end| end != gram);
            if let Some(&inherited) = shorter.find_map(|end| model.row(end)) {
                let own = model.weights[row as usize].iter_mut();
                own.zip(inherited).for_each(|(weight, more)| *weight = weight.saturating_add(more));
            }
        }
        model
    }

    fn add(&mut self, profile: &LangProfileJson) {
        let Some(Language(lane)) = Language::from_code(&profile.name) else { return };
        // Folding merges spellings, such as `The` and `the`.
        let mut counts = HashMap::<(Gram, usize), usize>::default();
        for (text, count) in &profile.freq {
            if text.chars().all(|c| c == ' ' || self.fold(c) != BOUNDARY) {
                let gram = text.chars().fold(0, |gram, c| gram << 16 | Gram::from(self.fold(c)));
                *counts.entry((gram, text.chars().count())).or_default() += count;
            }
        }
        for ((gram, length), count) in counts {
            let probability = count as f64 / profile.n_words[length - 1] as f64;
            let weight = ((probability / UNSEEN).ln_1p() * f64::from(UNITS_PER_NAT)).round() as u8;
            let row = *self.rows.entry(gram).or_insert_with(|| {
                self.weights.push([0; LANES]);
                self.weights.len() as u32 - 1
            });
            let cell = &mut self.weights[row as usize][lane];
            *cell = weight.max(*cell);
        }
    }

    fn fold(&self, c: char) -> u16 {
        self.folded.get(c as usize).copied().unwrap_or(BOUNDARY)
    }

    fn row(&self, gram: Gram) -> Option<&[u8; LANES]> {
        self.rows.get(&gram).map(|&row| &self.weights[row as usize])
    }

    pub fn scores(&self, line: &str) -> Scores {
        // The profiles have accented letters whole. Combining accents start with these bytes.
        let composed = memchr::memchr2(0xcc, 0xcd, line.as_bytes()).map(|_| line.nfc().collect::<String>());
        let line = composed.as_deref().unwrap_or(line);
        let mut scores = [0_u32; LANES];
        let boundary = Gram::from(BOUNDARY);
        for word in line.split_ascii_whitespace().filter(|word| !is_address(word)) {
            let mut gram = boundary;
            for symbol in word.chars().map(|c| self.fold(c)).chain([BOUNDARY]) {
                if symbol == BOUNDARY && gram == boundary {
                    continue;
                }
                gram = suffix(gram << 16 | Gram::from(symbol), 3);
                if let Some(weights) = [3, 2, 1].into_iter().find_map(|length| self.row(suffix(gram, length))) {
                    for (score, &weight) in scores.iter_mut().zip(weights) {
                        // A line of the greatest length sums to less than 2^31.
                        *score = score.wrapping_add(u32::from(weight));
                    }
                }
                if symbol == BOUNDARY {
                    gram = boundary;
                }
            }
        }
        scores
    }
}
