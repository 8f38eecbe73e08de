//! Which cards this process may use, and what is wrong if one is there but the driver will not serve it.
#![allow(unsafe_code)]

use std::{env, fs, path::Path};

use cudarc::driver::{
    DriverError, result,
    sys::{self, CUdevice_attribute, CUresult},
};

use super::{Card, driver::describe};
use crate::{Error, Result};

const INSTALL: &str =
    "hint: install NVIDIA's driver, version 525 or later; in a container, pass the GPU in (`docker run --gpus all`)";

pub enum Found {
    /// At least one, in CUDA's order, which honours `CUDA_VISIBLE_DEVICES`.
    Cards(Vec<Card>),
    /// There is no GPU for this process, for this reason.
    Nothing(String),
}

/// An error means that there is a GPU, but no working driver for it.
pub fn discover() -> Result<Found> {
    let visible = env::var("CUDA_VISIBLE_DEVICES").ok();
    if visible.as_deref().is_some_and(|list| list.is_empty() || list.starts_with('-')) {
        return Ok(Found::Nothing("CUDA_VISIBLE_DEVICES hides every GPU".into()));
    }
    // SAFETY: it only tries to load the driver's library. Every other call panics without that.
    if !unsafe { sys::is_culib_present() } {
        let reason = "NVIDIA's driver library, libcuda.so.1, is not installed";
        return nothing_unless(has_device_file(Path::new("/dev")) || has_unserved_card(Path::new(PCI)), reason);
    }
    match result::init().map_err(|error| (error.0, error)) {
        Ok(()) => {}
        Err((CUresult::CUDA_ERROR_NO_DEVICE, _)) => {
            return match visible {
                Some(list) => Ok(Found::Nothing(format!("CUDA_VISIBLE_DEVICES={list} names no GPU"))),
                None => nothing_unless(has_unserved_card(Path::new(PCI)), "NVIDIA's driver sees no GPU"),
            };
        }
        // A cluster's login and CPU nodes often have the library, or the toolkit's stub of it, and no card.
        Err((_, error)) if !has_device_file(Path::new("/dev")) => {
            return nothing_unless(
                has_unserved_card(Path::new(PCI)),
                &format!("NVIDIA's driver did not start: {}", describe(error)),
            );
        }
        Err((code, error)) => {
            let hint = match code {
                CUresult::CUDA_ERROR_STUB_LIBRARY => "take the CUDA toolkit's `stubs` folder out of LD_LIBRARY_PATH",
                _ => "if `nvidia-smi` fails too, restart the machine, as is needed after an upgrade of the driver",
            };
            return Err(Error::Device(format!("NVIDIA's driver did not start: {}\nhint: {hint}", describe(error))));
        }
    }
    let cards = cards()
        .map_err(|error| Error::Device(format!("NVIDIA's driver did not list its GPUs: {}", describe(error))))?;
    Ok(if cards.is_empty() { Found::Nothing("NVIDIA's driver sees no GPU".into()) } else { Found::Cards(cards) })
}

fn nothing_unless(card_is_there: bool, reason: &str) -> Result<Found> {
    if card_is_there {
        return Err(Error::Device(format!("this machine has an NVIDIA GPU, but {reason}\n{INSTALL}")));
    }
    Ok(Found::Nothing(reason.into()))
}

fn cards() -> std::result::Result<Vec<Card>, DriverError> {
    let mut driver = 0;
    // SAFETY: it writes one integer.
    unsafe { sys::cuDriverGetVersion(&mut driver) }.result()?;
    let card = |ordinal| {
        let device = result::device::get(ordinal)?;
        // SAFETY: the driver has just named the device.
        let (major, minor, memory) = unsafe {
            (
                result::device::get_attribute(
                    device,
                    CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                )?,
                result::device::get_attribute(
                    device,
                    CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
                )?,
                result::device::total_mem(device)?,
            )
        };
        let uuid = result::device::get_uuid(device)?.bytes;
        Ok(Card {
            ordinal: ordinal as usize,
            name: result::device::get_name(device)?,
            architecture: (10 * major + minor) as u32,
            memory,
            driver: (driver as u32 / 1000, driver as u32 % 1000 / 10),
            uuid: bytemuck::cast(uuid),
        })
    };
    (0..result::device::get_count()?).map(card).collect()
}

const PCI: &str = "/sys/bus/pci/devices";

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Whether `nvidia0` or a sibling is there. In a container, only the cards that were passed in are.
fn has_device_file(dev: &Path) -> bool {
    entries(dev).any(|entry| {
        entry.file_name().to_string_lossy().strip_prefix("nvidia").is_some_and(|n| n.parse::<u32>().is_ok())
    })
}

/// Whether the bus has an NVIDIA graphics or compute card with no driver, or with one that cannot run CUDA.
fn has_unserved_card(pci: &Path) -> bool {
    entries(pci).map(|entry| entry.path()).any(|device| {
        let starts = |file, prefix| fs::read_to_string(device.join(file)).is_ok_and(|text| text.starts_with(prefix));
        let driver = fs::read_link(device.join("driver")).ok();
        starts("vendor", "0x10de") && starts("class", "0x03") && driver.is_none_or(|driver| driver.ends_with("nouveau"))
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_an_nvidia_card_without_its_driver_is_unserved() {
        for (vendor, class, driver, unserved) in [
            ("0x10de", "0x030200", None, true),
            ("0x10de", "0x030000", Some("nouveau"), true),
            ("0x10de", "0x030200", Some("nvidia"), false),
            ("0x10de", "0x030200", Some("vfio-pci"), false),
            ("0x10de", "0x040300", None, false),
            ("0x8086", "0x030000", None, false),
        ] {
            let pci = tempfile::tempdir().unwrap();
            let device = pci.path().join("0000:01:00.0");
            fs::create_dir(&device).unwrap();
            fs::write(device.join("vendor"), format!("{vendor}\n")).unwrap();
            fs::write(device.join("class"), format!("{class}\n")).unwrap();
            if let Some(driver) = driver {
                std::os::unix::fs::symlink(format!("../drivers/{driver}"), device.join("driver")).unwrap();
            }
            assert_eq!(has_unserved_card(pci.path()), unserved, "{vendor} {class} {driver:?}");
        }
    }

    #[test]
    fn the_control_files_alone_are_no_card() {
        let dev = tempfile::tempdir().unwrap();
        for (file, is_card) in [("nvidiactl", false), ("nvidia-uvm", false), ("nvidia3", true)] {
            fs::write(dev.path().join(file), "").unwrap();
            assert_eq!(has_device_file(dev.path()), is_card, "{file}");
        }
    }
}
