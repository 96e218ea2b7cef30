/// The current Unix time, and the user's time zone.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Now {
    pub(crate) ms: u64,
    pub(crate) utc_offset_minutes: i16,
}

impl Now {
    /// The day in the user's time zone, counted from 1970-01-01.
    pub(crate) fn day(self) -> i64 {
        ((self.ms / 60_000).cast_signed() + i64::from(self.utc_offset_minutes)).div_euclid(24 * 60)
    }
}

/// Formats a [`day`](Now::day) as a date, such as 2026-12-25.
pub(crate) fn date(day: i64) -> String {
    let moment = time::OffsetDateTime::from_unix_timestamp(day.saturating_mul(24 * 60 * 60));
    moment.map(|moment| moment.date().to_string()).unwrap_or_default()
}
