//! What wrong recipes are told.

use super::{DATA, Project};

/// A recipe with `data`, and a step `s` with these keys.
fn with_step(keys: &str) -> Project {
    Project::new(format!("{DATA}vars.rate = 0.1\nsteps.s = {{ {keys} }}"))
}

fn train(keys: &str) -> Project {
    with_step(&format!("op = 'train', corpus = '@data', {keys}"))
}

#[test]
fn a_fault_shows_its_line_a_caret_and_the_likely_fix() {
    let expected = "\
error: `echo` has no key `vaule`
 --> main.toml:3:1
  |
3 | vaule = 1
  | ^^^^^
  |
  = hint: did you mean `value`?";
    assert_eq!(Project::new("[steps.s]\nop = 'echo'\nvaule = 1\n").error(), expected);
}

#[test]
fn misspelt_names_get_the_nearest() {
    with_step("op = 'trian'").refused(&["no op `trian`", "did you mean `train`?"]);
    with_step("op = 'echo', input = '@dtaa'").refused(&["no step `dtaa`", "did you mean `data`?"]);
    with_step("op = 'echo', input = '@data.sorce'").refused(&["no port `sorce`", "did you mean `source`?"]);
    with_step("op = 'echo', value = 'a${rte}'").refused(&["no variable `rte`", " ^^^^^^\n", "did you mean `rate`?"]);
    with_step("op = 'echo', input = 'a.text'").refused(&["cannot read a.text", "did you mean a.txt?"]);
    with_step("op = 'echo', input = 'data'").refused(&["did you mean the step `@data`?"]);
    with_step("op = 'echo', resources.gpu = 1").refused(&["did you mean `gpus`?"]);
    with_step("op = 'echo', matirx.n = [1]").refused(&["did you mean `matrix`?"]);
    train("steps = 1, optimizer = 'Adam'").refused(&["did you mean `adam`?"]);
    train("steps = 1").set("rat=1").refused(&["--set rat=1", "did you mean `rate`?"]);
    train("steps = 1").target("dat").refused(&["command line", "did you mean `data`?"]);
    Project::new("[step.s]").refused(&["did you mean `steps`?"]);
    Project::new("[profiles.paper]").profile("papr").refused(&["did you mean `paper`?"]);
    Project::new("include = ['mian.toml']").refused(&["cannot read the recipe mian.toml", "did you mean main.toml?"]);
}

#[test]
fn wrong_types_and_ranges_are_refused() {
    train("steps = '10'").refused(&["expected an integer from 1, found a string", "without quotes"]);
    train("steps = 0").refused(&["expected an integer from 1, found 0"]);
    train("steps = 1, dropout = 1.5").refused(&["expected a number from 0 up to 1, found 1.5"]);
    train("steps = 1, dropout = nan").refused(&["out of range"]);
    train("steps = 1, keep = 5_000_000_000").refused(&["larger than the limit"]);
    train("steps = '${rate}'").refused(&["found a decimal number", "vars.rate = 0.1", "used here"]);
    train("keep = 1").refused(&["`train` needs `steps`", "How many updates."]);
    train("steps = 1, from = '@data'").refused(&["expected a run, but `@data` is a corpus"]);
    train("steps = 1, from = 'a.txt'").refused(&["expected a run, found a path"]);
    with_step("op = 'train', steps = 1, corpus = []").refused(&["`corpus` cannot be empty"]);
    with_step("op = 'train', steps = 1, corpus = [{ corpus = '@data', wieght = 2 }]").refused(&["mean `weight`?"]);
    with_step("op = 'pair', source = '@data', target = 'a.txt'").refused(&["use `@data.source` or `@data.target`"]);
    with_step("op = 'pair', source = '.', target = 'a.txt'").refused(&["is a folder, not a file"]);
    with_step("op = 'echo', input = '*.txt'").refused(&["matches 2 files, where one is needed"]);
    with_step("op = 'echo', input = 'https://example.org/x'").refused(&["op = \"download\""]);
    with_step("op = 'echo', value = { '$input' = 7 }").refused(&["cannot start with `$`"]);
    with_step("op = 'echo', resources.memory = 16").refused(&["a size such as"]);
}

#[test]
fn an_ops_own_check_points_at_its_key_even_in_a_step_that_is_not_needed() {
    let recipe = format!(
        "{DATA}steps.run = {{ op = 'train', corpus = '@data', steps = 1 }}\n[steps.m]\nop = 'average'\nrun = '@run'\nlast = 9"
    );
    Project::new(recipe).target("data").refused(&["keeps 8, not 9", "6 | last = 9\n  |        ^", "raise `keep`"]);
}

