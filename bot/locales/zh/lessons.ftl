command-learn = 点一点，五分钟学会一种棋
option-learn-game = 哪种棋；从你上次学到的地方继续
button-lessons = 课程
button-try-again = 再试一次
button-coached-game = 教练陪练

learn-contents = **课程**：每课一个局面、一项任务。选一种棋，从你上次学到的地方继续。
learn-course = { $game ->
    [mingmang] **密芒棋**：滑动棋子，整串翻转。适合入门。
    [seega3] **施嘉棋 3×3**：三子连线，用来热身。
   *[seega] **施嘉棋**：先落子，再夹吃对方棋子。
}
learn-choose = 或直接选一课
learn-place = { $game }，第 { $number } 课，共 { $lessons } 课
learn-done = 已完成 { $done } 课，共 { $lessons } 课
learn-side = { $side ->
    [white] 你**执白**。
   *[black] 你**执黑**。
}
learn-finished = **这就是最后一课了。** 去找级别最低的电脑下一局吧，教练会提醒你，下错了还能重下。也可以试试谜题。

learn-not-on = 这枚棋子没有停在 { $square }。
learn-nothing-taken = { $game ->
    [mingmang] 这样翻转不了棋子。
   *[seega] 这样吃不到棋子。
}
learn-too-few = { $game ->
    [mingmang] 这样只翻转 { $taken } 子，其实可以翻转 { $wanted } 子。
   *[seega] 这样只吃掉 { $taken } 子，其实可以吃掉 { $wanted } 子。
}
learn-exposed = { $game ->
    [mingmang] 对手会应 { $reply }，翻转你 { $count } 子。
   *[seega] 对手会应 { $reply }，吃掉你 { $count } 子。
}
learn-in-the-open = { $square } 上的棋子以后可能被夹在 { $one } 和 { $other } 之间。
learn-parried = 对手会应 { $reply }，你就无子可翻了。
learn-beaten = 对手会应 { $reply } 并获胜。
learn-not-won = 这样还没赢，对局仍会继续。

lesson-slide = 滑动
lesson-slide-task = 棋子可以向上、下、左或右滑动任意距离，但不能越过别的棋子。**把一枚棋子滑到 d3**，也就是圆点处。
lesson-slide-tip = 找找 d 列或第 3 行上的棋子。
lesson-slide-moral = 一个回合就这么简单：一枚棋子，直线滑动一次。

lesson-flip = 翻转
lesson-flip-task = 滑动棋子，把一枚白子夹在你的两枚棋子之间，它就会变色。**翻转一子。**
lesson-flip-tip = c4 的一侧已经有你的棋子了。滑到它的另一侧吧。
lesson-flip-moral = 它归你了：你多一子，白方少一子。

lesson-line = 整串翻转
lesson-line-task = 排成直线、中间不断开的一串棋子，无论多长，都能像单枚棋子一样翻转。**翻转三子。**
lesson-line-tip = 哪串白子的一端已经有你的棋子了？堵上它的另一端。
lesson-line-moral = 一次三子。棋子串越长，风险越大。

lesson-two-lines = 一次两串
lesson-two-lines-task = 一次滑动可以同时夹住几个方向上的棋子串。**翻转四子。**
lesson-two-lines-tip = 有两串白子指向同一个空位。
lesson-two-lines-moral = 横竖一起翻。只有滑动的那枚棋子能引发翻转，被翻转的棋子不会引起连锁反应。

lesson-rescue = 防患未然
lesson-rescue-task = 白方正威胁滑动 d6–d3，翻转你带标记的两枚棋子。**让白方无子可翻。**
lesson-rescue-tip = 把你这串棋子拆开，再看看剩下的还会不会被白子夹住。
lesson-rescue-moral = 安全了。一串棋子只要一端挨着对方棋子，离危险就只差一次滑动。

lesson-greed = 三思而后翻
lesson-greed-task = 翻转之后，你自己的棋子也会连成一串。**翻转棋子，并让白方无子可翻。**
lesson-greed-tip = 有两种翻法。哪一种连成的新串，端头没有白子？
lesson-greed-moral = 稳得一子，胜过得两子却丢四子。一串棋子若一直连到角上，白方在那一端就无处落脚。

lesson-fork = 双重威胁
lesson-fork-task = 主动停在对方两子之间是安全的。**同时威胁两处翻转**，让白方顾此失彼。
lesson-fork-tip = 同时贴住两枚白子。
lesson-fork-moral = 这就是捉双：a6–a3 和 e6–e3 都能翻转棋子，而白方只有一个回合。

lesson-blockade = 无路可逃
lesson-blockade-task = 角上的棋子永远不会被翻转，但无棋可走的一方会输。**赢下这局。**
lesson-blockade-tip = 白方从角上出来只有一条路。堵住它。
lesson-blockade-moral = 困住了。翻转对方所有棋子，或让对方无棋可走，都能获胜。

lesson-step = 走子
lesson-step-task = 棋子每次向上、下、左或右走一格。**走到 d4**，也就是圆点处。
lesson-step-tip = 不能斜着走，所以 c3 到不了那里。
lesson-step-moral = 一枚棋子走一格，就是一个回合。

lesson-capture = 吃子
lesson-capture-task = 走一格，把一枚白子横着或竖着夹在你的两枚棋子之间。**吃掉一子。**
lesson-capture-tip = 只能夹吃单独的一枚棋子，中间夹着两枚就吃不掉。c2 的一侧已经有你的棋子了。
lesson-capture-moral = 吃掉了，它就此离开棋盘。全部吃光，你就赢了。

