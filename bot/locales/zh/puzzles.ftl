command-puzzle = 解一道与你的谜题等级分相近的题，或今天的每日一题
option-puzzle-game = 哪种棋；不填则两种都有可能
option-daily = 改做今天的每日一题：人人同题，可连续打卡
option-puzzle-channel = 在这个频道发布每日一题，每天一次，不通知任何人
option-puzzle-channel-off = 停止发布每日一题
button-solve = 解题
button-solution = 答案
button-skip-puzzle = 换一题
button-daily = 每日一题

setting-puzzle-channel = `puzzle-channel`：每日一题会发到 { $channel }，前提是我能查看该频道并发送消息；用 `puzzle-channel-off` 可停止
puzzle-channel-closed = 我无法在 { $channel } 发消息。请在那里授予我**查看频道**和**发送消息**权限，或另选一个频道。
setting-no-puzzle-channel = `puzzle-channel`：**关**，不发布每日一题

puzzle-title = 谜题
puzzle-daily-title = 每日一题，{ $date }
puzzle-daily-other-game = 每日一题人人相同，今天出的是另一种棋。想做你所选棋种的题，请不要填 `daily`。
puzzle-post-private = 点**解题**打开，仅你可见。
puzzle-gone = 这道题已不在我的题库里了。用 `/puzzle` 换一道吧。

puzzle-side = { $side ->
    [white] 白方先行。
   *[black] 黑方先行。
}
puzzle-goal-win = **赢下这局。**
puzzle-goal-gain = { $game ->
    [mingmang] **翻转的棋子要比失去的至少多 { $count } 枚。**
   *[seega] **吃掉的棋子要比失去的至少多 { $count } 枚。**
}
puzzle-turns = 你有 **{ $turns } 个回合**。
puzzle-reckoning = 你的最后一回合下完、对手应对之后，再计算得失。
puzzle-win-solves = 在规定回合内赢下对局也算解出。
puzzle-four-left = 只剩四子即告负。
puzzle-chains = 吃子的那枚棋子可以在同一回合连吃。

puzzle-turn = 第 { $turn } 回合，共 { $turns } 回合。
puzzle-right = 对了，继续。
puzzle-wrong = 不对。接下来会是这样：
puzzle-slower = 这样下应该也能赢，但对本题来说太慢了。这不算失误，请找更快的下法。
puzzle-out-of-turns = { $to_win ->
    [yes] 你的回合已用完，还没能获胜。
   *[no] 你的回合已用完，净得的棋子还不够。
}
puzzle-out-of-reach = 这样一来，你无法在剩下的 { $count } 个回合内确保达成目标。
puzzle-hint = 移动 { $piece } 上的棋子。
puzzle-solved = 解出来了！
puzzle-solution = 对手防守最顽强时的正解：
puzzle-ideas = 思路：{ $ideas }。

puzzle-at-stake = 你的谜题等级分：{ $rating } · 本题：{ $level }。下错、用提示或看答案都算失败。
puzzle-rated = 你的谜题等级分：{ $change }
puzzle-unrated = 你的谜题等级分：{ $rating } · 本题已计过分，不再重复计分。
puzzle-streak = 连续打卡：{ $count } 天。
puzzle-day-open = 只要不点**答案**，无论试多少次，解出来就计入连续打卡。
puzzle-day-shown = 你已看过答案，这一天不计入连续打卡。
puzzle-day-done = 今天的题已解出。下一题将于 { $when } 发布。
puzzle-past-day-done = 那一天的题已解出。

idea-barrier = 筑起壁垒
idea-row = 连成一线
idea-sacrifice = 弃子
idea-forced-opening = 强制让路
idea-blockade = 封锁
idea-zugzwang = 让对手无好棋可走
idea-fork = 捉双
idea-trap = 捉死棋子
idea-chain = 连吃
idea-double-capture = { $game ->
    [mingmang] 一步双翻
   *[seega] 一步双吃
}
idea-long-flip = 长串翻转
idea-exchange = 兑子
idea-centre = 安全的中心
idea-best-capture = { $game ->
    [mingmang] 选对翻法
   *[seega] 选对吃法
}
idea-declined-capture = { $game ->
    [mingmang] 有子不翻
   *[seega] 有子不吃
}
idea-quiet-move = 不吃子的铺垫
puzzle-solvers = 本服务器已有 { $count } 人解出
