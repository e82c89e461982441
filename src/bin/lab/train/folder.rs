//! Where a run keeps its work: `RULES.bin` for the weights and `RULES.games` or `RULES.endings` for
//! the positions.

use std::{fs, path::PathBuf};

use anyhow::Context;
use damas::{engine::weights::Weights, rules::Ruleset};

use super::samples::Samples;

pub struct Folder(PathBuf);

impl Folder {
    pub fn open(path: PathBuf) -> anyhow::Result<Self> {
        fs::create_dir_all(&path).with_context(|| format!("cannot create {}", path.display()))?;
        Ok(Self(path))
    }

    pub fn samples(&self, ruleset: Ruleset, is_ending: bool) -> anyhow::Result<Samples> {
        Samples::open(&self.file(ruleset, if is_ending { "endings" } else { "games" }), ruleset)
    }

    pub fn has_weights(&self, ruleset: Ruleset) -> bool {
        self.file(ruleset, "bin").exists()
    }

    pub fn weights(&self, ruleset: Ruleset) -> anyhow::Result<Weights> {
        crate::player::read_weights(ruleset, &self.file(ruleset, "bin"))
    }

    pub fn save(&self, weights: &Weights) -> anyhow::Result<()> {
        crate::output::write(&self.file(weights.ruleset(), "bin"), weights.encode())
    }

    fn file(&self, ruleset: Ruleset, extension: &str) -> PathBuf {
        self.0.join(ruleset.id()).with_extension(extension)
    }
}
