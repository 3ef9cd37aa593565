stats-none = { $name } 在这里还没有已结束的对局。用 `/challenge` 开一局吧。
stats-heading = **{ $name }** 在这里的战绩
stats-rating = **{ $game }**：等级分 { $rating }，计分对局 { $count } 局
stats-no-rating = **{ $game }**：暂无等级分
stats-results = { $computer ->
    [yes] 对电脑：{ $won } 胜 { $drawn } 和 { $lost } 负
   *[no] 对玩家：{ $won } 胜 { $drawn } 和 { $lost } 负
}
stats-graph = 图为 { $game } 的等级分走势。
option-stats-versus = 只统计与这位对手的对局
stats-versus = **{ $name }** 在这里对 **{ $opponent }** 的战绩
stats-versus-results = **{ $game }**：{ $won } 胜 { $drawn } 和 { $lost } 负
stats-versus-none = { $name } 和 { $opponent } 在这里还没有一起下完过一局。用 `/challenge` 开一局吧。
stats-versus-self = 两边是同一个人。请在 `versus` 中填一位对手，或者不填。

option-leaderboard-season = 哪个赛季（默认：当前赛季）
leaderboard-season = { $over ->
    [yes] **第 { $season } 赛季**最终排名
   *[no] **第 { $season } 赛季**
}
leaderboard-button-season = 第 { $season } 赛季
leaderboard-entry = { $rating } { $name } · { $count } 局
leaderboard-row = { $place }. { $entry }
leaderboard-own = 第 { $place } 名：{ $entry }
leaderboard-provisional = 暂定
leaderboard-empty = { $over ->
    [yes] 当时没有人获得这种棋的等级分。
   *[no] 这里还没有人有等级分。用 `/challenge` 挑战别人，成为第一个吧。
}
leaderboard-no-such-season = 本服务器目前是第 { $season } 赛季。请选择本赛季或更早的赛季。
provisional = 带 ? 的等级分是暂定的，近期的对局还不够多。
stats-tournaments-won = 比赛夺冠：{ $count } 次
