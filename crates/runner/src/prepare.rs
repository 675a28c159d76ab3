//! From a request to something that can be started.

use std::io;
use std::path::{self, Path};

use wording_model::Constants;

use crate::error::Error;
use crate::instance::{Declaration, Plan, Protocol};
use crate::language::{Build, Language, STACK};
use crate::request::{Code, Request, Solution};
use crate::workspace::{SUBMISSION, Workspace};
use crate::{clues, entry, scaffolding};

pub struct Prepared {
    pub plan: Plan,
    /// `None` for a whole program.
    pub declaration: Option<Declaration>,
    pub greatest_exact_integer: Option<u64>,
    pub problem: usize,
    pub description: String,
    pub notes: Vec<String>,
    pub constants: Constants,
    pub writes_a_file: bool,
}

pub fn prepare(request: &Request, workspace: &Workspace) -> Result<Prepared, Error> {
    match &request.solution {
        Solution::Code(code) => compile(code, request, workspace),
        Solution::Command(argv) => command(argv, request, workspace),
    }
}

fn command(argv: &[String], request: &Request, workspace: &Workspace) -> Result<Prepared, Error> {
    let [program, arguments @ ..] = argv else {
        let reason = io::Error::new(io::ErrorKind::InvalidInput, "the command is empty");
        return Err(Error::Spawn { command: String::new(), reason });
    };
    let launch = workspace.command(program).args(arguments).folder(None);
    let launch = launch.env("PYTHONDONTWRITEBYTECODE", "1").stack(STACK);
    Ok(Prepared {
        plan: Plan::new(launch, Protocol::Driverless),
        declaration: None,
        greatest_exact_integer: None,
        problem: clues::problem_of(clues::scripts(argv), &request.problems)?,
        description: "command, whole program".into(),
        notes: Vec::new(),
        constants: Constants::default(),
        writes_a_file: clues::scripts(argv).any(|script| clues::writes_a_file(&script)),
    })
}

fn compile(code: &Code, request: &Request, workspace: &Workspace) -> Result<Prepared, Error> {
    let language = code.language;
    let entry::Choice { listing, function, problem, notes } = entry::choose(code, request)?;
    let entry =
        function.as_ref().map_or_else(|| "whole program".into(), |function| function.path("."));
    let constants = listing.constants((language.tokens)());
    let writes_a_file = clues::writes_a_file(&listing.code);
    let signature = &request.problems[problem].signature;
    let fit = function.as_ref().and_then(|function| (language.fit)(function, signature));
    let declaration = fit.map(|fit| fit.declaration);
    let greatest_exact_integer = language.greatest_exact_integer.filter(|_| {
        declaration.as_ref().is_some_and(|declaration| declaration.takes_plain_numbers(signature))
    });
    let mut build = Build {
        listing,

        function,
        signature,
        file: format!("{SUBMISSION}.{}", language.extension()),
        home: path::absolute(Path::new(".").join(&code.home))?,
        notes,
        workspace,
    };
    let plan = whole_or_bare(&mut build, language).map_err(|error| match &error {
        Error::Compile(message) => {
            (language.missing_library)(message).map_or(error, Error::MissingLibrary)
        }
        _ => error,
    })?;
    let description = format!("{}, {entry}", language.name());
    Ok(Prepared {
        plan,
        declaration,
        greatest_exact_integer,
        problem,
        description,
        notes: build.notes,
        constants,
        writes_a_file,
    })
}

/// Builds the file as it is. Failing that, a function is built alone. A whole program gets no help,
/// since its judge gives none.
fn whole_or_bare(build: &mut Build, language: &Language) -> Result<Plan, Error> {
    let (listing, notes) = (build.listing.clone(), build.notes.clone());
    let refusal = match (language.build)(build) {
        Err(refusal @ Error::Compile(_)) => refusal,
        outcome => return outcome,
    };
    let strip = |function| scaffolding::strip(&listing, language, function);
    let Some(bare) = build.function.as_ref().and_then(strip) else { return Err(refusal) };
    let note = "the whole file does not compile here, so any main, tests and outside imports were left out";
    build.listing = bare;
    build.notes = notes;
    build.notes.push(note.into());
    // Only the first message is about the file that the user has.
    (language.build)(build).map_err(|error| match error {
        Error::Compile(_) => refusal,
        other => other,
    })
}
