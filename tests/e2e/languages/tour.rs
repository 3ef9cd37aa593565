//! A newcomer's way from `/help` to a tournament, in every language. The stand-in checks Discord's limits.

use serde_json::json;

use super::clients::{CLIENTS, Client};
use crate::{
    club::{Club, assert_private},
    puzzles::tap,
    standin::{Message, Place, Player, permission, until},
    tournaments::cup::Cup,
};

struct Tour {
    client: Client,
    newcomer: Player,
    seen: Vec<Message>,
}

impl Tour {
    fn see(&mut self, message: Message) -> Message {
        self.seen.push(message.clone());
        message
    }

    async fn run(&mut self, command: &str) -> Message {
        self.see(self.newcomer.run(command).await)
    }

    /// Presses the button that has this key in the catalogue.
    async fn click(&mut self, message: &Message, key: &str) -> Message {
        self.see(self.newcomer.click(message, &self.client.word(key)).await)
    }

    async fn tap(&mut self, message: &Message, squares: [&str; 2]) -> Message {
        let chosen = self.see(tap(&self.newcomer, message, [squares[0]]).await);
        self.see(tap(&self.newcomer, &chosen, [squares[1]]).await)
    }

    async fn read_the_rules(&mut self, help: &Message) {
        for game in &help.rows[1] {
            let mut page = self.see(self.newcomer.press(help, game).await);
            while page.button(&self.client.word("button-next-page")).is_some() {
                page = self.click(&page, "button-next-page").await;
            }
        }
    }

    async fn take_a_lesson(&mut self, home: &Message) {
        let contents = self.click(home, "button-learn").await;
        let task = self.see(self.newcomer.press(&contents, &contents.rows[0][0]).await);
        let missed = self.tap(&task, ["d6", "d4"]).await;
        let again = self.click(&missed, "button-try-again").await;
        let passed = self.tap(&again, ["d6", "d3"]).await;
        assert_private(&passed, "✅");
        self.click(&passed, "button-next-lesson").await;
    }

    /// Returns the last board.
    async fn play_the_computer(&mut self, club: &Club, home: &Message) -> Message {
        let setup = self.click(home, "button-play-computer").await;
        self.click(&setup, "button-start").await;
        let my_turn = async |after: &str| {
            let is_ready = |board: &Message| board.content.contains(after) && board.content.contains("<@");
            until("the newcomer's turn", || club.discord.board(Place::LOBBY).filter(is_ready)).await
        };
        let first = self.see(my_turn("8×8").await);
        let preview = self.tap(&first, ["d8", "d4"]).await;
        self.click(&preview, "button-confirm").await;
        let second = self.see(my_turn("d8–d4").await);
        let more = self.click(&second, "button-more").await;
        self.click(&more, "button-hint").await;
        let question = self.run("resign").await;
        self.click(&question, "button-resign").await
    }

    async fn look_back(&mut self) {
        let board = self.run("analyse").await;
        let start = self.click(&board, "study-button-first").await;
        self.click(&start, "study-button-best").await;
        for command in ["history", "stats", "leaderboard", "watch", "holiday", "settings me"] {
            self.run(command).await;
        }
    }

    async fn try_a_puzzle(&mut self, last: &Message) {
        let puzzle = self.click(last, "button-puzzle").await;
        let hint = self.click(&puzzle, "button-hint").await;
        let solution = self.click(&hint, "button-solution").await;
        let next = self.click(&solution, "button-next-puzzle").await;
        self.click(&next, "button-skip-puzzle").await;
    }

    async fn enter_a_tournament(&mut self, club: Club) {
        let [organiser, rival] = [&club.bystander, &club.kim].map(|player| player.speaking(self.client.locale));
        let organiser = organiser.with(permission::MANAGE_EVENTS);
        let card = self.see(organiser.slash("tournament create", json!({"name": "2027", "game": "seega3"})).await);
        self.click(&card, "button-tournament-join").await;
        self.click(&card, "button-start").await;
        self.see(organiser.click(&card, &self.client.word("button-start")).await);
        rival.click(&card, &self.client.word("button-tournament-join")).await;
        self.see(organiser.click(&card, &self.client.word("button-start")).await);

        let cup = Cup { club, organiser, players: vec![self.newcomer.clone(), rival], card };
        let [game] = cup.round(1).await;
        let question = self.run("tournament withdraw").await;
        assert_eq!(question.rows[0][0].caption(), self.client.word("button-tournament-withdraw"));
        self.seen.extend(cup.club.discord.history(game.place));
        // The smallest board has the quickest review.
        let won = self.see(game.black_wins().await);
        let review = self.click(&won, "button-review").await;
        self.click(&review, "study-button-analyse").await;
        self.see(cup.finale().await);
        self.run("tournament standings").await;
    }
}

/// Returns all that the newcomer saw.
async fn tour(client: Client) -> Vec<Message> {
    let club = Club::open().await;
    let mut tour = Tour { client, newcomer: club.sam.speaking(client.locale), seen: Vec::new() };
    let help = tour.run("help").await;
    tour.read_the_rules(&help).await;
    let home = tour.click(&help, "button-play").await;
    tour.take_a_lesson(&home).await;
    let last = tour.play_the_computer(&club, &home).await;
    tour.look_back().await;
    tour.try_a_puzzle(&last).await;
    tour.enter_a_tournament(club).await;
    tour.seen
}

#[tokio::test]
async fn a_newcomer_meets_english_only_in_english() {
    const ENGLISH: [&str; 9] = ["the", "you", "your", "and", "is", "to", "of", "black", "white"];
    for client in CLIENTS {
        let has_english = |message: &&Message| {
            let text = message.to_string().to_lowercase();
            let prose = text.split('`').step_by(2);
            prose.flat_map(|it| it.split(|letter: char| !letter.is_alphabetic())).any(|word| ENGLISH.contains(&word))
        };
        let seen = tour(client).await;
        let english = seen.iter().find(has_english).map(ToString::to_string);
        assert_eq!(english.is_some(), client.language == "en", "{client:?}: {english:?}");
    }
}
