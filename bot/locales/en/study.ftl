## The analysis board

command-analyse = Step through a finished game or a record, try moves and ask the computer
command-review = See a finished game's turning points
option-study-file = A game record to open, as a text file
option-study-number = Which game to open, if the file holds several

study-button-first = First
# These two step through the turns of a game.
study-button-back = Back
study-button-next = Next
study-button-last = Last
study-button-best = Best
study-button-follow = Follow the line
study-button-play = Play from here
study-button-game = Back to the game
study-button-analyse = Analyse

study-file-title = Attached record
study-start = The start of the game.
# The last turn is told after each of these two.
study-turn = Turn { $turn } of { $turns }:
study-trying = Trying from turn { $turn }: { $turns }.
study-to-move = { $side ->
    [white] White is to move.
   *[black] Black is to move.
}
study-try-for = { $side ->
    [white] You can try moves for White.
   *[black] You can try moves for Black.
}
study-played-next = The game went on with { $turn }. You can try another move.
study-played-on = An unrated game of **{ $variant }** begins, from a position on the analysis board.
study-exported-so-far = This record ends at the position on your analysis board.

study-best = Best is **{ $turn }**.
study-line = The computer expects next: { $turns }.
study-line-key = A dashed ring marks the best turn. Dots mark the turn expected next.
study-level = The sides are about level.
study-slightly-ahead = { $side ->
    [white] White is a little ahead.
   *[black] Black is a little ahead.
}
study-ahead = { $side ->
    [white] White is ahead.
   *[black] Black is ahead.
}
study-far-ahead = { $side ->
    [white] White is far ahead.
   *[black] Black is far ahead.
}
study-forced-win = { $side ->
    [white] White wins by force.
   *[black] Black wins by force.
}
study-forced-draw = With best play it is a draw.

study-over = The game is over in this position. Press **Back** for one that can be played on.
study-line-too-long = Tried moves stop at { $limit } in a row. To go further, **Export** this position and attach it to `/analyse`.
study-gone = I no longer have that analysis. Attached records and tried moves go once unused for { $days } days, and I keep { $files } records for each person. `/analyse` opens it afresh.

## The review. Each turning point is three sentences: what was played, what it lost, and what was better.

study-point = Turn { $turn }: { $name } played { $played }.
study-point-better = **{ $better }** was better.
study-cost-loses = It loses the game at once.
study-cost-draws = It ends the game in a draw.
study-cost-misses-win = { $count ->
    [one] It misses a win on the spot.
   *[other] It misses a forced win within { $count } turns.
}
study-cost-allows-win = { $count ->
    [one] It lets { $reply } win the game.
   *[other] It lets { $reply } force a win within { $count } turns.
}
study-cost-allows-capture = { $game ->
    [mingmang] { $count ->
        [one] It lets { $reply } flip { $count } piece.
       *[other] It lets { $reply } flip { $count } pieces.
    }
   *[seega] { $count ->
        [one] It lets { $reply } capture { $count } piece.
       *[other] It lets { $reply } capture { $count } pieces.
    }
}
study-cost-misses-capture = { $game ->
    [mingmang] { $count ->
        [one] It misses a chance to flip { $count } piece.
       *[other] It misses a chance to flip { $count } pieces.
    }
   *[seega] { $count ->
        [one] It misses a chance to capture { $count } piece.
       *[other] It misses a chance to capture { $count } pieces.
    }
}
study-cost-allows-trap = { $count ->
    [one] It allows { $reply }, a trap that costs at least { $count } piece, whatever the answer.
   *[other] It allows { $reply }, a trap that costs at least { $count } pieces, whatever the answer.
}
study-cost-position = It leads to a position that the computer likes less.
study-no-points = The graph shows who was ahead. I found no turning point.
study-review-key = The graph shows who was ahead.

## Attached files

study-file-kept = I keep this record until it is unused for { $days } days, and { $files } of yours at most. `/forget-me` erases them.
study-game-and-file = Give `game` or `file`, not both.
study-number-needs-file = `number` goes with `file`, and chooses among its games.
study-no-such-number = The last game in that file is number { $last }. Leave out `number` to choose from a list.
study-games-heading = This file holds several games. Choose one to open. Shown: { $first } to { $last } of { $total }.
menu-study-game = Choose a game
menu-study-page = Go to other games
study-round = Round { $round }
study-file-too-large = That file is too large: a record is at most 1 MiB, and a file of several at most 4 MiB and { $most } games. Split it, and attach each part.
study-file-not-downloaded = I couldn't download that file from Discord. Please attach it again.
study-file-empty = That file is empty. `/export` shows what a record looks like.
study-file-not-text = That file isn't text in `UTF-8`. If it is a game record, open it in a text editor, choose Save As with the encoding `UTF-8`, and attach it again.
study-file-no-game = That file isn't a game record. A record is text that starts with a tag such as `[Game "seega"]`; `/export` gives an example.
# A cause stands between one of these four and study-file-mend.
study-file-refused = I can't open that record.
study-file-refused-at = I can't open that record, because of line { $line }.
study-game-refused = I can't open that file, because of its game { $number }.
study-game-refused-at = I can't open that file, because of its game { $number }, at line { $line }.
study-file-mend = Correct it and attach it again.
study-fault-no-game = Each record needs a tag such as `[Game "seega"]`.
study-fault-malformed-tag = A tag is written `[Name "value"]`.
study-fault-repeated-tag = The { $tag } tag is given twice.
study-fault-tag-words = The { $tag } tag must be { $words }.
study-fault-tag-number = The { $tag } tag must be a number from { $least } to { $most }.
study-fault-tag-fixed = In this game the { $tag } tag must be { $value }, or be left out.
study-fault-tag-turn = Without a `Position` tag, `Turn` must be `black`.
study-fault-tag-result = That `Termination` needs a `Result` tag of { $results }.
study-fault-board = `Position` must be a square of `b`, `w` and `.`, with `/` between its rows.
study-fault-position = No game can start from that `Position`: it needs the game's size, enough pieces on each side, and a move for the player to move.
study-fault-misplaced = “{ $word }” is out of place: moves come after the tags and before the result.
study-fault-unclosed-comment = A comment is opened but never closed.
study-fault-result = The result contradicts the moves. A game that they don't end needs a tag such as `[Termination "resigned"]`.
# The real result follows.
study-fault-ended = The stated result or `Termination` contradicts the game, which ends like this:
study-fault-garbled = “{ $word }” is not a move.
study-fault-no-target = The piece on { $square } needs a square to move to.
# The rule that it breaks follows.
study-fault-illegal = The move { $tried } is illegal.
study-fault-other = Part of it can't be read.

## No advice on a game in progress between two people

guard-live-position = This is too close to your game { $game }, which is still in progress, so I can't advise on it or play it. Try again once that game has moved on or ended.
guard-live-review = A position in this game is too close to your game { $game }, which is still in progress, so I can't review it. Ask again once that game has moved on or ended.
guard-coach-silent = The coach is silent here, because this is too close to your game { $game }, which is still in progress.

## A review's marks, and its graph on the live board

study-marks-key = Dots mark the turn played, a dashed ring the better one, and a solid arrow any reply that punishes it.
study-graph-tap = The graph rises where Black was ahead. Tap it to go to that turn.
study-button-point = Turn { $turn }
