//! The least inputs, and how many there are.

use crate::notation::{describe, shown};

#[test]
fn all_inputs_are_as_many_as_combinatorics_says() {
    for (text, count) in [
        ("a: integer(-2, 20); b: string('xy', 0, 2)", 23 * 7),
        ("a: array(integer(1, 5), 3, sorted=true)", 35),
        ("a: array(integer(1, 5), 3, distinct=true)", 60),
        ("a: array(integer(1, 5), 3, sorted=true, distinct=true)", 10),
        ("a: array(array(integer(1, 3), 2, sorted=true), 2, distinct=true)", 30),
        ("n = size(1, 4); a: array(integer(1, n), n, distinct=true)", 1 + 2 + 6 + 24),
        ("t: tree(5, form='parents')", 24),
        // Cayley's 16 trees, with their edges in 6 orders and 8 directions.
        ("t: tree(4)", 16 * 6 * 8),
        ("g: graph(3, 3, directed=true, acyclic=true)", 6 * 6),
        ("g: graph(3, 3, form='adjacency')", 8),
        ("g: grid('.#', 2, 2, once='ST')", 12 * 4),
    ] {
        let description = describe(text);
        assert_eq!(description.all(count).map(|all| all.len()), Some(count), "{text}");
        assert_eq!(description.all(count - 1), None, "{text}");
    }
    assert_eq!(describe("n = size(1, 1000000000000); n: n").all(1000), None);
}

#[test]
fn the_least_inputs_are_the_first_of_all() {
    for text in [
        "a: integer(-20, 30); b: integer(1, 40)",
        "a: array(integer(1, 12), 1, 3)",
        "a: array(integer(1, 12), 3, distinct=true)",
        "a: array(string('ba', 1, 3), 1, 3, sorted=true, distinct=true)",
        "n = size(1, 3); n: n; a: array(integer(0, 11), n)",
        "n = size(1, 200); a: integer(1, n)",
        "n = size(1, 60); k = size(1, n); n: n; k: k",
    ] {
        let description = describe(text);
        assert_eq!(description.least(40), description.all(10_000).unwrap()[..40], "{text}");
    }
}

#[test]
fn the_least_inputs_may_be_long() {
    let least = describe("a: array(integer(1, 1000000), 20000, 50000, distinct=true)").least(3);
    assert_eq!(least.iter().map(|input| input.size()).collect::<Vec<_>>(), [20_000; 3]);
    assert_eq!(describe("n = size(5000, 9000); t: tree(n)").least(3).len(), 3);
}

#[test]
fn inputs_of_a_size_go_from_short_and_plain_to_long() {
    let description = describe("a: array(integer(-99, 99), 1, 99)");
    let all: Vec<String> =
        (0..7).filter_map(|index| description.nth(2, index)).map(|input| shown(&input)).collect();
    assert_eq!(all, ["[0]", "[1]", "[0,0]", "[0,1]", "[1,0]", "[1,1]"]);
    assert_eq!(description.count(2), 6);
    assert_eq!(description.count(200), u64::MAX);
    assert_eq!(describe("n = size(1, 99); t: tree(n)").count(5), 1 + 1 + 2 + 6 + 24);
}
