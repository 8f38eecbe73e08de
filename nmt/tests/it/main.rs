//! Tests that could catch a wrong model. `suite` holds those that every backend must pass.

mod backends;
mod cpu_search;
mod cuda;
mod oracle;
mod storage;
mod suite;
mod support;
