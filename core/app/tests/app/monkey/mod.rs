//! Seeded random use, one event at a time, with every answer as late as chance has it. In a test
//! build a missing message or variable panics, so this also holds the code to the Fluent files.

mod audit;
mod server;

use std::collections::BTreeSet;
use std::ops::Range;

use gomoku_app::{Event, Screen};
use gomoku_rules::Point;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::audit::Audit;
use self::server::Server;
use crate::shell::Shell;

const STEPS_A_SEED: usize = 2_000;
/// The kinds of event, as [`Monkey::step`] numbers them.
const ANYTHING: Range<u32> = 0..1_000;
const ANSWERS_AND_TAPS: Range<u32> = 0..760;
const STRAY_IDS: &str = "new-game threats add white rematch game-0 notice-99 type-move ?";
const TEXTS: [&str; 16] = [
    "games.example",
    "games.example",
    "g7",
    "Ｈ 8",
    "z99",
    "",
    "{ $x }\u{0}\u{202e}",
    "http://games.example",
    "https://games.example/g/0123456789abcdef",
    "https://games.example/g/01234",
    "gomoku://join/https/games.example/0123456789abcdef",
    "gomoku://join//%/",
    "g7 h8 g8 h7 g9 h9 g10 h10 g11",
    "h8 i9 h8",
    "(;GM[4]SZ[15]PB[\\]];B[hh];W[ii])",
    "(;GM[4]SZ[99];B[",
];

struct Monkey {
    shell: Shell,
    rng: Pcg32,
    server: Server,
    audit: Audit,
    /// An answer that has been given, to give again.
    stale: Option<Event>,
    /// Every button that has been seen, and some that never are.
    ids: BTreeSet<String>,
}

#[test]
fn no_run_of_events_panics_sticks_or_loses_a_game_even_seeds() {
    run(0);
}

#[test]
fn no_run_of_events_panics_sticks_or_loses_a_game_odd_seeds() {
    run(1);
}

#[expect(clippy::disallowed_methods, reason = "the test reads its length, not the core")]
fn run(first_seed: u64) {
    let steps = std::env::var("GOMOKU_MONKEY_STEPS").map_or(8_000, |it| it.parse().unwrap());
    let (mut games, mut moves_online, mut events) = (0, 0, 0);
    for seed in (first_seed..).step_by(2).take(steps / 2 / STEPS_A_SEED) {
        let monkey = std::panic::catch_unwind(|| Monkey::run(seed));
        let monkey = monkey.unwrap_or_else(|_| panic!("with seed {seed}"));
        games += monkey.audit.games_kept;
        moves_online += monkey.server.moves;
        events += monkey.shell.events;
    }
    println!("{events} events, {games} games kept, {moves_online} moves online");
    assert!(games > 0 && moves_online > 0);
}

impl Monkey {
    fn run(seed: u64) -> Self {
        let mut shell = Shell::new();
        (shell.max_nodes, shell.nodes_a_ms, shell.server) = (300, 0, Some("games.example"));
        (shell.hold_thinking, shell.hold_clock, shell.hold_disk) = (true, true, true);
        shell.server.take_if(|_| seed % 5 == 4);
        shell.launch(seed);
        let (server, audit) = Default::default();
        let ids = STRAY_IDS.split(' ').map(String::from).collect();
        let mut monkey =
            Self { shell, rng: Pcg32::seed_from_u64(seed), server, audit, stale: None, ids };
        for step in 1..=STEPS_A_SEED {
            while monkey.step(ANYTHING).is_none() {}
            monkey.audit.glance(&monkey.shell);
            if step % 250 == 0 {
                monkey.audit.inspect(&mut monkey.shell);
                // Chance alone seldom stays in the queue for long enough.
                if step % 1_000 == 500 {
                    monkey.send(Event::Press { id: "quick-match".into() });
                    for _ in 0..60 {
                        while monkey.step(ANSWERS_AND_TAPS).is_none() {}
                    }
                }
            }
        }
        monkey
    }

