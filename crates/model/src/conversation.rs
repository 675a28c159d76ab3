//! A game that is played against a program, a line at a time.

use serde::Serialize;

/// One line of a conversation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Utterance {
    /// Who wrote it.
    pub from: Speaker,
    /// Raw text, without the newline.
    pub text: String,
}

/// One side of a conversation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Speaker {
    /// The program on trial.
    Program,
    /// Its opponent, with a move.
    Judge,
    /// The judge, with the input or the end of a game.
    #[serde(rename = "judge")]
    Setter,
}

/// What the judge does next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    /// It writes this, and waits for a line.
    Listen(String),
    /// It writes this, and all games are over.
    Finish(String),
    /// It has heard enough, and stops the program.
    Stop,
}

/// Is called first with nothing, and then with each line that a program prints.
pub type Partner<'a> = dyn FnMut(Option<&str>) -> Cue + 'a;
