//! Compiles the kernels with NVRTC, to machine code for one kind of card. Unlike PTX, that also loads on a driver
//! older than the compiler.
#![allow(unsafe_code)]

use std::{
    ffi::{CString, c_char, c_int},
    path::PathBuf,
    ptr,
};

use cudarc::nvrtc::sys::{self, nvrtcProgram, nvrtcResult};

use super::libraries::{Wanted, functions};
use crate::{Error, Precision, Result, cuda::SOURCES};

const NVRTC: Wanted = Wanted { file: "nvrtc", package: "nvidia-cuda-nvrtc", folder: "cuda_nvrtc" };

functions!(Nvrtc {
    nvrtcVersion(*mut c_int, *mut c_int) -> nvrtcResult;
    nvrtcGetNumSupportedArchs(*mut c_int) -> nvrtcResult;
    nvrtcGetSupportedArchs(*mut c_int) -> nvrtcResult;
    nvrtcCreateProgram(*mut nvrtcProgram, *const c_char, *const c_char, c_int, *const *const c_char, *const *const c_char) -> nvrtcResult;
    nvrtcCompileProgram(nvrtcProgram, c_int, *const *const c_char) -> nvrtcResult;
    nvrtcGetProgramLogSize(nvrtcProgram, *mut usize) -> nvrtcResult;
    nvrtcGetProgramLog(nvrtcProgram, *mut c_char) -> nvrtcResult;
    nvrtcGetCUBINSize(nvrtcProgram, *mut usize) -> nvrtcResult;
    nvrtcGetCUBIN(nvrtcProgram, *mut c_char) -> nvrtcResult;
    nvrtcDestroyProgram(*mut nvrtcProgram) -> nvrtcResult;
});

#[derive(Clone)]
pub struct Compiler {
    nvrtc: Nvrtc,
    /// The compute capability times ten.
    architecture: u32,
    /// From 12.9 on. It would only double ours, and a hit in it gives no log.
    has_own_cache: bool,
    pub version: String,
    pub path: PathBuf,
}

pub struct Compiled {
    pub cubin: Vec<u8>,
    /// Warnings, and each kernel's registers and spills.
    pub log: String,
}

fn check(result: nvrtcResult) -> std::result::Result<(), String> {
    result.result().map_err(|error| format!("{:?}", error.0))
}

impl Compiler {
    /// An NVRTC of one of the `majors` that knows the `architecture`, such as 90 for sm_90.
    pub fn find(majors: &[u32], architecture: u32) -> Result<Self> {
        let found = NVRTC.find(majors, |library, path| {
            let nvrtc = Nvrtc::of(library)?;
            let (mut major, mut minor, mut count) = (0, 0, 0);
            // SAFETY: each pointer is to as many integers as the call writes.
            let known = unsafe {
                check((nvrtc.nvrtcVersion)(&mut major, &mut minor))?;
                check((nvrtc.nvrtcGetNumSupportedArchs)(&mut count))?;
                let mut known = vec![0; count as usize];
                check((nvrtc.nvrtcGetSupportedArchs)(known.as_mut_ptr()))?;
                known
            };
            if !known.contains(&(architecture as c_int)) {
                return Err(format!("version {major}.{minor} cannot compile for sm_{architecture}"));
            }
            let has_own_cache = (major, minor) >= (12, 9);
            Ok(Self { nvrtc, architecture, has_own_cache, version: format!("{major}.{minor}"), path: path.into() })
        });
        found.map_err(Error::Device)
    }

    /// The source and the options.
    fn input(&self, precision: Precision) -> (String, Vec<String>) {
        let mut options = vec![
            format!("--gpu-architecture=sm_{}", self.architecture),
            format!("--define-macro=BF16={}", u8::from(precision == Precision::Bf16)),
            "--std=c++17".into(),
            "--ftz=true".into(),
            "--ptxas-options=-v".into(),
        ];
        if self.has_own_cache {
            options.push("--no-cache".into());
        }
        ([include_str!("../source/prelude.cuh"), SOURCES].concat(), options)
    }

