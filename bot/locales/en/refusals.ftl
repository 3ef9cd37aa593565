## Why a request changes nothing. Each is private, and says what would work instead.

unknown = I don't know that command or button; it may be from another version. `/help` lists what I can do.

challenge-self = You can't challenge yourself. Name someone else, leave `opponent` out for an open challenge, or set `level` to play the computer.
challenge-bot = { $name } is a bot and can't play. To play the computer, set `level` instead.
level-with-person = `level` is for games against the computer. Leave out `level` or `opponent`.
coach-with-person = The coach only helps against the computer. Leave out `coach` or `opponent`.
no-such-level = The computer's levels are 1 to 6.
bad-seega-size = That won't work: Seega is played on size 5, 7 or 9.
bad-mingmang-size = That won't work: Ming Mang is played on sizes 4 to 25.
bad-pieces = That won't work: Seega 3×3 is played with 3 or 4 pieces each.
bad-limit = That won't work: the limit is a number from 0 to 10000.
wrong-channel = In this server, games start in { $channels }.
too-many-challenges = You have { $limit } challenges waiting for an answer, which is the limit. Cancel one, or wait for one to expire.
too-many-games = { $name } already has { $limit } games going, which is the limit. One must end first; `/games` lists yours.
other-already-playing = { $name } already has a game in this channel, and I can't open a thread here for a second. Try another channel.
already-playing = You already have a game in this channel, and I can't open a thread here for a second. `/board` shows the first; another channel takes a second.
challenge-gone = This challenge is no longer open: it was taken, withdrawn or has expired. `/challenge` starts a new one.
not-your-challenge = This challenge is for someone else. `/challenge` starts one of your own.
own-challenge = This is your own challenge. Wait for an answer, or press **Cancel**.
open-to-all = This challenge is open to anyone, so there's no need to decline it.
not-the-challenger = Only { $name } can cancel this challenge.
rematch-offered = You have already offered a rematch. It starts when your opponent accepts.
opponent-gone = That opponent is no longer here. `/challenge` finds a new one.

no-game = You have no game in this channel. `/play` starts one, and `/games` finds your others.
# The result stands between these two.
game-ended = Your game in this channel is over.
game-ended-next = `/play` starts another, and `/games` finds any elsewhere.
player-has-no-game = { $name } has no game in this channel.
bystander = This game is between { $black } and { $white }. `/play` starts one of your own.
out-of-time = That comes too late: the time of { $name } has run out.
not-your-turn = It's not your turn: { $name } is to move.
old-button = That button is from an earlier position. Use the newest board, or `/board` to post it again.
already-selected = { $square } is selected. Tap the next square, or { $square } again to clear it.
game-over = That game is over. `/history` lists your finished games.
not-stranded = That game can be played where it is: { $place }. `/board` there shows it.
continue-in-same-server = A game between people stays in its own server. Use `/games` in a channel there that you can both see.
game-set-aside = I can't read my record of game { $game }, so I have set it aside, unchanged. It has no clock and costs no rating. Whoever hosts me may be able to mend it.

already-offered = You have already made that offer. It stands until your opponent answers or moves.
too-many-offers = You have made { $limit } offers in this turn, which is the limit. You can offer again after the next move.
offer-gone = That offer no longer stands: it was answered or replaced, or someone moved.
own-offer = That's your own offer. Your opponent answers it.
position-changed = The position changed while I was thinking that over. Please ask again.
nothing-to-undo = You haven't moved yet, so there's nothing to take back.
too-late-to-abort = Both players have moved, so it's too late to abort. Use `/resign` or `/draw`, or ask someone else with Manage Messages.
not-moderator = Aborting someone else's game takes the Manage Messages permission.

no-finished-games = You have no finished games yet. `/play` starts one.
no-such-game = I can't find that finished game. Pick one from the list as you type, or see `/history`.
game-not-a-number = Give `game` only a number, such as `12`, or pick a game from the list as you type. The number is under the game's board.
game-place-unknown = I couldn't check where that game is, since Discord did not answer. Try again, or use the command in the game's own channel.
hint-against-person = Hints are only for games against the computer. After this game, `/review` shows its turning points.
cannot-attach = I need the **Attach Files** permission here to send that. Try another channel, or a direct message.
not-delivered = Discord didn't take my answer. Please try again.
too-fast = That's { $limit } heavy commands in a minute, which is the limit. Try again { $when }.

server-only = That only works in a server.
not-manager = Changing the server's settings takes the Manage Server permission. `/settings me` has your own.
too-many-channels = The list holds at most { $limit } channels. Remove one, or use `all-channels`.

database-slow = My database is not answering just now. Please check `/board` in a moment, then try again.
database-failed = I can't use my database just now. Please check `/board` in a moment, then try again.
bug = Something went wrong on my side. Your games are safe: `/board` shows where you stand.
challenge-unseen = Nobody else can see this conversation, so nobody could accept. Challenge them in a server or a chat that you share. Here, `/play` starts a game against the computer.
challenge-out-of-reach = You can't play in the channel of that challenge. Choose another, or post your own.
challenge-accept-there = I couldn't check that you can play there. Press **Accept** on its card, in { $place }.
game-still-going = Your game here is still going, and this is for finished games. `/export` gives its moves so far.
export-game-and-all = Give `game` for one game, or `all` for every game, but not both.
