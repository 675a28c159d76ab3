//! `check`: somebody's solution files against the oracle.

mod advice;
mod bench;
mod schedule;
mod stages;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use wording_game::{GameKind, Pieces, Position, Wording};
use wording_harness::engine::BuiltIn;
use wording_runner::{Containment, Error, Program, Request, Subject};

use self::bench::Bench;
use self::schedule::{Failed, Progress};
use crate::args::Check;
use crate::input::{Reader, Stored};
use crate::layout::{plain, size};
use crate::output;
use crate::report::{Found, Row};
use crate::session::Session;

/// What the checks of all files have in common.
struct Run<'a, 's> {
    session: &'a mut Session<'s>,
    args: &'a Check,
    seed: u64,
    containment: Containment,
    /// The cases of `--input`, or else those in the `--save` folder.
    stored: Vec<Stored>,
}

pub fn run(session: &mut Session<'_>, args: &Check) -> Result<()> {
    let stored = stored(args)?;
    session.start(Some(1))?;
    // A closed terminal must not leave a solution running.
    #[cfg(unix)]
    session.catch(signal_hook::consts::SIGHUP)?;
    // If our parent left this signal ignored, the system would discard children's exit statuses.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGCHLD, Arc::default())?;
    let seed = session.seed(args.seed, args.time.is_some());
    let defaults = Containment::default();
    let containment = Containment {
        time: args.timeout.unwrap_or(defaults.time),
        memory: args.memory.unwrap_or(defaults.memory),
        output: args.max_output.unwrap_or(defaults.output),
        compile_time: args.compile_timeout.unwrap_or(defaults.compile_time),
    };
    let mut run = Run { session, args, seed, containment, stored };
    let files = args.files.iter().map(|file| Some(file.as_path()));
    for file in files.chain(args.files.is_empty().then_some(None)) {
        let name = file.map(|file| file.display().to_string()).or_else(|| args.cmd.clone());
        let mut row = Row { game: args.game, ..Row::new(name.unwrap_or_default()) };
        if let Err(error) = run.check(file, &mut row) {
            row.error = Some(format!("{error:#}"));
            if args.outputs.json {
                output::error(&format!("{}: {error:#}", row.solver));
            }
        }
        run.session.report.rows.push(row);
    }
    Ok(())
}

fn stored(args: &Check) -> Result<Vec<Stored>> {
    let reader = Reader::default();
    if let Some(input) = &args.input {
        let cases: Vec<Stored> =
            reader.read_all(std::slice::from_ref(input)).into_iter().collect::<Result<_>>()?;
        cases.iter().try_for_each(|case| case.valid().map(drop))?;
        return Ok(cases);
    }
    let folders =
        args.outputs.save.iter().flat_map(|root| GameKind::ALL.map(|game| root.join(game.name())));
    let folders: Vec<PathBuf> = folders
        .filter(|folder| folder.read_dir().is_ok_and(|mut files| files.next().is_some()))
        .collect();
    let cases = reader.read_all(&folders).into_iter().map(|case| {
        let case = case?;
        case.valid()?;
        Ok(case)
    });
    let skip = |error: &anyhow::Error| output::note(&format!("skipping {error:#}"));
    Ok(cases.filter_map(|case: Result<Stored>| case.inspect_err(skip).ok()).collect())
}

impl Run<'_, '_> {
    fn check(&mut self, file: Option<&Path>, row: &mut Row) -> Result<()> {
        ensure!(!self.session.interrupted(), Error::Interrupted);
        let spinner =
            ProgressBar::new_spinner().with_message(format!("{}: building", plain(&row.solver)));
        let spinner = spinner.with_finish(indicatif::ProgressFinish::AndClear);
        spinner.enable_steady_tick(Duration::from_millis(100));
        let program = Program::build(&Request {
            subject: self.subject(file)?,
            game: self.args.game,
            entry: self.args.entry.clone(),
            containment: self.containment,
            interrupt: Arc::clone(&self.session.interrupt),
        })?;
        (row.game, row.about) = (Some(program.game()), program.description());
        match program.game() {
            GameKind::Wording => self.examine::<Wording>(program, file, row, &spinner),
            GameKind::Pieces => self.examine::<Pieces>(program, file, row, &spinner),
        }
    }

    fn subject(&self, file: Option<&Path>) -> Result<Subject> {
        let Some(command) = &self.args.cmd else {
            return Ok(Subject::File(file.context("there is no file to check")?.to_owned()));
        };
        let mut words = shlex::split(command).context("--cmd has a quote that is not closed")?;
        ensure!(!words.is_empty(), "--cmd names no program");
        if let Some(file) = file {
            ensure!(file.exists(), "there is no such file");
            let name = file.to_str().context("with --cmd, a file's name has to be UTF-8")?;
            if !words.iter().any(|word| word == name) {
                words.push(if name.starts_with('-') {
                    format!("./{name}")
                } else {
                    name.to_owned()
                });
            }
        }
        Ok(Subject::Command(words))
    }

    fn examine<G: BuiltIn>(
        &mut self,
        program: Program,
        file: Option<&Path>,
        row: &mut Row,
        spinner: &ProgressBar,
    ) -> Result<()> {
        let limits = self.args.sizes.lower(program.limits());
        let notes: String = program
            .notes()
            .iter()
            .map(|note| format!(" Note: {}.", note.trim_end_matches('.')))
            .collect();
        let stages = stages::stages::<G>(self.args, &self.stored, limits)?;
        let mut bench = Bench::new(program, limits, self.containment.time);
        let mut progress = Progress::default();
        let show = |what: &str| spinner.set_message(format!("{}: {what}", plain(&row.solver)));
        let failed = schedule::run(&mut bench, &stages, self.seed, self.args, &mut progress, show);
        row.cases = progress.cases();
        let covered = progress.describe(G::KIND);
        self.session
            .report
            .covered
            .push(format!("{} ({}): {covered}.{notes}", row.solver, row.about));
        let Some(Failed { stage, index, suspect }) = failed? else {
            ensure!(row.cases > 0, "none of the cases is of {} and within the limits", G::KIND);
            return Ok(());
        };
        show("shrinking");
        let first: Position = suspect.position.clone().into();
        let finding = bench.reduce(suspect).map(Into::into);
        let origin = format!("{} ({})", stage.origin(index, self.seed), size(&first));
        let name = file
            .and_then(Path::file_name)
            .map_or(row.solver.as_str().into(), |name| name.to_string_lossy());
        let saved = self
            .session
            .save(&finding.position, &format!("{name} fails here; shrunk from {origin}"));
        let check = advice::command(self.args, file);
        let reproduce = advice::reproduce(
            check,
            self.args,
            self.seed,
            &finding,
            saved.as_deref(),
            stage,
            index,
        );
        let remark = advice::remark(&finding, progress.cases() - 1, self.containment.time);
        row.found = Some(Found { finding, origin, reproduce, saved, remark });
        Ok(())
    }
}
