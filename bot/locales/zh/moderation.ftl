command-moderate = 本服务器的管理工具
command-adjudicate = 裁定进行中对局的结果（需要“管理消息”权限）
command-void = 永久作废已结束的对局，不再计入等级分（需要“管理服务器”权限）
command-extend = 给当前行棋的一方加时（需要“管理消息”权限）
command-bar = 禁赛：禁止某人在这里发起或加入对局（需要“管理服务器”权限）
command-unbar = 解除禁赛，允许某人再发起和加入对局（需要“管理服务器”权限）
command-new-season = 归档排行榜，所有等级分重新开始，无法撤销（需要“管理服务器”权限）
option-moderate-player = 对局中的任一方（默认：本频道唯一的对局）
option-moderate-game = 对局编号，见棋盘下方
option-adjudicate-result = 对局结果
option-extend-time = 给本回合加多少时间
option-void-game = 对局编号，见终局棋盘下方
option-bar-player = 哪位玩家
choice-black-wins = 黑方胜
choice-white-wins = 白方胜
choice-drawn = 和棋

adjudicated-by = { $moderator } 裁定了本局结果。
deed-adjudicated = { $moderator } 裁定了对局 { $game } 的结果。
result-adjudicated = 经管理员裁定，{ $winner } 获胜。
result-adjudicated-draw = 经管理员裁定，本局和棋。
deed-extended = { $moderator } 给对局 { $game } 的当前回合加时 { $time }。
turn-now-due = { $name } 的回合改为 { $when } 截止。
deed-voided = { $moderator } 作废了对局 { $game }。
void-recounted = 本赛季的等级分已重算，视同这局棋从未下过。
void-season-over = 该局不再计入战绩。它所在的赛季已结束，所以等级分不变。
void-was-unrated = 该局不再计入战绩。它本就不计分，所以等级分不变。
void-changes-standings = 所属比赛的积分榜也随之变动：该局双方均不得分。
history-voided = 已作废
deed-barred = { $moderator } 已禁止 { $player } 在本服务器发起或加入对局。
bar-forfeits = 被禁赛的玩家会退出这里的所有比赛，其中未下完的对局按弃权处理。
deed-unbarred = { $moderator } 解除了 { $player } 的禁赛，这位玩家又可以发起和加入对局了。
deed-new-season = { $moderator } 开启了**第 { $season } 赛季**。所有人的等级分重新开始。
deed-old-season = 仍可用 `/leaderboard` 查看第 { $season } 赛季。
deed-reset = { $moderator } 重置了 { $player } 在本服务器的等级分。
aborted-elsewhere = 你已中止对局 { $game }。双方会在该局的频道收到通知。

confirm-adjudicate-win = 要裁定本局 **{ $winner }** 胜、**{ $loser }** 负吗？
confirm-adjudicate-draw = 要裁定本局为**和棋**吗？
confirm-adjudicate-ratings = { $rated ->
    [yes] 结果将计入双方的等级分。
   *[no] 等级分不会变化。
}
confirm-adjudicate-tournament = 结果将计入所属比赛的积分榜。
confirm-void = { $recounts ->
    [yes] 要作废本局吗？该局将不再计入战绩，本赛季的等级分会去掉它重算。这会影响双方以及之后与其对弈的玩家。
   *[no] 要作废本局吗？该局将不再计入战绩，等级分不会变化。
}
confirm-new-season = 要结束**第 { $season } 赛季**吗？该赛季的排行榜将存档，本服务器所有人的等级分重新开始。
confirm-new-season-players = 有等级分的玩家：{ $count } 人。
confirm-reset = 要重置 { $player } 的以下等级分吗？它们将从排行榜移除，并从下一局计分对局重新开始。
confirm-bar = 要在本服务器对 { $player } 禁赛吗？其将永久退出正在参加的比赛，其中未下完的对局判负。
confirm-bar-forfeits = 正在参加的比赛：{ $tournaments } 场。其中进行中的对局：{ $games } 局。
confirm-final = **此操作无法撤销**，公开通知中会写明是你操作的。不想更改，忽略此消息即可。
confirm-changed = 询问之后情况有变，所以我还没有执行。现在的情况是：
confirm-outdated = 这个确认已过时，本次点击没有做任何更改。如仍需要，请重新使用该命令。

moderate-needs-messages = 这需要“管理消息”权限。请联系管理员。
moderate-needs-server = 这需要“管理服务器”权限。请联系本服务器的负责人。
moderate-no-such-game = 本服务器没有这个编号的对局。对局编号在棋盘下方。
moderate-no-live-game = 找不到符合条件的进行中对局。请填写 `player` 或 `game`；`/watch` 可列出进行中的对局。
moderate-which-game = 符合条件的对局不止一局。请在 `game` 中填写编号，编号见棋盘下方或 `/watch`。
abort-which-game = { $name } 在本服务器有多局对局。请到要中止的那局所在的频道使用 `/abort`。
moderate-other-players = 这位玩家不在对局 { $game } 中。`player` 和 `game` 请只填一项。
moderate-own-game = 你是该局的一方，所以得由其他管理员处理。
moderate-out-of-reach = 该局不在本频道或其子区中，而“管理消息”权限只管得到这里。请到该局所在的频道使用此命令，或找有“管理服务器”权限的人。
moderate-game-over = 对局 { $game } 已结束。用 `/moderate void` 可作废已结束的对局，使其不再计入等级分。
extend-computer = 现在轮到电脑，而电脑不计时。请稍后再试。
extend-too-far = 一个回合最多加时 { $limit } 天。请少加一些。
void-live = 对局 { $game } 仍在进行。可用 `/abort` 中止，或用 `/moderate adjudicate` 裁定结果。
void-already = 对局 { $game } 已经作废了。
void-unrated = 对局 { $game } 没有影响等级分，无需作废。
void-busy = 重算期间不断有新的对局结果，所以没有做任何更改。请稍后再试。
season-empty = 本赛季还没有人有等级分，没有可归档的内容。
reset-no-rating = { $player } 在本服务器没有等级分，无需重置。
moderate-self = 不能对自己这样做。请找其他有“管理服务器”权限的人。
moderate-own-tournament = 你正在参加 **{ $name }**，所以不能对该比赛的玩家或对局这样做。这得由其他管理员处理。
bar-bot = { $name } 是机器人，无法禁赛。请指定一位真人玩家。
bar-unchanged = { $barred ->
    [yes] { $name } 已被禁赛。可用 `/moderate unbar` 解除。
   *[no] { $name } 在这里没有被禁赛。
}
bar-too-many = 本服务器已禁赛 { $limit } 人，达到上限。可用 `/moderate unbar` 腾出名额。
barred-self = 你已被管理员禁赛，不能在本服务器发起或加入对局。已有的对局可以下完（比赛对局除外），也可以去别处下棋。
barred-other = { $name } 在本服务器已被禁赛。用 `/challenge` 挑战别人吧。
forgetting-keeps-bars = 如果有服务器已将你禁赛，该禁赛记录连同你的 ID 仍会保留。
forgotten-but-barred = 好了，你的信息现在只剩服务器管理员所设禁赛记录中的 ID，禁赛解除时它也会清除。已发出的消息仍会留在各频道里。
season-champion = { $game }冠军：**{ $name }**，等级分 { $rating }
