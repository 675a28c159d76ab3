//! What holds for every description, tried on random ones.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::RangeInclusive;

use wording_inputs::{Description, Input};
use wording_model::{Caps, Constants, Dice, Type};
use wording_text::{Notation, TextKind};

use crate::notation::{anywhere, describe, parse, shown};

fn any_bound(dice: &mut Dice) -> &'static str {
    dice.pick(&["n", "n", "n", "m", "m", "n-1", "2*m", "m+1", "0", "1", "2", "3"])
}

fn any_length(dice: &mut Dice) -> String {
    match dice.below(4) {
        0 => format!("{}, {}", dice.below(3), dice.between(2, 6)),
        1 => format!("{}, {}", any_bound(dice), any_bound(dice)),
        _ => any_bound(dice).into(),
    }
}

fn any_type(depth: usize, dice: &mut Dice) -> String {
    let flag = |dice: &mut Dice| dice.one_in(3);
    let writing = |forms: &[&str], dice: &mut Dice| match dice.below(3) {
        0 => format!("label={}", any_type(0, dice)),
        _ => format!("first={}, form='{}'", dice.below(2), dice.pick(forms)),
    };
    match dice.below(if depth == 0 { 4 } else { 12 }) {
        0 => {
            let widest = "-9223372036854775808, 9223372036854775807";
            format!(
                "integer({})",
                dice.pick(&["0, 1", "-3, 4", "5, 1000", "-90, -7", "2, 2", widest])
            )
        }
        1 => format!("integer({}, {})", dice.pick(&["0", "1", "-2", "m"]), any_bound(dice)),
        2 => format!("string('{}', {})", dice.pick(&["x", "ba", "aéc"]), any_length(dice)),
        3 => dice.pick(&["n", "m", "integer(1, 9)", "n+2"]).into(),
        4..8 => {
            let item = any_type(depth - 1, dice);
            let length = any_length(dice);
            format!("array({item}, {length}, sorted={}, distinct={})", flag(dice), flag(dice))
        }
        8 => format!("record({}, {})", any_type(depth - 1, dice), any_type(depth - 1, dice)),
        9 => format!(
            "tree({}, {})",
            any_bound(dice),
            writing(&["edges", "adjacency", "parents"], dice)
        ),
        10 => {
            let counts = format!("{}, {}", any_bound(dice), any_bound(dice));
            let sort = format!("directed={}, acyclic={}", flag(dice), flag(dice));
            let writing = writing(&["edges", "adjacency"], dice);
            format!("graph({counts}, {writing}, {sort}, connected={})", flag(dice))
        }
        _ => {
            let once = dice.pick(&["", "S", "CMF"]);
            format!("grid('.#', {}, {}, once='{once}')", any_bound(dice), any_bound(dice))
        }
    }
}

/// Runs a test on each random description that is possible, a third of them capped.
fn for_descriptions(count: u64, test: impl Fn(&str, &Description, &mut Dice)) {
    let mut possible = 0;
    for seed in 0..count {
        let dice = &mut Dice::new(18, seed);
        let first = dice.pick(&["0, 3", "1, 7", "2, 5"]);
        let second = dice.pick(&["0, 9", "1, 3", "1, n", "n-1, 2*n"]);
        let mut text = format!("n = size({first}); m = size({second})");
        text += dice.pick(&["", "; n: n", "; n: n; m: m"]);
        for name in &["a", "b"][..dice.between(1, 2)] {
            text += &format!("; {name}: {}", any_type(2, dice));
        }
        let Ok(mut description) = parse(&text) else { continue };
        if dice.one_in(3) {
            let items = Some(dice.below(5));
            let caps = Caps {
                items,
                word_length: Some(dice.below(4)),
                magnitude: Some(3),
                many_tests: false,
            };
            description = description.capped(caps);
            text += &format!(" with {caps:?}");
        }
        println!("{text}");
        test(&text, &description, dice);
        possible += 1;
    }
    assert!(possible > count / 2, "only {possible} descriptions were possible");
}

fn any_ranges(description: &Description, dice: &mut Dice) -> Vec<RangeInclusive<u64>> {
    let range = |whole: RangeInclusive<u64>| {
        let low = dice.below(8) as u64;
        match dice.below(4) {
            0 => *whole.end()..=*whole.end(),
            1 => low..=low + dice.below(4) as u64,
            _ => whole,
        }
    };
    anywhere(description).into_iter().map(range).collect()
}

