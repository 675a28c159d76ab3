//! The exact least counterexample to a fault that is planted in each kind of value.

use wording_model::{Dice, Value};

use crate::notation::{
    anywhere, at_the_limits, describe, distances, integer, integers, neighbours, shown, text,
    values,
};

/// Every one of several random failing inputs shrinks to the least.
#[track_caller]
fn assert_shrinks(text: &str, least: &str, fails: impl Fn(&[Value]) -> bool) {
    let description = describe(text);
    let ranges = anywhere(&description);
    let drawn = (0..3000).map(|case| description.draw(&ranges, &mut Dice::new(7, case)));
    let failing: Vec<_> = drawn.filter(|input| fails(input.values())).take(8).collect();
    assert_eq!(failing.len(), 8, "too few inputs fail");
    for input in failing {
        let shrunk = description.shrink(&input, &mut |offered| Some(fails(offered.values())));
        assert_eq!(shown(&shrunk), least, "from {input:?}");
    }
}

#[test]
fn integers_keep_a_threshold_a_residue_and_a_difference() {
    let wide = "n: integer(-1000000000000, 1000000000000)";
    assert_shrinks(wide, "-12345", |values| integer(&values[0]) <= -12_345);
    assert_shrinks(wide, "1004", |values| {
        integer(&values[0]) > 1000 && integer(&values[0]) % 5 == 4
    });
    assert_shrinks("a: integer(1, 999); b: integer(1, 999)", "21, 21", |values| {
        values[0] == values[1] && integer(&values[0]) > 20
    });
}

#[test]
fn arrays() {
    let list = "a: array(integer(1, 100), 1, 40)";
    assert_shrinks(list, "[2,1]", |values| !integers(&values[0]).is_sorted());
    assert_shrinks(list, "[50,100,100]", |values| integers(&values[0]).iter().sum::<i64>() >= 250);
    assert_shrinks(list, "[1,1,1,50]", |values| {
        let items = integers(&values[0]);
        let is_valid = items.len().is_multiple_of(2) && items.iter().sum::<i64>() % 2 == 1;
        is_valid && items.len() > 2 && items.iter().any(|&item| item >= 50)
    });
    assert_shrinks("a: array(array(integer(0, 9), 0, 6), 0, 6)", "[[],[7]]", |values| {
        values[0].items().iter().skip(1).any(|row| integers(row).iter().any(|&item| item > 6))
    });
}

#[test]
fn strings_shrink_in_the_order_of_their_alphabet() {
    assert_shrinks("s: string('zyx', 1, 40)", "'zzx'", |values| {
        text(&values[0]).rfind('x') > Some(1)
    });
    let words = "a: array(string('ba', 1, 4), 1, 8, sorted=true, distinct=true)";
    assert_shrinks(words, "['a','b','bb']", |values| values[0].items().len() > 2);
}

#[test]
fn records() {
    let pairs = "a: array(record(integer(0, 49), string('pq', 1, 5)), 1, 15, distinct=true)";
    assert_shrinks(pairs, "[[10,'q']]", |values| {
        let is_odd = |pair: &[Value]| integer(&pair[0]) > 9 && text(&pair[1]).contains('q');
        values[0].items().iter().any(|pair| is_odd(pair.items()))
    });
}

#[test]
fn a_size_takes_along_all_that_it_ties() {
    let tied = "n = size(1, 60); n: n; a: array(integer(1, 99), n); s: string('xy', n)";
    assert_shrinks(tied, "1, [31], 'y'", |values| {
        let mut pairs = integers(&values[1]).into_iter().zip(text(&values[2]).chars());
        pairs.any(|(number, letter)| number > 30 && letter == 'y')
    });
    let order = "n = size(1, 40); p: array(integer(1, n), n, distinct=true)";
    assert_shrinks(order, "[3,2,1]", |values| {
        integers(&values[0]).windows(3).any(|three| three[0] > three[1] && three[1] > three[2])
    });
    let moves = "n = size(1, 1000000); k = size(1, 50); n: n; k: k; p: array(integer(1, n), k, distinct=true)";
    assert_shrinks(moves, "700, 2, [1,700]", |values| {
        integer(&values[1]) > 1 && integers(&values[2]).iter().any(|&item| item >= 700)
    });
}

