use super::*;

const GAME: &str = "h8 h9 j8 g7 i9 k7";

#[test]
fn text_that_holds_nothing_like_a_move_is_passed_over() {
    for text in [
        "[10:15] Ann: h8 h9 j8 g7 i9 k7",
        "h8 h9 j8 g7\n[10:16] Ann: i9 k7",
        "12/03/2025, 10:15 pm - player123: h8 h9 j8 g7 i9 k7 :)",
        "Ann: h8\nBo: h9\nAnn: j8\nBo: g7\nAnn: i9\nBo: k7\nAnn: gg",
        "Player 1: h8\nPlayer 2: h9\nPlayer 1: j8\nPlayer 2: g7\nPlayer 1: i9\nPlayer 2: k7",
        "Move 1: h8, Move 2: h9, Move 3: j8, Move 4: g7, Move 5: i9, Move 6: k7",
        "h8，h9，j8，g7，i9，k7。",
        "Ｈ８ Ｈ９\nj8 g7 i9 k7",
        "h\u{200b}8\u{a0}h9 j8 g7 i9 k7",
        "第1手 黑h8 第2手 白h9 第3手 黑j8 第4手 白g7 第5手 黑i9 第6手 白k7",
        "흑 h8 백 h9 흑 j8 백 g7 흑 i9 백 k7",
        "B h8 W h9 B j8 W g7 B i9 W k7",
        "h8 (black) h9 (white) j8 g7 i9 k7",
        "Привет! Вот моя партия:\nh8 h9 j8 g7 i9 k7\nА ты как?",
        "Hi, here it is\nh8 h9 j8 g7 i9 k7\nThanks, see you at 10am on the 2nd!",
        "h8 h9 j8 g7 i9 k7 gg",
        "h8 h9 j8 g7 i9 k7 and I won",
        "h8, h9, j8, g7, i9 and k7",
        "1-h8 2-h9 3-j8 4-g7 5-i9 6-k7",
        "#1 h8 #2 h9 #3 j8 #4 g7 #5 i9 #6 k7",
        "1. h8 1... h9 2. j8 2... g7 3. i9 k7 4.",
        "1.\nh8\n2.\nh9\n3.\nj8\n4.\ng7\n5.\ni9\n6.\nk7",
        "| No | Black | White |\n|---|---|---|\n| 1 | h8 | h9 |\n| 2 | j8 | g7 |\n| 3 | i9 | k7 |",
        "h8 h9 j8 (\nf6 f5\n) g7 i9 k7",
        "(h8 h9 j8 g7 i9 k7)",
        "[h8, h9, j8, g7, i9, k7]",
        r#"{"moves": ["h8", "h9", "j8", "g7", "i9", "k7"]}"#,
        "h8_h9_j8_g7_i9_k7",
        "h8→h9→j8→g7→i9→k7",
        "```\n**h8** h9 j8 g7 i9 k7\n```",
        "<h1>My game</h1><p>h8&nbsp;h9 <b>j8</b> g7<br/>i9 k7</p>",
        "[b]h8 h9 j8 g7 i9 k7[/b]",
        "Round 3, 2024-05-01, 5+3, 1500 vs 1620\nh8 h9 j8 g7 i9 k7",
        "Game 7: h8 h9 j8 g7 i9 k7",
        "See https://example.com/a1/b2?v=c3d4 or ann1@example.com\nh8 h9 j8 g7 i9 k7",
        "youtu.be/a1b2c3\nh8 h9 j8 g7 i9 k7",
        "https://youtu.be/a1b2c3?si=Xy7\nh8 h9 j8 g7 i9 k7",
        "https://www.playok.com/p/?g=gm+h8h9j8g7i9k7#5",
        "example.org/board?moves=H8%2CH9%2CJ8,G7,I9,K7&x=1",
        "https://gomocalc.com/#/h8h9j8\ng7i9k7",
        "@anna:h8 h9 j8 g7 i9 k7@bob",
        "2024-05-03T10:11:12Z h8 h9 j8 g7 i9 k7 :D <3",
        "Anna 2d vs Bob 3k\nTime: 10m + 5s\nh8 h9 j8 g7 i9 k7 xD",
        "1. h8 0.5s\n2. h9 1.2s\n3. j8\n4. g7\n5. i9\n6. k7",
        "①h8②h9 ③j8 ④g7 ⑤i9 ⑥k7",
        "h8 h9 j8 [i7 i8] g7 i9 k7",
        "Ann: h8 h9 j8\nAnn: g7 i9 k7",
        "H8 h9 j8 g7 i9 k7",
        "Ann h8 h9 j8 g7 i9 k7",
        "h8 h9 j8\ng7 i9 k7",
        "h8, h9, j8,\ng7, i9, k7",
        "h8\nh9\nj8 good\ng7\ni9\nk7",
        "Ann, [10:15]\nh8 h9 j8\nAnn, [10:16]\ng7 i9 k7",
        "Move 1: h8 h9\nMove 2: j8 g7\nMove 3: i9 k7",
        "1. h8 h9\nThe usual start\n2. j8 g7\n3. i9 k7",
        "Look:https://gomocalc.com/#/h8h9j8g7i9k7.",
    ] {
        assert_eq!(summary(text), format!("15 {GAME}"), "{text}");
    }
    assert_eq!(summary(format!("19路\n{GAME}")), format!("19 {GAME}"));
    assert_eq!(summary("Game (19x19)\nh8"), "19 h8");
}

