//! Work that nobody should have to wait for.

/// Lets other threads go first. Only on Linux does each thread have a priority of its own.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn step_back(niceness: i32) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(niceness) {
        tracing::debug!(%error, "a thread keeps its priority");
    }
}
