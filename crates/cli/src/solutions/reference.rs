//! `--reference FILE`: the one solution that is believed.

use std::path::Path;

use wording_engine::{Halt, Program};
use wording_model::Problem;
use wording_runner::{Containment, Request};

use super::finder::Finder;
use super::process::Process;
use crate::args::Containers;
use crate::interrupt::Interrupt;

pub fn build(
    path: &Path,
    problem: &Problem,
    interrupt: &Interrupt,
) -> Result<Box<dyn Program>, Halt> {
    let containers = Containers { language: None, field: None };
    let finder = Finder::of(vec![problem.clone()], &containers, interrupt);
    let mut found = finder.find(path);
    let (Some(submission), None) = (found.next(), found.next()) else {
        return Err(Halt::Subject("it holds several solutions; name one, as FILE:LINE".into()));
    };
    let request = Request {
        solution: submission.solution.map_err(|refusal| Halt::Subject(refusal.message.into()))?,
        problems: vec![problem.clone()],
        entry: None,
        version: submission.version,
        containment: Containment::default(),
        interrupt: interrupt.0.clone(),
    };
    Ok(Box::new(Process::build(&request)?))
}
