### Japanese, model-translated from en.ftl.
###
### Sentences are in です・ます; buttons and labels are nouns or plain forms. Kanji are mostly those of
### primary school. Names take no honorific, as one may be a bot's or a colour's. No spaces surround
### Latin letters or digits. 列 is only a column and 段 only a row: 行 is kept for lines of text or code.
### A column is “3列目”, but “3番の列” wherever columns may count from 0, as in the workshop.
###
###   Four in a Row  = 四目並べ
###   Fourline       = Fourline
###   disc           = コマ
###   hole           = マス
###   column, row    = 列, 段
###   line           = ライン
###   move           = 手 (to play one: 置く)
###   draw           = 引き分け
###   threat         = リーチ
###   block          = 防ぐ
###   AI             = AI (かんたん, ふつう, むずかしい, マスター)
###   bot            = ボット (house bot: 公式ボット)
###   solver         = ソルバー
###   review         = ふり返り
###   coach          = コーチ
###   ranked, rating = ランク戦, レート
###   workshop       = ラボ
###   event          = 大会 (organiser: 運営者, entrant: 参加者)
###   match          = 試合
###   knockout       = トーナメント
###   bye            = 不戦勝
###   hand in        = 提出
###   game           = 対局 (counted in 局)
###   round          = ラウンド
###   board          = ボード
###   position       = 局面
###   analysis       = 検討
###   clock          = 制限時間
###   resign         = 降参
###   undo           = 待った
###   code           = コード (Python), 参加コード (to join), 復帰コード (for a lost place)
###   whoever runs this site = サイトの管理者

## This language

language-name = 日本語
language-menu = 言語

## Guests' names

guest-name = { $adjective }{ $animal }
guest-adjectives =
    元気な, 陽気な, ゆかいな, かしこい, やさしい, 明るい, すばやい, 勇ましい, おだやかな, ほがらかな,
    さわやかな, 親切な, 正直な, 冷静な, 器用な, 身軽な, すてきな, おしゃれな, たのもしい, たくましい,
    りりしい, かっこいい, 物知りな, 幸運な, ごきげんな, にこにこ, わくわく, きらきら, はりきり, ひらめき
guest-animals =
    パンダ, コアラ, ラッコ, カワウソ, ペンギン, イルカ, クジラ, アザラシ, アシカ, ウサギ, リス,
    ハムスター, ハリネズミ, モモンガ, アルパカ, キリン, シマウマ, ライオン, レッサーパンダ, ヒョウ, シロクマ,
    トナカイ, カンガルー, カピバラ, フクロウ, ハヤブサ, カモメ, ヒバリ, インコ, フラミンゴ, ペリカン, ウミガメ

## What search engines and previews of links say of each public page

description-rules = 四目並べのルールを図で説明します。コマの置き方、勝ちと引き分け、AIに勝つコツがわかります。
description-strategy = 四目並べの勝ち方。真ん中の列、ダブルリーチ、奇数段と偶数段を、ボードで試しながら学べます。
description-puzzles = 四目並べのパズルを毎日出題。自分のレベルに合った問題もたくさんあります。勝てる一手を見つけましょう。
description-review = 四目並べの対局をはり付けると、負けにつながった手とその理由、もっとよい手がわかります。
description-watch = 人やボットの四目並べの対局を、ライブで観戦できます。
description-leaderboard = このサイトの四目並べの強いプレイヤーを、ランク戦のレート順に表示します。
description-bots = みんなが作ったプログラムと四目並べで対戦できます。どれがいちばん強いかもわかります。
description-workshop = 四目並べのボットを、ブラウザとPythonで一歩ずつ作りましょう。インストールはいりません。
description-events = クラスやクラブで四目並べの大会を開きましょう。参加コードで入れるので、登録はいりません。
description-join = 参加コードを入力して、四目並べの大会に参加しましょう。
description-privacy = このサイトが保存するあなたの情報、それを見られる人、ダウンロードや削除の方法について。

## Errors

error-too-slow = 通信が時間内に届きませんでした。接続を確かめて、もう一度お試しください。
error-too-large = 長すぎて送れません。
error-wrong-method = ページの読みこみが終わっていませんでした。前にもどって、もう一度お試しください。
error-malformed = 内容を読み取れませんでした。リンクから来た場合は、全部コピーできているか確かめてください。
error-cross-site = ほかのサイトから送られたようなので、受け付けませんでした。何度も起きるときは、サイトの管理者に知らせてください。公開アドレスの設定が必要かもしれません。
error-busy = サーバーが混んでいます。少し待ってからお試しください。
error-unavailable = 今、サーバーで読みこみや保存ができません。少し待ってからお試しください。
error-signed-out = ログアウトされていたため、操作できませんでした。
error-player-changed = 別のタブでログインかログアウトがあったため、操作できませんでした。
error-account-required = アカウントが必要です。先にログインしてください。
error-not-your-bot = この操作ができるのは、ボットの持ち主だけです。
error-name-has-controls = 名前に制御文字は使えません。
error-name-has-too-many-marks = 名前の1文字に、そんなに多くの記号は重ねられません。
error-name-invisible = 名前には、見える文字が1つ以上必要です。
error-name-reserved = サイトの公式プレイヤーとまちがえやすい名前です。別の名前にしてください。
error-name-taken = その名前か、よく似た名前がすでに使われています。別の名前にしてください。
error-wrong-password = 名前かパスワードがちがいます。
error-wrong-current-password = 今のパスワードがちがいます。
error-passwords-off = このサイトでは、パスワードを使うアカウントは作れません。
error-banned = このアカウントは利用停止になっています。
error-sign-in-expired = このログインは期限切れか、別のブラウザで始めたものです。最初からやり直してください。
error-no-order-of-moves = ボードだけでは手順がわからないので、ふり返りはできません。手順をはり付けるか、検討ボードで読みこんでください。
error-no-moves = ふり返る手がありません。
error-start-is-over = その手順では、対局が終わってしまいます。
error-other-queue = 別のタブで、もう一方の対戦待ちに入っています。
error-in-random-match = あなたの最初の手を待っているランダム対戦が、すでにあります。
error-link-required = ランク戦には、外部のログインとの連携が必要です。「設定」で連携してください。
error-not-a-player = あなたはこの対局を観戦中です。対局者ではありません。
error-stale = 最後に見たときから、対局の状態が変わっています。
error-not-started = 相手の席が空いているので、対局はまだ始まっていません。
error-already-started = 相手が来たので、対局を続けます。
error-game-over = 対局は終わりました。
error-not-finished = 対局はまだ終わっていません。
error-not-your-turn = あなたの番ではありません。
error-seat-taken = 席は2つともうまっています。観戦はできます。
error-own-invite = これはあなたが作った招待です。リンクを友達に送ってください。
error-no-offers-left = この対局では、もう引き分けを提案できません。
error-offer-pending = 引き分けの提案は、まだ返事待ちです。
error-no-offer = 引き分けは提案されていません。
error-nothing-to-undo = もどせる手がありません。
error-opponent-gone = 相手はこのサイトからいなくなりました。
error-in-online-game = オンラインで対局中です。ソルバーは、対局が終わると使えます。
error-unsupported-shape = このサイトで表示できるのは、長方形と八角形だけです。
error-unreachable-position = この局面になる手順は見つかりませんでした。
error-no-such-game = その対局はありません。リンクを全部コピーできているか確かめてください。
error-no-such-player = そのプレイヤーはいません。
error-no-such-puzzle = そのパズルはありません。リンクを全部コピーできているか確かめてください。
error-no-such-page = そのページはありません。リンクを全部コピーできているか確かめてください。
error-try-again = { $seconds }秒後にもう一度お試しください。
error-too-fast = 一度に行う操作が多すぎます。{ error-try-again }
error-too-many-passwords = パスワードをまちがえた回数が多すぎます。{ error-try-again }
error-name-too-long = 名前は{ $most }文字までです。
error-bad-password = パスワードは{ $least }〜{ $most }文字にしてください。
error-sign-in-refused = { $name }からの応答が正しいと確認できず、ログインできませんでした。
error-provider-failed = { $name }でエラーが起き、ログインできませんでした。また起きたら、サイトの管理者に知らせてください。原因はサイトのログに残っています。
error-provider-down = 今は{ $name }につながりません。ゲストとして遊ぶことはできます。
error-already-linked = そのログインは、すでにアカウント「{ $name }」で使われています。そちらにはレートやボットなどがあるため、このアカウントにまとめられません。連携するには、ログアウトして「{ $name }」にログインし、「設定」でそのアカウントを削除してください。そのあと、このアカウントにもどって連携し直してください。
error-in-ranked-game = { $name }はランク戦の対局中です。終わるまでお待ちください。
error-column-full = { $column }番の列はいっぱいです。
error-too-many-bots =
    { $most ->
        [1] 1つのアカウントで持てるボットは{ $most }個です。先に今のボットを削除してください。
       *[other] 1つのアカウントで持てるボットは{ $most }個までです。先にどれかを削除してください。
    }
error-too-many-workshop-bots =
    { $most ->
        [1] ラボに保存できるボットは{ $most }個です。先に今のボットを削除してください。
       *[other] ラボに保存できるボットは{ $most }個までです。先にどれかを削除してください。
    }
error-code-too-long = 長すぎます。ボットのコードは{ $kilobytes }KBまでです。
error-bot-offline = { $name }はオフラインか、今は対戦できません。
error-wrong-board = { $name }が対戦できるボードは「{ $board }」だけです。
error-bad-board = ボードの書き方がちがいます。7x6のように書いてください。5つ並べるなら10x8:5のように書きます。
error-bad-board-size = ボードの横とたては4〜12で、横×（たて＋1）が128以下になるようにしてください。
error-bad-line-length = 勝ちになるラインの長さは、コマ3〜6個にしてください。
error-not-a-column = 「{ $text }」という列はありません。列は1〜9、その先はa〜cで書きます。
error-mixed-moves = 「{ $text }」は1つの手になっていません。4453のように続けて書くか、4 4 5 3のように1手ずつ区切ってください。
error-too-many-moves = 手の数が、どのボードのマスの数よりも多くなっています。
error-move-off-the-board = { $number }手目は、このボードにない列に置いています。
error-move-in-full-column = { $number }手目は、いっぱいの列に置いています。
error-move-after-the-end = { $number }手目の前に、対局が終わっています。
error-unexpected = うまくいきませんでした（{ $code }）。ページを読みこみ直して、もう一度お試しください。
error-no-such-event = その大会はありません。削除されたか、期限が切れたのかもしれません。
error-no-such-entrant = その参加者は、もうこの大会にいません。
error-bad-number = { $least }〜{ $most }の数を選んでください。
error-wrong-code = その参加コードの大会はありません。確かめて、もう一度入力してください。
error-too-many-codes = コードをまちがえた回数が多すぎます。{ $seconds }秒後にもう一度お試しください。
error-wrong-key = この運営者用リンクは、まちがっているか、作り直されています。新しいリンクをもらってください。
error-not-an-organiser = この操作ができるのは、大会の運営者だけです。
error-not-your-entrant = この操作ができるのは、参加者本人か運営者だけです。
error-event-full = この大会は満員です。定員は{ $most }です。
error-too-many-organisers = この大会には、すでに運営者が{ $most }人います。
error-event-closed = 運営者が参加の受付をしめ切りました。
error-event-started = 大会が始まったため、参加者は変えられません。観戦はできます。
error-event-over = この大会は終わりました。
error-games-running = このラウンドの対局がまだ続いています。
error-stale-round = そのラウンドはもう始まっています。
error-too-few-entrants = 今いる参加者が少なく、ラウンドを始められません。
error-no-pairing-left = 今いる参加者では、全員を初めての相手と組み合わせられません。ほかの参加者がもどるのを待つか、大会を終えてください。
error-result-fixed = トーナメントでは、次のラウンドが始まると結果を変えられません。
error-source-locked = 運営者がコードをロックしたため、差しかえられません。
error-source-in-use = ラウンドの最中です。終わってから新しいコードを提出してください。
event-you-were-removed = 運営者が、あなたをこの大会から外しました。

## Why a pasted position is refused

