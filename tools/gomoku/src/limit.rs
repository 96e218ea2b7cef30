use std::time::{Duration, Instant};

/// Says when a search that starts now has used up its time or its nodes.
pub(crate) fn from_now(millis: Option<u64>, max_nodes: Option<u64>) -> impl Fn(u64) -> bool {
    let (start, time) = (Instant::now(), millis.map(Duration::from_millis));
    move |nodes| {
        max_nodes.is_some_and(|max| nodes >= max)
            || time.is_some_and(|time| start.elapsed() >= time)
    }
}
