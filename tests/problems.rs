//! The committed problems are sound, and an attempt at one goes as it should.

use std::{collections::HashSet, fs};

use damas::{
    engine::Engine,
    learn::{Attempt, Flaw, Grade, Margins, Phase, Problem, ProblemSet, Progress, SetError},
    notation::Notation,
    rules::Ruleset,
    state::Format,
    text,
};

const SAMPLE: &str = "damas-problems 1 spanish
1 easy W:W21,22,24,25,27,28,30,31:B4,5,6,8,11,12,13,14 21-18 14x21 25x18x9x2
2 dropped
3 hard W:W17,18,21,22,23,29,31,32:B2,3,6,7,8,9,10,16 23-20 16x23 32-28 23x32 22-19 32x14 18x11x4
4 easy W:W9,14,16,20,23,24,25:B2,5,7,8,12,K29 23-19 29x15 20x11x4
";
const NOTATION: Notation = Notation::standard(Ruleset::Spanish);

fn committed(ruleset: Ruleset) -> ProblemSet {
    let text = fs::read_to_string(format!("data/problems/{}.txt", ruleset.id())).unwrap();
    ProblemSet::read(ruleset, &text).unwrap()
}

fn sample() -> ProblemSet {
    ProblemSet::read(Ruleset::Spanish, SAMPLE).unwrap()
}

/// Looks at a sample problem after some moves.
fn after<T>(number: u32, moves: &str, revealed: bool, look: impl Fn(&Attempt) -> T) -> T {
    let set = sample();
    let problem = set.get(number).unwrap();
    let game = NOTATION.read_game(problem.solution.start(), moves.split_whitespace()).unwrap();
    look(&Attempt { problem, game: &game, revealed })
}

#[test]
fn every_solution_is_legal_starts_with_a_choice_and_ends_in_a_gain_of_its_own() {
    for ruleset in Ruleset::ALL {
        let set = committed(ruleset);
        for (index, problem) in set.iter().enumerate() {
            let name = (ruleset, problem.number);
            assert!(!problem.solution.start().can_capture(ruleset), "{name:?}");
            assert!(problem.solution.until(0).legal_routes().len() > 1, "{name:?}");
            assert!(problem.ends_in_clear_gain(), "{name:?}");
            assert!(!set.iter().take(index).any(|other| other.resembles(problem)), "{name:?}");
        }
    }
}

#[test]
fn every_ruleset_has_enough_of_each_grade() {
    for ruleset in Ruleset::ALL {
        let set = committed(ruleset);
        let counts = Grade::ALL.map(|grade| Progress::default().count(&set, grade).1);
        assert!(
            set.iter().count() >= 150 && counts.iter().all(|&count| count >= 40),
            "{ruleset:?}"
        );
    }
}

/// At full width and by material alone, so that the proofs outlast any weights or tuning.
#[test]
fn a_sample_of_each_grade_is_proved_again() {
    let mut rng = fastrand::Rng::with_seed(6);
    for ruleset in Ruleset::ALL {
        let (set, mut engine) = (committed(ruleset), Engine::simple(ruleset));
        for grade in Grade::ALL {
            for problem in rng.choose_multiple(set.iter().filter(|p| p.grade == grade), 5) {
                let proof = problem.prove(&mut engine, problem.full_width(), Margins::PROOF);
                assert_eq!(proof, Ok(()), "{ruleset:?} {}", problem.number);
            }
        }
    }
}

#[test]
fn unsound_problems_fail_their_proof() {
    let flaw = |fen, moves: &str| {
        let solution =
            NOTATION.read_game(NOTATION.read_fen(fen).unwrap(), moves.split(' ')).unwrap();
        let problem = Problem { number: 1, grade: Grade::Easy, solution };
        problem
            .prove(&mut Engine::simple(Ruleset::Spanish), problem.full_width(), Margins::PROOF)
            .unwrap_err()
    };
    assert_eq!(flaw("W:W22:B18", "22x13"), Flaw::ForcedStart);
    assert_eq!(flaw("W:W21,25:B4,14", "21-18 14x21 25x18"), Flaw::NoClearGain);
    let two_ways = flaw("W:W21,25,30,31,32:B13,14", "21-18 14x21 25x18x9");
    assert!(matches!(two_ways, Flaw::SecondSolution { ply: 0, .. }));
    let helped = flaw("W:W25,28,29,30,31,32:B1,2,3,4,8,14", "25-21 14-18 21x14");
    assert!(matches!(helped, Flaw::DoesNotWin { ply: 0, .. }));
}

