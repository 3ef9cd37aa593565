## In chat.

guest = Guest
button-open-board = Open board
button-invite = Invite by link
live-board-play = Play by touching the pieces. You can go on moving in chat too.
live-board-private = This link signs you in, so don't share it. It works once, for 15 minutes.
live-board-watch = Watch this game live. Anyone who has the link can watch.
live-board-off = The live board is switched off here. Your games go on in chat: `/games` lists them.
setup-guest = Invite a friend to **{ $variant }**. They need no Discord, and the game is unrated. **Start** gives you the link.
invitation-send = Send this link to your friend. The first to open it and press **Accept** plays you at **{ $variant }**.
invitation-terms = It expires { $when }. The game will be posted in this channel.

## The page's controls.

page-board = Board
page-turns = Turns
page-first = First position
page-back = Previous turn
page-next = Next turn
page-last = Latest position
page-flip = Turn the board
page-type-move = Type a move
page-theme = Theme
page-sound = Sound
page-sign-out = Sign out
button-next-game = Next game ({ $count })

## What the page says.

page-your-turn = Your turn
page-on-page = On the page
page-second-square = Tap a second square, or the first again to clear it.
page-preview = Tap there again to play this, or choose another square.
page-past = This is an earlier position. Tap the board to return to the game.
page-cut-off = The connection is lost. Reconnecting…
page-clock-stopped = The clock is stopped for now, and nobody loses time.
page-offer-sent = Your offer is waiting for { $name }.
page-rematch-offered = { $name } offers a rematch.
page-confirm-resignation = { $rated ->
    [yes] Resign? It counts as a rated loss.
   *[no] Resign? It counts as a loss, but an unrated one.
}
page-confirm-losing-count = Counting now loses you the game: you have { $yours }, and your opponent has { $theirs }.
page-guest-link = Keep this link, to come back to your game on any device. Whoever has it can move for you.
page-invitation = { $name } invites you to { $variant }.
page-waiting = Your challenge is waiting for an answer. The game will open here.
page-no-games = You have no games in progress. Start one in Discord, and it will open here.

## What the page refuses.

page-signed-out = You are not signed in. In Discord, press **Open board** for a link.
page-link-spent = That link is used or has expired. To play, press **Open board** in Discord for a new one.
page-only-watching = Only this game's players can do that. If you are one, press **Open board** in Discord.
page-no-such-game = There is no game at this address. Check that the link is whole.
page-invitation-gone = This invitation is taken or has expired. Ask for a new one.
page-own-invitation = This is your own invitation. Send its link to a friend.
page-inviter-busy = { $name } can't start a game just now. Open this link again later.
page-no-rematch = A rematch can't start in this game's channel just now. Press **Rematch** in Discord to see why.
page-none-waiting = No other game is waiting for you.
page-moved-on = The game had moved on, so that changed nothing.
page-computer-declines = The computer declines, and wants to play on.
page-failed = Something went wrong on my side. Check the board, then try again.
page-too-costly = You have reached the limit on heavy requests, which is { $limit } a minute. Try again in a minute.
page-too-many-pages = You have reached the limit on open pages, which is { $limit }. Close one, and this one will connect.
page-too-many-spectators = This game has reached its limit on spectators, which is { $limit }. This page will connect when one leaves.
page-host-full = The live board is full just now. This page will keep trying, and games go on in Discord.
page-too-fast = This page sent too much too fast, and will reconnect in a moment.
page-unreadable = This page sent a message that is too long or unreadable. Please reload it.

## The home page and panels.

page-home = Home
page-in-progress = In progress
page-open-record = Open a record
page-working = One moment…
page-no-games-yet = There are no games here yet.
page-local-signed-out = You are not signed in. Open the link that `custodian web` printed when it last started.
page-busy = You have too many pages or requests open just now. Try again in a moment.
