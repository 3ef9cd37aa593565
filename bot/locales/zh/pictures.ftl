alt-game = { $variant }。
alt-to-place = { $side ->
    [white] 轮到白方落子。
   *[black] 轮到黑方落子。
}
alt-to-move = { $side ->
    [white] 轮到白方行棋。
   *[black] 轮到黑方行棋。
}
alt-to-chain = { $side ->
    [white] 白方可连吃或停手。
   *[black] 黑方可连吃或停手。
}
alt-won = { $side ->
    [white] 白方获胜。
   *[black] 黑方获胜。
}
alt-drawn = 和棋。
alt-last-turn = { $side ->
    [white] 上一回合，白方：{ $moves }。
   *[black] 上一回合，黑方：{ $moves }。
}
alt-barrier = { $side ->
    [white] 白方的壁垒：{ $squares }。
   *[black] 黑方的壁垒：{ $squares }。
}
alt-on-board = { $side ->
    [white] 白方盘上有 { $count } 子：{ $squares }。
   *[black] 黑方盘上有 { $count } 子：{ $squares }。
}
alt-none-on-board = { $side ->
    [white] 白方盘上没有棋子。
   *[black] 黑方盘上没有棋子。
}
alt-in-hand = { $side ->
    [white] 白方手中有 { $count } 子。
   *[black] 黑方手中有 { $count } 子。
}
alt-suggested = 建议着法：{ $moves }。
alt-played = 所下着法：{ $moves }。
alt-expected = 建议着法之后，预计会下：{ $moves }。
alt-captured = 被吃：{ $squares }。
alt-flipped = 被翻转：{ $squares }。
alt-deciding = 决定胜负的棋子：{ $squares }。
alt-threatened = 受威胁：{ $squares }。
alt-selected = 已选中：{ $squares }。
alt-capturing-targets = { $game ->
    [mingmang] 移到这些位置可翻转棋子：{ $squares }。
   *[seega] 移到这些位置可吃子：{ $squares }。
}
alt-targets = 可移到：{ $squares }。
alt-span = { $from } 至 { $to }
alt-move = { $from } 移到 { $to }
alt-placement = 落子于 { $square }
alt-stop = 停手
alt-and-more = { $items } 等

alt-empty-graph = 空白图表。
alt-rating-graph = { $games } 局的等级分走势：最初 { $first }，最新 { $latest }，最低 { $lowest }，最高 { $highest }。
alt-advantage-graph = { $turns } 个回合的优势走势。结束时：
alt-marker = 标记 { $number }，第 { $turn } 回合：
alt-level = 双方均势。
alt-ahead = { $side ->
    [white] 白方领先 { $percent }%。
   *[black] 黑方领先 { $percent }%。
}
alt-record = 本局棋谱
alt-replay = 一局 { $variant } 的回放动画，共 { $count } 步。

key-pieces = `X` 黑方 · `O` 白方
key-vacated = { $sign } 起点
key-captured = { $sign } 被吃
key-moved = { $sign } 刚移动
key-deciding = { $sign } 决定胜负
key-placed = { $sign } 刚落下
key-flipped = { $sign } 被翻转
key-threatened = { $sign } 受威胁
key-played = { $sign } 所下着法
key-expected = { $sign } 预计后续
key-suggested = { $sign } 建议着法
key-target = { $sign } 可到达
key-capturing-target = { $game ->
    [mingmang] { $sign } 可翻转
   *[seega] { $sign } 可吃子
}
key-selected = { $sign } 已选中
alt-reply = 对方的惩罚手段：{ $moves }。
key-reply = { $sign } 应手
