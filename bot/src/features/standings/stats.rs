//! `/stats`: one person's results, against everyone or against one opponent.

use custodian_render::Chart;
use custodian_rules::Kind;

use crate::{
    chat::{Message, UserKind, UserOption},
    commands::{Context, Reply, Result, declare, refuse},
    model::{Name, Person, Score, Standing, Tally},
    words::{Text, names, say},
};

declare! {
    pub struct StatsOptions {
        player: Option<UserOption> => option_stats_player,
        versus: Option<UserOption> => option_stats_versus,
    }
}

pub async fn stats(cx: Context, options: StatsOptions) -> Result {
    let person = options.player.as_ref().map_or(&cx.request.user, |player| &player.person);
    // Games outside servers are private, so only their own player may count them.
    if cx.request.place.guild.is_none() && person.id != cx.user() {
        refuse!(server_only);
    }
    cx.spend()?;
    Ok(Reply::private(match &options.versus {
        Some(opponent) => head_to_head(&cx, person, opponent).await?,
        None => overall(&cx, person).await?,
    }))
}

async fn overall(cx: &Context, person: &Person) -> Result<Message> {
    let (store, guild) = (cx.store(), cx.request.place.guild);
    let tallies = store.tallies(person.id, guild).await?;
    if tallies.is_empty() {
        return Ok(Message::new(say!(stats_none, name = &person.name)));
    }
    let ratings = store.standings(person.id, guild, cx.now()).await?;
    let (mut lines, won) = (summary(&person.name, &ratings, &tallies), store.tournaments_won(person.id, guild).await?);
    lines.splice(1..1, (won > 0).then(|| say!(stats_tournaments_won, count = Text::notation(won)).after("🏆")));
    let Some(most_played) = ratings.iter().max_by_key(|standing| standing.rating.games) else {
        return Ok(Message::lines(lines));
    };
    let history = store.rating_history(person.id, guild, most_played).await?;
    #[expect(clippy::cast_possible_truncation, reason = "a graph needs no such precision")]
    let history: Vec<_> = history.into_iter().map(|rating| rating as f32).collect();
    let caption = say!(stats_graph, game = names::game(most_played.kind)).small();
    Ok(Message::lines(lines.into_iter().chain([caption])).chart(Chart::rating(&history), cx.look().await?))
}

fn summary(name: &Name, ratings: &[Standing], tallies: &[Tally]) -> Vec<Text> {
    let mut lines = vec![say!(stats_heading, name)];
    for &kind in Kind::ALL.iter().filter(|&&kind| tallies.iter().any(|tally| tally.kind == kind)) {
        let game = names::game(kind);
        lines.push(match ratings.iter().find(|standing| standing.kind == kind) {
            Some(Standing { rating, .. }) => {
                say!(stats_rating, game, rating = Text::notation(rating), count = rating.games)
            }
            None => say!(stats_no_rating, game),
        });
        lines.extend([false, true].into_iter().filter_map(|computer| {
            let [won, drawn, lost] = results(tallies, kind, computer)?;
            Some(say!(stats_results, computer, won, drawn, lost).after("-"))
        }));
    }
    lines.extend(ratings.iter().any(|standing| standing.rating.is_provisional()).then(|| say!(provisional).small()));
    lines
}

async fn head_to_head(cx: &Context, person: &Person, opponent: &UserOption) -> Result<Message> {
    if opponent.person.id == person.id {
        refuse!(stats_versus_self);
    }
    let (guild, computer) = (cx.request.place.guild, opponent.kind == UserKind::ThisBot);
    let tallies = if computer {
        cx.store().tallies(person.id, guild).await?
    } else {
        cx.store().tallies_against(person.id, opponent.person.id, guild).await?
    };
    let line = |&kind: &Kind| {
        let [won, drawn, lost] = results(&tallies, kind, computer)?;
        Some(say!(stats_versus_results, game = names::game(kind), won, drawn, lost).after("-"))
    };
    let lines: Vec<_> = Kind::ALL.iter().filter_map(line).collect();
    let (name, opponent) = (&person.name, &opponent.person.name);
    let heading =
        if lines.is_empty() { say!(stats_versus_none, name, opponent) } else { say!(stats_versus, name, opponent) };
    Ok(Message::lines([heading].into_iter().chain(lines)))
}

/// Wins, draws and losses, if there are any.
fn results(tallies: &[Tally], kind: Kind, computer: bool) -> Option<[i64; 3]> {
    let counts = [Score::Win, Score::Draw, Score::Loss].map(|score| {
        let alike = |tally: &&Tally| (tally.kind, tally.against_computer, tally.score) == (kind, computer, score);
        tallies.iter().find(alike).map_or(0, |tally| tally.games)
    });
    (counts != [0; 3]).then_some(counts)
}
