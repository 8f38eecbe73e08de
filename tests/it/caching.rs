//! What reruns, and what does not.

use std::fs;

use crate::lab::{Lab, RECIPE, overwrite, recipe, shell};

/// `in.txt` -> `upper` -> `count`, and `other` beside them.
pub fn chain() -> Lab {
    let lab = Lab::new(&recipe(
        &["count", "other"],
        &[
            shell("upper", r#"text = "in.txt""#, r#"tr a-z A-Z < "$text" > "$out""#),
            shell("count", r#"text = "@upper""#, r#"uniq -c "$text" | tr -d ' ' > "$out""#),
            shell("other", "", r#"echo "$WORD" > "$out""#) + "env = { WORD = \"one\" }",
        ],
    ));
    lab.write("in.txt", "cat\n");
    lab
}

/// `dice`, which never gives the same bytes twice, -> `copy`.
pub fn dice() -> String {
    let dice = shell("dice", "", r#"od -An -N16 -tx1 /dev/urandom > "$out""#);
    recipe(&["copy"], &[dice, shell("copy", r#"text = "@dice""#, r#"rev "$text" > "$out""#)])
}

#[test]
fn a_second_run_is_all_cached_and_leaves_ordinary_files() {
    let lab = chain();
    let first = lab.run(&[]).ran(&["count", "other", "upper"]);
    let second = lab.run(&[]);
    assert_eq!(second.with_status("cached"), ["count", "other", "upper"]);
    assert_eq!(first.step("count")["key"], second.step("count")["key"]);
    assert_eq!(lab.read("out/recipe/default/count"), "1CAT\n");
    assert_eq!(second.output("count"), pipe_cache::Hash::of("1CAT\n").to_string());
    assert!(lab.cached("work").is_empty() && lab.cached("leases").is_empty());
}

#[test]
fn keys_are_the_same_in_every_release() {
    let key = chain().run(&[]).step("upper")["key"].clone();
    assert_eq!(key, "185e1dadc21ed2d1c7d43cc5d440675af76f29e8535217efd63c4cb3305b313d");
}

#[test]
fn an_edit_with_its_mtime_restored_is_seen() {
    let lab = chain();
    lab.run(&[]);
    let mtime = lab.project.join("in.txt").metadata().unwrap().modified().unwrap();
    lab.write("in.txt", "dog\n");
    fs::File::open(lab.project.join("in.txt")).unwrap().set_modified(mtime).unwrap();
    lab.run(&[]).ran(&["count", "upper"]);
    assert_eq!(lab.read("out/recipe/default/count"), "1DOG\n");
}

#[test]
fn a_changed_env_value_or_prefix_file_reruns_only_its_step() {
    let lab = chain();
    let tokenize = "\n[steps.tokens]\nop = \"tokenize\"\ninput = \"in.txt\"\nlang = \"en\"\nprefixes = \"prefixes\"\n";
    lab.write(RECIPE, lab.read(RECIPE).replace("targets = [", "targets = [\"tokens\", ") + tokenize);
    lab.write("in.txt", "Ask Zq. Smith\n");
    lab.write("prefixes", "Mr\n");
    lab.run(&[]);
    lab.edit("\"one\"", "\"two\"");
    lab.run(&[]).ran(&["other"]);
    lab.write("prefixes", "Zq\n");
    lab.run(&[]).ran(&["tokens"]);
    assert_eq!(lab.cat("other") + &lab.cat("tokens"), "two\nAsk Zq. Smith\n");
}

#[test]
fn touching_moving_renaming_reordering_and_commenting_rerun_nothing() {
    let mut lab = chain();
    lab.run(&[]);
    lab.write("in.txt", "cat\n");
    lab.edit("upper", "shout");
    let text = lab.read(RECIPE);
    let mut parts: Vec<&str> = text.split("[steps.").collect();
    parts[1..].reverse();
    lab.write(RECIPE, parts.join("\n# A comment\n[steps."));
    fs::rename(&lab.project, lab.beside("moved")).unwrap();
    lab.project = lab.beside("moved");
    lab.run(&["--threads", "3"]).ran(&[]);
}

#[test]
fn a_step_that_reruns_to_the_same_bytes_stops_the_rerun() {
    let lab = chain();
    lab.run(&[]);
    lab.edit("tr a-z", "# louder\ntr a-z");
    lab.run(&[]).ran(&["upper"]);
}

#[test]
fn a_truncated_changed_or_deleted_object_is_rebuilt_only_when_needed() {
    for damage in [Some("CA"), Some("DOG\n"), None] {
        let lab = chain();
        let object = lab.object(&lab.run(&[]).output("upper"));
        damage.map_or_else(|| fs::remove_file(&object).unwrap(), |bytes| overwrite(&object, bytes));
        lab.run(&[]).ran(&[]);
        lab.edit("uniq -c", "cat");
        lab.run(&[]).ran(&["count", "upper"]).says("missing or damaged");
        assert_eq!(lab.cat("count"), "CAT\n");
    }
}

#[test]
fn with_every_object_gone_a_target_is_rebuilt_from_the_users_files() {
    let lab = chain();
    lab.run(&[]);
    lab.cached("objects").iter().for_each(|object| overwrite(object, ""));
    assert_eq!(lab.cat("count"), "1CAT\n");
    assert_eq!(lab.cached("records").len(), 6, "equal results add no record");
}

#[test]
fn a_damaged_record_is_a_miss() {
    let lab = chain();
    lab.run(&[]);
    for record in lab.cached("records") {
        overwrite(&record, fs::read_to_string(&record).unwrap().replace("\"size\":", "\"size\":1"));
    }
    lab.run(&[]).ran(&["count", "other", "upper"]);
    lab.run(&[]).ran(&[]);
}

#[test]
fn what_follows_a_rebuild_that_came_out_different_is_redone() {
    let lab = Lab::new(&dice());
    let first = lab.run(&[]);
    fs::remove_file(lab.object(&first.output("dice"))).unwrap();
    lab.run(&["copy", "dice"]).ran(&["copy", "dice"]);
    let reversed: String = lab.read("out/recipe/default/dice").trim_end().chars().rev().collect();
    assert_eq!(lab.read("out/recipe/default/copy"), reversed + "\n");
    assert_ne!(lab.run(&[]).ran(&[]).output("copy"), first.output("copy"));
}

#[test]
fn changing_a_copy_under_out_changes_nothing_cached() {
    let lab = chain();
    lab.run(&[]);
    let mut copy = fs::File::options().append(true).open(lab.project.join("out/recipe/default/count")).unwrap();
    std::io::Write::write_all(&mut copy, b"more\n").unwrap();
    assert_eq!(lab.cat("count"), "1CAT\n");
    lab.run(&[]).ran(&[]);
    assert_eq!(lab.read("out/recipe/default/count"), "1CAT\n");
}

#[test]
fn a_forced_result_holds_for_its_project_only() {
    let lab = Lab::new(&dice());
    let other = lab.neighbour(&dice());
    let first = lab.run(&[]).output("copy");
    other.run(&[]).ran(&[]);
    let forced = lab.run(&["--force", "dice"]).ran(&["copy", "dice"]).output("copy");
    assert_ne!(forced, first);
    assert_eq!(lab.run(&[]).ran(&[]).output("copy"), forced);
    assert_eq!(other.run(&[]).ran(&[]).output("copy"), first);
    lab.start(&["dice", "--force", "copy"]).wait().exits(2).says("do not need `copy`");
}

#[test]
fn merged_caches_serve_each_project_its_own_result_and_a_newcomer_the_furthest() {
    for _ in 0..4 {
        let (short, long) = (Lab::new(&dice()), Lab::new(&dice()));
        let (own, furthest) = (short.run(&["dice"]).output("dice"), long.run(&[]).output("dice"));
        short.copy_cache_from(&long.cache);
        assert_eq!(short.run(&["dice"]).ran(&[]).output("dice"), own);
        assert_eq!(short.neighbour(&dice()).run(&[]).ran(&[]).output("dice"), furthest);
    }
}

#[test]
fn a_pinned_input_may_be_absent_but_not_different() {
    let lab = chain();
    lab.run(&[]);
    lab.edit("\"in.txt\"", &format!("{{ path = \"in.txt\", blake3 = \"{}\" }}", pipe_cache::Hash::of("cat\n")));
    lab.write("in.txt", "dog\n");
    lab.start(&[]).wait().exits(2).says("in.txt does not match its pinned checksum");

    fs::remove_file(lab.project.join("in.txt")).unwrap();
    fs::remove_file(lab.object(&pipe_cache::Hash::of("cat\n").to_string())).unwrap();
    lab.run(&[]).ran(&[]);
    lab.edit("A-Z", "B-Z");
    lab.start(&[]).wait().exits(1).says("in.txt is needed, and is neither there nor in the cache");
}

#[test]
fn a_forced_result_outlasts_unrelated_work_in_the_project() {
    let steps = [shell("random", "", r#"echo $RANDOM $RANDOM > "$out""#), shell("other", "", r#": > "$out""#)];
    let lab = Lab::new(&recipe(&["random"], &steps));
    lab.write("second.toml", lab.read(RECIPE));
    let first = lab.pipe(&["run", "second.toml", "--json"]).exits(0).output("random");
    let forced = lab.run(&["--force", "random"]).output("random");
    lab.pipe(&["run", "second.toml", "other"]).exits(0);
    assert!(forced != first && lab.run(&[]).output("random") == forced);
}
