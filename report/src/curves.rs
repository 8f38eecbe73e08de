//! Training curves. A run that carries on from another starts where that one ended.

use std::collections::HashMap;

use anyhow::Result;
use serde::Serialize;

use crate::events::{Event, Point};
use crate::plot::{self, COLOURS, Frame, Line};
use crate::study::{Node, Standing, Study};
use crate::words::{grouped, with_axes};

/// The pixels that the charts of a figure share. A lone chart leaves half of them to the legend.
const ROW_WIDTH: u32 = 1200;

/// Some runs, each setting in a colour of its own.
#[derive(Serialize)]
pub struct Figure {
    /// The title and the SVG of each measure, and whether its scale is logarithmic.
    charts: Vec<(&'static str, (String, bool))>,
    legend: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    name: String,
    colour: String,
    runs: usize,
    parent: Option<String>,
    start: u64,
    is_running: bool,
}

struct Run<'a> {
    node: Node<'a>,
    parent: Option<Node<'a>>,
    /// The updates of its ancestors.
    start: u64,
    /// Where its parent's loss ended.
    handover: Option<f64>,
}

/// Picks a measure's point and value from an event.
type Measure = fn(&Event) -> Option<(Point, f64)>;

const TRAINING_LOSS: Measure = |event| if let Event::Update(at) = event { Some((*at, at.loss?)) } else { None };
const DEV_LOSS: Measure = |event| if let Event::Validation(at) = event { Some((*at, at.loss?)) } else { None };
const DEV_BLEU: Measure = |event| if let Event::Validation(at) = event { Some((*at, at.bleu?)) } else { None };

pub fn figures<'a>(study: &'a Study<'a>) -> Result<Vec<Figure>> {
    let (mut runs, mut ends) = (Vec::new(), HashMap::<usize, (u64, Option<f64>)>::new());
    for node in study.calling("train") {
        let (parent, last) = (parent(node), node.events().iter().rev().find_map(TRAINING_LOSS));
        let inherited = (last.map_or(0, |(point, _)| point.inherited), None);
        let (start, handover) = parent.and_then(|parent| ends.get(&parent.index()).copied()).unwrap_or(inherited);
        let updates = node.stat("updates").unwrap_or(node.param("steps")).as_u64().unwrap_or(0);
        ends.insert(node.index(), (start.saturating_add(updates), last.map(|(_, loss)| loss)));
        if node.events().iter().any(|event| matches!(event, Event::Update(_) | Event::Validation(_))) {
            runs.push((setting(node), Run { node, parent, start, handover }));
        }
    }
    let mut settings = grouped(runs);
    settings.sort_by(|(one, _), (other, _)| one.cmp(other));
    let figures = settings.len().div_ceil(COLOURS.len()).max(1);
    settings.chunks(settings.len().div_ceil(figures).max(1)).map(figure).collect()
}

/// Runs that differ only in their seed share a name and a colour.
fn setting(node: Node) -> String {
    with_axes(&node.step.name, |axis| axis != "seed")
}

/// The run that `from` names, or that the model which it names was averaged from.
fn parent(node: Node<'_>) -> Option<Node<'_>> {
    let from = node.input("from")?.producer?;
    let run = if from.step.call.op == "train" { from } else { from.input("run")?.producer? };
    Some(run).filter(|run| run.step.call.op == "train")
}

fn figure(settings: &[(String, Vec<Run>)]) -> Result<Figure> {
    let runs =
        || settings.iter().zip(COLOURS).flat_map(|((_, runs), colour)| runs.iter().map(move |run| (run, colour)));
    let lines = |measure: Measure, is_joined: bool| -> Vec<Line> {
        let line = |(run, colour): (&Run, _)| {
            let start = run.start as f64;
            let points = run.node.events().iter().filter_map(measure).map(|(at, y)| (start + at.update as f64, y));
            Line { colour, points: points.collect(), origin: run.handover.filter(|_| is_joined).map(|y| (start, y)) }
        };
        runs().map(line).filter(|line| !line.points.is_empty()).collect()
    };
    let measures = [
        ("Training loss", lines(TRAINING_LOSS, true)),
        ("Dev loss", lines(DEV_LOSS, false)),
        ("Dev BLEU", lines(DEV_BLEU, false)),
    ];
    let end = measures.iter().flat_map(|(_, lines)| lines).map(Line::end).fold(1.0, f64::max);
    let mut transfers: Vec<u64> = runs().map(|(run, _)| run.start).filter(|&start| start > 0).collect();
    transfers.sort_unstable();
    transfers.dedup();
    let drawn: Vec<_> = measures.into_iter().filter(|(_, lines)| !lines.is_empty()).collect();
    let frame = Frame { width: ROW_WIDTH / (drawn.len() as u32).max(2), end, transfers };
    let charts =
        drawn.into_iter().map(|(title, lines)| Ok((title, plot::chart(lines, &frame, title.ends_with("loss"))?)));
    let entry = |((name, runs), colour): (&(String, Vec<Run>), _)| Entry {
        name: name.clone(),
        colour: plot::hex(colour),
        runs: runs.len(),
        parent: runs[0].parent.map(setting),
        start: runs[0].start,
        is_running: runs.iter().any(|run| run.node.standing() == Standing::Running),
    };
    Ok(Figure { charts: charts.collect::<Result<_>>()?, legend: settings.iter().zip(COLOURS).map(entry).collect() })
}
