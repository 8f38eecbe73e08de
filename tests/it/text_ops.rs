//! The Moses, tagging and language ops.

use crate::lab::Lab;

const ENGLISH: &str = "The weather in the north is better.";
const FINNISH: &str = "Huomenna sää on EU:n mukaan huomenna parempi.";
const ESTONIAN: &str = "Homme läheb ilm kindlasti palju paremaks.";

/// A project whose `@corpus` has these English-Finnish pairs, with more steps, each given as the inside of a table.
fn lab(pairs: &[[&str; 2]], steps: &[(&str, &str)]) -> Lab {
    let corpus = ("corpus", r#"op = "read", source = "a.en", target = "a.fi", langs = ["en", "fi"]"#);
    let steps: String =
        [&[corpus], steps].concat().iter().map(|(name, step)| format!("{name} = {{ {step} }}\n")).collect();
    let lab = Lab::new(&format!("[steps]\n{steps}"));
    for (side, file) in ["a.en", "a.fi"].into_iter().enumerate() {
        lab.write(file, pairs.iter().map(|pair| format!("{}\n", pair[side])).collect::<String>());
    }
    lab
}

#[test]
fn a_tagged_corpus_goes_through_moses_and_back_and_its_tag_gets_an_entry() {
    let lab = lab(
        &[[ENGLISH, FINNISH], ["", ""]],
        &[
            ("tagged", r#"op = "tag", input = "@corpus", tag = "<2fi>""#),
            ("normal", r#"op = "normalize", input = "@tagged""#),
            ("tokens", r#"op = "tokenize", input = "@normal", finnish_colon = false"#),
            ("model", r#"op = "train_truecaser", input = "@tokens""#),
            ("cased", r#"op = "truecase", input = "@tokens", model = "@model""#),
            ("recased", r#"op = "detruecase", input = "@cased""#),
            ("joined", r#"op = "detokenize", input = "@recased""#),
            ("finnish", r#"op = "truecase", input = "@tokens.target", model = "@model""#),
            ("vocab", r#"op = "vocab", input = "@cased", size = 100"#),
        ],
    );
    lab.run(&["joined", "finnish", "vocab"]);
    assert_eq!(lab.cat("cased.source"), "<2fi> the weather in the north is better .\n\n");
    assert_eq!(lab.cat("cased.target"), "huomenna sää on EU : n mukaan huomenna parempi .\n\n");
    assert_eq!(lab.cat("finnish"), lab.cat("cased.target"));
    assert!(lab.cat("model.source").contains("the (1/1)\n"));
    assert_eq!(lab.cat("joined.source"), format!("<2fi> {ENGLISH}\n\n"));
    assert_eq!(lab.cat("joined.target"), format!("{FINNISH}\n\n"));
    assert!(lab.cat("vocab").contains("'<2fi>'"));
}

#[test]
fn tags_in_the_users_files_are_kept_once_named() {
    let lab =
        lab(&[["<2de> Go!", ""]], &[("tokens", r#"op = "tokenize", input = "a.en", lang = "en", tags = "<2de>""#)]);
    lab.run(&["tokens"]);
    assert_eq!(lab.cat("tokens"), "<2de> Go !\n");
}

#[test]
fn lowercase_follows_unicode_and_spares_tags() {
    let steps = [("lower", r#"op = "lowercase", input = "@corpus", tags = "<2FI>""#)];
    let lab = lab(&[["<2FI> The ΟΔΟΣ", "ÄÄNI, Straße"]], &steps);
    lab.run(&["lower"]);
    assert_eq!(lab.cat("lower.source") + &lab.cat("lower.target"), "<2FI> the οδος\nääni, straße\n");
}

#[test]
fn a_changed_prefix_file_reruns_its_step_alone() {
    let steps = [
        ("own", r#"op = "tokenize", input = "@corpus", prefixes = "stems.txt""#),
        ("plain", r#"op = "tokenize", input = "@corpus""#),
    ];
    let lab = lab(&[["Qx. Y", "Qx. Y"]], &steps);
    lab.write("stems.txt", "Mr\n");
    lab.run(&["own", "plain"]);
    assert_eq!(lab.cat("own.target"), "Qx . Y\n");
    lab.write("stems.txt", "\u{feff}Qx\r\n");
    lab.run(&["own", "plain"]).ran(&["own"]);
    assert_eq!(lab.cat("own.target"), "Qx. Y\n");
    lab.write("stems.txt", "Mr\nDr Prof\n");
    lab.start(&["own"]).wait().exits(1).says("stems.txt, line 2");
}

#[test]
fn mistakes_about_languages_are_found_before_any_step_runs() {
    let helpers = [
        ("mixed", r#"op = "concat", input = ["@corpus.source", "@corpus.target"]"#),
        ("english", r#"op = "train_truecaser", input = "@corpus.source""#),
    ];
    for (step, message) in [
        (r#"op = "tokenize", input = "a.en""#, "is unknown"),
        (r#"op = "normalize", input = "@mixed""#, "mixes en and fi"),
        (r#"op = "detokenize", input = "@corpus", lang = "en""#, "a language for each side"),
        (r#"op = "truecase", input = "@corpus", model = "@english""#, "no truecaser here was trained on fi"),
        (r#"op = "tag", input = "@corpus", tag = "to fi""#, "is not a tag"),
        (r#"op = "filter_language", input = "@corpus", langs = ["en", "xx"]"#, "`xx` cannot be identified"),
        (r#"op = "filter_language", input = "a.en""#, "is unknown"),
    ] {
        lab(&[], &[&helpers[..], &[("step", step)]].concat()).start(&["step"]).wait().exits(2).says(message);
    }
}

#[test]
fn the_language_filter_drops_each_kind_of_noise() {
    let pairs =
        [[ENGLISH, ESTONIAN], [FINNISH, FINNISH], [ENGLISH, FINNISH], ["QZK WPXJ TTRA", FINNISH], [ENGLISH, "12345"]];
    let lab = lab(
        &pairs,
        &[
            ("clean", r#"op = "filter_language", input = "@corpus""#),
            ("target", r#"op = "filter_language", input = "@corpus", langs = ["any", "fi"]"#),
            ("none", r#"op = "filter_language", input = "@corpus.source", langs = "hi""#),
        ],
    );
    let ended = lab.run(&["clean", "target", "none"]).says("all 5 lines were dropped");
    assert_eq!([lab.cat("clean.source"), lab.cat("clean.target")], [ENGLISH, FINNISH].map(|line| format!("{line}\n")));
    assert_eq!(ended.step("target")["stats"]["kept"], 3);
    assert_eq!(lab.cat("none"), "");
}

#[test]
fn untranslated_lines_come_from_the_first_fallback_that_translated_them() {
    let lab = lab(
        &[],
        &[("fixed", r#"op = "correct_language", input = "1.txt", lang = "en", fallbacks = ["2.txt", "3.txt"]"#)],
    );
    lab.write("1.txt", format!("एक\n\n{ENGLISH}\n{ENGLISH}\n{ENGLISH}\n"));
    lab.write("2.txt", format!("दो\nदो\nदो\n{ENGLISH}\n{ENGLISH}\n"));
    lab.write("3.txt", "तीन\nतीन\nतीन\nतीन\nThis is the last of them.\n");
    assert_eq!(lab.run(&["fixed"]).step("fixed")["stats"]["replaced"], 3);
    assert_eq!(lab.cat("fixed"), "एक\n\nदो\nतीन\nThis is the last of them.\n");
    lab.write("3.txt", "तीन\n");
    lab.start(&["fixed"]).wait().exits(1).says("3.txt has 1 line");
}
