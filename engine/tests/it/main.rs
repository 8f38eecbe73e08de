//! The engine, through its public interface.

mod recipe;
mod upgrades;
