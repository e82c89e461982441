//! The files that the lab makes.

use std::{fs, path::Path};

use anyhow::Context;

/// Replaces a file in one step, so that a run can be stopped at any moment. Its folder may be new.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    // A link stays, and the file that it points to is replaced.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let draft = target.with_extension("tmp");
    target
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(&draft, contents))
        .and_then(|()| fs::rename(&draft, &target))
        .with_context(|| format!("cannot write {}", path.display()))
}
