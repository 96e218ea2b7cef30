//! What the browser calls. Events and updates cross as JSON, whose types `examples/typescript.rs`
//! writes out.
//!
//! WebAssembly can't unwind, so a panic is a trap. The shell catches it, and starts a new
//! instance from the saves.

use gomoku_app::{App, Job, Place, Thinker, Touch};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady_ms() -> f64;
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

    /// Handles an `Event`, and returns an `Update`. `now_ms` is the Unix time in milliseconds.
    pub fn update(&mut self, event: &str, now_ms: f64) -> Result<String, JsError> {
        let update = self.0.update(serde_json::from_str(event)?, now_ms as u64);
        self.0.shown_at(steady_ms() as u64);
        Ok(serde_json::to_string(&update)?)
    }

    /// Whether a person meant this `Event`, which they made at this time of `performance.now()`. A key
    /// or a screen reader has no place.
    pub fn admits(
        &mut self,
        event: &str,
        steady_ms: f64,
        x: Option<f32>,
        y: Option<f32>,
    ) -> Result<bool, JsError> {
        let place = x.zip(y).map(|(x, y)| Place { x, y });
        let touch = Touch { steady_ms: steady_ms as u64, place };
        Ok(self.0.admits(&serde_json::from_str(event)?, touch))
    }

    /// Tells the user that the last instance failed, and returns an `Update`.
    #[wasm_bindgen(js_name = reportFault)]
    pub fn report_fault(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.report_fault())?)
    }
}

static THINKER: Thinker = Thinker::new();

/// Runs a `Job` to its end or its time limit, and returns the `Event` that reports it.
#[wasm_bindgen]
pub fn think(job: &str) -> Result<String, JsError> {
    let job: Job = serde_json::from_str(job)?;
    let start = steady_ms();
    let event = THINKER.run(&job, &|_| (steady_ms() - start) as u64, &|_| false);
    Ok(serde_json::to_string(&event)?)
}

/// The most of a record that the core takes. A shell need read only one byte more.
#[wasm_bindgen(js_name = maxRecordBytes)]
pub fn max_record_bytes() -> u32 {
    gomoku_app::MAX_RECORD_BYTES
}

/// The number that `gomoku bench` prints.
#[wasm_bindgen]
pub fn signature() -> u64 {
    gomoku_engine::signature()
}
