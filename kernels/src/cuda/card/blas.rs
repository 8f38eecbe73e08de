//! Products through cuBLASLt, with one plan kept for each shape.
#![allow(unsafe_code)]

use std::{
    collections::{HashMap, hash_map::Entry},
    ffi::{c_int, c_void},
    mem::MaybeUninit,
    path::PathBuf,
    ptr,
};

use cudarc::{
    cublaslt::sys::{
        self, cublasComputeType_t, cublasLtEpilogue_t, cublasLtHandle_t as Handle, cublasLtMatmulAlgo_t as Algorithm,
        cublasLtMatmulDesc_t as Operation, cublasLtMatmulDescAttributes_t as OperationAttribute,
        cublasLtMatmulHeuristicResult_t as Heuristic, cublasLtMatmulPreference_t as Preference,
        cublasLtMatmulPreferenceAttributes_t as PreferenceAttribute, cublasLtMatrixLayout_t as Layout,
        cublasLtMatrixLayoutAttribute_t as LayoutAttribute, cublasLtReductionScheme_t, cublasStatus_t as Status,
        cudaDataType, cudaStream_t,
    },
    driver::sys::CUstream,
};

use super::libraries::{Wanted, functions};
use crate::{
    Error, Result,
    cuda::gpu::{Element, Product, Shape},
};

const CUBLAS_LT: Wanted = Wanted { file: "cublasLt", package: "nvidia-cublas", folder: "cublas" };

/// In bytes, for each stream: what NVIDIA advises for Hopper, and more than older cards need.
pub const WORKSPACE: usize = 32 << 20;

type Data = *const c_void;

functions!(CublasLt {
    cublasLtGetVersion() -> usize;
    cublasLtCreate(*mut Handle) -> Status;
    cublasLtDestroy(Handle) -> Status;
    cublasLtMatmulDescCreate(*mut Operation, cublasComputeType_t, cudaDataType) -> Status;
    cublasLtMatmulDescSetAttribute(Operation, OperationAttribute, Data, usize) -> Status;
    cublasLtMatmulDescDestroy(Operation) -> Status;
    cublasLtMatrixLayoutCreate(*mut Layout, cudaDataType, u64, u64, i64) -> Status;
    cublasLtMatrixLayoutSetAttribute(Layout, LayoutAttribute, Data, usize) -> Status;
    cublasLtMatrixLayoutDestroy(Layout) -> Status;
    cublasLtMatmulPreferenceCreate(*mut Preference) -> Status;
    cublasLtMatmulPreferenceSetAttribute(Preference, PreferenceAttribute, Data, usize) -> Status;
    cublasLtMatmulPreferenceDestroy(Preference) -> Status;
    cublasLtMatmulAlgoGetHeuristic(Handle, Operation, Layout, Layout, Layout, Layout, Preference, c_int, *mut Heuristic, *mut c_int) -> Status;
    cublasLtMatmul(Handle, Operation, Data, Data, Layout, Data, Layout, Data, Data, Layout, *mut c_void, Layout, *const Algorithm, *mut c_void, usize, cudaStream_t) -> Status;
});

fn check(status: Status, doing: impl FnOnce() -> String) -> Result<()> {
    status.result().map_err(|error| Error::Device(format!("cuBLASLt failed to {}: {:?}", doing(), error.0)))
}

/// One of cuBLASLt's objects.
struct Owned<T> {
    raw: *mut T,
    destroy: unsafe extern "C" fn(*mut T) -> Status,
}

impl<T> Owned<T> {
    fn new(
        create: impl FnOnce(*mut *mut T) -> Status,
        destroy: unsafe extern "C" fn(*mut T) -> Status,
    ) -> Result<Self> {
        let mut raw = ptr::null_mut();
        check(create(&mut raw), || {
            format!("make a {}", std::any::type_name::<T>().rsplit(':').next().unwrap_or_default())
        })?;
        Ok(Self { raw, destroy })
    }

    /// cuBLASLt refuses a value whose size is not the attribute's.
    fn set<A: Copy + std::fmt::Debug, V>(
        &self,
        setter: unsafe extern "C" fn(*mut T, A, Data, usize) -> Status,
        attribute: A,
        value: V,
    ) -> Result<()> {
        // SAFETY: the object is alive, and the call copies the value's bytes.
        let status = unsafe { setter(self.raw, attribute, (&raw const value).cast(), size_of::<V>()) };
        check(status, || format!("set {attribute:?}"))
    }
}

