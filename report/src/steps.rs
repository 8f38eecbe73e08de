//! Each step's parameters, cost and provenance, and their totals.

use std::collections::{BTreeMap, HashMap};

use pipe_cache::Record;
use pipe_engine::run::State;
use serde::Serialize;
use serde_json::Value;

use crate::study::{Node, Standing, Study};
use crate::words::count;

/// Where `train` keeps the settings that it has resolved.
const RESOLVED: &str = "planned";

#[derive(Serialize)]
pub struct StepView<'a> {
    index: usize,
    name: &'a str,
    op: &'a str,
    version: u32,
    implicit: bool,
    standing: Standing,
    /// What it gave, how far it is, or why it has no result.
    summary: String,
    params: Vec<(&'a str, Vec<Piece>)>,
    stats: Vec<(&'a str, String)>,
    key: Option<String>,
    made: Option<Made<'a>>,
}

/// Part of a parameter's value: an input links to the step that makes it.
#[derive(Serialize)]
struct Piece {
    text: String,
    step: Option<usize>,
    /// The content of a user's file.
    hash: Option<String>,
}

#[derive(Serialize)]
struct Made<'a> {
    seconds: f64,
    bytes: u64,
    finished: u64,
    user: &'a str,
    host: &'a str,
    device: &'a str,
    precision: Option<&'a str>,
    forced: bool,
    /// Port, type, hash and size.
    outputs: Vec<(&'a str, &'a str, String, u64)>,
    warnings: &'a [String],
}

#[derive(Serialize)]
pub struct Totals {
    standings: Vec<(Standing, usize)>,
    seconds: f64,
    bytes: u64,
    warnings: usize,
}

pub fn all<'a>(study: &'a Study<'a>) -> Vec<StepView<'a>> {
    let view = |node: Node<'a>| StepView {
        index: node.index(),
        name: &node.step.name,
        op: &node.step.call.op,
        version: node.step.call.version,
        implicit: node.step.implicit,
        standing: node.standing(),
        summary: summary(study, node),
        params: params(node),
        stats: node.record().map(stats).unwrap_or_default(),
        key: node.found.key.map(|key| key.to_string()),
        made: node.record().map(made),
    };
    study.nodes().map(view).collect()
}

fn summary(study: &Study, node: Node) -> String {
    let causes = node.found.causes.join("; ");
    match (&node.found.state, node.record(), &node.found.snapshot) {
        (State::Running { holder, .. }, ..) => format!("{}\nby {}", holder.note, holder.owner).trim().to_owned(),
        (_, Some(record), _) => record.attachments.get("summary").and_then(|text| study.text(text)).unwrap_or_default(),
        (State::Refused(message), ..) => message.clone(),
        _ if node.found.failed_log.is_some() => "its last attempt failed; `pipe log` shows how".to_owned(),
        (.., Some(snapshot)) => format!("resumes at {}; {causes}", count(snapshot.position)),
        _ => causes,
    }
}

/// Only those that the result depends on: the others, such as a download's address, may hold credentials.
fn params(node: Node<'_>) -> Vec<(&str, Vec<Piece>)> {
    let call = &node.step.call;
    let own = call.params.iter().filter(|(name, _)| *name != RESOLVED && !call.unkeyed.contains(name));
    let resolved = node.param(RESOLVED).as_object().into_iter().flatten();
    let given = own.chain(resolved).filter(|(_, value)| !is_unset(value));
    given.map(|(name, value)| (name.as_str(), pieces(node, value, true))).collect()
}

fn is_unset(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().all(is_unset),
        Value::Object(fields) => fields.is_empty(),
        other => other.is_null() || other == "",
    }
}

fn pieces(node: Node, value: &Value, is_whole: bool) -> Vec<Piece> {
    let plain = |text: &str| Piece { text: text.to_owned(), step: None, hash: None };
    if let Some(port) = node.port_at(value) {
        let hash = port.content.filter(|_| port.producer.is_none()).map(|file| file.hash().to_string());
        return vec![Piece { text: port.planned.label.clone(), step: port.producer.map(Node::index), hash }];
    }
    let (items, brackets): (Vec<_>, _) = match value {
        Value::Array(items) if items.len() == 1 => return pieces(node, &items[0], is_whole),
        Value::Array(items) => (items.iter().map(|item| (None, item)).collect(), ["[", "]"]),
        Value::Object(fields) => {
            let set = fields.iter().filter(|(_, field)| !is_unset(field));
            (set.map(|(name, field)| (Some(name), field)).collect(), ["{", "}"])
        }
        Value::String(text) => return vec![plain(text)],
        scalar => return vec![plain(&scalar.to_string())],
    };
    let [open, close] = if is_whole { ["", ""] } else { brackets };
    let mut all = vec![plain(open)];
    for (index, (name, item)) in items.into_iter().enumerate() {
        all.extend((index > 0).then(|| plain(", ")));
        all.extend(name.map(|name| plain(&format!("{name} = "))));
        all.extend(pieces(node, item, false));
    }
    all.push(plain(close));
    all
}

fn stats(record: &Record) -> Vec<(&str, String)> {
    let shown = |value: &Value| match (value.as_u64(), value.as_f64()) {
        (Some(whole), _) => Some(count(whole)),
        (_, Some(large @ 1000.0..)) => Some(count(large.round() as u64)),
        (_, Some(number)) => Some(format!("{number:.4}")),
        _ => value.as_str().map(str::to_owned),
    };
    let lasting = record.stats.iter().filter(|(name, _)| !name.ends_with("_run"));
    lasting.filter_map(|(name, value)| Some((name.as_str(), shown(value)?))).collect()
}

fn made(record: &Record) -> Made<'_> {
    let outputs = record.outputs.iter();
    Made {
        seconds: record.seconds,
        bytes: bytes([record]),
        finished: record.finished,
        user: &record.user,
        host: &record.host,
        device: &record.device,
        precision: record.precision.as_deref(),
        forced: record.forced,
        outputs: outputs
            .map(|(port, it)| (port.as_str(), it.kind.as_str(), it.hash().to_string(), it.size()))
            .collect(),
        warnings: &record.warnings,
    }
}

/// Equal files are stored once.
fn bytes<'a>(records: impl IntoIterator<Item = &'a Record>) -> u64 {
    let files = records.into_iter().flat_map(|record| record.outputs.values()).flat_map(|it| it.members.values());
    let sizes: HashMap<_, _> = files.map(|file| (file.hash, file.size)).collect();
    sizes.into_values().fold(0, u64::saturating_add)
}

pub fn totals<'a>(study: &'a Study<'a>) -> Totals {
    let (mut standings, mut seconds) = (BTreeMap::new(), BTreeMap::new());
    for node in study.nodes() {
        *standings.entry(node.standing()).or_default() += 1;
        // A run's time includes that of the shorter ones on its trajectory.
        let work = node.found.trajectory.map(|(trajectory, _)| trajectory).or(node.found.key);
        let longest: &mut f64 = seconds.entry(work).or_default();
        *longest = longest.max(node.record().map_or(0.0, |record| record.seconds));
    }
    let records = || study.nodes().filter_map(Node::record);
    Totals {
        standings: standings.into_iter().rev().collect(),
        seconds: seconds.into_values().sum(),
        bytes: bytes(records()),
        warnings: records().map(|record| record.warnings.len()).sum(),
    }
}
