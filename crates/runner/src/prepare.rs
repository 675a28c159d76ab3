//! From a request to something that can be started.

use std::io;
use std::path::{self, Path};

use wording_discover::{
    Choice, Code, Declaration, Solution, choose, problem_of, scripts, strip_scaffolding,
    writes_a_file,
};
use wording_model::Constants;

use crate::build::{Build, STACK, Toolchain};
use crate::error::Error;
use crate::instance::{Plan, Protocol};
use crate::request::Request;
use crate::workspace::{SUBMISSION, Workspace};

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
        problem: problem_of(scripts(argv), &request.problems)?,
        description: "command, whole program".into(),
        notes: Vec::new(),
        constants: Constants::default(),
        writes_a_file: scripts(argv).any(|script| writes_a_file(&script)),
    })
}

fn compile(code: &Code, request: &Request, workspace: &Workspace) -> Result<Prepared, Error> {
    let language = code.language;
    let toolchain =
        request.toolchains.iter().find(|toolchain| toolchain.language.name == language.name);
    let toolchain = toolchain.expect("each language that is read has a toolchain");
    let Choice { listing, function, problem, notes } =
        choose(code, &request.problems, request.entry.as_deref(), request.version)?;
    let entry =
        function.as_ref().map_or_else(|| "whole program".into(), |function| function.path("."));
    let constants = listing.constants((language.tokens)());
    let writes_a_file = wording_discover::writes_a_file(&listing.code);
    let signature = &request.problems[problem].signature;
    let fit = function.as_ref().and_then(|function| (language.fit)(function, signature));
    let declaration = fit.map(|fit| fit.declaration);
    let greatest_exact_integer = toolchain.greatest_exact_integer.filter(|_| {
        declaration.as_ref().is_some_and(|declaration| declaration.takes_plain_numbers(signature))
    });
    let mut build = Build {
        listing,

        function,
        signature,
        file: format!("{SUBMISSION}.{}", language.extension()),
        home: path::absolute(Path::new(".").join(&code.home))?,
        companions: request
            .companions
            .iter()
            .map(|file| workspace.copy_in(file))
            .collect::<io::Result<_>>()?,
        notes,
        workspace,
    };
    let plan = whole_or_bare(&mut build, toolchain).map_err(|error| match &error {
        Error::Compile(message) => {
            (toolchain.missing_library)(message).map_or(error, Error::MissingLibrary)
        }
        _ => error,
    })?;
    let description = format!("{}, {entry}", language.name);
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
fn whole_or_bare(build: &mut Build, toolchain: &Toolchain) -> Result<Plan, Error> {
    let (listing, notes) = (build.listing.clone(), build.notes.clone());
    let refusal = match (toolchain.build)(build) {
        Err(refusal @ Error::Compile(_)) => refusal,
        outcome => return outcome,
    };
    let strip = |function| strip_scaffolding(&listing, toolchain.language, function);
    let Some(bare) = build.function.as_ref().and_then(strip) else { return Err(refusal) };
    let note = "the whole file does not compile here, so any main, tests and outside imports were left out";
    build.listing = bare;
    build.notes = notes;
    build.notes.push(note.into());
    // Only the first message is about the file that the user has.
    (toolchain.build)(build).map_err(|error| match error {
        Error::Compile(_) => refusal,
        other => other,
    })
}
