//! [`Gpu`] on a card, through cudarc's bindings of the driver.
//!
//! Commands carry plain addresses, so this uses the layer below cudarc's safe one. It is sound because only this
//! crate's ops can reach it, and they keep memory alive until the commands that name it have run.
#![allow(unsafe_code)]

use std::{
    cell::RefCell,
    collections::HashMap,
    ffi::{CString, c_void},
    rc::Rc,
    sync::Arc,
};

use cudarc::driver::{
    CudaContext, CudaEvent, CudaStream, DriverError, result,
    sys::{self, CUresult},
};

use super::blas::{Blas, BlasLibrary, WORKSPACE};
use crate::{
    Error, Result,
    cuda::gpu::{Argument, Command, Gpu, Launch, Replay, Span},
};

/// What a large allocation must leave free. The driver takes memory for graphs and for cuBLASLt's kernels in the
/// middle of a pass, where running out could not be undone.
const HEADROOM: usize = 256 << 20;

pub fn describe(error: DriverError) -> String {
    match (error.error_name(), error.error_string()) {
        (Ok(name), Ok(text)) => format!("{} ({})", text.to_string_lossy(), name.to_string_lossy()),
        _ => format!("CUDA error {}", error.0 as u32),
    }
}

fn failed_to(what: &str) -> impl Fn(DriverError) -> Error {
    move |error| Error::Device(format!("the GPU failed to {what}: {}", describe(error)))
}

/// For calls that leave everything as it was when memory runs out.
fn refused_to(what: &str) -> impl Fn(DriverError) -> Error {
    move |error| if error.0 == CUresult::CUDA_ERROR_OUT_OF_MEMORY { Error::OutOfMemory } else { failed_to(what)(error) }
}

/// A stream, with cuBLASLt's scratch memory for it.
struct Lane {
    stream: Arc<CudaStream>,
    workspace: u64,
    /// Marks the point that the other lane waits for.
    event: CudaEvent,
}

impl Lane {
    fn new(context: &Arc<CudaContext>) -> std::result::Result<Self, DriverError> {
        let (stream, event) = (context.new_stream()?, context.new_event(None)?);
        // SAFETY: the context is current.
        Ok(Self { stream, event, workspace: unsafe { result::malloc_sync(WORKSPACE) }? })
    }

    fn raw(&self) -> sys::CUstream {
        self.stream.cu_stream()
    }

    /// While recording, this becomes an edge of the graph.
    fn wait_for(&self, other: &Self) -> Result<()> {
        other
            .event
            .record(&other.stream)
            .and_then(|()| self.stream.wait(&other.event))
            .map_err(failed_to("order its streams"))
    }
}

impl Drop for Lane {
    fn drop(&mut self) {
        let _ = self.stream.synchronize();
        // SAFETY: it is this lane's own, and the lane is idle.
        let _ = unsafe { result::free_sync(self.workspace) };
    }
}

/// Page-locked host memory, from which the card fetches a batch while the host goes on.
struct Staging {
    start: *mut u8,
    /// Follows the last copy from it.
    fetched: CudaEvent,
}

impl Staging {
    const BYTES: usize = 4 << 20;

    fn new(context: &Arc<CudaContext>) -> std::result::Result<Self, DriverError> {
        let fetched = context.new_event(None)?;
        // SAFETY: the context is current.
        Ok(Self { start: unsafe { result::malloc_host(Self::BYTES, 0) }?.cast(), fetched })
    }

    fn upload(&self, address: u64, bytes: &[u8], lane: &Lane) -> std::result::Result<(), DriverError> {
        (address..).step_by(Self::BYTES).zip(bytes.chunks(Self::BYTES)).try_for_each(|(address, part)| {
            self.fetched.synchronize()?;
            // SAFETY: the part fits, and the card has finished reading the last one.
            unsafe {
                self.start.copy_from_nonoverlapping(part.as_ptr(), part.len());
                result::memcpy_htod_async(address, std::slice::from_raw_parts(self.start, part.len()), lane.raw())?;
            }
            self.fetched.record(&lane.stream)
        })
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        let _ = self.fetched.synchronize();
        // SAFETY: it is freed once, and nothing reads it any more.
        let _ = unsafe { result::free_host(self.start.cast()) };
    }
}

