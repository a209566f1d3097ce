//! The `fourline` binary.

use std::{env, process::ExitCode};

/// The server hands memory from thread to thread, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    fourline::run(env::args_os())
}
