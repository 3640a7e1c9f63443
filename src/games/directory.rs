//! Corrected component files on disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::component_file::{ComponentFile, Mistake};

const LARGEST_FILE: u64 = 256 * 1024;

#[derive(Debug, thiserror::Error)]
pub enum ComponentError {
    #[error("can't read {path}: {cause}")]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("{}", .0.join(.1.to_string()).display())]
    Mistaken(PathBuf, Mistake),
}

/// Where a game's files are. Its own folder may be named as well as the one above it.
pub fn component_folder(root: &Path, game: &str, shipped: &[ComponentFile]) -> PathBuf {
    let holds_files = shipped.iter().any(|file| root.join(file.name).exists());
    if holds_files && !root.join(game).is_dir() { root.into() } else { root.join(game) }
}

/// Runs `read` on the game's files under `root`, with the shipped ones for any that are missing.
pub fn read<T>(
    root: Option<&Path>,
    game: &str,
    shipped: &[ComponentFile<'static>],
    read: impl FnOnce(&[ComponentFile]) -> Result<T, Mistake>,
) -> Result<T, ComponentError> {
    let Some(root) = root else {
        return read(shipped).map_err(|mistake| ComponentError::Mistaken(game.into(), mistake));
    };
    root.read_dir().map_err(|cause| ComponentError::Unreadable { path: root.into(), cause })?;
    let folder = component_folder(root, game, shipped);
    let mut texts = Vec::new();
    for file in shipped {
        let path = folder.join(file.name);
        texts.push(match read_text(&path) {
            Ok(text) => text,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => file.text.to_owned(),
            Err(cause) => return Err(ComponentError::Unreadable { path, cause }),
        });
    }
    let files =
        shipped.iter().zip(&texts).map(|(file, text)| ComponentFile { name: file.name, text });
    read(&files.collect::<Vec<_>>()).map_err(|mistake| ComponentError::Mistaken(folder, mistake))
}

/// A small text file as any editor saves it: UTF-8 or UTF-16, with any line ends.
pub fn read_text(path: &Path) -> io::Result<String> {
    let invalid = |cause: String| io::Error::new(io::ErrorKind::InvalidData, cause);
    if !path.metadata()?.is_file() {
        return Err(invalid("it is not a file".into()));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(invalid(format!("it is larger than {} KiB", LARGEST_FILE / 1024)));
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks();
        let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>();
        text.ok().filter(|_| rest.is_empty()).ok_or_else(|| invalid("it is broken UTF-16".into()))
    };
    let text: String = match &bytes[..] {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ => match str::from_utf8(&bytes) {
            Ok(text) => text.to_owned(),
            Err(error) => {
                let before = bytes.iter().take(error.valid_up_to());
                let line = before.filter(|&&byte| byte == b'\n').count() + 1;
                return Err(invalid(format!("line {line} is not UTF-8; save the file as UTF-8")));
            }
        },
    };
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}
