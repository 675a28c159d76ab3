/// How a run ends. Where several apply, the greatest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Clean = 0,
    Finding = 1,
    Error = 2,
    Interrupted = 130,
}
