use std::rc::Rc;

use js_sys::{Date, encode_uri_component};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::{
    notation::{link, pdn},
    rules::Color,
    state::{Record, SavedGame},
    text,
    ui::{
        host::{use_host, window},
        widgets::button,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub saved: Rc<SavedGame>,
    /// Whether this page opens links itself. If not, they lead to the full page.
    pub to_this_page: bool,
}

#[component]
pub fn Share(Props { saved, to_this_page }: &Props) -> Html {
    let (host, said) = (use_host(), use_state(|| ""));
    let page = if *to_this_page {
        window().location().href().unwrap_or_default()
    } else {
        host.full_page()
    };
    let address = format!(
        "{}#{}",
        page.split('#').next().unwrap_or_default(),
        link::write(&saved.record.game)
    );
    let pdn = pdn::write(&saved.record.game, &tags(&saved.record));
    let download =
        format!("data:application/octet-stream,{}", String::from(encode_uri_component(&pdn)));

    let copying = |text: &str, done: &'static str| {
        let (text, said) = (text.to_owned(), said.setter());
        Callback::from(move |()| {
            let (text, said) = (text.clone(), said.clone());
            spawn_local(async move {
                said.set(if copy(&text).await {
                    done
                } else {
                    "El navegador no deja copiar desde aquí. Selecciona el texto y cópialo tú."
                });
            });
        })
    };
    html! {
        <div class="stack">
            <label><span class="small">{"Enlace a la partida"}</span><input type="text" readonly=true value={address.clone()} /></label>
            <div class="row">{button("Copiar el enlace", copying(&address, "Enlace copiado.")).primary().html()}</div>
            <label><span class="small">{"La partida en PDN"}</span><textarea readonly=true rows="7" value={pdn.clone()} /></label>
            <div class="row">
                {button("Copiar el PDN", copying(&pdn, "PDN copiado.")).html()}
                <a class="button" href={download} download="partida.pdn">{"Descargar el PDN"}</a>
            </div>
            <p role="status">{*said}</p>
        </div>
    }
}

async fn copy(text: &str) -> bool {
    // A page served without HTTPS has no clipboard.
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

fn tags(record: &Record) -> pdn::Tags {
    let today = Date::new_0();
    let player = |color| {
        let name =
            if record.is_person(color) { None } else { Some(text::opponent(record.opponent)) };
        name.map(|level| format!("Ordenador ({level})"))
    };
    pdn::Tags {
        date: Some(format!(
            "{}.{:02}.{:02}",
            today.get_full_year(),
            today.get_month() + 1,
            today.get_date()
        )),
        white: player(Color::White),
        black: player(Color::Black),
        result: record
            .ending()
            .map(|ending| pdn::score(record.game.ruleset(), ending.winner()).into()),
        ..pdn::Tags::default()
    }
}
