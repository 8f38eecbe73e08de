//! Corpora, and the files that text ops read. What a parser accepts is also put to use.

use pipe_text::comparison::{Comparison, Row};
use pipe_text::formats::{self, Column, CzengFilter, Files, Format, Options, Source};
use pipe_text::lines::LineReader;
use pipe_text::metrics::Scores;
use pipe_text::moses::{Prefixes, Tokenizer, Truecaser};
use pipe_text::stage::{Stage, Transform};
use pipe_text::subwords::{Counts, Split, Vocab, learn};

use super::fuzz;
use crate::packing::{gzip, tar};

pub const LINE: &str = "<2de> Mr. Brown's “No. 7”: Straße, İ 猫 a_b\\ क्या।";

/// Two lines in `a.tsv`, deflated.
const ZIP: &[u8] = b"\
    \x50\x4b\x03\x04\x14\x00\x00\x00\x08\x00\x00\x00\x21\x00\xb0\xa8\x71\x24\x0a\x00\x00\x00\x08\x00\x00\x00\x05\x00\
    \x00\x00\x61\x2e\x74\x73\x76\x4b\xe4\x4c\xe2\x4a\xe6\x4c\xe1\x02\x00\x50\x4b\x01\x02\x14\x03\x14\x00\x00\x00\x08\
    \x00\x00\x00\x21\x00\xb0\xa8\x71\x24\x0a\x00\x00\x00\x08\x00\x00\x00\x05\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\
    \x00\x80\x01\x00\x00\x00\x00\x61\x2e\x74\x73\x76\x50\x4b\x05\x06\x00\x00\x00\x00\x01\x00\x01\x00\x33\x00\x00\x00\
    \x2d\x00\x00\x00\x00\x00";
/// The same lines.
const XZ: &[u8] = b"\
    \xfd\x37\x7a\x58\x5a\x00\x00\x04\xe6\xd6\xb4\x46\x02\x00\x21\x01\x0c\x00\x00\x00\x8f\x98\x41\x9c\x01\x00\x07\x61\
    \x09\x62\x0a\x63\x09\x64\x0a\x00\xde\xcb\xf6\x31\x59\x26\x7e\x11\x00\x01\x20\x08\xbb\x19\xd9\xbb\x1f\xb6\xf3\x7d\
    \x01\x00\x00\x00\x00\x04\x59\x5a";