#[test]
fn independent_faults_are_shown_together_without_their_consequences() {
    let recipe = "steps.a = { op = 'echo', input = 'gone' }\nsteps.b = { op = 'ehco' }
                  steps.c = { op = 'average', run = '@a', last = 1 }";
    assert_eq!(Project::new(recipe).error().matches("error:").count(), 2);
}

#[test]
fn cycles_are_spelt_out() {
    let recipe = "steps.a = { op = 'echo', input = '@b' }\nsteps.b = { op = 'echo', input = '@c' }
                  steps.c = { op = 'echo', input = '@a' }";
    Project::new(recipe).refused(&["cycle: a -> b -> c -> a", "this leads back to `a`"]);
    with_step("op = 'echo', input = '@s'").refused(&["cycle: s -> s"]);
    Project::new("vars = { a = '${b}', b = 'x${a}' }\nsteps.s = { op = 'echo', value = '${a}' }")
        .refused(&["depends on itself: a -> b -> a"]);
    Project::new("steps.s.recipe = 'main.toml'").refused(&["calls itself"]);
}

#[test]
fn an_override_that_nothing_reads_is_not_passed_over() {
    let recipe = "vars = { steps = 1, sizes = { width = 1 } }\nprofiles.long.vars.stpes = 9
                  steps.s = { op = 'echo', value = ['${steps}', '${sizes.width}'] }";
    Project::new(recipe).profile("long").refused(&["nothing uses the variable `stpes`", "did you mean `steps`?"]);
    Project::new(recipe).set("sizes.widht=2").refused(&["no field `widht`", "did you mean `width`?"]);
    let plan = Project::new("include = 'x.toml'\nvars.stpes = 9").file("x.toml", recipe).plan();
    assert!(plan.warnings[0].starts_with("warning: nothing uses the variable `stpes`"), "{:?}", plan.warnings);
}

#[test]
fn a_duplicate_step_shows_both_places() {
    let project = Project::new("include = 'x.toml'\nsteps.s.op = 'echo'").file("x.toml", "steps.s.op = 'echo'");
    project.refused(&["two steps are named `s`", "main.toml:2", "x.toml:1"]);
}

#[test]
fn a_sub_recipes_arguments_are_checked() {
    let sub = "vars.input.required = 'the text to use'\nsteps.s = { op = 'echo', input = '${input}' }";
    let call = |keys: &str| with_step(&format!("recipe = 'sub.toml', {keys}")).file("sub.toml", sub);
    call("inptu = 'a.txt'").refused(&["did you mean `input`?"]);
    call("defaults = {}").refused(&["needs `input`", "the text to use"]);
    call("input = 'a.txt'").target("s").refused(&["has no `targets`", "`s/STEP`"]);
    call("input = 'a.txt'").file("sub.toml", format!("targets = 's'\n{sub}")).target("s.s").refused(&["`s/STEP`"]);
}

#[test]
fn a_matrix_must_give_as_many_steps_as_a_port_takes() {
    let reader = |keys: &str| {
        Project::new(format!(
            "steps.run = {{ op = 'echo', matrix.seed = [1, 2] }}\nsteps.s = {{ op = 'echo', {keys} }}"
        ))
    };
    reader("input = '@run'").refused(&["stands for 2 steps", "`@run[seed=1]`"]);
    reader("input = '@run', matrix.seed = [3]").refused(&["`run` has no `seed=3`"]);
    reader("input = '@run[sed=1]'").refused(&["did you mean `seed`?"]);
    reader("matrix.seed = [1, 1]").refused(&["has `1` twice"]);
    reader("matrix.seed = []").refused(&["has no values"]);
}

/// Every recipe that differs from a sound one by one character is planned or refused: none panics.
#[test]
fn damaged_recipes_never_panic() {
    let sound = "targets=['b[ň=1]']\nvars.v={x=[1,'é']}\n[steps.a]\nop='pair'\nsource='a.txt'\ntarget='*b.txt'\n\
                 [steps.b]\nop='echo'\nmatrix.'ň'='${v.x}'\nrows=['@a.out.source']\nname='x${ň}'\n";
    let mut project = Project::new(sound);
    assert_eq!(project.plan().targets.len(), 1);
    let mut refused = 0;
    for (at, old) in sound.char_indices() {
        for new in ["", "é", "[", ".", "/", "$", "}", "\n", "'"] {
            project = project.file("main.toml", format!("{}{new}{}", &sound[..at], &sound[at + old.len_utf8()..]));
            refused += usize::from(project.try_plan().is_err());
        }
    }
    assert!(refused > 1000, "{refused}");
}
