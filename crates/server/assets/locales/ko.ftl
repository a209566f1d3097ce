### Korean (한국어), model-translated from en.ftl.
###
### Sentences are in 해요체, and buttons and labels are noun forms. The reader is 나 or 내, or is left out.
### No particle depends on the final sound of a name or a number. A counter, 님 (for people) or a noun
### such as 봇 comes between, or the particle has one form (에, 의, 도), or the value follows a colon.
### 빨강 and 노랑 both end in ㅇ, so colour-name and colour-other take 이, 은 and 을 directly.
### Entrants may be people or bots, so their counts avoid 명, which counts only people.
###
### Glossary.
###
###   Four in a Row  = 사목 (사목 게임 in titles)
###   Fourline       = Fourline
###   disc           = 돌
###   hole           = 칸
###   column, row    = 열, 행
###   line           = 줄
###   move           = 수 ("move N" is N번째 수, and "in N moves" is N수 만에)
###   draw           = 무승부 (verb: 비기다)
###   threat         = 위협
###   block          = 막다
###   AI             = AI (초급, 중급, 고급, 마스터)
###   bot            = 봇
###   solver         = 분석기
###   review         = 복기
###   coach          = 코치
###   ranked, rating = 랭크전, 레이팅
###   workshop       = 작업실
###   event          = 대회 (organiser: 주최자, entrant: 참가자)
###   match          = 경기
###   bye            = 부전승
###   hand in        = 제출
###   game           = 게임 (counted in 판)
###   board          = 보드
###   position       = 국면
###   resign         = 기권
###   take back      = 무르기
###   house bot      = 기본 봇
###   bot ladder     = 봇 순위표
###   knockout       = 토너먼트

## This language

language-name = 한국어
language-menu = 언어

## Guests' names

guest-name = { $adjective } { $animal }
guest-adjectives =
    용감한, 씩씩한, 차분한, 명랑한, 똑똑한, 포근한, 당당한, 활기찬, 날쌘, 다정한,
    즐거운, 슬기로운, 발랄한, 행복한, 느긋한, 유쾌한, 재빠른, 멋진, 힘찬, 조용한,
    든든한, 부지런한, 상냥한, 친절한, 튼튼한, 빛나는, 신난, 지혜로운, 꼼꼼한, 늠름한
guest-animals =
    수달, 판다, 코알라, 펭귄, 돌고래, 다람쥐, 꿀벌, 사슴, 호랑이, 사자, 표범,
    치타, 기린, 얼룩말, 알파카, 코끼리, 꾀꼬리, 두루미, 까치, 참새, 독수리, 종달새,
    고슴도치, 물범, 해달, 비버, 카피바라, 쿼카, 순록, 북극곰, 파랑새, 미어캣

## What search engines and previews of links say of each public page

description-rules = 그림으로 보는 사목 게임 규칙. 돌을 두는 법, 승리와 무승부, AI를 이기는 법을 알아보세요.
description-strategy = 사목 게임에서 이기는 법. 가운데 열, 이중 위협, 홀수 행과 짝수 행을 직접 두면서 배워요.
description-puzzles = 매일 새로운 사목 퍼즐과 내 실력에 맞는 퍼즐이 가득해요. 이기는 수를 찾아보세요.
description-review = 사목 기보를 붙여 넣으면 어느 수 때문에 왜 졌는지, 더 좋은 수는 무엇이었는지 알려 줘요.
description-watch = 사람과 봇이 두는 사목 게임을 실시간으로 관전하세요.
description-leaderboard = 랭크전 레이팅으로 보는 이 사이트 최고의 사목 플레이어들이에요.
description-bots = 사람들이 만든 프로그램과 사목을 두고, 어느 봇이 가장 강한지 확인해 보세요.
description-workshop = 브라우저에서 파이썬으로 사목 봇을 한 단계씩 만들어 보세요. 설치할 것은 없어요.
description-events = 우리 반이나 동아리에서 사목 대회를 열어 보세요. 가입 없이 참가 코드만 있으면 돼요.
description-join = 참가 코드를 입력하고 사목 대회에 참가하세요.
description-privacy = 이 사이트가 어떤 정보를 저장하는지, 누가 볼 수 있는지, 어떻게 내려받거나 삭제하는지 안내해요.

## Errors

error-too-slow = 요청이 제때 도착하지 않았어요. 연결을 확인하고 다시 시도해 주세요.
error-too-large = 너무 길어서 보낼 수 없어요.
error-wrong-method = 페이지를 아직 다 불러오지 못했어요. 뒤로 가서 다시 시도해 주세요.
error-malformed = 내용을 읽을 수 없어요. 링크로 들어왔다면 링크가 끝까지 복사되었는지 확인해 주세요.
error-cross-site = 다른 사이트에서 온 요청 같아서 거부했어요. 계속 이러면 사이트 운영자에게 알려 주세요. 사이트의 공개 주소를 설정해야 할 수도 있어요.
error-busy = 서버가 붐비고 있어요. 잠시 후 다시 시도해 주세요.
error-unavailable = 지금은 서버에서 불러오거나 저장할 수 없어요. 잠시 후 다시 시도해 주세요.
error-signed-out = 로그아웃되어서 처리하지 못했어요.
error-player-changed = 다른 탭에서 누군가 로그인하거나 로그아웃해서 처리하지 못했어요.
error-account-required = 계정이 필요해요. 먼저 로그인해 주세요.
error-not-your-bot = 봇의 주인만 할 수 있어요.
error-name-has-controls = 이름에는 제어 문자를 쓸 수 없어요.
error-name-has-too-many-marks = 이름의 한 글자에 부호를 그렇게 많이 겹칠 수는 없어요.
error-name-invisible = 이름에는 눈에 보이는 글자가 하나 이상 있어야 해요.
error-name-reserved = 사이트의 공식 플레이어와 헷갈릴 수 있는 이름이에요. 다른 이름을 골라 주세요.
error-name-taken = 같거나 비슷해 보이는 이름이 이미 있어요. 다른 이름을 골라 주세요.
error-wrong-password = 이름이나 비밀번호가 틀렸어요.
error-wrong-current-password = 현재 비밀번호가 맞지 않아요.
error-passwords-off = 이 사이트에서는 비밀번호 계정을 만들 수 없어요.
error-banned = 이용이 정지된 계정이에요.
error-sign-in-expired = 로그인 시간이 지났거나 다른 브라우저에서 시작한 로그인이에요. 처음부터 다시 해 주세요.
error-no-order-of-moves = 보드만으로는 둔 순서를 알 수 없어서 복기할 수 없어요. 수순을 붙여 넣거나, 분석 보드에서 이 보드를 불러오세요.
error-no-moves = 복기할 수순이 없어요.
error-start-is-over = 그 수순대로 두면 게임이 끝나요.
error-other-queue = 그사이 다른 탭에서 다른 대기열에 들어갔어요.
error-in-random-match = 내 첫 수를 기다리는 랜덤 대전이 이미 있어요.
error-link-required = 여기서 랭크전을 하려면 외부 로그인을 연결해야 해요. 설정에서 연결해 주세요.
error-not-a-player = 이 게임에는 플레이어가 아니라 관전자로 들어와 있어요.
error-stale = 그사이 게임 상황이 바뀌었어요.
error-not-started = 상대 자리가 비어 있어서 게임이 아직 시작되지 않았어요.
error-already-started = 상대가 들어와서 게임을 계속해요.
error-game-over = 게임이 끝났어요.
error-not-finished = 게임이 아직 끝나지 않았어요.
error-not-your-turn = 내 차례가 아니에요.
error-seat-taken = 두 자리가 모두 찼어요. 관전은 할 수 있어요.
error-own-invite = 내가 만든 초대예요. 친구에게 링크를 보내세요.
error-no-offers-left = 이 게임에서 무승부 제안 기회를 다 썼어요.
error-offer-pending = 무승부 제안에 대한 답을 아직 기다리고 있어요.
error-no-offer = 답할 무승부 제안이 없어요.
error-nothing-to-undo = 무를 수 있는 수가 없어요.
error-opponent-gone = 상대가 이 사이트를 떠났어요.
error-in-online-game = 진행 중인 온라인 게임이 있어요. 게임이 끝나면 분석기를 다시 쓸 수 있어요.
error-unsupported-shape = 이 사이트는 직사각형과 팔각형 보드만 보여 줄 수 있어요.
error-unreachable-position = 이 국면이 되는 수순을 찾지 못했어요.
error-no-such-game = 없는 게임이에요. 링크가 끝까지 복사되었는지 확인해 주세요.
error-no-such-player = 없는 플레이어예요.
error-no-such-puzzle = 없는 퍼즐이에요. 링크가 끝까지 복사되었는지 확인해 주세요.
error-no-such-page = 없는 페이지예요. 링크가 끝까지 복사되었는지 확인해 주세요.
error-try-again = { $seconds }초 후에 다시 시도해 주세요.
error-too-fast = 한꺼번에 너무 많이 요청했어요. { error-try-again }
error-too-many-passwords = 비밀번호를 너무 많이 틀렸어요. { error-try-again }
error-name-too-long = 이름은 { $most }자까지 쓸 수 있어요.
error-bad-password = 비밀번호는 { $least }자 이상 { $most }자 이하여야 해요.
error-sign-in-refused = { $name }에서 온 응답을 믿을 수 없어서 로그인하지 못했어요.
error-provider-failed = { $name }에서 오류가 나서 로그인하지 못했어요. 또 이러면 사이트 운영자에게 알려 주세요. 원인은 사이트 로그에 남아 있어요.
error-provider-down = 지금은 { $name }에 연결할 수 없어요. 게스트로는 계속 게임할 수 있어요.
error-already-linked = 그 로그인은 이미 { $name } 계정에 연결되어 있고, 그 계정에는 레이팅이나 봇 같은 기록이 많아서 이 계정과 합칠 수 없어요. 연결을 풀려면 로그아웃한 뒤 { $name } 계정으로 로그인해서 설정에서 그 계정을 삭제하세요. 그런 다음 이 계정으로 돌아와 다시 연결하세요.
error-in-ranked-game = { $name }의 랭크전이 진행 중이에요. 그 게임이 먼저 끝나야 해요.
error-column-full = { $column }열은 가득 찼어요.
error-too-many-bots =
    { $most ->
        [1] 봇은 계정마다 { $most }개만 만들 수 있어요. 먼저 그 봇을 삭제해 주세요.
       *[other] 봇은 계정마다 { $most }개까지 만들 수 있어요. 먼저 하나를 삭제해 주세요.
    }
error-too-many-workshop-bots =
    { $most ->
        [1] 작업실에는 봇을 { $most }개만 보관할 수 있어요. 먼저 그 봇을 삭제해 주세요.
       *[other] 작업실에는 봇을 { $most }개까지 보관할 수 있어요. 먼저 하나를 삭제해 주세요.
    }
error-code-too-long = 너무 길어요. 봇 코드는 { $kilobytes }KB까지 쓸 수 있어요.
error-bot-offline = { $name } 봇은 오프라인이거나 지금 바빠요.
error-wrong-board = { $name } 봇은 지금 { $board } 보드에서만 둬요.
error-bad-board = 올바른 보드가 아니에요. 7x6처럼 쓰거나, 5개 잇기라면 10x8:5처럼 써 주세요.
error-bad-board-size = 보드의 가로와 세로는 4~12칸이고, 가로 × (세로 + 1) 값은 128 이하여야 해요.
error-bad-line-length = 이기는 줄의 길이는 돌 3~6개여야 해요.
error-not-a-column = “{ $text }” 부분은 열이 아니에요. 열은 1~9, 그다음은 a~c로 써요.
error-mixed-moves = “{ $text }” 부분은 한 수가 아니에요. 4453처럼 모두 붙여 쓰거나, 4 4 5 3처럼 모두 띄어 써 주세요.
error-too-many-moves = 수순이 너무 길어요. 칸이 그만큼 많은 보드는 없어요.
error-move-off-the-board = { $number }번째 수는 이 보드에 없는 열에 둔 수예요.
error-move-in-full-column = { $number }번째 수는 가득 찬 열에 둔 수예요.
error-move-after-the-end = { $number }번째 수는 게임이 끝난 뒤에 둔 수예요.
error-unexpected = 문제가 생겼어요({ $code }). 페이지를 새로고침하고 다시 시도해 주세요.
error-no-such-event = 없는 대회예요. 삭제되었거나 보관 기간이 지났을 수 있어요.
error-no-such-entrant = 그 참가자는 이제 이 대회에 없어요.
error-bad-number = { $least }부터 { $most }까지의 숫자를 골라 주세요.
error-wrong-code = 그 코드에 맞는 대회가 없어요. 확인하고 다시 입력해 주세요.
error-too-many-codes = 코드를 너무 많이 틀렸어요. { $seconds }초 후에 다시 시도해 주세요.
error-wrong-key = 주최자 링크가 틀렸거나 바뀌었어요. 새 링크를 받아 주세요.
error-not-an-organiser = 이 대회의 주최자만 할 수 있어요.
error-not-your-entrant = 참가자 본인이나 주최자만 할 수 있어요.
error-event-full = 더 참가할 수 없어요. 이 대회의 { $most }자리가 모두 찼어요.
error-too-many-organisers = 이 대회에는 주최자가 이미 { $most }명 있어요.
error-event-closed = 주최자가 참가 신청을 마감했어요.
error-event-started = 대회가 이미 시작되어 참가자를 바꿀 수 없어요. 관전은 할 수 있어요.
error-event-over = 이미 끝난 대회예요.
error-games-running = 이번 라운드의 게임이 아직 진행 중이에요.
error-stale-round = 그 라운드는 이미 시작되었어요.
error-too-few-entrants = 자리에 있는 참가자가 부족해서 라운드를 열 수 없어요.
error-no-pairing-left = 지금 있는 참가자끼리는 모두에게 새 상대를 정해 줄 수 없어요. 다른 참가자가 돌아오기를 기다리거나 대회를 끝내세요.
error-result-fixed = 토너먼트에서는 다음 라운드가 시작되면 결과를 바꿀 수 없어요.
error-source-locked = 주최자가 코드를 잠가서 바꿀 수 없어요.
error-source-in-use = 라운드가 진행 중이에요. 끝난 뒤에 새 코드를 제출해 주세요.
event-you-were-removed = 주최자가 나를 이 대회에서 내보냈어요.

## Why a pasted position is refused

