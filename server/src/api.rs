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
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use gomoku_online::{
    Act, GameId, Garbled, Greeting, Poll, Problem, Room, SeatKey, Setup, Token, Wire,
};
use serde::Deserialize;
use tower_http::cors::{Any, CorsLayer};

use crate::limits::Caller;
use crate::now_ms;
use crate::polls::Presence;
use crate::referee::Referee;

const MAX_BODY_BYTES: usize = 1_024;
const MAX_POLL_BYTES: usize = 4_096;
const BODY_TIMEOUT: Duration = Duration::from_secs(5);
/// How long a browser may remember that it is allowed to call the API.
const CORS_MAX_AGE: Duration = Duration::from_secs(7_200);

type Answer = Result<Response, ApiError>;
// Handlers take axum's rejections as values, so that they can answer with an error of the API.
type IdInPath = Result<Path<String>, PathRejection>;
type QueryString = Result<Query<Parameters>, QueryRejection>;

pub(crate) fn routes(referee: &Arc<Referee>) -> Router {
    // Any web page may call the API. That is safe because a token is never a cookie, so a page can
    // act only for the seats whose tokens it holds.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods(Any)
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(CORS_MAX_AGE);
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
        .layer(middleware::from_fn_with_state(Arc::clone(referee), log));
    Router::new().nest("/v1", v1).route("/health", get(health)).with_state(Arc::clone(referee))
}

/// Who is asking. Extracting it counts the request against the caller's limit.
struct Visitor {
    caller: Caller,
    /// None if the request has no token.
    key: Option<SeatKey>,
}

/// A [`Problem`] that axum can send as a response.
struct ApiError(Problem);

/// The query string. Any other parameter is ignored, such as the `knows` that older apps send.
#[derive(Deserialize)]
struct Parameters {
    after: Option<u32>,
    #[serde(default)]
    wait: bool,
    #[serde(default)]
    away: bool,
}

async fn health(State(referee): State<Arc<Referee>>, _: Visitor) -> Answer {
    referee.store.check_health(now_ms()).await?;
    Ok("ok\n".into_response())
}

async fn create(State(referee): State<Arc<Referee>>, visitor: Visitor, body: Body) -> Answer {
    let body = read_body(body, MAX_BODY_BYTES).await?;
    let setup = Setup::from_json(&body)?;
    let greeting = Option::<Greeting>::from_json(&body)?;
    let room = referee.create(visitor.caller, visitor.seat()?, setup, greeting).await?;
    Ok(snapshot_response(&room, &visitor, &referee))
}

async fn watch(
    State(referee): State<Arc<Referee>>,
    visitor: Visitor,
    id: IdInPath,
    query: QueryString,
) -> Answer {
    let Query(parameters) = query?;
    let id = game_id(id)?;
    let presence = visitor.key.map(|seat| Presence { seat, is_away: parameters.away });
    let room = match parameters.after {
        Some(version) => referee.poll(visitor.caller, id, presence, version).await?,
        None => referee.read_as(id, presence).await?,
    };
    Ok(snapshot_response(&room, &visitor, &referee))
}

async fn poll(State(referee): State<Arc<Referee>>, visitor: Visitor, body: Body) -> Answer {
    let body = read_body(body, MAX_POLL_BYTES).await?;
    let poll = Poll::from_json(&body)?;
    let answer = referee.poll_many(visitor.caller, &poll.games).await?;
    Ok(json_response(StatusCode::OK, answer.to_json()))
}

async fn join(
    State(referee): State<Arc<Referee>>,
    visitor: Visitor,
    id: IdInPath,
    body: Body,
) -> Answer {
    let body = read_body(body, MAX_BODY_BYTES).await?;
    let greeting = Option::<Greeting>::from_json(&body)?;
    let seat = visitor.seat()?;
    let room =
        referee.change(game_id(id)?, move |room, now| room.join(seat, greeting, now)).await?;
    Ok(snapshot_response(&room, &visitor, &referee))
}

