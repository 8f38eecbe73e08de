//! Large recipes are planned, and absurd ones refused.

use super::Project;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn a_chain_of_ten_thousand_steps_is_planned() {
    let chain = lines(9_999, |n| format!("steps.s{n} = {{ op = 'echo', input = '@s{}' }}", n + 1));
    assert_eq!(Project::new(chain + "steps.s9999.op = 'echo'").plan().needed().len(), 10_000);
}

#[test]
fn a_recipe_too_large_is_refused() {
    Project::new("#".repeat((4 << 20) + 1)).refused(&["limit of 4 MiB"]);
}

#[test]
fn files_nested_too_deep_are_refused() {
    for (link, message) in [("include", "includes nest"), ("steps.s.recipe", "sub-recipes nest")] {
        let file = |n: usize| format!("{link} = '{n}.toml'");
        let project = (0..40).fold(Project::new(file(0)), |project, n| project.file(&format!("{n}.toml"), file(n + 1)));
        project.refused(&[message, "limit of 32"]);
    }
}

#[test]
fn a_matrix_too_large_is_refused() {
    let axes = lines(70, |n| format!("matrix.a{n} = [1, 2]"));
    Project::new(format!("[steps.s]\nop = 'echo'\n{axes}")).refused(&["limit of 100000 steps"]);
}

#[test]
fn variables_that_multiply_or_nest_too_deep_are_refused() {
    let recipe = |count: usize, next: &str| {
        let vars = lines(count, |n| format!("vars.v{n} = {}", next.replace('N', &format!("${{v{}}}", n + 1))));
        format!("{vars}vars.v{count} = '{}'\nsteps.s = {{ op = 'echo', value = '${{v0}}' }}", "x".repeat(10_000))
    };
    Project::new(recipe(25, "['N', 'N']")).refused(&["limit of 2000000 values"]);
    Project::new(recipe(25, "'NN'")).refused(&["limit of 2000000 values"]);
    Project::new(recipe(100, "'N'")).refused(&["limit of 64"]);
}
