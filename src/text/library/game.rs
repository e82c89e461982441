//! A game in a list.

use crate::{
    document::Seats,
    level::Level,
    library::{ListedResult, Summary},
    rules::Color,
    text,
};

const MONTHS: [&str; 12] =
    ["ene", "feb", "mar", "abr", "may", "jun", "jul", "ago", "sept", "oct", "nov", "dic"];

/// «Ordenador · Gato», «Un amigo», «Peña – Ruiz».
pub fn players(game: &Summary) -> String {
    let name = |name: &str| if name.is_empty() { "?".to_owned() } else { name.to_owned() };
    match game.seats {
        Seats::Computer { level, .. } => format!("Ordenador · {}", self::level(level)),
        Seats::Distant { side } => {
            match if side == Color::White { &game.black } else { &game.white } {
                friend if friend.is_empty() => "Un amigo, por enlace".into(),
                friend => format!("{friend}, por enlace"),
            }
        }
        _ if !game.white.is_empty() || !game.black.is_empty() => {
            format!("{} – {}", name(&game.white), name(&game.black))
        }
        Seats::Friends { .. } => "Un amigo".into(),
        Seats::Study if !game.event.is_empty() => game.event.clone(),
        Seats::Study => match game.collection {
            Some((_, place)) => format!("Partida {place}"),
            None if game.plies == 0 => "Posición".into(),
            None => "Partida sin nombre".into(),
        },
    }
}

/// «Gato», «Dragón (Difícil)».
pub fn level(level: Level) -> String {
    let name = text::level(level);
    text::difficulty(level).map_or(name.into(), |difficulty| format!("{name} ({difficulty})"))
}

pub fn date(game: &Summary) -> String {
    written_date(&game.date)
}

/// «26 dic 2026», or as much of it as is known. Any other date stays as it was written.
pub fn written_date(tag: &str) -> String {
    let numbers: Vec<Option<usize>> =
        tag.split(['.', '-', '/']).map(|it| it.parse().ok()).collect();
    let [Some(year @ 1000..), month, day] = numbers[..] else { return tag.into() };
    match (month, day) {
        (Some(month @ 1..=12), Some(day @ 1..=31)) => format!("{day} {} {year}", MONTHS[month - 1]),
        (Some(month @ 1..=12), _) => format!("{} {year}", MONTHS[month - 1]),
        (_, None | Some(0)) => year.to_string(),
        _ => tag.into(),
    }
}

pub fn ending(game: &Summary) -> &'static str {
    let is_distant = |side| game.seats == Seats::Distant { side };
    match ListedResult::of(game) {
        ListedResult::Unfinished if game.is_unsent => "Falta enviársela a tu amigo",
        ListedResult::Unfinished if is_distant(game.position().turn()) => "Te toca",
        ListedResult::Unfinished if is_distant(!game.position().turn()) => "Le toca a tu amigo",
        ListedResult::Unfinished if game.seats == Seats::Study => "Sin resultado",
        ListedResult::Unfinished => "Sin terminar",
        ListedResult::Won => "Victoria",
        ListedResult::Lost => "Derrota",
        ListedResult::Drawn => "Tablas",
        ListedResult::WonBy(Color::White) => "Ganan las blancas",
        ListedResult::WonBy(Color::Black) => "Ganan las negras",
    }
}

/// «Españolas · con negras · 23 jugadas».
pub fn details(game: &Summary) -> String {
    let event = Some(&game.event).filter(|event| !event.is_empty() && **event != players(game));
    let parts = [
        Some(text::ruleset(game.ruleset).to_owned()),
        game.seats.only_side().map(|side| format!("con {}", text::side(side))),
        (game.plies > 0).then(|| text::count(game.plies.div_ceil(2), "jugada", "jugadas")),
        event.cloned(),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// All the words by which a game can be found.
pub fn searched(game: &Summary) -> String {
    let collection = game.collection.as_ref().map_or("", |(name, _)| name);
    let own = [&game.white, &game.black, &game.event, &game.site, &game.date].map(String::as_str);
    let told = [&players(game), &date(game), ending(game), text::ruleset(game.ruleset), collection];
    [own, told].concat().join(" ")
}

#[cfg(test)]
mod tests {
    use super::written_date;

    #[test]
    fn a_date_shows_as_much_as_is_known_and_any_other_text_stays() {
        for (tag, shown) in [
            ("2026.12.06", "6 dic 2026"),
            ("2026-09-??", "sept 2026"),
            ("1902.??.??", "1902"),
            ("1902.00.00", "1902"),
            ("1950.31.12", "1950.31.12"),
            ("2026.13.06", "2026.13.06"),
            ("06/12/2026", "06/12/2026"),
            ("Verano de 1950", "Verano de 1950"),
        ] {
            assert_eq!(written_date(tag), shown);
        }
    }
}
