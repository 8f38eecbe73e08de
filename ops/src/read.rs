use anyhow::Context as _;
use pipe_engine::op::{Input, List, Outputs, PlanError, Planner};
use pipe_engine::{Context, Op};
use pipe_text::formats::{self, Column, CzengFilter, Files, Format, Options, Source};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::download::FILE_NAME;
use crate::rows::{self, Meter};
use crate::types::{self, File};

/// Reads a corpus (from `source` and `target`, or from `file`) or a single text (from `text`). Files may be compressed
/// with gz, xz, zstd or bz2, and may be inside tar or zip archives. Several files, or a glob's, are read in order.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Read {
    /// The source side of a corpus.
    #[serde(default)]
    source: List<Input<File>>,
    /// The target side, aligned with `source` file by file and line by line.
    #[serde(default)]
    target: List<Input<File>>,
    /// A corpus with both sides in one file: a table, JSON Lines, TMX, WMT's XML, or an archive with two `members`.
    #[serde(default)]
    file: List<Input<File>>,
    /// A single text.
    #[serde(default)]
    text: List<Input<File>>,
    /// The languages of the source and the target. In TMX and XML they choose the sides.
    #[serde(default)]
    langs: List<String>,
    /// The language of a single text.
    lang: Option<String>,
    /// The format; by default the one that each file's name implies.
    format: Option<Format>,
    /// The file to read inside an archive, or a glob for several.
    member: Option<String>,
    /// The same for each side: that of the source, then that of the target.
    #[serde(default)]
    members: List<String>,
    /// For each side, the column of a table (a number from 1, or a name in the header) or the field of JSON objects.
    #[serde(default)]
    columns: List<Column>,
    /// What stands between the columns of a table; by default a tab, or in CSV a comma.
    #[schemars(length(min = 1))]
    separator: Option<String>,
    /// Whether a table's cells are quoted as by a spreadsheet; by default only in CSV.
    quoted: Option<bool>,
    /// Whether a table's first row names its columns. Naming a column in `columns` implies it.
    #[serde(default)]
    header: bool,
    /// Whose reference to take from WMT's XML, where it holds several.
    translator: Option<String>,
    /// Takes this system's output from WMT's XML, in place of the reference.
    system: Option<String>,
    /// The script `convert_czeng16_to_17.pl`. The blocks that it lists are left out, which makes CzEng 1.7 of 1.6.
    czeng_filter: Option<Input<File>>,
    /// What to do with a line that has invalid bytes, the wrong number of columns or invalid JSON, or is too long.
    #[serde(default)]
    bad_lines: BadLines,
    /// The most that one file may unpack to, in gigabytes; by default 200 times its size.
    #[schemars(range(min = 0))]
    max_unpacked_gb: Option<f64>,
    /// What the files' names imply, since names are no part of the key.
    #[serde(default)]
    #[schemars(skip)]
    implied_formats: Vec<Option<Format>>,
}

#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum BadLines {
    /// Fail, naming the file and the line.
    #[default]
    Error,
    /// Drop the line with its translation, and report how many went. For crawled corpora, never for test sets.
    Drop,
}

impl Read {
    /// The lists of files that were given.
    fn inputs(&self) -> impl Iterator<Item = &List<Input<File>>> {
        [&self.source, &self.target, &self.file, &self.text].into_iter().filter(|files| !files.is_empty())
    }

    fn sides(&self) -> usize {
        if self.text.is_empty() { 2 } else { 1 }
    }

    fn check(&self) -> Result<(), PlanError> {
        match [&self.source, &self.target, &self.file, &self.text].map(|files| !files.is_empty()) {
            [true, true, false, false] | [false, false, true, false] | [false, false, false, true] => {}
            _ => {
                let message = "`read` needs either `source` and `target`, or `file`, or `text`";
                let hint = "`file` holds both sides of a corpus; `text` is a single text";
                return Err(PlanError::new("", message).hint(hint));
            }
        }
        if self.source.len() != self.target.len() {
            let message = format!("`source` has {} files, but `target` has {}", self.source.len(), self.target.len());
            return Err(PlanError::new("target", message).hint("the two sides are aligned file by file"));
        }
        if self.lang.is_some() && (self.sides() == 2 || !self.langs.is_empty()) {
            let hint = "give a corpus `langs`, and a single `text` its `lang`";
            return Err(PlanError::new("lang", "`lang` is the one language of a single text").hint(hint));
        }
        if self.member.is_some() && !self.members.is_empty() {
            return Err(PlanError::new("member", "`member` and `members` exclude each other"));
        }
        for (key, given) in
            [("langs", self.langs.len()), ("members", self.members.len()), ("columns", self.columns.len())]
        {
            if given != 0 && given != self.sides() {
                let needed = if self.sides() == 1 { "one for a text" } else { "two for a corpus: source, then target" };
                return Err(PlanError::new(key, format!("`{key}` has {given}, but needs {needed}")));
            }
        }
        Ok(())
    }

