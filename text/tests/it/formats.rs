use std::io::Write;
use std::path::Path;

use pipe_text::formats::{Column, CzengFilter, Files, Format, Options, Report, Source, read};

use crate::support::shared_data;

/// The sides that were read, or the error's message.
pub type Outcome = Result<(Vec<String>, Report), String>;

/// Reads these files, by name and content, into `sides` sides.
pub fn read_files(files: &[(&str, &[u8])], members: &[&str], sides: usize, options: &Options) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let input = |&(name, bytes): &(&str, &[u8])| {
        let path = folder.path().join(name);
        std::fs::File::create(&path).unwrap().write_all(bytes).unwrap();
        let sources = vec![Source { name: name.to_owned(), path, format: Format::of_name(name) }];
        Files { sources, members: members.iter().map(|&member| member.to_owned()).collect() }
    };
    let inputs: Vec<Files> = files.iter().map(input).collect();
    let mut outputs = vec![Vec::new(); sides];
    let report =
        read(&inputs, options, folder.path(), &|_| Ok(()), &mut outputs).map_err(|error| format!("{error:#}"))?;
    Ok((outputs.into_iter().map(|bytes| String::from_utf8(bytes).unwrap()).collect(), report))
}

fn pairs(name: &str, content: &str, options: &Options) -> Outcome {
    read_files(&[(name, content.as_bytes())], &[], 2, options)
}

fn text(name: &str, content: &str, options: &Options) -> Outcome {
    read_files(&[(name, content.as_bytes())], &[], 1, options)
}

fn langs(langs: &[&str]) -> Options {
    Options { langs: langs.iter().map(|&lang| lang.to_owned()).collect(), ..Options::default() }
}

#[track_caller]
pub fn assert_fails(outcome: Outcome, message: &str) {
    let error = outcome.unwrap_err();
    assert!(error.contains(message), "{error}");
}

#[test]
fn every_published_file_gives_its_count() {
    let Some(data) = shared_data("") else { return };
    let load = |path: &Path| std::fs::read_to_string(path).unwrap();
    let counts = load(&data.join("formats/counts.tsv"));
    for row in counts.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let options = langs(&row[2].split(',').collect::<Vec<_>>());
        let bytes = std::fs::read(data.join("formats").join(row[0])).unwrap();
        let (sides, report) = read_files(&[(row[0], &bytes)], &[], options.langs.len(), &options).unwrap();
        assert!(sides.iter().all(|side| side.lines().count().to_string() == row[3]), "{}", row[0]);
        assert_eq!(report.warnings, [""; 0]);
        if row[1] == "sgm" {
            assert!(sides[0] == load(&data.join(format!("test/newstest2017.en-fi.{}", row[2]))), "{}", row[0]);
        }
    }
}

#[test]
fn plain_sides_are_aligned_or_refused() {
    let read = |source: &[u8], target: &[u8]| read_files(&[("a.en", source), ("a.de", target)], &[], 2, &langs(&[]));
    assert_eq!(read(b"a\rb\nc\n", b"x\r\ny\r\n").unwrap().0, ["a\rb\nc\n", "x\ny\n"]);
    assert_fails(read(b"1\n2\n3\n", b"1\n2\n3\n4\n"), "a.en has 3 lines, a.de has 4 lines");
    assert_fails(read(b"1\n2\n", b"1\n\xE9\n"), "a.de, line 2: not valid UTF-8");
}

#[test]
fn bad_lines_can_be_dropped_with_their_translations() {
    let options = Options { drop_bad: true, ..Options::default() };
    let (sides, report) = read_files(&[("a", b"1\n\xE9\n3\n"), ("b", b"x\ny\nz\n")], &[], 2, &options).unwrap();
    assert_eq!(sides, ["1\n3\n", "x\nz\n"]);
    let example = &report.dropped.reasons["not valid UTF-8"].examples[0];
    assert_eq!((report.bad, example.line, example.sides.join("|").as_str()), (1, 2, "\u{fffd}|y"));
    assert_eq!(pairs("a.tsv", "a\tb\tc\nd\te\nf\ng\th\n", &options).unwrap().0, ["d\ng\n", "e\nh\n"]);
}

