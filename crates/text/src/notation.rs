//! How the cases of one game are written.

use std::sync::Arc;

use wording_model::{Layout, Shape, Type, Value};

use crate::contest::ContestForm;
use crate::cursor::Place;
use crate::found::{Readings, Unreadable, Written, WrittenTest};

/// A rules file's own way to write the tests of a judge's input. It may fail on values that break the
/// rules.
pub type Stdin = Box<dyn Fn(&[&[Value]]) -> Option<String> + Send + Sync>;

/// All that the reader and the writer know of a game.
pub struct Notation {
    /// The game's name.
    pub game: Arc<str>,
    /// Its parameters.
    pub layout: Layout,
    /// The type of its answers.
    pub answer: Type,
    /// The names of its function.
    pub functions: Vec<String>,
    /// Its own words for true and false, besides those of every game.
    pub answer_words: Vec<(String, bool)>,
    /// Where the values stand in a judge's input.
    pub contest: ContestForm,
    /// What is read in that form counts only if this makes the same words of it again.
    pub stdin: Option<Stdin>,
    /// How many tests such an input holds.
    pub tests: Tests,
    /// Whether its cases are stored in format 1, with the parameters beside `alice_wins`.
    pub is_flat: bool,
}

/// How many tests a judge's input holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tests {
    /// One.
    One,
    /// As many as its first line says.
    Counted,
    /// All up to its end.
    Uncounted,
}

impl Notation {
    /// The notation of a game with no function, and one test in the default contest form.
    pub fn new(game: &str, layout: Layout, answer: Type) -> Self {
        Self {
            game: game.into(),
            contest: ContestForm::of(&layout),
            layout,
            answer,
            functions: Vec::new(),
            answer_words: Vec::new(),
            stdin: None,
            tests: Tests::One,
            is_flat: false,
        }
    }

    pub(crate) fn arity(&self) -> usize {
        self.layout.len()
    }

    pub(crate) fn name(&self, index: usize) -> &str {
        &self.layout[index].name
    }

    pub(crate) fn shape(&self, index: usize) -> &Shape {
        &self.layout[index].shape
    }

    pub(crate) fn input(&self, place: Place, tests: Vec<WrittenTest>) -> Written {
        Written { place, game: Arc::clone(&self.game), tests, unread: None }
    }

    /// Adds a test that starts at `place`, or what is wrong with it.
    pub(crate) fn add(
        &self,
        found: &mut Readings,
        place: Place,
        test: Result<WrittenTest, String>,
    ) {
        let input = test.map(|test| self.input(place, vec![test]));
        found.push(input.map_err(|cause| Unreadable { place, cause }));
    }
}
