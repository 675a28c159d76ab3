//! How the cost of drawing, writing and reading an input grows when its size grows tenfold.

use wording_bench::rows::Rows;

use crate::command::{PEER, number, output, peak};

pub fn measure(rows: &mut Rows) {
    // A grid of 632 by 632 has a tenth of the cells.
    for (kind, full, tenth) in [("grid", "2000", "632"), ("tree", "200000", "20000")] {
        let time = |size| number(&output(PEER, &["round-trip", kind, size]));
        rows.quick(&format!("inputs/{kind}, time, full : tenth"), || time(tenth), || time(full));
        rows.once(&format!("inputs/{kind}, peak memory, full : tenth"), || {
            let memory = |size| peak(PEER, &["round-trip", kind, size]);
            // What any process needs would hide the growth.
            let idle = memory("2");
            (memory(full) - idle) / (memory(tenth) - idle)
        });
    }
}
