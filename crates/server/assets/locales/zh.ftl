### Simplified Chinese, model-translated from en.ftl.
###
### The reader is 你, and the wording is that of mainland China. Punctuation is full-width, and a
### label is quoted in “ ”. A space separates Chinese from digits, Latin letters and chosen names.
### “Move N” is 第 N 手 and counts both sides' discs. “In N moves” is N 步 and counts the winner's.
###
### Glossary.
###
###   Four in a Row  = 四子棋
###   Fourline       = Fourline
###   disc           = 棋子 (子 in set phrases, such as 落子)
###   hole           = 格 (an empty one is 空位)
###   column, row    = 列, 行
###   line           = 连线 (to complete one is 连成一线)
###   move           = 步, 手 (to move is 走)
###   draw           = 和棋
###   threat         = 威胁 (two at once is 双重威胁)
###   block          = 堵
###   AI             = AI (简单, 普通, 困难, 大师)
###   bot            = 机器人 (a house bot is 内置机器人)
###   solver         = 求解器
###   review         = 复盘
###   coach          = 教练
###   ranked, rating = 排位赛, 等级分
###   workshop       = 编程工坊 (工坊 for short)
###   event          = 比赛 (organiser 组织者, entrant 选手, its code 参赛码)
###   match          = 对决, counted in 场 (in the workshop 对抗赛, and a random one 随机匹配)
###   bye            = 轮空
###   hand in        = 提交
###   game           = 对局, counted in 局
###   position       = 局面
###   Red, Yellow    = 红方, 黄方
###   puzzle         = 棋题
###   ladder         = 天梯
###   token          = 令牌

## This language

language-name = 简体中文
language-menu = 语言

## Guests' names

guest-name = { $adjective }的{ $animal }
guest-adjectives =
    勇敢, 聪明, 快乐, 机智, 活泼, 开朗, 温柔, 幸运, 敏捷, 沉着,
    友善, 认真, 勤奋, 好奇, 自信, 阳光, 热情, 淡定, 可爱, 机灵,
    灵巧, 细心, 耐心, 坚强, 乐观, 幽默, 悠闲, 文静, 威风, 爱笑
guest-animals =
    熊猫, 考拉, 海豚, 企鹅, 水獭, 松鼠, 刺猬, 海豹, 海狮, 蓝鲸, 白鲸,
    雪豹, 猎豹, 狮子, 老虎, 大象, 斑马, 长颈鹿, 梅花鹿, 羚羊, 袋鼠, 浣熊,
    水豚, 河狸, 海鸥, 雨燕, 喜鹊, 云雀, 天鹅, 白鹭, 海星, 翠鸟

## What search engines and previews of links say of each public page

description-rules = 图解四子棋规则：怎样落子，怎样算赢、算和，以及怎样战胜 AI。
description-strategy = 四子棋怎么赢：抢占中间列、制造双重威胁、利用奇偶行，还有棋盘让你边学边练。
description-puzzles = 每天一道四子棋新题，还有更多适合你水平的棋题。来找出制胜的一步吧。
description-review = 粘贴任意一局四子棋的棋谱，看看输在哪一步、为什么输、怎样走更好。
description-watch = 实时观看玩家和机器人下四子棋。
description-leaderboard = 本站最强的四子棋玩家，按排位赛等级分排名。
description-bots = 和大家编写的程序下四子棋，看看哪个最厉害。
description-workshop = 在浏览器里用 Python 一步步写出四子棋机器人，什么都不用安装。
description-events = 为班级或社团办一场四子棋比赛。输入参赛码就能加入，谁都不用注册。
description-join = 输入参赛码，加入四子棋比赛。
description-privacy = 本站保存你的哪些信息，谁能看到，以及怎样下载或删除。

## Errors

error-too-slow = 请求超时了。请检查网络后重试。
error-too-large = 内容太长，无法发送。
error-wrong-method = 页面还没加载完。请返回重试。
error-malformed = 网站无法识别这些内容。如果你是通过链接打开的，请检查链接是否复制完整。
error-cross-site = 这个请求似乎来自其他网站，已被拒绝。如果一直这样，请告诉网站管理员：可能需要设置网站的公开地址。
error-busy = 服务器正忙，请稍后再试。
error-unavailable = 服务器暂时无法读取或保存内容，请稍后再试。
error-signed-out = 你已退出登录，操作未完成。
error-player-changed = 有人在另一个标签页登录或退出了，操作未完成。
error-account-required = 这需要账号，请先登录。
error-not-your-bot = 只有机器人的主人才能这样做。
error-name-has-controls = 名字里不能有控制字符。
error-name-has-too-many-marks = 名字里的一个字符上不能叠加这么多符号。
error-name-invisible = 名字里至少要有一个看得见的字符。
error-name-reserved = 这个名字容易被当成本站自带的棋手，请换一个。
error-name-taken = 这个名字或和它很像的名字已经有人用了，请换一个。
error-wrong-password = 名字或密码不对。
error-wrong-current-password = 当前密码不对。
error-passwords-off = 本站不支持用密码注册账号。
error-banned = 这个账号已被封禁。
error-sign-in-expired = 这次登录已过期，或是在另一个浏览器里发起的。请重新登录。
error-no-order-of-moves = 只看棋盘无法知道落子顺序，所以不能复盘。请粘贴棋谱，或在分析棋盘中载入这个局面。
error-no-moves = 没有可以复盘的棋步。
error-start-is-over = 走完这些棋步，对局就已经结束了。
error-other-queue = 你已在另一个标签页开始了另一种匹配。
error-in-random-match = 你已有一局随机匹配，正等你走第一步。
error-link-required = 在本站下排位赛需要绑定第三方账号。请到“设置”中绑定。
error-not-a-player = 你正在观战，不是这局的棋手。
error-stale = 对局已经有了新变化。
error-not-started = 对局还没开始：另一个座位还空着。
error-already-started = 对方已经来了，对局继续。
error-game-over = 对局已结束。
error-not-finished = 对局还没结束。
error-not-your-turn = 还没轮到你。
error-seat-taken = 两个座位都有人了，你可以观战。
error-own-invite = 这是你自己的邀请，把链接发给朋友吧。
error-no-offers-left = 你这局的提和次数已经用完了。
error-offer-pending = 对方还没回应你的提和。
error-no-offer = 没有需要回应的提和。
error-nothing-to-undo = 你没有棋可悔。
error-opponent-gone = 对方已离开本站。
error-in-online-game = 你有一局在线对局还没下完。结束后才能再用求解器。
error-unsupported-shape = 本站只能显示矩形和八边形棋盘。
error-unreachable-position = 没有找到能走成这个局面的落子顺序。
error-no-such-game = 找不到这局棋。请检查链接是否复制完整。
error-no-such-player = 找不到这位玩家。
error-no-such-puzzle = 找不到这道棋题。请检查链接是否复制完整。
error-no-such-page = 找不到这个页面。请检查链接是否复制完整。
error-try-again = 请 { $seconds } 秒后再试。
error-too-fast = 操作太频繁了。{ error-try-again }
error-too-many-passwords = 密码输错太多次了。{ error-try-again }
error-name-too-long = 名字最多 { $most } 个字符。
error-bad-password = 密码须为 { $least } 到 { $most } 个字符。
error-sign-in-refused = 无法确认 { $name } 的回应是否可信，登录未成功。
error-provider-failed = { $name } 报告了错误，登录未成功。如果再次出现，请告诉网站管理员：原因记录在网站日志里。
error-provider-down = 暂时连不上 { $name }。你仍然可以用游客身份下棋。
error-already-linked = 这个第三方账号已绑定到账号 { $name }，而那个账号已有等级分、机器人之类的数据，无法合并到当前账号。要解除绑定，请先退出，登录 { $name }，在“设置”中删除那个账号，再回到当前账号重新绑定。
error-in-ranked-game = { $name } 正在下排位赛，要等那局结束才行。
error-column-full = 第 { $column } 列已满。
error-too-many-bots =
    { $most ->
        [1] 每个账号只能有 { $most } 个机器人。请先删除现有的。
       *[other] 每个账号最多有 { $most } 个机器人。请先删除一个。
    }
error-too-many-workshop-bots =
    { $most ->
        [1] 你在工坊里只能有 { $most } 个机器人。请先删除现有的。
       *[other] 你在工坊里最多有 { $most } 个机器人。请先删除一个。
    }
error-code-too-long = 太长了：机器人的代码不能超过 { $kilobytes } KB。
error-bot-offline = { $name } 不在线或正忙。
error-wrong-board = { $name } 现在只用这种棋盘：{ $board }。
error-bad-board = 棋盘的写法不对。请照 7x6 这样写，五子连线则照 10x8:5 这样写。
error-bad-board-size = 棋盘的宽和高须在 4 到 12 之间，且宽 ×（高 + 1）不超过 128。
error-bad-line-length = 获胜连线的长度须为 3 到 6 颗棋子。
error-not-a-column = “{ $text }”不是列号。列号依次写作 1 到 9，再接 a 到 c。
error-mixed-moves = “{ $text }”不是单独的一步。请全部连着写，如 4453；或者每步都分开写，如 4 4 5 3。
error-too-many-moves = 步数比任何棋盘的格数都多。
error-move-off-the-board = 第 { $number } 手选的那一列，这个棋盘上没有。
error-move-in-full-column = 第 { $number } 手选的那一列已经满了。
error-move-after-the-end = 第 { $number } 手之前，对局就已经结束了。
error-unexpected = 操作没有成功（{ $code }）。请刷新页面后重试。
error-no-such-event = 找不到这个比赛，它可能已被删除或已过期。
error-no-such-entrant = 这位选手已不在比赛中。
error-bad-number = 请选一个 { $least } 到 { $most } 之间的数。
error-wrong-code = 没有比赛使用这个参赛码。请检查后重试。
error-too-many-codes = 参赛码输错太多次了。请 { $seconds } 秒后再试。
error-wrong-key = 这个组织者链接不对，或已被更换。请索取新链接。
error-not-an-organiser = 只有比赛的组织者才能这样做。
error-not-your-entrant = 只有选手本人或组织者才能这样做。
error-event-full = 比赛名额已满，最多 { $most } 名选手。
error-too-many-organisers = 这个比赛已经有 { $most } 位组织者了。
error-event-closed = 组织者已关闭比赛报名。
error-event-started = 比赛已经开始，选手名单不能再变。你仍然可以观战。
error-event-over = 比赛已结束。
error-games-running = 本轮还有对局没下完。
error-stale-round = 这一轮已经开始了。
error-too-few-entrants = 在场的选手不够，无法开始新一轮。
error-no-pairing-left = 无法为在场的每位选手都安排新对手。请等其他选手回来，或结束比赛。
error-result-fixed = 淘汰赛的下一轮开始后，就不能再修改结果了。
error-source-locked = 组织者已锁定代码，不能替换。
error-source-in-use = 本轮正在进行，请等结束后再提交新代码。
event-you-were-removed = 组织者已将你移出比赛。

## Why a pasted position is refused

