//! The Slurm executor, against a real one-node Slurm on loopback. It needs root, and Slurm and munge installed.

use std::fs;
use std::process::Command;

use rustix::process::Signal;

use crate::lab::{Lab, RECIPE, Started, recipe, shell, wait_until};
use crate::trajectories::{furthest_snapshot, toy, updates};

struct Cluster {
    daemons: Vec<Started>,
    home: Lab,
}

impl Cluster {
    fn start() -> Option<Cluster> {
        let home = Lab::new("");
        if !rustix::process::getuid().is_root() || home.program("slurmd").arg("-V").output().is_err() {
            eprintln!("skipped: this needs root, and slurmctld, slurmd and munged on PATH");
            return None;
        }
        let (folder, host) = (home.signals.display(), pipe_cache::Owner::current().host.split('.').next().unwrap());
        let port = || std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let settings = [
            format!(
                "ClusterName=test\nSlurmctldHost={host}(127.0.0.1)\nSlurmctldPort={}\nSlurmdPort={}",
                port(),
                port()
            ),
            format!("AuthInfo=socket={folder}/munge\nStateSaveLocation={folder}\nSlurmdSpoolDir={folder}"),
            format!("SlurmctldPidFile={folder}/controller.pid\nSlurmdPidFile={folder}/node.pid"),
            "CommunicationParameters=NoCtldInAddrAny,NoInAddrAny\nProctrackType=proctrack/linuxproc".into(),
            "SelectType=select/cons_tres\nSchedulerParameters=batch_sched_delay=0,sched_interval=1".into(),
            format!("SlurmdParameters=config_overrides\nNodeName={host} NodeAddr=127.0.0.1 CPUs=4 RealMemory=16000"),
            "PartitionName=main Nodes=ALL Default=YES State=UP\n".into(),
        ];
        fs::write(home.signals.join("slurm.conf"), settings.join("\n")).unwrap();
        fs::write(home.signals.join("key"), [7; 64]).unwrap();
        let mut cluster = Cluster { daemons: Vec::new(), home };
        let files = ["key-file=key", "socket=munge", "pid-file=munge.pid", "seed-file=seed"];
        let files =
            files.map(|file| format!("--{}", file.replace('=', &format!("={}/", cluster.home.signals.display()))));
        cluster
            .daemons
            .push(Started::new(cluster.home.program("munged").args(["--foreground", "--force"]).args(files)));
        wait_until("munged", || cluster.home.signals.join("munge").exists());
        for daemon in ["slurmctld", "slurmd"] {
            cluster.daemons.push(Started::new(cluster.reach(&mut cluster.home.program(daemon)).arg("-D")));
        }
        wait_until("an idle node", || cluster.ask("sinfo --noheader --format=%t") == "idle");
        Some(cluster)
    }

    fn reach<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        command.env("SLURM_CONF", self.home.signals.join("slurm.conf"))
    }

    fn ask(&self, line: &str) -> String {
        Started::new(self.reach(&mut self.home.program("sh")).args(["-c", line])).wait().stdout.trim().to_owned()
    }

    /// `pipe run` on the cluster, with these further settings for the site.
    fn command(&self, lab: &Lab, site: &str, arguments: &[&str]) -> Command {
        lab.write("site.toml", format!("poll_seconds = 1\ncores = 1\nmemory = \"1 GB\"\n{site}"));
        let mut command = lab.command(&[&["run", RECIPE, "--executor=slurm", "--site=site.toml"], arguments].concat());
        self.reach(&mut command);
        command
    }

    fn await_empty_queue(&self) {
        wait_until("an empty queue", || self.ask("squeue --noheader").is_empty());
    }

    fn jobs_ever(&self) -> usize {
        self.ask("squeue --noheader --states=all").lines().count()
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.ask("scancel --me");
        self.await_empty_queue();
        for daemon in self.daemons.drain(..).rev() {
            daemon.send(Signal::TERM);
            daemon.wait();
        }
    }
}

#[test]
fn jobs_give_the_bytes_of_a_local_run_through_a_signal_and_a_requeue() {
    let Some(cluster) = Cluster::start() else { return };
    let (lab, arguments) = (toy(), ["--json", "--set", "steps=3000", "--set", "snapshot_seconds=0.1"]);
    let site = format!("scratch = \"{}/$SLURM_JOB_ID\"", lab.beside("scratch").display());
    let run = Started::new(&mut cluster.command(&lab, &site, &arguments));
    wait_until("a snapshot", || furthest_snapshot(&lab) > 0);
    cluster.ask("scancel --batch --signal=USR1 --me");
    run.await_stderr("submitting it again");
    let reached = furthest_snapshot(&lab);
    wait_until("another snapshot", || furthest_snapshot(&lab) > reached);
    let job = cluster.ask("squeue --noheader --format=%A");
    cluster.ask(&format!("scontrol requeue {job}"));
    wait_until("the requeue", || cluster.ask("squeue --noheader --format=%T") == "PENDING");
    cluster.ask(&format!("scontrol update JobId={job} StartTime=now"));

    let (ended, local) = (run.wait().exits(0), toy().run(&arguments[1..]));
    assert!((1..3000 - reached).contains(&updates(&ended, "run")));
    assert!(["run", "output", "bleu"].iter().all(|step| ended.output(step) == local.output(step)));
    // How many jobs the training takes is up to Slurm.
    let names = cluster.ask("squeue --noheader --states=all --format=%j");
    let others: Vec<_> = names.lines().filter(|name| !name.starts_with("pipe-train-")).collect();
    assert!(matches!(others[..], [name] if name.starts_with("pipe-translate-")), "cheap steps stay local: {names}");
    assert!(lab.beside("scratch").join(job).exists());
    assert_eq!(lab.cached("roots").len(), 1);
}

