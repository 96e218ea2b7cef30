# Japanese, model-translated from en/app.ftl.

## Shared words

colour = { $colour ->
        [black] 黒
        [white] 白
       *[none] 黒白未定
    }
other-colour = { $colour ->
        [black] 白
       *[white] 黒
    }
name = { $who ->
        [you] あなた
        [named] { $named }
        [computer] CPU
        [opponent] 相手
       *[player] 対局者{ $seat }
    }
back = 戻る
okay = OK

## Home

app-name = 五目並べ
tagline = 五つ並べたら勝ち
vs-computer = CPUと対局
same-screen = ふたりで対局
vs-computer-options = CPU対局の設定
same-screen-options = ふたり対局の設定
continue-vs-computer = CPU対局の続き
continue-same-screen = ふたり対局の続き
two-facts = { $first } · { $second }
assisted = 補助あり
setup-with-level = { $level } · { $setup }
matched = おまかせ
heading-coach = 上達する
progress = { $turn } · { stone-count }

## New game

new-game = 新規対局
start = 対局開始
heading-level = 強さ
heading-size = 盤
heading-rule = 勝ちの条件
heading-opening = 開局規定
heading-starter = 先に打つ人
board-size = { $lines }×{ $lines }
level-easy = 初級
    .about = 五ができれば打ち、相手の四は止めます。それ以外は石の隣に適当に打ちます。
level-medium = 中級
    .about = 攻めの形を作り、活三も止めますが、先は読みません。
level-hard = 上級
    .about = 4手先まで読むので、簡単な罠は通じません。
level-expert = 有段
    .about = 数手先までの攻めを組み立てますが、勝つ余地はあります。経験者向け。
level-master = 名人
    .about = 全力で打ちます。考慮時間は設定で変えられます。
level-matched = おまかせ
    .about = レートに合わせて、勝率が半分ほどになる強さを選びます。
level-rung = レベル指定
    .about = 初級から名人までを細かく選べます。
heading-rung = レベル
number = { $number }
rung = レベル{ $number }
rung-about = { $name }のレートは{ $rating }です。
rule-exact-five = 五連のみ
    .about = ちょうど五つ並べば勝ち。長連は勝ちになりません。
rule-freestyle = フリースタイル
    .about = 五つ以上並べば勝ち。
rule-renju = 連珠
    .about = 15路盤。黒は三々・四々・長連が禁手です。対局すると連珠のレッスンと問題が加わります。
opening-standard = 自由打ち
    .about = どこに打ってもかまいません。先手が有利です。
opening-pro = プロ
    .about = 黒は天元から始め、次の黒は中央の5×5の外に打ちます。
opening-long-pro = ロングプロ
    .about = 黒は天元から始め、次の黒は中央の7×7の外に打ちます。
opening-swap = スワップ
    .about = 一方が石を3つ置き、もう一方が黒か白を選びます。
opening-swap2 = スワップ2
    .about = スワップに加え、石を2つ足して選択権を返すこともできます。大会で使われる規定です。
heading-clock = 持ち時間
time-control = { $minutes }+{ $seconds }
clock-off = 無制限
    .about = 好きなだけ考えられます。
clock-5-3 = 5+3
    .about = 各5分、1手ごとに3秒加算。
clock-10-10 = 10+10
    .about = 各10分、1手ごとに10秒加算。
clock-custom = カスタム
    .about = 持ち時間と加算を下で設定します。
clock-off-online = 1時間
    .about = 時計はありませんが、1手に1時間を超えると時間切れ負けです。
hour-a-move = 1手1時間
slow-clock = { $days }日
    .about = ゆっくり対局：{ days-a-move }。過ぎると時間切れ負けです。都合のよいときに打てます。
days-a-move = 1手{ slow-clock }
heading-seating = 座り方
side-by-side = となり合わせ
    .about = 2人とも同じ向きで画面を見ます。
face-to-face = 向かい合わせ
    .about = 端末を平らに置きます。2人目の時計とボタンはその人の向きになります。
your-name = あなたの名前
change-name = 名前を変更
no-name = 名前なし
name-unprintable = 表示できない文字があります。名前を入力し直してください。
ask-your-name = あなたの名前
    .about = { $limit }文字まで。空でもかまいません。次からの対局のリンクを持つ人に表示されます。「すぐに対局」では表示されません。
    .field = 名前
    .yes = 保存
    .no = キャンセル
ask-player-name = 対局者{ $seat }
    .about = { $limit }文字まで。空でもかまいません。
    .field = 名前
    .yes = 保存
    .no = キャンセル
time-each = 持ち時間
time-a-turn = 1手ごとの加算
in-minutes = { $number }分
in-seconds = { $number }秒
minutes-less = 持ち時間を減らす
minutes-more = 持ち時間を増やす
increment-less = 加算を減らす
increment-more = 加算を増やす

## Settings

settings = 設定
confirm-moves = 着手の確認
    .about = 同じ点を2回タップして打ちます。
sound = 効果音
    .about = 石を打つと音が鳴ります。
haptics = 振動
    .about = 自分が打つと軽く振動します。
heading-thinking-time = 名人の考慮時間
think-300 = 0.3秒
think-1000 = 1秒
think-5000 = 5秒
heading-theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク

## About

about = このアプリについて
    .about = バージョン、プライバシー、ライセンス
heading-about = 情報
about-version = 五目並べ { $version }
    .about = 自由ソフトウェアです。MITライセンスかApacheライセンス2.0のどちらかを選べます。
about-privacy = プライバシー
    .about = 対局、設定、オンラインの席はこの端末に保存されます。端末がアプリをGoogle、iCloud、パソコンにバックアップする場合は、そこにも含まれます。アカウント、広告、追跡はありません。送信するのはオンライン対局のときだけで、着手、入力した名前、席のランダムな鍵がその対局のサーバーに届きます。サーバーにはネットワークアドレスが伝わり、対局は30日後に消去されます。
storage-temporary = ブラウザが対局を消すことがあります
    .about = Safariは、ホーム画面に追加されていないサイトのデータを、7日間使わないと消去します。「共有」から「ホーム画面に追加」を選んでください。
about-languages = 言語
    .about = 端末の言語に従います。英語以外はAIモデルによる翻訳で、母語話者の確認は受けていません。
