use std::fmt::Write;

use yew::prelude::*;

use crate::{
    engine::review::{Verdict, advantage},
    text,
};

const WIDTH: usize = 600;
const HEIGHT: usize = 160;

/// Who stood better after each move, drawn and in words. White's share grows from the bottom.
pub fn graph(
    verdicts: &[Verdict],
    shown_plies: usize,
    move_number: impl Fn(usize) -> usize,
) -> Html {
    let x = |plies: usize| plies * WIDTH / verdicts.len().max(1);
    let y = |verdict: &Verdict| ((1.0 - advantage(verdict.score)) * HEIGHT as f32 / 2.0) as usize;
    let (mut area, mut mistakes) = (format!("M0 {HEIGHT}V{}", HEIGHT / 2), String::new());
    for (ply, verdict) in verdicts.iter().enumerate() {
        write!(area, "L{} {}", x(ply + 1), y(verdict)).ok();
        if verdict.mistake.is_some() {
            write!(mistakes, "M{} {}h0", x(ply + 1), y(verdict)).ok();
        }
    }
    let stroke = |d: String, stroke: &'static str, width: &'static str| html! { <path {d} {stroke} stroke-width={width} stroke-linecap="round" /> };
    html! {
        <>
            <svg class="graph" viewBox={format!("0 0 {WIDTH} {HEIGHT}")} role="img" aria-label="Gráfico de la ventaja, jugada a jugada">
                <path d={format!("{area}V{HEIGHT}z")} fill="#f1e7d2" />
                {stroke(format!("M0 {}H{WIDTH}", HEIGHT / 2), "#8a7a68", "2")}
                {stroke(format!("M{} 0V{HEIGHT}", x(shown_plies)), "#2f9e73", "5")}
                {stroke(mistakes.clone(), "#fff", "22")}
                {stroke(mistakes, "#c62a17", "16")}
            </svg>
            <details>
                <summary class="small">{"El gráfico, en palabras"}</summary>
                <ul class="small">for stretch in stretches(verdicts, &move_number) { <li>{stretch}</li> }</ul>
            </details>
        </>
    }
}

/// One sentence for each run of moves after which the same can be said.
fn stretches(verdicts: &[Verdict], move_number: impl Fn(usize) -> usize) -> Vec<String> {
    let standings: Vec<_> =
        verdicts.iter().map(|verdict| text::review::standing(verdict.score)).collect();
    let mut ply = 0;
    let sentence = |run: &[String]| {
        let (first, last) = (move_number(ply), move_number(ply + run.len() - 1));
        ply += run.len();
        if first == last {
            format!("Jugada {first}: {}.", run[0])
        } else {
            format!("Jugadas {first} a {last}: {}.", run[0])
        }
    };
    standings.chunk_by(PartialEq::eq).map(sentence).collect()
}
