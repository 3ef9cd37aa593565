## Names, lists and buttons that every feature uses.

game-name = { $game ->
    [mingmang] Ming Mang
    [seega3] Seega 3×3
   *[seega] Seega
}
# A side to choose.
side-name = { $side ->
    [white] White
   *[black] Black
}
# Stands for a player's name where there is none, as in a puzzle, so it takes a singular verb.
side-as-player = { $side ->
    [white] White
   *[black] Black
}
computer = Computer (level { $level })
deleted-player = Deleted player

# Ming Mang 8×8
variant-sized = { $game } { $size }
# Seega 7×7 (traditional, no-row)
variant-with-options = { $name } ({ $options })
variant-pieces = { $count ->
    [one] { $count } piece
   *[other] { $count } pieces
}
variant-traditional = traditional
variant-row = row
variant-no-row = no-row
variant-limit = { $limit ->
    [0] no limit
   *[other] limit { $limit }
}

# A live clock. $clock is its name, such as 5+3.
pace-live = { $clock }: { $minutes } min each, plus { $seconds } s a turn
pace-ten-minutes = 10 minutes
pace-hour = 1 hour
pace-day = 1 day
pace-three-days = 3 days
pace-week = 7 days

theme-natural = natural
theme-dark = dark
theme-high-contrast = high-contrast
language-auto = automatic

list-separator = {", "}
list-and = { $others } and { $last }
list-or = { $others } or { $last }
versus = { $black } v { $white }
title-game = Game { $game }

button-abort = Abort
button-accept = Accept
# Leaves a panel, or undoes a choice in one.
button-back = Back
# Drops a move that is half chosen.
button-cancel = Cancel
# Withdraws one's own challenge.
button-cancel-challenge = Cancel
button-confirm = Confirm
button-continue-here = Continue here
button-continue-game = Continue { $game } here
button-count = Count
button-count-and-lose = Count and lose
button-decline = Decline
button-draw = Draw
button-export = Export
button-forget-me = Forget me
button-hint = Hint
button-more = More
button-move = Move
button-newer = Newer
button-next-lesson = Next
button-next-page = Next
button-next-puzzle = Next
button-older = Older
button-play = Play
button-previous-page = Back
button-rematch = Rematch
button-replay = Replay
button-resign = Resign
button-review = Review
button-rules = Rules
button-show-me = Show me
button-start = Start
button-stop = Stop
button-swap = Swap
button-take-back = Take back
button-undo = Undo
unnamed-player = Player
