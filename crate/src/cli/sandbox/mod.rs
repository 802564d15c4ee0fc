//! Starts a program that can read and write only what it is given, reach no network, and touch no other process.

#[cfg_attr(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")), path = "linux.rs")]
#[cfg_attr(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))), path = "macos.rs")]
mod system;

pub use system::command;
