use std::{
    fs::File,
    io::{BufWriter, Read, Write, stdout},
    path::PathBuf,
};

use anyhow::Context;
use damas::{
    notation::{Notation, pdn},
    rules::Ruleset,
    text,
};

#[derive(clap::Args)]
pub struct Options {
    /// For games whose tags name no ruleset
    rules: Ruleset,
    file: PathBuf,
    /// Write the games that load as PDN 3.0, and the errors to standard error
    #[arg(long)]
    export: bool,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    File::open(&options.file)
        .and_then(|file| file.take(pdn::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", options.file.display()))?;
    let records = match pdn::list(&bytes) {
        Ok(records) => records,
        Err(error) if options.export => anyhow::bail!(text::pdn::file_error(error)),
        Err(error) => return Ok(writeln!(stdout(), "error {}", text::pdn::file_error(error))?),
    };
    if records.iter().any(|record| record.tags.has_lost_letters()) {
        eprintln!("{}", text::pdn::LOST_LETTERS);
    }
    let mut out = BufWriter::new(stdout());
    for record in &records {
        match record.replay(Notation::standard(options.rules)) {
            Ok(game) if options.export => writeln!(out, "{}", pdn::write(&game, &record.tags))?,
            Ok(game) => {
                writeln!(out, "ok {}", Notation::standard(game.ruleset()).fen(&game.position()))?;
            }
            Err(error) if options.export => eprintln!("{}", text::pdn::game_error(&error)),
            Err(error) => writeln!(out, "error {}", text::pdn::game_error(&error))?,
        }
    }
    Ok(out.flush()?)
}
