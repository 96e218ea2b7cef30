//! The routes under `/v1`, and the health route.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{FromRequestParts, Path, Query, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use gomoku_online::{Act, GameId, Garbled, Poll, Problem, Room, SeatKey, Setup, Token, Wire};
use serde::Deserialize;
use tower_http::cors::{Any, CorsLayer};

use crate::limits::Caller;
use crate::now_ms;
use crate::referee::Referee;

const MAX_BODY_BYTES: usize = 1_024;
const MAX_POLL_BYTES: usize = 4_096;
const BODY_TIMEOUT: Duration = Duration::from_secs(5);

type Shared = Arc<Referee>;
type Answer = Result<Response, Refusal>;
type Id = Result<Path<String>, PathRejection>;

pub(crate) fn routes(referee: &Shared) -> Router {
    let no_route = async |_: Visitor| Refusal(Problem::NoRoute);
    // A token is never a cookie, so a page elsewhere can act for no seat but its own.
    let cors = (CorsLayer::new().allow_origin(Any).allow_methods(Any))
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(7_200));
    let v1 = Router::new()
        .route("/games", post(create))
        .route("/games/{id}", get(watch))
        .route("/games/{id}/join", post(join))
        .route("/games/{id}/actions", post(act))
        .route("/poll", post(poll))
        .route("/queue", post(queue).delete(leave_queue))
        .fallback(no_route)
        .method_not_allowed_fallback(no_route)
        .layer(cors)
        .layer(axum::middleware::from_fn_with_state(Arc::clone(referee), log));
    Router::new().nest("/v1", v1).route("/health", get(health)).with_state(Arc::clone(referee))
}

/// Who is asking. Extracting it counts the request.
struct Visitor {
    caller: Caller,
    key: Option<SeatKey>,
}

struct Refusal(Problem);

/// The query string. Any other parameter is ignored, such as the `knows` that older apps send.
#[derive(Deserialize)]
struct Parameters {
    after: Option<u32>,
    #[serde(default)]
    wait: bool,
    #[serde(default)]
    away: bool,
}

async fn health(State(referee): State<Shared>, _: Visitor) -> Answer {
    referee.store.check_health(now_ms()).await?;
    Ok("ok\n".into_response())
}

async fn create(State(referee): State<Shared>, visitor: Visitor, body: Body) -> Answer {
    let json = text(body, MAX_BODY_BYTES).await?;
    let (setup, greeting) = (Setup::from_json(&json)?, Wire::from_json(&json)?);
    let room = referee.create(visitor.caller, visitor.seat()?, setup, greeting).await?;
    Ok(visitor.sees(&room, &referee))
}

async fn watch(
    State(referee): State<Shared>,
    visitor: Visitor,
    id: Id,
    query: Result<Query<Parameters>, QueryRejection>,
) -> Answer {
    let Query(Parameters { after, away, .. }) = query?;
    let visit = visitor.key.map(|seat| (seat, away));
    let room = match after {
        Some(after) => referee.poll(visitor.caller, game(id)?, visit, after).await?,
        None => referee.visit(game(id)?, visit).await?,
    };
    Ok(visitor.sees(&room, &referee))
}

async fn poll(State(referee): State<Shared>, visitor: Visitor, body: Body) -> Answer {
    let poll = Poll::from_json(&text(body, MAX_POLL_BYTES).await?)?;
    Ok(json(StatusCode::OK, referee.poll_many(visitor.caller, &poll).await?.to_json()))
}

async fn join(State(referee): State<Shared>, visitor: Visitor, id: Id, body: Body) -> Answer {
    let greeting = Wire::from_json(&text(body, MAX_BODY_BYTES).await?)?;
    let seat = visitor.seat()?;
    let room = referee.change(game(id)?, move |room, now| room.join(seat, greeting, now)).await?;
    Ok(visitor.sees(&room, &referee))
}

async fn act(State(referee): State<Shared>, visitor: Visitor, id: Id, body: Body) -> Answer {
    let (act, seat) = (Act::from_json(&text(body, MAX_BODY_BYTES).await?)?, visitor.seat()?);
    let room = referee.change(game(id)?, move |room, now| room.act(seat, act, now)).await?;
    Ok(visitor.sees(&room, &referee))
}

async fn queue(
    State(referee): State<Shared>,
    visitor: Visitor,
    query: Result<Query<Parameters>, QueryRejection>,
    body: Body,
) -> Answer {
    text(body, MAX_BODY_BYTES).await?;
    let room = referee.queue(visitor.caller, visitor.seat()?, query?.wait).await?;
    Ok(room.map_or(StatusCode::NO_CONTENT.into_response(), |room| visitor.sees(&room, &referee)))
}

async fn leave_queue(State(referee): State<Shared>, visitor: Visitor) -> Answer {
    referee.leave_queue(visitor.caller, visitor.seat()?).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn log(
    State(referee): State<Shared>,
    request: Request,
    next: axum::middleware::Next,
) -> Response {
    let (method, path, start) =
        (request.method().clone(), request.uri().path().to_owned(), Instant::now());
    let response = next.run(request).await;
    referee.metrics.count_answer(response.status());
    tracing::debug!(%method, ?path, status = response.status().as_u16(), took = ?start.elapsed());
    response
}

fn game(id: Id) -> Result<GameId, Problem> {
    id.ok().and_then(|Path(id)| id.parse().ok()).ok_or(Problem::NoGame)
}

async fn text(body: Body, max_bytes: usize) -> Result<String, Problem> {
    let too_large = Problem::TooLarge(max_bytes);
    if body.size_hint().lower() > max_bytes as u64 {
        return Err(too_large);
    }
    let read = tokio::time::timeout(BODY_TIMEOUT, axum::body::to_bytes(body, max_bytes));
    let bytes = read.await.map_err(|_| Problem::TooSlow)?.map_err(|_| too_large)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn json(status: StatusCode, body: String) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (status, headers, body).into_response()
}

impl Visitor {
    fn seat(&self) -> Result<SeatKey, Problem> {
        self.key.ok_or(Problem::NoToken)
    }

    fn sees(&self, room: &Room, referee: &Referee) -> Response {
        json(StatusCode::OK, room.seen_by(self.key, referee.uptime.estimate_ms()).to_json())
    }
}

impl FromRequestParts<Shared> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, referee: &Shared) -> Result<Self, Refusal> {
        let peer: &SocketAddr = parts.extensions.get().expect("the listener names the peer");
        let caller = referee.limits.caller(peer.ip(), &parts.headers);
        referee.limits.count_request(caller, parts.uri.path().ends_with("/actions"))?;
        let key = |value: &HeaderValue| {
            let token = value.to_str().ok().and_then(|it| it.strip_prefix("Bearer ")?.parse().ok());
            token.map(Token::key).ok_or(Problem::NoToken)
        };
        Ok(Self { caller, key: parts.headers.get(header::AUTHORIZATION).map(key).transpose()? })
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl From<Garbled> for Refusal {
    fn from(garbled: Garbled) -> Self {
        Self(garbled.into())
    }
}

impl From<QueryRejection> for Refusal {
    fn from(rejection: QueryRejection) -> Self {
        Self(Problem::Garbled(rejection.body_text()))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status()).expect("a valid status");
        json(status, self.0.to_json())
    }
}