async fn act(
    State(referee): State<Arc<Referee>>,
    visitor: Visitor,
    id: IdInPath,
    body: Body,
) -> Answer {
    let body = read_body(body, MAX_BODY_BYTES).await?;
    let act = Act::from_json(&body)?;
    let seat = visitor.seat()?;
    let room = referee.change(game_id(id)?, move |room, now| room.act(seat, act, now)).await?;
    Ok(snapshot_response(&room, &visitor, &referee))
}

async fn queue(
    State(referee): State<Arc<Referee>>,
    visitor: Visitor,
    query: QueryString,
    body: Body,
) -> Answer {
    // The body means nothing here, but it is held to the same limits as any other.
    read_body(body, MAX_BODY_BYTES).await?;
    let seat = visitor.seat()?;
    let Query(parameters) = query?;
    match referee.queue(visitor.caller, seat, parameters.wait).await? {
        Some(room) => Ok(snapshot_response(&room, &visitor, &referee)),
        None => Ok(StatusCode::NO_CONTENT.into_response()),
    }
}

async fn leave_queue(State(referee): State<Arc<Referee>>, visitor: Visitor) -> Answer {
    referee.leave_queue(visitor.caller, visitor.seat()?).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

/// It takes a `Visitor` so that these requests, too, count against the caller's limit.
async fn no_route(_: Visitor) -> ApiError {
    ApiError(Problem::NoRoute)
}

async fn log(State(referee): State<Arc<Referee>>, request: Request, next: Next) -> Response {
    let method = request.method().clone();
    let path = request.uri().path().to_owned();
    let start = Instant::now();
    let response = next.run(request).await;
    referee.metrics.count_answer(response.status());
    tracing::debug!(%method, ?path, status = response.status().as_u16(), took = ?start.elapsed());
    response
}

/// A malformed id is answered like one that names no game: either way, the link is wrong.
fn game_id(id: IdInPath) -> Result<GameId, Problem> {
    let Ok(Path(id)) = id else { return Err(Problem::NoGame) };
    id.parse().map_err(|_| Problem::NoGame)
}

async fn read_body(body: Body, max_bytes: usize) -> Result<String, Problem> {
    if body.size_hint().lower() > max_bytes as u64 {
        return Err(Problem::TooLarge(max_bytes));
    }
    match tokio::time::timeout(BODY_TIMEOUT, axum::body::to_bytes(body, max_bytes)).await {
        Ok(Ok(bytes)) => Ok(String::from_utf8_lossy(&bytes).into()),
        Ok(Err(_)) => Err(Problem::TooLarge(max_bytes)),
        Err(_) => Err(Problem::TooSlow),
    }
}

/// Answers with the room as this visitor sees it.
fn snapshot_response(room: &Room, visitor: &Visitor, referee: &Referee) -> Response {
    let snapshot = room.seen_by(visitor.key, referee.uptime.estimate_ms());
    json_response(StatusCode::OK, snapshot.to_json())
}

fn json_response(status: StatusCode, body: String) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (status, headers, body).into_response()
}

impl Visitor {
    /// The key, for a route that needs one.
    fn seat(&self) -> Result<SeatKey, Problem> {
        self.key.ok_or(Problem::NoToken)
    }
}

impl FromRequestParts<Arc<Referee>> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(
        parts: &mut Parts,
        referee: &Arc<Referee>,
    ) -> Result<Self, ApiError> {
        let peer: &SocketAddr = parts.extensions.get().expect("the listener names the peer");
        let caller = referee.limits.caller(peer.ip(), &parts.headers);
        let is_move = parts.uri.path().ends_with("/actions");
        referee.limits.count_request(caller, is_move)?;
        let key = match parts.headers.get(header::AUTHORIZATION) {
            Some(value) => Some(bearer_token(value).ok_or(Problem::NoToken)?.key()),
            None => None,
        };
        Ok(Self { caller, key })
    }
}

fn bearer_token(authorization: &HeaderValue) -> Option<Token> {
    let digits = authorization.to_str().ok()?.strip_prefix("Bearer ")?;
    digits.parse().ok()
}

impl From<Problem> for ApiError {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl From<Garbled> for ApiError {
    fn from(garbled: Garbled) -> Self {
        Self(garbled.into())
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Self(Problem::Garbled(rejection.body_text()))
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status()).expect("a valid status");
        json_response(status, self.0.to_json())
    }
}
