//! The wasm that loads on demand: the problems and the PDN reader.

use damas::ui::{App, Host};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn mount(host: Host) -> Result<App, JsValue> {
    App::problems_or_reader(host)
}

fn main() {}
