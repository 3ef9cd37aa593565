command-analyse = 逐回合查看已结束的对局或棋谱，试下并请电脑支招
command-review = 复盘已结束的对局，查看转折点
option-study-file = 要打开的棋谱，须为文本文件
option-study-number = 文件中有多局时，要打开第几局

study-button-first = 开头
study-button-back = 上一步
study-button-next = 下一步
study-button-last = 结尾
study-button-best = 最佳着法
study-button-follow = 查看变化
study-button-play = 从这里下
study-button-game = 回到实战
study-button-analyse = 分析

study-file-title = 上传的棋谱
study-start = 初始局面。
study-turn = 第 { $turn } 回合（共 { $turns } 回合）：
study-trying = 从第 { $turn } 回合起试下：{ $turns }。
study-to-move = { $side ->
    [white] 轮到白方行棋。
   *[black] 轮到黑方行棋。
}
study-try-for = { $side ->
    [white] 你可以替白方试下。
   *[black] 你可以替黑方试下。
}
study-played-next = 实战接下来是 { $turn }。你可以试试别的着法。
study-played-on = 一局不计分的 **{ $variant }** 开始了，起始局面来自分析棋盘。
study-exported-so-far = 这份棋谱到你分析棋盘上的局面为止。

study-best = 最佳着法是 **{ $turn }**。
study-line = 电脑预计的后续：{ $turns }。
study-line-key = 虚线圈标出最佳着法，圆点标出预计的下一回合。
study-level = 双方大致均势。
study-slightly-ahead = { $side ->
    [white] 白方稍优。
   *[black] 黑方稍优。
}
study-ahead = { $side ->
    [white] 白方占优。
   *[black] 黑方占优。
}
study-far-ahead = { $side ->
    [white] 白方大优。
   *[black] 黑方大优。
}
study-forced-win = { $side ->
    [white] 白方有必胜下法。
   *[black] 黑方有必胜下法。
}
study-forced-draw = 双方都下最佳着法则为和棋。

study-over = 这已是终局局面。点**上一步**，回到还能继续下的局面。
study-line-too-long = 最多只能连续试下 { $limit } 步。想继续，请**导出**当前局面，再上传给 `/analyse`。
study-gone = 这份分析我已不再保存。上传的棋谱和试下的着法闲置 { $days } 天后就会删除，每人最多保留 { $files } 份棋谱。用 `/analyse` 可重新打开。

study-point = 第 { $turn } 回合：{ $name } 下了 { $played }。
study-point-better = 下 **{ $better }** 更好。
study-cost-loses = 这一手直接导致输棋。
study-cost-draws = 这一手使对局以和棋结束。
study-cost-misses-win = { $count ->
    [1] 这一手错过了当场获胜的机会。
   *[other] 这一手错过了 { $count } 回合内必胜的机会。
}
study-cost-allows-win = { $count ->
    [1] 这一手让对手可以用 { $reply } 获胜。
   *[other] 这一手让对手可以下 { $reply }，{ $count } 回合内必胜。
}
study-cost-allows-capture = { $game ->
    [mingmang] 这一手让对手可以用 { $reply } 翻转 { $count } 子。
   *[seega] 这一手让对手可以用 { $reply } 吃掉 { $count } 子。
}
study-cost-misses-capture = { $game ->
    [mingmang] 这一手错过了翻转 { $count } 子的机会。
   *[seega] 这一手错过了吃掉 { $count } 子的机会。
}
study-cost-allows-trap = 这一手让对手可以用 { $reply } 捉死至少 { $count } 子，怎么应对都救不了。
study-cost-position = 电脑认为这样下局面较差。
study-no-points = 图表显示双方的优劣变化。我没有发现转折点。
study-review-key = 图表显示双方的优劣变化。

