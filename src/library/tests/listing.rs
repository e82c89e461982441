use super::*;
use crate::{
    document::{Declaration, GameResult},
    level::{Level, level},
    notation::{Notation, pdn},
    rules::Ruleset,
    text,
};

const SPANISH: Notation = Notation::standard(Ruleset::Spanish);
const FILE: &str = r#"[White "Peña"] [Black "Ruiz"] [Date "1950.03.??"] 1. 22-18 11-14 1-0
    [White "Gil"] 1. 21-17 12-16 2. 24-20 *
    [White "Sanz"] 1. 24-20 12-16 2. 21-17 9-13 0-1
    [White "Errata"] 1. 22-18 11-19 *"#;

fn read(tab: &Tab, file: &str, text: &str, notations: &[Notation]) -> Import {
    let records = pdn::list(text.as_bytes()).unwrap();
    let mut import = Import::new(
        file,
        &records,
        notations.into(),
        finish(tab.index(Detail::Trails)),
        tab.storage.now(),
    );
    for record in &records {
        import.take(record);
    }
    import
}

fn import(tab: &Tab, file: &str, text: &str) -> (String, usize, Vec<Fault>) {
    let Import { name, games, faults, .. } = read(tab, file, text, &[SPANISH]);
    (name, add_all(tab, games).0, faults)
}

fn resigned(id: u64, number: u8, side: Color, loser: Color) -> Document {
    let mut game = game(id, "22-18", Seats::Computer { level: level(number), side });
    game.declare(Some(Declaration::Resigned(loser)));
    game
}

fn listed(tab: &Tab, filter: &Filter, search: &str) -> Vec<String> {
    let catalogue = catalogue(tab);
    let texts: Vec<_> = catalogue.games.iter().map(text::library::searched).collect();
    let places = catalogue.select(filter, search, || &texts);
    places.into_iter().map(|place| text::library::players(&catalogue.games[place])).collect()
}

#[test]
fn own_games_come_first_and_a_collection_keeps_its_files_order() {
    let tab = Browser::default().tab();
    save(&tab, &game(1, "22-18", FRIENDS));
    save(&tab, &game(2, "", FRIENDS));
    save(&tab, &resigned(3, 10, Color::Black, Color::White));
    import(&tab, "club", FILE);
    let all = ["Ordenador · Dragón (Difícil)", "Un amigo", "Peña – Ruiz", "Gil – ?", "Sanz – ?"];
    assert_eq!(listed(&tab, &Filter::default(), ""), all);
    assert_eq!(listed(&tab, &Filter::default(), "Ruiz  mar 1950"), [all[2]]);
    assert_eq!(listed(&tab, &Filter::of_collection("club".into()), ""), all[2..]);
    let by_ending =
        |ending| listed(&tab, &Filter { result: Some(ending), ..Filter::default() }, "");
    assert_eq!(by_ending(ListedResult::Won), [all[0]]);
    assert_eq!(by_ending(ListedResult::WonBy(Color::Black)), [all[0], all[4]]);
    assert_eq!(by_ending(ListedResult::Unfinished), [all[1], all[3]]);
    let friends = Filter { opponent: Some(OpponentFilter::Friend), ..Filter::default() };
    assert_eq!(listed(&tab, &friends, ""), [all[1]]);
}

#[test]
fn a_distant_game_says_whose_turn_it_is_and_names_the_friend() {
    let tab = Browser::default().tab();
    for (id, moves, is_unsent) in [(1, "", false), (2, "22-18", false), (3, "22-18", true)] {
        let mut game = game(id, moves, Seats::Distant { side: Color::White });
        game.sheet.unsent.turn = is_unsent;
        game.describe("Black", "Luz");
        save(&tab, &game);
    }
    let endings: Vec<_> = catalogue(&tab).games.iter().map(text::library::ending).collect();
    assert_eq!(endings, ["Falta enviársela a tu amigo", "Le toca a tu amigo", "Te toca"]);
    assert_eq!(listed(&tab, &Filter::default(), "")[0], "Luz, por enlace");
}

#[test]
fn a_game_counts_for_its_level_as_it_ends_or_else_as_it_first_ended() {
    let (tab, white) = (Browser::default().tab(), Color::White);
    let mut reopened = game(4, "22-18", Seats::Computer { level: Level::MEDIUM, side: white });
    reopened.sheet.first_result = Some(GameResult::Draw);
    let unfinished = game(5, "22-18", Seats::Computer { level: level(3), side: white });
    for game in [resigned(1, 7, white, white), resigned(2, 2, !white, white), reopened, unfinished]
    {
        save(&tab, &game);
    }
    let expected = [
        LevelScore { level: Level::EASY, won: 1, drawn: 0, lost: 0 },
        LevelScore { level: Level::MEDIUM, won: 0, drawn: 1, lost: 1 },
    ];
    assert_eq!(catalogue(&tab).scores(None), expected);
    assert_eq!(catalogue(&tab).scores(Some(Ruleset::Turkish)), []);
}

