//! What differs between systems in the making of a file.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::run::{Readers, folder_of};

/// Makes the `temporary` file that will replace `path`. It takes over the permissions of a file
/// that is there already.
#[cfg(unix)]
pub fn create(temporary: &Path, path: &Path, readers: Readers) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};

    let old = path.metadata();
    let mode = if old.is_ok() || readers == Readers::Owner { 0o600 } else { 0o666 };
    let file = File::options().write(true).create_new(true).mode(mode).open(temporary)?;
    if let Ok(old) = old {
        // Only root may give a file away, and a memory stick has neither owners nor permissions.
        let _ =
            fchown(&file, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(&file, None, Some(old.gid())));
        let _ = file.set_permissions(old.permissions());
    }
    Ok(file)
}

/// Here a file takes its permissions from its folder.
#[cfg(not(unix))]
pub fn create(temporary: &Path, _: &Path, _: Readers) -> io::Result<File> {
    File::create_new(temporary)
}

/// Gets a file onto its disk, as far as that disk can promise.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all().or_else(|error| if is_unsupported(&error) { plain_sync(file) } else { Err(error) })
    {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

/// On macOS `sync_all` asks for a full flush, which network shares refuse.
#[cfg(unix)]
fn plain_sync(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

#[cfg(not(unix))]
fn plain_sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(code) = rustix::io::Errno::from_io_error(error) {
        use rustix::io::Errno;
        return [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS].contains(&code);
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

/// Windows cannot sync a folder, and does not need to.
pub fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| sync(&folder));
}
