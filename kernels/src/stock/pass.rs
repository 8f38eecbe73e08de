//! The model's ops from dfdx's. One tape moves from op to op, since merging two would overwrite gradients.

use std::mem::take;

use dfdx::prelude::{
    Axes2, Axes4, Axis, BroadcastTo, Device, GatherTo, HasShape, OwnedTape, PermuteTo, PutTape, Rank0, ReshapeTo,
    Shape, SplitTape, SumTo, TryMatMul,
};

use super::{Matrix, Sided, Stock, matrix_of, side_of};
use crate::{
    Attention, Batch, CacheId, Dropout, Embedding, Linear, NO_TOKEN, NORM_EPSILON, Norm, Param, Pass, Result, Side,
    Slot, Smoothing, Tensor, position_signal,
};

type Plain<S, D> = dfdx::tensor::Tensor<S, f32, D>;
type Traced<S, D> = dfdx::tensor::Tensor<S, f32, D, OwnedTape<f32, D>>;
type Dims2 = (usize, usize);
/// Groups, heads, rows, columns.
type Dims4 = (usize, usize, usize, usize);

/// The rows of the queries and of the keys that attend to each other.
struct Group {
    queries: Vec<usize>,
    keys: Vec<usize>,
}

pub struct StockPass<'a, D: Device<f32>> {
    stock: &'a mut Stock<D>,
    batch: &'a Batch,
    tape: OwnedTape<f32, D>,
    loss: Option<Plain<Rank0, D>>,
}

impl<'a, D: Device<f32>> StockPass<'a, D> {
    pub fn new(stock: &'a mut Stock<D>, batch: &'a Batch) -> Self {
        Self { stock, batch, tape: OwnedTape::default(), loss: None }
    }

    pub fn finish(self) -> (Option<Plain<Rank0, D>>, OwnedTape<f32, D>) {
        (self.loss, self.tape)
    }

    /// Puts the tape on a tensor, for the ops that follow.
    fn trace<S: Shape>(&mut self, x: Plain<S, D>) -> Traced<S, D> {
        x.put_tape(take(&mut self.tape))
    }

    fn input(&mut self, x: &Tensor) -> Traced<Dims2, D> {
        self.trace(matrix_of(x))
    }

    /// Takes the tape back.
    fn settle<S: Shape>(&mut self, y: Traced<S, D>) -> Plain<S, D> {
        let y = y.split_tape();
        self.tape = y.1;
        y.0
    }

    fn output(&mut self, y: Traced<Dims2, D>, side: Side) -> Result<Tensor> {
        Ok(Tensor::new(Sided { matrix: self.settle(y), side }))
    }

    /// A vector parameter repeated for each of `rows`. Broadcasting keeps a tensor's identity, and so its gradient.
    fn repeated(&mut self, vector: Param, rows: usize) -> Matrix<D> {
        let vector = self.stock.get(Slot::Weight, vector).reshape_like(&(vector.cols,));
        let cols = vector.shape().0;
        vector.broadcast_like::<Dims2, Axis<0>>(&(rows, cols))
    }

    fn dropout(&self, x: Traced<Dims2, D>, side: Side, dropout: Dropout) -> Traced<Dims2, D> {
        let cols = x.shape().1;
        let factors =
            self.batch.side(side).noise.iter().flat_map(|&row| (0..cols).map(move |col| dropout.factor(row, col)));
        x * self.stock.matrix(factors.collect(), cols)
    }

    fn project(&mut self, x: &Tensor, linear: Linear) -> Traced<Dims2, D> {
        let weight = self.stock.get(Slot::Weight, linear.weight).permute::<Dims2, Axes2<1, 0>>();
        let y = self.input(x).matmul(weight);
        match linear.bias {
            Some(bias) => {
                let rows = y.shape().0;
                y + self.repeated(bias, rows)
            }
            None => y,
        }
    }

