//! What a description says of itself, and why some are refused.

use wording_model::{Caps, Field, Length, Shape, Type, Width};

use crate::notation::{describe, parse};

#[test]
fn a_bad_description_is_refused_with_its_cause() {
    let nested = format!("a: {}integer(0, 1){}", "array(".repeat(8), ", 1)".repeat(8));
    for (text, cause) in [
        ("a: integer(5, 1)", "the bounds 5 and 1 are the wrong way round"),
        ("a: integer(1, 1000.0)", "bounds must be integers or sizes, not 1000.0"),
        ("a: integer(true, 2)", "bounds must be integers or sizes, not True"),
        ("a: integer(1, 9223372036854775808)", "bounds must fit 64 bits"),
        ("a: integer(1)", "`integer` needs `high`"),
        ("a: integer(1, 2, 3)", "`integer` has too many arguments; it takes low, high"),
        ("a: integer(1, 2, low=3)", "`integer` is given `low` twice"),
        ("a: integer(1, most=3)", "`integer` has no `most`; it takes low, high"),
        ("a: 5", "`a` in `INPUT` must be integer(...), string(...), array(...), record(...)"),
        ("a: array(5, 1, 2)", "an array's item must be integer(...), string(...)"),
        ("a: string('', 1, 2)", "an alphabet must be a string with letters"),
        ("a: string('ab', -1, 2)", "the shortest length must be from 0 to 1,000,000"),
        ("a: string('ab', 1000001)", "the shortest length must be from 0 to 1,000,000"),
        ("a: array(integer(1, 3), 4, 9, distinct=true)", "there are too few distinct items"),
        ("a: array(string('ab', 1), 3, distinct=true)", "there are too few distinct items"),
        ("a: array(tree(4), 2, distinct=true)", "trees and graphs cannot be `distinct`"),
        ("a: record()", "a record needs a field"),
        ("a: tree(0)", "`nodes` must be at least 1"),
        ("a: tree(3, form='matrix')", "`form` must be \"edges\", \"adjacency\" or \"parents\""),
        ("a: tree(3, form='parents', label=integer(1, 2))", "has a place for a `label`"),
        ("a: graph(3, 2, form='parents')", "only a tree has the form \"parents\""),
        ("a: graph(3, 4)", "the graph has too few nodes for so many edges"),
        ("a: graph(4, 4, acyclic=true)", "the graph has too few nodes for so many edges"),
        ("a: graph(4, 2, connected=true)", "the graph has too few edges to be connected"),
        ("a: grid('.', 1, 2, once='CMF')", "the grid has too few cells"),
        ("a: grid('.', 2, 2, once='CC')", "`once` has 'C' twice"),
        ("n = size(-1, 5); a: n", "a size cannot be negative"),
        ("n = size(1, 5); a: integer(n+1, n)", "the wrong way round, whatever the sizes"),
        ("n = size(1, 5); a: string('a', -1*n)", "cannot be multiplied by a negative number"),
        ("n = size(1, 100000); a: grid('.#', n, n)", "more than 25,000,000 numbers and letters"),
        ("n = size(1, 1000000000000); a: tree(n)", "more than 25,000,000 numbers and letters"),
        (&nested, "types may be nested at most 8 deep"),
    ] {
        let fault = parse(text).expect_err(text);
        assert!(fault.message.contains(cause), "{text}: {fault}");
    }
}

#[test]
fn a_fault_has_the_line_of_its_call() {
    let fault = parse("n = size(1, 3); a: n; b: graph(n, 9)").unwrap_err();
    assert_eq!(fault.line, Some(3));
}

#[test]
fn large_problems_are_within_the_limits() {
    describe("n = size(1, 2000); m = size(1, 2000); a: grid('.#', n, m)");
    describe("n = size(1, 2000); m = size(1, 2000); a: array(array(integer(0, 9), m), n)");
    describe("n = size(1, 200000); a: tree(n, label=integer(1, 9))");
    describe("n = size(1, 1000000000000000000); n: n; a: integer(1, n)");
    describe("a: array(string('ab', 1, 1000000000000), 1, 1000000000000)");
}

