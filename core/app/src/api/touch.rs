/// When and where a person gave an input.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Touch {
    /// When the input was made, which on a busy device is earlier than when it is handled. The time
    /// may come from any clock that the user can't change.
    pub steady_ms: u64,
    /// Where the screen was touched, or `None` for input from a keyboard or a screen reader.
    pub place: Option<Place>,
}

/// A place on the screen, in dp, points or CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Place {
    pub x: f32,
    pub y: f32,
}
