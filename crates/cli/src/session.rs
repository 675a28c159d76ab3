//! What every command that judges does: run, save each finding at once, and end with a report.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::Instant;

use anyhow::{Context, Result};
use wording_engine::{Case, Counterexample};
use wording_model::Utterance;

use crate::args::Outputs;
use crate::games::Games;
use crate::interrupt::Interrupt;
use crate::report::{Ending, Found, Provenance, Remark, Report};
use crate::shell::Invocation;
use crate::{corpus, output};

pub struct Session<'a> {
    pub start: Instant,
    pub games: Games,
    pub outputs: &'a Outputs,
    pub interrupt: &'a Interrupt,
    pub report: &'a Mutex<Report>,
}

/// The seed that was given, or a fresh one that every JSON reader keeps exactly.
pub fn settle_seed(given: Option<u64>, announce: bool) -> u64 {
    given.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) >> 11;
        if announce {
            output::note(&format!("seed {seed}"));
        }
        seed
    })
}

/// Sets the number of threads that sweeps use.
pub fn use_threads(threads: Option<u16>) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    pool.build_global().context("cannot start threads")
}

/// Finds out before a long run, rather than after it, that its findings have nowhere to go.
pub fn prepare_to_save(outputs: &Outputs) -> Result<()> {
    let Some(folder) = &outputs.save else { return Ok(()) };
    fs::create_dir_all(folder).with_context(|| format!("cannot save to {}", folder.display()))
}

impl Session<'_> {
    pub fn report(&self) -> MutexGuard<'_, Report> {
        self.report.lock().expect("no thread panics while it writes the report")
    }

    /// Settles the seed. A fresh one is told at once when the run may be long, in case it is killed.
    pub fn seed(&self, given: Option<u64>, announce: bool) -> u64 {
        *self.report().seed.insert(settle_seed(given, announce))
    }

    /// Makes every finding. It is saved at once under the name of the solver to `blame`, if there is
    /// one, and the command to `reproduce` it may refer to that file.
    pub fn finding(
        &self,
        blame: Option<&str>,
        counterexample: Counterexample<Case>,
        origin: Provenance,
        remark: Option<Remark>,
        reproduce: impl FnOnce(&Counterexample<Case>, Option<&Path>) -> Invocation,
    ) -> Ending {
        let saved = blame.and_then(|solver| {
            let name = Path::new(solver).file_name().unwrap_or_default().to_string_lossy();
            let origin = format!("{name} fails here; shrunk from {origin}");
            self.save(&counterexample.position, &origin, counterexample.failure.transcript())
        });
        let reproduce = reproduce(&counterexample, saved.as_deref());
        Ending::Failed(Box::new(Found { counterexample, origin, reproduce, saved, remark }))
    }

    /// Saves a case if `--save` asks for it. A failure to do so does not stop the run.
    pub fn save(&self, case: &Case, origin: &str, transcript: &[Utterance]) -> Option<PathBuf> {
        let saved =
            corpus::save(self.outputs.save.as_ref()?, &self.games, case, origin, transcript);
        let path = saved.inspect_err(|error| self.report().error(error)).ok()?;
        self.report().saved.insert(path.clone());
        Some(path)
    }
}
