//! Turning a comparison's numbers into headings, cells and footnotes.

use indexmap::IndexMap;

use super::render::{Field, Report};
use super::{Cell, Column, Comparison, Estimate};
use crate::metrics::RESAMPLES;

const SIGNIFICANCE: f64 = 0.05;
const ABSENT: &str = "–";

impl Column {
    fn has_tests(&self) -> bool {
        self.cells.iter().flatten().any(|cell| cell.p.is_some())
    }
}

impl Comparison {
    /// Lays out what [`Comparison::evaluate`] gave.
    pub fn report(&self, columns: &[Column]) -> Report {
        let labels = || self.rows.iter().map(|row| row.label.clone()).collect();
        let mut groups: Vec<_> = columns.iter().map(|column| self.fields(column)).collect();
        if let Some(first) = groups.first_mut() {
            first.extend(self.published(columns[0].decimals));
        }
        let tables = if self.columns.is_some() {
            let table = |(column, fields): (&Column, _)| (Field::new(&column.title, labels()), vec![fields]);
            columns.iter().zip(groups).map(table).collect()
        } else {
            vec![(Field::new("System", labels()), groups)]
        };
        let mut notes: Vec<_> = self.note.iter().cloned().collect();
        notes.push(self.legend(columns));
        let signatures = columns.iter().flat_map(|column| self.signatures(column)).collect();
        Report { title: self.title.clone(), tables, notes, signatures }
    }

    fn fields(&self, column: &Column) -> Vec<Field> {
        let decimals = column.decimals;
        let field = |heading: &str, text: &dyn Fn(usize, &Cell) -> Option<String>| {
            let cells = column.cells.iter().enumerate().map(|(row, cell)| text(row, cell.as_ref()?));
            Field::new(heading, cells.map(|text| text.unwrap_or_else(|| ABSENT.to_owned())).collect())
        };
        let mut fields = Vec::new();
        let mut add_system = |heading: &str, of: fn(&Cell) -> Option<Estimate>| {
            let interval = |Estimate { score, margin, .. }| format!("{score:.decimals$} ± {margin:.decimals$}");
            fields.push(field(heading, &|_, cell| of(cell).map(interval)));
            if column.cells.iter().flatten().any(|cell| of(cell).is_some_and(|estimate| estimate.deviation.is_some())) {
                fields.push(field("sd", &|_, cell| Some(format!("{:.decimals$}", of(cell)?.deviation?))));
            }
        };
        if let Some([before, after]) = &self.columns {
            add_system(before, |cell| cell.against);
            add_system(after, |cell| Some(cell.estimate));
            // A difference across test sets means nothing.
            let gain = |cell: &Cell| cell.p.and(cell.against).map(|against| cell.estimate.score - against.score);
            fields.push(field("Δ", &|_, cell| Some(format!("{:+.decimals$}", gain(cell)?))));
        } else {
            add_system(&column.title, |cell| Some(cell.estimate));
        }
        if column.has_tests() {
            fields.push(field("p", &|row, cell| match cell.p {
                Some(p) => Some(format!("{p:.3}{}", if p < SIGNIFICANCE { '*' } else { ' ' })),
                None => self.is_baseline(row).then(|| "base ".to_owned()),
            }));
        }
        fields
    }

    fn is_baseline(&self, row: usize) -> bool {
        self.columns.is_none() && row == self.baseline
    }

    fn published(&self, decimals: usize) -> Option<Field> {
        let figures = self.rows.iter().map(|row| match row.published[..] {
            [figure] => format!("{figure:.decimals$}"),
            [before, after] => format!("{before:.decimals$} → {after:.decimals$} ({:+.decimals$})", after - before),
            _ => ABSENT.to_owned(),
        });
        self.rows.iter().any(|row| !row.published.is_empty()).then(|| Field::new("Paper", figures.collect()))
    }

    fn legend(&self, columns: &[Column]) -> String {
        let cells = || columns.iter().flat_map(|column| column.cells.iter().enumerate());
        let mut legend = "±: 95% confidence interval.".to_owned();
        let estimates =
            || cells().flat_map(|(_, cell)| cell).flat_map(|cell| [Some(cell.estimate), cell.against]).flatten();
        let counts = || estimates().map(|estimate| estimate.runs).filter(|&runs| runs > 1);
        if let (Some(fewest), Some(most)) = (counts().min(), counts().max()) {
            let runs = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
            legend += &format!(
                " sd: standard deviation over the {runs} runs that a score is the mean of; runs are resampled along \
                 with sentences."
            );
        }
        if columns.iter().any(Column::has_tests) {
            let baseline = self.columns.as_ref().map_or(&self.rows[self.baseline].label, |[before, _]| before);
            legend += &format!(
                " p: paired bootstrap, {RESAMPLES} resamples, against {baseline}; * marks p < {SIGNIFICANCE}."
            );
        }
        if cells().any(|(row, cell)| cell.as_ref().is_some_and(|cell| cell.p.is_none()) && !self.is_baseline(row)) {
            legend += " There is no p across different test sets or settings.";
        }
        legend
    }

    /// Each of a metric's signatures, under a name that tells which rows have it.
    fn signatures(&self, column: &Column) -> Vec<(String, String)> {
        let mut groups: IndexMap<&str, Vec<String>> = IndexMap::new();
        for (row, cell) in self.rows.iter().zip(&column.cells) {
            let signatures = cell.iter().flat_map(|cell| &cell.signatures).zip(["", "'s baseline"]);
            for (signature, of) in signatures.filter(|(signature, _)| !signature.is_empty()) {
                groups.entry(signature).or_default().push(format!("{}{of}", row.label));
            }
        }
        groups.sort_by_key(|_, labels| std::cmp::Reverse(labels.len()));
        let name = |index: usize, labels: &[String]| match index {
            0 => column.title.clone(),
            _ => format!("{} for {}", column.title, labels.join(", ")),
        };
        groups
            .iter()
            .enumerate()
            .map(|(index, (signature, labels))| (name(index, labels), (*signature).to_owned()))
            .collect()
    }
}
