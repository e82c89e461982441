use stylist::yew::use_style;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Plain,
    /// It is the visitor's turn.
    Ready,
    Thinking,
    /// A move against the rules, or a wrong try.
    Refused,
    /// Something broke.
    Failed,
    Over,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub headline: AttrValue,
    #[prop_or_default]
    pub detail: AttrValue,
    /// For screen readers alone: what the board shows to everybody else.
    #[prop_or_default]
    pub narration: AttrValue,
    #[prop_or_default]
    pub mood: Mood,
    /// Changes with every event, so that a screen reader repeats a repeated message.
    #[prop_or_default]
    pub serial: u32,
    /// For an author's text, of any length: it scrolls, and the actions stay under the finger.
    #[prop_or_default]
    pub scrolls: bool,
    /// What can be done about it.
    #[prop_or_default]
    pub children: Html,
}

/// A board's one live region. Where there is little room, its parts flow as one paragraph.
#[component]
pub fn Message(
    Props { headline, detail, narration, mood, serial, scrolls, children }: &Props,
) -> Html {
    // Only a long wait pulses: it repaints on every frame, and takes time from the computer.
    let style = use_style!(
        r#"
        position: relative;
        align-content: safe center;
        padding: 0.3em 0.5em;
        border-color: transparent;
        background: none;
        line-height: 1.3;
        text-align: center;
        overflow-wrap: anywhere;
        .said, .said > * { display: inline; }
        .link { min-height: 0; margin-inline: 0.25em; }
        &[tabindex] { border-color: var(--line); background: var(--surface); text-align: left; white-space: pre-line; }
        @media screen { &[tabindex] { contain: size; overflow-y: auto; } }
        &.ready > strong { color: var(--accent); }
        &.refused { background: color-mix(in srgb, var(--gold) 20%, var(--surface)); }
        &.failed { border-color: var(--danger); background: color-mix(in srgb, var(--danger) 7%, var(--surface)); }
        &.over { background: var(--tint); }
        @media (max-height: 38em) { & { padding: 0.2em 0.4em; line-height: 1.18; } }
        @media (min-height: 48em), (min-height: 38.01em) and (min-width: 22.5em) and (max-width: 34em), (min-height: 38em) and (min-width: 64em) {
            &:not([tabindex]) > strong { display: block; font-size: 1.125em; }
        }
        @media (prefers-reduced-motion: no-preference) { &.thinking > strong { animation: think 1.2s 1.5s infinite; } }
        "#
    );
    let mood = match mood {
        Mood::Plain => "",
        Mood::Ready => "ready",
        Mood::Thinking => "thinking",
        Mood::Refused => "refused",
        Mood::Failed => "failed",
        Mood::Over => "over",
    };
    let node = use_node_ref();
    use_effect_with((node.clone(), scrolls.then_some(*serial)), |(node, serial)| {
        if let Some(message) = node.cast::<web_sys::Element>().filter(|_| serial.is_some()) {
            message.set_scroll_top(0);
        }
    });
    html! {
        <div ref={node} tabindex={scrolls.then_some("0")} class={classes!("card", "message", style, mood)} role="status" aria-atomic="false">
            // A new node for new words: centred text that changes in place is a layout shift.
            <strong key={headline.as_str()}>{headline}</strong>{" "}
            <div class="said">
                <p key={*serial}><span class="unseen">{narration}{" "}</span>{detail}</p>
            </div>
            {" "}{children.clone()}
        </div>
    }
}
