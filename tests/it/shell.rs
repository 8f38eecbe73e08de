//! The `shell` op.

use std::fs;

use crate::lab::{Lab, RECIPE, Started, recipe, shell};

fn script(inputs: &str, script: &str, more: &str) -> Lab {
    let lab = Lab::new(&recipe(&["step"], &[shell("step", inputs, script) + more]));
    lab.write("in.txt", "cat\n");
    lab
}

#[test]
fn any_failing_command_fails_the_step() {
    for (text, cause) in [
        (r#"false | cat > "$out""#, "exit status 1"),
        (r#"false; echo done > "$out""#, "exit status 1"),
        (r#"echo "$typo" > "$out""#, "typo: unbound variable"),
        (r#"echo "${steps}" > "$out""#, "values reach it through `env`"),
        (r#"cat recipe.toml > "$out""#, "name your files in `inputs`"),
        (r#"echo half > "$out"; kill -9 $$"#, "killed by signal 9"),
        ("true", "did not write its output `out`"),
        (r#"mkfifo "$out""#, "not a regular file"),
    ] {
        let lab = script("", text, "");
        assert_eq!(lab.start(&[]).wait().exits(1).says(cause).with_status("failed"), ["step"]);
        assert!(lab.cached("records").is_empty() && !lab.project.join("out").exists());
    }
}

#[test]
fn the_script_gets_an_empty_folder_copies_and_only_its_own_variables() {
    let text =
        r#"{ ls -A; compgen -e | grep -v '^\(PWD\|SHLVL\|_\)$'; echo "$N ${N}"; } > "$out"; echo dog >> "$text""#;
    let lab = script(r#"text = "in.txt""#, text, "env = { N = '$(true); \"a\"' }");
    Started::new(lab.run_command(&[]).env("PRIVATE", "1")).wait().exits(0);
    let names = "CUDA_VISIBLE_DEVICES\nHOME\nLC_ALL\nN\nPATH\nSIGNALS\nTMPDIR\nout\ntext\n";
    assert_eq!(lab.cat("step"), format!("{names}$(true); \"a\" $(true); \"a\"\n"));
    assert_eq!(lab.read("in.txt"), "cat\n");
    assert_eq!(fs::read(lab.object(&pipe_cache::Hash::of("cat\n").to_string())).unwrap(), b"cat\n");
}

#[test]
fn passed_variables_are_not_keyed_stored_or_shown() {
    let lab = script("", r#"echo "token $TOKEN"; test -e "$SIGNALS/pass"; echo ok > "$out""#, "");
    lab.edit("\"SIGNALS\"", "[\"SIGNALS\", \"TOKEN\"]");
    let run = |token| Started::new(lab.run_command(&[]).env("TOKEN", token)).wait();
    let failed = run("hunter2").exits(1).says("token ***");
    assert!(!(failed.stdout + &failed.stderr).contains("hunter2"));
    lab.signal("pass");
    run("hunter2").exits(0).ran(&["step"]);
    run("other").exits(0).ran(&[]);
    assert!(lab.cached("").iter().all(|file| !fs::read_to_string(file).unwrap().contains("hunter2")));
}

#[test]
fn a_users_file_named_by_absolute_path_must_be_declared() {
    let lab = script("", "", "");
    let spaced = lab.project.join("in.txt").display().to_string();
    let plain = lab.beside("home/words").display().to_string();
    let home = lab.beside("home").display().to_string();
    fs::create_dir(&home).unwrap();
    fs::write(&plain, "").unwrap();
    let run = |inputs: &str, text: String| {
        lab.write(RECIPE, recipe(&["step"], &[shell("step", inputs, &format!("{text} > \"$out\""))]));
        lab.start(&[]).wait()
    };
    for text in [
        format!("cat {plain}"),
        format!("cat <{plain}"),
        format!("sort --files0-from={plain}"),
        format!("cat \"{spaced}\""),
        format!("cat '{spaced}'"),
        format!("cat {}", spaced.replace(' ', "\\ ")),
        format!("bash -c \"cat {plain}\""),
        format!("cat {}*", &plain[..plain.len() - 2]),
        format!("for name in words; do cat {home}/$name; done"),
        format!("cat \"{home}/${{name}}s\""),
        format!("cat {home}/{{words,words}}"),
        format!("cat {}*/words", &home[..home.len() - 1]),
        format!("data={home}; cat $data/words"),
        format!("cd {home}; cat words"),
        "cat ~/words".into(),
        "cat \"$HOME/words\"".into(),
    ] {
        run("", text).exits(2).says("is not an input");
    }
    run(&format!("words = {plain:?}"), format!("cat {plain}")).exits(0);
    run("", format!("# see {plain}\necho >> {plain}; /bin/cat /dev/null | sed '/a*/d'")).exits(0);
    run("", format!("PATH={home}:$PATH; echo /tmp/x.$$ | sort -T /tmp | grep -v '/usr/' | cut -d / -f 2")).exits(0);
}

#[test]
fn folders_lists_and_scripts_are_inputs() {
    let inputs = r#"tools = "tools", texts = ["in.txt", "tools/deep/b"]"#;
    let lab = script(inputs, r#"mkdir "$out"; "$tools/join" "${texts[@]}" > "$out/a"; ln -s a "$out/b""#, "");
    lab.write("tools/join", "#!/bin/sh\ncat \"$@\"\n");
    lab.write("tools/deep/b", "dog\n");
    lab.run(&[]);
    assert_eq!(lab.read("out/recipe/default/step/b"), "cat\ndog\n");
    assert_eq!(lab.pipe(&["cat", RECIPE, "step", "a"]).exits(0).stdout, "cat\ndog\n");
    lab.pipe(&["cat", RECIPE, "step"]).exits(2).says("a, b");
    lab.write("tools/new", "");
    lab.run(&[]).ran(&["step"]);
}

#[test]
fn typed_outputs_are_checked_and_feed_other_ops() {
    let text = r#"printf 'Hi, you\r\nb' > "$pairs/source"; printf 'x\ny\n' > "$pairs/target"; echo 2 > "$count""#;
    let more = "outputs = { pairs = { type = \"corpus\", langs = [\"en\", \"de\"] }, count = \"file\" }\n\
                [steps.tokens]\nop = \"tokenize\"\ninput = \"@step\"";
    let lab = script("", text, more);
    assert_eq!(lab.cat("step.source") + &lab.cat("tokens.source"), "Hi, you\nb\nHi , you\nb\n");
    lab.run(&[]).ran(&[]);
    assert_eq!(lab.read("out/recipe/default/step.count"), "2\n");
    lab.edit(r"x\ny\n", r"x\n");
    lab.start(&[]).wait().exits(1).says("$pairs/source").says("$pairs/target");
    lab.edit(r"x\n", r"x\n\351\n");
    lab.start(&[]).wait().exits(1).says("$pairs/target").says("line 2");
}

#[test]
fn variable_names_are_checked_before_anything_runs() {
    script(r#"my-text = "in.txt""#, "true", "").start(&[]).wait().exits(2).says("`my-text` cannot be the name");
    script(r#"out = "in.txt""#, "true", "").start(&[]).wait().exits(2).says("`out` is already in use");
}

#[test]
fn a_background_writer_is_waited_for_and_an_idle_one_is_killed() {
    let text =
        r#": > "$out"; sleep 600 < "$out" & echo $! > "$SIGNALS/pid"; echo whole > >(exec > "$out"; sleep 2; cat)"#;
    let lab = script("", text, "");
    assert_eq!(lab.cat("step"), "whole\n");
    crate::interruption::await_death(&lab.await_signal("pid"));
}

#[test]
fn a_background_writer_is_waited_for_though_it_writes_nothing_to_the_log() {
    for text in [
        r#"exec 2> err > std; echo whole > >(exec > "$out"; sleep 0.3; cat)"#,
        r#": > "$out"; { sleep 0.3; echo whole; } > "$out" 2> /dev/null &"#,
        // As Python's `subprocess` does.
        r#"exec 3> "$out" > std 2>&1 199>&-; { sleep 0.3; echo whole >&3; } &"#,
    ] {
        assert_eq!(script("", text, "").cat("step"), "whole\n");
    }
}

#[test]
fn a_script_that_waits_for_the_terminal_fails() {
    // What the kernel does to a background group that reads its terminal.
    script("", "kill -TTIN 0", "").start(&[]).wait().exits(1).says("asked for input on the terminal");
}

#[test]
fn an_empty_list_is_an_empty_array() {
    assert_eq!(script("texts = []", r#"echo ${#texts[@]} > "$out""#, "").cat("step"), "0\n");
}

#[test]
fn a_copy_under_out_replaces_no_input_and_loses_no_added_file() {
    let lab = script(r#"text = "in.txt""#, r#"mkdir "$out"; cp "$text" "$out/$(cat "$text")""#, "");
    lab.run(&[]);
    lab.write("out/recipe/default/step/my/notes", "cat\n");
    lab.write("in.txt", "dog\n");
    assert!(lab.pipe(&["run", RECIPE]).exits(0).stdout.contains("step.kept-1"));
    let files = pipe_engine::run::files_under(&lab.project.join("out/recipe/default")).unwrap();
    assert_eq!(Vec::from_iter(files.keys()), [".step.files", "step.kept-1/my/notes", "step/dog"]);

    lab.write("recipe/default/step/in.txt", "cow\n");
    lab.edit("\"in.txt\"", "\"recipe/default/step/in.txt\"");
    lab.start(&["--out", "."]).wait().exits(1).says("an input");
    assert_eq!(lab.read("recipe/default/step/in.txt"), "cow\n");
}
