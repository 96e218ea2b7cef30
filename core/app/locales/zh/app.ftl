# Simplified Chinese, model-translated from en/app.ftl.

## Shared words

colour = { $colour ->
        [black] 黑方
        [white] 白方
       *[none] 未定黑白
    }
other-colour = { $colour ->
        [black] 白方
       *[white] 黑方
    }
name = { $who ->
        [you] 你
        [named] { $named }
        [computer] 电脑
        [opponent] 对手
       *[player] 玩家{ $seat }
    }
back = 返回
okay = 确定

## Home

app-name = 五子棋
tagline = 五子连珠即获胜
vs-computer = 人机对战
same-screen = 双人同屏
vs-computer-options = 人机对战选项
same-screen-options = 双人同屏选项
continue-vs-computer = 继续人机对战
continue-same-screen = 继续双人同屏
two-facts = { $first } · { $second }
assisted = 有辅助
setup-with-level = { $level } · { $setup }
matched = 匹配
heading-coach = 提高棋力
progress = { $turn } · { stone-count }

## New game

new-game = 新对局
start = 开始对局
heading-level = 难度
heading-size = 棋盘
heading-rule = 胜负规则
heading-opening = 开局规则
heading-starter = 谁先下
board-size = { $lines }×{ $lines }
level-easy = 简单
    .about = 能连五就连五，也会挡住你的四。其余时候贴着棋子随意落子。
level-medium = 中等
    .about = 会做棋进攻，也会防活三，但不往后算。
level-hard = 困难
    .about = 能算四手，简单的陷阱骗不了它。
level-expert = 高手
    .about = 能筹划多手的进攻，但并非不可战胜。适合有基础的棋友。
level-master = 大师
    .about = 全力以赴。思考时间可在设置中调整。
level-matched = 与你匹配
    .about = 根据你的等级分调整，让你大约赢一半。
level-rung = 按等级
    .about = 从“简单”到“大师”的任意一级。
heading-rung = 等级
number = { $number }
rung = { $number }级
rung-about = { $name }的等级分是 { $rating }。
rule-exact-five = 恰好五连
    .about = 恰好五子相连才获胜，长连不算。
rule-freestyle = 自由规则
    .about = 五连或长连都获胜。
rule-renju = 连珠
    .about = 15×15 棋盘。黑方不得下三三、四四或长连。开始对局后会加入连珠课程和习题。
opening-standard = 自由开局
    .about = 可以下在任意位置，先手占优。
opening-pro = Pro
    .about = 黑方第一手下天元，第二手须下在中央5×5之外。
opening-long-pro = Long Pro
    .about = 黑方第一手下天元，第二手须下在中央7×7之外。
opening-swap = 三手交换
    .about = 一方先摆三子，另一方选择执黑或执白。
opening-swap2 = Swap2
    .about = 同三手交换，也可以再摆两子，把选择权交还对方。正式比赛采用此规则。
heading-clock = 计时
time-control = { $minutes }+{ $seconds }
clock-off = 不计时
    .about = 想多久都可以。
clock-5-3 = 5+3
    .about = 每方5分钟，每手加3秒。
clock-10-10 = 10+10
    .about = 每方10分钟，每手加10秒。
clock-custom = 自定义
    .about = 在下方设置用时和加秒。
clock-off-online = 1小时
    .about = 不计时，但一手超过一小时即超时判负。
hour-a-move = 每手1小时
slow-clock = { $days }天
    .about = 慢棋：{ days-a-move }，超时判负。有空时再下即可。
days-a-move = 每手{ slow-clock }
heading-seating = 座位
side-by-side = 并排
    .about = 两人从同一方向看屏幕。
face-to-face = 面对面
    .about = 请平放设备。第二位玩家的计时和按钮会朝向对方那一侧。
your-name = 你的名字
change-name = 修改名字
no-name = 未填写名字
name-unprintable = 其中有无法显示的字符，请重新输入。
ask-your-name = 你的名字
    .about = 最多{ $limit }个字符，也可留空。此后的对局中，持有链接的人都能看到。快速匹配不显示名字。
    .field = 名字
    .yes = 保存
    .no = 取消
ask-player-name = 玩家{ $seat }
    .about = 最多{ $limit }个字符，也可留空。
    .field = 名字
    .yes = 保存
    .no = 取消
time-each = 每方用时
time-a-turn = 每手加秒
in-minutes = { $number }分钟
in-seconds = { $number }秒
minutes-less = 减少用时
minutes-more = 增加用时
increment-less = 减少加秒
increment-more = 增加加秒

## Settings

settings = 设置
confirm-moves = 落子确认
    .about = 点两次才落子。
sound = 音效
    .about = 落子时发出声音。
haptics = 振动
    .about = 你落子时轻轻振动。
heading-thinking-time = 大师的思考时间
think-300 = 0.3秒
think-1000 = 1秒
think-5000 = 5秒
heading-theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色

## About

about = 关于五子棋
    .about = 版本、隐私和许可证
heading-about = 关于
about-version = 五子棋 { $version }
    .about = 自由软件，可任选 MIT 许可证或 Apache 许可证 2.0。
about-privacy = 隐私
    .about = 你的对局、设置和在线座位保存在本设备上。如果手机会把应用备份到 Google、iCloud 或电脑，备份中也会包含它们。没有账号、广告和跟踪。只有在线对局会发送数据：你的着法、填写的名字和座位的随机密钥会发往该对局的服务器。服务器能看到你的网络地址，并在 30 天后删除对局。
storage-temporary = 浏览器可能会清除你的对局
    .about = 若未添加到主屏幕，Safari 会在七天未使用后清除数据。请选择“共享”，再选“添加到主屏幕”。
about-languages = 语言
    .about = 界面语言跟随设备。除英语外均由 AI 模型翻译，未经母语者校对。
heading-notices = 第三方声明
notice-users = 适用于

## The game

