use crate::value::Type;

/// What a solution to one game looks like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The game's name.
    pub name: String,
    /// The function that solutions define.
    pub signature: Signature,
    /// Its parameters in words, for messages: `two lists of words`.
    pub takes: String,
    /// Whether a whole program, which reads standard input, can be a solution too.
    pub has_contest_form: bool,
    /// How to tell its solutions from those of other problems.
    pub clues: Clues,
}

/// A function, in no language in particular.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// Its name, and then any older ones. Letter case and underscores do not matter. A problem for
    /// whole programs may have none.
    pub names: Vec<String>,
    /// What it takes, in order.
    pub parameters: Vec<Parameter>,
    /// What it returns.
    pub answer: Type,
}

/// One parameter of a [`Signature`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name in the problem's statement.
    pub name: String,
    /// What it holds.
    pub holds: Type,
}

/// Signs of a problem in code that does not use its function's name. Patterns are regular
/// expressions, and are matched against code without its comments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clues {
    /// Whether other problems have a function of the same name, with other parameters.
    pub is_name_shared: bool,
    /// A pattern for the names that people give to its parameters.
    pub parameter: Option<&'static str>,
    /// The answers of its contest. Code that holds them all is a whole program for this problem.
    pub answers: &'static [&'static str],
    /// A pattern that is as sure a sign of the problem as those answers are.
    pub sure: Option<&'static str>,
    /// A pattern that counts where no problem has a sure sign, and a second that cancels it.
    pub weak: Option<[&'static str; 2]>,
}

/// The numbers and strings that stand in a solution's text. Its faults often turn on one of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Constants {
    /// Each number once, the most telling first.
    pub numbers: Vec<i64>,
    /// Each string or character once, the most telling first.
    pub strings: Vec<String>,
}
