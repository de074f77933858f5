//! Removes temporary files when a run ends, or is stopped.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

static LITTER: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// While this is held, an interrupt waits.
pub struct Uninterrupted(MutexGuard<'static, Vec<PathBuf>>);

pub fn uninterrupted() -> Uninterrupted {
    Uninterrupted(LITTER.lock().unwrap_or_else(PoisonError::into_inner))
}

impl Uninterrupted {
    /// Has the file at `path` removed when the result is dropped, which must be after this is.
    pub fn litter(&mut self, path: PathBuf) -> Litter {
        self.0.push(path.clone());
        Litter(path)
    }

    /// Removes the newest first, so that locks go last.
    fn sweep(&mut self) {
        while let Some(path) = self.0.pop() {
            remove(&path);
        }
    }
}

/// A folder goes only if it is empty.
fn remove(path: &Path) {
    let _ = std::fs::remove_file(path).or_else(|_| std::fs::remove_dir(path));
}

pub struct Litter(PathBuf);

impl Drop for Litter {
    fn drop(&mut self) {
        let mut all = uninterrupted();
        if let Some(at) = all.0.iter().position(|path| *path == self.0) {
            all.0.remove(at);
        }
        remove(&self.0);
    }
}

/// Starts listening for Ctrl-C and its like, unless that has been done.
pub fn watch() -> io::Result<()> {
    static IS_WATCHING: OnceLock<()> = OnceLock::new();
    if IS_WATCHING.set(()).is_ok() { listen() } else { Ok(()) }
}

#[cfg(unix)]
fn listen() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    // Once caught, a file-size limit fails the write with an error and does not kill us.
    let mut caught = vec![SIGINT, SIGQUIT, SIGTERM, SIGXFSZ];
    if !is_under_nohup() {
        caught.push(SIGHUP);
    }
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    let listen = move || {
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            let mut litter = uninterrupted();
            litter.sweep();
            // Dying of the signal itself lets a shell stop the script that ran us.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(listen).map(drop)
}

/// Catching a hang-up would undo `nohup`. Linux says whether it is ignored; elsewhere the sign is
/// that `nohup` takes the terminal away.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok())
    {
        Some(ignored) => ignored & 1 << (signal_hook::consts::SIGHUP - 1) != 0,
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}

#[cfg(not(unix))]
fn listen() -> io::Result<()> {
    let stop = || {
        let mut litter = uninterrupted();
        litter.sweep();
        std::process::exit(130);
    };
    ctrlc::set_handler(stop).map_err(io::Error::other)
}