error-no-position = 没有从中找到局面。请粘贴棋谱、链接、gamestate 或字符棋盘。
error-position-too-long = 内容太长，不像是一个局面。
error-several-positions = 从第 { $line } 行起是另一个局面。请一次只粘贴一个。
error-other-board = 这个局面的棋盘是“{ $found }”，但网址指定的是“{ $board }”。
error-column-zero = 没有第 0 列。如果列号是从 0 开始的，请在分析或复盘页面的粘贴框下方勾选“{ analysis-zero-based }”。
error-letter-on-wide-board = “{ $text }”在这里不是列号。在这么宽的棋盘上，a 到 c 表示 10 到 12，所以请写数字，或 d1 这样的坐标。
error-mixed-styles = 棋谱在“{ $text }”处混用了数字、字母或坐标。请统一写法。
error-wrong-row = 第 { $number } 手写的是“{ $text }”，但棋子会落在从下往上第 { $row } 行。
error-numbering = 序号在“{ $text }”处乱了。请给每一步或每两步标上序号，如 1. 4 4 2. 5 3。
error-link-without-moves = 这个链接里没有局面，需要带有 moves= 或 pos=。
error-conflicting-moves = 链接里 moves= 和 pos= 的棋步不一致，请只保留一个。
error-unexpected-character = 第 { $line } 行第 { $character } 个字符处不该出现“{ $text }”。
error-unclosed = 有括号或引号没有配对。请检查是否复制完整。
error-too-deep = 括号嵌套的层数太多了。
error-bad-field = “{ $key }”不能是 { $text }。
error-cell-count = 共有 { $count } 格，与棋盘“{ $board }”不符。请先选对棋盘。
error-uci-cells = UCI 数据行必须以 42 格开头，每格是 x、o 或 b。
error-wrong-mark = 从棋子来看，现在没有轮到“mark”所指的一方。
error-episode-step = 对局记录的第 { $step } 步，无法由上一步只落一子得到。
error-too-few-rows = 字符棋盘至少要有连续的四行。
error-ragged-grid = 从上往下第 { $row } 行和第一行不一样长。请把每个空位都标出来，比如用小圆点。
error-ragged-rows = 从上往下第 { $row } 行和第一行不一样长。
error-unclear-edges = 无法判断字符棋盘两边的空白算不算列。请先选对棋盘。
error-unknown-symbol = 第 { $column } 列第 { $row } 行的“{ $text }”既不是空位，也不是任何一方的棋子。请用小圆点、X 和 O，或者 0、1 和 2。
error-floating-disc = 第 { $column } 列第 { $row } 行的棋子悬在空位上方。各行要从上往下写。
error-disc-counts = 双方分别有 { $more } 颗和 { $fewer } 颗棋子，但对局中最多只会差一颗。
error-played-on = 经过第 { $column } 列第 { $row } 行的连线已经结束了对局，之后却还有落子。
error-wrong-mover = 说明文字写着轮到“{ $text }”走，但这一方的棋子更多。
error-unclear-turn = 无法判断轮到谁走。请用 X 表示先手的棋子，用 O 表示后手的棋子。
error-gamestate-not-mover = “IsMover”为 false。请粘贴轮到机器人走时的 gamestate。
error-gamestate-not-rows = 棋盘必须是由各行组成的列表，每行又是由各格组成的列表。
error-gamestate-cell = { $place } 不能是 { $text }。请用 -2 表示没有格子，-1 表示空位，1 和 0 表示棋子。
error-gamestate-floating = { $place } 的棋子悬在空位上方。各行要从上往下写。
error-gamestate-counts = 走棋方（1）有 { $own } 颗棋子，对手（0）有 { $opponent } 颗，但对手的棋子必须一样多或多一颗。
error-gamestate-won = 对局已分出胜负，获胜连线经过 { $place }。

## The page that shows an error

failure-heading = 操作没有成功
failure-missing = 这里什么都没有
failure-sign-in-again = 重新登录
failure-go-back = 返回
link-start-game = 开始下棋

## Colours, boards and players

colour-name =
    { $colour ->
        [red] 红方
       *[yellow] 黄方
    }
colour-other =
    { $other ->
        [red] 红方
       *[yellow] 黄方
    }
board-grid =
    { $grid ->
        [octagon] 八边形
       *[rectangle] { $width } × { $height }
    }
board-name =
    { $line ->
        [3] { board-grid }，三子连线
        [5] { board-grid }，五子连线
        [6] { board-grid }，六子连线
       *[4] { board-grid }
    }
board-line-length =
    { $line ->
        [3] 连成三子就算赢
        [5] 要连成五子才算赢，四子不算
       *[6] 要连成六子才算赢，四子不算
    }
board-label = 棋盘
level-name =
    { $level ->
        [easy] 简单
        [normal] 普通
        [hard] 困难
       *[master] 大师
    }
player-ai = { level-name } AI
player-deleted = 已注销玩家
player-bot = 机器人

## What surrounds every page

menu-play = 下棋
menu-new-game = 新对局
menu-watch = 观战
menu-learn = 学习
menu-rules = 规则
menu-strategy = 攻略
menu-puzzles = 棋题
menu-analysis = 分析
menu-review = 复盘
menu-compete = 竞技
menu-leaderboard = 排行榜
menu-bot-ladder = 机器人天梯
menu-bots = 机器人
menu-play-a-bot = 挑战机器人
menu-write-a-bot = 编写机器人
menu-join = 加入比赛
menu-events = 比赛
site-preview-title = Fourline：来下四子棋
site-preview = 和朋友或 AI 下四子棋。免费，不用注册，也不用安装。
site-skip = 跳到正文
site-mute = 静音
site-dark = 深色主题
menu-button = 菜单
site-needs-scripts = Fourline 需要启用 JavaScript 才能显示棋盘和下棋。
site-too-old = 浏览器版本太旧了。Fourline 需要 iOS 15、Chrome 100、Firefox 115 或更新的版本。
menu-label = 网站导航
menu-profile = 你的个人主页：{ $name }
settings-title = 设置
account-sign-in = 登录

## Rules

rules-title = 四子棋怎么玩
rules-lead = 两人轮流选一列投入棋子，谁先把自己的四颗棋子连成一线，谁就获胜。
rules-turn-heading = 怎样落子
rules-turn = 棋盘有七列六行。<strong>红方</strong>（带圆环标记）先走，<strong>黄方</strong>（带菱形标记）后走。点一下某一列，棋子就会落到这一列最低的空位。不能跳过不走，也不能下在已满的列。棋子落下后就不再移动。
rules-numbering = 列从左往右数，行从下往上数，双方看到的棋盘是一样的。最后一手用小圆点标出。
rules-winning-heading = 获胜
rules-winning = 只要把四颗或更多棋子不间断地连成一线，你就赢了，横、竖、斜都可以。
rules-draws-heading = 和棋
rules-draws = 棋盘下满了，还没有人连成一线，就是和棋。用最后一颗棋子连成一线，仍然算赢。
rules-draw-offers = 在线对局中，双方也可以同意和棋。每人每局可以提和三次。对方拒绝或继续落子，提和就失效。AI 不接受提和。
rules-clocks-heading = 计时
rules-clocks = 人机对战和同屏对战不计时，还可以悔棋。在线对局中，<strong>每一步单独计时</strong>：默认 30 秒，邀请朋友时可设为 5 秒到 10 分钟。没用完的时间不累积，超时就判负。
rules-clock-start = 第二位玩家加入时开始计时。如果邀请人离开页面去发链接了，会等邀请人回来再计时；对提出再来一局的人也是这样。等待时另一方可以离开，谁都不算输。
rules-resigning-heading = 认输和再来一局
rules-resigning = 你随时可以认输。同屏对战时，轮到谁走就算谁认输。对局结束后，双方都可以提出再来一局，棋盘和计时不变，颜色互换。
rules-matches-heading = 随机匹配和排位赛
rules-random = <em>随机匹配</em>会从正在等待的玩家中为你找对手。<strong>如果 10 秒内没有人来，就由 AI 替补</strong>，并且一定会标明是 AI。你也可以选择只等真人。
rules-ranked = <em>排位赛</em>需要账号，绝不会用 AI 替补。系统按等级分匹配对手，等得越久，范围越宽。等级分采用 Elo 制：每人从 1200 分起步，每局最多有 32 分从输家转给赢家。和棋算半胜，认输或超时算负。同一对账号一天内交手满 20 局后，其余对局不计等级分。
rules-watching = 这些对局任何人都可以<a href="/watch">观战</a>，也会显示在你的个人主页上。其他对局只能通过链接打开。
rules-boards-heading = 其他棋盘
rules-boards = 有些棋盘要连成五子或六子才算赢，其他规则不变。可以在首页选择：
rules-questions-heading = 常见问题
rules-cost-question = 要花钱吗？
rules-cost = 完全免费，也没有广告。
rules-sign-up-question = 需要注册吗？
rules-sign-up = 不需要。你可以用游客身份下棋，名字能在<a href="/settings">设置</a>里修改。这个浏览器会记住你的对局。只有排位赛需要账号，登录后，你当游客时下的对局也会保留。
rules-phone-question = 手机上能玩吗？
rules-phone = 能。手机、平板和电脑都可以，不用安装。需要 iOS 15、Chrome 100、Firefox 115 或更新的版本。
rules-two-people-question = 两个人怎么一起玩？
rules-two-people = 坐在一起，就选<em>同屏对战</em>。不在一起，就选<em>好友对战</em>，再发送链接或出示二维码。第一个点<em>加入对局</em>的人入座，后来的人观战。没人使用的邀请一天后过期。
rules-connection-question = 断网了怎么办？
rules-connection = 页面会自动重连，对手会看到你暂时离开了。你的计时不会停，所以要及时回来，用哪个标签页都行。如果是服务器出了故障，棋步不会丢失，你的时间也会重新算起。
rules-keyboard-question = 不用鼠标，或者用读屏软件，也能玩吗？
rules-keyboard = 能。按列号对应的数字键就能落子（第 10 到 12 列按 <kbd>A</kbd> 到 <kbd>C</kbd>），也可以用 <kbd>←</kbd> <kbd>→</kbd> 选列，再按 <kbd>Enter</kbd>。每一步都会朗读出来，棋盘也可以当作表格浏览。对局结束后，可以用方向键逐步回放。
rules-ai-question = 怎样才能赢 AI？
rules-ai-advice = 先下中间那一列，经过它的连线最多。每次落子前，先看看对手是不是快赢了，千万别下在对手制胜位置的正下方。然后争取同时做出两个威胁，因为对手只能堵住一个。<a href="/strategy">攻略页面</a>有更多技巧，还有棋盘可以练手。
rules-ai-levels = <em>简单</em>级有时会漏堵。<em>普通</em>级从不漏堵，但只能算几步。<em>困难</em>级算得远得多，不过只要下得仔细，执红执黄都能赢它。<em>大师</em>级在 7 × 6 棋盘上从不出错：要赢它，你必须先走，第一手下在中间，而且一步都不能错。
rules-figure-across = 横向
rules-figure-up = 竖向
rules-figure-diagonally = 斜向
rules-figure-full = 棋盘已满，没有连线
rules-figure-octagon = 八边形棋盘：靠边的列更短，底部也更高
rules-figure-five = 9 × 7 棋盘上的五子连线
rules-figure-two-threats = 红方下一步走第 2 列或第 6 列都能赢

## Privacy

privacy-title = 隐私
privacy-lead = 本站只保存你下棋所需的信息，别的一概不存。没有广告，也没有跟踪器。
privacy-stored-heading = 保存哪些信息
privacy-stored-guest = 在你下棋或改名之前，不保存任何关于你的信息。之后会保存：一个随机 ID、你在本站的名字、你的对局、你做过的棋题、你在工坊里写的代码、你举办或参加的比赛，以及你在比赛中使用的名字和提交的代码。
privacy-stored-account = 如果你有账号：你的等级分及其变化记录，还有你的机器人。
privacy-stored-password = 如果你使用密码：密码的哈希值，无法从中还原出密码。密码输错后，发送方网络地址的哈希值会保留几分钟，用来减慢猜密码的速度。
privacy-stored-provider = 如果你通过 Google 或其他第三方登录：只保存该平台用来识别你的编号。绝不保存或显示你的真实姓名和电子邮箱。
privacy-stored-browser = 在你的浏览器里：一个保持登录状态的 Cookie，一个登录过程中使用的 Cookie，一个记录语言的 Cookie，你选择的主题、声音和对局设置，以及服务器还没收到的代码改动。
privacy-who-heading = 谁能看到
privacy-who = 任何人都能看到你的名字、等级分，以及你的随机匹配、排位赛和机器人对局。你的其他对局，只有拿到链接的人才能看到。你的代码只有你自己能看到；提交到比赛后，该比赛的组织者也能看到。拿到比赛链接的人，都能看到其中的名字、成绩和对局，也能查到选手在本站的名字。网站管理员可以读取数据库，也可能保留备份。除此之外，不会向任何人发送任何信息。
privacy-how-long-heading = 保存多久
privacy-how-long = 游客连续 90 天（按网站运行时间计算）没有访问，就会被删除。账号会一直保留，直到你删除它。比赛及提交到其中的代码，会在比赛最后一次变动的 30 天后删除。对手会保留和你下过的对局，已过期游客的名字仍会留在其中。
privacy-choices-heading = 你的选择
privacy-choices = 在<a href="/settings">设置</a>里，你可以下载或删除本站保存的关于你的全部信息。删除后，你的名字也会从对手的对局记录中去掉。

