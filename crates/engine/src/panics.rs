//! Turns a solver's panic into a failure, without the message that each would otherwise print.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use wording_model::{Failure, Verdict};

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static LOCATION: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Runs `solve`. The cause of a crash is the place of the panic, so shrinking keeps to one bug.
#[inline]
pub(crate) fn catch<T>(solve: impl FnOnce() -> T) -> Result<T, Failure> {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);
    let outer = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(solve));
    CATCHING.set(outer);
    result.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        let cause = format!("panic{}", LOCATION.take());
        let detail = format!("{cause}: {message}");
        Failure::new(Verdict::Crash, cause, detail)
    })
}

fn install_hook() {
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| match info.location() {
        Some(location) if CATCHING.get() => LOCATION.set(format!(" at {location}")),
        _ => previous(info),
    }));
}
