//! Small random models and batches, the same on every device.

use crate::{
    Backend, Batch, Device, Embedding, Layout, Linear, NO_TOKEN, Norm, Result, Role, Slot,
    noise::{draw, mix},
};

/// Odd, so that tables are padded.
pub const VOCABULARY: usize = 301;

/// Values between `-size` and `size`.
pub fn random(key: u32, count: usize, size: f32) -> Vec<f32> {
    (0..count as u32).map(|index| (draw(mix(key), index) as f32 / 2f32.powi(31) - 1.0) * size).collect()
}

/// Parameters with their first values.
pub struct Fixture {
    pub layout: Layout,
    values: Vec<Vec<f32>>,
    pub embedding: Embedding,
    pub norm: Norm,
}

impl Fixture {
    pub fn new(width: usize) -> Self {
        let mut layout = Layout::default();
        let table = layout.add("the table", Role::Table, VOCABULARY, width);
        let [offset, gain, bias] =
            ["the offset", "the gain", "the norm's bias"].map(|name| layout.add(name, Role::Vector, 1, width));
        let values = vec![
            random(1, table.size(), (width as f32).sqrt().recip()),
            random(2, width, 0.5),
            random(3, width, 0.3).into_iter().map(|x| 1.0 + x).collect(),
            random(4, width, 0.3),
        ];
        Self { layout, values, embedding: Embedding { table, offset: Some(offset) }, norm: Norm { gain, bias } }
    }

    /// Each bias is `bias_size` or its negative.
    pub fn linear(&mut self, name: &str, outputs: usize, inputs: usize, bias_size: Option<f32>) -> Linear {
        let weight = self.layout.add(format!("the {name} matrix"), Role::Matrix, outputs, inputs);
        self.values.push(random(self.values.len() as u32 + 1, weight.size(), 1.5 / (inputs as f32).sqrt()));
        let bias = bias_size.map(|size| {
            self.values.push(
                random(self.values.len() as u32 + 1, outputs, 1.0).into_iter().map(|x| size.copysign(x)).collect(),
            );
            self.layout.add(format!("the {name} bias"), Role::Vector, 1, outputs)
        });
        Linear { weight, bias }
    }

    pub fn load(&self, device: &dyn Device) -> Result<Box<dyn Backend>> {
        let mut backend = device.backend(&self.layout)?;
        for (entry, values) in self.layout.entries().iter().zip(&self.values) {
            backend.write(Slot::Weight, entry.param, values)?;
        }
        Ok(backend)
    }

    pub fn first_values(&self, index: usize) -> &[f32] {
        &self.values[index]
    }
}

/// Tokens that often repeat.
pub fn tokens(key: u32, count: usize) -> impl Iterator<Item = u32> {
    (0..count as u32).map(move |index| 1 + draw(mix(key), index) % 30 * 10)
}

/// A training batch, from the lengths of each pair's source and target.
pub fn batch(key: u32, lengths: &[(usize, usize)]) -> Batch {
    let mut batch = Batch::default();
    for (pair, &(source, target)) in (16 * key..).zip(lengths) {
        batch.source.push(tokens(2 * pair, source), 0, |position| draw(2 * pair, position));
        let inputs = [NO_TOKEN].into_iter().chain(tokens(2 * pair + 1, target - 1));
        batch.target.push(inputs, 0, |position| draw(2 * pair + 1, position));
        batch.labels.extend(tokens(2 * pair + 1, target));
    }
    Batch { loss_scale: 1.0 / batch.labels.len() as f32, ..batch }
}