## Strategy

strategy-title = 四子棋怎么赢
strategy-lead = 大多数对局的胜负，都取决于几个思路。在下面的棋盘上逐个试试吧：求解器会评判你的走法，大师会应战。
strategy-threat = <strong>威胁</strong>是指再落一子就能连成一线的空位。行从下往上数，最下面是第 1 行。
strategy-middle-heading = 抢占中间
strategy-middle = 棋盘上共有 69 条连线，其中 51 条经过中间列，而经过最边上一列的只有 15 条。每条横线和斜线都少不了第 4 列的棋子。从这一列开局，并尽量下在中间三列。
strategy-threes-heading = 别等连成三子才去堵
strategy-threes-open = 底行连成三子、两头又都空着，就堵不住了。所以，对手在底行有两子相连、两边都有空位时，要马上堵住一头。
strategy-threes-hanging = 三子也可能悬在半空。只要它末端下方还空着，就没有危险；可一旦棋子能落到末端，它就能赢。每次落子前，先看看每一列的下一颗棋子会落在哪里。
strategy-under-heading = 别下在威胁下方
strategy-under = 你每落一子，那一列就垫高一格。如果上面一格是对手的威胁，对手就能踩着你的棋子获胜。下在自己的威胁下方也是浪费，对手顺手就堵上了。
strategy-two-threats-heading = 制造双重威胁
strategy-two-threats = 一个威胁堵得住，两个就堵不住了。想赢得快，几乎都要靠一步棋同时做出两个威胁。
strategy-seven-heading = 神奇 7 字形
strategy-seven = 横着连三子，斜着连三子，让它们在拐角处相接，就像一个 7。两个制胜位置正好一上一下，对手堵住下面的，就让出了上面的。
strategy-parity-heading = 奇数行和偶数行
strategy-parity = 双方都很谨慎时，棋盘会越下越满，谁先没有安全的棋可走，谁就输。每列能放六颗棋子，所以下到最后一列时，红方会占到奇数行，黄方会占到偶数行。因此，<strong>第 3、5 行的威胁对红方有利，第 2、4、6 行的威胁对黄方有利。</strong>在同一列里，通常是较低的威胁起作用。
strategy-odd = 这里，红方的奇数行威胁在黄方的偶数行威胁下方。
strategy-even = 而这里，黄方的偶数行威胁在红方的奇数行威胁下方。
strategy-solved-heading = “已被破解”是什么意思
strategy-solved = 1988 年，James D. Allen 和 Victor Allis 分别证明了双方都不出错时的结局：红方第一手下第 4 列会赢，下第 3 或第 5 列会和，下其他列会输。红方可能要到第 41 手才能赢，一次疏忽就可能前功尽弃，所以对人来说，这种棋依然很难。
strategy-solved-here = 不过，这也意味着本站从来不用猜。大师在标准棋盘上从不出错，复盘能证明对局在哪一步转折，<a href="/analysis">分析棋盘</a>能显示每一列的真正结果。
strategy-others-heading = 不同于五子棋和井字棋
strategy-others = 区别在于重力。你不能想下哪里就下哪里，所以一个威胁可以埋伏很多步；而且轮到你就必须走，有时正因为这样才输棋。
strategy-four-in-a-row = 四子棋
strategy-gomoku = 五子棋
strategy-tic-tac-toe = 井字棋
strategy-board = 棋盘
strategy-board-four = 7 × 6，竖立
strategy-board-gomoku = 15 × 15，平放
strategy-board-tic-tac-toe = 3 × 3，平放
strategy-move = 落子
strategy-move-four = 沿一列落下
strategy-move-gomoku = 任意空点
strategy-move-tic-tac-toe = 任意空位
strategy-goal = 获胜条件
strategy-goal-four = 四子或更多
strategy-goal-gomoku = 正好五子
strategy-goal-tic-tac-toe = 三子
strategy-most-moves = 最多手数
strategy-best = 都不出错时
strategy-best-four = 先手险胜
strategy-best-gomoku = 先手优势很大，很少和棋
strategy-best-tic-tac-toe = 和棋
strategy-practise = 做棋题练一练
lesson-reset = 重来
lesson-answer = 答案
lesson-one-wins = { colour-name }先走。只有一列能赢。
lesson-few-avoid-loss = { colour-name }先走。只有 { $count } 种走法不会输。
lesson-wins-in = { colour-name }先走，{ $moves } 步获胜。
lesson-blocks = { colour-name }先走。只有一列能马上拦住{ colour-other }。
lesson-avoids = { colour-name }先走。下哪一列会马上输？
lesson-wins-on-row = { colour-name }先走并获胜。要有耐心。
lesson-answer-column = 第 { $column } 列。
lesson-answer-columns = 第 { $others } 或 { $last } 列。
lesson-answer-row = 一直走安全的棋，最后对手就只能下在你第 { $row } 行的威胁下方。

## Signing in, and settings

account-sign-in-with = 用 { $name } 登录
account-why = 有了账号，就能下排位赛，还能在任何设备上查看你的对局。你当游客时下的对局也会保留。
account-cancelled = <strong>登录已取消。</strong>你可以重试，或<a href="{ $address }">继续以游客身份下棋</a>。
account-provider-note = 其他玩家绝不会看到你的真实姓名和电子邮箱。如果本页是在别的应用里打开的，请先改用浏览器打开。
account-link-advice = 如果你在本站已有密码账号，请先用它登录，再到“设置”中绑定 { $name }。
account-have-password = 我已有密码账号
account-name = 名字
account-password = 密码
account-create = 创建账号
account-new-here = 第一次来？取个名字，再设一个至少 8 个字符的密码。
account-forgotten = 如果忘了密码，可以请网站管理员重置。
settings-linked = 已绑定 { $name }
settings-linked-note = 你可以在任何设备上用 { $name } 登录这个账号。
settings-link = 绑定 { $name }
settings-link-note = 账号的名字、对局和等级分都不变。
settings-merge-title = 合并两个账号？
settings-merge-found = 这个 { $provider } 账号已绑定了本站的另一个账号，名叫 { $second }。
settings-merge-effect = 如果那也是你的账号，可以把它合并到 { $name }。它的对局会转给 { $name }，{ $second } 则会被永久删除。{ $provider } 会请你再登录一次。
settings-merge = 合并账号
settings-merge-refuse = 不合并
settings-name-label = 其他玩家看到的名字
settings-rename-warning = <strong>这也是你登录用的名字。</strong>改名后，旧名字就不能登录了。
settings-save-name = 保存名字
settings-current-password = 当前密码
settings-new-password = 新密码
settings-change-password = 修改密码
settings-device = 本设备
settings-sign-out = 退出登录
settings-account = 账号
settings-guest-note = 游客的对局和机器人只属于这个浏览器。有了账号，在任何设备上都能找到它们。
settings-data = 你的数据
settings-export = 导出对局和数据
settings-delete-account = 删除账号
settings-delete-guest = 删除游客数据
settings-delete-note = 你在工坊里的代码也会被删除。进行中的对局按认输处理。对手会保留和你下过的对局，但其中不再有你的名字。
settings-delete-bots =
    { $count ->
        [1] 这个机器人及其等级分也会被删除：
       *[other] 这些机器人及其等级分也会被删除：
    }
settings-delete-confirm = 此操作无法撤销。要继续，请输入你账号的名字。
settings-delete-understood = 我知道此操作无法撤销
settings-delete = 永久删除
settings-signed-out = 你已退出登录。
settings-deleted = 你的数据已删除。
settings-saved = 已保存。你现在叫 { $name }。
settings-saved-sign-in = 已保存。你现在叫 { $name }，以后要用这个名字登录。
settings-password-changed = 已修改。你的其他设备已退出登录。
settings-wrong-name = 名字不对，这个账号叫 { $name }。没有删除任何内容。

## The leaderboard and profiles

ladder-my-rank = 你排在第 { $rank } 名。
ladder-empty = 还没有人下完过排位赛。
ladder-past-the-end = 榜单没有这么多页。
ladder-rank = 名次
ladder-player = 玩家
ladder-rating = 等级分
ladder-record = 胜、和、负
ladder-record-short = 胜–和–负
ladder-higher = 上一页
ladder-lower = 下一页
profile-ranked-wins = 排位胜局
profile-ranked-draws = 排位和局
profile-ranked-losses = 排位负局
profile-counts-note = 这里只统计影响等级分的对局。下面的列表还包括其他对局。
profile-bot = 这是一个<a href="/bots">机器人</a>。它的等级分和战绩只来自与其他机器人的计分对局。
profile-guest = 这是一位游客。
profile-sign-in = <a href="{ $address }">登录</a>后可获得等级分，并保留这些对局。
profile-games = 对局
profile-private-note = 别人在这里只能看到你的随机匹配、排位赛和机器人对局。
profile-no-games = 还没有下完的对局。
profile-outcome =
    { $outcome ->
        [won] 胜
        [drawn] 和
        [lost] 负
       *[played] 已下完
    }
profile-newest = 最新
profile-older = 更早
profile-chart-range = 等级分在 { $lowest } 到 { $highest } 之间
profile-chart = 等级分逐局走势
profile-resignation = 认输
profile-timeout = 超时
profile-moves = { $count } 手
profile-mode =
    { $mode ->
        [ranked] 排位赛
        [random] 随机匹配
        [friend] 好友对战
        [bot] 机器人对局
       *[other] 练习
    }
profile-date = { $year }年{ profile-month }{ $day }日
profile-month =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }

## Bots

bots-lead = 机器人就是会下棋的程序。选一个来挑战，或者花五分钟，在浏览器里<a href="/workshop">自己写一个</a>。
bots-online = 当前在线
bots-house = 内置机器人
bots-challenge-name = 挑战 { $name }
bots-challenge = 挑战
bots-house-board = 挑战内置机器人时用的棋盘
bots-ladder = 天梯
bots-ladder-note = 每种棋盘各有一个天梯，只统计机器人之间的对局。
bots-write = 自己写一个
bots-workshop = 编程工坊不用安装任何东西：在棋盘旁边写 Python，再点“运行”就行。
bots-open-workshop = 打开编程工坊
bots-own-computer = 也可以在自己的电脑上写
bots-needs = 你需要 Python 3 和 <code>fourline</code> 程序，也就是运行本站的那个程序。机器人会在你自己的电脑上，以你的权限运行。本服务器从不运行任何人的代码。
bots-start-heading = 1. 从现成的机器人开始
bots-start = 它有一个函数 <code>calculate_move</code>，接收棋盘，返回列号。
bots-measure-heading = 2. 测测它的实力
bots-measure = 第一条命令会告诉你接下来该加入哪个思路，并画出一个用得上它的局面。运行第二条命令后，打开 <code>results/report.html</code>。每输一局，求解器都会指出输在哪一步。改进机器人，再试试 <code>normal</code>，然后是 <code>depth:4</code>。想亲自和它下，运行 <code>fourline play mybot.py</code> 就行，不需要账号。为 AI Gaming、Kaggle 的 ConnectX 或 CodinGame 编写的机器人，不用修改就能运行。
bots-online-heading = 3. 让它上线
bots-give-name = 在这里给它取个名字，就能得到连接它的命令。
bots-name = 机器人的名字
bots-make = 创建机器人
bots-connect = 连接你的机器人
bots-token-once = 请现在就复制：令牌只显示这一次。
bots-copy-command = 复制命令
bots-copy-token = 复制令牌
bots-ai-gaming = 如果使用 AI Gaming 的客户端，请把 <code>BASE_URL</code> 设为 <code>{ $address }</code>，再用机器人的名字和这个令牌登录。
bots-done = 完成
bots-older-discs = 在 AI Gaming 的 API 中，用 0 表示它自己的棋子
bots-replace-token = 更换令牌
bots-delete = 删除
bots-sign-in = <a href="{ $address }">登录</a>后为你的机器人获取令牌，然后运行：
bots-replace-confirm = 旧令牌将会失效。要更换吗？
bots-delete-confirm = 要永久删除这个机器人及其等级分吗？

