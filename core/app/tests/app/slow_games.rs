//! Many games at once, against real rooms.

use gomoku_app::{Event, Screen};
use gomoku_online::{
    Act, Greeting, Poll, PollAnswer, Room, RoomAction, SeatKey, Setup, Token, Wire,
};

use crate::shell::Shell;

/// The app has invited friends, who each start. The test is the server and the friends.
struct Club {
    shell: Shell,
    rooms: Vec<Room>,
}

fn friend() -> SeatKey {
    Token::derive(b"a friend", 0).key()
}

impl Club {
    fn of(games: usize) -> Self {
        let mut club = Self { shell: Shell::new(), rooms: Vec::new() };
        (club.shell.hold_clock, club.shell.server) = (true, Some("games.example"));
        club.shell.launch(1);
        for number in 0..games {
            club.shell.act("online-options starter-2 clock-days-3 start back");
            club.answer();
            let greeting = Greeting { name: format!("Friend {number}").parse().ok(), days: None };
            club.rooms[number].join(friend(), Some(greeting), 0).unwrap();
            club.answer();
        }
        club
    }

    fn friend_does(&mut self, number: usize, action: RoomAction) {
        let index = self.rooms[number].seen_by(None, 0).index();
        self.rooms[number].act(friend(), Act { round: 0, index, action }, 0).unwrap();
    }

    fn answer(&mut self) {
        self.shell.wait(5_000);
        for request in std::mem::take(&mut self.shell.requests) {
            let key = request.authorization["Bearer ".len()..].parse::<Token>().unwrap().key();
            let sent = request.body.unwrap_or_default();
            if let Ok(setup) = Setup::from_json(&sent) {
                self.rooms
                    .push(Room::open(key, setup, Wire::from_json(&sent).unwrap(), 0).unwrap());
            }
            let room =
                |key: SeatKey| self.rooms.iter().position(|it| it.id() == key.game()).unwrap();
            let body = if let Ok(poll) = Poll::from_json(&sent) {
                let mut digest = PollAnswer::default();
                let keys = poll.games.iter().map(|game| game.token.key());
                digest.games.extend(keys.map(|key| self.rooms[room(key)].seen_by(Some(key), 0)));
                digest.to_json()
            } else {
                let number = room(key);
                Act::from_json(&sent)
                    .into_iter()
                    .for_each(|act| self.rooms[number].act(key, act, 0).unwrap());
                self.rooms[number].seen_by(Some(key), 0).to_json()
            };
            self.shell.send(Event::Fetched { id: request.id, status: 200, body });
        }
    }

    fn home(&self) -> Vec<&str> {
        let Screen::Home { home } = &self.shell.view.screen else { panic!("not at home") };
        let rows = home.online_games.iter().map(|row| &row.button);
        home.saved.iter().map(|it| &it.resume).chain(rows).map(|it| it.label.as_str()).collect()
    }
}

#[test]
fn twenty_games_cost_one_poll_and_those_that_wait_come_first() {
    let mut club = Club::of(20);
    club.friend_does(13, RoomAction::Move("g7".parse().unwrap()));
    club.friend_does(7, RoomAction::Resign);
    club.shell.relaunch();
    assert_eq!(
        Vec::from_iter(club.shell.requests.iter().map(|it| &it.url)),
        ["https://games.example/v1/poll"]
    );
    club.answer();
    assert_eq!(
        (&club.home()[..2], club.home()[3]),
        (&["Friend 13", "Friend 7"][..], "All 20 online games")
    );
    assert_eq!(club.shell.view.games_waiting, 2);

    club.shell.act("quick-match");
    assert_eq!(club.shell.view.dialog.as_ref().unwrap().title, "You have 20 games already");
    club.shell.act(&format!("yes online-games online-{} back quick-match", club.rooms[7].id()));
    assert_eq!(club.shell.status().headline, "Reaching the server");
}

#[test]
fn a_refresh_in_the_background_sends_what_is_unsent_and_notifies_once() {
    let mut club = Club::of(2);
    club.friend_does(0, RoomAction::Move("g7".parse().unwrap()));
    club.answer();
    club.shell.act("continue-online h8");
    club.friend_does(1, RoomAction::Move("a1".parse().unwrap()));
    club.shell.relaunch();
    club.shell.send(Event::Background);
    for _ in 0..2 {
        club.shell.wait(3_600_000);
        club.shell.send(Event::Refresh);
        assert!(club.shell.view.refresh.as_ref().is_some_and(|it| it.is_busy && it.asks_leave));
        club.answer();
        assert!(
            !club.shell.view.refresh.as_ref().unwrap().is_busy && club.shell.requests.is_empty()
        );
    }
    assert_eq!(club.rooms[0].seen_by(None, 0).game.move_text(), "g7 h8");
    let [news] = &club.shell.notifications[..] else { panic!("{:?}", club.shell.notifications) };
    assert_eq!([&news.title, &news.body], ["Friend 1", "It is your turn"]);
    club.shell.send(Event::Record { bytes: news.link.clone().into() });
    assert_eq!(club.shell.game().seats[1].name, "Friend 1");
}
