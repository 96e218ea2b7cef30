mod address;
mod client;
mod greeting;
mod interface;
mod room;
mod simulation;

use gomoku_online::Token;

fn token(number: u64) -> Token {
    Token::derive(b"a secret for the tests", number)
}
