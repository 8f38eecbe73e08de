//! Linear layers, and the projection onto the vocabulary with its loss.

use super::{
    buffer::Buffer,
    commands::{BLOCK, LARGEST_BLOCK, Matrix, arguments, launch, on_columns, on_elements, on_rows},
    gpu::{Command, Element, Product},
    inputs::TILE_ROWS,
    state::State,
};
use crate::{Linear, Param, Result, Smoothing, fused::Mode};

impl State {
    pub fn project(&self, x: &Buffer, weight: Param, bias: Option<Param>) -> Result<Buffer> {
        let y = self.real_buffer(x.side, weight.rows)?;
        let bias = bias.map(|bias| self.parameters.factor(bias).span);
        self.queue.push(Product { bias, ..x.matrix().times(self.parameters.factor(weight).transposed(), y.span()) });
        Ok(y)
    }

    /// One product seldom fills a large GPU at the papers' batch sizes, so the two here run side by side.
    pub fn project_backward(
        &self,
        gradient: &Buffer,
        x: &Buffer,
        linear: Linear,
        gate: Option<f32>,
        sum: Option<Buffer>,
    ) -> Result<Buffer> {
        let beta = if sum.is_some() { 1.0 } else { 0.0 };
        let sum = sum.map_or_else(|| self.real_buffer(x.side, x.cols), Ok)?;
        let of_x = gradient.matrix().times(self.parameters.factor(linear.weight), sum.span());
        let of_x = Product { alpha: gate.unwrap_or(1.0), beta, ..of_x };
        let gated = gate.map(|_| on_elements("rectify_backward", x.rows, x.cols, &[&x.span(), &sum.span()]));
        let of_weight = gradient.matrix().transposed().add_times(x.matrix(), self.parameters.gradient(linear.weight));
        let of_bias = linear.bias.map(|bias| {
            on_columns(
                "bias_gradient",
                gradient.rows,
                gradient.cols,
                &[&gradient.span(), &self.parameters.gradient(bias)],
            )
        });
        self.queue.push_pair([of_x.into()].into_iter().chain(gated), of_bias.into_iter().chain([of_weight]));
        Ok(sum)
    }

    pub fn project_to_logits(&self, x: &Buffer, table: Param) -> Result<Buffer> {
        let factor = self.parameters.factor(table);
        let logits = Buffer { real_cols: table.rows, ..self.buffer(x.side, factor.rows, Element::F32)? };
        self.queue.push(x.matrix().times(factor.transposed(), logits.span()));
        Ok(logits)
    }

    /// Goes through the rows in equal parts whose logits fit the scratch limit.
    pub fn add_loss(&self, x: &Buffer, table: Param, smoothing: Smoothing, mode: Mode) -> Result<Option<Buffer>> {
        let factor = self.parameters.factor(table);
        let pitch = factor.rows;
        let parts = (x.rows * pitch).div_ceil(self.settings.scratch_values).max(1);
        let part_rows = x.rows.div_ceil(parts).max(1).next_multiple_of(TILE_ROWS);
        let logits = self.pool.take(part_rows * pitch, Element::F32)?;
        let losses = self.pool.take(x.rows, Element::F32)?;
        let gradients = match mode {
            Mode::Train => {
                Some((self.pool.take(part_rows * pitch, self.settings.real())?, self.real_buffer(x.side, x.cols)?))
            }
            Mode::Infer => None,
        };

        for first in (0..x.rows).step_by(part_rows) {
            let rows = part_rows.min(x.rows - first);
            let part_of = |buffer: &Buffer| buffer.span().slice(first * x.cols..).slice(..rows * x.cols);
            let (part, logits) = (Matrix::new(part_of(x), rows, x.cols), logits.span.slice(..rows * pitch));
            let of_logits = gradients.as_ref().map(|(of_logits, _)| of_logits.span.slice(..rows * pitch));
            let labels = self.inputs().labels.slice(first..);
            let wanted = arguments(&[&labels, &smoothing.gold, &smoothing.other, &self.inputs().loss_scale()]);
            let values = arguments(&[&logits, &pitch, &table.rows, &wanted, &losses.span.slice(first..), &of_logits]);
            self.queue.push(part.times(factor.transposed(), logits));
            self.queue.push(on_rows("cross_entropy", [rows, pitch], LARGEST_BLOCK, &[&values]));
            if let (Some(of_logits), Some((_, of_x))) = (of_logits, &gradients) {
                let of_logits = Matrix::new(of_logits, rows, pitch);
                let of_table = of_logits.transposed().add_times(part, self.parameters.gradient(table));
                self.queue.push_pair([Command::from(of_logits.times(factor, part_of(of_x)))], [of_table]);
            }
        }
        self.queue.push(launch("add_losses", [1, 1], BLOCK, &[&losses.span, &x.rows, &self.loss.span]));
        Ok(gradients.map(|(_, of_x)| of_x))
    }
}
