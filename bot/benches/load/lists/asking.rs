//! What is asked, each in the way that reads the most.

use std::cell::Cell;

use serde_json::{Value, json};

use super::{LIVE_EVERY, sheet::Sheet};
use crate::{
    arena::Arena,
    seed::{BUSY_CHANNEL, FIRST_MEMBER, REGULAR, REGULARS_GAMES, SERVERS, Seed},
    standin::{Control, Message, Place, Player, Unanswered, permission},
};

/// The most that one person may have.
const REGULARS_LIVE_GAMES: u64 = 100;
const FIRST_CHANNEL: u64 = 6_000_000;
const FIRST_VISITOR: u64 = 70_000_000;
/// Discord allows a server about as many channels and active threads.
const CHANNELS_LISTED: usize = 1000;

struct Club<'a> {
    arena: &'a Arena,
    seed: &'a Seed,
    regular: Player,
    visitors: Cell<u64>,
}

/// What changes the database comes last.
pub async fn everything(arena: &Arena, seed: &Seed, sheet: &mut Sheet) {
    let club = Club { arena, seed, regular: arena.discord.player(REGULAR, "Sam"), visitors: Cell::new(0) };
    for channel in (0..REGULARS_LIVE_GAMES).map(|n| Place::channel(FIRST_CHANNEL + n)) {
        club.regular.at(channel).slash("challenge seega", json!({"level": 1, "side": "black"})).await;
    }
    arena.settle().await;
    club.games(sheet).await;
    club.stats(sheet).await;
    club.leaderboards(sheet).await;
    club.puzzles(sheet).await;
    club.tournaments(sheet).await;
    club.moderation(sheet).await;
    let holiday = club.regular.try_slash("holiday", json!({"days": 1}));
    sheet.time_once("`/holiday`, with 100 games to pause", "on holiday until", holiday).await;
    let question = club.regular.slash("forget-me", json!({})).await;
    sheet.time_once("`/forget-me`", "no longer store", club.regular.try_click(&question, "Forget me")).await;
}

