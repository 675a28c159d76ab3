//! Random layouts, and values that fit them.

use wording_model::{Dice, Length, Shape, Type, Value};
use wording_text::WrittenTest;

use crate::{Game, INTEGER, list};

const NAMES: [&str; 12] = [
    "n", "N", "a", "max_take", "input", "answer", "output", "game", "format", "tests", "case", "é",
];

/// Letters that a judge's input can hold, and letters that need quotes.
pub const PLAIN: &str = "ab01#.-(";
pub const AWKWARD: &str = "a1 \"'\\\n,;|[]{}=:#“é😀";

/// If its lengths are `stated`, each is fixed or follows from a size that comes first.
pub fn game(dice: &mut Dice, stated: bool) -> Game {
    let mut shapes = if stated { vec![Shape::Size(0), Shape::Size(1)] } else { Vec::new() };
    for _ in 0..dice.between(1, 3) {
        shapes.push(shape(dice, 3, stated));
    }
    let first = dice.below(NAMES.len());
    let game = Game::new(NAMES.into_iter().cycle().skip(first).zip(shapes));
    let answers = [Type::Bool, INTEGER, Type::Text, INTEGER.list()];
    game.with(|own| own.answer = answers[dice.below(answers.len())].clone())
}

fn shape(dice: &mut Dice, depth: usize, stated: bool) -> Shape {
    let length = match dice.below(if stated { 2 } else { 3 }) {
        0 => Length::Fixed(dice.between(1, 3)),
        1 => Length::Tied {
            size: dice.below(2),
            times: dice.pick(&[1, 2]),
            plus: dice.pick(&[-1, 0, 1]),
        },
        _ => Length::Free { may_be_empty: dice.one_in(2) },
    };
    match dice.below(if depth == 0 { 3 } else { 6 }) {
        0 => Shape::Number,
        1 => Shape::Size(dice.below(2)),
        2 => Shape::Word(length),
        3 => Shape::Row((0..dice.between(1, 3)).map(|_| shape(dice, depth - 1, stated)).collect()),
        _ => list(shape(dice, depth - 1, stated), length),
    }
}

pub fn test(dice: &mut Dice, game: &Game, letters: &str) -> WrittenTest {
    let sizes = [(); 2].map(|()| dice.between(1, 3) as i64);
    let answer = match game.notation.answer {
        Type::Bool => dice.one_in(2).into(),
        Type::Text => dice.pick(&["Alice", "007", "true"]).into(),
        Type::List(_) => (0..dice.below(3) as i64).collect(),
        _ => Value::Integer(dice.pick(&[0, -7, i64::MAX])),
    };
    let mut drawing = Drawing { dice, sizes, letters: letters.chars().collect() };
    let values = game.notation.layout.iter().map(|field| drawing.value(&field.shape)).collect();
    WrittenTest { values, answer: Some(Ok(answer)) }
}

struct Drawing<'a> {
    dice: &'a mut Dice,
    sizes: [i64; 2],
    letters: Vec<char>,
}

impl Drawing<'_> {
    fn value(&mut self, shape: &Shape) -> Value {
        match shape {
            Shape::Number => self.dice.pick(&[0, 1, 2, 3, -5, i64::MIN, i64::MAX]).into(),
            Shape::Size(size) => self.sizes[*size].into(),
            Shape::Multiple(length) => (self.length(*length) as i64).into(),
            Shape::Word(length) => {
                let letters = (0..self.length(*length)).map(|_| self.dice.pick(&self.letters));
                letters.collect::<String>().into()
            }
            Shape::Sequence(item, length) => {
                (0..self.length(*length)).map(|_| self.value(item)).collect()
            }
            Shape::Row(fields) => fields.iter().map(|field| self.value(field)).collect(),
        }
    }

    fn length(&mut self, length: Length) -> usize {
        match length {
            Length::Fixed(length) => length,
            Length::Tied { size, times, plus } => (times * self.sizes[size] + plus) as usize,
            Length::Free { may_be_empty } => self.dice.between(usize::from(!may_be_empty), 3),
        }
    }
}
