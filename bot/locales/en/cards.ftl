## Challenges. $opponent is a mention, and $when reads like "in 3 days".

challenge-direct = { $opponent }, { $name } challenges you to **{ $variant }**.
challenge-rematch = { $opponent }, { $name } challenges you to a rematch at **{ $variant }**.
challenge-open = Who will play { $name } at **{ $variant }**? Anyone may accept.
challenge-quiet = Nobody was pinged, since { $name } has challenged this person several times today.
terms-random-sides = Random sides
terms-side = { $side ->
    [white] { $name } plays White
   *[black] { $name } plays Black
}
terms-swap = White may swap
terms-pace = { $pace } a turn
terms-rated = rated
terms-unrated = unrated
terms-expires = expires { $when }
unrated-outside-server = Games outside a server are not rated.
unrated-by-choice = Not rated, as { $name } chose.
unrated-solved = Seega 3×3 is not rated, since it is solved: perfect play is known.
unrated-short-limit = Games with a `limit` under { $least } are not rated, since they are counted too soon.
challenge-accepted = { $name } accepted { $challenger }'s { $variant } challenge.
challenge-declined = { $name } declined { $challenger }'s { $variant } challenge.
challenge-cancelled = { $challenger }'s { $variant } challenge was cancelled.
challenge-expired = { $challenger }'s { $variant } challenge expired.
# At most 30 characters of its own.
thread-name = { $game }: { $one } v { $other }
playing-in-thread = { $black } and { $white } are playing **{ $variant }** in { $thread }.
opening-more = **More** has the rules, undo, draw and resign, for the whole game.

## Offers.

offer-draw = { $opponent }, { $name } offers a draw.
offer-count = { $opponent }, { $name } offers to stop and count: more pieces on the board wins. You have { $yours }, and they have { $theirs }.
offer-undo = { $opponent }, { $name } asks to take back their last turn, and anything played since.
offer-lasts = { $offer ->
    [draw] Your next move declines it.
   *[count] A move withdraws the offer.
}
offer-accepted = { $offer ->
    [draw] { $name } accepted { $other }'s offer of a draw.
    [undo] { $name } accepted { $other }'s request to undo.
   *[count] { $name } accepted { $other }'s offer to count.
}
offer-declined = { $offer ->
    [draw] { $name } declined { $other }'s offer of a draw.
    [undo] { $name } declined { $other }'s request to undo.
   *[count] { $name } declined { $other }'s offer to count.
}
computer-declines = { $offer ->
    [draw] The computer declines the draw, and wants to play on. `/resign` ends the game.
   *[count] The computer declines the count, and wants to play on. `/resign` ends the game.
}

reminder = { $name }, your time in { $variant } runs out { $when }. `/board` shows the game.
reminder-setting = `/settings me` turns reminders off.

## Private panels.

more-count = **Count** offers to stop now, and let more pieces win.
confirm-resignation = { $rated ->
    [yes] Resign against { $opponent }? It counts as a rated loss. To play on, dismiss this message.
   *[no] Resign against { $opponent }? It counts as a loss, but an unrated one. To play on, dismiss this message.
}
confirm-losing-count = Counting now loses you the game: you have { $yours }, and your opponent has { $theirs }. To play on, dismiss this message.
confirm-forgetting = This resigns your games in progress and erases your id, name, ratings, progress and settings, in every server. Your opponents keep their games, against “Deleted player”. **It can't be undone.**
forgotten = Done: I no longer store anything about you. Messages already posted stay in their channels.
forgotten-but-copied = The exception is a copy of my database from before an upgrade, which is deleted on { $until }.
not-forgotten = My database failed part of the way: some games may be resigned, but your data is not erased. Please run `/forget-me` again.

## Hints and the coach.

hint-try = Try **{ $turn }**.
hint-wins = It wins the game.
hint-draws = It ends the game in a draw.
hint-forced = It is your only choice.
hint-stops-win = It stops your opponent from winning on their next turn.
hint-captures = { $game ->
    [mingmang] { $count ->
        [one] It flips a piece.
       *[other] It flips { $count } pieces.
    }
   *[seega] { $count ->
        [one] It captures a piece.
       *[other] It captures { $count } pieces.
    }
}
hint-leads-to-win = The computer sees a way to win from there.
hint-saves = It saves your piece on { $square }.
hint-threatens = { $game ->
    [mingmang] It threatens to flip the piece on { $square }.
   *[seega] It threatens to capture the piece on { $square }.
}
hint-opens = Your opponent cannot move, so you must make room, and this looks the best way.
# These two are given only in Seega.
hint-centre = It takes the centre, where a piece cannot be captured.
hint-edge = It puts a piece on the edge, where it is harder to capture.
hint-corner = { $game ->
    [mingmang] It takes a corner, where a piece cannot be flipped.
   *[seega] It takes a corner, where a piece cannot be captured.
}
hint-safe = { $game ->
    [mingmang] It leaves your opponent nothing to flip.
   *[seega] It leaves your opponent nothing to capture.
}
hint-best = It leads to the best position that the computer could find.

coach-threatened = { $game ->
    [mingmang] { $count ->
        [one] Coach: your piece on { $squares } could be flipped next turn.
       *[other] Coach: your pieces on { $squares } could be flipped next turn.
    }
   *[seega] { $count ->
        [one] Coach: your piece on { $squares } could be captured next turn.
       *[other] Coach: your pieces on { $squares } could be captured next turn.
    }
}
coach-loses-pieces = { $game ->
    [mingmang] Coach: { $played } let { $reply } flip { $count } of yours. You had a safer turn.
   *[seega] Coach: { $played } let { $reply } capture { $count } of yours. You had a safer turn.
}
coach-loses-pieces-later = { $count ->
    [one] Coach: { $played } allowed { $reply }, which costs you { $count } piece more than you take, however you answer. You had a safer turn.
   *[other] Coach: { $played } allowed { $reply }, which costs you { $count } pieces more than you take, however you answer. You had a safer turn.
}
coach-loses-game = Coach: { $played } let { $reply } win the game. You had a safer turn.
coach-loses-game-later = Coach: { $played } allowed { $reply }, which wins a turn later, however you answer. You had a safer turn.
coach-reply = This is the position after your turn. Your opponent can answer **{ $reply }**.
coach-line = With your best defence, it goes on { $line }.
coach-moved-on = The game has moved on since that turn. **Undo**, under **More**, takes back your last one.
terms-length = usually about { $turns } turns each
challenge-is-back = This challenge is open again, since the player who accepted it never moved.
game-started-in = Your game has started in { $place }.
unrated-small-board = Ming Mang on a board smaller than { $size } is not rated, since a few turns decide it.
