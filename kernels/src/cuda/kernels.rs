//! [`Kernels`] on a GPU.

use super::{buffer::Buffer, commands::on_elements, gpu::Element, state::State};
use crate::{
    Attention, Batch, CacheId, Candidate, Dropout, Embedding, Linear, Norm, Param, Result, Selection, Side, Slot,
    Smoothing, Update,
    fused::{Begun, Kernels, Mode},
};

impl Kernels for State {
    type Buffer = Buffer;

    fn write(&mut self, slot: Slot, param: Param, values: &[f32]) -> Result<()> {
        self.with_room(|state| state.parameters.write(slot, param, values))
    }

    fn read(&mut self, slot: Slot, param: Param) -> Result<Vec<f32>> {
        self.parameters.read(slot, param)
    }

    fn values(&mut self, buffer: &Buffer) -> Result<Vec<f32>> {
        let span = buffer.span().slice(..buffer.real_rows * buffer.cols);
        let values: Vec<f32> = match span.element {
            Element::Bf16 => {
                self.queue.download::<u16>(span)?.into_iter().map(|x| f32::from_bits(u32::from(x) << 16)).collect()
            }
            _ => self.queue.download(span)?,
        };
        Ok(values.chunks_exact(buffer.cols).flat_map(|row| &row[..buffer.real_cols]).copied().collect())
    }

    fn take_loss(&mut self) -> Result<f64> {
        self.collect_loss()
    }

    fn update(&mut self, update: &Update) -> Result<()> {
        self.optimise(update)
    }

    fn begin(&mut self, batch: &Batch, mode: Mode) -> Result<Begun> {
        self.begin_pass(batch, mode)
    }

    fn end_training_pass(&mut self, outcome: Result<()>) -> Result<()> {
        self.finish_training_pass(outcome)
    }

    fn embed(&mut self, side: Side, embedding: Embedding, dropout: Dropout) -> Result<Buffer> {
        self.embed_rows(side, embedding, dropout)
    }

    fn embed_backward(&mut self, gradient: &Buffer, embedding: Embedding, dropout: Dropout) -> Result<()> {
        self.embed_rows_backward(gradient, embedding, dropout);
        Ok(())
    }

    fn norm(&mut self, stream: &Buffer, norm: Norm) -> Result<Buffer> {
        self.normalise(stream, norm)
    }

    fn norm_backward(&mut self, gradient: &Buffer, stream: &Buffer, norm: Norm, sum: Option<Buffer>) -> Result<Buffer> {
        self.normalise_backward(gradient, stream, norm, sum)
    }

    fn linear(&mut self, x: &Buffer, linear: Linear, rectify: Option<Dropout>) -> Result<Buffer> {
        let y = self.project(x, linear.weight, linear.bias)?;
        if let Some(dropout) = rectify {
            self.queue.push(on_elements("rectify", y.rows, y.cols, &[&y.span(), &self.dropout(y.side, dropout)]));
        }
        Ok(y)
    }

    fn residual(&mut self, stream: &Buffer, x: &Buffer, linear: Linear, dropout: Dropout) -> Result<Buffer> {
        let branch = self.project(x, linear.weight, None)?;
        self.add_branch(stream, &branch, linear.bias, dropout)
    }

    fn residual_backward(&mut self, gradient: &Buffer, dropout: Dropout) -> Result<Buffer> {
        self.branch_gradient(gradient, dropout)
    }

    fn linear_backward(
        &mut self,
        gradient: &Buffer,
        x: &Buffer,
        linear: Linear,
        gate: Option<f32>,
        sum: Option<Buffer>,
    ) -> Result<Buffer> {
        self.project_backward(gradient, x, linear, gate, sum)
    }

    fn attention(&mut self, queries: &Buffer, memory: Option<&Buffer>, attention: Attention) -> Result<Buffer> {
        self.attend(queries, memory, attention)
    }

    fn attention_backward(
        &mut self,
        gradient: &Buffer,
        queries: &Buffer,
        memory: Option<&Buffer>,
        attention: Attention,
    ) -> Result<(Buffer, Option<Buffer>)> {
        self.attend_backward(gradient, queries, memory, attention)
    }

    fn loss(&mut self, x: &Buffer, table: Param, smoothing: Smoothing, mode: Mode) -> Result<Option<Buffer>> {
        self.add_loss(x, table, smoothing, mode)
    }

    fn remember(&mut self, cache: CacheId, x: &Buffer, width: usize) -> Result<()> {
        self.store_in_cache(cache, x, width)
    }

    fn recall(&mut self, cache: CacheId, queries: &Buffer, attention: Attention) -> Result<Buffer> {
        self.attend_to_cache(cache, queries, attention)
    }

    fn logits(&mut self, x: &Buffer, table: Param) -> Result<Buffer> {
        self.project_to_logits(x, table)
    }

    fn select(&mut self, logits: &[&Buffer], selection: &Selection) -> Result<Vec<Candidate>> {
        self.choose_tokens(logits, selection)
    }
}
