use std::path::{Path, PathBuf};

use anyhow::Context;
use damas::{
    engine::tables::{self, Tables},
    rules::{Position, Ruleset},
};
use include_dir::{Dir, include_dir};

use crate::output;

/// The committed tables, as they were when the lab was built.
static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/endings");

#[derive(clap::Args)]
pub struct Options {
    rules: Ruleset,
    /// Where to write them [default: data/endings/RULES.bin]. Those of five pieces go in RULES/, beside it
    #[arg(long)]
    output: Option<PathBuf>,
}

pub fn run(&Options { rules, ref output }: &Options) -> anyhow::Result<()> {
    let path =
        output.clone().unwrap_or_else(|| Path::new("data/endings").join(Tables::path(rules)));
    let file = tables::make(rules);
    write(&path, &file)?;
    tables::make_parts(Tables::read(rules, &file)?)
        .try_for_each(|(part, file)| write(&path.with_file_name(part.path(rules)), &file))
}

fn write(path: &Path, file: &[u8]) -> anyhow::Result<()> {
    output::write(path, file)?;
    println!("{}: {} bytes", path.display(), file.len());
    Ok(())
}

/// The tables of up to four pieces, still packed.
pub fn load(ruleset: Ruleset) -> anyhow::Result<Tables> {
    let file =
        FILES.get_file(Tables::path(ruleset)).context("the lab was built without endings")?;
    Tables::read(ruleset, file.contents()).context("cannot use the built-in endings")
}

/// Adds the parts that play from `near` can reach. As on the page, a bad one is left out.
pub fn add_parts(tables: &mut Tables, ruleset: Ruleset, near: &Position) {
    for part in tables.missing(near) {
        let path = part.path(ruleset);
        if let Some(Err(error)) = FILES.get_file(&path).map(|it| tables.add(part, it.contents())) {
            eprintln!("leaving out {path}: {error}");
        }
    }
}

pub fn unpack(tables: &mut Tables, ruleset: Ruleset, near: &Position) {
    add_parts(tables, ruleset, near);
    while tables.unpack(near) {}
}

pub fn unpacked(ruleset: Ruleset) -> anyhow::Result<Tables> {
    let mut tables = load(ruleset)?;
    unpack(&mut tables, ruleset, &Position::start(ruleset));
    Ok(tables)
}
