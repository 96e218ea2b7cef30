//! Moves as people type and paste them, `h8 i9 j10`, in whatever text they come with.

mod game;
mod letters;
mod links;
mod lists;
mod numbering;
mod playok;
mod scan;
mod vocabulary;

use gomoku_rules::{Action, Board, Colour, Game, Opening, Size, WinRule};
use unicode_normalization::UnicodeNormalization;

use self::game::GameReader;
pub use self::letters::words;
use self::scan::{Kind, Token, scan};
use crate::draft::{Draft, Ending};
use crate::fault::Fault;
use crate::note::Note;
use crate::settings::read_size;

const TITLE: &str = "Gomoku";
/// A line of fewer moves than this is part of a game, and not a whole one.
const WHOLE_GAME: usize = 3;

type Games = Vec<Result<Draft, Fault>>;

/// The word that this app writes for a resignation, a loss on time or an agreed draw, if the game
/// ended in one.
pub(crate) fn ending_word(game: &Game) -> Option<String> {
    let word = game.history().last()?.1.to_string();
    Action::ending(&word).map(|_| word)
}

pub(crate) fn read_ending(word: &str) -> Option<Ending> {
    Action::ending(&word.to_ascii_lowercase()).map(Ending::Exactly)
}

pub(crate) fn write(game: &Game) -> String {
    let (lines, rule, opening) = game.settings().names();
    let ending = ending_word(game).map(|word| format!(" {word}")).unwrap_or_default();
    format!("{TITLE} {lines}x{lines} {rule} {opening}{ending}\n{}\n", game.move_text())
}

/// Parses the complete games in a text that has more to come. Also returns the unparsed rest, which
/// starts with the last game, since that may be unfinished.
pub(crate) fn read_so_far(text: &str) -> Result<(Games, String), Fault> {
    let (lines, unfinished) = text.split_at(text.rfind(['\n', '\r']).unwrap_or(0));
    let lines = normalise(lines);
    let tokens = scan(&lines, true)?;
    let mut games = games(&tokens);
    let last = if has_points(&tokens) { games.pop().unwrap_or_default() } else { &[] };
    let (read, _) = read_games(&tokens[..tokens.len() - last.len()], games);
    let rest = match last.first() {
        Some(token) => {
            let offset = token.text.as_ptr().addr() - lines.as_ptr().addr();
            &lines[lines[..offset].rfind('\n').unwrap_or(0)..]
        }
        None => "",
    };
    Ok((read, [rest, unfinished].concat()))
}

fn normalise(text: &str) -> String {
    let is_unseen = |c: char| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    // Add separators round circled numbers, or NFKC would turn `①h8` into `1h8`.
    let is_circled = |c: char| matches!(c, '①'..='⑳' | '㉑'..='㉟' | '㊱'..='㊿');
    let apart = |c: char| {
        [' ', c, '.', ' ']
            .into_iter()
            .filter(move |&it| it == c || is_circled(c))
            .take(if is_circled(c) { 4 } else { 1 })
    };
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.chars().flat_map(apart).nfkc().filter(|&c| !is_unseen(c)).collect()
}

fn has_points(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.point().is_some())
}

/// Parses each slice in `games`, and then the links in `tokens`. Returns all those results, with
/// the errors from links in a second list.
fn read_games(tokens: &[Token], games: Vec<&[Token]>) -> (Games, Games) {
    let links = tokens.iter().filter(|token| token.kind == Kind::Link);
    let (linked, broken): (Games, Games) =
        links.filter_map(|link| links::read(link.text)).partition(Result::is_ok);
    let is_prose = !has_points(tokens) && (!linked.is_empty() || tokens.len() > WHOLE_GAME);
    let read = games.into_iter().filter_map(|game| read_game(game, is_prose).transpose());
    (read.chain(linked).collect(), broken)
}

