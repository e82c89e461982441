use crate::rules::Ruleset;

/// How a ruleset is played and drawn, as headings with a sentence or two each.
pub fn summary(ruleset: Ruleset) -> [(&'static str, &'static str); 4] {
    [
        ("Tablero", board(ruleset)),
        ("Piezas", movement(ruleset)),
        ("Capturas", captures(ruleset)),
        ("Tablas", draws(ruleset)),
    ]
}

fn board(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Spanish | Ruleset::Italian => {
            "8×8, con 12 piezas por bando y la diagonal mayor a la derecha. Empiezan las blancas."
        }
        Ruleset::International => "10×10, con 20 piezas por bando. Empiezan las blancas.",
        Ruleset::Brazilian => "8×8, con 12 piezas por bando. Empiezan las blancas.",
        Ruleset::English => "8×8, con 12 piezas por bando. Empiezan las negras.",
        Ruleset::Turkish => {
            "8×8, con 16 piezas por bando. Se juega en todas las casillas y empiezan las blancas."
        }
    }
}

fn movement(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Spanish => {
            "El peón mueve y captura en diagonal, solo hacia delante. La dama vuela: recorre toda la diagonal."
        }
        Ruleset::International | Ruleset::Brazilian => {
            "El peón avanza en diagonal, captura también hacia atrás y solo corona si termina la jugada en la última fila. La dama vuela: recorre toda la diagonal."
        }
        Ruleset::English => {
            "El peón mueve y captura en diagonal, solo hacia delante. La dama anda una casilla, también hacia atrás."
        }
        Ruleset::Italian => {
            "El peón mueve y captura en diagonal, solo hacia delante, y nunca captura una dama. La dama anda una casilla, también hacia atrás."
        }
        Ruleset::Turkish => {
            "El peón mueve y captura hacia delante y hacia los lados. La dama vuela por filas y columnas."
        }
    }
}

fn captures(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Spanish => {
            "Son obligatorias. Hay que tomar el mayor número de piezas (ley de cantidad) y, a igual número, más damas (ley de calidad)."
        }
        Ruleset::International | Ruleset::Brazilian => {
            "Son obligatorias, y hay que tomar el mayor número de piezas. Las capturadas se retiran al acabar la jugada."
        }
        Ruleset::English => {
            "Son obligatorias. Eliges la que quieras, pero hay que llevarla hasta el final."
        }
        Ruleset::Italian => {
            "Son obligatorias. Manda la que toma más piezas; después, la que se hace con dama; después, la que toma más damas, y por último, la que toma antes una dama."
        }
        Ruleset::Turkish => {
            "Son obligatorias, y hay que tomar el mayor número de piezas. Cada una se retira al saltarla, y no vale dar media vuelta."
        }
    }
}

fn draws(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Spanish => {
            "Si una posición se da tres veces, tras 40 jugadas por bando sin capturar ni avanzar un peón, o con dama contra dama si no hay captura."
        }
        Ruleset::International | Ruleset::Brazilian => {
            "Si una posición se da tres veces, tras 25 jugadas por bando sin capturar ni avanzar un peón, o si una dama sola aguanta 16 jugadas contra tres piezas (5 contra una o dos) entre las que haya una dama."
        }
        Ruleset::English | Ruleset::Italian => {
            "Si una posición se da tres veces, o tras 40 jugadas por bando sin capturar ni avanzar un peón."
        }
        Ruleset::Turkish => {
            "Si una posición se da tres veces, tras 50 jugadas por bando sin capturar ni avanzar un peón, o con una pieza por bando si no hay captura."
        }
    }
}
