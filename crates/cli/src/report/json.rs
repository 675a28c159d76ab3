//! The report for scripts. A key that does not apply to a command or a solver is left out.

use serde_json::{Value, json};
use wording_model::Form;

use super::row::Row;
use super::summary::Report;
use super::{Job, by_game};
use crate::exit::Exit;

/// The version of every JSON report.
pub const FORMAT: u32 = 1;

pub fn render(report: &Report) -> Value {
    let mut object = json!({
        "format": FORMAT,
        "ok": report.exit() == Exit::Clean,
        "seed": report.seed,
        "results": report.rows.iter().map(result).collect::<Value>(),
    });
    if let Some(entries) = &report.entries {
        let audit = json!({
            "entries": entries,
            "problems": report.problems,
            "unanswered": entries.unanswered.len(),
            "unanswered_at": entries.unanswered,
        });
        add(&mut object, audit, true);
    }
    let sums = json!({
        "totals": report.totals(),
        "left_out": (report.left_out > 0).then_some(report.left_out),
        "by_game": by_game::tallies(report),
        "skipped": report.has_folders.then_some(report.passed_over.skipped.len()),
        "hidden_folders": report.has_folders.then_some(&report.passed_over.hidden_folders),
    });
    add(&mut object, sums, false);
    if report.command == Job::Check {
        object["not_judged"] = json!(report.passed_over.not_judged);
    }
    let end = json!({
        "covered": report.covered_at_length(),
        "errors": report.errors,
        "interrupted": report.interrupted,
    });
    add(&mut object, end, true);
    object
}

fn result(row: &Row) -> Value {
    let found = row.found().map(|found| &found.counterexample);
    let mut object = json!({
        "game": row.solver.game,
        "solver": row.solver.name,
        "verdict": row.verdict(),
        "cases": row.counts.cases,
        "counterexample": found.and_then(|found| super::case::object(&found.position, found.expected.as_ref()).ok()),
    });
    let optional = json!({
        "id": row.solver.id,
        "standing": row.solver.standing.map(|standing| standing.name()),
        "unjudged": row.counts.unjudged,
        "judges": row.counts.judges,
        "reach": row.reach(),
        "extremes": super::extremes::object(&row.counts.extremes),
        "stdin": found.filter(|_| row.solver.is_whole).and_then(|found| found.position.write(None, Form::Contest).ok()),
        "transcript": found.map(|found| found.failure.transcript()).filter(|lines| !lines.is_empty()),
        "expected": row.expectation.as_ref().map(|expectation| &expectation.folder),
        "as_expected": row.expectation.as_ref().map(|expectation| expectation.is_met),
        "failures": row.counts.failures,
        "failed": row.counts.failed,
        "shapes": row.counts.shapes,
        "repeat": row.repeat().map(ToString::to_string),
        "same_as": row.solver.same_as,
        "error": row.error().map(|error| error.message),
        "error_kind": row.error().map(|error| error.kind),
    });
    add(&mut object, optional, false);
    if let Some(found) = row.found() {
        let finding = json!({
            "answer": found.counterexample.failure.answer,
            "detail": found.counterexample.failure.detail,
            "origin": found.origin.to_string(),
            "locally_minimal": found.counterexample.locally_minimal,
            "reproduce": found.reproduce.to_string(),
            "saved": found.saved.as_ref().map(|path| path.display().to_string()),
        });
        add(&mut object, finding, true);
    }
    object
}

/// Adds the keys of one object to another.
fn add(object: &mut Value, more: Value, with_nulls: bool) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more.into_iter().filter(|(_, value)| with_nulls || !value.is_null()));
    }
}
