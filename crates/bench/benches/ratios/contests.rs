//! `check` on a right C++ program that reads many tests, against the usual stress loop.

use std::cell::LazyCell;
use std::path::Path;

use wording_bench::ratio::seconds;
use wording_bench::rows::Rows;

use crate::command::{SUBJECT, argument, output, per_case};

const CHECK: &str = "check peers/stress/solution.cpp --game ../../docs/examples/stairs.py --seed 1";
const LOOP_CASES: u32 = 500;

pub fn measure(rows: &mut Rows, folder: &Path) {
    // The loop's time leaves out compiling, and that of `check` does not.
    let programs = LazyCell::new(|| {
        for name in ["generator", "brute", "solution"] {
            let source = format!("peers/stress/{name}.cpp");
            output("c++", &["-O2", &source, "-o", &argument(&folder.join(name))]);
        }
        argument(folder)
    });
    let stress = || {
        let args = ["peers/stress/loop.sh", &programs, &LOOP_CASES.to_string()];
        seconds(1, || output("sh", &args)) / f64::from(LOOP_CASES)
    };
    // `--cases` counts inputs, and each holds hundreds of tests.
    for (name, options) in [("default", ""), ("small", " --profile small --cases 100")] {
        let check = || per_case(SUBJECT, &format!("{CHECK}{options}"));
        let name = format!("contests/{name}, time for a case");
        rows.slow(&name, 3, &[("check", &check), ("stress loop", &stress)]);
    }
}
