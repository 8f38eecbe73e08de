//! JSON Lines: one object, or one array, a line.

use anyhow::{Result, bail};
use serde_json::Value;

use super::Column;
use super::records::{Records, Step, Wanted, push_as_line};
use crate::language::base_language;
use crate::lines::LineReader;

/// Like names come first, since a `source` beside `src` and `tgt` tells where a pair is from.
const ROLES: [[&str; 2]; 6] =
    [["source", "target"], ["src", "tgt"], ["src", "trg"], ["source", "tgt"], ["source", "trg"], ["src", "target"]];

pub(super) struct JsonLines<'a> {
    lines: LineReader<'a>,
    wanted: Wanted<'a>,
    /// The field of each cell. Those that were not named are settled by the first record.
    fields: Vec<Column>,
}

impl<'a> JsonLines<'a> {
    pub fn new(lines: LineReader<'a>, wanted: Wanted<'a>) -> Self {
        let fields = wanted.options.columns.get(wanted.sides.clone()).unwrap_or_default().to_vec();
        Self { lines, wanted, fields }
    }

    /// The first usual way of naming the wanted sides that the record follows.
    fn usual_fields(&self, record: &Value) -> Result<Vec<Column>> {
        let langs = &self.wanted.options.langs;
        let bare: Vec<_> = langs.iter().map(|lang| base_language(lang)).collect();
        let nested = |langs: &[String]| langs.iter().map(|lang| format!("translation.{lang}")).collect();
        let mut ways = vec![langs.clone(), nested(langs)];
        let by_role = if self.wanted.corpus { &ROLES[..] } else { &[["text", ""]] };
        ways.extend(by_role.iter().map(|names| names.map(str::to_owned).into()));
        // These come last, since `id` is also Indonesian.
        if bare.first() != bare.get(1) {
            ways.extend([bare.clone(), nested(&bare)]);
        }
        let fields = |names: &Vec<String>| {
            Some(names.get(self.wanted.sides.clone())?.iter().cloned().map(Column::Name).collect())
        };
        let has_all = |fields: &Vec<Column>| fields.iter().all(|field| select(record, field).is_some());
        match ways.iter().filter_map(fields).find(has_all) {
            Some(fields) => Ok(fields),
            None => bail!(
                "{}, line {}: cannot tell which field to read in {:.200}\n\
                 hint: name the fields with `columns`, such as [\"translation.en\", \"translation.de\"]",
                self.lines.name(),
                self.lines.lines_read(),
                record.to_string()
            ),
        }
    }
}

fn select<'v>(record: &'v Value, field: &Column) -> Option<&'v Value> {
    match field {
        Column::Number(number) => record.get(number.checked_sub(1)?),
        Column::Name(name) => {
            record.get(name).or_else(|| name.split('.').try_fold(record, |value, key| value.get(key)))
        }
    }
}

impl Records for JsonLines<'_> {
    fn next(&mut self, cells: &mut [String]) -> Result<Step> {
        let parsed = loop {
            match self.lines.next_line()? {
                None => return Ok(Step::End),
                Some(line) if line.trim().is_empty() => {}
                Some(line) => break serde_json::from_str::<Value>(line),
            }
        };
        let record = parsed.map_err(|error| {
            let cause = error.to_string().replace("line 1 ", "");
            self.lines
                .bad_line("not valid JSON", format!(": {cause}\nhint: JSON Lines has one whole object on each line"))
        })?;
        if self.fields.is_empty() {
            self.fields = self.usual_fields(&record)?;
        }
        for (field, cell) in self.fields.iter().zip(cells) {
            match select(&record, field) {
                Some(Value::String(text)) => push_as_line(text, cell),
                other => {
                    let cause = if other.is_some() { "a field is not a string" } else { "a field is missing" };
                    return Err(self.lines.bad_line(cause, format!(": {}", serde_json::to_string(field)?)).into());
                }
            }
        }
        Ok(Step::Row)
    }

    fn line(&self) -> u64 {
        self.lines.lines_read()
    }
}
