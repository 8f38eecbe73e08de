//! `pipe ops`

use clap::Args;
use clap::builder::PossibleValuesParser;
use console::{Term, style};
use pipe_engine::op::OpDef;

use crate::failure::Failure;
use crate::summary::print;

/// List the ops that steps can call, or describe one
#[derive(Args)]
pub struct Ops {
    /// The op to describe
    #[arg(value_parser = names(), hide_possible_values = true)]
    name: Option<String>,
}

fn names() -> PossibleValuesParser {
    PossibleValuesParser::new(pipe_ops::catalogue().ops().iter().map(|op| op.name))
}

impl Ops {
    pub fn execute(&self) -> Result<(), Failure> {
        let catalogue = pipe_ops::catalogue();
        match self.name.as_ref().and_then(|name| catalogue.get(name)) {
            Some(op) => describe(op),
            None => {
                let width = catalogue.ops().iter().map(|op| op.name.len()).max().unwrap_or(0) + 2;
                for op in catalogue.ops() {
                    print(format_args!("{:width$}{}", style(op.name).bold(), wrap(&op.summary(), width).trim_start()));
                }
            }
        }
        Ok(())
    }
}

fn describe(op: &OpDef) {
    print(style(op.name).bold());
    op.description().split("\n\n").for_each(|paragraph| print(format_args!("{}\n", wrap(paragraph, 2))));
    for parameter in op.parameters() {
        let default = match parameter.default.as_str() {
            "" => String::new(),
            "required" => "; required".to_owned(),
            default => format!("; {default} unless given"),
        };
        print(style(&parameter.name).bold());
        print(style(wrap(&format!("{}{default}", parameter.takes), 4)).dim());
        if !parameter.meaning.is_empty() {
            print(wrap(&parameter.meaning, 4));
        }
    }
}

fn wrap(text: &str, indent: usize) -> String {
    let (width, margin) = (usize::from(Term::stdout().size().1).clamp(40, 100), " ".repeat(indent));
    let options = textwrap::Options::new(width).initial_indent(&margin).subsequent_indent(&margin);
    textwrap::fill(&text.replace('\n', " "), options)
}