heading-notices = 第三者の権利表記
notice-users = 対象

## The game

title-vs-computer = CPUと対局 · { $level }
undo = 待った
resign = 投了
draw = 引き分け
rematch = もう一局
next-game = 次の対局
see-why = 敗因を見る
black = 黒を持つ
white = 白を持つ
add = 2つ足す
place = { $point }に打つ
seat = { name }、{ colour }
seat-with-clock = { seat }、残り{ $minutes }分{ $seconds }秒
score = { $one } – { $two }
score-draws = { $draws }分け
score-spoken = 成績：{ $name-one } { $one }勝、{ $name-two } { $two }勝{ $draws ->
        [0] {""}
       *[other] 、{ score-draws }
    }
turn = { name }の番
turn-as = { turn } · { colour }

## What to do next

step-first-stone = { $rule ->
        [renju] 五連で勝ちです。黒は三々・四々・長連が禁手です。
        [freestyle] 五つ以上並べば勝ちです。
       *[exact-five] ちょうど五つ並べば勝ちです。
    }
step-centre = 初手は天元の{ $point }に打ちます。
step-outside = この石は印の枠（{ $from }〜{ $to }）の外に打ちます。
step-lay-out = { $who ->
        [opponent] 相手が開局の石を置いています（{ $number }/{ $of }）。
        [computer] CPUが開局の石を置いています（{ $number }/{ $of }）。
       *[other] { colour }石を置いてください（{ $number }/{ $of }）。黒白は相手が選ぶので、互角の形にしましょう。
    }
step-choose = { $who ->
        [opponent] 相手が黒白を選んでいます。
        [computer] CPUが黒白を選んでいます。
       *[other] 黒か白を選んでください。次は白の番です。
    }
step-choose-or-add = { $who ->
        [opponent] 相手が黒白を選んでいます。
        [computer] CPUが黒白を選んでいます。
       *[other] 黒か白を選ぶ（次は白の番）か、石を2つ足して相手に選ばせてください。
    }
step-confirm = もう一度{ $point }をタップすると打ちます。

## What just happened

did-place = { name }が{ $point }に{ colour }を打ちました。
did-take = { name }が{ colour }を選びました。
did-undo = 手を戻しました。
did-add = { name }が石を2つ足すことを選びました。
overline = { $stones }個並んだ長連は勝ちになりません。ちょうど五つが必要です。
sentence = { $words }。
two-sentences = { $first }{ $second }

## The result

result-player = { name }の勝ち
result-colour = { colour }の勝ち
result-draw = 引き分け
reason-five = { name }が{ $from }から{ $to }に{ $stones ->
        [5] 五連
       *[other] { $stones }連
    }を作りました。
reason-resigned = { name }が投了しました。
reason-out-of-time = { name }の時間切れです。
reason-agreed = 合意により引き分けです。
reason-full = 満局です。

## The rating

rating = あなたのレート
rating-is = レート{ $rating }
heading-rating = レート
rating-changed = レート{ $rating }（{ $change }）。
rating-unchanged = レートには反映されません。
step-up = { $level }に昇格です！
step-ahead = 次の目標は{ $level }です。
step-top = 頂点に勝ちました！
rating-standing = { $games ->
        [0] まだレートがありません
       *[other] { $rating }（{ $games }局）
    }
    .about = CPUと最後まで打った対局はすべて対象です。ヒント・狙い・待ったを使った対局、途中局面からの対局、両者が打つ前に終わった対局は除きます。
rating-scale = このアプリ独自の尺度です
    .about = 団体やサイトのレートとは比べられません。初級{ $easy }、中級{ $medium }、上級{ $hard }、有段{ $expert }、名人{ $master }です。
heading-history = 履歴
rated-game = { $number }. { $result }
rated-game-about = { $rating } ({ $change }) · { $date }

## Online play

heading-online = オンライン対局
quick-match = すぐに対局
online = 友だちを招待
online-options = 友だちを招待
join-by-link = リンクで参加
continue-online = オンライン対局の続き
get-server = オンライン対局
    .about = サーバーが必要です。友だちのリンクか、自分のサーバーを使います。
online-game = オンライン対局
title-online-games = オンライン対局
online-games = オンライン対局すべて（{ $games }局）
    .about = あなた待ち：{ $waiting }
heading-waiting = あなた待ち
heading-under-way = 相手待ち
heading-finished = 終局
link-limits = 友だちは7日以内に参加できます
    .about = { $pace }同時に{ $games }局まで打てます。
alert-games-full = すでに{ $limit }局あります
    .about = これが上限です。1局終えるか、結果を見るか、リンクを取り消してください。
alert-no-seat = 対局は始めていません
    .about = 席を保存できず（{ $cause }）、アプリを閉じると失われてしまいます。何も送信していません。
ask-second-game = もう1局始めますか？
    .about = 進行中の対局の時計は動き続けます。
    .yes = 両方打つ
    .no = やめる
time-left = 残り{ $days ->
        [0] { $hours ->
            [0] { $minutes }分
           *[other] { $hours }時間{ $minutes }分
        }
       *[other] { $hours ->
            [0] { $days }日
           *[other] { $days }日{ $hours }時間
        }
    }
seconds-left = 残り{ $seconds }秒
clock-left = 残り{ $face }
takeback = 待った
grant-takeback = 認める
news-joined = 友だちが参加しました
news-begun = 再戦が始まりました
news-moved = あなたの番です
news-draw = 引き分けの提案があります
news-takeback = 待ったの依頼があります
news-taken-back = 待ったが認められました
news-draw-declined = 引き分けは断られました
news-takeback-declined = 待ったは断られました
news-rematch-declined = 再戦は断られました
news-rematch = 再戦の申し込みがあります
news-resigned = 相手が投了し、あなたの勝ちです
news-won = あなたの勝ちです
news-lost = あなたの負けです
news-drawn = 引き分けです
news-called-off = 対局は中止です
create-link = リンクを作成
server = サーバー
no-server = 未設定。オンライン対局に必要です。
share-link = リンクを共有
join = 対局に参加
cancel = キャンセル
play-computer = CPUと打つ
open-in-app = アプリで開く
qr-code = リンクのQRコード
call-off = 中止
accept-draw = 引き分けにする
decline-draw = 断る
invitation = 五目並べをしませんか： { $link }
title-online = { $role ->
        [watcher] 観戦
       *[player] オンライン
    }{ $state ->
        [ended] {""}
        [connected] {" "}· 接続済み
        [reconnecting] {" "}· 再接続中…
       *[connecting] {" "}· 接続中…
    }