lesson-double = 一步吃两子
lesson-double-task = 走一步后，在哪些方向形成夹击，就能在哪些方向吃子。**吃掉两子。**
lesson-double-tip = 找一个紧挨着两枚白子的空格，这两枚白子背后都要有你的棋子。
lesson-double-moral = 一步吃两子。甚至还有可能一步吃三子。

lesson-between = 夹缝求生
lesson-between-task = 白方正威胁走到 c2，吃掉你带标记的棋子。**救下它。**
lesson-between-tip = 只有走子的一方才能吃子，所以你可以主动走到对方两子之间。
lesson-between-moral = 身在对方两子之间，却毫发无损：只有主动夹上去的一方才能吃子。

lesson-centre = 安全的中心
lesson-centre-task = 你带标记的棋子正被追杀。**把它走到白方吃不到的地方。**
lesson-centre-tip = 正中那一格上的棋子永远不会被吃。
lesson-centre-moral = 现在连 e3–d3 也伤不到它了。中心的棋子永远不会被吃，却照样能帮忙夹吃。

lesson-corners = 落子有讲究
lesson-corners-task = 对局从空棋盘开始，每回合落两子。**把两子都落在永远不会被吃的位置。**
lesson-corners-tip = 角上的棋子没法从相对的两侧夹住，中心也是安全的。
lesson-corners-moral = 角和中心永远安全。其次是边：边上的棋子只会沿着边被夹住。

lesson-gap = 最后的空格
lesson-gap-task = 你落下最后两子后只剩一个空格，黑方会先走进去。**留一个让黑方走进去也吃不到子的空格。**
lesson-gap-tip = 找出一侧是黑子、另一侧是空格的白子，把这些空格填上。
lesson-gap-moral = 黑方第一步什么也吃不到。落子阶段虽然不吃子，陷阱却是这时布下的。

lesson-opening = 必须让路
lesson-opening-task = 白方无子可走，你必须让路；c4 让不出路，所以不能动。**让出一条路，同时不丢子。**
lesson-opening-tip = 白方会走进你让出的格子。看看那样会夹住哪些棋子。
lesson-opening-moral = 白方又能走了，但吃不到子。施嘉棋不能靠堵死对手获胜，所以要选好在哪里让路。

lesson-barrier = 壁垒
lesson-barrier-task = 你领先一子。只要有一道攻不破的墙，你就能在墙后一直等下去，这时会直接数子。**把墙合拢，赢下这局。**
lesson-barrier-tip = 棋子斜着从一条边排到另一条边，就不会被夹吃。墙后还得有一枚机动的棋子，并且有地方可走。
lesson-barrier-moral = 白方绕不过也攻不破，而 a1 可以来回走。高水平的对局大多这样结束。

lesson-row = 三子连线
lesson-row-task = 双方各落三子，每回合一子。**把三子连成一线。**
lesson-row-tip = 你已经有两子在同一条线上了。
lesson-row-moral = 哪条线都算：横线、竖线或对角线。

lesson-block = 封堵
lesson-block-task = 白方已有两子在同一条线上。**挡住第三子。**
lesson-block-tip = 对角线也算。
lesson-block-moral = 挡住了。这种棋不吃子，只要你不挪开，就能一直挡着。

lesson-diagonal = 落完再走
lesson-diagonal-task = 棋子全部落下后，每回合把一枚棋子沿线走到相邻的点。**走一步，赢下这局。**
lesson-diagonal-tip = 正中的棋子还可以沿对角线走。
lesson-diagonal-moral = 正中通向每一个点，所以开局下在那里最好。
lesson-hunt = 最后几子
lesson-hunt-task = 孤子能躲开每一次威胁，直到无路可走。**把它围紧**，让它无论走到哪里都会被你翻转。
lesson-hunt-tip = 白方有两条出路，其中一条通向角上，而角上的棋子不会被翻转。堵住那一条。
lesson-hunt-moral = 白方只能走到 d1，随后 e2–e1 就能翻转它。不要追着最后几子跑：压缩它们的空间，别让它们进角。
lesson-count = 数子
lesson-count-task = 长时间没有翻转就会数子，子多者胜。这里再走一步闲着就要数子，而你以 4 比 5 落后。**先取得领先。**
lesson-count-tip = 翻转一次，你多一子，白方少一子，限着也重新计算。
lesson-count-moral = 5 比 4，现在数子对你有利。不必翻转所有棋子：大幅领先时，按 **数子** 提议就此结束。
lesson-crowded = 密集局面中的壁垒
lesson-crowded-task = 多数壁垒出现得很早，棋盘上还满是棋子。你以 10 比 8 领先。**围住一个角，里面留出走动的空间，赢下这局。**
lesson-crowded-tip = 看 e1 这个角：d1 可以在那里一直来回走。哪个缺口还能让白方进来？
lesson-crowded-moral = d1 可以躲在 c1、d2 和 e2 后面等待，白方永远吃不到你的任何一子。所以即使多数棋子还在盘上，也直接数子。
lesson-breach = 阻止壁垒
lesson-breach-task = 白方以 10 比 7 领先，再走一步就能围住 a1 角获胜。**阻止这道壁垒。**
lesson-breach-tip = 白方的墙还差一格。抢先占住它。
lesson-breach-moral = 对局继续。落后时要留意四个角：对方的墙往往在那里合拢。
