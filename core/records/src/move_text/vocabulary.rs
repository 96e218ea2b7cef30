//! The few words that mean something in move text.

use gomoku_rules::Colour;

use super::letters::is_spelled;

const BLACK: &str =
    "black czarne czarny чёрные черные schwarz 黑 黑棋 黑方 黑子 黒 黒番 흑 ● ⚫ ⬛";
const WHITE: &str = "white białe biały белые weiß 白 白棋 白方 白子 白番 백 ○ ◯ ⚪ ⬜";
const RESULTS: &str = "wins won win resign resigns resigned draw drawn loses lost timeout remis \
    wygrywa wygrywają poddaje poddały ничья сдались сдался победа выиграли 投了 胜 勝ち 认输 和棋 黑胜 白胜 기권 승";
/// Words to ignore between moves or around a game, which could otherwise be taken for mistyped
/// moves.
const SMALL_TALK: &str = "and then potem и затем 然后 そして 그리고 gg gl gj wp ty xd hi ok vs";
const PASSES: &str = "pass pas пас パス 패스 停一手 停着 虚手";
const OTHER_GAMES: &str = "caro pente connect6 ninuki";
const RENJU: &str = "renju рэндзю рендзю 連珠 连珠 렌주 有禁手";
const SIZES: &str = "size rozmiar размер boardsize";

fn has(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

/// The colour that a word names. Like every function in this file, it expects lower case.
pub(super) fn colour(word: &str) -> Option<Colour> {
    Colour::ALL.into_iter().find(|&colour| has([BLACK, WHITE][colour as usize], word))
}

/// The colour that a single letter before a move stands for.
pub(super) fn initial(word: &str) -> Option<Colour> {
    Colour::ALL.into_iter().find(|&colour| has(["b x", "w o"][colour as usize], word))
}

pub(super) fn is_result(word: &str) -> bool {
    // Chinese and Japanese have no spaces, so look for their result words inside longer text.
    let is_within =
        |known: &str| !known.starts_with(is_spelled) && known != "승" && word.contains(known);
    has(RESULTS, word) || !word.is_ascii() && RESULTS.split_whitespace().any(is_within)
}

pub(super) fn is_pass(word: &str) -> bool {
    has(PASSES, word)
}

pub(super) fn is_other_game(word: &str) -> bool {
    has(OTHER_GAMES, word)
}

pub(super) fn is_small_talk(word: &str) -> bool {
    has(SMALL_TALK, word)
}

pub(super) fn is_renju(word: &str) -> bool {
    RENJU.split(' ').any(|name| word.contains(name))
}

pub(super) fn is_size(word: &str) -> bool {
    has(SIZES, word)
}

/// Whether the word starts a new game when a number follows it, as in "Game 2".
pub(super) fn is_heading(word: &str) -> bool {
    has("gomoku game round match partia партия", word)
}
