## Commands and options: at most 100 characters, with no markdown.

command-tournament = Tournaments that run themselves
command-tournament-create = Open a tournament in this channel (needs Manage Events or Manage Server)
command-tournament-standings = Show a tournament's points, tie-breaks and crosstable
command-tournament-withdraw = Leave a tournament
command-tournament-cancel = Call a tournament off (for its organiser, or with Manage Server)
option-tournament-new-name = What to call it
option-tournament-name = Which tournament (default: the one in this channel)
option-tournament-format = Who meets whom (default: round robin for up to 8 players, else Swiss)
option-tournament-size = The board: 5, 7 or 9 for Seega (default: 5), or 4 to 25 for Ming Mang (default: 8)
option-tournament-rounds = The rounds of a Swiss (default: enough to find a winner)
option-tournament-double = Each pairing plays two games, one with each colour (default: no)
option-tournament-rules = Seega's rule set (default: standard)
option-tournament-goal = How to win at Seega (default: capture)
option-tournament-pieces = Pieces each in Seega 3×3 (default: 3)
tournament-round-robin = Round robin
tournament-swiss = Swiss

button-tournament-join = Join
button-tournament-leave = Leave
button-tournament-standings = Standings
button-tournament-withdraw = Withdraw
button-tournament-cancel = Cancel the tournament
# Sends the next file of records.
button-next-file = Next

## The card. $limit is 20 or 256, and $small is 8.

tournament-format-open = Up to { $small } players all meet each other (round robin). With more, up to { $limit }, each round pairs players with similar scores (Swiss).
tournament-format-round-robin = Round robin: everyone meets everyone. There is room for { $limit } players.
tournament-format-swiss = Swiss: each round pairs players with similar scores. There is room for { $limit }.
tournament-format-swiss-rounds = { $rounds ->
    [one] Swiss, of one round. There is room for { $limit } players.
   *[other] Swiss: each of { $rounds } rounds pairs players with similar scores. There is room for { $limit }.
}
tournament-invitation = Press **Join** to play. It begins when { $name } presses **Start**.
tournament-invitation-unowned = Press **Join** to play. It begins when someone with Manage Events or Manage Server presses **Start**.
tournament-roster-empty = Nobody has joined yet.
tournament-roster = { $count ->
    [one] **{ $count } player:** { $names }
   *[other] **{ $count } players:** { $names }
}
tournament-and-more = { $names } and { $count } more
tournament-terms-double = two games a round, one with each colour

## How far a tournament has come.

tournament-state-round = { $format }, round { $round } of { $rounds }.
tournament-state-completed = All rounds have been played.
tournament-state-too-few = It ended early, since fewer than two players were left.
tournament-state-no-pairing = It ended early: those who stayed could not be paired again without a repeated pairing or an unfair bye.
tournament-state-cancelled = It was cancelled.
tournament-state-channel-gone = It ended early, since its channel was deleted.
tournament-state-no-threads = Some games are waiting for their threads.

## News. $name is the tournament's, except in the three lines about a player with no game.

tournament-round-begins = **{ $name }**: round { $round } of { $rounds } begins. Each game gets a thread below.
tournament-round-unplayed = **{ $name }**: round { $round } of { $rounds } has no game to play.
tournament-bye = { $name } has a bye this round, which scores as a win.
tournament-rest = { $name } has no game this round.
tournament-forfeit-win = { $name } wins this round by forfeit.
tournament-call-footer = { $name } · round { $round }
# It is cut at 100 characters.
tournament-thread = Round { $round }: { $black } v { $white } · { $name }
tournament-thread-bare = Tournament game, round { $round }
tournament-withdrew = { $player } has withdrawn from **{ $name }**.
tournament-withdrawn-barred = { $player } is withdrawn from **{ $name }**, having been barred from games here.
tournament-withdrawn-absent = { $player } is withdrawn from **{ $name }**, having twice let the time run out without a move.
tournament-no-threads = I can't open threads for **{ $name }**, so some games have not started, and their clocks are not running. Please check that I have **Create Public Threads** here. I'll keep trying, and if that fails, those games will be played in this channel.
tournament-organiser = Organiser: { $name }
tournament-thread-gone = The thread of { $black } and { $white } in **{ $name }** was deleted or locked, so their game is called off. Neither scores.
tournament-game-plays-on = **{ $name }** was cancelled. Play on: this is now an ordinary game, still rated if it was.
tournament-game-forfeited = A player who leaves forfeits their game, so this one ends here.
tournament-walkover = { $player } wins a game of **{ $name }** by forfeit, before it began.
tournament-walkover-double = { $player } wins both games of this round of **{ $name }** by forfeit, before they began.
tournament-busy = The game of { $black } and { $white } in **{ $name }** has to be played in this channel, where one of them has another game going. Please finish that one: whoever is still in another game here { $when } forfeits.
tournament-cancelled-by = { $player } has cancelled **{ $name }**.
tournament-winner = { $players } wins **{ $name }**!
tournament-winners = { $players } share first place in **{ $name }**!
tournament-no-winner = **{ $name }** is over, with no winner.

## Standings. $points and $tiebreak read like 2½.

