//! What correct recipes mean.

use std::path::PathBuf;

use pipe_engine::Plan;
use pipe_engine::op::Resources;
use pipe_engine::plan::Source;
use serde_json::json;

use super::{DATA, Project, labels, step, targets, value};

fn paths(plan: &Plan, name: &str) -> Vec<PathBuf> {
    let path = |source: &Source| match source {
        Source::Path { path, .. } => path.clone(),
        Source::Step { .. } => panic!("{name} reads a step"),
    };
    step(plan, name).inputs.iter().map(|input| path(&input.source)).collect()
}

#[test]
fn a_whole_variable_keeps_its_type_and_a_part_is_spelt() {
    let plan = Project::new(
        "vars = { n = 3, sizes = { width = 8, inner = '${sizes.width}' }, langs = ['en', 'de'] }
         [steps.a]
         op = 'echo'
         value = ['${n}', 'x${n}', '${sizes}', '${langs.1}', '${langs.length}', '$${n} $n']
         script = 'echo ${HOME}'",
    )
    .plan();
    assert_eq!(value(&plan, "a"), &json!([3, "x3", { "width": 8, "inner": 8 }, "de", 2, "${n} $n"]));
    assert_eq!(step(&plan, "a").call.params["script"], "echo ${HOME}");
}

#[test]
fn set_beats_a_profile_which_beats_vars() {
    let project = || {
        Project::new(
            "vars = { a = 1, b = 1, c = { x = 1 } }
             profiles.long = { description = 'Slow', vars = { b = 2, c = { x = 2 } } }
             steps.s = { op = 'echo', value = ['${a}', '${b}', '${c}'] }",
        )
    };
    assert_eq!(project().plan().profile, None);
    let plan = project().profile("long").set("c.x=3").set("c.y=four").plan();
    assert_eq!(value(&plan, "s"), &json!([1, 2, { "x": 3, "y": "four" }]));
    assert_eq!((plan.profile.as_deref(), plan.profile_description.as_deref()), (Some("long"), Some("Slow")));
}

#[test]
fn a_number_from_the_command_line_serves_as_typed_where_a_string_is_wanted() {
    let recipe = "vars.v = 'x'\nsteps.s = { op = 'echo', name = '${v}', value = 'v${v}' }";
    let plan = Project::new(recipe).set("v=1.10").plan();
    assert_eq!((&step(&plan, "s").call.params["name"], value(&plan, "s")), (&json!("1.10"), &json!("v1.10")));
}

#[test]
fn demo_is_the_default_profile_and_may_replace_steps() {
    let plan = Project::new(
        "steps.s = { op = 'echo', value = 1, name = 'gone' }
         profiles.demo.steps = { s = { op = 'echo', value = 2 }, more = { op = 'echo' } }",
    )
    .plan();
    assert_eq!(plan.profile.as_deref(), Some("demo"));
    assert_eq!((value(&plan, "s"), &step(&plan, "s").call.params["name"]), (&json!(2), &json!(null)));
    assert_eq!(targets(&plan), ["s", "more"]);
}

#[test]
fn includes_merge_once_and_the_includer_wins() {
    let plan = Project::new(
        "include = ['lib/x.toml', 'lib/y.toml']\nvars.a = 'main'\nprofiles.p.vars.b = 'main'
         steps.top = { op = 'echo', input = '@x' }",
    )
    .file(
        "lib/x.toml",
        "include = ['y.toml', '../main.toml']\ntargets = ['x']\nvars = { a = 'x', b = 'x', c = 'x', d = 'x' }
         profiles.p.vars = { b = 'x', c = 'profile' }
         steps.x = { op = 'echo', value = ['${a}', '${b}', '${c}', '${d}'], input = '@y' }",
    )
    .file("lib/y.toml", "include = ['x.toml']\nvars.d = 'y'\nsteps.y = { op = 'echo' }")
    .profile("p")
    .plan();
    assert_eq!(value(&plan, "x"), &json!(["main", "main", "profile", "x"]));
    assert_eq!(targets(&plan), ["top"]);
}

#[test]
fn a_path_is_relative_to_where_its_start_is_written() {
    let project = Project::new("include = ['lib/x.toml']\nvars.data = 'corpora'")
        .file("lib/x.toml", "steps.s = { op = 'echo', inputs = ['own.txt', '${data}/Cargo.toml'] }")
        .file("lib/own.txt", "")
        .file("corpora/Cargo.toml", "");
    assert_eq!(paths(&project.plan(), "s"), [project.path("lib/own.txt"), project.path("corpora/Cargo.toml")]);
    assert_eq!(paths(&project.set("data=.").plan(), "s")[1], std::env::current_dir().unwrap().join("Cargo.toml"));
}

#[test]
fn a_glob_gives_its_visible_matches_in_the_order_of_their_bytes() {
    let project = Project::new("steps.s = { op = 'echo', inputs = ['d/*.txt', 'd/[odd].csv'] }");
    let names = ["d/B.txt", "d/a10.txt", "d/a2.txt", "d/[odd].csv"];
    let project = names.iter().rev().fold(project, |project, name| project.file(name, "")).file("d/._a.txt", "");
    assert_eq!(paths(&project.plan(), "s"), names.map(|name| project.path(name)));
}

