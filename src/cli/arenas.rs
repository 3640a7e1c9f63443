//! glibc gives each thread an arena, and each arena keeps the most that it ever held. With just one,
//! the bot takes a third less memory and is as fast.

use std::env;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

const VARIABLE: &str = "MALLOC_ARENA_MAX";

/// glibc reads the variable only as a program starts, so this starts it again in the same process.
/// It returns if the host has chosen a number, or if that can't be done.
pub fn restart_with_one() {
    let mut arguments = env::args_os();
    let (Ok(program), Some(name)) = (env::current_exe(), arguments.next()) else { return };
    // Under a loader or an emulator, the running program may be another.
    if env::var_os(VARIABLE).is_none() && program.file_name() == Path::new(&name).file_name() {
        drop(Command::new(program).arg0(name).args(arguments).env(VARIABLE, "1").exec());
    }
}
