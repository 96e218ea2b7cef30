//! What each action, and each deadline, does to a game.

use gomoku_rules::{Action, Outcome, Player};

use super::conflict;
use crate::snapshot::Takebacks;
use crate::{Act, CallOff, ClosedOffer, Offer, Problem, RoomAction, Snapshot, Stage, timeouts};

/// What the room knows about the start of the clock, beyond what the snapshot holds.
#[derive(Clone, Copy)]
pub(super) struct ClockStart {
    /// Whether the opponent's client reports presence. If so, the clock waits for them before it
    /// starts.
    pub(super) waits_for_opponent: bool,
    /// How many actions were played before the clock started, and so earned no increment.
    pub(super) untimed_actions: usize,
}

/// Whether an act has already taken effect, as when a client resends it after a lost response.
pub(super) fn is_repeat(state: &Snapshot, player: Player, act: Act) -> bool {
    let opponent = player.other();
    let is_draw_agreed = state.game.outcome() == Some(Outcome::AgreedDraw);
    match act.action {
        RoomAction::Leave => state.stage.has_ended() && state.rematch_offer != Some(player),
        // The requested rematch has already begun.
        RoomAction::Rematch if act.round < state.round => true,
        _ if act.round != state.round => false,

        RoomAction::Move(action) => state.action_at(act.index) == Some((player, action)),
        RoomAction::Resign => {
            state.game.history().last() == Some(&(player, Action::Resign(player)))
        }
        RoomAction::CallOff => state.stage == Stage::CalledOff,
        RoomAction::OfferDraw => {
            state.offered_at[player as usize] == Some(act.index) || is_draw_agreed
        }
        RoomAction::AcceptDraw => is_draw_agreed,
        RoomAction::DeclineDraw => !answers_draw_offer(state, player, act.index),
        RoomAction::Rematch => match state.rematch_offer {
            Some(offered_by) => offered_by == player,
            // A delayed copy must not renew an offer that the opponent has declined.
            None => state.rematch_declined == Some(opponent),
        },
        RoomAction::DeclineRematch => state.rematch_offer != Some(opponent),
        RoomAction::AskTakeback => state.takebacks.asked_at[player as usize] == Some(act.index),
        RoomAction::GrantTakeback => {
            state.takebacks.granted_at == Some(act.index.saturating_add(1))
        }
        RoomAction::DeclineTakeback => {
            state.takeback_offer != Some(opponent) || act.index != state.index()
        }
    }
}

/// Applies an act that is not a [repeat](is_repeat). On an error, `state` may be partly changed, so
/// the caller must discard it.
pub(super) fn apply(
    state: &mut Snapshot,
    player: Player,
    act: Act,
    clock_start: ClockStart,
) -> Result<(), Problem> {
    state.closed_offer = offer_closed_by(state, player, act.action);
    match state.stage {
        Stage::Waiting => apply_before_game(state, act.action),
        Stage::Starting | Stage::Playing => apply_during_game(state, player, act, clock_start),
        Stage::Over | Stage::CalledOff => apply_after_game(state, player, act.action),
    }
}

fn apply_before_game(state: &mut Snapshot, action: RoomAction) -> Result<(), Problem> {
    if !matches!(action, RoomAction::CallOff | RoomAction::Leave) {
        return Err(conflict("nobody has joined yet"));
    }
    call_off(state, CallOff::Cancelled);
    Ok(())
}

fn apply_during_game(
    state: &mut Snapshot,
    player: Player,
    act: Act,
    clock_start: ClockStart,
) -> Result<(), Problem> {
    match act.action {
        RoomAction::CallOff | RoomAction::Leave if state.stage == Stage::Starting => {
            call_off(state, CallOff::Cancelled);
        }
        RoomAction::CallOff | RoomAction::Rematch | RoomAction::DeclineRematch => {
            return Err(conflict("the game is under way"));
        }

        // Resigning, and answering an offer of a draw, count even if a move was played meanwhile.
        RoomAction::Resign | RoomAction::Leave => play(state, Action::Resign(player))?,
        RoomAction::AcceptDraw | RoomAction::OfferDraw
            if answers_draw_offer(state, player, act.index) =>
        {
            play(state, Action::AgreeDraw)?;
        }
        RoomAction::AcceptDraw => return Err(conflict("no draw is on offer")),
        RoomAction::DeclineDraw => state.draw_offer = None,

        // Every other action is valid only in the position that the player saw.
        _ if act.index != state.index() => {
            let why = format!("the next action is {}, not {}", state.index(), act.index);
            return Err(conflict(why));
        }
        RoomAction::Move(action) => make_move(state, player, action, clock_start)?,
        RoomAction::OfferDraw => offer_draw(state, player)?,
        RoomAction::AskTakeback => ask_takeback(state, player)?,
        RoomAction::GrantTakeback => grant_takeback(state, player.other(), clock_start)?,
        RoomAction::DeclineTakeback => state.takeback_offer = None,
    }
    Ok(())
}