/// The fields are dropped in this order, the context last.
struct Session {
    main: Lane,
    /// For the second list of a [`Command::Pair`]. The main lane always waits for it.
    side: Lane,
    staging: Staging,
    blas: RefCell<Blas>,
    functions: RefCell<HashMap<&'static str, sys::CUfunction>>,
    module: sys::CUmodule,
    context: Arc<CudaContext>,
}

impl Session {
    /// Makes the context current, since a thread may use several cards in turn.
    fn enter(&self) -> Result<()> {
        self.context.bind_to_thread().map_err(failed_to("become current"))
    }

    /// A kernel's fault shows up here, or at any later call.
    fn finish(&self) -> Result<()> {
        self.main.stream.synchronize().map_err(failed_to("finish its work"))
    }

    fn issue(&self, commands: &[Command], lane: &Lane) -> Result<()> {
        // SAFETY: see the top of this file.
        commands.iter().try_for_each(|command| unsafe {
            match command {
                Command::Launch(launch) => {
                    self.launch(launch, lane).map_err(|error| failed_to(&format!("launch {}", launch.kernel))(error))
                }
                Command::Product(product) => self.blas.borrow_mut().multiply(product, lane.workspace, lane.raw()),
                Command::Zero(span) => result::memset_d8_async(span.address, 0, span.bytes(), lane.raw())
                    .map_err(failed_to("clear memory")),
                Command::Copy { from, to } => {
                    result::memcpy_dtod_async(to.address, from.address, to.bytes(), lane.raw())
                        .map_err(failed_to("copy memory"))
                }
                Command::Pair(first, second) => {
                    self.side.wait_for(&self.main)?;
                    self.issue(first, &self.main)?;
                    self.issue(second, &self.side)?;
                    self.main.wait_for(&self.side)
                }
            }
        })
    }

    /// # Safety
    /// The arguments must suit the kernel.
    unsafe fn launch(&self, launch: &Launch, lane: &Lane) -> std::result::Result<(), DriverError> {
        let known = self.functions.borrow().get(launch.kernel).copied();
        let function = match known {
            Some(function) => function,
            None => {
                let name = CString::new(launch.kernel).expect("a kernel's name holds no NUL");
                // SAFETY: the module is loaded.
                let function = unsafe { result::module::get_function(self.module, name) }?;
                self.functions.borrow_mut().insert(launch.kernel, function);
                function
            }
        };
        // The driver copies as many bytes of each as the kernel's parameter has. CUDA hosts are little-endian.
        let as_word = |argument: &Argument| match *argument {
            Argument::Pointer(span) => span.address,
            Argument::Null => 0,
            Argument::U32(number) => number.into(),
            Argument::F32(number) => number.to_bits().into(),
        };
        let mut words: Vec<u64> = launch.arguments.iter().map(as_word).collect();
        let mut pointers: Vec<*mut c_void> = words.iter_mut().map(|word| std::ptr::from_mut(word).cast()).collect();
        let (grid, block) = ((launch.grid[0] as u32, launch.grid[1] as u32, 1), (launch.threads as u32, 1, 1));
        // SAFETY: as the caller promises. The words outlive the call.
        unsafe { result::launch_kernel(function, grid, block, 0, lane.raw(), &mut pointers) }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.enter().and_then(|()| self.finish());
        // SAFETY: no kernel of it is running, and every graph holds the session.
        let _ = unsafe { result::module::unload(self.module) };
    }
}

pub struct Driver(Rc<Session>);

