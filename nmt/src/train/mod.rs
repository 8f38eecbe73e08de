//! Training: which pairs come when, how the weights move, and the state that lets a run carry on exactly.

mod batch;
mod mixture;
mod optimiser;
mod state;
mod trainer;

pub use batch::pack;
pub use mixture::Mixture;
pub use optimiser::{Algorithm, Hyperparameters};
pub use state::{Checkpoint, Position};
pub use trainer::{Report, Trainer};
