//! A criterion measurement whose unit is "times as fast".
//!
//! Each sample runs both sides back to back and yields their ratio. Whatever else the machine is
//! doing then slows both alike, which two separate benchmarks could not promise.

use std::hint::black_box;
use std::time::Instant;

use criterion::measurement::{Measurement, ValueFormatter};
use criterion::{Criterion, SamplingMode, Throughput};

/// The quotient of two measurements.
pub struct Ratio;

/// Measures `peer` divided by `ours`. Each returns its cost for the same amount of work.
pub fn compare(
    criterion: &mut Criterion<Ratio>,
    name: &str,
    mut peer: impl FnMut() -> f64,
    mut ours: impl FnMut() -> f64,
) {
    let mut group = criterion.benchmark_group("ratio");
    group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
        // Criterion divides the sum by the number of iterations.
        bencher.iter_custom(|iterations| (0..iterations).map(|_| peer() / ours()).sum());
    });
    group.finish();
}

/// The seconds that each of `repeats` calls takes.
pub fn seconds<T>(repeats: u32, mut work: impl FnMut() -> T) -> f64 {
    let start = Instant::now();
    (0..repeats).for_each(|_| drop(black_box(work())));
    start.elapsed().as_secs_f64() / f64::from(repeats)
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
