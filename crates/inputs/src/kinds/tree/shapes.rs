//! The shapes of tree that break programs: deep ones, wide ones, and those that are both.

use wording_model::Dice;

use crate::kinds::graph::Links;

#[derive(Clone, Copy)]
enum TreeShape {
    Path,
    Star,
    /// A path with leaves along it.
    Caterpillar,
    /// A path with all the leaves at its far end.
    Broom,
    /// Paths that meet at the root.
    Spider,
    Balanced,
    /// Each parent is any earlier node, which makes a shallow tree.
    Random,
    /// Each parent is one of the last few nodes, which makes a deep one.
    Lanky,
}

/// The edge to each node after the first, from a smaller one.
pub fn any_shape(nodes: usize, dice: &mut Dice) -> Links {
    let shape = dice.weighted(&[
        (2, TreeShape::Path),
        (1, TreeShape::Star),
        (2, TreeShape::Caterpillar),
        (1, TreeShape::Broom),
        (1, TreeShape::Spider),
        (2, TreeShape::Balanced),
        (4, TreeShape::Random),
        (3, TreeShape::Lanky),
    ]);
    let spine = dice.between(nodes / 4, nodes / 2).max(1);
    let width = dice.any_magnitude(nodes.isqrt()) + 1;
    let children = dice.pick(&[2, 2, 3, width]);
    let parent = |node: usize| match shape {
        TreeShape::Path => node - 1,
        TreeShape::Star => 0,
        TreeShape::Caterpillar | TreeShape::Broom if node <= spine => node - 1,
        TreeShape::Caterpillar => dice.between(0, spine),
        TreeShape::Broom => spine,
        TreeShape::Spider => node.saturating_sub(width + 1),
        TreeShape::Balanced => (node - 1) / children,
        TreeShape::Random => dice.below(node),
        TreeShape::Lanky => node - 1 - dice.below(width.min(node)),
    };
    (1..nodes).map(parent).zip(1..).collect()
}

/// The tree with this Prüfer code.
pub fn decode(nodes: usize, code: Vec<usize>) -> Links {
    let mut children = vec![0; nodes];
    code.iter().for_each(|&parent| children[parent] += 1);
    let mut links = Vec::with_capacity(nodes);
    let mut leaves: Vec<usize> = (0..nodes).rev().filter(|&node| children[node] == 0).collect();
    for parent in code {
        links.extend(leaves.pop().map(|leaf| (parent.min(leaf), parent.max(leaf))));
        children[parent] -= 1;
        if children[parent] == 0 {
            leaves.push(parent);
        }
    }
    if let [left, right] = leaves[..] {
        links.push((left.min(right), left.max(right)));
    }
    links
}