study-file-kept = 这份棋谱闲置 { $days } 天后会删除，我最多为你保留 { $files } 份。用 `/forget-me` 可清除。
study-game-and-file = `game` 和 `file` 请只填一项。
study-number-needs-file = `number` 要和 `file` 一起用，用来选择文件中的一局。
study-no-such-number = 文件中的最后一局是第 { $last } 局。不填 `number` 即可从列表中选择。
study-games-heading = 这个文件里有多局棋，请选一局打开。当前为第 { $first } 至 { $last } 局，共 { $total } 局。
menu-study-game = 选择对局
menu-study-page = 跳到其他对局
study-round = 第 { $round } 轮
study-file-too-large = 文件太大了：单份棋谱不能超过 1 MiB，含多份棋谱的文件不能超过 4 MiB 和 { $most } 局。请拆分后分别上传。
study-file-not-downloaded = 我没能从 Discord 下载这个文件。请重新上传。
study-file-empty = 文件是空的。用 `/export` 可以看看棋谱的样子。
study-file-not-text = 这个文件不是 `UTF-8` 文本。如果它是棋谱，请用文本编辑器打开，选择“另存为”并把编码设为 `UTF-8`，再重新上传。
study-file-no-game = 这个文件不是棋谱。棋谱是以 `[Game "seega"]` 这类标签开头的文本；用 `/export` 可得到示例。
study-file-refused = 我打不开这份棋谱。
study-file-refused-at = 我打不开这份棋谱，问题出在第 { $line } 行。
study-game-refused = 我打不开这个文件，问题出在第 { $number } 局。
study-game-refused-at = 我打不开这个文件，问题出在第 { $number } 局，即第 { $line } 行。
study-file-mend = 请改正后重新上传。
study-fault-no-game = 每份棋谱都需要 `[Game "seega"]` 这类标签。
study-fault-malformed-tag = 标签应写成 `[Name "value"]`。
study-fault-repeated-tag = { $tag } 标签出现了两次。
study-fault-tag-words = { $tag } 标签的值必须是 { $words }。
study-fault-tag-number = { $tag } 标签的值必须是 { $least } 到 { $most } 之间的数。
study-fault-tag-fixed = 这个棋种的 { $tag } 标签只能是 { $value }，或者不写。
study-fault-tag-turn = 没有 `Position` 标签时，`Turn` 必须是 `black`。
study-fault-tag-result = 这个 `Termination` 需要 `Result` 标签，其值为 { $results }。
study-fault-board = `Position` 必须是由 `b`、`w` 和 `.` 组成的方阵，各行用 `/` 分隔。
study-fault-position = 无法从这个 `Position` 开局：大小须与棋盘一致，双方须有足够的棋子，且行棋方须有棋可走。
study-fault-misplaced = “{ $word }”的位置不对：着法应写在标签之后、结果之前。
study-fault-unclosed-comment = 有一条注释只有开头，没有闭合。
study-fault-result = 结果与着法矛盾。如果这些着法没有下到终局，就需要 `[Termination "resigned"]` 这类标签。
study-fault-ended = 所写的结果或 `Termination` 与对局矛盾，实际结局是：
study-fault-garbled = “{ $word }”不是着法。
study-fault-no-target = { $square } 上的棋子缺少目标位置。
study-fault-illegal = 着法 { $tried } 不合规则。
study-fault-other = 有部分内容无法读取。

guard-live-position = 这个局面与你正在进行的对局 { $game } 太接近，所以我不能支招，也不能陪你下。等那局棋有了新进展或结束后再试吧。
guard-live-review = 本局中的某个局面与你正在进行的对局 { $game } 太接近，所以我不能复盘。等那局棋有了新进展或结束后再试吧。
guard-coach-silent = 这个局面与你正在进行的对局 { $game } 太接近，所以教练暂不点评。
study-marks-key = 圆点标出实战着法，虚线圈标出更好的着法，实心箭头（如有）标出对方的惩罚手段。
study-graph-tap = 曲线向上表示黑方占优。点按图表可跳到那一回合。
study-button-point = 第 { $turn } 回合
