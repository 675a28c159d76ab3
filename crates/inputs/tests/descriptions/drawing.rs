//! Random inputs keep to their ranges, and have the styles that break programs.

use wording_inputs::Input;
use wording_model::{Dice, Value};

use crate::notation::{at_the_limits, describe, distances, integers, neighbours, text};

fn largest(text: &str, count: u64) -> Vec<Input> {
    let description = describe(text);
    let ranges = at_the_limits(&description);
    (0..count).map(|case| description.draw(&ranges, &mut Dice::new(1, case))).collect()
}

#[track_caller]
fn assert_occurs<T>(drawn: &[T], style: &str, has_style: impl Fn(&T) -> bool) {
    assert!(drawn.iter().any(has_style), "none is {style}");
}

#[test]
fn measures_lie_in_their_ranges() {
    for text in [
        "a: array(integer(-1000, 500), 1, 40); b: array(integer(-1000, 500), 1, 40); k: integer(0, 99)",
        "a: array(string('abc', 1, 30), 1, 30); s: string('ab', 1, 30)",
        "a: array(array(record(integer(1, 50), integer(1, 9)), 1, 9), 1, 9, sorted=true)",
        "n = size(2, 50); k = size(1, 50); n: n; k: k; t: tree(n, label=integer(0, 999))",
        "n = size(2, 30); m = size(2, 30); g: grid('.#', n, m, once='ST')",
    ] {
        let description = describe(text);
        for case in 0..300 {
            let dice = &mut Dice::new(2, case);
            let range = |axis: &wording_inputs::Axis| {
                let low = dice.between(axis.least as usize, axis.most as usize);
                low as u64..=dice.between(low, axis.most as usize) as u64
            };
            let ranges: Vec<_> = description.axes().iter().map(range).collect();
            let measures = description.measure(&description.draw(&ranges, dice));
            let is_within =
                ranges.iter().zip(&measures).all(|(range, measure)| range.contains(measure));
            assert!(is_within, "{text}: {measures:?} for {ranges:?}");
        }
    }
}

#[test]
fn all_limits_are_reached_at_once() {
    for (text, limits) in [
        (
            "n = size(1, 90); k = size(1, 20); p: array(integer(1, n), k, distinct=true)",
            &[90, 20, 90][..],
        ),
        ("n = size(1, 20); m = size(0, 999); g: graph(n, m, directed=true)", &[20, 380]),
        ("n = size(1, 99); m = size(0, 30); g: graph(n, m, connected=true)", &[31, 30]),
        ("a: array(integer(1, 300), 1, 300, distinct=true)", &[300, 300]),
        ("n = size(1, 2000); m = size(1, 2000); g: grid('.#', n, m)", &[2000, 2000]),
        ("n = size(1, 200000); t: tree(n)", &[200_000]),
    ] {
        let description = describe(text);
        for input in largest(text, if limits[0] > 1000 { 1 } else { 30 }) {
            assert_eq!(description.measure(&input), limits, "{text}");
            assert_eq!(description.breach(&input), None, "{text}");
        }
    }
}

#[test]
fn lists_have_ties_order_and_extremes() {
    let description = describe("a: array(integer(1, 1000000), 20)");
    let draw = |case| description.draw(&[0..=u64::MAX], &mut Dice::new(3, case));
    let lists: Vec<Vec<i64>> = (0..500).map(|case| integers(&draw(case).values()[0])).collect();
    let is_varied = |list: &[i64]| list.windows(2).filter(|pair| pair[0] != pair[1]).count() > 12;
    assert_occurs(&lists, "all equal", |list| list.iter().all(|&item| item == list[0]));
    assert_occurs(&lists, "small", |list| is_varied(list) && list.iter().all(|&item| item <= 5));
    assert_occurs(&lists, "sorted", |list| is_varied(list) && list.is_sorted());
    assert_occurs(&lists, "a palindrome", |list| {
        is_varied(list) && list.iter().eq(list.iter().rev())
    });
    assert_occurs(&lists, "at both bounds", |list| list.contains(&1) && list.contains(&1_000_000));
    assert_occurs(&lists, "round", |list| list.contains(&65_536));
}

#[test]
fn trees_are_deep_wide_balanced_shuffled_and_in_order() {
    let inputs = largest("t: tree(63)", 300);
    let trees: Vec<_> = inputs.iter().map(|input| neighbours(63, &input.values()[0])).collect();
    let with_degree =
        |tree: &[Vec<usize>], degree| tree.iter().filter(|list| list.len() == degree).count();
    let depth = |tree: &[Vec<usize>]| distances(tree, 1).into_iter().max().unwrap();
    assert_occurs(&trees, "a path from node 1", |tree| depth(tree) == 62);
    assert_occurs(&trees, "a star", |tree| with_degree(tree, 62) == 1);
    assert_occurs(&trees, "balanced", |tree| with_degree(tree, 3) == 30 && depth(tree) == 5);
    assert_occurs(&trees, "a caterpillar", |tree| {
        let inner = |list: &Vec<usize>| list.iter().filter(|&&node| tree[node].len() > 1).count();
        tree.iter().all(|list| inner(list) <= 2) && with_degree(tree, 3) > 5 && depth(tree) > 10
    });
    let edges: Vec<Vec<Vec<i64>>> = inputs
        .iter()
        .map(|input| input.values()[0].items().iter().map(integers).collect())
        .collect();
    let in_order =
        |edges: &[Vec<i64>]| (2..).zip(edges).filter(|(node, edge)| edge[1] == *node).count();
    assert_occurs(&edges, "in order", |edges| in_order(edges) == 62);
    assert_occurs(&edges, "shuffled", |edges| in_order(edges) < 3);
}

#[test]
fn graphs_are_sparse_dense_disconnected_and_full_of_cycles() {
    let description = describe("n = size(1, 30); m = size(0, 100000); g: graph(n, m)");
    let draw = |case| description.draw(&[20..=20, 0..=u64::MAX], &mut Dice::new(4, case));
    let graphs: Vec<Value> = (0..400).map(|case| draw(case).values()[0].clone()).collect();
    let reached = |graph: &Value| distances(&neighbours(20, graph), 1).len();
    assert_occurs(&graphs, "sparse", |graph| (5..20).contains(&graph.items().len()));
    assert_occurs(&graphs, "complete", |graph| graph.items().len() == 190);
    assert_occurs(&graphs, "half full", |graph| (80..110).contains(&graph.items().len()));
    assert_occurs(&graphs, "in islands", |graph| {
        graph.items().len() > 25 && (4..12).contains(&reached(graph))
    });
    let rings = largest("g: graph(20, 20)", 100);
    assert_occurs(&rings, "one long cycle", |input| {
        let graph = &input.values()[0];
        reached(graph) == 20 && neighbours(20, graph)[1..].iter().all(|list| list.len() == 2)
    });
}

#[test]
fn grids_go_from_nearly_empty_to_nearly_full() {
    let walls = |input: &Input| -> usize {
        input.values()[0].items().iter().map(|row| text(row).matches('#').count()).sum()
    };
    let walls: Vec<usize> =
        largest("g: grid('.#', 10, 10, once='S')", 200).iter().map(walls).collect();
    for share in [1..6, 20..40, 45..60, 94..99] {
        assert_occurs(&walls, &format!("{share:?} walls"), |count| share.contains(count));
    }
}