title-vs-computer = 人机对战 · { $level }
undo = 悔棋
resign = 认输
draw = 求和
rematch = 再来一局
next-game = 下一局
see-why = 输在哪里
black = 执黑
white = 执白
add = 再摆两子
place = 落子 { $point }
seat = { name }，{ colour }
seat-with-clock = { seat }，剩余{ $minutes }分{ $seconds }秒
score = { $one } – { $two }
score-draws = { $draws }局和棋
score-spoken = 比分：{ $name-one } { $one }，{ $name-two } { $two }{ $draws ->
        [0] {""}
       *[other] ，{ score-draws }
    }
turn = 轮到{ name }
turn-as = { turn } · { colour }

## What to do next

step-first-stone = { $rule ->
        [renju] 五连获胜。黑方不得下三三、四四或长连。
        [freestyle] 五连或长连都获胜。
       *[exact-five] 恰好五子相连才获胜。
    }
step-centre = 第一手下在天元 { $point }。
step-outside = 这一手须下在标出的方框（{ $from } 至 { $to }）之外。
step-lay-out = { $who ->
        [opponent] 对手正在摆开局：第{ $number }子，共{ $of }子。
        [computer] 电脑正在摆开局：第{ $number }子，共{ $of }子。
       *[other] 请摆一枚{ $colour ->
            [black] 黑子
           *[white] 白子
        }（{ $number }/{ $of }）。尽量摆成均势：黑白由对手来选。
    }
step-choose = { $who ->
        [opponent] 对手正在选择黑白。
        [computer] 电脑正在选择黑白。
       *[other] 请选择黑白。下一手由白方落子。
    }
step-choose-or-add = { $who ->
        [opponent] 对手正在选择黑白。
        [computer] 电脑正在选择黑白。
       *[other] 请选择黑白（下一手由白方落子），或再摆两子让对手来选。
    }
step-confirm = 再点一次 { $point } 即可落子。

## What just happened

did-place = { name }下在 { $point }，{ colour }。
did-take = { name }选择了{ colour }。
did-undo = 已悔棋。
did-add = { name }选择再摆两子。
overline = { $stones }子长连不算获胜，必须恰好五连。
sentence = { $words }。
two-sentences = { $first }{ $second }

## The result

result-player = { $who ->
        [you] 你赢了
       *[other] { name }获胜
    }
result-colour = { colour }获胜
result-draw = 和棋
reason-five = { name }连成{ $stones ->
        [5] 五
       *[other] { $stones }
    }子：{ $from } 至 { $to }。
reason-resigned = { name }认输了。
reason-out-of-time = { name }超时了。
reason-agreed = 双方同意和棋。
reason-full = 棋盘已下满。

## The rating

rating = 你的等级分
rating-is = 等级分 { $rating }
heading-rating = 等级分
rating-changed = 等级分 { $rating }（{ $change }）。
rating-unchanged = 不计等级分。
step-up = 升级了，下一个对手：{ $level }！
step-ahead = 下一个目标：{ $level }。
step-top = 你战胜了最高一级！
rating-standing = { $games ->
        [0] 还没有等级分
       *[other] { $rating }（{ $games }局）
    }
    .about = 所有下完的人机对局都计分，但用过提示或威胁显示、悔过棋、从指定局面开始或双方尚未都落子就结束的除外。
rating-scale = 这是本应用自己的标准
    .about = 不能与棋社或网站的等级分比较。简单 { $easy }，中等 { $medium }，困难 { $hard }，高手 { $expert }，大师 { $master }。
heading-history = 历史
rated-game = { $number }. { $result }
rated-game-about = { $rating } ({ $change }) · { $date }

## Online play

heading-online = 在线对战
quick-match = 快速匹配
online = 邀请好友
online-options = 邀请好友
join-by-link = 链接加入
continue-online = 继续在线对局
get-server = 在线对弈
    .about = 需要服务器：朋友的链接，或自己搭建。
online-game = 在线对局
title-online-games = 在线对局
online-games = 全部{ $games }盘在线对局
    .about = 等你处理：{ $waiting }
heading-waiting = 等你处理
heading-under-way = 等待对方
heading-finished = 已结束
link-limits = 朋友可在7天内加入
    .about = { $pace }可同时进行{ $games }盘。
alert-games-full = 你已有{ $limit }盘对局
    .about = 已达上限。请先下完一盘、查看结果或取消一个链接。
alert-no-seat = 对局未开始
    .about = 未能保存你的座位（{ $cause }），关闭应用就会失去它。没有发送任何内容。
ask-second-game = 要再开一盘实时对局吗？
    .about = 另一盘对局仍在计时。
    .yes = 同时下
    .no = 暂不
time-left = 剩余{ $days ->
        [0] { $hours ->
            [0] { $minutes }分
           *[other] { $hours }小时{ $minutes }分
        }
       *[other] { $hours ->
            [0] { $days }天
           *[other] { $days }天{ $hours }小时
        }
    }
seconds-left = 剩余{ $seconds }秒
clock-left = 剩余{ $face }
takeback = 悔棋
grant-takeback = 同意
news-joined = 朋友已加入
news-begun = 新的一局已开始
news-moved = 轮到你了
news-draw = 对方提出和棋
news-takeback = 对方请求悔棋
news-taken-back = 对方同意悔棋
news-draw-declined = 对方拒绝和棋
news-takeback-declined = 对方拒绝悔棋
news-rematch-declined = 对方拒绝再来一局
news-rematch = 对方邀请再来一局
news-resigned = 对方认输，你赢了
news-won = 你赢了
news-lost = 你输了
news-drawn = 和棋
news-called-off = 对局已取消
create-link = 生成链接
server = 服务器
no-server = 尚未设置。在线对战需要服务器。
share-link = 分享链接
join = 加入对局
cancel = 取消
play-computer = 和电脑下
open-in-app = 在应用中打开
qr-code = 链接的二维码
call-off = 取消对局
accept-draw = 同意和棋
decline-draw = 拒绝
invitation = 来和我下五子棋吧： { $link }
title-online = { $role ->
        [watcher] 观战
       *[player] 在线对局
    }{ $state ->
        [ended] {""}
        [connected] {" "}· 已连接
        [reconnecting] {" "}· 正在重连…
       *[connecting] {" "}· 正在连接…
    }
