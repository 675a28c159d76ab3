//! No text makes the reader of a rules game's cases panic, and whatever it reads survives writing
//! and reading again.

#![no_main]

use wording_inputs::text::{self, ContestForm, Reader, Tests, Written};
use wording_inputs::{Layout, Length, Shape};
use wording_model::{Signature, Type, Width};

/// Between them they have every shape, every kind of length and every kind of answer.
fn games() -> [(Layout, Type, Tests); 4] {
    let free = Length::Free { may_be_empty: true };
    let tied = |plus| Length::Tied { size: 0, times: 1, plus };
    let list = |item, length| Shape::Sequence(Box::new(item), length);
    let layout = |parameters: &[(&str, Shape)]| Layout {
        parameters: parameters
            .iter()
            .map(|(name, shape)| (name.to_string(), shape.clone()))
            .collect(),
    };
    let edges = list(Shape::Row(vec![Shape::Number; 2]), tied(-1));
    let grid = list(Shape::Word(Length::Fixed(2)), tied(0));
    let integer = Type::Integer(Width::Bits64);
    [
        (layout(&[("stones", list(Shape::Number, free))]), integer.clone(), Tests::One),
        (layout(&[("n", Shape::Size(0)), ("edges", edges)]), integer.list(), Tests::Counted),
        (layout(&[("grid", grid), ("k", Shape::Number)]), Type::Bool, Tests::Uncounted),
        (layout(&[("input", Shape::Word(free))]), Type::Any, Tests::One),
    ]
}

fn assert_reads_back(reader: &Reader, input: &Written) {
    let tests: Vec<_> =
        input.tests.iter().map(|test| (&test.values[..], test.answer.as_ref())).collect();
    let stored = text::json(reader.game, reader.layout, &tests);
    let again: Vec<_> =
        reader.read(&stored).into_iter().map(|input| input.map(|input| input.tests)).collect();
    assert_eq!(again, [Ok(input.tests.clone())], "{stored}");
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = wording_text::decode(bytes);
    for (layout, answer, tests) in games() {
        let signature = Signature { names: vec!["play".into()], parameters: Vec::new(), answer };
        let contest = ContestForm::of(&layout);
        let reader =
            Reader { game: "g", layout: &layout, signature: &signature, contest: &contest, tests };
        let found = reader.read(&text);
        assert!(!found.is_empty());
        for input in found.iter().flatten().filter(|input| !input.tests.is_empty()) {
            assert!(input.contest.clone().is_none_or(|bytes| text.get(bytes).is_some()));
            assert_reads_back(&reader, input);
        }
    }
});