error-no-position = 국면을 찾지 못했어요. 수순, 링크, gamestate, 격자 중 하나를 붙여 넣어 주세요.
error-position-too-long = 국면으로 보기에는 너무 길어요.
error-several-positions = { $line }번째 줄에서 두 번째 국면이 시작돼요. 하나씩 붙여 넣어 주세요.
error-other-board = 이 국면은 { $found } 보드인데, 주소에는 { $board } 보드로 되어 있어요.
error-column-zero = 0열은 없어요. 열을 0부터 센 것이라면 분석이나 복기 페이지의 입력란 아래에서 “{ analysis-zero-based }” 항목을 선택해 주세요.
error-letter-on-wide-board = “{ $text }” 부분은 여기서 열이 아니에요. 이렇게 넓은 보드에서는 a~c가 10~12열을 뜻하니, 숫자나 d1 같은 좌표로 써 주세요.
error-mixed-styles = “{ $text }” 부분에서 숫자, 알파벳, 좌표 표기가 섞였어요. 한 가지 방식으로만 써 주세요.
error-wrong-row = { $number }번째 수는 “{ $text }” 자리로 적혀 있지만, 돌은 아래에서 { $row }번째 행에 떨어져요.
error-numbering = “{ $text }” 부분에서 번호가 어긋나요. 한 수마다, 또는 1. 4 4 2. 5 3처럼 두 수마다 번호를 붙여 주세요.
error-link-without-moves = 링크에 국면이 없어요. moves= 또는 pos= 부분이 있어야 해요.
error-conflicting-moves = 링크의 moves= 부분과 pos= 부분에 적힌 수순이 달라요. 하나만 남겨 주세요.
error-unexpected-character = { $line }번째 줄 { $character }번째 글자에는 “{ $text }” 문자가 올 수 없어요.
error-unclosed = 닫히지 않은 괄호나 따옴표가 있어요. 끝까지 복사되었는지 확인해 주세요.
error-too-deep = 괄호가 너무 여러 겹이에요.
error-bad-field = “{ $key }” 항목에는 { $text } 값을 쓸 수 없어요.
error-cell-count = 칸이 { $count }개라서 { $board } 보드에 맞지 않아요. 먼저 맞는 보드를 골라 주세요.
error-uci-cells = UCI 행은 x, o, b 중 하나로 된 칸 42개로 시작해야 해요.
error-wrong-mark = 돌의 개수로 보면 “mark”에 적힌 플레이어의 차례가 아니에요.
error-episode-step = 에피소드의 { $step }단계는 앞 단계에서 한 수를 두어 나올 수 있는 국면이 아니에요.
error-too-few-rows = 격자에는 행이 네 개 이상, 빈 줄 없이 이어져 있어야 해요.
error-ragged-grid = 위에서 { $row }번째 행의 길이가 첫 행과 달라요. 빈칸도 점 같은 기호로 모두 표시해 주세요.
error-ragged-rows = 위에서 { $row }번째 행의 길이가 첫 행과 달라요.
error-unclear-edges = 격자 양옆의 공백이 열인지 아닌지 알 수 없어요. 먼저 맞는 보드를 골라 주세요.
error-unknown-symbol = { $column }열 { $row }행의 “{ $text }” 기호는 빈칸도, 두 가지 돌 중 하나도 아니에요. 점, X, O를 쓰거나 0, 1, 2를 써 주세요.
error-floating-disc = { $column }열 { $row }행의 돌이 빈칸 위에 떠 있어요. 맨 위 행부터 써 주세요.
error-disc-counts = 양쪽 돌이 { $more }개와 { $fewer }개예요. 실제 게임에서는 많아야 한 개 차이예요.
error-played-on = { $column }열 { $row }행을 지나는 줄로 게임이 끝난 뒤에 둔 돌이 있어요.
error-wrong-mover = 설명에는 “{ $text }” 차례라고 되어 있지만, 그쪽 돌이 더 많아요.
error-unclear-turn = 어느 쪽 차례인지 알 수 없어요. 선공의 돌은 X로, 후공의 돌은 O로 써 주세요.
error-gamestate-not-mover = “IsMover” 값이 false예요. 봇이 둘 차례인 gamestate를 붙여 넣어 주세요.
error-gamestate-not-rows = 보드는 행의 리스트, 각 행은 칸의 리스트여야 해요.
error-gamestate-cell = { $place }에는 { $text } 값을 쓸 수 없어요. 칸이 없는 곳은 -2, 빈칸은 -1, 돌은 1과 0으로 써 주세요.
error-gamestate-floating = { $place }의 돌이 빈칸 위에 떠 있어요. 맨 위 행부터 써 주세요.
error-gamestate-counts = 둘 차례인 쪽(1)의 돌은 { $own }개, 상대(0)의 돌은 { $opponent }개예요. 상대의 돌은 개수가 같거나 한 개 더 많아야 해요.
error-gamestate-won = { $place } 칸을 지나는 줄로 이미 승부가 났어요.

## The page that shows an error

failure-heading = 문제가 생겼어요
failure-missing = 여기에는 아무것도 없어요
failure-sign-in-again = 다시 로그인
failure-go-back = 뒤로 가기
link-start-game = 게임 시작

## Colours, boards and players

colour-name =
    { $colour ->
        [red] 빨강
       *[yellow] 노랑
    }
colour-other =
    { $other ->
        [red] 빨강
       *[yellow] 노랑
    }
board-grid =
    { $grid ->
        [octagon] 팔각형
       *[rectangle] { $width } × { $height }
    }
board-name =
    { $line ->
        [3] { board-grid }, 3개 잇기
        [5] { board-grid }, 5개 잇기
        [6] { board-grid }, 6개 잇기
       *[4] { board-grid }
    }
board-line-length =
    { $line ->
        [3] 3개만 이으면 이겨요
        [5] 4개가 아니라 5개를 이어야 이겨요
       *[6] 4개가 아니라 6개를 이어야 이겨요
    }
board-label = 보드
level-name =
    { $level ->
        [easy] 초급
        [normal] 중급
        [hard] 고급
       *[master] 마스터
    }
player-ai = { level-name } AI
player-deleted = 탈퇴한 플레이어
player-bot = 봇

## What surrounds every page

menu-play = 게임
menu-new-game = 새 게임
menu-watch = 관전
menu-learn = 배우기
menu-rules = 규칙
menu-strategy = 전략
menu-puzzles = 퍼즐
menu-analysis = 분석
menu-review = 게임 복기
menu-compete = 겨루기
menu-leaderboard = 순위표
menu-bot-ladder = 봇 순위표
menu-bots = 봇
menu-play-a-bot = 봇과 대전
menu-write-a-bot = 봇 만들기
menu-join = 대회 참가
menu-events = 대회
site-preview-title = Fourline: 온라인 사목 게임
site-preview = 친구나 AI와 사목 게임을 즐겨 보세요. 무료이고 가입도 설치도 필요 없어요.
site-skip = 본문으로 건너뛰기
site-mute = 소리 끄기
site-dark = 어두운 테마
menu-button = 메뉴
site-needs-scripts = Fourline에서 보드를 보고 게임을 하려면 JavaScript가 필요해요.
site-too-old = 브라우저가 너무 오래되었어요. Fourline에는 iOS 15, Chrome 100, Firefox 115 이상이 필요해요.
menu-label = 사이트
menu-profile = 내 프로필: { $name }
settings-title = 설정
account-sign-in = 로그인

## Rules

rules-title = 사목 게임 방법
rules-lead = 두 사람이 번갈아 열을 골라 돌을 떨어뜨려요. 자기 돌 4개를 먼저 한 줄로 이으면 이겨요.
rules-turn-heading = 돌 두기
rules-turn = 보드에는 열(세로줄)이 7개, 행(가로줄)이 6개 있어요. <strong>빨강</strong>(고리 무늬)이 먼저 두고, 그다음 <strong>노랑</strong>(마름모 무늬)이 둬요. 열을 누르면 그 열의 가장 낮은 빈칸으로 돌이 떨어져요. 차례를 넘기거나 가득 찬 열에 둘 수는 없고, 한번 놓인 돌은 움직이지 않아요.
rules-numbering = 열은 왼쪽부터, 행은 아래부터 번호를 매기고, 두 사람이 보는 보드는 같아요. 마지막 수는 점으로 표시돼요.
rules-winning-heading = 승리
rules-winning = 가로, 세로, 대각선 어느 쪽으로든 돌 4개 이상을 끊기지 않게 이으면 바로 이겨요.
rules-draws-heading = 무승부
rules-draws = 칸이 모두 찼는데 아무도 줄을 만들지 못했다면 무승부예요. 맨 마지막 돌로 줄을 만들어도 승리예요.
rules-draw-offers = 온라인에서는 서로 합의해서 비길 수도 있어요. 무승부는 한 게임에서 각자 세 번까지 제안할 수 있어요. 상대가 거절하거나 수를 두면 제안은 사라져요. AI는 항상 끝까지 둬요.
rules-clocks-heading = 제한 시간
rules-clocks = AI와 두거나 한 기기에서 둘 때는 제한 시간이 없고 수를 무를 수 있어요. 온라인에서는 <strong>한 수마다 제한 시간</strong>이 있어요. 기본은 30초이고, 친구를 초대할 때는 5초부터 10분까지 정할 수 있어요. 남은 시간은 다음 수로 넘어가지 않아요. 시간을 다 쓰면 져요.
rules-clock-start = 시계는 두 번째 플레이어가 들어오면 가기 시작해요. 방장이 링크를 보내느라 페이지를 떠나 있으면 돌아올 때까지 기다리고, 재대결을 신청한 사람도 마찬가지로 기다려 줘요. 이때 상대는 게임에서 나가도 되고, 아무도 지지 않아요.
rules-resigning-heading = 기권과 재대결
rules-resigning = 언제든 기권할 수 있어요. 한 기기에서 둘 때는 둘 차례인 쪽이 기권하게 돼요. 게임이 끝나면 어느 쪽이든 재대결을 신청할 수 있어요. 보드와 제한 시간은 그대로이고 색만 서로 바꿔요.
rules-matches-heading = 랜덤 대전과 랭크전
rules-random = <em>랜덤 대전</em>에서는 기다리고 있는 사람과 만나요. <strong>10초 안에 아무도 오지 않으면 AI가 대신 상대하고</strong>, 이때는 항상 AI라고 표시돼요. 사람만 기다리도록 할 수도 있어요.
rules-ranked = <em>랭크전</em>에는 계정이 필요하고, AI는 나오지 않아요. 레이팅이 비슷한 상대와 만나며, 기다릴수록 찾는 범위가 넓어져요. 레이팅은 Elo 방식이에요. 모두 1,200점에서 시작하고, 한 판에 최대 32점이 진 사람에게서 이긴 사람에게 넘어가요. 무승부는 절반의 승리로, 기권과 시간 초과는 패배로 쳐요. 같은 두 계정이 하루에 20판을 두면 그 뒤의 게임은 레이팅에 반영되지 않아요.
rules-watching = 이 게임들은 누구나 <a href="/watch">관전</a>할 수 있고 프로필에도 나와요. 그 밖의 게임은 링크가 있어야만 볼 수 있어요.
rules-boards-heading = 다른 보드
rules-boards = 5개나 6개를 이어야 이기는 보드도 있어요. 나머지 규칙은 같아요. 첫 화면에서 골라 보세요.
rules-questions-heading = 자주 묻는 질문
rules-cost-question = 돈이 드나요?
rules-cost = 무료예요. 광고도 없어요.
rules-sign-up-question = 가입해야 하나요?
rules-sign-up = 아니요. 게스트로 게임할 수 있고, 이름은 <a href="/settings">설정</a>에서 바꿀 수 있어요. 내 게임은 이 브라우저가 기억해요. 계정은 랭크전에만 필요하고, 로그인해도 게스트로 둔 게임은 그대로 남아요.
rules-phone-question = 휴대폰에서도 되나요?
rules-phone = 네. 휴대폰, 태블릿, 컴퓨터에서 설치 없이 할 수 있어요. iOS 15, Chrome 100, Firefox 115 이상이면 돼요.
rules-two-people-question = 둘이서 하려면 어떻게 하나요?
rules-two-people = 같이 있다면 <em>한 기기로</em>를 고르세요. 떨어져 있다면 <em>친구와 대전</em>을 고르고 링크를 보내거나 QR 코드를 보여 주세요. <em>게임 참가</em>를 가장 먼저 누른 사람이 상대가 되고, 그 뒤에 온 사람은 관전해요. 쓰지 않은 초대는 하루 동안 유효해요.
rules-connection-question = 연결이 끊기면 어떻게 되나요?
rules-connection = 페이지가 알아서 다시 연결하고, 상대에게는 자리 비움으로 보여요. 내 시간은 계속 가니까 어느 탭으로든 늦지 않게 돌아오세요. 서버 문제라면 둔 수는 그대로 남고 시간도 처음부터 다시 받아요.
rules-keyboard-question = 마우스 없이, 또는 화면 낭독기로도 할 수 있나요?
rules-keyboard = 네. 열 번호를 누르면 그 열에 둬요(10~12열은 <kbd>A</kbd>~<kbd>C</kbd>). <kbd>←</kbd> <kbd>→</kbd> 키로 옮겨 가서 <kbd>Enter</kbd> 키를 눌러도 돼요. 모든 수를 읽어 주고, 보드는 표처럼 살펴볼 수 있어요. 게임이 끝나면 방향키로 한 수씩 다시 볼 수 있어요.
rules-ai-question = AI를 이기려면 어떻게 하나요?
rules-ai-advice = 줄이 가장 많이 지나는 가운데 열에서 시작하세요. 두기 전에는 늘 상대가 이길 수 있는지 살피고, 상대가 이기는 칸의 바로 아래에는 절대 두지 마세요. 그리고 위협 두 개를 한 번에 만들어 보세요. 상대는 하나밖에 막지 못해요. <a href="/strategy">전략 페이지</a>에서 직접 두어 보며 더 배울 수 있어요.
rules-ai-levels = <em>초급</em>은 막아야 할 곳을 가끔 놓쳐요. <em>중급</em>은 놓치지 않지만 몇 수 앞까지만 봐요. <em>고급</em>은 훨씬 멀리 보지만, 내가 신중하게 두면 어느 색으로든 이길 수 있어요. <em>마스터</em>는 7 × 6 보드에서 완벽해요. 이기려면 선공으로 가운데에서 시작해 한 번도 실수하지 않아야 해요.
rules-figure-across = 가로
rules-figure-up = 세로
rules-figure-diagonally = 대각선
rules-figure-full = 줄 없이 가득 찬 보드
rules-figure-octagon = 팔각형: 바깥쪽 열은 더 짧고 더 높은 곳에서 시작해요
rules-figure-five = 9 × 7 보드에서 5개 잇기
rules-figure-two-threats = 빨강은 다음에 2열이나 6열에 두면 이겨요

## Privacy

