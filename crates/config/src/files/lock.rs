//! Taking turns in a folder, without leaving a file behind.

use std::fs::File;
use std::path::Path;

/// Waits until no other run is writing there. The turn ends when the file is dropped. Where locks do
/// not work, as on some network drives, there is none.
#[cfg(not(windows))]
pub(super) fn take_turn(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|folder| folder.lock().is_ok())
}

/// Windows cannot lock a folder, but lets only one process hold a file that it deletes on closing.
#[cfg(windows)]
pub(super) fn take_turn(folder: &Path) -> Option<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const SHARING_VIOLATION: i32 = 32;
    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(DELETE_ON_CLOSE);
    // A file that is being deleted is refused like a forbidden one, so that is tried a few times.
    let mut refusals = 0;
    while refusals < 10 {
        match options.open(folder.join(".permille.turn")) {
            Ok(file) => return Some(file),
            Err(cause) => refusals += u32::from(cause.raw_os_error() != Some(SHARING_VIOLATION)),
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    None
}
