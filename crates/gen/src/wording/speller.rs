//! Finds any number of ascending words under a letter.
//!
//! A word is its letter, a *stem* that all words share, and a path down a tree of letters. The
//! nodes of that tree, taken in preorder, are in dictionary order, so ascending node numbers give
//! ascending words. Neighbouring numbers give words that are prefixes of each other or differ only
//! at the end.

use wording_game::Limits;

use crate::Dice;

const LATIN: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

/// How words are to look, as far as the limits allow.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    /// The letters that paths are made of.
    alphabet: &'static [u8],
    /// The length of the shared stem.
    stem: usize,
    /// The letters added to words whose path reaches the bottom of the tree.
    tail: usize,
    /// The letters added to the very last word.
    last_tail: usize,
}

impl Spelling {
    pub(super) fn plain(dice: &mut Dice) -> Self {
        // Mostly short words of any letters. Small alphabets make words differ late.
        let alphabet = dice.pick(&[LATIN, LATIN, LATIN, b"abc", b"amz", b"xyz"]);
        Self {
            alphabet,
            stem: dice.pick(&[0, 0, 0, 1, 3]),
            tail: dice.pick(&[0, 0, 1, 5]),
            last_tail: 0,
        }
    }

    pub(super) fn prefixes(dice: &mut Dice) -> Self {
        let alphabet = dice.pick(&[b"a".as_slice(), b"z", b"ab", b"az", b"yz", LATIN]);
        Self { alphabet, stem: dice.any_magnitude(140) - 1, tail: 0, last_tail: 0 }
    }

    /// Words of about `length` letters, which they may have in common.
    pub(super) fn long(dice: &mut Dice, length: usize) -> Self {
        let length = if dice.one_in(2) { dice.boundary(length) - 1 } else { length };
        let plain = Self::plain(dice);
        match dice.below(4) {
            0 => Self { tail: length, ..plain },
            1 => Self { last_tail: length, ..plain },
            _ => Self { stem: length, ..plain },
        }
    }

    /// Words that use up all the letters allowed.
    pub(super) fn full(dice: &mut Dice) -> Self {
        let all = Limits::LETTERS;
        let (stem, tail) = dice.pick(&[(all, 0), (0, all), (0, 0)]);
        Self { alphabet: LATIN, stem, tail, last_tail: all }
    }
}

pub(super) struct Speller {
    spelling: Spelling,
    limits: Limits,
    /// The length that every word may have.
    longest: usize,
    /// Letters for stems and tails, repeated as needed.
    filler: [u8; 7],
    letters_spelled: usize,
    word: Vec<u8>,
    tree: Tree,
}

/// The words under the current letter.
#[derive(Default)]
struct Tree {
    alphabet: &'static [u8],
    nodes: usize,
    /// The length of the word at the root.
    root: usize,
    /// The next word is one of the `stride` nodes from number `next` on.
    next: usize,
    stride: usize,
}

impl Speller {
    pub(super) fn new(dice: &mut Dice, spelling: Spelling, words: usize, limits: Limits) -> Self {
        let random = [(); 7].map(|()| dice.pick(LATIN));
        Self {
            spelling,
            limits,
            longest: limits.word_length().min(Limits::LETTERS / words),
            filler: dice.pick(&[[b'a'; 7], [b'z'; 7], random, random]),
            letters_spelled: 0,
            word: Vec::new(),
            tree: Tree::default(),
        }
    }

    /// The most words that fit under one letter.
    pub(super) fn capacity(&self) -> usize {
        (1..self.longest.min(6)).fold(1, |nodes, _| 1 + nodes * LATIN.len())
    }

    /// Prepares `count` words under `letter`.
    pub(super) fn start(&mut self, dice: &mut Dice, letter: u8, count: usize) {
        // With four times the nodes, words need not be neighbours in the tree.
        let nodes_per_word = dice.pick(&[1, 1, 4]);
        let (alphabet, (depth, nodes)) = [(self.spelling.alphabet, nodes_per_word), (LATIN, 1)]
            .into_iter()
            .map(|(alphabet, nodes_per_word)| {
                (alphabet, smallest_tree(alphabet.len(), count * nodes_per_word))
            })
            .find(|&(_, (depth, _))| depth < self.longest)
            .expect("the count is within the capacity");
        self.word.clear();
        self.word.push(letter);
        self.pad(self.spelling.stem, self.longest - depth);
        let stride = if dice.one_in(2) { 1 } else { nodes / count };
        let unused_nodes = nodes - stride * count;
        let anywhere = dice.between(0, unused_nodes);
        let next = dice.pick(&[0, unused_nodes, anywhere]);
        self.tree = Tree { alphabet, nodes, root: self.word.len(), next, stride };
    }

    /// The next word, which may be the `last` of the whole position.
    pub(super) fn next(&mut self, dice: &mut Dice, last: bool) -> &[u8] {
        let Tree { alphabet, mut nodes, root, next, stride } = self.tree;
        let mut node = next + dice.below(stride);
        self.tree.next += stride;
        self.word.truncate(root);
        while node > 0 {
            nodes = (nodes - 1) / alphabet.len();
            self.word.push(alphabet[(node - 1) / nodes]);
            node = (node - 1) % nodes;
        }
        // No later word continues a leaf or the last word, so these can grow and stay in order.
        if nodes == 1 {
            self.pad(self.spelling.tail, self.longest);
        }
        if last {
            let room = self.limits.word_length().min(Limits::LETTERS - self.letters_spelled);
            self.pad(self.spelling.last_tail, room);
        }
        self.letters_spelled += self.word.len();
        &self.word
    }

    /// Adds `count` letters to the word, or as many as keep it within `longest`.
    fn pad(&mut self, count: usize, longest: usize) {
        let length = self.word.len() + count.min(longest - self.word.len());
        while self.word.len() < length {
            self.word.extend(self.filler);
        }
        self.word.truncate(length);
    }
}

/// The depth and the size of the smallest full tree with at least `wanted` nodes.
fn smallest_tree(branches: usize, wanted: usize) -> (usize, usize) {
    let (mut depth, mut nodes) = (0, 1);
    while nodes < wanted {
        (depth, nodes) = (depth + 1, 1 + nodes * branches);
    }
    (depth, nodes)
}