/// Parses every game in a text, followed by the games in its links.
pub(crate) fn read(text: &str) -> Result<Games, Fault> {
    let text = normalise(text);
    let mut tokens = scan(&text, true)?;
    // If all the moves are inside brackets, scan again with brackets as plain punctuation, since
    // the brackets enclose the game and not a remark.
    if !has_points(&tokens)
        && tokens.iter().any(|it| it.kind == Kind::Remark && !it.text.starts_with('#'))
    {
        tokens = scan(&text, false)?;
    }
    let (mut games, broken) = read_games(&tokens, games(&tokens));
    if games.is_empty() {
        games = broken;
    }
    let has = |is_kind: fn(&Token) -> bool| tokens.iter().any(is_kind);
    if !games.is_empty() {
        Ok(games)
    } else if has(|token| token.kind == Kind::Link && token.text.contains('/')) {
        Err(Fault::LinkWithoutMoves)
    } else if has(|token| matches!(token.kind, Kind::Number(_) | Kind::Link | Kind::Slip)) {
        Err(Fault::NotARecord)
    } else {
        Err(Fault::NoMoves)
    }
}

/// Splits the tokens into games. A new game starts at a heading, at move 1, after a five, or on
/// each line of a list of games.
fn games<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a [Token<'a>]> {
    let lines = || tokens.chunk_by(|one, other| one.line == other.line);
    let points = |line: &'a [Token]| line.iter().filter_map(Token::point);
    let first = points(tokens).next();
    let is_list = lines().all(|line| {
        points(line).next().is_none()
            || points(line).next() == first && points(line).count() >= WHOLE_GAME
    });
    let (mut games, mut start, mut end) = (Vec::new(), 0, 0);
    let empty = Board::new(Size::MAX, WinRule::ExactFive);
    let (mut board, mut is_won) = (empty.clone(), false);
    for line in lines() {
        let is_whole = points(line).count() >= WHOLE_GAME;
        let is_start = match line {
            [Token { kind: Kind::Tag(..), .. }, ..] => true,
            [word, Token { kind: Kind::Number(_) | Kind::Size(_), .. }, ..]
                if vocabulary::is_heading(&word.text.to_lowercase()) =>
            {
                !word.is("round") || is_whole || points(line).next().is_none()
            }
            [Token { kind: Kind::Number(1), after: '.' | ')', line: number, .. }, ..] => {
                let follows_gap = tokens[..end]
                    .last()
                    .is_some_and(|last| last.line + 1 < *number || last.kind == Kind::Result);
                follows_gap || is_won || points(line).next() == first
            }
            _ => is_whole && (is_list || is_won && points(line).next() == first),
        };
        if is_start
            && (board.stone_count() > 0
                || is_ours(line) && tokens[start..end].first().is_some_and(|it| it.is(TITLE)))
        {
            games.push(&tokens[std::mem::replace(&mut start, end)..end]);
            (board, is_won) = (empty.clone(), false);
        }
        for point in points(line) {
            let colour = Colour::after(board.stone_count());
            is_won |= board.place(point, colour).is_ok() && board.wins_at(point, colour);
        }
        end += line.len();
    }
    games.push(&tokens[start..]);
    games
}

fn is_ours(tokens: &[Token]) -> bool {
    matches!(tokens, [title, Token { kind: Kind::Size(_), .. }, ..] if title.is(TITLE))
}

