//! `pipe graph`

use std::collections::{BTreeMap, BTreeSet};

use clap::{Args, ValueEnum};
use console::style;
use pipe_engine::Plan;
use pipe_engine::plan::{Source, StepId};

use crate::failure::Failure;
use crate::progress::printable;
use crate::project::RecipeArgs;
use crate::summary::print;

/// Draw the steps and files that a recipe's targets depend on
#[derive(Args)]
pub struct Graph {
    #[command(flatten)]
    recipe: RecipeArgs,
    /// The targets [default: the recipe's]
    #[arg(value_name = "STEP")]
    targets: Vec<String>,
    /// How to write the graph
    #[arg(long, default_value = "tree")]
    format: Format,
    /// Show the steps that pipe adds by itself too
    #[arg(long)]
    all: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// For a terminal: each target, with what it reads below it
    Tree,
    /// For Graphviz: `dot -Tsvg`
    Dot,
    /// For Markdown pages
    Mermaid,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Node<'a> {
    Step(StepId),
    File(&'a str),
}

/// What each shown step reads.
type Reads<'a> = BTreeMap<StepId, BTreeSet<Node<'a>>>;

impl Graph {
    pub fn execute(&self) -> Result<(), Failure> {
        let plan = self.recipe.outline(&self.targets, &pipe_ops::catalogue())?;
        let reads = reads(&plan, self.all);
        match self.format {
            Format::Tree => print_tree(&plan, &reads),
            Format::Dot => print_edges(&plan, &reads, &DOT),
            Format::Mermaid => print_edges(&plan, &reads, &MERMAID),
        }
        Ok(())
    }
}

/// A hidden step's inputs count as its consumers' own.
fn reads(plan: &Plan, all: bool) -> Reads<'_> {
    let is_shown = |id: StepId| all || !plan.graph[id].implicit;
    let mut reads = Reads::new();
    for id in plan.needed() {
        let inputs = plan.graph[id].inputs.iter().flat_map(|input| match input.source {
            Source::Step { step, .. } if is_shown(step) => [Node::Step(step)].into(),
            Source::Step { step, .. } => reads[&step].clone(),
            Source::Path { .. } => [Node::File(&input.label)].into(),
        });
        let inputs = inputs.collect();
        reads.insert(id, inputs);
    }
    reads.retain(|&id, _| is_shown(id));
    reads
}

fn print_tree(plan: &Plan, reads: &Reads) {
    let mut targets: Vec<_> = plan.targets.iter().map(|target| target.step).collect();
    targets.dedup();
    // Each node with the start of its own line, and of its children's.
    let mut stack: Vec<_> =
        targets.into_iter().rev().map(|id| (Node::Step(id), String::new(), String::new())).collect();
    let mut seen = BTreeSet::new();
    while let Some((node, lead, indent)) = stack.pop() {
        let lead = style(lead).dim();
        let id = match node {
            Node::Step(id) => id,
            Node::File(path) => {
                print(format_args!("{lead}{}", printable(path)));
                continue;
            }
        };
        let (step, is_new) = (&plan.graph[id], seen.insert(id));
        let about = format!("({}{})", step.call.op, if is_new { "" } else { ", above" });
        print(format_args!("{lead}{} {}", style(&step.name).bold(), style(about).dim()));
        for (index, &child) in reads[&id].iter().rev().enumerate().filter(|_| is_new) {
            let (branch, below) = if index == 0 { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            stack.push((child, format!("{indent}{branch}"), format!("{indent}{below}")));
        }
    }
}

/// How a language writes a graph. Nodes are numbered, so that names appear only inside labels.
struct Syntax {
    head: &'static str,
    step: fn(&str, &str) -> String,
    file: fn(&str) -> String,
    arrow: &'static str,
    foot: Option<&'static str>,
}

const DOT: Syntax = Syntax {
    head: "digraph {\n  node [shape=box, style=rounded]",
    step: |name, op| format!(" [label=\"{}\\n{op}\"]", dot_text(name)),
    file: |path| format!(" [label=\"{}\", shape=note, style=solid]", dot_text(path)),
    arrow: "->",
    foot: Some("}"),
};

const MERMAID: Syntax = Syntax {
    head: "flowchart TD",
    step: |name, op| format!("(\"{}<br>{op}\")", mermaid_text(name)),
    file: |path| format!("[/\"{}\"/]", mermaid_text(path)),
    arrow: "-->",
    foot: None,
};

fn dot_text(text: &str) -> String {
    printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

fn mermaid_text(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./,=:[] ".contains(c);
    text.chars().map(|c| if is_plain(c) { c.to_string() } else { format!("#{};", u32::from(c)) }).collect()
}

fn print_edges(plan: &Plan, reads: &Reads, syntax: &Syntax) {
    let nodes: BTreeSet<Node> =
        reads.keys().map(|&id| Node::Step(id)).chain(reads.values().flatten().copied()).collect();
    let numbers: BTreeMap<Node, usize> = nodes.into_iter().zip(1..).collect();
    print(syntax.head);
    for (node, number) in &numbers {
        let label = match *node {
            Node::Step(id) => (syntax.step)(&plan.graph[id].name, &plan.graph[id].call.op),
            Node::File(path) => (syntax.file)(path),
        };
        print(format_args!("  n{number}{label}"));
    }
    for (&id, inputs) in reads {
        let to = numbers[&Node::Step(id)];
        inputs.iter().for_each(|input| print(format_args!("  n{} {} n{to}", numbers[input], syntax.arrow)));
    }
    syntax.foot.into_iter().for_each(print);
}
