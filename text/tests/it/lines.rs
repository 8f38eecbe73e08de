use pipe_text::lines::{BadLine, LineReader, MAX_LINE_BYTES, filter_rows, for_each_chunk_of, map_lines, read_lines};

use crate::support::{Random, reader, with_threads};

fn lines(bytes: &[u8]) -> Vec<String> {
    read_lines(LineReader::new("f.txt", bytes)).unwrap()
}

fn error(bytes: &[u8]) -> String {
    read_lines(LineReader::new("f.txt", bytes)).unwrap_err().to_string()
}

#[test]
fn only_lf_ends_a_line() {
    assert_eq!(lines(b"a\rb\nc\n"), ["a\rb", "c"]);
    assert_eq!(lines("a\u{2028}b\u{85}c\x0c\n\n".as_bytes()), ["a\u{2028}b\u{85}c\x0c", ""]);
    assert!(lines(b"").is_empty());
}

#[test]
fn every_way_of_saving_gives_the_clean_lines() {
    let clean = ["käsi", "", "क्या 😀"];
    for text in ["käsi\r\n\r\nक्या 😀\r\n", "käsi\n\nक्या 😀", "käsi\r\r\n\nक्या 😀\r"]
    {
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(lines(bytes), clean);
        }
    }
}

#[test]
fn bad_bytes_name_file_and_line() {
    for bytes in [&b"ok\ncaf\xE9\n"[..], b"\xEF\xBB\xBFok\ncaf\xE9\n"] {
        assert!(error(bytes).starts_with("f.txt, line 2: not valid UTF-8 (byte 4 is 0xE9)"));
    }
}

#[test]
fn files_that_only_pass_for_lines_are_refused() {
    assert!(error(b"one\rtwo\rthree\r").contains("CR alone"));
    assert!(error(b"o\0n\0e\0\n\0").contains("UTF-16"));
}

#[test]
fn an_overlong_line_is_refused_and_can_be_skipped() {
    let longest = "a".repeat(MAX_LINE_BYTES);
    let text = format!("{longest}\r\n{longest}a\n{longest}{longest}\nlast");
    let mut reader = reader("f.txt", &text);
    assert_eq!(reader.next_line().unwrap().unwrap().len(), MAX_LINE_BYTES);
    for line in [2, 3] {
        let bad: BadLine = reader.next_line().unwrap_err().downcast().unwrap();
        assert_eq!((bad.line, bad.cause), (line, "line too long"));
    }
    assert_eq!(reader.next_line().unwrap(), Some("last"));
}

#[test]
fn unequal_counts_give_both_names_and_counts() {
    let mut sides = [reader("a.en", "1\n2\n3\n"), reader("a.de", "1\n2\n3\n4\n5")];
    let error = filter_rows(&mut sides, &mut [vec![], vec![]], |_| None::<&str>).unwrap_err().to_string();
    assert!(error.contains("a.en has 3 lines, a.de has 5 lines"), "{error}");
}

#[test]
fn chunks_arrive_in_order_at_any_size_and_thread_count() {
    let mut random = Random::new(1);
    let mut text = || (0..700).map(|_| format!("[{}]\n", random.line())).collect::<String>();
    let texts = [text(), text()];
    for (threads, chunk_bytes) in [(1, 1), (1, 500), (2, 64), (5, 1), (3, 1 << 20)] {
        let copies = with_threads(threads, || {
            let mut copies = [String::new(), String::new()];
            let mut sides = [reader("a", &texts[0]), reader("b", &texts[1])];
            let count = for_each_chunk_of(
                chunk_bytes,
                &mut sides,
                |chunks| chunks[1].lines().map(|line| format!("{line}\n")).collect::<String>(),
                |chunks, second| {
                    assert_eq!(chunks[0].len(), chunks[1].len());
                    assert_eq!(chunks[0].start(), copies[0].matches('\n').count() as u64);
                    copies[0] += chunks[0].text();
                    copies[1] += &second;
                    Ok(())
                },
            );
            assert_eq!(count.unwrap(), 700);
            copies
        });
        assert_eq!(copies, texts);
    }
}

#[test]
fn mapping_keeps_the_number_of_lines() {
    let mut output = Vec::new();
    map_lines(reader("a", "a-b\n\nc"), &mut output, |line, out| out.push_str(&line.replace('-', "\n"))).unwrap();
    assert_eq!(output, b"a b\n\nc\n");
}

#[test]
fn a_filter_accounts_for_what_it_drops() {
    let mut outputs = [vec![], vec![]];
    let mut sides = [reader("a", "a\nb\nc\n"), reader("b", "x\n\nz\n")];
    let dropped = filter_rows(&mut sides, &mut outputs, |row| row[1].is_empty().then_some("empty")).unwrap();
    assert_eq!(outputs, [b"a\nc\n", b"x\nz\n"]);
    assert_eq!((dropped.kept, dropped.count()), (2, 1));
    let example = &dropped.reasons["empty"].examples[0];
    assert_eq!((example.line, example.sides.join("|").as_str()), (2, "b|"));
}
