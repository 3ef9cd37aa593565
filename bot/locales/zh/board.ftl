game-begins = **{ $variant }** 对局开始。
rules-explain = 规则见 `/rules`。
aim-three = 三子连线即获胜。
aim-flip = 用你的两枚棋子夹住一串对方棋子，即可将其翻转。把对方棋子全部翻转，或让对方无棋可走，即获胜。
aim-row = 五子连线即获胜；一枚棋子被对方两子夹住就会被吃掉。
aim-no-row = 五子连线即告负；一枚棋子被对方两子夹住就会被吃掉。
aim-capture = 用你的两枚棋子夹住对方一枚棋子，即可吃掉它；全部吃光，或在子数领先时筑成壁垒，即获胜。

turn-placed = { $name } 在 { $squares } 落下 { $count } 子。
turn-moved = { $game ->
    [mingmang] { $name } 滑动了 { $path }。
   *[seega] { $name } 走了 { $path }。
}
turn-took = { $game ->
    [mingmang] { $name } 滑动了 { $path }，翻转 { $count } 子。
   *[seega] { $name } 走了 { $path }，吃掉 { $count } 子。
}
taken-back = 该回合已撤回。
swapped = 双方已交换：{ $black } 改执黑并接手那两枚黑子，{ $white } 改执白。
continued-here = 原频道已无法使用，本局在这里继续。

ruling-skipped-must-open = { $other } 无子可走，跳过回合。{ $name } 必须让路：移开一枚紧挨着对方棋子的棋子。
ruling-skipped = { $other } 无子可走，跳过回合。
ruling-must-open = { $other } 无子可走，所以 { $name } 必须让路：移开一枚紧挨着对方棋子的棋子。
ruling-all-placed = 棋子已全部落下。从现在起，每回合选一枚棋子走一步。
ruling-centre = { $square } 上的棋子是安全的：中心格上的棋子不会被吃。
ruling-limit = { $game ->
    [mingmang] 若再有 { $count } 步没有翻转，就数子定胜负：子多者胜。
   *[seega] 若再有 { $count } 步没有吃子，就数子定胜负：子多者胜。
}
ruling-repetition = 若下 { $moves }，同一局面将第三次出现，对局随即结束，子多者胜。
ruling-limit-draws = 若再有 { $count } 步无人连成一线，即为和棋。
ruling-repetition-draws = 若下 { $moves }，同一局面将第三次出现，即为和棋。
ruling-first-turn = { $aborts ->
    [yes] 双方各走一回合后开始计时。两分钟内不走第一回合，对局将中止。
   *[no] 双方各走一回合后开始计时。两分钟内不走第一回合，按弃权判负。
}
ruling-may-swap = { $name } 可以不落子，点**交换**改执黑，接手这两枚棋子。
ruling-draw-offered = { $name } 已提和。用 `/draw` 接受，继续行棋即为拒绝。

to-move = 轮到 { $name } 行棋。
thinking = { $name } 正在思考……
prompt-grid-chain = { $name }，你可以连吃：点下一个格子，或点 { $piece } 停手。
prompt-grid-second-square = { $name }，请点第二个格子，或再点一次 { $square } 取消选择。
prompt-grid-place-one = { $name }，请点一个格子落子。
prompt-grid-place-two = { $name }，请点两个格子，落下两子。
prompt-grid-destination = { $name }，请为 { $piece } 点一个高亮的格子，或改选别的棋子。
prompt-grid-move = { $name }，先点棋子，再点它要去的位置。
prompt-chain = { $name }，{ $piece } 可以连吃：点下一个格子，或点**停手**。
prompt-place-one = { $name }，请在下方选一个位置，再落一子。
prompt-place-two = { $name }，本回合落两子，请在下方选第一子的位置。
prompt-move = { $name }，轮到你了：在下方选一枚棋子，或输入 `/move`。
clock-left = { $name } 剩 { $time }
due = 截止：{ $when }。

result-no-row = { $winner } 获胜：{ $loser } 连成五子，按规则告负。
result-three = { $winner } 三子连线，获胜。
result-five = { $winner } 五子连线，获胜。
result-all-captured = { $winner } 获胜：{ $loser } 已没有棋子。
result-four-left = { $winner } 获胜：{ $loser } 只剩四子或更少。
result-blocked = { $winner } 获胜：{ $loser } 无棋可走。
result-agreed-draw = 双方同意和棋。
result-resigned = { $winner } 获胜：{ $loser } 认输。
result-timeout = { $winner } 获胜：{ $loser } 超时。
result-aborted = 对局已中止。
result-more-pieces = { $winner } 以 { $count } 子比 { $fewer } 子获胜。
result-equal-pieces = 双方各有 { $count } 子，和棋。
counted-barrier = { $holder } 子数领先且已筑成壁垒：对方无法从两侧夹住其中任何一子，壁垒后又有空位可以一直等下去。再也吃不到这些棋子，因此数子定胜负。
counted-two-barriers = 双方都已筑成壁垒：任何棋子都无法被夹住，双方也都有空位可以一直等下去。再也吃不到子，因此数子定胜负。
counted-no-captures = { $game ->
    [mingmang] 已连续 { $count } 步没有翻转。
    [seega3] 已连续 { $count } 步没有连成一线。
   *[seega] 已连续 { $count } 步没有吃子。
}
counted-repetition = 同一局面出现了三次。
counted-too-long = 对局已达 10000 步。
counted-by-agreement = 双方同意数子。
aborted-by = **{ $name } 中止了对局。** 本局不计分。
aborted-no-first-turn = **{ $name } 两分钟内没有走第一回合，对局中止。** 本局不计分。
game-over-for = { $players }，对局结束了。
result-untold = 你有一局棋已结束，但我没能把结果发到它所在的频道。