impl<T> Drop for Owned<T> {
    fn drop(&mut self) {
        // SAFETY: it was created, and is destroyed once. Queued work does not refer to it.
        unsafe { (self.destroy)(self.raw) };
    }
}

#[derive(Clone)]
pub struct BlasLibrary {
    functions: CublasLt,
    pub version: String,
    pub path: PathBuf,
}

/// A product as cuBLASLt wants it described.
struct Description {
    operation: Owned<sys::cublasLtMatmulDescOpaque_t>,
    /// Of `a`, `b` and `c`.
    layouts: [Owned<sys::cublasLtMatrixLayoutOpaque_t>; 3],
}

impl BlasLibrary {
    pub fn find(majors: &[u32]) -> Result<Self> {
        let found = CUBLAS_LT.find(majors, |library, path| {
            let functions = CublasLt::of(library)?;
            // SAFETY: it takes nothing, and needs no device.
            let number = unsafe { (functions.cublasLtGetVersion)() };
            let version = format!("{}.{}.{}", number / 10_000, number / 100 % 100, number % 100);
            Ok(Self { functions, version, path: path.into() })
        });
        found.map_err(Error::Device)
    }

    /// Sums are f32, and f32 factors are not cut to TF32.
    fn describe(&self, product: &Product) -> Result<Description> {
        use OperationAttribute::*;
        let (lt, shape) = (&self.functions, product.shape);
        let (sums, scales) = (cublasComputeType_t::CUBLAS_COMPUTE_32F, cudaDataType::CUDA_R_32F);
        // SAFETY: `raw` has room for the new object's address.
        let operation = Owned::new(
            |raw| unsafe { (lt.cublasLtMatmulDescCreate)(raw, sums, scales) },
            lt.cublasLtMatmulDescDestroy,
        )?;
        let set = lt.cublasLtMatmulDescSetAttribute;
        // CUBLAS_OP_N is 0 and CUBLAS_OP_T is 1.
        operation.set(set, CUBLASLT_MATMUL_DESC_TRANSA, i32::from(shape.transposed[0]))?;
        operation.set(set, CUBLASLT_MATMUL_DESC_TRANSB, i32::from(shape.transposed[1]))?;
        if let Some(bias) = product.bias {
            // The bias has the type of `c`. Planning reads its address, for the alignment.
            operation.set(set, CUBLASLT_MATMUL_DESC_EPILOGUE, cublasLtEpilogue_t::CUBLASLT_EPILOGUE_BIAS as u32)?;
            operation.set(set, CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias.address)?;
        }
        let [a, b, c] = shape.stored();
        let layout = |size, element| self.layout(size, element, shape.count);
        let layouts = [layout(a, product.a.element)?, layout(b, product.b.element)?, layout(c, product.c.element)?];
        Ok(Description { operation, layouts })
    }

    fn layout(
        &self,
        (rows, cols): (usize, usize),
        element: Element,
        count: usize,
    ) -> Result<Owned<sys::cublasLtMatrixLayoutOpaque_t>> {
        let lt = &self.functions;
        let kind = if element == Element::Bf16 { cudaDataType::CUDA_R_16BF } else { cudaDataType::CUDA_R_32F };
        // SAFETY: `raw` has room for the new object's address.
        let create = |raw| unsafe { (lt.cublasLtMatrixLayoutCreate)(raw, kind, rows as u64, cols as u64, rows as i64) };
        let layout = Owned::new(create, lt.cublasLtMatrixLayoutDestroy)?;
        if count > 1 {
            let set = lt.cublasLtMatrixLayoutSetAttribute;
            layout.set(set, LayoutAttribute::CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, count as i32)?;
            layout.set(set, LayoutAttribute::CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, (rows * cols) as i64)?;
        }
        Ok(layout)
    }