    /// Columns `first..first + width` of each group's rows, padded to one length and split into heads.
    fn heads<'g>(
        &mut self,
        x: Matrix<D>,
        first: usize,
        groups: impl ExactSizeIterator<Item = &'g Vec<usize>> + Clone,
        attention: Attention,
    ) -> Plain<Dims4, D> {
        let (count, longest) = (groups.len(), groups.clone().map(Vec::len).max().unwrap_or(0));
        let rows = groups.flat_map(|rows| (0..longest).map(|place| rows.get(place).copied().unwrap_or(0))).collect();
        let rows = self.stock.device.tensor_from_vec(rows, (count * longest,));
        let all = x.shape().0;
        let padded: Traced<Dims2, D> = self.trace(x).slice((0..all, first..first + attention.width())).gather(rows);
        let split = padded.reshape_like(&(count, longest, attention.heads, attention.head_size));
        self.settle(split.permute::<Dims4, Axes4<0, 2, 1, 3>>())
    }

    fn attend(
        &mut self,
        queries: Matrix<D>,
        memory: Matrix<D>,
        groups: &[Group],
        attention: Attention,
        causal: bool,
    ) -> Traced<Dims2, D> {
        let (width, cols) = (attention.width(), memory.shape().1);
        let queries = self.heads(queries, 0, groups.iter().map(|group| &group.queries), attention);
        let keys = self.heads(memory.clone(), cols - 2 * width, groups.iter().map(|group| &group.keys), attention);
        let values = self.heads(memory, cols - width, groups.iter().map(|group| &group.keys), attention);

        let shape = (groups.len(), attention.heads, queries.shape().2, keys.shape().2);
        let (mut mask, mut kept) = (Vec::new(), Vec::new());
        let noise = &self.batch.side(attention.queries).noise;
        for (group, head) in groups.iter().flat_map(|group| (0..attention.heads).map(move |head| (group, head))) {
            for (query, key) in (0..shape.2).flat_map(|query| (0..shape.3).map(move |key| (query, key))) {
                mask.push(if key >= group.keys.len() || causal && key > query { -1e9 } else { 0.0 });
                let row = group.queries.get(query).map_or(0, |&row| noise[row]);
                kept.push(attention.dropout.factor(row, Dropout::attention_column(head, key)));
            }
        }
        let [mask, kept] = [mask, kept].map(|values| self.stock.device.tensor_from_vec(values, shape));
        let scores = self.trace(queries).matmul(keys.permute::<Dims4, Axes4<0, 1, 3, 2>>()) * attention.scale() + mask;
        let mixed = (scores.softmax::<Axis<3>>() * kept).matmul(values).permute::<Dims4, Axes4<0, 2, 1, 3>>();

        let real = groups.iter().enumerate().flat_map(|(index, group)| (index * shape.2..).take(group.queries.len()));
        let real: Vec<usize> = real.collect();
        let count = real.len();
        mixed.reshape_like(&(shape.0 * shape.2, width)).gather(self.stock.device.tensor_from_vec(real, (count,)))
    }
}

