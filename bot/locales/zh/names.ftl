game-name = { $game ->
    [mingmang] 密芒棋
    [seega3] 施嘉棋 3×3
   *[seega] 施嘉棋
}
side-name = { $side ->
    [white] 白方
   *[black] 黑方
}
side-as-player = { $side ->
    [white] 白方
   *[black] 黑方
}
computer = 电脑（{ $level } 级）
deleted-player = 已注销的玩家

variant-sized = { $game } { $size }
variant-with-options = { $name }（{ $options }）
variant-pieces = 每方 { $count } 子
variant-traditional = 传统规则
variant-row = 连五获胜
variant-no-row = 连五告负
variant-limit = { $limit ->
    [0] 不设限着
   *[other] 限着 { $limit } 步
}

pace-live = { $clock }：每方 { $minutes } 分钟，每回合加 { $seconds } 秒
pace-ten-minutes = 10 分钟
pace-hour = 1 小时
pace-day = 1 天
pace-three-days = 3 天
pace-week = 7 天

theme-natural = 自然
theme-dark = 深色
theme-high-contrast = 高对比度
language-auto = 自动

list-separator = 、
list-and = { $others } 和 { $last }
list-or = { $others } 或 { $last }
versus = { $black } 对 { $white }
title-game = 对局 { $game }

button-abort = 中止
button-accept = 接受
button-back = 返回
button-cancel = 取消
button-cancel-challenge = 撤回
button-confirm = 确认
button-continue-here = 在此继续
button-continue-game = 在此继续 { $game }
button-count = 数子
button-count-and-lose = 数子并告负
button-decline = 拒绝
button-draw = 提和
button-export = 导出
button-forget-me = 清除我的数据
button-hint = 提示
button-more = 更多
button-move = 行棋
button-newer = 较新
button-next-lesson = 下一课
button-next-page = 下一页
button-next-puzzle = 下一题
button-older = 较早
button-play = 去下棋
button-previous-page = 上一页
button-rematch = 再来一局
button-replay = 回放
button-resign = 认输
button-review = 复盘
button-rules = 规则
button-show-me = 演示
button-start = 开始
button-stop = 停手
button-swap = 交换
button-take-back = 重下
button-undo = 悔棋
unnamed-player = 玩家