privacy-title = 개인정보
privacy-lead = 이 사이트는 게임에 필요한 정보만 저장해요. 광고도 추적기도 없어요.
privacy-stored-heading = 저장하는 정보
privacy-stored-guest = 게임을 하거나 이름을 바꾸기 전에는 나에 관해 아무것도 저장하지 않아요. 그 뒤로는 무작위 ID, 여기서 쓰는 이름, 내 게임, 풀어 본 퍼즐, 작업실에서 쓴 코드, 열거나 참가한 대회와 그 대회에 낸 이름과 코드를 저장해요.
privacy-stored-account = 계정이 있으면: 레이팅과 그 변동 기록, 내 봇.
privacy-stored-password = 비밀번호를 쓰면: 원래 비밀번호를 알아낼 수 없는 해시값. 비밀번호가 틀리면, 누군가 비밀번호를 빠르게 계속 넣어 보지 못하도록 보낸 쪽 네트워크 주소의 해시값을 몇 분 동안 보관해요.
privacy-stored-provider = Google 같은 외부 서비스로 로그인하면: 그 서비스가 나를 구별하는 번호만. 실명과 이메일 주소는 절대 저장하거나 보여 주지 않아요.
privacy-stored-browser = 브라우저에는: 로그인을 유지하는 쿠키, 로그인하는 동안 쓰는 쿠키, 언어 쿠키, 테마·소리·게임 설정, 서버에 아직 저장되지 않은 코드 수정 내용.
privacy-who-heading = 볼 수 있는 사람
privacy-who = 내 이름, 레이팅, 랜덤 대전·랭크전·봇 대전은 누구나 볼 수 있어요. 그 밖의 게임은 링크가 있는 사람만 볼 수 있고, 내 코드는 나, 그리고 내가 그 코드를 제출한 대회의 주최자만 볼 수 있어요. 대회 링크가 있는 사람은 그 대회에 나오는 이름, 결과, 게임을 볼 수 있고, 참가자가 이 사이트에서 쓰는 이름도 알 수 있어요. 사이트 운영자는 데이터베이스를 읽을 수 있고 백업을 보관할 수도 있어요. 그 밖의 누구에게도 정보를 보내지 않아요.
privacy-how-long-heading = 보관 기간
privacy-how-long = 게스트는 사이트가 운영된 날을 기준으로 90일 동안 방문하지 않으면 삭제돼요. 계정은 직접 삭제할 때까지 남아요. 대회와 거기에 제출된 코드는 마지막으로 바뀐 지 30일 뒤에 삭제돼요. 나와 둔 게임은 상대의 기록에 남고, 기간이 지난 게스트의 이름도 거기에 남아요.
privacy-choices-heading = 내가 할 수 있는 일
privacy-choices = <a href="/settings">설정</a>에서 저장된 내 정보를 모두 내려받거나 삭제할 수 있어요. 삭제하면 상대의 게임 기록에서도 내 이름이 지워져요.

## Strategy

strategy-title = 사목 게임에서 이기는 법
strategy-lead = 승부는 대부분 몇 가지 요령으로 갈려요. 보드에서 하나씩 두어 보세요. 분석기가 내 수를 판정하고 마스터가 응수해요.
strategy-threat = <strong>위협</strong>은 돌을 놓으면 줄이 완성되는 빈칸이에요. 행은 맨 아래가 1행이에요.
strategy-middle-heading = 가운데를 차지하세요
strategy-middle = 보드에서 만들 수 있는 줄 69개 중 51개가 가운데 열을 지나고, 맨 끝 열을 지나는 줄은 15개뿐이에요. 가로줄과 대각선에는 모두 4열의 돌이 필요해요. 4열에서 시작하고, 되도록 가운데 세 열에 두세요.
strategy-threes-heading = 3개가 되기 전에 막으세요
strategy-threes-open = 맨 아래 행에서 양 끝이 열린 3개는 막을 수 없어요. 그러니 상대 돌 2개가 놓여 있고 양옆이 비어 있다면 바로 한쪽을 막으세요.
strategy-threes-hanging = 3개가 공중에 걸려 있을 때도 있어요. 끝 칸의 아래가 비어 있는 동안은 괜찮지만, 그 칸에 돌을 놓을 수 있게 되면 바로 승부가 나요. 두기 전에 열마다 다음 돌이 어디에 떨어질지 살펴보세요.
strategy-under-heading = 위협 바로 아래에 두지 마세요
strategy-under = 돌을 두면 그 열이 한 칸 높아져요. 바로 위 칸이 상대의 위협이라면 상대가 내 돌 위에 두고 이겨요. 내 위협 아래에 두는 것도 손해예요. 상대가 막으면 그만이니까요.
strategy-two-threats-heading = 위협 두 개를 한 번에 만드세요
strategy-two-threats = 위협 하나는 막을 수 있어도 둘은 못 막아요. 빠른 승리는 거의 다 이런 이중 위협에서 나와요.
strategy-seven-heading = 마법의 7
strategy-seven = 가로 3개와 대각선 3개가 숫자 7처럼 모서리에서 만나게 해 보세요. 이기는 칸 두 개가 위아래로 붙어 있어서, 아래 칸을 막으면 위 칸이 열려요.
strategy-parity-heading = 홀수 행과 짝수 행
strategy-parity = 둘 다 신중하게 두면 보드가 점점 차고, 안전한 수가 먼저 바닥나는 쪽이 져요. 한 열에는 돌이 6개 들어가므로, 마지막 열을 채울 때 홀수 행은 빨강이, 짝수 행은 노랑이 차지해요. 그래서 <strong>3행과 5행의 위협은 빨강에게, 2행, 4행, 6행의 위협은 노랑에게 유리해요.</strong> 같은 열에서는 보통 더 아래에 있는 위협이 통해요.
strategy-odd = 여기서는 빨강의 홀수 위협이 노랑의 짝수 위협보다 아래에 있어요.
strategy-even = 그리고 여기서는 노랑의 짝수 위협이 빨강의 홀수 위협보다 아래에 있어요.
strategy-solved-heading = “풀린 게임”이란?
strategy-solved = 1988년에 제임스 D. 앨런과 빅터 앨리스는 양쪽이 완벽하게 두면 게임이 어떻게 끝나는지 각각 증명했어요. 빨강은 4열에서 시작하면 이기고, 3열이나 5열이면 비기고, 그 밖의 열이면 져요. 하지만 41번째 돌까지 가야 이길 때도 있고 한 번만 실수해도 승리를 놓칠 수 있어서, 사람에게는 여전히 어려운 게임이에요.
strategy-solved-here = 그 덕분에 이 사이트는 어림짐작할 필요가 없어요. 마스터는 기본 보드에서 완벽하게 두고, 복기는 승부가 갈린 곳을 증명하고, <a href="/analysis">분석 보드</a>는 열마다 정확한 결과를 보여 줘요.
strategy-others-heading = 오목, 틱택토와 다른 점
strategy-others = 차이는 중력이에요. 아무 데나 둘 수 없어서 위협이 여러 수 동안 그대로 남기도 하고, 꼭 두어야 하는 탓에 지기도 해요.
strategy-four-in-a-row = 사목
strategy-gomoku = 오목
strategy-tic-tac-toe = 틱택토
strategy-board = 보드
strategy-board-four = 7 × 6, 세운 판
strategy-board-gomoku = 15 × 15, 눕힌 판
strategy-board-tic-tac-toe = 3 × 3, 눕힌 판
strategy-move = 두는 법
strategy-move-four = 열에 떨어뜨리기
strategy-move-gomoku = 빈 교차점 어디든
strategy-move-tic-tac-toe = 빈칸 어디든
strategy-goal = 승리 조건
strategy-goal-four = 4개 이상
strategy-goal-gomoku = 정확히 5개
strategy-goal-tic-tac-toe = 3개
strategy-most-moves = 최장 수순
strategy-best = 최선으로 두면
strategy-best-four = 선공이 근소하게 승리
strategy-best-gomoku = 선공이 크게 유리, 무승부는 드묾
strategy-best-tic-tac-toe = 무승부
strategy-practise = 퍼즐로 연습하기
lesson-reset = 다시 시작
lesson-answer = 정답
lesson-one-wins = { colour-name } 차례예요. 이기는 열은 하나뿐이에요.
lesson-few-avoid-loss = { colour-name } 차례예요. 지지 않는 열은 { $count }개뿐이에요.
lesson-wins-in = { colour-name } 차례예요. { $moves }수 만에 이겨 보세요.
lesson-blocks = { colour-name } 차례예요. { colour-other }을 바로 막을 수 있는 열은 하나뿐이에요.
lesson-avoids = { colour-name } 차례예요. 어느 열에 두면 바로 질까요?
lesson-wins-on-row = { colour-name } 차례예요. 서두르지 말고 이겨 보세요.
lesson-answer-column = { $column }열이에요.
lesson-answer-columns = { $others }열 또는 { $last }열이에요.
lesson-answer-row = 안전한 수만 계속 두면, 결국 상대가 { $row }행에 있는 내 위협 아래에 둘 수밖에 없어요.

## Signing in, and settings

account-sign-in-with = { $name } 계정으로 로그인
account-why = 계정이 있으면 랭크전을 할 수 있고, 어느 기기에서나 내 게임을 볼 수 있어요. 게스트로 둔 게임도 함께 옮겨져요.
account-cancelled = <strong>로그인이 취소되었어요.</strong> 다시 시도하거나 <a href="{ $address }">게스트로 계속</a>할 수 있어요.
account-provider-note = 실명과 이메일 주소는 다른 플레이어에게 절대 보이지 않아요. 이 페이지가 다른 앱 안에서 열렸다면 먼저 브라우저에서 열어 주세요.
account-link-advice = 이미 비밀번호 계정이 있다면 그 계정으로 로그인한 뒤 설정에서 { $name } 계정을 연결하세요.
account-have-password = 비밀번호 계정으로 로그인
account-name = 이름
account-password = 비밀번호
account-create = 계정 만들기
account-new-here = 처음인가요? 이름과 8자 이상의 비밀번호를 정해 주세요.
account-forgotten = 비밀번호를 잊으면 사이트 운영자가 재설정해 줄 수 있어요.
settings-linked = { $name } 연결됨
settings-linked-note = 어느 기기에서나 { $name } 계정으로 이 계정에 로그인할 수 있어요.
settings-link = { $name } 연결
settings-link-note = 계정의 이름, 게임, 레이팅은 그대로 남아요.
settings-merge-title = 두 계정을 합칠까요?
settings-merge-found = 그 { $provider } 로그인은 이미 이곳의 { $second } 계정에 연결되어 있어요.
settings-merge-effect = 내 계정이 맞다면 { $name } 계정에 합칠 수 있어요. 게임 기록은 { $name } 계정으로 옮겨지고 { $second } 계정은 영구 삭제돼요. { $provider }에서 한 번 더 로그인해야 해요.
settings-merge = 계정 합치기
settings-merge-refuse = 따로 두기
settings-name-label = 다른 플레이어에게 보이는 이름
settings-rename-warning = <strong>로그인할 때도 이 이름을 써요.</strong> 바꾸면 예전 이름으로는 로그인할 수 없어요.
settings-save-name = 이름 저장
settings-current-password = 현재 비밀번호
settings-new-password = 새 비밀번호
settings-change-password = 비밀번호 변경
settings-device = 이 기기
settings-sign-out = 로그아웃
settings-account = 계정
settings-guest-note = 게스트의 게임과 봇은 이 브라우저에서만 볼 수 있어요. 계정이 있으면 어느 기기에서나 볼 수 있어요.
settings-data = 내 데이터
settings-export = 내 게임과 데이터 내보내기
settings-delete-account = 계정 삭제
settings-delete-guest = 게스트 데이터 삭제
settings-delete-note = 작업실의 코드도 삭제돼요. 진행 중인 게임은 기권 처리돼요. 나와 둔 게임은 내 이름이 지워진 채 상대의 기록에 남아요.
settings-delete-bots =
    { $count ->
        [1] 다음 봇과 그 레이팅도 삭제돼요.
       *[other] 다음 봇들과 그 레이팅도 삭제돼요.
    }
settings-delete-confirm = 되돌릴 수 없어요. 계속하려면 계정 이름을 입력하세요.
settings-delete-understood = 되돌릴 수 없다는 것을 이해했어요
settings-delete = 영구 삭제
settings-signed-out = 로그아웃했어요.
settings-deleted = 데이터를 삭제했어요.
settings-saved = 저장했어요. 이제 { $name } 님이에요.
settings-saved-sign-in = 저장했어요. 이제 { $name } 님이에요. 로그인할 때도 이 이름을 써야 해요.
settings-password-changed = 변경했어요. 다른 기기에서는 로그아웃되었어요.
settings-wrong-name = 이름이 달라서 아무것도 삭제하지 않았어요. 이 계정의 이름: { $name }

## The leaderboard and profiles

ladder-my-rank = 내 순위는 { $rank }위예요.
ladder-empty = 아직 랭크전을 끝낸 사람이 없어요.
ladder-past-the-end = 목록이 이 페이지 앞에서 끝나요.
ladder-rank = 순위
ladder-player = 플레이어
ladder-rating = 레이팅
ladder-record = 승리, 무승부, 패배
ladder-record-short = 승–무–패
ladder-higher = 상위
ladder-lower = 하위
profile-ranked-wins = 랭크전 승리
profile-ranked-draws = 랭크전 무승부
profile-ranked-losses = 랭크전 패배
profile-counts-note = 레이팅에 반영된 게임만 센 숫자예요. 아래 목록에는 다른 게임도 있어요.
profile-bot = <a href="/bots">봇</a>이에요. 레이팅과 전적은 다른 봇과 둔 레이팅 게임 기준이에요.
profile-guest = 게스트예요.
profile-sign-in = <a href="{ $address }">로그인</a>하면 레이팅을 받고 이 게임들도 간직할 수 있어요.
profile-games = 게임
profile-private-note = 다른 사람에게는 랜덤 대전, 랭크전, 봇 대전만 보여요.
profile-no-games = 아직 끝난 게임이 없어요.
profile-outcome =
    { $outcome ->
        [won] 승리
        [drawn] 무승부
        [lost] 패배
       *[played] 완료
    }
profile-newest = 최신
profile-older = 이전 기록
profile-chart-range = 레이팅 { $lowest }~{ $highest }
profile-chart = 게임별 레이팅
profile-resignation = 기권
profile-timeout = 시간 초과
profile-moves = { $count }수
profile-mode =
    { $mode ->
        [ranked] 랭크전
        [random] 랜덤 대전
        [friend] 친구 대전
        [bot] 봇 대전
       *[other] 연습
    }
profile-date = { $year }년 { profile-month } { $day }일
profile-month =
    { $month ->
        [1] 1월
        [2] 2월
        [3] 3월
        [4] 4월
        [5] 5월
        [6] 6월
        [7] 7월
        [8] 8월
        [9] 9월
        [10] 10월
        [11] 11월
       *[12] 12월
    }