fn apply_after_game(
    state: &mut Snapshot,
    player: Player,
    action: RoomAction,
) -> Result<(), Problem> {
    match action {
        RoomAction::Leave => withdraw_rematch(state, Some(player)),
        // Any standing offer is the opponent's: the player's own would have made this act a repeat.
        RoomAction::Rematch if state.rematch_offer.is_some() => *state = next_round(state),
        RoomAction::Rematch if state.is_between_games() => offer_rematch(state, player),
        RoomAction::DeclineRematch => decline_rematch(state, player),
        _ if state.stage == Stage::CalledOff => return Err(conflict("the game was called off")),
        _ => return Err(conflict("the game is over")),
    }
    Ok(())
}

/// Applies a missed deadline: calls the game off, ends it on time, or withdraws a rematch offer.
/// `absent` is the player whose absence ended the offer, if that is the cause.
pub(super) fn time_out(state: &mut Snapshot, absent: Option<Player>) {
    match state.stage {
        Stage::Waiting => call_off(state, CallOff::Expired),
        Stage::Starting => call_off(state, CallOff::NotStarted),
        Stage::Playing => {
            let player = state.game.to_act().expect("a live game has a player to act");
            play(state, Action::RunOut(player)).expect("a live game can be lost");
        }
        Stage::Over | Stage::CalledOff => withdraw_rematch(state, absent),
    }
}

/// Sets the stage and the deadline of a game in which a player has yet to act.
pub(super) fn await_first_move(state: &mut Snapshot) {
    state.stage = Stage::Starting;
    state.due_in_ms = Some(state.start_limit_ms());
    state.is_paused = false;
}

/// Sets the stage and the deadline of a game in which both players have acted.
pub(super) fn await_move(state: &mut Snapshot) {
    state.stage = Stage::Playing;
    state.due_in_ms = Some(move_limit_ms(state));
}

fn move_limit_ms(state: &Snapshot) -> u64 {
    if state.is_paused {
        timeouts::START_BY_LINK_MS
    } else if let Some(days) = state.days_a_move {
        u64::from(days) * timeouts::DAY_MS
    } else if let Some(clock) = state.clock
        && let Some(player) = state.game.to_act()
    {
        clock.left_ms(player)
    } else {
        timeouts::UNTIMED_MOVE_MS
    }
}

fn call_off(state: &mut Snapshot, why: CallOff) {
    state.stage = Stage::CalledOff;
    state.called_off = Some(why);
    state.due_in_ms = None;
}

fn make_move(
    state: &mut Snapshot,
    player: Player,
    action: Action,
    clock_start: ClockStart,
) -> Result<(), Problem> {
    // An `Action` can also be an ending, such as the opponent's resignation, which is no move.
    let is_move = matches!(action, Action::Place(_) | Action::Choose(_));
    if !is_move || state.game.to_act() != Some(player) {
        return Err(conflict("it is not this seat's move"));
    }
    // Making a move declines the opponent's offer of a draw.
    if state.draw_offer == Some(player.other()) {
        state.draw_offer = None;
    }
    if !state.is_running() {
        state.is_paused = state.tracks_presence() && clock_start.waits_for_opponent;
    }
    play(state, action)
}

/// Adds a move or an ending to the game, and brings the stage and the clock up to date.
fn play(state: &mut Snapshot, action: Action) -> Result<(), Problem> {
    state.game.play(action).map_err(conflict)?;
    state.takeback_offer = None;
    if state.game.outcome().is_some() {
        finish(state);
        return Ok(());
    }
    if state.is_running()
        && let Some(clock) = &mut state.clock
    {
        clock.hand_over(&state.game);
    }
    let both_have_acted = state.game.history().iter().any(|&(by, _)| by == Player::Second);
    // A game stays in `Playing` even after the second player's only action is taken back.
    if both_have_acted || state.stage == Stage::Playing {
        await_move(state);
    } else {
        await_first_move(state);
    }
    Ok(())
}

