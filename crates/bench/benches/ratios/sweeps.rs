//! Sweeps of the built-in games.

use wording_bench::peer;
use wording_bench::ratio::seconds;
use wording_bench::rows::Rows;

use crate::command::{SUBJECT, per_case};

const SMALL: &str = "sweep --game wording --solver core --profile small --cases 1500000 --seed 1";

pub fn measure(rows: &mut Rows) {
    let small = |program: &str, threads| per_case(program, &format!("{SMALL} --threads {threads}"));
    let one_thread = || small(SUBJECT, 1);
    let proptest = || seconds(1, || peer::proptest(50_000)) / 50_000.0;
    rows.quick("sweeps/small : proptest", one_thread, proptest);
    rows.quick("sweeps/small, two threads : one", || small(SUBJECT, 2), one_thread);
    let exhaust = || per_case(SUBJECT, "exhaust --game wording --solver core --size 8 --threads 1");
    rows.quick("sweeps/exhaust : small", exhaust, one_thread);
}
