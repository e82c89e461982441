//! The custom elements, as Yew components.

mod attributes;
mod board;
mod game;
mod host;
mod learn;
mod storage;
mod study;
mod table;
mod task;
mod widgets;

use std::rc::Rc;

use stylist::{manager::StyleManager, yew::ManagerProvider};
use wasm_bindgen::prelude::*;

use yew::{AppHandle, Renderer, prelude::*};

use self::attributes::Attributes;
pub use self::host::Host;

// `element.css` resets every property, so it comes first.
const STYLES: &str = concat!(
    include_str!("../../styles/element.css"),
    include_str!("../../styles/tokens.css"),
    include_str!("../../styles/piece.css")
);

/// The app in one element's shadow root. Dropping it ends its worker and empties the root.
#[wasm_bindgen]
pub struct App {
    handle: Option<AppHandle<Root>>,
    host: Host,
}

impl App {
    pub fn game_or_examples(host: Host) -> Result<Self, JsValue> {
        Self::mount(host, |host, attributes| match host.element().local_name().as_str() {
            "damas-example" => {
                html! { <learn::Examples ruleset={attributes.rules.unwrap_or_default()} /> }
            }
            _ => html! { <game::GameElement {attributes} /> },
        })
    }

    pub fn problems_or_reader(host: Host) -> Result<Self, JsValue> {
        Self::mount(host, |host, attributes| match host.element().local_name().as_str() {
            "damas-problem" => html! { <learn::Problems {attributes} /> },
            _ => study::reader_content(host, attributes.rules.unwrap_or_default()),
        })
    }

    fn mount(host: Host, view: fn(&Host, Rc<Attributes>) -> Html) -> Result<Self, JsValue> {
        let content = match Attributes::read(host.element()) {
            Ok(attributes) => view(&host, Rc::new(attributes)),
            Err(message) => html! { <p class="card error" role="status">{message}</p> },
        };
        let shadow = host.element().shadow_root().ok_or_else(|| JsError::new("no shadow root"))?;
        let container = host::window().document().ok_or(JsValue::NULL)?.create_element("div")?;
        shadow.replace_children_with_node_1(&container);
        let styles = StyleManager::builder().container(shadow.into()).build();
        let styles = styles.map_err(|_| JsError::new("no place for styles"))?;
        let props = Props { host: host.clone(), styles, content };
        Ok(Self { handle: Some(Renderer::with_root_and_props(container, props).render()), host })
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if let Some(handle) = self.handle.take() {
            handle.destroy();
        }
        if let Some(shadow) = self.host.element().shadow_root() {
            shadow.set_text_content(None);
        }
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    host: Host,
    styles: StyleManager,
    content: Html,
}

#[component]
fn Root(Props { host, styles, content }: &Props) -> Html {
    html! {
        <ManagerProvider manager={styles.clone()}>
            <ContextProvider<Host> context={host.clone()}>
                <style>{STYLES}</style>
                <div class="damas" lang="es">{content.clone()}</div>
            </ContextProvider<Host>>
        </ManagerProvider>
    }
}
