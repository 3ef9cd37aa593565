## /games and /history. $when reads like "in 3 days".

games-none = You have no games in progress. `/play` starts one.
games-heading = Your games
games-your-turn = **Your turn**, due { $when }
games-your-turn-stopped = **Your turn**, clock stopped
games-their-turn = Their turn, due { $when }
games-computers-turn = Their turn
games-against = { $variant } v { $opponent }
games-stranded = the channel of game { $game } is closed
games-moved = your opponent has moved game { $game } there
games-challenged = **{ $name } challenges you** to { $variant }
games-challenging = Your { $variant } challenge to { $opponent }
games-challenging-anyone = Your open { $variant } challenge

history-heading = **Your finished games**, page { $page }
history-won = **Won** v { $opponent }
history-drew = **Drew** v { $opponent }
history-lost = **Lost** v { $opponent }
history-aborted = **Aborted** v { $opponent }
history-tip = Give a game's number to `/replay`, `/review` or `/export`.
export-as-text = I can't attach files here, so this is the record as text.
replay-dropped = { $count ->
    [one] I dropped { $count } frame to keep the file small. `/export` has every move.
   *[other] I dropped { $count } frames to keep the file small. `/export` has every move.
}

## /settings. What is in backticks is an option's name, and stays English.

settings-yours = Your settings
setting-language = `language`: **{ $language }**, for what only you see, and the games that you start
setting-theme = `theme`: **{ $theme }**, for the games that you start and your private views
setting-confirm-unset = `confirm`: **unset**, so you preview a move in the picker, but not on a grid of buttons
setting-confirm = { $on ->
    [yes] `confirm`: **on**, a preview before each move
   *[no] `confirm`: **off**, no preview unless a move loses at once
}
setting-pings = { $on ->
    [yes] `pings`: **on**, a ping when it is your turn
   *[no] `pings`: **off**, no ping for turns; reminders and results still ping
}
setting-reminders = { $on ->
    [yes] `reminders`: **on**, one ping before your time runs out
   *[no] `reminders`: **off**, no ping before your time runs out
}
setting-text-board = { $on ->
    [yes] `text-board`: **on**, text instead of pictures in your private views
   *[no] `text-board`: **off**, pictures in your private views
}
settings-server = Server settings
setting-server-language = `language`: **{ $language }**, for public messages, and for members who have not chosen their own
setting-threads = { $on ->
    [yes] `threads`: **on**, a thread for each new game
   *[no] `threads`: **off**, games stay in their channel
}
setting-old-boards = { $keep ->
    [yes] `old-boards`: **keep**
   *[no] `old-boards`: **delete**
}
setting-any-channel = Games start in **any channel**; `add-channel` limits them
setting-channels = Games start in { $channels }
export-mine = {"**"}Your games, and everything that I store about you.**
export-server = {"**"}This server's games and ratings.**
export-part = Part { $part }. Games in it: { $games }.
export-complete = There is no more.
export-nothing = There is nothing to export: I store no such games or data.
alt-export-games = The records of many games
alt-export-data = The stored data
history-open = Open a game
switch-previews = Previews
switch-pings = Pings
switch-reminders = Reminders
switch-text-board = Text board
