//! `string(alphabet, shortest, longest)`.

use std::sync::Arc;

use serde_json::Value as Json;
use wording_model::{Dice, Length, Shape, Spent, Type, Value};

use super::{Alphabet, length, patterned, splice};
use crate::bound::{Bound, Bounds, Scope};
use crate::builder::{Builder, Parsed};
use crate::call::Call;
use crate::counting::Arrangement;
use crate::kind::{Edit, Focus, Kind, Mutation, Observations, Resize, Spread, Wish, remove};
use crate::phrases::misfit;

#[derive(Debug)]
struct Text {
    alphabet: Alphabet,
    length: Bounds,
    known_length: Length,
}

pub fn parse(json: &Json, builder: &mut Builder) -> Parsed {
    let call = Call::bind("string", &["alphabet", "shortest", "longest"], json)?;
    let alphabet = Alphabet::parse(&call, "")?;
    let length = length::parse(&call, builder, true)?;
    Ok(Arc::new(Text { alphabet, length, known_length: length::shape(length, builder) }))
}

impl Text {
    /// Each length that an enumeration takes, with the number of its strings.
    fn layers(&self, scope: Scope<'_>) -> impl Iterator<Item = (usize, u64)> {
        let base = self.alphabet.range().count();
        length::layers(self.length.range(scope), scope)
            .map(move |(length, varying)| (length, Arrangement::default().count(base, varying)))
    }
}

impl Kind for Text {
    fn as_type(&self) -> Type {
        if self.length == Bounds::exactly(Bound::constant(1)) { Type::Letter } else { Type::Text }
    }

    fn shape(&self) -> Shape {
        Shape::Word(self.known_length)
    }

    fn length(&self) -> Option<Bounds> {
        Some(self.length)
    }

    fn weight(&self, sizes: &[i64]) -> u64 {
        self.length.low.count(sizes) as u64
    }

    fn observe(&self, value: &Value, evidence: &mut Observations) {
        if let Value::Text(text) = value {
            evidence.saw(self.length, text.chars().count() as i64);
        }
    }

    fn check(&self, value: &Value, scope: Scope<'_>) -> Result<(), String> {
        let Value::Text(text) = value else { return Err(misfit("a string", value)) };
        text.chars().try_for_each(|letter| self.alphabet.check(letter))?;
        length::check(self.length, text.chars().count(), "letter", scope)
    }

    fn draw(&self, wish: Wish<'_>, dice: &mut Dice) -> Value {
        let length = length::draw(self.length, u64::MAX, wish, dice);
        let spread = match wish.spread {
            // The strings of one list have most in common if they keep to a few letters.
            Spread::Plain(count) => Spread::Plain(count),
            _ => dice.weighted(&[(5, Spread::Uniform), (1, Spread::Bounds)]),
        };
        let letter = |spread: Spread, dice: &mut Dice| {
            self.alphabet.letters[spread.draw(self.alphabet.range(), dice) as usize]
        };
        Value::Text(patterned(length, spread, None, dice, letter).into_iter().collect())
    }

    fn count(&self, scope: Scope<'_>) -> u64 {
        length::total(self.layers(scope).map(|(_, count)| count))
    }

    fn nth(&self, scope: Scope<'_>, rank: u64) -> Option<Value> {
        let (length, rank) = length::locate(self.layers(scope), rank)?;
        let places = Arrangement::default().nth(self.alphabet.range().count(), length, rank);
        Some(Value::Text(
            places.iter().map(|&place| self.alphabet.letters[place as usize]).collect(),
        ))
    }

    fn renumber(&self, value: &mut Value, _: Scope<'_>, edit: &mut Edit<'_>) {
        self.alphabet.renumber(value, edit);
    }

    fn letters(&self) -> String {
        self.alphabet.letters.iter().collect()
    }

    fn spells(&self, text: &str) -> bool {
        self.alphabet.spells(text)
    }

    fn plant(&self, value: &mut Value, text: &str, scope: Scope<'_>, dice: &mut Dice) {
        let Value::Text(old) = value else { return };
        let mut letters: Vec<char> = old.chars().collect();
        let planted = text.chars().count();
        let wanted = dice.pick(&[planted, letters.len().max(planted), letters.len() + planted]);
        let length = self.length.range(scope).nearest(wanted as i128) as usize;
        letters.resize(length.saturating_sub(planted), self.alphabet.letters[0]);
        let inside = dice.between(0, letters.len());
        let start = dice.pick(&[0, inside, letters.len()]);
        letters.splice(start..start, text.chars().take(length));
        *old = letters.into_iter().collect();
    }

    fn mutate(&self, value: &mut Value, mutation: &mut Mutation<'_>, dice: &mut Dice) {
        let Value::Text(text) = value else { return };
        let mut letters: Vec<char> = text.chars().collect();
        let lengths = mutation.lengths(self.length).up_to(mutation.wish.room as u64);
        let place = dice.below(letters.len());
        match letters.get_mut(place) {
            _ if mutation.grows => splice::grow(&mut letters, lengths.high as usize, dice),
            Some(letter) if dice.one_in(3) => *letter = dice.pick(&self.alphabet.letters),
            _ => splice::splice(&mut letters, lengths, dice, |dice| {
                dice.pick(&self.alphabet.letters)
            }),
        }
        *text = letters.into_iter().collect();
        mutation.follow(self.length, value);
    }

    fn fit(&self, value: &mut Value, resize: &mut Resize<'_>) {
        let length = crate::kind::length(value).unwrap_or(0);
        remove(value, resize.excess(self.length.high, length));
        let shortest = self.length.low.count(resize.after);
        if let Value::Text(text) = value
            && length < shortest
        {
            *text = text.chars().cycle().take(shortest).collect();
        }
    }

    fn shrink(&self, part: &mut Focus<'_>) -> Result<(), Spent> {
        part.cut(self.length.low)
    }
}
