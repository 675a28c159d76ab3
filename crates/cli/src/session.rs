//! What every command that judges does: run, save each finding at once, and end with a report.

use std::ffi::c_int;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};
use wording_game::Position;
use wording_harness::engine::{BuiltIn, Event, Outcome, Shard, Solver, Source, Standing, Sweep};

use crate::args::Outputs;
use crate::report::{Found, Report, Role, Row};
use crate::shell::Invocation;
use crate::{Exit, corpus, output};

pub struct Session<'a> {
    pub report: Report,
    pub outputs: &'a Outputs,
    pub interrupt: Arc<AtomicBool>,
}

/// One game's run of built-in solvers.
pub struct Job<'a, G> {
    pub solvers: &'a [Solver<'a, G>],
    pub source: Source<'a, G>,
    pub shard: Shard,
    pub time: Option<Duration>,
    /// What is asked of known-bad solvers. Sound ones are always on trial.
    pub known_bad: Role,
    /// Whether to save the counterexamples of solvers that are not on trial.
    pub save_all: bool,
    /// Says where the case with a given number came from.
    pub origin: &'a dyn Fn(u64) -> String,
    /// A command that shrinks that case again for a solver, for when the result is too long to paste.
    pub again: &'a dyn Fn(u64, &str) -> Invocation,
}

/// Runs `work` and reports, also when it ends with an error.
pub fn judge(
    command: &'static str,
    inputs: &[PathBuf],
    outputs: &Outputs,
    work: impl FnOnce(&mut Session<'_>) -> Result<()>,
) -> Result<Exit> {
    let reports = [&outputs.junit, &outputs.markdown].into_iter().flatten();
    for report in reports.filter_map(|report| report.canonicalize().ok()) {
        let is_input = inputs.iter().any(|input| input.canonicalize().is_ok_and(|it| it == report));
        ensure!(!is_input, "{} is an input, and a report would overwrite it", report.display());
    }
    let mut session = Session { report: Report::new(command), outputs, interrupt: Arc::default() };
    if let Err(error) = prepare(outputs).and_then(|()| work(&mut session)) {
        session.report.error(&error);
    }
    session.report.interrupted = session.interrupted();
    Ok(session.report.emit(outputs))
}

/// Finds out before a long run, rather than after it, that its results have nowhere to go. An old
/// report is emptied, so that a run that is killed leaves no stale pass behind.
fn prepare(outputs: &Outputs) -> Result<()> {
    for file in [&outputs.junit, &outputs.markdown].into_iter().flatten() {
        let create = || {
            file.parent().map(fs::create_dir_all).transpose()?;
            fs::File::create(file)
        };
        create().with_context(|| format!("cannot write {}", file.display()))?;
    }
    let Some(folder) = &outputs.save else { return Ok(()) };
    fs::create_dir_all(folder).with_context(|| format!("cannot save to {}", folder.display()))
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

impl Session<'_> {
    /// From here on Ctrl-C ends the run with a report, instead of ending the process.
    pub fn start(&self, threads: Option<u16>) -> Result<()> {
        [SIGINT, SIGTERM].into_iter().try_for_each(|signal| self.catch(signal))?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
        pool.build_global().context("cannot start threads")
    }

    pub fn catch(&self, signal: c_int) -> Result<()> {
        signal_hook::flag::register(signal, Arc::clone(&self.interrupt))?;
        Ok(())
    }

    pub fn interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    /// Settles the seed. A fresh one is told at once when the run may be long, in case it is killed.
    pub fn seed(&mut self, given: Option<u64>, announce: bool) -> u64 {
        *self.report.seed.insert(settle_seed(given, announce))
    }

    /// Saves a case if `--save` asks for it. A failure to do so does not stop the run.
    pub fn save(&mut self, position: &Position, origin: &str) -> Option<PathBuf> {
        let saved = corpus::save(self.outputs.save.as_ref()?, position, origin);
        let path = saved.inspect_err(|error| self.report.error(error)).ok()?;
        self.report.saved.insert(path.clone());
        Some(path)
    }

    /// Runs a job, and returns a row for each of its solvers.
    pub fn sweep<G: BuiltIn>(&mut self, job: &Job<'_, G>) -> (Vec<Row>, Outcome<G>) {
        let role = |solver: &Solver<'_, G>| match solver.standing {
            Standing::Sound => Role::OnTrial,
            Standing::KnownBad => job.known_bad,
        };
        let mut rows: Vec<Row> = job.solvers.iter().map(|s| Row::built_in(s, role(s))).collect();
        let (start, time, interrupt) = (Instant::now(), job.time, Arc::clone(&self.interrupt));
        let stop = || {
            interrupt.load(Ordering::Relaxed) || time.is_some_and(|time| start.elapsed() >= time)
        };
        let total = time.map_or(job.source.len_of(job.shard), |time| time.as_millis() as u64);
        let bar = progress_bar(total).with_prefix(G::KIND.name());
        let sweep = Sweep { shard: job.shard, stop: &stop, ..Sweep::new(job.solvers) };
        let outcome = sweep.run(&job.source, |event| match event {
            Event::Progress(done) => {
                bar.set_position(time.map_or(done, |_| start.elapsed().as_millis() as u64));
                bar.set_message(indicatif::HumanCount(done).to_string());
            }
            Event::Caught(index, caught) => {
                let (row, origin) = (&mut rows[index], (job.origin)(caught.case));
                let finding = caught.finding.clone().map(Into::into);
                let saved = (job.save_all || row.role == Role::OnTrial)
                    .then(|| {
                        self.save(
                            &finding.position,
                            &format!("{} fails here; shrunk from {origin}", row.solver),
                        )
                    })
                    .flatten();
                let replay = || Invocation::new("replay").option("--solver", &row.solver);
                let reproduce = (replay().flag("-").fed_with(&finding.position))
                    .or_else(|| Some(replay().path(saved.as_ref()?)))
                    .unwrap_or_else(|| (job.again)(caught.case, &row.solver));
                row.found = Some(Found { finding, origin, reproduce, saved, remark: None });
            }
        });
        bar.finish_and_clear();
        for (row, record) in rows.iter_mut().zip(&outcome.records) {
            (row.cases, row.failures) = (outcome.coverage.positions, Some(record.failures));
        }
        (rows, outcome)
    }
}

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(total: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix:8} {bar:30} {percent:>3}%  {msg} done, {eta} left");
    ProgressBar::new(total).with_style(style.expect("the template is valid"))
}
