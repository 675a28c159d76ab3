use std::{fmt, io};

use wording_game::{GameKind, Limits, Position};

use crate::language::{self, Build};
use crate::session::{Plan, Protocol, Session, Setback};
use crate::workspace::Workspace;
use crate::{Error, Fault, Request, Run, Subject, contest};

/// A solution, built and ready for cases.
///
/// Dropping it kills everything that it started and removes everything that it wrote.
pub struct Program {
    // Fields drop in order: processes must be gone before their folder is.
    session: Option<Session>,
    workspace: Workspace,
    request: Request,
    build: Build,
    limits: Limits,
    /// Whether to use the plan's hasty launch: from a fault until the next restart.
    hasty: bool,
}

impl Program {
    /// Finds the entry point, compiles the solution and checks that it loads.
    ///
    /// # Errors
    /// If any of that fails, or on an interrupt.
    pub fn build(request: &Request) -> Result<Self, Error> {
        if cfg!(not(unix)) {
            return Err(Error::Unsupported);
        }
        request.check_interrupt()?;
        let name = match &request.subject {
            Subject::File(path) => path.file_name().map(|name| name.to_string_lossy().into_owned()),
            Subject::Command(_) => None,
        };
        let workspace = Workspace::new(name)?;
        let build = match &request.subject {
            Subject::File(path) => language::build(path, request, &workspace)?,
            Subject::Command(argv) => command(argv, request, &workspace)?,
        };
        let request = request.clone();
        let mut program = Self {
            session: None,
            workspace,
            request,
            build,
            limits: Limits::CONTEST,
            hasty: false,
        };
        program.load()?;
        Ok(program)
    }

    /// The game that it plays.
    pub fn game(&self) -> GameKind {
        self.build.game
    }

    /// The language and the entry point, such as `Python, Solution.canAliceWin`.
    pub fn description(&self) -> String {
        self.build.description.clone()
    }

    /// The contest's limits, lowered to what the signature can hold. Cases must keep to them.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// What a report should say about how the solution was run. Raw text.
    pub fn notes(&self) -> &[String] {
        &self.build.notes
    }

    /// Makes the next case run in a fresh process.
    pub fn restart(&mut self) {
        self.session = None;
        self.hasty = false;
    }

    /// Answers the cases in order, and stops at the first fault.
    ///
    /// To keep shrinking quick, a process may outlive an exception, and after one fault a
    /// sanitizer's later reports lack their line numbers. [`restart`](Self::restart) undoes both,
    /// so call it before the run that confirms a fault.
    ///
    /// # Errors
    /// If the solution cannot be started or lacks a library, if a case is of the other game, or on
    /// an interrupt.
    pub fn run(&mut self, cases: &[Position]) -> Result<Run, Error> {
        if cases.iter().any(|case| case.game() != self.game()) {
            return Err(Error::WrongGame(self.game()));
        }
        let mut run = Run::default();
        // Memory and output are watched from outside, so an excess has several suspects, and may
        // be the work of all together. Cases before this index are retried one at a time.
        let mut suspects_end = 0;
        while run.answers.len() < cases.len() && run.fault.is_none() {
            let next = run.answers.len();
            let batch = if next < suspects_end { &cases[next..=next] } else { &cases[next..] };
            let mut session = match self.session.take().filter(Session::is_usable) {
                Some(session) => session,
                None => self.start()?,
            };
            let alone = session.is_fresh() && batch.len() == 1;
            let setback = session.exchange(batch, &mut run.answers).map_err(|e| self.present(e))?;
            run.printed = self.workspace.rename(&session.printed());
            match setback {
                None => {}
                Some(Setback::Fault(fault)) => run.fault = Some(fault),
                Some(Setback::Excess { fault, cleared }) => {
                    suspects_end = suspects_end.max(run.answers.len() + 1);
                    run.answers.truncate(cleared);
                    run.fault = alone.then_some(fault);
                }
            }
            self.session = Some(session).filter(Session::is_usable);
        }
        if run.fault.is_some() && !self.hasty && self.build.plan.hasty.is_some() {
            self.session = None;
            self.hasty = true;
        }
        run.fault = run.fault.map(|it| Fault { detail: self.workspace.present(&it.detail), ..it });
        Ok(run)
    }

    fn start(&self) -> Result<Session, Error> {
        let plan = &self.build.plan;
        let plan = if self.hasty { plan.in_haste() } else { plan.clone() };
        Session::start(plan, &self.request, &self.workspace)
    }

    /// Starts the first process, and takes in what its driver has to say.
    fn load(&mut self) -> Result<(), Error> {
        let session = self.start()?;
        let greeting = session.greeting();
        self.build.notes.extend(greeting.notes.iter().map(|note| self.workspace.present(note)));
        if let Some(width) = greeting.row_width {
            // The last byte of a row ends the string.
            self.limits = self.limits.with_word_length(width.saturating_sub(1));
            let letters = self.limits.word_length();
            self.build.notes.push(format!(
                "words were kept to {letters} letters, to fit rows of {width} characters"
            ));
        }
        #[cfg(unix)]
        self.build.notes.extend(crate::process::shortfalls(&self.build.plan.launch));
        self.session = Some(session);
        Ok(())
    }

    fn present(&self, error: Error) -> Error {
        match error {
            Error::Load(message) => Error::Load(self.workspace.present(&message)),
            other => other,
        }
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Program").field(&self.build.description).finish()
    }
}

fn command(argv: &[String], request: &Request, workspace: &Workspace) -> Result<Build, Error> {
    let [program, arguments @ ..] = argv else {
        let reason = io::Error::new(io::ErrorKind::InvalidInput, "the command is empty");
        return Err(Error::Spawn { command: String::new(), reason });
    };
    let game = request.game.or_else(|| contest::game_of_command(argv)).ok_or(Error::UnknownGame)?;
    let launch = workspace
        .command(program)
        .args(arguments)
        .folder(None)
        .env("PYTHONDONTWRITEBYTECODE", "1")
        .stack(language::STACK);
    let plan = Plan::new(launch, Protocol::Plain);
    Ok(Build { plan, game, description: "command, whole program".into(), notes: Vec::new() })
}