    /// All that decides the compiled code.
    pub(super) fn describe(&self, precision: Precision) -> String {
        let (source, options) = self.input(precision);
        format!("{}\n{}\n{source}", self.version, options.join(" "))
    }

    pub fn compile(&self, precision: Precision) -> Result<Compiled> {
        let c_string = |text| CString::new(text).expect("the kernels hold no NUL");
        let (source, options) = self.input(precision);
        let (source, options) = (c_string(source), options.into_iter().map(c_string).collect::<Vec<_>>());
        let options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        let failed =
            |problem| Error::Device(format!("NVRTC {} could not compile the kernels: {problem}", self.version));
        let (nvrtc, mut program) = (&self.nvrtc, ptr::null_mut());

        // SAFETY: the strings outlive the calls, the program is destroyed once and last, and each output goes to
        // a buffer of the size that NVRTC gave for it.
        unsafe {
            let name = c"prelude.cuh".as_ptr();
            check((nvrtc.nvrtcCreateProgram)(&mut program, source.as_ptr(), name, 0, ptr::null(), ptr::null()))
                .map_err(failed)?;
            let outcome = check((nvrtc.nvrtcCompileProgram)(program, options.len() as c_int, options.as_ptr()));
            let output = |size_of: unsafe extern "C" fn(_, _) -> _, get: unsafe extern "C" fn(_, _) -> _| {
                let mut size = 0;
                check(size_of(program, &raw mut size))?;
                let mut bytes = vec![0u8; size];
                check(get(program, bytes.as_mut_ptr().cast::<c_char>())).map(|()| bytes)
            };
            let log = output(nvrtc.nvrtcGetProgramLogSize, nvrtc.nvrtcGetProgramLog).unwrap_or_default();
            let log = String::from_utf8_lossy(&log).trim_end_matches('\0').to_owned();
            let cubin = outcome.and_then(|()| output(nvrtc.nvrtcGetCUBINSize, nvrtc.nvrtcGetCUBIN));
            (nvrtc.nvrtcDestroyProgram)(&mut program);
            match cubin {
                Ok(cubin) => Ok(Compiled { cubin, log }),
                Err(problem) => Err(failed(format!("{problem}\n{log}"))),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::libraries::or_skip, *};

    /// `.ci/cuda-tools` installs both compilers.
    fn compiles_cleanly(major: u32, architecture: u32, precisions: &[Precision]) {
        let Some(compiler) = or_skip(Compiler::find(&[major], architecture)) else { return };
        assert!(compiler.version.starts_with(&format!("{major}.")));
        for &precision in precisions {
            let Compiled { cubin, log } = compiler.compile(precision).unwrap();
            assert!(cubin.starts_with(b"\x7fELF") && !log.contains("): warning"), "{log}");
            let frames: Vec<_> = log.lines().filter(|line| line.contains("bytes stack frame")).collect();
            assert_eq!(frames.len(), log.matches("Compiling entry function").count(), "{log}");
            assert!(log.contains("'keys_backward_64'"), "{log}");
            assert!(frames.iter().all(|line| line.contains(" 0 bytes stack frame, 0 bytes spill")), "{log}");
        }
    }

    const BOTH: &[Precision] = &[Precision::F32, Precision::Bf16];

    #[test]
    fn nvrtc_12_compiles_for_sm_61() {
        compiles_cleanly(12, 61, &[Precision::F32]);
    }

    #[test]
    fn nvrtc_12_compiles_for_sm_80_and_sm_90() {
        [80, 90].into_iter().for_each(|architecture| compiles_cleanly(12, architecture, BOTH));
    }

    #[test]
    fn nvrtc_13_compiles_for_sm_80_and_sm_90() {
        [80, 90].into_iter().for_each(|architecture| compiles_cleanly(13, architecture, BOTH));
    }

    #[test]
    fn a_compiler_that_does_not_know_the_card_is_passed_over() {
        let Some(found) = or_skip(Compiler::find(&[13], 90)) else { return };
        let problem = Compiler::find(&[13], 61).err().unwrap().to_string();
        assert!(problem.contains(&format!("version {} cannot compile for sm_61", found.version)), "{problem}");
    }
}