#[test]
fn a_file_reaches_a_text_port_through_one_shared_reader() {
    let plan =
        Project::new(format!("{DATA}steps.again = {{ op = 'pair', source = 'a.txt', target = '@data.report' }}"))
            .plan();
    let names: Vec<_> = plan.graph.node_weights().map(|step| (step.name.as_str(), step.implicit)).collect();
    assert_eq!(
        names,
        [("data:read", true), ("data:read2", true), ("data", false), ("again:read", true), ("again", false)]
    );
    assert_eq!(step(&plan, "again").inputs[0].source, step(&plan, "data").inputs[0].source);
}

#[test]
fn helpers_are_shared_and_ports_can_narrow_their_inputs() {
    let plan = Project::new(format!(
        "{DATA}steps.parent = {{ op = 'train', corpus = '@data', steps = 1e3 }}
         steps.child = {{ op = 'train', corpus = [{{ corpus = '@data', weight = 2 }}], from = '@parent', steps = 1 }}
         steps.side = {{ op = 'echo', inputs = ['@data.source', '@data.out.target'] }}"
    ))
    .plan();
    assert_eq!(plan.graph.node_weights().filter(|step| step.call.op == "encode").count(), 1);
    assert_eq!(step(&plan, "parent").call.params["steps"], 1000);
    assert_eq!(step(&plan, "child").inputs[1].only, Some(vec!["state".to_owned()]));
    let members: Vec<_> = step(&plan, "side").inputs.iter().map(|input| input.member.as_deref()).collect();
    assert_eq!(members, [Some("source"), Some("target")]);
}

#[test]
fn defaults_yield_to_a_steps_own_keys_and_to_later_tables() {
    let plan = Project::new(
        "vars.shared = { value = 1, name = 'shared', resources = { gpus = 2, memory = '2 GiB', time = '1h 30m' } }
         steps.s = { op = 'echo', defaults = ['${shared}', { name = 'later' }], value = 2 }",
    )
    .plan();
    assert_eq!((value(&plan, "s"), &step(&plan, "s").call.params["name"]), (&json!(2), &json!("later")));
    let expected = Resources { threads: Some(1), gpus: 2, memory: 2 << 30, seconds: Some(5400) };
    assert_eq!(step(&plan, "s").resources, expected);
}

const SUB_RECIPE: &str = "
    targets = ['last', 'first']
    vars = { input = { required = 'a corpus' }, n = 1 }
    steps.first = { op = 'echo', input = '${input}.source', value = ['${n}', '${outer}'] }
    steps.last = { op = 'echo', input = '@first' }";

#[test]
fn a_sub_recipe_has_its_own_steps_and_arguments_but_sees_other_variables() {
    let project = Project::new(
        "targets = ['two', 'user']
         vars = { n = 5, outer = 'seen' }
         steps.first = { op = 'pair', source = 'a.txt', target = 'b.txt' }
         steps.one = { recipe = 'lib/sub.toml', input = '@first' }
         steps.two = { recipe = 'lib/sub.toml', input = '@first', n = '${n}' }
         steps.user = { op = 'echo', inputs = ['@one', '@two/first'] }",
    );
    let plan = project.file("lib/sub.toml", SUB_RECIPE).plan();
    assert_eq!([value(&plan, "one/first"), value(&plan, "two/first")], [&json!([1, "seen"]), &json!([5, "seen"])]);
    assert_eq!(labels(&plan, "one/first"), ["@first.source"]);
    assert_eq!(labels(&plan, "user"), ["@one/last", "@two/first"]);
    assert_eq!(targets(&plan), ["two/last", "two/first", "user"]);
}

#[test]
fn matrices_match_on_shared_axes_and_list_the_others() {
    let project = Project::new(
        "vars.seeds = [1, 2]
         steps.run = { op = 'echo', matrix = { seed = '${seeds}', rate = [0.1, 0.5] }, value = ['${seed}', '${rate}'] }
         steps.by_seed = { op = 'echo', matrix.seed = [2, 1], inputs = '@run' }
         steps.picked = { op = 'echo', matrix.seed = '${seeds}', input = '@run[rate=0.5].out' }
         steps.table = { op = 'echo', rows = '@by_seed' }",
    );
    let plan = project.plan();
    assert_eq!(value(&plan, "run[seed=2,rate=0.1]"), &json!([2, 0.1]));
    assert_eq!(labels(&plan, "by_seed[seed=2]"), ["@run[seed=2,rate=0.1]", "@run[seed=2,rate=0.5]"]);
    assert_eq!(labels(&plan, "picked[seed=1]"), ["@run[seed=1,rate=0.5]"]);
    let rows = json!([["by_seed[seed=2]", { "$input": 0 }], ["by_seed[seed=1]", { "$input": 1 }]]);
    assert_eq!(step(&plan, "table").call.params["rows"], rows);
    assert_eq!(targets(&project.target("run[seed=1]").plan()), ["run[seed=1,rate=0.1]", "run[seed=1,rate=0.5]"]);
}

