//! Small archives in the layouts of the published corpora, filled from the demo corpus.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::ops::Range;

use sha2::{Digest, Sha256};

use super::shipped;
use crate::lab::Lab;
use crate::packing::{gzip, tar};

/// Lines of a demo file, each rewritten with its number.
fn lines(file: &str, range: Range<usize>, write: impl Fn(usize, &str) -> String) -> String {
    let text = std::fs::read_to_string(shipped("demo").join(file)).unwrap();
    text.lines().enumerate().take(range.end).skip(range.start).map(|(at, line)| write(at, line) + "\n").collect()
}

pub fn plain(file: &str, range: Range<usize>) -> String {
    lines(file, range, |_, line| line.to_owned())
}

/// One row for each training pair of English and `lang`.
fn table(lang: &str, range: Range<usize>, row: impl Fn(usize, &str, &str) -> String) -> String {
    let english = plain(&format!("en-{lang}/train.en"), 0..range.end);
    let english: Vec<_> = english.lines().collect();
    lines(&format!("en-{lang}/train.{lang}"), range, |at, other| row(at, english[at], other))
}

/// `STEM.en` and `STEM.LANG`.
fn sides(stem: &str, lang: &str, set: &str, range: Range<usize>) -> [(String, String); 2] {
    ["en", lang].map(|side| (format!("{stem}.{side}"), plain(&format!("en-{lang}/{set}.{side}"), range.clone())))
}

/// Writes CzEng and IITB as their sites hand them out, and gives the variables that name them. Of CzEng's 200 training
/// pairs, version 1.7 leaves out the first 10.
pub fn registered(lab: &Lab) -> Vec<String> {
    for part in 0..2 {
        let rows = |range| {
            gzip(
                table("cs", range, |at, en, cs| format!("news-b{}-00train-f0-s{at}\t0.9\t{cs}\t{en}", at / 10))
                    .as_bytes(),
            )
        };
        let members = [
            (format!("data.plaintext-format/{part}0train.gz"), rows(part * 100..part * 100 + 100)),
            (format!("data.plaintext-format/{part}8dtest.gz"), rows(200..210)),
        ];
        lab.write(&format!("czeng/data-plaintext-format.{part}.tar"), tar(members));
    }
    lab.write("czeng/convert_czeng16_to_17.pl", "my %bad = map { ($_, 1) } qw{0 777};\n");
    lab.write("iitb/parallel.tgz", gzip(&tar(sides("parallel/IITB.en-hi", "hi", "train", 0..100))));
    let held_out = ["dev", "test"].map(|set| sides(&format!("dev_test/{set}"), "hi", set, 0..6));
    lab.write("iitb/dev_test.tgz", gzip(&tar(held_out.concat())));
    let hindi = ("monolingual/monolingual.hi".to_owned(), plain("mono-hi/train.hi", 0..100));
    lab.write("iitb/monolingual.hi.tgz", gzip(&tar([hindi])));
    ["czeng", "iitb"].map(|name| format!("{name}={}", lab.project.join(name).display())).into()
}

/// Serves WMT's archives on loopback, and gives the variables that point the recipe there. Each training corpus has 40
/// pairs, and ParaCrawl has one more that is noise.
pub fn served() -> Vec<String> {
    let both = |stem: fn(&str) -> String, range: Range<usize>| {
        ["fi", "et"].map(|lang| sides(&stem(lang), lang, "train", range.clone())).concat()
    };
    let paracrawl = |lang| {
        let stem = format!("paracrawl-release1.en-{lang}.zipporah0-dedup-clean");
        sides(&stem, lang, "train", 80..120).map(|(name, text)| (name, text + "QWXZ KJHG VBNM\n")).to_vec()
    };
    let sgm = |(name, file): (&str, &str)| {
        let segments = lines(file, 0..6, |at, line| format!("<seg id=\"{}\">{line}</seg>", at + 1));
        let set = if name.contains("-src") { "srcset" } else { "refset" };
        (
            format!("dev/{name}.sgm"),
            format!("<{set} setid=\"x\">\n<doc docid=\"1\">\n<p>\n{segments}</p>\n</doc>\n</{set}>\n"),
        )
    };
    let test_sets = [
        ("newstest2017-fien-src.fi", "en-fi/test.fi"),
        ("newstest2017-fien-ref.en", "en-fi/test.en"),
        ("newsdev2018-eten-src.et", "en-et/test.et"),
        ("newsdev2018-eten-ref.en", "en-et/test.en"),
    ];
    let titles = table("fi", 120..160, |_, en, fi| format!("{fi}|||{en}"));
    let archives = [
        ("europarl", both(|lang| format!("training/europarl-v8.{lang}-en"), 0..40)),
        ("rapid", both(|lang| format!("rapid2016.en-{lang}"), 40..80)),
        ("paracrawl_fi", paracrawl("fi")),
        ("paracrawl_et", paracrawl("et")),
        ("wiki_titles", vec![("wiki/fi-en/titles.fi-en".to_owned(), titles)]),
        ("dev", test_sets.map(sgm).to_vec()),
    ]
    .map(|(name, members)| (name, gzip(&tar(members))));

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let set = |(name, bytes): &(&str, Vec<u8>)| {
        let checksum: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        format!("archives.{name}={{ url = 'http://{address}/{name}.tgz', sha256 = '{checksum}' }}")
    };
    let sets = archives.iter().map(set).collect();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head: Vec<_> =
                BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            let (_, bytes) = archives.iter().find(|(name, _)| head[0].contains(&format!("/{name}.tgz"))).unwrap();
            write!(stream, "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", bytes.len()).unwrap();
            stream.write_all(bytes).unwrap();
        }
    });
    sets
}
