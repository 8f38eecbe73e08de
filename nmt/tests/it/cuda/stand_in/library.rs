//! Calls into the kernels as compiled for this CPU.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_void};

use pipe_kernels::{
    Precision,
    cuda::gpu::{Launch, Product},
};

/// As `Argument` in prelude.h.
#[repr(C)]
pub struct RawArgument {
    pub kind: u32,
    pub bits: u32,
    pub start: *mut c_void,
    pub len: u64,
}

/// As `Kernel` in prelude.h.
#[repr(C)]
pub struct RawKernel {
    call: *const c_void,
    kinds: *const u32,
    pub parameters: u64,
    pub most_threads: u64,
    pub writes: u64,
}

pub struct Library(libloading::Library);

impl Library {
    pub fn compile(kernels: &str, precision: Precision) -> Option<Self> {
        let path = super::compile::kernels(kernels, precision)?;
        // SAFETY: it was built from this folder's prelude and runtime.
        Some(Self(unsafe { libloading::Library::new(path) }.unwrap()))
    }

    pub fn kernel(&self, name: &str) -> &RawKernel {
        // SAFETY: `KERNEL` defines this constant.
        unsafe { &**self.0.get::<*const RawKernel>(format!("kernel_{name}")).unwrap() }
    }

    /// # Safety
    /// There must be an argument for each parameter, each pointer to `len` values, and at most 1,024 threads.
    pub unsafe fn launch(&self, launch: &Launch, arguments: &[RawArgument]) -> Result<(), String> {
        type Function = unsafe extern "C" fn(*const RawKernel, *const RawArgument, u32, u32, u32, *mut u8) -> bool;
        let (kernel, mut problem) = (self.kernel(launch.kernel), [0; 256]);
        let [x, y, threads] = [launch.grid[0], launch.grid[1], launch.threads].map(|count| count as u32);
        // SAFETY: as the caller promises; the prelude checks each access.
        if unsafe {
            self.0.get::<Function>("launch_kernel").unwrap()(
                kernel,
                arguments.as_ptr(),
                x,
                y,
                threads,
                problem.as_mut_ptr(),
            )
        } {
            return Ok(());
        }
        Err(format!("{}: {}", launch.kernel, CStr::from_bytes_until_nul(&problem).unwrap().to_string_lossy()))
    }

    /// # Safety
    /// `a`, `b`, `c` and the bias must be as long as the shape says.
    pub unsafe fn multiply(&self, product: &Product, matrices: &[RawArgument; 4]) {
        type Function = unsafe extern "C" fn(*const RawArgument, *const usize, f32, f32);
        let shape = product.shape;
        let ([lda, ldb, ldc], [ta, tb]) = (shape.stored().map(|(rows, _)| rows), shape.transposed.map(usize::from));
        let sizes = [shape.m, shape.n, shape.k, shape.count, lda, ldb, ldc, ta, tb];
        // SAFETY: as the caller promises.
        unsafe {
            self.0.get::<Function>("multiply").unwrap()(matrices.as_ptr(), sizes.as_ptr(), product.alpha, product.beta)
        }
    }
}
