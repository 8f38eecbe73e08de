//! A stand-in for a GPU, on which the real kernels and the real host code run on the CPU.
#![allow(unsafe_code)]

mod compile;
mod library;
mod rules;

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
    ptr,
    rc::Rc,
    sync::OnceLock,
};

pub use library::Library;
use library::RawArgument;
use pipe_kernels::{
    Error, Precision, Result,
    cuda::{
        CudaDevice, SOURCES, Settings,
        gpu::{ALIGNMENT, Argument, Command, Element, Gpu, Replay, Span},
    },
};

/// Host memory with the alignment of the widest access.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
struct Piece([u8; 16]);

pub struct Machine {
    library: &'static Library,
    precision: Precision,
    /// The size in bytes and the content of each allocation, by address. No address is ever used twice, so that a
    /// recording which names freed memory is caught.
    memory: RefCell<BTreeMap<u64, (usize, Vec<Piece>)>>,
    next_address: Cell<u64>,
    pub memory_limit: Cell<usize>,
    pub allocations: Cell<usize>,
    pub replays: Cell<usize>,
    pub launched: RefCell<BTreeSet<&'static str>>,
}

#[derive(Clone)]
pub struct StandIn(pub Rc<Machine>);

impl StandIn {
    /// `None`, with a message, if there is no C++ compiler.
    pub fn new(precision: Precision) -> Option<Self> {
        static LIBRARIES: [OnceLock<Option<Library>>; 2] = [const { OnceLock::new() }; 2];
        let library = LIBRARIES[precision as usize].get_or_init(|| Library::compile(SOURCES, precision));
        Some(Self::running(library.as_ref()?, precision))
    }

    pub fn running(library: &'static Library, precision: Precision) -> Self {
        Self(Rc::new(Machine {
            library,
            precision,
            memory: RefCell::default(),
            next_address: Cell::new(1 << 40),
            memory_limit: Cell::new(usize::MAX),
            allocations: Cell::new(0),
            replays: Cell::new(0),
            launched: RefCell::default(),
        }))
    }

    /// Its limits are so low that toy models meet them.
    pub fn device(&self) -> CudaDevice {
        let settings = Settings { precision: self.0.precision, scratch_values: 4096, search_rows: 24 };
        CudaDevice::new(format!("stand-in GPU, {:?}", settings.precision), settings, Box::new(self.clone()))
    }
}

impl Machine {
    pub fn memory_used(&self) -> usize {
        self.memory.borrow().values().map(|(bytes, _)| bytes).sum()
    }

    fn locate(&self, span: Span) -> *mut u8 {
        let mut memory = self.memory.borrow_mut();
        let found = memory.range_mut(..=span.address).next_back();
        let found = found.map(|(start, (bytes, content))| ((span.address - start) as usize, *bytes, content));
        let (offset, _, content) =
            found.filter(|(offset, bytes, _)| offset + span.bytes() <= *bytes).expect("a span in live memory");
        content.as_mut_ptr().cast::<u8>().wrapping_add(offset)
    }

    fn raw(&self, argument: Argument) -> RawArgument {
        let number = |kind, bits| RawArgument { kind, bits, start: ptr::null_mut(), len: 0 };
        match argument {
            Argument::Null => number(0, 0),
            Argument::U32(value) => number(1, value),
            Argument::F32(value) => number(2, value.to_bits()),
            Argument::Pointer(span) => {
                let kind = match span.element {
                    Element::Bf16 => 3,
                    Element::F32 => 4,
                    Element::F64 => 5,
                    Element::U32 => 6,
                };
                RawArgument { kind, bits: 0, start: self.locate(span).cast(), len: span.len as u64 }
            }
        }
    }

    fn execute(&self, command: &Command) -> Result<()> {
        // SAFETY: `locate` has found every span inside an allocation, and the rules have checked every size.
        unsafe {
            match command {
                Command::Launch(launch) => {
                    rules::check_launch(self.library, launch);
                    self.launched.borrow_mut().insert(launch.kernel);
                    let arguments: Vec<_> = launch.arguments.iter().map(|&argument| self.raw(argument)).collect();
                    self.library.launch(launch, &arguments).map_err(Error::Device)?;
                }
                Command::Product(product) => {
                    rules::check_product(product);
                    let spans = [Some(product.a), Some(product.b), Some(product.c), product.bias];
                    self.library
                        .multiply(product, &spans.map(|span| self.raw(span.map_or(Argument::Null, Argument::Pointer))));
                }
                Command::Zero(span) => self.locate(*span).write_bytes(0, span.bytes()),
                Command::Copy { from, to } => {
                    assert_eq!(from.bytes(), to.bytes());
                    self.locate(*from).copy_to(self.locate(*to), to.bytes());
                }
                Command::Pair(first, second) => {
                    rules::check_pair(self.library, first, second);
                    first.iter().chain(second).try_for_each(|command| self.execute(command))?;
                }
            }
        }
        Ok(())
    }
}

impl Gpu for StandIn {
    /// New memory is full of NaNs.
    fn allocate(&self, bytes: usize) -> Result<u64> {
        let machine = &self.0;
        assert!(bytes > 0);
        if machine.memory_used() + bytes > machine.memory_limit.get() {
            return Err(Error::OutOfMemory);
        }
        let address = machine.next_address.get();
        machine.next_address.set(address + (bytes + 1).next_multiple_of(ALIGNMENT) as u64);
        machine.allocations.update(|count| count + 1);
        machine.memory.borrow_mut().insert(address, (bytes, vec![Piece([0xFF; 16]); bytes.div_ceil(16)]));
        Ok(address)
    }

    fn free(&self, address: u64) {
        self.0.memory.borrow_mut().remove(&address).expect("an allocation is freed once");
    }

    fn upload(&self, to: Span, bytes: &[u8]) -> Result<()> {
        assert_eq!(to.bytes(), bytes.len());
        // SAFETY: the span is inside an allocation.
        unsafe { self.0.locate(to).copy_from(bytes.as_ptr(), bytes.len()) };
        Ok(())
    }

    fn download(&self, from: Span, bytes: &mut [u8]) -> Result<()> {
        assert_eq!(from.bytes(), bytes.len());
        // SAFETY: the span is inside an allocation.
        unsafe { self.0.locate(from).copy_to(bytes.as_mut_ptr(), bytes.len()) };
        Ok(())
    }

    fn run(&self, commands: &[Command]) -> Result<()> {
        commands.iter().try_for_each(|command| self.0.execute(command))
    }

    fn record(&self, commands: &[Command]) -> Result<Box<dyn Replay>> {
        Ok(Box::new(Graph(self.clone(), commands.to_vec())))
    }
}

/// Like a CUDA graph, it keeps the addresses, numbers and grids that it was recorded with.
struct Graph(StandIn, Vec<Command>);

impl Replay for Graph {
    fn replay(&self) -> Result<()> {
        self.0.0.replays.update(|count| count + 1);
        self.0.run(&self.1)
    }
}
