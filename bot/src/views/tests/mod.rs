//! The views, over random positions of every variant.

mod controls;
mod marks;
mod wording;

use custodian_render::Theme;
use custodian_rules::{BySide, Game, Goal, Rules, Side, Variant};

use crate::{
    model::{ChannelId, GameId, GameState, Name, Person, Place, Player, Terms, Time, TimeControl, UserId},
    words::Language,
};

fn variants() -> Vec<Variant> {
    let seega = [5, 7, 9].into_iter().flat_map(|size| {
        let with_rules =
            move |rules| [Goal::Capture, Goal::Row, Goal::NoRow].map(|goal| Variant::seega(size, rules, goal));
        [Rules::Standard, Rules::Traditional].into_iter().flat_map(with_rules)
    });
    seega.chain([3, 4].map(Variant::seega3)).chain((4..=25).map(Variant::ming_mang)).map(Result::unwrap).collect()
}

fn state(game: Game, names: [&str; 2]) -> GameState {
    let terms = Terms {
        time_control: TimeControl::Day,
        rated: true,
        ..Terms::new(game.variant(), Theme::Natural, Language::ENGLISH)
    };
    let person = |side: Side| Person { id: UserId(i64::MAX - side as i64), name: Name::new(names[side as usize]) };
    let place = Place { guild: None, channel: ChannelId(1) };
    let state = GameState::new(
        Some(place),
        terms,
        BySide::from_fn(|side| Player::Person(person(side))),
        Time(1_800_000_000_000),
    );
    GameState { id: GameId(i64::MAX), version: i64::MAX - 1, game, ..state }
}