#[test]
fn in_a_table_quotes_are_text_and_surplus_tabs_are_reported() {
    let plain = Options::default();
    assert_eq!(pairs("a.tsv", "\"a\tb\n\nc\r\td\"\r\n\n", &plain).unwrap().0, ["\"a\nc\n", "b\nd\"\n"]);
    for good_rows in [0, 1, 70] {
        let table = format!("{}x\ty\tz\na\tb\na\tb\n", "a\tb\n".repeat(good_rows));
        assert_fails(pairs("a.tsv", &table, &plain), &format!("a.tsv, line {}: too many columns: 3", good_rows + 1));
    }
    assert_fails(pairs("a.tsv", "1\ta\tb\n", &plain), "choose among them with `columns`");
    assert_fails(text("a.tsv", "a\tb\n", &plain), "has 2 columns");
    assert_fails(pairs("a.txt", "a,b\n", &plain), "set `separator`");
}

#[test]
fn a_spreadsheets_quotes_are_taken_off_but_never_guessed() {
    let quoted = |quoted| Options { quoted, ..Options::default() };
    let table = "a\tb\r\n\"say \"\"hi\"\"\"\t\"c\"\r\n";
    assert_fails(pairs("a.tsv", table, &quoted(None)), "line 2: the cells look quoted");
    assert_fails(pairs("a.tsv", &"\"a\"\t\"b\"\n".repeat(3), &quoted(None)), "the cells look quoted");
    assert_eq!(pairs("a.tsv", table, &quoted(Some(true))).unwrap().0, ["a\nsay \"hi\"\n", "b\nc\n"]);
    assert_eq!(pairs("a.tsv", table, &quoted(Some(false))).unwrap().0[1], "b\n\"c\"\n");
    assert!(pairs("a.tsv", &format!("{table}5\" nail\td\n"), &quoted(None)).is_ok());
    assert_eq!(pairs("a.csv", "\"a,\n\nb\",ä\n\n, c", &quoted(None)).unwrap().0, ["a, b\n\n", "ä\nc\n"]);
    assert_fails(pairs("a.csv", "a,b\n\"c,d\ne,f\n", &quoted(None)), "line 2: a quote is never closed");
}

#[test]
fn an_evident_header_and_separators_that_end_every_row_are_no_data() {
    let options = langs(&["en", "de"]);
    for table in ["id\tDE\tEN\n1\tja\tyes\n", "source\ttarget\nyes\tja\n", "yes\tja\t\n"] {
        assert_eq!(pairs("a.tsv", table, &options).unwrap().0, ["yes\n", "ja\n"]);
    }
    for titles in ["sep=,\n", "My corpus,\n,\n", "Exported today\n\n"] {
        assert_eq!(pairs("a.csv", &format!("{titles}de,en\nja,yes\n"), &options).unwrap().0, ["yes\n", "ja\n"]);
    }
    assert_eq!(pairs("a.csv", "alone,\nyes,ja\n", &options).unwrap().0, ["alone\nyes\n", "\nja\n"]);
    assert_fails(pairs("a.tsv", &("a\tb\t\n".repeat(60) + "a\tb\tc\n"), &options), "line 61: too many columns");
}

#[test]
fn columns_are_chosen_by_number_or_name() {
    let choose = |columns: [Column; 2]| Options { columns: columns.into(), ..Options::default() };
    let table = "id\tde\ten\n1\tja\tyes\n";
    assert_eq!(
        pairs("t", table, &choose(["en", "de"].map(|name| Column::Name(name.into())))).unwrap().0,
        ["yes\n", "ja\n"]
    );
    let by_number = Options { header: true, ..choose([3, 2].map(Column::Number)) };
    assert_eq!(pairs("t", table, &by_number).unwrap().0, ["yes\n", "ja\n"]);
    assert_fails(pairs("t", table, &choose([4, 2].map(Column::Number))), "no column 4");
    let bars = Options { separator: Some("|||".into()), ..Options::default() };
    assert_eq!(pairs("titles.fi-en", "a b|||c\nd ||| e|f\n", &bars).unwrap().0, ["a b\nd\n", "c\ne|f\n"]);
}

#[test]
fn czeng_loses_the_blocks_that_its_script_lists() {
    let czeng = CzengFilter::parse("my %bad = map { $_ => 1 } qw{\n 7 12\n};").ok();
    let options = Options { czeng, columns: [4, 3].map(Column::Number).into(), ..Options::default() };
    let table = "news-b1-00train-f1-s1\t1\tano\tyes\nnews-b12-00train-f1-s2\t1\tne\tno\n";
    let (sides, report) = pairs("00train", table, &options).unwrap();
    assert_eq!((sides, report.bad, report.dropped.count()), (vec!["yes\n".into(), "ano\n".into()], 0, 1));
    assert!(CzengFilter::parse("print").is_err());
}

