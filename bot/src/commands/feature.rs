//! What a feature gives the bot: commands, controls, notices and work that comes with time.

use std::sync::Arc;

use async_trait::async_trait;
use futures_util::future::BoxFuture;

use super::{Context, Options, Panel, Result, Services};
use crate::{
    chat::{CommandSpec, Control, Input, Invocation},
    delivery::NoticeKind,
    games::Listener,
    model::Shard,
    store::StoreError,
    words::Text,
};

#[async_trait]
pub trait Feature: Listener {
    fn commands(&self) -> Vec<Command>;

    fn controls(&self) -> Vec<Controls>;

    fn notices(&self) -> Vec<NoticeKind> {
        Vec::new()
    }

    /// Called each second for each connected shard, perhaps in two processes. Clocks wait for it,
    /// so whatever talks to Discord is queued or spawned.
    async fn sweep(&self, _: &Arc<Services>, _: Shard) -> std::result::Result<(), StoreError> {
        Ok(())
    }

    /// Called each minute, to erase what has expired.
    async fn tidy(&self, _: &Arc<Services>) -> std::result::Result<(), StoreError> {
        Ok(())
    }
}

/// Gives nothing for input that is not its own.
type Handler<In, Cx = Context> = Box<dyn Fn(&Cx, &In) -> Option<BoxFuture<'static, Result>> + Send + Sync>;

/// A slash command: how Discord lists it, and what it does.
pub struct Command {
    pub spec: CommandSpec,
    run: Option<Handler<Invocation>>,
    complete: Option<Handler<String>>,
    subcommands: Vec<Self>,
}

impl Command {
    pub fn new<O: Options, Run: Future<Output = Result> + Send + 'static>(
        name: &'static str,
        about: Text,
        run: fn(Context, O) -> Run,
    ) -> Self {
        let spec = CommandSpec { name, about, options: O::specs(), subcommands: Vec::new() };
        let run: Handler<Invocation> =
            Box::new(move |cx, given| Some(Box::pin(run(cx.clone(), O::read(&given.options)?))));
        Self { spec, run: Some(run), complete: None, subcommands: Vec::new() }
    }

    pub fn group(name: &'static str, about: Text, subcommands: Vec<Self>) -> Self {
        let specs = subcommands.iter().map(|command| command.spec.clone()).collect();
        let spec = CommandSpec { name, about, options: Vec::new(), subcommands: specs };
        Self { spec, run: None, complete: None, subcommands }
    }

    /// Suggests values for the text being typed.
    pub fn completing<Run: Future<Output = Result> + Send + 'static>(self, run: fn(Context, String) -> Run) -> Self {
        Self { complete: Some(Box::new(move |cx, typed| Some(Box::pin(run(cx.clone(), typed.clone()))))), ..self }
    }

    /// Starts on the request, if it is for this command.
    pub fn handle(&self, cx: &Context) -> Option<BoxFuture<'static, Result>> {
        match &cx.request.input {
            Input::Command(invocation) => self.named(&invocation.name)?.run.as_ref()?(cx, invocation),
            Input::Complete { command, typed } => self.named(command)?.complete.as_ref()?(cx, typed),
            Input::Control { .. } | Input::Unknown => None,
        }
    }

    fn named(&self, name: &str) -> Option<&Self> {
        match name.strip_prefix(self.spec.name)? {
            "" => Some(self),
            rest => self.subcommands.iter().find_map(|command| command.named(rest.strip_prefix(' ')?)),
        }
    }
}

/// What answers one type of button or menu.
pub struct Controls {
    handler: Handler<str>,
    /// Only for those that the live board may use too.
    on_page: Option<Handler<str, Panel>>,
    /// Reads an id and writes it again.
    #[cfg(any(test, feature = "fuzz"))]
    pub reprint: fn(&str) -> Option<crate::chat::ControlId>,
}

impl Controls {
    pub fn new<C: Control + 'static, Run: Future<Output = Result> + Send + 'static>(
        run: fn(Context, C) -> Run,
    ) -> Self {
        Self {
            handler: Box::new(move |cx, id| Some(Box::pin(run(cx.clone(), C::read(id)?)))),
            on_page: None,
            #[cfg(any(test, feature = "fuzz"))]
            reprint: |id| C::read(id).map(Into::into),
        }
    }

    /// For a private panel, in chat and on the live board alike. A page can send any id at all.
    pub fn of_panel<C: Control + 'static, Run: Future<Output = Result> + Send + 'static>(
        run: fn(Panel, C) -> Run,
    ) -> Self {
        Self {
            handler: Box::new(move |cx, id| C::read(id).map(|control| Box::pin(run(cx.panel(), control)) as _)),
            on_page: Some(Box::new(move |cx, id| Some(Box::pin(run(cx.clone(), C::read(id)?))))),
            #[cfg(any(test, feature = "fuzz"))]
            reprint: |id| C::read(id).map(Into::into),
        }
    }

    /// Starts on a page's request, if it is from such a control.
    pub fn handle_page(&self, cx: &Panel, id: &str) -> Option<BoxFuture<'static, Result>> {
        self.on_page.as_ref()?(cx, id)
    }

    /// Starts on the request, if it is from such a control.
    pub fn handle(&self, cx: &Context) -> Option<BoxFuture<'static, Result>> {
        if let Input::Control { id, .. } = &cx.request.input { (self.handler)(cx, id) } else { None }
    }
}
