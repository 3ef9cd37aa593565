unknown = 我不认识这个命令或按钮，它可能来自其他版本。用 `/help` 看看我能做什么。

challenge-self = 你不能挑战自己。可以指定别人，或不填 `opponent` 发起公开挑战，或设置 `level` 与电脑对弈。
challenge-bot = { $name } 是机器人，不能下棋。想与电脑对弈，请改为设置 `level`。
level-with-person = `level` 只用于人机对局。请去掉 `level` 或 `opponent`。
coach-with-person = 教练只在人机对局中帮忙。请去掉 `coach` 或 `opponent`。
no-such-level = 电脑的级别是 1 到 6。
bad-seega-size = 这样不行：施嘉棋的棋盘大小只能是 5、7 或 9。
bad-mingmang-size = 这样不行：密芒棋的棋盘大小只能是 4 到 25。
bad-pieces = 这样不行：施嘉棋 3×3 每方只能有 3 或 4 枚棋子。
bad-limit = 这样不行：限着步数须是 0 到 10000 之间的数。
wrong-channel = 在本服务器，请到 { $channels } 开局。
too-many-challenges = 你发起的挑战已有 { $limit } 个在等人应战，达到上限。请取消一个，或等其中一个过期。
too-many-games = { $name } 已有 { $limit } 局棋在进行，达到上限，得先下完一局。用 `/games` 可查看你的对局。
other-already-playing = { $name } 在本频道已有一局棋，而我无法在这里为第二局创建子区。请换个频道。
already-playing = 你在本频道已有一局棋，而我无法在这里为第二局创建子区。可用 `/board` 查看第一局；第二局请换个频道。
challenge-gone = 这个挑战已失效：已有人应战、已撤回或已过期。用 `/challenge` 重新发起吧。
not-your-challenge = 这个挑战是给别人的。你可以用 `/challenge` 自己发起一个。
own-challenge = 这是你自己发起的挑战。请等待回应，或点**撤回**。
open-to-all = 这是任何人都可以应战的公开挑战，无需拒绝。
not-the-challenger = 只有 { $name } 能取消这个挑战。
rematch-offered = 你已邀请对手再来一局，对方接受后就会开始。
opponent-gone = 这位对手已不在这里。用 `/challenge` 另找一位吧。

no-game = 你在本频道没有对局。用 `/play` 开一局，或用 `/games` 查找你的其他对局。
game-ended = 你在本频道的对局已结束。
game-ended-next = 用 `/play` 再开一局，或用 `/games` 查找别处的对局。
player-has-no-game = { $name } 在本频道没有对局。
bystander = 这是 { $black } 和 { $white } 的对局。你可以用 `/play` 自己开一局。
out-of-time = 来不及了：{ $name } 已超时。
not-your-turn = 还没轮到你：现在该 { $name } 行棋。
old-button = 这是之前局面的按钮。请使用最新的棋盘，或用 `/board` 重新发出。
already-selected = 已选中 { $square }。请点下一个格子，或再点一次 { $square } 取消选择。
game-over = 该局已结束。用 `/history` 可查看你已结束的对局。
not-stranded = 该局仍可在原处继续：{ $place }。在那里用 `/board` 即可查看。
continue-in-same-server = 玩家之间的对局只能留在原服务器。请在那里找一个双方都能看到的频道，使用 `/games`。
game-set-aside = 我读不出对局 { $game } 的棋谱，所以已将它原样搁置。该局不再计时，也不影响等级分。我的维护者也许能修复它。

already-offered = 你已经提议过了。在对手回应或行棋之前，提议一直有效。
too-many-offers = 你本回合已提议 { $limit } 次，达到上限。下一步棋之后可以再提。
offer-gone = 该提议已失效：已得到回应、已被新提议取代，或已有人行棋。
own-offer = 这是你自己的提议，要由对手来回应。
position-changed = 我还在考虑时，局面已经变了。请再试一次。
nothing-to-undo = 你还没有行棋，无棋可悔。
too-late-to-abort = 双方都已行棋，不能再中止了。请用 `/resign` 或 `/draw`，或找其他有“管理消息”权限的人帮忙。
not-moderator = 中止别人的对局需要“管理消息”权限。

no-finished-games = 你还没有已结束的对局。用 `/play` 开一局吧。
no-such-game = 在已结束的对局中找不到这一局。请从输入时弹出的列表中选择，或查看 `/history`。
game-not-a-number = `game` 只能填对局编号（如 `12`），或从输入时弹出的列表中选择。对局编号在棋盘下方。
game-place-unknown = Discord 没有响应，我无法确认该局在哪里。请重试，或到该局所在的频道使用此命令。
hint-against-person = 提示只用于人机对局。本局结束后，可用 `/review` 查看转折点。
cannot-attach = 要发送这个，我需要在这里有**添加附件**权限。请换个频道，或私信我。
not-delivered = Discord 没有接收我的回复。请再试一次。
too-fast = 你一分钟内已用了 { $limit } 次较耗资源的命令，达到上限。请于 { $when } 再试。

server-only = 这只能在服务器中使用。
not-manager = 更改服务器设置需要“管理服务器”权限。你的个人设置在 `/settings me` 中。
too-many-channels = 列表最多容纳 { $limit } 个频道。请移除一个，或使用 `all-channels`。

database-slow = 我的数据库暂时没有响应。请稍后先用 `/board` 确认一下，再重试。
database-failed = 我暂时无法使用数据库。请稍后先用 `/board` 确认一下，再重试。
bug = 我这边出了点问题。你的对局不受影响，可用 `/board` 查看当前局面。
challenge-unseen = 别人看不到这个对话，所以没人能接受挑战。请在你们共同的服务器或聊天中发起挑战。在这里可用 `/play` 与电脑对弈。
challenge-out-of-reach = 你无法在该挑战所在的频道下棋。请另选一个，或自己发布挑战。
challenge-accept-there = 我无法确认你能否在那里下棋。请到 { $place } 在该挑战上点**接受**。
game-still-going = 你在这里的对局还在进行，而此功能只用于已结束的对局。可用 `/export` 获取目前的着法。
export-game-and-all = 导出一局用 `game`，导出全部用 `all`，不能同时使用。
