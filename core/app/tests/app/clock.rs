use crate::shell::Shell;

fn one_minute_against_master() -> Shell {
    let mut shell = Shell::new();
    shell.hold_clock = true;
    shell.launch(1);
    shell.act("settings think-5000 back vs-computer-options level-master clock-5-3");
    shell.act(&format!("{} {} start", "minutes-less ".repeat(4), "increment-less ".repeat(3)));
    shell
}

#[test]
fn the_computer_takes_less_time_as_it_has_less() {
    let mut shell = one_minute_against_master();
    shell.hold_thinking = true;
    let usual_and_limit_ms = |shell: &mut Shell| {
        let job = shell.jobs.pop().unwrap();
        let input: serde_json::Value = serde_json::from_slice(&job.input).unwrap();
        (input["usual_ms"].as_u64(), job.time_limit_ms)
    };
    shell.act("g7");
    assert_eq!(usual_and_limit_ms(&mut shell), (Some(2_400), Some(5_000)));
    shell.wait(5_000);
    shell.act("undo g7");
    assert_eq!(usual_and_limit_ms(&mut shell), (Some(2_200), Some(5_000)));
    for _ in 0..5 {
        shell.wait(60_000);
        shell.act("undo g7");
    }
    // Each wait has cost it a quarter, which leaves 13,053 ms.
    assert_eq!(usual_and_limit_ms(&mut shell), (Some(522), Some(3_263)));
}

#[test]
fn the_computer_never_loses_on_time_to_a_worker_that_fails_or_hangs() {
    for (fails, clocks) in [(true, "1:00 1:00"), (false, "1:00 0:45")] {
        let mut shell = one_minute_against_master();
        shell.hold_thinking = true;
        shell.act("g7");
        if fails {
            let job = shell.jobs.remove(0);
            shell.send(job.failure());
        }
        for _ in 0..120 {
            shell.wait(1_000);
        }
        if !fails {
            shell.act("back continue-vs-computer");
            shell.wait(60_000);
        }
        assert_eq!(shell.clocks(), clocks);
        shell.hold_thinking = false;
        shell.act("a1");
        shell.wait(1_000);
        assert_eq!(shell.status().headline, "Your turn · Black");
    }
}

#[test]
fn on_a_clock_master_thinks_longer_on_some_moves_than_on_others() {
    let thought_ms = |point| {
        let mut shell = one_minute_against_master();
        shell.act(point);
        shell.thought_ms.get()
    };
    // A twenty-fifth of its minute is 2,400 ms.
    let times = ["g7", "f7", "e5", "d7", "c3", "d4", "e6", "f6"].map(thought_ms);
    assert!(times.iter().all(|ms| (960..5_050).contains(ms)), "{times:?}");
    assert!(times.iter().any(|&ms| ms < 2_200) && times.iter().any(|&ms| ms > 2_600), "{times:?}");
}

#[test]
fn the_pause_before_its_stone_costs_the_computer_nothing() {
    let mut shell = one_minute_against_master();
    shell.act("g7");
    shell.wait(2_000);
    assert_eq!((shell.stones(), shell.clocks().as_str()), (2, "1:00 1:00"));
}

#[test]
fn a_tap_that_comes_after_the_time_is_up_is_too_late() {
    let mut shell = one_minute_against_master();
    shell.now += 60_000;
    shell.act("g7");
    assert_eq!((shell.stones(), shell.status().headline.as_str()), (0, "The computer wins"));
    shell.relaunch();
    assert_eq!(shell.status().detail.as_deref(), Some("You ran out of time. Not rated."));
}

#[test]
fn a_tick_saves_nothing_and_another_screen_stops_the_clock() {
    let mut shell = one_minute_against_master();
    shell.storage_effects = 0;
    (0..5).for_each(|_| shell.wait(1_000));
    assert_eq!((shell.storage_effects, shell.clocks().as_str()), (0, "0:55 1:00"));
    shell.act("settings");
    shell.wait(100_000);
    shell.act("back");
    assert_eq!(shell.clocks(), "0:55 1:00");
}

#[test]
fn undo_takes_the_increments_back() {
    let mut shell = Shell::new();
    shell.hold_clock = true;
    shell.launch(1);
    shell.act("vs-computer-options clock-10-10 start g7");
    shell.wait(350);
    assert_eq!(shell.clocks(), "10:10 10:10");
    shell.act("undo");
    assert_eq!(shell.clocks(), "10:00 10:00");
}
