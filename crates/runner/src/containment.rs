use std::time::Duration;

/// The bytes of a mebibyte.
pub const MIB: u64 = 1 << 20;

/// What a solution may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Containment {
    /// CPU time for one case, on the solution's busiest thread. One that sleeps is stopped after
    /// about three times as long.
    pub time: Duration,
    /// Resident bytes, children included. The runtime's own overhead is allowed on top.
    pub memory: u64,
    /// Bytes printed during one case. All that a whole program prints within this limit is kept.
    pub output: u64,
    /// Time for one run of a compiler, counted in the same way.
    pub compile_time: Duration,
}

impl Default for Containment {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(2),
            memory: 512 * MIB,
            output: 64 * MIB,
            compile_time: Duration::from_secs(60),
        }
    }
}