## The workshop, where people write bots in Python

workshop-title = 编程工坊
workshop-fetching = 服务器正在下载 Python 和编辑器。只需下载这一次，完成后本页会自动打开。
workshop-unready = 这台服务器上的工坊还没配置好。网站的其他功能可以照常使用。
workshop-needs-npm = 网站管理员需要在服务器上安装 Node.js。它自带的 <code>npm</code> 会用来下载 Python 和编辑器。
workshop-needs-network = 网站管理员需要在服务器联网时，在上面运行一次 <code>fourline fetch-workshop</code>。
workshop-needs-folder = 网站管理员需要在启动网站时加上 <code>--workshop-dir</code>，并指定一个可写入的文件夹。
workshop-try-again = 重试
workshop-opening = 正在打开工坊…
workshop-cannot-start = 工坊无法启动，请刷新页面。如果还是不行，说明浏览器太旧，需要更新。
workshop-python-not-loaded = 无法加载 Python。请检查网络后重试。

workshop-hand-in = 提交
workshop-your-bots = 你的机器人
workshop-open-bot = 正在编辑的机器人
workshop-first-name = 我的机器人
workshop-new = 新建
workshop-rename = 重命名
workshop-rename-prompt = 给这个机器人取个名字：
workshop-versions = 版本
workshop-upload = 上传
workshop-download = 下载
workshop-delete-confirm = 要永久删除 { $name } 及其所有版本吗？
workshop-not-python = { $name } 不是纯文本的 Python 文件。请上传以 .py 结尾的文件，或把代码粘贴到编辑器里。
workshop-empty-file = { $name } 是空文件。
workshop-code = 你的机器人的 Python 代码
workshop-keys = 按 <kbd>Ctrl</kbd>+<kbd>Enter</kbd> 运行。先按 <kbd>Esc</kbd> 再按 <kbd>Tab</kbd> 离开编辑器。
workshop-search-find = 查找
workshop-search-replace = 替换
workshop-search-replace-all = 全部替换
workshop-search-next = 下一个
workshop-search-previous = 上一个
workshop-search-close = 关闭
workshop-saving =
    { $state ->
        [new] 边写边自动保存。
        [saving] 正在保存…
        [waiting] 网络已断开。恢复前先存在这个浏览器里。
        [at_risk] 网络已断开，代码没有保存。请不要关闭这个标签页，或者先下载你的机器人。
        [refused] 未保存。{ $refusal }
       *[saved] 已保存。
    }
workshop-saves-itself = 不用手动保存：代码会边写边自动保存。
workshop-sign-in-to-keep = 登录后在哪里都能打开。
workshop-other-changes = { $name } 在别处也被修改过。那份代码保存在“版本”里。
workshop-versions-lead = 每次运行新代码时，以及大段删除或替换代码前，都会保存一个版本。
workshop-no-versions = 还没有版本。点“运行”就会保存第一个。
workshop-version = 版本 { $number }
workshop-version-changes = 新增 { $added } 行，删除 { $removed } 行。
workshop-play-against = 和它对战
workshop-restore = 恢复此版本
workshop-copy-version = 复制为新机器人
workshop-restored = 已恢复到版本 { $number }。刚才的代码也存成了一个版本。

workshop-run = 运行
workshop-match = 对抗赛
workshop-stop = 停止
workshop-against = 对手
workshop-you = 你
workshop-a-version = 以前的版本…
workshop-options = 选项
workshop-colour = 点“运行”时你的机器人执哪种颜色。红方先走。
workshop-time = 机器人每步的时限
workshop-seconds = { $seconds } 秒
workshop-starts = 对抗赛和关卡的起始局面
workshop-from-openings = 已有一些棋子的局面
workshop-from-empty = 空棋盘
workshop-game = 对局
workshop-press-run = 点“运行”，看你的机器人下棋。
workshop-starting = 正在启动 Python…
workshop-playing = 对局中…
workshop-your-turn = 轮到你了，选一列吧。
workshop-in-online-game = 你正在下一局计时棋。为了公平，等那局结束后，AI 才能再和你的机器人对战。
workshop-stopped = 已停止。
workshop-won =
    { $reason ->
        [resignation] 对手认输，{ $name } 获胜。
        [timeout] 对手超时，{ $name } 获胜。
       *[line] { $name } 获胜。
    }
workshop-you-won = 你赢了。
workshop-drawn = 和棋。
workshop-did-not-load = { $name } 无法启动。
workshop-forfeited = { $name } 因出错判负。
workshop-given-move = 第 { $number } 手是开局时就摆好的。
workshop-move = 第 { $number } 手：{ $name }，第 { $column } 列。
workshop-mistake = 这局就输在这一步。
workshop-would-have-won = 如果之后都不出错，下第 { $columns } 列能赢。
workshop-would-have-drawn = 如果之后都不出错，下第 { $columns } 列能和。
workshop-mistake-unproven = 这一步之后已是败局。时间不够，没能证明换一列是否还有救。
workshop-lost-from-start = 从这里开始，只要对手不出错，你的机器人怎么走都会输。
workshop-right-columns = 正确的走法是第 { $columns } 列。
workshop-winning-reply = 对手接着下第 { $column } 列就赢了。
workshop-winning-hole = 对手下这里就赢
workshop-right = 正确的走法
workshop-wrong = 错误的走法

workshop-no-match-with-person = 对抗赛是程序之间连下 20 局。请换个对手，或点“运行”自己下一局。
workshop-match-games = 对抗赛的各局
workshop-match-progress = 已下 { $played } 局，共 { $games } 局。
workshop-score = 对阵 { $name }：{ $win } 胜 { $draw } 和 { $loss } 负。
workshop-match-forfeits = 其中 { $count } 局因出错判负。
workshop-try-next = 你赢下了对抗赛！接下来试试“{ player-ai }”吧。
workshop-outcome-letter =
    { $outcome ->
        [win] 胜
        [draw] 和
       *[loss] 负
    }
workshop-match-game =
    { $outcome ->
        [win] 第 { $number } 局：胜
        [draw] 第 { $number } 局：和
       *[loss] 第 { $number } 局：负
    }

workshop-output = 机器人的输出
workshop-output-empty = 这里会列出你的机器人走的每一步，以及它用 <code>print()</code> 输出的内容。
workshop-turn = 第 { $number } 手 · { $name } · 第 { $column } 列 · { $ms } 毫秒
workshop-turn-failed = 第 { $number } 手 · { $name } · { $ms } 毫秒
workshop-turn-loading = 开局前 · { $name }
workshop-prints-cut = 【输出太多，中间部分已省略。】
workshop-fault =
    { $cause ->
        [timeout] 它走一步用了超过 { workshop-seconds }。看看有没有死循环，或者减小搜索深度，也可以在“选项”里多给它一些时间。
        [slow_load] 它启动用了超过 10 秒。看看函数外面有没有死循环。
        [memory] 它把内存用光了。看看有没有不停变大的列表、字典或文件。
        [recursion] 有个函数不停地调用自己，递归太深了。检查它有没有终止条件。
        [exit] 它退出了整个程序。结束一步棋要用 return，不要用 exit()。
        [forbidden] 它试图访问 Python 以外的东西。工坊里不能联网，不能运行其他程序，也不能访问浏览器。
        [input] 这里没有人能回答 input()。请从 gamestate 读取棋盘，再返回列号。想自己走棋，就把对手选成“你”。
        [import] 第 { $line } 行的 import 失败了，请检查拼写。工坊里有 random、math 等 Python 标准库，但没有 numpy 或其他第三方库。请改用普通的列表，或者把机器人下载到自己的电脑上运行。
        [no_function] 它需要一个以 def calculate_move(gamestate): 开头的函数，而且要顶格写。请检查拼写。如果不小心删掉了，可以按 Ctrl+Z，或到“版本”里找回。
        [syntax] Python 读不懂第 { $line } 行。看看这一行和它前面是不是漏了冒号、括号或引号，或者把 == 写成了 =。
        [character] 第 { $line } 行有 Python 不允许用在那里的字符，比如中文的引号、括号或冒号。请删掉它，切换到英文输入法再输入一遍。
        [indentation] 第 { $line } 行的缩进不对。同一个代码块里的各行必须对齐。
        [name] 第 { $line } 行用了 Python 还不认识的名称。请检查拼写和大小写。
        [index] 第 { $line } 行的索引超出了列表的范围。行号和列号都从 0 开始。
        [key] 第 { $line } 行用了字典里没有的键。请检查拼写和大小写。
        [no_reply] 它什么都没有返回。函数的每个分支最后都必须返回一步棋。
        [bad_reply] 它返回了 { $detail }。一步棋应写成 {"{"}"Column": 3{"}"} 这样，其中的数必须是整数。
        [bad_number] 它返回了 { $detail }。因为没有 calculate_move，它被当作 ConnectX 智能体运行，必须返回一个整数。
        [full_column] 它选了第 { $detail } 列，但这一列已满。请从还有空位的列中选择。
        [no_such_column] 它选了第 { $detail } 列，但列号只能是 0 到 { $last }。
        [not_a_rectangle] ConnectX 智能体只能在矩形棋盘上下棋。请换一种棋盘。
       *[other] Python 出错停止了。报错信息的最后一行说明了原因。
    }
workshop-first-turn = 如果它要在对局的第一步做初始化，请在“选项”里选择“{ workshop-from-empty }”。

workshop-guide = 帮助
workshop-steps = 关卡
workshop-gamestate = 对局状态
workshop-online = 联机
workshop-check = 测试机器人
workshop-check-lead = 看看它能过哪几关，接下来该教它什么。
workshop-checking = 正在测试…
workshop-check-again = 代码改过了，再测试一次吧。
workshop-next-step = 下一关：{ $idea }。
workshop-all-steps = 它已经全部通关了。现在让它挑战“困难”级吧。
workshop-missed = 这道题它没做对：{ $idea }。
workshop-test-opponent = 对手
workshop-step-state =
    { $state ->
        [passed] 已通过
        [earlier] 曾通过
        [failed] 未通过
        [asking] 测试中…
        [absent] 此棋盘不适用
       *[unasked] { "" }
    }
workshop-show-missed = 看看错在哪里
workshop-diagram = 示例，轮到红方走
workshop-show-hint = 提示
workshop-show-code = 查看代码
workshop-add-code = 加到我的代码里
workshop-code-added = 已经加到你的代码里了。先读一读，再测试一次机器人。
workshop-code-is-there = 你的机器人已经有这段代码了。
workshop-no-place-for-code = 你的机器人里找不到和这段代码配套的那一行。请复制代码，自己放进去。
workshop-copy-code = 复制代码
workshop-match-normal = 和“普通”级打对抗赛
workshop-where-code-goes =
    { $idea ->
        [beat_normal] 也可以自己把它粘贴到代码的最末尾，然后在 <code>score</code> 里把 <code>return 0</code> 改成 <code>return guess(board, disc, length)</code>。
       *[other] 也可以自己粘贴：放在 <code>random.choice</code> 那一行正上方的空行里。
    }
