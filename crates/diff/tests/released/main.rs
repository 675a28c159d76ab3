//! What version 0.1.0 promised: generated cases, fuzzer inputs, stored cases, JSON and exit codes.
//!
//! Everything in `data/` and every digest here came from that release. A failure is a broken
//! promise, so mend the program and leave the expected value alone.

mod commands;
mod files;
mod fuzzer_inputs;
mod pins;
#[path = "../support/mod.rs"]
mod support;