impl<D: Device<f32>> Pass for StockPass<'_, D> {
    fn embed(&mut self, side: Side, embedding: Embedding, dropout: Dropout) -> Result<Tensor> {
        let (rows, width) = (self.batch.side(side), embedding.table.cols);
        let ids = rows.tokens.iter().map(|&token| if token == NO_TOKEN { 0 } else { token as usize }).collect();
        let scale = |&token: &u32| vec![if token == NO_TOKEN { 0.0 } else { (width as f32).sqrt() }; width];
        let scales = self.stock.matrix(rows.tokens.iter().flat_map(scale).collect(), width);
        let signals = rows.positions.iter().flat_map(|&position| position_signal(position as usize, width));
        let signals = self.stock.matrix(signals.collect(), width);
        let table = self.stock.get(Slot::Weight, embedding.table);
        let found: Traced<Dims2, D> = self.trace(table).gather(self.stock.device.tensor_from_vec(ids, (rows.len(),)));
        let mut y = found * scales + signals;
        if let Some(offset) = embedding.offset {
            y = y + self.repeated(offset, rows.len());
        }
        self.output(self.dropout(y, side, dropout), side)
    }

    fn norm(&mut self, stream: &Tensor, norm: Norm) -> Result<Tensor> {
        let normal = self.input(stream).normalize::<Axis<1>>(NORM_EPSILON);
        let rows = normal.shape().0;
        let y = normal * self.repeated(norm.gain, rows) + self.repeated(norm.bias, rows);
        self.output(y, side_of::<D>(stream))
    }

    fn linear(&mut self, x: &Tensor, linear: Linear) -> Result<Tensor> {
        let y = self.project(x, linear);
        self.output(y, side_of::<D>(x))
    }

    fn rectified(&mut self, x: &Tensor, linear: Linear, dropout: Dropout) -> Result<Tensor> {
        let (y, side) = (self.project(x, linear).relu(), side_of::<D>(x));
        self.output(self.dropout(y, side, dropout), side)
    }

    fn residual(&mut self, stream: &Tensor, x: &Tensor, linear: Linear, dropout: Dropout) -> Result<Tensor> {
        let (y, side) = (self.project(x, linear), side_of::<D>(x));
        self.output(self.dropout(y, side, dropout) + matrix_of::<D>(stream), side)
    }

    fn attention(&mut self, queries: &Tensor, memory: Option<&Tensor>, attention: Attention) -> Result<Tensor> {
        let sentences = self.batch.side(attention.queries).sentences().zip(self.batch.side(attention.keys).sentences());
        let groups: Vec<_> =
            sentences.map(|(queries, keys)| Group { queries: queries.collect(), keys: keys.collect() }).collect();
        let memory = matrix_of(memory.unwrap_or(queries));
        let y = self.attend(matrix_of(queries), memory, &groups, attention, attention.is_causal());
        self.output(y, attention.queries)
    }

    fn loss(&mut self, x: &Tensor, table: Param, smoothing: Smoothing) -> Result<()> {
        let wanted = self.batch.labels.iter().flat_map(|&label| {
            (0..table.rows as u32).map(move |token| if token == label { smoothing.gold } else { smoothing.other })
        });
        let wanted = self.stock.matrix(wanted.collect(), table.rows);
        let log_probabilities = self.project(x, Linear { weight: table, bias: None }).log_softmax::<Axis<1>>();
        let of_rows = (log_probabilities * wanted).sum::<(usize,), Axis<1>>();
        let loss = self.settle(-of_rows.sum::<Rank0, Axis<0>>());
        self.stock.loss += f64::from(loss.as_vec()[0]);
        self.loss = Some(loss);
        Ok(())
    }

    fn remember(&mut self, cache: CacheId, x: &Tensor, width: usize) -> Result<()> {
        let (plan, x) = (&self.batch.side(cache.side).cache, matrix_of::<D>(x));
        let (slots, cols) = (self.stock.caches.entry(cache).or_default(), x.shape().1);
        slots.resize(slots.len().max(plan.capacity), Vec::new());
        for (row, &slot) in x.as_vec().chunks_exact(cols).zip(&plan.writes) {
            slots[slot as usize] = row[cols - 2 * width..].to_vec();
        }
        Ok(())
    }

    fn recall(&mut self, cache: CacheId, queries: &Tensor, attention: Attention) -> Result<Tensor> {
        let (plan, slots) = (&self.batch.side(cache.side).cache, &self.stock.caches[&cache]);
        let memory = plan.reads.iter().flat_map(|&slot| slots[slot as usize].iter().copied()).collect();
        let memory = self.stock.matrix(memory, 2 * attention.width());
        let mut reads = 0..;
        let group = |row| Group { queries: vec![row], keys: reads.by_ref().take(plan.reads_of(row).len()).collect() };
        let groups: Vec<_> = (0..self.batch.target.len()).map(group).collect();
        let y = self.attend(matrix_of(queries), memory, &groups, attention, false);
        self.output(y, Side::Target)
    }

    fn logits(&mut self, x: &Tensor, table: Param) -> Result<Tensor> {
        self.linear(x, Linear { weight: table, bias: None })
    }
}
