//! Speed and memory, as ratios. An argument picks the rows whose names contain it, and
//! docs/figures.md says how to read them.

mod checking;
mod command;
mod contests;
mod inputs;
mod reading;
mod rules;
mod solvers;
mod sweeps;

use std::env;

use wording_bench::rows::Rows;

fn main() {
    env::set_current_dir(env!("CARGO_MANIFEST_DIR")).expect("the package's folder");
    let folder = tempfile::tempdir().expect("a temporary folder");
    let folder = folder.path();
    // Cargo adds `--bench`.
    let filter = env::args().skip(1).find(|argument| argument != "--bench");
    let mut rows = Rows::new(filter.unwrap_or_default(), folder);
    sweeps::measure(&mut rows);
    solvers::measure(&mut rows);
    reading::measure(&mut rows, folder);
    inputs::measure(&mut rows);
    checking::measure(&mut rows, folder);
    rules::measure(&mut rows);
    contests::measure(&mut rows, folder);
    rows.finish();
}
