use damas::{
    engine::{
        Engine, MAN,
        weights::{BLOCK, ENDING_WIDTH, Weights, WeightsError, layer_lengths, width},
    },
    rules::Ruleset,
};

use super::{analyse, game, weights};

#[test]
fn weights_are_small_and_survive_a_round_trip() {
    for ruleset in Ruleset::ALL {
        let file = weights(ruleset);
        assert!(file.len() < 300_000, "{ruleset:?}");
        let decoded = Weights::decode(ruleset, &file).unwrap();
        assert!(Weights::decode(ruleset, &decoded.encode()) == Ok(decoded));
    }
}

#[test]
fn a_new_first_network_leaves_the_ending_and_the_book_alone() {
    let [english, italian] =
        [Ruleset::English, Ruleset::Italian].map(|it| Weights::decode(it, &weights(it)).unwrap());
    let mixed = english.clone().with_first(&italian);
    assert!(mixed.layers() == italian.layers());
    assert!(mixed.with_first(&english) == english);
}

#[test]
fn the_first_network_may_be_of_another_width_than_the_endings() {
    let english = Weights::decode(Ruleset::English, &weights(Ruleset::English)).unwrap();
    let values = vec![0; layer_lengths(Ruleset::English, BLOCK).iter().sum()];
    let narrow = Weights::new(BLOCK, values, english.endings().clone()).unwrap();
    let file = english.clone().with_first(&narrow).encode();
    let read = Weights::decode(Ruleset::English, &file).unwrap();
    assert_eq!([read.layers(), read.ending_layers().unwrap()].map(width), [BLOCK, ENDING_WIDTH]);
    assert!(read.ending_layers() == english.ending_layers());
}

#[test]
fn bad_weights_are_refused_with_the_cause() {
    let file = weights(Ruleset::Spanish);
    let refusal = |bytes: &[u8]| Engine::new(Ruleset::Spanish, bytes).err();
    let changed = |index: usize| {
        let mut bytes = file.clone();
        bytes[index] ^= 8;
        refusal(&bytes)
    };
    assert_eq!(refusal(b"<!doctype html>"), Some(WeightsError::NotWeights));
    assert_eq!(refusal(&weights(Ruleset::Italian)), Some(WeightsError::Ruleset));
    assert_eq!(changed(4), Some(WeightsError::Version));
    for index in [6, 7, 5000, file.len() - 1] {
        assert_eq!(changed(index), Some(WeightsError::Damaged));
        assert_eq!(refusal(&file[..index]), Some(WeightsError::Damaged));
    }
}

#[test]
fn a_file_of_each_version_still_plays() {
    for version in 1..=3 {
        let file = std::fs::read(format!("tests/fixtures/weights/english-v{version}.bin")).unwrap();
        assert_eq!(file[4], version);
        let mut engine = Engine::new(Ruleset::English, &file).unwrap();
        for a_man_up in ["W:W21-32:B1-11", "W:W22-25:B1-3"] {
            assert!(analyse(&mut engine, &game(Ruleset::English, a_man_up), 2000).score > MAN / 2);
        }
    }
}
