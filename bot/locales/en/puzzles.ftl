## /puzzle, and the daily post.

command-puzzle = Solve a puzzle near your puzzle rating, or today's
option-puzzle-game = Which game; either if you leave it out
option-daily = Today's puzzle instead, which is the same for everyone and keeps a streak
option-puzzle-channel = Post the daily puzzle in this channel, once a day and with no ping
option-puzzle-channel-off = Stop posting the daily puzzle
button-solve = Solve
button-solution = Solution
# Leaves a puzzle unsolved, for another.
button-skip-puzzle = Skip
button-daily = Daily puzzle

setting-puzzle-channel = `puzzle-channel`: the daily puzzle goes to { $channel }, if I may view it and send messages there; `puzzle-channel-off` stops it
puzzle-channel-closed = I can't post in { $channel }. Give me **View Channel** and **Send Messages** there, or choose another channel.
setting-no-puzzle-channel = `puzzle-channel`: **off**, so the daily puzzle is not posted

puzzle-title = Puzzle
puzzle-daily-title = Daily puzzle, { $date }
puzzle-daily-other-game = Today's puzzle is the same for everyone, and is of the other game. Leave out `daily` for one of the game you chose.
puzzle-post-private = **Solve** opens it for you alone.
puzzle-gone = That puzzle is no longer in my set. `/puzzle` gives you another.

## The task: the side, the goal and the turns stand on one line, with small print under it.

puzzle-side = { $side ->
    [white] White to move.
   *[black] Black to move.
}
puzzle-goal-win = **Win the game.**
puzzle-goal-gain = { $game ->
    [mingmang] { $count ->
        [one] **Flip at least { $count } more piece than you lose.**
       *[other] **Flip at least { $count } more pieces than you lose.**
    }
   *[seega] { $count ->
        [one] **Capture at least { $count } more piece than you lose.**
       *[other] **Capture at least { $count } more pieces than you lose.**
    }
}
puzzle-turns = { $turns ->
    [one] You have **{ $turns } turn**.
   *[other] You have **{ $turns } turns**.
}
puzzle-reckoning = Pieces are counted after the reply to your last turn.
puzzle-win-solves = Winning the game within your turns solves it too.
puzzle-four-left = Being down to four pieces loses.
puzzle-chains = A piece that captures may capture again in the same turn.

## Solving.

puzzle-turn = Turn { $turn } of { $turns }.
puzzle-right = Right. Keep going.
puzzle-wrong = That's not it. Here is what would follow:
puzzle-slower = That should win the game too, but it is too slow for this puzzle. It is not a miss: look for the quicker way.
puzzle-out-of-turns = { $to_win ->
    [yes] Your turns are used up, and the game is not won.
   *[no] Your turns are used up, and you have not gained enough.
}
puzzle-out-of-reach = { $count ->
    [one] From there, you can't force the goal in the { $count } turn that is left.
   *[other] From there, you can't force the goal in the { $count } turns that are left.
}
puzzle-hint = Move the piece on { $piece }.
puzzle-solved = Solved!
puzzle-solution = The solution, against the toughest defence:
puzzle-ideas = The idea: { $ideas }.

# $rating is the solver's, and $level the puzzle's.
puzzle-at-stake = Your puzzle rating: { $rating } · this puzzle: { $level }. A wrong turn, a hint or the solution counts as a miss.
# $change reads like "1162 (+162)".
puzzle-rated = Your puzzle rating: { $change }
puzzle-unrated = Your puzzle rating: { $rating } · this puzzle has counted already, and is not rated again.
puzzle-streak = { $count ->
    [one] Streak: { $count } day.
   *[other] Streak: { $count } days.
}
puzzle-day-open = Solve it without **Solution**, in any number of tries, and it counts towards your streak.
puzzle-day-shown = You have seen the solution, so this day does not count towards your streak.
# $when reads like "in 3 hours".
puzzle-day-done = Today is solved. The next comes { $when }.
puzzle-past-day-done = That day is solved.

idea-barrier = building a barrier
idea-row = making a row
idea-sacrifice = a sacrifice
idea-forced-opening = a forced opening
idea-blockade = a blockade
idea-zugzwang = leaving no good reply
idea-fork = a fork
idea-trap = a piece with no escape
idea-chain = a chain of captures
idea-double-capture = { $game ->
    [mingmang] a double flip
   *[seega] a double capture
}
idea-long-flip = a long flip
idea-exchange = an exchange
idea-centre = the safe centre
idea-best-capture = { $game ->
    [mingmang] choosing the right flip
   *[seega] choosing the right capture
}
idea-declined-capture = { $game ->
    [mingmang] passing up a flip
   *[seega] passing up a capture
}
idea-quiet-move = a quiet move
puzzle-solvers = Solvers in this server: { $count }
