//! What features are made of: commands with their options, the context of a request, and replies.
//! A handler turns a plain request into a plain [`Reply`], and sends nothing itself.

mod allowance;
pub mod authority;
pub mod choices;
pub mod coaching;
pub mod confirmation;
mod context;
mod feature;
pub mod finished;
pub mod game_option;
mod links;
pub mod moderating;
mod next_game;
pub mod options;
mod panel;
pub mod record_file;
mod reply;
mod reviews;
mod seats;
mod selections;
pub mod start;
mod threads;
pub mod touch;
mod venue;

pub use self::{
    allowance::{Allowances, Expense},
    context::{Context, Services},
    feature::{Command, Controls, Feature},
    options::Options,
    panel::{PageRequest, Panel, PanelRequest},
    reply::{AfterReply, Answer, Failure, Reply},
    seats::Seated,
    venue::Venue,
};
pub(crate) use self::{options::declare, reply::refuse};

pub type Result<T = Reply, E = Failure> = std::result::Result<T, E>;