    /// Sends one event, unless there is none of the kind that it picks.
    fn step(&mut self, kinds: Range<u32>) -> Option<()> {
        let Self { shell, rng, .. } = self;
        let text = *TEXTS.choose(rng).unwrap();
        shell.now += rng.random_range(0..300);
        let event = match rng.random_range(kinds) {
            0..300 => shell.answer_from_disk()?,
            300..400 => {
                let index = rng.random_range(0..shell.jobs.len().max(1));
                let failure = shell.jobs.get(index)?.failure();
                let answer = shell.finish_job(index);
                if rng.random_ratio(1, 50) { failure } else { answer }
            }
            400..480 => shell.ring_timer()?,
            480..580 => {
                let request = shell.requests.choose(rng)?.clone();
                shell.requests.retain(|other| other.id != request.id);
                self.server.answer(&request, shell.now, rng)
            }
            580..760 => Event::Tap { point: self.point()? },
            760..950 => return self.press_something(),
            950..960 => return self.press_what_is_not_offered(),
            960..968 => self.stale.clone()?,
            968..972 => Event::Record { bytes: text.into() },
            972..974 => {
                Event::Record { bytes: (0..rng.random_range(0..9)).map(|_| rng.random()).collect() }
            }
            974..978 => Event::Entered { text: text.into() },
            978..982 => Event::Scrub { stones: rng.random_range(0..30) },
            982..984 => [Event::Background, Event::Hidden].choose(rng)?.clone(),
            984..990 => Event::Foreground { utc_offset_minutes: rng.random() },
            990..993 => {
                let tag = ["en", "ja", "ko", "pl", "ru", "zh", "-"].choose(rng)?;
                Event::Languages { tags: vec![(*tag).into()] }
            }
            993..997 => {
                let faults = ["writes", "reads", "store", "", "", "", "", ""];
                shell.broken = vec![(*faults.choose(rng)?).into()];
                self.audit.was_broken |= shell.broken != [""];
                shell.clipboard = text.into();
                return None;
            }
            997 => {
                shell.now += rng.random_range(0..400_000);
                return None;
            }
            _ => {
                self.audit.note_kill(shell);
                shell.relaunch();
                return Some(());
            }
        };
        self.send(event);
        Some(())
    }

    fn send(&mut self, event: Event) {
        if let Event::JobDone { .. } | Event::TimerDone { .. } | Event::Fetched { .. } = event {
            self.stale = Some(event.clone());
        }
        self.audit.note(&event, &self.shell.view);
        self.shell.send(event);
    }

    /// Mostly in two long rows, so that games get finished.
    fn point(&mut self) -> Option<Point> {
        let has_board =
            matches!(self.shell.view.screen, Screen::Game { .. } | Screen::Study { .. });
        let (columns, rows) =
            if self.rng.random_ratio(1, 8) { (0..22, 0..22) } else { (2..9, 6..8) };
        (has_board || self.rng.random_ratio(1, 20))
            .then(|| Point::new(self.rng.random_range(columns), self.rng.random_range(rows)))
    }

    fn press_what_is_not_offered(&mut self) -> Option<()> {
        let Self { shell, rng, ids, .. } = self;
        shell.send(Event::TimerDone { id: 0 });
        // Back closes any dialog.
        let is_offered = |id: &String| {
            shell.controls().iter().any(|it| it.enabled && it.id == *id)
                || (id == "back" && shell.view.dialog.is_some())
        };
        let id = ids.iter().filter(|id| !is_offered(id)).choose(rng)?.clone();
        let offers = |shell: &Shell| Vec::from_iter(shell.controls().into_iter().cloned());
        let (refusals, mut before) = (shell.refusals, offers(shell));
        let is_felt = shell
            .files
            .get("settings.json")
            .is_some_and(|it| String::from_utf8_lossy(it).contains(r#""haptics":true"#))
            && shell.disk.is_empty()
            && !self.audit.was_broken;
        shell.send(Event::Press { id: id.clone() });
        // Any press may put away news that has been read.
        before.retain(|it| it.id != "news" || shell.view.news.is_some());
        assert_eq!(offers(shell), before, "{id} was accepted");
        assert!(shell.refusals > refusals || !is_felt, "{id} was not refused");
        Some(())
    }

    fn press_something(&mut self) -> Option<()> {
        let Self { shell, rng, .. } = self;
        let has_field = shell.view.dialog.as_ref().is_some_and(|dialog| dialog.field.is_some());
        let is_playing = shell.view.dialog.is_none()
            && matches!(&shell.view.screen, Screen::Game { game } if game.choices.is_empty());
        let controls = shell.controls();
        self.ids.extend(controls.iter().map(|it| it.id.clone()));
        let button =
            controls.choose(rng).filter(|it| it.enabled && (!is_playing || rng.random()))?;
        let (id, refusals, shown) = (button.id.clone(), shell.refusals, shell.view.clone());
        if has_field && id == "yes" {
            let text = (*TEXTS.choose(rng)?).into();
            self.send(Event::Entered { text });
            return Some(());
        }
        // The view is brought up to the moment, so that only the button is on trial.
        shell.send(Event::TimerDone { id: 0 });
        let is_current = shell.view == shown;
        self.send(Event::Press { id: id.clone() });
        let may_be_wrong =
            self.shell.study().is_some() && ["black", "white", "add"].contains(&&*id);
        assert!(self.shell.refusals == refusals || may_be_wrong || !is_current, "{id} was refused");
        Some(())
    }
}
