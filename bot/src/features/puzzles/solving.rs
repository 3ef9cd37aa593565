//! Working on a puzzle. Its moves travel in the controls; only what counts is stored.

use std::time::Duration;

use custodian_rules::{
    Game, Kind, Move,
    puzzle::{self, JudgeError, Puzzle, Verdict},
};
use fastrand::Rng;

use super::{
    GAMES, choosing,
    control::{Solve, Source, Wish},
    daily,
    day::Day,
    solver::Solver,
    trail::Trail,
    view::{Sheet, Standing},
};
use crate::{
    chat::Message,
    commands::{
        Answer, Panel, Result, refuse,
        touch::{self, Step},
    },
    model::{Draft, Gesture, Score},
    views::picker,
    words::say,
};

/// Opens a puzzle near the solver's rating: of this game if it has any, and not the one just `left`.
pub async fn open_new(cx: Panel, game: Option<Kind>, left: Option<Puzzle>) -> Result {
    let (solver, game) = (solver(&cx), game.filter(|game| GAMES.contains(game)));
    let todays = daily::choose(cx.store(), Day::of(solver.now)).await?;
    let (rating, seen) = (solver.rating().await?.glicko.rating, solver.seen().await?);
    let pool = puzzle::all().iter().filter(|puzzle| {
        game.is_none_or(|game| game == puzzle.variant().kind())
            && left.iter().chain([&todays]).all(|other| other.id() != puzzle.id())
    });
    let chosen = choosing::near(rating, pool, &seen, &mut Rng::new()).ok_or_else(|| say!(puzzle_gone))?;
    Ok(cx.page(opened(&cx, Source::Shipped(chosen.id().to_owned())).await?))
}

/// Opens today's puzzle, and says why if it is not of the `wanted` game.
pub async fn open_daily(cx: Panel, wanted: Option<Kind>) -> Result {
    let today = Day::of(cx.now());
    let game = daily::choose(cx.store(), today).await?.variant().kind();
    let mut message = opened(&cx, Source::Daily(today)).await?;
    if wanted.is_some_and(|wanted| wanted != game) {
        message.lines.insert(0, say!(puzzle_daily_other_game));
    }
    Ok(cx.page(message))
}

async fn opened(cx: &Panel, source: Source) -> Result<Message> {
    Attempt::resume(cx, source, &Trail::default()).await?.show().await
}

pub async fn act(cx: Panel, Solve(source, trail, wish): Solve) -> Result {
    // The judge mostly takes milliseconds, but may have to wait for a thread.
    Ok(Answer::Eventually(Box::pin(async move {
        let attempt = Attempt::resume(&cx, source, &trail).await?;
        let message = match wish {
            Wish::Open => attempt.show().await?,
            Wish::Touch(gesture) => attempt.touch(gesture).await?,
            Wish::Hint => attempt.hint().await?,
            Wish::Solution => attempt.solution().await?,
            Wish::Next => return open_new(cx.clone(), Some(attempt.game.variant().kind()), Some(attempt.puzzle)).await,
        };
        Ok(cx.page(message))
    }))
    .into())
}

fn solver(cx: &Panel) -> Solver<'_> {
    Solver { store: cx.store(), user: cx.user(), request: cx.request_id(), now: cx.now() }
}

/// A puzzle as far as it has been played. The solver is to move, perhaps within a capture chain.
struct Attempt<'a> {
    cx: &'a Panel,
    source: Source,
    puzzle: Puzzle,
    game: Game,
}

impl<'a> Attempt<'a> {
    async fn resume(cx: &'a Panel, source: Source, trail: &Trail) -> Result<Self> {
        let puzzle = match &source {
            Source::Daily(day) => daily::stored(cx.store(), *day).await?,
            Source::Shipped(id) => puzzle::find(id).cloned(),
        };
        let puzzle = puzzle.ok_or_else(|| say!(puzzle_gone))?;
        let is_solvers_turn = |game: &Game| game.turn() == Some(puzzle.solver());
        let game = trail.follow(puzzle.game()).filter(is_solvers_turn).ok_or_else(|| say!(puzzle_gone))?;
        Ok(Self { cx, source, puzzle, game })
    }

    async fn show(&self) -> Result<Message> {
        Ok(self.sheet().await?.task(&self.game, Draft::start(&self.game)))
    }

    /// A preview tells how a turn ends, so only someone who has asked for previews gets them.
    async fn touch(&self, gesture: Gesture) -> Result<Message> {
        let game = &self.game;
        match touch::follow_exactly(game, gesture, self.cx.value(), self.cx.wants_previews(gesture).await?)? {
            Step::Choosing(draft) => Ok(self.sheet().await?.task(game, draft)),
            Step::Preview(draft, after) => {
                let here = Solve(self.source.clone(), Trail::of(game), Wish::Open);
                Ok(picker::preview(game, &here, draft, &after, self.cx.look().await?))
            }
            Step::Play(moves) => self.play(&moves).await,
        }
    }

