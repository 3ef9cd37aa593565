//! `/play`: the front door, from which everything is reached by tapping.

mod invitation;
mod setup;
mod view;

use std::str::FromStr;

use custodian_rules::{Kind, Side, engine::Level};

use self::setup::{Against, Computer, Guest, Person, Preset, Setup, Step};
use crate::{
    chat::{
        UserKind,
        links::{OpenHome, StartCoachedGame},
    },
    commands::{
        Command, Context, Controls, Feature, Result, refuse,
        start::{self, Opponent},
    },
    games::Listener,
    model::Terms,
    views::explain,
    words::say,
};

pub struct Home;

impl Listener for Home {}

impl Feature for Home {
    fn commands(&self) -> Vec<Command> {
        vec![Command::new("play", say!(command_play), |cx, ()| home(cx))]
    }

    fn controls(&self) -> Vec<Controls> {
        vec![Controls::new(|cx, OpenHome| home(cx)), Controls::new(set_up), Controls::new(start_coached)]
    }
}

async fn home(cx: Context) -> Result {
    let is_newcomer = cx.store().history(cx.user(), 0, 1).await?.is_empty();
    Ok(cx.page(view::home(is_newcomer, cx.request.alone, cx.has_site())))
}

async fn set_up(cx: Context, step: Step) -> Result {
    let setup = match step {
        Step::Start(setup) => return begin(&cx, setup).await,
        Step::Show(setup) => setup,
        Step::Game(setup) => Setup { preset: chosen(&cx)?, ..setup },
        Step::Level(setup @ Setup { against: Against::Computer(computer), .. }) => {
            Setup { against: Against::Computer(Computer { level: chosen(&cx)?, ..computer }), ..setup }
        }
        Step::Clock(setup @ Setup { against: Against::Person(person), .. }) => {
            Setup { against: Against::Person(Person { time_control: chosen(&cx)?, ..person }), ..setup }
        }
        Step::Clock(setup @ Setup { against: Against::Guest(_), .. }) => {
            Setup { against: Against::Guest(Guest { time_control: chosen(&cx)? }), ..setup }
        }
        Step::Whom(setup @ Setup { against: Against::Person(person), .. }) => {
            let against = match cx.request.picked().ok_or_else(|| say!(unknown))? {
                picked if picked.kind == UserKind::ThisBot => Against::COMPUTER,
                picked => Against::Person(Person { whom: Some(start::person(&cx, picked)?), ..person }),
            };
            Setup { against, ..setup }
        }
        Step::Level(_) | Step::Clock(_) | Step::Whom(_) => refuse!(unknown),
    };
    Ok(cx.page(view::setup(setup, cx.request.place.guild).ok_or_else(|| say!(unknown))?))
}

fn chosen<T: FromStr>(cx: &Context) -> Result<T> {
    Ok(cx.request.value().and_then(|value| value.parse().ok()).ok_or_else(|| say!(unknown))?)
}

async fn start_coached(cx: Context, StartCoachedGame(kind): StartCoachedGame) -> Result {
    let preset = match kind {
        Kind::MingMang => Preset::Ming8,
        Kind::Seega3 => Preset::Seega3,
        Kind::Seega => Preset::Seega5,
    };
    begin(&cx, Against::COACH.at(preset)).await
}

async fn begin(cx: &Context, Setup { preset, swap, against }: Setup) -> Result {
    let server = cx.venue().settings_if_allowed().await?;
    let usual = start::usual_terms(cx, preset.variant().map_err(explain::variant)?).await?;
    let terms = Terms { thread: server.threads, swap: swap && preset.allows_swap(), ..usual };
    let (terms, opponent) = match against {
        Against::Computer(Computer { level, moves_first, coach }) => {
            let side = Some(if moves_first { Side::White } else { Side::Black });
            (Terms { side, coach, ..terms }, Opponent::Computer(Level::new(level).ok_or_else(|| say!(no_such_level))?))
        }
        Against::Guest(Guest { time_control }) => return invitation::invite(cx, Terms { time_control, ..terms }).await,
        Against::Person(Person { whom: Some(whom), .. }) if whom == cx.user() => refuse!(challenge_self),
        Against::Person(Person { whom, time_control, rated }) => {
            (Terms { time_control, rated, ..terms }, whom.map_or(Opponent::Anyone, Opponent::Person))
        }
    };
    start::propose(cx, terms, opponent, None).await
}
