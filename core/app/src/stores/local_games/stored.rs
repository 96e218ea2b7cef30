//! The format of `vs-computer.json` and `same-screen.json`.

use gomoku_rules::{Clock, Player};
use serde::{Deserialize, Serialize};

use super::game::LocalGame;
use crate::game::{ArchiveState, Score, Series, StoredOptions, StoredPlay};
use crate::saves::{Damage, StoredSetUp, decode, encode};

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredLocalGame {
    version: u64,
    options: StoredOptions,
    seed: u64,
    moves: String,
    resigned: Option<u8>,
    out_of_time: Option<u8>,
    #[serde(default)]
    draw_agreed: bool,
    earlier_wins: [u32; 2],
    earlier_draws: u32,
    #[serde(default)]
    used_hints: bool,
    #[serde(default)]
    used_undo: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    from_position: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    set_up: Option<StoredSetUp>,
    /// The time left on the clocks of the first and second player.
    left_ms: Option<[u64; 2]>,
    #[serde(default)]
    in_library: bool,
}

pub(super) fn write(LocalGame { series, seed, archive, .. }: &LocalGame) -> Vec<u8> {
    let play = StoredPlay::new(series.options, &series.game, series.help);
    let StoredPlay {
        options,
        moves,
        resigned,
        out_of_time,
        draw_agreed,
        used_hints,
        used_undo,
        from_position,
        set_up,
    } = play;
    encode(&StoredLocalGame {
        version: VERSION,
        options,
        seed: *seed,
        moves,
        resigned,
        out_of_time,
        draw_agreed,
        earlier_wins: series.earlier.wins,
        earlier_draws: series.earlier.draws,
        used_hints,
        used_undo,
        from_position,
        set_up,
        left_ms: series.clock.map(|clock| Player::ALL.map(|player| clock.left_ms(player))),
        in_library: *archive == ArchiveState::Done,
    })
}

pub(super) fn read(bytes: &[u8]) -> Result<LocalGame, Damage> {
    let stored: StoredLocalGame = decode(bytes, VERSION)?;
    let StoredLocalGame {
        options,
        moves,
        resigned,
        out_of_time,
        draw_agreed,
        used_hints,
        used_undo,
        from_position,
        set_up,
        ..
    } = stored;
    let (options, game, help) = StoredPlay {
        options,
        moves,
        resigned,
        out_of_time,
        draw_agreed,
        used_hints,
        used_undo,
        from_position,
        set_up,
    }
    .replay()?;
    let earlier = Score { wins: stored.earlier_wins, draws: stored.earlier_draws };
    let archive = if stored.in_library { ArchiveState::Done } else { ArchiveState::NotAsked };
    let clock = match (options.clock, stored.left_ms) {
        (Some(control), Some(left_ms)) => Some(Clock::resumed(control, left_ms)),
        (None, None) => None,
        _ => return Err(Damage::Garbled),
    };
    Ok(LocalGame {
        series: Series { options, game, earlier, help, clock },
        seed: stored.seed,
        archive,
        computer_floor_ms: None,
    })
}