lobby-connecting = 正在连接服务器
    .about = { $server }
lobby-searching = 正在寻找对手
    .about = 只要有人也在 { $server } 上匹配，对局就会开始。
lobby-inviting = 等待朋友加入
    .about = 发送链接或让对方扫码。对方无需安装应用，你也不必在此等待。
lobby-link-time = 链接{ $left }。
lobby-pace = 限时{ $pace }，超时判负。
lobby-clock = 每方{ $minutes }分钟，双方都在场时开始计时。
lobby-host = 邀请来自{ $name }。
lobby-rematch-off = 这一局已取消
    .about = 比分仍为 { $score }。
lobby-invited = 有人邀请你下棋
    .about = 这是五子棋：先连成五子者获胜。对局在 { $server } 上进行，{ $starter ->
        [you] 你先手
       *[host] 对手先手
    }。
lobby-renju = 本局为连珠规则，黑棋有禁手，禁手点会在棋盘上标出。
lobby-called-off = 对局已取消
    .about = 对局没有开始，不计胜负。
lobby-expired = 链接已过期
    .about = 没有人及时加入。
lobby-not-started = 对局未能开始
    .about = 第一手未及时落子，本局不计胜负。
lobby-cancelled = 有一方取消了对局
    .about = 本局不计胜负。
new-link = 新链接
lobby-gone = 找不到这局棋
    .about = { $server } 上没有这局棋。它已过期，或者链接有误。
lobby-lonely = 还没有人来。你可以先和电脑下。
lobby-loopback = 服务器用的是本机地址，所以此链接只能在本设备上使用。
online-waiting = 等待对手
online-connecting = 正在连接服务器…
online-not-sent = 尚未发送
online-countdown = 若不落子，对局将取消（{ $left }）。
online-move-time = 这一手{ $left }。
online-paused = 双方都在场时才开始计时。这一手{ $left }。
online-takeback-offer = { $by ->
        [you] 你已请求悔棋。
       *[opponent] 对手请求悔棋。
    }
online-takeback-declined = 对手拒绝了悔棋。
online-takeback-lapsed = 对手已落子，悔棋请求失效。
online-rematch-lapsed = { $by ->
        [you] 你离开期间，再来一局的邀请已失效。
       *[opponent] 对手已离开。
    }
online-unsent = 你的这一手还没有送达。
online-outage-is-free = 如果是服务器故障，计时会暂停。
online-giving-up = 你已退出对局，等待服务器确认。
online-draw-declined = 对手拒绝了和棋。
online-draw-lapsed = 对手已落子，和棋提议失效。
online-rematch-declined = 对手拒绝了再来一局。
online-refused = 局面已经变化，服务器拒绝了该操作。
online-move-due = 请在{ $minutes }分钟内落子，否则超时判负。
online-draw-offer = { $by ->
        [you] 你已提出和棋。
       *[opponent] 对手提出和棋。
    }
online-rematch-offer = { $by ->
        [you] 你已邀请对手再来一局。
       *[opponent] 对手想再来一局。
    }
trouble-unreachable = 无法连接 { $server }（{ $cause }）。正在重试。
trouble-busy = { $server } 繁忙，或来自你所在网络的请求过多。正在重试。
trouble-strange = { $server } 的响应不像五子棋服务器（HTTP { $status }）。正在重试。
address-garbled = 这不是服务器地址。请写成 games.example.org 或 192.168.1.5:8080 这样的形式。
address-not-local = http:// 只能用于局域网，其他服务器须使用 https://。
address-not-invitation = 这不是完整的对局链接。请完整复制后重试。
ask-server = 服务器
    .about = 用于快速匹配和邀请好友的服务器。留空则使用应用自带的服务器（如果有）。
    .field = 地址
    .yes = 保存
    .no = 取消
ask-first-server = 尚未设置服务器
    .about = 本应用没有公共服务器。请粘贴朋友的邀请链接，或在电脑上运行下载包中的 gomoku-server，并输入它显示的地址。
    .field = 链接或地址
    .yes = 使用
    .no = 取消
ask-cancel-link = 要取消此链接吗？
    .about = 即使已经发出，链接也会失效。若要保留，直接返回即可。
    .yes = 取消链接
    .no = 保留
ask-invitation = 通过链接加入
    .about = 粘贴好友发来的链接。
    .field = 链接
    .yes = 打开
    .no = 取消
ask-call-off = 要取消这盘棋吗？
    .about = { $kind ->
        [rematch] 本局不计胜负，比分保留。
       *[first] 本局不计胜负，链接也将失效。
    }
    .yes = 取消对局
    .no = 继续下
alert-invitation = 无法打开该链接
    .about = { $cause }

## Hints and threats

hint = 提示
threats = 威胁
hint-coming = 正在寻找最佳着法…
hint-play = 下在 { $point }。
hint-take = 选{ colour }，形势更好。
hint-evens = 无论对方选哪一色，这样局面最均衡。
hint-lays-out = 这里便于摆出均衡的开局。
hint-wins = { $moves }手内必胜。
hint-attacks = 这样能保持必胜的攻势。
hint-loses = 对手已有必胜下法，但这一手最顽强。
used-hints = 本局用过提示。
used-undo = 本局悔过棋。
used-both = 本局用过提示，也悔过棋。
used-position = 本局从指定局面开始。
ghost-six = { $point } · 长连不算胜
would-make-six = 这一手会形成长连，不算获胜。

