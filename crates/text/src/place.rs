/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

/// Turns byte offsets into places, in any order, in constant amortized time.
pub(crate) struct Locator<'a> {
    text: &'a [u8],
    /// The place of every [`STRIDE`]th byte, as far as has been asked.
    marks: Vec<Place>,
}

const STRIDE: usize = 128;

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), marks: vec![Place { line: 1, column: 1 }] }
    }

    pub fn place(&mut self, at: usize) -> Place {
        let at = at.min(self.text.len());
        while self.marks.len() <= at / STRIDE {
            let known = self.marks.len() - 1;
            self.marks.push(self.walk(known, (known + 1) * STRIDE));
        }
        self.walk(at / STRIDE, at)
    }

    fn walk(&self, mark: usize, to: usize) -> Place {
        (mark * STRIDE..to).fold(self.marks[mark], |place, at| match self.text[at] {
            b'\r' if self.text.get(at + 1) == Some(&b'\n') => place,
            b'\r' | b'\n' => Place { line: place.line + 1, column: 1 },
            0x80..0xc0 => place,
            _ => Place { column: place.column + 1, ..place },
        })
    }
}
