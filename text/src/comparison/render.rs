//! Printing tables for a terminal, as Markdown and as LaTeX. Users' labels stay plain text in each.

use serde::{Deserialize, Serialize};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// 80 columns, less room to indent.
const TERMINAL_WIDTH: usize = 78;
/// Labels are wrapped to no less than this before metrics move to a table of their own.
const MIN_LABEL_WIDTH: usize = 32;
const GAP: &str = "  ";

/// One column of text: its heading, then a cell for each row.
#[derive(Debug)]
pub(super) struct Field(Vec<String>);

impl Field {
    pub fn new(heading: &str, cells: Vec<String>) -> Self {
        Self(std::iter::once(heading).chain(cells.iter().map(String::as_str)).map(one_line).collect())
    }

    fn width(&self) -> usize {
        self.0.iter().map(|cell| display_width(cell)).max().unwrap_or(0)
    }
}

/// Tables with their title and footnotes.
#[derive(Debug)]
pub struct Report {
    pub(super) title: Option<String>,
    /// Each table's labels, and its other columns in groups that are never parted.
    pub(super) tables: Vec<(Field, Vec<Vec<Field>>)>,
    pub(super) notes: Vec<String>,
    /// Metrics and their signatures.
    pub(super) signatures: Vec<(String, String)>,
}

/// A [`Report`] as unescaped cells, for a page that sets its own tables.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sheet {
    pub title: Option<String>,
    /// The rows of each table, headings first.
    pub tables: Vec<Vec<Vec<String>>>,
    pub notes: Vec<String>,
    pub signatures: Vec<(String, String)>,
}

impl Report {
    pub fn sheet(&self) -> Sheet {
        Sheet {
            title: self.title.clone(),
            tables: self.escaped_tables(|cell| cell.trim().to_owned()).collect(),
            notes: self.notes.clone(),
            signatures: self.signatures.clone(),
        }
    }

    /// Plain text, within 80 columns where the numbers leave room.
    pub fn terminal(&self) -> String {
        // A signature stays whole, to be copied.
        let options = Options::new(TERMINAL_WIDTH).word_splitter(WordSplitter::NoHyphenation).break_words(false);
        let wrap = |text: &String| textwrap::fill(&one_line(text), &options) + "\n";
        let mut blocks: Vec<String> = self.title.iter().map(wrap).collect();
        for (labels, groups) in &self.tables {
            let mut fields: Vec<&Field> = Vec::new();
            for group in groups {
                let width = labels.width().min(MIN_LABEL_WIDTH) + total_width(fields.iter().copied().chain(group));
                if width > TERMINAL_WIDTH && !fields.is_empty() {
                    blocks.push(terminal_table(labels, &std::mem::take(&mut fields)));
                }
                fields.extend(group);
            }
            blocks.push(terminal_table(labels, &fields));
        }
        blocks.push(self.footnotes().iter().map(wrap).collect());
        blocks.join("\n")
    }

    pub fn markdown(&self) -> String {
        let mut blocks: Vec<String> = self.title.iter().map(|title| format!("**{}**\n", markdown(title))).collect();
        for mut rows in self.escaped_tables(markdown) {
            let rule = (0..rows[0].len()).map(|column| if column == 0 { ":--" } else { "--:" }.to_owned());
            rows.insert(1, rule.collect());
            blocks.push(rows.iter().map(|row| format!("| {} |\n", row.join(" | "))).collect());
        }
        blocks.extend(self.footnotes().iter().map(|note| markdown(note) + "\n"));
        blocks.join("\n")
    }

    /// A `table` environment that needs no package. The signatures are comments in it.
    pub fn latex(&self) -> String {
        let mut out = "\\begin{table}\n\\centering\n".to_owned();
        for (index, rows) in self.escaped_tables(latex).enumerate() {
            out += if index > 0 { "\\par\\medskip\n" } else { "" };
            out += &format!("\\begin{{tabular}}{{l{}}}\n\\hline\n", "r".repeat(rows[0].len() - 1));
            for (index, row) in rows.iter().enumerate() {
                out += &format!("{} \\\\\n", row.join(" & "));
                out += if index == 0 || index + 1 == rows.len() { "\\hline\n" } else { "" };
            }
            out += "\\end{tabular}\n";
        }
        let sentence = |text: &String| latex(text) + if text.trim_end().ends_with(['.', '!', '?']) { "" } else { "." };
        let caption: Vec<_> = self.title.iter().chain(&self.notes).map(sentence).collect();
        out += &format!("\\caption{{{}}}\n", caption.join(" "));
        out.extend(self.footnotes()[self.notes.len()..].iter().map(|signature| format!("% {}\n", one_line(signature))));
        out + "\\end{table}\n"
    }

    fn footnotes(&self) -> Vec<String> {
        let signatures = self.signatures.iter().map(|(name, signature)| format!("{name}: {signature}"));
        self.notes.iter().cloned().chain(signatures).collect()
    }

    /// The rows of each table, headings first.
    fn escaped_tables(&self, escape: fn(&str) -> String) -> impl Iterator<Item = Vec<Vec<String>>> {
        self.tables.iter().map(move |(labels, groups)| {
            let fields = || std::iter::once(labels).chain(groups.iter().flatten());
            (0..labels.0.len()).map(|row| fields().map(|field| escape(&field.0[row])).collect()).collect()
        })
    }
}

fn total_width<'a>(fields: impl Iterator<Item = &'a Field>) -> usize {
    fields.map(|field| GAP.len() + field.width()).sum()
}

fn terminal_table(labels: &Field, fields: &[&Field]) -> String {
    let widths: Vec<_> = fields.iter().map(|field| field.width()).collect();
    let numbers_width = total_width(fields.iter().copied());
    let label_width = labels.width().min(TERMINAL_WIDTH.saturating_sub(numbers_width).max(MIN_LABEL_WIDTH / 2));
    let padding = |text: &str, width: usize| " ".repeat(width.saturating_sub(display_width(text)));
    let mut out = String::new();
    for (row, label) in labels.0.iter().enumerate() {
        let lines = textwrap::wrap(label, Options::new(label_width).subsequent_indent(GAP));
        let mut first = format!("{}{}", lines[0], padding(&lines[0], label_width));
        for (field, &width) in fields.iter().zip(&widths) {
            first.extend([GAP, &padding(&field.0[row], width), &field.0[row]]);
        }
        out.extend([first.trim_end(), "\n"]);
        out.extend(lines[1..].iter().flat_map(|line| [line, "\n"]));
        if row == 0 {
            out.extend([&"─".repeat(label_width + numbers_width), "\n"]);
        }
    }
    out
}

/// Control characters would break a row, or drive the terminal.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn markdown(text: &str) -> String {
    let mut out = String::new();
    for c in one_line(text).trim().chars() {
        if "\\`*_[]<>|&#~$".contains(c) {
            out.push('\\');
        }
        out.push(c);
    }
    out
}

fn latex(text: &str) -> String {
    let mut out = String::new();
    for c in one_line(text).trim().chars() {
        match c {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => out.extend(['\\', c]),
            // The end of the row above would take these for its options.
            '[' | '*' => out.extend(['{', c, '}']),
            '<' | '>' | '|' => out.extend(['$', c, '$']),
            '\\' => out += "\\textbackslash{}",
            '~' => out += "\\textasciitilde{}",
            '^' => out += "\\textasciicircum{}",
            '±' => out += "$\\pm$",
            'Δ' => out += "$\\Delta$",
            '→' => out += "$\\rightarrow$",
            '–' => out += "--",
            '-' if out.ends_with('-') => out += "{}-",
            _ => out.push(c),
        }
    }
    out
}