impl Driver {
    /// `cubin` is what [`super::Compiler`] made for this card.
    pub fn open(ordinal: usize, cubin: &[u8], blas: BlasLibrary) -> Result<Self> {
        let context = CudaContext::new(ordinal).map_err(|error| {
            Error::Device(format!(
                "the GPU could not be opened: {}\n\
                 hint: `nvidia-smi` shows whether another process holds it or its memory",
                describe(error)
            ))
        })?;
        // SAFETY: none of cudarc's slices is used, so there is nothing to track.
        unsafe { context.disable_event_tracking() };
        let lane = || Lane::new(&context).map_err(failed_to("make a stream and its workspace"));
        let (main, side, blas) = (lane()?, lane()?, Blas::new(blas)?.into());
        let staging = Staging::new(&context).map_err(failed_to("lock host memory"))?;
        // SAFETY: the image is whole. It is copied to words, since the driver reads its ELF headers in place.
        let module = unsafe {
            let mut image = vec![0u64; cubin.len().div_ceil(8)];
            bytemuck::cast_slice_mut(&mut image)[..cubin.len()].copy_from_slice(cubin);
            result::module::load_data(image.as_ptr().cast()).map_err(failed_to("load the kernels"))?
        };
        Ok(Self(Rc::new(Session { main, side, staging, blas, functions: RefCell::default(), module, context })))
    }
}

impl Gpu for Driver {
    fn allocate(&self, bytes: usize) -> Result<u64> {
        self.0.enter()?;
        // SAFETY: the context is current.
        let allocate = |bytes| unsafe { result::malloc_sync(bytes) }.map_err(refused_to("allocate memory"));
        let headroom = (bytes >= 1 << 20).then(|| allocate(HEADROOM)).transpose()?;
        let address = allocate(bytes);
        headroom.into_iter().for_each(|headroom| self.free(headroom));
        address
    }

    fn free(&self, address: u64) {
        // A fault stays with the context, so the next call reports it.
        let _ = self.0.enter().and_then(|()| self.0.finish());
        // SAFETY: it came from `allocate`, and nothing is running.
        let _ = unsafe { result::free_sync(address) };
    }

    fn upload(&self, to: Span, bytes: &[u8]) -> Result<()> {
        self.0.enter()?;
        self.0.staging.upload(to.address, bytes, &self.0.main).map_err(failed_to("take data"))
    }

    fn download(&self, from: Span, bytes: &mut [u8]) -> Result<()> {
        self.0.enter()?;
        // SAFETY: the span is as long as the bytes, and the copy is waited for.
        unsafe { result::memcpy_dtoh_async(bytes, from.address, self.0.main.raw()) }.map_err(failed_to("give data"))?;
        self.0.finish()
    }

    fn run(&self, commands: &[Command]) -> Result<()> {
        self.0.enter()?;
        self.0.issue(commands, &self.0.main)
    }

    fn record(&self, commands: &[Command]) -> Result<Box<dyn Replay>> {
        let session = &self.0;
        session.enter()?;
        // The relaxed mode leaves other threads, and their cards, free to allocate meanwhile.
        let mode = sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED;
        // SAFETY: the capture is ended whatever happens in it, and its graph is destroyed once.
        unsafe {
            result::stream::begin_capture(session.main.raw(), mode).map_err(failed_to("start a graph"))?;
            let issued = session.issue(commands, &session.main);
            let graph = result::stream::end_capture(session.main.raw()).map_err(refused_to("end a graph"));
            let graph = match graph {
                Ok(graph) => graph,
                Err(error) => return issued.and(Err(error)),
            };
            let no_flags = sys::CUgraphInstantiate_flags_enum(0);
            let executable = issued
                .and_then(|()| result::graph::instantiate(graph, no_flags).map_err(refused_to("prepare a graph")));
            let _ = result::graph::destroy(graph);
            Ok(Box::new(Graph { executable: executable?, session: session.clone() }))
        }
    }
}

struct Graph {
    executable: sys::CUgraphExec,
    session: Rc<Session>,
}

impl Replay for Graph {
    fn replay(&self) -> Result<()> {
        self.session.enter()?;
        // SAFETY: a recording is dropped before any memory that it names is freed.
        unsafe { result::graph::launch(self.executable, self.session.main.raw()) }.map_err(failed_to("replay a graph"))
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        let _ = self.session.enter();
        // SAFETY: it is destroyed once. The driver lets a launch that is under way finish first.
        let _ = unsafe { result::graph::exec_destroy(self.executable) };
    }
}
