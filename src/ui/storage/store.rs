use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_events::EventListener;
use gloo_storage::{LocalStorage, Storage};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    state::{Format, LoadError},
    ui::{host::window, widgets::button},
};

/// Sent on `window`, because `storage` events reach only other tabs.
const SAVED_EVENT: &str = "damas-saved";

#[derive(Clone, Copy, PartialEq)]
enum Trouble {
    NotSaving,
    Unreadable(LoadError),
}

/// The entries of one `storage-key`.
pub struct Store {
    prefix: String,
    on_trouble: Callback<Trouble>,
    told_not_saving: Cell<bool>,
    /// Unreadable entries that there was no room to copy, and that must not be overwritten.
    untouchable: RefCell<Vec<String>>,
}

/// A store, and the notice of its last trouble until the visitor dismisses it.
#[hook]
pub fn use_store(storage_key: &str) -> (Rc<Store>, Html) {
    let trouble = use_state_eq(|| None);
    let setter = trouble.setter();
    let store = use_memo((), |()| Store {
        prefix: format!("damas:{storage_key}:"),
        on_trouble: Callback::from(move |trouble| setter.set(Some(trouble))),
        told_not_saving: Cell::new(false),
        untouchable: RefCell::default(),
    });
    let notice = trouble.map(|shown| {
        let dismiss = button("Entendido", Callback::from(move |()| trouble.set(None)));
        html! { <p class="error">{shown.message()}{" "}{dismiss.link().html()}</p> }
    });
    (store, notice.unwrap_or_default())
}

impl Store {
    /// An entry's value. One that cannot be read is set aside, and the visitor is told.
    pub fn load<T: Format>(&self, name: &str) -> Option<T> {
        self.recover(name, &self.text(name)?, T::read)
    }

    pub fn save(&self, name: &str, value: &impl Format) {
        let writable = is_allowed() && !self.untouchable.borrow().iter().any(|other| other == name);
        let saved = writable && LocalStorage::set(self.key(name), value.versioned()).is_ok();
        if !saved && !self.told_not_saving.replace(true) {
            self.on_trouble.emit(Trouble::NotSaving);
        }
        // Later, so that the writer has taken note of what it wrote.
        spawn_local(async {
            drop(
                web_sys::Event::new(SAVED_EVENT).and_then(|event| window().dispatch_event(&event)),
            );
        });
    }

    pub(super) fn text(&self, name: &str) -> Option<String> {
        is_allowed().then(|| LocalStorage::raw().get_item(&self.key(name)).ok())??
    }

    pub(super) fn recover<T>(
        &self,
        name: &str,
        text: &str,
        read: impl FnOnce(&str) -> Result<T, LoadError>,
    ) -> Option<T> {
        read(text).inspect_err(|&error| self.set_aside(name, text, error)).ok()
    }

    /// Copies a text to the first free `NAME:aside:N`, unless an earlier one holds it.
    fn set_aside(&self, name: &str, text: &str, error: LoadError) {
        let mut names = (1..u32::MAX).map(|number| format!("{name}:aside:{number}"));
        let free = names.find(|aside| self.text(aside).is_none_or(|kept| kept == text));
        if free.is_none_or(|aside| LocalStorage::raw().set_item(&self.key(&aside), text).is_err()) {
            self.untouchable.borrow_mut().push(name.to_owned());
        } else if error == LoadError::Damaged {
            // A newer entry stays as well, for the release that can read it.
            LocalStorage::delete(self.key(name));
        }
        self.on_trouble.emit(Trouble::Unreadable(error));
    }

    fn key(&self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }
}

/// Calls back whenever something may have been saved, in this page or in another.
pub(super) fn watch(on_save: &Callback<()>) -> [EventListener; 3] {
    ["storage", "pageshow", SAVED_EVENT].map(|event| {
        let on_save = on_save.clone();
        EventListener::new(&window(), event, move |_| on_save.emit(()))
    })
}

/// gloo-storage throws when the browser denies storage, so it is asked first.
fn is_allowed() -> bool {
    matches!(window().local_storage(), Ok(Some(_)))
}

impl Trouble {
    fn message(self) -> &'static str {
        match self {
            Self::NotSaving => {
                "Puedes seguir jugando, pero la partida no se está guardando: el navegador no lo permite o no le queda espacio."
            }
            Self::Unreadable(LoadError::Damaged) => {
                "Hay datos guardados que están dañados y no se pueden abrir. Se conservan aparte, sin borrarlos."
            }
            Self::Unreadable(LoadError::Newer) => {
                "Hay datos guardados por una versión más reciente de Damas. Se conservan aparte, sin borrarlos; recarga la página para actualizarla."
            }
        }
    }
}
