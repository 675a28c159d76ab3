//! What version 0.1.0 promised: generated cases, fuzzer inputs, stored cases, JSON, exit codes and
//! the documented Rust interface.
//!
//! Everything in `data/` and every digest here came from that release. A failure is a broken
//! promise, so mend the program and leave the expected value alone.

mod commands;
mod files;
mod fuzzer_inputs;
mod harness_api;
mod library_api;
mod nim;
mod pins;
#[path = "../support/mod.rs"]
mod support;
