//! The Moses stages and tagging.

use std::path::Path;

use pipe_text::lines::map_lines;
use pipe_text::moses::{CaseCounts, Prefixes, Tokenizer, Truecaser};
use pipe_text::stage::{Stage, Transform};

use crate::support::{Random, reader, shared_data};

fn apply(stage: &Stage, line: &str) -> String {
    let mut out = String::new();
    stage.apply(line, &mut out);
    out
}

fn tokenizer(lang: &str) -> Tokenizer {
    Tokenizer { lang: lang.into(), prefixes: Prefixes::built_in(lang), split_hyphens: false, finnish_colon: true }
}

fn tokenize(tokenizer: Tokenizer, line: &str) -> String {
    apply(&Transform::Tokenize(tokenizer).into(), line)
}

fn train(text: &str) -> String {
    let counts = CaseCounts::default();
    text.split('\n').collect::<Vec<_>>().chunks(100).for_each(|batch| counts.add(batch.iter().copied()));
    counts.into_model()
}

fn chain(lang: &str, model: &str) -> [Transform; 5] {
    [
        Transform::Normalize { lang: lang.into() },
        Transform::Tokenize(Tokenizer { split_hyphens: true, ..tokenizer(lang) }),
        Transform::Truecase { model: Truecaser::try_from(model.to_owned()).unwrap() },
        Transform::Detruecase,
        Transform::Detokenize { lang: lang.into() },
    ]
}

/// Checks that `transform`, after a trip through JSON, turns one reference file into another.
fn assert_turns(folder: &Path, lang: &str, transform: Transform, from: &str, to: &str) {
    let stage = serde_json::from_str(&serde_json::to_string(&Stage::from(transform)).unwrap()).unwrap();
    let [input, expected] =
        [from, to].map(|name| std::fs::read_to_string(folder.join(format!("{name}.{lang}"))).unwrap());
    assert_eq!(input.split('\n').count(), expected.split('\n').count());
    for (number, (line, expected)) in (1..).zip(input.split('\n').zip(expected.split('\n'))) {
        assert_eq!(apply(&stage, line), expected, "{to}.{lang}, line {number}: {line:?}");
    }
}

#[test]
fn every_stage_equals_moses_byte_for_byte() {
    let Some(folder) = shared_data("moses") else { return };
    for lang in ["en", "cs", "fi", "et", "hi"] {
        let read = |name: &str| std::fs::read_to_string(folder.join(format!("{name}.{lang}"))).unwrap();
        let check = |transform, from, to| assert_turns(&folder, lang, transform, from, to);
        let plain = Tokenizer { prefixes: Prefixes::parse(read("prefixes").lines()).unwrap(), ..tokenizer(lang) };
        check(Transform::Normalize { lang: lang.into() }, "input", "normalized");
        check(Transform::Tokenize(plain.clone()), "normalized", "tokenized");
        if lang == "hi" {
            continue;
        }
        check(Transform::Tokenize(Tokenizer { split_hyphens: true, ..plain }), "normalized", "aggressive");
        let model = train(&read("tokenized"));
        assert_eq!(model.lines().zip(read("truecaser").lines()).find(|(ours, theirs)| ours != theirs), None);
        assert_eq!(model.len(), read("truecaser").len());
        check(Transform::Truecase { model: model.try_into().unwrap() }, "tokenized", "truecased");
        check(Transform::Detruecase, "truecased", "detruecased");
        check(Transform::Detokenize { lang: lang.into() }, "detruecased", "detokenized");
    }
}

#[test]
fn a_sentence_goes_there_and_back() {
    let mut line = "The well-known Dr. Brown said: “It isn’t $3.50”.".to_owned();
    let expected = [
        r#"The well-known Dr. Brown said: "It isn't $3.50.""#,
        r#"The well @-@ known Dr. Brown said : " It isn 't $ 3.50 . ""#,
        r#"the well @-@ known Dr. Brown said : " it isn 't $ 3.50 . ""#,
        r#"The well @-@ known Dr. Brown said : " It isn 't $ 3.50 . ""#,
        r#"The well-known Dr. Brown said: "It isn't $3.50.""#,
    ];
    for (transform, expected) in chain("en", &train("Is it the Brown or the brown Brown ?")).into_iter().zip(expected) {
        line = apply(&transform.into(), &line);
        assert_eq!(line, expected);
    }
}

