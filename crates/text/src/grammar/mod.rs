//! Finds the cases in a document.
//!
//! ```text
//! document  = { statement }                              reader
//! statement = { token } ( ";" | end of line )            lexer
//! token     = list | record | contest | string | word | sign
//! list      = opener [ member { "," member } [ "," ] ] closer      list, member
//! record    = "{" string ":" value { "," string ":" value } "}"    record, json
//! contest   = n m word{n + m}                            contest
//! case      = [ name ] list [ name ] list                pairs
//!           | [ name ] row                               row
//!           | record | contest
//! answer    = assertion | [ label ] truth                assertion, answers, variables
//! ```
//!
//! Lists, records and contests are parsed exactly, and damage in one is a fault. What surrounds
//! them may be prose or any programming language, so it is only searched, for the words of the
//! [`vocabulary`]. A string that itself holds a case is searched too: its quotes are passed over,
//! which is how CSV and escaped text read without a grammar of their own.
//!
//! Only records recurse, to a fixed depth.

mod answers;
mod assertion;
mod contest;
mod json;
mod lexer;
mod list;
mod member;
mod outline;
mod pairs;
mod reader;
mod record;
mod row;
mod solution;
mod token;
mod variables;
mod vocabulary;

pub(crate) use answers::only_answers;
pub(crate) use reader::document;
use wording_game::GameKind;

use crate::error::Fault;

/// What a part of a document inherits from the whole.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    hint: Option<GameKind>,
    depth: u8,
}

impl Context {
    const MAX_DEPTH: u8 = 24;

    pub fn new(hint: Option<GameKind>) -> Self {
        Self { hint, depth: 0 }
    }

    /// The context inside a JSON object or array that opens at `at`.
    fn deeper(self, at: usize) -> Result<Self, Fault> {
        if self.depth == Self::MAX_DEPTH {
            return Err(Fault::new(at, format!("nested more than {} deep", Self::MAX_DEPTH)));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}
