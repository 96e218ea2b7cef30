/// When and where a person gave an input.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Touch {
    /// When it was made, which on a busy device is before it is handled. The clock is any that the
    /// user can't set.
    pub steady_ms: u64,
    /// A key or a screen reader has none.
    pub place: Option<Place>,
}

/// A place on the screen, in dp, points or CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Place {
    pub x: f32,
    pub y: f32,
}
