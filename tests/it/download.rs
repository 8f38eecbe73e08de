//! Downloads, from a server on loopback.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};

use rustix::process::Signal;

use crate::corpora::lab;
use crate::lab::{Lab, RECIPE, wait_until};

const BODY: &str = "one\teins\ntwo\tzwei\n";
const SHA256: &str = "d28879e1b7ff4731686e3dddc7f2038984fdd9d09d5e08fbcd11dd8bbb278446";

const STALL: &str = "...";

/// A project that downloads from a server with these answers, and the range that each request asks for.
/// An answer that ends in [`STALL`] leaves its connection open.
fn served(answers: Vec<String>) -> (Lab, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/pairs.tsv", listener.local_addr().unwrap());
    let (sender, ranges) = channel();
    std::thread::spawn(move || {
        let mut stalled = Vec::new();
        for answer in answers {
            let (mut stream, _) = listener.accept().unwrap();
            let headers = BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
            let range = headers.filter_map(|line| Some(line.to_lowercase().strip_prefix("range: ")?.to_owned()));
            sender.send(range.collect()).unwrap();
            stream.write_all(answer.trim_end_matches(STALL).as_bytes()).unwrap();
            stalled.extend(answer.ends_with(STALL).then_some(stream));
        }
    });
    let download = format!(r#"op = "download", url = "{url}", sha256 = "{SHA256}", tries = 2"#);
    (lab(&[("file", &download), ("german", r#"op = "read", text = "@file", columns = 2"#)]), ranges)
}

fn answer(status: &str, length: usize, body: &str) -> String {
    format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}")
}

fn cut_short() -> String {
    answer("200 OK", BODY.len(), &BODY[..5])
}

fn rest() -> String {
    answer("206 Partial Content\r\nContent-Range: bytes 5-17/18", 13, &BODY[5..])
}

#[test]
fn a_killed_or_interrupted_download_is_resumed_by_the_next_run() {
    for signal in [Signal::KILL, Signal::INT] {
        let (lab, ranges) = served(vec![cut_short() + STALL, rest()]);
        lab.edit("tries = 2", "snapshot_seconds = 0");
        let started = lab.start(&[]);
        let is_snapshot = |path| std::fs::read_to_string(path).is_ok_and(|text| text.contains("\"position\":5,"));
        wait_until("a snapshot", || lab.cached("trajectories").into_iter().any(is_snapshot));
        started.send(signal);
        assert_ne!(started.wait().code, Some(0));
        lab.run(&[]);
        assert_eq!(lab.cat("file"), BODY);
        assert_eq!(Vec::from_iter(ranges.try_iter()), ["", "bytes=5-"]);
        assert!(lab.cached("trajectories").is_empty());
    }
}

#[test]
fn the_start_of_another_file_does_not_spoil_the_next_run() {
    let (other, gone) = (answer("200 OK", BODY.len(), "other"), answer("404 Not Found", 0, ""));
    let (lab, ranges) = served(vec![other, gone, rest(), answer("200 OK", BODY.len(), BODY)]);
    lab.start(&[]).wait().exits(1);
    lab.run(&[]);
    assert_eq!(lab.cat("file"), BODY);
    assert_eq!(Vec::from_iter(ranges.try_iter()), ["", "bytes=5-", "bytes=5-", ""]);
}

#[test]
fn a_broken_transfer_carries_on_where_it_stopped() {
    let (lab, ranges) = served(vec![cut_short(), answer("503 Busy", 0, ""), rest()]);
    lab.run(&[]);
    assert_eq!(lab.cat("german"), "eins\nzwei\n");
    assert_eq!(Vec::from_iter(ranges.try_iter()), ["", "bytes=5-", "bytes=5-"]);
    lab.edit("/pairs.tsv", "/mirror/pairs.tsv");
    lab.run(&[]).ran(&[]);
}

#[test]
fn a_server_that_ignores_ranges_is_read_from_the_start() {
    let (lab, _ranges) = served(vec![cut_short(), answer("200 OK", BODY.len(), BODY)]);
    lab.run(&[]);
    assert_eq!(lab.cat("file"), BODY);
}

#[test]
fn failures_name_their_cause_and_store_nothing() {
    for (answers, message) in [
        (vec![answer("200 OK", 5, "other")], format!("not {SHA256}")),
        (vec![answer("404 Not Found", 0, "")], "the server answered 404".to_owned()),
        (vec![answer("503 Busy", 0, ""); 2], "in 2 tries: the server answered 503".to_owned()),
    ] {
        let (lab, _ranges) = served(answers);
        lab.start(&[]).wait().exits(1).says(&message);
        assert!(lab.cached("records").is_empty());
    }
}

#[test]
fn a_token_in_an_address_is_stored_and_shown_nowhere() {
    let (lab, _ranges) = served(vec![answer("200 OK", BODY.len(), BODY)]);
    lab.edit("/pairs.tsv", "/pairs.tsv?token=${token}");
    lab.write(RECIPE, format!("vars.token = \"none\"\n{}", lab.read(RECIPE)));
    lab.run(&["--set=token=hunter2"]);
    lab.pipe(&["report", RECIPE, "--set=token=hunter2", "--output=page.html"]).exits(0);
    let mut files = lab.cached("").into_iter().chain([lab.project.join("page.html")]);
    assert!(files.all(|file| !std::fs::read_to_string(file).unwrap().contains("hunter2")));
}