#[test]
fn what_may_be_a_move_is_named_in_a_refusal() {
    for (text, named) in [
        ("1. gg7 a1 2. h8 a3\n3. i9 a5", "gg7"),
        ("8h h9 j8\ng7 i9 k7", "8h"),
        ("Н8 H9 J8\nG7 I9 K7", "Н8"),
        ("1. h8 hh9\n2. j8 g7", "hh9"),
        ("h8h9jj8g7", "h8h9jj8g7"),
        ("https://gomocalc.com/#/h8h9jj8g7", "h8h9jj8g7"),
        ("hh h9 j8", "hh"),
        ("h8 h j8", "h"),
        ("h8 9 j8", "9"),
        ("h8 2 j8", "2"),
        ("h8 h9 8", "8"),
        ("h8 h9 jlO", "jlO"),
        ("h8 ?? j8", "??"),
        ("h8 -- j8", "--"),
        ("h8 h9 oops j8 g7", "oops"),
        ("1. h8 2. h9 4. g7", "4"),
        ("2. h9 3. j8", "2"),
        ("1. h8    4. g7\n2. h9    5. i9\n3. j8    6. k7", "4"),
        ("Black h8 Black h9", "Black"),
        ("Black: h8 j8 i9\nWhite: h9 g7 k7", "Black"),
        ("Opening: D4\nh8 h9 j8", "D4"),
        ("Opening: d4\nh8\nh9\nj8", "d4"),
        ("R1 Ann against Bo\nh8 h9", "R1"),
        ("Opening D11 H8 H9 J8", "D11"),
        ("D4 - h8 h9 j8", "D4"),
        ("d4\nh8 h9 j8", "d4"),
        ("ㅗ8 h9 j8", "\u{1169}8"),
        ("h8 h9 k七", "k七"),
        ("hhh8 h9 j8", "hhh8"),
        ("hhh h9 j8", "hhh"),
        ("hgh h9 j8", "hgh"),
        ("1. hgh h9 2. j8 g7", "hgh"),
        ("hhhh\nh9\nj8", "hhhh"),
        ("h8 h9 jjj", "jjj"),
        ("h8 h9 ... j8", "..."),
        ("h8 h9 パス j8", "pass"),
        ("h8 h9 упс j8", "упс"),
        ("h8 h9 j8\nWhat about k8 l9?", "k8"),
        ("h8 h9 j8\nVariation: k8 l9", "k8"),
        ("h8 h9 j8\nk8が良かった", "k8"),
        ("h8 h9 j8\nOdesláno z Mi A2", "A2"),
        ("Noir: h8 j8 i9\nBlanc: h9 g7 k7", "h9"),
        ("P1: h8 P2: h9", "P1"),
        ("h8 h9 j8\nI should have played k7", "k7"),
        ("h8\nh9\nj8\nk7 was better", "k7"),
        ("h8 h9 j8\nI think k7 k8 was better", "k7"),
    ] {
        assert!(
            matches!(refusal(text), Fault::Move(_, word, _) if word == named),
            "{text}: {:?}",
            refusal(text)
        );
    }
}

