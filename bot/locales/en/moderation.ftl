## /moderate. $moderator and $player are mentions, and $when reads like "in 3 days".

command-moderate = Tools for the people who run this server
command-adjudicate = Set the result of a game in progress (needs Manage Messages)
command-void = Strike a finished game from the ratings, for good (needs Manage Server)
command-extend = Give the player to move more time (needs Manage Messages)
command-bar = Keep someone from starting or joining games here (needs Manage Server)
command-unbar = Let someone start and join games again (needs Manage Server)
command-new-season = Archive the leaderboard and start all ratings afresh, for good (needs Manage Server)
option-moderate-player = One of the game's players (default: this channel's only game)
option-moderate-game = The game's number, as shown under its board
option-adjudicate-result = The result
option-extend-time = How much time to add to this turn
option-void-game = The game's number, as shown under its last board
option-bar-player = Whom
choice-black-wins = Black wins
choice-white-wins = White wins
choice-drawn = Draw

adjudicated-by = { $moderator } adjudicated the game.
deed-adjudicated = { $moderator } adjudicated game { $game }.
result-adjudicated = { $winner } wins by a moderator's decision.
result-adjudicated-draw = Draw by a moderator's decision.
deed-extended = { $moderator } added { $time } to the turn in game { $game }.
turn-now-due = The turn of { $name } is now due { $when }.
deed-voided = { $moderator } voided game { $game }.
void-recounted = This season's ratings are now as if it had never been played.
void-season-over = It no longer counts in results. Its season is over, so no rating changes.
void-was-unrated = It no longer counts in results. It was not rated, so no rating changes.
void-changes-standings = Its tournament's standings change too: neither player scores for it.
history-voided = voided
deed-barred = { $moderator } barred { $player } from starting or joining games in this server.
bar-forfeits = A barred player leaves any tournament here, and forfeits their unfinished games in it.
deed-unbarred = { $moderator } lifted the bar on { $player }, who may start and join games again.
deed-new-season = { $moderator } began **season { $season }**. Everyone's ratings start afresh.
deed-old-season = `/leaderboard` still shows season { $season }.
deed-reset = { $moderator } reset the ratings of { $player } in this server.
aborted-elsewhere = You aborted game { $game }. Its players are told in their channel.

confirm-adjudicate-win = End this game as a win for **{ $winner }** and a loss for **{ $loser }**?
confirm-adjudicate-draw = End this game as a **draw**?
confirm-adjudicate-ratings = { $rated ->
    [yes] The result counts for both players' ratings.
   *[no] No rating will change.
}
confirm-adjudicate-tournament = The result counts in its tournament's standings.
confirm-void = { $recounts ->
    [yes] Void this game? It will no longer count, and this season's ratings will be worked out again without it. That affects its players and those whom they played later.
   *[no] Void this game? It will no longer count in results. No rating will change.
}
confirm-new-season = End **season { $season }**? Its leaderboards are archived, and everyone's ratings in this server start afresh.
confirm-new-season-players = Players with a rating: { $count }.
confirm-reset = Reset these ratings of { $player }? They leave the leaderboard, and start afresh with their next rated game.
confirm-bar = Bar { $player } from games in this server? They are withdrawn from their tournaments for good, and lose their unfinished games there.
confirm-bar-forfeits = Their tournaments: { $tournaments }. Their games in progress there: { $games }.
confirm-final = **This can't be undone**, and a public notice will name you. To change nothing, dismiss this message.
confirm-changed = Something has changed since I asked, so I have done nothing yet. This is how it stands now:
confirm-outdated = That question is out of date, so this press changed nothing. Run the command again if you still want it.

moderate-needs-messages = That takes the Manage Messages permission. Ask a moderator.
moderate-needs-server = That takes the Manage Server permission. Ask someone who runs this server.
moderate-no-such-game = This server has no game with that number. A game's number is under its board.
moderate-no-live-game = I find no such game in progress. Give `player` or `game`; `/watch` lists the games that are on.
moderate-which-game = That fits more than one game. Give `game` its number, which is under its board and in `/watch`.
abort-which-game = { $name } has several games in this server. Use `/abort` in the channel of the one that you mean.
moderate-other-players = That player is not in game { $game }. Give only `player` or only `game`.
moderate-own-game = You play in that game, so another moderator has to do this.
moderate-out-of-reach = That game is not in this channel or its threads, and Manage Messages reaches no further. Use the command in the game's channel, or ask someone with Manage Server.
moderate-game-over = Game { $game } is over. `/moderate void` strikes a finished game from the ratings.
extend-computer = The computer is to move, and it has no clock. Try again in a moment.
extend-too-far = One turn can be given at most { $limit } extra days. Add less time.
void-live = Game { $game } is still in progress. `/abort` calls it off, and `/moderate adjudicate` sets its result.
void-already = Game { $game } is void already.
void-unrated = Game { $game } changed no rating, so there is nothing to strike.
void-busy = Results kept arriving while I counted, so nothing was changed. Please try again in a moment.
season-empty = Nobody has a rating in this season yet, so there is nothing to archive.
reset-no-rating = { $player } has no rating in this server, so there is nothing to reset.
moderate-self = You can't do that to yourself. Ask someone else with Manage Server.
moderate-own-tournament = You are playing in **{ $name }**, so you can't use this on its players or games. Another moderator has to do it.
bar-bot = { $name } is a bot, and cannot be barred. Name a person.
bar-unchanged = { $barred ->
    [yes] { $name } is barred already. `/moderate unbar` lifts that.
   *[no] { $name } is not barred here.
}
bar-too-many = This server has barred { $limit } people, which is the limit. `/moderate unbar` makes room.
barred-self = A moderator has barred you from starting or joining games in this server. You can finish those that you have, except in tournaments, and play elsewhere.
barred-other = { $name } is barred from games in this server. `/challenge` someone else.
forgetting-keeps-bars = If a server has barred you from its games, that bar stays, with your id.
forgotten-but-barred = Done: all that I still store about you is your id on the bar that a server's moderators set. It goes when they lift it. Messages already posted stay in their channels.
season-champion = { $game } champion: **{ $name }**, rated { $rating }