tournament-row = { $row } { $name } · **{ $points }** ({ $tiebreak })
tournament-row-shared = shares place { $place }
tournament-row-withdrawn = withdrawn
tournament-key-round-robin = Ranked by **points**, then Sonneborn-Berger (in brackets), then the games between them. + and − are forfeits; ⊘ has no result.
tournament-key-swiss = Ranked by **points**, then Buchholz (in brackets), then the games between them. + and − are byes and forfeits; ⊘ has no result. The picture shows each round's opponent, colour and result.
tournament-columns-opponents = Each column is the opponent of that number.
tournament-columns-rounds = Each column is a round, with the opponent's number and the result.
alt-tournament-crosstable = Crosstable of rows { $first } to { $last }, whose points are { $totals }.
alt-tournament-spreadsheet = The whole standings, with every round, for a spreadsheet
alt-tournament-games = The records of a tournament's games
tournament-exported = { $count ->
    [one] The record of { $count } game from **{ $name }**.
   *[other] The records of { $count } games from **{ $name }**.
}
export-goes-on = The rest do not fit in this file. **Next** sends them.

## Private questions and answers.

tournament-confirm-withdrawal = Withdraw from **{ $name }**? You lose any game that you have not finished, and can't rejoin. Your results so far stand. To play on, dismiss this message.
tournament-you-withdrew = You have left **{ $name }**.
tournament-confirm-cancelling = Cancel **{ $name }**? Nobody wins it, and no more rounds are played. Its games in progress go on as ordinary games, still rated if they were. **It can't be undone.** To let it go on, dismiss this message.
tournament-confirm-cancelling-unstarted = Cancel **{ $name }**? Everyone who has joined loses their place. **It can't be undone.** To keep it, dismiss this message.
tournament-you-cancelled = You have cancelled **{ $name }**.

## Refusals.

tournament-not-manager = Running a tournament takes the Manage Events or Manage Server permission. Anyone can start a game with `/play`.
tournament-needs-threads = Each tournament game gets a thread, and I can't open threads here. Use an ordinary text channel where I have **Send Messages**, **Create Public Threads** and **Send Messages in Threads**.
tournament-bad-name = A tournament's name has 1 to { $limit } characters.
tournament-bad-rounds = A Swiss has 1 to { $limit } rounds.
tournament-rounds-are-fixed = A round robin has as many rounds as it takes for everyone to meet. Leave out `rounds`, or choose the Swiss `format`.
tournament-foreign-option = { $game } has no choice of { $option }. Leave that option out.
tournament-too-many = This server has { $limit } unfinished tournaments, which is the limit. Wait for one to end, or use `/tournament cancel`.
tournament-name-taken = This server already has an unfinished tournament called **{ $name }**. Choose another name.
tournament-gone = That tournament is no longer here. `/tournament create` opens a new one.
tournament-is-over = **{ $name }** is over. `/tournament create` opens a new one.
tournament-has-started = **{ $name }** has already started. `/tournament standings` shows how it stands, and `/tournament withdraw` takes a player out.
tournament-not-started = **{ $name }** has not started, so it has no standings yet. Ask again in { $place } for its card, with **Join**.
tournament-barred = You are barred from games in this server, so you can't join. A moderator can lift that.
tournament-already-joined = You have already joined. You will be pinged when it begins, and **Leave** takes you out.
tournament-not-joined = You have not joined this tournament. **Join** puts you in.
tournament-full = This tournament has { $limit } players, which is the limit. You can join if someone leaves.
tournament-not-organiser = Only the organiser, { $name }, or someone with Manage Events or Manage Server can start this tournament.
tournament-too-few-players = A tournament needs at least two players. Press **Start** when more people have joined; you can **Join** too.
tournament-too-many-rounds = { $wished } rounds can't fit { $count } players, since nobody meets the same opponent twice. Wait until { $needed } have joined, or use `/tournament cancel` and create it again with `rounds` at most { $most }.
tournament-may-not-cancel = Only its organiser, or someone with Manage Server, can cancel a tournament. `/tournament withdraw` takes you out of it.
tournament-none = There is no such tournament in this server. `/tournament create` opens one.
tournament-none-entered = You are not playing in any such tournament here. **Join**, on a tournament's card, puts you in.
tournament-no-such-name = I can't find a tournament of that name. Pick one from the list as you type.
tournament-which = Which tournament? Set `name` to { $names }.
tournament-no-games-yet = No game of this tournament has been played to its end yet. Try again once one has.
tournament-no-abort = A player can't abort a tournament game. Use `/resign` or `/draw`, or `/tournament withdraw` to leave the tournament.
option-tournament-starts = When it starts by itself: a delay such as 2h or 3d, or a Discord timestamp
option-tournament-repeat = When it starts, post the next one, until it is cancelled or twice called off
choice-weekly = weekly
tournament-invitation-timed = Press **Join** to play. It starts by itself on { $time } ({ $when }), if at least two have joined.
tournament-state-called-off = It was called off, since fewer than two had joined.
tournament-called-off = {"**"}{ $name }** is called off, since fewer than two had joined when it was to start.
tournament-series-lapsed = {"**"}{ $name }** no longer repeats, since it was called off twice running. `/tournament create` begins it again.
tournament-series-blocked = I can't post the next edition of **{ $name }**: this server has too many unfinished tournaments, or one of that name. It no longer repeats; `/tournament create` begins it again.
tournament-series-cancelled = It will no longer repeat, and any card for its next week is cancelled too.
tournament-bad-start = I can't read that as a time. Give `starts` a delay such as `90m`, `2h` or `3d`, or a Discord timestamp.
tournament-start-out-of-range = The time in `starts` must be in the future, and within a year.
tournament-results = {"**"}{ $name }**: the results of round { $round }
tournament-results-more = {"**"}Standings** has the other games.
tournament-result-won = { $one } beat { $other }
tournament-result-forfeit = { $one } beat { $other } by forfeit
tournament-result-drawn = { $one } and { $other } drew
tournament-result-none = { $one } and { $other }: no result
