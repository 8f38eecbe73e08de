use pipe_text::clean::{LengthLimits, Overlap, Sampler, Seen, Sentences, Shift, ShiftFinder, fingerprint};

use crate::support::{Random, reader};

#[test]
fn length_limits_are_inclusive() {
    let limits = LengthLimits { min: 2, max: Some(5), max_ratio: Some(2.0), characters: false };
    for (row, verdict) in [
        (["a b", "a b c d"], None),
        (["a b c", "a b c d e"], None),
        (["a b", " \t"], Some("empty")),
        (["a", "a b"], Some("too short")),
        (["a b c", "a b c d e f"], Some("too long")),
        (["a b c d e", "a b"], Some("lengths too unequal")),
    ] {
        assert_eq!(limits.judge(&row), verdict, "{row:?}");
    }
    assert_eq!(LengthLimits { characters: true, ..limits }.judge(&["猫です"]), None);
}

#[test]
fn words_are_runs_between_any_white_space() {
    let mut random = Random::new(4);
    let every_space = ('\0'..='\u{3000}').filter(|c| c.is_whitespace()).map(|c| format!("a{c}b"));
    for line in every_space.chain((0..3000).map(|_| random.line())) {
        let words = line.split_whitespace().count();
        let exactly = LengthLimits { min: words, max: Some(words), max_ratio: None, characters: false };
        assert_eq!(exactly.judge(&[&line]), None, "{line:?}");
    }
}

#[test]
fn a_sample_has_its_size_and_favours_no_row() {
    let draw = |wanted, total, seed| {
        let mut sampler = Sampler::new(wanted, total, seed);
        (0..total as usize).filter(|_| sampler.take_next()).collect::<Vec<_>>()
    };
    let mut times_drawn = [0u32; 10];
    for seed in 0..3000 {
        let rows = draw(3, 10, seed);
        assert_eq!(rows.len(), 3);
        rows.into_iter().for_each(|row| times_drawn[row] += 1);
    }
    assert!(times_drawn.iter().all(|times| times.abs_diff(900) < 90), "{times_drawn:?}");
    assert_eq!(draw(5, 3, 1), [0, 1, 2]);
    // Cached samples must stay valid.
    assert_eq!(draw(4, 100, 1), [0, 17, 20, 36]);
}

#[test]
fn duplicates_are_told_by_every_side() {
    let mut seen = Seen::default();
    let rows = [["ab", "c"], ["a", "bc"], ["c", "ab"], ["ab", "c"], ["", "a"], ["a", ""]];
    assert_eq!(rows.map(|row| seen.insert(fingerprint(&row))), [true, true, true, false, true, true]);
}

#[test]
fn test_sentences_are_recognised_however_they_were_processed() {
    let mut sentences = Sentences::default();
    sentences.add(&mut [reader("test", "It's a well-known Äpfel.\n\n...\nकल\n")]).unwrap();
    assert!(sentences.contains("<fi> it 's a well @-@ known äpfel"));
    for other in ["", "!", "काल", "It's a well-known Apfel."] {
        assert!(!sentences.contains(other));
    }
}

#[test]
fn overlap_counts_each_test_row_once() {
    let mut sentences = Sentences::default();
    sentences.add(&mut [reader("en", "a\nb\nc\n"), reader("de", "x\ny\nz\n")]).unwrap();
    sentences.add(&mut [reader("other", "q\n")]).unwrap();
    let overlaps = sentences.overlaps(&mut [reader("en", "m\nA\na\nn\n"), reader("de", "o\nx\np\nz\n")]).unwrap();
    let expected =
        [Overlap { rows: 3, found: 2, first: Some((2, "A".into())) }, Overlap { rows: 1, found: 0, first: None }];
    assert_eq!(overlaps, expected);
}

#[test]
fn a_shift_is_found_where_it_starts() {
    let mut random = Random::new(6);
    let lines: Vec<String> = (0..1000).map(|_| "a".repeat(10 + random.below(150))).collect();
    let found = |target: &dyn Fn(usize) -> usize| {
        let mut finder = ShiftFinder::default();
        (0..lines.len()).for_each(|row| finder.push(&lines[row], &lines[target(row)]));
        finder.found()
    };
    assert_eq!(found(&|row| row), None);
    assert_eq!(found(&|row| if row < 300 { row } else { row - 2 }), Some(Shift { line: 301, by: Some(2) }));
}
