//! WMT's SGML test sets. They hold bare ampersands and angle brackets, so no XML parser reads them.

use std::sync::LazyLock;

use anyhow::{Result, bail, ensure};
use regex::{Captures, Regex};

use super::records::{Records, Step, push_as_line};
use crate::lines::{LineReader, MAX_LINE_BYTES};

/// The tags that matter: whether it closes, its name, and whether it is empty.
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)<(/?)(seg|doc|srcset|refset|tstset)(?:\s[^<>]*?)?(/?)>").expect("the pattern is valid")
});
static ID: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?i)\s(?:doc)?id\s*=\s*("[^"]*|'[^']*|[^\s>]*)"#).expect("the pattern is valid"));
static ENTITY: LazyLock<Regex> = LazyLock::new(|| Regex::new("&#?[0-9A-Za-z]+;").expect("the pattern is valid"));

pub(super) struct Sgm<'a> {
    lines: LineReader<'a>,
    /// The lines read but not yet parsed, from `at`.
    text: String,
    at: usize,
    in_set: bool,
    any_segment: bool,
    /// Those of the last document and of the last segment.
    ids: [Option<String>; 2],
}

impl<'a> Sgm<'a> {
    pub fn new(lines: LineReader<'a>) -> Self {
        Self { lines, text: String::new(), at: 0, in_set: false, any_segment: false, ids: [None, None] }
    }

    /// Replaces the parsed text with the next line, and with those after it while a tag is left open.
    fn refill(&mut self) -> Result<bool> {
        self.text.clear();
        self.at = 0;
        // A fault here can swallow a tag, so unlike a bad line of text it cannot be skipped.
        while let Some(line) = self.lines.next_line().map_err(|error| anyhow::anyhow!("{error:#}"))? {
            self.text.extend([line, "\n"]);
            let last_bracket = line.rfind(['<', '>']).map(|at| line.as_bytes()[at]);
            if last_bracket == Some(b'>') || self.text.len() > MAX_LINE_BYTES {
                break;
            }
        }
        Ok(!self.text.is_empty())
    }
}

impl Records for Sgm<'_> {
    fn next(&mut self, cells: &mut [String]) -> Result<Step> {
        // The line on which the open segment starts, and its text so far.
        let mut open: Option<(u64, String)> = None;
        loop {
            let rest = &self.text[self.at..];
            let is_text = |tag: &Captures| open.is_some() && tag[2].eq_ignore_ascii_case("doc");
            let tag = TAG.captures_iter(rest).find(|tag| !is_text(tag));
            let file = self.lines.name();
            if let Some((line, segment)) = &mut open {
                segment.push_str(&rest[..tag.as_ref().map_or(rest.len(), |tag| tag.get_match().start())]);
                ensure!(
                    segment.len() <= MAX_LINE_BYTES,
                    "{file}, line {line}: the <seg> is over {} MiB",
                    MAX_LINE_BYTES >> 20
                );
            }
            let Some(tag) = tag else {
                if self.refill()? {
                    continue;
                }
                let file = self.lines.name();
                ensure!(open.is_none() && !self.in_set, "{file} is truncated: it ends before its closing tags");
                ensure!(self.any_segment, "{file} holds no <seg>, so it is not WMT's SGML\nhint: set `format`");
                return Ok(Step::End);
            };
            self.at += tag.get_match().end();
            let (closes, is_empty) = (!tag[1].is_empty(), !tag[3].is_empty());
            let [is_segment, is_document] = ["seg", "doc"].map(|name| tag[2].eq_ignore_ascii_case(name));
            if !closes && (is_segment || is_document) {
                self.ids[usize::from(is_segment)] =
                    ID.captures(&tag[0]).map(|id| id[1].trim_start_matches(['"', '\'']).trim().to_owned());
            }
            self.any_segment |= is_segment;
            match &open {
                Some((_, segment)) if is_segment && closes => {
                    push_as_line(unescape(segment).trim_ascii(), &mut cells[0]);
                    return Ok(Step::Row);
                }
                Some((line, _)) => bail!("{file}, line {line}: the <seg> is never closed"),
                None if is_document => {}
                None if !is_segment => self.in_set = !closes,
                None if closes => bail!("{file}, line {}: </seg> closes no <seg>", self.line()),
                None if is_empty => return Ok(Step::Row),
                None => open = Some((self.line(), String::new())),
            }
        }
    }

    fn line(&self) -> u64 {
        self.lines.lines_read()
    }

    fn id(&self) -> Option<String> {
        let of_document = self.ids[0].as_ref().map(|document| format!(" of document {document:?}"));
        Some(format!("segment {}{}", self.ids[1].as_ref()?, of_document.unwrap_or_default()))
    }
}

/// Resolves XML's entities and numeric references, once. All else that starts with `&` is text.
fn unescape(segment: &str) -> String {
    let resolve = |found: &Captures| quick_xml::escape::unescape(&found[0]).unwrap_or(found[0].into()).into_owned();
    ENTITY.replace_all(segment, resolve).into_owned()
}
