//! Lists the buttons of a view that the user can reach, grouped as the shells lay them out.

use crate::api::{
    AppView, ButtonView, GameView, HomeView, MenuEntry, OptionGroup, OptionsView, Screen,
    SettingsView, StudyView,
};

/// Buttons that are laid out together, in a row or a list.
pub(super) struct Group<'a> {
    pub(super) buttons: Vec<&'a ButtonView>,
    /// In a row, each button's position depends on all the others. In a list, it depends only on
    /// the buttons before it.
    pub(super) is_row: bool,
}

fn row<'a>(buttons: impl IntoIterator<Item = &'a ButtonView>) -> Group<'a> {
    Group { buttons: buttons.into_iter().collect(), is_row: true }
}

fn list<'a>(buttons: impl IntoIterator<Item = &'a ButtonView>) -> Group<'a> {
    Group { is_row: false, ..row(buttons) }
}

/// The view's groups of buttons. While a dialog is open, its buttons replace the screen's.
pub(super) fn groups(view: &AppView) -> Vec<Group<'_>> {
    let mut groups = match (&view.dialog, &view.screen) {
        (Some(dialog), _) => vec![row([&dialog.accept].into_iter().chain(&dialog.decline))],
        (_, Screen::Loading) => Vec::new(),
        (_, Screen::Home { home }) => vec![home_group(home)],
        (_, Screen::Options { options }) => options_groups(options),
        (_, Screen::Game { game }) => game_groups(game),
        (_, Screen::Lobby { lobby }) => vec![row(&lobby.choices)],
        (_, Screen::Settings { settings }) => vec![settings_group(settings)],
        (_, Screen::Menu { menu }) => {
            vec![list(menu.sections.iter().flat_map(|section| of_entries(&section.entries)))]
        }
        (_, Screen::Study { study }) => study_groups(study),
    };
    groups.push(row(&view.back));
    groups.push(row(of_entries(&view.news)));
    groups
}

fn of_entries<'a>(
    entries: impl IntoIterator<Item = &'a MenuEntry>,
) -> impl Iterator<Item = &'a ButtonView> {
    entries.into_iter().map(|entry| &entry.button)
}

fn of_values(groups: &[OptionGroup]) -> impl Iterator<Item = &ButtonView> {
    groups.iter().flat_map(|group| &group.values).map(|value| &value.button)
}

fn home_group(home: &HomeView) -> Group<'_> {
    let mut buttons = Vec::from_iter(home.saved.iter().map(|game| &game.resume));
    for mode in &home.modes {
        buttons.extend([&mode.play, &mode.options]);
    }
    buttons.extend(of_entries(&home.online_games));
    buttons.extend(of_entries(&home.entries));
    buttons.extend(of_entries(&home.daily));
    buttons.extend(of_entries(&home.no_server));
    buttons.extend([&home.quick_match, &home.invite, &home.join, &home.settings]);
    row(buttons)
}

fn options_groups(options: &OptionsView) -> Vec<Group<'_>> {
    vec![
        list(of_values(&options.groups)),
        row(options.steppers.iter().flat_map(|stepper| [&stepper.less, &stepper.more])),
        row([&options.start]),
        list(of_entries(&options.entries)),
    ]
}

fn game_groups(game: &GameView) -> Vec<Group<'_>> {
    let mut far_side = Vec::new();
    if let Some(far) = &game.far {
        far_side.extend(&far.choices);
        far_side.extend([&far.undo, &far.hint, &far.threats.button, &far.draw, &far.resign]);
    }
    let mut near_side = Vec::from_iter(&game.choices);
    near_side.extend([&game.undo, &game.hint, &game.draw, &game.resign].into_iter().flatten());
    near_side.extend(game.threats.as_ref().map(|threats| &threats.button));
    vec![row(far_side), row(near_side), row([&game.settings]), row(&game.board.actions)]
}

fn settings_group(settings: &SettingsView) -> Group<'_> {
    let mut buttons = Vec::from_iter(settings.switches.iter().map(|switch| &switch.button));
    buttons.extend(of_values(&settings.groups));
    for section in &settings.sections {
        buttons.extend(of_entries(&section.entries));
    }
    list(buttons)
}

fn study_groups(study: &StudyView) -> Vec<Group<'_>> {
    let mut bar = vec![&study.previous, &study.next];
    bar.extend([&study.more, &study.pause, &study.analyse].into_iter().flatten());
    let mut groups = vec![
        row(study.choices.iter().chain(study.tools.iter().map(|tool| &tool.button))),
        list(bar),
        row(study.lines.iter().map(|line| &line.button)),
        row(&study.board.actions),
    ];
    for played in &study.moves {
        groups.push(row([&played.button]));
    }
    groups
}
