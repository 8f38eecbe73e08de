//! The score tables: those that the recipe made, then the scores that are in none of them yet, by test set.

use std::collections::HashSet;

use anyhow::Result;
use pipe_text::comparison::{Comparison, Row, Sheet};
use pipe_text::metrics::Scores;

use crate::events::Event;
use crate::study::{Node, Study};
use crate::words::{grouped, with_axes};

pub fn sheets<'a>(study: &'a Study<'a>) -> Result<Vec<Sheet>> {
    let (mut sheets, mut shown) = (Vec::new(), HashSet::new());
    for node in study.calling("compare") {
        for event in node.events() {
            let Event::Table { table } = event else { continue };
            sheets.push(table.clone());
            shown.extend(node.ports().filter_map(|port| port.producer).map(Node::index));
        }
    }
    let others = study.nodes().filter(|node| !shown.contains(&node.index()));
    let scored = others.flat_map(|node| scores(study, node).map(move |scores| (node, scores)));
    let alike = scored.map(|(node, scores)| {
        let settings: Vec<_> = scores.metrics.iter().map(|it| (it.settings(), it.statistics.sentences())).collect();
        (format!("{} {settings:?}", scores.test_set), (with_axes(&node.step.name, |axis| axis != "seed"), scores))
    });
    let is_pending = study.calling("compare").any(|node| node.record().is_none());
    let mut title = if is_pending { Some("Scores so far") } else { (!sheets.is_empty()).then_some("Other scores") };
    for (_, runs) in grouped(alike) {
        let rows = grouped(runs).into_iter().map(|(label, scores)| Row { label, scores, ..Row::default() }).collect();
        let table = Comparison { title: title.take().map(Into::into), rows, seed: 1, ..Comparison::default() };
        sheets.push(table.report(&table.evaluate()?).sheet());
    }
    Ok(sheets)
}

fn scores<'a>(study: &'a Study, node: Node<'a>) -> impl Iterator<Item = Scores> {
    let outputs = node.record().into_iter().flat_map(|record| record.outputs.values());
    outputs
        .filter(|output| output.kind == "scores")
        .filter_map(|output| Scores::from_json(&study.text(output.file()?)?).ok())
}
