//! Usage, and this computer's disk.

#[cfg(unix)]
pub mod faults;
#[cfg(target_os = "linux")]
mod system_faults;
mod usage;