#[test]
fn json_lines_give_their_usual_or_named_fields() {
    let options = langs(&["en", "de"]);
    for record in [
        r#"{"translation": {"de": "x", "en": "a\n b"}}"#,
        r#"{"de": "x", "en": "a b", "id": 1}"#,
        r#"{"source": "a\u0020b", "target": "x"}"#,
    ] {
        assert_eq!(pairs("a.jsonl", &format!("{record}\n\n"), &options).unwrap().0, ["a b\n", "x\n"]);
    }
    let named = Options { columns: vec![Column::Name("a.b".into())], ..Options::default() };
    assert_eq!(text("a.jsonl", r#"{"a": {"b": "c"}}"#, &named).unwrap().0, ["c\n"]);
    assert_fails(
        text("a.jsonl", "{\"text\": \"a\"}\n{\"text\": null}", &langs(&[])),
        "line 2: a field is not a string",
    );
    assert_fails(text("a.jsonl", "{\"text\": \"a\"}\n{\"text", &langs(&[])), "line 2: not valid JSON");
    assert_fails(pairs("a.jsonl", r#"{"x": "a"}"#, &options), "name the fields with `columns`");
}

const SGM: &str = "<srcset setid=\"t\">\n<DOC>\n<seg id=\"1\">A &amp; B &amp;lt;\n\tR&D &#228; &nbsp; 1 < 2</seg>\n\
                   <SEG\nid=2> b </SEG><seg id=\"3\"/>\n</DOC>\n</srcset>\n";

#[test]
fn an_sgm_segment_is_one_line_unescaped_once() {
    let plain = Options::default();
    assert_eq!(text("a.sgm", SGM, &plain).unwrap().0, ["A & B &lt; R&D ä &nbsp; 1 < 2\nb\n\n"]);
    assert_fails(text("a.sgm", &SGM.replace("2</seg>", ""), &plain), "line 3: the <seg> is never closed");
    assert_fails(text("a.sgm", &SGM.replace("</srcset>", ""), &plain), "truncated");
    assert_fails(text("a.sgm", "plain\n", &plain), "no <seg>");
}

const TMX: &str = r#"<?xml version="1.0"?><!DOCTYPE tmx SYSTEM "tmx14.dtd">
<tmx><header><note>no</note></header><body>
<tu><tuv xml:lang="DE"><seg>ja <hi>gut</hi></seg></tuv>
    <tuv xml:lang="en-GB"><seg>a <bpt>&lt;b></bpt>&amp;<ph>x<sub>y</sub></ph>
       <![CDATA[<c>]]></seg></tuv></tu>
<tu><tuv xml:lang="en-GB"><seg>alone</seg></tuv></tu>
<tu><tuv lang="de"><seg>allein</seg></tuv></tu>
</body></tmx>"#;

#[test]
fn tmx_gives_the_units_that_have_both_languages() {
    let options = langs(&["en", "de"]);
    let (sides, report) = pairs("a.tmx", TMX, &options).unwrap();
    assert_eq!(sides, ["a & <c>\n", "ja gut\n"]);
    assert_eq!(report.dropped.reasons["not translated"].count, 2);
    let twice = [("a.tmx", TMX.as_bytes()), ("b.tmx", TMX.as_bytes())];
    assert_eq!(read_files(&twice, &[], 2, &options).unwrap().0, sides);
    assert_fails(pairs("a.tmx", TMX, &langs(&["en", "fr"])), "it holds de, en-gb");
    assert_fails(pairs("a.tmx", TMX, &langs(&[])), "choose with `langs`");
    assert_fails(pairs("a.tmx", &TMX.replace("</body></tmx>", ""), &options), "truncated");
    assert_fails(pairs("a.tmx", &TMX.replace("alone", "&secret;"), &options), "a.tmx, line 6: &secret;");
    assert_fails(pairs("a.tmx", &TMX.replace("alone", &"<hi>".repeat(200)), &options), "nested over 100");
}

const WMT: &str = r#"<dataset><doc id="1">
<src lang="en"><p><seg id="1">one</seg><seg id="2">two</seg></p></src>
<ref lang="de" translator="A"><p><seg id="2">zwei</seg><seg id="1">eins</seg></p></ref>
<ref lang="de" translator="B"><p><seg id="2">zwo</seg></p></ref>
<hyp lang="e" system="S"><p><seg id="1">1</seg><seg id="2">2</seg></p></hyp>
</doc></dataset>"#;

#[test]
fn wmt_xml_is_aligned_by_id_and_never_guesses_a_reference() {
    let by = |translator: &str, codes| Options { translator: Some(translator.into()), ..langs(codes) };
    assert_eq!(pairs("a.xml", WMT, &by("A", &[])).unwrap().0, ["one\ntwo\n", "eins\nzwei\n"]);
    assert_eq!(pairs("a.xml", WMT, &by("B", &["de", "en"])).unwrap().0, ["zwo\n", "two\n"]);
    assert_eq!(text("a.xml", WMT, &langs(&["en"])).unwrap().0, ["one\ntwo\n"]);
    assert_eq!(text("a.xml", WMT, &Options { system: Some("S".into()), ..langs(&["de"]) }).unwrap().0, ["1\n2\n"]);
    assert_fails(pairs("a.xml", WMT, &langs(&["en", "de"])), "choose with `translator`");
    assert_fails(text("a.xml", WMT, &langs(&[])), "choose with `lang`");
}

#[test]
fn what_would_fill_the_memory_is_refused() {
    let (options, long) = (langs(&["en", "de"]), "a".repeat(1 << 20) + "\n");
    assert_fails(pairs("a.tsv", &"\t".repeat(10_000), &options), "the limit is 10000");
    assert_fails(pairs("a.csv", &format!("\"{}\",b", long.repeat(6)), &options), "never closed");
    assert_fails(pairs("a.tmx", &format!("<tmx><tu><!--{}", long.repeat(17)), &options), "over 16 MiB");
    assert_fails(text("a.sgm", &format!("<seg>{}</seg>", long.repeat(5)), &langs(&[])), "over 4 MiB");
}

#[test]
fn shifted_and_swapped_sides_are_pointed_out_and_clean_ones_are_not() {
    let Some(data) = shared_data("") else { return };
    let corpora =
        ["corpus/en-cs/train.cs", "corpus/en-et/train.et", "corpus/en-hi/train.hi", "test/newstest2017.en-fi.fi"];
    for target in corpora.map(|name| data.join(name)) {
        let lang = target.extension().unwrap().to_str().unwrap();
        let [source, target] =
            [target.with_extension("en"), target.clone()].map(|path| std::fs::read_to_string(path).unwrap());
        let warnings = |target: &str, codes| {
            let files = [("a", source.as_bytes()), ("b", target.as_bytes())];
            read_files(&files, &[], 2, &langs(codes)).unwrap().1.warnings.concat()
        };
        let (right, wrong) = (["en", lang], [lang, "en"]);
        assert_eq!(warnings(&target, &right), "");
        assert!(warnings(&target, &wrong).contains("look swapped"));
        for (by, finding) in [(1, "1 line earlier"), (50, "unrelated")] {
            let mut lines: Vec<&str> = target.split_inclusive('\n').collect();
            lines[1000..].rotate_left(by);
            let warning = warnings(&lines.concat(), &right);
            assert!(warning.contains("shifted from about line 1") && warning.contains(finding), "{lang}: {warning}");
        }
    }
}

#[test]
fn a_blank_line_keeps_its_place_in_a_table_of_one_column() {
    for ending in ["tsv", "csv"] {
        let (source, target) = (format!("a.en.{ending}"), format!("a.de.{ending}"));
        let read = |source_bytes: &[u8], target_bytes: &[u8], options: &Options| {
            read_files(&[(&source, source_bytes), (&target, target_bytes)], &[], 2, options).unwrap().0
        };
        assert_eq!(read(b"\n2\n3\n4\n\n", b"1\n2\n \n4\n", &langs(&[])), ["\n2\n3\n4\n", "1\n2\n\n4\n"]);
        let options = Options { header: true, drop_bad: true, ..Options::default() };
        assert_eq!(read(b"\nen\n\n\xE9\n3\n", b"de\n1\n2\n3\n", &options), ["\n3\n", "1\n3\n"]);
    }
    assert_eq!(text("a.csv", "\"1\n1\"\n\"\"\n3\n", &langs(&[])).unwrap().0, ["1 1\n\n3\n"]);
}

#[test]
fn a_stray_quote_in_csv_is_reported_and_joins_no_rows() {
    let drop = Options { drop_bad: true, ..Options::default() };
    assert_fails(
        pairs("a.csv", "a,b\n\"Hi\" he said,Hallo\n", &langs(&[])),
        "a.csv, line 2: text follows a closing quote",
    );
    assert_eq!(pairs("a.csv", "\"a\" ,5\" b\n\"Hi\" he said,Hallo\n", &drop).unwrap().0, ["a\n", "5\" b\n"]);
    assert_fails(
        pairs("a.csv", "a,b\n\"open,eins\ntwo,zwei\nsay \"no\",nein\n", &drop),
        "a.csv, line 2: a quote is not closed",
    );
}

#[test]
fn csv_with_semicolons_is_not_cut_at_its_commas() {
    let (rows, options) = ("Yes, you;Ja du\n".repeat(3), Options { separator: Some(";".into()), ..Options::default() });
    assert_fails(pairs("a.csv", &format!("{rows}No, sir;\"Nein\nHerr, so\"\n"), &langs(&[])), "line 1: most rows");
    assert_fails(pairs("a.csv", &rows, &langs(&[])), "set separator = \";\"");
    assert_fails(pairs("a.csv", "en;de\nYes, you;Ja du\n", &langs(&["en", "de"])), "set separator = \";\"");
    assert_eq!(pairs("a.csv", &rows, &options).unwrap().0, ["Yes, you\n".repeat(3), "Ja du\n".repeat(3)]);
}

#[test]
fn sgml_sides_must_have_their_documents_in_one_order() {
    let set = |ids: [&str; 2]| {
        ids.map(|id| format!("<DOC sysid=\"x\" docid=\"{id}\">\n<seg id=\"1\">{id}</seg>\n</DOC>\n")).concat()
    };
    let read =
        |ids| read_files(&[("s.sgm", set(["a", "b"]).as_bytes()), ("t.sgm", set(ids).as_bytes())], &[], 2, &langs(&[]));
    assert_eq!(read(["a", "b"]).unwrap().0, ["a\nb\n"; 2]);
    assert_fails(
        read(["b", "a"]),
        "s.sgm, line 2: segment 1 of document \"a\" would be paired with segment 1 of document \"b\"",
    );
}

#[test]
fn sgml_ids_may_be_unquoted_and_a_segment_may_mention_a_doc() {
    let side = |system: &str| format!("<doc docid=d sysid={system}><seg id=1>a <doc> tag</seg></doc>");
    let read = |sides: [String; 2]| {
        read_files(&[("s.sgm", sides[0].as_bytes()), ("t.sgm", sides[1].as_bytes())], &[], 2, &langs(&[]))
    };
    assert_eq!(read(["src", "ref"].map(side)).unwrap().0, ["a <doc> tag\n"; 2]);
    assert_fails(read([1, 2].map(|id| format!("<seg id='{id}'>a</seg>"))), "segment 1 would be paired with segment 2");
}

#[test]
fn json_fields_are_chosen_as_a_pair() {
    for (fields, codes) in [(["src", "tgt"], &[][..]), (["en", "de"], &["en-US", "de"]), (["en", "de"], &["EN", "DE"])]
    {
        let record = format!(r#"{{"source": "europarl", "{}": "a", "{}": "b"}}"#, fields[0], fields[1]);
        assert_eq!(pairs("a.jsonl", &record, &langs(codes)).unwrap().0, ["a\n", "b\n"]);
    }
    assert_fails(pairs("a.jsonl", r#"{"source": "europarl", "de": "b"}"#, &langs(&["en", "de"])), "cannot tell which");
}

#[test]
fn a_records_id_is_not_taken_for_a_regional_language() {
    assert_eq!(text("a.jsonl", r#"{"id": "17", "text": "Pagi"}"#, &langs(&["id_ID"])).unwrap().0, ["Pagi\n"]);
}

#[test]
fn one_variant_of_a_unit_never_serves_both_sides() {
    let variant = |lang: &str| format!("<tuv xml:lang=\"{lang}\"><seg>{lang}</seg></tuv>");
    let memory = format!("<tmx><tu>{}</tu><tu>{}{0}</tu></tmx>", variant("pt-BR"), variant("pt-PT"));
    assert_eq!(pairs("a.tmx", &memory, &langs(&["pt", "pt-BR"])).unwrap().0, ["pt-PT\n", "pt-BR\n"]);
}
