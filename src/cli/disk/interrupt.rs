//! Removes temporary files when a run is stopped.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

static LITTER: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The files to remove. An interrupt waits while this is held.
pub fn litter() -> MutexGuard<'static, Vec<PathBuf>> {
    LITTER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the newest first, so that the lock file goes last.
pub fn sweep(litter: &mut Vec<PathBuf>) {
    while let Some(path) = litter.pop() {
        let _ = std::fs::remove_file(path);
    }
}

/// Starts listening for Ctrl-C. A process stages files once, so this is called once.
#[cfg(unix)]
pub fn watch() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    // Once caught, a file-size limit fails the write with an error and does not kill us.
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ])?;
    let listen = move || {
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            let mut litter = litter();
            sweep(&mut litter);
            // Dying of the signal itself lets a shell stop the script that ran us.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(listen).map(drop)
}

/// Starts listening for Ctrl-C. A process stages files once, so this is called once.
#[cfg(not(unix))]
pub fn watch() -> io::Result<()> {
    let stop = || {
        let mut litter = litter();
        sweep(&mut litter);
        std::process::exit(130);
    };
    ctrlc::set_handler(stop).map_err(io::Error::other)
}