lobby-connecting = サーバーに接続中
    .about = { $server }
lobby-searching = 相手を探しています
    .about = ほかの人が{ $server }で対局を申し込むと、すぐに始まります。
lobby-inviting = 友だちを待っています
    .about = リンクを送るか、読み取ってもらってください。相手にアプリは不要で、この画面で待つ必要もありません。
lobby-link-time = リンクは{ $left }です。
lobby-pace = 持ち時間は{ $pace }で、過ぎると時間切れ負けです。
lobby-clock = 持ち時間は各{ $minutes }分で、2人がそろうと時計が動きます。
lobby-host = { $name }さんからの招待です。
lobby-rematch-off = 再戦は中止になりました
    .about = 通算成績は{ $score }のままです。
lobby-invited = 対局に招待されています
    .about = 石を五つ並べたら勝ちの五目並べです。{ $server }で行われ、{ $starter ->
        [you] あなたが先手
       *[host] 相手が先手
    }です。
lobby-renju = ルールは連珠で、黒には禁手があります。禁点は盤上に示されます。
lobby-called-off = 対局は中止されました
    .about = 始まらなかったので、勝敗はつきません。
lobby-expired = このリンクは期限切れです
    .about = 時間内に誰も参加しませんでした。
lobby-not-started = 対局は始まりませんでした
    .about = 初手が時間内に打たれなかったため、勝敗はつきません。
lobby-cancelled = 対局者が対局を取りやめました
    .about = 勝敗はつきません。
new-link = 新しいリンク
lobby-gone = 対局が見つかりません
    .about = { $server }にこの対局はありません。期限切れか、リンクの誤りです。
lobby-lonely = まだ誰も来ていません。代わりにCPUと打つこともできます。
lobby-loopback = サーバーのアドレスがこの端末自身なので、このリンクはこの端末でしか使えません。
online-waiting = 相手を待っています
online-connecting = サーバーに接続中…
online-not-sent = 未送信
online-countdown = 着手がないと対局は中止です（{ $left }）。
online-move-time = この手は{ $left }です。
online-paused = 時計は2人がそろってから動きます。この手は{ $left }です。
online-takeback-offer = { $by ->
        [you] 待ったを依頼しました。
       *[opponent] 相手が待ったを求めています。
    }
online-takeback-declined = 相手は待ったを断りました。
online-takeback-lapsed = 相手が打ったので、待ったの申し出は無効になりました。
online-rematch-lapsed = { $by ->
        [you] 離れている間に再戦の申し込みは切れました。
       *[opponent] 相手は退出しました。
    }
online-unsent = あなたの手はまだ届いていません。
online-outage-is-free = サーバーの障害なら、時計は止まっています。
online-giving-up = 対局をやめました。サーバーの確認待ちです。
online-draw-declined = 相手は引き分けを断りました。
online-draw-lapsed = 相手が打ったので、引き分けの提案は無効になりました。
online-rematch-declined = 相手は再戦を断りました。
online-refused = 局面が進んでいたため、サーバーが受け付けませんでした。
online-move-due = { $minutes }分以内に打たないと時間切れ負けになります。
online-draw-offer = { $by ->
        [you] 引き分けを提案しました。
       *[opponent] 相手が引き分けを提案しています。
    }
online-rematch-offer = { $by ->
        [you] 再戦を申し込みました。
       *[opponent] 相手が再戦を申し込んでいます。
    }
trouble-unreachable = { $server }に接続できません（{ $cause }）。再試行しています。
trouble-busy = { $server }が混雑しているか、お使いのネットワークからの要求が多すぎます。再試行しています。
trouble-strange = { $server }の応答は五目並べのサーバーのものではありません（HTTP { $status }）。再試行しています。
address-garbled = サーバーのアドレスではありません。games.example.org や 192.168.1.5:8080 のように入力してください。
address-not-local = http:// はローカルネットワークでのみ使えます。ほかのサーバーには https:// が必要です。
address-not-invitation = 対局のリンクが完全ではありません。全体をコピーして、もう一度お試しください。
ask-server = サーバー
    .about = 「すぐに対局」と招待に使うサーバーです。空欄にすると、アプリ既定のサーバーがあればそれを使います。
    .field = アドレス
    .yes = 保存
    .no = キャンセル
ask-first-server = サーバーが未設定です
    .about = 公開サーバーはありません。友だちの招待リンクを貼り付けるか、配布物のgomoku-serverをパソコンで動かして、表示されるアドレスを入力してください。
    .field = リンクまたはアドレス
    .yes = 使う
    .no = キャンセル
ask-cancel-link = このリンクを取り消しますか？
    .about = 送信済みでも使えなくなります。残しておくには、そのまま戻ってください。
    .yes = 取り消す
    .no = 残す
ask-invitation = リンクで参加
    .about = 友だちから届いたリンクを貼り付けてください。
    .field = リンク
    .yes = 開く
    .no = キャンセル
ask-call-off = この対局を中止しますか？
    .about = { $kind ->
        [rematch] 勝敗はつきません。通算成績は残ります。
       *[first] 勝敗はつかず、リンクも使えなくなります。
    }
    .yes = 中止
    .no = 続ける
alert-invitation = リンクを開けません
    .about = { $cause }

## Hints and threats

hint = ヒント
threats = 狙い
hint-coming = 最善手を探しています…
hint-play = { $point }に打ちましょう。
hint-take = { colour }を持ちましょう。そちらが優勢です。
hint-evens = どちらの色を選ばれても、最も互角に近くなります。
hint-lays-out = 互角の配置を作りやすい位置です。
hint-wins = { $moves }手で必勝です。
hint-attacks = 勝ちにつながる攻めが続きます。
hint-loses = 相手に必勝手順がありますが、これがいちばん粘れます。
used-hints = ヒントを使いました。
used-undo = 待ったを使いました。
used-both = ヒントと待ったを使いました。
used-position = 途中局面からの対局です。
ghost-six = { $point } · 長連、勝ちなし
would-make-six = 長連になるので、勝ちにはなりません。

