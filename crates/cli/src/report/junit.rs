//! A test case fails exactly when it makes the run fail, so a known-bad solver passes by being caught.

use std::time::Duration;

use anstream::adapter::strip_str;
use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};
use wording_discover::NotJudged;

use super::row::Row;
use super::summary::Report;
use super::text;
use crate::layout::plain;

pub fn render(report: &Report) -> Result<String> {
    let mut suite = TestSuite::new(report.command.name());
    if let Some(seed) = report.seed {
        suite.add_property(("seed", seed.to_string().as_str()));
    }
    suite.add_test_cases(report.rows.iter().map(solver));
    suite.add_test_cases(report.passed_over.not_judged.iter().map(not_judged));
    for problem in &report.problems {
        let status = failed(NonSuccessKind::Failure, "stored-case", &problem.describe(), &[]);
        suite.add_test_case(case("cases", &problem.place(), status));
    }
    let interrupted = report.interrupted.then_some("the run was interrupted");
    for (number, error) in (1..).zip(report.errors.iter().map(String::as_str).chain(interrupted)) {
        let status = failed(NonSuccessKind::Error, "error", error, &[]);
        suite.add_test_case(case("run", &format!("error {number}"), status));
    }
    let mut junit = quick_junit::Report::new("wording-diff");
    suite.set_time(report.time);
    junit.set_time(report.time).add_test_suite(suite);
    // Jenkins's schema allows `skipped` on a suite, but not on the root.
    let skipped = format!(r#" skipped="{}""#, junit.skipped);
    Ok(junit.to_string()?.replacen(&skipped, "", 1))
}

pub fn is_report(text: &str) -> bool {
    let root = text.strip_prefix("<?xml").and_then(|rest| rest.lines().nth(1)).unwrap_or_default();
    root.starts_with(r#"<testsuites name="wording-diff""#)
        && text.trim_end().ends_with("</testsuites>")
}

fn solver(row: &Row) -> TestCase {
    let details = text::details(row);
    let status = if row.error().is_some() {
        failed(NonSuccessKind::Error, "error", "could not be built or run", &details)
    } else if row.is_finding() {
        let kind = row.outcome();
        failed(NonSuccessKind::Failure, kind, &format!("{}: {kind}", row.title()), &details)
    } else if row.escaped() {
        skipped("known-bad, and not caught by these cases")
    } else {
        TestCaseStatus::success()
    };
    let mut case = case(row.solver.game.as_deref().unwrap_or("unknown"), &row.solver.name, status);
    case.set_time(row.time);
    case
}

fn not_judged(entry: &NotJudged) -> TestCase {
    let status = match entry.is_error {
        true => failed(NonSuccessKind::Error, "not-judged", &entry.reason, &[]),
        false => skipped(&entry.reason),
    };
    case("not judged", &entry.place, status)
}

fn skipped(message: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::skipped();
    status.set_message(plain(message));
    status
}

fn case(class: &str, name: &str, status: TestCaseStatus) -> TestCase {
    let mut case = TestCase::new(plain(name), status);
    case.set_classname(plain(class)).set_time(Duration::ZERO);
    case
}

fn failed(kind: NonSuccessKind, label: &str, message: &str, details: &[String]) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status.set_type(label).set_message(plain(message));
    status.set_description(strip_str(&details.join("\n")).to_string());
    status
}
