## /play.

command-play = Start here: play, learn or solve a puzzle, all by tapping
home = **Custodian** plays two old games of capture: **Seega** from Egypt and **Ming Mang** from Tibet.
home-newcomer = New here? **Learn** teaches a game in five minutes. Or press **Play the computer** for a short first game, with a coach.
button-play-computer = Play the computer
button-challenge-someone = Challenge someone
button-learn = Learn
button-puzzle = Puzzle
button-my-games = My games

setup-computer = **{ $variant }** against the computer at level { $level }. Change anything below, then press **Start**.
setup-person = Challenge { $opponent } to **{ $variant }**. Change anything below, then press **Start**.
setup-anyone = Challenge anyone here to **{ $variant }**, or choose whom. Then press **Start**.
setup-coach = The coach marks your threatened pieces, explains a mistake and lets you take it back.
setup-swap = Black's first turn counts for much. With swap, White may take it over, so Black does best to open evenly.
setup-whom = Opponent: anyone
setup-level = Level { $level }
level-gentlest = For a first game
level-strongest = The strongest
switch-coach = { $on ->
    [yes] Coach: on
   *[no] Coach: off
}
switch-swap = { $on ->
    [yes] Swap: on
   *[no] Swap: off
}
switch-rated = { $on ->
    [yes] Rated: yes
   *[no] Rated: no
}
switch-first = { $computer ->
    [yes] First: the computer
   *[no] First: you
}

# Under each game in the menu. At most 100 characters.
preset-ming8 = Slide and flip. A good first game
preset-seega5 = Place your pieces, then trap theirs
preset-seega3 = Three in a row: a warm-up
preset-traditional = The centre starts empty, and captures chain
preset-seega7 = A longer Seega
preset-ming17 = The traditional board: a long game
button-two-players = Two players
setup-one-screen = **{ $variant }** for two people, who take turns on this screen. Choose a game, then press **Start**.
button-language = Language
button-settings = Settings
button-find-opponent = Find an opponent
button-post-challenge = Post a challenge
lobby-heading = These people are looking for a game. Accept one, post your own, or play the computer meanwhile.
lobby-empty = Nobody else is looking for a game just now. Post a challenge that anyone may accept, and play the computer meanwhile.
lobby-challenge = { $name } offers **{ $variant }**
switch-rules = Rules: { $rules }
preset-ming6 = Slide and flip, in a quick game
preset-ming11 = More room, and a longer game
preset-seega9 = The largest Seega