why-five = 五連になります。
why-open-four = 達四になり、両端は止められません。
why-double-four = 四々になります。
why-four-three = 四三になります。
why-three-three = 三々になります。
why-four = 四になり、相手は受けるしかありません。
why-open-three = 活三になります。
why-blocks-four = 四を止めます。
why-blocks-three = 活三を止めます。
why-blocks-and-threatens = 活三を止めながら、攻めにもなります。
why-crossing = 相手の両狙いの急所を先に取ります。
why-stops-fork = 相手の両狙いを前もって防ぎます。
why-centre = いちばん広い天元から始めます。
why-two-lines = 二方向に同時に連を作ります。
why-builds-and-spoils = 自分の連を作りながら、相手の連を消します。
why-builds = 攻めにつながる連を作ります。
why-spoils = 相手の連を邪魔します。
why-quiet = 穏やかな手です。

## Renju

foul-double-three = 三々
foul-double-four = 四々
foul-overline = 長連
refused-forbidden = { $point }は黒の禁手です（{ $foul }）。
ghost-forbidden = { $point } · 禁手
note-forbidden = 黒の禁手：{ $foul }
told-forbidden = 黒の禁手：{ $points }。
block-forbidden = 黒は四を止められません。{ $point }は{ $foul }の禁手です。
fork-is-allowed = { $point }は禁手ではありません。{ $from }–{ $to }は三になりません（{ $cause }）。
fork-was-allowed = { $point }は禁手ではありません。{ $from }–{ $to }は三になりませんでした（{ $cause }）。
three-lacks-room = 達四にする余地がありません
three-needs-foul = { $point }が{ $foul }になります
three-needs-five = { $point }が先に五連になります
why-traps = 止める点が黒の禁手になる四を作ります。
why-escapes = 禁手に追い込まれるのを防ぎます。
why-foul = { $foul }の禁手なので白の勝ちです。
review-foul = { review-move } · 禁手
reason-foul = 黒が{ $point }で{ $foul }の禁手を打ちました。
reason-no-point = 空いている点はすべて黒の禁手です。
note-renju-size = 連珠と書かれていますが、連珠は15路盤のみなので、ちょうど五つのルールとしました。
note-passes = 最後のパスは省きました。
record-renju-size = 連珠は15路盤のみです。
set-renju-attack = 黒で勝つ
set-renju-trap = 禁手で勝つ
set-renju-escape = 禁手を逃れる
lobby-too-new = この対局には新しいバージョンが必要です
    .about = アプリを更新するか、リンクをブラウザで開いてください。

## Review

review = 検討
review-running = 解析中… { $percent }%
review-stopped = { $percent }%で停止
review-faultless = 悪手は見つかりませんでした
review-by = { $mover }：{ $move }
review-complete = 悪手：{ $name-one } { $one } · { $name-two } { $two }
stop = 停止
resume = 再開
next-fault = 次の悪手
show-better = 良い手
leave-line = 本譜に戻る
play-from-here = 打ち直す
previous-move = 前の手
next-move = 次の手
chart = 形勢グラフ
chart-value = { $all }手中{ $number }手目
review-start = 開始局面
review-move = { $number }. { $point }
verdict = { $verdict ->
        [missed-win] 勝ち逃し
        [losing] 敗着
       *[mistake] 悪手
    }
review-fault = { review-move } · { verdict }
moves = { $moves }手
review-could-win = { $point }なら{ moves }で必勝でした。{ $reason }
review-sooner = { $point }なら{ moves }で勝ちでした。
review-better = { $point }のほうが良い手でした。{ $reason }
standing-wins = { colour }はあと{ moves }で必勝です。
standing-loses = { other-colour }に{ moves }の必勝手順があります。
standing-ahead = { colour }が優勢です。
standing-behind = { other-colour }が優勢です。
standing-even = ほぼ互角です。
line-better = 良い手：{ $point }
line-forced = 番号の順に打てば{ colour }の勝ちです。
line-likely = 番号は想定される進行です。
all-moves = 全手順
show-move = 答えを見る
full-depth = 深く検討する
    .about = どんなに長い必勝手順も示します。
turning-asks = { $what ->
        [four] この四は止めが必要でした
        [three] { $lines ->
            [1] この三は活三でした
           *[other] 活三が複数ありました
        }
        [fork] 両狙いが迫っていました
        [trap] 禁手に追い込まれる形でした
        [foul] その点は禁手でした
        [attack] 攻めが始まっていました
        [win] ここに勝ちがありました
       *[better] もっと良い手がありました
    }
    .about = { $who ->
        [you] あなた
       *[player] { colour }
    }は{ $number }手目に{ $played }と打ちました。{ $what ->
        [win] 勝ちになる手を探しましょう。
        [foul] 禁手にならない手を探しましょう。
        [better] より強い手を探しましょう。
       *[other] 止める手を探しましょう。
    }
turning-wrong = { $point }ではありません
    .about = { $what ->
        [win] それでは勝ちを逃します。別の手を試しましょう。
        [better] もっと強い手があります。
       *[other] それでも{ other-colour }の勝ちです。別の手を試しましょう。
    }
turning-put-off = { $point }は先延ばしです
    .about = 四を止められた後も、狙いは残ります。別の手を試しましょう。
turning-found = 正解、{ $point }です！
    .about = { $reason }
turning-shown = 正解は{ $point }でした
    .about = { $reason }

## The analysis board

analysis = 研究盤
    .about = エンジンと一緒に、どんな手も試せます。
analysis-title = 研究
analyse = この局面を研究
    .about = 研究盤でほかの手を試します。
analysis-first-step = タップで両者の手を打てます。戻って別の手を打つと分岐します。
to-move = { colour }番
engine = エンジン
engine-thinking = 深さ{ $depth } · 最長{ $seconds }秒考えます
engine-resting = 深さ{ $depth } · 休止中。「エンジン」で続行
engine-stopped = 深さ{ $depth } · 停止中
engine-final = 深さ{ $depth } · 読み切り
engine-off = エンジン停止中
engine-shut = この局面のオンライン対局が終わるまで、エンジンは使えません。
engine-game-over = 終局
engine-best = 最善は{ $point }、{ $value }。
line-chance = { $chance }%
line-wins = { $moves }手勝ち
line-loses = { $moves }手負け
line-is-better = 好手
line-is-best = 最善手順
line-instead = 代案：{ $value }
line-spoken = { $point }、{ $value }{ $stones ->
        [0] {""}
       *[other] 、続いて{ $points }
    }
