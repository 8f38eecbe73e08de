//! The real binary without a driver, and on a mock of NVIDIA's libraries that runs the real kernels on the CPU.

#[path = "../../../nmt/tests/it/cuda/stand_in/compile.rs"]
mod compile;

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use pipe_kernels::Precision;
use pipe_kernels::cuda::SOURCES;

use crate::lab::{Ended, Lab, RECIPE, Started};

const TRAINING: &str = r#"
targets = ["run", "output"]
vars = { steps = 3, precision = "f32" }
[steps]
corpus = { op = "read", source = "text", target = "text", langs = ["en", "de"] }
vocab = { op = "vocab", input = "@corpus", size = 40 }
output = { op = "translate", model = "@run", input = "line", beam = 2 }
[steps.run]
op = "train"
corpus = "@corpus"
vocab = "@vocab"
model = { layers = 1, width = 16, feed_forward = 24, heads = 2 }
steps = "${steps}"
precision = "${precision}"
batch_tokens = 32
"#;

fn lab() -> Lab {
    let lab = Lab::new(TRAINING);
    lab.write("text", "a cat sat\nthe cat\na dog sat\nthe dog sat down\n");
    lab.write("line", "a dog\n");
    lab
}

/// A machine with these cards and this driver. `None` without a C++ compiler.
fn mock(lab: &Lab, cards: &str, driver: &str, arguments: &[&str]) -> Option<Command> {
    let (library, folder) = (compile::library(include_str!("mock_cuda.cpp"))?, lab.beside("cuda"));
    if fs::create_dir(&folder).is_ok() {
        for name in ["libcuda.so", "libnvrtc.so.12", "libcublasLt.so.12"] {
            symlink(&library, folder.join(name)).unwrap();
        }
    }
    let mut command = lab.command(arguments);
    command.env_remove("CUDA_VISIBLE_DEVICES").env("LD_LIBRARY_PATH", &folder).env("PIPE_CUDA_PATH", &folder);
    command.env("MOCK_CARDS", cards).env("MOCK_DRIVER", driver);
    command.env("MOCK_KERNELS_0", compile::kernels(SOURCES, Precision::F32)?);
    command.env("MOCK_KERNELS_1", compile::kernels(SOURCES, Precision::Bf16)?);
    Some(command)
}

fn on_cards(lab: &Lab, cards: &str, arguments: &[&str]) -> Option<Command> {
    mock(lab, cards, "12040", &[&["run", RECIPE, "--json"], arguments].concat())
}

fn end(command: &mut Command) -> Ended {
    let ended = Started::new(command).wait();
    assert!(!ended.stderr.contains("mock CUDA: cu"), "{}", ended.stderr);
    ended
}

fn loss(ended: &Ended) -> f64 {
    ended.step("run")["stats"]["loss"].as_f64().unwrap()
}

#[test]
fn asking_for_cuda_without_a_gpu_says_so() {
    let lab = lab();
    let ended =
        lab.start(&["--device", "cuda"]).wait().exits(1).says("`--device cuda` found no GPU").says("--device cpu");
    assert!(ended.with_status("ran").is_empty());
    let doctor = lab.pipe(&["doctor"]).exits(0).stdout;
    assert!(doctor.contains("portable") && doctor.contains("GPU: none, since CUDA_VISIBLE_DEVICES"), "{doctor}");
}

#[test]
fn an_unusable_gpu_is_an_error_with_the_fix() {
    let lab = lab();
    let Some(mut old_driver) = mock(&lab, "90", "11040", &["run", RECIPE]) else { return };
    end(&mut old_driver).exits(1).says("GPU 0: Mock (sm_90, 2 GiB) cannot be used").says("upgrade NVIDIA's driver");
    end(&mut on_cards(&lab, "990", &[]).unwrap())
        .exits(1)
        .says("cannot compile for sm_990")
        .says("pip install --upgrade");
    end(&mut on_cards(&lab, "61", &["--set", "precision=bf16"]).unwrap()).exits(1).says("has no bf16");
    end(&mut mock(&lab, "90", "11040", &["run", RECIPE, "--device", "cpu"]).unwrap()).exits(0);
}

#[test]
fn auto_takes_a_usable_gpu_and_compiles_once() {
    let lab = lab();
    let Some(mut first) = on_cards(&lab, "37 90", &["--set", "precision=auto"]) else { return };
    let first = end(&mut first).exits(0).says("GPU 0: Mock (sm_37, 2 GiB) cannot be used").says("run on GPU 1: Mock");
    assert_eq!(first.stderr.matches("mock CUDA: compiled").count(), 1);
    let second = end(&mut on_cards(&lab, "37 90", &["--set", "precision=auto", "--set", "steps=4"]).unwrap()).exits(0);
    assert!(!second.stderr.contains("mock CUDA: compiled"));
    assert_eq!(second.step("run")["stats"]["updates_run"], 1);
}

#[test]
fn a_checkpoint_moves_between_cpu_and_gpu() {
    let (moved, unbroken) = (lab(), lab());
    let Some(mut on_gpu) = on_cards(&moved, "61", &["--set", "steps=7"]) else { return };
    moved.run(&[]);
    assert_eq!(end(&mut on_gpu).exits(0).says("on GPU 0").step("run")["stats"]["updates_run"], 4);
    let [found, expected] = [&moved, &unbroken].map(|lab| lab.run(&["--set", "steps=9"]));
    assert_eq!(found.step("run")["stats"]["updates_run"], 2);
    assert!((loss(&found) - loss(&expected)).abs() < 1e-3, "{} against {}", loss(&found), loss(&expected));
}

#[test]
fn two_gpus_train_side_by_side() {
    let lab = lab();
    let second = TRAINING.split("[steps.run]").nth(1).unwrap();
    lab.write(RECIPE, format!("{TRAINING}[steps.other]{second}seed = 5"));
    let Some(mut command) = on_cards(&lab, "90 61", &["run", "other"]) else { return };
    end(&mut command).exits(0).says("on GPU 0: Mock (sm_90").says("on GPU 1: Mock (sm_61");
}

#[test]
fn a_card_that_computes_wrongly_trains_nothing() {
    let lab = lab();
    let Some(mut doctor) = mock(&lab, "90", "13000", &["doctor"]) else { return };
    let healthy = end(&mut doctor).exits(0).stdout;
    assert!(healthy.contains("cuBLASLt: 12.0.1") && healthy.matches("ok     Muon").count() == 2, "{healthy}");

    let damaged = compile::kernels(&SOURCES.replace("g[i] += mu * m[i]", "g[i] = m[i]"), Precision::F32).unwrap();
    assert!(end(doctor.env("MOCK_KERNELS_0", &damaged)).exits(1).stdout.contains("FAILED Muon"));
    let ended =
        end(on_cards(&lab, "90", &[]).unwrap().env("MOCK_KERNELS_0", &damaged)).exits(1).says("computes wrongly: Muon");
    assert_eq!(ended.with_status("failed"), ["run"]);
}
