//! What comes of a sweep.

use crate::coverage::Coverage;
use crate::investigate::Counterexample;
use crate::sweepable::Halt;

/// News from a run in progress.
pub enum Event<P> {
    /// So many cases are done.
    Progress {
        /// Those done.
        done: u64,
        /// Those that the run would do if nothing stopped it.
        total: u64,
    },
    /// The subject at this index has been caught.
    Caught(usize, Caught<P>),
}

/// How a run went.
pub struct Outcome<P> {
    /// The [`Extent::done`](crate::Extent::done) with which another run would go on.
    pub done: u64,
    /// What the cases of this run were like.
    pub coverage: Coverage,
    /// One for each subject, in order.
    pub records: Vec<Record<P>>,
    /// Why the run could not go on.
    pub halt: Option<Halt>,
}

/// How one subject did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<P> {
    /// The number of positions that it failed on.
    pub failures: u64,
    /// What became of the first.
    pub caught: Option<Caught<P>>,
}

/// A subject's first failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caught<P> {
    /// The number of the case.
    pub case: u64,
    /// The case itself.
    pub original: P,
    /// What it was shrunk to.
    pub counterexample: Counterexample<P>,
}

impl<P> Event<P> {
    pub(crate) fn map<Q>(self, convert: impl Fn(P) -> Q) -> Event<Q> {
        match self {
            Self::Progress { done, total } => Event::Progress { done, total },
            Self::Caught(index, caught) => Event::Caught(index, caught.map(convert)),
        }
    }
}

impl<P> Outcome<P> {
    pub(crate) fn map<Q>(self, convert: impl Fn(P) -> Q) -> Outcome<Q> {
        let Self { done, coverage, records, halt } = self;
        let records = records.into_iter().map(|Record { failures, caught }| Record {
            failures,
            caught: caught.map(|caught| caught.map(&convert)),
        });
        Outcome { done, coverage, records: records.collect(), halt }
    }
}

impl<P> Caught<P> {
    fn map<Q>(self, convert: impl Fn(P) -> Q) -> Caught<Q> {
        Caught {
            case: self.case,
            original: convert(self.original),
            counterexample: self.counterexample.map(convert),
        }
    }
}