#[track_caller]
fn assert_valid(text: &str, description: &Description, input: &Input) {
    let case = shown(input);
    assert_eq!(description.breach(input), None, "{text}: {case}");
    let admitted = description.admit(input.values().to_vec());
    let admitted = admitted.unwrap_or_else(|why| panic!("{text}: {case}: {why}"));
    assert_eq!(description.breach(&admitted), None, "{text}: {case}, once admitted");
    for (axis, measure) in description.axes().iter().zip(description.measure(input)) {
        assert!(measure <= axis.most, "{text}: {case}: {axis:?}");
    }
}

#[test]
fn whatever_is_drawn_is_valid() {
    for_descriptions(1000, |text, description, dice| {
        for _ in 0..20 {
            assert_valid(
                text,
                description,
                &description.draw(&any_ranges(description, dice), dice),
            );
        }
    });
}

#[test]
fn whatever_is_aimed_is_valid() {
    let numbers = vec![3, 0, -7, 100, i64::MAX, i64::MIN];
    let constants = Constants { numbers, strings: vec!["ab".into(), "#".into(), "xxxxx".into()] };
    for_descriptions(400, |text, description, dice| {
        for turn in 0..2 * description.targets(&constants) as u64 {
            let input = description.aim(&constants, turn, &any_ranges(description, dice), dice);
            assert_valid(text, description, &input);
        }
    });
}

#[test]
fn whatever_is_enumerated_is_valid() {
    for_descriptions(400, |text, description, dice| {
        for size in 0..4 {
            let count = description.count(size).min(1 << 32) as usize;
            let indices = (0..8).map(|_| dice.below(count) as u64);
            for input in indices.filter_map(|index| description.nth(size, index)) {
                assert_valid(text, description, &input);
            }
        }
        let least = description.least(12);
        assert!(least.is_sorted_by(|left, right| left < right), "{text}");
        assert!(least.len() == 12 || description.all(12).as_ref() == Some(&least), "{text}");
        least.iter().for_each(|input| assert_valid(text, description, input));
    });
}

#[test]
fn a_list_of_all_inputs_has_any_that_is_drawn() {
    for_descriptions(500, |text, description, dice| {
        let Some(all) = description.all(200) else { return };
        all.iter().for_each(|input| assert_valid(text, description, input));
        let all: HashSet<Input> = all.into_iter().collect();
        for _ in 0..50 {
            let input = description.draw(&anywhere(description), dice);
            assert!(all.contains(&input), "{text}: {input:?}");
        }
    });
}

#[test]
fn the_shrinker_offers_only_valid_and_simpler_inputs() {
    for_descriptions(150, |text, description, dice| {
        let start = description.draw(&anywhere(description), dice);
        let mut best = start.clone();
        let mut budget = 0..150;
        let shrunk = description.shrink(&start, &mut |offered| {
            budget.next()?;
            assert_valid(text, description, offered);
            assert!(*offered < best, "{text}: {offered:?} after {best:?}");
            let fails = BuildHasherDefault::<DefaultHasher>::new().hash_one(offered) % 8 == 0;
            if fails {
                best = offered.clone();
            }
            Some(fails)
        });
        assert_eq!(shrunk, best, "{text}");
    });
}

#[track_caller]
fn assert_reads_back(description: &Description, written: &str, input: &Input) {
    let read = notation(description).read(written, TextKind::Any);
    let [Ok(case)] = &read[..] else { panic!("{written}: {read:?}") };
    assert_eq!(case.tests[0].values, input.values(), "{written}");
}

#[test]
fn writing_and_reading_give_the_same_value() {
    for_descriptions(600, |_, description, dice| {
        let input = description.draw(&anywhere(description), dice);
        let json = notation(description).json(&[(input.values(), None)]);
        assert_reads_back(description, &json, &input);
        assert_reads_back(description, &wording_text::leetcode(input.values()), &input);
    });
}

/// A judge's input has no brackets, so it can be read only where its lengths can be told.
#[test]
fn a_judges_input_reads_back_if_the_sizes_are_parameters() {
    for text in [
        "a: array(integer(-9, 9), n); b: string('ab', 2*m)",
        "a: array(array(integer(0, 9), m), n)",
        "a: array(record(integer(1, n), string('xy', 1, 3)), m); k: integer(1, 5)",
        "t: tree(n, label=integer(1, 9)); p: tree(n, form='parents')",
        "g: graph(n, m, directed=true)",
        "g: graph(n, m, form='adjacency')",
        "g: grid('.#', n, m, once='S')",
    ] {
        let description = describe(&format!("n = size(1, 6); m = size(1, 6); n: n; m: m; {text}"));
        for case in 0..50 {
            let input = description.draw(&anywhere(&description), &mut Dice::new(9, case));
            let written = notation(&description).contest(input.values());
            assert_reads_back(&description, &written, &input);
        }
    }
}

fn notation(description: &Description) -> Notation {
    Notation::new("game", description.layout(), Type::Bool)
}
