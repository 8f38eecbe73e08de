use std::io::{Cursor, Write};

use pipe_text::formats::Options;

use crate::formats::{Outcome, assert_fails, read_files};
use crate::support::Random;

/// `one` and `two`, as two lines.
const XZ: &[u8] = b"\
    \xfd\x37\x7a\x58\x5a\x00\x00\x01\x69\x22\xde\x36\x02\x00\x21\x01\x16\x00\x00\x00\x74\x2f\xe5\xa3\
    \x01\x00\x07\x6f\x6e\x65\x0a\x74\x77\x6f\x0a\x00\xe6\x0b\xba\x12\x00\x01\x1c\x08\x44\x60\x2a\xc8\
    \x90\x42\x99\x0d\x01\x00\x00\x00\x00\x01\x59\x5a";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn tar(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for &(name, bytes) in members {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        builder.append_data(&mut header, name, bytes).unwrap();
    }
    builder.into_inner().unwrap()
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in members {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn open(bytes: &[u8], members: &[&str]) -> Outcome {
    read_files(&[("file", bytes)], members, members.len().max(1), &Options::default())
}

#[test]
fn joined_streams_give_every_line_and_cut_ones_an_error() {
    let text = b"one\ntwo\n";
    for packed in [gzip(text), bzip2(text), zstd::encode_all(&text[..], 3).unwrap(), XZ.to_vec()] {
        let joined = packed.repeat(2);
        assert_eq!(open(&joined, &[]).unwrap().0, ["one\ntwo\none\ntwo\n"]);
        for length in (10..joined.len()).filter(|&length| length != packed.len()) {
            assert!(open(&joined[..length], &[]).is_err(), "cut to {length} of {joined:x?}");
        }
    }
    assert_fails(open(&gzip(text)[..15], &[]), "cannot read file: it is truncated");
}

#[test]
fn members_are_aligned_by_name_whatever_their_order() {
    let packed = gzip(b"b");
    let members: [(&str, &[u8]); 6] = [
        ("d/2.en", &packed),
        ("d/1.de", b"x"),
        ("d/._1.en", b"\0"),
        ("d/1.en", b"a"),
        ("d/2.de", b"y"),
        ("d/e/3.en", b"c"),
    ];
    for archive in [tar(&members), gzip(&tar(&members)), zip(&members)] {
        assert_eq!(open(&archive, &["d/*.en", "./d/?.de"]).unwrap().0, ["a\nb\n", "x\ny\n"]);
        assert_fails(open(&archive, &["d/**/*.en", "d/*.de"]), "unequal numbers of members");
        assert_fails(open(&archive, &["1.en"]), "file has no member 1.en\nhint: it holds d/2.en, d/1.de, d/1.en");
        assert_fails(open(&archive, &[]), "file has 5 files");
    }
}

#[test]
fn a_member_is_read_by_its_own_format_and_named_in_errors() {
    assert_eq!(open(&zip(&[("a.sgm.gz", &gzip(b"<seg>a</seg>"))]), &[]).unwrap().0, ["a\n"]);
    assert_fails(open(&tar(&[("a.en", b"a\n\xFF")]), &[]), "a.en in file, line 2");
    assert_fails(open(&zip(&[("a.tar", &tar(&[("a", b"a")]))]), &[]), "an archive inside an archive");
    assert_fails(open(b"text", &["a"]), "no tar or zip archive");
}

#[test]
fn a_damaged_archive_is_refused() {
    let archive = tar(&[("a", &[b'a'; 2000])]);
    assert_fails(open(&archive[..1000], &[]), "truncated");
    let mut packed = gzip(&archive);
    let checksum = packed.len() - 6;
    packed[checksum] ^= 1;
    assert!(open(&packed, &[]).is_err());
}

#[test]
fn unpacking_is_limited() {
    let text = format!("{}\n", "a".repeat(1 << 16)).repeat(400);
    for archive in [gzip(text.as_bytes()), zip(&[("a", text.as_bytes())])] {
        assert_fails(open(&archive, &[]), "over 200 times its size");
        let within = |bytes| {
            read_files(&[("a", &archive)], &[], 1, &Options { max_unpacked: Some(bytes), ..Options::default() })
        };
        assert_fails(within(1000), "over 1000 bytes");
        assert_eq!(within(1 << 30).unwrap().1.dropped.kept, 400);
    }
}

#[test]
fn a_bomb_is_refused_before_most_of_it_is_parsed_and_mere_repeats_are_read_whole() {
    let mut random = Random::new(1);
    let honest: String = (0..20_000).map(|_| format!("{}\n", random.below(1 << 30))).collect();
    let repeats = gzip(format!("{}\n", "a".repeat(1023)).repeat(1024).as_bytes());
    let file = |mebibytes| [gzip(honest.as_bytes()), repeats.repeat(mebibytes)].concat();
    assert_eq!(open(&file(8), &[]).unwrap().1.dropped.kept, 20_000 + 8 * 1024);

    let error = open(&file(500), &[]).unwrap_err();
    let line = error.split("at line ").nth(1).and_then(|rest| rest.split(':').next()?.parse::<u64>().ok());
    assert!(error.contains("over 200 times") && line.unwrap() < 20_000 + 5 * 1024, "{error}");
}
