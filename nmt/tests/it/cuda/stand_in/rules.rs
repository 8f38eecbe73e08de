//! What CUDA and cuBLASLt demand of a command, and a CPU would not notice.

use pipe_kernels::cuda::gpu::{Argument, Command, Element, Launch, Product, Span};

use super::library::Library;

pub fn check_launch(library: &Library, launch: &Launch) {
    let (kernel, [x, y]) = (library.kernel(launch.kernel), launch.grid);
    assert_eq!(launch.arguments.len() as u64, kernel.parameters, "{launch:?}");
    assert!((1..1 << 31).contains(&x) && (1..1 << 16).contains(&y), "{launch:?}");
    assert!((32..=kernel.most_threads.min(1024) as usize).contains(&launch.threads), "{launch:?}");
    assert!(launch.threads.is_multiple_of(32), "{launch:?}");
}

pub fn check_product(product: &Product) {
    let Product { shape, a, b, c, bias, .. } = *product;
    let aligned = |bytes: usize| bytes.is_multiple_of(Product::ALIGNMENT);
    for (span, (rows, cols)) in [a, b, c].into_iter().zip(shape.stored()) {
        assert!(span.len > 0 && span.len == rows * cols * shape.count, "{product:?}");
        assert!(aligned(span.address as usize) && aligned(span.bytes() / shape.count), "{product:?}");
        assert!(rows.is_multiple_of(8) && cols.is_multiple_of(8), "tensor cores would be slow on {product:?}");
    }
    let types = [a.element, b.element, c.element];
    assert!(matches!(
        types,
        [Element::F32, Element::F32, Element::F32] | [Element::Bf16, Element::Bf16, Element::Bf16 | Element::F32]
    ));
    assert!(!overlap(a, c) && !overlap(b, c), "{product:?}");
    assert!(bias.is_none_or(
        |bias| (bias.len, bias.element, shape.count) == (shape.m, c.element, 1) && aligned(bias.address as usize)
    ));
}

/// The two lists of a pair run at once on a card, so neither may write what the other touches.
pub fn check_pair(library: &Library, first: &[Command], second: &[Command]) {
    let touched =
        |commands: &[Command]| commands.iter().flat_map(|command| accesses(library, command)).collect::<Vec<_>>();
    let theirs = touched(second);
    for (span, writes) in touched(first) {
        let race = theirs.iter().any(|&(other, other_writes)| (writes || other_writes) && overlap(span, other));
        assert!(!race, "a race on {span:?} between {first:?} and {second:?}");
    }
}

/// Each span of a command, and whether it is written.
fn accesses(library: &Library, command: &Command) -> Vec<(Span, bool)> {
    match command {
        Command::Launch(launch) => {
            let writes = library.kernel(launch.kernel).writes;
            let access = |(index, argument): (usize, &Argument)| match *argument {
                Argument::Pointer(span) => Some((span, writes >> index & 1 == 1)),
                _ => None,
            };
            launch.arguments.iter().enumerate().filter_map(access).collect()
        }
        Command::Product(p) => {
            [(p.a, false), (p.b, false), (p.c, true)].into_iter().chain(p.bias.map(|bias| (bias, false))).collect()
        }
        Command::Zero(span) => vec![(*span, true)],
        Command::Copy { from, to } => vec![(*from, false), (*to, true)],
        Command::Pair(..) => panic!("pairs do not nest"),
    }
}

fn overlap(a: Span, b: Span) -> bool {
    a.address < b.address + b.bytes() as u64 && b.address < a.address + a.bytes() as u64
}
