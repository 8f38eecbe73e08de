//! The catalogue of ops that pipe recipes use.
