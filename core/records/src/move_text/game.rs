//! Turns one game's tokens into moves. Any token that looks like a move, or like a mistyped move,
//! is either played or reported in an error, so that no move is silently dropped.

use gomoku_rules::{Action, Choice, Colour, Point, Size};

use super::letters::is_spelled;
use super::lists;
use super::numbering::Numbering;
use super::scan::{Kind, Token};
use super::vocabulary;
use crate::draft::Draft;
use crate::fault::{Fault, Flaw};

pub(super) struct GameReader<'a> {
    tokens: &'a [Token<'a>],
    /// The indexes of the tokens that are points.
    points: Vec<usize>,
    /// Whether every point stands alone, with no other move next to it on its line.
    are_single: bool,
    colours: usize,
    /// The index of the point that starts a second list of moves.
    second_list: Option<usize>,
    numbering: Numbering,
    draft: Draft,
}

impl Token<'_> {
    pub(super) fn point(&self) -> Option<Point> {
        if let Kind::Point(point) = self.kind { Some(point) } else { None }
    }

    pub(super) fn is(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// Whether the token is a move, a mistyped move, or a placeholder for one.
    fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Point(_) | Kind::Slip | Kind::Gap)
    }

    fn is_pass(&self) -> bool {
        vocabulary::is_pass(&self.text.to_lowercase())
    }

    fn is_prose(&self) -> bool {
        self.kind == Kind::Word
            && !self.is_pass()
            && !vocabulary::is_small_talk(&self.text.to_lowercase())
    }

    /// How many words of prose the token counts as. A longer run of Chinese or Japanese counts as
    /// two, since those languages have no spaces.
    fn words(&self) -> usize {
        let is_phrase = !self.text.starts_with(is_spelled) && self.text.chars().count() > 2;
        usize::from(self.is_prose() || self.kind == Kind::Short) << usize::from(is_phrase)
    }

    fn is_capital(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    fn is_centre(&self) -> bool {
        self.is("h8") || self.is("g7")
    }
}

