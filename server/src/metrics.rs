//! What the server tells its operator, in Prometheus's format.

use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use prometheus::core::Collector;
use prometheus::{IntCounter, IntCounterVec, IntGauge, Opts, Registry, TEXT_FORMAT, TextEncoder};

#[derive(Clone)]
pub(crate) struct Metrics {
    registry: Registry,
    pub(crate) games: IntGauge,
    pub(crate) games_opened: IntCounter,
    pub(crate) polls: IntGauge,
    requests: IntCounter,
    errors: IntCounterVec,
}

impl Metrics {
    pub(crate) fn new() -> prometheus::Result<Self> {
        let errors = Opts::new("gomoku_errors_total", "API requests that failed, by HTTP status");
        let metrics = Self {
            registry: Registry::new(),
            games: IntGauge::new("gomoku_games", "Games in the database, counted once a minute")?,
            games_opened: IntCounter::new("gomoku_games_opened_total", "Links and Quick matches")?,
            polls: IntGauge::new("gomoku_polls", "Polls that are waiting for news")?,
            requests: IntCounter::new("gomoku_requests_total", "API requests that were answered")?,
            errors: IntCounterVec::new(errors, &["status"])?,
        };
        // This series starts at zero, or an alert on its rate would miss the first error.
        metrics.errors.with_label_values(&[StatusCode::SERVICE_UNAVAILABLE.as_str()]).reset();
        let collectors: [Box<dyn Collector>; 5] = [
            Box::new(metrics.games.clone()),
            Box::new(metrics.games_opened.clone()),
            Box::new(metrics.polls.clone()),
            Box::new(metrics.requests.clone()),
            Box::new(metrics.errors.clone()),
        ];
        for collector in collectors {
            metrics.registry.register(collector)?;
        }
        Ok(metrics)
    }

    pub(crate) fn count_answer(&self, status: StatusCode) {
        self.requests.inc();
        if !status.is_success() {
            self.errors.with_label_values(&[status.as_str()]).inc();
        }
    }

    pub(crate) fn routes(&self) -> Router {
        let registry = self.registry.clone();
        let report = async move || match TextEncoder::new().encode_to_string(&registry.gather()) {
            Ok(text) => Ok(([(header::CONTENT_TYPE, TEXT_FORMAT)], text)),
            Err(_) => Err(StatusCode::INTERNAL_SERVER_ERROR),
        };
        Router::new().route("/metrics", get(report))
    }
}
