//! The ops on the residual stream. A residual and the norm after it become one kernel, forward and backward.

use std::rc::Rc;

use super::{
    buffer::Buffer,
    commands::{BLOCK, LARGEST_BLOCK, arguments, launch, on_columns, on_elements, on_rows},
    gpu::{Argument, Command, Element, Span},
    pool::Block,
    state::State,
};
use crate::{Dropout, Embedding, Error, NORM_EPSILON, Norm, Param, Result, Side};

/// A row must fit in the registers of one block.
const WIDEST: usize = 8 * LARGEST_BLOCK;

/// The last command, while the next op could still be folded into it.
pub struct Mergeable {
    queue_version: u64,
    /// The buffer that it wrote.
    output: Span,
    /// The leading arguments of its kernel.
    arguments: Vec<Argument>,
    /// For `norm_backward`, the command beside it.
    beside: Option<Command>,
    /// What it touches. The merged kernel's further outputs must not reuse this memory.
    _held: Vec<Rc<Block>>,
}

fn on_stream(kernel: &'static str, stream: &Buffer, first: &Vec<Argument>, rest: &Vec<Argument>) -> Command {
    on_rows(kernel, [stream.rows, stream.cols], LARGEST_BLOCK, &[&stream.cols, first, rest])
}

const ABSENT: Option<Span> = None;

impl State {
    pub fn embed_rows(&self, side: Side, embedding: Embedding, dropout: Dropout) -> Result<Buffer> {
        let cols = embedding.table.cols;
        if cols > WIDEST {
            return Err(Error::Device(format!("the model's width is {cols}; the most on a GPU is {WIDEST}")));
        }
        let (stream, inputs) = (self.buffer(side, cols, Element::F32)?, self.side(side));
        let table = self.parameters.weight(embedding.table);
        let offset = embedding.offset.map(|offset| self.parameters.weight(offset));
        let (signals, dropout) = (self.signals(cols), self.dropout(side, dropout));
        let values = arguments(&[&inputs.tokens, &inputs.positions, &table, &signals, &offset, &dropout]);
        self.queue.push(on_elements("embed", stream.rows, cols, &[&values, &stream.span()]));
        Ok(stream)
    }

    pub fn embed_rows_backward(&self, gradient: &Buffer, embedding: Embedding, dropout: Dropout) {
        let Buffer { side, rows, cols, .. } = *gradient;
        let (inputs, dropout, gradient) = (self.side(side), self.dropout(side, dropout), gradient.span());
        let groups = arguments(&[&inputs.tokens, &inputs.by_token, &inputs.group_ends]);
        let (grid, of_table) = ([rows, cols.div_ceil(256)], self.parameters.gradient(embedding.table));
        self.queue.push(launch("table_gradient", grid, BLOCK, &[&cols, &gradient, &groups, &dropout, &of_table]));
        if let Some(offset) = embedding.offset {
            let of_offset = self.parameters.gradient(offset);
            self.queue.push(on_columns("offset_gradient", rows, cols, &[&gradient, &dropout, &of_offset]));
        }
    }

    /// `stream + dropout(branch + bias)`.
    pub fn add_branch(
        &mut self,
        stream: &Buffer,
        branch: &Buffer,
        bias: Option<Param>,
        dropout: Dropout,
    ) -> Result<Buffer> {
        let sum = self.buffer(stream.side, stream.cols, Element::F32)?;
        let (bias, dropout) = (bias.map(|bias| self.parameters.weight(bias)), self.dropout(stream.side, dropout));
        let residual = arguments(&[&stream.span(), &branch.span(), &bias, &dropout, &sum.span()]);
        let no_norm = arguments(&[&ABSENT, &ABSENT, &NORM_EPSILON, &ABSENT, &ABSENT]);
        self.queue.push(on_stream("residual_norm", stream, &residual, &no_norm));
        self.offer_merge(&sum, residual, None, [&stream.block, &branch.block]);
        Ok(sum)
    }

    pub fn normalise(&mut self, stream: &Buffer, norm: Norm) -> Result<Buffer> {
        let normed = self.real_buffer(stream.side, stream.cols)?;
        let moments = Rc::new(self.pool.take(2 * stream.rows, Element::F32)?);
        let moments = stream.moments.get_or_init(|| moments).span;
        let residual = match self.accept_merge(stream) {
            Some(last) => last.arguments,
            None => arguments(&[&stream.span(), &ABSENT, &ABSENT, &self.dropout(stream.side, Dropout::NONE), &ABSENT]),
        };
        let [gain, bias] = [norm.gain, norm.bias].map(|param| self.parameters.weight(param));
        let norm = arguments(&[&gain, &bias, &NORM_EPSILON, &normed.span(), &moments]);
        self.queue.push(on_stream("residual_norm", stream, &residual, &norm));
        Ok(normed)
    }

    pub fn normalise_backward(
        &mut self,
        gradient: &Buffer,
        stream: &Buffer,
        norm: Norm,
        sum: Option<Buffer>,
    ) -> Result<Buffer> {
        let earlier = sum.as_ref().map(Buffer::span);
        let sum = sum.map_or_else(|| self.buffer(stream.side, stream.cols, Element::F32), Ok)?;
        let moments = stream.moments.get().expect("the norm went forward");
        let common = arguments(&[&gradient.span(), &stream.span(), &moments.span]);
        let [of_gain, of_bias] = [norm.gain, norm.bias].map(|param| self.parameters.gradient(param));
        let of_parameters = on_columns("norm_gradient", stream.rows, stream.cols, &[&common, &of_gain, &of_bias]);
        let of_stream = arguments(&[&common, &self.parameters.weight(norm.gain), &earlier, &sum.span()]);
        let no_branch = arguments(&[&self.dropout(stream.side, Dropout::NONE), &ABSENT]);
        self.queue.push_pair([on_stream("norm_backward", stream, &of_stream, &no_branch)], [of_parameters.clone()]);
        self.offer_merge(&sum, of_stream, Some(of_parameters), [&gradient.block, &stream.block, moments]);
        Ok(sum)
    }

    pub fn branch_gradient(&mut self, gradient: &Buffer, dropout: Dropout) -> Result<Buffer> {
        let branch = self.real_buffer(gradient.side, gradient.cols)?;
        let rest = arguments(&[&self.dropout(gradient.side, dropout), &branch.span()]);
        match self.accept_merge(gradient) {
            Some(last) => {
                self.queue.push_pair([on_stream("norm_backward", gradient, &last.arguments, &rest)], last.beside)
            }
            None => {
                self.queue.push(on_elements("residual_backward", branch.rows, branch.cols, &[&gradient.span(), &rest]))
            }
        }
        Ok(branch)
    }

    fn offer_merge<const N: usize>(
        &mut self,
        output: &Buffer,
        arguments: Vec<Argument>,
        beside: Option<Command>,
        inputs: [&Rc<Block>; N],
    ) {
        let _held = inputs.into_iter().chain([&output.block]).cloned().collect();
        self.mergeable =
            Some(Mergeable { queue_version: self.queue.version(), output: output.span(), arguments, beside, _held });
    }

    /// Takes back the last command, if it was on offer and made `input`.
    fn accept_merge(&mut self, input: &Buffer) -> Option<Mergeable> {
        let last = self
            .mergeable
            .take()
            .filter(|last| last.queue_version == self.queue.version() && last.output == input.span())?;
        self.queue.retract();
        Some(last)
    }
}
