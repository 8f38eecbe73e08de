//! The compute backends of pipe's Transformer.
//!
//! A model is written once against [`Pass`], a handful of coarse ops that dfdx's tape differentiates.
//! [`stock`] builds them from dfdx's own ops. [`fused`] builds them from a device's own
//! [`fused::Kernels`], and puts their backward passes on the tape.

mod backend;
mod batch;
pub mod cpu;
pub mod cuda;
pub mod fused;
mod layers;
mod layout;
pub mod noise;
pub mod stock;
mod update;

pub use backend::{Backend, Candidate, Device, Error, Model, Pass, Precision, Replica, Result, Selection, Tensor};
pub use batch::{Batch, CachePlan, NO_TOKEN, Rows, Side};
pub use layers::{Attention, CacheId, Embedding, Linear, NORM_EPSILON, Norm, Smoothing, position_signal};
pub use layout::{Entry, Layout, Param, Role, Slot};
pub use noise::Dropout;
pub use update::{Adam, Muon, NEWTON_SCHULZ, Strip, Update, strips};
