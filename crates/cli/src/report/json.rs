use serde::Serialize;
use wording_text::{Case, FORMAT};

use super::{Entries, Problem, Report, Row};
use crate::Exit;

#[derive(Serialize)]
pub struct Json<'a> {
    format: u32,
    ok: bool,
    seed: Option<u64>,
    results: Vec<JsonRow<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<Entries>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problems: Option<&'a [Problem]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unanswered: Option<usize>,
    covered: &'a [String],
    errors: &'a [String],
    interrupted: bool,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    game: Option<&'static str>,
    solver: &'a str,
    verdict: &'static str,
    cases: u64,
    counterexample: Option<Case<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standing: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failures: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shapes: Option<u64>,
    #[serde(flatten)]
    found: Option<JsonFound<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct JsonFound<'a> {
    answer: Option<bool>,
    detail: &'a str,
    origin: &'a str,
    locally_minimal: bool,
    reproduce: String,
    saved: Option<String>,
}

impl<'a> Json<'a> {
    pub fn of(report: &'a Report) -> Self {
        Self {
            format: FORMAT,
            ok: report.exit() == Exit::Clean,
            seed: report.seed,
            results: report.rows.iter().map(JsonRow::of).collect(),
            entries: report.entries,
            problems: report.entries.map(|_| report.problems.as_slice()),
            unanswered: report.entries.map(|entries| entries.unanswered),
            covered: &report.covered,
            errors: &report.errors,
            interrupted: report.interrupted,
        }
    }
}

impl<'a> JsonRow<'a> {
    fn of(row: &'a Row) -> Self {
        let finding = row.found.as_ref().map(|found| &found.finding);
        Self {
            game: row.game.map(|game| game.name()),
            solver: &row.solver,
            verdict: row.verdict(),
            cases: row.cases,
            counterexample: finding
                .map(|f| Case { position: &f.position, alice_wins: f.alice_wins }),
            standing: row.standing.map(|standing| standing.name()),
            failures: row.failures,
            shapes: row.shapes,
            found: row.found.as_ref().map(|found| JsonFound {
                answer: found.finding.failure.answer,
                detail: &found.finding.failure.detail,
                origin: &found.origin,
                locally_minimal: found.finding.locally_minimal,
                reproduce: found.reproduce.to_string(),
                saved: found.saved.as_ref().map(|path| path.display().to_string()),
            }),
            error: row.error.as_deref(),
        }
    }
}
