use std::rc::Rc;

use js_sys::Uint8Array;
use stylist::yew::use_style;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::{
    notation::{
        Notation,
        pdn::{self, FileError, GameError, Record},
    },
    rules::Game,
    text,
    ui::widgets::button,
};

/// How many games are added to the list at a time.
const PAGE: usize = 100;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub notation: Notation,
    pub on_open: Callback<Game>,
}

/// What has been read so far.
#[derive(Clone, Default)]
struct Reading {
    records: Rc<[Record]>,
    listed: usize,
    error: Option<String>,
    /// Games that can be opened in spite of the error, each with the text of its button.
    remedies: Vec<(String, Game)>,
}

#[derive(Clone)]
struct Importer {
    reading: UseStateHandle<Reading>,
    notation: Notation,
    on_open: Callback<Game>,
}

impl Importer {
    fn read_file(&self, files: Option<FileList>) {
        let Some(file) = files.and_then(|files| files.item(0)) else { return };
        if file.size() > pdn::MAX_BYTES as f64 {
            return self.fail(text::pdn::file_error(FileError::TooLarge));
        }
        let importer = self.clone();
        spawn_local(async move {
            match JsFuture::from(file.array_buffer()).await {
                Ok(buffer) => importer.read(&Uint8Array::new(&buffer).to_vec()),
                Err(_) => importer.fail("El navegador no ha podido leer el archivo.".into()),
            }
        });
    }

    fn read(&self, bytes: &[u8]) {
        let reading = match pdn::list(bytes) {
            Ok(records) => Reading { records: records.into(), listed: PAGE, ..Reading::default() },
            Err(error) => return self.fail(text::pdn::file_error(error)),
        };
        match &*reading.records {
            [only] if !only.tags.has_lost_letters() => self.open(reading, 0),
            _ => self.reading.set(reading),
        }
    }

    fn open(&self, reading: Reading, index: usize) {
        let record = &reading.records[index];
        match record.replay(self.notation) {
            Ok(game) => self.on_open.emit(game),
            Err(error) => self.reading.set(Reading {
                error: Some(text::pdn::game_error(&error)),
                remedies: remedies(record, *error),
                ..reading
            }),
        }
    }

    fn fail(&self, message: String) {
        self.reading.set(Reading { error: Some(message), ..Reading::default() });
    }

    fn on<T>(&self, act: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let importer = self.clone();
        Callback::from(move |value| act(&importer, value))
    }
}

fn remedies(record: &Record, error: GameError) -> Vec<(String, Game)> {
    let good_part = error
        .good_part
        .filter(|game| game.plies() > 0)
        .map(|game| ("Abrir hasta ahí".into(), game));
    let elsewhere = error.legal_under.and_then(|ruleset| {
        Some((
            format!("Abrir con las reglas {}", text::adjective(ruleset)),
            record.replay(Notation::standard(ruleset)).ok()?,
        ))
    });
    elsewhere.into_iter().chain(good_part).collect()
}

#[component]
pub fn Import(Props { notation, on_open }: &Props) -> Html {
    let style = use_style!(
        r#"
        .drop { position: relative; display: grid; justify-items: center; gap: 0.375em; padding: 0.75em; border: 2px dashed var(--control-line); border-radius: var(--radius); }
        .drop:has(:focus-visible) .button { outline: 3px solid var(--accent); }
        ul { max-height: 16em; overflow-y: auto; padding: 3px; list-style: none; }
        li button { width: 100%; justify-content: start; margin-bottom: 0.25em; font-size: 0.875em; text-align: left; overflow-wrap: anywhere; }
        "#
    );
    let importer = Importer {
        reading: use_state(Reading::default),
        notation: *notation,
        on_open: on_open.clone(),
    };
    let (pasted, reading) = (use_node_ref(), &*importer.reading);
    let read_pasted = importer.on({
        let pasted = pasted.clone();
        move |importer, ()| {
            importer.read(
                pasted
                    .cast()
                    .map(|area: HtmlTextAreaElement| area.value())
                    .unwrap_or_default()
                    .as_bytes(),
            );
        }
    });
    let onchange = importer.on(|importer, event: Event| {
        importer.read_file(event.target_unchecked_into::<HtmlInputElement>().files());
    });
    let ondrop = importer.on(|importer, event: DragEvent| {
        if let Some(files) = event
            .data_transfer()
            .and_then(|dropped| dropped.files())
            .filter(|files| files.length() > 0)
        {
            event.prevent_default();
            importer.read_file(Some(files));
        }
    });
    let list_more = importer.on(|importer, ()| {
        importer
            .reading
            .set(Reading { listed: importer.reading.listed + PAGE, ..(*importer.reading).clone() });
    });
    let entry = |(index, record)| {
        let open =
            importer.on(move |importer, ()| importer.open((*importer.reading).clone(), index));
        html! { <li key={index}>{button(text::pdn::label(record), open).html()}</li> }
    };
    let remedy = |(label, game): (String, Game)| {
        button(label, on_open.reform(move |()| game.clone())).html()
    };
    html! {
        <div class={classes!("stack", style)} {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <label class="drop">
                <span class="button">{"Elige un archivo"}</span>{" o suéltalo aquí"}
                <input class="unseen" type="file" {onchange} />
            </label>
            <label><span class="small">{"O pega aquí la partida"}</span><textarea ref={pasted} rows="4" spellcheck="false" /></label>
            {button("Leer el texto", read_pasted).primary().html()}
            <div role="status" class="stack">
                if let Some(error) = &reading.error {
                    <p class="error">{error}</p>
                    <div class="row">{for reading.remedies.iter().cloned().map(remedy)}</div>
                } else if !reading.records.is_empty() {
                    <p>{format!("Hay {}. Elige cuál abrir.", text::count(reading.records.len(), "partida", "partidas"))}</p>
                }
                if reading.records.iter().any(|record| record.tags.has_lost_letters()) { <p class="small">{text::pdn::LOST_LETTERS}</p> }
            </div>
            if !reading.records.is_empty() {
                <ul>{for reading.records.iter().enumerate().take(reading.listed).map(entry)}</ul>
            }
            if reading.records.len() > reading.listed { {button("Mostrar más partidas", list_more).html()} }
        </div>
    }
}
