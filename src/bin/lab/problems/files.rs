//! A ruleset's problems on disk: their list, and their answers in parts.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use damas::{
    learn::{Answer, AnswerBook, Problem, ProblemSet},
    rules::Ruleset,
};

use crate::output;

pub struct Files {
    pub ruleset: Ruleset,
    pub set: ProblemSet,
    /// By path in the folder.
    answers: BTreeMap<String, AnswerBook>,
    folder: PathBuf,
}

impl Files {
    /// A ruleset that has no files yet has no problems.
    pub fn read(folder: &Path, ruleset: Ruleset) -> anyhow::Result<Self> {
        ensure!(folder.is_dir(), "there is no folder {}", folder.display());
        let (set, answers) = (ProblemSet::empty(ruleset), BTreeMap::new());
        let mut files = Self { ruleset, set, answers, folder: folder.into() };
        let list = files.list();
        if let Some(text) = files.text(&list)? {
            files.set = ProblemSet::read(ruleset, &text).context(list)?;
        }
        for path in files.set.iter().map(|problem| AnswerBook::path(ruleset, problem.number)) {
            if !files.answers.contains_key(&path)
                && let Some(text) = files.text(&path)?
            {
                files.answers.insert(path.clone(), AnswerBook::read(ruleset, &text).context(path)?);
            }
        }
        Ok(files)
    }

    pub fn forget_answers(&mut self) {
        self.answers.values_mut().for_each(|book| *book = AnswerBook::empty(self.ruleset));
    }

    pub fn add_answers(&mut self, problem: &Problem, answers: &[Answer]) {
        let part = self.answers.entry(AnswerBook::path(self.ruleset, problem.number));
        let book = part.or_insert_with(|| AnswerBook::empty(self.ruleset));
        for answer in answers {
            book.add(problem, answer);
        }
    }

    pub fn write(&self) -> anyhow::Result<()> {
        let answers = self.answers.iter().map(|(path, book)| (path.clone(), book.to_string()));
        for (path, text) in answers.chain([(self.list(), self.set.to_string())]) {
            output::write(&self.folder.join(path), text)?;
        }
        Ok(())
    }

    fn list(&self) -> String {
        format!("{}.txt", self.ruleset.id())
    }

    fn text(&self, path: &str) -> anyhow::Result<Option<String>> {
        let path = self.folder.join(path);
        let text = path.exists().then(|| fs::read_to_string(&path)).transpose();
        text.with_context(|| format!("cannot read {}", path.display()))
    }
}
