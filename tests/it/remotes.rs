//! Colleagues' caches, push and pull, with steps that stand in for training.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::Command;

use crate::housekeeping::state;
use crate::lab::{Lab, RECIPE, Started, overwrite, recipe, shell, wait_until};

/// `corpus` -> `parent`, which is random and `bytes` long -> `child` and `score`.
fn study(bytes: usize) -> Lab {
    let corpus = r#"cp "$raw" "$pairs/source"; cp "$raw" "$pairs/target"; cat "$raw""#;
    let lab = Lab::new(&recipe(
        &["score"],
        &[
            shell("corpus", r#"raw = "raw.txt""#, corpus) + "outputs = { pairs = \"corpus\" }",
            shell("parent", r#"pairs = "@corpus""#, &format!(r#"head -c {bytes} /dev/urandom > "$out""#))
                + "outputs = { out = \"vocabulary\" }",
            shell("score", r#"model = "@parent""#, r#"cksum < "$model" > "$out""#),
            shell("child", r#"model = "@parent", pairs = "@corpus""#, r#"cksum < "$model" > "$out"; : child"#),
        ],
    ));
    lab.write("raw.txt", "licensed\n");
    lab
}

fn holds(folder: &std::path::Path, text: &str) -> bool {
    let files = pipe_engine::run::files_under(folder).unwrap();
    files.values().any(|file| String::from_utf8_lossy(&fs::read(file).unwrap()).contains(text))
}

/// One researcher pushes, and another takes first a score and then what a new step needs.
fn hand_over(bytes: usize, remote: &str, prepare: impl Fn(&mut Command) -> &mut Command) {
    let pipe = |lab: &Lab, arguments: &[&str]| Started::new(prepare(&mut lab.command(arguments))).wait().exits(0);
    let (a, b, c) = (study(bytes), study(bytes), study(bytes));
    let parent = a.run(&[]).output("parent");
    assert!(pipe(&a, &["push", RECIPE, remote]).stdout.starts_with("sent 2 files"));
    assert!(pipe(&a, &["push", RECIPE, remote]).stdout.starts_with("sent 0 files"));

    pipe(&b, &["pull", RECIPE, remote]);
    b.run(&[]).ran(&[]);
    assert!(!b.object(&parent).exists(), "a score comes without its model");
    pipe(&b, &["pull", RECIPE, remote, "child"]).says("still to run: child");
    b.run(&["child"]).ran(&["child", "corpus"]);
    assert_eq!(b.cat("child"), a.cat("score"));

    pipe(&c, &["run", RECIPE, "child", "--json", "--read-cache", remote]).ran(&["child", "corpus"]);
    assert_eq!(c.cat("child"), a.cat("score"));
    assert!([a, b, c].iter().all(|lab| !holds(&lab.cache, "secret-key")));
}

#[test]
fn results_pass_through_a_folder_without_the_corpus() {
    let remote = tempfile::tempdir().unwrap();
    let address = remote.path().to_str().unwrap();
    hand_over(100, address, |command| command);
    assert!(!holds(remote.path(), "licensed"));
    let lab = study(100);
    lab.run(&[]);
    lab.pipe(&["push", RECIPE, address, "--corpora"]).exits(0);
    assert!(holds(remote.path(), "licensed"));
    lab.pipe(&["cache", "verify", "--cache", address]).exits(0);
}

#[test]
fn a_colleagues_cache_is_read_and_never_written() {
    let (a, b) = (study(100), study(100));
    a.run(&[]);
    let before = state(&a);
    b.write("../home/.config/pipe/config.toml", format!("read_caches = [{:?}]", a.cache));
    fs::remove_file(b.project.join("raw.txt")).unwrap();
    b.edit("\"raw.txt\"", &format!("{{ path = \"raw.txt\", blake3 = \"{}\" }}", pipe_cache::Hash::of("licensed\n")));
    b.run(&["child"]).ran(&["child"]);
    assert_eq!(state(&a), before);
    assert_eq!(b.cat("child"), a.cat("score"));
    b.edit("; cat ", "; rev ");
    b.run(&["child"]).ran(&["corpus"]);

    b.write("../home/.config/pipe/config.toml", "read_cache = []");
    b.start(&[]).wait().exits(2).says("config.toml").says("read_caches");
}

#[test]
fn bad_bytes_in_another_cache_are_not_taken() {
    let (a, b) = (study(100), study(100));
    let score = a.cat("score");
    overwrite(&a.object(&pipe_cache::Hash::of(&score).to_string()), "9".repeat(score.len()));
    b.run(&["--read-cache", a.cache.to_str().unwrap()]).ran(&["score"]);
    assert_eq!(b.cat("score"), score);
}

#[test]
fn a_remote_that_is_no_cache_of_ours_is_refused() {
    let lab = study(1);
    lab.write("later/FORMAT", "pipe-cache 2");
    lab.pipe(&["push", RECIPE, "later"]).exits(2).says("pipe-cache 2");
    lab.pipe(&["pull", RECIPE, "absent"]).exits(2).says("absent is not a pipe cache");
    lab.start(&["--read-cache", "absent"]).wait().exits(2).says("absent is not a pipe cache");
    lab.pipe(&["push", RECIPE, "."]).exits(2).says("already holds other files");
}

#[test]
fn without_credentials_no_request_is_made() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let (lab, here) = (study(1), format!("http://{}", listener.local_addr().unwrap()));
    for verb in ["push", "pull"] {
        let mut command = lab.command(&[verb, RECIPE, "s3://lab/cache"]);
        // Through the proxy, a request to any address at all would come here.
        command.env("AWS_ENDPOINT_URL", &here).env("ALL_PROXY", &here);
        Started::new(&mut command).wait().exits(2).says("AWS_ACCESS_KEY_ID");
    }
    assert!(listener.accept().is_err());
}

/// A port on which SeaweedFS can listen, as on the one 10,000 above it. Both are below those that the system hands out.
fn free_ports() -> impl Iterator<Item = u16> {
    let is_free = |port| TcpListener::bind(("127.0.0.1", port)).is_ok();
    (11_000 + (std::process::id() % 1000) as u16 * 8..20_000)
        .filter(move |port| is_free(*port) && is_free(port + 10_000))
}

#[test]
fn results_pass_through_s3() {
    let server = Lab::new("");
    if server.program("weed").arg("version").output().is_err() {
        return eprintln!("skipped: SeaweedFS (`weed`) is not on PATH");
    }
    let identity = r#"{"name": "a", "credentials": [{"accessKey": "access-key", "secretKey": "secret-key"}],
                       "actions": ["Admin", "Read", "Write", "List"]}"#;
    server.write("s3.json", format!(r#"{{"identities": [{identity}]}}"#));
    let ports: Vec<_> = ["master", "volume", "filer", "s3"].into_iter().zip(free_ports()).collect();
    let mut weed = server.program("weed");
    weed.args(["server", "-dir=.", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-s3", "-s3.config=s3.json"]);
    weed.args(["-master.telemetry=false", "-master.peers=none", "-master.volumeSizeLimitMB=200", "-volume.max=32"]);
    weed.args(["-s3.port.iceberg=0", "-filer.localSocket=filer.sock", "-s3.localSocket=s3.sock"]);
    weed.args(ports.iter().map(|(part, port)| format!("-{part}.port={port}")));
    let _weed = Started::new(&mut weed);
    wait_until("SeaweedFS", || TcpStream::connect(("127.0.0.1", ports[3].1)).is_ok());

    // SeaweedFS makes the bucket on an administrator's first upload.
    let endpoint = format!("http://127.0.0.1:{}", ports[3].1);
    let settings = |secret| {
        [("AWS_ENDPOINT_URL", &endpoint[..]), ("AWS_ACCESS_KEY_ID", "access-key"), ("AWS_SECRET_ACCESS_KEY", secret)]
    };
    hand_over(17 << 20, "s3://lab/our cache", |command| command.envs(settings("secret-key")));

    let stranger = study(1);
    let mut run = stranger.run_command(&["--read-cache", "s3://lab/our cache"]);
    let refused = Started::new(run.envs(settings("wrong-key"))).wait().exits(1).ran(&[]).says("403");
    assert!(!refused.stderr.contains("wrong-key"));
}

#[test]
fn an_address_for_scp_is_not_taken_for_a_local_folder() {
    let lab = study(1);
    lab.pipe(&["push", RECIPE, "server:/data/cache"]).exits(2).says("another host");
    assert!(!lab.project.join("server:").exists());
}
