//! A puzzle at each stage of solving it.

use custodian_render::Scene;
use custodian_rules::{Game, Move, Square, puzzle::Puzzle};

use super::{
    GAMES,
    control::{OpenDaily, Solve, Source, Wish},
    day::Day,
    solver::Counted,
    statement::{goal, heading, small_print},
    themes,
    trail::Trail,
};
use crate::{
    chat::{
        Button, Look, Message, Style,
        links::{OpenAnalysis, OpenPuzzleOf},
    },
    model::{CaptureMarks, Draft, Rating},
    views::{picker, practice, story},
    words::{Text, names, say},
};

/// How many of a puzzle's themes are told.
const IDEAS: usize = 2;

pub struct Standing {
    pub rating: Rating,
    pub counted: Counted,
    /// The days that are solved, latest first.
    pub days: Vec<Day>,
    /// The days whose solutions were shown.
    pub shown: Vec<Day>,
    pub today: Day,
}

/// One person's view of one puzzle.
pub struct Sheet<'a> {
    pub source: &'a Source,
    pub puzzle: &'a Puzzle,
    pub standing: Standing,
    pub look: Look,
}

impl Sheet<'_> {
    pub fn task(&self, game: &Game, draft: Draft) -> Message {
        self.panel(game, draft, Vec::new())
    }

    /// The solver's turn from `before` was right, and has been answered.
    pub fn right(&self, before: &Game, game: &Game) -> Message {
        let told = practice::turns_since(game, before.plies().len());
        let panel = self.panel(game, Draft::Empty, [vec![say!(puzzle_right).after("✅")], told].concat());
        practice::playing_out(panel, game, before.plies().len())
    }

    pub fn hint(&self, game: &Game, piece: Square) -> Message {
        self.panel(game, Draft::One(piece), vec![say!(puzzle_hint, piece).after("💡")])
    }

    /// The turn from `before` to `after` is wrong, as the reply that leads to `refuted` shows.
    pub fn wrong(&self, before: &Game, after: &Game, refuted: &Game) -> Message {
        let reply: Vec<Move> = refuted.plies()[after.plies().len()..].iter().map(|ply| ply.mv).collect();
        let why = story::of_sides(refuted).result().unwrap_or_else(|| self.shortfall(refuted));
        let told = practice::turns_since(refuted, before.plies().len());
        let lines = [vec![say!(puzzle_wrong).after("❌")], told, rulings(refuted), vec![why]].concat();
        let here = self.at(before);
        let again = Style::Primary.button(say!(button_try_again), here.clone());
        let message = self.message(lines).buttons([again].into_iter().chain(help(&here)));
        practice::playing_out(message.board(practice::refuted(after, &reply), self.look), refuted, before.plies().len())
    }

    /// The turn from `before` to `after` misses the task, but wins the game, so it costs nothing.
    pub fn slower(&self, before: &Game, after: &Game) -> Message {
        let told = practice::turns_since(after, before.plies().len());
        let here = self.at(before);
        let again = Style::Primary.button(say!(button_try_again), here.clone());
        self.message([told, vec![say!(puzzle_slower).after("👍")]].concat())
            .buttons([again].into_iter().chain(help(&here)))
            .board(Scene::new(after), self.look)
    }

    pub fn solved(&self, before: &Game, game: &Game) -> Message {
        let mut lines = vec![say!(puzzle_solved).bold().after("🎉")];
        lines.extend(self.ending(before, game));
        let message = self.message(lines).buttons(self.onward(game)).board(Scene::new(game), self.look);
        practice::playing_out(message, game, before.plies().len())
    }

    /// The rest of a solution, from `before` to its `end`.
    pub fn solution(&self, before: &Game, end: &Game) -> Message {
        let mut lines = vec![say!(puzzle_solution).after("💡")];
        lines.extend(self.ending(before, end));
        let mut turns = end.plies()[before.plies().len()..].split_inclusive(|ply| ply.ends_turn);
        let first: Vec<Move> = turns.next().unwrap_or_default().iter().map(|ply| ply.mv).collect();
        let again = Style::Plain.button(say!(button_try_again), Solve::opening(self.source.clone()));
        let message = self.message(lines).buttons(self.onward(before).chain([again]));
        let message = message.board(Scene::new(before).suggest(&first), self.look).board(Scene::new(end), self.look);
        practice::playing_out(message, end, before.plies().len())
    }

    fn panel(&self, game: &Game, draft: Draft, news: Vec<Text>) -> Message {
        let (here, turns) = (self.at(game), self.puzzle.turns());
        let mut lines = vec![heading(self.source, self.puzzle), goal(self.puzzle)];
        lines.extend(game.plies().is_empty().then(|| small_print(self.puzzle)));
        lines.extend(news);
        lines.extend(rulings(game));
        let turn = self.turns_made(game) + 1;
        lines.extend((turn > 1).then(|| say!(puzzle_turn, turn, turns).bold()));
        let panel = picker::panel(game, &here, draft, CaptureMarks::Hidden, help(&here).into(), self.look);
        let mut message = practice::headed(lines, panel);
        message.lines.extend(self.footer());
        message
    }

    fn message(&self, lines: Vec<Text>) -> Message {
        Message::lines([heading(self.source, self.puzzle)].into_iter().chain(lines).chain(self.footer()))
    }

    /// The last turns, and what they show.
    fn ending(&self, before: &Game, end: &Game) -> Vec<Text> {
        let mut lines = practice::turns_since(end, before.plies().len());
        lines.extend(story::of_sides(end).result().map(|result| result.after("🏁")));
        // Another right line need not show what the solution does.
        let is_main_line = end.plies().iter().map(|ply| &ply.mv).eq(self.puzzle.solution());
        let name = |&theme| themes::name(theme, end.variant().kind());
        let ideas = Text::series(self.puzzle.themes().iter().map(name).take(IDEAS));
        lines.extend(is_main_line.then(|| say!(puzzle_ideas, ideas)));
        lines
    }

    fn shortfall(&self, game: &Game) -> Text {
        let count = usize::from(self.puzzle.turns()).saturating_sub(self.turns_made(game));
        let to_win = self.puzzle.gain().is_none();
        if count == 0 { say!(puzzle_out_of_turns, to_win) } else { say!(puzzle_out_of_reach, count) }
    }

    fn turns_made(&self, game: &Game) -> usize {
        game.plies().iter().filter(|ply| ply.side == self.puzzle.solver() && ply.ends_turn).count()
    }

    fn footer(&self) -> Vec<Text> {
        let Standing { rating, counted, ref days, ref shown, today } = self.standing;
        // With no `?`: it is ranked against nobody's, and the sign would need a line to explain it.
        let rating = Text::notation(format!("{:.0}", rating.glicko.rating));
        let level = Text::notation(self.puzzle.rating());
        let mut lines = vec![match counted {
            Counted::NotYet => say!(puzzle_at_stake, rating, level).small(),
            Counted::Now(change) => say!(puzzle_rated, change = Text::notation(change)).after("📊"),
            Counted::Earlier => say!(puzzle_unrated, rating).small(),
        }];
        if let Source::Daily(day) = self.source {
            let count = today.streak(days);
            let streak = (count > 0).then(|| say!(puzzle_streak, count).after("🔥"));
            let credit = match (days.contains(day), *day == today) {
                (true, true) => say!(puzzle_day_done, when = today.end().relative()),
                (true, false) => say!(puzzle_past_day_done),
                (false, _) if shown.contains(day) => say!(puzzle_day_shown),
                (false, _) => say!(puzzle_day_open),
            };
            lines.push(Text::join(" ", streak.into_iter().chain([credit])).small());
        }
        lines
    }

    fn at(&self, game: &Game) -> Solve {
        Solve(self.source.clone(), Trail::of(game), Wish::Open)
    }

    /// Another puzzle of this game, the analysis board, one of the other, and today's if it is waiting.
    fn onward(&self, game: &Game) -> impl Iterator<Item = Button> {
        let (kind, Standing { days, shown, today, .. }) = (game.variant().kind(), &self.standing);
        let next = Style::Success.button(say!(button_next_puzzle), Solve::opening(self.source.clone()).to(Wish::Next));
        let others = GAMES.into_iter().filter(move |&other| other != kind);
        let others = others.map(|other| Style::Plain.button(names::game(other), OpenPuzzleOf(other)));
        let is_waiting = !days.contains(today) && !shown.contains(today) && *self.source != Source::Daily(*today);
        let daily = is_waiting.then(|| Style::Plain.button(say!(button_daily), OpenDaily));
        let analyse = Style::Plain.button(say!(study_button_analyse), OpenAnalysis::Puzzle(self.puzzle.id().into()));
        [next, analyse].into_iter().chain(others).chain(daily)
    }
}

fn help(here: &Solve) -> [Button; 3] {
    [(say!(button_hint), Wish::Hint), (say!(button_solution), Wish::Solution), (say!(button_skip_puzzle), Wish::Next)]
        .map(|(label, wish)| Style::Plain.button(label, here.to(wish)))
}

fn rulings(game: &Game) -> Vec<Text> {
    story::of_sides(game).rulings().into_iter().map(|ruling| ruling.after(">")).collect()
}
