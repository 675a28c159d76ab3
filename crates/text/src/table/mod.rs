//! Exact formats. Each has a parser, which cuts the text into the cells of a [`row::Table`].
//! Whatever is no table of cases is left to the [`grammar`](crate::grammar).

mod csv;
mod markdown;
mod row;
mod toml;

use wording_game::GameKind;

use crate::draft::Draft;
use crate::grammar::pasted;
use crate::scan::Cursor;

/// Everything in the text that is a case or should have been one, in order.
pub(crate) fn document(text: &str, hint: Option<GameKind>) -> Vec<Draft> {
    let mut drafts = toml::cases(text, hint);
    if !drafts.is_empty() {
        return drafts;
    }
    let mut tables = markdown::tables(text, hint);
    if tables.is_empty() {
        tables.extend(csv::table(text, hint));
    }
    let mut done = 0;
    for (index, table) in tables.into_iter().enumerate() {
        // After a case, a table without answers is as likely to show the moves of its game.
        let answered = table.has_answers();
        if answered || index == 0 {
            let before = pasted(Cursor::within(text, done..table.span.start), hint);
            if answered || before.is_empty() {
                drafts.extend(before.into_iter().chain(table.cases));
                done = table.span.end;
            }
        }
    }
    let mut rest = pasted(Cursor::within(text, done..text.len()), hint);
    rest.splice(..0, drafts);
    rest
}