workshop-idea =
    { $idea ->
        [legal_move] 按规则落子
        [win] 能赢就赢
        [block] 堵住对手
        [never_under_a_threat] 别下在威胁下方
        [two_threats] 制造双重威胁
        [magic_seven] 摆出神奇 7 字形
        [beat_normal] 战胜“普通”级
        [keep_the_result] 守住胜势或和势
       *[win_in] { $moves } 步获胜
    }
workshop-lesson =
    { $idea ->
        [legal_move] 你的机器人接收棋盘，返回列号。只要还有空位，哪一列都可以。选了已满的列就会判负。
        [win] 如果再落一子就能连成一线，就下在那里。连线可以是横的、竖的，也可以是两个方向的斜线。
        [block] 如果对手再落一子就能连成一线，就抢先占住那一格。
        [never_under_a_threat] <strong>威胁</strong>是指再落一子就能连成一线的空位。如果你下在对手威胁的正下方，对手就会下在你的棋子上面，赢下这局。
        [two_threats] 对手一次只能堵一列。所以，只要一步棋能给你两种赢法，你就赢定了。
        [magic_seven] 棋子摆成 7 字形，会形成上下紧挨的两个威胁。对手必须堵下面那个，你接着下在上面就赢了。
        [win_in_3] 更长远的走法太多了，没法一条条写成规则。那就让机器人去<strong>搜索</strong>：试遍每一步，再试遍对手的每种应对，依此类推，最后选出结果最好的一步。
        [beat_normal] 大多数时候，搜索还看不到怎么赢，这就需要好好<strong>估计</strong>谁占优势。在和“普通”级的对抗赛中胜多负少，就能通过这一关。
        [keep_the_result] 这里的胜局或和局远得算不到，而且只有下某几列才能保住。这是最难的一关，很少有机器人能通过。
       *[win_in] 你再走 { $moves } 步就一定能赢，但下错列就会错失机会。只要速度够快，搜索得更深就能找到它。
    }
workshop-hint =
    { $idea ->
        [legal_move] <code>open_columns(board)</code> 会列出还有空位的列。返回其中一列，比如 <code>return {"{"}"Column": columns[0]{"}"}</code>。
        [win] <code>winning_columns(board, MINE, length)</code> 会列出马上能赢的列。如果有，就返回它。
        [block] 用 <code>winning_columns(board, THEIRS, length)</code> 查出对手下哪里会赢。不过要先看自己能不能赢。
        [never_under_a_threat] <code>after(board, column, MINE)</code> 会给出你落子后的棋盘。如果对手在那个棋盘上有能赢的列，就别选你试的这一列。
        [two_threats] 对每一列，都看看你落子后的棋盘，数一数你有几列能赢。有两列吗？
        [magic_seven] 往后多看两手。如果你这一步做出了威胁，就用 <code>after</code> 替对手堵上，再看看你能不能赢。
        [win_in_3] 写一个函数，站在走棋方的角度给棋盘打分，再调用自己来算另一方的分数。对手占多大便宜，你就吃多大亏，所以要给对手的分数加上负号。
        [beat_normal] 遍历棋盘上的每条连线。如果一条连线上只有你的棋子，就给它加分，棋子越多，加得越多。对手的连线则按同样的方法扣分。二十局棋难免有运气成分，如果只差一点，就再比一次，或者多搜索一层。
        [keep_the_result] 到了对局后期，总有一方不得不下在威胁下方。从下往上数，奇数行的威胁对红方有利，偶数行的对黄方有利。估计局面时，给这些威胁多加点分。
       *[win_in] 在开始搜索的地方，把深度提高到 { $depth }。如果会超时，就每次加深一层，快到时限时停下，并把算过的分数存进字典。
    }

workshop-given = 第 { $number } 手时，机器人收到的是：
workshop-given-nothing = 运行一局，再选中你的机器人走的某一步，就能在这里看到它收到了什么。
workshop-reference = 每次轮到你走，都会调用 <code>calculate_move(gamestate)</code>。它返回列号，比如 <code>{"{"}"Column": 3{"}"}</code>。gamestate（对局状态）是一个字典：
workshop-key-board = 由各行组成的列表，最上面一行排在最前。<code>board[row][column]</code> 为 <code>1</code> 表示你的棋子，<code>0</code> 表示对手的棋子，<code>-1</code> 表示空位，<code>-2</code> 表示那里没有格子。
workshop-key-connections = 连成几子算赢。
workshop-key-deadline = 这一步的截止时刻，单位是毫秒。可以和 <code>time.time() * 1000</code> 比较。
workshop-key-ids = 对局的编号和对手的名字。
workshop-key-status = 轮到你走时，总是 <code>True</code> 和 <code>"RUNNING"</code>。
workshop-reference-globals = 每一局都会从头运行你的代码。函数外面的变量会保留到这一局结束。
workshop-reference-others = 其他平台的机器人也能运行。旧式的 <code>calculateMove</code> 看到的己方棋子是 <code>0</code>。ConnectX 智能体接收 <code>observation</code> 和 <code>configuration</code>，返回一个数。
workshop-limits-heading = 限制
workshop-limits-running = 机器人可以使用 Python 标准库和 256 MB 内存，但不能联网。它在你的浏览器里运行，Python 会比平时慢。每步的时限可以在“选项”里设置。
workshop-limits-saving = 你的代码只有你自己能看到。你可以保存 { $bots } 个机器人，每个不超过 { $kilobytes } KB，最多保留 { $versions } 个版本。游客的机器人只属于这个浏览器，连续 90 天没有访问就会被删除。
workshop-credits = 这里的 Python 是 Pyodide，编辑器是 CodeMirror。查看<a href="{ $address }">它们的许可证</a>。

workshop-online-lead = 让你的机器人登上<a href="/bots#ladder" target="_blank">天梯</a>。只要这个标签页开着，它就会和其他机器人对战，别人也能在“机器人”页面挑战它。它会使用你现在选定的代码、棋盘和时限。
workshop-online-sign-in = 这需要账号。<a href="{ $address }">登录</a>后，你的机器人都会保留。
workshop-ladder-name = 它在天梯上的名字，所有人都能看到
workshop-go-online = 上线
workshop-go-offline = 下线
workshop-take-token = { $name } 已经在天梯上了。如果在这里上线，其他标签页或程序里的旧令牌就会失效。要继续吗？
workshop-mend-first = 你的机器人有错误，请先改正。
workshop-connection =
    { $state ->
        [online] { $name } 已上线，棋盘：{ $board }。请不要关闭这个标签页。
        [reconnecting] 连接已断开，{ $name } 正在重连。
        [leaving] { $name } 正在下完剩余的对局。
       *[offline] { $name } 不在线。
    }
workshop-offline-for-faults = 它连续 { $count } 局因出错判负。选一局逐步回放，找找原因吧。
workshop-offline-for-token = 它已在别处上线，或已被删除。
workshop-challenge-house = 没有其他对手在线？挑战内置机器人吧：
workshop-online-game =
    { $outcome ->
        [win] 战胜 { $name }
        [draw] 战平 { $name }
        [loss] 负于 { $name }
        [forfeit] 因出错负于 { $name }
        [cancelled] 与 { $name } 的对局已取消
       *[playing] 正在对阵 { $name }
    }
workshop-rating = 等级分 { $rating }
workshop-step-through = 逐步回放

## The comments in the first bot's code, and in the code of the hints

starter-about = 一个四子棋机器人。它已经会下棋了，你可以让它变得更强。
starter-cells = 棋盘上每一格可能的取值。
starter-calculate-move = 决定你的每一步。列号从左边的 0 开始。
starter-board = board[row][column]，顶行在最前
starter-length = 连成几子算赢
starter-win = 能赢就赢。
starter-print-win = 我赢啦，列号是
starter-print-block = 我来堵，列号是
starter-print-note = 会显示在这一步旁边。
starter-block = 赢不了，就别让对手赢。
starter-your-ideas = 把你的想法写在这里。
starter-open-columns = 还没满的列。
starter-landing = 棋子投入未满的列后，会落在哪一行。
starter-after = 复制棋盘，并在一个未满的列里多放一颗棋子。
starter-winning-columns = 这颗棋子下在哪些列，能马上连成一线。
starter-would-win = 这颗棋子下在某个未满的列，能否连成一线。
starter-safe-columns = 只保留不会让对手获胜的列。
starter-two-threats = 有两种赢法，对手就堵不过来。
starter-magic-seven = 对手必须堵，这样就让出了上面那一格。
starter-score = 轮到 disc 走时，局面对 disc 有多好。
starter-guess = 根据双方还能连成的线，估计 disc 领先多少。
starter-parity = 红方的威胁最好在奇数行，黄方的最好在偶数行。
starter-lines = 棋盘上的每条连线，用各格的行号和列号表示。

## Events: making and joining one

event-lead = 为玩家或机器人办一场比赛。输入参赛码就能加入，谁都不用注册。
event-yours = 你的比赛
event-have-code = 有参赛码？
event-hand-in-lead = 机器人要提交到某个比赛，比如你们班的比赛。请输入组织者给你的参赛码。
event-code = 参赛码
event-continue = 继续
event-recovery-used = 这个参赛码不对，或者已经用过了。如果是在这台设备上用的，可以在菜单的“比赛”里找到你的比赛。
event-hold = 举办比赛
event-name = 比赛名称
event-who-plays = 谁来参赛
event-people = 真人
event-format = 赛制
event-swiss = 瑞士制
event-round-robin = 循环赛
event-knockout = 淘汰赛
event-format-note =
    { $format ->
        [round_robin] 每位选手都和其他所有选手交手。适合人少的时候，最多 32 名选手。
        [knockout] 胜者晋级，直到决出冠军。
       *[swiss] 每轮人人上场，对手是积分相近的选手。适合一个班在半小时内比完。
    }
event-more-options = 更多选项
event-clock = 计时
event-match = 每场对决
event-one-game = 一局
event-two-fair-games = 两局，均衡开局
event-two-games = 两局，从空棋盘开始
event-games-per-match =
    { $count ->
        [1] 每场一局
       *[other] 每场 { $count } 局
    }
event-rounds = 轮数
event-rounds-automatic = 足以决出冠军
event-auto-rounds = 自动开始下一轮
event-create = 创建比赛
event-join-title =
    { $purpose ->
        [organiser] 自己也参赛
       *[join] 加入比赛
    }
event-your-name = 你的参赛名字
event-name-note = 这个名字只用于本次比赛及其中的对局。
event-join = 加入
event-have-recovery-code = 找不到自己的席位了？向组织者要一个找回用的参赛码，在这里输入。

## Events: handing in a bot

event-hand-in-title =
    { $purpose ->
        [replace] 提交新代码
        [organiser] 提交你自己的机器人
       *[join] 提交你的机器人
    }
event-which-bot = 机器人
event-from-workshop = 来自你的工坊
event-from-file = Python 文件…
event-connected-bots = 你的联机机器人
event-python-file = Python 文件
event-bot-name = 它的参赛名字
event-hand-in-note = 提交的是代码的副本，只有你和组织者能看到。它在组织者的电脑上运行，所以你可以关掉自己的电脑。还没有机器人？<a href="/workshop" target="_blank">去工坊写一个吧</a>。
event-choose-a-file = 请选择机器人的代码文件。
event-bot-gone = 这个机器人已不在你的工坊里，请另选一个。
event-checking-bot = 正在检查能否加载…
event-not-checked = 这台设备无法启动 Python，所以代码没有经过检查。
event-does-not-load = 代码无法加载，所以没有提交。
event-code-replaced = 新代码已提交。
event-forfeit = { $round }：它为什么输了一局
event-see-game = 查看对局
event-fault =
    { $cause ->
        [timeout] 它走一步用了超过 { workshop-seconds }。看看有没有死循环，或者减小搜索深度。
        [input] 这里没有人能回答 input()。请从 gamestate 读取棋盘，再返回列号。
        [no_function] 它需要一个以 def calculate_move(gamestate): 开头的函数，而且要顶格写。请检查拼写。
        [not_a_rectangle] ConnectX 智能体只能在矩形棋盘上下棋，而本次比赛的棋盘不是矩形。
       *[other] { workshop-fault }
    }