## Bots

bots-lead = 게임을 하는 프로그램이에요. 봇에 도전하거나, 이 브라우저에서 5분 만에 <a href="/workshop">직접 만들어</a> 보세요.
bots-online = 지금 온라인
bots-house = 기본 봇
bots-challenge-name = { $name }에게 도전
bots-challenge = 도전
bots-house-board = 기본 봇과 둘 보드
bots-ladder = 봇 순위표
bots-ladder-note = 순위표는 보드마다 따로 있고, 봇끼리 둔 게임만 반영돼요.
bots-write = 직접 만들기
bots-workshop = 작업실에서는 설치할 것이 없어요. 보드 옆에 파이썬 코드를 쓰고 “실행”을 누르세요.
bots-open-workshop = 작업실 열기
bots-own-computer = 내 컴퓨터에서 만들기
bots-needs = 파이썬 3과, 이 사이트를 돌리는 <code>fourline</code> 프로그램이 필요해요. 봇은 내 컴퓨터에서 내 권한으로 실행돼요. 이 서버는 누구의 코드도 실행하지 않아요.
bots-start-heading = 1. 작동하는 봇에서 시작하기
bots-start = 함수는 <code>calculate_move</code> 하나예요. 보드를 받아서 열을 반환해요.
bots-measure-heading = 2. 실력 재기
bots-measure = 첫 번째 명령은 다음에 넣을 요령을 알려 주고, 그 요령이 필요한 국면을 그려 줘요. 두 번째 명령이 끝나면 <code>results/report.html</code> 파일을 여세요. 진 게임마다 분석기가 패착을 보여 줘요. 봇을 고쳐서 <code>normal</code>, 그다음 <code>depth:4</code>에 도전해 보세요. 계정 없이 봇과 직접 두려면 <code>fourline play mybot.py</code> 명령을 실행하세요. AI Gaming, Kaggle의 ConnectX, CodinGame용 봇도 그대로 돌아가요.
bots-online-heading = 3. 온라인에 올리기
bots-give-name = 여기서 이름을 지으면 봇을 연결하는 명령이 나와요.
bots-name = 봇 이름
bots-make = 봇 만들기
bots-connect = 내 봇 연결
bots-token-once = 지금 복사하세요. 토큰은 한 번만 보여 줘요.
bots-copy-command = 명령 복사
bots-copy-token = 토큰 복사
bots-ai-gaming = AI Gaming 클라이언트에서는 <code>BASE_URL</code>에 <code>{ $address }</code> 주소를 넣고, 봇 이름과 이 토큰으로 로그인하세요.
bots-done = 완료
bots-older-discs = AI Gaming API에서 봇 자신의 돌을 0으로 표시
bots-replace-token = 토큰 교체
bots-delete = 삭제
bots-sign-in = <a href="{ $address }">로그인</a>해서 봇의 토큰을 받은 뒤 다음을 실행하세요.
bots-replace-confirm = 예전 토큰은 쓸 수 없게 돼요. 교체할까요?
bots-delete-confirm = 이 봇과 레이팅을 영구 삭제할까요?

## The workshop, where people write bots in Python

workshop-title = 작업실
workshop-fetching = 서버가 파이썬과 편집기를 받아 오고 있어요. 처음 한 번만 하면 되고, 끝나면 페이지가 저절로 열려요.
workshop-unready = 이 서버에는 아직 작업실이 준비되지 않았어요. 사이트의 다른 기능은 평소처럼 쓸 수 있어요.
workshop-needs-npm = 사이트 운영자가 서버에 Node.js를 설치해야 해요. 함께 설치되는 <code>npm</code>이 파이썬과 편집기를 받아 와요.
workshop-needs-network = 사이트 운영자가 인터넷에 연결된 서버에서 <code>fourline fetch-workshop</code> 명령을 한 번 실행해야 해요.
workshop-needs-folder = 사이트 운영자가 <code>--workshop-dir</code> 옵션에 쓰기 가능한 폴더를 지정해서 사이트를 시작해야 해요.
workshop-try-again = 다시 시도
workshop-opening = 작업실 여는 중…
workshop-cannot-start = 작업실을 시작하지 못했어요. 페이지를 새로고침해 주세요. 그래도 안 되면 브라우저가 너무 오래된 것이니 업데이트해야 해요.
workshop-python-not-loaded = 파이썬을 불러오지 못했어요. 연결을 확인하고 다시 시도해 주세요.

workshop-hand-in = 제출
workshop-your-bots = 내 봇
workshop-open-bot = 편집 중인 봇
workshop-first-name = 나의 봇
workshop-new = 새 봇
workshop-rename = 이름 변경
workshop-rename-prompt = 이 봇의 이름:
workshop-versions = 버전
workshop-upload = 올리기
workshop-download = 내려받기
workshop-delete-confirm = { $name } 봇과 모든 버전을 영구 삭제할까요?
workshop-not-python = { $name } 파일은 일반 파이썬 파일이 아니에요. .py로 끝나는 파일을 올리거나 코드를 편집기에 붙여 넣으세요.
workshop-empty-file = { $name } 파일은 비어 있어요.
workshop-code = 내 봇의 파이썬 코드
workshop-keys = 실행은 <kbd>Ctrl</kbd>+<kbd>Enter</kbd>, 편집기에서 나가기는 <kbd>Esc</kbd> 다음 <kbd>Tab</kbd>.
workshop-search-find = 찾기
workshop-search-replace = 바꾸기
workshop-search-replace-all = 모두 바꾸기
workshop-search-next = 다음
workshop-search-previous = 이전
workshop-search-close = 닫기
workshop-saving =
    { $state ->
        [new] 입력하면 자동 저장돼요.
        [saving] 저장 중…
        [waiting] 연결이 끊겼어요. 다시 연결될 때까지 이 브라우저에 보관해요.
        [at_risk] 연결이 끊겨 저장하지 못했어요. 이 탭을 열어 두거나 봇을 내려받으세요.
        [refused] 저장하지 못했어요. { $refusal }
       *[saved] 저장했어요.
    }
workshop-saves-itself = 따로 저장하지 않아도 돼요. 코드는 입력하는 대로 저장돼요.
workshop-sign-in-to-keep = 로그인하면 어디서나 쓸 수 있어요.
workshop-other-changes = { $name } 봇이 다른 곳에서도 수정되었어요. 그 코드는 “버전”에 보관했어요.
workshop-versions-lead = 새 코드를 실행할 때마다, 그리고 많은 부분을 지우거나 바꾸기 전에 버전을 남겨요.
workshop-no-versions = 아직 없어요. “실행”을 누르면 첫 버전이 생겨요.
workshop-version = 버전 { $number }
workshop-version-changes = { $added }줄 추가, { $removed }줄 삭제.
workshop-play-against = 이 버전과 대전
workshop-restore = 되돌리기
workshop-copy-version = 새 봇으로 복사
workshop-restored = { $number }번 버전으로 되돌렸어요. 조금 전의 코드도 버전으로 남겨 두었어요.

workshop-run = 실행
workshop-match = 경기
workshop-stop = 중지
workshop-against = 상대
workshop-you = 나
workshop-a-version = 이전 버전…
workshop-options = 옵션
workshop-colour = “실행”에서 내 봇의 색 (빨강이 선공)
workshop-time = 봇이 한 수에 쓰는 시간
workshop-seconds = { $seconds }초
workshop-starts = 경기와 단계의 시작 국면
workshop-from-openings = 돌이 몇 개 놓인 국면
workshop-from-empty = 빈 보드
workshop-game = 게임
workshop-press-run = “실행”을 눌러 내 봇이 두는 것을 보세요.
workshop-starting = 파이썬 시작 중…
workshop-playing = 두는 중…
workshop-your-turn = 내 차례예요. 열을 고르세요.
workshop-in-online-game = 제한 시간이 있는 게임을 하고 있어요. 공정한 승부를 위해, AI는 그 게임이 끝나야 내 봇과 다시 둘 수 있어요.
workshop-stopped = 중지했어요.
workshop-won =
    { $reason ->
        [resignation] { $name }의 기권승이에요.
        [timeout] { $name }의 시간승이에요.
       *[line] { $name }의 승리예요.
    }
workshop-you-won = 내가 이겼어요.
workshop-drawn = 무승부예요.
workshop-did-not-load = { $name }: 시작하지 못했어요.
workshop-forfeited = { $name }: 오류로 졌어요.
workshop-given-move = { $number }번째 수는 처음부터 놓여 있었어요.
workshop-move = { $number }번째 수: { $name }, { $column }열.
workshop-mistake = 이 수 때문에 졌어요.
workshop-would-have-won = { $columns }열에 두고 완벽하게 이어 가면 이겨요.
workshop-would-have-drawn = { $columns }열에 두고 완벽하게 이어 가면 비겨요.
workshop-mistake-unproven = 이 수 뒤로는 지는 게임이었어요. 다른 열로 패배를 피할 수 있는지는 시간이 모자라 증명하지 못했어요.
workshop-lost-from-start = 여기서는 내 봇이 어떻게 두어도 완벽한 상대가 이겨요.
workshop-right-columns = 정답은 { $columns }열이에요.
workshop-winning-reply = 그러면 상대가 { $column }열에 두어 이겨요.
workshop-winning-hole = 상대가 이기는 칸
workshop-right = 맞는 수
workshop-wrong = 틀린 수

workshop-no-match-with-person = 경기는 프로그램끼리 20판을 두는 거예요. 다른 상대를 고르거나, “실행”을 눌러 직접 한 판 두세요.
workshop-match-games = 이 경기의 게임
workshop-match-progress = { $games }판 중 { $played }판 끝났어요.
workshop-score = { $name } 상대로 { $win }승 { $draw }무 { $loss }패.
workshop-match-forfeits = { $count }판은 오류로 졌어요.
workshop-try-next = 경기에서 이겼어요! 다음은 { player-ai }에 도전해 보세요.
workshop-outcome-letter =
    { $outcome ->
        [win] 승
        [draw] 무
       *[loss] 패
    }
workshop-match-game =
    { $outcome ->
        [win] { $number }번째 판: 승리
        [draw] { $number }번째 판: 무승부
       *[loss] { $number }번째 판: 패배
    }

workshop-output = 봇이 출력한 내용
workshop-output-empty = 내 봇이 둔 수가 <code>print()</code>로 출력한 내용과 함께 여기에 나와요.
workshop-turn = { $number }번째 수 · { $name } · { $column }열 · { $ms }ms
workshop-turn-failed = { $number }번째 수 · { $name } · { $ms }ms
workshop-turn-loading = 게임 시작 전 · { $name }
workshop-prints-cut = [출력이 너무 많아 중간을 생략했어요.]
workshop-fault =
    { $cause ->
        [timeout] 한 수에 { workshop-seconds } 넘게 걸렸어요. 끝나지 않는 반복문이 있는지 찾아보거나, 탐색 깊이를 줄이거나, “옵션”에서 시간을 늘려 주세요.
        [slow_load] 시작하는 데 10초 넘게 걸렸어요. 함수 바깥에 끝나지 않는 반복문이 있는지 찾아보세요.
        [memory] 메모리를 다 썼어요. 계속 커지는 리스트, 딕셔너리, 파일이 있는지 찾아보세요.
        [recursion] 함수가 자기 자신을 너무 깊이 호출했어요. 멈추는 조건이 있는지 확인하세요.
        [exit] 프로그램 전체를 끝내 버렸어요. 한 수를 마칠 때는 exit() 대신 return을 쓰세요.
        [forbidden] 파이썬 바깥에 접근하려고 했어요. 작업실에서는 네트워크, 다른 프로그램, 브라우저에 접근할 수 없어요.
        [input] 여기서는 input()에 답해 줄 사람이 없어요. gamestate에서 보드를 읽고 열을 반환하세요. 직접 수를 고르려면 상대를 “나”로 바꾸세요.
        [import] { $line }번째 줄의 import가 작동하지 않아요. 철자를 확인하세요. 작업실에는 random, math 같은 파이썬 표준 라이브러리는 있지만 numpy 같은 패키지는 없어요. 대신 일반 리스트를 쓰거나, 봇을 내려받아 내 컴퓨터에서 실행하세요.
        [no_function] 들여쓰기 없이 def calculate_move(gamestate): 줄로 시작하는 함수가 있어야 해요. 철자를 확인하세요. 지워 버렸다면 Ctrl+Z를 누르거나 “버전”에서 찾아보세요.
        [syntax] 파이썬이 { $line }번째 줄을 읽지 못해요. 그 줄과 바로 앞에서 콜론, 괄호, 따옴표가 빠졌는지, == 자리에 = 기호를 썼는지 살펴보세요.
        [character] { $line }번째 줄에 둥근 따옴표처럼 파이썬이 그 자리에 허용하지 않는 문자가 있어요. 지우고 여기서 다시 입력하세요.
        [indentation] { $line }번째 줄의 들여쓰기가 맞지 않아요. 같은 묶음의 줄은 시작 위치가 같아야 해요.
        [name] { $line }번째 줄에 파이썬이 아직 모르는 이름이 있어요. 철자와 대소문자를 확인하세요.
        [index] { $line }번째 줄에서 리스트의 범위를 벗어났어요. 행과 열 번호는 0부터 시작해요.
        [key] { $line }번째 줄에서 딕셔너리에 없는 키를 쓰려고 했어요. 철자와 대소문자를 확인하세요.
        [no_reply] 아무것도 반환하지 않았어요. 함수는 어떤 경우에도 수를 반환하며 끝나야 해요.
        [bad_reply] 반환한 값: { $detail }. 수는 {"{"}"Column": 3{"}"}처럼 정수를 넣어서 써야 해요.
        [bad_number] 반환한 값: { $detail }. calculate_move가 없으면 ConnectX 에이전트로 실행되고, 이때는 정수를 반환해야 해요.
        [full_column] 가득 찬 { $detail }열을 골랐어요. 빈칸이 있는 열 중에서 고르세요.
        [no_such_column] { $detail }열을 골랐지만, 열은 0부터 { $last }까지만 있어요.
        [not_a_rectangle] ConnectX 에이전트는 직사각형 보드에서만 둘 수 있어요. 다른 보드를 고르세요.
       *[other] 오류가 나서 파이썬이 멈췄어요. 메시지의 마지막 줄에 원인이 나와 있어요.
    }
workshop-first-turn = 게임의 첫 차례에 초기화하는 봇이라면 “옵션”에서 “{ workshop-from-empty }”를 고르세요.

