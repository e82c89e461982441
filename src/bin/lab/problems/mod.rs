//! Mining and proving the tactics problems. `docs/problems.md` gives the method.

mod candidates;
mod shot;

use std::{cmp::Reverse, fs, path::PathBuf};

use anyhow::{Context, ensure};
use damas::{
    engine::{Engine, Limit},
    learn::{Grade, Margins, Problem, ProblemSet},
    rules::Ruleset,
};
use fastrand::Rng;
use indicatif::ProgressBar;

use crate::player::weights;

/// The nodes of each search that proves a new problem.
const MINING_NODES: u64 = 30_000;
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
        #[arg(long, default_value_t = 50_000)]
        games: u32,
    },
    /// Proves every problem again, and drops those that fail
    Prove {
        /// As a multiple of the mining effort
        #[arg(long, default_value_t = 10)]
        effort: u64,
    },
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let ruleset = options.rules;
    let path = options.folder.join(format!("{}.txt", ruleset.id()));
    let mut set = if path.exists() || matches!(options.task, Task::Prove { .. }) {
        let text =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        ProblemSet::read(ruleset, &text).with_context(|| path.display().to_string())?
    } else {
        ensure!(options.folder.is_dir(), "there is no folder {}", options.folder.display());
        ProblemSet::empty(ruleset)
    };
    // Counting material, the proofs rest on what a visitor can see and outlast any weights.
    let mut engine = Engine::simple(ruleset);
    match options.task {
        Task::Mine { per_grade, seed, games } => {
            mine(&mut set, &mut engine, per_grade, seed, games);
        }
        Task::Prove { effort } => {
            let mut learned = Engine::new(ruleset, weights(ruleset))?;
            set.drop_unless(|problem| {
                let mut limits =
                    [problem.full_width(), Limit::Nodes(effort * MINING_NODES)].into_iter();
                let proof = limits
                    .try_for_each(|limit| problem.prove(&mut engine, limit, Margins::PROOF))
                    .map_err(|flaw| flaw.to_string());
                let verdict = proof.and_then(|()| second_opinion(problem, &mut learned));
                verdict.inspect_err(|flaw| println!("dropped {}: {flaw}", problem.number)).is_ok()
            });
        }
    }
    for grade in Grade::ALL {
        println!("{} {}", grade.id(), set.iter().filter(|problem| problem.grade == grade).count());
    }
    fs::write(&path, set.to_string()).with_context(|| format!("cannot write {}", path.display()))
}

/// The engine that answers wrong moves in the app must not itself prefer one.
fn second_opinion(problem: &Problem, learned: &mut Engine) -> Result<(), String> {
    learned.forget();
    for (ply, route) in problem.solution.routes().iter().enumerate().step_by(2) {
        let game = problem.solution.until(ply);
        let mut choose = || learned.analyse(&game, Limit::Nodes(MINING_NODES), &[], || 0.0);
        if game.legal_routes().len() > 1 && choose().is_some_and(|own| own.best != route.to_move())
        {
            return Err(format!("the learned evaluation prefers another move at ply {ply}"));
        }
    }
    Ok(())
}

/// Takes at most one problem from a game, the hardest that is wanted.
fn mine(set: &mut ProblemSet, engine: &mut Engine, per_grade: usize, seed: u64, games: u32) {
    let mut rng = Rng::with_seed(seed);
    let mut found: Vec<Problem> = Vec::new();
    let mut wanted = Grade::ALL.map(|grade| {
        per_grade.saturating_sub(set.iter().filter(|problem| problem.grade == grade).count())
    });
    let bar = ProgressBar::new(wanted.iter().sum::<usize>() as u64);
    let mut played = 0;
    while played < games && wanted != [0; 3] {
        played += 1;
        let mut candidates = candidates::of_one_game(engine, &mut rng);
        rng.shuffle(&mut candidates);
        candidates.sort_by_key(|problem| Reverse(problem.grade));
        let sound = candidates.into_iter().find(|problem| {
            wanted[problem.grade as usize] > 0
                && !set.iter().chain(&found).any(|other| other.resembles(problem))
                && problem.prove(engine, Limit::Nodes(SCREENING_NODES), Margins::MINING).is_ok()
                && problem.prove(engine, Limit::Nodes(MINING_NODES), Margins::MINING).is_ok()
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