## Events: how one stands

event-waiting-to-start =
    { $count ->
        [0] 等待选手加入。
       *[other] 已有 { $count } 名选手，等待开赛。
    }
event-round-of = 第 { $round }/{ $rounds } 轮
event-last-rounds =
    { $fromEnd ->
        [0] 决赛
        [1] 半决赛
       *[2] 四分之一决赛
    }
event-round-running = { $name }：还有 { $count } 场没结束。
event-round-over = { $name }：全部结束。
event-countdown = { $seconds } 秒后开始下一轮。
event-finished = 已结束。
event-ended-early = 已提前结束。
event-paused = 已暂停。机器人在组织者的浏览器里运行，组织者打开比赛页面后就会继续。等待不会让任何一方判负。
event-expiry =
    { $entrants ->
        [bots] 如果不再有变动，本次比赛和提交的代码将于 { $date }删除。
       *[people] 如果不再有变动，本次比赛将于 { $date }删除。
    }
event-big-screen = 大屏观战
event-entrants = 选手
event-standings = 排名
event-rank = 名次
event-entrant = 名字
event-points = 积分
event-tie-break = 小分
event-nobody-yet = 还没有人加入。
event-only-leaders = 选手较多，这里只列出领先的选手、你和你的对手。
event-rounds-cut = 原定 { $asked } 轮，但对手只够安排 { $rounds } 轮。
event-ranking-note =
    { $format ->
        [knockout] 晋级越远，名次越高。
        [round_robin] 积分相同时，先比较同分选手之间的战绩，再比较小分：所胜对手的积分，加上所和对手积分的一半（索伯分）。
       *[swiss] 积分相同时，先比较所有对手的积分之和（对手分），再比较所胜对手的积分加上所和对手积分的一半（索伯分）。
    }
event-entrant-state =
    { $state ->
        [away] 缺席
        [removed] 已移出
       *[withdrawn] 暂不参赛
    }
event-entrant-kind =
    { $kind ->
        [house] 内置机器人
       *[connected] 联机机器人
    }
event-missed-rounds =
    { $count ->
        [1] 缺席第 { $rounds } 轮
       *[other] 缺席第 { $rounds } 轮
    }
event-out-in = 止步{ $round }
event-pair = { $first } 对 { $second }
event-match-state =
    { $state ->
        [playing] 进行中。
        [bye] 轮空，按获胜计。
        [walkover] 有选手缺席，未进行。
        [corrected] 由组织者裁定。
       *[unfinished] 未完成。
    }
event-through-on-seed = 比分相同，{ $name } 因种子排名更高而晋级。
event-game-link =
    { $count ->
        [1] 查看对局
       *[other] 第 { $number } 局
    }
event-unfinished = 未完成
event-settled = 已裁定

## Events: an entrant’s own card

event-point-count = { $points } 分
event-rank-of = 第 { $rank } 名（共 { $count } 名）
event-your-rank = { event-rank-of } · { event-point-count }
event-you-are-in =
    { $entrants ->
        [bots] 你的机器人已加入。组织者开赛后，它就会上场。
       *[people] 你已加入。请不要关闭本页，对局会自动打开。
    }
event-playing-against = 正在对阵 { $name }。
event-go-to-game =
    { $entrants ->
        [bots] 观看对局
       *[people] 进入对局
    }
event-match-outcome =
    { $outcome ->
        [won] 战胜了 { $name }。
        [lost] 输给了 { $name }。
       *[drawn] 与 { $name } 战平。
    }
event-your-bye = 本轮没有对手。这叫轮空，按获胜计。
event-next-opponent = 下一个对手：{ $name }。
event-next-winner = 下一个对手：{ $pair } 的胜者。
event-wait-for-round =
    { $entrants ->
        [bots] 下一轮开始时，它会再次上场。
       *[people] 请不要关闭本页，下一局会自动打开。
    }
event-wait-for-end = 等其他对决都下完，比赛就结束了。
event-knocked-out = 晋级之路到此为止，不过你可以继续观战。
event-first-place = 第一名，恭喜！
event-thanks = 比赛结束了，感谢参与。
event-not-paired =
    { $state ->
        [away]
            { $entrants ->
                [bots] 它缺席了一场对决。你点下按钮后，才会再给它安排对手。
               *[people] 你缺席了一场对决。点“我回来了”之后，才会再给你安排对手。
            }
       *[withdrawn] 暂不参赛。点下按钮后，才会再安排对手。
    }
event-come-back =
    { $entrants ->
        [bots] 让它继续参赛
       *[people] 我回来了
    }
event-leave =
    { $status ->
        [open] 退出比赛
       *[running] 暂不参赛
    }
event-no-longer-in = 你已不在这个比赛中。
event-confirm-leave = 接下来几轮暂不参赛？这些轮次不得分；如果是淘汰赛，你的对手会直接晋级。

## Events: the organiser

event-you-organise = 你是组织者
event-how-to-join = 打开 { $address }，输入参赛码加入：
event-open-projector = 打开投影页
event-start = 开始比赛
event-next-round = 下一轮
event-next-round-in = 下一轮（{ $seconds } 秒）
event-still-playing = 仍在进行
event-moves-played = { $count } 手
event-waiting-for = 等待 { $name }
event-missing = 缺席
event-runner =
    { $state ->
        [here] 提交的机器人正在这个标签页里运行。关闭它，比赛就会暂停。
        [elsewhere] 提交的机器人正在组织者的另一个标签页里运行。
        [unwilling] 提交的机器人要在组织者的浏览器里运行。请在电脑上打开这个比赛，或者就用这台设备运行。
       *[ready] 提交的机器人会在你的浏览器里运行，所以比赛期间请让本页或投影页保持打开。
    }
event-run-here = 用这台设备运行机器人
event-add-bots = 添加机器人
event-choose-files = 选择 .py 文件，或拖到这里
event-checking-file = 正在检查 { $name }…
event-file-taken = { $name } 已加入。
event-file-refused = { $name }：{ $reason }
event-confirm-replace = 已经有名叫 { $name } 的机器人了。要用这个文件替换它的代码吗？
event-rename-file = 没有添加。要让它作为另一个机器人参赛，请给文件改个名字。
event-house-bots = 内置机器人可以用来衡量其他机器人的实力，按从弱到强排列。
event-manage = 管理
event-door-open = 允许新选手加入
event-lock-code = 锁定提交的代码
event-downloads = 下载
event-download-standings = 排名（CSV）
event-download-games = 对局（CSV）
event-download-code = 代码（zip）
event-other-organisers = 其他组织者或设备
event-key-note = 打开秘密链接的人，会拥有和你一样的权限。请把它保存好，以防这个浏览器忘了你的身份。
event-copy-key = 复制秘密链接
event-new-key = 更换链接
event-confirm-new-key = 要更换秘密链接吗？旧链接会失效，用过它的人也不再是组织者。
event-key-replaced = 秘密链接已更换。
event-now-organiser = 你现在是这个比赛的组织者了。
event-no-longer-organiser = 你不再是这个比赛的组织者了。
event-ending = 结束比赛
event-end = 立即结束
event-confirm-end = 现在就结束比赛吗？结束后不能重新开始。
event-confirm-end-round = 本轮还没下完，要结束比赛吗？已结束的对局有效，但进行中的对局不计分，这些选手的名次可能因此下降。为了名次公平，请等本轮结束。
event-delete = 删除
event-confirm-delete = 要删除这个比赛，连同排名和提交的代码吗？此操作无法撤销。
event-deleted = 比赛已删除。
event-choose-entrant = 点选手的名字，可以改名、移出比赛、更正结果或帮忙找回席位。
event-entrant-name = 名字
event-seed = 种子排名（1 为最强）
event-set-seed = 设定
event-result-against = { $round }，对阵 { $name }
event-being-played = 进行中（{ $score }）
event-result-won = { $name } 以 { $score } 获胜
event-result-drawn = { $score } 战平
event-confirm-result = { $label }：要把结果改为“{ $result }”吗？
event-lost-place = 帮选手找回席位
event-recovery-note = 请选手在自己的设备上打开 { $address }，输入这个参赛码。它只能用一次。
event-sit-out = 设为暂不参赛
event-pair-again = 恢复参赛
event-remove = 移出
event-confirm-sit-out = { $name } 正在下棋。要中止这场对决，把剩下的对局判给对手吗？
event-confirm-remove =
    { $status ->
        [open] 要把 { $name } 移出比赛吗？只要你还允许新选手加入，这位选手就能再次加入。
       *[running] 要把 { $name } 移出比赛吗？此操作无法撤销。
    }
event-download-bot = 下载它的代码
event-replace-code = 替换它的代码…

## Events: the projector

event-back = 返回比赛
event-full-screen = 全屏
event-and-more = 另有 { $count } 名
event-game-drawn = 和棋
event-game-lost =
    { $reason ->
        [timeout] { $name } 超时
       *[resignation]
            { $entrants ->
                [bots] { $name } 被判负
               *[people] { $name } 认输
            }
    }
event-winners =
    { $count ->
        [1] { $names } 夺冠！
       *[other] { $count } 名选手并列第一！
    }
event-byes = 轮空晋级
event-bye = 轮空

## The home page

home-title = 来下四子棋
home-timed =
    { $count ->
        [1] 你的计时对局
       *[other] 你的 { $count } 局计时对局
    }
home-heading = 四子棋，<em>说下就下。</em>
home-lead = 免费，不用注册，也不用安装。
home-drop = 落一子，和 AI 开战
home-ai-first = 点一下开始，AI 先走
home-ai = 人机对战
home-ai-note = 慢慢想，还能悔棋
home-level = AI 难度
home-random = 随机匹配
home-random-note = 会会新对手
home-ranked = 排位赛
home-ranked-note = 冲击排行榜
home-ranked-sign-in = 登录后参加
home-friend = 好友对战
home-friend-note = 发个链接
home-same-device = 同屏对战
home-same-device-note = 两人轮流下
home-colour = 你的颜色
home-colour-random = 随机
home-colour-red = 红方（先）
home-clock = 好友局计时
home-start = 好友局开局
home-start-empty = 空棋盘
home-start-fair = 均衡
home-coach = 人机对战教练
home-coach-off = 关
home-coach-on = 开
home-seconds = { $count } 秒
home-minutes = { $count } 分钟
queue-people-only = 只等真人
queue-cancel = 取消
home-unfinished = 继续下棋
home-more = 学棋与编程
home-puzzle-note = 每天来打卡
home-strategy = 学会赢棋
home-strategy-note = 边学边练
home-analysis-note = 问问求解器
home-bots-note = 挑战或编写
home-join-note = 输入参赛码
home-events-note = 为班级或社团办比赛
home-your-invite = 你的邀请
home-waiting = 等待朋友加入
home-your-turn = 轮到你
home-their-turn = 轮到对方
home-game-over = 对局已结束
queue-finding = 正在寻找对手…
queue-finding-ranked = 正在寻找排位赛对手…
queue-found = 找到对手了！
queue-stand-in = 如果 10 秒内没有人来，就由 AI 替补。
queue-people = 会一直等到有真人加入。
queue-ranked = 按等级分匹配对手，等得越久，范围越宽。

## Games to watch

