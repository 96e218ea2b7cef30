use gomoku_rules::Player::{First, Second};
use gomoku_rules::{
    Action, BadSettings, Clock, Colour, Game, Opening, Settings, Size, Square, TimeControl, Turn,
    WinRule,
};

use crate::{game, point};

#[test]
fn pro_openings_restrict_stones_one_and_three_only() {
    for (opening, lines, centre, from, to) in [
        (Opening::Pro, 13, "g7", "e5", "i9"),
        (Opening::Pro, 15, "h8", "f6", "j10"),
        (Opening::LongPro, 13, "g7", "d4", "j10"),
        (Opening::LongPro, 15, "h8", "e5", "k11"),
    ] {
        let barred = Square { from: point(from), to: point(to) };
        for (stones, moves) in ["", "C", "C a1", "C a1 a2", "C a1 a2 a3"].iter().enumerate() {
            let game = game(lines, opening, &moves.replace('C', centre));
            for at in game.board().empty_points() {
                let legal = match stones {
                    0 => at == point(centre),
                    2 => !barred.contains(at),
                    _ => true,
                };
                assert_eq!(game.check(Action::Place(at)).is_ok(), legal, "{at} after {moves}");
            }
        }
    }
}

#[test]
fn only_pro_openings_need_a_centre() {
    let size = Size::MAX;
    for &opening in Opening::ALL {
        let needs_centre = matches!(opening, Opening::Pro | Opening::LongPro);
        let refusal = Settings::new(size, WinRule::ExactFive, opening).err();
        assert_eq!(refusal, needs_centre.then_some(BadSettings::NoCentre(opening, size)));
    }
}

#[test]
fn white_moves_next_after_every_choice() {
    for (opening, moves, black, actors) in [
        (Opening::Swap, "g7 h7 h8 white", First, "1112"),
        (Opening::Swap, "g7 h7 h8 black", Second, "1112"),
        (Opening::Swap2, "g7 h7 h8 white", First, "1112"),
        (Opening::Swap2, "g7 h7 h8 black", Second, "1112"),
        (Opening::Swap2, "g7 h7 h8 add a1 a2 white", Second, "1112221"),
        (Opening::Swap2, "g7 h7 h8 add a1 a2 black", First, "1112221"),
    ] {
        let mut played = game(13, opening, moves);
        assert_eq!(played.colour_of(black), Some(Colour::Black));
        let next = Turn::Place { player: black.other(), colour: Colour::White };
        assert_eq!(played.turn(), Some(next));
        let digit = |&(player, _): &_| if player == First { '1' } else { '2' };
        assert_eq!(played.history().iter().map(digit).collect::<String>(), actors);

        let words: Vec<_> = moves.split(' ').collect();
        for kept in (0..words.len()).rev() {
            played.rewind(kept);
            assert_eq!(played, game(13, opening, &words[..kept].join(" ")));
            assert_eq!(played.colour_of(First), None);
        }
    }
}

#[test]
fn the_win_follows_the_player_who_took_the_colour() {
    let won = game(13, Opening::Swap, "a1 m1 a2 black m3 a3 m5 a4 m7 a5");
    assert_eq!(won.outcome().unwrap().winner(), Some(Second));
    assert_eq!(won.winning_colour(), Some(Colour::Black));
}

#[test]
fn the_increment_comes_once_a_turn_and_goes_with_it() {
    let settings = Settings::from_names(13, "exact-five", "swap2").unwrap();
    let control = TimeControl { minutes: 1, increment_seconds: 5 };
    let (mut game, mut clock) = (Game::new(settings), Clock::new(control));
    let seconds = |clock: Clock| [First, Second].map(|it| clock.left_ms(it) / 1_000);
    let moves = ["g7", "h8", "c3", "white", "d4", "e5"];
    for (word, left) in
        moves.into_iter().zip([[60, 60], [60, 60], [65, 60], [65, 60], [65, 65], [70, 65]])
    {
        game.play(word.parse().unwrap()).unwrap();
        clock.hand_over(&game);
        assert_eq!(seconds(clock), left, "after {word}");
    }
    assert_eq!(game.move_text(), moves.join(" "));
    clock.rewind(&game, 3);
    assert_eq!(seconds(clock), [65, 60]);
}
