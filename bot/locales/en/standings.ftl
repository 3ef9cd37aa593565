## /stats and /leaderboard.

stats-none = No finished games here yet for { $name }. `/challenge` starts one.
stats-heading = Results here for **{ $name }**
stats-rating = { $count ->
    [one] **{ $game }**: rating { $rating } after { $count } rated game
   *[other] **{ $game }**: rating { $rating } after { $count } rated games
}
stats-no-rating = **{ $game }**: no rating
stats-results = { $computer ->
    [yes] against the computer: { $won } won, { $drawn } drawn, { $lost } lost
   *[no] against people: { $won } won, { $drawn } drawn, { $lost } lost
}
stats-graph = The graph shows the { $game } rating.
option-stats-versus = Count only the games against this opponent
stats-versus = Results here for **{ $name }** against **{ $opponent }**
stats-versus-results = **{ $game }**: { $won } won, { $drawn } drawn, { $lost } lost
stats-versus-none = { $name } and { $opponent } have finished no game against each other here. `/challenge` starts one.
stats-versus-self = That is the same person twice. Give `versus` an opponent, or leave it out.

option-leaderboard-season = Which season (default: the present one)
leaderboard-season = { $over ->
    [yes] **Season { $season }**, as it ended
   *[no] **Season { $season }**
}
leaderboard-button-season = Season { $season }
leaderboard-entry = { $count ->
    [one] { $rating } { $name } · { $count } game
   *[other] { $rating } { $name } · { $count } games
}
leaderboard-row = { $place }. { $entry }
leaderboard-own = Place { $place }: { $entry }
leaderboard-provisional = Provisional
leaderboard-empty = { $over ->
    [yes] Nobody had a rating in this game.
   *[no] Nobody has a rating here yet. `/challenge` someone to get the first.
}
leaderboard-no-such-season = This server is in season { $season }. Choose that or an earlier one.
provisional = A rating with ? is provisional: it needs more recent games.
stats-tournaments-won = Tournaments won: { $count }
