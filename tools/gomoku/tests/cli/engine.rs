use crate::{gomoku, run};

/// The replies to commands that are separated by semicolons.
fn talk(flags: &str, commands: &str) -> Vec<String> {
    let run = gomoku(&format!("engine {flags}"), commands.replace(';', "\r\n"));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    run.out.lines().map(String::from).collect()
}

fn first_words(replies: &[String]) -> Vec<&str> {
    replies.iter().map(|reply| reply.split(' ').next().unwrap()).collect()
}

#[test]
fn a_whole_conversation() {
    let replies = talk(
        "",
        "about;start 15;INFO folder x;;begin;TAKEBACK 7,7;BEGIN;RESTART;hello;START 20;END;ABOUT",
    );
    assert!(replies[0].starts_with("name=\"Gomoku\", version=\""));
    assert_eq!(first_words(&replies[1..]), ["OK", "7,7", "OK", "7,7", "OK", "UNKNOWN", "OK"]);
}

#[test]
fn every_level_makes_its_five_with_the_origin_at_the_top_left() {
    for level in ["easy", "medium", "hard", "expert", "master"] {
        let board = "START 13;BOARD;0,0,1;5,5,2;1,0,1;5,6,2;2,0,1;5,7,2;3,0,1;5,8,2;DONE";
        assert_eq!(talk(&format!("--level {level}"), board), ["OK", "4,0"]);
    }
}

#[test]
fn the_rule_survives_restart_and_board() {
    // Our 5,6 would make six. Their 4,0 would make five.
    let board = "BOARD;2,6,1;3,6,1;4,6,1;6,6,1;7,6,1;0,0,2;1,0,2;2,0,2;3,0,2;DONE";
    let commands = format!("START 13;INFO rule 1;RESTART;{board};{board};INFO rule 0;{board}");
    assert_eq!(talk("", &commands), ["OK", "OK", "4,0", "4,0", "5,6"]);
}

#[test]
fn an_error_is_one_line_and_changes_nothing() {
    let replies = talk(
        "",
        "BEGIN;START 8;START x;START 13;TURN 13,0;TURN a;TAKEBACK 1,1;BOARD;1,1,1;1,1,2;DONE;\
         BOARD;1,1;DONE;SWAP2BOARD;1,1;DONE;INFO rule 4;BEGIN;INFO rule 1;BEGIN;TURN 6,6",
    );
    let mut expected = vec!["ERROR"; 13];
    (expected[3], expected[11]) = ("OK", "6,6");
    assert_eq!(first_words(&replies), expected);
}

#[test]
fn a_search_with_no_time_or_nodes_still_stops_an_open_three() {
    for limit in ["time_left -5", "max_node 1", "timeout_turn 1", "timeout_turn 0"] {
        for level in ["--level hard", "--level master"] {
            let board = "BOARD;5,5,2;6,5,2;7,5,2;9,9,1;0,0,1;DONE";
            let replies = talk(level, &format!("START 13;INFO {limit};{board}"));
            assert!(["4,5", "8,5"].contains(&replies[1].as_str()), "{replies:?}");
        }
    }
}

#[test]
fn pbrain_and_the_bare_engine_play_as_master() {
    let game = "START 15\nINFO max_node 20000\nTURN 7,7\nTURN 9,9\nTURN 4,9\nTURN 9,4\nTURN 4,4\n";
    let master = gomoku("engine --level master --seed 1", game).out;
    assert_eq!(gomoku("engine --seed 1", game).out, master);
    assert_eq!(run(env!("CARGO_BIN_EXE_pbrain-gomoku"), "--seed 1", game).out, master);
    assert_ne!(gomoku("engine --level medium --seed 1", game).out, master);
}

#[test]
fn swap2_is_answered_at_each_stage() {
    let stage = |stones: &str| {
        talk("", &format!("START 13;INFO max_node 50000;SWAP2BOARD;{stones}DONE")).remove(1)
    };
    assert_eq!(stage("").split(' ').count(), 3);
    assert_eq!(stage("6,6;0,12;7,6;"), "SWAP");
    assert_eq!(stage("6,6;0,12;7,6;0,0;7,7;"), "SWAP");
    for white_is_better in ["0,0;6,6;12,12;", "0,0;6,6;12,12;7,6;0,12;"] {
        assert_eq!(stage(white_is_better).split([' ', ',']).count(), 2);
    }
}

#[test]
fn under_renju_it_tells_its_colour_from_the_stones() {
    // 5,6 makes our six, which wins for White alone.
    let board =
        "START 15;INFO rule 4;BOARD;2,6,1;3,6,1;4,6,1;6,6,1;7,6,1;0,0,2;1,0,2;2,0,2;3,0,2;14,14,2";
    assert_eq!(talk("", &format!("{board};DONE")), ["OK", "4,0"]);
    assert_eq!(talk("", &format!("{board};14,10,2;DONE")), ["OK", "5,6"]);
    assert_eq!(first_words(&talk("", "START 13;INFO rule 4;BEGIN")), ["OK", "ERROR"]);
}
