use std::fmt::Write;

use yew::prelude::*;

use crate::{rules::Route, state::Orientation};

/// A square's side, in the drawing's units.
const SQUARE: i32 = 100;

/// An arrow through a route's stops, outlined so that it shows on any square or piece.
pub fn arrow(orientation: Orientation, route: &Route) -> Html {
    let centre = |square| {
        let (row, column) = orientation.place(square);
        (i32::from(column) * SQUARE + SQUARE / 2, i32::from(row) * SQUARE + SQUARE / 2)
    };
    let mut path = String::from("M");
    for (x, y) in route.stops().iter().copied().map(centre) {
        write!(path, "{x} {y} ").ok();
    }
    let ((x, y), (last_x, last_y)) =
        (centre(route.to()), centre(route.stops()[route.stops().len() - 2]));
    let (back_x, back_y) = ((last_x - x).signum(), (last_y - y).signum());
    let barb = if back_x == 0 || back_y == 0 { 24 } else { 17 };
    let (left, right) = ((back_x - back_y) * barb, (back_x + back_y) * barb);
    write!(path, "M{} {} {x} {y} {} {}", x + left, y + right, x + right, y - left).ok();

    let side = i32::from(orientation.size()) * SQUARE;
    html! {
        <svg class="arrow" viewBox={format!("0 0 {side} {side}")} aria-hidden="true">
            for (stroke, width) in [("#fff", "22"), ("#1668c7", "14")] {
                <path d={path.clone()} {stroke} stroke-width={width} />
            }
        </svg>
    }
}