why-five = 连成五子。
why-open-four = 形成活四，两端挡不过来。
why-double-four = 形成四四。
why-four-three = 形成四三。
why-three-three = 形成双活三。
why-four = 冲四，对方必须应。
why-open-three = 形成活三。
why-blocks-four = 挡住对方的四。
why-blocks-three = 挡住活三。
why-blocks-and-threatens = 挡住活三，同时形成反击。
why-crossing = 抢占对方的双重威胁点。
why-stops-fork = 提前破坏对方的双重威胁。
why-centre = 从空间最大的天元开始。
why-two-lines = 同时在两条线上做棋。
why-builds-and-spoils = 发展自己的一条线，同时破坏对方的一条线。
why-builds = 做棋，为之后的进攻做准备。
why-spoils = 阻断对方的线。
why-quiet = 平稳的一手。

## Renju

foul-double-three = 三三
foul-double-four = 四四
foul-overline = 长连
refused-forbidden = { $point } 是黑方禁手：{ $foul }。
ghost-forbidden = { $point } · 禁手
note-forbidden = 黑方禁手：{ $foul }
told-forbidden = 黑方禁手：{ $points }。
block-forbidden = 黑方挡不住这个四：{ $point } 是{ $foul }禁手。
fork-is-allowed = { $point } 并非禁手。{ $from }–{ $to } 是假活三：{ $cause }。
fork-was-allowed = { $point } 不是禁手。{ $from }–{ $to } 当时是假活三：{ $cause }。
three-lacks-room = 没有形成活四的空间
three-needs-foul = { $point } 会形成{ $foul }
three-needs-five = { $point } 会先形成五连
why-traps = 冲四，而唯一的挡点是黑方禁手。
why-escapes = 使白方无法抓禁手。
why-foul = 这是{ $foul }禁手，白方获胜。
review-foul = { review-move } · 禁手
reason-foul = 黑方在 { $point } 下出{ $foul }禁手。
reason-no-point = 所有空点都是黑方禁手。
note-renju-size = 其中注明连珠，但连珠只用 15×15 棋盘，因此按恰好五子处理。
note-passes = 末尾的停一手已略去。
record-renju-size = 连珠只用 15×15 棋盘。
set-renju-attack = 执黑取胜
set-renju-trap = 抓禁手取胜
set-renju-escape = 解禁手
lobby-too-new = 此对局需要新版应用
    .about = 请更新应用，或在浏览器中打开链接。

## Review

review = 复盘
review-running = 正在分析… { $percent }%
review-stopped = 已停在 { $percent }%
review-faultless = 未发现失误
review-by = { $mover }：{ $move }
review-complete = 失误：{ $name-one } { $one } · { $name-two } { $two }
stop = 停止
resume = 继续
next-fault = 下一处失误
show-better = 更好的下法
leave-line = 回到实战
play-from-here = 从这里试下
previous-move = 上一手
next-move = 下一手
chart = 形势图
chart-value = 第{ $number }手，共{ $all }手
review-start = 对局开始
review-move = { $number }. { $point }
verdict = { $verdict ->
        [missed-win] 漏杀
        [losing] 败着
       *[mistake] 失误
    }
review-fault = { review-move } · { verdict }
moves = { $moves }手
review-could-win = 下 { $point } 本可{ moves }内必胜：{ $reason }
review-sooner = 下 { $point } 本可{ moves }获胜。
review-better = 下 { $point } 更好：{ $reason }
standing-wins = { colour }现在{ moves }内必胜。
standing-loses = { other-colour }现在可以{ moves }内必胜。
standing-ahead = { colour }占优。
standing-behind = { other-colour }占优。
standing-even = 双方大致均势。
line-better = 更好的下法：{ $point }
line-forced = 按编号下，{ colour }必胜。
line-likely = 编号是参考变化。
all-moves = 全部着法
show-move = 查看答案
full-depth = 完整深度复盘
    .about = 再长的必胜下法也会指出。
turning-asks = { $what ->
        [four] 这个四必须挡
        [three] { $lines ->
            [1] 这是一个活三
           *[other] 这些都是活三
        }
        [fork] 对方就要形成双重威胁
        [trap] 白方可以抓禁手
        [foul] 那一点是禁手
        [attack] 对方的进攻正在成形
        [win] 这里本来有杀
       *[better] 这里有更好的下法
    }
    .about = { $who ->
        [you] 你
       *[player] { colour }
    }第{ $number }手下在 { $played }。{ $what ->
        [win] 请找出制胜的一手。
        [foul] 请找出一步不是禁手的棋。
        [better] 请找出更强的一手。
       *[other] 请找出防住它的一手。
    }
turning-wrong = 不是 { $point }
    .about = { $what ->
        [win] 这样就错过胜机了。换一手试试。
        [better] 还有更强的一手，再试试。
       *[other] { other-colour }仍然能赢。换一手试试。
    }
turning-put-off = { $point } 只是拖延
    .about = 冲四被挡住后，威胁依然存在。换一手试试。
turning-found = 对，{ $point }！
    .about = { $reason }
turning-shown = 应该下在 { $point }
    .about = { $reason }

## The analysis board

analysis = 研究棋盘
    .about = 在引擎的陪伴下尝试任何想法。
analysis-title = 研究
analyse = 研究此局面
    .about = 在研究棋盘上尝试其他下法。
analysis-first-step = 点击棋盘为双方落子。退回再下别处即可产生变化。
to-move = { colour }先
engine = 引擎
engine-thinking = 深度 { $depth } · 最多思考{ $seconds }秒
engine-resting = 深度 { $depth } · 已暂停，点“引擎”继续
engine-stopped = 深度 { $depth } · 已停止
engine-final = 深度 { $depth } · 已算清
engine-off = 引擎已关闭
engine-shut = 此局面属于你的在线对局，对局结束前不能使用引擎。
engine-game-over = 对局已结束
engine-best = 最佳：{ $point }，{ $value }。
line-chance = { $chance }%
line-wins = { $moves }手胜
line-loses = { $moves }手负
line-is-better = 更好
line-is-best = 最佳进行
line-instead = 改下：{ $value }
line-spoken = { $point }，{ $value }{ $stones ->
        [0] {""}
       *[other] ，然后 { $points }
    }
