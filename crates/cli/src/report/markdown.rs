//! Users' text appears only with its punctuation escaped, or inside a fence that it cannot close.

use anstream::adapter::strip_str;

use super::summary::Report;
use super::text;
use crate::layout::plain;

pub fn render(report: &Report) -> String {
    let mut blocks =
        vec![format!("## wording-diff {}", report.command), escape(&report.conclusion())];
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
    blocks.extend(report.covered.iter().chain(&report.totals_in_words()).map(|it| escape(it)));
    let problems: Vec<String> =
        report.problems.iter().map(|problem| plain(&problem.describe())).collect();
    let errors: Vec<String> =
        report.errors.iter().flat_map(|error| error.lines().map(plain)).collect();
    let lists = [
        ("Stored cases", problems),
        ("Cases with no answer", text::unanswered(report)),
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
    blocks.join("\n\n") + "\n"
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