line-shown = { $point }の読み筋：{ $number }/{ $all }
    .about = エンジンの読み筋です。一手ずつ見ることも、続きを打つこともできます。
close-line = 閉じる
keep-line = この手順を残す
map = 受かる手
map-balance = 互角
map-wins = ◆ 勝ち確定：{ $points }。
map-unproved = ○ 未確定：{ $points }。
map-loses = × 負け確定：{ $points }。
map-count = { $number }か所
balance-some = 印の点に打てばスワップ2の配置は互角です。数字は黒の勝率です。
balance-none = スワップ2の配置が互角になる点は見つかっていません。
balance-looking = スワップ2の配置が互角になる点を探しています。1点の確認に数秒かかります。
balance-paused = 「エンジン」で続行
swap-advice = スワップ2なら{ colour }を選びます（{ $chance }%対{ $rest }%）。
book = 実戦譜
book-title = 棋譜ライブラリから
book-games = 一覧
book-summary = { $games ->
        [0] この局面になった{ board-size }の対局はありません。
       *[other] この局面（回転・反転を含む）になった対局：{ $games }局。勝率は手番側です。
    }
book-value = { $games }局 · 勝率{ $score }
book-short = { $games } · { $score }
book-no-score = –
heading-next-moves = 次の手
tree-start = 開始
tree-pass = { $number }. パス
tree-set-up = 配置
tree-note = メモ
first-move = 最初へ
last-move = 最後へ
previous-variation = 前の変化
next-variation = 次の変化
told-variations = 次の手：{ $points }。
note-variation = 変化
note-main-line = 本線
note-comment = コメントあり
quoted-comment = コメント：{ $words }
note-unproved = 未確定
prune = 削除
ask-prune = この手を削除しますか？
    .about = { $moves ->
            [0] この手のメモも消えます。
           *[other] 続く{ $moves }手も消えます。
        }
    .yes = 削除
    .no = 残す
set-up = 配置
set-up-title = 局面の配置
set-up-counts = 黒{ $black } · 白{ $white }
set-up-step = 点をタップで石を置き、石をタップで取り除きます。
set-up-out-of-turn = 交互に打った石数ではありませんが、研究はできます。
set-up-five = { colour }はすでに{ $from }から{ $to }で勝っています。
set-up-two-fives = 両方の色に五連があり、実戦では起こりえません。
set-up-full = 盤が埋まっていて、打つ場所がありません。
black-stones = 黒石
white-stones = 白石
change-turn = 手番
clear-board = 全消去
finish-set-up = 完了
play-here = 対局
play-here-title = ここから対局
heading-your-colour = あなたの色
board-menu = その他
heading-lines = 読み筋の数
heading-moves = 手順
heading-board = この研究盤
comment = この手にコメント
ask-comment = コメント
    .about = 開始局面のコメントは研究盤の名前になります。
    .field = 内容
    .yes = 保存
    .no = キャンセル
text-too-long = 上限の{ $limit }文字を超えています。
promote = この手順を本線にする
new-board = 新しい研究盤
    .about = 変更した研究盤は棋譜に残ります。
open-board = 開く
share-board = SGFで共有
    .about = すべての変化とコメントを含みます。
delete-board = この研究盤を削除
ask-delete-board = この研究盤を削除しますか？
    .about = 手順とコメントは元に戻せません。
    .yes = 削除
    .no = 残す
alert-board-unreadable = この研究盤は開けません
ask-delete-unreadable-board = { alert-board-unreadable }
    .yes = 削除
    .no = 残す
ask-assisted = 対局中に研究しますか？
    .about = 中断中の対局はヒントと同じ補助あり扱いになり、レートに数えられません。
    .yes = 研究する
    .no = やめる
ask-hint = ヒントを見ますか？
    .about = この対局はレートに数えられなくなります。
    .yes = ヒントを見る
    .no = やめる
ask-undo = 待ったをしますか？
    .about = この対局はレートに数えられなくなります。
    .yes = 待った
    .no = やめる
ask-threats = 狙いを表示しますか？
    .about = ヒントと同じ扱いになり、表示中の対局はレートに数えられません。
    .yes = 表示する
    .no = やめる
threats-unrate = 狙いの表示中は、レートに数えられません。
heading-boards = 研究盤
heading-newest-first = 新しい順
all-boards = すべて（{ $number }）
board-opening = 開いています…
newer-boards = 新しい研究盤
older-boards = 古い研究盤
board-about = { $date } · { board-size } · { moves }

## Puzzles

puzzles = 詰め五目
heading-your-puzzles = あなた向け
rated-puzzle = 問題
puzzle-rating = 問題レート{ $rating }
puzzle-rating-changed = { puzzle-rating } ({ $change })
puzzle-again = 再挑戦 · レート対象外
daily-puzzle = 今日の問題
streak = { $days }日連続
daily-waits = { $days ->
        [0] 毎日新しい問題
       *[other] { streak }
    }
daily-solved = 正解 · { streak }
daily-place = { $days ->
        [0] { $date }
       *[other] { $date } · { streak }
    }
heading-shipped-puzzles = 問題集
set-own = あなたの対局から
set-win-in = { $moves }手で勝ち
set-defence = 唯一の受け
done = 完了
puzzles-solved = { $all ->
        [0] 対局を検討すると、ここに追加されます。
       *[other] { $all }問中{ $done }問正解
    }
puzzle-place = { $number }/{ $all }{ $grade ->
        [1] {" "}· 初級
        [2] {" "}· 中級
        [3] {" "}· 上級
       *[0] {""}
    }{ $solved ->
        [1] {" "}· 正解済み
       *[0] {""}
    }
previous-puzzle = 前の問題
next-puzzle = 次の問題
onward-puzzle = 次へ
reveal = 答えを見る
retry = やり直す
puzzle-win = { colour }先、{ moves }で勝ち
    .about = 五連まで打ってください。{ step-first-stone }
