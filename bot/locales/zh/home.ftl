command-play = 从这里开始：下棋、学棋、解谜题，点一点就行
home = **Custodian** 带你玩两种古老的夹吃类棋盘游戏：埃及的**施嘉棋**（Seega）和西藏的**密芒棋**（Ming Mang）。
home-newcomer = 第一次来？点**学棋**，五分钟学会一种棋。也可以点**人机对弈**，在教练陪同下先来一小局。
button-play-computer = 人机对弈
button-challenge-someone = 挑战玩家
button-learn = 学棋
button-puzzle = 谜题
button-my-games = 我的对局

setup-computer = 与 { $level } 级电脑下 **{ $variant }**。可在下方调整设置，然后点**开始**。
setup-person = 向 { $opponent } 发起 **{ $variant }** 挑战。可在下方调整设置，然后点**开始**。
setup-anyone = 向这里的所有人发起 **{ $variant }** 挑战，或指定一位对手，然后点**开始**。
setup-coach = 教练会标出你受威胁的棋子、讲解失误，并让你撤回重下。
setup-swap = 黑方的第一回合影响很大。开启交换后，白方可以接手这个开局，所以黑方最好把开局下得势均力敌。
setup-whom = 对手：任何人
setup-level = { $level } 级
level-gentlest = 适合第一局
level-strongest = 最强
switch-coach = { $on ->
    [yes] 教练：开
   *[no] 教练：关
}
switch-swap = { $on ->
    [yes] 交换：开
   *[no] 交换：关
}
switch-rated = { $on ->
    [yes] 计分：是
   *[no] 计分：否
}
switch-first = { $computer ->
    [yes] 先手：电脑
   *[no] 先手：你
}

preset-ming8 = 滑动、翻转，适合入门
preset-seega5 = 先落子，再夹吃对方棋子
preset-seega3 = 三子连线，用来热身
preset-traditional = 开局中心留空，可以连吃
preset-seega7 = 下得更久的施嘉棋
preset-ming17 = 传统棋盘，一局要下很久
button-two-players = 双人对弈
setup-one-screen = **{ $variant }**：两人在这块屏幕上轮流行棋。选好棋种后按 **开始**。
button-language = 语言
button-settings = 设置
button-find-opponent = 寻找对手
button-post-challenge = 发布挑战
lobby-heading = 这些人正在找对手。你可以接受其中一个挑战、自己发布挑战，或先与电脑下一局。
lobby-empty = 现在没有其他人在找对手。你可以发布一个人人可接受的挑战，并先与电脑下一局。
lobby-challenge = { $name } 想下**{ $variant }**
switch-rules = 规则：{ $rules }
preset-ming6 = 滑动翻转，很快就能下完
preset-ming11 = 棋盘更大，对局更长
preset-seega9 = 最大的施嘉棋
