//! What each deed, and each deadline, does to a game.

use gomoku_rules::{Action, Outcome, Player};

use super::conflict;
use crate::snapshot::Takebacks;
use crate::{Act, CallOff, ClosedOffer, Deed, Offer, Problem, Snapshot, Stage, patience};

pub(super) fn is_repeat(state: &Snapshot, player: Player, Act { round, index, deed }: Act) -> bool {
    let history = state.game.history();
    let has_offered = state.offered_at[player as usize] == Some(index);
    let has_agreed = state.game.outcome() == Some(Outcome::AgreedDraw);
    match deed {
        Deed::Leave => {
            matches!(state.stage, Stage::Over | Stage::CalledOff)
                && state.rematch_offer != Some(player)
        }
        _ if round != state.round => deed == Deed::Rematch && round < state.round,
        Deed::Move(action) => state.since(index).and_then(<[_]>::first) == Some(&(player, action)),
        Deed::Resign => history.last() == Some(&(player, Action::Resign(player))),
        Deed::CallOff => state.stage == Stage::CalledOff,
        Deed::OfferDraw => has_offered || has_agreed,
        Deed::AcceptDraw => has_agreed,
        Deed::DeclineDraw => !answers_offer(state, player, index),
        // A late copy must not renew an offer that was declined.
        Deed::Rematch => state
            .rematch_offer
            .map_or(state.rematch_declined == Some(player.other()), |by| by == player),
        Deed::DeclineRematch => state.rematch_offer != Some(player.other()),
        Deed::AskTakeback => state.takebacks.asked_at[player as usize] == Some(index),
        Deed::GrantTakeback => state.takebacks.granted_at == Some(index.saturating_add(1)),
        Deed::DeclineTakeback => {
            state.takeback_offer != Some(player.other()) || index != state.index()
        }
    }
}

/// Whether the opponent's offer of a draw stands, and had been made in the position at `index`.
fn answers_offer(state: &Snapshot, player: Player, index: u16) -> bool {
    state.draw_offer == Some(player.other())
        && state.offered_at[player.other() as usize] <= Some(index)
}

/// What an act needs to know about the start of the clock, beyond what the snapshot holds.
pub(super) struct ClockStart {
    /// A clock that has yet to start waits for the opponent to say that they are there.
    pub(super) awaits_opponent: bool,
    /// How many of the game's first actions came before it started, and so earned no increment.
    pub(super) untimed_actions: usize,
}

pub(super) fn apply(
    state: &mut Snapshot,
    player: Player,
    Act { index, deed, .. }: Act,
    clock_start: ClockStart,
) -> Result<(), Problem> {
    state.closed_offer = closed_by(deed, player, state);
    match (deed, state.stage) {
        (Deed::CallOff | Deed::Leave, Stage::Waiting | Stage::Starting) => {
            call_off(state, CallOff::Cancelled);
        }
        (Deed::Leave, Stage::Over | Stage::CalledOff) => withdraw_rematch(state, Some(player)),
        (Deed::Rematch, _) if state.rematch_offer.is_some() => *state = rematch(state),
        (Deed::Rematch, _) if state.is_between_games() => {
            let limit = state.days_a_move.map_or(patience::REMATCH_MS, |_| patience::JOIN_MS);
            (state.rematch_offer, state.due_in_ms, state.absent) =
                (Some(player), Some(limit), None);
        }
        (Deed::DeclineRematch, _) => {
            (state.rematch_offer, state.rematch_declined, state.due_in_ms) =
                (None, Some(player), None);
        }
        (_, Stage::Waiting) => return Err(conflict("nobody has joined yet")),
        (_, Stage::CalledOff) => return Err(conflict("the game was called off")),
        (_, Stage::Over) => return Err(conflict("the game is over")),
        (Deed::CallOff | Deed::Rematch, _) => return Err(conflict("the game is under way")),

        // These three hold even if a move crossed them on the way.
        (Deed::Resign | Deed::Leave, _) => play(state, Action::Resign(player))?,
        (Deed::AcceptDraw | Deed::OfferDraw, _) if answers_offer(state, player, index) => {
            play(state, Action::AgreeDraw)?;
        }
        (Deed::DeclineDraw, _) => state.draw_offer = None,

        (Deed::AcceptDraw, _) => return Err(conflict("no draw is on offer")),
        _ if index != state.index() => {
            return Err(conflict(format!("the next action is {}, not {index}", state.index())));
        }
        (Deed::OfferDraw, _) if state.may_offer_draw(player) => {
            (state.draw_offer, state.offered_at[player as usize]) = (Some(player), Some(index));
        }
        (Deed::OfferDraw, _) => return Err(conflict("a draw can't be offered now")),
        (Deed::AskTakeback, _) if state.may_ask_takeback(player) => {
            state.takeback_offer = Some(player);
            state.takebacks.asked_at[player as usize] = Some(index);
        }
        (Deed::AskTakeback, _) => return Err(conflict("a takeback can't be asked for now")),
        (Deed::GrantTakeback, _) => take_back(state, player.other(), clock_start.untimed_actions)?,
        (Deed::DeclineTakeback, _) => state.takeback_offer = None,
        (Deed::Move(action @ (Action::Place(_) | Action::Choose(_))), _)
            if state.game.to_act() == Some(player) =>
        {
            // Playing on ends the opponent's offer.
            state.draw_offer = state.draw_offer.filter(|&by| by == player);
            if state.stage == Stage::Starting || state.is_paused {
                state.is_paused = state.heeds_presence() && clock_start.awaits_opponent;
            }
            play(state, action)?;
        }
        (Deed::Move(_), _) => return Err(conflict("it is not this seat's move")),
    }
    Ok(())
}

