//! BLEU, chrF, TER and the bootstrap.

use pipe_text::lines::{LineReader, read_lines};
use pipe_text::metrics::{Bootstrap, Metric, ScoreError, Smoothing, Statistics, Tokenizer, corpus_bleu};

use crate::support::{Random, reader, shared_data, with_threads};

const CHRF: Metric = Metric::Chrf { words: false, lowercase: false };
const TER: Metric = Metric::Ter { lowercase: true };

fn bleu(tokenizer: Tokenizer, smoothing: Smoothing) -> Metric {
    Metric::Bleu { tokenizer, lowercase: false, smoothing }
}

fn score(metric: Metric, hypothesis: &str, references: &[&str]) -> String {
    let references: Vec<_> = references.iter().map(|&line| [line]).collect();
    format!("{:.4}", metric.statistics(&[hypothesis], &references).unwrap().score())
}

fn shared_lines(name: &str) -> Option<Vec<String>> {
    Some(read_lines(LineReader::open(shared_data(&format!("metrics/{name}"))?).unwrap()).unwrap())
}

fn means(values: impl Iterator<Item = f64>) -> Statistics {
    serde_json::from_value(serde_json::json!({ "values": values.collect::<Vec<_>>() })).unwrap()
}

#[test]
fn wmt_scores_and_signatures_equal_sacrebleus() {
    let Some(table) = shared_lines("expected.tsv") else { return };
    assert_eq!(table.len(), 51);
    for row in &table[1..] {
        let [hypothesis, references, name, tokenizer, lowercase, expected, signature] =
            row.split('\t').collect::<Vec<_>>()[..].try_into().unwrap();
        let lowercase = lowercase == "true";
        let metric = match name {
            "bleu" => {
                let tokenizer = serde_json::from_value(tokenizer.into()).unwrap();
                Metric::Bleu { tokenizer, lowercase, smoothing: Smoothing::Exp }
            }
            "ter" => Metric::Ter { lowercase },
            _ => Metric::Chrf { words: name == "chrf++", lowercase },
        };
        let references: Vec<_> = references.split(',').map(|name| shared_lines(name).unwrap()).collect();
        let score = metric.statistics(&shared_lines(hypothesis).unwrap(), &references).unwrap().score();
        assert_eq!(format!("{score:.4}"), expected, "{row}");
        assert_eq!(metric.name(), name);
        assert_eq!(metric.signature(references.len()).split("version:").next(), signature.split("version:").next());
    }
}

#[test]
fn smoothing_replaces_orders_without_a_match() {
    // 3 of 4 unigrams and 1 of 3 bigrams match; none of 2 trigrams and 1 four-gram does.
    let precisions = [
        (Smoothing::Exp, [0.75, 1.0 / 3.0, 0.5 / 2.0, 0.25]),
        (Smoothing::Floor, [0.75, 1.0 / 3.0, 0.1 / 2.0, 0.1]),
        (Smoothing::AddK, [0.75, 0.5, 1.0 / 3.0, 0.5]),
        (Smoothing::None, [0.0; 4]),
    ];
    for (smoothing, precisions) in precisions {
        let expected = 100.0 * precisions.iter().product::<f64>().powf(0.25);
        assert_eq!(score(bleu(Tokenizer::None, smoothing), "a b x d", &["a b c d"]), format!("{expected:.4}"));
    }
}

#[test]
fn bleu_clips_by_the_best_reference_and_takes_the_shorter_of_two_closest() {
    let metric = bleu(Tokenizer::None, Smoothing::Exp);
    assert_eq!(score(metric, "a b c d e", &["a b c d e f", "b c d e"]), "100.0000");
    assert_eq!(score(metric, "a b c d", &["a b c d e f g h"]), format!("{:.4}", 100.0 / std::f64::consts::E));
    assert_eq!(score(metric, "a b c", &["a b c"]), "0.0000");
}

#[test]
fn ter_counts_a_moved_block_once() {
    assert_eq!(score(TER, "C d e a b", &["a b c d e"]), "20.0000");
    assert_eq!(score(TER, "a b", &["a x", "a b c d e f"]), "25.0000");
    assert_eq!(score(TER, "", &["a b"]), "100.0000");
    assert_eq!(score(TER, "a b", &[""]), "100.0000");
    assert_eq!(score(TER, "", &[""]), "0.0000");
}

#[test]
fn a_byte_order_mark_and_crlf_leave_the_score_alone() {
    let reference = read_lines(reader("reference", "\u{feff}One two three four.\r\n")).unwrap();
    assert_eq!(corpus_bleu(&["One two three four."], &reference), Ok(100.0));
}

#[test]
fn unequal_line_counts_are_refused() {
    let error = ScoreError::LineCounts { hypothesis: 3, index: 0, reference: 4 };
    assert_eq!(corpus_bleu(&["a"; 3], &["a"; 4]), Err(error));
}

#[test]
fn any_text_scores_within_range_and_alike_on_any_number_of_threads() {
    let mut random = Random::new(1);
    let mut text =
        || (0..300).map(|_| random.line().repeat(1 + random.below(2) * random.below(30))).collect::<Vec<_>>();
    let (hypothesis, references) = (text(), [text(), text()]);
    let tokenizers = [Tokenizer::V13a, Tokenizer::Intl, Tokenizer::Char, Tokenizer::None, Tokenizer::WatHindi];
    let others = [CHRF, Metric::Chrf { words: true, lowercase: true }, TER];
    for metric in tokenizers.map(|tokenizer| bleu(tokenizer, Smoothing::Exp)).into_iter().chain(others) {
        let [one, three] = [1, 3].map(|n| with_threads(n, || metric.statistics(&hypothesis, &references).unwrap()));
        assert_eq!(one, three);
        assert!(one.score() > 0.0 && (metric == TER || one.score() < 100.0), "{metric:?}");
        let perfect = metric.statistics(&hypothesis, &[&hypothesis]).unwrap().score();
        assert_eq!(perfect, if metric == TER { 0.0 } else { 100.0 });
    }
}

#[test]
fn the_interval_of_a_mean_is_about_two_standard_errors() {
    // 400 values of deviation 0.5 have a standard error of 0.025.
    let coin = means((0..400).map(|i| f64::from(i % 2)));
    let [one, three] = [1, 3].map(|threads| with_threads(threads, || Bootstrap::new(&[&coin], 1).margin()));
    assert_eq!(one, three);
    assert!((one - 1.96 * 0.025).abs() < 0.005, "{one}");
}

#[test]
fn pairing_tells_a_small_steady_gain_from_noise() {
    let mut random = Random::new(2);
    let base: Vec<f64> = (0..400).map(|_| random.below(100) as f64).collect();
    let system = |change: fn(usize) -> f64| Bootstrap::new(&[&means((0..400).map(|i| base[i] + change(i)))], 1);
    let baseline = system(|_| 0.0);
    let steady = system(|i| 0.1 * (i % 3) as f64);
    assert!(baseline.margin() > 2.0);
    assert_eq!(steady.p_value(&baseline), 1.0 / 1001.0);
    assert!(system(|i| if i % 2 == 0 { 10.2 } else { -10.0 }).p_value(&baseline) > 0.2);
    assert_eq!(baseline.p_value(&baseline), 1.0);
}

#[test]
fn statistics_of_the_wrong_width_are_refused() {
    let error = serde_json::from_str::<Statistics>(r#"{"formula": "ter", "values": [1, 2, 3]}"#).unwrap_err();
    assert!(error.to_string().contains("3 numbers, but each sentence needs 2"), "{error}");
}
