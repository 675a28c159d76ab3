//! Users' text appears only with its punctuation escaped, or inside a fence that it cannot close.

use anstream::adapter::strip_str;

use super::summary::Report;
use super::{by_game, text};
use crate::layout::plain;

pub fn render(report: &Report) -> String {
    let mut blocks =
        vec![format!("## wording-diff {}", report.command.name()), escape(&report.conclusion())];
    if !report.rows.is_empty() {
        let header = text::header(report);
        let row = |cells: [String; 6]| {
            let titled = cells.iter().zip(&header).filter(|(_, title)| !title.is_empty());
            let cells = titled.map(|(cell, _)| escape(&strip_str(cell).to_string()));
            format!("| {} |", cells.collect::<Vec<_>>().join(" | "))
        };
        let rule = ["---", "---", "---", "--:", "--:", "---"].map(str::to_owned);
        let mut table = vec![row(header.clone()), row(rule)];
        table.extend(report.rows.iter().map(|r| row(text::cells(r))));
        blocks.push(table.join("\n"));
    }
    blocks.extend(text::legend(report).into_iter().map(escape));
    blocks.extend(
        report
            .covered_for_people()
            .iter()
            .chain(&report.totals_in_words())
            .map(|paragraph| escape(paragraph)),
    );
    if let Some(mut rows) = by_game::table(report) {
        rows.insert(1, ["---", "--:", "--:", "--:", "--:"].map(str::to_owned));
        let lines: Vec<String> =
            rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect();
        blocks.push(lines.join("\n"));
    }
    let problems: Vec<String> =
        report.problems.iter().map(|problem| plain(&problem.describe())).collect();
    let errors: Vec<String> =
        report.errors.iter().flat_map(|error| error.lines().map(plain)).collect();
    let lists = [
        ("Stored cases", problems),
        ("Cases with no answer", text::unanswered(report)),
        ("Not judged", text::not_judged(report)),
        ("Passes", text::repeats(report)),
        ("Errors", errors),
    ];
    let lists = lists.map(|(title, lines)| (title.to_owned(), lines));
    for (title, lines) in
        report.rows.iter().map(|row| (row.title(), text::details(row))).chain(lists)
    {
        if !lines.is_empty() {
            blocks.extend([format!("### {}", escape(&title)), fence(&lines)]);
        }
    }
    let page = blocks.join("\n\n") + "\n";
    debug_assert!(is_report(&page), "the next run would refuse to replace this:\n{page}");
    page
}

/// A page of the user's may start as a report does, so every line has to be one that a report has.
pub fn is_report(text: &str) -> bool {
    const CONCLUSIONS: [&str; 4] = ["ok: ", "FAILED: ", "INCOMPLETE: ", "INTERRUPTED: "];
    let is_conclusion = |line: &str| CONCLUSIONS.iter().any(|start| line.starts_with(start));
    let mut lines = text.lines().filter(|line| !line.is_empty());
    if !lines.next().is_some_and(|title| title.starts_with("## wording-diff "))
        || !lines.next().is_some_and(is_conclusion)
    {
        return false;
    }
    let mut is_past_summary = false;
    while let Some(line) = lines.next() {
        if line.starts_with("### ") {
            is_past_summary = true;
            let fence = lines.next().and_then(|opening| opening.strip_suffix("text"));
            if !fence.is_some_and(|fence| lines.any(|line| line == fence)) {
                return false;
            }
        } else if is_past_summary || !is_summary(line) {
            return false;
        }
    }
    true
}

/// Whether a line could be a row of the table, or a paragraph that [`escape`] has been through.
fn is_summary(line: &str) -> bool {
    let is_row = line.starts_with("| ") && line.matches(" |").count() >= 5;
    is_row || line.ends_with('.') && !line.starts_with(['\t', '#', '`', '~', '<'])
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in plain(text).chars() {
        match c {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            c if r"\`*_[]|~#!$@".contains(c) => escaped.extend(['\\', c]),
            c => escaped.push(c),
        }
    }
    escaped
}

fn fence(lines: &[String]) -> String {
    let text = strip_str(&lines.join("\n")).to_string();
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{text}\n{fence}")
}
