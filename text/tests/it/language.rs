//! Language identification.

use pipe_text::language::{LANGUAGES, Language, Mismatch, identify, mismatch};
use pipe_text::lines::{LineReader, read_lines};
use rayon::prelude::*;

use crate::support::{Random, shared_data, with_threads};

fn code(line: &str) -> Option<&'static str> {
    identify(line).map(Language::code)
}

fn passes(line: &str, code: &str) -> bool {
    mismatch(line, &[Language::from_code(code).unwrap()]).is_none()
}

/// The percentage of pairs that pass for English and `code`.
fn kept(english: &[String], other: &[String], code: &str) -> f64 {
    let verdicts: Vec<bool> = english.iter().zip(other).map(|(a, b)| passes(a, "en") && passes(b, code)).collect();
    100.0 * verdicts.iter().filter(|&&kept| kept).count() as f64 / verdicts.len() as f64
}

#[test]
fn sentences_get_their_language() {
    let sentences = [
        ("en", "The weather will be better tomorrow."),
        ("en", "THE WEATHER WILL BE BETTER TOMORROW."),
        ("cs", "Zítra bude počasí určitě lepší."),
        ("de", "Morgen wird das Wetter besser."),
        ("et", "Homme läheb ilm paremaks."),
        ("fi", "Huomenna sää on parempi."),
        ("fi", "Hyva\u{308}a\u{308} pa\u{308}iva\u{308}a\u{308}"),
        ("hi", "Delhi में कल मौसम बेहतर होगा।"),
        ("ja", "明日は天気が良くなるでしょう。"),
        ("zh", "明天的天气会更好。"),
        ("zh", "這個問題我們已經討論過了。"),
        ("uk", "Завтра погода буде кращою, ніж сьогодні."),
    ];
    for (expected, sentence) in sentences {
        assert_eq!(code(sentence), Some(expected), "{sentence}");
    }
}

#[test]
fn the_listed_languages_are_those_with_profiles() {
    let profiles = langdetect_rs::detector_factory::DetectorFactory::get_default_profiles_json();
    let name =
        |json| serde_json::from_str::<serde_json::Value>(json).unwrap()["name"].as_str().unwrap()[..2].to_owned();
    let names: std::collections::BTreeSet<String> = profiles.iter().map(|json| name(json)).collect();
    assert_eq!(names.into_iter().collect::<Vec<_>>(), LANGUAGES);
}

#[test]
fn numbers_addresses_and_empty_lines_have_no_language() {
    for line in
        ["", "  ", "12345", "https://example.org/the/news?of=today", "www.example.org", "me@example.org", "€ 😀"]
    {
        assert_eq!(code(line), None, "{line}");
        assert_eq!(mismatch(line, &[Language::from_code("en").unwrap()]), Some(Mismatch::NoLanguage));
    }
}

#[test]
fn verdicts_are_the_same_every_time_on_any_number_of_threads() {
    let mut random = Random::new(4);
    let mut lines: Vec<String> = (0..2000).map(|_| random.line()).collect();
    lines.extend(["OK", "Ei", "a", "12345", ""].map(String::from));
    let first: Vec<_> = lines.iter().map(|line| code(line)).collect();
    for threads in [1, 2, 5] {
        assert_eq!(with_threads(threads, || lines.par_iter().map(|line| code(line)).collect::<Vec<_>>()), first);
    }
}

#[test]
fn a_line_may_be_in_any_of_several_languages() {
    let [fi, et] = ["fi", "et"].map(|code| Language::from_code(code).unwrap());
    assert_eq!(mismatch("Homme läheb ilm kindlasti palju paremaks.", &[fi, et]), None);
    assert_eq!(mismatch("The weather will be better tomorrow.", &[fi, et]), Some(Mismatch::OtherLanguage));
}

#[test]
fn the_filter_keeps_true_pairs_and_drops_wrong_languages_and_noise() {
    let Some(folder) = shared_data("test") else { return };
    let read = |name: String| read_lines(LineReader::open(folder.join(name)).unwrap()).unwrap();
    let sets = [("newstest2017", "fi"), ("newsdev2018", "et"), ("newstest2014", "hi")]
        .map(|(set, code)| (code, read(format!("{set}.en-{code}.en")), read(format!("{set}.en-{code}.{code}"))));
    let mut random = Random::new(5);
    let mut noise_line =
        |length| (0..length).map(|_| b"ABCDEFGHIJKLMNOPQRSTUVWXYZ     "[random.below(31)] as char).collect();
    let noise: Vec<String> = (0..1000).map(|index| noise_line(4 + index % 80)).collect();
    for (code, english, other) in &sets {
        assert!(kept(english, other, code) >= 98.0, "{code}: {}", kept(english, other, code));
        let mut wrong = vec![(english, english), (other, other), (other, english), (english, &noise), (&noise, other)];
        wrong.extend(sets.iter().filter(|set| set.0 != *code).map(|set| (english, &set.2)));
        for (index, (source, target)) in wrong.into_iter().enumerate() {
            assert!(kept(source, target, code) <= 5.0, "{code}, case {index}: {}", kept(source, target, code));
        }
    }
}
