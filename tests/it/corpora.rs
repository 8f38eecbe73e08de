//! Reading, filtering and joining corpora, and learning vocabularies.

use crate::lab::{Lab, RECIPE};

/// A recipe whose steps, all of them targets, are given as the insides of inline tables.
pub fn lab(steps: &[(&str, &str)]) -> Lab {
    let names: Vec<&str> = steps.iter().map(|&(name, _)| name).collect();
    let steps: String = steps.iter().map(|(name, step)| format!("{name} = {{ {step} }}\n")).collect();
    Lab::new(&format!("targets = {names:?}\n[steps]\n{steps}"))
}

const READ: (&str, &str) = ("corpus", r#"op = "read", source = "a.en", target = "a.de", langs = ["en", "de"]"#);

fn with_corpus(source: &str, target: &str, steps: &[(&str, &str)]) -> Lab {
    let lab = lab(&[&[READ], steps].concat());
    lab.write("a.en", source);
    lab.write("a.de", target);
    lab
}

fn numbers(count: usize) -> String {
    (0..count).map(|number| format!("{number}\n")).collect()
}

#[test]
fn a_corpus_saved_another_way_reruns_nothing_after_read() {
    let lab = with_corpus("one\ntwo\n", "eins\nzwei\n", &[("vocab", r#"op = "vocab", input = "@corpus""#)]);
    lab.run(&[]);
    lab.write("a.en", "\u{feff}one\r\ntwo");
    lab.write("a.de", "\u{feff}eins\r\nzwei\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    lab.run(&[]).ran(&["corpus"]);
}

#[test]
fn faults_name_the_users_files() {
    let lab = with_corpus("1\n2\n3\n", "1\n2\n3\n4\n", &[]);
    lab.start(&[]).wait().exits(1).says("a.en has 3 lines, a.de has 4 lines");
    lab.write("a.de", "1\n2\n3\n\n \n");
    lab.start(&[]).wait().exits(1).says("a.de has 5 lines").says("only blank lines after");
    lab.write("a.de", b"1\n\xE9\n3\n");
    lab.start(&[]).wait().exits(1).says("a.de, line 2: not valid UTF-8");
    lab.edit("langs", "bad_lines = \"drop\", langs");
    lab.run(&[]).says("bad pairs were dropped: 1").says("line 2: 2 |");
    assert_eq!(lab.cat("corpus.source"), "1\n3\n");
}

#[test]
fn globs_are_read_in_order_and_aligned_file_by_file() {
    let lab = lab(&[("corpus", r#"op = "read", source = "*.en", target = "*.de""#)]);
    for (name, text) in [("b.en", "3"), ("a.en", "1\n2"), ("a.de", "x\ny"), ("b.de", "z")] {
        lab.write(name, text);
    }
    lab.run(&[]);
    assert_eq!([lab.cat("corpus.source"), lab.cat("corpus.target")], ["1\n2\n3\n", "x\ny\nz\n"]);
    lab.write("a.de", "x");
    lab.write("b.de", "y\nz");
    lab.start(&[]).wait().exits(1).says("a.en has 2 lines, a.de has 1 line");
}

#[test]
fn a_name_that_implies_another_format_is_no_cache_hit() {
    let lab = lab(&[("text", r#"op = "read", text = "a.txt""#)]);
    ["a.txt", "b.en", "a.sgm"].iter().for_each(|name| lab.write(name, "<seg>a</seg>\n"));
    lab.run(&[]);
    lab.edit("a.txt", "b.en");
    lab.run(&[]).ran(&[]);
    lab.edit("b.en", "a.sgm");
    lab.run(&[]);
    assert_eq!(lab.cat("text"), "a\n");
}

#[test]
fn wrong_parameters_are_refused_before_anything_runs() {
    for (step, message) in [
        (r#"op = "read", source = "a.en""#, "either `source` and `target`"),
        (r#"op = "read", file = "a.en", langs = "en""#, "needs two for a corpus"),
        (r#"op = "filter_length", input = "@corpus", min = 5, max = 4"#, "below `min`"),
        (r#"op = "sample", input = "@corpus""#, "exactly one of `count` and `as_many_as`"),
        (r#"op = "shard", input = "@corpus", part = 3, parts = 2"#, "no part 3 of 2"),
        (r#"op = "concat", input = ["@corpus", "a.en"]"#, "the first input is a corpus"),
        (r#"op = "vocab", input = "@corpus", tags = "fi""#, "`fi` is no tag"),
        (r#"op = "download", url = "http://me:secret@127.0.0.1/a", sha256 = "0""#, "holds a login"),
        (r#"op = "download", url = "http://127.0.0.1/a", sha256 = "0""#, "64 hexadecimal digits"),
    ] {
        with_corpus("a\n", "b\n", &[("wrong", step)]).pipe(&["run", RECIPE]).exits(2).says(message);
    }
}

#[test]
fn filters_keep_the_sides_aligned_and_say_what_they_dropped() {
    let lab = with_corpus(
        "a\nb\na\nc\nd d d\nThe test.\na\n",
        "A\n\nA\nC\nD\nT\nother\n",
        &[
            ("fit", r#"op = "filter_length", input = "@corpus", max_ratio = 2"#),
            ("once", r#"op = "dedup", input = "@fit""#),
            ("sources", r#"op = "dedup", input = "@fit", side = "source""#),
            ("checked", r#"op = "check_overlap", input = "@once", test = "test.en""#),
            ("fair", r#"op = "remove_overlap", input = "@checked", test = "test.en""#),
        ],
    );
    lab.write("test.en", "the test\nunseen\n");
    let ended = lab.run(&[]).says("1 of the 2 lines of test.en occur in @once");
    assert_eq!(ended.step("fit")["stats"]["dropped"], 2);
    assert_eq!(ended.output("checked"), ended.output("once"));
    assert_eq!([lab.cat("fair.source"), lab.cat("fair.target")], ["a\nc\na\n", "A\nC\nother\n"]);
    assert_eq!(lab.cat("sources.target"), "A\nC\nT\n");
    let summary = lab.pipe(&["run", RECIPE, "fit"]).exits(0).stdout;
    assert!(summary.contains("lengths too unequal: 1") && summary.contains("line 5: d d d | D"), "{summary}");
}

#[test]
fn a_filter_that_rejects_everything_warns() {
    let lab = with_corpus("a\nb\n", "x\ny\n", &[("none", r#"op = "filter_length", input = "@corpus", min = 9"#)]);
    lab.run(&[]).says("all 2 pairs were dropped");
    assert_eq!(lab.cat("none.source"), "");
}

#[test]
fn samples_and_shards_are_aligned_and_independent_of_threads() {
    let text = numbers(60_001);
    let steps = [
        ("some", r#"op = "sample", input = "@corpus", count = 500"#),
        ("same", r#"op = "sample", input = "a.en", as_many_as = "@some""#),
        ("other", r#"op = "sample", input = "@corpus", count = 500, seed = 2"#),
        ("all", r#"op = "sample", input = "@some", count = 501"#),
        ("first", r#"op = "shard", input = "@corpus", part = 1, parts = 2"#),
        ("second", r#"op = "shard", input = "@corpus", part = 2, parts = 2"#),
        ("whole", r#"op = "concat", input = ["@first", "@second"]"#),
    ];
    let [one, four] = ["1", "4"].map(|threads| {
        let lab = with_corpus(&text, &text, &steps);
        let ended = lab.run(&["--threads", threads]).says("has only 500");
        assert_eq!(ended.output("whole"), ended.output("corpus"));
        assert_eq!(ended.step("first")["stats"]["pairs"], 30_000);
        assert_ne!(ended.output("other"), ended.output("some"));
        let sample = lab.cat("some.source");
        assert!(sample == lab.cat("some.target") && sample == lab.cat("same"));
        sample
    });
    assert_eq!((one.lines().count(), &one), (500, &four));
}

#[test]
fn texts_are_paired_swapped_and_shown() {
    let lab = with_corpus(
        "one\ntwo\nthree\n",
        "eins\n\x1b[2J\ndrei\n",
        &[
            ("swapped", r#"op = "swap", input = "@corpus""#),
            ("paired", r#"op = "pair", source = "a.de", target = "@corpus.source""#),
            ("shown", r#"op = "show", lines = 2, texts = { source = "a.en", de = "@swapped.source" }"#),
        ],
    );
    let ended = lab.run(&[]);
    assert_eq!(ended.output("paired"), ended.output("swapped"));
    assert_eq!(lab.cat("shown"), "source  one\nde      eins\n\nsource  two\nde      \u{fffd}[2J\n");
    lab.write("short.de", "eins\n");
    lab.edit(r#"source = "a.de""#, r#"source = "short.de""#);
    lab.start(&[]).wait().exits(1).says("short.de has 1 line, @corpus.source has 3 lines");
}

#[test]
fn a_vocabulary_out_of_reach_warns_with_its_size() {
    let lab = with_corpus(&numbers(10), &numbers(10), &[("vocab", r#"op = "vocab", input = "@corpus", size = 32000"#)]);
    let ended = lab.run(&[]);
    let size = lab.cat("vocab").lines().filter(|line| line.starts_with('\'')).count();
    assert_eq!(ended.says(&format!("has {size} entries, not 32000")).step("vocab")["stats"]["size"], size);
}

#[test]
fn even_a_rare_tag_from_a_tag_step_is_reserved() {
    let steps = [
        ("few", r#"op = "sample", input = "@corpus", count = 1"#),
        ("tagged", r#"op = "tag", input = "@few", tag = "<2de>""#),
        ("both", r#"op = "concat", input = ["@corpus", "@tagged"]"#),
        ("vocab", r#"op = "vocab", input = "@both", size = 100"#),
    ];
    let lab = with_corpus(&numbers(3000), &numbers(3000), &steps);
    lab.run(&[]);
    assert!(lab.cat("vocab").starts_with("'<pad>'\n'<EOS>'\n'<2de>'\n"));
}

#[test]
fn globs_pair_files_and_members_of_like_names() {
    let lab = lab(&[
        ("files", r#"op = "read", source = "g/*.en", target = "g/*.fr""#),
        ("members", r#"op = "read", file = "g.tar", members = ["g/*.en", "g/*.fr"]"#),
    ]);
    for name in ["a.en", "a.extra.en", "a.extra.fr", "a.fr"] {
        lab.write(&format!("g/{name}"), name);
    }
    assert!(lab.program("tar").args(["cf", "g.tar", "g"]).status().unwrap().success());
    assert_eq!([lab.cat("files.target"), lab.cat("members.target")], ["a.fr\na.extra.fr\n"; 2]);
}
