//! The promises that `recipes/demo/README.md` makes about the committed corpus.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

const TRAINING_SIZES: [(&str, usize); 4] = [("cs", 5000), ("fi", 3500), ("hi", 1500), ("et", 1000)];
const HELD_OUT_SIZES: [(&str, usize); 2] = [("dev", 100), ("test", 200)];
const MONOLINGUAL: &str = "mono-hi/train.hi";

fn demo_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("recipes/demo")
}

fn lines(file: &str) -> Vec<String> {
    let text = fs::read_to_string(demo_folder().join(file)).unwrap_or_else(|error| panic!("{file}: {error}"));
    text.lines().map(String::from).collect()
}

/// The English side of a split, and the other side.
fn sides(language: &str, split: &str) -> [Vec<String>; 2] {
    ["en", language].map(|side| lines(&format!("en-{language}/{split}.{side}")))
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(|word| word.trim_matches(|c| ".,:?।\"„“”".contains(c)).to_lowercase()).collect()
}

fn sorted_words(line: &str) -> Vec<String> {
    let mut words = words(line);
    words.sort();
    words
}

fn bytes_under(path: &Path) -> u64 {
    if !path.is_dir() {
        return path.metadata().unwrap().len();
    }
    fs::read_dir(path).unwrap().map(|entry| bytes_under(&entry.unwrap().path())).sum()
}

#[test]
fn fits_in_two_megabytes() {
    let bytes = bytes_under(&demo_folder());
    assert!(bytes < 2_000_000, "recipes/demo holds {bytes} bytes");
}

#[test]
fn sides_are_aligned() {
    // Translation keeps questions and quotations, so shifted lines would disagree on them.
    let marks = |line: &str| (line.contains('?'), line.ends_with(['"', '“', '”']));
    for (language, training_size) in TRAINING_SIZES {
        for (split, size) in HELD_OUT_SIZES.into_iter().chain([("train", training_size)]) {
            let [english, other] = sides(language, split);
            assert_eq!((english.len(), other.len()), (size, size), "en-{language}/{split}");
            for (english, other) in english.iter().zip(&other) {
                assert_eq!(marks(english), marks(other), "{english} | {other}");
                assert!([english, other].iter().all(|line| (4..=14).contains(&words(line).len())), "{english}");
            }
        }
    }
    assert_eq!(lines(MONOLINGUAL).len(), 2500);
}

#[test]
fn held_out_sentences_are_unseen() {
    let mut seen: HashSet<String> = lines(MONOLINGUAL).into_iter().collect();
    let mut meanings = HashSet::new();
    let mut add = |[english, other]: [Vec<String>; 2], with_english: bool| {
        for line in other {
            assert!(seen.insert(line.clone()), "{line} occurs twice");
        }
        for line in english.iter().filter(|_| with_english) {
            assert!(meanings.insert(sorted_words(line)), "{line} occurs twice, perhaps reordered");
        }
    };
    for (language, _) in TRAINING_SIZES {
        add(sides(language, "train"), true);
        for (split, _) in HELD_OUT_SIZES {
            // The pairs share these meanings, so the Hindi lines check all of them against the monolingual text.
            assert_eq!(sides(language, split)[0], sides("hi", split)[0], "en-{language}/{split}.en");
            add(sides(language, split), language == "hi");
        }
    }
}

#[test]
fn held_out_words_are_all_seen() {
    for (language, _) in TRAINING_SIZES {
        for (side, training) in sides(language, "train").iter().enumerate() {
            let known: HashSet<String> = training.iter().flat_map(|line| words(line)).collect();
            for line in HELD_OUT_SIZES.iter().flat_map(|(split, _)| sides(language, split)[side].clone()) {
                assert!(words(&line).iter().all(|word| known.contains(word)), "en-{language}: new word in {line}");
            }
        }
    }
}
