//! What the browser calls. `examples/typescript.rs` writes out the types. Events and effects cross
//! as objects, with their bytes in typed arrays. Views and jobs cross as JSON, which is faster for them.
//! An event comes in serde's default form, `{ Tap: { point } }`.
//!
//! WebAssembly can't unwind, so a panic is a trap. The shell catches it, and starts a new
//! instance from the saves.

use gomoku_app::{App, Event, Job, Place, Thinker, Touch, Update};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady_ms() -> f64;
}

/// What an update gives.
#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// An `AppView` as JSON.
    pub view: String,
    /// An array of `Effect`.
    pub effects: JsValue,
}

impl Answer {
    fn of(update: &Update) -> Result<Self, JsError> {
        let serializer = Serializer::new().serialize_missing_as_null(true);
        let effects = update.effects.serialize(&serializer)?;
        Ok(Self { view: serde_json::to_string(&update.view)?, effects })
    }
}

/// The app's state.
#[wasm_bindgen]
pub struct Session(App);

#[wasm_bindgen]
impl Session {
    /// All chance in the session comes from `seed`.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Self {
        Self(App::new(seed))
    }

    /// Handles an `Event`. `now_ms` is the Unix time in milliseconds.
    pub fn update(&mut self, event: JsValue, now_ms: f64) -> Result<Answer, JsError> {
        let update = self.0.update(from_value(event)?, now_ms as u64);
        self.0.shown_at(steady_ms() as u64);
        Answer::of(&update)
    }

    /// Whether a person meant this `Event`, which they made at this time of `performance.now()`. A key
    /// or a screen reader has no place.
    pub fn admits(
        &mut self,
        event: JsValue,
        steady_ms: f64,
        x: Option<f32>,
        y: Option<f32>,
    ) -> Result<bool, JsError> {
        let place = x.zip(y).map(|(x, y)| Place { x, y });
        let touch = Touch { steady_ms: steady_ms as u64, place };
        Ok(self.0.admits(&from_value(event)?, touch))
    }

    /// Tells the user that the last instance failed.
    #[wasm_bindgen(js_name = reportFault)]
    pub fn report_fault(&mut self) -> Result<Answer, JsError> {
        Answer::of(&self.0.report_fault())
    }
}

/// The translation that must be fetched before these languages are reported, if any.
#[wasm_bindgen(js_name = missingTranslation)]
pub fn missing_translation(tags: Vec<String>) -> Option<String> {
    gomoku_app::missing_translation(&tags).map(String::from)
}

/// Takes that translation's text.
#[wasm_bindgen(js_name = addTranslation)]
pub fn add_translation(language: &str, messages: &str) {
    gomoku_app::add_translation(language, messages);
}

static THINKER: Thinker = Thinker::new();

/// Runs a `Job` to its end or its time limit, and returns the output for its `JobDone`.
#[wasm_bindgen]
pub fn think(job: &str) -> Result<Vec<u8>, JsError> {
    let job: Job = serde_json::from_str(job)?;
    let start = steady_ms();
    match THINKER.run(&job, &|_| (steady_ms() - start) as u64, &|_| false) {
        Event::JobDone { output, .. } => Ok(output),
        _ => Err(JsError::new("a job ended in another event")),
    }
}

/// The number that `gomoku bench` prints.
#[wasm_bindgen]
pub fn signature() -> u64 {
    gomoku_engine::signature()
}
