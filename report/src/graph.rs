//! The recipe as a drawing. A matrix is one box, and the steps that the engine adds are passed through.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use dagre::graph::{Graph, GraphOptions};
use dagre::{EdgeLabel, LayoutOptions, NodeLabel};
use serde::Serialize;

use crate::study::{Node, Port, Standing, Study};
use crate::words::{count, grouped, with_axes};

/// Beyond these, a drawing could be neither read nor quickly laid out.
const MOST_BOXES: usize = 200;
const MOST_ARROWS: usize = 500;
const BOX_HEIGHT: f64 = 36.0;
/// The widths of a character of a box's two lines, in the page's fixed-width font.
const CHARACTER_WIDTHS: [f64; 2] = [7.0, 6.1];
const PADDING: f64 = 18.0;
/// The length of an arrow's tip.
const TIP: f64 = 6.0;

#[derive(Serialize)]
pub struct Drawing {
    width: f64,
    height: f64,
    boxes: Vec<Block>,
    arrows: Vec<Arrow>,
}

#[derive(Serialize)]
struct Block {
    name: String,
    detail: String,
    is_training: bool,
    /// The most pressing of its steps' standings, and that step.
    standing: Standing,
    step: usize,
    /// The share of its steps that are done.
    done: f64,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

#[derive(Serialize)]
struct Arrow {
    from: usize,
    to: usize,
    role: Role,
    path: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum Role {
    Other,
    /// What a run trains on.
    Corpus,
    /// What a run carries on from.
    Transfer,
}

type Links = BTreeMap<(usize, usize), Role>;
/// Where an arrow meets the middle of each row, from the row of one box to that of another.
type Route = Vec<(f64, f64)>;

/// `None` for a graph that is too large to draw.
pub fn draw<'a>(study: &'a Study<'a>) -> Option<Drawing> {
    let written = study.nodes().filter(|node| !node.step.implicit);
    let families = grouped(written.map(|node| (with_axes(&node.step.name, |_| false), node)));
    if families.is_empty() || families.len() > MOST_BOXES {
        return None;
    }
    let links = without_detours(links(&families));
    let boxes = families.iter().map(|(name, steps)| block(name, steps));
    (links.len() <= MOST_ARROWS).then(|| lay_out(boxes.collect::<Option<_>>()?, &links))?
}

fn links(families: &[(String, Vec<Node>)]) -> Links {
    let members = || families.iter().enumerate().flat_map(|(at, (_, steps))| steps.iter().map(move |&node| (at, node)));
    let family_of: HashMap<usize, usize> = members().map(|(at, node)| (node.index(), at)).collect();
    let mut links = Links::new();
    for (to, node) in members() {
        let mut ports: Vec<_> = node.ports().map(|port| (port, Role::Other)).collect();
        if node.step.call.op == "train" {
            let encoders = node.ports().filter_map(|port| port.producer).filter(|it| it.step.call.op == "encode");
            ports.extend(encoders.filter_map(|encoder| encoder.input("corpus")).map(|port| (port, Role::Corpus)));
            ports.extend(node.input("from").map(|port| (port, Role::Transfer)));
        }
        for (port, role) in ports {
            for from in written_producers(port).iter().map(|it| family_of[&it.index()]).filter(|&from| from != to) {
                let known = links.entry((from, to)).or_insert(role);
                *known = role.max(*known);
            }
        }
    }
    links
}

fn written_producers(port: Port<'_>) -> Vec<Node<'_>> {
    match port.producer {
        Some(helper) if helper.step.implicit => helper.ports().flat_map(written_producers).collect(),
        producer => producer.into_iter().collect(),
    }
}

/// Leaves out the plain arrows that a longer path implies, as from a test set to a score.
fn without_detours(mut links: Links) -> Links {
    let plain: Vec<_> = links.iter().filter(|(_, role)| **role == Role::Other).map(|(ends, _)| *ends).collect();
    for (from, to) in plain {
        links.remove(&(from, to));
        let (mut reached, mut open) = (BTreeSet::new(), vec![from]);
        while let Some(at) = open.pop() {
            let next = links.range((at, 0)..(at + 1, 0)).map(|((_, next), _)| *next);
            open.extend(next.filter(|&next| reached.insert(next)));
        }
        if !reached.contains(&to) {
            links.insert((from, to), Role::Other);
        }
    }
    links
}

fn block(name: &str, steps: &[Node]) -> Option<Block> {
    let pressing = *steps.iter().min_by_key(|node| node.standing())?;
    let op = &pressing.step.call.op;
    let detail = match steps {
        [only] => headline(*only).map_or_else(|| op.clone(), |headline| format!("{op} · {headline}")),
        several => format!("{op} ×{}", several.len()),
    };
    let widths =
        [name, &detail].into_iter().zip(CHARACTER_WIDTHS).map(|(text, each)| text.chars().count() as f64 * each);
    Some(Block {
        name: name.to_owned(),
        is_training: op == "train",
        standing: pressing.standing(),
        step: pressing.index(),
        done: steps.iter().filter(|node| node.standing() == Standing::Done).count() as f64 / steps.len() as f64,
        x: 0.0,
        y: 0.0,
        width: (widths.fold(0.0, f64::max) + PADDING).ceil(),
        height: BOX_HEIGHT,
        detail,
    })
}

/// The one number that says most of a step's result.
fn headline(node: Node) -> Option<String> {
    let bleu = node.stat("bleu").and_then(|bleu| bleu.as_f64()).map(|bleu| format!("{bleu:.2}"));
    bleu.or_else(|| {
        ["updates", "kept", "pairs", "lines", "size"].iter().find_map(|it| node.stat(it)?.as_u64().map(count))
    })
}

fn lay_out(mut boxes: Vec<Block>, links: &Links) -> Option<Drawing> {
    // Two matrices may feed each other, and their arrows are then laid out as parallel ones.
    let options = GraphOptions { directed: true, multigraph: true, compound: false };
    let mut graph = Graph::<NodeLabel, EdgeLabel>::with_options(options);
    for (index, block) in boxes.iter().enumerate() {
        let label = NodeLabel { width: block.width, height: block.height, ..NodeLabel::default() };
        graph.set_node(index.to_string(), Some(label));
    }
    for (&(from, to), &role) in links {
        let label = EdgeLabel { weight: if role == Role::Transfer { 4 } else { 1 }, ..EdgeLabel::default() };
        graph.set_edge(from.to_string(), to.to_string(), Some(label), None);
    }
    let spacing = LayoutOptions { nodesep: 24.0, edgesep: 12.0, ranksep: 30.0, ..LayoutOptions::default() };
    dagre::layout(&mut graph, Some(LayoutOptions { marginx: 4.0, marginy: 4.0, ..spacing }));

    let (mut width, mut height) = (0.0_f64, 0.0_f64);
    for (index, block) in boxes.iter_mut().enumerate() {
        let placed = graph.node(&index.to_string())?;
        (block.x, block.y) = ((placed.x? - block.width / 2.0).round(), (placed.y? - block.height / 2.0).round());
        (width, height) = (width.max(block.x + block.width), height.max(block.y + block.height));
    }
    // Of an edge's points, every other lies level with a row of boxes.
    let mut routes = Vec::new();
    for &(from, to) in links.keys() {
        let points = &graph.edge(&from.to_string(), &to.to_string(), None)?.points;
        let passing = points[..points.len().saturating_sub(1)].iter().step_by(2).skip(1).map(|at| (at.x, at.y));
        let route: Route = [boxes[from].centre()].into_iter().chain(passing).chain([boxes[to].centre()]).collect();
        width = route.iter().fold(width, |width, (x, _)| width.max(*x));
        routes.push(route);
    }
    for (index, block) in boxes.iter().enumerate() {
        let leaving = links.keys().zip(&mut routes).filter(|((from, _), _)| *from == index);
        fan_out(leaving.map(|(_, route)| (route[1].0, &mut route[0].0)).collect(), block);
        let arriving = links.keys().zip(&mut routes).filter(|((_, to), _)| *to == index);
        fan_out(
            arriving.filter_map(|(_, route)| Some((route[route.len() - 2].0, &mut route.last_mut()?.0))).collect(),
            block,
        );
    }
    let arrow = |((&(from, to), &role), route): (_, &Route)| Arrow { from, to, role, path: curve(route) };
    let mut arrows: Vec<_> = links.iter().zip(&routes).map(arrow).collect();
    arrows.sort_by_key(|arrow| arrow.role);
    Some(Drawing { width: width + 4.0, height: height + 4.0, boxes, arrows })
}

impl Block {
    fn centre(&self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

/// Spreads the ends of arrows along a side of a box, in the order of the places that they lead to.
fn fan_out(mut ends: Vec<(f64, &mut f64)>, block: &Block) {
    ends.sort_by(|one, other| one.0.total_cmp(&other.0));
    let count = ends.len() as f64;
    let gap = ((block.width - PADDING) / count).min(PADDING);
    for (place, (_, x)) in ends.into_iter().enumerate() {
        *x = block.centre().0 + gap * (place as f64 - (count - 1.0) / 2.0);
    }
}

/// An SVG path that bends only between rows, so that it passes behind no box.
fn curve(route: &Route) -> String {
    let mut path = String::new();
    for (index, pair) in route.windows(2).enumerate() {
        let ((x0, y0), (x1, y1)) = (pair[0], pair[1]);
        let onward = (y1 - y0).signum();
        let tip = if index + 2 == route.len() { TIP } else { 0.0 };
        let (start, end) = (y0 + onward * BOX_HEIGHT / 2.0, y1 - onward * (BOX_HEIGHT / 2.0 + tip));
        let (command, middle) = (if index == 0 { 'M' } else { 'L' }, (start + end) / 2.0);
        path += &format!("{command}{x0:.1} {start:.0}C{x0:.1} {middle:.0} {x1:.1} {middle:.0} {x1:.1} {end:.0}");
    }
    path
}