line-shown = { $point } 之后：{ $number }/{ $all }
    .about = 这是引擎的变化。可以逐手查看，也可以接着下。
close-line = 关闭
keep-line = 保留这些着法
map = 防点
map-balance = 均衡
map-wins = ◆ 必胜：{ $points }。
map-unproved = ○ 未证明：{ $points }。
map-loses = × 必败：{ $points }。
map-count = { $number }处
balance-some = 下在标记处可使 Swap2 开局均衡。数字为黑棋胜率。
balance-none = 尚未找到能使 Swap2 开局均衡的点。
balance-looking = 正在寻找能使 Swap2 开局均衡的点，每个点需要几秒验证。
balance-paused = 点“引擎”继续
swap-advice = Swap2 选色时应选{ colour }：{ $chance }% 对 { $rest }%。
book = 我的棋谱
book-title = 来自你的棋谱库
book-games = 列表
book-summary = { $games ->
        [0] 你的{ board-size }对局中没有出现过此局面。
       *[other] 出现过此局面（含旋转和镜像）的对局：{ $games }局。得分率按行棋方计。
    }
book-value = { $games }局 · 得分率 { $score }
book-short = { $games } · { $score }
book-no-score = –
heading-next-moves = 后续着法
tree-start = 开始
tree-pass = { $number }. 停一手
tree-set-up = 摆子
tree-note = 注记
first-move = 回到开头
last-move = 跳到末尾
previous-variation = 上一个变化
next-variation = 下一个变化
told-variations = 后续着法：{ $points }。
note-variation = 变化
note-main-line = 主线
note-comment = 有注释
quoted-comment = 注释：{ $words }
note-unproved = 未证明
prune = 删除
ask-prune = 删除这一手？
    .about = { $moves ->
            [0] 它的注记也会删除。
           *[other] 其后的{ $moves }手也会删除。
        }
    .yes = 删除
    .no = 保留
set-up = 摆子
set-up-title = 摆放局面
set-up-counts = 黑 { $black } · 白 { $white }
set-up-step = 点空位放子，点棋子将其拿走。
set-up-out-of-turn = 轮流落子不会出现这样的子数，但仍可研究。
set-up-five = { colour }已从 { $from } 到 { $to } 连成获胜的一线。
set-up-two-fives = 双方都已连五，实战中不可能出现。
set-up-full = 棋盘已满，无处可下。
black-stones = 黑子
white-stones = 白子
change-turn = 先后
clear-board = 清空
finish-set-up = 完成
play-here = 对弈
play-here-title = 从这里对弈
heading-your-colour = 你的棋色
board-menu = 更多
heading-lines = 引擎变化数
heading-moves = 着法
heading-board = 此棋盘
comment = 为这一手加注释
ask-comment = 注释
    .about = 开头的注释会作为棋盘在棋谱库中的名称。
    .field = 内容
    .yes = 保存
    .no = 取消
text-too-long = 超过了{ $limit }个字符的上限。
promote = 设为主线
new-board = 新棋盘
    .about = 改动过的棋盘会保留在棋谱库中。
open-board = 打开
share-board = 分享为 SGF
    .about = 包含所有变化和注释。
delete-board = 删除此棋盘
ask-delete-board = 删除此棋盘？
    .about = 其中的着法和注释无法恢复。
    .yes = 删除
    .no = 保留
alert-board-unreadable = 无法打开此棋盘
ask-delete-unreadable-board = { alert-board-unreadable }
    .yes = 删除
    .no = 保留
ask-assisted = 在对局期间研究？
    .about = 未下完的对局将像使用提示一样标记为有辅助，且不计等级分。
    .yes = 研究
    .no = 暂不
ask-hint = 要看提示吗？
    .about = 本局将不计等级分。
    .yes = 看提示
    .no = 暂不
ask-undo = 要悔棋吗？
    .about = 本局将不计等级分。
    .yes = 悔棋
    .no = 暂不
ask-threats = 要显示威胁吗？
    .about = 这等同于提示，开启期间的对局不计等级分。
    .yes = 显示
    .no = 暂不
threats-unrate = 已开启威胁提示，本局不计等级分。
heading-boards = 研究棋盘
heading-newest-first = 最新在前
all-boards = 全部（{ $number }）
board-opening = 正在打开…
newer-boards = 较新的棋盘
older-boards = 较早的棋盘
board-about = { $date } · { board-size } · { moves }

## Puzzles

puzzles = 习题
heading-your-puzzles = 为你挑选
rated-puzzle = 习题
puzzle-rating = 习题分 { $rating }
puzzle-rating-changed = { puzzle-rating } ({ $change })
puzzle-again = 重做 · 不计分
daily-puzzle = 每日一题
streak = 连续{ $days }天
daily-waits = { $days ->
        [0] 每天一道新题
       *[other] { streak }
    }
daily-solved = 已解出 · { streak }
daily-place = { $days ->
        [0] { $date }
       *[other] { $date } · { streak }
    }
heading-shipped-puzzles = 题集
set-own = 来自你的对局
set-win-in = { $moves }手胜
set-defence = 唯一防点
done = 已完成
puzzles-solved = { $all ->
        [0] 复盘之后，它们会出现在这里。
       *[other] 已解{ $done }题，共{ $all }题
    }
puzzle-place = { $number }/{ $all }{ $grade ->
        [1] {" "}· 简单
        [2] {" "}· 中等
        [3] {" "}· 困难
       *[0] {""}
    }{ $solved ->
        [1] {" "}· 已解
       *[0] {""}
    }
previous-puzzle = 上一题
next-puzzle = 下一题
onward-puzzle = 继续
reveal = 查看答案
retry = 再试一次
puzzle-win = { colour }先，{ moves }胜
    .about = 一直下到连五。{ step-first-stone }
