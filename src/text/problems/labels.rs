//! The words around a problem's board: its controls, themes and rating.

use crate::{
    learn::{Grade, Motif, Problem, Selection, TrainerRemark},
    text::{adjective, count, listed, ruleset},
};

pub const BOARD: &str = "Tablero del problema";
pub const RETRY: &str = "Otra vez";
pub const HINT: &str = "Pista";
pub const REVEAL: &str = "Solución";
pub const NEXT: &str = "Siguiente";
pub const SOLUTION: &str = "Solución:";
pub const OUR_SOLUTION: &str = "La solución prevista:";
pub const TABS: &str = "Qué problemas quieres";
pub const PICKER: &str = "Dificultad o tema";
pub const ANY: &str = "Cualquiera";
pub const LOADING: &str = "Cargando los problemas…";
pub const NOT_LOADED: &str = "No se han podido cargar los problemas. Comprueba la conexión.";
pub const ANOTHER: &str = "Resolver otro problema";

pub const fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Beginner => "Iniciación",
        Grade::Easy => "Fácil",
        Grade::Medium => "Medio",
        Grade::Hard => "Difícil",
    }
}

pub fn title(problem: &Problem) -> String {
    match problem.number {
        0 => "Problema".into(),
        number => format!("Problema {number}"),
    }
}

/// «Españolas · Fácil», or «Fácil · Resuelto ✓»: any longer, and a phone would move the board to
/// wrap it. An author's problem is not ours to grade.
pub fn subtitle(problem: &Problem, solved: bool, failed: bool) -> String {
    let (rules, grade) = (problem.solution.ruleset(), grade(problem.grade));
    match (problem.number, solved, failed) {
        (0, ..) => format!("Damas {}", adjective(rules)),
        (_, _, true) => format!("{grade} · Fallado"),
        (_, true, _) => format!("{grade} · Resuelto ✓"),
        _ => format!("{} · {grade}", ruleset(rules)),
    }
}

/// «Destreza: 1040 (+40)».
pub fn rating(rating: i32, change: Option<i32>) -> String {
    let change = change
        .filter(|&change| change != 0)
        .map(|change| format!(" ({change:+})").replace('-', "−"));
    format!("Destreza: {rating}{}", change.unwrap_or_default())
}

pub fn streak(days: usize) -> String {
    format!("Racha: {}", count(days, "día", "días"))
}

pub fn remark(remark: TrainerRemark) -> String {
    match remark {
        TrainerRemark::Dropped(number) => dropped(number),
        TrainerRemark::NoSuchNumber => super::author::NO_SUCH_NUMBER.into(),
        TrainerRemark::Hinted => "Ya has pedido una pista en este problema.".into(),
    }
}

pub fn dropped(number: u32) -> String {
    format!("Hemos retirado el problema {number}, porque su solución no basta para ganar.")
}

pub const fn selection(selection: Selection) -> &'static str {
    match selection {
        Selection::Daily => "Del día",
        Selection::Suited | Selection::Number(_) => "Para ti",
        Selection::Failed => "Fallados",
        Selection::Grade(level) => grade(level),
        Selection::Motif(theme) => motif(theme).0,
    }
}

/// «Fácil 2/120».
pub fn counted(kind: Selection, solved: usize, all: usize) -> String {
    format!("{} {solved}/{all}", selection(kind))
}

/// «Temas: entrega sencilla y coronación.»
pub fn motifs(motifs: &[Motif]) -> String {
    let names: Vec<_> = motifs.iter().map(|&theme| motif(theme).0.to_lowercase()).collect();
    match names.len() {
        0 => String::new(),
        1 => format!("Tema: {}.", names[0]),
        _ => format!("Temas: {}.", listed(&names, "y")),
    }
}

/// A theme's name, and its idea.
pub const fn motif(motif: Motif) -> (&'static str, &'static str) {
    match motif {
        Motif::OneSacrifice => ("Entrega sencilla", "Entrega una pieza y recupérala con creces."),
        Motif::SeveralSacrifices => {
            ("Varias entregas", "Cada entrega lleva una pieza rival adonde te conviene.")
        }
        Motif::HiddenSacrifice => ("Entrega oculta", "La pieza que entregas no es la que mueves."),
        Motif::ForcedChoice => {
            ("Captura obligada", "El rival tiene varias capturas, y las reglas le imponen una.")
        }
        Motif::LongCapture => ("Captura larga", "Llévate tres piezas o más de una vez."),
        Motif::Breakthrough => ("Coronación", "Ábrete paso hasta la última fila."),
        Motif::PoisonedCrown => {
            ("Dama envenenada", "Deja coronar al rival y captura su nueva dama.")
        }
        Motif::KingTrap => ("Caza de la dama", "Atrae a la dama rival adonde puedas capturarla."),
        Motif::KingStrike => ("Golpe de dama", "El golpe lo da tu dama."),
        Motif::Finish => ("Remate", "Deja al rival sin piezas o sin jugadas."),
        Motif::Defence => {
            ("Defensa", "El rival amenaza algo: encuentra la única jugada que lo impide.")
        }
    }
}
