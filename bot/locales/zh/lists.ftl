games-none = 你没有进行中的对局。用 `/play` 开一局吧。
games-heading = 你的对局
games-your-turn = **轮到你**，{ $when } 截止
games-your-turn-stopped = **轮到你**，计时已暂停
games-their-turn = 轮到对方，{ $when } 截止
games-computers-turn = 轮到对方
games-against = { $variant }，对手：{ $opponent }
games-stranded = 对局 { $game } 所在的频道已关闭
games-moved = 对手已把对局 { $game } 移到该频道
games-challenged = **{ $name } 向你发起挑战**：{ $variant }
games-challenging = 你向 { $opponent } 发起的 { $variant } 挑战
games-challenging-anyone = 你发起的 { $variant } 公开挑战

history-heading = **你已结束的对局**，第 { $page } 页
history-won = **胜**，对手：{ $opponent }
history-drew = **和**，对手：{ $opponent }
history-lost = **负**，对手：{ $opponent }
history-aborted = **中止**，对手：{ $opponent }
history-tip = 对局编号可用于 `/replay`、`/review` 或 `/export`。
export-as-text = 我无法在这里添加附件，所以用文字发出棋谱。
replay-dropped = 为控制文件大小，我省略了 { $count } 帧。完整着法见 `/export`。

settings-yours = 你的设置
setting-language = `language`：**{ $language }**，用于仅你可见的消息和你发起的对局
setting-theme = `theme`：**{ $theme }**，用于你发起的对局和仅你可见的消息
setting-confirm-unset = `confirm`：**未设置**，在选择面板中行棋时会预览，在按钮棋盘上则不预览
setting-confirm = { $on ->
    [yes] `confirm`：**开**，每步棋都先预览
   *[no] `confirm`：**关**，不预览，除非这步棋会立即输棋
}
setting-pings = { $on ->
    [yes] `pings`：**开**，轮到你时通知你
   *[no] `pings`：**关**，轮到你时不通知；提醒和对局结果仍会通知
}
setting-reminders = { $on ->
    [yes] `reminders`：**开**，时间用完前提醒一次
   *[no] `reminders`：**关**，时间用完前不提醒
}
setting-text-board = { $on ->
    [yes] `text-board`：**开**，在仅你可见的消息中用文字代替图片
   *[no] `text-board`：**关**，在仅你可见的消息中显示图片
}
settings-server = 服务器设置
setting-server-language = `language`：**{ $language }**，用于公开消息，以及未自选语言的成员
setting-threads = { $on ->
    [yes] `threads`：**开**，每个新对局单独开一个子区
   *[no] `threads`：**关**，对局留在原频道
}
setting-old-boards = { $keep ->
    [yes] `old-boards`：**保留**
   *[no] `old-boards`：**删除**
}
setting-any-channel = **任何频道**都能开局；可用 `add-channel` 加以限制
setting-channels = 可以开局的频道：{ $channels }
export-mine = {"**"}你的对局，以及我所存的关于你的一切。**
export-server = {"**"}本服务器的对局和等级分。**
export-part = 第 { $part } 部分，含 { $games } 局。
export-complete = 已全部导出。
export-nothing = 没有可导出的内容：我没有保存这类对局或数据。
alt-export-games = 多局棋的棋谱
alt-export-data = 所存的数据
history-open = 打开一局
switch-previews = 预览
switch-pings = 通知
switch-reminders = 提醒
switch-text-board = 文字棋盘