puzzle-defend = 为{ colour }解围
    .about = 只有一个防点，其余下法都必败。
puzzle-find-win = { colour }先胜
    .about = 一直下到连五。{ step-first-stone }
puzzle-hold = { colour }先，请防守
    .about = { other-colour }有杀。请找出防得住的一手。
puzzle-defend-on = 请继续
    .about = { other-colour }在 { $point } 挡住了你的四。现在请防住。
puzzle-hint = 是哪一手？
    .about = { $reason }
puzzle-copied = 就是这样
    .about = 你看过答案，这次不算。
ask-reveal = 查看答案？
    .about = 这样今天的题就不计入连续天数了。
    .yes = 查看
    .no = 继续尝试
puzzle-theme-four-three = 主题：四三。
puzzle-theme-three-three = 主题：三三。
puzzle-theme-double-four = 主题：四四。
puzzle-theme-fours = 主题：连续冲四。
puzzle-theme-quiet = 主题：做棋。
puzzle-theme-stop-fork = 主题：防双重威胁。
puzzle-theme-counter-four = 主题：以四反三。
puzzle-theme-six = 主题：长连不算胜。
puzzle-go-on = 正确，请继续
    .about = { $moves ->
        [0] { other-colour }应在 { $point }。
       *[other] { other-colour }应在 { $point }。你可以在{ moves }内获胜。
    }
puzzle-waiting = 思考中…
puzzle-loses = 这样会输
    .about = { other-colour }下 { $point }：{ $reason }后续见编号。
puzzle-lets-go = 不是这一手
    .about = { other-colour }应在 { $point }，之后教练找不到胜法。
puzzle-answer = 答案是 { $point }
    .about = { $stones ->
        [1] { $reason }
       *[other] { $reason }后续见编号。
    }
puzzle-won = 解出来了
    .about = 连成五子。
puzzle-defended = 解出来了
    .about = { $reason }

## The library

library = 棋谱库
games-kept = { $games ->
        [0] 下完的对局会保存在这里。
       *[other] { $games }局
    }
no-games = 还没有对局
heading-results = 人机战绩
results = { $won }胜 · { $lost }负 · { $drawn }和
heading-games = 对局
newer-games = 较新的对局
older-games = 较早的对局
library-reading = 正在读取棋谱库…
library-deleting = 正在删除…
library-unreachable = 无法读取棋谱库
    .about = 其中的内容没有改动（{ $cause }）。
library-moving = 正在更新棋谱库…
    .about = 只需一次，对局会陆续显示。
library-unmoved = 部分对局尚未列出
    .about = 未能更新棋谱库（{ $cause }）。这些对局未被改动，稍后会重试。
alert-library-damaged = 棋谱库已损坏
    .about = 原文件已另存，未被删除，并已新建棋谱库。恢复备份即可找回对局。
alert-undeleted = 删除失败
    .about = 未删除的内容仍在棋谱库中（{ $cause }）。
heading-found = 全部筛选结果
export-games = 分享为一个 SGF 文件（{ $games }）
delete-games = 全部删除（{ $games }）
ask-delete-games = 删除这 { $games } 局棋？
    .about = 它们将从棋谱库和战绩中移除，且无法恢复。
    .yes = 删除
    .no = 保留
filter = 查找对局
    .about = 按对手、结果、规则或名称。
filter-any = 不限
against-online = 在线
heading-opponent = 对手
heading-result = 结果
imported = 导入的
ended-won = 胜
    .about = 你获胜的对局；导入的对局则按所填棋手计。
ended-lost = 负
    .about = 你落败的对局；导入的对局则按所填棋手计。
ended-drawn = 和棋
ended-black = 黑胜
ended-white = 白胜
filter-name = 名称
ask-name = 按名称查找
    .about = 棋手姓名、等级或赛事名称的一部分。
    .field = 名称
    .yes = 查找
    .no = 取消
games-found = { $all }局中的{ $games }局
show-games = 显示对局
clear-filter = 清除筛选
kept-vs-computer = { $result ->
        [won] 你战胜了电脑（{ $level }）
        [lost] 你输给了电脑（{ $level }）
       *[drawn] 你与电脑（{ $level }）下和
    }
kept-from-position = { $result ->
        [won] 局面练习：胜 · { $level }
        [lost] 局面练习：负 · { $level }
       *[drawn] 局面练习：和 · { $level }
    }
kept-online = { $result ->
        [won] 在线对局获胜
        [lost] 在线对局告负
        [drawn] 在线对局和棋
       *[unfinished] 未下完的在线对局
    }
kept-won = { $one } 胜 { $two }
kept-drawn = { $one } 与 { $two } 战和
kept-unfinished = { $one } 对 { $two }
stone-count = { $stones }子
kept-about = { $date } · { $setup } · { stone-count }
kept-unreadable = 无法打开这局棋
kept-cause = 文件未被改动：{ $cause }。
this-game = 本局
share = 分享或删除
heading-share = 分享为
share-moves = 文字棋谱
    .about = 可粘贴到消息中。
share-sgf = SGF 文件
    .about = 包含规则、开局和结果。
share-psq = Piskvork 文件
    .about = 只含棋子的 .psq 文件。
ask-share-without-result = 不带结果分享？
    .about = { note-result-lost }
    .yes = 分享
    .no = 取消
share-picture = 图片
    .about = 复盘当前显示的棋盘，带手数。
delete = 删除这局棋

## Records

heading-import = 导入
paste = 粘贴棋谱
    .about = 文字棋谱、SGF 或 Gomoku Calculator 链接。
pick-file = 打开文件
    .about = 文本、SGF、PSQ、LIB、POS、RIF、SAV 或 ZIP，可含多局。
