//! Tests of the whole product.

mod demo_corpus;
mod op_reference;