puzzle-defend = { colour }の受けを探しましょう
    .about = 正解の1手以外はすべて負けになります。
puzzle-find-win = { colour }先勝ち
    .about = 五連まで打ってください。{ step-first-stone }
puzzle-hold = { colour }先、受けを探しましょう
    .about = { other-colour }が勝ちを狙っています。しのぐ手を探しましょう。
puzzle-defend-on = 続けてください
    .about = { other-colour }は{ $point }で四を止めました。次に受けを決めましょう。
puzzle-hint = それはどの手でしょう
    .about = { $reason }
puzzle-copied = その手順です
    .about = 答えを見たので、今回は正解になりません。
ask-reveal = 答えを見ますか？
    .about = 今日の問題は連続記録に数えられなくなります。
    .yes = 見る
    .no = 続ける
puzzle-theme-four-three = テーマ：四三。
puzzle-theme-three-three = テーマ：三々。
puzzle-theme-double-four = テーマ：四々。
puzzle-theme-fours = テーマ：四追い。
puzzle-theme-quiet = テーマ：静かな好手。
puzzle-theme-stop-fork = テーマ：両狙いの防ぎ。
puzzle-theme-counter-four = テーマ：三に四で反撃。
puzzle-theme-six = テーマ：長連は勝ちにならない。
puzzle-go-on = 正解。続けてください
    .about = { $moves ->
        [0] { other-colour }は{ $point }と受けました。
       *[other] { other-colour }は{ $point }と受けました。あと{ moves }で勝てます。
    }
puzzle-waiting = 考慮中…
puzzle-loses = それは負けになります
    .about = { other-colour }は{ $point }。{ $reason }続きは番号のとおりです。
puzzle-lets-go = その手ではありません
    .about = { other-colour }に{ $point }と受けられると、勝ちが見つかりません。
puzzle-answer = 答えは{ $point }
    .about = { $stones ->
        [1] { $reason }
       *[other] { $reason }続きは番号のとおりです。
    }
puzzle-won = 正解
    .about = 五連ができました。
puzzle-defended = 正解
    .about = { $reason }

## The library

library = 棋譜
games-kept = { $games ->
        [0] 終わった対局がここに保存されます。
       *[other] { $games }局
    }
no-games = まだ対局がありません
heading-results = CPUとの成績
results = { $won }勝 · { $lost }敗 · { $drawn }分け
heading-games = 対局
newer-games = 新しい対局
older-games = 古い対局
library-reading = 棋譜を読み込み中…
library-deleting = 削除中…
library-unreachable = 棋譜を読み込めません
    .about = 中身は変更していません（{ $cause }）。
library-moving = 棋譜を更新中…
    .about = 一度だけの処理です。対局は順に表示されます。
library-unmoved = まだ表示されていない対局があります
    .about = 棋譜を更新できませんでした（{ $cause }）。対局は無事で、あとで再試行します。
alert-library-damaged = 棋譜が壊れています
    .about = ファイルは削除せず別に残し、新しい棋譜を作りました。バックアップを復元すると対局が戻ります。
alert-undeleted = 削除できませんでした
    .about = 削除されなかったものは棋譜に残っています（{ $cause }）。
heading-found = 見つかった対局すべて
export-games = 1つのSGFファイルで共有（{ $games }）
delete-games = すべて削除（{ $games }）
ask-delete-games = { $games }局を削除しますか？
    .about = 棋譜と成績から消えます。元には戻せません。
    .yes = 削除
    .no = 残す
filter = 対局を探す
    .about = 相手、結果、ルール、名前で絞り込みます。
filter-any = すべて
against-online = オンライン
heading-opponent = 相手
heading-result = 結果
imported = 取り込み
ended-won = 勝ち
    .about = あなた、または取り込んだ対局では指定した名前の勝ち。
ended-lost = 負け
    .about = あなた、または取り込んだ対局では指定した名前の負け。
ended-drawn = 引き分け
ended-black = 黒勝ち
ended-white = 白勝ち
filter-name = 名前
ask-name = 名前で探す
    .about = 対局者名、レベル、大会名の一部。
    .field = 名前
    .yes = 検索
    .no = キャンセル
games-found = { $all }局中{ $games }局
show-games = 対局を表示
clear-filter = 条件をクリア
kept-vs-computer = { $result ->
        [won] { $level }に勝ち
        [lost] { $level }に負け
       *[drawn] { $level }と引き分け
    }
kept-from-position = { $result ->
        [won] 途中局面から練習：勝ち · { $level }
        [lost] 途中局面から練習：負け · { $level }
       *[drawn] 途中局面から練習：引き分け · { $level }
    }
kept-online = { $result ->
        [won] オンラインで勝ち
        [lost] オンラインで負け
        [drawn] オンラインで引き分け
       *[unfinished] 未完のオンライン対局
    }
kept-won = { $one }が{ $two }に勝ち
kept-drawn = { $one }と{ $two }の引き分け
kept-unfinished = { $one } 対 { $two }
stone-count = { $stones }手
kept-about = { $date } · { $setup } · { stone-count }
kept-unreadable = この対局は開けません
kept-cause = ファイルは変更していません：{ $cause }。
this-game = この対局
share = 共有または削除
heading-share = 共有する形式
share-moves = 手順のテキスト
    .about = メッセージに貼り付けられます。
share-sgf = SGFファイル
    .about = ルール、開局規定、結果を含みます。
share-psq = Piskvorkファイル
    .about = 石だけを含む.psqです。
ask-share-without-result = 結果なしで共有しますか？
    .about = { note-result-lost }
    .yes = 共有
    .no = キャンセル
share-picture = 画像
    .about = 検討中の盤面を、手順の番号付きで。
delete = この対局を削除

## Records

heading-import = 読み込み
paste = 棋譜を貼り付ける
    .about = 手順、SGF、Gomoku Calculatorのリンク。
pick-file = ファイルを開く
    .about = テキスト、SGF、PSQ、LIB、POS、RIF、SAV、ZIP。複数局も可。
