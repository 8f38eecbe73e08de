//! Recipes, plans and scheduling for pipe. This crate knows nothing of translation.

pub mod context;
pub mod key;
pub mod op;
pub mod plan;
pub mod recipe;
pub mod run;

pub use context::Context;
pub use op::{Catalogue, Op};
pub use plan::Plan;
