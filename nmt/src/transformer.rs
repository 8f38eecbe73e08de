//! The pre-norm Transformer, written once over [`Pass`]. Tensors are `[tokens, width]` unless said otherwise.

use pipe_kernels::{
    Attention, CacheId, Dropout, Embedding, Layout, Linear, Norm, Param, Pass, Result, Role, Side, Smoothing, Tensor,
};

use crate::Architecture;

#[derive(Clone, Copy, Debug, Default)]
pub struct Regularisation {
    /// On embeddings and the outputs of sublayers.
    pub dropout: f32,
    pub attention_dropout: f32,
    pub relu_dropout: f32,
    pub label_smoothing: f32,
}

struct SelfAttention {
    norm: Norm,
    /// Queries, keys and values, side by side.
    input: Linear,
    output: Linear,
}

struct CrossAttention {
    norm: Norm,
    queries: Linear,
    /// Keys and values, side by side, from the encoder's output.
    memory: Linear,
    output: Linear,
}

struct FeedForward {
    norm: Norm,
    up: Linear,
    down: Linear,
}

struct Layer {
    own: SelfAttention,
    /// Only the decoder has it.
    cross: Option<CrossAttention>,
    feed_forward: FeedForward,
}

struct Stack {
    side: Side,
    embedding: Embedding,
    layers: Vec<Layer>,
    norm: Norm,
}

/// Where a model's weights lie, and what it computes with them.
pub struct Transformer {
    pub architecture: Architecture,
    pub layout: Layout,
    encoder: Stack,
    decoder: Stack,
}

/// Adds named parameters to a layout.
struct Builder {
    architecture: Architecture,
    layout: Layout,
}

impl Builder {
    fn vector(&mut self, name: String, size: usize) -> Param {
        self.layout.add(name, Role::Vector, 1, size)
    }

    fn norm(&mut self, name: &str) -> Norm {
        let width = self.architecture.sizes.width;
        Norm {
            gain: self.vector(format!("{name}.norm.gain"), width),
            bias: self.vector(format!("{name}.norm.bias"), width),
        }
    }

    fn linear(&mut self, name: String, outputs: usize, inputs: usize, bias: bool) -> Linear {
        let weight = self.layout.add(format!("{name}.weight"), Role::Matrix, outputs, inputs);
        Linear { weight, bias: bias.then(|| self.vector(format!("{name}.bias"), outputs)) }
    }

    /// From the stream to `parts` times its width.
    fn projection(&mut self, name: String, parts: usize) -> Linear {
        let width = self.architecture.sizes.width;
        self.linear(name, parts * width, width, self.architecture.attention_bias)
    }

    fn layer(&mut self, name: &str, side: Side) -> Layer {
        let (own, cross, feed) = (format!("{name}.self"), format!("{name}.cross"), format!("{name}.feed_forward"));
        let (width, hidden) = (self.architecture.sizes.width, self.architecture.sizes.feed_forward);
        Layer {
            own: SelfAttention {
                norm: self.norm(&own),
                input: self.projection(format!("{own}.qkv"), 3),
                output: self.projection(format!("{own}.output"), 1),
            },
            cross: (side == Side::Target).then(|| CrossAttention {
                norm: self.norm(&cross),
                queries: self.projection(format!("{cross}.q"), 1),
                memory: self.projection(format!("{cross}.kv"), 2),
                output: self.projection(format!("{cross}.output"), 1),
            }),
            feed_forward: FeedForward {
                norm: self.norm(&feed),
                up: self.linear(format!("{feed}.up"), hidden, width, true),
                down: self.linear(format!("{feed}.down"), width, hidden, true),
            },
        }
    }

    fn stack(&mut self, name: &str, side: Side, embedding: Embedding) -> Stack {
        let layers =
            (0..self.architecture.sizes.layers).map(|index| self.layer(&format!("{name}.{index}"), side)).collect();
        Stack { side, embedding, layers, norm: self.norm(name) }
    }
}

/// Where the decoder's attention finds its keys and values.
#[derive(Clone, Copy)]
enum Keys<'a> {
    /// In the batch, which holds whole sentences. The tensor is the encoder's output.
    InBatch(Option<&'a Tensor>),
    /// In the caches of a search.
    Cached,
}

/// One forward pass, which numbers the places where it drops.
struct Forward<'a> {
    pass: &'a mut dyn Pass,
    architecture: &'a Architecture,
    rates: Regularisation,
    sites: u32,
}

