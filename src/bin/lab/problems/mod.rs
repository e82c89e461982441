//! Mining and proving the tactics problems. `docs/problems.md` gives the method.

mod candidates;
mod shot;

use std::{cmp::Reverse, fs, path::PathBuf};

use anyhow::{Context, ensure};
use damas::{
    engine::Engine,
    learn::{Flaw, Grade, Margins, Problem, ProblemSet},
    rules::Ruleset,
};
use fastrand::Rng;
use indicatif::ProgressBar;

use crate::player::weights;

/// The nodes of each search that proves a new problem.
const MINING_NODES: u64 = 40_000;
/// Most candidates fail a far smaller search already.
const SCREENING_NODES: u64 = 1_000;

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    task: Task,
    rules: Ruleset,
    /// Where the problem files are
    #[arg(long, default_value = "data/problems")]
    folder: PathBuf,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Adds problems from self-play until every grade has enough
    Mine {
        #[arg(long, default_value_t = 60)]
        per_grade: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// Stops after this many games, even with too few problems
        #[arg(long, default_value_t = 20_000)]
        games: u32,
    },
    /// Proves every problem again at ten times the mining effort, and drops those that fail
    Prove,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let ruleset = options.rules;
    let path = options.folder.join(format!("{}.txt", ruleset.id()));
    let mut set = if path.exists() || matches!(options.task, Task::Prove) {
        let text =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        ProblemSet::read(ruleset, &text).with_context(|| path.display().to_string())?
    } else {
        ensure!(options.folder.is_dir(), "there is no folder {}", options.folder.display());
        ProblemSet::empty(ruleset)
    };
    let mut judges = Judges {
        material: Engine::simple(ruleset),
        learned: Engine::new(ruleset, weights(ruleset))?,
    };
    match options.task {
        Task::Mine { per_grade, seed, games } => {
            mine(&mut set, &mut judges, per_grade, seed, games)
        }
        Task::Prove => set.drop_unless(|problem| {
            let proof = judges.prove(problem, 10 * MINING_NODES, Margins::PROOF);
            proof.inspect_err(|flaw| println!("dropped {}: {flaw}", problem.number)).is_ok()
        }),
    }
    for grade in Grade::ALL {
        println!("{} {}", grade.id(), set.iter().filter(|problem| problem.grade == grade).count());
    }
    fs::write(&path, set.to_string()).with_context(|| format!("cannot write {}", path.display()))
}

/// A problem has to convince both: one sees only what a visitor can count, the other knows when
/// that is not enough, and will be the one to answer a wrong move.
struct Judges {
    material: Engine,
    learned: Engine,
}

impl Judges {
    fn prove(&mut self, problem: &Problem, nodes: u64, margins: Margins) -> Result<(), Flaw> {
        problem.prove(&mut self.material, nodes, margins)?;
        problem.prove(&mut self.learned, nodes, Margins::PROOF)
    }
}

/// Takes at most one problem from a game, the hardest that is wanted.
fn mine(set: &mut ProblemSet, judges: &mut Judges, per_grade: usize, seed: u64, games: u32) {
    let mut rng = Rng::with_seed(seed);
    let mut found: Vec<Problem> = Vec::new();
    let mut wanted = Grade::ALL.map(|grade| {
        per_grade.saturating_sub(set.iter().filter(|problem| problem.grade == grade).count())
    });
    let bar = ProgressBar::new(wanted.iter().sum::<usize>() as u64);
    let mut played = 0;
    while played < games && wanted != [0; 3] {
        played += 1;
        let mut candidates = candidates::of_one_game(&mut judges.learned, &mut rng);
        rng.shuffle(&mut candidates);
        candidates.sort_by_key(|problem| Reverse(problem.grade));
        let sound = candidates.into_iter().find(|problem| {
            wanted[problem.grade as usize] > 0
                && !set.iter().chain(&found).any(|other| other.resembles(problem))
                && problem.prove(&mut judges.material, SCREENING_NODES, Margins::MINING).is_ok()
                && judges.prove(problem, MINING_NODES, Margins::MINING).is_ok()
        });
        if let Some(problem) = sound {
            wanted[problem.grade as usize] -= 1;
            found.push(problem);
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    println!("{} new problems from {played} games", found.len());
    found.sort_by_key(|problem| (problem.grade, problem.solution.plies()));
    for problem in found {
        set.add(problem);
    }
}
