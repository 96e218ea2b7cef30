use serde::{Deserialize, Serialize};

use super::{Garbled, decode, encode};
use crate::Problem;

#[derive(Serialize, Deserialize)]
struct SentProblem {
    error: String,
    message: String,
}

impl Problem {
    /// The body of the server's answer.
    pub fn to_json(&self) -> String {
        encode(&SentProblem { error: self.code().into(), message: self.to_string() })
    }
}

/// The [`code`](Problem::code) in the body of an answer. None if the body is not an error of the API.
pub(crate) fn error_code(body: &str) -> Option<String> {
    let sent: SentProblem = decode(body).ok()?;
    Some(sent.error)
}

impl From<Garbled> for Problem {
    fn from(garbled: Garbled) -> Self {
        Self::Garbled(garbled.cause)
    }
}
