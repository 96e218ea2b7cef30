use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::{gomoku, run};

/// The replies to commands that are separated by semicolons.
fn talk(flags: &str, commands: &str) -> Vec<String> {
    let mut replies = everything(flags, commands);
    replies.retain(|reply| !reply.starts_with("MESSAGE depth"));
    replies
}

fn everything(flags: &str, commands: &str) -> Vec<String> {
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

const QUIET: &str = "7,7,2;8,6,1;4,4,2;DONE";

#[test]
fn master_says_its_depth_its_value_and_its_line_before_its_move() {
    let replies = everything("--seed 1", &format!("START 15;INFO max_depth 6;BOARD;{QUIET}"));
    let words = Vec::from_iter(replies[1].split(' '));
    assert_eq!(
        (&words[..4], words[8], replies.len()),
        (&["MESSAGE", "depth", "6", "value"][..], replies[2].as_str(), 3)
    );
    assert!(words[4].ends_with('%') && words.len() > 10, "{words:?}");
}

#[test]
fn the_depth_is_kept_to_when_the_table_already_knows_more() {
    let ask = format!("INFO max_depth 9;START 15;BOARD;{QUIET};INFO max_depth 2;BOARD;{QUIET}");
    let replies = everything("--seed 1", &ask);
    assert!(replies[3].starts_with("MESSAGE depth 2 "), "{replies:?}");
}

#[test]
fn with_a_node_limit_a_position_gets_the_same_search_again() {
    let ask = format!("BOARD;{QUIET};TURN 0,0");
    let replies = everything("--seed 1", &format!("START 15;INFO max_node 20000;{ask};{ask}"));
    assert_eq!(replies[1..5], replies[5..]);
}

#[test]
fn a_script_that_is_far_ahead_of_the_engine_gets_every_answer() {
    let ask = format!("BOARD;{QUIET};{}", "INFO folder x;".repeat(500));
    let replies = talk("", &format!("START 15;INFO timeout_turn 50;{}END", ask.repeat(5)));
    assert_eq!(replies.len(), 6);
}

#[test]
fn a_stop_cuts_short_only_the_search_that_it_follows() {
    let ask = format!("START 15;INFO max_node 50000;BOARD;{QUIET}");
    let replies = everything("--seed 1", &format!("{ask};BOARD;{QUIET};STOP;END"));
    assert_eq!(replies[..3], everything("--seed 1", &ask));
}

#[test]
fn several_lines_stop_soon_after_the_depth() {
    let ask = format!("start 15 15;INFO max_depth 6;yxboard;{QUIET};yxnbest 2");
    let replies = everything("--seed 1", &ask);
    assert!(["6", "7"].contains(&replies[1].split(' ').nth(2).unwrap()), "{replies:?}");
}

#[test]
fn a_stop_or_a_closed_input_brings_the_move_and_end_brings_nothing() {
    // With no word, the input is only closed.
    for (word, has_move) in
        [("yxstop", true), ("", true), ("END", false), ("INFO folder x\n\nEND", false)]
    {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) =
            (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()));
        // It would never reach so many nodes.
        let ask = format!("START 15;INFO max_node {};INFO show_detail 3;BOARD;{QUIET}", i64::MAX);
        writeln!(input, "{}", ask.replace(';', "\n")).unwrap();
        let mut lines = output.lines().map(Result::unwrap);
        lines.find(|line| line == "INFO PV DONE").unwrap();
        std::thread::sleep(Duration::from_millis(300));
        writeln!(input, "{word}").unwrap();
        let input = (!has_move).then_some(input);
        assert_eq!(lines.any(|line| line.starts_with(char::is_numeric)), has_move);
        assert!(engine.wait().unwrap().success());
        drop(input);
    }
}

#[test]
fn yixin_boards_dialect_is_spoken() {
    let fork = "5,7,1;0,0,2;6,7,1;0,2,2;7,5,1;0,4,2;7,6,1;0,14,2;done";
    let hello = "info show_detail 0;yxshowinfo;start 15 15;INFO thread_num 4;INFO hash_size 1024;INFO max_node 20000";
    let replies = everything(
        "--seed 1",
        &format!(
            "{hello};INFO rule 2;yxhashclear;yxboard;{fork};yxshowforbid;yxnbest 3;start 15 13"
        ),
    );
    assert_eq!(replies[2..4], ["OK", "FORBID 0707."]);
    assert_eq!(first_words(&replies[4..7]), ["MESSAGE"; 3]);
    assert!(
        replies[4].contains(&format!("line {}", replies[7])) && replies[8].contains("not a square")
    );
    assert_eq!(first_words(&talk("", "START 15;INFO rule 2;BEGIN")), ["OK", "ERROR"]);

    let swap2 = talk(
        "--seed 1",
        "start 15 15;INFO max_node 20000;yxswap2step1;yxboard;7,7,2;0,14,1;8,7,2;done;yxswap2step2",
    );
    assert!(
        swap2[3].starts_with("MESSAGE SWAP2 MOVE3 ") && swap2[4] == "MESSAGE SWAP2 SWAP1 YES",
        "{swap2:?}"
    );
}

#[test]
fn the_original_yixin_board_hears_only_lines_that_it_knows_and_one_move() {
    let query = "yxquerydatabaseall;7,7;8,6;done";
    let hello = "info show_detail 1;yxshowinfo;INFO max_node 20000;yxsetdatabase;a.db";
    let game = format!("start 15 15;{query};board;{QUIET};yxblockreset;yxblock;1,1;done;{query}");
    let mut replies = everything("--seed 1", &format!("{hello};{game}"));
    assert!(replies.iter().any(|reply| reply.starts_with("MESSAGE REALTIME BEST ")));
    replies.retain(|reply| !reply.starts_with("MESSAGE "));
    assert!(replies[2].starts_with(char::is_numeric), "{replies:?}");
    replies.remove(2);
    assert_eq!(
        replies,
        ["ERROR YXSETDATABASE is not supported", "OK", "ERROR YXBLOCK is not supported"]
    );
}

#[test]
fn a_search_for_hours_ends_soon_when_its_script_has_ended() {
    let limits = format!("INFO timeout_turn 36000000;INFO max_node {}", i64::MAX);
    assert_eq!(talk("", &format!("start 15 15;{limits};board;{QUIET}")).len(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn the_table_shrinks_to_the_memory_that_is_allowed() {
    let kilobytes = |max_memory: u32| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-gomoku"));
        let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let ask =
            format!("START 15;INFO max_node 50000;INFO max_memory {max_memory};BOARD;{QUIET}");
        writeln!(engine.stdin.as_ref().unwrap(), "{}", ask.replace(';', "\n")).unwrap();
        BufReader::new(engine.stdout.as_mut().unwrap()).lines().nth(2);
        let status = std::fs::read_to_string(format!("/proc/{}/status", engine.id())).unwrap();
        engine.wait().unwrap();
        let line = status.lines().find(|line| line.starts_with("RssAnon")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u32>().unwrap()
    };
    assert!(kilobytes(10_000_000) < 5_000 && kilobytes(0) > 16_000);
}