/// Each sample comes with its name, its number of sides and its options. Whatever is read has its sides aligned.
fn fuzz_corpora(name: &str, cases: u64, samples: Vec<(&'static str, usize, Options, Vec<u8>)>) {
    let folder = tempfile::tempdir().unwrap();
    let contents: Vec<_> = samples.iter().map(|sample| sample.3.clone()).collect();
    fuzz(name, cases, &contents, move |index, bytes| {
        let (name, sides, options, _) = &samples[index];
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        let sources = vec![Source { name: name.to_string(), path, format: Format::of_name(name) }];
        let members = if name.contains(".tar") { vec!["*/a.en".into(), "*/a.de.gz".into()] } else { Vec::new() };
        let langs = ["en", "de"][..*sides].iter().map(|&lang| lang.into()).collect();
        let options = Options { langs, drop_bad: bytes.len() % 2 == 0, ..options.clone() };
        let mut outputs = vec![Vec::new(); *sides];
        let report = formats::read(&[Files { sources, members }], &options, folder.path(), &|_| Ok(()), &mut outputs);
        let Ok(report) = report else { return false };
        for side in outputs {
            assert_eq!(String::from_utf8(side).unwrap().matches('\n').count() as u64, report.dropped.kept);
        }
        true
    });
}

#[test]
fn lines_and_tables() {
    let plain = Options::default;
    let columns = |columns: [Column; 2]| Options { columns: columns.into(), ..plain() };
    let named = |names: [&str; 2]| columns(names.map(|name| Column::Name(name.into())));
    let czeng = Options { czeng: CzengFilter::parse("qw{1 2}").ok(), ..columns([4, 3].map(Column::Number)) };
    let utf16 = "\u{feff}one\r\n😀\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let samples = vec![
        ("a.txt", 1, plain(), format!("\u{feff}{LINE}\r\n\nlast").into()),
        ("a.txt", 1, plain(), utf16),
        ("a.tsv", 2, plain(), "source\ttarget\n\"a\tb\nä\t猫\n".into()),
        ("a.tsv", 2, czeng, "x-b1-00train-f4-s5\t0.9\tano\tyes\nx-b3-00train-f4-s5\t1\tne\tno\n".into()),
        ("a.tsv", 2, Options { separator: Some("|||".into()), ..plain() }, "a ||| b\nä ||| 猫\n".into()),
        ("a.csv", 2, named(["de", "en"]), "id,en,de\n1,\"a,\n\"\"ä\",b\r\n2,c,d\n".into()),
        ("a.jsonl", 2, plain(), "{\"en\":\"a\\n\\u00e4\",\"de\":\"b\"}\n{\"en\":\"c\",\"de\":\"d\",\"n\":[1]}".into()),
        ("a.jsonl", 2, named(["t.en", "t.de"]), r#"{"t":{"en":"a","de":"b"}}"#.into()),
    ];
    fuzz_corpora("tables", 2000, samples);
}

#[test]
fn markup() {
    let tmx = r#"<?xml version="1.0"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx><header/><body>
<tu><tuv xml:lang="DE"><seg>Tür <hi>auf</hi> &#228;</seg></tuv>
<tuv xml:lang="en-GB"><seg><ph>x<sub>y</sub></ph>&amp; <![CDATA[<door>]]></seg></tuv></tu>
<tu><tuv lang="de"><seg/></tuv></tu>
</body></tmx>"#;
    let wmt = r#"<dataset><doc id="1">
<src lang="en"><p><seg id="1">door</seg><seg id="2">cat</seg></p></src>
<ref lang="de" translator="A"><p><seg id="2">Katze</seg><seg id="1">Tür</seg></p></ref>
<hyp lang="de" system="S"><p><seg id="1">Tor</seg><seg id="2">猫</seg></p></hyp>
</doc></dataset>"#;
    let sgm =
        "<refset>\n<DOC>\n<seg id=\"1\">Tür &amp;lt;\n\tR&D &#xE4; 1 < 2</seg>\n<SEG\nid=2/>\n</DOC>\n</refset>\n";
    let samples = vec![
        ("a.tmx", 2, Options::default(), tmx.into()),
        ("a.xml", 2, Options::default(), wmt.into()),
        ("a.xml", 2, Options { system: Some("S".into()), ..Options::default() }, wmt.into()),
        ("a.sgm", 1, Options::default(), sgm.into()),
    ];
    fuzz_corpora("markup", 2000, samples);
}

#[test]
fn archives() {
    let archive =
        tar([("d/a.en".into(), b"one\ntwo\n".to_vec()), ("d".repeat(120) + "/a.de.gz", gzip(b"eins\nzwei\n"))]);
    let files = [
        ("a.tsv.gz", gzip(b"a\tb\n").repeat(2)),
        ("a.tsv.xz", XZ.to_vec()),
        ("a.zip", ZIP.to_vec()),
        ("a.tar.gz", gzip(&archive)),
        ("a.tar", archive),
    ];
    fuzz_corpora("archives", 1000, files.map(|(name, bytes)| (name, 2, Options::default(), bytes)).into());
}

pub fn vocabulary(split: Split) -> Vocab {
    let mut counts = Counts::new(split, &["<2de>".into()]).unwrap();
    counts.add(LineReader::new("text", "Brown's brown Straße a_b\nbrown town".as_bytes())).unwrap();
    learn(counts, 50).unwrap()
}

#[test]
fn vocabularies() {
    fuzz("vocabulary", 2000, &[Split::Words, Split::T2t].map(|split| vocabulary(split).to_text()), |_, bytes| {
        let Ok(vocab) = Vocab::parse(&String::from_utf8_lossy(bytes)) else { return false };
        let mut ids = Vec::new();
        vocab.encode(LINE, &mut ids);
        assert_eq!(vocab.decode(&ids), LINE);
        assert!(!vocab.decode(&Vec::from_iter(0..=vocab.len() as u32)).contains('\n'));
        true
    });
}

/// Applies a stage to [`LINE`], and to the lines of the file that it came from.
fn apply(stage: &Stage, file: &str) -> bool {
    for line in file.lines().chain([LINE]) {
        let mut out = String::new();
        stage.apply(line, &mut out);
        assert!(!out.contains('\n'));
    }
    true
}

#[test]
fn truecasers() {
    fuzz("truecaser", 2000, &["Brown (5/6) brown (1)\nmr (1/1)\nStraße (2/3) STRASSE (1)\nİ (1/1)\n"], |_, bytes| {
        let text = String::from_utf8_lossy(bytes);
        Truecaser::try_from(text.to_string()).is_ok_and(|model| apply(&Transform::Truecase { model }.into(), &text))
    });
}

#[test]
fn prefix_lists_and_the_moses_stages() {
    let list = "# Titles: “Mr.”, l'EU:n (10 %) … don't & well-known.'\nMr\nDr.\nNo #NUMERIC_ONLY#\npřed\n";
    fuzz("prefixes", 500, &["en", "fi", "cs", "fr"].map(|_| list), |index, bytes| {
        let (text, lang) = (String::from_utf8_lossy(bytes), || ["en", "fi", "cs", "fr"][index].to_owned());
        let Ok(prefixes) = Prefixes::parse(text.lines()) else { return false };
        let tokenizer = Tokenizer { lang: lang(), prefixes, split_hyphens: true, finnish_colon: true };
        let (normalize, detokenize) = (Transform::Normalize { lang: lang() }, Transform::Detokenize { lang: lang() });
        let transforms = [normalize, Transform::Tokenize(tokenizer), Transform::Detruecase, detokenize];
        transforms.into_iter().all(|transform| apply(&transform.into(), &text))
    });
}

#[test]
fn scores() {
    let file = |metric: &str| format!("{{\"format\":1,\"test_set\":\"t\",\n\"metrics\":[\n{{{metric}}}\n]}}");
    let samples = [
        file(r#""name":"comet","values":[0.5,0.25,1]"#),
        file(r#""name":"ter","signature":"a|version:1","formula":"ter","values":[1,4,2,5]"#),
        file(r#""name":"bleu","formula":{"bleu":{"smoothing":"exp"}},"values":[5,6,4,3,2,1,5,4,3,2]"#),
        file(r#""name":"chrf","formula":{"chrf":{"words":false}},"values":[9,9,8,8,8,6,7,7,5,6,6,4,5,5,2,4,4,1]"#),
    ];
    let sound = samples.clone();
    fuzz("scores", 500, &samples, move |index, bytes| {
        let Ok(scores) = Scores::from_json(&String::from_utf8_lossy(bytes)) else { return false };
        let sound = Scores::from_json(&sound[index]).unwrap();
        let rows = [vec![sound.clone()], vec![scores.clone()], vec![scores, sound]];
        let rows = rows.map(|scores| Row { label: "row".into(), scores, ..Row::default() });
        let comparison = Comparison { rows: rows.into(), ..Comparison::default() };
        let report = comparison.evaluate().map(|columns| comparison.report(&columns));
        report.is_ok_and(|report| [report.terminal(), report.markdown(), report.latex()].concat().contains("row"))
    });
}