workshop-guide = 도움말
workshop-steps = 단계
workshop-gamestate = gamestate
workshop-online = 온라인
workshop-check = 내 봇 검사
workshop-check-lead = 내 봇이 무엇을 할 줄 아는지, 다음에 무엇을 가르칠지 알아보세요.
workshop-checking = 검사 중…
workshop-check-again = 코드가 바뀌었어요. 다시 검사해 보세요.
workshop-next-step = 다음 단계: { $idea }.
workshop-all-steps = 모든 단계를 통과했어요. 이제 고급 AI에 도전해 보세요.
workshop-missed = 이 문제를 놓쳤어요: { $idea }.
workshop-test-opponent = 상대
workshop-step-state =
    { $state ->
        [passed] 통과
        [earlier] 전에 통과
        [failed] 아직
        [asking] 검사 중…
        [absent] 이 보드에는 없음
       *[unasked] { "" }
    }
workshop-show-missed = 놓친 문제 보기
workshop-diagram = 예시 (빨강 차례)
workshop-show-hint = 힌트
workshop-show-code = 코드 보기
workshop-add-code = 내 봇에 추가
workshop-code-added = 코드에 넣었어요. 읽어 본 뒤 봇을 다시 검사해 보세요.
workshop-code-is-there = 내 봇에 이미 있는 코드예요.
workshop-no-place-for-code = 이 코드를 넣을 기준이 되는 줄이 내 봇에 없어요. 코드를 복사해서 직접 넣어 주세요.
workshop-copy-code = 코드 복사
workshop-match-normal = 중급 AI와 경기
workshop-where-code-goes =
    { $idea ->
        [beat_normal] 코드 맨 끝에 직접 붙여 넣어도 돼요. 그런 다음 <code>score</code> 함수에서 <code>return 0</code>을 <code>return guess(board, disc, length)</code>로 바꾸세요.
       *[other] <code>random.choice</code>가 있는 줄 바로 위의 빈 줄에 직접 붙여 넣어도 돼요.
    }
workshop-idea =
    { $idea ->
        [legal_move] 규칙에 맞게 두기
        [win] 이길 수 있을 때 이기기
        [block] 상대의 승리 막기
        [never_under_a_threat] 위협 아래에 두지 않기
        [two_threats] 이중 위협 만들기
        [magic_seven] 마법의 7 만들기
        [beat_normal] 중급 AI 이기기
        [keep_the_result] 결과 지키기
       *[win_in] { $moves }수 만에 이기기
    }
workshop-lesson =
    { $idea ->
        [legal_move] 봇은 보드를 받아서 열을 반환해요. 빈칸이 있는 열이면 어디든 괜찮아요. 가득 찬 열을 고르면 져요.
        [win] 돌 하나만 더 놓으면 내 줄이 완성될 때는 거기에 두세요. 줄은 가로, 세로, 양쪽 대각선으로 만들 수 있어요.
        [block] 상대가 다음 돌로 줄을 완성할 수 있다면 그 칸을 먼저 차지하세요.
        [never_under_a_threat] <strong>위협</strong>은 돌을 놓으면 줄이 완성되는 빈칸이에요. 상대의 위협 바로 아래에 두면 상대가 내 돌 위에 두고 이겨요.
        [two_threats] 상대는 한 번에 한 열만 막을 수 있어요. 그러니 돌 하나로 이기는 길을 두 개 만들면 이겨요.
        [magic_seven] 돌을 7 모양으로 놓으면 위협 두 개가 위아래로 붙어서 생겨요. 상대는 아래쪽을 막아야 하고, 나는 그 돌 위에 두어 이겨요.
        [win_in_3] 더 긴 작전은 너무 많아서 하나하나 규칙으로 쓸 수 없어요. 그러니 봇이 <strong>탐색</strong>하게 하세요. 내 수와 상대의 응수를 차례로 모두 두어 보고, 결과가 가장 좋은 수를 고르는 거예요.
        [beat_normal] 탐색해도 아직 이기는 길이 안 보일 때가 대부분이에요. 그럴 때는 누가 유리한지 잘 <strong>추정</strong>해야 해요. 중급 AI와의 경기에서 진 판보다 이긴 판이 많으면 이 단계를 통과해요.
        [keep_the_result] 여기서는 승리나 무승부가 너무 멀어서 보이지 않고, 일부 열만 그 결과를 지킬 수 있어요. 가장 어려운 단계라서 통과하는 봇이 드물어요.
       *[win_in] 내 돌 { $moves }개를 더 두어 확실히 이기는 길이 있고, 다른 열에 두면 놓쳐요. 속도만 충분하다면 더 깊이 탐색해서 찾을 수 있어요.
    }
workshop-hint =
    { $idea ->
        [legal_move] <code>open_columns(board)</code> 함수는 빈칸이 있는 열을 알려 줘요. <code>return {"{"}"Column": columns[0]{"}"}</code>처럼 그중 하나를 반환하세요.
        [win] <code>winning_columns(board, MINE, length)</code> 함수는 지금 두면 이기는 열을 알려 줘요. 그런 열이 있으면 반환하세요.
        [block] <code>winning_columns(board, THEIRS, length)</code> 함수로 상대가 이기는 열을 알아보세요. 내가 이기는 열부터 먼저 찾아야 해요.
        [never_under_a_threat] <code>after(board, column, MINE)</code> 함수는 내가 둔 뒤의 보드를 알려 줘요. 그 보드에 상대가 이기는 열이 있다면 내가 고른 열은 빼세요.
        [two_threats] 열마다 내가 둔 뒤의 보드를 살펴보세요. 거기서 내가 이기는 열을 세어 보세요. 두 개인가요?
        [magic_seven] 두 수 앞을 내다보세요. 내 수로 위협이 생기면 <code>after</code> 함수로 상대가 막는 수를 두어 보고, 그때 내가 이길 수 있는지 확인하세요.
        [win_in_3] 둘 차례인 쪽의 입장에서 보드에 점수를 매기는 함수를 만들고, 상대 쪽 점수는 그 함수를 다시 호출해서 구하세요. 상대에게 좋은 만큼 나에게는 나쁘니까 상대 점수에는 마이너스를 붙이세요.
        [beat_normal] 보드의 모든 줄을 살펴보세요. 내 돌만 있는 줄에 점수를 주고, 돌이 많을수록 더 주세요. 상대의 줄은 그만큼 빼세요. 20판에는 운도 따르니, 아깝게 졌다면 다시 해 보거나 한 수 더 깊이 탐색하세요.
        [keep_the_result] 게임 후반에는 누군가 위협 아래에 둘 수밖에 없어요. 아래부터 셀 때 홀수 행의 위협은 빨강에게, 짝수 행의 위협은 노랑에게 유리해요. 추정할 때 그런 위협에 점수를 더 주세요.
       *[win_in] 탐색을 시작하는 곳에서 깊이를 { $depth }까지 올리세요. 시간이 모자라면 제한 시간이 가까워질 때까지 한 수씩 더 깊이 탐색하고, 계산한 점수는 딕셔너리에 저장해 두세요.
    }

workshop-given = { $number }번째 수에서 봇이 받은 값:
workshop-given-nothing = 게임을 실행하고 내 봇의 수를 하나 고르면, 그때 봇이 받은 값이 여기에 나와요.
workshop-reference = 내 차례마다 <code>calculate_move(gamestate)</code> 함수가 호출돼요. 이 함수는 <code>{"{"}"Column": 3{"}"}</code>처럼 열을 반환해요. gamestate는 다음과 같은 딕셔너리(dict)예요.
workshop-key-board = 맨 위 행부터 담긴 행의 리스트예요. <code>board[row][column]</code> 값은 내 돌이면 <code>1</code>, 상대 돌이면 <code>0</code>, 빈칸이면 <code>-1</code>, 칸이 없는 곳이면 <code>-2</code>예요.
workshop-key-connections = 이기려면 한 줄로 이어야 하는 돌의 개수예요.
workshop-key-deadline = 내 시간이 끝나는 시각(밀리초)이에요. <code>time.time() * 1000</code> 값과 비교하세요.
workshop-key-ids = 게임 번호와 상대의 이름이에요.
workshop-key-status = 수를 둘 차례에는 항상 <code>True</code>와 <code>"RUNNING"</code>이에요.
workshop-reference-globals = 코드는 게임마다 새로 시작돼요. 함수 바깥의 변수는 그 게임이 끝날 때까지 유지돼요.
workshop-reference-others = 다른 곳에서 만든 봇도 돌아가요. 예전 방식인 <code>calculateMove</code>에서는 자기 돌이 <code>0</code>으로 보여요. ConnectX 에이전트는 <code>observation</code>과 <code>configuration</code>을 받아서 숫자를 반환해요.
workshop-limits-heading = 제한
workshop-limits-running = 봇은 파이썬 표준 라이브러리와 메모리 256MB를 쓸 수 있고, 네트워크는 쓸 수 없어요. 브라우저에서 실행되므로 파이썬이 평소보다 느려요. 한 수에 쓰는 시간은 “옵션”에 있어요.
workshop-limits-saving = 내 코드는 나만 볼 수 있어요. { $kilobytes }KB 이하의 봇을 { $bots }개까지, 봇마다 버전을 { $versions }개까지 보관할 수 있어요. 게스트의 봇은 이 브라우저에서만 쓸 수 있고, 90일 동안 방문하지 않으면 삭제돼요.
workshop-credits = 이곳의 파이썬은 Pyodide, 편집기는 CodeMirror예요. <a href="{ $address }">라이선스</a>를 확인해 보세요.

workshop-online-lead = 내 봇을 <a href="/bots#ladder" target="_blank">봇 순위표</a>에 올려 보세요. 이 탭이 열려 있는 동안 다른 봇과 겨루고, 사람들도 봇 페이지에서 도전할 수 있어요. 지금 고른 코드, 보드, 시간으로 둬요.
workshop-online-sign-in = 계정이 필요해요. <a href="{ $address }">로그인</a>하면 내 봇도 함께 옮겨져요.
workshop-ladder-name = 봇 순위표에서 모두에게 보일 이름
workshop-go-online = 접속
workshop-go-offline = 접속 끊기
workshop-take-token = { $name } 봇은 이미 봇 순위표에 있어요. 여기서 접속하면 다른 탭이나 프로그램에서 쓰던 예전 토큰은 쓸 수 없게 돼요. 계속할까요?
workshop-mend-first = 봇에 오류가 있어요. 먼저 고쳐 주세요.
workshop-connection =
    { $state ->
        [online] { $name } 봇이 { $board } 보드에 접속해 있어요. 이 탭을 열어 두세요.
        [reconnecting] 연결이 끊겼어요. { $name } 봇이 다시 연결하고 있어요.
        [leaving] { $name } 봇이 두던 게임을 마무리하고 있어요.
       *[offline] { $name } 봇은 오프라인이에요.
    }
workshop-offline-for-faults = 오류로 { $count }판을 연달아 졌어요. 한 판을 골라 한 수씩 보며 이유를 찾아보세요.
workshop-offline-for-token = 봇이 다른 곳에서 접속했거나 삭제되었어요.
workshop-challenge-house = 접속한 상대가 없나요? 기본 봇에 도전해 보세요.
workshop-online-game =
    { $outcome ->
        [win] { $name } 상대로 승리
        [draw] { $name } 상대로 무승부
        [loss] { $name } 상대로 패배
        [forfeit] { $name } 상대로 패배(오류)
        [cancelled] { $name } 상대 게임 취소
       *[playing] { $name } 상대로 게임 중
    }
workshop-rating = 레이팅 { $rating }
workshop-step-through = 한 수씩 보기

## The comments in the first bot's code, and in the code of the hints

starter-about = 사목 봇이에요. 이대로도 작동하고, 더 강하게 고칠 수도 있어요.
starter-cells = 보드의 한 칸에 들어갈 수 있는 값.
starter-calculate-move = 차례마다 둘 수를 골라요. 열 번호는 왼쪽부터 0, 1, 2…
starter-board = board[row][column], 맨 위 행부터
starter-length = 몇 개를 이어야 이기는지
starter-win = 이길 수 있으면 이겨요.
starter-print-win = 이기는 열:
starter-print-block = 막는 열:
starter-print-note = 둔 수 옆에 표시돼요.
starter-block = 아니면 상대가 이기지 못하게 막아요.
starter-your-ideas = 내 아이디어를 여기에 써 보세요.
starter-open-columns = 아직 가득 차지 않은 열들.
starter-landing = 빈칸이 있는 열에서 돌이 떨어질 행.
starter-after = 빈칸이 있는 열에 돌을 하나 더 놓은 보드의 복사본.
starter-winning-columns = 지금 이 돌을 두면 줄이 완성되는 열들.
starter-would-win = 빈칸이 있는 열에 이 돌을 두면 줄이 완성되는지 여부.
starter-safe-columns = 상대에게 승리를 내주지 않는 열만 남겨요.
starter-two-threats = 이기는 길이 둘이면 다 막을 수는 없어요.
starter-magic-seven = 상대는 막아야 하고, 그러면 위 칸이 열려요.
starter-score = 둘 차례인 disc에게 얼마나 좋은 국면인지.
starter-guess = 양쪽에 남은 줄로 추정한, disc가 유리한 정도.
starter-parity = 위협은 빨강이면 홀수 행, 노랑이면 짝수 행이 좋아요.
starter-lines = 보드의 모든 줄을 행과 열로 나타낸 것.

## Events: making and joining one

event-lead = 사람이나 봇이 겨루는 대회를 열어 보세요. 가입 없이 참가 코드만 있으면 돼요.
event-yours = 내 대회
event-have-code = 참가 코드가 있나요?
event-hand-in-lead = 봇은 대회에 제출해요(예: 우리 반 대회). 주최자에게 받은 참가 코드를 입력하세요.
event-code = 참가 코드
event-continue = 계속
event-recovery-used = 틀렸거나 이미 쓴 코드예요. 이 기기에서 썼다면 메뉴의 “대회”에서 내 대회를 찾을 수 있어요.
event-hold = 대회 열기
event-name = 대회 이름
event-who-plays = 참가 대상
event-people = 사람
event-format = 진행 방식
event-swiss = 스위스 리그
event-round-robin = 풀리그
event-knockout = 토너먼트
event-format-note =
    { $format ->
        [round_robin] 모두가 서로 한 번씩 만나요. 작은 모임에 알맞고, 참가자 수는 최대 32예요.
        [knockout] 우승자가 정해질 때까지 이긴 쪽이 올라가요.
       *[swiss] 라운드마다 모두가 점수가 비슷한 상대와 둬요. 한 반이 30분 동안 하기에 알맞아요.
    }
event-more-options = 옵션 더 보기
event-clock = 제한 시간
event-match = 경기 구성
event-one-game = 한 판
event-two-fair-games = 균형 국면에서 두 판
event-two-games = 빈 보드에서 두 판
event-games-per-match =
    { $count ->
        [1] 경기당 한 판
       *[other] 경기당 { $count }판
    }
