//! `/play`: the front door, from which everything is reached by tapping.

mod invitation;
mod lobby;
mod setup;
mod view;

use custodian_rules::{Kind, Side, engine::Level};

use self::setup::{Against, Computer, Guest, Person, Preset, Setup, Step};
use crate::{
    chat::{
        UserKind,
        links::{OpenHome, SetUpComputer, SetUpOneScreen, StartCoachedGame},
    },
    commands::{
        Command, Context, Controls, Feature, Panel, Result, refuse,
        start::{self, Opponent},
    },
    games::Listener,
    model::{GameState, Origin, Player, Terms, UserId},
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
        vec![
            Controls::new(|cx, OpenHome| home(cx)),
            Controls::new(lobby::find),
            Controls::of_panel(set_up),
            Controls::of_panel(set_up_computer),
            Controls::of_panel(|cx, SetUpOneScreen| set_up(cx, Step::Show(Against::OneScreen.at(Preset::Ming8)))),
            Controls::of_panel(start_coached),
        ]
    }
}

async fn home(cx: Context) -> Result {
    let (is_newcomer, next_game) = (cx.store().is_newcomer(cx.user()).await?, cx.next_game(None).await?);
    Ok(cx.page(view::home(is_newcomer, cx.request.alone, cx.has_site(), next_game)))
}

async fn set_up_computer(cx: Panel, _: SetUpComputer) -> Result {
    let setup = Setup::against_computer(cx.store().is_newcomer(cx.user()).await?);
    set_up(cx, Step::Show(setup)).await
}

async fn set_up(cx: Panel, step: Step) -> Result {
    let setup = match step {
        Step::Start(setup) => return begin(&cx, setup).await,
        Step::Show(setup) => setup,
        Step::Game(setup) => Setup { preset: cx.chosen()?, ..setup },
        Step::Level(setup @ Setup { against: Against::Computer(computer), .. }) => {
            Setup { against: Against::Computer(Computer { level: cx.chosen()?, ..computer }), ..setup }
        }
        Step::Clock(setup @ Setup { against: Against::Person(person), .. }) => {
            Setup { against: Against::Person(Person { time_control: cx.chosen()?, ..person }), ..setup }
        }
        Step::Clock(setup @ Setup { against: Against::Guest(_), .. }) => {
            Setup { against: Against::Guest(Guest { time_control: cx.chosen()? }), ..setup }
        }
        Step::Whom(setup @ Setup { against: Against::Person(person), .. }) => {
            let cx = in_chat(&cx)?;
            match cx.request.picked().ok_or_else(|| say!(unknown))? {
                picked if picked.kind == UserKind::ThisBot => Against::COMPUTER.at(setup.preset),
                picked => {
                    let whom = Some(start::person(&cx, picked)?);
                    Setup { against: Against::Person(Person { whom, ..person }), ..setup }
                }
            }
        }
        Step::Level(_) | Step::Clock(_) | Step::Whom(_) => refuse!(unknown),
    };
    let guild = cx.in_chat().and_then(|cx| cx.request.place.guild);
    Ok(cx.page(view::setup(setup, guild).ok_or_else(|| say!(unknown))?))
}

async fn start_coached(cx: Panel, StartCoachedGame(kind): StartCoachedGame) -> Result {
    let preset = match kind {
        Kind::MingMang => Preset::Ming8,
        Kind::Seega3 => Preset::Seega3,
        Kind::Seega => Preset::Seega5,
    };
    begin(&cx, Against::COACH.at(preset)).await
}

/// Other people are challenged in chat alone.
fn in_chat(cx: &Panel) -> Result<Context> {
    Ok(cx.in_chat().ok_or_else(|| say!(unknown))?)
}

async fn begin(cx: &Panel, Setup { preset, swap, against }: Setup) -> Result {
    let usual = cx.usual_terms(preset.variant().map_err(explain::variant)?).await?;
    let terms = Terms { swap: swap && preset.allows_swap(), ..usual };
    match against {
        Against::Computer(Computer { level, moves_first, coach }) => {
            let side = Some(if moves_first { Side::White } else { Side::Black });
            let computer = Player::Computer(Level::new(level).ok_or_else(|| say!(no_such_level))?);
            Box::pin(cx.start(cx.seat(Terms { side, coach, ..terms }, &computer).await?)).await
        }
        Against::OneScreen if cx.in_chat().is_some() => refuse!(unknown),
        Against::OneScreen => {
            let game = cx.seat(Terms { side: Some(Side::Black), ..usual }, &Player::Guest(UserId::new_guest())).await?;
            Box::pin(cx.start(GameState { origin: Origin::OneScreen, ..game })).await
        }
        Against::Guest(Guest { time_control }) => {
            let cx = in_chat(cx)?;
            cx.venue().settings_if_allowed().await?;
            invitation::invite(&cx, Terms { time_control, ..terms }).await
        }
        Against::Person(Person { whom: Some(whom), .. }) if whom == cx.user() => refuse!(challenge_self),
        Against::Person(Person { whom, time_control, rated }) => {
            let cx = in_chat(cx)?;
            let terms = Terms { time_control, rated, thread: cx.venue().settings_if_allowed().await?.threads, ..terms };
            Box::pin(start::propose(&cx, terms, whom.map_or(Opponent::Anyone, Opponent::Person), None)).await
        }
    }
}
