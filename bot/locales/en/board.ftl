## The message that shows a game. $name is a player's name, or a mention that stands for one.

game-begins = **{ $variant }** begins.
rules-explain = `/rules` explains.
aim-three = Three in a row wins.
aim-flip = Trap a line of enemy pieces between two of yours to flip it. Flip them all, or leave them no move, to win.
aim-row = Five in a row wins; a piece trapped between two enemies is captured.
aim-no-row = Five in a row loses; a piece trapped between two enemies is captured.
aim-capture = Trap an enemy piece between two of yours to capture it. Take them all, or get ahead and build a barrier, to win.

# $count is how many pieces, for languages that must name them.
turn-placed = { $count ->
   *[other] { $name } placed { $squares }.
}
turn-moved = { $game ->
    [mingmang] { $name } slid { $path }.
   *[seega] { $name } stepped { $path }.
}
turn-took = { $game ->
    [mingmang] { $name } slid { $path } and flipped { $count }.
   *[seega] { $name } stepped { $path } and captured { $count }.
}
taken-back = The turn was taken back.
swapped = The players have swapped sides: { $black } now has Black and its two pieces, and { $white } has White.
continued-here = This game goes on here, since its channel can no longer be used.

ruling-skipped-must-open = { $other } has no step and is skipped. { $name } must make room, by moving a piece that touches theirs.
ruling-skipped = { $other } has no step and is skipped.
ruling-must-open = { $other } has no step, so { $name } must make room, by moving a piece that touches theirs.
ruling-all-placed = All pieces are placed. From now on, a turn moves one piece one step.
ruling-centre = The piece on { $square } is safe: nothing is captured on the centre.
ruling-limit = { $game ->
    [mingmang] { $count ->
        [one] { $count } more move without a flip, and the game is counted: more pieces wins.
       *[other] { $count } more moves without a flip, and the game is counted: more pieces wins.
    }
   *[seega] { $count ->
        [one] { $count } more move without a capture, and the game is counted: more pieces wins.
       *[other] { $count } more moves without a capture, and the game is counted: more pieces wins.
    }
}
ruling-repetition = Playing { $moves } would bring up the same position for the third time. That repetition ends the game, and more pieces wins.
# These two are for Seega 3×3, where the sides always have equally many pieces.
ruling-limit-draws = { $count ->
    [one] { $count } more move without a row, and the game is drawn.
   *[other] { $count } more moves without a row, and the game is drawn.
}
ruling-repetition-draws = Playing { $moves } would bring up the same position for the third time. That repetition draws the game.
ruling-first-turn = { $aborts ->
    [yes] The clocks start once both players have made a turn. Without a first turn in two minutes, the game is aborted.
   *[no] The clocks start once both players have made a turn. Whoever makes no first turn in two minutes forfeits.
}
ruling-may-swap = { $name } may press **Swap** instead of placing, and take over Black with these two pieces.
ruling-draw-offered = { $name } has offered a draw. `/draw` accepts it, and a move declines it.

to-move = { $name } is to move.
thinking = { $name } is thinking…
prompt-grid-chain = { $name }, you can capture again: tap the next square, or { $piece } to stop.
prompt-grid-second-square = { $name }, tap a second square, or { $square } again to clear it.
prompt-grid-place-one = { $name }, tap a square to place a piece.
prompt-grid-place-two = { $name }, tap two squares to place two pieces.
prompt-grid-destination = { $name }, tap a highlighted square for { $piece }, or another piece.
prompt-grid-move = { $name }, tap a piece, then where it goes.
prompt-chain = { $name }, { $piece } can capture again: tap the next square, or **Stop**.
prompt-place-one = { $name }, choose a square below for one more piece.
prompt-place-two = { $name }, choose a square below for the first of two pieces.
prompt-move = { $name }, your turn: choose a piece below, or type `/move`.
# $when reads like "in 3 days".
clock-left = { $name } has { $time }
due = Due { $when }.

result-no-row = { $winner } wins: { $loser } made five in a row, which loses.
result-three = { $winner } wins with three in a row.
result-five = { $winner } wins with five in a row.
result-all-captured = { $winner } wins: { $loser } has no pieces left.
result-four-left = { $winner } wins: { $loser } is down to four pieces or fewer.
result-blocked = { $winner } wins: { $loser } can't move.
result-agreed-draw = Draw by agreement.
result-resigned = { $winner } wins: { $loser } resigned.
result-timeout = { $winner } wins: { $loser } ran out of time.
result-aborted = The game was aborted.
# One of these two is followed by one of the counted-* sentences.
result-more-pieces = { $count ->
    [one] { $winner } wins, { $count } piece to { $fewer }.
   *[other] { $winner } wins, { $count } pieces to { $fewer }.
}
result-equal-pieces = { $count ->
    [one] Draw, with { $count } piece each.
   *[other] Draw, with { $count } pieces each.
}
counted-barrier = { $holder } is ahead behind a barrier: no enemy can get on both sides of any of those pieces, and there is room to wait behind it for ever. None can be captured any more, so the pieces are counted.
counted-two-barriers = Each side has a barrier: no enemy can get on both sides of any piece, and both have room to wait for ever. Nothing more can be captured, so the pieces are counted.
counted-no-captures = { $game ->
    [mingmang] { $count ->
        [one] { $count } move went by without a flip.
       *[other] { $count } moves went by without a flip.
    }
    [seega3] { $count ->
        [one] { $count } move went by without a row.
       *[other] { $count } moves went by without a row.
    }
   *[seega] { $count ->
        [one] { $count } move went by without a capture.
       *[other] { $count } moves went by without a capture.
    }
}
counted-repetition = The same position came up three times.
counted-too-long = The game reached 10,000 moves.
counted-by-agreement = The players agreed to count.
aborted-by = **{ $name } aborted the game.** It is not rated.
aborted-no-first-turn = **The game is aborted, since { $name } made no first turn in two minutes.** It is not rated.
game-over-for = { $players }, your game is over.
result-untold = One of your games ended, and I couldn't post the result in its channel.