#[test]
fn trees() {
    let tree = "n = size(1, 60); n: n; t: tree(n)";
    let lists = |values: &[Value]| neighbours(integer(&values[0]), &values[1]);
    assert_shrinks(tree, "5, [[1,2],[2,3],[3,4],[4,5]]", |values| {
        distances(&lists(values), 1).contains(&4)
    });
    assert_shrinks(tree, "5, [[1,2],[1,3],[1,4],[1,5]]", |values| {
        lists(values).iter().any(|list| list.len() > 3)
    });
    assert_shrinks(tree, "2, [[2,1]]", |values| {
        values[1].items().iter().any(|edge| !integers(edge).is_sorted())
    });
    assert_shrinks("n = size(1, 60); t: tree(n, first=0, form='parents')", "[0,1,2]", |values| {
        let parents = integers(&values[0]);
        parents.iter().any(|&parent| parent > 0 && parents[parent as usize - 1] > 0)
    });
    assert_shrinks(
        "n = size(1, 60); t: tree(n, label=integer(1, 999))",
        "[[1,2,1],[1,3,500]]",
        |values| values[0].items().iter().skip(1).any(|edge| integers(edge)[2] >= 500),
    );
}

#[test]
fn graphs() {
    let graph = "n = size(1, 30); m = size(0, 60); n: n; m: m; g: graph(n, m, directed=true)";
    let acyclic = describe(&graph.replace("directed", "acyclic=true, directed"));
    assert_shrinks(graph, "2, 2, [[1,2],[2,1]]", |values| acyclic.admit(values.to_vec()).is_err());
    let lists = "n = size(1, 20); m = size(0, 40); g: graph(n, m, first=0, form='adjacency')";
    let forest = describe(&lists.replace("first", "acyclic=true, first"));
    assert_shrinks(lists, "[[1,2],[0,2],[0,1]]", |values| forest.admit(values.to_vec()).is_err());
}

#[test]
fn grids() {
    let grid = "r = size(1, 12); c = size(1, 12); g: grid('.#', r, c, once='S')";
    assert_shrinks(grid, "['.#','S#']", |values| {
        let rows: Vec<&str> = values[0].items().iter().map(text).collect();
        let is_wall = |pair: &[&str]| {
            pair[0].chars().zip(pair[1].chars()).skip(1).any(|two| two == ('#', '#'))
        };
        rows.windows(2).any(is_wall)
    });
}

#[test]
fn a_large_input_takes_few_calls() {
    for text in ["n = size(1, 20000); t: tree(n)", "a: array(integer(1, 1000000000), 1, 20000)"] {
        let description = describe(text);
        let input = description.draw(&at_the_limits(&description), &mut Dice::new(8, 0));
        let mut budget = 0..150;
        let shrunk = description
            .shrink(&input, &mut |offered| budget.next().map(|_| offered.size() >= 1234));
        assert_eq!(shrunk.size(), 1234, "{text}");
    }
}

#[test]
fn a_users_case_shrinks_even_if_it_is_too_long() {
    let description =
        describe("n = size(1, 3); n: n; a: array(integer(1, 9), n); s: string('xy', 1, 2)");
    let input = description.admit(values("6, [3, 4, 5, 6, 7, 8], 'xyxyxy'")).unwrap();
    let shrunk =
        description.shrink(&input, &mut |offered| Some(offered.values()[1].items().len() > 4));
    assert_eq!(shown(&shrunk), "5, [1,1,1,1,1], 'x'");
}

#[test]
fn a_spent_budget_ends_the_search() {
    let description = describe("a: array(integer(1, 9), 1, 9)");
    let input = description.admit(values("[3, 4, 5]")).unwrap();
    let mut calls = 0;
    let shrunk = description.shrink(&input, &mut |_| {
        calls += 1;
        None
    });
    assert_eq!((calls, shrunk), (1, input));
}