#[test]
fn a_matrix_over_tables_expands_a_sub_recipe_whose_steps_match_on_its_axes() {
    let project = Project::new(
        "vars = { outer = 0, systems = { small = { n = 1 }, big = { n = 9 } } }
         steps.data = { op = 'pair', matrix.system = '${systems}', source = 'a.txt', target = 'b.txt' }
         steps.sub = { recipe = 'sub.toml', matrix.system = '${systems}', input = '@data', n = '${system.n}' }",
    );
    let plan = project.file("sub.toml", SUB_RECIPE).plan();
    assert_eq!(value(&plan, "sub[system=big]/first"), &json!([9, 0]));
    assert_eq!(labels(&plan, "sub[system=big]/first"), ["@data[system=big].source"]);
}

#[test]
fn only_needed_steps_must_have_their_files_and_required_variables() {
    let project = || {
        Project::new(format!(
            "vars.secret = {{ required = 'Register at the site.' }}
             steps.fine = {{ op = 'echo', input = {{ path = 'absent', blake3 = '{}' }} }}
             steps.missing = {{ op = 'echo', input = 'absent' }}
             steps.unmatched = {{ op = 'echo', inputs = '*.absent' }}
             steps.unset = {{ op = 'echo', input = '${{secret}}/x' }}
             steps.after = {{ op = 'echo', input = '@unset' }}",
            "ab".repeat(32)
        ))
    };
    assert_eq!(project().target("fine").plan().needed().len(), 1);
    project().target("missing").refused(&["cannot read absent: no such file"]);
    project().target("unmatched").refused(&["no file matches *.absent"]);
    project().target("after").refused(&["`secret` needs a value", "Register at the site.", "--set secret="]);
}

#[test]
fn a_recipe_means_the_same_however_it_was_saved() {
    let clean = "[steps.s]\nop = 'echo'\nscript = '''\necho ě\necho 2\n'''\n";
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [clean.trim_end().as_bytes(), windows.as_bytes(), &utf16] {
        assert_eq!(step(&Project::new(saved).plan(), "s").call.params["script"], "echo ě\necho 2\n");
    }
    Project::new(b"# fine\n# caf\xe9\n").refused(&["main.toml, line 2: not valid UTF-8"]);
}

const SEARCH: &str = "vars.beam = 4\nprofiles.big.vars.baem = 12\nsteps.s = { op = 'echo', value = '${beam}' }";

#[test]
fn an_axis_sets_the_sub_recipes_variable_of_its_name() {
    let recipe = "steps.a = { recipe = 'sub.toml', matrix.beam = [1, 8], defaults.beam = 3 }
                  steps.b = { recipe = 'sub.toml', matrix.beam = [1], beam = 2 }";
    let plan = Project::new(recipe).file("sub.toml", SEARCH).plan();
    assert_eq!(["a[beam=1]/s", "a[beam=8]/s", "b[beam=1]/s"].map(|name| value(&plan, name).clone()), [1, 8, 2]);
}

#[test]
fn a_value_that_a_sub_recipe_would_not_see_is_refused() {
    let recipe = "vars.beam = 1\nprofiles.big = {}\nsteps.a = { recipe = 'sub.toml' }";
    let project = || Project::new(recipe).file("sub.toml", SEARCH);
    assert!(project().plan().warnings[0].contains("`beam` reaches no step"));
    project().set("beam=8").refused(&["`beam` reaches no step", "beam = \"${beam}\""]);
    project().profile("big").refused(&["nothing uses the variable `baem`"]);
}

#[test]
fn what_would_be_ignored_or_misread_is_refused() {
    let step = |keys: &str| {
        Project::new(format!("steps.r = {{ op = 'echo', matrix.n = [1, 2] }}\nsteps.s = {{ op = 'echo', {keys} }}"))
    };
    step("inputs = '@r[n=1,n=2]'").refused(&["`n` is picked twice"]);
    step("defaults.matrix.n = [1]").refused(&["`matrix` cannot come from `defaults`"]);
    step("resources.time = '30M'").refused(&["expected a time"]);
}

#[test]
fn set_gives_just_what_was_typed() {
    let recipe = "vars = { time = '', table = { required = 'Give it.' }, start = 'x' }
                  steps.s = { op = 'echo', value = ['${time}', '${table}'], input = '${start}a.txt' }";
    let project = Project::new(recipe).set("time=10:30").set("table.a=1").set("start=");
    assert_eq!(value(&project.plan(), "s"), &json!(["10:30", { "a": 1 }]));
    assert_eq!(paths(&project.plan(), "s"), [project.path("a.txt")]);
}

#[test]
fn a_glob_enters_only_the_hidden_folders_that_it_names() {
    let project = Project::new("steps.s = { op = 'echo', inputs = ['d/**/*.txt', 'd/.o*/*.txt'] }");
    let project = project.file("d/new/a.txt", "").file("d/.old/a.txt", "");
    assert_eq!(paths(&project.plan(), "s"), ["d/new/a.txt", "d/.old/a.txt"].map(|name| project.path(name)));
}