impl Club<'_> {
    /// Someone new each time, since one person may ask for only so much in a minute.
    fn visitor(&self) -> Player {
        let number = self.visitors.replace(self.visitors.get() + 1);
        self.arena.discord.player(FIRST_VISITOR + number, "Visitor")
    }

    /// Likewise, but someone who has played.
    fn member(&self) -> Player {
        let number = self.visitors.replace(self.visitors.get() + 1);
        self.arena.discord.player(FIRST_MEMBER + number % self.seed.members(), "Member")
    }

    async fn games(&self, sheet: &mut Sheet) {
        let (regular, run) = (&self.regular, async |command| self.regular.try_slash(command, json!({})).await);
        sheet.time("`/games`, of 100", "Your turn", async |_| run("games").await).await;
        sheet.time("`/history`", "Won", async |_| run("history").await).await;
        let list = regular.slash("history", json!({})).await;
        let page = json!({"history": REGULARS_GAMES.min(self.seed.stored / 2) / 10 - 1}).to_string();
        sheet.time("`/history`, the last page", "Won", async |_| press(regular, &list, &page).await).await;
        let suggest = async |_| regular.try_complete("replay", "game", "").await;
        sheet.time("Suggesting a finished game", "25 choices", suggest).await;
        sheet.time("`/play`", "[Puzzle", async |_| run("play").await).await;
        for duel in self.seed.duels(&self.arena.discord).iter().rev().take(SERVERS.len() * CHANNELS_LISTED) {
            self.arena.discord.visible(duel.place());
        }
        let watch = async |_| self.visitor().try_slash("watch", json!({})).await;
        sheet.time("`/watch`", "Games in progress", watch).await;
    }

    async fn stats(&self, sheet: &mut Sheet) {
        let stats = async |server, options: Value| {
            self.visitor().at(Place::in_guild(server, server + 100)).try_slash("stats", options).await
        };
        sheet.time("`/stats`", ".png", async |_| stats(SERVERS[0], json!({"player": REGULAR})).await).await;
        let long_ago = async |_| stats(SERVERS[1], json!({"player": REGULAR})).await;
        sheet.time("`/stats`, in a server left long ago", ".png", long_ago).await;
        let sql = format!(
            "SELECT MAX(o.user_id) FROM seats s JOIN seats o USING (game_id)
            WHERE s.user_id = {REGULAR} AND s.guild_id = {} AND o.user_id >= {FIRST_MEMBER}",
            SERVERS[0]
        );
        let rival = self.arena.database().number(&sql).await.cast_unsigned();
        for (what, player, versus) in
            [("`/stats versus` an opponent", REGULAR, rival), ("The opponent's `/stats versus`", rival, REGULAR)]
        {
            let ask = async |_| stats(SERVERS[0], json!({"player": player, "versus": versus})).await;
            sheet.time(what, " won", ask).await;
        }
    }

    async fn leaderboards(&self, sheet: &mut Sheet) {
        let show = async |options| self.member().try_slash("leaderboard", options).await;
        sheet.time("`/leaderboard`", "Player", async |_| show(json!({})).await).await;
        sheet.time("`/leaderboard game`", "Player", async |_| show(json!({"game": "seega"})).await).await;
        self.late_page(sheet, "`/leaderboard`, a late page").await;
    }

    /// Of the first season.
    async fn late_page(&self, sheet: &mut Sheet, what: &'static str) {
        let list = self.member().slash("leaderboard", json!({"season": 1})).await;
        let page = format!("leaders:{}", json!({"page": [1, "seega", self.seed.members() / 20]}));
        sheet.time(what, "[Back]", async |_| press(&self.member(), &list, &page).await).await;
    }

    async fn puzzles(&self, sheet: &mut Sheet) {
        let open = async |options| self.regular.try_slash("puzzle", options).await;
        sheet.time("`/puzzle`, after 10,000", "[Hint]", async |_| open(json!({})).await).await;
        sheet.time("`/puzzle daily`, on a streak of 1,000", "🔥", async |_| open(json!({"daily": true})).await).await;
    }

    async fn tournaments(&self, sheet: &mut Sheet) {
        let command = "tournament standings";
        let suggest = async |_| self.regular.try_complete(command, "name", "").await;
        sheet.time("Suggesting a tournament", " choices", suggest).await;
        let standings = async |_| self.visitor().try_slash(command, json!({"name": "Cup 1"})).await;
        sheet.time("`/tournament standings`, of 256 players in 20 rounds", "standings.csv", standings).await;
        let table = self.visitor().slash(command, json!({"name": "Cup 1"})).await;
        let export = async |_| self.visitor().try_click(&table, "Export").await;
        sheet.time("Its **Export**", "games.txt", export).await;
    }

    async fn moderation(&self, sheet: &mut Sheet) {
        let moderator = || self.visitor().with(permission::MANAGE_SERVER | permission::MANAGE_MESSAGES);
        for (what, command, channel, expected) in [
            ("Suggesting a live game", "moderate extend", 2 * LIVE_EVERY, "1 choices"),
            ("Suggesting a game to void", "moderate void", BUSY_CHANNEL, "25 choices"),
            ("The same, in a channel with none", "moderate void", Place::LOBBY.id, "0 choices"),
        ] {
            let suggest = async |_| moderator().at(Place::channel(channel)).try_complete(command, "game", "").await;
            sheet.time(what, expected, suggest).await;
        }
        let moderator = moderator();
        let first = format!("SELECT MIN(id) FROM games WHERE guild_id = {} AND rated = 1", SERVERS[0]);
        let first = self.arena.database().number(&first).await.to_string();
        let question = moderator.slash("moderate void", json!({"game": first})).await;
        let void = moderator.try_click(&question, "Confirm");
        sheet
            .time_once("`/moderate void`, of the season's first game", "as if it had never|It is in the channel", void)
            .await;
        let question = moderator.slash("moderate new-season", json!({})).await;
        let new_season = moderator.try_click(&question, "Confirm");
        sheet.time_once("`/moderate new-season`", "start afresh", new_season).await;
        if self.arena.database().number("SELECT COUNT(*) FROM past_places").await > 0 {
            let past = async |_| self.member().try_slash("leaderboard", json!({"season": 1})).await;
            sheet.time("`/leaderboard season`", "as it ended", past).await;
            self.late_page(sheet, "`/leaderboard season`, a late page").await;
        }
    }
}

/// Presses a button that it would take hundreds of pages to reach.
async fn press(player: &Player, message: &Message, custom_id: &str) -> Result<Message, Unanswered> {
    let button = Control { kind: Control::BUTTON, custom_id: Some(custom_id.to_owned()), ..Control::default() };
    player.try_press(message, &button).await
}