/// Parses one game's tokens. Returns `Ok(None)` if they hold no game.
fn read_game(tokens: &[Token], is_prose: bool) -> Result<Option<Draft>, Fault> {
    let last = tokens.iter().rposition(|token| token.point().is_some());
    let is_ours = is_ours(tokens);
    if last.is_none() && !is_ours && (is_prose || !tokens.iter().any(|it| it.kind == Kind::Slip)) {
        return Ok(None);
    }
    let mut draft = Draft::default();
    let title = tokens.iter().position(|token| token.point().is_some()).unwrap_or(tokens.len());
    read_title(&tokens[..title], &mut draft);
    for (at, token) in tokens.iter().enumerate() {
        read_fact(token, tokens.get(at + 1), &mut draft)?;
    }
    let closing = tokens[last.map_or(tokens.len(), |last| last + 1)..]
        .chunk_by(|one, other| one.line == other.line);
    let is_result = |line: &&[Token]| {
        line.iter().any(|it| it.kind == Kind::Result)
            || line.len() > 1 && line.iter().any(|it| matches!(it.kind, Kind::Colour(_)))
    };
    draft.closing = closing
        .into_iter()
        .find(is_result)
        .map(|line| Vec::from_iter(line.iter().map(|it| it.text)).join(" "));
    playok::read_tags(tokens, &mut draft)?;
    // The number in a phrase such as "size 15" is not a move number.
    let is_size = |at: usize| {
        at > 0
            && matches!(tokens[at].kind, Kind::Number(_))
            && vocabulary::is_size(&tokens[at - 1].text.to_lowercase())
    };
    let rest = Vec::from_iter(
        (0..tokens.len())
            .filter(|&at| !is_size(at) && tokens[at].kind != Kind::Remark)
            .map(|at| tokens[at]),
    );
    let draft = GameReader::read(&rest, draft)?;
    if lists::may_be_openings(tokens) {
        return Err(Fault::MayBeOpenings);
    }
    Ok(Some(draft))
}

/// Reads the win rule from the text before the moves. The opening and the ending are read only from
/// a title in this app's own format, since elsewhere a word such as "pro" may mean anything.
fn read_title(title: &[Token], draft: &mut Draft) {
    let mut text = String::new();
    for token in title.iter().filter(|it| !matches!(it.kind, Kind::Size(_))) {
        text.extend([&*token.text.to_lowercase(), if token.after == '-' { "-" } else { " " }]);
    }
    draft.rule = words(&text).find_map(WinRule::from_name);
    let is_setting = |word| {
        WinRule::from_name(word).is_some()
            || Opening::from_name(word).is_some()
            || read_ending(word).is_some()
    };
    let has_size = title.iter().any(|it| matches!(it.kind, Kind::Size(_)));
    if has_size && words(&text).all(|word| is_setting(word) || word.eq_ignore_ascii_case(TITLE)) {
        draft.opening = words(&text).find_map(Opening::from_name);
        draft.ending = words(&text).find_map(read_ending);
    }
}

fn read_fact(token: &Token, next: Option<&Token>, draft: &mut Draft) -> Result<(), Fault> {
    let is_renju = || vocabulary::is_renju(&token.text.to_lowercase());
    match (token.kind, next) {
        (Kind::Size(lines), _) if draft.size.is_none() => draft.size = Some(read_size(lines)?),
        (Kind::Word, Some(lines @ Token { kind: Kind::Number(_), .. }))
            if vocabulary::is_size(&token.text.to_lowercase()) =>
        {
            draft.size = Some(read_size(lines.text)?);
        }
        (Kind::Word, _) if vocabulary::is_other_game(&token.text.to_lowercase()) => {
            draft.name_rule(token.text);
        }
        (Kind::Tag(name, value), _) => {
            draft.likely_size = Some(Size::TOURNAMENT);
            match name {
                "Black" => draft.names.both[0] = value.into(),
                "White" => draft.names.both[1] = value.into(),
                "Date" => draft.date = value.into(),
                "Event" if value != "?" => draft.event = value.into(),
                _ => {}
            }
        }
        (Kind::Remark, _) => {
            let inner = scan(&token.text[1..], false)?;
            let point = inner.iter().find_map(Token::point);
            inner
                .iter()
                .filter(|it| matches!(it.kind, Kind::Size(_)))
                .try_for_each(|size| read_fact(size, None, draft))?;
            point.into_iter().for_each(|_| draft.note(Note::Remarks));
        }
        _ => {}
    }
    if matches!(token.kind, Kind::Word | Kind::Tag(..) | Kind::Remark) && is_renju() {
        draft.name_rule("Renju");
    }
    Ok(())
}
