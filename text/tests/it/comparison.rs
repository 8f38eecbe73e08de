//! Tables of scores.

use pipe_text::comparison::{Comparison, Report, Row};
use pipe_text::metrics::{Measured, Metric, Scores};
use serde_json::json;

/// Scores whose 50 sentences all have the value `score`, so that every resample has it too.
fn scores(test_set: &str, metric: &str, score: f64) -> Scores {
    let file = json!({"format": 1, "test_set": test_set, "metrics": [{"name": metric, "values": vec![score; 50]}]});
    Scores::from_json(&file.to_string()).unwrap()
}

fn row(label: &str, test_set: &str, score: f64) -> Row {
    Row { label: label.into(), scores: vec![scores(test_set, "bleu", score)], ..Row::default() }
}

fn report(comparison: Comparison) -> Report {
    comparison.report(&comparison.evaluate().unwrap())
}

fn assert_starts(text: &str, expected: &[&str]) {
    assert_eq!(text.lines().take(expected.len()).collect::<Vec<_>>(), expected, "\n{text}");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "\n{text}");
}

#[test]
fn rows_are_tested_against_the_baseline_within_one_test_set() {
    let long = "S3: transfer learning from Czech, back-translation, then genuine pairs";
    let rows = vec![
        Row { published: vec![17.63], ..row(long, "hi", 17.0) },
        row("S4", "hi", 9.0),
        row("S5", "hi", 9.0),
        row("S6", "en", 18.0),
    ];
    let text = report(Comparison { title: Some("Table 3".into()), rows, baseline: 2, ..Default::default() }).terminal();
    assert_starts(
        &text,
        &[
            "Table 3",
            "",
            "System                                                     BLEU       p  Paper",
            &"─".repeat(78),
            "S3: transfer learning from Czech, back-            17.00 ± 0.00  0.001*  17.63",
            "  translation, then genuine pairs",
            "S4                                                  9.00 ± 0.00  1.000       –",
            "S5                                                  9.00 ± 0.00   base       –",
            "S6                                                 18.00 ± 0.00       –      –",
        ],
    );
    assert!(text.contains("different test sets"));
}

#[test]
fn rows_with_their_own_baselines_show_the_difference() {
    let against = vec![scores("et", "bleu", 15.5)];
    let rows = vec![Row { against, published: vec![15.97, 18.92], ..row("en→et", "et", 18.0) }];
    let columns = Some(["individual", "combined"].map(String::from));
    assert_starts(
        &report(Comparison { rows, columns, ..Default::default() }).terminal(),
        &[
            "BLEU     individual      combined      Δ       p                  Paper",
            &"─".repeat(71),
            "en→et  15.50 ± 0.00  18.00 ± 0.00  +2.50  0.001*  15.97 → 18.92 (+2.95)",
        ],
    );
}

#[test]
fn other_metrics_become_columns_and_repeats_are_averaged() {
    let mut scores = vec![scores("a", "bleu", 10.0), scores("a", "bleu", 14.0), scores("other name", "comet", 0.8125)];
    let comparison =
        |scores| Comparison { rows: vec![Row { label: "x".into(), scores, ..Row::default() }], ..Default::default() };
    let text = report(comparison(scores.clone())).markdown();
    assert_starts(
        &text[..text.find("\n\n").unwrap()],
        &[
            "| System | BLEU | sd | comet |",
            "| :-- | --: | --: | --: |",
            "| x | 12.00 ± 2.00 | 2.83 | 0.8125 ± 0.0000 |",
        ],
    );
    scores[1].test_set = "b".into();
    assert!(comparison(scores).evaluate().unwrap_err().to_string().contains("cannot be averaged"));
}

#[test]
fn a_gain_from_one_lucky_seed_is_not_significant() {
    let runs = |all: [f64; 3]| Row { scores: all.map(|score| scores("a", "bleu", score)).into(), ..Row::default() };
    let rows = vec![runs([10.0, 10.2, 9.8]), runs([9.0, 9.5, 14.5]), runs([11.0, 11.1, 10.9])];
    let columns = Comparison { rows, ..Default::default() }.evaluate().unwrap();
    let [lucky, steady] = [1, 2].map(|row| columns[0].cells[row].as_ref().unwrap());
    assert!((lucky.estimate.score - steady.estimate.score).abs() < 1e-9);
    assert!(lucky.p.unwrap() > 0.05 && steady.p.unwrap() < 0.01, "{lucky:?} {steady:?}");
}

#[test]
fn many_metrics_stay_within_80_columns() {
    let names = ["bleu", "chrf", "chrf++", "ter", "comet"];
    let row = |label: &str| Row {
        label: label.into(),
        scores: names.map(|name| scores("a", name, 50.0)).into(),
        ..Row::default()
    };
    let text = report(Comparison { rows: vec![row("one"), row("two")], ..Default::default() }).terminal();
    assert_starts(&text, &[]);
    assert_eq!(text.matches("50.00 ± 0.00").count(), 10);
}

#[test]
fn labels_stay_text() {
    let rows = vec![row("[a]|<b>_*\n\x1b$5 & 1% \\x{}", "a", 5.0)];
    let report = report(Comparison { rows, note: Some("100% #demo".into()), ..Default::default() });
    assert!(!report.terminal().contains('\x1b'));
    assert!(
        report.markdown().contains(r"| \[a\]\|\<b\>\_\*  \$5 \& 1% \\x{} | 5.00 ± 0.00 |"),
        "{}",
        report.markdown()
    );
    let latex = report.latex();
    assert!(latex.contains(r"{[}a]$|$$<$b$>$\_{*}  \$5 \& 1\% \textbackslash{}x\{\} & 5.00 $\pm$ 0.00 \\"), "{latex}");
    assert!(latex.contains(r"\caption{100\% \#demo. $\pm$: 95\% confidence interval.}"), "{latex}");
}

#[test]
fn stored_scores_read_back_and_later_formats_are_refused() {
    let metric = Metric::Chrf { words: true, lowercase: false };
    let statistics = metric.statistics(&["a cat", "dog"], &[["the cat", "dogs"]]).unwrap();
    let measured = Measured { name: metric.name().into(), signature: metric.signature(1), statistics };
    let scores = Scores { test_set: "t".into(), metrics: vec![measured] };
    let json = scores.to_json().unwrap();
    assert_eq!(Scores::from_json(&json).unwrap(), scores);
    let later = Scores::from_json(r#"{"format": 2}"#).unwrap_err().to_string();
    assert!(later.contains("format 2"), "{later}");
}

#[test]
fn the_order_of_runs_does_not_change_a_p_value() {
    let p = |theirs: [f64; 3]| {
        let runs =
            |values: [f64; 3]| Row { scores: values.map(|value| scores("t", "m", value)).into(), ..Row::default() };
        let comparison = Comparison { rows: vec![runs([50.0, 55.0, 60.0]), runs(theirs)], ..Default::default() };
        comparison.evaluate().unwrap()[0].cells[1].as_ref().unwrap().p.unwrap()
    };
    assert_eq!(p([52.0, 57.0, 62.0]), p([62.0, 57.0, 52.0]));
    assert!(p([52.0, 57.0, 62.0]) > 0.1);
}
