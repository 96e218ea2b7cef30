//! Serialises the rules' and the engine's types for jobs and their answers, through
//! `#[serde(with)]`. The app and its workers are always the same build, so this format may change
//! freely.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::Point;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outlook")]
pub(super) enum SentOutlook {
    Loses { moves: u8 },
    Open { lead: i8 },
    Wins { moves: u8 },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Analysis")]
pub(super) struct SentAnalysis {
    #[serde(with = "SentOutlook")]
    outlook: Outlook,
    #[serde(with = "word")]
    best: Point,
    #[serde(with = "points")]
    replies: Vec<Point>,
    nodes: u64,
}

/// Serialises a point or an action as the word that a user would type, such as `h8`.
pub(super) mod word {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: FromStr>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(|_| Error::custom("not a move"))
    }
}

pub(super) mod points {
    use gomoku_rules::Point;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(points: &[Point], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&Vec::from_iter(points.iter().map(Point::to_string)).join(" "))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Point>, D::Error> {
        let words = String::deserialize(from)?;
        let points: Result<_, _> = words.split_whitespace().map(str::parse).collect();
        points.map_err(|_| Error::custom("not a point"))
    }
}

pub(super) mod optional_point {
    use gomoku_rules::Point;
    use serde::{Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(
        point: &Option<Point>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        super::points::serialize(point.as_slice(), to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<Point>, D::Error> {
        Ok(super::points::deserialize(from)?.pop())
    }
}

pub(super) mod game {
    use gomoku_rules::Game;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::saves::StoredPosition;

    pub(crate) fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        StoredPosition::from(game).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        StoredPosition::deserialize(from)?.try_into().map_err(|_| Error::custom("not a legal game"))
    }
}

pub(super) mod rung {
    use gomoku_engine::Rung;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(rung: &Rung, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u8(rung.number())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Rung, D::Error> {
        Rung::new(u8::deserialize(from)?).ok_or(Error::custom("not a rung"))
    }
}