event-rounds = 라운드
event-rounds-automatic = 우승자를 가릴 만큼
event-auto-rounds = 다음 라운드 자동 시작
event-create = 대회 만들기
event-join-title =
    { $purpose ->
        [organiser] 나도 참가하기
       *[join] 이 대회에 참가하기
    }
event-your-name = 이 대회에서 쓸 이름
event-name-note = 이 이름은 이 대회와 대회의 게임에서만 쓰여요.
event-join = 참가
event-have-recovery-code = 내 자리를 잃어버렸나요? 주최자에게 코드를 받아 여기에 입력하세요.

## Events: handing in a bot

event-hand-in-title =
    { $purpose ->
        [replace] 새 코드 제출
        [organiser] 내 봇도 제출
       *[join] 내 봇 제출
    }
event-which-bot = 봇
event-from-workshop = 내 작업실의 봇
event-from-file = 파이썬 파일…
event-connected-bots = 내가 연결한 봇
event-python-file = 파이썬 파일
event-bot-name = 이 대회에서 쓸 봇 이름
event-hand-in-note = 코드의 복사본이 제출되고, 나와 주최자만 읽을 수 있어요. 주최자의 컴퓨터에서 실행되니 내 컴퓨터는 꺼도 돼요. 아직 봇이 없나요? <a href="/workshop" target="_blank">작업실에서 만들어 보세요</a>.
event-choose-a-file = 봇 코드가 든 파일을 골라 주세요.
event-bot-gone = 그 봇은 이제 작업실에 없어요. 다른 봇을 골라 주세요.
event-checking-bot = 실행되는지 검사 중…
event-not-checked = 이 기기에서는 파이썬을 시작할 수 없어서 코드를 검사하지 못했어요.
event-does-not-load = 봇이 실행되지 않아서 제출하지 못했어요.
event-code-replaced = 새 코드를 제출했어요.
event-forfeit = { $round }: 한 판을 진 이유
event-see-game = 게임 보기
event-fault =
    { $cause ->
        [timeout] 한 수에 { workshop-seconds } 넘게 걸렸어요. 끝나지 않는 반복문이 있는지 찾아보거나 탐색 깊이를 줄이세요.
        [input] 여기서는 input()에 답해 줄 사람이 없어요. gamestate에서 보드를 읽고 열을 반환하세요.
        [no_function] 들여쓰기 없이 def calculate_move(gamestate): 줄로 시작하는 함수가 있어야 해요. 철자를 확인하세요.
        [not_a_rectangle] ConnectX 에이전트는 직사각형 보드에서만 둘 수 있는데, 이 대회의 보드는 직사각형이 아니에요.
       *[other] { workshop-fault }
    }

## Events: how one stands

event-waiting-to-start =
    { $count ->
        [0] 참가자를 기다리고 있어요.
       *[other] 참가자 수: { $count }. 시작을 기다리고 있어요.
    }
event-round-of = { $round }/{ $rounds }라운드
event-last-rounds =
    { $fromEnd ->
        [0] 결승
        [1] 준결승
       *[2] 8강
    }
event-round-running = { $name }: { $count }경기 남았어요.
event-round-over = { $name }: 모두 끝났어요.
event-countdown = 다음 라운드까지 { $seconds }초.
event-finished = 대회가 끝났어요.
event-ended-early = 대회가 중간에 끝났어요.
event-paused = 잠시 멈췄어요. 봇은 주최자의 브라우저에서 실행되므로, 거기서 대회 페이지를 열면 이어서 진행돼요. 기다린다고 지지는 않아요.
event-expiry =
    { $entrants ->
        [bots] 더 이상 활동이 없으면 이 대회와 제출된 코드는 { $date }에 삭제돼요.
       *[people] 더 이상 활동이 없으면 이 대회는 { $date }에 삭제돼요.
    }
event-big-screen = 큰 화면으로 보기
event-entrants = 참가자
event-standings = 순위표
event-rank = 순위
event-entrant = 이름
event-points = 승점
event-tie-break = 보조 점수
event-nobody-yet = 아직 참가자가 없어요.
event-only-leaders = 참가자가 많아서 상위권과 나, 내 상대만 보여 줘요.
event-rounds-cut = { $asked }라운드로 설정했지만, 상대가 부족해서 { $rounds }라운드까지만 할 수 있어요.
event-ranking-note =
    { $format ->
        [knockout] 더 높이 올라갈수록 순위가 높아요.
        [round_robin] 승점이 같으면 맞대결 결과로, 그다음은 보조 점수로 순위를 정해요. 보조 점수는 자신이 이긴 상대의 승점에 비긴 상대 승점의 절반을 더한 값이에요(손네보른–베르거).
       *[swiss] 승점이 같으면 상대들의 승점 합(부흐홀츠)으로, 그다음은 자신이 이긴 상대의 승점에 비긴 상대 승점의 절반을 더한 값(손네보른–베르거)으로 순위를 정해요.
    }
event-entrant-state =
    { $state ->
        [away] 자리에 없음
        [removed] 제외됨
       *[withdrawn] 쉬는 중
    }
event-entrant-kind =
    { $kind ->
        [house] 기본 봇
       *[connected] 연결된 봇
    }
event-missed-rounds =
    { $count ->
        [1] { $rounds }라운드 불참
       *[other] { $rounds }라운드 불참
    }
event-out-in = 탈락: { $round }
event-pair = { $first } 대 { $second }
event-match-state =
    { $state ->
        [playing] 진행 중이에요.
        [bye] 부전승이에요. 승리로 쳐요.
        [walkover] 참가자가 자리에 없어서 열리지 않았어요.
        [corrected] 주최자가 정한 결과예요.
       *[unfinished] 끝나지 않았어요.
    }
event-through-on-seed = 동점이라서 시드가 더 높은 { $name } 쪽이 올라가요.
event-game-link =
    { $count ->
        [1] 게임 보기
       *[other] { $number }번째 판
    }
event-unfinished = 미완료
event-settled = 결과 확정

## Events: an entrant’s own card

event-point-count = { $points }점
event-rank-of = { $rank }위 (전체 { $count })
event-your-rank = { event-rank-of } · { event-point-count }
event-you-are-in =
    { $entrants ->
        [bots] 내 봇이 참가했어요. 주최자가 시작하면 경기해요.
       *[people] 참가했어요. 이 페이지를 열어 두면 내 게임이 저절로 열려요.
    }
event-playing-against = 지금 { $name } 상대로 경기 중이에요.
event-go-to-game =
    { $entrants ->
        [bots] 게임 관전
       *[people] 내 게임으로 가기
    }
event-match-outcome =
    { $outcome ->
        [won] { $name } 상대로 이겼어요.
        [lost] { $name } 상대로 졌어요.
       *[drawn] { $name } 상대로 비겼어요.
    }
event-your-bye = 이번 라운드에는 상대가 없어요. 부전승이라서 승리로 쳐요.
event-next-opponent = 다음 상대: { $name }.
event-next-winner = 다음 상대: { $pair } 경기의 승자.
event-wait-for-round =
    { $entrants ->
        [bots] 다음 라운드가 시작되면 다음 경기를 해요.
       *[people] 이 페이지를 열어 두면 다음 게임이 저절로 열려요.
    }
event-wait-for-end = 다른 경기가 끝나면 대회도 끝나요.
event-knocked-out = 아쉽지만 여기까지예요. 남은 경기는 관전할 수 있어요.
event-first-place = 우승이에요. 축하해요!
event-thanks = 대회가 끝났어요. 함께해 줘서 고마워요.
event-not-paired =
    { $state ->
        [away]
            { $entrants ->
                [bots] 봇이 경기에 빠져서, 버튼을 누를 때까지 새 경기가 잡히지 않아요.
               *[people] 경기에 빠져서, 돌아왔다고 알릴 때까지 새 경기가 잡히지 않아요.
            }
       *[withdrawn] 쉬는 중이에요. 버튼을 누를 때까지 새 경기가 잡히지 않아요.
    }
event-come-back =
    { $entrants ->
        [bots] 다시 출전
       *[people] 대회 복귀
    }
event-leave =
    { $status ->
        [open] 대회 나가기
       *[running] 쉬기
    }
event-no-longer-in = 이제 이 대회의 참가자가 아니에요.
event-confirm-leave = 다음 라운드부터 쉴까요? 쉬는 동안은 승점이 없고, 토너먼트에서는 상대가 올라가요.

## Events: the organiser

event-you-organise = 내가 주최자예요
event-how-to-join = { $address }에 접속해서 이 참가 코드를 입력하세요.
event-open-projector = 큰 화면 열기
event-start = 대회 시작
event-next-round = 다음 라운드
event-next-round-in = 다음 라운드 ({ $seconds }초)
event-still-playing = 아직 경기 중
event-moves-played = { $count }수
event-waiting-for = { $name } 기다리는 중
event-missing = 자리에 없음
event-runner =
    { $state ->
        [here] 제출된 봇이 이 탭에서 실행 중이에요. 탭을 닫으면 대회가 잠시 멈춰요.
        [elsewhere] 제출된 봇이 주최자의 다른 탭에서 실행 중이에요.
        [unwilling] 제출된 봇은 주최자의 브라우저에서 실행돼요. 컴퓨터에서 이 대회 페이지를 열거나 이 기기에서 봇을 실행하세요.
       *[ready] 제출된 봇은 내 브라우저에서 실행되니, 경기하는 동안 이 페이지나 큰 화면을 열어 두세요.
    }
event-run-here = 이 기기에서 봇 실행
event-add-bots = 봇 추가
event-choose-files = .py 파일을 고르거나 여기에 끌어다 놓기
event-checking-file = { $name } 검사 중…
event-file-taken = { $name } 등록 완료.
event-file-refused = { $name }: { $reason }
event-confirm-replace = { $name } 봇이 이미 있어요. 그 봇의 코드를 이 파일로 바꿀까요?
event-rename-file = 추가하지 않았어요. 다른 봇으로 등록하려면 파일 이름을 바꿔 주세요.
event-house-bots = 기본 봇을 넣으면 다른 봇의 실력을 가늠할 수 있어요. 약한 봇부터 나와 있어요.
event-manage = 관리
event-door-open = 새 참가자 받기
event-lock-code = 제출된 코드 잠그기
event-downloads = 내려받기
event-download-standings = 순위표 (CSV)
event-download-games = 게임 (CSV)
event-download-code = 코드 (zip)
event-other-organisers = 다른 주최자나 기기
event-key-note = 비밀 링크를 연 사람은 나와 똑같은 권한을 가져요. 이 브라우저의 기록이 지워질 수도 있으니 링크를 따로 보관해 두세요.
event-copy-key = 비밀 링크 복사
event-new-key = 링크 교체
event-confirm-new-key = 비밀 링크를 교체할까요? 예전 링크는 쓸 수 없게 되고, 그 링크로 들어온 사람은 주최자에서 빠져요.
event-key-replaced = 비밀 링크를 교체했어요.
event-now-organiser = 이제 이 대회의 주최자예요.
event-no-longer-organiser = 이제 이 대회의 주최자가 아니에요.
event-ending = 대회 끝내기
event-end = 지금 종료
event-confirm-end = 지금 대회를 끝낼까요? 다시 시작할 수 없어요.
event-confirm-end-round = 라운드 도중에 대회를 끝낼까요? 끝난 게임은 반영되지만 진행 중인 게임은 승점이 없어서, 그 참가자들의 순위가 내려갈 수 있어요. 순위를 공정하게 가리려면 라운드가 끝날 때까지 기다리세요.
event-delete = 삭제
event-confirm-delete = 이 대회를 순위표, 제출된 코드와 함께 삭제할까요? 되돌릴 수 없어요.
event-deleted = 대회가 삭제되었어요.
event-choose-entrant = 참가자 이름을 누르면 이름 변경, 내보내기, 결과 수정, 자리 되찾아 주기를 할 수 있어요.
event-entrant-name = 이름
event-seed = 시드 (1번이 가장 강함)
event-set-seed = 적용
event-result-against = { $round }, 상대: { $name }
event-being-played = 진행 중 ({ $score })
event-result-won = { $name } 승리, { $score }
event-result-drawn = 무승부, { $score }
event-confirm-result = { $label }. 결과를 이렇게 바꿀까요? “{ $result }”
event-lost-place = 자리 되찾아 주기
event-recovery-note = 참가자가 자기 기기에서 { $address }에 접속해 이 코드를 입력하면 돼요. 한 번만 쓸 수 있어요.
event-sit-out = 쉬게 하기
event-pair-again = 대진에 다시 넣기
event-remove = 내보내기
event-confirm-sit-out = { $name } 참가자는 지금 경기 중이에요. 경기를 멈추고 남은 게임을 상대의 승리로 할까요?
event-confirm-remove =
    { $status ->
        [open] { $name } 참가자를 대회에서 내보낼까요? 새 참가자를 받는 동안에는 다시 참가할 수 있어요.
       *[running] { $name } 참가자를 대회에서 내보낼까요? 되돌릴 수 없어요.
    }
event-download-bot = 코드 내려받기
event-replace-code = 코드 교체…

## Events: the projector

event-back = 대회로 돌아가기
event-full-screen = 전체 화면
event-and-more = 외 { $count }
event-game-drawn = 무승부
event-game-lost =
    { $reason ->
        [timeout] { $name } 시간 초과
       *[resignation]
            { $entrants ->
                [bots] { $name } 몰수패
               *[people] { $name } 기권
            }
    }
event-winners =
    { $count ->
        [1] { $names } 우승!
       *[other] 공동 우승! (총 { $count })
    }
event-byes = 부전승 진출
event-bye = 부전승

## The home page

home-title = 온라인 사목 게임
home-timed =
    { $count ->
        [1] 시간이 가고 있는 내 게임
       *[other] 시간이 가고 있는 내 게임 { $count }판
    }
