//! `--reference FILE`: the one solution that is believed.

use std::path::Path;

use wording_discover::Finder;
use wording_engine::{Halt, Program};
use wording_model::{Problem, Refusal, RefusalKind};
use wording_runner::{Containment, Request};

use super::process::Running;
use crate::interrupt::Interrupt;

pub fn build(
    path: &Path,
    problem: &Problem,
    interrupt: &Interrupt,
) -> Result<Box<dyn Program>, Halt> {
    let finder = Finder::new(super::search_for(vec![problem.clone()], Vec::new(), interrupt));
    let mut found = finder.find(path);
    let (Some(submission), None) = (found.next(), found.next()) else {
        let why = "it holds several solutions; name one, as FILE:LINE";
        return Err(Halt::Subject(Refusal::new(RefusalKind::NoSolution, why)));
    };
    let request = Request {
        solution: submission.solution.map_err(Halt::Subject)?,
        companions: submission.companions,
        toolchains: wording_languages::TOOLCHAINS,
        problems: vec![problem.clone()],
        entry: None,
        version: submission.version,
        containment: Containment::default(),
        interrupt: interrupt.0.clone(),
    };
    Ok(Box::new(Running::build(&request)?))
}