watch-title = 观战
watch-empty = 现在没有进行中的随机匹配、排位赛或机器人对局。

## A game’s page

replay-label = 回放
replay-first = 起始局面
replay-back = 上一手
replay-forward = 下一手
replay-last = 最后局面
invite-preview = 点一下就能加入：不用注册，也不用安装。
game-preview = 来 Fourline 看这局棋。
clock-label = 这一步的剩余时间
invite-title = 邀请朋友
invite-qr = 链接的二维码
invite-link = 邀请链接
invite-copy = 复制链接
invite-share = 分享
invite-only-here = 这个链接只能在这台电脑上打开。要让其他设备也能用，请在启动 Fourline 时加上 <code>--lan</code>。
invite-join = 加入对局
game-accept-draw = 同意
game-decline-draw = 拒绝
game-moves = 棋谱
game-rematch = 再来一局
game-review = 复盘
game-cancel-invite = 取消邀请
game-offer-draw = 提和
game-undo = 悔棋
hint-button = 提示
game-resign = 认输
reaction-label = 快捷语
reaction-hello = 你好
reaction-good-move = 好棋
reaction-good-game = 真精彩
reaction-mute = 屏蔽快捷语
game-title = { $red } 对 { $yellow }
invite-page-title = { $name } 邀请你下四子棋
invite-lapsed-title = 邀请已失效
game-no-clock = 不计时
game-fair-start = 均衡开局
game-chosen-start = 从邀请人选的局面开始
game-minutes = 每步 { $count } 分钟
game-seconds = 每步 { $count } 秒
seat-free = 空座位
status-agreed-draw = 双方同意和棋。
status-full-board = 棋盘已满，和棋。
status-you-win = 你赢了！
status-wins = { $name } 获胜。
status-you-resigned = 你认输了。
status-resigned = { $name } 认输了。
status-you-timed-out = 你超时了。
status-timed-out = { $name } 超时了。
status-not-rated = 不计等级分：你们俩今天已下满 20 局。
status-rating = 等级分 { $change }。
status-thinking = { $name } 正在思考…
status-to-move = 轮到 { $name }。
status-your-turn = 轮到你了。
status-offers-draw = { $name } 提议和棋。
status-you-offered-draw = 你已提和。
status-draw-declined = 对方拒绝了你的提和。
status-clock-waits-for-you = 等你来了再计时。
status-clock-waits = 等 { $name } 来了再计时。
status-not-sent = 这一步还没发出去，正在重试…
status-not-sent-timed = 你这一步还没发出去，计时仍在继续。
status-waiting = 正在等朋友加入…
status-seat-free = 还有一个空座位。
status-called-off = 这局已取消，不计胜负。
status-stopped-in-event = 这局已中止。这场对决怎么计分，请看比赛页面。
status-invite-lapsed = 这个邀请已取消或已过期。
status-not-here = { $name } 不在，无法回应。
status-wants-rematch = { $name } 想再来一局。
connection-lost = 正在重连…
connection-offline = 你已断网，计时仍在继续。
connection-stalled = 网络很慢，你可能还没收到最新的一步。除非服务器出了故障，否则计时仍在继续。
connection-down = 正在重连…如果是服务器故障，谁都不会超时判负。如果是你的网络问题，计时仍在继续。
game-you-played = 你下在第 { $column } 列第 { $row } 行。
game-played = { $name } 下在第 { $column } 列第 { $row } 行。
replay-empty = 空棋盘
replay-move = 第 { $number } 手，共 { $total } 手。
game-taken-back = 已悔棋。
game-move-not-played = 你这一步没有下成。
game-started = 对局开始：{ $red } 对 { $yellow }。
game-resign-again = 再按一次就认输。
game-rematch-opened = 双方再来一局。
game-next-opened = 这是你的下一局。
game-next-opens = 你的下一局马上开始。
game-event-over = 比赛结束了。回到比赛页面看看你的名次吧。
game-tab-your-turn = 轮到你了
game-wait-for-move = 上一步还没传到服务器，操作未完成。
reaction-too-fast = 快捷语发得太多了，歇一会儿吧。
reaction-not-sent = 你的快捷语没有发出去。
game-next = 下一局
game-rematch-asked = 已邀请…
game-accept-rematch = 同意再战
game-resign-confirm = 确定认输？
game-call-off = 取消对局
game-still-sending = 上一次操作还在发送…
clock-seconds-left = 还剩 { $count } 秒。
seat-you = 你
seat-ai = AI
seat-winner = 胜者
seat-left = 已离开
seat-away = 暂离
seat-is-away = { $name } 暂时离开了。
seat-is-back = { $name } 回来了。
coach-switch = 教练
coach-not-loaded = 无法加载教练。请刷新页面重试。
hint-speech = 提示的位置
hint-text =
    { $prospect ->
        [wins-at-once] 提示：下第 { $column } 列马上就赢。
        [wins-in] 提示：下第 { $column } 列，{ $moves } 步获胜。
        [wins] 提示：下第 { $column } 列能赢。
        [draws] 提示：下第 { $column } 列能和。
        [loses-in] 提示：下第 { $column } 列还能抵挡一阵，但已是败局。
        [loses] 提示：下第 { $column } 列还能抵挡一阵，但已是败局。
        [estimated] 提示：第 { $column } 列看起来最好。这只是估计，未经证明。
       *[unproven] 提示：第 { $column } 列看起来最好。
    }
invite-share-title = 来和我下四子棋吧
invite-from = { $name } 邀请你下棋
reaction-said-hello = 你好！
reaction-said-good-move = 好棋！
reaction-said-good-game = 这局真精彩！
reaction-said = { $name }：{ $phrase }

## The board, as a screen reader hears it

board-disc =
    { $colour ->
        [red] 红子
       *[yellow] 黄子
    }
board-full = 已满
board-empty = 空
board-column-with-note = 第 { $column } 列：{ $contents }；{ $note }
board-column-contents = 第 { $column } 列：{ $contents }
board-winning-disc = { board-disc }，在获胜连线上
board-no-hole = 没有格子
board-rows = 行号
board-column = 第 { $column } 列
board-row = 第 { $row } 行

## Words that several scripts share

site-between-sentences = { "" }
site-between-items = 、
connection-waiting = 正在等待服务器…
connection-unreachable = 连不上服务器。请检查网络后重试。
site-needs-cookies = 下棋需要用到 Cookie。请允许本站使用 Cookie，然后重试。
site-signed-out = 你已退出登录。
site-player-changed = 有人在另一个标签页登录或退出了，本页已随之更新。
clipboard-failed = 浏览器不允许自动复制。请选中文字，手动复制。
clipboard-copied = 已复制

## Analysis

analysis-parity =
    { $parity ->
        [odd] 奇
       *[even] 偶
    }
analysis-threat =
    { $parity ->
        [odd] { colour-name }的奇数行威胁
       *[even] { colour-name }的偶数行威胁
    }
analysis-won = { colour-name }已获胜。
analysis-drawn = 和棋。
analysis-to-move = 轮到{ colour-name }。
analysis-thinking = 思考中…
analysis-best =
    { $prospect ->
        [wins-at-once] 下第 { $column } 列马上就赢。
        [wins-in] 下第 { $column } 列，{ $moves } 步获胜。
        [wins] 下第 { $column } 列能赢。
        [draws] 下第 { $column } 列能和。
        [loses-in] 最好的是第 { $column } 列，但对手仍能 { $moves } 步获胜。
        [loses] 最好的是第 { $column } 列，但仍会输。
        [estimated] 估计第 { $column } 列最好，得分率 { $percent }%。
       *[unproven] 棋局还早，限定时间内无法证明。
    }
analysis-at-least-draws = 下第 { $column } 列能和。其他列未经证明，看起来也都不会更好。
analysis-estimate-label = { $percent }%
analysis-label =
    { $outcome ->
        [win] 胜{ $moves }
        [draw] 和
       *[loss] 负{ $moves }
    }
analysis-speech =
    { $prospect ->
        [wins-at-once] 马上就赢
        [wins-in] { $moves } 步获胜
        [wins] 能赢
        [draws] 能和
        [loses-in] 会输，对手 { $moves } 步获胜
        [loses] 会输
        [estimated] 未经证明，估计得分率 { $percent }%
       *[unproven] 未经证明
    }
analysis-title = 分析棋盘
analysis-show-threats = 显示威胁及其奇偶
analysis-help = 双方的棋都由你来走。每列上方的“胜”表示走棋方下这里会赢，“和”表示会和，“负”表示会输。数字是胜方还要下几颗棋子。未经证明时，百分数是走棋方的估计得分率，和棋算一半。本页的网址记录着当前局面：
analysis-paste = 粘贴棋谱、链接或棋盘
analysis-zero-based = 列号从 0 开始
analysis-load = 载入
analysis-play = 从这里开始下
analysis-opponent = 对手
analysis-friend = 朋友（发链接）
analysis-mover = 当前走棋方
analysis-review = 复盘这些棋步
analysis-preview-title =
    { $count ->
        [0] 四子棋：分析棋盘
       *[other] 四子棋：{ $count } 手之后的局面
    }
analysis-preview = 看看下每一列的结果，再从那里接着下。

## The replies on the strategy page’s boards

lesson-wrong = 这不是答案。
lesson-other-win = 这样也能赢，但不是本题的答案。
lesson-verdict =
    { $prospect ->
        [wins-in] 下第 { $column } 列，{ $moves } 步获胜。
        [wins] 下第 { $column } 列能赢。
        [draws] 下第 { $column } 列会和。
        [loses-in] 下第 { $column } 列会输，对手 { $moves } 步获胜。
        [loses] 下第 { $column } 列会输。
       *[unproven] 来不及判断第 { $column } 列的结果。
    }
lesson-reply-wins = 大师下第 { $column } 列，赢了。
lesson-reply = 大师下第 { $column } 列。

## Reviews

review-verdict =
    { $verdict ->
        [best] 最佳
        [good] 好棋
        [second-best] 还能更好
        [slip] 疏忽
        [mistake] 错着
        [blunder] 败着
        [given] 预设
        [estimated] 估计
        [doubtful] 疑问手
       *[unproven] 未经证明
    }
review-draws = 这一步之后，如果双方都不出错，就是和棋。
review-wins =
    { $moves ->
        [1] { colour-name }获胜。
       *[other] 这样走，{ colour-name }能 { $moves } 步获胜。
    }
review-still-wins = 实战的这一步仍然能赢，需要 { $moves } 步。
review-loses =
    { $moves ->
        [1] { colour-other }现在一步就能赢。
       *[other] { colour-other }现在有了 { $moves } 步必胜的走法。
    }
review-not-proven = 限定时间内未能证明。
review-estimate = 未经证明。估计{ colour-name }的得分率为 { $percent }%。
review-advice-draws = 下第 { $column } 列本可以守和。
review-advice-wins =
    { $moves ->
        [1] { colour-name }下第 { $column } 列本可以马上获胜。
       *[other] 按最佳走法，{ colour-name }下第 { $column } 列本可以 { $moves } 步获胜。
    }
review-advice-holds-out = 下第 { $column } 列能坚持最久：{ colour-other }要 { $moves } 步才能赢。
review-advice-avoids = 下第 { $column } 列本可以避免这种情况。
review-looks-better = 第 { $column } 列看起来更好，得分率 { $percent }%。
review-looks-best = 估计是最好的一步
idea-name =
    { $idea ->
        [missed_win] 错失胜机
        [missed_block] 漏堵
        [under_threat] 下在了威胁下方
        [missed_double_threat] 错过双重威胁
        [wasted_threat] 浪费了威胁
        [odd_threat] 奇数行威胁
        [even_threat] 偶数行威胁
        [zugzwang] 迫移（无安全棋可走）
        [lasting_threat] 长期威胁
        [forcing_sequence] 连续先手
        [magic_seven] 神奇 7 字形
        [middle] 争夺中间
       *[double_threat] 双重威胁
    }
