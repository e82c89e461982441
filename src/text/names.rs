use crate::rules::{Color, Piece, Ruleset};

pub const fn ruleset(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Spanish => "Españolas",
        Ruleset::International => "Internacionales",
        Ruleset::Brazilian => "Brasileñas",
        Ruleset::English => "Inglesas",
        Ruleset::Italian => "Italianas",
        Ruleset::Turkish => "Turcas",
    }
}

/// As it follows «reglas» or «damas».
pub fn adjective(rules: Ruleset) -> String {
    ruleset(rules).to_ascii_lowercase()
}

pub const fn side(color: Color) -> &'static str {
    match color {
        Color::White => "blancas",
        Color::Black => "negras",
    }
}

pub const fn piece(piece: Piece) -> &'static str {
    match (piece.color, piece.king) {
        (Color::White, false) => "peón blanco",
        (Color::White, true) => "dama blanca",
        (Color::Black, false) => "peón negro",
        (Color::Black, true) => "dama negra",
    }
}

/// «1 pieza», «3 piezas».
pub fn count(amount: usize, one: &str, many: &str) -> String {
    format!("{amount} {}", if amount == 1 { one } else { many })
}

/// «un peón», «dos peones y una dama». Empty if both counts are zero.
pub fn pieces(men: u32, kings: u32) -> String {
    let spell = |amount: u32, one: &str, many: &str| {
        const WORDS: [&str; 8] =
            ["dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve"];
        match amount {
            0 => None,
            1 => Some(one.to_owned()),
            2..=9 => Some(format!("{} {many}", WORDS[amount as usize - 2])),
            _ => Some(format!("{amount} {many}")),
        }
    };
    let parts = [spell(men, "un peón", "peones"), spell(kings, "una dama", "damas")];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" y ")
}

/// «17», «17 o 18», «13, 17 o 18».
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

pub fn capitalized(words: &str) -> String {
    let mut text = words.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
