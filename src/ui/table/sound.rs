//! Short synthesised tones, so there is nothing to download.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::AudioContext;
use yew::prelude::*;

use super::Table;
use crate::state::{Event, Sitting};

const NOTE_SECONDS: f64 = 0.11;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

#[hook]
pub fn use_sound(table: &Table, enabled: bool) {
    let sitting = table.sitting.clone();
    use_effect_with(sitting.serial(), move |_| {
        let notes = notes(&sitting);
        if enabled && !notes.is_empty() {
            CONTEXT.with(|context| {
                context
                    .get_or_init(|| AudioContext::new().ok())
                    .as_ref()
                    .map(|context| play(context, notes))
            });
        }
    });
}

/// In hertz.
fn notes(sitting: &Sitting) -> &'static [f32] {
    let motion = sitting.motion();
    match sitting.event() {
        Event::Moved | Event::Conceded if sitting.record().ending().is_some() => {
            &[392.0, 494.0, 587.0, 784.0]
        }
        Event::Moved if motion.is_some_and(|motion| motion.crowns) => &[523.0, 659.0, 784.0],
        Event::Moved if motion.is_some_and(|motion| !motion.removed.is_empty()) => &[440.0, 330.0],
        Event::Moved | Event::Jumped => &[330.0],
        Event::Refused(_) => &[165.0, 147.0],
        _ => &[],
    }
}

fn play(context: &AudioContext, notes: &[f32]) -> Result<(), JsValue> {
    // A context made before the visitor's first gesture starts out suspended.
    drop(context.resume()?);
    for (index, &hertz) in notes.iter().enumerate() {
        let start = context.current_time() + index as f64 * NOTE_SECONDS;
        let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
        tone.frequency().set_value(hertz);
        volume
            .gain()
            .set_value_at_time(0.25, start)?
            .exponential_ramp_to_value_at_time(0.001, start + 2.0 * NOTE_SECONDS)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + 2.0 * NOTE_SECONDS)?;
    }
    Ok(())
}