#[test]
fn types_are_those_that_a_function_would_take() {
    let narrow = Type::Integer(Width::Bits32);
    let wide = Type::Integer(Width::Bits64);
    for (text, expected) in [
        ("a: integer(0, 2147483648)", wide.clone()),
        ("a: string('ab', 1)", Type::Letter),
        ("a: string('ab', 1, 2)", Type::Text),
        ("a: record(integer(0, 1), integer(0, 9000000000))", wide.clone().list()),
        ("a: record(integer(0, 1), string('a', 2))", Type::Any.list()),
        ("a: tree(3, form='parents')", narrow.clone().list()),
        ("a: tree(3, form='adjacency')", narrow.list().list()),
        ("a: graph(3, 2, label=integer(0, 9000000000))", wide.list().list()),
        ("a: grid('.#', 2, 1)", Type::Text.list()),
    ] {
        assert_eq!(describe(text).parameters()[0].holds, expected, "{text}");
    }
}

#[test]
fn the_layout_knows_what_sizes_tie() {
    let layout = describe("n = size(2, 9); n: n; edges: tree(n)").layout();
    let edge = Shape::Row(vec![Shape::Number; 2]);
    let edges = Shape::Sequence(edge.into(), Length::Tied { size: 0, times: 1, plus: -1 });
    assert_eq!(layout, [Field::new("n", Shape::Size(0)), Field::new("edges", edges)]);
}

fn axes(text: &str, caps: Caps) -> String {
    let description = describe(text).capped(caps);
    let axes = description.axes().iter();
    let axes = axes.map(|axis| format!("{} {}..{}", axis.name, axis.least, axis.most));
    axes.collect::<Vec<_>>().join(", ")
}

#[test]
fn axes_have_names_and_limits_that_can_be_reached() {
    for (text, expected) in [
        ("a: array(integer(-9, 5), 1, 20); k: integer(3, 7)", "len(a) 1..20, max(a) 0..9, k 3..7"),
        ("n = size(1, 9); m = size(0, 99); n: n; g: graph(n, m)", "n 1..9, edges 0..36"),
        ("n = size(1, 9); g: graph(n, 10)", "nodes 5..9"),
        ("a: array(integer(1, 4), 1, 20, distinct=true)", "len(a) 1..4, max(a) 1..4"),
        ("a: array(string('ab', 0, 3), 2)", "len(a[i]) 0..3"),
        ("a: array(record(integer(1, 9), integer(-20, 20)), 2)", "max(a) 1..20"),
    ] {
        assert_eq!(axes(text, Caps::default()), expected);
    }
}

#[test]
fn caps_lower_the_axes_but_not_below_the_least_input() {
    let caps = Caps { items: Some(5), word_length: Some(2), magnitude: Some(3), many_tests: false };
    for (text, expected) in [
        ("n = size(1, 250); n: n; a: string('ab', 2*n)", "n 1..2"),
        ("n = size(1, 99); k = size(1, n); n: n; k: k; a: tree(n)", "n 1..5, k 1..3"),
        ("a: array(string('ab', 1, 9), 7, 20)", "len(a) 7..7, len(a[i]) 1..2"),
        ("a: array(integer(1, 99), 8, distinct=true)", "max(a) 1..8"),
        ("a: integer(50, 99)", "a 50..50"),
    ] {
        assert_eq!(axes(text, caps), expected);
    }
    let limits =
        describe("n = size(1, 9); a: array(string('ab', 1, 4), 2*n); b: integer(-7, 2)").limits();
    assert_eq!(
        limits,
        Caps { items: Some(18), word_length: Some(4), magnitude: Some(7), many_tests: false }
    );
}
