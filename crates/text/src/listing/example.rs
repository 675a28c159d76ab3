//! A contest statement's example: a judge's input under `Input`, and what is printed under `Output`.

use super::Surroundings;
use super::label::{self, Caption};
use crate::contest;
use crate::cursor::Cursor;
use crate::found::{Readings, Written, is_whole};
use crate::notation::{Notation, Tests};

/// Reads what follows the label of an input, if it is in the contest form.
pub fn read(notation: &Notation, cursor: &mut Cursor) -> Option<Readings> {
    let mut ahead = *cursor;
    let input = block(&mut ahead)?;
    let end = ahead;
    skip_to_text(&mut ahead);
    let next = label::label(&mut ahead);
    let is_all = next.is_some() || ahead.rest.is_empty();
    if input.rest.contains('[') || label::is_marked(notation, input) {
        return None;
    }
    let mut found = contest::read(notation, input);
    // Among literals, a count of tests would pass for a value. Without one, literals come first.
    let are_literals = || is_whole(&super::read(notation, input, Surroundings::Nothing));
    if notation.tests == Tests::One && (!is_all || !is_whole(&found) || are_literals()) {
        return None;
    }
    *cursor = end;
    if let [Ok(input)] = &mut found[..]
        && next.is_some_and(Caption::is_answer)
    {
        let output = block(&mut ahead).unwrap_or_else(|| rest_of_line(&mut ahead));
        give_answers(notation, input, output);
        *cursor = ahead;
    }
    Some(found)
}

fn skip_to_text(cursor: &mut Cursor) {
    while !cursor.rest.is_empty() && (cursor.is_at_line_end() || cursor.is_at_fence()) {
        cursor.take_line();
    }
}

fn rest_of_line<'a>(cursor: &mut Cursor<'a>) -> Cursor<'a> {
    let start = *cursor;
    label::pass_to_label(cursor);
    start.up_to(*cursor)
}

/// The lines below a label that stands alone, up to an empty line, a fence or another label. The
/// cursor is left at the end of the last.
fn block<'a>(cursor: &mut Cursor<'a>) -> Option<Cursor<'a>> {
    cursor.take_while(|letter| letter == '*');
    let mut start = Some(*cursor).filter(|cursor| cursor.is_at_line_end())?;
    skip_to_text(&mut start);
    let is_inside = |line: &Cursor| {
        !line.is_at_line_end() && !line.is_at_fence() && label::label(&mut { *line }).is_none()
    };
    *cursor = start.lines().take_while(is_inside).last()?;
    cursor.take_while(|letter| letter != '\n');
    Some(start.up_to(*cursor))
}

/// One test has all of the output for its answer, and several have a line each.
fn give_answers(notation: &Notation, input: &mut Written, output: Cursor) {
    let tests = input.tests.len();
    let texts: Vec<&str> =
        if tests == 1 { vec![output.rest] } else { output.rest.lines().collect() };
    for (index, test) in input.tests.iter_mut().enumerate() {
        test.answer = Some(match texts.len() == tests {
            true => notation.answer_in_text(texts[index]),
            false => Err(format!("expected an answer on each of {tests} lines")),
        });
    }
}
