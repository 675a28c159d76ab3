//! Aimed inputs have a solution's constants in them.

use wording_model::{Constants, Dice, Value};

use crate::notation::{anywhere, describe, integer, integers, text};

#[track_caller]
fn assert_hit(description: &str, number: i64, is_hit: impl Fn(&[Value]) -> bool) {
    let description = describe(description);
    let constants = Constants { numbers: vec![number], strings: vec!["abba".into()] };
    let ranges = anywhere(&description);
    let mut turns = 0..4 * description.targets(&constants) as u64;
    let aim = |turn| description.aim(&constants, turn, &ranges, &mut Dice::new(5, turn));
    assert!(turns.any(|turn| is_hit(aim(turn).values())));
}

#[test]
fn a_number_becomes_a_length_a_value_a_count_a_sum_and_a_difference() {
    let list = "a: array(integer(-5000, 5000), 1, 5000)";
    assert_hit(list, 777, |values| values[0].items().len() == 777);
    assert_hit(list, 777, |values| values[0].items().len() == 778);
    assert_hit(list, 777, |values| integers(&values[0]).contains(&-777));
    assert_hit(list, 98_765, |values| integers(&values[0]).iter().sum::<i64>() == 98_765);
    assert_hit(list, 777, |values| {
        let items = integers(&values[0]);
        let count = |item| items.iter().filter(|&other| other == item).count();
        items.len() > 777 && items.iter().any(|item| count(item) == 777)
    });
    assert_hit("a: integer(5000, 99999); b: integer(5000, 99999)", 777, |values| {
        integer(&values[0]).abs_diff(integer(&values[1])) == 777
    });
}

#[test]
fn sizes_grow_to_make_room_for_a_target() {
    assert_hit("n = size(1, 999); a: string('xy', 2*n)", 500, |values| {
        text(&values[0]).len() == 500
    });
    assert_hit("n = size(1, 9999); n: n; a: array(integer(1, n), 3)", 777, |values| {
        integers(&values[1]).contains(&777)
    });
    let graph = "n = size(1, 999); m = size(0, 9999); n: n; g: graph(n, m, connected=true)";
    assert_hit(graph, 777, |values| values[1].items().len() == 777);
    assert_hit(graph, 777, |values| integer(&values[0]) == 777);
    assert_hit("n = size(1, 9999); n: n; a: string('xy', 1, n)", 777, |values| {
        text(&values[1]).len() == 777
    });
}

#[test]
fn a_string_becomes_a_substring() {
    let has_it = |value: &Value| text(value).contains("abba");
    assert_hit("s: string('abcdefgh', 1, 50)", 0, |values| has_it(&values[0]));
    for holder in ["a: array(string('abcdefgh', 1, 9), 1, 9)", "g: grid('abcdefgh', 3, 6)"] {
        assert_hit(holder, 0, |values| values[0].items().iter().any(has_it));
    }
}

#[test]
fn aiming_keeps_to_the_upper_ends() {
    let description = describe("a: array(integer(1, 9999), 1, 9999)");
    let constants = Constants { numbers: vec![777], strings: Vec::new() };
    for turn in 0..40 {
        let input = description.aim(&constants, turn, &[0..=20, 0..=50], &mut Dice::new(6, turn));
        let measures = description.measure(&input);
        assert!(measures[0] <= 20 && measures[1] <= 50, "{input:?}");
    }
    assert_eq!(description.targets(&Constants::default()), 0);
}
