//! Flushes denormal numbers to zero, since some CPUs take a hundred cycles over each.
#![allow(unsafe_code)]

use std::arch::asm;

const FLUSH_RESULTS_AND_INPUTS: u32 = 0x8040;

/// Flushes on this thread until dropped.
pub struct Flushed(u32);

impl Flushed {
    #[inline(always)]
    pub fn new() -> Self {
        let mut before = 0u32;
        // SAFETY: stores the four bytes of the control register in a local.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut before, options(nostack)) };
        set(before | FLUSH_RESULTS_AND_INPUTS);
        Self(before)
    }
}

impl Drop for Flushed {
    #[inline(always)]
    fn drop(&mut self) {
        set(self.0);
    }
}

#[inline(always)]
fn set(control: u32) {
    // SAFETY: only the two flush bits ever differ from the thread's own setting, and only while a numeric kernel
    // runs. No index or pointer there depends on whether a denormal reads as zero.
    unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const control, options(nostack)) };
}
