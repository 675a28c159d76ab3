//! The report for a terminal. The other writers borrow its cells and its details.

use std::collections::BTreeSet;

use wording_model::explanation::{count, number};

use super::finding::finding;
use super::row::{Role, Row};
use super::summary::Report;
use super::{Job, by_game};
use crate::exit::Exit;
use crate::layout::{indent, plain, stack, table, wrap};
use crate::output::{BAD, BOLD, GOOD, WARN, paint};
use crate::report::case::brief;

const KNOWN_BAD: &str = "A sound solver has to be right on every case. The known-bad solvers are meant \
    to fail: they show that the cases catch mistakes, so their wrong answers are not findings.";

pub fn render(report: &Report) -> Vec<String> {
    let mut blocks: Vec<Vec<String>> = Vec::new();
    blocks.push(report.problems.iter().map(|problem| plain(&problem.describe())).collect());
    blocks.push(unanswered(report));
    if !report.rows.is_empty() {
        let header = header(report).map(|title| paint(BOLD, title));
        let rows: Vec<[String; 6]> =
            [header].into_iter().chain(report.rows.iter().map(cells)).collect();
        blocks.push(table(&rows, &[3, 4]));
    }
    blocks.push(legend(report).into_iter().flat_map(wrap).collect());
    let escaped = escaped(report);
    let paragraphs = report.covered_for_people().into_iter().chain(escaped);
    blocks.push(paragraphs.flat_map(|paragraph| wrap(&plain(&paragraph))).collect());
    blocks.push(repeats(report));
    for row in &report.rows {
        let details = details(row);
        if !details.is_empty() {
            let title = paint(BAD, format!("{}: {}", plain(&row.title()), row.outcome()));
            blocks.push([title].into_iter().chain(details).collect());
        }
    }
    blocks.push(
        report.saved.iter().map(|path| plain(&format!("saved as {}", path.display()))).collect(),
    );
    if !report.passed_over.not_judged.is_empty() {
        let title = paint(WARN, "Not judged:");
        blocks.push([title].into_iter().chain(indent(not_judged(report))).collect());
    }
    if let Some(mut rows) = by_game::table(report) {
        rows[0] = rows[0].each_ref().map(|title| paint(BOLD, title));
        blocks.push(table(&rows, &[1, 2, 3, 4]));
    }
    blocks.push(report.totals_in_words().iter().flat_map(|totals| wrap(totals)).collect());
    blocks.push(vec![paint(
        if report.exit() == Exit::Clean { GOOD } else { BAD },
        report.conclusion(),
    )]);
    stack(blocks)
}

/// How to read the table, a paragraph each.
pub fn legend(report: &Report) -> Vec<&'static str> {
    let has_known_bad = report.rows.iter().any(|row| row.solver.role != Role::OnTrial);
    let found = report.rows.iter().filter_map(|row| row.found());
    let notations: BTreeSet<&str> = found
        .filter_map(|found| found.counterexample.position.game().facts().glossary.legend)
        .collect();
    has_known_bad.then_some(KNOWN_BAD).into_iter().chain(notations).collect()
}

fn escaped(report: &Report) -> Option<String> {
    let rows: Vec<&Row> = report.rows.iter().filter(|row| row.escaped()).collect();
    let titles: Vec<String> = rows.iter().map(|row| row.title()).collect();
    let is_finding = rows.iter().any(|row| row.is_finding());
    let excuse = if is_finding { "" } else { " This run does not have to catch them all." };
    (!rows.is_empty()).then(|| format!("Known-bad but not caught: {}.{excuse}", titles.join(", ")))
}

/// A line for each valid case whose answer went unchecked.
pub fn unanswered(report: &Report) -> Vec<String> {
    let places = report.entries.iter().flat_map(|entries| &entries.unanswered);
    places.map(|place| plain(&format!("{place}: no answer to check"))).collect()
}

/// A line for each thing that looks like a solution and got no verdict.
pub fn not_judged(report: &Report) -> Vec<String> {
    report.passed_over.not_judged.iter().map(|entry| plain(&entry.to_string())).collect()
}

/// The commands that repeat the passes.
pub fn repeats(report: &Report) -> Vec<String> {
    let rows = report.rows.iter().filter(|_| report.is_verbose);
    let commands = rows.filter_map(|row| Some(format!("  {}", row.repeat()?)));
    let mut lines: Vec<String> = commands.collect();
    lines.dedup();
    if !lines.is_empty() {
        lines.insert(0, "To repeat exactly these cases:".to_owned());
    }
    lines
}

/// A solution's verdict, for as soon as it is known.
pub fn verdict_line(row: &Row) -> String {
    let style = if row.is_finding() || row.error().is_some() { BAD } else { GOOD };
    format!(
        "{}  {}",
        paint(style, format!("{:12}", plain(&row.verdict_with_reach()))),
        plain(&row.title())
    )
}

pub fn header(report: &Report) -> [String; 6] {
    if report.rows.iter().any(|row| row.expectation.is_some()) {
        return ["expected", "submission", "actual", "cases", "", "counterexample"]
            .map(str::to_owned);
    }
    let (kind, wrong) =
        if report.command == Job::Check { ("verdict", "") } else { ("kind", "wrong") };
    ["game", "solver", kind, "cases", wrong, "counterexample"].map(str::to_owned)
}

pub fn cells(row: &Row) -> [String; 6] {
    let style = if row.is_finding() || row.error().is_some() { BAD } else { GOOD };
    let counterexample = match row.found() {
        Some(found) => plain(&brief(&found.counterexample.position, 24)),
        None if row.escaped() => paint(WARN, "not caught"),
        None => "-".to_owned(),
    };
    let (first, kind) = match (&row.expectation, row.solver.standing) {
        (Some(expectation), _) => {
            let actual = match expectation.actual() {
                None if row.found().is_some() => format!("pass, but {} on ours", row.verdict()),
                actual => actual.unwrap_or_else(|| row.verdict_with_reach()),
            };
            (Some(&expectation.folder), actual)
        }
        (None, Some(standing)) => (row.solver.game.as_ref(), standing.name().to_owned()),
        (None, None) => (row.solver.game.as_ref(), row.verdict_with_reach()),
    };
    [
        plain(first.map_or("?", String::as_str)),
        plain(&row.solver.name),
        paint(style, plain(&kind)),
        number(row.counts.cases),
        row.counts.failures.map(|failures| share(failures, row.counts.cases)).unwrap_or_default(),
        counterexample,
    ]
}

/// Never rounds a failure away.
fn share(failures: u64, cases: u64) -> String {
    match 100.0 * failures as f64 / cases as f64 {
        _ if failures == 0 => "0".to_owned(),
        ..0.1 => "<0.1%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}

/// All there is to say about a row that makes the run fail, and nothing about any other.
pub fn details(row: &Row) -> Vec<String> {
    if let Some(error) = row.error() {
        return indent(error.message.lines().map(plain)).collect();
    }
    if let Some(expectation) = &row.expectation {
        let complaint =
            indent(wrap(&plain(&expectation.complaint(row.found().is_some())))).collect();
        let case = row.found().map(|found| finding(row, found)).unwrap_or_default();
        return if expectation.is_met { Vec::new() } else { stack(vec![complaint, case]) };
    }
    match row.finding() {
        Some(found) => finding(row, found),
        None if row.is_finding() => {
            let cases = count(row.counts.cases, "case");
            let escape =
                format!("It is declared known-bad ({}), yet it passed {cases}.", row.solver.about);
            indent(wrap(&escape)).collect()
        }
        None => Vec::new(),
    }
}
