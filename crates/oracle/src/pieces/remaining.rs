//! A row from which any piece can be read or removed in logarithmic time.

/// The pieces that have not been removed.
pub(super) struct Remaining<'a> {
    pieces: &'a [u8],
    /// A binary tree with its root at 1 and a leaf for each piece. A node counts those left below it.
    counts: Vec<usize>,
}

impl<'a> Remaining<'a> {
    pub(super) fn new(pieces: &'a [u8]) -> Self {
        let leaves = pieces.len().next_power_of_two();
        let mut counts = vec![0; 2 * leaves];
        counts[leaves..][..pieces.len()].fill(1);
        for node in (1..leaves).rev() {
            counts[node] = counts[2 * node] + counts[2 * node + 1];
        }
        Self { pieces, counts }
    }

    pub(super) fn len(&self) -> usize {
        self.counts[1]
    }

    /// The piece at `index` of the row as it stands.
    pub(super) fn get(&self, index: usize) -> Option<u8> {
        (index < self.len()).then(|| self.pieces[self.leaf(index) - self.counts.len() / 2])
    }

    pub(super) fn remove(&mut self, index: usize) {
        let mut node = self.leaf(index);
        while node != 0 {
            self.counts[node] -= 1;
            node /= 2;
        }
    }

    pub(super) fn to_vec(&self) -> Vec<u8> {
        let leaves = &self.counts[self.counts.len() / 2..];
        self.pieces.iter().zip(leaves).filter(|(_, left)| **left == 1).map(|(&it, _)| it).collect()
    }

    fn leaf(&self, mut index: usize) -> usize {
        let mut node = 1;
        while node < self.counts.len() / 2 {
            let left = self.counts[2 * node];
            let goes_right = usize::from(index >= left);
            (node, index) = (2 * node + goes_right, index - goes_right * left);
        }
        node
    }
}
