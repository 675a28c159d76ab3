//! A row from which any piece can be removed in logarithmic time.

/// The pieces that have not been removed.
pub(super) struct Remaining<'a> {
    pieces: &'a [u8],
    /// A binary tree with its root at 1 and a leaf for each piece. A node counts those left below it.
    counts: Vec<usize>,
    /// For each piece, the places of those that now stand to its left and right, or a place off the row.
    neighbours: Vec<[usize; 2]>,
}

impl<'a> Remaining<'a> {
    pub(super) fn new(pieces: &'a [u8]) -> Self {
        let leaves = pieces.len().next_power_of_two();
        let mut counts = vec![0; 2 * leaves];
        counts[leaves..][..pieces.len()].fill(1);
        for node in (1..leaves).rev() {
            counts[node] = counts[2 * node] + counts[2 * node + 1];
        }
        let neighbours = (0..pieces.len()).map(|at| [at.wrapping_sub(1), at + 1]).collect();
        Self { pieces, counts, neighbours }
    }

    pub(super) fn len(&self) -> usize {
        self.counts[1]
    }

    /// Removes the piece at `index` of the row as it stands, and returns it between its neighbours.
    /// A piece that lacks one is not removed.
    pub(super) fn remove(&mut self, mut index: usize) -> Option<[u8; 3]> {
        if index == 0 || index >= self.len() - 1 {
            return None;
        }
        let (mut node, leaves) = (1, self.counts.len() / 2);
        for _level in 0..leaves.ilog2() {
            self.counts[node] -= 1;
            let left = self.counts[2 * node];
            (node, index) =
                if index < left { (2 * node, index) } else { (2 * node + 1, index - left) };
        }
        self.counts[node] = 0;
        let [left, right] = self.neighbours[node - leaves];
        (self.neighbours[left][1], self.neighbours[right][0]) = (right, left);
        Some([left, node - leaves, right].map(|at| self.pieces[at]))
    }

    pub(super) fn to_vec(&self) -> Vec<u8> {
        let leaves = &self.counts[self.counts.len() / 2..];
        self.pieces.iter().zip(leaves).filter(|(_, left)| **left == 1).map(|(&it, _)| it).collect()
    }
}
