//! The files that a user asks for: pictures, sounds and recordings. All are written here, so that
//! none can destroy another file.
//!
//! Each is written under a temporary name, and renamed once it is usable. A failure, such as a
//! full disk, therefore leaves whatever was there before, and no cut file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// What an output holds, which decides what it may replace.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// It may replace a PNG file.
    Png,
    /// It may replace a WAV file.
    Wav,
    /// It may replace nothing, as it cannot be made again: a recording, say.
    Unique,
}

/// A file that is being written. Dropped before it is published, it leaves nothing behind.
pub struct Output {
    file: File,
    /// Nothing once it is published, or if it goes straight to a pipe or device.
    pending: Option<Pending>,
}

struct Pending {
    temporary: PathBuf,
    target: PathBuf,
    kind: Kind,
}

impl Output {
    /// Begins a file that will be at `path`, unless that would replace one of `inputs` or a file
    /// of another kind.
    pub fn create(path: &Path, kind: Kind, inputs: &[PathBuf]) -> io::Result<Self> {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Ok(Self { file: File::options().write(true).open(path)?, pending: None });
        }
        // A link is judged by the file that it leads to.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_path_buf());
        if inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
            return Err(refusal("this run reads that file"));
        }
        check_replaceable(&target, kind)?;
        let folder = target.parent().unwrap_or(Path::new(""));
        let (file, temporary) = create_temporary(folder)?;
        Ok(Self { file, pending: Some(Pending { temporary, target, kind }) })
    }

    /// The file to write to, before and after it is published.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// Gives the file its real name, if it does not have it yet.
    pub fn publish(&mut self) -> io::Result<()> {
        if let Some(Pending { temporary, target, kind }) = &self.pending {
            sync(&self.file)?;
            // Another output may have taken the name in the meantime.
            check_replaceable(target, *kind)?;
            fs::rename(temporary, target)?;
        }
        self.pending = None;
        Ok(())
    }

    /// Writes all of the file at once.
    pub fn complete(mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)?;
        self.publish()
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if let Some(pending) = &self.pending {
            _ = fs::remove_file(&pending.temporary);
        }
    }
}

/// Writes the first of `STEM-1.EXTENSION`, `STEM-2.EXTENSION` and so on that is not in `folder`.
pub fn write_numbered(
    folder: &Path,
    stem: &str,
    extension: &str,
    bytes: &[u8],
) -> io::Result<PathBuf> {
    let (mut file, path) = create_unused(folder, stem, extension)?;
    let written = file.write_all(bytes).and_then(|()| sync(&file));
    written.inspect_err(|_| _ = fs::remove_file(&path)).map(|()| path)
}

/// A new, hidden file in `folder`, and its path.
pub fn create_temporary(folder: &Path) -> io::Result<(File, PathBuf)> {
    create_unused(folder, &format!(".zombie-smash-{}", std::process::id()), "tmp")
}

fn create_unused(folder: &Path, stem: &str, extension: &str) -> io::Result<(File, PathBuf)> {
    let mut number = 0u64;
    loop {
        number += 1;
        let path = folder.join(format!("{stem}-{number}.{extension}"));
        // This refuses any name that is taken, even by a link that leads nowhere.
        match File::create_new(&path) {
            Err(_) if is_taken(&path) => {}
            created => return created.map(|file| (file, path)),
        }
    }
}

/// Whether anything has this name. Unlike `Path::exists`, it counts a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn check_replaceable(path: &Path, kind: Kind) -> io::Result<()> {
    let Ok(found) = path.symlink_metadata() else { return Ok(()) };
    if !found.is_file() {
        return Err(refusal("it is a link that leads nowhere"));
    }
    if found.permissions().readonly() {
        return Err(refusal("it is read-only"));
    }
    let header = first_bytes(path)?;
    let is_wav = header.starts_with(b"RIFF") && header.ends_with(b"WAVE");
    match kind {
        // An empty file, as `mktemp` makes, holds nothing to lose.
        _ if header.is_empty() => Ok(()),
        Kind::Png if !header.starts_with(b"\x89PNG") => Err(refusal("it is not a PNG file")),
        Kind::Wav if !is_wav => Err(refusal("it is not a WAV file")),
        Kind::Unique => Err(refusal("it is there already")),
        Kind::Png | Kind::Wav => Ok(()),
    }
}

/// Enough of a file's start to tell what kind it is.
pub fn first_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let mut header = Vec::new();
    File::open(path)?.take(12).read_to_end(&mut header)?;
    Ok(header)
}

fn refusal(why: &str) -> io::Error {
    io::Error::other(format!("{why}, so it is left alone. Choose another name"))
}

/// Waits until a file is on the disk itself, where the file system can promise that.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // What network shares answer, for which the standard library has no kind.
    const MACOS_ENOTSUP: i32 = 45;
    const WINDOWS_ERROR_INVALID_FUNCTION: i32 = 1;
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || cfg!(target_os = "macos") && error.raw_os_error() == Some(MACOS_ENOTSUP)
        || cfg!(windows) && error.raw_os_error() == Some(WINDOWS_ERROR_INVALID_FUNCTION)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_be_synced_is_no_failure() {
        let unsyncable = File::open("/dev/null").unwrap();
        assert!(unsyncable.sync_all().is_err() && sync(&unsyncable).is_ok());
    }

    #[test]
    fn a_numbered_file_passes_over_files_and_dangling_links() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("shot-1.png"), "mine").unwrap();
        std::os::unix::fs::symlink("elsewhere", folder.path().join("shot-2.png")).unwrap();
        let path = write_numbered(folder.path(), "shot", "png", b"new").unwrap();
        assert!(path.ends_with("shot-3.png") && fs::read(path).unwrap() == b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }
}
