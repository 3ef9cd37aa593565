challenge-direct = { $opponent }，{ $name } 向你发起了 **{ $variant }** 挑战。
challenge-rematch = { $opponent }，{ $name } 邀你再来一局 **{ $variant }**。
challenge-open = 谁来和 { $name } 下一局 **{ $variant }**？任何人都可以应战。
challenge-quiet = { $name } 今天已多次挑战对方，所以这次没有发出通知。
terms-random-sides = 随机分配黑白
terms-side = { $side ->
    [white] { $name } 执白
   *[black] { $name } 执黑
}
terms-swap = 白方可交换
terms-pace = 每回合 { $pace }
terms-rated = 计分
terms-unrated = 不计分
terms-expires = { $when } 过期
unrated-outside-server = 服务器之外的对局不计分。
unrated-by-choice = { $name } 选择了不计分。
unrated-solved = 施嘉棋 3×3 已被破解，最佳下法是已知的，所以不计分。
unrated-short-limit = `limit` 小于 { $least } 的对局会过早数子，所以不计分。
challenge-accepted = { $name } 接受了 { $challenger } 的 { $variant } 挑战。
challenge-declined = { $name } 拒绝了 { $challenger } 的 { $variant } 挑战。
challenge-cancelled = { $challenger } 的 { $variant } 挑战已取消。
challenge-expired = { $challenger } 的 { $variant } 挑战已过期。
thread-name = { $game }：{ $one } 对 { $other }
playing-in-thread = { $black } 和 { $white } 正在 { $thread } 下 **{ $variant }**。
opening-more = 对局中随时可以点**更多**，查看规则、悔棋、提和或认输。

offer-draw = { $opponent }，{ $name } 向你提和。
offer-count = { $opponent }，{ $name } 提议就此数子：盘上子多者胜。你有 { $yours } 子，对方有 { $theirs } 子。
offer-undo = { $opponent }，{ $name } 请求悔棋，撤回其上一回合及之后的所有着法。
offer-lasts = { $offer ->
    [draw] 你继续行棋即为拒绝。
   *[count] 只要有人行棋，提议即失效。
}
offer-accepted = { $offer ->
    [draw] { $name } 接受了 { $other } 的提和。
    [undo] { $name } 同意了 { $other } 的悔棋请求。
   *[count] { $name } 接受了 { $other } 的数子提议。
}
offer-declined = { $offer ->
    [draw] { $name } 拒绝了 { $other } 的提和。
    [undo] { $name } 拒绝了 { $other } 的悔棋请求。
   *[count] { $name } 拒绝了 { $other } 的数子提议。
}
computer-declines = { $offer ->
    [draw] 电脑拒绝和棋，想继续下。要结束对局，可用 `/resign` 认输。
   *[count] 电脑拒绝数子，想继续下。要结束对局，可用 `/resign` 认输。
}

reminder = { $name }，你在 { $variant } 对局中的时间将于 { $when } 用完。用 `/board` 查看对局。
reminder-setting = 可在 `/settings me` 中关闭提醒。

more-count = 点**数子**可提议就此结束，子多者胜。
confirm-resignation = { $rated ->
    [yes] 要向 { $opponent } 认输吗？本局将记为负，并计入等级分。想继续下，忽略此消息即可。
   *[no] 要向 { $opponent } 认输吗？本局将记为负，但不计入等级分。想继续下，忽略此消息即可。
}
confirm-losing-count = 现在数子你会输：你有 { $yours } 子，对手有 { $theirs } 子。想继续下，忽略此消息即可。
confirm-forgetting = 你进行中的对局都将按认输处理，你在所有服务器的 ID、名字、等级分、进度和设置都将清除。对手的对局记录会保留，其中的你显示为“已注销的玩家”。**此操作无法撤销。**
forgotten = 好了，我已不再保存你的任何信息。已发出的消息仍会留在各频道里。
forgotten-but-copied = 例外的是升级前留下的一份数据库副本，它将于 { $until } 删除。
not-forgotten = 我的数据库中途出错了：部分对局可能已认输，但你的数据尚未清除。请再运行一次 `/forget-me`。

hint-try = 试试 **{ $turn }**。
hint-wins = 这样能直接获胜。
hint-draws = 这样会以和棋结束对局。
hint-forced = 这是你唯一的选择。
hint-stops-win = 这样能阻止对手在下一回合获胜。
hint-captures = { $game ->
    [mingmang] 这样能翻转 { $count } 子。
   *[seega] 这样能吃掉 { $count } 子。
}
hint-leads-to-win = 电脑算出此后有取胜的办法。
hint-saves = 这样能保住你在 { $square } 的棋子。
hint-threatens = { $game ->
    [mingmang] 这样能威胁翻转 { $square } 上的棋子。
   *[seega] 这样能威胁吃掉 { $square } 上的棋子。
}
hint-opens = 对手无子可走，你必须让路，这种让法看起来最好。
hint-centre = 这样能占住中心，那里的棋子不会被吃。
hint-edge = 这样能把棋子放到边上，更不容易被吃。
hint-corner = { $game ->
    [mingmang] 这样能占住一个角，那里的棋子不会被翻转。
   *[seega] 这样能占住一个角，那里的棋子不会被吃。
}
hint-safe = { $game ->
    [mingmang] 这样对手就无子可翻。
   *[seega] 这样对手就无子可吃。
}
hint-best = 这样能形成电脑所能找到的最好局面。

coach-threatened = { $game ->
    [mingmang] { $count ->
        [1] 教练：你在 { $squares } 的棋子下回合可能被翻转。
       *[other] 教练：你在 { $squares } 的这些棋子下回合可能被翻转。
    }
   *[seega] { $count ->
        [1] 教练：你在 { $squares } 的棋子下回合可能被吃。
       *[other] 教练：你在 { $squares } 的这些棋子下回合可能被吃。
    }
}
coach-loses-pieces = { $game ->
    [mingmang] 教练：你下 { $played }，给了对手用 { $reply } 翻转你 { $count } 子的机会。本来有更稳妥的下法。
   *[seega] 教练：你下 { $played }，给了对手用 { $reply } 吃你 { $count } 子的机会。本来有更稳妥的下法。
}
coach-loses-pieces-later = 教练：你下 { $played }，给了对手下 { $reply } 的机会，那样无论怎么应对，你都会净亏 { $count } 子。本来有更稳妥的下法。
coach-loses-game = 教练：你下 { $played }，给了对手用 { $reply } 获胜的机会。本来有更稳妥的下法。
coach-loses-game-later = 教练：你下 { $played }，给了对手下 { $reply } 的机会，那样无论怎么应对，对手再过一回合就能获胜。本来有更稳妥的下法。
coach-reply = 这是你下完那一回合的局面。对手可以应 **{ $reply }**。
coach-line = 如果你以最佳着法防守，后续变化是 { $line }。
coach-moved-on = 那一回合之后，对局已有新的进展。点**更多**里的**悔棋**，可撤回你的上一回合。
terms-length = 每方通常约 { $turns } 回合
challenge-is-back = 接受此挑战的人一步未走，所以挑战重新开放。
game-started-in = 你的对局已在 { $place } 开始。
unrated-small-board = 棋盘小于 { $size } 的密芒棋几个回合就见分晓，所以不计分。