import = 読み込み
import-open = 追加して検討
import-summary = { $setup } · { stone-count }。
lines-less = 盤を小さく
lines-more = 盤を大きく
note-several-games = 複数の対局があるため、最初の対局を読み込みました。
note-variations = 変化があるため、本譜を読み込みました。
note-size-assumed = 盤の大きさの記載がないため、{ board-size }としました。
note-size-stated = 棋譜に記載された{ board-size }の盤を使いました。
note-freestyle-assumed = 長連で終わっているため、フリースタイルとしました。
note-variations-kept = 変化は研究盤用に保存されます。
note-rule = ルール「{ $word }」には対応していません。
note-remarks = かっこや注記の中の手は打っていません。
note-result = 「{ $word }」は結果として扱っていません。
note-result-lost = .psqには石しか残らないため、開くと結果が変わるか失われます。SGFなら結果も残ります。
note-resignation-assumed = 五連なしで勝者が記されているため、投了とみなしました。
note-forfeit = 最後の手が{ $point }の石の上だったため、反則負けです。
note-stones = プロパティ「{ $word }」は石かもしれませんが、置いていません。
note-cut-short = ファイルは一部の変化の前で終わっています。
record-too-many-games = 一度に読める上限の{ $limit }局を超えています。
record-broken-xml = { $line }行目でXMLが壊れています。
record-stones = プロパティ「{ $word }」に石がありますが、この形式は読めません。
record-doubtful = 文中にあり、着手かどうか分かりません。削除するか、着手の列に入れてください。
record-misnumbered = 着手でも、この手の番号でもありません。手が抜けているか、順序が違うかもしれません。
record-damaged = この行は着手の数値のはずです。
import-open-board = 追加して開く
import-known = すでに棋譜に入っています
import-tree = { board-size } · { $moves }手。変化、配置またはパスがあるため、研究盤で開きます。
import-reading = 読み込み中…
import-ready = 追加できます
import-adding = 追加中…
import-rest = 長いファイルなので、残りは追加しながら読み込みます。ここまで：
import-stopped = 停止しました。追加：{ $new }
    .about = 同じファイルをもう一度開くと、残りを追加できます。
import-failed = 追加できませんでした。追加：{ $new }
    .about = これ以上保存できません（{ $cause }）。同じファイルをもう一度開くと、残りを追加できます。
alert-import-busy = 別の読み込みが進行中です
    .about = 終わるのを待つか棋譜で停止してから、もう一度開いてください。
alert-import-cut-short = 読み込みが中断されました
    .about = 追加済みの分は保存されています。同じファイルをもう一度開くと、残りを追加できます。
import-found = 対局：{ $games } · 研究盤：{ $boards } · 読めず：{ $refused }
import-added = 追加：{ $new }
    .about = 登録済み：{ $known } · 読めず：{ $refused }
add-all = すべて追加
    .about = 登録済みのものは除きます。
open-library = 棋譜へ
heading-assumed = 仮定・省略したこと
heading-refused = 読めなかったもの
import-file = 「{ $name }」
import-game = { $number }局目
import-refusal = { $number }. { $place }
import-more = ほか{ $number }件
backup = バックアップと復元
    .about = すべてを別の端末へ移せます。
heading-backup = 一つのファイルに
back-up = バックアップ
    .about = 棋譜、研究盤、進行中の対局、レート、進み具合、設定。オンライン対局を代わりに打てるので、他人には渡さないでください。
restore = 復元
    .about = バックアップを開き、今の内容と統合します。
merge-backup = バックアップを統合
    .about = 対局や進み具合は失われません。設定は置き換わり、レートは対局数の多いほうが残ります。
backup-written = バックアップを書き出しました
    .about = { backup-counts }
backup-counts = 対局：{ $games } · 研究盤：{ $boards }{ $unread ->
        [0] {""}
       *[other] {" "}· 読めずに除外：{ $unread }
    }
backup-unusable = バックアップを読めません：{ $cause }。
export-writing = ファイルを書き出し中…
    .about = 終わるまでこのページを開いたままにしてください。
export-written = ファイルを書き出しました
    .about = { backup-counts }
share-again = もう一度共有
alert-unexported = ファイルを書き出せませんでした
    .about = 棋譜は変更していません（{ $cause }）。
record-broken-archive = 圧縮ファイルが壊れているか、途中で切れています。
record-unpacks-too-large = 展開すると上限の{ $limit } MBを超えます。
record-too-large = 上限の{ $limit } MBを超えています。
record-unknown = 読み込める形式の棋譜ではありません。
record-archive = 圧縮ファイルです。展開して、中のファイルを開いてください。
record-picture = 画像です。画像から手順は読み取れません。
record-link = リンクに手順が含まれていません。リンクを開き、そこから棋譜をコピーまたは保存してください。
record-go = 囲碁の棋譜です。
record-other-game = 別のゲームの棋譜です：{ $word }。
record-openings = 全体で1局なのか、1行ごとに1局なのか分かりません。1局を1行に書くか、各局の前に「Game 1」「Game 2」などを付けてください。
record-several-lists = 着手が、黒と白など別々の列に分かれています。打った順に1つの列で書いてください。
record-too-many-properties = プロパティや属性が、棋譜に必要な数を大きく超えています。
record-no-moves = 手順がありません。
record-unreachable = 読み込めませんでした（{ $cause }）。
record-size = 盤の大きさ「{ $size }」は、{ $least }〜{ $most }路の正方形ではありません。
record-no-centre = プロとロングプロには天元のある奇数路の盤が必要です。
record-too-deep = { $line }行目で、変化の入れ子が{ $limit }段を超えています。
record-too-many-moves = 上限の{ $limit }手を超えています。
record-line-too-long = 一つの手順、または一つの局面の分岐が、上限の{ $limit }手を超えています。
record-set-up = 着手ではなく石の配置なので、たどれる対局がありません。
record-unexpected = { $line }行目の、SGFで許されない位置に「{ $word }」があります。
record-cut-short = ファイルが対局の途中で切れています。
record-pass = パスですが、このアプリにパスはありません。
record-out-of-turn = { colour }の番です。
record-off-board = { board-size }の盤の外です。
not-a-move = 「{ $word }」は着手ではありません。g7のような座標か、black、white、addを書いてください。
bad-move = { $number }手目（{ $word }）：{ $cause }

## The board, for a screen reader

