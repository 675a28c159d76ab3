//! What `nohup` has done to this process.

/// Whether SIGHUP is ignored. A caller that catches the signal all the same undoes `nohup`.
pub fn hangup_is_ignored() -> bool {
    #[expect(unsafe_code, reason = "no safe wrapper reads a signal's action without setting it")]
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only fills in that local.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        let status = libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut action);
        status == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}