    fn options(&self, context: &dyn Context) -> anyhow::Result<Options> {
        let czeng = self.czeng_filter.map(|script| {
            let parse = || CzengFilter::parse(&String::from_utf8_lossy(&std::fs::read(context.path(&script)?)?));
            parse().with_context(|| format!("cannot use {}", context.label(&script)))
        });
        Ok(Options {
            format: self.format,
            langs: self.langs.to_vec(),
            columns: self.columns.to_vec(),
            separator: self.separator.clone(),
            quoted: self.quoted,
            header: self.header,
            translator: self.translator.clone(),
            system: self.system.clone(),
            czeng: czeng.transpose()?,
            drop_bad: self.bad_lines == BadLines::Drop,
            max_unpacked: self.max_unpacked_gb.map(|gigabytes| (gigabytes * 1e9) as u64),
        })
    }

    fn files(&self, context: &dyn Context) -> anyhow::Result<Vec<Files>> {
        let mut formats = self.implied_formats.iter().copied();
        let mut all = Vec::new();
        for (side, inputs) in self.inputs().enumerate() {
            let source = |input: &Input<File>| {
                let (name, format) = (context.label(input).to_owned(), formats.next().flatten());
                Ok(Source { name, path: context.path(input)?, format })
            };
            let sources = inputs.iter().map(source).collect::<anyhow::Result<_>>()?;
            let members =
                if self.source.is_empty() { &self.members } else { self.members.get(side..=side).unwrap_or(&[]) };
            all.push(Files { sources, members: self.member.iter().chain(members).cloned().collect() });
        }
        Ok(all)
    }
}

impl Op for Read {
    const NAME: &'static str = "read";
    const VERSION: u32 = 2;
    const UNKEYED: &'static [&'static str] = &["max_unpacked_gb"];

    fn plan(&mut self, planner: &mut Planner) -> Result<Outputs, PlanError> {
        self.check()?;
        self.langs.extend(self.lang.take());
        formats::pair_by_name(&self.source, &mut self.target, |file| planner.label(file).to_owned());
        let implied = |input: &Input<File>| {
            let name = planner.path(input).map(|path| path.to_string_lossy().into_owned());
            Format::of_name(&name.or_else(|| planner.info(input).fact(FILE_NAME))?).filter(|_| self.format.is_none())
        };
        self.implied_formats = self.inputs().flat_map(|files| files.iter()).map(implied).collect();
        let side = |side: usize| types::text(self.langs.get(side..=side).unwrap_or(&[]));
        Ok(Outputs::one(if self.sides() == 1 { side(0) } else { types::corpus(side(0), side(1)) }))
    }

    fn run(&self, context: &dyn Context) -> anyhow::Result<()> {
        let (files, options, sides) = (self.files(context)?, self.options(context)?, self.sides());
        let sizes = files.iter().flat_map(|files| &files.sources).map(|source| Ok(source.path.metadata()?.len()));
        let meter = Meter::new(context, sizes.sum::<std::io::Result<u64>>()?);
        let mut outputs = rows::create_sides(context, sides)?;
        let report = formats::read(&files, &options, context.scratch(), &|bytes| meter.advance(bytes), &mut outputs)?;

        let (dropped, unit) = (&report.dropped, rows::unit(sides));
        context.stat(unit, dropped.kept.into());
        if dropped.count() > 0 {
            rows::report(context, dropped, sides);
        } else if dropped.kept == 0 {
            context.warn(&format!("{} holds no {unit}", files[0].sources[0].name));
        } else {
            context.summary(&format!("{} {unit}", dropped.kept));
        }
        if report.bad > 0 {
            context.warn(&format!("bad {unit} were dropped: {}{}", report.bad, rows::describe_reasons(dropped)));
        }
        report.warnings.iter().take(5).for_each(|warning| context.warn(warning));
        Ok(())
    }
}