fn gated() -> Lab {
    let script = r#"echo >> "$SIGNALS/starts"; await go; cp "$text" "$out""#;
    let steps =
        [shell("slow", r#"text = "in.txt""#, script), shell("next", r#"text = "@slow""#, r#"rev "$text" > "$out""#)];
    let lab = Lab::new(&recipe(&["next"], &steps));
    lab.write("in.txt", "cat\n");
    lab
}

#[test]
fn a_queued_job_outlives_its_run_gc_and_a_broken_squeue_and_is_taken_up_again() {
    let Some(cluster) = Cluster::start() else { return };
    let lab = gated();
    lab.signal("go");
    let first = Started::new(&mut cluster.command(&lab, "sbatch = ['--hold']", &[]));
    wait_until("the job", || cluster.jobs_ever() == 1);
    first.send(Signal::KILL);
    first.wait();
    lab.pipe(&["cache", "gc", "--max-size", "0"]).exits(0);
    assert_eq!(lab.cached("objects").len(), 1, "the job's input is rooted");

    let path = std::env::var("PATH").unwrap();
    let flaky = format!(
        "#!/bin/sh\necho >> \"$SIGNALS/polls\"\n[ -e \"$SIGNALS/mended\" ] && PATH='{path}' exec squeue \"$@\"\nexit 1\n"
    );
    lab.write("flaky", flaky);
    assert!(lab.program("install").args(["-D", "flaky", "bin/squeue"]).status().unwrap().success());
    let mut second = cluster.command(&lab, "", &["--json"]);
    let second = Started::new(second.env("PATH", format!("{}:{path}", lab.project.join("bin").display())));
    wait_until("three failed polls", || lab.await_signal("polls").len() > 3);
    lab.signal("mended");
    cluster.ask("scontrol release 1");
    second.wait().exits(0).ran(&["next", "slow"]);
    assert_eq!((cluster.jobs_ever(), lab.cat("next")), (2, "tac\n".into()));
}

#[test]
fn a_detached_run_carries_on_and_another_follows_it() {
    let Some(cluster) = Cluster::start() else { return };
    let lab = gated();
    let detached = Started::new(&mut cluster.command(&lab, "", &["--detach"])).wait().exits(0);
    lab.await_signal("starts");
    let follower = Started::new(&mut cluster.command(&lab, "", &[]));
    follower.await_stderr("waiting slow");
    follower.send(Signal::INT);
    follower.wait().exits(130);
    lab.signal("go");
    crate::interruption::await_death(detached.stdout.split(' ').nth(1).unwrap());
    assert!(lab.read("out/recipe/default.log").contains("steps: 2 ran"));
    assert_eq!((cluster.jobs_ever(), lab.read("out/recipe/default/next")), (2, "tac\n".into()));
}

#[test]
fn failures_cancellation_and_the_cap_on_jobs() {
    let Some(cluster) = Cluster::start() else { return };
    let run = |lab: &Lab, site: &str| Started::new(&mut cluster.command(lab, site, &[]));
    let lab = Lab::new(&recipe(&["bad"], &[shell("bad", "", "echo last words; exit 3")]));
    run(&lab, "").wait().exits(1).says("exit status 3").says("| last words");
    assert_eq!(cluster.jobs_ever(), 1, "a step's own failure is not tried again");
    run(&lab, "prologue = 'module_load cuda'")
        .wait()
        .exits(1)
        .says("three times")
        .says("module_load: command not found");
    assert_eq!(cluster.jobs_ever(), 4);
    run(&lab, "sbatch = ['--partition=absent']").wait().exits(1).says("invalid partition");
    run(&lab, "acount = 'x'").wait().exits(2).says("site.toml");
    run(&lab, "job_ops = ['trian']").wait().exits(2).says("`trian`, which is no op");

    let sleeper = |name: &str| shell(name, "", &format!(r#"echo {name} >> "$SIGNALS/starts"; sleep 600"#));
    let lab = Lab::new(&recipe(&["a", "b"], &[sleeper("a"), sleeper("b")]));
    let capped = run(&lab, "max_jobs = 1");
    lab.await_signal("starts");
    capped.send(Signal::INT);
    capped.wait().exits(130);
    cluster.await_empty_queue();
    assert_eq!(cluster.jobs_ever(), 5);
}
