//! What follows a round: the next one's fixtures, or the end.

use custodian_rules::{BySide, Side};

use super::{
    fixture::{Fixture, Mark, Venue},
    format::{Format, Plan},
    pairing::{
        Round, berger, lookahead,
        swiss::{self, Contender},
    },
    tournament::{Ending, Tournament},
};

impl Tournament {
    /// Pairs the next round, or ends. A large Swiss takes too long for an async thread.
    pub fn advance(&mut self, Plan { format, rounds }: Plan) {
        if self.round >= rounds {
            return self.end(Ending::Completed);
        }
        let is_deserted = self.active().count() < 2;
        match format {
            // Whoever is left still gets the games that the others have given up.
            Format::RoundRobin if is_deserted => {
                for round in self.round..rounds {
                    self.schedule(&berger::pair(self.entrants.len(), round), Mark::NoResult);
                }
                self.end(Ending::TooFewPlayers);
            }
            Format::RoundRobin => self.schedule(&berger::pair(self.entrants.len(), self.round), Mark::NoResult),
            Format::Swiss if is_deserted => self.end(Ending::TooFewPlayers),
            Format::Swiss => match lookahead::pair(&self.contenders(), rounds - self.round - 1, self.double) {
                Some(round) => self.schedule(&round, Mark::ForfeitWin),
                None => self.end(Ending::NoPairing),
            },
        }
    }

    /// What a game gives its players without being played, if either has left.
    pub fn forfeit(&self, fixture: &Fixture) -> Option<BySide<Mark>> {
        let stays = |side| fixture.player(side).is_some_and(|seed| self.is_active(seed));
        let mark = |side| if stays(side) { Mark::ForfeitWin } else { Mark::ForfeitLoss };
        (!Side::BOTH.into_iter().all(stays)).then(|| BySide::from_fn(mark))
    }

    fn schedule(&mut self, round: &Round, bye: Mark) {
        (self.round, self.backoff, self.card_is_stale) = (self.round + 1, None, true);
        let legs = if self.double { 2 } else { 1 };
        let games = round
            .pairs
            .iter()
            .flat_map(|&[one, other]| [(one, Some(other)), (other, Some(one))].into_iter().take(legs));
        let byes = round.bye.into_iter().flat_map(|seed| std::iter::repeat_n((seed, None), legs));
        for (black, white) in games.chain(byes) {
            let mut fixture = Fixture {
                number: self.fixtures.len(),
                round: self.round,
                black,
                white,
                marks: None,
                venue: Venue::default(),
                game: None,
                is_set_aside: false,
            };
            fixture.marks = if white.is_some() { self.forfeit(&fixture) } else { Some(BySide::from_fn(|_| bye)) };
            self.fixtures.push(fixture);
        }
    }

    fn contenders(&self) -> Vec<Contender> {
        let histories = self.histories();
        let contender = |seed: usize| {
            let mut contender = Contender { seed, ..Contender::default() };
            for game in &histories[seed] {
                let colour = if game.side == Side::Black { swiss::BLACK } else { swiss::WHITE };
                match game.opponent {
                    Some(opponent) => contender.meet(opponent, (!self.double).then_some(colour), game.half_points()),
                    None => contender.rest(game.half_points()),
                }
            }
            contender
        };
        self.active().map(contender).collect()
    }
}

#[cfg(test)]
impl Tournament {
    /// Settles the games of the present round at random.
    pub fn play_round(&mut self, rng: &mut fastrand::Rng) {
        for fixture in self.fixtures.iter_mut().filter(|fixture| fixture.marks.is_none()) {
            let marks = [[Mark::Win, Mark::Loss], [Mark::Draw; 2], [Mark::Loss, Mark::Win]][rng.usize(..3)];
            fixture.marks = Some(BySide::from_fn(|side: Side| marks[side as usize]));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{
        super::{format::FormatOptions, tournament::Departure},
        *,
    };

    #[test]
    fn every_event_plays_its_rounds_or_ends_with_its_reason() {
        let (mut rng, mut endings) = (fastrand::Rng::with_seed(1), HashSet::new());
        for players in 2..=12 {
            let swiss = (1..=players).map(|rounds| FormatOptions { format: None, rounds: Some(rounds) });
            let round_robins = [FormatOptions { format: Some(Format::RoundRobin), rounds: None }; 8];
            for plan in swiss.chain(round_robins).filter_map(|format_options| format_options.plan(players).ok()) {
                let mut event = Tournament::sample(plan, rng.bool(), vec![""; players]);
                let leaving = [0, 0, 1, 6][rng.usize(..4)];
                event.advance(plan);
                while event.ending.is_none() {
                    let mut playing = event.unsettled().flat_map(Fixture::encounters);
                    assert!(playing.all(|(seed, _)| event.is_active(seed)) && event.round <= plan.rounds);
                    drop(playing);
                    event.play_round(&mut rng);
                    for entrant in event.entrants.iter_mut().filter(|_| rng.u8(..12) < leaving) {
                        entrant.departure = Some(Departure::Withdrew);
                    }
                    event.advance(plan);
                }
                check_ended(&event, plan);
                let nobody_left = event.active().count() == players;
                assert!(!nobody_left || event.ending == Some(Ending::Completed), "{players} players, {plan:?}");
                endings.extend(event.ending.map(|ending| ending.to_string()));
            }
        }
        assert_eq!(endings.len(), 3, "{endings:?}");
    }

    fn check_ended(event: &Tournament, plan: Plan) {
        match event.ending {
            Some(Ending::Completed) => assert_eq!(event.round, plan.rounds),
            Some(Ending::TooFewPlayers) => assert!(event.active().count() < 2),
            other => assert_eq!((other, plan.format), (Some(Ending::NoPairing), Format::Swiss)),
        }
        let games: Vec<_> = event.fixtures.iter().filter_map(|it| Some([it.black, it.white?])).collect();
        let meetings: HashSet<_> = games.iter().map(|&[black, white]| [black.min(white), black.max(white)]).collect();
        assert_eq!(games.iter().collect::<HashSet<_>>().len(), games.len());
        assert_eq!(games.len(), meetings.len() * if event.double { 2 } else { 1 });
        assert_eq!(event.unsettled().count(), 0);
        if plan.format == Format::RoundRobin {
            assert_eq!(2 * meetings.len(), event.entrants.len() * (event.entrants.len() - 1));
        }
    }
}
