//! The rows of the benchmark. A row that the filter leaves out calls none of its closures.

use std::path::Path;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};

use crate::ratio::Ratio;

/// A name, and a measurement in seconds.
pub type Side<'a> = (&'a str, &'a dyn Fn() -> f64);

/// Measures and prints the rows whose names contain a filter.
pub struct Rows {
    criterion: Criterion<Ratio>,
    filter: String,
    matched: bool,
}

impl Rows {
    /// `folder` should be a fresh one: criterion would call a higher ratio than last time a regression.
    pub fn new(filter: String, folder: &Path) -> Self {
        let criterion = Criterion::default()
            .with_measurement(Ratio)
            .sample_size(10)
            .warm_up_time(Duration::from_millis(100))
            .measurement_time(Duration::from_secs(5))
            .output_directory(folder);
        Self { criterion, filter, matched: false }
    }

    /// Whether the row with this name is asked for.
    pub fn wants(&mut self, name: &str) -> bool {
        let is_wanted = name.contains(&self.filter);
        self.matched |= is_wanted;
        is_wanted
    }

    /// Has criterion sample `peer` divided by `ours`. Each returns its cost for the same work.
    pub fn quick(&mut self, name: &str, ours: impl Fn() -> f64, peer: impl Fn() -> f64) {
        if !self.wants(name) {
            return;
        }
        let (topic, row) = name.split_once('/').expect("a name starts with its topic");
        let mut group = self.criterion.benchmark_group(topic);
        group.sampling_mode(SamplingMode::Flat).bench_function(row, |bencher| {
            // Criterion divides the sum by the number of iterations.
            bencher.iter_custom(|iterations| (0..iterations).map(|_| peer() / ours()).sum());
        });
        group.finish();
    }

    /// For sides that take seconds, of which criterion would want eleven runs. Runs them in turn, and
    /// prints each one's median time and how many times as fast the first is.
    pub fn slow(&mut self, name: &str, rounds: usize, sides: &[Side<'_>]) {
        if !self.wants(name) {
            return;
        }
        println!("{name}");
        let round = |_| sides.iter().map(|(_, measure)| measure()).collect();
        let rounds: Vec<Vec<f64>> = (0..rounds).map(round).collect();
        for (index, (side, _)) in sides.iter().enumerate() {
            let [_, time, _] = spread(rounds.iter().map(|times| times[index]));
            print!("    {side:18}{:>10.2?}", Duration::from_secs_f64(time));
            if index > 0 {
                let [least, median, most] =
                    spread(rounds.iter().map(|times| times[index] / times[0]));
                print!("    [{least:.2} x {median:.2} x {most:.2} x]");
            }
            println!();
        }
        println!();
    }

    /// For a ratio that hardly varies, such as one of memory.
    pub fn once(&mut self, name: &str, ratio: impl FnOnce() -> f64) {
        if self.wants(name) {
            println!("{name}    {:.2} x\n", ratio());
        }
    }

    /// # Panics
    /// If the filter left out every row.
    pub fn finish(self) {
        assert!(self.matched, "no row has {:?} in its name", self.filter);
    }
}

/// The least, the median and the greatest.
fn spread(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    [0, values.len() / 2, values.len() - 1].map(|rank| values[rank])
}