import = 导入
import-open = 添加并复盘
import-summary = { $setup } · { stone-count }。
lines-less = 缩小棋盘
lines-more = 扩大棋盘
note-several-games = 文件中有多局棋，已读取第一局。
note-variations = 棋谱含有变化图，已读取主线。
note-size-assumed = 棋谱未注明棋盘大小，已按 { board-size } 处理。
note-size-stated = 棋谱注明了棋盘大小 { board-size }，已照此处理。
note-freestyle-assumed = 棋谱以长连结束，已按自由规则处理。
note-variations-kept = 其中的变化会保留，供研究棋盘使用。
note-rule = 其中注明的规则“{ $word }”不受支持。
note-remarks = 括号或注释中的着法未被采用。
note-result = “{ $word }”未被当作对局结果。
note-result-lost = .psq 只保存棋子，因此再打开时结果会不同或丢失。SGF 可以保留结果。
note-resignation-assumed = 记有胜者但没有连五，因此按认输处理。
note-forfeit = 最后一手落在 { $point } 的棋子上，判负。
note-stones = 属性“{ $word }”可能是棋子，但未摆上。
note-cut-short = 文件在部分变化之前就结束了。
record-too-many-games = 超过了一次{ $limit }局的上限。
record-broken-xml = XML 在第{ $line }行有误。
record-stones = 属性“{ $word }”含有棋子，但其写法无法读取。
record-doubtful = 它夹在文字中，未必是着法。请删去，或把它放进着法里。
record-misnumbered = 这既不是着法，也不是这一手的序号。可能漏了一手或顺序有误。
record-damaged = 这一行应当是一手棋的坐标数字。
import-open-board = 添加并打开
import-known = 棋谱库中已有此局
import-tree = { board-size } · { $moves }手。其中有变化、摆子或停着，因此在研究棋盘上打开。
import-reading = 正在读取…
import-ready = 可以添加
import-adding = 正在添加…
import-rest = 文件较长，其余部分将边读边添加。目前：
import-stopped = 已停止。已添加：{ $new }
    .about = 再次打开同一文件即可添加其余部分。
import-failed = 添加失败。已添加：{ $new }
    .about = 棋谱库无法继续写入（{ $cause }）。再次打开同一文件即可添加其余部分。
alert-import-busy = 另一项导入正在进行
    .about = 请等它完成，或在棋谱库中停止它，然后再打开。
alert-import-cut-short = 导入被中断
    .about = 已添加的内容保存在棋谱库中。再次打开同一文件即可添加其余部分。
import-found = 对局：{ $games } · 研究棋盘：{ $boards } · 拒收：{ $refused }
import-added = 已添加：{ $new }
    .about = 已存在：{ $known } · 拒收：{ $refused }
add-all = 全部添加
    .about = 棋谱库中已有的会被略过。
open-library = 前往棋谱库
heading-assumed = 假定或略去的内容
heading-refused = 拒收
import-file = “{ $name }”
import-game = 第{ $number }局
import-refusal = { $number }. { $place }
import-more = 另有{ $number }项
backup = 备份与恢复
    .about = 把所有内容带到另一台设备。
heading-backup = 一个文件
back-up = 备份
    .about = 棋谱库、研究棋盘、进行中的对局、等级分、进度和设置。请勿外传：凭它可以替你下在线对局。
restore = 恢复
    .about = 打开备份，并与现有内容合并。
merge-backup = 合并备份
    .about = 对局和进度不会丢失。设置将被替换，等级分保留局数较多的一方。
backup-written = 备份已生成
    .about = { backup-counts }
backup-counts = 对局：{ $games } · 研究棋盘：{ $boards }{ $unread ->
        [0] {""}
       *[other] {" "}· 无法读取而略去：{ $unread }
    }
backup-unusable = 无法读取备份：{ $cause }。
export-writing = 正在生成文件…
    .about = 完成前请留在此页。
export-written = 文件已生成
    .about = { backup-counts }
share-again = 再次分享
alert-unexported = 无法生成文件
    .about = 棋谱库没有任何改动（{ $cause }）。
record-broken-archive = 压缩包已损坏或不完整。
record-unpacks-too-large = 解压后超过了 { $limit } MB 的上限。
record-too-large = 超过了 { $limit } MB 的上限。
record-unknown = 这不是本应用能读取的棋谱格式。
record-archive = 这是压缩包。请先解压，再打开其中的文件。
record-picture = 这是图片，无法从中读取着法。
record-link = 链接中没有着法。请打开链接，从那里复制或保存棋谱。
record-go = 这是围棋棋谱。
record-other-game = 这是其他棋类的棋谱：{ $word }。
record-openings = 这几行可能是一局，也可能每行一局。请把一局写在一行，或在每局前加上“Game 1”“Game 2”等。
record-several-lists = 着法分成了几组，例如双方各一组。请按落子顺序写在一起。
record-too-many-properties = 其中的属性远多于棋谱所需。
record-no-moves = 其中没有着法。
record-unreachable = 无法读取（{ $cause }）。
record-size = 棋盘大小“{ $size }”不是{ $least }至{ $most }路的正方形。
record-no-centre = Pro 和 Long Pro 需要有天元的棋盘，即奇数路。
record-too-deep = 第{ $line }行的变化图嵌套超过{ $limit }层。
record-too-many-moves = 超过了{ $limit }手的上限。
record-line-too-long = 某一变化或某一手的分支超过了{ $limit }手的上限。
record-set-up = 这是摆子而不是着法，因此没有对局过程。
record-unexpected = 第{ $line }行在 SGF 不允许的位置出现了“{ $word }”。
record-cut-short = 文件不完整，在对局中途就结束了。
record-pass = 这是停一手，而本应用不允许停一手。
record-out-of-turn = 现在轮到{ colour }。
record-off-board = 它在 { board-size } 的棋盘之外。
not-a-move = “{ $word }”不是着法。请写 g7 这样的坐标，或 black、white、add。
bad-move = 第{ $number }手（{ $word }）：{ $cause }

## The board, for a screen reader

