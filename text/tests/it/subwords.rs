use std::fs::read_to_string;

use pipe_text::lines::LineReader;
use pipe_text::subwords::{Counts, EOS, PAD, Split, Vocab, learn};

use crate::support::{Random, reader, shared_data, with_threads};

fn learned(text: &str, size: usize, split: Split, tags: &[&str]) -> Vocab {
    let mut counts = Counts::new(split, &tags.iter().map(|tag| tag.to_string()).collect::<Vec<_>>()).unwrap();
    counts.add(reader("text", text)).unwrap();
    learn(counts, size).unwrap()
}

fn ids(vocab: &Vocab, line: &str) -> Vec<u32> {
    let mut ids = Vec::new();
    vocab.encode(line, &mut ids);
    ids
}

fn pieces<'a>(vocab: &'a Vocab, line: &str) -> Vec<&'a str> {
    ids(vocab, line).into_iter().map(|id| vocab.entries()[id as usize].as_str()).collect()
}

/// Lines of made-up words, some far more frequent than others.
fn corpus(lines: usize) -> String {
    const SYLLABLES: [&str; 12] = ["ka", "lo", "mi", "ssä", "t", "on", "ře", "का", "ने", "an", "u", "ing"];
    let mut random = Random::new(7);
    let mut text = String::new();
    for word in 1..=8 * lines {
        (0..=random.below(5)).for_each(|_| text += SYLLABLES[random.below(12).min(random.below(12))]);
        text += if word % 8 == 0 { ".\n" } else { " " };
    }
    text
}

#[test]
fn vocabulary_and_ids_equal_tensor2tensors() {
    let Some(data) = shared_data("") else { return };
    let mut counts = Counts::new(Split::T2t, &[]).unwrap();
    for file in ["moses/input.en", "moses/input.hi"] {
        counts.add(LineReader::open(data.join(file)).unwrap()).unwrap();
    }
    assert_eq!(counts.distinct(), 7585);
    let vocab = learn(counts, 2000).unwrap();
    assert_eq!(vocab.to_text(), read_to_string(data.join("subwords/vocab.txt")).unwrap());
    assert_eq!(vocab, Vocab::load(data.join("subwords/vocab.txt")).unwrap());

    let [lines, expected] = ["lines.txt", "ids.txt"].map(|f| read_to_string(data.join("subwords").join(f)).unwrap());
    for (line, expected) in lines.split('\n').zip(expected.split('\n')) {
        let expected: Vec<u32> = expected.split_whitespace().map(|id| id.parse().unwrap()).collect();
        assert_eq!(ids(&vocab, line), expected, "{line}");
        assert_eq!(vocab.decode(&expected), line);
    }
}

#[test]
fn any_line_round_trips() {
    let mut random = Random::new(2);
    let awkward: String = (0..200).map(|_| random.line() + " x\n").collect();
    for split in [Split::Words, Split::T2t] {
        for vocab in [learned(&awkward, 400, split, &["<fi>", "<2de>"]), learned("", 100, split, &[])] {
            assert_eq!(Vocab::parse(&vocab.to_text()).unwrap(), vocab);
            let chosen = ["Straße 猫 a_b\\", "क्\u{200d}ष", "<fi>", "<fi> ", " <fi>  <2de> <fi>x", "\0", " ", ""];
            for line in chosen.map(String::from).into_iter().chain((0..5000).map(|_| random.line())) {
                let ids = ids(&vocab, &line);
                assert!(!ids.contains(&PAD) && !ids.contains(&EOS));
                assert_eq!(vocab.decode(&ids), line);
            }
        }
    }
}

#[test]
fn any_ids_decode_to_one_line() {
    let vocab = learned("a", 50, Split::Words, &["<fi>"]);
    assert_eq!(vocab.decode(&ids(&vocab, "a\nb")), "a b");
    let spell = |text: &str| -> Vec<u32> {
        text.chars().map(|c| vocab.entries().iter().position(|e| *e == c.to_string()).unwrap() as u32).collect()
    };
    assert_eq!(vocab.decode(&spell("a\\55296;\\99999999999;\\97;\\;\\")), "aa\\;\\");
    let mut random = Random::new(3);
    for _ in 0..20_000 {
        let ids: Vec<u32> = (0..random.below(20)).map(|_| random.below(vocab.len() + 2) as u32).collect();
        assert!(!vocab.decode(&ids).contains('\n'));
    }
}

#[test]
fn devanagari_words_stay_whole_by_default() {
    let pretokens = |split: Split, line: &'static str| {
        let mut all = Vec::new();
        split.for_each_pretoken(line, |pretoken| all.push(pretoken));
        all
    };
    assert_eq!(pretokens(Split::Words, "क्या लड़का आया। क्\u{200d}ष"), ["क्या", "लड़का", "आया", "। ", "क्\u{200d}ष"]);
    assert_eq!(pretokens(Split::T2t, "क्या"), ["क", "्", "य", "ा"]);
}

#[test]
fn a_tag_is_one_entry_whether_asked_for_or_found() {
    for (text, tags) in [("Hello\nHello\n", &["<2de>"][..]), ("<2de> Hello\n<2de> Hello\n", &[])] {
        let vocab = Vocab::parse(&learned(text, 100, Split::Words, tags).to_text()).unwrap();
        assert_eq!(pieces(&vocab, "<2de> Hello"), ["<2de>", "Hello_"]);
    }
    let stray = format!("<b> bold\n{}", "plain <i> text\n".repeat(2000));
    assert!(learned(&stray, 100, Split::Words, &[]).tags().is_empty());
    assert!(Counts::new(Split::Words, &["fi".into()]).is_err());
}

#[test]
fn the_default_search_gives_the_size_asked_for() {
    let text = corpus(600);
    for size in [60, 200, 500, 777, 1200] {
        assert_eq!(learned(&text, size, Split::Words, &["<fi>"]).len(), size);
    }
}

#[test]
fn a_size_out_of_reach_gives_the_nearest() {
    let text = corpus(10);
    for split in [Split::Words, Split::T2t] {
        let largest = learned(&text, 32_000, split, &[]);
        assert!(text.lines().flat_map(|line| pieces(&largest, line)).all(|piece| piece.ends_with('_')));
        assert!(learned(&text, 5, split, &[]).entries()[2..].iter().all(|piece| piece.chars().count() == 1));
    }
}

#[test]
fn thresholds_go_above_a_thousand() {
    let vocab = learned(&corpus(40).repeat(1100), 100, Split::T2t, &[]);
    assert!(vocab.len().abs_diff(100) < 20, "{}", vocab.len());
}

#[test]
fn a_huge_word_does_not_stall_learning() {
    let vocab = learned(&format!("{}\nb b\n", "x".repeat(1 << 20)), 100, Split::Words, &[]);
    assert_eq!(pieces(&vocab, "b xx"), ["b_", "x", "x", "_"]);
}

#[test]
fn learning_does_not_depend_on_threads() {
    let text = corpus(12_000);
    let [one, many] = [1, 5].map(|threads| with_threads(threads, || learned(&text, 300, Split::Words, &[])));
    assert_eq!(one, many);
}

#[test]
fn a_damaged_file_is_refused() {
    let text = learned("a b", 100, Split::Words, &[]).to_text();
    for (from, to, cause) in [
        ("'<EOS>'", "<EOS>", "line 2: expected a piece in single quotes"),
        ("'7'\n", "", "lacks the piece '7'"),
        ("'7'", "'8'", "occurs twice"),
        ("vocabulary 1", "vocabulary 2", "a later release"),
    ] {
        let error = Vocab::parse(&text.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
