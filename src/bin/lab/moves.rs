use std::io::{Write, stdin, stdout};

use anyhow::Context;
use damas::{notation::Notation, rules::Ruleset};

#[derive(clap::Args)]
pub struct Options {
    rules: Ruleset,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let notation = Notation::standard(options.rules);
    for (index, line) in stdin().lines().enumerate() {
        let position = notation.read_fen(&line?).with_context(|| format!("line {}", index + 1))?;
        let routes: Vec<_> =
            position.routes(options.rules).iter().map(|route| notation.route(route)).collect();
        writeln!(stdout(), "{}", routes.join(" "))?;
    }
    Ok(())
}