board = 棋盘，{ $lines }路
point-empty = { $point }，空
point-barred = { $point }，现在不能下
point-pending = { $point }，已选中，再点一次落子
point-stone = { $point }，{ $colour ->
        [black] 黑子
       *[white] 白子
    }
point-last = { point-stone }，最后一手
point-with-note = { $label }，{ $note }
note-number = 第{ $number }手
note-four = 属于一个四
note-three = 属于一个活三
note-marked = 在标出的线上
note-double = { colour }的双重威胁点
note-suggested = 推荐点
note-fault = 错着
note-six = 会形成长连
type-move = 输入坐标落子
say-last-move = 朗读最后一手
say-threats = 朗读威胁
say-stones = 列出所有棋子
two-items = { $first }、{ $second }
told-empty = 棋盘上还没有棋子。
told-move = 第{ $number }手：{ $point }，{ colour }。
told-stones = { colour }，{ stone-count }：{ $points }。
told-four = { colour }有四：{ $points }。
told-three = { colour }有活三：{ $points }。
told-doubles = { colour }的双重威胁点：{ $points }。
told-marked = 标出的线，{ colour }：{ $points }。
told-numbered = 按编号依次是：{ $points }。
time-low = 剩余时间不足{ $seconds }秒。
told-no-threats = 没有四，也没有活三。
ask-move = 输入坐标落子
    .about = 列从左到右为 a 至 { $column }，行从下到上为 1 至 { $lines }。
    .field = 坐标
    .yes = 落子
    .no = 取消
not-a-point = 这不是坐标。请先写字母再写数字，例如 g7。

## Why an action was refused

refused-game-over = 对局已结束。
refused-off-board = { $point } 在 { $lines }×{ $lines } 的棋盘之外。
refused-taken = { $point } 已有棋子。
refused-not-centre = 第一手必须下在天元 { $point }。
refused-inside = 第三手必须下在 { $from } 至 { $to } 的方框之外。
refused-must-choose = 请先选择黑白。
refused-nothing-to-choose = 现在不需要选择黑白。
refused-cannot-add = 现在不能再摆两子，请选择黑白。
refused-not-your-turn = 请等待电脑落子。
refused-opponents-turn = 请等待对手落子。
refused-watching = 两个座位都有人了，你正在观战。
refused-nothing-to-undo = 没有可以悔的棋。
refused-resigned = 认输后不能反悔。
refused-only-to-look-at = 现在不能在这里落子。
refused-unavailable = 现在无法这样做。
computer-failed = 电脑未能落子。点一下棋盘让它重试。

## Questions and alerts

ask-replace = 开始新对局？
    .about = { $mode ->
        [vs-computer] 未下完的人机对局将会丢失。
       *[same-screen] 未下完的同屏对局将会丢失。
    }
    .yes = 新对局
    .no = 保留
ask-retry = 从这里接着下？
    .about = 未下完的人机对局将会丢失。
    .yes = 从这里下
    .no = 保留
ask-replace-score = 开始新对局？
    .about = 累计比分将回到 0 – 0。选择“再来一局”则会保留比分。
    .yes = 新对局
    .no = 保留比分
score-at-stake = 累计比分 { score } 也会清零。
ask-resign = { $who ->
        [you] 要认输吗？
       *[other] { name }，要认输吗？
    }
    .about = 本局将判负，且不能反悔。
    .yes = 认输
    .no = 继续下
ask-draw = { name }提出和棋
    .about = { $rival }，你同意吗？
    .yes = 同意
    .no = 继续下
ask-accept-draw = 同意和棋吗？
    .about = 对局将结束。
    .yes = 同意
    .no = 继续下
ask-delete = 删除这局棋？
    .about = 它将从棋谱库和战绩中移除，且无法恢复。
    .yes = 删除
    .no = 保留
ask-delete-unreadable = 删除这局棋？
    .about = 它无法打开，因此不知道是哪一局。删除后无法恢复。
    .yes = 删除
    .no = 保留
alert-unshared = 分享失败
    .about = 未能交给其他应用（{ $cause }）。
alert-copied = 已复制
    .about = 已复制到剪贴板，可以粘贴到消息中。
alert-record = 无法打开该棋谱
    .about = { $cause }
saved = { $slot ->
        [vs-computer] 人机对局
        [same-screen] 同屏对局
        [online] 在线对局
        [library] 对局列表
        [analysis] 研究棋盘
        [progress] 习题和课程进度
        [rating] 等级分
        [training] 习题分和连续记录
       *[settings] 设置
    }
alert-damaged = 存档已损坏
    .about = 无法打开已保存的{ saved }（{ $cause }）。文件已另行保留，没有删除。
alert-newer = 存档需要更新的版本
    .about = 你的{ saved }由更新的版本保存。文件已另行保留，没有删除。
alert-locked = 无法访问存档
    .about = 无法打开已保存的{ saved }（{ $cause }）。文件未被改动，重启应用之前也不会被覆盖。
alert-unsaved = 保存失败
    .about = 未能保存{ saved }（{ $cause }）。你可以继续下，每下一手都会重试。
alert-fault = 出错了
    .about = 该操作没有执行，你的对局保持原样。
damage-newer = 需要更新的版本
damage-too-large = 文件过大
damage-garbled = 文件不完整或已错乱
damage-cut-short = 文件不完整，缺少结尾部分
damage-too-many-seats = 没有空位容纳其中所有的在线对局
cause-damaged = 文件已损坏
damage-value = “{ $value }”在该处无效
damage-move = 第{ $number }手违反规则
cause-no-connection = 没有网络连接
cause-timed-out = 响应超时
cause-no-space = 存储空间已满
cause-not-allowed = 没有权限
cause-not-found = 未找到
cause-system-fault = 系统故障
cause-too-large = 文件过大

## For a browser to say while the core is not running. Each is one plain line.

web-elsewhere = 五子棋已在另一个标签页中打开。点一下即可在这里继续。
web-failure = 五子棋未能启动。请检查网络连接，然后重新加载页面。