/// The opponent's offer that this deed puts an end to, if any.
fn closed_by(deed: Deed, player: Player, state: &Snapshot) -> Option<ClosedOffer> {
    let by = player.other();
    let offer = match deed {
        Deed::DeclineDraw => Offer::Draw,
        Deed::DeclineTakeback => Offer::Takeback,
        Deed::Move(_) if state.takeback_offer == Some(by) => Offer::Takeback,
        Deed::Move(_) if state.draw_offer == Some(by) => Offer::Draw,
        _ => return None,
    };
    Some(ClosedOffer { offer, by, was_declined: !matches!(deed, Deed::Move(_)) })
}

/// Ends whatever was waited for.
pub(super) fn run_out(state: &mut Snapshot, absent: Option<Player>) {
    match (state.stage, state.game.to_act()) {
        (Stage::Playing, Some(player)) => {
            play(state, Action::RunOut(player)).expect("a live game can be lost");
        }
        (Stage::Over | Stage::CalledOff, _) => withdraw_rematch(state, absent),
        (Stage::Waiting, _) => call_off(state, CallOff::Expired),
        _ => call_off(state, CallOff::NotStarted),
    }
}

fn play(state: &mut Snapshot, action: Action) -> Result<(), Problem> {
    state.game.play(action).map_err(conflict)?;
    state.takeback_offer = None;
    if state.game.outcome().is_some() {
        (state.stage, state.due_in_ms, state.draw_offer) = (Stage::Over, None, None);
        state.is_paused = false;
        state.closed_offer = None;
        return Ok(());
    }
    if let (true, Some(clock)) = (state.is_running(), &mut state.clock) {
        clock.hand_over(&state.game);
    }
    let have_both_acted = state.game.history().iter().any(|&(player, _)| player == Player::Second);
    if have_both_acted || state.stage == Stage::Playing {
        await_move(state);
    } else {
        start(state);
    }
    Ok(())
}

pub(super) fn await_move(state: &mut Snapshot) {
    let limit = match (state.days_a_move, state.clock.zip(state.game.to_act())) {
        _ if state.is_paused => patience::START_BY_LINK_MS,
        (Some(days), _) => u64::from(days) * patience::DAY,
        (None, Some((clock, player))) => clock.left_ms(player),
        (None, None) => patience::UNTIMED_MOVE_MS,
    };
    (state.stage, state.due_in_ms) = (Stage::Playing, Some(limit));
}

fn take_back(state: &mut Snapshot, asker: Player, untimed_actions: usize) -> Result<(), Problem> {
    let keeps = state.takeback_keeps(asker).filter(|_| state.takeback_offer == Some(asker));
    let (keeps, index) = (keeps.ok_or(conflict("no takeback is asked for"))?, state.index() + 1);
    if let Some(clock) = &mut state.clock {
        clock.rewind(&state.game, keeps.max(untimed_actions));
    }
    state.game.rewind(keeps);
    let skipped = index - keeps as u16;
    state.takebacks = Takebacks { asked_at: [None; 2], granted_at: Some(index), skipped };
    (state.takeback_offer, state.draw_offer, state.offered_at) = (None, None, [None; 2]);
    await_move(state);
    Ok(())
}

pub(super) fn start(state: &mut Snapshot) {
    (state.stage, state.due_in_ms) = (Stage::Starting, Some(state.start_limit_ms()));
    state.is_paused = false;
}

fn call_off(state: &mut Snapshot, why: CallOff) {
    (state.stage, state.due_in_ms, state.called_off) = (Stage::CalledOff, None, Some(why));
}

fn withdraw_rematch(state: &mut Snapshot, absent: Option<Player>) {
    (state.rematch_offer, state.due_in_ms, state.absent) = (None, None, absent);
}

fn rematch(last: &Snapshot) -> Snapshot {
    let mut next = Snapshot {
        version: last.version,
        round: last.round + 1,
        is_quick: last.is_quick,
        earlier_wins: last.earlier_wins,
        earlier_draws: last.earlier_draws,
        days_a_move: last.days_a_move,
        names: last.names,
        greeted: last.greeted,
        ..Snapshot::new(last.id, last.setup)
    };
    match last.game.outcome().map(Outcome::winner) {
        Some(Some(winner)) => next.earlier_wins[winner as usize] += 1,
        Some(None) => next.earlier_draws += 1,
        None => {}
    }
    next.earlier_wins.reverse();
    next.names.reverse();
    next.greeted.reverse();
    start(&mut next);
    next
}
