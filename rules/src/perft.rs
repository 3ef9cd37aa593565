use crate::{
    Game,
    position::{Position, dispatch},
    referee::Referee,
};

impl Game {
    /// Counts the sequences of exactly `depth` legal moves from here, to check a move generator.
    ///
    /// ```
    /// use custodian_rules::{Game, Kind, Variant};
    ///
    /// assert_eq!(Game::new(Variant::new(Kind::Seega)).perft(2), 25 * 24);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        if depth == 0 || self.outcome().is_some() {
            return u64::from(depth == 0);
        }
        dispatch!(&self.position, position => count(position, &mut self.referee.clone(), depth))
    }
}

fn count(position: &impl Position, referee: &mut Referee, depth: u8) -> u64 {
    let mut total = 0;
    position.for_each_move(|mv| {
        if depth == 1 {
            total += 1;
            return;
        }
        let mut next = *position;
        if referee.play(&mut next, mv).outcome.is_none() {
            total += count(&next, referee, depth - 1);
        }
        referee.take_back();
    });
    total
}