#[test]
fn the_stones_of_each_side_are_never_played_as_one_list() {
    let headings = [
        ["Black", "White"],
        ["Black stones", "White stones"],
        ["Stones of black", "Stones of white"],
        ["black moves", "white moves"],
        ["B", "W"],
        ["X", "O"],
        ["Player 1", "Player 2"],
        ["Player A", "Player B"],
        ["1st", "2nd"],
        ["1", "2"],
        ["Me", "You"],
        ["Ann", "Bo"],
        ["Ann (black)", "Bo (white)"],
        ["先手", "后手"],
        ["黑子", "白子"],
        ["흑돌", "백돌"],
        ["Чёрные камни", "Белые камни"],
        ["●", "○"],
    ];
    let layouts = [
        "<1>: <b>\n<2>: <w>",
        "<1>: <b>, <2>: <w>",
        "<1> <b> <2> <w>",
        "<1>\n<b>\n\n<2>\n<w>",
        "<1>:\n<b>\n<2>:\n<w>",
        "<1> = [<b>]; <2> = [<w>]",
        "<b> - <1>\n<w> - <2>",
        "{\"<1>\": \"<b>\", \"<2>\": \"<w>\"}",
    ];
    let stones = [["h8 j8 i9", "h9 g7 k7"], ["h8 j8 i9 f6", "h9 g7 k7"]];
    let mut misread = Vec::new();
    for [first, second] in headings {
        for layout in layouts {
            for [black, white] in stones {
                for gap in [" ", ", ", "\n"] {
                    // A word after a move on a line of its own is a comment on that move.
                    if gap == "\n" && layout.starts_with("<b>") {
                        continue;
                    }
                    let text = layout
                        .replace("<1>", first)
                        .replace("<2>", second)
                        .replace("<b>", &black.replace(' ', gap))
                        .replace("<w>", &white.replace(' ', gap));
                    if open(&text).is_ok() {
                        misread.push(text);
                    }
                }
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
    let fault = refusal("Black stones: h8 j8 i9\nWhite stones: h9 g7 k7");
    assert_eq!(fault, Fault::Move(4, "h9".into(), Flaw::SeveralLists));
    for text in ["h8,j8,i9;h9,g7,k7", "h8 j8 i9; h9 g7", "h8 j8 i9/h9 g7 k7"] {
        assert_eq!(refusal(text), fault, "{text}");
    }
}

#[test]
fn a_sentence_that_mentions_one_point_is_no_game() {
    for text in ["See you in room b2", "Games of our club, room b2. Enjoy"] {
        assert_eq!(refusal(text), Fault::Move(1, "b2".into(), Flaw::Doubtful), "{text}");
    }
}

#[test]
fn lines_that_may_each_be_an_opening_are_not_joined() {
    for text in [
        "g7,h9,j8\nd4,e6,c5",
        "g7 h9 j8\nd4 e6 c5 f5",
        "g7 h9 j8 k7\nd4 e6 c5\nb2 b3 c2",
        "h8h9j8\ng8g9f7",
        "h8 h9 j8\n\ng8 g9 f7",
    ] {
        assert_eq!(refusal(text), Fault::MayBeOpenings, "{text}");
    }
    assert!(matches!(refusal("1. g7 h9 j8\n2. d4 e6 c5"), Fault::Move(4, _, Flaw::Misnumbered)));
}

#[test]
fn a_text_with_no_game_is_called_what_it_is() {
    for text in ["8,8 8,7 10,8", "one\ntwo\n10,11,5\n10,10,5"] {
        assert_eq!(refusal(text), Fault::NotARecord, "{text}");
    }
    assert_eq!(refusal("Look: https://example.com/game/123"), Fault::LinkWithoutMoves);
    for text in ["", " \r\n", "hello there"] {
        assert_eq!(refusal(text), Fault::NoMoves, "{text}");
    }
}

#[test]
fn what_is_dropped_is_said() {
    for (text, note) in [
        ("h8 h9 j8 white resigns", Note::Result("white resigns".into())),
        ("h8 h9 j8\n1-0", Note::Result("1-0".into())),
        ("h8 h9 (g7 was better) j8", Note::Remarks),
        ("h8 h9 j8 B+R", Note::Result("B+R".into())),
        ("h8 h9 j8 白投了", Note::Result("白投了".into())),
        ("Caro: h8 h9 j8", Note::Rule("Caro".into())),
        ("Renju 19x19\nh8 h9", Note::RenjuSize),
        ("Renju\nh8 h9 pass pass", Note::Passes),
    ] {
        assert_eq!(open(text).unwrap().1.iter().filter(|it| **it == note).count(), 1, "{text}");
    }
}

#[test]
fn several_games_are_told_apart() {
    for text in [
        "h8 h9 j8\nh8 g7 f6\n",
        "Game 1\nh8 h9 j8\nGame 2\nh8 g7 f6",
        "1. h8 h9 2. j8\n\n1. h8 g7 2. f6",
        "https://gomocalc.com/#/h8h9j8 https://gomocalc.com/#/h8g7f6",
    ] {
        let moves = |game: Result<Draft, Fault>| {
            game.unwrap().settle(Overrides::default()).unwrap().0.game.move_text()
        };
        assert_eq!(Vec::from_iter(read_all(text.as_bytes()).map(moves)), ["h8 h9 j8", "h8 g7 f6"]);
    }
}

/// Writes the moves in one of the ways that people do.
fn typed(style: usize, moves: &[String]) -> Vec<String> {
    let mut tokens = Vec::from_iter(["Hello!\n".to_owned()].into_iter().filter(|_| style % 2 == 1));
    for (index, word) in moves.iter().enumerate() {
        match style / 2 {
            1 => tokens.push(format!("{}.", index + 1)),
            2 if index % 2 == 0 => tokens.push(format!("\n{})", index / 2 + 1)),
            3 => tokens.push(["\nBlack:", "\nWhite:"][index % 2].into()),
            4 => tokens.push("\n".into()),
            5 if index % 4 == 0 => tokens.push("\n".into()),
            _ => {}
        }
        tokens.push(word.clone());
    }
    tokens
}

#[test]
fn one_damaged_token_gives_the_same_game_the_one_it_now_says_or_a_refusal() {
    let rng = &mut Pcg32::seed_from_u64(3);
    let (mut same, mut other, mut refused, mut misread) = (0, 0, 0, Vec::new());
    for _ in 0..6_000 {
        let points = Size::TOURNAMENT.points().sample(rng, 8);
        let moves = Vec::from_iter(points.iter().map(ToString::to_string));
        let mut tokens = typed(rng.random_range(0..12), &moves);
        let at = rng.random_range(0..tokens.len());
        let (clean, mut letters) = (tokens[at].clone(), Vec::from_iter(tokens[at].chars()));
        let (place, letter) =
            (rng.random_range(0..letters.len()), "abhlOxs0189Нсㅗ八".chars().choose(rng).unwrap());
        match rng.random_range(0..5) {
            0 => drop(letters.remove(place)),
            1 => letters.insert(place, letters[place]),
            2 => letters.insert(place + rng.random_range(0..2), letter),
            3 => letters[place] = letter,
            _ => letters.swap(place, place.saturating_sub(1)),
        }
        tokens[at] = String::from_iter(letters);
        let text = tokens.join(" ");
        let Ok((record, _)) = open(&text) else {
            refused += 1;
            continue;
        };
        let read = record.game.move_text();
        let says = tokens.iter().filter_map(|it| {
            it.trim().trim_end_matches(['.', ')']).parse::<gomoku_rules::Point>().ok()
        });
        let says = Vec::from_iter(says.map(|point| point.to_string()));
        let says_two = moves.concat().replace(&clean, &tokens[at]);
        // A move may turn into another or into two, but none may go missing.
        let is_two = read.replace(' ', "") == says_two.to_lowercase();
        let is_plain = read == says.join(" ") && says.len() >= moves.len() || is_two;
        if read != moves.join(" ") && !is_plain {
            misread.push(format!("{clean:?} in {text:?} gave {read}"));
        }
        *if read == moves.join(" ") { &mut same } else { &mut other } += 1;
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
    assert!(same > 500 && other > 200 && refused > 2_000, "{same} {other} {refused}");
}
