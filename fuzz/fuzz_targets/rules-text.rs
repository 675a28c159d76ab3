//! The same as the target `text`, for games whose inputs have other types than the built-in ones.

#![no_main]

use wording_model::{Field, Length, Shape, Type, Width};
use wording_text::{Notation, Tests, TextKind};

/// Between them they have every shape, every kind of length and every kind of answer.
fn games() -> [Notation; 4] {
    let free = Length::Free { may_be_empty: true };
    let tied = |plus| Length::Tied { size: 0, times: 1, plus };
    let list = |item, length| Shape::Sequence(Box::new(item), length);
    let game = |fields: &[(&str, Shape)], answer, tests| {
        let field = |(name, shape): &(&str, Shape)| Field {
            letters: "ab#.".chars().collect(),
            ..Field::new(name, shape.clone())
        };
        let notation = Notation::new("g", fields.iter().map(field).collect(), answer);
        Notation { functions: vec!["play".into()], tests, ..notation }
    };
    let edges = list(Shape::Row(vec![Shape::Number; 2]), tied(-1));
    let grid = list(Shape::Word(Length::Fixed(2)), tied(0));
    let integer = Type::Integer(Width::Bits64);
    [
        game(&[("stones", list(Shape::Number, free))], integer.clone(), Tests::One),
        game(&[("n", Shape::Size(0)), ("edges", edges)], integer.list(), Tests::Counted),
        game(&[("grid", grid), ("k", Shape::Multiple(tied(1)))], Type::Bool, Tests::Uncounted),
        game(&[("input", Shape::Word(free))], Type::Any, Tests::One),
    ]
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for notation in games() {
        let found = notation.read(&wording_text::decode(bytes), TextKind::Any);
        wording_fuzz::assert_reads_back(&[&notation], &found);
    }
});
