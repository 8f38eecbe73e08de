//! The limits on a recipe, far above real use, past which it is refused rather than left to exhaust the machine.

use std::cell::Cell;

use super::diagnostic::{Diagnostic, Result};
use super::source::Span;

/// The bytes of all recipe files together.
pub const RECIPE_BYTES: usize = 4 << 20;
/// How deep includes may nest, and likewise sub-recipes.
pub const FILE_DEPTH: usize = 32;
/// How deep lists, tables and variables may nest in one value.
pub const VALUE_DEPTH: usize = 64;
/// The steps of a recipe, with its matrices and sub-recipes expanded.
pub const STEPS: usize = 100_000;
/// The values in all steps, with variables and references expanded. 64 bytes of text count as one more.
const VALUES: usize = 2_000_000;

/// Counts expanded values.
#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn spend_text(&self, text: &str, span: Span) -> Result<()> {
        self.spend(text.len() / 64, span)
    }

    pub fn spend(&self, values: usize, span: Span) -> Result<()> {
        self.0.set(self.0.get().saturating_add(values));
        if self.is_spent() {
            return Err(Diagnostic::at(span, format!("the recipe expands to more than the limit of {VALUES} values")));
        }
        Ok(())
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() > VALUES
    }
}