# Each is a name with the new rating and its change.
rating-changes = Ratings: { $black } · { $white }
unrated-never-moved = Not rated, since a player never moved.
unrated-stranded = Not rated, since the game's channel could no longer be used.

footer-pieces = { $name }: { $count }
footer-placing = { $name }: { $count } placed, { $left } to go
footer-game = game { $game }
board-is-text = I don't have the **Attach Files** permission here, so the board is text.
board-private-copy = Only you see this copy, since you have asked for several. Its buttons work.
stored-but-not-shown = That is saved. It will show in the channel in a moment.
done-see-channel = Done. It is in the channel.

## Choosing a move.

picker-square = Choose a square to place on.
picker-second-square = One piece goes on { $square }. Choose the second square.
picker-chain = Capture again with { $piece }, or stop.
picker-piece = Choose a piece to move.
picker-destination = { $game ->
    [mingmang] Where does { $piece } slide to?
   *[seega] Where does { $piece } step to?
}
menu-pieces = Choose a piece
menu-squares = Choose a square
# $columns reads like "a–h".
menu-pieces-in = { $several ->
    [no] Pieces in column { $columns }
   *[yes] Pieces in columns { $columns }
}
menu-squares-in = { $several ->
    [no] Squares in column { $columns }
   *[yes] Squares in columns { $columns }
}
menu-along-rank = Left or right
menu-along-file = Up or down
# A note beside a move, which must hold no square.
takes = { $game ->
    [mingmang] flips { $count }
   *[seega] captures { $count }
}
preview-stop = **Preview:** you stop here, and your turn ends.
preview-place = { $count ->
    [one] **Preview:** you place a piece on { $squares }.
   *[other] **Preview:** you place pieces on { $squares }.
}
preview-move = { $game ->
    [mingmang] **Preview:** you slide { $path }.
   *[seega] **Preview:** you step { $path }.
}
preview-take = { $game ->
    [mingmang] **Preview:** you slide { $path } and flip { $count }.
   *[seega] **Preview:** you step { $path } and capture { $count }.
}
preview-loses = This loses the game at once.
preview-not-played = Nothing is played until you confirm.

## Moves that are refused. A sentence that says why is followed by one that says what would work.

move-garbled = I can't read “{ $word }” as a move.
move-past-turn = Your turn is over before “{ $word }”, so nothing was played. Send one turn at a time.
move-nothing-played = Nothing was played.
move-where = Where to?
move-none = That isn't a move.
move-hemmed-in = Your piece on { $square } is hemmed in.
illegal-off-board = { $square } is off the board, which runs from a1 to { $corner }.
illegal-taken = { $square } is taken. Choose an empty square.
illegal-blocked = { $own ->
    [yes] { $tried } is blocked by your piece on { $square }.
   *[no] { $tried } is blocked by your opponent's piece on { $square }.
}
illegal-centre-closed = Under traditional rules the centre stays empty while placing. Choose another square.
illegal-no-piece = There's no piece on { $square }.
illegal-opponents-piece = The piece on { $square } is your opponent's.
illegal-must-open = Your opponent has no step, so you must make room for them.
illegal-must-chain = You can only capture again with the same piece, or `stop`.
illegal-still-placing = { $tried } won't work: pieces are still being placed.
illegal-nothing-to-place = { $tried } won't work: there are no pieces to place.
illegal-stationary = { $tried } won't work: the piece must leave its square.
illegal-not-adjacent = { $tried } won't work: a piece steps one square up, down, left or right.
illegal-not-along-line = { $tried } won't work: a piece steps to the next point along a line.
illegal-not-straight = { $tried } won't work: a piece slides straight up, down, left or right.
illegal-nothing-to-stop = There is no capture chain to stop.
illegal-game-over = The game is over.
move-can-reach = { $piece } can reach { $squares }.
move-can-slide = { $piece } can slide as far as { $squares }.
move-movable = You can move { $squares }.
move-movable-and-more = { $count ->
    [one] You can move { $squares } or { $count } other.
   *[other] You can move { $squares } or { $count } others.
}
move-example = For example, { $turn } would work.
ruling-barrier-near = A barrier is one turn away. If a player who is not behind in pieces gets safely walled in, the game can end, and more pieces wins.
ruling-may-count = { $name } is far ahead, and nothing has been taken for a while. **Count** offers to stop now, and let more pieces win.
button-dont-ask = Don't ask again
