//! TMX and WMT's XML. Both are a series of units (`tu`, `doc`), each with variants (`tuv`; `src`, `ref`, `hyp`) that
//! hold segments.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, bail, ensure};
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::decompress::Stream;
use super::records::push_as_line;
use crate::lines::{MAX_LINE_BYTES, utf8_stream};

const MAX_UNIT_BYTES: usize = 16 << 20;
const MAX_DEPTH: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// TMX gives its variants no roles.
    Any,
    Source,
    Reference,
    System,
}

/// One language's version of a unit.
pub(super) struct Variant {
    pub role: Role,
    /// In lower case, with hyphens.
    pub lang: String,
    /// The translator or system.
    pub author: String,
    pub segments: Vec<Segment>,
}

pub(super) struct Segment {
    pub id: String,
    pub line: u64,
    pub text: String,
}

pub(super) fn tidy_lang(lang: &str) -> String {
    lang.trim().to_lowercase().replace('_', "-")
}

pub(super) struct Units<'a> {
    pub file: String,
    reader: quick_xml::Reader<Tracked<'a>>,
    buffer: Vec<u8>,
    depth: usize,
}

impl<'a> Units<'a> {
    pub fn new(file: String, stream: Stream<'a>) -> Self {
        let input = BufReader::with_capacity(1 << 16, Box::new(utf8_stream(stream)) as Stream);
        let mut reader = quick_xml::Reader::from_reader(Tracked { input, line: 1, unit_bytes: 0 });
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Self { file, reader, buffer: Vec::new(), depth: 0 }
    }

    /// The variants of the next unit.
    pub fn next(&mut self) -> Result<Option<Vec<Variant>>> {
        self.reader.get_mut().unit_bytes = 0;
        self.read_unit().with_context(|| format!("{}, line {}", self.file, self.reader.get_ref().line))
    }

    fn read_unit(&mut self) -> Result<Option<Vec<Variant>>> {
        let mut variants: Vec<Variant> = Vec::new();
        let mut segment: Option<Segment> = None;
        // The depth of the inline element whose content is the original file's markup, not text.
        let mut code_depth: Option<usize> = None;
        loop {
            self.buffer.clear();
            let event = self.reader.read_event_into(&mut self.buffer)?;
            let mut append = |text: &str| match &mut segment {
                Some(segment) if code_depth.is_none() => segment.text.push_str(text),
                _ => {}
            };
            match event {
                Event::Start(tag) => {
                    self.depth += 1;
                    ensure!(self.depth <= MAX_DEPTH, "elements are nested over {MAX_DEPTH} deep, which is the limit");
                    match tag.local_name().as_ref() {
                        "tmx" | "dataset" if self.depth == 1 => {}
                        root if self.depth == 1 => bail!(
                            "<{root:.40}> starts neither TMX nor WMT's XML\n\
                             hint: for a <srcset> or <refset>, set format = \"sgm\""
                        ),
                        "bpt" | "ept" | "it" | "ph" | "ut" if segment.is_some() => {
                            code_depth.get_or_insert(self.depth);
                        }
                        _ if segment.is_some() => {}
                        "seg" => {
                            let (id, line) = (attribute(&tag, &["id"])?, self.reader.get_ref().line);
                            segment = Some(Segment { id, line, text: String::new() });
                        }
                        "tuv" => variants.push(variant(Role::Any, &tag)?),
                        "src" => variants.push(variant(Role::Source, &tag)?),
                        "ref" => variants.push(variant(Role::Reference, &tag)?),
                        "hyp" => variants.push(variant(Role::System, &tag)?),
                        _ => {}
                    }
                }
                Event::End(tag) => {
                    code_depth.take_if(|depth| *depth == self.depth);
                    self.depth -= 1;
                    match tag.local_name().as_ref() {
                        "seg" => {
                            let mut segment = segment.take().context("a <seg> is inside another")?;
                            let raw = std::mem::take(&mut segment.text);
                            ensure!(raw.len() <= MAX_LINE_BYTES, "the <seg> is over {} MiB", MAX_LINE_BYTES >> 20);
                            push_as_line(raw.trim_ascii(), &mut segment.text);
                            variants.last_mut().context("the <seg> has no language")?.segments.push(segment);
                        }
                        "tu" | "doc" if segment.is_none() => return Ok(Some(variants)),
                        _ => {}
                    }
                }
                Event::Text(text) => append(&text),
                Event::CData(text) => append(&text),
                Event::GeneralRef(name) => {
                    // Entities that a DTD declares are never fetched or expanded.
                    let reference = format!("&{};", &*name);
                    let text = quick_xml::escape::unescape(&reference);
                    append(&text.ok().with_context(|| format!("{reference:.40} is not a reference of XML's own"))?);
                }
                Event::Eof => {
                    ensure!(self.depth == 0, "the file is truncated: it ends before its closing tags");
                    ensure!(variants.is_empty(), "there are segments outside any <tu> or <doc>");
                    return Ok(None);
                }
                _ => {}
            }
        }
    }
}

fn variant(role: Role, tag: &BytesStart) -> Result<Variant> {
    let (lang, author) = (attribute(tag, &["xml:lang", "lang"])?, attribute(tag, &["translator", "system"])?);
    Ok(Variant { role, lang: tidy_lang(&lang), author, segments: Vec::new() })
}

/// The value of the first of these attributes that the tag has, or else nothing.
fn attribute(tag: &BytesStart, names: &[&str]) -> Result<String> {
    for name in names {
        if let Some(attribute) = tag.try_get_attribute(name)? {
            return Ok(attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned());
        }
    }
    Ok(String::new())
}

/// Counts the lines that the parser consumes, and bounds what it can gather for one unit.
struct Tracked<'a> {
    input: BufReader<Stream<'a>>,
    line: u64,
    unit_bytes: usize,
}

impl BufRead for Tracked<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unit_bytes > MAX_UNIT_BYTES {
            let limit = MAX_UNIT_BYTES >> 20;
            return Err(io::Error::other(format!("one <tu> or <doc> is over {limit} MiB, which is the limit")));
        }
        self.input.fill_buf()
    }

    fn consume(&mut self, bytes: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.input.buffer()[..bytes]).count() as u64;
        self.unit_bytes += bytes;
        self.input.consume(bytes);
    }
}

impl Read for Tracked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.fill_buf()?.read(buffer)?;
        self.consume(bytes);
        Ok(bytes)
    }
}