#[test]
fn the_finnish_colon_rule_can_be_turned_off() {
    let talp = Tokenizer { split_hyphens: true, finnish_colon: false, ..tokenizer("fi") };
    assert_eq!(tokenize(tokenizer("fi"), "EU:n ulko-ovi: Auki"), "EU:n ulko-ovi : Auki");
    assert_eq!(tokenize(talp, "EU:n ulko-ovi: Auki"), "EU : n ulko @-@ ovi : Auki");
    assert_eq!(apply(&Transform::Detokenize { lang: "fi".into() }.into(), "EU : Ssa on : se"), "EU:ssa on: se");
}

#[test]
fn each_language_has_its_prefixes_and_others_use_englishs() {
    let cases =
        [("en", "Sgt. X"), ("cs", "MUDr. X"), ("de", "3. Mai"), ("fi", "esim. X"), ("et", "nr. 5"), ("hi", "डॉ. X")];
    for (lang, text) in cases.into_iter().chain([("sw", "Sgt. X")]) {
        assert_eq!(tokenize(tokenizer(lang), text), text);
    }
    assert_eq!(tokenize(tokenizer("et"), "nr. X"), "nr . X");
}

#[test]
fn prefix_files_are_read_as_people_type_them() {
    let clean = Prefixes::parse(["Mr", "No #NUMERIC_ONLY#"]).unwrap();
    assert_eq!(Prefixes::parse(["# titles", " Mr. # mister", "", "No", "No\t#NUMERIC_ONLY# "]).unwrap(), clean);
    let decomposed = Prefixes::parse(["pi\u{301}"]).unwrap();
    assert_eq!(tokenize(Tokenizer { prefixes: decomposed, ..tokenizer("cs") }, "pí. X"), "pí. X");
    for bad in ["Mr Mrs", "No #NUMERIC_ONLY"] {
        assert_eq!(Prefixes::parse(["Dr", bad]).unwrap_err().line, 2);
    }
}

#[test]
fn a_truecaser_breaks_ties_by_code_points_and_refuses_other_files() {
    assert_eq!(train("\" First May may . Skipped 5 MAY"), "may (1/3) May (1) MAY (1)\n");
    assert_eq!(Truecaser::try_from("a (1/1)\nplain text\n".to_owned()).unwrap_err().line, 2);
}

#[test]
fn a_tag_stays_one_token_through_every_stage() {
    for tag in ["<2de>", "__DE__", "&lt;x."] {
        let tagging = Stage::from(Transform::Tag { tag: tag.into() });
        assert_eq!(apply(&tagging, ""), "");
        let mut plain = "The end (really).".to_owned();
        let mut tagged = apply(&tagging, &plain);
        for transform in chain("en", &train("x the __de__")) {
            plain = apply(&transform.clone().into(), &plain);
            tagged = apply(&Stage { transform, tags: vec![tag.into()] }, &tagged);
            assert_eq!(tagged, format!("{tag} {plain}"));
        }
    }
}

#[test]
fn no_stage_panics_or_changes_the_number_of_lines() {
    const PARTS: [&str; 20] = [
        "..", ".'", "-", " - li ", ":", " : n", "(", ")", "„", "“", "’", "«", "`", " @-@ ", "&amp;", "Mr. ", "İ",
        "\x07", "\u{85}", "%",
    ];
    let mut random = Random::new(3);
    let mut piece = || random.line() + PARTS[random.below(PARTS.len())];
    let text: String = (0..2000).map(|_| format!("{}{}\n", piece(), piece())).collect();
    let model = train(&text);
    for transform in ["en", "cs", "fi"].into_iter().flat_map(|lang| chain(lang, &model)) {
        let stage = Stage { transform, tags: vec!["<fi>".into()] };
        assert!(text.split('\n').all(|line| !apply(&stage, line).contains('\n')));
        let mut output = Vec::new();
        map_lines(reader("text", &text), &mut output, |line, out| stage.apply(line, out)).unwrap();
        assert_eq!(output.iter().filter(|&&byte| byte == b'\n').count(), 2000);
    }
}