impl Forward<'_> {
    fn dropout(&mut self, rate: f32) -> Dropout {
        self.sites += 1;
        Dropout { rate, site: self.sites }
    }

    fn attention(&mut self, queries: Side, keys: Side) -> Attention {
        let (heads, width) = (self.architecture.sizes.heads, self.architecture.sizes.width);
        Attention {
            queries,
            keys,
            heads,
            head_size: width / heads,
            dropout: self.dropout(self.rates.attention_dropout),
        }
    }

    /// `x + dropout(output(branch(norm(x))))`.
    fn sublayer(
        &mut self,
        x: &Tensor,
        (norm, output): (Norm, Linear),
        branch: impl FnOnce(&mut Self, &Tensor) -> Result<Tensor>,
    ) -> Result<Tensor> {
        let normal = self.pass.norm(x, norm)?;
        let hidden = branch(self, &normal)?;
        let dropout = self.dropout(self.rates.dropout);
        self.pass.residual(x, &hidden, output, dropout)
    }

    fn stack(&mut self, stack: &Stack, keys: Keys) -> Result<Tensor> {
        let (side, dropout) = (stack.side, self.dropout(self.rates.dropout));
        let mut x = self.pass.embed(side, stack.embedding, dropout)?;
        for (layer, Layer { own, cross, feed_forward }) in stack.layers.iter().enumerate() {
            x = self.sublayer(&x, (own.norm, own.output), |forward, x| {
                let (qkv, attention) = (forward.pass.linear(x, own.input)?, forward.attention(side, side));
                match keys {
                    Keys::InBatch(_) => forward.pass.attention(&qkv, None, attention),
                    Keys::Cached => {
                        forward.pass.remember(CacheId { side, layer }, &qkv, attention.width())?;
                        forward.pass.recall(CacheId { side, layer }, &qkv, attention)
                    }
                }
            })?;
            if let Some(cross) = cross {
                x = self.sublayer(&x, (cross.norm, cross.output), |forward, x| {
                    let (queries, attention) =
                        (forward.pass.linear(x, cross.queries)?, forward.attention(side, Side::Source));
                    match keys {
                        Keys::InBatch(encoded) => {
                            let memory =
                                encoded.map(|encoded| forward.pass.linear(encoded, cross.memory)).transpose()?;
                            forward.pass.attention(&queries, memory.as_ref(), attention)
                        }
                        Keys::Cached => forward.pass.recall(CacheId { side: Side::Source, layer }, &queries, attention),
                    }
                })?;
            }
            x = self.sublayer(&x, (feed_forward.norm, feed_forward.down), |forward, x| {
                let dropout = forward.dropout(forward.rates.relu_dropout);
                forward.pass.rectified(x, feed_forward.up, dropout)
            })?;
        }
        self.pass.norm(&x, stack.norm)
    }
}

impl Transformer {
    pub fn new(architecture: Architecture) -> Self {
        let (mut builder, width) = (Builder { architecture, layout: Layout::default() }, architecture.sizes.width);
        let target = builder.layout.add("target_embedding", Role::Table, architecture.target_vocabulary, width);
        let source = if architecture.shared_embeddings {
            target
        } else {
            builder.layout.add("source_embedding", Role::Table, architecture.source_vocabulary, width)
        };
        let offset = Some(builder.vector("source_vector".into(), width));
        let encoder = builder.stack("encoder", Side::Source, Embedding { table: source, offset });
        let decoder = builder.stack("decoder", Side::Target, Embedding { table: target, offset: None });
        Self { architecture, layout: builder.layout, encoder, decoder }
    }

    pub fn softmax_table(&self) -> Param {
        self.decoder.embedding.table
    }

    fn forward<'a>(&'a self, pass: &'a mut dyn Pass, rates: Regularisation) -> Forward<'a> {
        Forward { pass, architecture: &self.architecture, rates, sites: 0 }
    }

    /// The decoder's output at every target position of a batch of whole pairs.
    fn decode_whole(&self, pass: &mut dyn Pass, rates: Regularisation) -> Result<Tensor> {
        let mut forward = self.forward(pass, rates);
        let encoded = forward.stack(&self.encoder, Keys::InBatch(None))?;
        forward.stack(&self.decoder, Keys::InBatch(Some(&encoded)))
    }

    /// Adds the loss of a batch of whole pairs.
    pub fn loss(&self, pass: &mut dyn Pass, rates: Regularisation) -> Result<()> {
        let decoded = self.decode_whole(pass, rates)?;
        let smoothing = Smoothing::new(rates.label_smoothing, self.architecture.target_vocabulary);
        pass.loss(&decoded, self.softmax_table(), smoothing)
    }

    /// `[target tokens, vocabulary]` for a batch of whole pairs.
    pub fn logits(&self, pass: &mut dyn Pass) -> Result<Tensor> {
        let decoded = self.decode_whole(pass, Regularisation::default())?;
        pass.logits(&decoded, self.softmax_table())
    }

    /// Encodes the batch's source sentences into the caches of a search.
    pub fn remember_sources(&self, pass: &mut dyn Pass) -> Result<()> {
        let encoded = self.forward(pass, Regularisation::default()).stack(&self.encoder, Keys::InBatch(None))?;
        for (layer, cross) in self.decoder.layers.iter().filter_map(|layer| layer.cross.as_ref()).enumerate() {
            let memory = pass.linear(&encoded, cross.memory)?;
            pass.remember(CacheId { side: Side::Source, layer }, &memory, self.architecture.sizes.width)?;
        }
        Ok(())
    }

    /// `[hypotheses, vocabulary]`: one step of a search.
    pub fn next_logits(&self, pass: &mut dyn Pass) -> Result<Tensor> {
        let decoded = self.forward(pass, Regularisation::default()).stack(&self.decoder, Keys::Cached)?;
        pass.logits(&decoded, self.softmax_table())
    }
}
