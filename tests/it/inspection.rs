//! `pipe log`, `diff`, `check`, `graph`, `ops` and `completions`.

use crate::lab::{Lab, RECIPE, Started, recipe, shell, wait_until};

const COPIES: &str = r#"
targets = ["score"]

[vars]
word = "cat"

[profiles.dogs.vars]
word = "dog"

[steps.output]
op = "shell"
inputs = { text = "a \"b\" <c>.txt" }
env = { WORD = "${word}" }
outputs = { out = "text" }
run = 'sed "s/cat/$WORD/" "$text" > "$out"'

[steps.score]
op = "score"
hypothesis = "@output"
reference = ["a \"b\" <c>.txt", "@output"]
metrics = "chrf"
"#;

fn copies() -> Lab {
    let lab = Lab::new(COPIES);
    lab.write("a \"b\" <c>.txt", "the sun is up\nthe cat is asleep\n");
    lab
}

#[track_caller]
fn printed(lab: &Lab, command: &str, arguments: &[&str]) -> String {
    lab.pipe(&[&[command, RECIPE], arguments].concat()).exits(0).stdout
}

#[test]
fn a_log_is_shown_before_during_and_after_its_step() {
    let lab = Lab::new(&recipe(&["a"], &[shell("a", "", "echo one; await go; echo two; echo > $out")]));
    lab.pipe(&["log", RECIPE, "a"]).exits(1).says("`a` has not run");
    let follower = Started::new(&mut lab.command(&["log", RECIPE, "a", "--follow"]));
    follower.await_stderr("waiting for `a` to start");

    let run = lab.start(&[]);
    follower.await_stdout("one\n");
    assert_eq!(printed(&lab, "log", &["a"]), "one\n");
    wait_until("the status", || printed(&lab, "status", &[]).starts_with(" running a  "));
    lab.signal("go");
    run.wait().exits(0);
    assert_eq!(follower.wait().exits(0).stdout, "one\ntwo\n");
    assert_eq!(printed(&lab, "log", &["a"]), "one\ntwo\n");

    lab.edit("echo two", "echo three; false");
    assert_eq!(lab.pipe(&["log", RECIPE, "a"]).exits(0).says("an earlier run").stdout, "one\ntwo\n");
    lab.start(&[]).wait().exits(1);
    assert_eq!(lab.pipe(&["log", RECIPE, "a"]).exits(0).says("failed").stdout, "one\nthree\n");
    assert!(printed(&lab, "status", &[]).contains("failed when last tried"));
}

#[test]
fn a_log_is_of_one_step() {
    let lab = Lab::new(&(shell("a", "", "echo $N; echo > $out") + "matrix.n = [1, 2]\nenv.N = '${n}'"));
    lab.run(&[]);
    assert_eq!(printed(&lab, "log", &["a[n=2]"]), "2\n");
    lab.pipe(&["log", RECIPE, "a"]).exits(2).says("`a[n=1]`");
    lab.run(&["--force", "a"]).ran(&["a[n=1]", "a[n=2]"]);
}

#[test]
fn diff_compares_profiles_before_they_run_and_results_after() {
    let lab = copies();
    lab.edit(", \"@output\"]", "]");
    let change = "~ output\n    env.WORD: \"cat\" -> \"dog\"\n~ score\n";
    let before = printed(&lab, "diff", &["--to-profile", "dogs"]);
    assert_eq!(before, format!("{change}    after output\nsteps that are the same: 1\n"));
    lab.pipe(&["diff", RECIPE, "--to-set", "word=dog", "--step", "output"]).exits(1).says("no result");

    lab.run(&[]);
    let chrf = lab.run(&["--profile", "dogs"]).step("score")["stats"]["chrf"].as_f64().unwrap();
    let after = printed(&lab, "diff", &["--to-profile", "dogs"]);
    assert!(after.starts_with(&format!("{change}    @output changed\n    => chrf: 100.00 -> {chrf:.2} (-")), "{after}");
    let lines = printed(&lab, "diff", &["--to-set", "word=dog", "--step", "output"]);
    assert!(
        lines.ends_with("line 2\n- the cat is asleep\n+ the dog is asleep\noutput: 1 of 2 lines differ\n"),
        "{lines}"
    );
    lab.pipe(&["diff", RECIPE]).exits(2);
}

#[test]
fn diff_tells_added_removed_and_renamed_steps_apart() {
    let (one, two) = ("echo 1 > $out", "echo 2 > $out");
    let lab = Lab::new(&recipe(&["a", "b"], &[shell("a", "", one), shell("b", "", two)]));
    lab.write("new.toml", recipe(&["c", "d"], &[shell("c", "", one), shell("d", "", "echo > $out")]));
    assert_eq!(printed(&lab, "diff", &["new.toml"]), "~ c\n    the same as a\n+ d\n- b\nsteps that are the same: 0\n");
}

#[test]
fn check_finds_faults_without_a_cache() {
    let lab = copies();
    assert!(printed(&lab, "check", &[]).contains("is valid"));
    assert!(!lab.cache.exists());
    lab.edit("metrics", "metrcs");
    lab.pipe(&["check", RECIPE]).exits(2).says("metrcs").says("`metrics`");
}

#[test]
fn graphs_are_drawn_with_names_as_text() {
    let lab = copies();
    let tree = "score (score)\n├─ output (shell)\n│  └─ a \"b\" <c>.txt\n└─ a \"b\" <c>.txt\n";
    assert_eq!(printed(&lab, "graph", &[]), tree);
    assert!(printed(&lab, "graph", &["--all"]).contains("score:read (read)"));

    let dot = printed(&lab, "graph", &["--format", "dot"]);
    assert!(dot.contains(r#"n3 [label="a \"b\" <c>.txt""#), "{dot}");
    assert!(dot.ends_with("  n3 -> n1\n  n1 -> n2\n  n3 -> n2\n}\n"), "{dot}");
    let mermaid = printed(&lab, "graph", &["--format", "mermaid"]);
    assert!(mermaid.contains(r#"n3[/"a #34;b#34; #60;c#62;.txt"/]"#) && mermaid.contains("n1 --> n2"), "{mermaid}");
}

#[test]
fn ops_are_listed_and_described() {
    let lab = Lab::new("");
    let list = lab.pipe(&["ops"]).exits(0).stdout;
    for op in pipe_ops::catalogue().ops() {
        assert!(list.lines().any(|line| line.starts_with(&format!("{} ", op.name))), "{list}");
    }
    let page = lab.pipe(&["ops", "translate"]).exits(0).stdout;
    assert!(page.contains("n_best\n    an integer from 1 up to 1000; `1` unless given\n"), "{page}");
    lab.pipe(&["ops", "trian"]).exits(2).says("'train'");
}

#[test]
fn bash_completes_commands_and_options() {
    let lab = Lab::new("");
    lab.write("pipe.bash", lab.pipe(&["completions", "bash"]).exits(0).stdout);
    let script = "source pipe.bash
        COMP_WORDS=(pipe stat) COMP_CWORD=1; _pipe pipe stat pipe; echo $COMPREPLY
        COMP_WORDS=(pipe run --dry) COMP_CWORD=2; _pipe pipe --dry run; echo $COMPREPLY";
    assert_eq!(Started::new(lab.program("bash").args(["-c", script])).wait().exits(0).stdout, "status\n--dry-run\n");
}