error-no-position = 局面が見つかりませんでした。手順、リンク、gamestate、マス目の図のどれかをはり付けてください。
error-position-too-long = 局面としては長すぎます。
error-several-positions = { $line }行目から2つ目の局面が始まっています。1つずつはり付けてください。
error-other-board = その局面のボードは「{ $found }」ですが、アドレスでは「{ $board }」が指定されています。
error-column-zero = 0番の列はありません。列を0から数えている場合は、検討かふり返りのページで、はり付ける所の下の「{ analysis-zero-based }」にチェックを入れてください。
error-letter-on-wide-board = ここでは「{ $text }」を列として読めません。この広さのボードではa〜cが10〜12を表すので、数字か、d1のようなマスの名前で書いてください。
error-mixed-styles = 「{ $text }」のところで、数字、英字、マスの名前が混ざっています。書き方をそろえてください。
error-wrong-row = { $number }手目は「{ $text }」と書かれていますが、コマが落ちるのは下から{ $row }段目です。
error-numbering = 「{ $text }」のところで番号が合いません。1手ごとか、1. 4 4 2. 5 3のように2手ごとに番号を付けてください。
error-link-without-moves = そのリンクには局面が入っていません。moves=かpos=が必要です。
error-conflicting-moves = そのリンクは、moves=とpos=で手順がちがいます。どちらか1つにしてください。
error-unexpected-character = { $line }行目の{ $character }文字目に「{ $text }」は書けません。
error-unclosed = かっこか引用符が閉じていません。全部コピーできているか確かめてください。
error-too-deep = かっこが何重にも重なりすぎています。
error-bad-field = 「{ $key }」を{ $text }にはできません。
error-cell-count = マスの数（{ $count }）が、ボード「{ $board }」に合いません。先に正しいボードを選んでください。
error-uci-cells = UCIのデータは、各行の初めにx、o、bのどれかが42マス分必要です。
error-wrong-mark = コマの数からすると、「mark」が示すプレイヤーの番ではありません。
error-episode-step = エピソードのステップ{ $step }が、前のステップから1手進んだ局面になっていません。
error-too-few-rows = マス目の図は4段以上必要です。行を空けずに書いてください。
error-ragged-grid = 上から{ $row }段目の長さが、いちばん上の段とちがいます。空きマスにも、点などの印を書いてください。
error-ragged-rows = 上から{ $row }段目の長さが、いちばん上の段とちがいます。
error-unclear-edges = 図の左右の空白が、列なのかどうかわかりません。先に正しいボードを選んでください。
error-unknown-symbol = { $column }列目・{ $row }段目の「{ $text }」は、空きマスでも、2種類のコマのどちらでもありません。点とXとO、または0と1と2を使ってください。
error-floating-disc = { $column }列目・{ $row }段目のコマが、空きマスの上にういています。上の段から順に書いてください。
error-disc-counts = コマの数が{ $more }個と{ $fewer }個ですが、対局では差は1個までです。
error-played-on = { $column }列目・{ $row }段目を通るラインで対局が終わったあとに、コマが置かれています。
error-wrong-mover = 説明では「{ $text }」の番ですが、そちらのほうがコマが多くなっています。
error-unclear-turn = どちらの番かわかりません。先手のコマをX、後手のコマをOで書いてください。
error-gamestate-not-mover = 「IsMover」がfalseです。ボットの番のgamestateをはり付けてください。
error-gamestate-not-rows = ボードは段のリスト、それぞれの段はマスのリストにしてください。
error-gamestate-cell = { $place }を{ $text }にはできません。マスがない所は-2、空きマスは-1、コマは1と0で書いてください。
error-gamestate-floating = { $place }のコマが、空きマスの上にういています。上の段から順に書いてください。
error-gamestate-counts = 手番の側（1）のコマが{ $own }個、相手（0）が{ $opponent }個です。相手のコマは、同じ数か1個多くなければなりません。
error-gamestate-won = { $place }を通るラインで、もう勝負がついています。

## The page that shows an error

failure-heading = うまくいきませんでした
failure-missing = 見つかりません
failure-sign-in-again = ログインし直す
failure-go-back = もどる
link-start-game = 対局を始める

## Colours, boards and players

colour-name =
    { $colour ->
        [red] 赤
       *[yellow] 黄色
    }
colour-other =
    { $other ->
        [red] 赤
       *[yellow] 黄色
    }
board-grid =
    { $grid ->
        [octagon] 八角形
       *[rectangle] { $width }×{ $height }
    }
board-name =
    { $line ->
        [3] { board-grid }・3つ並べ
        [5] { board-grid }・5つ並べ
        [6] { board-grid }・6つ並べ
       *[4] { board-grid }
    }
board-line-length =
    { $line ->
        [3] 3つ並べれば勝ちです
        [5] 4つではなく、5つ並べると勝ちです
       *[6] 4つではなく、6つ並べると勝ちです
    }
board-label = ボード
level-name =
    { $level ->
        [easy] かんたん
        [normal] ふつう
        [hard] むずかしい
       *[master] マスター
    }
player-ai = AI（{ level-name }）
player-deleted = 退会したプレイヤー
player-bot = ボット

## What surrounds every page

menu-play = 遊ぶ
menu-new-game = 新しい対局
menu-watch = 観戦
menu-learn = 学ぶ
menu-rules = ルール
menu-strategy = 勝ち方
menu-puzzles = パズル
menu-analysis = 検討
menu-review = ふり返り
menu-compete = 競う
menu-leaderboard = ランキング
menu-bot-ladder = ボット順位表
menu-bots = ボット
menu-play-a-bot = ボットと対戦
menu-write-a-bot = ボットを作る
menu-join = 大会に参加
menu-events = 大会
site-preview-title = Fourline：四目並べで遊ぼう
site-preview = 友達やAIと四目並べで対戦できます。無料で、登録もインストールもいりません。
site-skip = 本文へ移動
site-mute = 音を消す
site-dark = ダークモード
menu-button = メニュー
site-needs-scripts = Fourlineでボードを表示して遊ぶには、JavaScriptが必要です。
site-too-old = このブラウザは古いため、Fourlineを使えません。iOS 15以降、Chrome 100以降、Firefox 115以降のどれかが必要です。
menu-label = サイト
menu-profile = あなたのプロフィール：{ $name }
settings-title = 設定
account-sign-in = ログイン

## Rules

rules-title = 四目並べの遊び方
rules-lead = 2人が交代で、列にコマを落とします。先に自分のコマを4つ並べたほうが勝ちです。
rules-turn-heading = コマの置き方
rules-turn = ボードには、たての「列」が7つ、横の「段」が6つあります。先手は<strong>赤</strong>（輪の印）、後手は<strong>黄色</strong>（ひし形の印）です。列をタップすると、その列のいちばん下の空きマスにコマが落ちます。パスはできず、いっぱいの列には置けません。一度置いたコマは動きません。
rules-numbering = 列は左から、段は下から数えます。2人とも同じ向きでボードを見ます。最後に置いたコマには点が付きます。
rules-winning-heading = 勝ち
rules-winning = 横、たて、ななめのどれかに、コマが続けて4つ以上並ぶと勝ちです。この並びを「ライン」といいます。
rules-draws-heading = 引き分け
rules-draws = どちらもラインを作れずにマスが全部うまると、引き分けです。最後の1個でラインができたときは勝ちです。
rules-draw-offers = オンラインでは、2人の合意で引き分けにもできます。提案できるのは、1局につき1人3回までです。相手が断るかコマを置くと、提案はなくなります。AIは提案に応じず、対局を続けます。
rules-clocks-heading = 制限時間
rules-clocks = AIとの対戦と1台での対戦には制限時間がなく、「待った」もできます。オンラインでは、<strong>1手ごとに制限時間があります</strong>。ふつうは30秒ですが、友達を招待するときは5秒〜10分から選べます。余った時間は持ちこせません。時間切れになると負けです。
rules-clock-start = 時間は、2人目が参加したときから進みます。招待した人がリンクを送るためにページをはなれているときは、もどるまで進みません。再戦を申しこんだ人の場合も同じです。その間、相手は対局をやめることができ、どちらの負けにもなりません。
rules-resigning-heading = 降参と再戦
rules-resigning = 降参はいつでもできます。1台での対戦では、手番の側が降参したことになります。対局のあとは、どちらからでも再戦を申しこめます。ボードと制限時間はそのままで、色が入れかわります。
rules-matches-heading = ランダム対戦とランク戦
rules-random = <em>ランダム対戦</em>では、待っているだれかと対戦します。<strong>10秒たってもだれも来ないときは、AIが代わりに相手をします</strong>。そのときは必ずAIと表示されます。人が来るまで待つこともできます。
rules-ranked = <em>ランク戦</em>にはアカウントが必要で、AIが相手になることはありません。レートの近い人と組み合わされ、待つほど相手の範囲が広がります。レートはイロレーティング方式です。全員1,200から始まり、1局で最大32ポイントが負けた人から勝った人に移ります。引き分けは半分の勝ち、降参と時間切れは負けとして数えます。同じ2つのアカウントの対局は、1日に20局をこえた分はレートに反映されません。
rules-watching = これらの対局はだれでも<a href="/watch">観戦</a>でき、プロフィールにものります。それ以外の対局は、リンクからしか開けません。
rules-boards-heading = ほかのボード
rules-boards = 5つや6つ並べないと勝てないボードもあります。ほかのルールは同じです。トップページで選べます。
rules-questions-heading = よくある質問
rules-cost-question = お金はかかりますか？
rules-cost = かかりません。広告もありません。
rules-sign-up-question = 登録は必要ですか？
rules-sign-up = いりません。ゲストとして遊べて、名前は<a href="/settings">設定</a>で変えられます。対局はこのブラウザが覚えています。アカウントが必要なのはランク戦だけで、ログインしてもゲストのときの対局は引きつがれます。
rules-phone-question = スマホでも遊べますか？
rules-phone = はい。スマホ、タブレット、パソコンで、インストールせずに遊べます。iOS 15以降、Chrome 100以降、Firefox 115以降のどれかが必要です。
rules-two-people-question = 2人で遊ぶにはどうしますか？
rules-two-people = いっしょにいるなら<em>1台で対戦</em>を選びます。はなれているなら<em>友達と対戦</em>を選び、リンクを送るかQRコードを見せます。最初に<em>対局に参加</em>をタップした人が相手になり、あとから来た人は観戦します。使われていない招待は、1日で期限が切れます。
rules-connection-question = 接続が切れたらどうなりますか？
rules-connection = ページは自動でつながり直し、その間、相手には「不在」と表示されます。時間は進み続けるので、時間内にもどってください。どのタブからでもかまいません。サーバーが原因のときは、置いた手は消えず、制限時間も元にもどります。
rules-keyboard-question = マウスなしや、スクリーンリーダーでも遊べますか？
rules-keyboard = はい。列の番号のキーをおすと、その列に置けます（10〜12列目は<kbd>A</kbd>〜<kbd>C</kbd>）。<kbd>←</kbd> <kbd>→</kbd>で列を選び、<kbd>Enter</kbd>をおす方法もあります。手は1つずつ読み上げられ、ボードは表として確かめられます。対局のあとは、矢印キーで1手ずつ見返せます。
rules-ai-question = どうすればAIに勝てますか？
rules-ai-advice = ラインがいちばん多く通る、真ん中の列から始めましょう。置く前には毎回、相手に勝ちがないか確かめ、相手が勝てるマスのすぐ下には置かないようにします。そのうえで、リーチを2つ同時に作りましょう。相手は片方しか防げません。<a href="/strategy">勝ち方のページ</a>では、ボードで試しながらもっと学べます。
rules-ai-levels = <em>かんたん</em>は、ときどきリーチを見のがします。<em>ふつう</em>は見のがしませんが、数手先までしか読みません。<em>むずかしい</em>はずっと先まで読みますが、よく考えればどちらの色でも勝てます。<em>マスター</em>は7×6ではまちがえません。勝つには、先手で真ん中から始めて、一度もミスをしないことが必要です。
rules-figure-across = 横
rules-figure-up = たて
rules-figure-diagonally = ななめ
rules-figure-full = ラインができずに全部うまったボード
rules-figure-octagon = 八角形：外側の列は短く、高い位置から始まります
rules-figure-five = 9×7で5つ並べ
rules-figure-two-threats = 赤は次に、2列目か6列目で勝てます

## Privacy

