use damas::{
    notation::Notation,
    rules::{Move, Position, Rules, Ruleset},
    specialize,
};

#[derive(clap::Args)]
pub struct Options {
    rules: Ruleset,
    depth: u8,
    /// The starting position unless given
    fen: Option<String>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let position = match &options.fen {
        Some(fen) => Notation::standard(options.rules).read_fen(fen)?,
        None => Position::start(options.rules),
    };
    println!("{}", count(options.rules, &position, options.depth));
    Ok(())
}

pub fn count(ruleset: Ruleset, position: &Position, depth: u8) -> u64 {
    let mut buffers = vec![Vec::new(); depth.into()];
    specialize!(ruleset, |rules| leaves(rules, position, &mut buffers))
}

/// Goes one ply deeper for each buffer. The last ply's moves are generated and not played.
fn leaves(rules: impl Rules, position: &Position, buffers: &mut [Vec<Move>]) -> u64 {
    let Some((moves, deeper)) = buffers.split_first_mut() else { return 1 };
    position.generate(rules, moves);
    let children = moves.iter().map(|&mv| position.play(rules, mv));
    match deeper {
        [] => moves.len() as u64,
        // Most calls would be for the last ply, so it gets none of its own.
        [last] => children.fold(0, |sum, child| {
            child.generate(rules, last);
            sum + last.len() as u64
        }),
        _ => children.map(|child| leaves(rules, &child, deeper)).sum(),
    }
}