#[test]
fn a_file_is_written_as_it_is_read_and_numbers_are_never_reused() {
    let mut set = sample();
    assert_eq!(set.to_string(), SAMPLE);
    assert_eq!(ProblemSet::read(Ruleset::Spanish, &SAMPLE.replace('\n', "\r\n")), Ok(sample()));
    let last = set.get(4).unwrap().clone();
    set.drop_unless(|problem| problem.number != 4);
    set.add(last);
    assert_eq!(set.iter().map(|problem| problem.number).collect::<Vec<_>>(), [1, 3, 5]);
    assert!([0, 2, 4, 6].iter().all(|&number| set.get(number).is_none()));
}

#[test]
fn a_faulty_file_is_refused() {
    let read = |text: &str| ProblemSet::read(Ruleset::Spanish, text).unwrap_err();
    assert_eq!(read("<!doctype html>"), SetError::Header);
    assert_eq!(read(&SAMPLE.replace("spanish", "italian")), SetError::Header);
    assert_eq!(read(&SAMPLE.replace("2 dropped\n", "")), SetError::Problem(2));
    assert_eq!(read(&SAMPLE.replace("22-19", "22-20")), SetError::Problem(3));
}

#[test]
fn every_problem_has_its_day_and_keeps_it_when_another_is_dropped() {
    for ruleset in Ruleset::ALL {
        let set = committed(ruleset);
        let number = |set: &ProblemSet, day| set.of_the_day(day).unwrap().number;
        let days = 20_000..20_000 + set.to_string().lines().count() as u32 - 1;
        let shown: HashSet<_> = days.clone().map(|day| number(&set, day)).collect();
        assert_eq!(shown.len(), set.iter().count());

        let (mut fewer, gone) = (set.clone(), number(&set, 20_000));
        fewer.drop_unless(|problem| problem.number != gone);
        for day in days {
            assert!(number(&fewer, day) == number(&set, day) || number(&set, day) == gone);
        }
    }
    assert_eq!(ProblemSet::empty(Ruleset::Spanish).of_the_day(1), None);
}

#[test]
fn the_app_defends_against_the_right_moves_only() {
    let reply = |attempt: &Attempt| attempt.automatic_move().map(|route| NOTATION.route(route));
    let judged = |moves| after(3, moves, false, |attempt| (attempt.phase(), reply(attempt)));
    assert_eq!(after(3, "", false, text::problems::status), "Juegan blancas y ganan.");
    assert_eq!(judged("23-20"), (Phase::Defending, Some("16x23".into())));
    assert_eq!(judged("23-20 16x23"), (Phase::Thinking, None));
    assert_eq!(judged("23-20 16x23 17-13"), (Phase::Wrong, None));
    assert_eq!(judged("23-20 16x23 32-28 23x32 22-19 32x14 18x11x4"), (Phase::Solved, None));
    let hint = after(3, "23-20 16x23", false, |attempt| text::problems::hint(attempt, NOTATION));
    assert_eq!(hint.unwrap(), "Pista: fíjate en la pieza de la casilla 32.");
}

#[test]
fn the_solution_on_request() {
    assert_eq!(
        after(1, "", true, |attempt| NOTATION.route(attempt.automatic_move().unwrap())),
        "21-18"
    );
    assert_eq!(
        after(1, "21-18 14x21 25x18x9x2", true, text::problems::status),
        "La combinación gana dos peones y corona."
    );
    assert_eq!(
        text::problems::solution(sample().get(1).unwrap(), NOTATION),
        "1. 21–18 14×21 2. 25×18×9×2"
    );
}

#[test]
fn progress_offers_what_is_unsolved_and_survives_saving() {
    let (set, mut progress) =
        (sample(), Progress::read(include_str!("fixtures/saves/problems-v1.json")).unwrap());
    let next = |progress: &Progress, after| progress.next(&set, Grade::Easy, after).unwrap().number;
    assert_eq!((next(&progress, 0), next(&progress, 4)), (4, 4));
    assert_eq!(progress.count(&set, Grade::Easy), (1, 2));
    progress.mark_solved(4);
    assert_eq!((next(&progress, 1), next(&progress, 4)), (4, 1));
    let saved = serde_json::to_string(&progress.versioned()).unwrap();
    assert_eq!(Progress::read(&saved), Ok(progress));
}
