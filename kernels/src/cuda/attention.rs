//! Attention within the sentences of a batch.

use std::rc::Rc;

use super::{
    buffer::Buffer,
    commands::{Arguments, arguments, launch},
    gpu::{Argument, Command, Element},
    state::State,
};
use crate::{Attention, Result};

/// One instance of `Tiles` in `attention.cu`.
struct Tiles {
    rows: usize,
    forward: &'static str,
    queries_backward: &'static str,
    keys_backward: &'static str,
}

impl Tiles {
    fn of(attention: Attention) -> Self {
        let (rows, [forward, queries_backward, keys_backward]) = match attention.head_size {
            ..=32 => (32, ["attention_32", "queries_backward_32", "keys_backward_32"]),
            33..=64 => (32, ["attention_64", "queries_backward_64", "keys_backward_64"]),
            65..=128 => (16, ["attention_128", "queries_backward_128", "keys_backward_128"]),
            _ => unreachable!("a head has at most 128 columns"),
        };
        Self { rows, forward, queries_backward, keys_backward }
    }

    fn launch(&self, kernel: &'static str, owned: &Buffer, heads: usize, values: &[&dyn Arguments]) -> Command {
        launch(kernel, [owned.rows / self.rows, heads], 4 * self.rows, values)
    }
}

fn keys_and_values(memory: &Buffer, width: usize) -> Vec<Argument> {
    arguments(&[&memory.columns_from(memory.cols - 2 * width), &memory.columns_from(memory.cols - width)])
}

impl State {
    /// `ATTENTION_PARAMETERS`.
    fn attention_arguments(&self, queries: &Buffer, memory: &Buffer, attention: Attention) -> Vec<Argument> {
        arguments(&[
            &queries.span(),
            &queries.cols,
            &keys_and_values(memory, attention.width()),
            &memory.cols,
            &self.side(attention.queries).sentences[attention.keys as usize],
            &attention.is_causal(),
            &attention.head_size,
            &attention.scale(),
            &self.dropout(attention.queries, attention.dropout),
        ])
    }

    pub fn attend(&self, queries: &Buffer, memory: Option<&Buffer>, attention: Attention) -> Result<Buffer> {
        let mixed = self.real_buffer(queries.side, attention.width())?;
        let log_totals = Rc::new(self.pool.take(queries.rows * attention.heads, Element::F32)?);
        let (tiles, common) =
            (Tiles::of(attention), self.attention_arguments(queries, memory.unwrap_or(queries), attention));
        self.queue.push(tiles.launch(
            tiles.forward,
            queries,
            attention.heads,
            &[&common, &mixed.span(), &log_totals.span],
        ));
        queries.attended.get_or_init(|| [mixed.block.clone(), log_totals]);
        Ok(mixed)
    }

    pub fn attend_backward(
        &self,
        gradient: &Buffer,
        queries: &Buffer,
        memory: Option<&Buffer>,
        attention: Attention,
    ) -> Result<(Buffer, Option<Buffer>)> {
        let (width, heads) = (attention.width(), attention.heads);
        let gradient_of = |x: &Buffer, used_cols: usize| {
            let gradient = self.real_buffer(x.side, x.cols)?;
            assert!(x.cols >= used_cols, "queries, keys and values have columns of their own");
            if x.cols > used_cols {
                self.queue.push(Command::Zero(gradient.span()));
            }
            Ok(gradient)
        };
        let of_queries = gradient_of(queries, if memory.is_some() { width } else { 3 * width })?;
        let of_memory = memory.map(|memory| gradient_of(memory, 2 * width)).transpose()?;
        let [mixed, log_totals] = queries.attended.get().expect("attention went forward");
        let deltas = self.pool.take(queries.rows * heads, Element::F32)?;

        let (tiles, memory) = (Tiles::of(attention), memory.unwrap_or(queries));
        let common = self.attention_arguments(queries, memory, attention);
        let common = arguments(&[&common, &gradient.span(), &log_totals.span, &deltas.span]);
        self.queue.push(tiles.launch(
            tiles.queries_backward,
            queries,
            heads,
            &[&common, &mixed.span, &of_queries.span()],
        ));
        let seen_by = self.side(attention.keys).sentences[attention.queries as usize];
        let outputs = keys_and_values(of_memory.as_ref().unwrap_or(&of_queries), width);
        self.queue.push(tiles.launch(tiles.keys_backward, memory, heads, &[&common, &seen_by, &outputs]));
        Ok((of_queries, of_memory))
    }
}
