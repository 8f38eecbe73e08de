//! `score` and `compare`.

use crate::lab::{Lab, RECIPE};

const REFERENCE: &str = "The café opens at nine.\nPříliš žluťoučký kůň běží.\n";

const SCORE: &str = r#"
targets = ["score"]
[steps.score]
op = "score"
hypothesis = "hyp.txt"
reference = "ref.txt"
metrics = ["bleu", "chrf", "chrf++", "ter"]
"#;

const TABLE: &str = r#"
[steps.perfect]
op = "score"
hypothesis = "ref.txt"
reference = "ref.txt"
[steps.other]
op = "score"
hypothesis = "hyp.txt"
reference = "hyp.txt"
[steps.outside]
op = "shell"
inputs = { hyp = "hyp.txt", ref = "ref.txt" }
outputs = { out = "scores" }
run = '''
values=$(awk '{ print NF / 10 }' "$hyp" | paste -sd,)
id=$(sha256sum < "$ref" | cut -c1-64)
printf '{"format":1,"test_set":"%s","metrics":[{"name":"length","values":[%s]}]}' "$id" "$values" > "$out"
'''
[steps.table]
op = "compare"
note = "This is a test."
baseline = "ours"
metrics = ["bleu", "length"]
[steps.table.rows]
"R&D" = { scores = "@perfect", published = 99 }
ours = { scores = ["@score", "@outside"] }
elsewhere = "@other"
"#;

fn lab(recipe: &str, hypothesis: &str, reference: &str) -> Lab {
    let lab = Lab::new(recipe);
    lab.write("hyp.txt", hypothesis);
    lab.write("ref.txt", reference);
    lab
}

#[test]
fn only_ter_ignores_case_unless_asked() {
    let lab = lab(SCORE, &REFERENCE.to_lowercase(), REFERENCE);
    let stats = lab.run(&[]).step("score")["stats"].clone();
    // 9 of 11 tokens match, and so do 7 of 9 bigrams, 5 of 7 trigrams and 3 of 5 four-grams.
    let bleu = 100.0 * (3.0_f64 / 11.0).powf(0.25);
    assert!((stats["bleu"].as_f64().unwrap() - bleu).abs() < 1e-9, "{stats}");
    assert!(stats["chrf++"].as_f64() < stats["chrf"].as_f64() && stats["ter"] == 0.0, "{stats}");
    assert!(lab.pipe(&["run", RECIPE]).exits(0).stdout.contains("BLEU 72.27  chrF "));
    lab.edit("metrics =", "lowercase = true\nmetrics =");
    assert_eq!(lab.run(&[]).step("score")["stats"]["bleu"], 100.0);
}

#[test]
fn a_reference_saved_on_windows_gives_the_same_scores() {
    let lab = lab(SCORE, REFERENCE, REFERENCE);
    let clean = lab.run(&[]).output("score");
    lab.write("ref.txt", format!("\u{feff}{}", REFERENCE.trim_end().replace('\n', "\r\n")));
    assert_eq!(lab.run(&[]).output("score"), clean);
}

#[test]
fn unequal_and_empty_texts_are_refused_by_name() {
    let refusal = |hypothesis, reference| lab(SCORE, hypothesis, reference).start(&[]).wait().exits(1);
    refusal("a\nb\nc\n", "a\nb\nc\nd\n").says("hyp.txt has 3 lines, ref.txt has 4 lines");
    refusal("a\n", "a\n \n\n").says("ref.txt has only blank lines after line 1");
    refusal("", "").says("hyp.txt has no lines");
}

#[test]
fn a_difference_in_form_is_pointed_out() {
    lab(SCORE, &REFERENCE.replace('.', " ."), REFERENCE).run(&[]).says("the hypothesis looks tokenised");
    lab(SCORE, REFERENCE, &REFERENCE.replace('é', "e\u{301}")).run(&[]).says("line 1 of the reference has combining");
    assert!(!lab(SCORE, REFERENCE, REFERENCE).run(&[]).stderr.contains("warning"));
}

#[test]
fn a_table_joins_outside_metrics_and_tests_within_one_test_set() {
    let lab = lab(&[SCORE, TABLE].concat(), &REFERENCE.to_lowercase(), REFERENCE);
    let rows = lab.run(&["table"]).step("table")["stats"]["rows"].clone();
    assert_eq!(rows[0]["label"], "R&D");
    assert!(rows[0]["metrics"]["bleu"]["p"].as_f64().unwrap() < 0.05, "{rows}");
    assert_eq!(rows[1]["metrics"]["length"]["score"], 0.45);
    assert!(rows[2]["metrics"]["bleu"]["p"].is_null(), "{rows}");
    assert!(lab.cat("table").contains("This is a test."));
    assert!(lab.cat("table.markdown").contains(r"| R\&D | 100.00 ± 0.00 | 0.001\* | 99.00 | – |"));
    assert!(lab.cat("table.latex").contains(r"R\&D & 100.00 $\pm$ 0.00"));
}

#[test]
fn mistakes_in_a_table_are_found_before_any_step_runs() {
    for (old, new, message) in [
        (r#"baseline = "ours""#, r#"baseline = "our""#, "no row is labelled `our`"),
        ("published = 99", "published = [1, 2]", "must be one figure"),
        ("published = 99", r#"against = "@score""#, "either every row has `against` or none"),
        (r#""chrf", "#, r#""bleu", "#, "`bleu` is listed twice"),
    ] {
        let lab = lab(&[SCORE, TABLE].concat(), REFERENCE, REFERENCE);
        lab.edit(old, new);
        lab.start(&["table"]).wait().exits(2).says(message);
    }
}