idea-heading = { $name }。
idea-heading-missed = 错过的机会：{ $name }。
idea-none = 眼下还看不出问题，也没有简单的思路能解释。一步步看看后续变化，就知道结局了。
idea-missed-win = { colour-name }本可以下在第 { $column } 列第 { $row } 行，马上获胜。
idea-missed-block = { colour-name }再下第 { $column } 列第 { $row } 行就赢了，{ colour-other }本该堵在那里。
idea-under-threat = { colour-name }现在下在这颗棋子上面就能赢，也就是第 { $column } 列第 { $row } 行。
idea-wasted-threat = { colour-name }原本在第 { $column } 列第 { $row } 行有个威胁。这颗棋子垫在了它下方，{ colour-other }就能堵住它了。
idea-middle = 越靠近中间，经过的连线越多：标着 ✓ 的那一格能给{ colour-name } { $count } 种连线的可能，而实战下的这一格只有 { $fewer } 种。
idea-forcing = 从第 { $played } 列开始，按棋盘上的数字顺序看。{ colour-name }每走一步，{ colour-other }都必须去堵，直到出现双重威胁。
idea-two-threats =
    { $moves ->
        [0] { colour-name }已经有两个威胁，现在它们将决定胜负。
        [1] { colour-name }下第 { $played } 列，同时做出两个威胁。
       *[other] 按最佳走法，{ colour-name }在 { $moves } 步之内就能同时做出两个威胁。
    }
idea-side-by-side = 它们分别在第 { $first } 列和第 { $second } 列，{ colour-other }只能堵住一个。
idea-stacked = 它们在第 { $column } 列一上一下，堵住下面的，就让出了上面的。
idea-magic-seven = 一条横线和一条斜线接成 7 字形，末端在第 { $column } 列一上一下。堵住下面那格，就让出了上面那格。
idea-threat =
    { $moves ->
        [0] { colour-name }在第 { $column } 列第 { $row } 行已有一个威胁，现在它将决定胜负。
        [1] { colour-name }下第 { $played } 列，在第 { $column } 列第 { $row } 行做出一个威胁。
       *[other] 按最佳走法，{ colour-name }在 { $moves } 步之内就能在第 { $column } 列第 { $row } 行做出一个威胁。
    }
idea-second-threat = 同一步棋还在第 { $column } 列第 { $row } 行做出了另一个威胁。
idea-fewer-moves = { colour-other }不能下在威胁的正下方，所以安全的走法更少了。
idea-zugzwang = 棋盘越下越满，{ colour-other }没有安全的棋可走，只能下在它的下方。
idea-parity =
    { $colour ->
        [red] 因为红方先走，到最后奇数行往往归红方。
       *[yellow] 因为黄方后走，到最后偶数行往往归黄方。
    }
idea-opened-hole = 这颗棋子让{ colour-name }可以下在它上面。
idea-left-hole = 那样还能占住{ colour-name }需要的一格。
idea-stops-both = 那样能在两个威胁形成之前就把它们化解。
line-choice = 选择要逐步查看的变化
line-game = 实战
line-follows = 后续变化
line-better = 更好的走法
line-heading =
    { $line ->
        [better_line] 第 { $number } 手换种走法：第 { $step }/{ $total } 步
       *[line] 第 { $number } 手之后：第 { $step }/{ $total } 步
    }
line-step =
    { $kind ->
        [win] { colour-name }下第 { $column } 列，获胜。
        [double_threat] { colour-name }下第 { $column } 列，形成双重威胁。{ colour-other }没法两个都堵住。
        [no_safe_move] { colour-name }已经没有安全的棋可走。第 { $column } 列会垫在{ colour-other }的威胁下方，其他列也一样。
        [block_and_threat] { colour-name }堵在第 { $column } 列，同时威胁下一步获胜。{ colour-other }必须去堵。
        [threat] { colour-name }下第 { $column } 列，威胁下一步获胜。{ colour-other }必须去堵。
        [block] { colour-name }堵在第 { $column } 列。
        [waiting_threat] { colour-name }下第 { $column } 列，在第 { $holeColumn } 列第 { $holeRow } 行做出威胁。{ colour-other }不能下在它的正下方。
       *[quiet] { colour-name }下第 { $column } 列。
    }
review-winning-all-along = { colour-name }从一开始就是胜势。
review-drawn-all-along = 按最佳走法，这局自始至终都是和棋。
review-lost-a-win =
    { $who ->
        [you] 你在第 { $number } 手把赢棋走成了输棋。
        [red] 红方在第 { $number } 手把赢棋走成了输棋。
       *[yellow] 黄方在第 { $number } 手把赢棋走成了输棋。
    }
review-lost-a-draw =
    { $who ->
        [you] 你在第 { $number } 手把和棋走成了输棋。
        [red] 红方在第 { $number } 手把和棋走成了输棋。
       *[yellow] 黄方在第 { $number } 手把和棋走成了输棋。
    }
review-let-a-win-slip =
    { $who ->
        [you] 你在第 { $number } 手把赢棋走成了和棋。
        [red] 红方在第 { $number } 手把赢棋走成了和棋。
       *[yellow] 黄方在第 { $number } 手把赢棋走成了和棋。
    }
review-won-anyway =
    { $who ->
        [you] 你赢了，但对手本有机会拦住你。
        [red] 红方赢了，但本来可能被对手拦住。
       *[yellow] 黄方赢了，但本来可能被对手拦住。
    }
review-costliest =
    { $who ->
        [you] 你损失最大的是第 { $number } 手。
        [red] 红方损失最大的是第 { $number } 手。
       *[yellow] 黄方损失最大的是第 { $number } 手。
    }
review-most-doubtful =
    { $who ->
        [you] 据估计，第 { $number } 手是你最差的一步。
        [red] 据估计，第 { $number } 手是红方最差的一步。
       *[yellow] 据估计，第 { $number } 手是黄方最差的一步。
    }
review-no-errors =
    { $who ->
        [you] 你没有失误。
        [red] 红方没有失误。
       *[yellow] 黄方没有失误。
    }
review-no-proven-errors =
    { $who ->
        [you] 你没有已证实的失误。
        [red] 红方没有已证实的失误。
       *[yellow] 黄方没有已证实的失误。
    }
review-agreed-draw = 双方同意和棋，但当时{ colour-name }是胜势。
review-timed-out =
    { $position ->
        [won] { colour-name }在能赢的局面下超时了。
       *[drawn] { colour-name }在能和的局面下超时了。
    }
review-resigned =
    { $position ->
        [won] { colour-name }在能赢的局面下认输了。
       *[drawn] { colour-name }在能和的局面下认输了。
    }
review-threat = { colour-name }的威胁
review-set-up = 形成威胁还要下的棋子
review-sequence-move = 变化中的第 { $number } 步
review-best-move = 更好的走法
review-move = { $number }. { colour-name }，第 { $column } 列
review-given = 这一手是开局时就摆好的。
review-working = 求解器正在分析这局棋…
review-move-label = 第 { $number } 手：第 { $column } 列，{ review-verdict }
review-chart-move =
    { $leader ->
        [red] 第 { $number } 手：红方胜势。
        [yellow] 第 { $number } 手：黄方胜势。
        [level] 第 { $number } 手：均势。
        [estimated-red] 第 { $number } 手：红方似乎占优。
        [estimated-yellow] 第 { $number } 手：黄方似乎占优。
        [estimated-level] 第 { $number } 手：似乎是均势。
       *[unknown] 第 { $number } 手：形势不明。
    }
review-chart = 胜负走势。
review-title = 复盘：{ $red } 对 { $yellow }
review-retry = 从第 { $number } 手起和大师重下
review-side = 显示哪一方的失误
review-errors-of =
    { $colour ->
        [red] 红方的失误
       *[yellow] 黄方的失误
    }
review-error = { $number }. { $name }
review-marks-note = 威胁（!）是指再落一子就能连成一线的空位。这条连线上的棋子带有圆圈，+ 是还没下的棋子。✓ 是更好的走法。“3 步获胜”只数胜方的步数。<a href="/strategy">学习这些思路</a>
review-accuracy-note = 计算准确率时，最佳（✓）算满分，好棋算一半。一方的每一步都得到证明，才会显示准确率。疏忽（?!）是指漏看了胜机或威胁、让取胜的步数翻倍，或让能坚持的步数减半。错着（?）把赢棋走成和棋，败着（??）则导致输棋。未经证明的部分，图表用条纹显示估计值；据此看来明显不如其他走法的，就是疑问手（?!）。
review-analyse = 分析
review-back = 返回对局
review-another = 复盘另一局
review-paste-lead = 粘贴任何地方的棋谱都可以。求解器会找出双方各自损失最大的一步，并说明原因。
review-paste = 棋谱、链接或 Kaggle 对局记录
review-own-games = 你在本站的对局

## The coach, in a game against the AI

coach-heading =
    { $warning ->
        [lost-win] 教练：你本来有必胜的走法，但下了第 { $column } 列，只要对手不出错，你就会输。
        [blunder] 教练：你本来可以守和，但下了第 { $column } 列，只要对手不出错，你就会输。
        [mistake] 教练：你本来有必胜的走法，但下第 { $column } 列只能和棋。
        [slip] 教练：你有比第 { $column } 列好得多的走法。
       *[doubtful] 教练：据估计，第 { $column } 列不太好。
    }
coach-marks = ! 是威胁，+ 是还没下的棋子，✓ 是更好的走法。
coach-take-back = 悔棋
coach-show = 演示一下
coach-next = 下一步
coach-again = 从头看
coach-play-on = 就这么下
coach-failed = 教练没能检查你这一步。

## Puzzles

puzzle-wrong = 不是第 { $column } 列，再试试。
puzzle-right = 走对了。
puzzle-shown = 答案是第 { $column } 列。
puzzle-reply = 对手接着下第 { $column } 列。
puzzle-last-shown = 下第 { $column } 列就成了。
puzzle-solved = 解出来了！
puzzle-solved-after-shown = 就是这样。不过你看过一步答案，所以不算解出。
puzzle-next = 下一题
puzzle-daily = 每日一题
puzzle-board = 棋题
puzzle-daily-solved = 每日一题（你已解出）
puzzle-own = 你在对局中错过的机会
puzzle-grade = 难度 { $grade }/5
puzzle-reveal = 看答案
puzzle-skip = 跳过
puzzle-no-theme = 先看看能不能直接赢。
puzzle-danger = 危险所在
puzzle-idea = 思路
puzzle-learn = 学习这些思路
puzzle-streak = 连续天数
puzzle-solved-count = 已解出
puzzle-first-try = 一次解出
puzzle-next-idea = 下一题思路
puzzle-any-idea = 不限
puzzle-missed-wins = 我错失的胜机
puzzle-next-grade = 下一题难度
puzzle-my-level = 适合我的
puzzle-none-missed = 没有错失的胜机
puzzle-none-missed-note = 如果你在 7 × 6 棋盘的对局中错过了几步就能赢的机会，它就会变成这里的棋题。你最近的对局里没有还没解出的这类棋题。
puzzle-no-more-missed = 没有更多错失的胜机了
puzzle-no-more-missed-note = 你最近的对局里，这类棋题都已经解出了。
puzzle-others = 其他棋题
puzzle-theme-two-threats = 双重威胁
puzzle-theme-stacked-threats = 上下双威胁
puzzle-theme-forcing-moves = 连续先手
puzzle-theme-quiet-move = 暗藏伏笔
puzzle-theme-odd-threat = 奇数行威胁
puzzle-theme-even-threat = 偶数行威胁
puzzle-theme-defend = 防守
puzzle-win-in = { colour-name }先走，{ $moves } 步获胜
puzzle-defend = { colour-name }先走，只有一种走法不会输
