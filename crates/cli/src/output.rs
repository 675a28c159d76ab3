//! Standard output and standard error. Colour follows the terminal and `NO_COLOR`.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::layout::plain;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default();

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Writes lines to standard output. They may be styled, and users' text in them is already plain.
pub fn print(lines: &[String]) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    lines.iter().try_for_each(|line| writeln!(stdout, "{line}"))?;
    stdout.flush()
}

/// Writes one line of JSON to standard output.
pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut stdout, value)?;
    writeln!(stdout)?;
    stdout.flush()
}

/// Writes a line to standard error. It may be styled, and users' text in it is already plain.
pub fn progress(line: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn note(message: &str) {
    remark(WARN, "note", message);
}

pub fn error(message: &str) {
    remark(BAD, "error", message);
}

fn remark(style: Style, label: &str, message: &str) {
    let message = message.lines().map(plain).collect::<Vec<_>>().join("\n  ");
    progress(&format!("{}: {message}", paint(style, label)));
}

/// Whether the reader of standard output has left, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