rating-changes = 等级分：{ $black } · { $white }
unrated-never-moved = 有一方从未行棋，本局不计分。
unrated-stranded = 对局所在的频道已无法使用，本局不计分。

footer-pieces = { $name }：{ $count } 子
footer-placing = { $name }：已落 { $count } 子，待落 { $left } 子
footer-game = 对局 { $game }
board-is-text = 我在这里没有**添加附件**权限，所以用文字显示棋盘。
board-private-copy = 你已多次调出棋盘，所以这一份仅你可见。按钮照常可用。
stored-but-not-shown = 已保存，稍后会显示在频道里。
done-see-channel = 好了，已发到频道里。

picker-square = 请选择落子的位置。
picker-second-square = 第一子落在 { $square }。请选择第二个位置。
picker-chain = 用 { $piece } 连吃，或者停手。
picker-piece = 请选择要移动的棋子。
picker-destination = { $game ->
    [mingmang] { $piece } 要滑到哪里？
   *[seega] { $piece } 要走到哪里？
}
menu-pieces = 选择棋子
menu-squares = 选择位置
menu-pieces-in = { $several ->
    [no] { $columns } 列的棋子
   *[yes] { $columns } 各列的棋子
}
menu-squares-in = { $several ->
    [no] { $columns } 列的位置
   *[yes] { $columns } 各列的位置
}
menu-along-rank = 向左或向右
menu-along-file = 向上或向下
takes = { $game ->
    [mingmang] 翻转 { $count } 子
   *[seega] 吃 { $count } 子
}
preview-stop = **预览**：你就此停手，本回合结束。
preview-place = **预览**：你在 { $squares } 落下 { $count } 子。
preview-move = { $game ->
    [mingmang] **预览**：你滑动 { $path }。
   *[seega] **预览**：你走 { $path }。
}
preview-take = { $game ->
    [mingmang] **预览**：你滑动 { $path }，翻转 { $count } 子。
   *[seega] **预览**：你走 { $path }，吃掉 { $count } 子。
}
preview-loses = 这样下会立即输棋。
preview-not-played = 确认后才会生效。

move-garbled = 我没法把“{ $word }”识别为着法。
move-past-turn = 你的回合在“{ $word }”之前就已结束，所以这些着法都未生效。请每次只发一个回合。
move-nothing-played = 没有任何着法生效。
move-where = 要移到哪里？
move-none = 这不是有效的着法。
move-hemmed-in = 你在 { $square } 的棋子被堵住了。
illegal-off-board = { $square } 不在棋盘上，棋盘范围是 a1 到 { $corner }。
illegal-taken = { $square } 已有棋子。请选一个空位。
illegal-blocked = { $own ->
    [yes] { $tried } 被你在 { $square } 的棋子挡住了。
   *[no] { $tried } 被对手在 { $square } 的棋子挡住了。
}
illegal-centre-closed = 按传统规则，落子阶段中心格必须留空。请另选一格。
illegal-no-piece = { $square } 上没有棋子。
illegal-opponents-piece = { $square } 上是对手的棋子。
illegal-must-open = 对手无子可走，你必须让路。
illegal-must-chain = 你只能用同一枚棋子连吃，或用 `stop` 停手。
illegal-still-placing = { $tried } 不行：现在还是落子阶段。
illegal-nothing-to-place = { $tried } 不行：没有可落的棋子。
illegal-stationary = { $tried } 不行：棋子必须离开原位。
illegal-not-adjacent = { $tried } 不行：棋子只能向上、下、左或右走一格。
illegal-not-along-line = { $tried } 不行：棋子只能沿线走到相邻的点。
illegal-not-straight = { $tried } 不行：棋子只能向上、下、左或右直线滑动。
illegal-nothing-to-stop = 现在没有在连吃，无需停手。
illegal-game-over = 对局已结束。
move-can-reach = { $piece } 可以移到 { $squares }。
move-can-slide = { $piece } 最远可以滑到 { $squares }。
move-movable = 你可以移动 { $squares }。
move-movable-and-more = 你可以移动 { $squares } 或另外 { $count } 枚棋子。
move-example = 比如可以下 { $turn }。
ruling-barrier-near = 再过一回合就可能形成壁垒。子数不落后的一方若安全地筑墙自守，对局便可能结束，子多者胜。
ruling-may-count = { $name } 大幅领先，且已有一阵子无人得子。点**数子**可提议就此结束，子多者胜。
button-dont-ask = 不再询问