impl<'a> GameReader<'a> {
    /// Adds the moves to a draft.
    pub(super) fn read(tokens: &'a [Token<'a>], draft: Draft) -> Result<Draft, Fault> {
        let points = Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].point().is_some()));
        let mut reader = Self {
            tokens,
            points,
            are_single: true,
            colours: 0,
            second_list: None,
            numbering: Numbering::default(),
            draft,
        };
        reader.are_single = reader.points.iter().all(|&at| reader.is_alone(at));
        reader.colours = (0..tokens.len()).filter(|&at| reader.label(at).is_some()).count();
        reader.second_list = lists::second_list(tokens, |at| reader.choice(at).is_some());
        (0..tokens.len()).try_for_each(|at| reader.take(at))?;
        reader.draft.imply_adding_two();
        Ok(reader.draft)
    }

    /// The other tokens on the same line as token `at`, nearest first. `step` is 1 or −1.
    fn beside(&self, at: usize, step: isize) -> impl Iterator<Item = &'a Token<'a>> + use<'a> {
        let (tokens, line) = (self.tokens, self.tokens[at].line);
        let others = (1..).map_while(move |steps| tokens.get(at.checked_add_signed(step * steps)?));
        others.take_while(move |token| token.line == line)
    }

    /// The previous token on the same line, unless it is a label that ends with a colon.
    fn before(&self, at: usize) -> Option<&'a Token<'a>> {
        self.beside(at, -1).next().filter(|token| token.after != ':' || token.is_move())
    }

    fn is_between_moves(&self, at: usize) -> bool {
        self.points.first().is_some_and(|&first| first < at)
            && self.points.last().is_some_and(|&last| at < last)
    }

    fn is_alone(&self, at: usize) -> bool {
        [-1, 1].into_iter().all(|step| {
            let mut near = self.beside(at, step).take_while(|token| !token.is_prose());
            !near.any(Token::is_move)
        })
    }

    fn refusal(&self, at: usize, flaw: Flaw) -> Result<(), Fault> {
        Err(self.draft.flaw(self.tokens[at].text, flaw))
    }

    fn take(&mut self, at: usize) -> Result<(), Fault> {
        let token = &self.tokens[at];
        let stones = self.draft.stones();
        match token.kind {
            Kind::Point(point) if self.is_title(at, point) => Ok(()),
            Kind::Point(_) if self.is_doubtful(at) => self.refusal(at, Flaw::Doubtful),
            Kind::Point(_) if self.second_list == Some(at) => self.refusal(at, Flaw::SeveralLists),
            Kind::Point(point) => {
                self.numbering.count_turn();
                self.draft.push(Action::Place(point), token.text)
            }
            Kind::Slip if self.is_measure(at) => Ok(()),
            Kind::Slip => self.refusal(at, Flaw::NotAMove),
            Kind::Colour(_) | Kind::Short if self.label(at).is_some() => self.take_label(at),
            Kind::Short if self.is_slip(at) => self.refusal(at, Flaw::NotAMove),
            Kind::Number(number) => self.take_number(at, number),
            Kind::ColourOfLast(colour)
                if stones > 0
                    && colour != Colour::after(stones - 1)
                    && self.before(at).is_some_and(Token::is_move) =>
            {
                Err(Fault::Move(stones, token.text.into(), Flaw::OutOfTurn(colour.other())))
            }
            Kind::Gap if stones == 3 || stones == 5 || stones == 4 && self.colours == 1 => {
                self.numbering.count_turn();
                if self.colours == 1 { Ok(()) } else { self.refusal(at, Flaw::Pass) }
            }
            Kind::Gap if self.is_between_moves(at) => self.refusal(at, Flaw::Pass),
            Kind::Word => self.take_word(at),
            _ => Ok(()),
        }
    }

    /// Whether a token that looks like a point is really a code in a title, such as `U12`: it is
    /// off every board, and followed by words.
    fn is_title(&self, at: usize, point: Point) -> bool {
        !Size::MAX.contains(point)
            && self.is_alone(at)
            && self.beside(at, 1).next().is_some_and(Token::is_prose)
    }

    /// Whether a token is a rank or a time in a heading, such as `2d` or `10m`, and not a mistyped
    /// move.
    fn is_measure(&self, at: usize) -> bool {
        let unit = self.tokens[at].text.trim_start_matches(|it: char| it.is_ascii_digit());
        let others = || [-1, 1].into_iter().flat_map(|step| self.beside(at, step));
        ["d", "k", "p", "m", "s"].contains(&unit)
            && !self.are_single
            && others().nth(1).is_some()
            && others().any(Token::is_prose)
            && others().all(|it| it.point().is_none())
    }

    /// Whether the first point may be an opening's code, such as `D4`: it is set apart from the
    /// next point, which is the centre and so looks like the real first move.
    fn may_name_opening(&self, at: usize) -> bool {
        let Some(&next) = self.points.get(1).filter(|_| self.points[0] == at) else { return false };
        let (token, next) = (&self.tokens[at], &self.tokens[next]);
        let is_apart = token.is_capital() != next.is_capital()
            || self.before(at).is_some_and(Token::is_prose)
            || token.line != next.line && !self.are_single;
        is_apart && next.is_centre() && !token.is_centre()
    }

    /// Whether the words around a point suggest that it is only mentioned, and not played.
    fn is_doubtful(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        let is_marked = self
            .beside(at, -1)
            .next()
            .is_some_and(|it| matches!(it.kind, Kind::Number(_) | Kind::Colour(_)));
        let follows_words =
            self.beside(at, -1).filter(|it| it.kind != Kind::Short).take(2).any(Token::is_prose);
        let words_after =
            self.beside(at, 1).skip_while(|it| it.is_move()).take_while(|it| !it.is_move());
        let words_after: usize =
            words_after.map(Token::words).filter(|&words| words > 0).take(2).sum();
        let is_first = self.draft.stones() == 0;
        if token.after == ':' && self.beside(at, 1).next().is_some_and(Token::is_move)
            || !is_marked && self.may_name_opening(at)
        {
            return true;
        } else if !self.is_alone(at) {
            let starts_run =
                self.before(at).is_some_and(|it| it.is_prose() || it.kind == Kind::Short);
            return !is_first && starts_run && follows_words && words_after > 1;
        } else if self.points.len() == 1 {
            return !is_marked && self.before(at).is_some_and(Token::is_prose);
        } else if is_marked && (self.numbering.is_used() || self.colours > 1) {
            return false;
        }
        let is_worded = follows_words || words_after > usize::from(!is_first);
        is_worded && (!self.are_single || self.is_odd_one_out(at, is_first, words_after))
    }

    /// In a text with one move on each line, whether this point differs from the others enough to
    /// be doubted: only its line has words, or it comes first and the next looks like the real
    /// start.
    fn is_odd_one_out(&self, at: usize, is_first: bool, words_after: usize) -> bool {
        let other = &self.tokens[self.points[usize::from(self.points[0] == at)]];
        let has_words = |&at: &usize| {
            [-1, 1]
                .into_iter()
                .any(|step| self.beside(at, step).any(|it| it.is_prose() || it.after == ':'))
        };
        let is_alone_worded = self.points.iter().filter(|at| has_words(at)).nth(1).is_none();
        let token = &self.tokens[at];
        match is_first {
            true => {
                token.is_capital() != other.is_capital()
                    || other.is_centre() && !token.is_centre()
                    || is_alone_worded && words_after > 0
            }
            false => is_alone_worded || self.points.len() > 2 && !has_words(&self.points[1]),
        }
    }

    /// Whether a token of one or two letters is where a move is expected, and so may be a mistyped
    /// one.
    fn is_slip(&self, at: usize) -> bool {
        let (token, before, after) = (&self.tokens[at], self.before(at), self.beside(at, 1).next());
        let is_listed =
            |it: &Token| it.is_move() || matches!(it.kind, Kind::Number(_) | Kind::Colour(_));
        let is_word =
            |it: &Token| matches!(it.kind, Kind::Word | Kind::Short | Kind::Result | Kind::Size(_));
        let has_moves =
            [-1, 1].into_iter().any(|step| self.beside(at, step).take(3).any(Token::is_move));
        let is_alone = [-1, 1]
            .into_iter()
            .all(|step| self.beside(at, step).all(|it| matches!(it.kind, Kind::Number(_))));
        let is_talk = vocabulary::is_small_talk(&token.text.to_lowercase());
        let is_labelled = self.colours > 1
            && self.beside(at, -1).next().is_some_and(|it| matches!(it.kind, Kind::Colour(_)));
        match (before, after) {
            _ if token.text == "..." => {
                [before, after].iter().all(|it| it.is_some_and(Token::is_move))
            }
            (_, None) if is_labelled && self.draft.stones() > 0 => true,
            (Some(before), Some(after)) if before.is_move() && is_listed(after) => {
                !is_talk || token.text.is_ascii()
            }
            _ if is_talk && !self.is_between_moves(at) || token.after == ':' => false,
            _ if before.is_some_and(is_word) || after.is_some_and(is_word) => false,
            _ if token.text.starts_with('?') => self.is_between_moves(at),
            _ => {
                has_moves
                    || is_alone
                        && !self.points.is_empty()
                        && (self.are_single || self.is_between_moves(at))
            }
        }
    }

    fn take_word(&mut self, at: usize) -> Result<(), Fault> {
        let (token, is_move) =
            (&self.tokens[at], |it: Option<&Token>| it.is_some_and(Token::is_move));
        let (before, after) = (self.beside(at, -1).next(), self.beside(at, 1).next());
        let is_among_moves = [before, after]
            .into_iter()
            .flatten()
            .all(|it| !it.is_prose() && it.kind != Kind::Short);
        if token.is_pass() && is_among_moves && !self.points.is_empty() {
            self.numbering.count_turn();
            self.draft.pass();
            Ok(())
        } else if token.is(Choice::AddTwo.name()) && is_among_moves && self.draft.stones() == 3 {
            self.numbering.count_turn();
            self.draft.push(Action::Choose(Choice::AddTwo), token.text)
        } else if is_move(before)
            && is_move(after)
            && !self.are_single
            && token.is_prose()
            && (token.text.is_ascii() || token.after == ' ')
            && token.after != ':'
            || self.may_be_first_move(at)
        {
            self.refusal(at, Flaw::NotAMove)
        } else {
            Ok(())
        }
    }

    /// Whether a three-letter word just before the first point may be a mistyped first move.
    fn may_be_first_move(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        let Some(next) = self.beside(at, 1).next() else { return false };
        self.points.first() == Some(&(at + 1))
            && !next.is_centre()
            && !self.are_single
            && token.is_prose()
            && token.after != ':'
            && token.text.starts_with(is_spelled)
            && token.text.chars().count() == 3
            && self.beside(at, -1).all(|before| matches!(before.kind, Kind::Number(_)))
    }

    /// The colour that a token names, as a label for the next move or as a choice in a Swap
    /// opening.
    fn label(&self, at: usize) -> Option<Colour> {
        let token = &self.tokens[at];
        let next = self.beside(at, 1).find(|it| !matches!(it.kind, Kind::Number(_)));
        match token.kind {
            Kind::Colour(colour) if next.is_some_and(Token::is_move) => Some(colour),
            Kind::Colour(colour)
                if next.is_none() && self.points.first().is_some_and(|&first| first < at) =>
            {
                Some(colour).filter(|_| {
                    self.before(at)
                        .is_none_or(|it| it.is_move() || matches!(it.kind, Kind::Number(_)))
                })
            }
            Kind::Short if self.beside(at, 1).next().is_some_and(Token::is_move) => {
                vocabulary::initial(&token.text.to_lowercase())
            }
            _ => None,
        }
    }

    /// The choice of colour in a Swap opening that the token stands for, if any.
    fn choice(&self, at: usize) -> Option<Action> {
        let token = &self.tokens[at];
        let stones = self.points.partition_point(|&point| point < at);
        let before_first = self.points.first().and_then(|&first| self.tokens[..first].last());
        let is_headed = before_first.is_some_and(|token| matches!(token.kind, Kind::Colour(_)));
        let is_only_colour = self.colours == 1 && self.label(at).is_some() && !is_headed;
        match token.text.parse() {
            Ok(choice @ Action::Choose(_))
                if is_only_colour && token.after != ':' && (stones == 3 || stones == 5) =>
            {
                Some(choice)
            }
            _ => None,
        }
    }

    fn take_label(&mut self, at: usize) -> Result<(), Fault> {
        let (token, stones) = (&self.tokens[at], self.draft.stones());
        let is_only = self.colours == 1;
        if let Some(choice) = self.choice(at) {
            self.numbering.count_turn();
            return self.draft.push(choice, token.text);
        }
        let moves = self.beside(at, 1).take(2).filter(|it| it.is_move()).count();
        match self.label(at) {
            _ if self.points.last().is_some_and(|&last| last < at) => Ok(()),
            _ if is_only && (stones > 0 || token.text.len() == 1 && token.after == ' ') => {
                self.refusal(at, Flaw::NotAMove)
            }
            // Several moves after one colour label suggest a separate list for each colour.
            _ if !is_only && moves > 1 => self.refusal(at, Flaw::SeveralLists),
            Some(colour) if colour != Colour::after(stones) => {
                self.refusal(at, Flaw::OutOfTurn(colour.other()))
            }
            _ => Ok(()),
        }
    }

    fn take_number(&mut self, at: usize, number: u32) -> Result<(), Fault> {
        let (token, stones) = (&self.tokens[at], self.draft.stones());
        let is_filler = |it: &&Token| {
            matches!(it.kind, Kind::Colour(_) | Kind::Short) || !it.text.is_ascii() && !it.is_pass()
        };
        let next = self.beside(at, 1).find(|it| !is_filler(it) || it.is_move());
        let is_worded = self.before(at).is_some_and(|it| {
            it.is_prose() || it.kind == Kind::Short && self.label(at - 1).is_none()
        });
        let is_before_moves = self.points.last().is_some_and(|&last| at < last);
        let is_bare = self.beside(at, -1).next().is_none() && next.is_none();
        let is_plain = number <= Size::MAX.lines().into();
        let counts_move = match next {
            _ if is_worded => {
                next.is_some_and(Token::is_move)
                    && (self.numbering.is_worded || stones == 0 && number == 1)
            }
            Some(next) if next.kind == Kind::Word && !next.is_pass() && !next.is("add") => false,
            _ if is_bare => is_before_moves && (stones > 0 || is_plain),
            _ => {
                is_before_moves
                    && [-1, 1].into_iter().any(|step| {
                        self.beside(at, step)
                            .take(3)
                            .any(|it| it.is_move() || matches!(it.kind, Kind::Colour(_)))
                    })
            }
        };
        let follows_list = self.beside(at, -1).next().is_some_and(|it| match it.kind {
            Kind::Number(_) => stones > 0 && ".)".contains(it.after),
            Kind::Colour(_) => self.colours > 1,
            _ => it.is_move(),
        });
        let ends_list = follows_list && next.is_none_or(|it| it.kind != Kind::Word)
            || is_bare && self.are_single && stones > 0;
        // A number with no punctuation after it, and no later number, may be a move missing its
        // letter.
        let is_lone = || {
            let is_number = |it: &Token| matches!(it.kind, Kind::Number(_));
            token.after == ' '
                && self.points.len() > 2
                && !self.tokens[at + 1..].iter().any(is_number)
        };
        if counts_move && stones == 0 && !is_worded && is_lone() {
            return self.refusal(at, Flaw::NotAMove);
        } else if counts_move {
            self.numbering.is_worded |= is_worded;
            if !self.numbering.agrees(number, stones) {
                return self.refusal(at, Flaw::Misnumbered);
            }
        } else if !is_before_moves && ends_list && !".)".contains(token.after) {
            return self.refusal(at, Flaw::NotAMove);
        }
        Ok(())
    }
}
