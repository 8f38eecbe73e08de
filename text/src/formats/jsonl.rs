//! JSON Lines: one object, or one array, a line.

use anyhow::{Result, bail};
use serde_json::Value;

use super::Column;
use super::records::{Records, Step, Wanted, push_as_line};
use crate::lines::LineReader;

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

    /// The first of the usual fields for a side that the record has.
    fn usual_field(&self, record: &Value, side: usize) -> Result<Column> {
        let lang = self.wanted.options.langs.get(side).into_iter();
        let by_lang = lang.flat_map(|lang| [lang.clone(), format!("translation.{lang}")]);
        let by_role =
            if self.wanted.corpus { [&["source", "src"][..], &["target", "tgt", "trg"]][side] } else { &["text"] };
        let mut usual = by_lang.chain(by_role.iter().map(|&name| name.to_owned())).map(Column::Name);
        match usual.find(|field| select(record, field).is_some()) {
            Some(field) => Ok(field),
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
            self.fields =
                self.wanted.sides.clone().map(|side| self.usual_field(&record, side)).collect::<Result<_>>()?;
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