    async fn play(&self, moves: &[Move]) -> Result<Message> {
        let after = extended(&self.game, moves)?;
        if after.plies().last().is_some_and(|ply| !ply.ends_turn) {
            return Ok(self.sheet().await?.task(&after, Draft::start(&after)));
        }
        let before = self.turn_start();
        let turn = moves_of(&after).split_off(before.plies().len());
        match self.ask(move |puzzle, played| puzzle.judge(played, &turn)).await? {
            Verdict::Right { reply } => Ok(self.sheet().await?.right(&before, &extended(&after, &reply)?)),
            Verdict::Solved { reply } => {
                // A page could have sent a trail in which the defender gives way.
                if self.cx.in_chat().is_none() && !self.ask(is_defended).await? {
                    refuse!(puzzle_gone);
                }
                solver(self.cx).rate(&self.puzzle, Score::Win).await?;
                if let Source::Daily(day) = self.source {
                    solver(self.cx).credit(day, self.cx.in_chat().and_then(|cx| cx.request.place.guild)).await?;
                }
                Ok(self.sheet().await?.solved(&before, &extended(&after, &reply)?))
            }
            Verdict::Slower => Ok(self.sheet().await?.slower(&before, &after)),
            Verdict::Wrong { refutation } => {
                Ok(self.missed().await?.wrong(&before, &after, &extended(&after, &refutation)?))
            }
        }
    }

    async fn hint(&self) -> Result<Message> {
        let turn = self.ask(Puzzle::right_turn).await?;
        let piece = turn.iter().find_map(|mv| mv.origin()).ok_or_else(|| say!(puzzle_gone))?;
        Ok(self.missed().await?.hint(&self.turn_start(), piece))
    }

    async fn solution(&self) -> Result<Message> {
        let (before, rest) = (self.turn_start(), self.ask(Puzzle::solution_from).await?);
        if let Source::Daily(day) = self.source {
            solver(self.cx).note_shown(day).await?;
        }
        Ok(self.missed().await?.solution(&before, &extended(&before, &rest)?))
    }

    /// The game without a chain that is half made.
    fn turn_start(&self) -> Game {
        self.game.rewound(self.game.plies().iter().rposition(|ply| ply.ends_turn).map_or(0, |last| last + 1))
    }

    /// Asks the judge, who is given the moves before the present turn.
    async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Puzzle, &[Move]) -> std::result::Result<T, JudgeError> + Send + 'static,
    ) -> Result<T> {
        let (puzzle, played) = (self.puzzle.clone(), moves_of(&self.turn_start()));
        let answer =
            self.cx.resources().pool.quick.run(self.cx.user(), Duration::ZERO, move |_| question(&puzzle, &played));
        Ok(answer.await?.map_err(anyhow::Error::from)?)
    }

    /// Stores a miss before anything is given away.
    async fn missed(&self) -> Result<Sheet<'_>> {
        solver(self.cx).rate(&self.puzzle, Score::Loss).await?;
        self.sheet().await
    }

    async fn sheet(&self) -> Result<Sheet<'_>> {
        let solver = solver(self.cx);
        let standing = Standing {
            rating: solver.rating().await?,
            counted: solver.counted(&self.puzzle).await?,
            days: solver.days().await?,
            shown: solver.shown().await?,
            today: Day::of(solver.now),
        };
        Ok(Sheet { source: &self.source, puzzle: &self.puzzle, standing, look: self.cx.look().await? })
    }
}

/// Whether every reply among the moves `played` is the judge's own.
fn is_defended(puzzle: &Puzzle, played: &[Move]) -> std::result::Result<bool, JudgeError> {
    let (mut game, mut made) = (puzzle.game(), 0);
    while made < played.len() {
        let length = 1 + played[made..].iter().take_while(|&&mv| game.play(mv).is_ok_and(|ply| !ply.ends_turn)).count();
        let turn = played.get(made..made + length).ok_or(JudgeError::NotATurn)?;
        let Verdict::Right { reply } = puzzle.judge(&played[..made], turn)? else { return Ok(false) };
        made += length;
        if !played[made..].starts_with(&reply) || !reply.iter().all(|&mv| game.play(mv).is_ok()) {
            return Ok(false);
        }
        made += reply.len();
    }
    Ok(true)
}

fn moves_of(game: &Game) -> Vec<Move> {
    game.plies().iter().map(|ply| ply.mv).collect()
}

fn extended(game: &Game, moves: &[Move]) -> anyhow::Result<Game> {
    let mut game = game.clone();
    moves.iter().try_for_each(|&mv| game.play(mv).map(drop))?;
    Ok(game)
}

#[test]
fn only_the_judges_own_defence_counts() {
    let with_a_choice = |puzzle: &'static Puzzle| {
        let [first, reply, _] = *puzzle.solution() else { return None };
        let after = extended(&puzzle.game(), &[first]).ok().filter(|after| after.turn() != Some(puzzle.solver()))?;
        Some((puzzle, first, reply, after.legal_moves().into_iter().find(|&other| other != reply)?))
    };
    let (puzzle, first, reply, other) = puzzle::all().iter().find_map(with_a_choice).unwrap();
    assert_eq!([reply, other].map(|reply| is_defended(puzzle, &[first, reply]).unwrap()), [true, false]);
}
