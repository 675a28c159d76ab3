//! Users' own cases.

use crate::notation::{describe, values};

const TREE: &str = "n = size(1, 9); n: n; t: tree(n)";
const TIED: &str = "n = size(1, 3); a: array(integer(1, 9), n); b: string('xy', n)";

#[test]
fn a_case_that_does_not_fit_is_refused_with_its_cause() {
    for (text, case, cause) in [
        ("a: array(integer(1, 100), 1, 5)", "[1, 101]", "a[1] is 101, and must be from 1 to 100"),
        ("a: array(integer(1, 9), 2, 5)", "[1]", "`a` has 1 item, and the least is 2"),
        ("a: array(integer(1, 9), 1, 5)", "'x'", "`a` must be an array, not \"x\""),
        ("a: array(integer(1, 9), 1, 5, sorted=true)", "[2, 1]", "`a` is not sorted"),
        ("a: array(integer(1, 9), 1, 5, distinct=true)", "[2, 2]", "`a` has an item twice"),
        ("a: string('ab', 1, 5)", "'abc'", "`a` has 'c', which is not in its alphabet"),
        ("a: integer(1, 2)", "1, 2", "expected 1 value, not 2"),
        (
            "a: record(integer(1, 2), integer(1, 2))",
            "[1]",
            "`a` must be an array of 2 fields, not [1]",
        ),
        (TIED, "[1, 2], 'x'", "`b` has 1 letter, and must have 2"),
        (TIED, "[], ''", "`len(a)` is 0, and must be from 1 to 3"),
        ("n = size(1, 9); k = size(1, n); n: n; k: k", "3, 4", "`k` is 4, and must be from 1 to 3"),
        ("n = size(1, 9); n: n", "10", "`n` is 10, and must be from 1 to 9"),
        (TREE, "3, [[1, 2]]", "`t` has 1 edge, and must have 2"),
        (TREE, "3, [[1, 2], [2, 4]]", "t[1][1] is 4, and must be from 1 to 3"),
        (TREE, "3, [[1, 2], [2, 1]]", "`t` has the edge from 2 to 1 twice"),
        (TREE, "2, [[2, 2]]", "`t` has an edge from 2 to itself"),
        (
            TREE,
            "4, [[1, 2], [2, 3], [3, 1]]",
            "`t` is no tree: it has a cycle, and is not connected",
        ),
        (
            TREE,
            "9000000000000, []",
            "`t` has 9000000000000 nodes, which is more than can be checked",
        ),
        ("t: tree(3, form='parents')", "[1, 3]", "t[1] is 3, and must be from 1 to 2"),
        (
            "g: graph(2, 2, directed=true, acyclic=false, label=integer(1, 2))",
            "[[1, 2, 1], [2, 1, 3]]",
            "g[1][2] is 3, and must be from 1 to 2",
        ),
        (
            "g: graph(3, 3, directed=true, acyclic=true)",
            "[[1, 2], [2, 3], [3, 1]]",
            "`g` has a cycle",
        ),
        ("g: graph(4, 3, connected=true)", "[[1, 2], [2, 3], [3, 1]]", "`g` is not connected"),
        (
            "g: graph(3, 1, form='adjacency')",
            "[[2], [3], []]",
            "`g` has 2 as a neighbour of 1, but not 1 as one of 2",
        ),
        ("g: grid('.', 2, 2, once='S')", "['S.', '.']", "g[1] has 1 letter, and must have 2"),
        (
            "g: grid('.', 2, 2, once='S')",
            "['S.', '.S']",
            "`g` has 'S' 2 times, and must have it once",
        ),
    ] {
        assert_eq!(describe(text).admit(values(case)).unwrap_err(), cause, "{text}");
    }
}

#[test]
fn a_case_that_is_only_too_long_is_admitted_as_a_breach() {
    for (text, case, breach) in [
        ("a: array(integer(1, 9), 1, 2)", "[1, 2, 3]", "`a` has 3 items, and the limit is 2"),
        ("a: array(string('x', 1), 1)", "['xx']", "a[0] has 2 letters, and the limit is 1"),
        (TIED, "[1, 1, 1, 1], 'xxxx'", "`len(a)` is 4, and the limit is 3"),
    ] {
        let description = describe(text);
        let input = description.admit(values(case)).unwrap();
        assert_eq!(description.breach(&input).as_deref(), Some(breach));
    }
}

#[test]
fn hidden_sizes_are_inferred() {
    for (text, case, sizes) in [
        ("n = size(1, 9); a: string('x', 2*n+1)", "'xxxxx'", &[2][..]),
        ("n = size(1, 9); a: array(integer(1, n), 2)", "[7, 3]", &[7]),
        ("n = size(1, 9); m = size(0, 9); g: graph(n, m)", "[[1, 4], [2, 1]]", &[4, 2]),
        ("n = size(1, 9); k = size(1, n); a: string('x', k)", "'xxx'", &[3, 3]),
    ] {
        let description = describe(text);
        let input = description.admit(values(case)).unwrap();
        let inferred: Vec<i64> =
            (0..sizes.len()).map(|size| description.size_of(&input, size)).collect();
        assert_eq!(inferred, sizes, "{text}");
    }
}

#[test]
fn an_input_knows_its_size_and_weight() {
    let lists = describe("a: array(string('ab', 1, 9), 1, 9); k: integer(-99, 99)");
    let input = lists.admit(values("['ab', 'bab'], -50")).unwrap();
    assert_eq!((input.size(), input.weight()), (2, 6));
    assert_eq!(lists.measure(&input), [2, 3, 50]);
    assert_eq!(describe("k: integer(-99, 99)").admit(values("-50")).unwrap().size(), 50);
}
