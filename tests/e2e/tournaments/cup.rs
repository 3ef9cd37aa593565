//! A tournament in the lobby, and what tests do with it.

use std::collections::BTreeMap;

use custodian_rules::Game;
use serde_json::{Value, json};
use sqlx::{Row, any::AnyRow};

use crate::{
    club::{Club, QUICK_WIN, assert_public, game},
    standin::{Database, Discord, Message, Place, Player, eventually, permission, until},
};

pub struct Cup {
    pub club: Club,
    /// Does not play.
    pub organiser: Player,
    pub players: Vec<Player>,
    pub card: Message,
}

/// A game whose board is up.
pub struct Live {
    pub id: i64,
    pub round: i64,
    pub place: Place,
    pub black: Player,
    pub white: Player,
    pub game: Game,
}

impl Cup {
    /// Of Seega 3×3 unless the options say otherwise, with everyone joined.
    pub async fn gather(discord: Discord, names: &[&str], mut options: Value) -> Self {
        let club = Club::on(discord).await;
        let organiser = club.bystander.with(permission::MANAGE_EVENTS);
        for (option, usual) in [("name", "Winter Cup"), ("game", "seega3")] {
            options.as_object_mut().unwrap().entry(option).or_insert(json!(usual));
        }
        let card = organiser.slash("tournament create", options).await;
        let players: Vec<_> = (501..).zip(names).map(|(id, name)| club.discord.player(id, name)).collect();
        for player in &players {
            let joined = player.press(&card, &card.rows[0][0]).await;
            assert_eq!(joined.id, card.id, "{joined}");
        }
        Self { club, organiser, players, card }
    }

    pub async fn of(players: usize, options: Value) -> Self {
        let names: Vec<_> = (1..=players).map(|number| format!("P{number}")).collect();
        Self::gather(Discord::start().await, &names.iter().map(String::as_str).collect::<Vec<_>>(), options).await
    }

    pub async fn started(players: usize, options: Value) -> Self {
        let cup = Self::of(players, options).await;
        cup.start().await;
        cup
    }

    pub async fn start(&self) {
        assert_public(&self.organiser.click(&self.card, "Start").await, "round 1 of");
    }

    pub fn database(&self) -> &Database {
        self.club.bot.setup.database()
    }

    pub fn threads(&self) -> Vec<Place> {
        self.club.discord.threads(Place::LOBBY)
    }

    pub async fn live(&self) -> Vec<Live> {
        let sql = "SELECT g.id, f.round, g.channel_id, g.record, b.user_id AS black, w.user_id AS white
            FROM fixtures f JOIN games g ON g.id = f.game_id
            JOIN seats b ON b.game_id = g.id AND b.side = 'black' JOIN seats w ON w.game_id = g.id AND w.side = 'white'
            WHERE g.finished_at IS NULL AND g.board_id IS NOT NULL ORDER BY g.id";
        let read = |row: &AnyRow| {
            let id = |column| row.get::<i64, _>(column).cast_unsigned();
            let place = self.threads().into_iter().find(|it| it.id == id("channel_id")).unwrap_or(Place::LOBBY);
            let [black, white] =
                ["black", "white"].map(|side| self.players.iter().find(|it| it.id() == id(side)).unwrap().at(place));
            Live { id: row.get("id"), round: row.get("round"), place, black, white, game: game(row.get("record")) }
        };
        self.database().query(sql).await.iter().map(read).collect()
    }

    /// Waits until this round has exactly so many games going.
    pub async fn round<const GAMES: usize>(&self, round: i64) -> [Live; GAMES] {
        let games = async || self.live().await.into_iter().filter(|it| it.round == round).collect::<Vec<_>>();
        eventually("a round's boards", async || games().await.try_into().ok()).await
    }

    /// The last message, with its crosstable.
    pub async fn finale(&self) -> Message {
        let is_finale = |it: &Message| it.file("crosstable.png").is_some() && it.file(".csv").is_none();
        until("the end", || self.club.discord.newest(Place::LOBBY, is_finale)).await
    }

    pub async fn standings(&self) -> Message {
        self.organiser.slash("tournament standings", json!({})).await
    }

    /// The cells of the standings' file, without its header.
    pub async fn table(&self) -> Vec<Vec<String>> {
        let bytes = self.standings().await.file(".csv").unwrap().bytes.to_vec();
        csv::Reader::from_reader(&bytes[..])
            .records()
            .map(|row| row.unwrap().iter().map(String::from).collect())
            .collect()
    }

    pub async fn points(&self) -> Vec<f64> {
        self.table().await.iter().map(|row| row[3].parse().unwrap()).collect()
    }

    /// How often each player has been pinged, other than by the end of a game.
    pub fn pings(&self) -> Vec<usize> {
        let mut pings: BTreeMap<_, _> = self.players.iter().map(|player| (player.id(), 0)).collect();
        let messages = self.threads().into_iter().chain([Place::LOBBY]).flat_map(|it| self.club.discord.history(it));
        for user in messages.filter(|it| it.button("Rematch").is_none()).flat_map(|it| it.pinged) {
            pings.entry(user).and_modify(|count| *count += 1);
        }
        pings.into_values().collect()
    }

    /// Checks that there are so many games, each scheduled, and each alone in a thread.
    pub async fn assert_games(&self, games: i64) {
        let counts = [
            "SELECT COUNT(*) FROM games WHERE origin = 'tournament'",
            "SELECT COUNT(DISTINCT channel_id) FROM games WHERE origin = 'tournament'",
            "SELECT COUNT(game_id) FROM fixtures",
        ];
        for sql in counts {
            assert_eq!(self.database().number(sql).await, games, "{sql}");
        }
        assert_eq!(self.threads().len(), usize::try_from(games).unwrap());
    }
}

impl Live {
    /// The player who joined first, and the other.
    pub fn by_seniority(&self) -> [&Player; 2] {
        if self.black.id() < self.white.id() { [&self.black, &self.white] } else { [&self.white, &self.black] }
    }

    pub async fn black_wins(&self) -> Message {
        for (turn, player) in QUICK_WIN[..4].iter().zip([&self.black, &self.white].into_iter().cycle()) {
            player.play(turn).await;
        }
        self.black.play(QUICK_WIN[4]).await
    }
}

impl Player {
    pub async fn resign(&self) -> Message {
        self.click(&self.run("resign").await, "Resign").await
    }

    pub async fn withdraw(&self) -> Message {
        self.click(&self.run("tournament withdraw").await, "Withdraw").await
    }
}
