//! Input past a stated limit is refused by that limit, under a memory cap of 1 GB.

use crate::lab::{Lab, PIPE, RECIPE, Started};
use crate::packing::gzip;

#[track_caller]
fn refused(lab: &Lab, code: i32, limit: &str) {
    let mut capped = lab.program("sh");
    capped.args(["-c", "ulimit -v 976562 && exec \"$@\"", "sh", PIPE, "run", RECIPE, "--threads", "2"]);
    Started::new(&mut capped).wait().exits(code).says(limit);
}

#[test]
fn corpora_past_a_limit_are_refused() {
    let (letters, line_ends) = (gzip(&[b'a'; 1 << 20]), gzip(&[b'\n'; 1 << 20]));
    let by_size = "max_unpacked_gb = 0.03";
    for (name, content, more, limit) in [
        ("a.tsv", line_ends.repeat(2000), "bad_lines = 'error'", "over 200 times its size"),
        ("a.tsv", line_ends.repeat(2000), by_size, "over 30000000 bytes"),
        ("a.tsv", letters.repeat(20), by_size, "the limit is 4 MiB"),
        ("a.tsv", vec![b'\t'; 1 << 20], by_size, "the limit is 10000"),
        ("a.tmx", [gzip(b"<tmx><tu><!--"), letters.repeat(20)].concat(), by_size, "over 16 MiB"),
        ("a.tmx", format!("<tmx><tu>{}", "<a>".repeat(1 << 20)).into(), by_size, "over 100 deep"),
    ] {
        let lab = Lab::new(&format!("steps.corpus = {{ op = 'read', file = '{name}', langs = ['en', 'de'], {more} }}"));
        lab.write(name, content);
        refused(&lab, 1, limit);
    }
}

#[test]
fn a_recipe_larger_than_the_cap_is_not_held() {
    let lab = Lab::new("");
    std::fs::File::create(lab.project.join(RECIPE)).unwrap().set_len(2 << 30).unwrap();
    refused(&lab, 2, "limit of 4 MiB");
}

#[test]
fn recipes_past_a_limit_are_refused() {
    let step = "steps.s.op = 'shell'\nsteps.s.run = 'true'\n";
    let axes: String = (0..40).map(|n| format!("steps.s.matrix.a{n} = [1, 2]\n")).collect();
    refused(&Lab::new(&format!("{step}{axes}")), 2, "limit of 100000 steps");

    let doubling: String = (0..30).map(|n| format!("vars.v{n} = ['${{v{0}}}', '${{v{0}}}']\n", n + 1)).collect();
    refused(
        &Lab::new(&format!("{step}steps.s.env.A = '${{v0}}'\n{doubling}vars.v30 = 1")),
        2,
        "limit of 2000000 values",
    );

    let lab = Lab::new("include = '0.toml'");
    (0..100).for_each(|n| lab.write(&format!("{n}.toml"), format!("include = '{}.toml'", n + 1)));
    refused(&lab, 2, "limit of 32");
}
