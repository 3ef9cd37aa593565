//! The home panel, and the panel that sets a game up.

use custodian_rules::engine::Level;
use strum::VariantArray;

use super::{
    lobby::FindOpponent,
    setup::{Against, Computer, Guest, Person, Preset, Setup, Step},
};
use crate::{
    chat::{
        Action, Button, Choice, Menu, Message, Row, Style,
        links::{OpenBoard, OpenHome, OpenLessons, OpenPuzzle, Setting},
    },
    model::{GuildId, TimeControl, Unrated},
    views::{cards, story},
    words::{Text, names, say},
};

pub fn home(is_newcomer: bool, is_alone: bool, has_site: bool, next_game: Option<Row>) -> Message {
    let computer = Style::Success.button(say!(button_play_computer), Step::Show(Setup::against_computer(is_newcomer)));
    let people = [
        Style::Primary.button(say!(button_find_opponent), FindOpponent(0)),
        Style::Primary.button(say!(button_challenge_someone), Step::Show(Against::ANYONE.at(Preset::Seega5))),
    ];
    let live = [
        Style::Plain.button(say!(button_open_board), OpenBoard(None)),
        Style::Plain.button(say!(button_invite), Step::Show(Against::GUEST.at(Preset::Ming8))),
    ];
    Message::lines([say!(home)].into_iter().chain(is_newcomer.then(|| say!(home_newcomer))))
        .rows(next_game)
        .buttons([computer].into_iter().chain(people.into_iter().filter(|_| !is_alone)))
        .buttons([
            Style::Plain.button(say!(button_learn), OpenLessons),
            Style::Plain.button(say!(button_puzzle), OpenPuzzle),
            Style::Plain.button(say!(button_my_games), Action::Games(0)),
        ])
        .buttons(live.into_iter().filter(|_| has_site))
        .buttons([
            // The globe is for someone who cannot read the label.
            Button { emoji: Some("🌐"), ..Style::Plain.button(say!(button_language), Setting::Languages) },
            Style::Plain.button(say!(button_settings), Setting::All),
        ])
}

pub fn setup(setup: Setup, guild: Option<GuildId>) -> Option<Message> {
    let Setup { preset, swap, against } = setup;
    let variant = preset.variant().ok()?;
    let to = |against| Step::Show(Setup { against, ..setup });
    let games = Preset::in_menu()
        .filter_map(|preset| Some(choice(names::variant(preset.variant().ok()?), preset, Some(preset.about()))));
    let mut lines = Vec::new();
    let mut rows = vec![menu(names::variant(variant), games, Step::Game(setup))];
    let mut switches = Vec::new();
    match against {
        Against::Computer(computer @ Computer { level, moves_first, coach }) => {
            lines.push(say!(setup_computer, variant = names::variant(variant), level));
            let levels =
                (1..=Level::TOP.get()).map(|level| choice(say!(setup_level, level), level, about_level(level)));
            rows.push(menu(say!(setup_level, level), levels, Step::Level(setup)));
            switches.push(switch(
                say!(switch_coach, on = coach),
                coach,
                to(Against::Computer(Computer { coach: !coach, ..computer })),
            ));
            let other_side = to(Against::Computer(Computer { moves_first: !moves_first, ..computer }));
            switches.push(Style::Plain.button(say!(switch_first, computer = moves_first), other_side));
            lines.extend(coach.then(|| say!(setup_coach).small()));
        }
        Against::OneScreen => lines.push(say!(setup_one_screen, variant = names::variant(variant))),
        Against::Guest(Guest { time_control }) => {
            lines.push(say!(setup_guest, variant = names::variant(variant)));
            rows.push(clock_menu(time_control, setup));
        }
        Against::Person(person @ Person { whom, time_control, rated }) => {
            let (unrated, variant) = (Unrated::of(variant, guild), names::variant(variant));
            lines.push(match whom {
                Some(opponent) => say!(setup_person, variant, opponent = opponent.mention()),
                None => say!(setup_anyone, variant),
            });
            rows.push(Row::People(Menu {
                placeholder: say!(setup_whom),
                choices: Vec::new(),
                id: Step::Whom(setup).into(),
            }));
            rows.push(clock_menu(time_control, setup));
            match unrated {
                Some(why) => lines.push(why.words().small()),
                None => switches.push(switch(
                    say!(switch_rated, on = rated),
                    rated,
                    to(Against::Person(Person { rated: !rated, ..person })),
                )),
            }
        }
    }
    lines.splice(1..1, [story::aim(variant)].into_iter().chain(cards::length(variant).map(Text::small)));
    if let Some((rules, next)) = preset.rules() {
        switches.push(Style::Plain.button(say!(switch_rules, rules), Step::Show(Setup { preset: next, ..setup })));
        lines.extend((preset == Preset::Traditional).then(|| preset.about().small()));
    }
    if preset.allows_swap() && against != Against::OneScreen {
        switches.push(switch(say!(switch_swap, on = swap), swap, Step::Show(Setup { swap: !swap, ..setup })));
        lines.push(say!(setup_swap).small());
    }
    let go = [
        Style::Success.button(say!(button_start), Step::Start(setup)),
        Style::Plain.button(say!(button_back), OpenHome),
    ];
    Some(Message::lines(lines).rows(rows).buttons(switches).buttons(go))
}

fn clock_menu(chosen: TimeControl, setup: Setup) -> Row {
    let choices =
        TimeControl::VARIANTS.iter().map(|&time_control| choice(time_control.described(), time_control, None));
    menu(chosen.described(), choices, Step::Clock(setup))
}

fn about_level(level: u8) -> Option<Text> {
    match level {
        1 => Some(say!(level_gentlest)),
        _ => (level == Level::TOP.get()).then(|| say!(level_strongest)),
    }
}

fn choice(label: Text, value: impl ToString + Copy, detail: Option<Text>) -> Choice {
    Choice { label, value: value.to_string(), detail }
}

/// Its placeholder shows what is chosen now.
fn menu(placeholder: Text, choices: impl Iterator<Item = Choice>, step: Step) -> Row {
    Row::Menu(Menu { placeholder, choices: choices.collect(), id: step.into() })
}

fn switch(label: Text, is_on: bool, flipped: Step) -> Button {
    if is_on { Style::Primary } else { Style::Plain }.button(label, flipped)
}