#[test]
fn a_file_imported_again_adds_only_what_is_new_and_another_of_its_name_stays_apart() {
    let tab = Browser::default().tab();
    let (_, new, faults) = import(&tab, "club", FILE);
    assert_eq!((new, faults.len()), (3, 1));
    assert_eq!(faults[0].remedies().collect::<Vec<_>>(), [Remedy::GoodPart]);
    assert_eq!(faults[0].open(Remedy::GoodPart).unwrap().tag("White"), Some("Errata"));

    let (name, new, _) = import(&tab, "club", &format!("{FILE}\n[White \"Luz\"] 1. 23-19 *"));
    assert_eq!((name.as_str(), new), ("club", 1));
    assert_eq!(import(&tab, "club", "1. 23-20 * 1. 22-19 *").0, "club (2)");
    let sizes: Vec<_> = catalogue(&tab).collections.iter().map(|it| it.size).collect();
    assert_eq!(sizes, [2, 4]);
}

#[test]
fn a_file_that_often_fails_in_one_way_is_taken_for_other_rules() {
    let (tab, international) = (Browser::default().tab(), Ruleset::International);
    assert_eq!(
        read(&tab, "mezcla", &format!("{FILE} 1. 33-29 *"), &[SPANISH]).likelier_ruleset(),
        None
    );
    let text = "1. 33-29 * 1. 34-30 * 1. 22-18 *";
    assert_eq!(read(&tab, "mezcla", text, &[SPANISH]).likelier_ruleset(), Some((international, 2)));
    let again = read(&tab, "mezcla", text, &[Notation::standard(international), SPANISH]);
    add_all(&tab, again.games);
    let rulesets: Vec<_> = catalogue(&tab).games.iter().map(|game| game.ruleset).collect();
    assert_eq!(rulesets, [international, international, Ruleset::Spanish]);
}

#[test]
fn the_index_catches_up_and_is_made_again_if_it_cannot_be_read() {
    let (browser, mut game) = (Browser::default(), game(1, "22-18", FRIENDS));
    let tab = browser.tab();
    import(&tab, "club", FILE);
    for moves in ["22-18", "22-18 11-14"] {
        play(&mut game, moves);
        save(&tab, &game);
        assert!(finish(tab.index(Detail::Summaries)).is_behind);
        finish(tab.update_index()).unwrap();
        assert!(!finish(tab.index(Detail::Summaries)).is_behind);
    }
    let before = catalogue(&tab).games;
    assert_eq!((before.len(), before[0].plies), (4, 2));
    for (_, page) in
        browser.contents().records.iter_mut().filter(|(key, _)| !key.starts_with("game"))
    {
        page[0] += 1;
    }
    assert_eq!(catalogue(&tab).games, before);
    finish(tab.update_index()).unwrap();
    assert!(!finish(tab.index(Detail::Trails)).is_behind);
}

#[test]
fn a_game_can_be_deleted_from_a_full_database_and_put_back_as_it_was() {
    let (browser, game) = (Browser::default(), game(1, "22-18", FRIENDS));
    let tab = browser.tab();
    save(&tab, &game);
    import(&tab, "club", FILE);
    let (before, kept) = (catalogue(&tab).games, stored(&tab, game.id));
    browser.contents().database_is_full = true;
    finish(tab.erase(&[game.id])).unwrap();
    assert_eq!(catalogue(&tab).games, before[1..]);
    browser.contents().database_is_full = false;
    add_all(&tab, vec![Indexed::of(&kept)]);
    assert_eq!(catalogue(&tab).games, before);
}

#[test]
fn the_explorer_finds_a_position_by_any_order_of_moves() {
    let tab = Browser::default().tab();
    import(&tab, "club", FILE);
    let explorer = Explorer::new(finish(tab.index(Detail::Trails)));
    let visits = |moves, ruleset| {
        let game = game(1, moves, FRIENDS);
        let told = |Visit { summary, ply, next }: Visit| {
            format!(
                "{} {ply} {}",
                summary.white,
                next.map_or("end".into(), |it| SPANISH.route(&it))
            )
        };
        explorer.at(ruleset, &game.game().position()).into_iter().map(told).collect::<Vec<_>>()
    };
    assert_eq!(visits("", Ruleset::Spanish), ["Peña 0 22-18", "Gil 0 21-17", "Sanz 0 24-20"]);
    assert_eq!(visits("21-17 12-16 24-20", Ruleset::Spanish), ["Gil 3 end", "Sanz 3 9-13"]);
    assert!(
        visits("23-19", Ruleset::Spanish).is_empty() && visits("", Ruleset::Italian).is_empty()
    );
}