    fn preference(&self) -> Result<Owned<sys::cublasLtMatmulPreferenceOpaque_t>> {
        use PreferenceAttribute::*;
        let lt = &self.functions;
        // SAFETY: `raw` has room for the new object's address.
        let preference =
            Owned::new(|raw| unsafe { (lt.cublasLtMatmulPreferenceCreate)(raw) }, lt.cublasLtMatmulPreferenceDestroy)?;
        let set = lt.cublasLtMatmulPreferenceSetAttribute;
        preference.set(set, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, WORKSPACE as u64)?;
        // A split sum must be put together in f32, and in a fixed order.
        let reduction = cublasLtReductionScheme_t::CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE;
        preference.set(set, CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, reduction as u32)?;
        for alignment in [
            CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES,
            CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES,
            CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES,
            CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES,
        ] {
            preference.set(set, alignment, Product::ALIGNMENT as u32)?;
        }
        Ok(preference)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct PlanKey {
    shape: Shape,
    factors: Element,
    output: Element,
    has_bias: bool,
}

/// It belongs to the context that was current when it was made, which must be current whenever it is used.
pub struct Blas {
    library: BlasLibrary,
    plans: HashMap<PlanKey, (Description, Algorithm)>,
    preference: Owned<sys::cublasLtMatmulPreferenceOpaque_t>,
    handle: Owned<sys::cublasLtContext>,
}

impl Blas {
    pub fn new(library: BlasLibrary) -> Result<Self> {
        let lt = library.functions;
        // SAFETY: `raw` has room for the new object's address.
        let handle = Owned::new(|raw| unsafe { (lt.cublasLtCreate)(raw) }, lt.cublasLtDestroy)?;
        Ok(Self { plans: HashMap::new(), preference: library.preference()?, handle, library })
    }

    fn plan(&mut self, key: PlanKey, product: &Product) -> Result<&(Description, Algorithm)> {
        let vacant = match self.plans.entry(key) {
            Entry::Occupied(plan) => return Ok(plan.into_mut()),
            Entry::Vacant(vacant) => vacant,
        };
        let description = self.library.describe(product)?;
        let [a, b, c] = description.layouts.each_ref().map(|layout| layout.raw);
        let (handle, operation, preference) = (self.handle.raw, description.operation.raw, self.preference.raw);
        let (mut best, mut found) = (MaybeUninit::<Heuristic>::zeroed(), 0);
        let search = self.library.functions.cublasLtMatmulAlgoGetHeuristic;
        // SAFETY: the objects are alive, there is room for the one result asked for, and zeros are a valid one.
        let (status, best) = unsafe {
            (search(handle, operation, a, b, c, c, preference, 1, best.as_mut_ptr(), &mut found), best.assume_init())
        };
        for status in [status, if found == 0 { Status::CUBLAS_STATUS_NOT_SUPPORTED } else { best.state }] {
            check(status, || format!("plan {key:?}"))?;
        }
        Ok(vacant.insert((description, best.algo)))
    }

    /// # Safety
    /// The product's spans, and [`WORKSPACE`] bytes at `workspace` that only this stream uses, must be device memory
    /// until the product has run.
    pub unsafe fn multiply(&mut self, product: &Product, workspace: u64, stream: CUstream) -> Result<()> {
        let Product { shape, a, b, c, bias, alpha, beta } = *product;
        let key = PlanKey { shape, factors: a.element, output: c.element, has_bias: bias.is_some() };
        let (lt, handle) = (self.library.functions, self.handle.raw);
        let (Description { operation, layouts }, algorithm) = self.plan(key, product)?;
        if let Some(bias) = bias {
            let attribute = OperationAttribute::CUBLASLT_MATMUL_DESC_BIAS_POINTER;
            operation.set(lt.cublasLtMatmulDescSetAttribute, attribute, bias.address)?;
        }
        // SAFETY: as the caller promises. The scales are on the host, and are read before the call returns.
        let status = unsafe {
            (lt.cublasLtMatmul)(
                handle,
                operation.raw,
                (&raw const alpha).cast(),
                a.address as Data,
                layouts[0].raw,
                b.address as Data,
                layouts[1].raw,
                (&raw const beta).cast(),
                c.address as Data,
                layouts[2].raw,
                c.address as *mut c_void,
                layouts[2].raw,
                algorithm,
                workspace as *mut c_void,
                WORKSPACE,
                stream.cast(),
            )
        };
        check(status, || format!("run {key:?}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cuda::gpu::Span;

    /// Describing needs no card, and the library checks the size of every attribute.
    #[test]
    fn the_real_library_accepts_our_descriptions() {
        let Ok(library) = BlasLibrary::find(&[13, 12]) else {
            return eprintln!("skipped: there is no cuBLASLt");
        };
        let span = Span { address: 256, len: 0, element: Element::Bf16 };
        let shape = Shape { m: 16, n: 32, k: 8, transposed: [true, false], count: 3 };
        let product = Product { shape, a: span, b: span, c: span, bias: Some(span), alpha: 1.0, beta: 0.0 };
        let description = library.describe(&product).unwrap();
        library.preference().unwrap();
        let set = library.functions.cublasLtMatmulDescSetAttribute;
        assert!(description.operation.set(set, OperationAttribute::CUBLASLT_MATMUL_DESC_TRANSA, 0u64).is_err());
    }
}