board = { $lines }路盤
point-empty = { $point }、空き
point-barred = { $point }、今は打てません
point-pending = { $point }、選択中、もう一度タップで着手
point-stone = { $point }、{ colour }
point-last = { $point }、{ colour }、最終手
point-with-note = { $label }、{ $note }
note-number = { $number }手目
note-four = 四の一部
note-three = 活三の一部
note-marked = 印の線上
note-double = { colour }の両狙いの点
note-suggested = 推奨手
note-fault = 悪手
note-six = 長連になります
type-move = 座標を入力して打つ
say-last-move = 最終手を読み上げる
say-threats = 狙いを読み上げる
say-stones = すべての石を読み上げる
two-items = { $first }、{ $second }
told-empty = 盤上に石はありません。
told-move = { $number }手目：{ $point }、{ colour }。
told-stones = { colour }、{ $stones }個：{ $points }。
told-four = { colour }の四：{ $points }。
told-three = { colour }の活三：{ $points }。
told-doubles = { colour }の両狙いの点：{ $points }。
told-marked = 印の線、{ colour }：{ $points }。
told-numbered = 番号順の石：{ $points }。
time-low = 残り{ $seconds }秒を切りました。
told-no-threats = 四も活三もありません。
ask-move = 座標を入力して打つ
    .about = 列は左からa〜{ $column }、行は下から1〜{ $lines }です。
    .field = 座標
    .yes = 打つ
    .no = キャンセル
not-a-point = 座標ではありません。g7のように、英字に続けて数字を入力してください。

## Why an action was refused

refused-game-over = 対局は終了しています。
refused-off-board = { $point }は{ $lines }×{ $lines }の盤の外です。
refused-taken = { $point }にはすでに石があります。
refused-not-centre = 初手は天元の{ $point }に打ってください。
refused-inside = 3手目は{ $from }〜{ $to }の枠の外に打ってください。
refused-must-choose = 先に黒か白を選んでください。
refused-nothing-to-choose = 今は黒白を選ぶ場面ではありません。
refused-cannot-add = 今は石を足せません。黒か白を選んでください。
refused-not-your-turn = CPUが打つのを待ってください。
refused-opponents-turn = 相手が打つのを待ってください。
refused-watching = 満席のため、観戦しています。
refused-nothing-to-undo = 戻せる手がありません。
refused-resigned = 投了は取り消せません。
refused-only-to-look-at = 今はここに石を打てません。
refused-unavailable = 今はその操作はできません。
computer-failed = CPUが打てませんでした。盤をタップすると再試行します。

## Questions and alerts

ask-replace = 新しい対局を始めますか？
    .about = { $mode ->
        [vs-computer] 途中のCPU対局は失われます。
       *[same-screen] 途中のふたり対局は失われます。
    }
    .yes = 新規対局
    .no = 残す
ask-retry = ここから打ち直しますか？
    .about = 途中のCPU対局は失われます。
    .yes = ここから打つ
    .no = 残す
ask-replace-score = 新しい対局を始めますか？
    .about = 通算成績は 0 – 0 に戻ります。「もう一局」なら引き継がれます。
    .yes = 新規対局
    .no = 成績を残す
score-at-stake = 通算成績（{ score }）も消えます。
ask-resign = { $who ->
        [you] 投了しますか？
       *[other] { name }、投了しますか？
    }
    .about = 負けになり、取り消せません。
    .yes = 投了
    .no = 続ける
ask-draw = { name }が引き分けを提案しています
    .about = { $rival }、受け入れますか？
    .yes = 受け入れる
    .no = 続ける
ask-accept-draw = 引き分けにしますか？
    .about = 対局が終わります。
    .yes = 受け入れる
    .no = 続ける
ask-delete = この対局を削除しますか？
    .about = 棋譜と成績から消えます。元には戻せません。
    .yes = 削除
    .no = 残す
ask-delete-unreadable = この対局を削除しますか？
    .about = 開けないため、どの対局かは分かりません。元には戻せません。
    .yes = 削除
    .no = 残す
alert-unshared = 共有できませんでした
    .about = ほかのアプリに渡せませんでした（{ $cause }）。
alert-copied = コピーしました
    .about = クリップボードからメッセージに貼り付けられます。
alert-record = この棋譜は開けません
    .about = { $cause }
saved = { $slot ->
        [vs-computer] CPU対局
        [same-screen] ふたり対局
        [online] オンライン対局
        [library] 対局の一覧
        [analysis] 研究盤
        [progress] 問題とレッスンの進み具合
        [rating] レート
        [training] 問題レートと連続記録
       *[settings] 設定
    }
alert-damaged = 保存データが壊れています
    .about = 保存された{ saved }を開けませんでした（{ $cause }）。ファイルは削除せず、別に残してあります。
alert-newer = 新しいバージョンが必要です
    .about = { saved }は新しいバージョンで保存されています。ファイルは削除せず、別に残してあります。
alert-locked = 保存データにアクセスできません
    .about = 保存された{ saved }を開けませんでした（{ $cause }）。ファイルは変更しておらず、アプリを再起動するまで上書きしません。
alert-unsaved = 保存できませんでした
    .about = { saved }を保存できませんでした（{ $cause }）。そのまま続けられます。1手ごとに再試行します。
alert-fault = 問題が発生しました
    .about = その操作は行われませんでした。対局は元のままです。
damage-newer = 新しいバージョンが必要です
damage-too-large = 大きすぎます
damage-garbled = 途中で切れているか、壊れています
damage-cut-short = 途中で切れていて、終わりがありません
damage-too-many-seats = オンライン対局をすべて入れる空きがありません
cause-damaged = ファイルが壊れています
damage-value = 「{ $value }」はその位置では無効です
damage-move = { $number }手目がルールに反しています
cause-no-connection = 接続がありません
cause-timed-out = 応答がありません
cause-no-space = 空き容量がありません
cause-not-allowed = 許可されていません
cause-not-found = 見つかりません
cause-system-fault = システムの不具合
cause-too-large = 大きくなりすぎました

## For a browser to say while the core is not running. Each is one plain line.

web-elsewhere = 五目並べは別のタブで開いています。タップするとここで使えます。
web-failure = 五目並べを起動できませんでした。接続を確認して、ページを再読み込みしてください。
