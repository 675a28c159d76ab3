//! A criterion measurement whose unit is "times as fast".
//!
//! Each sample runs both sides back to back and yields their ratio. Whatever else the machine is
//! doing then slows both alike, which two separate benchmarks could not promise.

use std::hint::black_box;
use std::time::Instant;

use criterion::Throughput;
use criterion::measurement::{Measurement, ValueFormatter};

/// The quotient of two measurements.
pub struct Ratio;

/// The seconds that a call takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

/// The seconds that each of `repeats` calls takes.
pub fn seconds<T>(repeats: u32, mut work: impl FnMut() -> T) -> f64 {
    let (total, ()) = timed(|| (0..repeats).for_each(|_| drop(black_box(work()))));
    total / f64::from(repeats)
}

impl Measurement for Ratio {
    type Intermediate = ();
    type Value = f64;

    fn start(&self) {}

    fn end(&self, (): ()) -> f64 {
        unreachable!("ratios come from `iter_custom`")
    }

    fn add(&self, x: &f64, y: &f64) -> f64 {
        x + y
    }

    fn zero(&self) -> f64 {
        0.0
    }

    fn to_f64(&self, value: &f64) -> f64 {
        *value
    }

    fn formatter(&self) -> &dyn ValueFormatter {
        self
    }
}

impl ValueFormatter for Ratio {
    fn scale_values(&self, _: f64, _: &mut [f64]) -> &'static str {
        "x"
    }

    fn scale_throughputs(&self, _: f64, _: &Throughput, _: &mut [f64]) -> &'static str {
        "x"
    }

    fn scale_for_machines(&self, _: &mut [f64]) -> &'static str {
        "x"
    }
}