privacy-title = プライバシー
privacy-lead = このサイトが保存するのは、対局に必要な情報だけです。広告も、行動を追いかけるしくみもありません。
privacy-stored-heading = 保存する情報
privacy-stored-guest = 遊んだり名前を変えたりするまでは、あなたの情報は何も保存しません。そのあとは、ランダムなID、このサイトでの名前、対局、取り組んだパズル、ラボで書いたコード、開いたり参加したりした大会（そこで使った名前と提出したコードをふくむ）を保存します。
privacy-stored-account = アカウントがある場合：レートとその記録、あなたのボット。
privacy-stored-password = パスワードを使う場合：パスワードのハッシュ値（元のパスワードにはもどせません）。パスワードをまちがえたときは、当てずっぽうで何度も試せないよう、送信元のネットワークアドレスのハッシュ値を数分間保存します。
privacy-stored-provider = Googleなどの外部サービスでログインする場合：そのサービスがあなたを見分ける番号だけ。本名やメールアドレスは、保存も表示もしません。
privacy-stored-browser = ブラウザの中：ログイン状態を保つCookie、ログインの手続き中に使うCookie、言語のCookie、テーマ・音・対局の設定、まだサーバーに届いていないコードの変更。
privacy-who-heading = 見られる人
privacy-who = あなたの名前、レート、ランダム対戦・ランク戦・ボット戦の対局は、だれでも見られます。それ以外の対局を見られるのは、リンクを知っている人だけです。コードを見られるのは、あなたと、提出先の大会の運営者だけです。大会のリンクを知っている人は、その大会の中の名前、結果、対局を見られ、参加者のこのサイトでの名前も調べられます。サイトの管理者はデータベースを読むことができ、バックアップを保管することもあります。それ以外の人には何も送りません。
privacy-how-long-heading = 保存する期間
privacy-how-long = ゲストは、アクセスがないままサイトが90日間動くと削除されます。アカウントは、自分で削除するまで残ります。大会と、そこに提出されたコードは、最後の変更から30日後に削除されます。あなたとの対局は相手の記録に残り、期限切れになったゲストの名前もそこに残ります。
privacy-choices-heading = あなたにできること
privacy-choices = <a href="/settings">設定</a>で、保存されている自分の情報をすべてダウンロードしたり、削除したりできます。削除すると、相手の対局記録からもあなたの名前が消えます。

## Strategy

strategy-title = 四目並べの勝ち方
strategy-lead = 勝負の多くは、いくつかのコツで決まります。ボードで1つずつ試してみましょう。ソルバー（勝ち負けを読み切るプログラム）があなたの手を判定し、マスターが相手をします。
strategy-threat = <strong>リーチ</strong>とは、そこに置けばラインが完成する空きマスのことです。横の「段」は、下から1段目、2段目と数えます。
strategy-middle-heading = 真ん中を取る
strategy-middle = ボードに作れる69本のラインのうち、51本が真ん中の列を通ります。はしの列を通るのは15本だけです。横とななめのラインには、必ず4列目のコマが必要です。4列目から始めて、できるだけ中央の3つの列に置きましょう。
strategy-threes-heading = 3つ並ぶ前に防ぐ
strategy-threes-open = いちばん下の段にコマが3つ並び、両はしが空いていたら、もう止められません。相手がそこに2つ並べていて両側が空いているときは、すぐに片側をふさぎましょう。
strategy-threes-hanging = 高い所で3つ並ぶこともあります。4つ目のマスの下が空いているうちは安全ですが、そこに置けるようになったとたん、勝負が決まります。置く前には毎回、それぞれの列で次のコマがどこに落ちるかを見ましょう。
strategy-under-heading = リーチの下には置かない
strategy-under = コマを置くと、その列は1段高くなります。すぐ上のマスが相手のリーチなら、上に置かれて負けです。自分のリーチの下に置くのも損です。かんたんに防がれてしまいます。
strategy-two-threats-heading = ダブルリーチを作る
strategy-two-threats = リーチは1つなら防げますが、2つ同時には防げません。早く決まる勝ちは、ほとんどがこのダブルリーチです。
strategy-seven-heading = 必勝の「7」
strategy-seven = 横に3つ、ななめに3つ、角でつないで「7」の形を作りましょう。2つのリーチが上下に重なるので、相手が下を防ぐと、上に置けるようになります。
strategy-parity-heading = 奇数段と偶数段
strategy-parity = どちらもミスをしないと、ボードがうまっていき、安全な手がなくなったほうが負けます。1つの列に入るコマは6個なので、最後に残った列では、赤が奇数段、黄色が偶数段を取ることになります。だから、<strong>3・5段目のリーチは赤に有利、2・4・6段目のリーチは黄色に有利です。</strong>同じ列では、たいてい下のリーチが勝負を決めます。
strategy-odd = この局面では、赤の奇数段リーチが、黄色の偶数段リーチより下にあります。
strategy-even = こちらは、黄色の偶数段リーチが、赤の奇数段リーチより下にあります。
strategy-solved-heading = 「答えが出ている」ゲーム
strategy-solved = 1988年、ジェームズ・D・アレンとビクター・アリスは、両方が最善をつくしたときの結果を、それぞれ証明しました。赤は4列目から始めれば勝ち、3列目か5列目なら引き分け、それ以外なら負けです。ただし、勝つのに41手目までかかることもあり、1回のミスで勝ちが消えることもあるので、人間にとっては今もむずかしいゲームです。
strategy-solved-here = 答えが出ているので、このサイトは予想にたよらずにすみます。マスターは標準のボードでは決してまちがえず、ふり返りでは勝負の分かれ目を証明できます。<a href="/analysis">検討ボード</a>では、どの列に置くとどうなるかが正確にわかります。
strategy-others-heading = 五目並べや○×ゲームとのちがい
strategy-others = ちがいは、コマが下に落ちることです。好きな所には置けないので、リーチが何手も残ったり、自分の番が来たせいで負けたりします。
strategy-four-in-a-row = 四目並べ
strategy-gomoku = 五目並べ
strategy-tic-tac-toe = ○×ゲーム
strategy-board = ボード
strategy-board-four = 7×6、立てて使う
strategy-board-gomoku = 15×15、平らに使う
strategy-board-tic-tac-toe = 3×3、平らに使う
strategy-move = 置き方
strategy-move-four = 列に落とす
strategy-move-gomoku = 空いている交点ならどこでも
strategy-move-tic-tac-toe = 空きマスならどこでも
strategy-goal = 並べる数
strategy-goal-four = 4つ以上
strategy-goal-gomoku = ちょうど5つ
strategy-goal-tic-tac-toe = 3つ
strategy-most-moves = 最大の手数
strategy-best = 最善の結果
strategy-best-four = 先手がぎりぎり勝つ
strategy-best-gomoku = 先手がとても有利。引き分けはまれ
strategy-best-tic-tac-toe = 引き分け
strategy-practise = パズルで練習
lesson-reset = やり直す
lesson-answer = 答え
lesson-one-wins = { colour-name }の番です。勝てる列は1つだけです。
lesson-few-avoid-loss = { colour-name }の番です。負けない列は{ $count }つだけです。
lesson-wins-in = { colour-name }の番です。あと{ $moves }手で勝てます。
lesson-blocks = { colour-name }の番です。今すぐ{ colour-other }を止められる列は1つだけです。
lesson-avoids = { colour-name }の番です。置くとすぐに負ける列はどれでしょう？
lesson-wins-on-row = { colour-name }の番です。あせらず進めれば勝てます。
lesson-answer-column = { $column }列目です。
lesson-answer-columns = { $others }列目か、{ $last }列目です。
lesson-answer-row = 安全な手を選び続けると、最後に相手は、{ $row }段目にあるあなたのリーチの下に置くしかなくなります。

## Signing in, and settings

account-sign-in-with = { $name }でログイン
account-why = アカウントがあると、ランク戦で遊べて、どの端末でも自分の対局を見られます。ゲストのときの対局も引きつがれます。
account-cancelled = <strong>ログインはキャンセルされました。</strong>もう一度試すか、<a href="{ $address }">ゲストのまま続ける</a>ことができます。
account-provider-note = 本名やメールアドレスが、ほかのプレイヤーに見えることはありません。このページがほかのアプリの中で開いているときは、先にブラウザで開き直してください。
account-link-advice = パスワードを使うアカウントをすでに持っている場合は、そちらでログインして、「設定」で{ $name }と連携してください。
account-have-password = パスワードを使うアカウントがある
account-name = 名前
account-password = パスワード
account-create = アカウントを作る
account-new-here = 初めての人は、名前と、8文字以上のパスワードを決めてください。
account-forgotten = パスワードを忘れたときは、サイトの管理者にリセットしてもらえます。
settings-linked = { $name }と連携済み
settings-linked-note = どの端末からでも、{ $name }でこのアカウントにログインできます。
settings-link = { $name }と連携
settings-link-note = アカウントの名前、対局、レートはそのまま残ります。
settings-merge-title = 2つのアカウントをまとめますか？
settings-merge-found = その{ $provider }のログインには、すでに「{ $second }」というアカウントがあります。
settings-merge-effect = あなたのアカウントなら、「{ $name }」にまとめられます。対局は「{ $name }」に移り、「{ $second }」は完全に削除されます。{ $provider }でもう一度ログインが必要です。
settings-merge = まとめる
settings-merge-refuse = 別々のままにする
settings-name-label = ほかのプレイヤーに見える名前
settings-rename-warning = <strong>この名前はログインにも使います。</strong>変えると、前の名前ではログインできなくなります。
settings-save-name = 名前を保存
settings-current-password = 今のパスワード
settings-new-password = 新しいパスワード
settings-change-password = パスワードを変える
settings-device = この端末
settings-sign-out = ログアウト
settings-account = アカウント
settings-guest-note = ゲストの対局やボットは、このブラウザでしか使えません。アカウントがあれば、どの端末でも使えます。
settings-data = あなたのデータ
settings-export = 対局とデータを書き出す
settings-delete-account = アカウントを削除
settings-delete-guest = ゲストのデータを削除
settings-delete-note = ラボのコードも削除されます。進行中の対局は降参になります。あなたとの対局は、あなたの名前を消して相手の記録に残ります。
settings-delete-bots =
    { $count ->
        [1] 次のボットと、そのレートも削除されます。
       *[other] 次のボットすべてと、そのレートも削除されます。
    }
settings-delete-confirm = 元にはもどせません。続けるには、アカウントの名前を入力してください。
settings-delete-understood = 元にもどせないことを確認しました
settings-delete = 完全に削除
settings-signed-out = ログアウトしました。
settings-deleted = データを削除しました。
settings-saved = 保存しました。名前は「{ $name }」になりました。
settings-saved-sign-in = 保存しました。名前は「{ $name }」になりました。次からはこの名前でログインしてください。
settings-password-changed = 変更しました。ほかの端末はログアウトされました。
settings-wrong-name = 名前がちがいます。このアカウントの名前は「{ $name }」です。何も削除していません。

## The leaderboard and profiles

ladder-my-rank = あなたは{ $rank }位です。
ladder-empty = ランク戦を終えた人は、まだいません。
ladder-past-the-end = リストは、このページより前で終わっています。
ladder-rank = 順位
ladder-player = プレイヤー
ladder-rating = レート
ladder-record = 勝ち、引き分け、負け
ladder-record-short = 勝-分-負
ladder-higher = 上位へ
ladder-lower = 下位へ
profile-ranked-wins = ランク戦の勝ち
profile-ranked-draws = ランク戦の引き分け
profile-ranked-losses = ランク戦の負け
profile-counts-note = レートに反映された対局だけを数えています。下のリストには、ほかの対局ものっています。
profile-bot = <a href="/bots">ボット</a>です。レートと成績は、ほかのボットとの、レートに反映された対局のものです。
profile-guest = ゲストです。
profile-sign-in = <a href="{ $address }">ログイン</a>すると、レートが付き、これらの対局も残せます。
profile-games = 対局
profile-private-note = ここでほかの人に見えるのは、ランダム対戦、ランク戦、ボット戦だけです。
profile-no-games = 終わった対局は、まだありません。
profile-outcome =
    { $outcome ->
        [won] 勝ち
        [drawn] 引き分け
        [lost] 負け
       *[played] 対局済み
    }
