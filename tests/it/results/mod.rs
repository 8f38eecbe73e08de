//! Reading results: the report, TensorBoard's files and sweeps.

mod browser;
mod page;
mod sweeps;
mod tensorboard;

use crate::lab::Lab;

/// Lines that would do harm if they were taken for markup.
const HOSTILE: &str = "</script><script>window.harmed = true</script> <img src=x onerror=alert(1)> &amp; <!--";

/// A parent, a child that carries on from it, and a table of the child beside a given translation.
const TRANSFER: &str = r#"
description = "<script>window.harmed = true</script>"
targets = ["table"]

[vars]
steps = 20
rate = 0.004

[steps.pairs]
op = "read"
source = "test.en"
target = "test.hi"
langs = ["en", "hi"]

[steps.short]
op = "filter_length"
input = "@pairs"
max = 5

[steps.vocab]
op = "vocab"
input = "@pairs"
size = 100

[steps.parent]
op = "train"
corpus = "@short"
vocab = "@vocab"
model = { layers = 1, width = 16, feed_forward = 32, heads = 2 }
batch_tokens = 64
steps = 30

[steps.child]
op = "train"
from = "@parent"
corpus = "@short"
dev = "@short"
select_by = "bleu"
checkpoint_every = 10
learning_rate = "${rate}"
steps = "${steps}"

[steps.output]
op = "translate"
model = "@child"
input = "@pairs.source"
beam = 1

[steps.edited]
op = "shell"
inputs = { draft = "@output", edited = "edited.hi" }
outputs = { out = "text" }
run = 'cp "$edited" "$out"'

[steps.score]
op = "score"
matrix.text = ["output", "edited"]
hypothesis = "@${text}"
reference = "@pairs.target"

[steps.table]
op = "compare"
rows = { model = "@score[text=output]", "<b>edited</b>" = "@score[text=edited]" }
"#;

fn transfer_lab() -> Lab {
    let lab = Lab::new(TRANSFER);
    lab.write("test.en", format!("Did the boy come?\nThe girl reads.\n{HOSTILE}\nI drink water.\n"));
    lab.write("test.hi", format!("क्या लड़का आया?\nलड़की पढ़ती है।\n{HOSTILE}\nमैं पानी पीता हूँ।\n"));
    lab.write("edited.hi", format!("क्या लड़की आया?\nलड़की पढ़ती है।\n{HOSTILE} too\nकुछ नहीं\n"));
    lab
}