home-heading = 사목 한 판, <em>지금 바로.</em>
home-lead = 무료예요. 가입도 설치도 필요 없어요.
home-drop = 돌을 떨어뜨려 AI와 겨뤄 보세요
home-ai-first = 누르면 시작해요. AI가 먼저 둬요
home-ai = AI와 대전
home-ai-note = 천천히 두고, 무르기도 가능
home-level = AI 난이도
home-random = 랜덤 대전
home-random-note = 새로운 상대 만나기
home-ranked = 랭크전
home-ranked-note = 순위 올리기
home-ranked-sign-in = 로그인 필요
home-friend = 친구와 대전
home-friend-note = 링크 보내기
home-same-device = 한 기기로
home-same-device-note = 번갈아 두기
home-colour = 내 색
home-colour-random = 랜덤
home-colour-red = 빨강(선공)
home-clock = 친구 대전 시간
home-start = 친구 대전 배치
home-start-empty = 빈 보드
home-start-fair = 균형 국면
home-coach = AI 대전 코치
home-coach-off = 끄기
home-coach-on = 켜기
home-seconds = { $count }초
home-minutes = { $count }분
queue-people-only = 사람만 기다리기
queue-cancel = 취소
home-unfinished = 이어서 하기
home-more = 배우기와 코딩
home-puzzle-note = 연속 기록 도전
home-strategy = 이기는 법
home-strategy-note = 직접 두어 보기
home-analysis-note = 분석기에 묻기
home-bots-note = 겨루거나 만들기
home-join-note = 참가 코드 입력
home-events-note = 우리 반, 동아리 대회 열기
home-your-invite = 내 초대
home-waiting = 친구 기다리는 중
home-your-turn = 내 차례
home-their-turn = 상대 차례
home-game-over = 끝난 게임
queue-finding = 상대 찾는 중…
queue-finding-ranked = 랭크전 상대 찾는 중…
queue-found = 상대를 찾았어요!
queue-stand-in = 10초 안에 아무도 오지 않으면 AI가 대신 상대해요.
queue-people = 사람이 올 때까지 기다려요.
queue-ranked = 레이팅이 비슷한 상대를 찾아요. 기다릴수록 범위가 넓어져요.

## Games to watch

watch-title = 관전할 게임
watch-empty = 지금은 진행 중인 랜덤 대전, 랭크전, 봇 대전이 없어요.

## A game’s page

replay-label = 다시 보기
replay-first = 처음 국면
replay-back = 이전 수
replay-forward = 다음 수
replay-last = 마지막 국면
invite-preview = 한 번만 누르면 참가할 수 있어요. 가입도 설치도 필요 없어요.
game-preview = Fourline에서 게임을 관전하세요.
clock-label = 이번 수의 남은 시간
invite-title = 친구 초대
invite-qr = 링크의 QR 코드
invite-link = 초대 링크
invite-copy = 링크 복사
invite-share = 공유
invite-only-here = 이 링크는 이 컴퓨터에서만 열려요. 다른 기기에서 열려면 Fourline을 <code>--lan</code> 옵션으로 시작하세요.
invite-join = 게임 참가
game-accept-draw = 수락
game-decline-draw = 거절
game-moves = 수순
game-rematch = 재대결
game-review = 복기
game-cancel-invite = 초대 취소
game-offer-draw = 무승부 제안
game-undo = 무르기
hint-button = 힌트
game-resign = 기권
reaction-label = 반응
reaction-hello = 인사
reaction-good-move = 좋은 수
reaction-good-game = 좋은 승부
reaction-mute = 반응 끄기
game-title = { $red } 대 { $yellow }
invite-page-title = { $name } 님이 사목 게임에 초대했어요
invite-lapsed-title = 만료된 초대
game-no-clock = 제한 시간 없음
game-fair-start = 균형 국면에서 시작
game-chosen-start = 방장이 고른 국면에서 시작
game-minutes = 한 수에 { $count }분
game-seconds = 한 수에 { $count }초
seat-free = 빈자리
status-agreed-draw = 합의로 비겼어요.
status-full-board = 보드가 가득 차서 비겼어요.
status-you-win = 이겼어요!
status-wins = { $name }의 승리예요.
status-you-resigned = 기권했어요.
status-resigned = { $name }의 기권패예요.
status-you-timed-out = 내 시간이 다 됐어요.
status-timed-out = { $name }의 시간이 다 됐어요.
status-not-rated = 오늘 둘이 이미 20판을 두어서 레이팅에 반영되지 않아요.
status-rating = 레이팅 { $change }.
status-thinking = { $name } 생각 중…
status-to-move = { $name } 차례예요.
status-your-turn = 내 차례예요.
status-offers-draw = { $name } 님이 무승부를 제안했어요.
status-you-offered-draw = 무승부를 제안했어요.
status-draw-declined = 상대가 무승부 제안을 거절했어요.
status-clock-waits-for-you = 내가 올 때까지 시계가 멈춰 있어요.
status-clock-waits = { $name } 님이 올 때까지 시계가 멈춰 있어요.
status-not-sent = 아직 수를 보내지 못했어요. 계속 시도 중…
status-not-sent-timed = 아직 수를 보내지 못했어요. 내 시간은 계속 가고 있어요.
status-waiting = 친구가 들어오기를 기다리는 중…
status-seat-free = 한 자리가 비어 있어요.
status-called-off = 취소된 게임이에요. 승패는 없어요.
status-stopped-in-event = 중단된 게임이에요. 경기 결과는 대회 페이지에서 볼 수 있어요.
status-invite-lapsed = 취소되었거나 만료된 초대예요.
status-not-here = { $name } 님이 자리에 없어서 답할 수 없어요.
status-wants-rematch = { $name } 님이 재대결을 신청했어요.
connection-lost = 다시 연결 중…
connection-offline = 오프라인 상태예요. 시간은 계속 가고 있어요.
connection-stalled = 연결이 느려서 아직 못 받은 수가 있을 수 있어요. 서버가 멈춘 것이 아니라면 시간은 가고 있어요.
connection-down = 다시 연결 중… 서버가 멈춘 것이라면 아무도 시간 초과로 지지 않아요. 내 연결 문제라면 시간은 계속 가고 있어요.
game-you-played = { $column }열 { $row }행에 두었어요.
game-played = { $name }, { $column }열 { $row }행에 두었어요.
replay-empty = 빈 보드
replay-move = { $total }수 중 { $number }번째 수.
game-taken-back = 수를 물렀어요.
game-move-not-played = 내 수가 놓이지 않았어요.
game-started = 게임이 시작되었어요. { $red } 대 { $yellow }.
game-resign-again = 한 번 더 누르면 기권해요.
game-rematch-opened = 재대결이에요.
game-next-opened = 다음 게임이에요.
game-next-opens = 곧 다음 게임이 열려요.
game-event-over = 대회가 끝났어요. 대회로 돌아가서 내 순위를 확인하세요.
game-tab-your-turn = 내 차례
game-wait-for-move = 마지막 수가 아직 서버에 도착하지 않아서 처리하지 못했어요.
reaction-too-fast = 반응은 잠시 후에 다시 보내 주세요.
reaction-not-sent = 반응을 보내지 못했어요.
game-next = 다음 게임
game-rematch-asked = 재대결 신청 중…
game-accept-rematch = 재대결 수락
game-resign-confirm = 정말 기권?
game-call-off = 게임 취소
game-still-sending = 방금 누른 것을 보내는 중…
clock-seconds-left = { $count }초 남았어요.
seat-you = 나
seat-ai = AI
seat-winner = 승자
seat-left = 나감
seat-away = 자리 비움
seat-is-away = { $name } 님이 자리를 비웠어요.
seat-is-back = { $name } 님이 돌아왔어요.
coach-switch = 코치
coach-not-loaded = 코치를 불러오지 못했어요. 페이지를 새로고침해 보세요.
hint-speech = 힌트
hint-text =
    { $prospect ->
        [wins-at-once] 힌트: { $column }열에 두면 바로 이겨요.
        [wins-in] 힌트: { $column }열에 두면 { $moves }수 만에 이겨요.
        [wins] 힌트: { $column }열에 두면 이겨요.
        [draws] 힌트: { $column }열에 두면 비겨요.
        [loses-in] 힌트: { $column }열에 두면 버틸 수는 있지만 결국 져요.
        [loses] 힌트: { $column }열에 두면 버틸 수는 있지만 결국 져요.
        [estimated] 힌트: { $column }열이 가장 좋아 보여요. 증명이 아니라 추정이에요.
       *[unproven] 힌트: { $column }열이 가장 좋아 보여요.
    }
invite-share-title = 나랑 사목 한 판 해요
invite-from = { $name } 님이 게임에 초대했어요
reaction-said-hello = 안녕하세요!
reaction-said-good-move = 좋은 수네요!
reaction-said-good-game = 좋은 승부였어요!
reaction-said = { $name }: { $phrase }

## The board, as a screen reader hears it

board-disc =
    { $colour ->
        [red] 빨강
       *[yellow] 노랑
    }
board-full = 가득 참
board-empty = 비어 있음
board-column-with-note = { $column }열: { $contents }. { $note }
board-column-contents = { $column }열: { $contents }
board-winning-disc = { board-disc }, 이긴 돌
board-no-hole = 칸 없음
board-rows = 행
board-column = { $column }열
board-row = { $row }행

## Words that several scripts share

site-between-sentences = { " " }
site-between-items = { ", " }
connection-waiting = 서버를 기다리는 중…
connection-unreachable = 서버에 연결할 수 없어요. 연결을 확인하고 다시 시도해 주세요.
site-needs-cookies = 게임을 하려면 쿠키가 필요해요. 이 사이트의 쿠키를 허용하고 다시 시도해 주세요.
site-signed-out = 로그아웃되었어요.
site-player-changed = 다른 탭에서 누군가 로그인하거나 로그아웃해서 이 페이지를 새로 고쳤어요.
clipboard-failed = 이 브라우저에서는 복사하지 못했어요. 글을 선택해서 직접 복사해 주세요.
clipboard-copied = 복사됨

## Analysis

analysis-parity =
    { $parity ->
        [odd] 홀
       *[even] 짝
    }
analysis-threat =
    { $parity ->
        [odd] { colour-name }의 홀수 위협
       *[even] { colour-name }의 짝수 위협
    }
analysis-won = { colour-name }이 이겼어요.
analysis-drawn = 무승부예요.
analysis-to-move = { colour-name } 차례예요.
analysis-thinking = 생각 중…
analysis-best =
    { $prospect ->
        [wins-at-once] { $column }열에 두면 바로 이겨요.
        [wins-in] { $column }열에 두면 { $moves }수 만에 이겨요.
        [wins] { $column }열에 두면 이겨요.
        [draws] { $column }열에 두면 비겨요.
        [loses-in] 최선인 { $column }열에 두어도 { $moves }수 만에 져요.
        [loses] 최선인 { $column }열에 두어도 져요.
        [estimated] 추정: { $column }열이 가장 좋아 보여요({ $percent }%).
       *[unproven] 아직 초반이라 주어진 시간 안에 증명할 수 없어요.
    }
analysis-at-least-draws = { $column }열에 두면 비겨요. 다른 열은 증명되지 않았고, 더 좋아 보이는 열도 없어요.
analysis-estimate-label = { $percent }%
analysis-label =
    { $outcome ->
        [win] 승{ $moves }
        [draw] 무
       *[loss] 패{ $moves }
    }
analysis-speech =
    { $prospect ->
        [wins-at-once] 바로 승리
        [wins-in] { $moves }수 만에 승리
        [wins] 승리
        [draws] 무승부
        [loses-in] { $moves }수 만에 패배
        [loses] 패배
        [estimated] 증명 안 됨, { $percent }% 추정
       *[unproven] 증명 안 됨
    }
analysis-title = 분석 보드
analysis-show-threats = 홀수·짝수 위협 표시
analysis-help = 양쪽을 모두 두어 보세요. 열 위의 “승”은 둘 차례인 쪽이 이긴다는 뜻이고, “무”는 비긴다, “패”는 진다는 뜻이에요. 숫자는 이기는 쪽이 더 두어야 하는 돌의 개수예요. 증명되지 않은 곳의 퍼센트는 무승부를 절반으로 쳤을 때 둘 차례인 쪽의 예상 승률이에요. 이 페이지의 주소에 국면이 담겨 있어요.
analysis-paste = 수순, 링크, 보드 붙여 넣기
analysis-zero-based = 열을 0부터 세기
analysis-load = 불러오기
analysis-play = 여기서부터 두기
analysis-opponent = 상대
analysis-friend = 친구 (링크로 초대)
analysis-mover = 둘 차례인 쪽
analysis-review = 이 수순 복기
analysis-preview-title =
    { $count ->
        [0] 사목 게임: 분석 보드
       *[other] { $count }수까지 둔 사목 국면
    }
analysis-preview = 열마다 어떤 결과가 나오는지 보고, 거기서부터 이어서 두어 보세요.

## The replies on the strategy page’s boards

lesson-wrong = 정답이 아니에요.
lesson-other-win = 그 수로도 이기지만 정답은 아니에요.
lesson-verdict =
    { $prospect ->
        [wins-in] { $column }열에 두면 { $moves }수 만에 이겨요.
        [wins] { $column }열에 두면 이겨요.
        [draws] { $column }열에 두면 비겨요.
        [loses-in] { $column }열에 두면 { $moves }수 만에 져요.
        [loses] { $column }열에 두면 져요.
       *[unproven] { $column }열은 시간 안에 판정하지 못했어요.
    }
lesson-reply-wins = 마스터가 { $column }열에 두어 이겼어요.
lesson-reply = 마스터가 { $column }열에 두었어요.

## Reviews

review-verdict =
    { $verdict ->
        [best] 최선
        [good] 좋은 수
        [second-best] 아쉬운 수
        [slip] 작은 실수
        [mistake] 실수
        [blunder] 패착
        [given] 시작 배치
        [estimated] 추정
        [doubtful] 의문수
       *[unproven] 증명 안 됨
    }
review-draws = 이 수 뒤에 서로 최선으로 두면 비겨요.
review-wins =
    { $moves ->
        [1] { colour-name }이 이겨요.
       *[other] 이 수로 { colour-name }이 { $moves }수 만에 이겨요.
    }
review-still-wins = 실제로 둔 수로도 { $moves }수 만에 이겨요.
review-loses =
    { $moves ->
        [1] 이제 { colour-other }이 바로 이길 수 있어요.
       *[other] 이제 { colour-other }이 { $moves }수 만에 확실히 이길 수 있어요.
    }
review-not-proven = 주어진 시간 안에 증명하지 못했어요.
review-estimate = 증명하지 못했어요. { colour-name }의 예상 승률은 { $percent }%예요.
review-advice-draws = { $column }열에 두었다면 비길 수 있었어요.
review-advice-wins =
    { $moves ->
        [1] { $column }열에 두었다면 { colour-name }이 바로 이겼을 거예요.
       *[other] { $column }열에 두고 최선으로 이어 갔다면 { colour-name }이 { $moves }수 만에 이겼을 거예요.
    }
review-advice-holds-out = { $column }열에 두었다면 가장 오래 버텼을 거예요. 그러면 { colour-other }은 { $moves }수를 두어야 이겨요.
review-advice-avoids = { $column }열에 두었다면 피할 수 있었어요.
review-looks-better = { $column }열이 더 좋아 보여요({ $percent }%).
review-looks-best = 추정으로는 최선
idea-name =
    { $idea ->
        [missed_win] 놓친 승리
        [missed_block] 막지 못한 위협
        [under_threat] 위협 아래에 둔 수
        [missed_double_threat] 놓친 이중 위협
        [wasted_threat] 날려 버린 위협
        [odd_threat] 홀수 위협
        [even_threat] 짝수 위협
        [zugzwang] 추크츠방(안전한 수 없음)
        [lasting_threat] 오래가는 위협
        [forcing_sequence] 강제 수순
        [magic_seven] 마법의 7
        [middle] 가운데 싸움
       *[double_threat] 이중 위협
    }
