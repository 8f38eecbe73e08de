//! Tests of the whole product.

mod demo_corpus;