fn finish(state: &mut Snapshot) {
    state.stage = Stage::Over;
    state.due_in_ms = None;
    state.is_paused = false;
    state.draw_offer = None;
    state.closed_offer = None;
}

/// The opponent's offer that this action puts an end to, if any.
fn offer_closed_by(state: &Snapshot, player: Player, action: RoomAction) -> Option<ClosedOffer> {
    let opponent = player.other();
    let offer = match action {
        RoomAction::DeclineDraw => Offer::Draw,
        RoomAction::DeclineTakeback => Offer::Takeback,
        RoomAction::Move(_) if state.takeback_offer == Some(opponent) => Offer::Takeback,
        RoomAction::Move(_) if state.draw_offer == Some(opponent) => Offer::Draw,
        _ => return None,
    };
    let was_declined = !matches!(action, RoomAction::Move(_));
    Some(ClosedOffer { offer, by: opponent, was_declined })
}

/// Whether the opponent has a standing offer of a draw that was made at or before position `index`.
/// An act with a lower index is a delayed answer to an earlier offer.
fn answers_draw_offer(state: &Snapshot, player: Player, index: u16) -> bool {
    let opponent = player.other();
    let offered_at = state.offered_at[opponent as usize];
    state.draw_offer == Some(opponent) && offered_at.is_none_or(|offered_at| offered_at <= index)
}

fn offer_draw(state: &mut Snapshot, player: Player) -> Result<(), Problem> {
    if !state.may_offer_draw(player) {
        return Err(conflict("a draw can't be offered now"));
    }
    state.draw_offer = Some(player);
    state.offered_at[player as usize] = Some(state.index());
    Ok(())
}

fn ask_takeback(state: &mut Snapshot, player: Player) -> Result<(), Problem> {
    if !state.may_ask_takeback(player) {
        return Err(conflict("a takeback can't be asked for now"));
    }
    state.takeback_offer = Some(player);
    state.takebacks.asked_at[player as usize] = Some(state.index());
    Ok(())
}

fn grant_takeback(
    state: &mut Snapshot,
    asker: Player,
    clock_start: ClockStart,
) -> Result<(), Problem> {
    let kept = match state.actions_kept_by_takeback(asker) {
        Some(kept) if state.takeback_offer == Some(asker) => kept,
        _ => return Err(conflict("no takeback is asked for")),
    };
    let next_index = state.index() + 1;
    if let Some(clock) = &mut state.clock {
        // Rewinding removes the increments of the undone actions, but the untimed ones earned none.
        clock.rewind(&state.game, kept.max(clock_start.untimed_actions));
    }
    state.game.rewind(kept);
    state.takebacks = Takebacks {
        asked_at: [None; 2],
        granted_at: Some(next_index),
        skipped: next_index - kept as u16,
    };
    state.takeback_offer = None;
    state.draw_offer = None;
    state.offered_at = [None; 2];
    await_move(state);
    Ok(())
}

fn offer_rematch(state: &mut Snapshot, player: Player) {
    let is_slow = state.days_a_move.is_some();
    state.rematch_offer = Some(player);
    state.due_in_ms = Some(if is_slow { timeouts::JOIN_MS } else { timeouts::REMATCH_MS });
    state.absent = None;
}

fn decline_rematch(state: &mut Snapshot, player: Player) {
    state.rematch_offer = None;
    state.rematch_declined = Some(player);
    state.due_in_ms = None;
}

fn withdraw_rematch(state: &mut Snapshot, absent: Option<Player>) {
    state.rematch_offer = None;
    state.due_in_ms = None;
    state.absent = absent;
}

/// The start of a rematch, with the last game added to the score.
fn next_round(last: &Snapshot) -> Snapshot {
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
    // A game that was called off has no outcome, and leaves the score as it was.
    if let Some(outcome) = last.game.outcome() {
        match outcome.winner() {
            Some(winner) => next.earlier_wins[winner as usize] += 1,
            None => next.earlier_draws += 1,
        }
    }
    // The first and the second player swap roles in a rematch.
    next.earlier_wins.reverse();
    next.names.reverse();
    next.greeted.reverse();
    await_first_move(&mut next);
    next
}