idea-heading = { $name }.
idea-heading-missed = 놓친 기회: { $name }.
idea-none = 당장 잘못되는 것은 없고, 간단한 요령으로 설명하기도 어려워요. 이후 수순을 한 수씩 보며 어떻게 끝나는지 확인해 보세요.
idea-missed-win = { colour-name }은 { $column }열 { $row }행에 두면 바로 이길 수 있었어요.
idea-missed-block = { colour-name }이 { $column }열 { $row }행에서 이기기 직전이었어요. { colour-other }은 그곳을 막아야 했어요.
idea-under-threat = 이제 { colour-name }이 이 돌 위, { $column }열 { $row }행에 두면 이겨요.
idea-wasted-threat = { $column }열 { $row }행에 { colour-name }의 위협이 있었어요. 이 돌을 그 아래에 두어서 { colour-other }이 막을 수 있게 됐어요.
idea-middle = 가운데에 가까운 칸일수록 지나는 줄이 많아요. ✓ 표시한 칸에서는 { colour-name }이 줄을 만들 방법이 { $count }가지였어요. 실제로 둔 칸에서는 { $fewer }가지뿐이에요.
idea-forcing = { $played }열부터 보드의 번호를 따라가 보세요. { colour-other }은 { colour-name }의 수를 매번 막아야 하고, 그러다 이중 위협이 생겨요.
idea-two-threats =
    { $moves ->
        [0] { colour-name }에게는 이미 위협이 두 개 있고, 이제 그것이 승부를 갈라요.
        [1] { colour-name }이 { $played }열에 두어 위협 두 개를 한 번에 만들어요.
       *[other] 최선으로 두면 { $moves }수 안에 { colour-name }이 위협 두 개를 한 번에 만들어요.
    }
idea-side-by-side = 두 위협은 { $first }열과 { $second }열에 있고, { colour-other }은 하나밖에 막지 못해요.
idea-stacked = 두 위협이 { $column }열에 위아래로 붙어 있어서, 아래를 막으면 위가 열려요.
idea-magic-seven = 가로줄과 대각선이 7 모양으로 만나고, 두 끝이 { $column }열에 위아래로 붙어 있어요. 아래 칸을 막으면 위 칸이 열려요.
idea-threat =
    { $moves ->
        [0] 이미 { $column }열 { $row }행에 { colour-name }의 위협이 있고, 이제 그것이 승부를 갈라요.
        [1] { colour-name }이 { $played }열에 두어 { $column }열 { $row }행에 위협을 만들어요.
       *[other] 최선으로 두면 { $moves }수 안에 { colour-name }이 { $column }열 { $row }행에 위협을 만들어요.
    }
idea-second-threat = 같은 수로 { $column }열 { $row }행에도 위협이 생겨요.
idea-fewer-moves = { colour-other }은 위협 바로 아래에 둘 수 없어서 안전한 수가 줄어들어요.
idea-zugzwang = 보드가 차면서 { colour-other }은 안전한 수가 바닥나 그 아래에 둘 수밖에 없어요.
idea-parity =
    { $colour ->
        [red] 빨강이 먼저 두기 때문에, 막판에 홀수 행은 대개 빨강이 차지해요.
       *[yellow] 노랑이 나중에 두기 때문에, 막판에 짝수 행은 대개 노랑이 차지해요.
    }
idea-opened-hole = 이 돌 때문에 { colour-name }이 그 위에 둘 수 있게 돼요.
idea-left-hole = 그 수는 { colour-name }에게 필요한 칸도 차지해요.
idea-stops-both = 그 수는 이중 위협을 미리 막아요.
line-choice = 한 수씩 볼 수순
line-game = 실전
line-follows = 이후 수순
line-better = 더 좋은 수
line-heading =
    { $line ->
        [better_line] { $number }번째 수 대신: { $step }/{ $total }
       *[line] { $number }번째 수 이후: { $step }/{ $total }
    }
line-step =
    { $kind ->
        [win] { colour-name }이 { $column }열에 두어 이겨요.
        [double_threat] { colour-name }이 { $column }열에 두어 위협 두 개를 한 번에 만들어요. { colour-other }은 둘 다 막을 수는 없어요.
        [no_safe_move] { colour-name }에게 안전한 수가 남지 않았어요. { $column }열도, 다른 어느 열도 { colour-other }의 위협 아래예요.
        [block_and_threat] { colour-name }이 { $column }열을 막으면서 승리도 노려요. { colour-other }은 막아야 해요.
        [threat] { colour-name }이 { $column }열에 두어 승리를 노려요. { colour-other }은 막아야 해요.
        [block] { colour-name }이 { $column }열을 막아요.
        [waiting_threat] { colour-name }이 { $column }열에 두어 { $holeColumn }열 { $holeRow }행에 위협을 만들어요. { colour-other }은 그 바로 아래에 두면 안 돼요.
       *[quiet] { colour-name }이 { $column }열에 둬요.
    }
review-winning-all-along = 처음부터 { colour-name }이 이기는 게임이었어요.
review-drawn-all-along = 서로 최선으로 두면 줄곧 비기는 게임이었어요.
review-lost-a-win =
    { $who ->
        [you] 나는 이길 수 있었는데, { $number }번째 수 때문에 지는 국면이 됐어요.
        [red] 빨강은 이길 수 있었는데, { $number }번째 수 때문에 지는 국면이 됐어요.
       *[yellow] 노랑은 이길 수 있었는데, { $number }번째 수 때문에 지는 국면이 됐어요.
    }
review-lost-a-draw =
    { $who ->
        [you] 나는 비길 수 있었는데, { $number }번째 수 때문에 지는 국면이 됐어요.
        [red] 빨강은 비길 수 있었는데, { $number }번째 수 때문에 지는 국면이 됐어요.
       *[yellow] 노랑은 비길 수 있었는데, { $number }번째 수 때문에 지는 국면이 됐어요.
    }
review-let-a-win-slip =
    { $who ->
        [you] 나는 이길 수 있었는데, { $number }번째 수 때문에 비기는 국면이 됐어요.
        [red] 빨강은 이길 수 있었는데, { $number }번째 수 때문에 비기는 국면이 됐어요.
       *[yellow] 노랑은 이길 수 있었는데, { $number }번째 수 때문에 비기는 국면이 됐어요.
    }
review-won-anyway =
    { $who ->
        [you] 내가 이겼지만, 상대에게 막을 기회가 있었어요.
        [red] 빨강이 이겼지만, 상대에게 막을 기회가 있었어요.
       *[yellow] 노랑이 이겼지만, 상대에게 막을 기회가 있었어요.
    }
review-costliest =
    { $who ->
        [you] 내가 가장 손해 본 수는 { $number }번째 수예요.
        [red] 빨강이 가장 손해 본 수는 { $number }번째 수예요.
       *[yellow] 노랑이 가장 손해 본 수는 { $number }번째 수예요.
    }
review-most-doubtful =
    { $who ->
        [you] 추정: 내 수 중에는 { $number }번째 수가 가장 나빠 보여요.
        [red] 추정: 빨강의 수 중에는 { $number }번째 수가 가장 나빠 보여요.
       *[yellow] 추정: 노랑의 수 중에는 { $number }번째 수가 가장 나빠 보여요.
    }
review-no-errors =
    { $who ->
        [you] 한 번도 실수하지 않았어요.
        [red] 빨강은 한 번도 실수하지 않았어요.
       *[yellow] 노랑은 한 번도 실수하지 않았어요.
    }
review-no-proven-errors =
    { $who ->
        [you] 내 수 중에 실수로 증명된 수는 없어요.
        [red] 빨강의 수 중에 실수로 증명된 수는 없어요.
       *[yellow] 노랑의 수 중에 실수로 증명된 수는 없어요.
    }
review-agreed-draw = { colour-name }이 이기는 국면이었지만 무승부에 합의했어요.
review-timed-out =
    { $position ->
        [won] { colour-name }은 이기는 국면에서 시간을 다 썼어요.
       *[drawn] { colour-name }은 비기는 국면에서 시간을 다 썼어요.
    }
review-resigned =
    { $position ->
        [won] { colour-name }은 이기는 국면에서 기권했어요.
       *[drawn] { colour-name }은 비기는 국면에서 기권했어요.
    }
review-threat = { colour-name }의 위협
review-set-up = 위협을 위해 앞으로 놓일 돌
review-sequence-move = 수순의 { $number }번째 수
review-best-move = 더 좋은 수
review-move = { $number }. { colour-name }, { $column }열
review-given = 이 수는 처음부터 놓여 있었어요.
review-working = 분석기가 게임을 살펴보는 중…
review-move-label = { $number }번째 수: { $column }열, { review-verdict }
review-chart-move =
    { $leader ->
        [red] { $number }번째 수: 빨강이 이기고 있어요.
        [yellow] { $number }번째 수: 노랑이 이기고 있어요.
        [level] { $number }번째 수: 팽팽해요.
        [estimated-red] { $number }번째 수: 빨강이 유리해 보여요.
        [estimated-yellow] { $number }번째 수: 노랑이 유리해 보여요.
        [estimated-level] { $number }번째 수: 팽팽해 보여요.
       *[unknown] { $number }번째 수: 알 수 없어요.
    }
review-chart = 형세 그래프.
review-title = 복기: { $red } 대 { $yellow }
review-retry = 마스터 상대로 { $number }번째 수 다시 두기
review-side = 누구의 실수를 볼지 선택
review-errors-of =
    { $colour ->
        [red] 빨강의 실수
       *[yellow] 노랑의 실수
    }
review-error = { $number }. { $name }
review-marks-note = 위협(!)은 돌을 놓으면 줄이 완성되는 빈칸이에요. 그 줄의 돌에는 테두리가 있고, + 표시는 앞으로 놓일 돌, ✓ 표시는 더 좋은 수예요. “3수 만에”는 이기는 쪽의 수만 센 거예요. <a href="/strategy">요령 배우기</a>
review-accuracy-note = 정확도는 최선(✓)을 만점으로, 좋은 수를 절반으로 계산해요. 한쪽의 수가 모두 증명되었을 때만 보여 줘요. 작은 실수(?!)는 승리나 위협을 못 보거나, 이기는 데 두 배로 오래 걸리게 하거나, 버티는 길이를 절반으로 줄인 수예요. 실수(?)는 이길 게임을 비기게 만든 수, 패착(??)은 지게 만든 수예요. 증명되지 않은 구간은 그래프에 줄무늬로 추정치를 보여 줘요. 의문수(?!)는 그 추정으로 볼 때 다른 수보다 확실히 나빠 보이는 수예요.
review-analyse = 분석
review-back = 게임으로 돌아가기
review-another = 다른 게임 복기
review-paste-lead = 어디서 둔 게임이든 붙여 넣어 보세요. 분석기가 양쪽이 가장 손해 본 수를 찾아 이유를 알려 줘요.
review-paste = 수순, 링크 또는 Kaggle 에피소드
review-own-games = 이 사이트에서 둔 내 게임

## The coach, in a game against the AI

coach-heading =
    { $warning ->
        [lost-win] 코치: 확실히 이길 수 있었는데, { $column }열은 상대가 최선으로 두면 내가 지는 수예요.
        [blunder] 코치: 비길 수 있었는데, { $column }열은 상대가 최선으로 두면 내가 지는 수예요.
        [mistake] 코치: 확실히 이길 수 있었는데, { $column }열로는 비기는 데 그쳐요.
        [slip] 코치: { $column }열보다 훨씬 좋은 수가 있었어요.
       *[doubtful] 코치: 추정으로는 { $column }열이 좋지 않아 보여요.
    }
coach-marks = ! 위협, + 앞으로 놓일 돌, ✓ 더 좋은 수
coach-take-back = 무르기
coach-show = 이유 보기
coach-next = 다음
coach-again = 처음부터
coach-play-on = 그대로 두기
coach-failed = 코치가 이 수를 확인하지 못했어요.

## Puzzles

puzzle-wrong = { $column }열은 아니에요. 다시 해 보세요.
puzzle-right = 맞아요.
puzzle-shown = 정답은 { $column }열이에요.
puzzle-reply = 상대는 { $column }열에 두었어요.
puzzle-last-shown = { $column }열에 두면 돼요.
puzzle-solved = 풀었어요!
puzzle-solved-after-shown = 맞아요. 다만 정답을 보았으니 푼 것으로 치지는 않아요.
puzzle-next = 다음 퍼즐
puzzle-daily = 오늘의 퍼즐
puzzle-board = 퍼즐
puzzle-daily-solved = 오늘의 퍼즐 (이미 풀었어요)
puzzle-own = 내가 게임에서 놓친 수
puzzle-grade = 난이도 { $grade }/5
puzzle-reveal = 정답 보기
puzzle-skip = 건너뛰기
puzzle-no-theme = 무엇보다 먼저 이기는 수를 찾아보세요.
puzzle-danger = 조심할 점
puzzle-idea = 요령
puzzle-learn = 요령 배우기
puzzle-streak = 연속 일수
puzzle-solved-count = 푼 퍼즐
puzzle-first-try = 한 번에 성공
puzzle-next-idea = 다음 요령
puzzle-any-idea = 전체
puzzle-missed-wins = 내가 놓친 승리
puzzle-next-grade = 다음 난이도
puzzle-my-level = 내 수준
puzzle-none-missed = 놓친 승리가 없어요
puzzle-none-missed-note = 7 × 6 보드에서 몇 수 만에 이길 기회를 놓치면 여기에 퍼즐로 나와요. 최근 게임에는 아직 풀지 않은 것이 없어요.
puzzle-no-more-missed = 놓친 승리가 더 없어요
puzzle-no-more-missed-note = 최근 게임에는 아직 풀지 않은 것이 더 없어요.
puzzle-others = 다른 퍼즐
puzzle-theme-two-threats = 이중 위협
puzzle-theme-stacked-threats = 위아래 위협
puzzle-theme-forcing-moves = 강제 수순
puzzle-theme-quiet-move = 조용한 수
puzzle-theme-odd-threat = 홀수 위협
puzzle-theme-even-threat = 짝수 위협
puzzle-theme-defend = 수비
puzzle-win-in = { colour-name } 차례, { $moves }수 만에 이기기
puzzle-defend = { colour-name } 차례, 지지 않는 단 한 수 찾기