profile-newest = 最新
profile-older = もっと前
profile-chart-range = レートは{ $lowest }から{ $highest }の間
profile-chart = 1局ごとのレート
profile-resignation = 降参
profile-timeout = 時間切れ
profile-moves = { $count }手
profile-mode =
    { $mode ->
        [ranked] ランク戦
        [random] ランダム対戦
        [friend] 友達と対戦
        [bot] ボット戦
       *[other] 練習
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

bots-lead = ボットは、対局するプログラムです。対戦してみましょう。このブラウザで、5分で<a href="/workshop">自分のボットを作る</a>こともできます。
bots-online = オンライン中
bots-house = 公式ボット
bots-challenge-name = { $name }と対戦
bots-challenge = 対戦する
bots-house-board = 公式ボットとの対局に使うボード
bots-ladder = 順位表
bots-ladder-note = 順位表はボードごとにあり、ボット同士の対局だけを数えます。
bots-write = 自分で作る
bots-workshop = ラボならインストールはいりません。ボードの横でPythonを書いて、「実行」をおすだけです。
bots-open-workshop = ラボを開く
bots-own-computer = 自分のパソコンで作る
bots-needs = Python 3と、このサイトを動かしている<code>fourline</code>プログラムが必要です。ボットはあなたのパソコンで、あなたの権限で動きます。このサーバーがだれかのコードを実行することはありません。
bots-start-heading = 1. 動くボットから始める
bots-start = 関数は<code>calculate_move</code>の1つだけです。ボードを受け取って、列を返します。
bots-measure-heading = 2. 強さを測る
bots-measure = 1つ目のコマンドは、次に加えるとよいコツと、それが必要になる局面を表示します。2つ目のコマンドのあとは、<code>results/report.html</code>を開いてください。負けた対局ごとに、原因になった手をソルバーが示します。ボットを直したら、<code>normal</code>、次に<code>depth:4</code>と対戦させましょう。自分で対戦するには、<code>fourline play mybot.py</code>を実行します（アカウントはいりません）。AI Gaming、KaggleのConnectX、CodinGame用のボットもそのまま動きます。
bots-online-heading = 3. オンラインにする
bots-give-name = ここで名前を付けると、接続用のコマンドが表示されます。
bots-name = ボットの名前
bots-make = ボットを登録
bots-connect = ボットを接続する
bots-token-once = 今すぐコピーしてください。トークンは一度しか表示されません。
bots-copy-command = コマンドをコピー
bots-copy-token = トークンをコピー
bots-ai-gaming = AI Gamingのクライアントでは、<code>BASE_URL</code>を<code>{ $address }</code>にして、ボットの名前とこのトークンでログインします。
bots-done = 完了
bots-older-discs = AI GamingのAPIで、自分のコマを0で表す
bots-replace-token = トークンを作り直す
bots-delete = 削除
bots-sign-in = <a href="{ $address }">ログイン</a>してボットのトークンを受け取り、次を実行します。
bots-replace-confirm = 古いトークンは使えなくなります。作り直しますか？
bots-delete-confirm = このボットとレートを完全に削除しますか？

## The workshop, where columns count from 0

workshop-title = ラボ
workshop-fetching = サーバーがPythonとエディターを取得しています。これは最初の1回だけで、終わると自動でページが開きます。
workshop-unready = このサーバーでは、まだラボの準備ができていません。ほかのページはいつもどおり使えます。
workshop-needs-npm = サイトの管理者が、サーバーにNode.jsをインストールする必要があります。付属の<code>npm</code>で、Pythonとエディターを取得します。
workshop-needs-network = サイトの管理者が、インターネットにつながったサーバーで<code>fourline fetch-workshop</code>を一度実行する必要があります。
workshop-needs-folder = サイトの管理者が、<code>--workshop-dir</code>に書きこみできるフォルダーを指定して起動する必要があります。
workshop-try-again = もう一度試す
workshop-opening = ラボを開いています…
workshop-cannot-start = ラボを開けませんでした。ページを読みこみ直してください。それでも開けないときは、ブラウザが古いので、アップデートが必要です。
workshop-python-not-loaded = Pythonを読みこめませんでした。接続を確かめて、もう一度お試しください。

workshop-hand-in = 提出
workshop-your-bots = あなたのボット
workshop-open-bot = 編集中のボット
workshop-first-name = マイボット
workshop-new = 新規
workshop-rename = 名前変更
workshop-rename-prompt = このボットの名前：
workshop-versions = バージョン
workshop-upload = アップロード
workshop-download = ダウンロード
workshop-delete-confirm = 「{ $name }」と、そのすべてのバージョンを完全に削除しますか？
workshop-not-python = { $name }は、ふつうのPythonファイルではありません。.pyで終わるファイルをアップロードするか、コードをエディターにはり付けてください。
workshop-empty-file = { $name }は空です。
workshop-code = ボットのPythonコード
workshop-keys = <kbd>Ctrl</kbd>+<kbd>Enter</kbd>で実行。<kbd>Esc</kbd>のあと<kbd>Tab</kbd>でエディターから出ます。
workshop-search-find = 検索
workshop-search-replace = 置きかえ
workshop-search-replace-all = すべて置きかえ
workshop-search-next = 次へ
workshop-search-previous = 前へ
workshop-search-close = 閉じる
workshop-saving =
    { $state ->
        [new] 自動で保存されます。
        [saving] 保存中…
        [waiting] 接続がありません。つながるまで、このブラウザに保存します。
        [at_risk] 接続がなく、保存できていません。このタブを開いたままにするか、ボットをダウンロードしてください。
        [refused] 保存できませんでした。{ $refusal }
       *[saved] 保存しました。
    }
workshop-saves-itself = 保存の操作はいりません。コードは入力するたびに保存されます。
workshop-sign-in-to-keep = ログインすると、どこでも使えます。
workshop-other-changes = 「{ $name }」は別の場所でも変更されました。そのコードは「バージョン」に残っています。
workshop-versions-lead = 新しいコードを実行したときと、たくさん消したり置きかえたりする前に、バージョンが保存されます。
workshop-no-versions = まだありません。「実行」をおすと、最初のバージョンが保存されます。
workshop-version = バージョン{ $number }
workshop-version-changes = 追加：{ $added }行、削除：{ $removed }行。
workshop-play-against = これと対戦
workshop-restore = これにもどす
workshop-copy-version = 新しいボットにコピー
workshop-restored = バージョン{ $number }にもどしました。直前のコードも、バージョンとして残っています。

workshop-run = 実行
workshop-match = 試合
workshop-stop = 停止
workshop-against = 相手
workshop-you = あなた
workshop-a-version = 前のバージョン…
workshop-options = オプション
workshop-colour = 「実行」でのボットの色（赤が先手）
workshop-time = ボットの1手の制限時間
workshop-seconds = { $seconds }秒
workshop-starts = 試合とステップの開始局面
workshop-from-openings = コマがいくつかある局面
workshop-from-empty = 空のボード
workshop-game = 対局
workshop-press-run = 「実行」をおすと、ボットが対局します。
workshop-starting = Pythonを起動中…
workshop-playing = 対局中…
workshop-your-turn = あなたの番です。列を選んでください。
workshop-in-online-game = あなたは制限時間のある対局の最中です。公平のため、その対局が終わるまで、AIはボットと対戦できません。
workshop-stopped = 停止しました。
workshop-won =
    { $reason ->
        [resignation] 相手の降参で、{ $name }の勝ちです。
        [timeout] 相手の時間切れで、{ $name }の勝ちです。
       *[line] { $name }の勝ちです。
    }
workshop-you-won = あなたの勝ちです。
workshop-drawn = 引き分けです。
workshop-did-not-load = { $name }を起動できませんでした。
workshop-forfeited = { $name }はエラーで負けました。
workshop-given-move = { $number }手目は、最初からボードにありました。
workshop-move = { $number }手目：{ $name }、{ $column }番の列。
workshop-mistake = この手が負けの原因です。
workshop-would-have-won = { $columns }番の列なら、最善をつくせば勝ちです。
workshop-would-have-drawn = { $columns }番の列なら、最善をつくせば引き分けです。
workshop-mistake-unproven = この手のあとは負けの局面です。ほかの列なら助かったかどうかは、時間内に証明できませんでした。
workshop-lost-from-start = この局面からは、相手がまちがえなければ、ボットがどう置いても負けます。
workshop-right-columns = 正解は{ $columns }番の列です。
workshop-winning-reply = このあと、相手が{ $column }番の列で勝ちます。
workshop-winning-hole = ここで相手が勝つ
workshop-right = 正しい手
workshop-wrong = まちがった手

workshop-no-match-with-person = 試合では、プログラム同士が20局戦います。別の相手を選ぶか、「実行」をおして自分で1局対戦してください。
workshop-match-games = 試合の対局
workshop-match-progress = { $games }局中{ $played }局が終わりました。
workshop-score = { $name }に対して、{ $win }勝{ $draw }分け{ $loss }敗です。
workshop-match-forfeits = { $count }局はエラーによる負けです。
workshop-try-next = 試合に勝ちました！次は{ player-ai }と対戦してみましょう。
workshop-outcome-letter =
    { $outcome ->
        [win] 勝
        [draw] 分
       *[loss] 負
    }
workshop-match-game =
    { $outcome ->
        [win] 第{ $number }局：勝ち
        [draw] 第{ $number }局：引き分け
       *[loss] 第{ $number }局：負け
    }

workshop-output = ボットの出力
workshop-output-empty = ボットの手と、<code>print()</code>で出力した内容が、ここに表示されます。
workshop-turn = { $number }手目 · { $name } · { $column }番の列 · { $ms }ミリ秒
workshop-turn-failed = { $number }手目 · { $name } · { $ms }ミリ秒
workshop-turn-loading = 対局前 · { $name }
workshop-prints-cut = （出力が多すぎるため、間を省略しました。）
workshop-fault =
    { $cause ->
        [timeout] 1手にかかった時間が{ workshop-seconds }をこえました。終わらないループがないか調べるか、先読みを浅くするか、「オプション」で時間を増やしてください。
        [slow_load] 起動にかかった時間が10秒をこえました。関数の外に、終わらないループがないか調べてください。
        [memory] メモリを使い切りました。大きくなり続けるリスト、辞書（dict）、ファイルがないか調べてください。
        [recursion] 関数が自分自身を呼び出し続けて、深くなりすぎました。止まる条件があるか確かめてください。
        [exit] プログラム全体を止めてしまいました。1手を終えるときは、exit()ではなくreturnを使ってください。
        [forbidden] Pythonの外にアクセスしようとしました。ラボでは、ネットワーク、ほかのプログラム、ブラウザの機能は使えません。
        [input] ここではinput()に入力できません。gamestateからボードを読んで、列を返してください。自分で手を選びたいときは、相手を「あなた」にします。
        [import] { $line }行目のimportができません。つづりを確かめてください。ラボではrandomやmathなどの標準ライブラリは使えますが、numpyなどのパッケージは使えません。代わりにふつうのリストを使うか、ボットをダウンロードして自分のパソコンで動かしてください。
        [no_function] 行の左はしから def calculate_move(gamestate): で始まる関数が必要です。つづりを確かめてください。消してしまったときは、Ctrl+Zをおすか、「バージョン」を見てください。
        [syntax] Pythonが{ $line }行目を読めません。その行と直前に、コロン、かっこ、引用符の書き忘れや、==のつもりの=がないか調べてください。
        [character] { $line }行目に、全角のスペースや記号など、そこでは使えない文字があります。消して、半角で入力し直してください。
        [indentation] { $line }行目の初めのスペース（インデント）が合っていません。同じまとまりの行は、先頭をそろえてください。
        [name] { $line }行目で、Pythonがまだ知らない名前を使っています。つづりと、大文字・小文字を確かめてください。
        [index] { $line }行目で、リストの範囲の外を見ています。段も列も0から数えます。
        [key] { $line }行目で、辞書（dict）にないキーを使っています。つづりと、大文字・小文字を確かめてください。
        [no_reply] 何も返しませんでした。関数は、どの場合でも最後に手を返す必要があります。
        [bad_reply] { $detail }を返しました。手は、整数を使って{"{"}"Column": 3{"}"}のように返します。
        [bad_number] { $detail }を返しました。calculate_moveがないときはConnectXのエージェントとして動くので、整数を返す必要があります。
        [full_column] { $detail }番の列を選びましたが、その列はいっぱいです。空きのある列から選んでください。
        [no_such_column] { $detail }番の列を選びましたが、列は0番から{ $last }番までです。
        [not_a_rectangle] ConnectXのエージェントは、長方形のボードでしか対局できません。別のボードを選んでください。
       *[other] Pythonがエラーで止まりました。原因は、メッセージの最後の行に書かれています。
    }
workshop-first-turn = 対局の最初の手番で準備をするボットなら、「オプション」で「{ workshop-from-empty }」を選んでください。

workshop-guide = ヘルプ
workshop-steps = ステップ
workshop-gamestate = gamestate
workshop-online = オンライン
workshop-check = ボットをチェック
workshop-check-lead = ボットにどれができるか、次に何を教えるとよいかがわかります。
workshop-checking = チェック中…
workshop-check-again = コードが変わりました。もう一度チェックしましょう。
workshop-next-step = 次のステップ：{ $idea }。
workshop-all-steps = すべてのステップをクリアしました。次は「むずかしい」と対戦させてみましょう。
workshop-missed = この局面でできなかったこと：{ $idea }。
workshop-test-opponent = 相手
workshop-step-state =
    { $state ->
        [passed] クリア
        [earlier] 前にクリア
        [failed] まだ
        [asking] チェック中…
        [absent] このボードにはなし
       *[unasked] { "" }
    }
workshop-show-missed = まちがえた局面を見る
workshop-diagram = 例（赤の番）
workshop-show-hint = ヒント
workshop-show-code = コードを見る
workshop-add-code = ボットに追加
workshop-code-added = コードに追加しました。読んでから、もう一度ボットをチェックしましょう。
workshop-code-is-there = このコードは、もうボットに入っています。
workshop-no-place-for-code = このコードを入れる目印の行が、ボットにありません。コードをコピーして、自分で入れてください。
workshop-copy-code = コードをコピー
workshop-match-normal = 「ふつう」と試合をする
workshop-where-code-goes =
    { $idea ->
        [beat_normal] 自分で入れるときは、コードのいちばん最後にはり付けます。そして、<code>score</code>の中の<code>return 0</code>を<code>return guess(board, disc, length)</code>に変えます。
       *[other] 自分で入れるときは、<code>random.choice</code>がある行のすぐ上の、空の行にはり付けます。
    }
workshop-idea =
    { $idea ->
        [legal_move] ルールどおりに置く
        [win] 勝てるときに勝つ
        [block] 相手の勝ちを防ぐ
        [never_under_a_threat] リーチの下には置かない
        [two_threats] ダブルリーチを作る
        [magic_seven] 必勝の「7」を作る
        [beat_normal] AI（ふつう）に勝つ
        [keep_the_result] 勝ちや引き分けをのがさない
       *[win_in] { $moves }手で勝つ
    }
workshop-lesson =
    { $idea ->
        [legal_move] ボットは、ボードを受け取って列を返します。空きマスがある列なら、どれでもかまいません。いっぱいの列を選ぶと負けです。
        [win] あと1個でラインが完成するなら、そこに置きます。ラインの向きは、横、たて、そしてななめが2通りです。
        [block] 相手が次の1個でラインを完成できるなら、そのマスを先に取ります。
        [never_under_a_threat] <strong>リーチ</strong>とは、そこに置けばラインが完成する空きマスのことです。相手のリーチのすぐ下に置くと、その上に置かれて負けます。
        [two_threats] 相手が一度に防げる列は1つだけです。1個のコマで勝ち方を2つ作れば、勝てます。
        [magic_seven] コマを「7」の形に並べると、上下に重なった2つのリーチができます。相手は下を防ぐしかないので、その上に置けば勝ちです。
        [win_in_3] 長い作戦は数が多すぎて、1つずつルールにはできません。そこで、ボットに<strong>先読み</strong>（探索）をさせます。自分の手、相手の手と順に全部試して、結果がいちばんよい手を選ぶのです。
        [beat_normal] 先読みをしても、たいていはまだ勝ちが見えません。そんなときは、どちらが有利かをうまく<strong>予想</strong>する必要があります。「ふつう」との試合で勝ちが負けより多ければ、このステップはクリアです。
        [keep_the_result] ここでは、勝ちや引き分けが遠すぎて読み切れず、それをのがさない列は限られています。いちばんむずかしいステップで、クリアできるボットはわずかです。
       *[win_in] 自分のコマをあと{ $moves }個置けば必ず勝てる列があり、ほかの列ではその勝ちをのがします。計算が間に合えば、もっと深い先読みで見つかります。
    }
workshop-hint =
    { $idea ->
        [legal_move] <code>open_columns(board)</code>は、空きのある列のリストを返します。<code>return {"{"}"Column": columns[0]{"}"}</code>のように、その中の1つを返しましょう。
        [win] <code>winning_columns(board, MINE, length)</code>は、今すぐ勝てる列のリストを返します。あれば、その列を返しましょう。
        [block] <code>winning_columns(board, THEIRS, length)</code>で、相手が勝てる列を調べましょう。ただし、先に自分の勝ちを探します。
        [never_under_a_threat] <code>after(board, column, MINE)</code>は、自分が置いたあとのボードを返します。そのボードに、相手が勝てる列があれば、自分が置いた列を候補から外しましょう。
        [two_threats] それぞれの列について、置いたあとのボードを調べ、自分が勝てる列を数えましょう。2つありますか？
        [magic_seven] 自分のコマ2個先まで読みましょう。リーチができたら、相手が防ぐ手を<code>after</code>で置いてみて、そのあと勝てるか調べます。
        [win_in_3] 手番の側から見たボードの点数を返す関数を書き、相手の番については、その関数自身を呼び出しましょう。相手の得はそのまま自分の損なので、相手の点数にはマイナスを付けます。
        [beat_normal] ボードのすべてのラインを調べましょう。自分のコマだけがあるラインに点を付け、コマが多いほど高くします。相手のラインは、同じように点を引きます。20局では運もあるので、おしいときはもう一度試すか、先読みを1手深くしましょう。
        [keep_the_result] 対局の終わりごろには、どちらかがリーチの下に置くしかなくなります。下から数えて、奇数段のリーチは赤に、偶数段のリーチは黄色に有利です。予想では、そのリーチの点を高くしましょう。
       *[win_in] 先読みを始める所で、深さを{ $depth }に増やしましょう。時間切れになるなら、制限時間が近づくまで1手ずつ深くしていき、計算した点数は辞書（dict）に取っておきます。
    }

workshop-given = { $number }手目にボットが受け取った内容：
workshop-given-nothing = 対局を実行してボットの手を選ぶと、そのとき受け取った内容がここに表示されます。
workshop-reference = 自分の番のたびに<code>calculate_move(gamestate)</code>が呼び出されます。<code>{"{"}"Column": 3{"}"}</code>のように列を返します。gamestateは、次のような辞書（dict）です。
workshop-key-board = 段（横の並び）のリストで、いちばん上の段が最初です。<code>board[row][column]</code>のrowは段、columnは列です。値は、自分のコマが<code>1</code>、相手のコマが<code>0</code>、空きマスが<code>-1</code>、マスがない所が<code>-2</code>です。
workshop-key-connections = コマをいくつ並べると勝ちか。
workshop-key-deadline = 時間切れになる時刻（ミリ秒）。<code>time.time() * 1000</code>と比べて使います。
workshop-key-ids = 対局の番号と、相手の名前。
workshop-key-status = 自分の番では、いつも<code>True</code>と<code>"RUNNING"</code>です。
workshop-reference-globals = コードは、対局ごとに最初から実行されます。関数の外の変数は、その対局が終わるまで残ります。
workshop-reference-others = ほかのサイト用のボットも動きます。古い形式の<code>calculateMove</code>では、自分のコマが<code>0</code>になります。ConnectXのエージェントは、<code>observation</code>と<code>configuration</code>を受け取って、数を返します。
workshop-limits-heading = 制限
workshop-limits-running = ボットは、Pythonの標準ライブラリと256MBのメモリを使えます。ネットワークは使えません。ブラウザの中で動くので、ふつうのPythonよりおそくなります。1手の制限時間は「オプション」にあります。
workshop-limits-saving = コードを見られるのはあなただけです。{ $kilobytes }KBまでのボットを{ $bots }個、それぞれ{ $versions }バージョンまで保存できます。ゲストのボットはこのブラウザでしか使えず、90日間アクセスがないと削除されます。
workshop-credits = PythonにはPyodideを、エディターにはCodeMirrorを使っています。<a href="{ $address }">ライセンス</a>をご覧ください。

workshop-online-lead = ボットを<a href="/bots#ladder" target="_blank">順位表</a>に参加させましょう。このタブを開いている間、ほかのボットと対戦し、「ボット」のページから対戦を申しこむ人の相手もします。今選んでいるコード、ボード、制限時間を使います。
workshop-online-sign-in = アカウントが必要です。<a href="{ $address }">ログイン</a>すると、ボットも引きつがれます。
workshop-ladder-name = 順位表での名前（全員に見えます）
workshop-go-online = オンラインにする
workshop-go-offline = オフラインにする
workshop-take-token = { $name }は、すでに順位表に参加しています。ここでオンラインにすると、ほかのタブやプログラムでは古いトークンが使えなくなります。続けますか？
workshop-mend-first = ボットにエラーがあります。先に直してください。
workshop-connection =
    { $state ->
        [online] { $name }はオンラインです（ボード：{ $board }）。このタブは開いたままにしてください。
        [reconnecting] 接続が切れました。{ $name }は再接続中です。
        [leaving] { $name }は残りの対局をしています。
       *[offline] { $name }はオフラインです。
    }
workshop-offline-for-faults = エラーで{ $count }局続けて負けました。どれかの対局を1手ずつ見て、原因を調べましょう。
workshop-offline-for-token = 別の場所でオンラインになったか、削除されました。
workshop-challenge-house = ほかにだれもいないときは、公式ボットと対戦できます。
workshop-online-game =
    { $outcome ->
        [win] { $name }に勝ち
        [draw] { $name }と引き分け
        [loss] { $name }に負け
        [forfeit] { $name }にエラーで負け
        [cancelled] { $name }との対局は中止
       *[playing] { $name }と対局中
    }
workshop-rating = レート{ $rating }
workshop-step-through = 1手ずつ見る

## The comments in the first bot's code, and in the code of the hints

starter-about = 四目並べのボットです。このままでも動き、もっと強くできます。
starter-cells = ボードのマスに入る値。
starter-calculate-move = 自分の手を選びます。列は左から0、1、2と数えます。
starter-board = board[段][列]、上の段から順
starter-length = いくつ並べると勝ちか
starter-win = 勝てるなら勝ちます。
starter-print-win = 勝てる列:
starter-print-block = 防ぐ列:
starter-print-note = 手の横に表示されます。
starter-block = 勝てないときは、相手の勝ちを防ぎます。
starter-your-ideas = あなたのアイデアをここに書きましょう。
starter-open-columns = まだ空きのある列。
starter-landing = 空きのある列で、コマが落ちる段。
starter-after = 空きのある列にコマを1個足した、ボードのコピー。
starter-winning-columns = このコマを今置くと、ラインが完成する列。
starter-would-win = 空きのある列にこのコマを置くと、ラインが完成するかどうか。
starter-safe-columns = 相手を勝たせない列だけを残します。
starter-two-threats = 勝ち方が2つあれば、両方は防げません。
starter-magic-seven = 相手は防ぐしかなく、その上のマスに置けるようになります。
starter-score = 手番のdiscにとって、どれくらいよい局面か。
starter-guess = まだ作れるラインから予想した、discの有利さ。
starter-parity = リーチは、赤なら奇数段、黄色なら偶数段が有利です。
starter-lines = ボードのすべてのラインを、段と列で表したもの。

## Events: making and joining one

event-lead = 人やボットの大会を開けます。参加コードで入れるので、登録はいりません。
event-yours = あなたの大会
event-have-code = 参加コードはありますか？
event-hand-in-lead = ボットは、クラスなどの大会に提出します。運営者からもらった参加コードを入力してください。
event-code = 参加コード
event-continue = 次へ
event-recovery-used = そのコードは、まちがっているか、もう使われています。この端末で使った場合は、メニューの「大会」にその大会がのっています。
event-hold = 大会を開く
event-name = 大会の名前
event-who-plays = 参加するのは
event-people = 人
event-format = 形式
event-swiss = スイス式
event-round-robin = 総当たり戦
event-knockout = トーナメント
event-format-note =
    { $format ->
        [round_robin] 全員が全員と対戦します。少人数向けで、定員は32です。
        [knockout] 優勝が決まるまで、勝ったほうが次に進みます。
       *[swiss] 毎ラウンド、全員が勝ち点の近い相手と対戦します。クラスで30分ほどで行うのに向いています。
    }
event-more-options = くわしい設定
event-clock = 制限時間
event-match = 1試合の内容
event-one-game = 1局
event-two-fair-games = 公平な局面から2局
event-two-games = 空のボードから2局
event-games-per-match =
    { $count ->
        [1] 1試合1局
       *[other] 1試合{ $count }局
    }
event-rounds = ラウンド数
event-rounds-automatic = 優勝を決められる回数
event-auto-rounds = 次のラウンドを自動で始める
event-create = 大会を作る
event-join-title =
    { $purpose ->
        [organiser] 自分も参加する
       *[join] この大会に参加する
    }
event-your-name = この大会での名前
event-name-note = この名前は、この大会とその対局だけで使われます。
event-join = 参加する
event-have-recovery-code = 大会にもどれなくなったときは、運営者に復帰コードをもらって、ここに入力してください。

## Events: handing in a bot

event-hand-in-title =
    { $purpose ->
        [replace] 新しいコードを提出
        [organiser] 自分のボットも提出
       *[join] ボットを提出
    }
event-which-bot = ボット
event-from-workshop = ラボから
event-from-file = Pythonファイル…
event-connected-bots = あなたの接続ボット
event-python-file = Pythonファイル
event-bot-name = この大会でのボットの名前
event-hand-in-note = コードのコピーを提出します。読めるのは、あなたと運営者だけです。運営者のパソコンで動くので、自分のパソコンは閉じてもかまいません。ボットがまだなければ、<a href="/workshop" target="_blank">ラボで作りましょう</a>。
event-choose-a-file = ボットのコードが入ったファイルを選んでください。
event-bot-gone = そのボットは、もうラボにありません。別のボットを選んでください。
event-checking-bot = 読みこめるかチェック中…
event-not-checked = この端末ではPythonを起動できないため、コードはチェックしていません。
event-does-not-load = 読みこめないため、提出されていません。
event-code-replaced = 新しいコードを提出しました。
event-forfeit = { $round }：対局に負けた理由
event-see-game = 対局を見る
event-fault =
    { $cause ->
        [timeout] 1手にかかった時間が{ workshop-seconds }をこえました。終わらないループがないか調べるか、先読みを浅くしてください。
        [input] ここではinput()に入力できません。gamestateからボードを読んで、列を返してください。
        [no_function] 行の左はしから def calculate_move(gamestate): で始まる関数が必要です。つづりを確かめてください。
        [not_a_rectangle] ConnectXのエージェントは長方形のボードでしか対局できませんが、この大会のボードは長方形ではありません。
       *[other] { workshop-fault }
    }

## Events: how one stands

event-waiting-to-start =
    { $count ->
        [0] 参加者を待っています。
       *[other] 参加者数：{ $count }。開始を待っています。
    }
event-round-of = ラウンド{ $round }/{ $rounds }
event-last-rounds =
    { $fromEnd ->
        [0] 決勝
        [1] 準決勝
       *[2] 準々決勝
    }
event-round-running = { $name }：残り{ $count }試合です。
event-round-over = { $name }：全試合が終わりました。
event-countdown = 次のラウンドまで{ $seconds }秒。
event-finished = 終わりました。
event-ended-early = 予定より早く終わりました。
event-paused = 一時停止中です。ボットは運営者のブラウザで動くので、そこで大会のページが開かれると再開します。待っていても負けにはなりません。
event-expiry =
    { $entrants ->
        [bots] このまま動きがなければ、この大会と提出されたコードは{ $date }に削除されます。
       *[people] このまま動きがなければ、この大会は{ $date }に削除されます。
    }
event-big-screen = 大画面で観戦
event-entrants = 参加者
event-standings = 順位表
event-rank = 順位
event-entrant = 名前
event-points = 勝ち点
event-tie-break = 同点判定
event-nobody-yet = まだだれも参加していません。
event-only-leaders = 参加者が多いため、上位と、あなたと、あなたの対戦相手だけを表示しています。
event-rounds-cut = { $asked }ラウンドの予定でしたが、対戦相手が{ $rounds }ラウンド分しかいません。
event-ranking-note =
    { $format ->
        [knockout] 先まで勝ち進んだほうが上位です。
        [round_robin] 勝ち点が同じときは、直接対決の結果で順位を決めます。それも同じなら、同点判定で、勝った相手の勝ち点と、引き分けた相手の勝ち点の半分の合計を比べます（ソネボーン・ベルガー方式）。
       *[swiss] 勝ち点が同じときは、対戦相手の勝ち点の合計で順位を決めます（ブッフホルツ方式）。それも同じなら、勝った相手の勝ち点と、引き分けた相手の勝ち点の半分の合計を比べます（ソネボーン・ベルガー方式）。
    }
event-entrant-state =
    { $state ->
        [away] 不在
        [removed] 除外
       *[withdrawn] 休み
    }
event-entrant-kind =
    { $kind ->
        [house] 公式ボット
       *[connected] 接続ボット
    }
event-missed-rounds =
    { $count ->
        [1] ラウンド{ $rounds }を欠場
       *[other] ラウンド{ $rounds }を欠場
    }
event-out-in = { $round }で敗退
event-pair = { $first } 対 { $second }
event-match-state =
    { $state ->
        [playing] 試合中です。
        [bye] 相手がいないため、不戦勝です。
        [walkover] 参加者が不在で、試合は行われませんでした。
        [corrected] 運営者が決めた結果です。
       *[unfinished] 決着していません。
    }
event-through-on-seed = 同点のため、シード上位の{ $name }が勝ち進みます。
event-game-link =
    { $count ->
        [1] 対局を見る
       *[other] 第{ $number }局
    }
event-unfinished = 未決着
event-settled = 結果確定

## Events: an entrant’s own card

event-point-count = 勝ち点{ $points }
event-rank-of = { $rank }位（参加者数{ $count }）
event-your-rank = { event-rank-of } · { event-point-count }
event-you-are-in =
    { $entrants ->
        [bots] ボットの参加を受け付けました。運営者が大会を始めると対局します。
       *[people] 参加を受け付けました。このページを開いたままにすると、対局が自動で開きます。
    }
event-playing-against = { $name }と対戦中です。
event-go-to-game =
    { $entrants ->
        [bots] 観戦する
       *[people] 自分の対局へ
    }
event-match-outcome =
    { $outcome ->
        [won] { $name }に勝ちました。
        [lost] { $name }に負けました。
       *[drawn] { $name }と引き分けました。
    }
event-your-bye = このラウンドは相手がいません。不戦勝になり、1勝と数えます。
event-next-opponent = 次の相手は{ $name }です。
event-next-winner = 次の相手は「{ $pair }」の勝者です。
event-wait-for-round =
    { $entrants ->
        [bots] 次の試合は、次のラウンドで行われます。
       *[people] このページを開いたままにすると、次の対局が自動で開きます。
    }
event-wait-for-end = ほかの試合が終わると、大会は終わりです。
event-knocked-out = ここで敗退ですが、残りの試合は観戦できます。
event-first-place = 優勝です。おめでとうございます！
event-thanks = 大会は終わりました。参加ありがとうございました。
event-not-paired =
    { $state ->
        [away]
            { $entrants ->
                [bots] ボットが試合に出なかったため、ボタンをおすまで次の試合は組まれません。
               *[people] 試合に出なかったため、「復帰する」をおすまで次の試合は組まれません。
            }
       *[withdrawn] 休み中です。ボタンをおすまで、次の試合は組まれません。
    }
event-come-back =
    { $entrants ->
        [bots] 復帰させる
       *[people] 復帰する
    }
event-leave =
    { $status ->
        [open] 参加をやめる
       *[running] 休む
    }
event-no-longer-in = あなたは、もうこの大会に参加していません。
event-confirm-leave = この先のラウンドを休みますか？休んでいる間は勝ち点が入らず、トーナメントでは相手が勝ち進みます。

## Events: the organiser

event-you-organise = あなたが運営者です
event-how-to-join = { $address }を開いて、この参加コードを入力：
event-open-projector = 大画面表示を開く
event-start = 大会を始める
event-next-round = 次のラウンド
event-next-round-in = 次のラウンド（{ $seconds }秒）
event-still-playing = まだ対局中
event-moves-played = { $count }手
event-waiting-for = { $name }を待っています
event-missing = 不在
event-runner =
    { $state ->
        [here] 提出されたボットは、このタブで動いています。閉じると、大会は一時停止します。
        [elsewhere] 提出されたボットは、運営者の別のタブで動いています。
        [unwilling] 提出されたボットは、運営者のブラウザで動きます。この大会をパソコンで開くか、この端末で動かしてください。
       *[ready] 提出されたボットは、あなたのブラウザで動きます。対局中は、このページか大画面表示を開いたままにしてください。
    }
event-run-here = この端末でボットを動かす
event-add-bots = ボットを追加
event-choose-files = .pyファイルを選ぶか、ここにドロップ
event-checking-file = { $name }をチェック中…
event-file-taken = { $name }を追加しました。
event-file-refused = { $name }：{ $reason }
event-confirm-replace = 「{ $name }」というボットはすでにあります。コードをこのファイルに差しかえますか？
event-rename-file = 追加していません。別のボットとして参加させるには、ファイル名を変えてください。
event-house-bots = 公式ボットは、ほかのボットの強さの目安になります。弱い順に並んでいます。
event-manage = 管理
event-door-open = 新しい参加者を受け付ける
event-lock-code = 提出されたコードをロックする
event-downloads = ダウンロード
event-download-standings = 順位表（CSV）
event-download-games = 対局（CSV）
event-download-code = コード（zip）
event-other-organisers = ほかの運営者や端末
event-key-note = 秘密のリンクを開いた人は、あなたと同じ操作がすべてできます。このブラウザの記録が消えたときのために、コピーを取っておいてください。
event-copy-key = 秘密のリンクをコピー
event-new-key = リンクを作り直す
event-confirm-new-key = 秘密のリンクを作り直しますか？古いリンクは使えなくなり、それを使った人は運営者ではなくなります。
event-key-replaced = 秘密のリンクを作り直しました。
event-now-organiser = この大会の運営者になりました。
event-no-longer-organiser = この大会の運営者ではなくなりました。
event-ending = 大会を終える
event-end = 今すぐ終える
event-confirm-end = 今すぐ大会を終えますか？再開はできません。
event-confirm-end-round = ラウンドの最中ですが、大会を終えますか？終わった対局は数えますが、進行中の対局には勝ち点が入らないため、その参加者の順位が下がることがあります。公平に順位を決めるには、ラウンドが終わるまで待ってください。
event-delete = 削除
event-confirm-delete = この大会を、順位表や提出されたコードといっしょに削除しますか？元にはもどせません。
event-deleted = 大会を削除しました。
event-choose-entrant = 名前を選ぶと、その参加者の名前の変更、除外、結果の修正、復帰コードの発行ができます。
event-entrant-name = 名前
event-seed = シード（1が最強）
event-set-seed = 決定
event-result-against = { $round }（相手：{ $name }）
event-being-played = 試合中（{ $score }）
event-result-won = { $name }の勝ち（{ $score }）
event-result-drawn = 引き分け（{ $score }）
event-confirm-result = { $label }：結果を「{ $result }」に変えますか？
event-lost-place = 復帰コードを発行
event-recovery-note = 本人の端末で{ $address }を開き、このコードを入力してもらってください。使えるのは1回だけです。
event-sit-out = 休みにする
event-pair-again = 組み合わせにもどす
event-remove = 除外
event-confirm-sit-out = { $name }は試合中です。試合を止めて、残りを相手の勝ちにしますか？
event-confirm-remove =
    { $status ->
        [open] { $name }を大会から除外しますか？新しい参加者を受け付けている間は、また参加できます。
       *[running] { $name }を大会から除外しますか？元にはもどせません。
    }
event-download-bot = コードをダウンロード
event-replace-code = コードを差しかえる…

## Events: the projector

event-back = 大会にもどる
event-full-screen = 全画面
event-and-more = ほか{ $count }名
event-game-drawn = 引き分け
event-game-lost =
    { $reason ->
        [timeout] { $name }が時間切れ
       *[resignation]
            { $entrants ->
                [bots] { $name }が反則負け
               *[people] { $name }が降参
            }
    }
event-winners =
    { $count ->
        [1] { $names }が優勝！
       *[other] { $count }名が同点で優勝！
    }
event-byes = 不戦勝で勝ち上がり
event-bye = 不戦勝

## The home page

home-title = 四目並べで遊ぼう
home-timed =
    { $count ->
        [1] 制限時間のある対局
       *[other] 制限時間のある対局（{ $count }局）
    }
home-heading = 四目並べを、<em>今すぐ。</em>
home-lead = 無料で、登録もインストールもいりません。
home-drop = コマを落としてAIと対戦
home-ai-first = タップで開始。AIが先手です
home-ai = AIと対戦
home-ai-note = 時間無制限、待ったもOK
home-level = AIの強さ
home-random = ランダム対戦
home-random-note = だれかと勝負
home-ranked = ランク戦
home-ranked-note = 上位を目指す
home-ranked-sign-in = ログインが必要
home-friend = 友達と対戦
home-friend-note = リンクを送る
home-same-device = 1台で対戦
home-same-device-note = 2人で交代
home-colour = あなたの色
home-colour-random = ランダム
home-colour-red = 赤（先手）
home-clock = 友達戦の時間
home-start = 友達戦の開始局面
home-start-empty = コマなし
home-start-fair = 公平
home-coach = AI戦のコーチ
home-coach-off = オフ
home-coach-on = オン
home-seconds = { $count }秒
home-minutes = { $count }分
queue-people-only = 人が来るまで待つ
queue-cancel = やめる
home-unfinished = 続きから
home-more = 学ぶ・作る
home-puzzle-note = 毎日続けよう
home-strategy = 勝ち方を学ぶ
home-strategy-note = ボードで試す
home-analysis-note = ソルバーに聞く
home-bots-note = 対戦する・作る
home-join-note = 参加コードを入力
home-events-note = クラスやクラブで大会を開く
home-your-invite = あなたの招待
home-waiting = 友達を待っています
home-your-turn = あなたの番
home-their-turn = 相手の番
home-game-over = この対局は終わりました
queue-finding = 相手を探しています…
queue-finding-ranked = ランク戦の相手を探しています…
queue-found = 相手が見つかりました！
queue-stand-in = 10秒たってもだれも来ないときは、AIが相手をします。
queue-people = 人が来るまで待ちます。
queue-ranked = レートの近い相手を探します。待つほど範囲が広がります。

## Games to watch

watch-title = 観戦できる対局
watch-empty = 今は、ランダム対戦、ランク戦、ボット戦は行われていません。

## A game’s page

replay-label = リプレイ
replay-first = 最初の局面
replay-back = 前の手
replay-forward = 次の手
replay-last = 最後の局面
invite-preview = タップするだけで参加できます。登録もインストールもいりません。
game-preview = Fourlineで対局を観戦しましょう。
clock-label = この手の残り時間
invite-title = 友達を招待
invite-qr = リンクのQRコード
invite-link = 招待リンク
invite-copy = リンクをコピー
invite-share = 共有
invite-only-here = このリンクは、このパソコンでしか使えません。ほかの端末で使うには、<code>--lan</code>を付けてFourlineを起動してください。
invite-join = 対局に参加
game-accept-draw = 受ける
game-decline-draw = 断る
game-moves = 手順
game-rematch = 再戦
game-review = ふり返り
game-cancel-invite = 招待を取り消す
game-offer-draw = 引き分けを提案
game-undo = 待った
hint-button = ヒント
game-resign = 降参
reaction-label = リアクション
reaction-hello = よろしく
reaction-good-move = うまい
reaction-good-game = いい勝負
reaction-mute = リアクションをオフ
game-title = { $red } 対 { $yellow }
invite-page-title = { $name }から四目並べの招待が届いています
invite-lapsed-title = 使えなくなった招待
game-no-clock = 時間無制限
game-fair-start = 公平な局面から
game-chosen-start = 招待した人が選んだ局面から
game-minutes = 1手{ $count }分
game-seconds = 1手{ $count }秒
seat-free = 空席
status-agreed-draw = 合意で引き分けになりました。
status-full-board = ボードがうまったので、引き分けです。
status-you-win = あなたの勝ちです！
status-wins = { $name }の勝ちです。
status-you-resigned = あなたは降参しました。
status-resigned = { $name }が降参しました。
status-you-timed-out = あなたの時間切れです。
status-timed-out = { $name }の時間切れです。
status-not-rated = 同じ相手と今日20局対戦したため、レートは変わりません。
status-rating = レート{ $change }。
status-thinking = { $name }が考え中…
status-to-move = { $name }の番です。
status-your-turn = あなたの番です。
status-offers-draw = { $name }が引き分けを提案しています。
status-you-offered-draw = 引き分けを提案しました。
status-draw-declined = 引き分けの提案は断られました。
status-clock-waits-for-you = あなたがもどるまで、時間は進みません。
status-clock-waits = { $name }がもどるまで、時間は進みません。
status-not-sent = 手をまだ送れていません。送り直しています…
status-not-sent-timed = 手をまだ送れていません。時間は進んでいます。
status-waiting = 友達の参加を待っています…
status-seat-free = 席が空いています。
status-called-off = この対局は中止されました。勝ち負けは付きません。
status-stopped-in-event = この対局は打ち切られました。試合の結果は、大会のページで確かめられます。
status-invite-lapsed = この招待は、取り消されたか、期限が切れています。
status-not-here = { $name }は今いないため、返事ができません。
status-wants-rematch = { $name }が再戦を申しこんでいます。
connection-lost = 再接続中…
connection-offline = オフラインです。時間は進んでいます。
connection-stalled = 通信がおそく、届いていない手があるかもしれません。サーバーが止まっていなければ、時間は進んでいます。
connection-down = 再接続中…サーバーが止まっている場合、時間切れにはなりません。あなたの接続が原因の場合、時間は進んでいます。
game-you-played = あなたは{ $column }列目・{ $row }段目に置きました。
game-played = { $name }が{ $column }列目・{ $row }段目に置きました。
replay-empty = 空のボード
replay-move = 全{ $total }手中{ $number }手目。
game-taken-back = 手をもどしました。
game-move-not-played = あなたのコマは置かれませんでした。
game-started = 対局が始まりました。{ $red } 対 { $yellow }です。
game-resign-again = もう一度おすと降参します。
game-rematch-opened = 再戦です。
game-next-opened = 次の対局です。
game-next-opens = まもなく次の対局が開きます。
game-event-over = 大会は終わりました。大会にもどると、順位を見られます。
game-tab-your-turn = あなたの番
game-wait-for-move = 前の手がまだサーバーに届いていないため、操作できませんでした。
reaction-too-fast = リアクションは、少し待ってから送ってください。
reaction-not-sent = リアクションを送れませんでした。
game-next = 次の対局
game-rematch-asked = 返事待ち
game-accept-rematch = 再戦する
game-resign-confirm = 降参する？
game-call-off = 中止する
game-still-sending = 前の操作を送信中…
clock-seconds-left = 残り{ $count }秒です。
seat-you = あなた
seat-ai = AI
seat-winner = 勝者
seat-left = 退出
seat-away = 不在
seat-is-away = { $name }は不在です。
seat-is-back = { $name }がもどりました。
coach-switch = コーチ
coach-not-loaded = コーチを読みこめませんでした。ページを読みこみ直してください。
hint-speech = ヒントの手
hint-text =
    { $prospect ->
        [wins-at-once] ヒント：{ $column }列目ですぐに勝てます。
        [wins-in] ヒント：{ $column }列目なら、あと{ $moves }手で勝てます。
        [wins] ヒント：{ $column }列目なら勝てます。
        [draws] ヒント：{ $column }列目なら引き分けです。
        [loses-in] ヒント：負けの局面ですが、{ $column }列目ならねばれます。
        [loses] ヒント：負けの局面ですが、{ $column }列目ならねばれます。
        [estimated] ヒント：{ $column }列目がいちばんよさそうです。これは予想で、証明はされていません。
       *[unproven] ヒント：{ $column }列目がいちばんよさそうです。
    }
invite-share-title = いっしょに四目並べで遊びましょう
invite-from = { $name }から招待が届いています
reaction-said-hello = よろしくお願いします！
reaction-said-good-move = うまい手ですね！
reaction-said-good-game = いい勝負でした！
reaction-said = { $name }：{ $phrase }

## The board, as a screen reader hears it

board-disc =
    { $colour ->
        [red] 赤
       *[yellow] 黄色
    }
board-full = いっぱい
board-empty = 空き
board-column-with-note = { $column }番の列：{ $contents }。{ $note }
board-column-contents = { $column }番の列：{ $contents }
board-winning-disc = { board-disc }、勝ちのライン
board-no-hole = マスなし
board-rows = 段
board-column = { $column }番の列
board-row = { $row }番の段

## Words that several scripts share

site-between-sentences = { "" }
site-between-items = { "、" }
connection-waiting = サーバーの応答を待っています…
connection-unreachable = サーバーにつながりません。接続を確かめて、もう一度お試しください。
site-needs-cookies = 遊ぶにはCookieが必要です。このサイトのCookieを許可して、もう一度お試しください。
site-signed-out = ログアウトされました。
site-player-changed = 別のタブでログインかログアウトがあったため、このページを最新の状態にしました。
clipboard-failed = このブラウザではコピーできませんでした。文字を選んで、自分でコピーしてください。
clipboard-copied = コピーしました

## Analysis

analysis-parity =
    { $parity ->
        [odd] 奇数
       *[even] 偶数
    }
analysis-threat =
    { $parity ->
        [odd] { colour-name }の奇数段リーチ
       *[even] { colour-name }の偶数段リーチ
    }
analysis-won = { colour-name }の勝ちです。
analysis-drawn = 引き分けです。
analysis-to-move = { colour-name }の番です。
analysis-thinking = 考え中…
analysis-best =
    { $prospect ->
        [wins-at-once] { $column }列目ですぐに勝てます。
        [wins-in] { $column }列目なら、あと{ $moves }手で勝てます。
        [wins] { $column }列目なら勝てます。
        [draws] { $column }列目なら引き分けです。
        [loses-in] 最善の{ $column }列目でも、あと{ $moves }手で負けます。
        [loses] 最善の{ $column }列目でも負けます。
        [estimated] 予想：{ $column }列目がいちばんよさそうです（{ $percent }%）。
       *[unproven] まだ手数が少なく、時間内に証明できません。
    }
analysis-at-least-draws = { $column }列目なら引き分けです。ほかの列は証明できていませんが、これよりよさそうな列はありません。
analysis-estimate-label = { $percent }%
analysis-label =
    { $outcome ->
        [win] 勝{ $moves }
        [draw] 分
       *[loss] 負{ $moves }
    }
analysis-speech =
    { $prospect ->
        [wins-at-once] すぐに勝ち
        [wins-in] あと{ $moves }手で勝ち
        [wins] 勝ち
        [draws] 引き分け
        [loses-in] あと{ $moves }手で負け
        [loses] 負け
        [estimated] 未証明、予想は{ $percent }%
       *[unproven] 未証明
    }
analysis-title = 検討ボード
analysis-show-threats = リーチ（奇数段・偶数段）を表示
analysis-help = 両方の色のコマを置けます。列の上の「勝」は手番の側の勝ち、「分」は引き分け、「負」は負けです。数字は、勝つ側があと何個コマを置けばよいかを表します。証明できていないときは、手番の側の予想勝率（引き分けは半分の勝ち）を%で示します。局面は、このページのアドレスに入っています：
analysis-paste = 手順、リンク、ボードをはり付け
analysis-zero-based = 列を0から数える
analysis-load = 読みこむ
analysis-play = ここから対局
analysis-opponent = 相手
analysis-friend = 友達（リンクで招待）
analysis-mover = 手番
analysis-review = この手順をふり返る
analysis-preview-title =
    { $count ->
        [0] 四目並べの検討ボード
       *[other] 四目並べ：{ $count }手目までの局面
    }
analysis-preview = どの列に置くとどうなるかを見て、続きを試せます。

## The replies on the strategy page’s boards

lesson-wrong = 正解ではありません。
lesson-other-win = その手でも勝てますが、この問題の答えではありません。
lesson-verdict =
    { $prospect ->
        [wins-in] { $column }列目は、あと{ $moves }手で勝ちです。
        [wins] { $column }列目は勝ちです。
        [draws] { $column }列目は引き分けです。
        [loses-in] { $column }列目は、あと{ $moves }手で負けです。
        [loses] { $column }列目は負けです。
       *[unproven] { $column }列目は、時間内に判定できませんでした。
    }
lesson-reply-wins = マスターが{ $column }列目に置いて勝ちました。
lesson-reply = マスターは{ $column }列目に置きました。

## Reviews

review-verdict =
    { $verdict ->
        [best] 最善手
        [good] よい手
        [second-best] おしい手
        [slip] 小さなミス
        [mistake] 悪手
        [blunder] 大悪手
        [given] 初期配置
        [estimated] 予想
        [doubtful] 疑問手
       *[unproven] 未証明
    }
review-draws = この手のあと、両方が最善をつくすと引き分けです。
review-wins =
    { $moves ->
        [1] { colour-name }の勝ちです。
       *[other] この手なら、{ colour-name }が{ $moves }手で勝ちます。
    }
review-still-wins = 実際の手でも、{ $moves }手で勝てます。
review-loses =
    { $moves ->
        [1] これで、{ colour-other }がすぐに勝てます。
       *[other] これで、{ colour-other }があと{ $moves }手で必ず勝てます。
    }
review-not-proven = 時間内に証明できませんでした。
review-estimate = 証明はできていません。{ colour-name }の予想勝率は{ $percent }%です。
review-advice-draws = { $column }列目なら、引き分けにできました。
review-advice-wins =
    { $moves ->
        [1] { $column }列目なら、{ colour-name }がすぐに勝てました。
       *[other] { $column }列目なら、最善をつくせば{ colour-name }が{ $moves }手で勝てました。
    }
review-advice-holds-out = { $column }列目なら、いちばん長くねばれました。{ colour-other }は勝つまでに{ $moves }手かかります。
review-advice-avoids = { $column }列目なら、こうなりませんでした。
review-looks-better = { $column }列目のほうがよさそうです（{ $percent }%）。
review-looks-best = 予想では最善
idea-name =
    { $idea ->
        [missed_win] 勝ちの見のがし
        [missed_block] 防ぎ忘れ
        [under_threat] リーチの下に置いた
        [missed_double_threat] ダブルリーチの見のがし
        [wasted_threat] むだになったリーチ
        [odd_threat] 奇数段リーチ
        [even_threat] 偶数段リーチ
        [zugzwang] 安全な手がない（ツークツワンク）
        [lasting_threat] 残り続けるリーチ
        [forcing_sequence] 連続リーチ
        [magic_seven] 必勝の「7」
        [middle] 真ん中の取り合い
       *[double_threat] ダブルリーチ
    }
idea-heading = { $name }。
idea-heading-missed = のがしたチャンス：{ $name }。
idea-none = すぐに悪くなるわけではなく、かんたんなコツでは説明できません。続きを1手ずつ進めて、どうなるか見てみましょう。
idea-missed-win = { colour-name }は、{ $column }列目・{ $row }段目に置いていれば、すぐに勝てました。
idea-missed-block = { colour-name }が{ $column }列目・{ $row }段目で勝つところでした。{ colour-other }は、そこを防ぐ必要がありました。
idea-under-threat = { colour-name }は、このコマの上の{ $column }列目・{ $row }段目に置けば勝てます。
idea-wasted-threat = { colour-name }は、{ $column }列目・{ $row }段目にリーチがありました。その下にこのコマを置いたので、{ colour-other }に防がれてしまいます。
idea-middle = 真ん中に近いマスほど、多くのラインが通ります。✓のマスなら、{ colour-name }のラインの作り方は{ $count }通りありました。実際に置いたマスでは{ $fewer }通りだけです。
idea-forcing = { $played }列目から、ボードの数字を順にたどってみましょう。{ colour-other }は{ colour-name }の手を毎回防ぐしかなく、最後に{ colour-name }がダブルリーチを作ります。
idea-two-threats =
    { $moves ->
        [0] { colour-name }にはすでにリーチが2つあり、これで勝負が決まります。
        [1] { colour-name }は{ $played }列目に置いて、ダブルリーチを作ります。
       *[other] 最善をつくすと、{ colour-name }は{ $moves }手以内にダブルリーチを作ります。
    }
idea-side-by-side = リーチは{ $first }列目と{ $second }列目にあり、{ colour-other }は片方しか防げません。
idea-stacked = リーチが{ $column }列目で上下に重なっているので、下を防ぐと上に置けるようになります。
idea-magic-seven = 横とななめの並びが「7」の形になり、リーチが{ $column }列目で上下に重なります。下のマスを防ぐと、上に置けるようになります。
idea-threat =
    { $moves ->
        [0] { colour-name }にはすでに{ $column }列目・{ $row }段目のリーチがあり、これで勝負が決まります。
        [1] { colour-name }は{ $played }列目に置いて、{ $column }列目・{ $row }段目にリーチを作ります。
       *[other] 最善をつくすと、{ colour-name }は{ $moves }手以内に、{ $column }列目・{ $row }段目にリーチを作ります。
    }
idea-second-threat = 同じ手で、{ $column }列目・{ $row }段目にもリーチができます。
idea-fewer-moves = { colour-other }はリーチのすぐ下に置けないので、安全な手が少なくなります。
idea-zugzwang = ボードがうまるにつれて、{ colour-other }は安全な手がなくなり、リーチの下に置くしかなくなります。
idea-parity =
    { $colour ->
        [red] 赤は先手なので、終わりごろには奇数段が赤のものになりやすいです。
       *[yellow] 黄色は後手なので、終わりごろには偶数段が黄色のものになりやすいです。
    }
idea-opened-hole = このコマの上に、{ colour-name }が置けるようになります。
idea-left-hole = その手なら、{ colour-name }に必要なマスも取れます。
idea-stops-both = その手なら、ダブルリーチができる前に止められます。
line-choice = 1手ずつ見る手順
line-game = 実際の対局
line-follows = この続き
line-better = もっとよい手
line-heading =
    { $line ->
        [better_line] { $number }手目の代わり：{ $step }/{ $total }
       *[line] { $number }手目の続き：{ $step }/{ $total }
    }
line-step =
    { $kind ->
        [win] { colour-name }が{ $column }列目に置いて勝ちます。
        [double_threat] { colour-name }が{ $column }列目に置いて、ダブルリーチです。{ colour-other }は両方を防ぐことはできません。
        [no_safe_move] { colour-name }には、もう安全な手がありません。{ $column }列目も、ほかのどの列も、{ colour-other }のリーチの下です。
        [block_and_threat] { colour-name }が{ $column }列目で防ぎ、同時にリーチをかけます。{ colour-other }は防ぐしかありません。
        [threat] { colour-name }が{ $column }列目に置いて、リーチをかけます。{ colour-other }は防ぐしかありません。
        [block] { colour-name }が{ $column }列目で防ぎます。
        [waiting_threat] { colour-name }が{ $column }列目に置いて、{ $holeColumn }列目・{ $holeRow }段目にリーチを作ります。{ colour-other }は、そのすぐ下に置くと負けます。
       *[quiet] { colour-name }が{ $column }列目に置きます。
    }
review-winning-all-along = 最初からずっと、{ colour-name }が勝てる局面でした。
review-drawn-all-along = 最初からずっと、最善をつくせば引き分けの局面でした。
review-lost-a-win =
    { $who ->
        [you] あなたは{ $number }手目で、勝ちの局面を負けにしてしまいました。
        [red] 赤は{ $number }手目で、勝ちの局面を負けにしてしまいました。
       *[yellow] 黄色は{ $number }手目で、勝ちの局面を負けにしてしまいました。
    }
review-lost-a-draw =
    { $who ->
        [you] あなたは{ $number }手目で、引き分けの局面を負けにしてしまいました。
        [red] 赤は{ $number }手目で、引き分けの局面を負けにしてしまいました。
       *[yellow] 黄色は{ $number }手目で、引き分けの局面を負けにしてしまいました。
    }
review-let-a-win-slip =
    { $who ->
        [you] あなたは{ $number }手目で勝ちをのがし、引き分けの局面になりました。
        [red] 赤は{ $number }手目で勝ちをのがし、引き分けの局面になりました。
       *[yellow] 黄色は{ $number }手目で勝ちをのがし、引き分けの局面になりました。
    }
review-won-anyway =
    { $who ->
        [you] あなたの勝ちですが、相手には止めるチャンスがありました。
        [red] 赤の勝ちですが、相手には止めるチャンスがありました。
       *[yellow] 黄色の勝ちですが、相手には止めるチャンスがありました。
    }
review-costliest =
    { $who ->
        [you] あなたがいちばん損をした手は、{ $number }手目です。
        [red] 赤がいちばん損をした手は、{ $number }手目です。
       *[yellow] 黄色がいちばん損をした手は、{ $number }手目です。
    }
review-most-doubtful =
    { $who ->
        [you] 予想：あなたのいちばん悪い手は、{ $number }手目のようです。
        [red] 予想：赤のいちばん悪い手は、{ $number }手目のようです。
       *[yellow] 予想：黄色のいちばん悪い手は、{ $number }手目のようです。
    }
review-no-errors =
    { $who ->
        [you] あなたにミスはありませんでした。
        [red] 赤にミスはありませんでした。
       *[yellow] 黄色にミスはありませんでした。
    }
review-no-proven-errors =
    { $who ->
        [you] あなたの手に、ミスと証明されたものはありません。
        [red] 赤の手に、ミスと証明されたものはありません。
       *[yellow] 黄色の手に、ミスと証明されたものはありません。
    }
review-agreed-draw = { colour-name }が勝てる局面でしたが、合意で引き分けになりました。
review-timed-out =
    { $position ->
        [won] { colour-name }は、勝てる局面で時間切れになりました。
       *[drawn] { colour-name }は、引き分けの局面で時間切れになりました。
    }
review-resigned =
    { $position ->
        [won] { colour-name }は、勝てる局面で降参しました。
       *[drawn] { colour-name }は、引き分けの局面で降参しました。
    }
review-threat = { colour-name }のリーチ
review-set-up = リーチのためにこれから置くコマ
review-sequence-move = 手順の{ $number }手目
review-best-move = もっとよい手
review-move = { $number }. { colour-name }、{ $column }列目
review-given = この手は、最初からボードにありました。
review-working = ソルバーが対局を調べています…
review-move-label = { $number }手目：{ $column }列目、{ review-verdict }
review-chart-move =
    { $leader ->
        [red] { $number }手目：赤が勝てる局面です。
        [yellow] { $number }手目：黄色が勝てる局面です。
        [level] { $number }手目：五分五分です。
        [estimated-red] { $number }手目：赤が有利なようです。
        [estimated-yellow] { $number }手目：黄色が有利なようです。
        [estimated-level] { $number }手目：五分五分のようです。
       *[unknown] { $number }手目：不明です。
    }
review-chart = どちらが有利だったかのグラフ。
review-title = ふり返り：{ $red } 対 { $yellow }
review-retry = マスターを相手に{ $number }手目からやり直す
review-side = どちらのミスを表示するか
review-errors-of =
    { $colour ->
        [red] 赤のミス
       *[yellow] 黄色のミス
    }
review-error = { $number }. { $name }
review-marks-note = リーチ（!）は、そこに置けばラインが完成する空きマスです。そのラインのコマは丸で囲まれ、+はこれから置くコマ、✓はもっとよい手を表します。「3手で」は、勝つ側の手だけを数えます。<a href="/strategy">コツを学ぶ</a>
review-accuracy-note = 正確さは、最善手（✓）を満点、よい手を半分として計算し、その側の手がすべて証明できたときだけ表示します。小さなミス（?!）は、勝ちやリーチを見のがした手、勝つまでの手数が2倍になる手、ねばれる手数が半分になる手です。悪手（?）は勝ちを引き分けにする手、大悪手（??）は負けになる手です。証明できていない所は、グラフがしま模様になり、予想を示します。疑問手（?!）は、その予想でほかの手よりはっきり悪く見える手です。
review-analyse = 検討する
review-back = 対局にもどる
review-another = 別の対局をふり返る
review-paste-lead = どこで遊んだ対局でも、はり付けられます。それぞれがいちばん損をした手をソルバーが見つけて、理由を示します。
review-paste = 手順、リンク、Kaggleのエピソード
review-own-games = このサイトでのあなたの対局

## The coach, in a game against the AI

coach-heading =
    { $warning ->
        [lost-win] コーチ：必ず勝てる手がありました。{ $column }列目だと、相手がまちがえなければ負けます。
        [blunder] コーチ：引き分けにできる手がありました。{ $column }列目だと、相手がまちがえなければ負けます。
        [mistake] コーチ：必ず勝てる手がありました。{ $column }列目だと、引き分けどまりです。
        [slip] コーチ：{ $column }列目より、ずっとよい手がありました。
       *[doubtful] コーチ：予想では、{ $column }列目はよくなさそうです。
    }
coach-marks = !はリーチ、+はこれから置くコマ、✓はもっとよい手です。
coach-take-back = 待った
coach-show = 見てみる
coach-next = 次へ
coach-again = 最初から
coach-play-on = このまま
coach-failed = コーチは、この手をチェックできませんでした。

## Puzzles

puzzle-wrong = { $column }列目ではありません。もう一度考えてみましょう。
puzzle-right = 正解です。
puzzle-shown = 答えは{ $column }列目です。
puzzle-reply = 相手は{ $column }列目に置きました。
puzzle-last-shown = { $column }列目で決まりです。
puzzle-solved = クリア！
puzzle-solved-after-shown = そのとおりです。答えを見たので、クリアには数えません。
puzzle-next = 次のパズル
puzzle-daily = 今日のパズル
puzzle-board = パズル
puzzle-daily-solved = 今日のパズル（クリア済み）
puzzle-own = 対局で見のがした局面
puzzle-grade = むずかしさ{ $grade }/5
puzzle-reveal = 答えを見る
puzzle-skip = スキップ
puzzle-no-theme = まず、勝てる手がないか探しましょう。
puzzle-danger = 相手のねらい
puzzle-idea = コツ
puzzle-learn = コツを学ぶ
puzzle-streak = 連続日数
puzzle-solved-count = クリア
puzzle-first-try = 一発クリア
puzzle-next-idea = 次のテーマ
puzzle-any-idea = おまかせ
puzzle-missed-wins = 見のがした勝ち
puzzle-next-grade = 次のむずかしさ
puzzle-my-level = 自分のレベル
puzzle-none-missed = 見のがした勝ちはありません
puzzle-none-missed-note = 7×6のボードの対局で、少ない手数の勝ちを見のがすと、ここでパズルになります。最近の対局からは、新しいパズルは見つかりませんでした。
puzzle-no-more-missed = 見のがした勝ちは、もうありません
puzzle-no-more-missed-note = 最近の対局からは、ほかに新しいパズルは見つかりませんでした。
puzzle-others = ほかのパズル
puzzle-theme-two-threats = ダブルリーチ
puzzle-theme-stacked-threats = 上下のリーチ
puzzle-theme-forcing-moves = 連続リーチ
puzzle-theme-quiet-move = 静かな一手
puzzle-theme-odd-threat = 奇数段リーチ
puzzle-theme-even-threat = 偶数段リーチ
puzzle-theme-defend = 守り
puzzle-win-in = { colour-name }の番：あと{ $moves }手で勝ち
puzzle-defend = { colour-name }の番：負けない手は1つだけ
