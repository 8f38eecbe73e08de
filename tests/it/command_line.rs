//! Exit codes, messages and where things go.

use crate::caching::chain;
use crate::lab::{Lab, RECIPE, Started};

#[test]
fn a_wrong_recipe_exits_2_with_a_caret_and_a_fix_before_any_step_runs() {
    for (old, new, fix) in [
        ("\nenv =", "\nevn =", "`env`"),
        ("op = \"shell\"\ninputs = {  }", "op = \"shel\"", "`shell`"),
        ("@upper", "@uper", "upper"),
        ("\"one\" }", "\"${wrod}\" }\n[vars]\nword = 1", "`word`"),
        ("{ WORD = \"one\" }", "5", "table"),
        ("\"in.txt\"", "\"@count\"", "cycle"),
        ("in.txt", "im.txt", "in.txt"),
        ("\"one\" }", "${word} }", "a variable goes in quotes"),
        ("\"one\" }", "\"${m}\" }\n[vars]\nn = 1\nword = 2", "the variables are: n, word"),
    ] {
        let lab = chain();
        lab.edit(old, new);
        let ended = lab.start(&[]).wait().exits(2).says("recipe.toml:").says("^").says(fix);
        assert_eq!(ended.json()["steps"], serde_json::json!([]));
        assert!(ended.json()["error"].as_str().unwrap().contains(fix));
        assert!(!lab.cache.exists());
    }
}

#[test]
fn a_wrong_command_line_exits_2_with_one_json_object() {
    let lab = chain();
    for arguments in [&["--threads", "0"][..], &["--device", "tpu"], &["cuont"], &["--set", "x=1"], &["--profile", "x"]]
    {
        assert!(lab.start(arguments).wait().exits(2).json()["error"].is_string());
    }
    lab.pipe(&["run", "absent.toml"]).exits(2).says("absent.toml");
}

#[test]
fn a_slip_on_the_command_line_is_told_with_its_fix() {
    let lab = chain();
    for (arguments, fix) in [
        (&["run", "recipe"][..], "did you mean recipe.toml?"),
        (&["run", "count", RECIPE], "the recipe comes first"),
        (&["status", "."], "name a recipe"),
        (&["run", RECIPE, "steps=3"], "write `--set steps=3`"),
        (&["run", RECIPE, "--set", "output.beam=8"], r#"write `beam = "${beam}"` there"#),
        (&["cat", RECIPE], "Usage: pipe cat <RECIPE>"),
    ] {
        lab.pipe(arguments).exits(2).says(fix);
    }
    lab.start(&["--device", "gpu"]).wait().exits(1).says("CUDA");
}

#[test]
fn a_number_picks_its_step_of_a_matrix_however_it_is_spelt() {
    let lab =
        Lab::new("[steps.say]\nop = 'shell'\nmatrix.x = [0.0, 1e-3, 20_000]\nenv.X = '${x}'\nrun = 'echo $X > $out'");
    let picked = ["0.0", "1e-3", "20_000"].map(|x| lab.cat(&format!("say[x={x}]")).trim().parse::<f64>().unwrap());
    assert_eq!(picked, [0.0, 0.001, 20_000.0]);
    lab.pipe(&["cat", RECIPE, "say[x=0.01]"]).exits(2).says("has no `x=0.01`");
}

#[test]
fn targets_lie_apart_for_each_recipe_and_profile() {
    let text = "targets = [\"say\"]\n[vars]\nword = \"plain\"\n[profiles.loud.vars]\nword = \"LOUD\"\n\
                [steps.say]\nop = \"shell\"\nenv = { W = \"${word}\" }\nrun = 'echo $W > \"$out\"'";
    let lab = Lab::new(text);
    lab.write("old/recipe.toml", text);
    let ended = lab.pipe(&["run", RECIPE, "--profile", "loud"]).exits(0).says("ran say");
    assert_eq!(ended.stdout, "say  out/recipe/loud/say\nprofile loud\n");
    assert!(!ended.stderr.contains(['\x1b', '\r']));
    lab.run(&[]);
    lab.pipe(&["run", "old/recipe.toml", "--set", "word=old"]).exits(0);
    let copies = ["recipe/loud", "recipe/default", "old/recipe/default"].map(|at| lab.read(&format!("out/{at}/say")));
    assert_eq!(copies, ["LOUD\n", "plain\n", "old\n"]);
}

#[test]
fn the_cache_is_named_by_flag_then_variable_then_home() {
    let lab = chain();
    lab.run(&["--cache", "../flag"]);
    assert!(lab.beside("flag/FORMAT").exists() && !lab.cache.exists());
    Started::new(lab.run_command(&[]).env_remove("PIPE_CACHE")).wait().exits(0);
    assert!(lab.beside("home/.cache/pipe/store/FORMAT").exists());
    Started::new(lab.run_command(&[]).env("PIPE_CACHE", "")).wait().exits(0).ran(&[]);
}

#[test]
fn a_later_cache_format_is_refused_by_name_and_left_untouched() {
    let lab = chain();
    lab.write("../cache/FORMAT", "pipe-cache 9\n");
    lab.start(&[]).wait().exits(2).says("pipe-cache 9");
    assert_eq!(std::fs::read_dir(&lab.cache).unwrap().count(), 1);
}

#[test]
fn a_cached_run_asks_for_no_gpu() {
    let lab = chain();
    lab.start(&["--device", "cuda"]).wait().exits(1).ran(&[]).says("CUDA");
    lab.run(&[]);
    lab.run(&["--device", "cuda"]).ran(&[]);
}
