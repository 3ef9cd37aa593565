## Alt text: a picture in words, for a screen reader.

alt-game = { $variant }.
alt-to-place = { $side ->
    [white] White to place.
   *[black] Black to place.
}
alt-to-move = { $side ->
    [white] White to move.
   *[black] Black to move.
}
alt-to-chain = { $side ->
    [white] White to capture again or stop.
   *[black] Black to capture again or stop.
}
alt-won = { $side ->
    [white] White wins.
   *[black] Black wins.
}
alt-drawn = Draw.
alt-last-turn = { $side ->
    [white] Last turn, White: { $moves }.
   *[black] Last turn, Black: { $moves }.
}
alt-barrier = { $side ->
    [white] White's barrier: { $squares }.
   *[black] Black's barrier: { $squares }.
}
alt-on-board = { $side ->
    [white] White has { $count } on the board: { $squares }.
   *[black] Black has { $count } on the board: { $squares }.
}
alt-none-on-board = { $side ->
    [white] White has none on the board.
   *[black] Black has none on the board.
}
alt-in-hand = { $side ->
    [white] White has { $count } in hand.
   *[black] Black has { $count } in hand.
}
alt-suggested = Suggested: { $moves }.
alt-played = Played: { $moves }.
alt-expected = Expected after the suggested turn: { $moves }.
alt-captured = Captured: { $squares }.
alt-flipped = Flipped: { $squares }.
alt-deciding = Decided by: { $squares }.
alt-threatened = Threatened: { $squares }.
alt-selected = Selected: { $squares }.
alt-capturing-targets = { $game ->
    [mingmang] Flips by going to: { $squares }.
   *[seega] Captures by going to: { $squares }.
}
alt-targets = Can go to: { $squares }.
# Items of those lists. A span is a line of pieces, with its two ends.
alt-span = { $from } to { $to }
alt-move = from { $from } to { $to }
alt-placement = a piece on { $square }
alt-stop = stop
alt-and-more = { $items } and more

alt-empty-graph = An empty graph.
alt-rating-graph = { $games ->
    [one] Rating over { $games } game: first { $first }, latest { $latest }, lowest { $lowest }, highest { $highest }.
   *[other] Rating over { $games } games: first { $first }, latest { $latest }, lowest { $lowest }, highest { $highest }.
}
# These two are each followed by alt-level or alt-ahead.
alt-advantage-graph = { $turns ->
    [one] Advantage over { $turns } turn. At the end:
   *[other] Advantage over { $turns } turns. At the end:
}
alt-marker = Marker { $number }, turn { $turn }:
alt-level = The sides are level.
alt-ahead = { $side ->
    [white] White is ahead by { $percent }%.
   *[black] Black is ahead by { $percent }%.
}
alt-record = The game's record
alt-replay = { $count ->
    [one] An animation of a game of { $variant }, { $count } move long.
   *[other] An animation of a game of { $variant }, { $count } moves long.
}

## The key under a text board.

key-pieces = `X` Black · `O` White
key-vacated = { $sign } from
key-captured = { $sign } captured
key-moved = { $sign } moved
key-deciding = { $sign } decided it
key-placed = { $sign } placed
key-flipped = { $sign } flipped
key-threatened = { $sign } threatened
key-played = { $sign } played
key-expected = { $sign } expected next
key-suggested = { $sign } suggested
key-target = { $sign } can go
key-capturing-target = { $game ->
    [mingmang] { $sign } flips
   *[seega] { $sign } captures
}
key-selected = { $sign } selected
alt-reply = The reply that punishes it: { $moves }.
key-reply = { $sign } reply
