//! The scored translations, gathered by test set, each sentence with its chrF.

use std::collections::HashMap;

use anyhow::Result;
use pipe_cache::Member;
use pipe_text::lines::LineReader;
use pipe_text::metrics::Metric;
use serde::Serialize;

use crate::study::{Node, Port, Study};
use crate::words::grouped;

/// The most translations of one test set that a page holds, over all its systems.
const MOST_TRANSLATIONS: usize = 100_000;
/// The ops that may lie between a raw source and a system's last model. The page shows the source as it was before them.
const PREPARING: [&str; 8] =
    ["normalize", "tokenize", "truecase", "lowercase", "tag", "translate", "detruecase", "detokenize"];

#[derive(Serialize)]
pub struct TestSet {
    name: String,
    /// How many lines there are; the texts hold the first of them.
    lines: usize,
    source: Option<Text>,
    references: Vec<Text>,
    systems: Vec<System>,
}

#[derive(Serialize)]
struct Text {
    lang: String,
    lines: Vec<String>,
}

#[derive(Serialize)]
struct System {
    name: String,
    lines: Vec<String>,
    scores: Vec<f64>,
}

/// A `score` step whose texts are all made.
struct Scored<'a> {
    node: Node<'a>,
    hypothesis: Member,
    source: Option<(Member, String)>,
    references: Vec<(Member, String)>,
}

pub fn test_sets<'a>(study: &'a Study<'a>) -> Result<Vec<TestSet>> {
    let labels = row_labels(study);
    let files = |it: &Scored| (it.source.as_ref().map(|it| it.0), Vec::from_iter(it.references.iter().map(|it| it.0)));
    let mut all: Vec<_> = study.calling("score").filter_map(scored).collect();
    all.sort_by_key(|it| labels.get(&it.node.index()).map_or(usize::MAX, |(place, _)| *place));
    let groups = grouped(all.into_iter().map(|it| (files(&it), it)));
    groups.iter().filter_map(|(_, group)| test_set(study, group, &labels).transpose()).collect()
}

fn scored(node: Node<'_>) -> Option<Scored<'_>> {
    let hypothesis = node.input("hypothesis")?;
    let references = node.ports_in(node.param("reference")).into_iter().map(|port| text_of(port, ""));
    Some(Scored {
        node,
        hypothesis: *hypothesis.content?.file()?,
        source: source(hypothesis),
        references: references.collect::<Option<_>>()?,
    })
}

/// The file and the language of a text, or of a side of a corpus.
fn text_of(port: Port, side: &str) -> Option<(Member, String)> {
    let info = port.planned.info.members.get(side).unwrap_or(&port.planned.info);
    let langs: Vec<String> = info.fact("langs").unwrap_or_default();
    Some((*port.content?.members.get(side)?, langs.join("+")))
}

/// Follows a translation back to the step that made it, and that step's input back to raw text.
fn source(hypothesis: Port) -> Option<(Member, String)> {
    let mut node = hypothesis.producer?;
    while node.step.call.op != "translate" {
        node = node.input("input").or_else(|| node.ports().find(|port| port.planned.info.kind == "text"))?.producer?;
    }
    let (mut port, mut side) = (node.input("input")?, "");
    while let Some(preparing) = port.producer.filter(|node| PREPARING.contains(&&*node.step.call.op)) {
        side = port.planned.member.as_deref().unwrap_or(side);
        port = preparing.input("input")?;
    }
    text_of(port, side)
}

/// By step: the place and the label that the recipe's tables give each score that has a cell to itself.
type Labels = HashMap<usize, (usize, String)>;

fn row_labels<'a>(study: &'a Study<'a>) -> Labels {
    let mut labels = HashMap::new();
    for table in study.calling("compare") {
        for row in table.param("rows").as_array().into_iter().flatten() {
            let (label, row) = (row[0].as_str().unwrap_or_default(), &row[1]);
            for (column, cell) in [&row["against"], row.get("scores").unwrap_or(row)].into_iter().enumerate() {
                let producers = table.ports_in(cell).into_iter().filter_map(|port| port.producer);
                if let [only] = producers.filter(|node| node.step.call.op == "score").collect::<Vec<_>>()[..] {
                    let heading = table.param("columns")[column].as_str().unwrap_or_default();
                    let entry = (labels.len(), format!("{label} {heading}").trim_end().to_owned());
                    labels.entry(only.index()).or_insert(entry);
                }
            }
        }
    }
    labels
}

/// `None` if the references, or all the translations, are gone from the cache.
fn test_set(study: &Study, group: &[Scored], labels: &Labels) -> Result<Option<TestSet>> {
    let (first, most) = (&group[0], (MOST_TRANSLATIONS / group.len()).max(1));
    let Some((_, count)) = first.references.first().and_then(|(file, _)| head(study, file, 0)) else { return Ok(None) };
    let aligned = |file: &Member| head(study, file, most).filter(|(_, lines)| *lines == count).map(|(head, _)| head);
    let text = |(file, lang): &(Member, String)| Some(Text { lang: lang.clone(), lines: aligned(file)? });
    let Some(references) = first.references.iter().map(text).collect::<Option<Vec<_>>>() else { return Ok(None) };
    let reference_lines: Vec<_> = references.iter().map(|reference| &reference.lines).collect();

    let mut systems = Vec::new();
    for Scored { node, hypothesis, .. } in group {
        let Some(lines) = aligned(hypothesis) else { continue };
        let chrf = Metric::Chrf { words: false, lowercase: *node.param("lowercase") == true };
        let statistics = chrf.statistics(&lines, &reference_lines)?;
        let scores = (0..lines.len()).map(|line| (statistics.score_of(line..line + 1) * 10.0).round() / 10.0).collect();
        systems.push(System {
            name: labels.get(&node.index()).map_or(&node.step.name, |(_, label)| label).clone(),
            lines,
            scores,
        });
    }
    let source = first.source.as_ref().and_then(text);
    let name = match (source.as_ref().map_or("", |source| &source.lang), &*references[0].lang) {
        ("", _) | (_, "") => {
            let label = &first.node.ports_in(first.node.param("reference"))[0].planned.label;
            label.rsplit('/').next().filter(|_| !label.starts_with('@')).unwrap_or(label).to_owned()
        }
        (from, into) => format!("{from} → {into}"),
    };
    Ok((!systems.is_empty()).then_some(TestSet { name, lines: count, source, references, systems }))
}

/// The first lines of a text, and how many it has in all.
fn head(study: &Study, file: &Member, most: usize) -> Option<(Vec<String>, usize)> {
    let (mut reader, mut lines, mut count) = (LineReader::open(&study.path(file)?).ok()?, Vec::new(), 0);
    while let Some(line) = reader.next_line().ok()? {
        lines.extend((count < most).then(|| line.to_owned()));
        count += 1;
    }
    Some((lines, count))
}
