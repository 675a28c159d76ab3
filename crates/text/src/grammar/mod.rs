//! Finds the cases in a document.
//!
//! ```text
//! document  = { statement }                              finder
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
//! Lists, records and contests are parsed exactly, and damage in one is an error. What surrounds
//! them may be prose or any programming language, so it is only searched, for the words of the
//! [`vocabulary`]. A string that itself holds a case is searched too: its quotes are passed over,
//! which is how CSV and escaped text read without a grammar of their own.
//!
//! Only records recurse, to a fixed depth.

mod answers;
mod assertion;
mod cell;
pub(crate) mod column;
mod contest;
mod finder;
mod json;
mod lexer;
pub(crate) mod list;
mod loops;
mod member;
mod names;
mod outline;
mod pairs;
mod parameters;
mod record;
mod row;
mod series;
mod solution;
mod token;
mod variables;
pub(crate) mod vocabulary;

pub(crate) use answers::only_answers;
pub(crate) use finder::pasted;
