director-name = 국장
help-director = 카드 게임 ‘국장’을 엽니다. 고개를 돌려 서류를 기울이고, 클릭해서 결재하세요.
help-director-new = 새 임기를 시작합니다.
help-director-sign = 서류를 결재합니다: 왼쪽, 오른쪽, 위
help-director-council = 평의회에서: 매수, 장부조작, 내부감사, 표결, 다음
help-director-show = 화면을 엽니다: 처음, 집무실, 도감, 연대기, 상흔, 설정
help-director-switch = 설정을 켜고 끕니다: 채팅, 소리, 크게, 안내

## Pages

director-welcome = 평상국에 오신 것을 환영합니다, 국장님. 눈앞의 화면을 보고 클릭하거나 아래 버튼을 누르세요.
director-motto = 평상국 · 오늘도 별일 없도록
director-how = 바라보고 클릭하세요. 자리를 뜨려면 /국장 나가기
director-loading = 인사 기록을 꺼내 오는 중입니다…
director-title = 처음으로
director-desk = 집무실
director-codex = 도감
director-chronicle = 연대기
director-scars = 세계의 상흔
director-settings = 설정
director-menu = 메뉴
director-new = 새 게임
director-continue = 이어 하기
director-confirm = 진행 중인 임기가 있어요. 새로 시작하면 사라집니다.
director-abandon = 버리고 새로 시작
director-back = 돌아가기
director-earlier = ◀ 이전
director-later = 다음 ▶
director-on = 켜짐
director-off = 꺼짐
director-chat = 채팅 버튼
director-chat-about = 서류와 선택지를 채팅에도 띄웁니다.
director-sound = 효과음
director-sound-about = 결재할 때와 평의회가 열릴 때 소리를 냅니다.
director-wide = 고개 크게 돌리기
director-wide-about = 서류 밖으로 시선을 옮겨야 기울어집니다.
director-lessons = 인수인계 받기
director-lessons-about = 다음 새 게임을 안내 서류 몇 장으로 시작합니다.

## The desk

director-resources = 자원
director-tokens = 토큰
director-assets = 자산
director-favour = 파벌 호감도
director-budget = 예산
director-intelligence = 정보
director-personnel = 인력
director-force = 무력
director-cover = 은폐
director-lore = 연구
director-entropy = 엔트로피
director-resistance = 내부 저항
director-panic = 대중 공황
director-tolerance = 위험 수용 계수
director-wardens = 봉인파
director-scholars = 학구파
director-bursars = 살림파
director-neighbours = 민생파
director-daily = 일상 딜레마
director-crisis = 위기 딜레마
director-operation = 작전
director-project = 극비 프로젝트
director-strike = 위기 강타
director-news = 뉴스 이벤트
director-week = { $week }주 차
director-phase-1 = 1단계 · 별일 없음
director-phase-2 = 2단계 · 별일 아님
director-phase-3 = 3단계 · 별수 없음
director-phase-begins = 세계가 달라졌습니다: { $phase }
director-contamination = 덱 오염
director-contamination-count = 오염 { $count }장
director-hostile-count = 적대 의원 { $count }/{ $limit }
director-contaminates = 오염 +{ $count }
director-gains = { $asset } 획득
director-loses = { $asset } 상실
director-discards = 서류 폐기
director-leaves-scar = 상흔이 남음
director-ends-run = ★ 임기 종료
director-scarred = 상흔이 남았습니다: { $scar }
director-piped = { $asset } 가동: { $flow }
director-shreds = 오염 1장 파쇄
director-on-card = { $kind } 카드를 대신 처리
director-on-strike = { $risk } 강타를 대신 처리
director-on-yield = 다른 자산이 { $good }을(를) 만들면
director-weekly = 일주일에 한 번 가동
director-resting = 이번 주에는 이미 가동함
director-stamp-signed = 결재
director-stamp-shelved = 보류

## The council

director-sitting = { $week }주 차 평의회: { $motion }
director-motion = 긴급 안건
director-benefit-bill = 특혜 법안
director-targeting-bill = 표적 법안
director-impeachment = 국장 탄핵 소추안
director-impeachment-text = 사유는 별첨과 같다. 별첨은 손수레 두 대에 실려 복도에서 대기 중이다.
director-if-passed = 가결되면: { $stakes }
director-wanted = 국장에게 필요한 표: { $vote }
director-for = 찬성
director-against = 반대
director-undecided = 미정
director-abstains = 기권
director-ally = 우호
director-enemy = 적대
director-neutral = 관망
director-bribe = 매수
director-bribe-about = 의원 한두 명이 국장 뜻대로 투표합니다
director-books = 장부 조작
director-books-about = 안건이 무효가 되어 다음 주로 넘어갑니다
director-audit = 내부 감사
director-audit-about = 적대 의원이 모두 기권합니다
director-vote = 표결에 부친다
director-next = 회의장을 나선다
director-adjourned = 숫자가 맞지 않아 안건이 다음 주로 넘어갔습니다.
director-passed = 가결 ({ $ayes } 대 { $noes })
director-failed = 부결 ({ $ayes } 대 { $noes })
director-stamp-passed = 가결
director-stamp-failed = 부결
director-stamp-void = 이월

## The records

director-politics = 평의회 정치
director-chain = 이야기의 끝
director-variant = 뜻밖의 파국
director-basic = 파국
director-politics-hint = 한 가지 성향으로 이름난 국장이 탄핵되면 열립니다.
director-chain-hint = 누군가의 이야기를 끝까지 따라가면 열립니다.
director-variant-hint = 무언가 넘치거나 바닥난 채로 끝나면 열립니다.
director-basic-hint = 가만히 있어도 언젠가는 열립니다.
director-ending-unknown = 아직 보지 못한 결말입니다.
director-stamp-new = 도감 등재
director-reached = { $times }회 도달 · 최장 결재 { $longest }건
director-summary = 재임 { $weeks }주 · 결재 { $signatures }건 · 개입 { $interventions }회
director-known-for = 세평: { $disposition }
director-column-when = 시기
director-column-matter = 안건
director-column-decision = 처분
director-entry = { $week }주 차 · { $subject } → { $decision }
director-stepped-in = 평의회 개입
director-chronicle-empty = 아직 결재한 서류가 없습니다.
director-scars-empty = 세계는 아직 멀쩡합니다.
director-scars-count = 이번 임기에 { $count }곳
director-scar-unknown = 아직 일어나지 않은 일
director-scar-fresh = 이번 임기 { $week }주 차에 남음
director-scar-old = 지난 임기에 남음
director-system = 체계에 관한 기록
director-person = 사람에 관한 기록
director-in-order = 이상 없음
director-ongoing = 계속 시행
director-permanent = 영구 보존
director-approved = 지출 승인
director-awaited = 복귀 대기

## 규칙 안내

director-guide-signing-title = 기울이고 결재하기
director-guide-signing-text = 아무도 모르게 세상을 기워 놓는 비밀 기관의 국장이 됐어요. 서류가 한 장씩 올라오고, 서류마다 답이 두 가지 있어요.
    고개를 왼쪽이나 오른쪽으로 돌리면 서류가 기울면서 무엇이 바뀔지 미리 보여요. 클릭하면 결재돼요. 시간제한은 없고, 결재할 때마다 저장돼요.
director-guide-question = 달이 두 개 떴습니다. 어떻게 할까요?
director-guide-left = 현장대를 보낸다
director-guide-right = 풍선이라고 발표한다
director-guide-risks-title = 네 가지 위험
director-guide-risks-text = 화면 맨 위에 네 가지 위험이 있어요. 어떤 답은 위험을 한 단계 올리고, 한번 오른 위험은 내려가지 않아요.
    하나라도 5단계에 이르면 임기가 끝나요. 꼭 올려야 한다면 아직 낮은 위험을 고르세요.
director-guide-end = 임기 끝
director-guide-goods-title = 결재는 돌아와요
director-guide-goods-text = 딜레마에서는 토큰을, 작전에서는 자원을 얻어요. 프로젝트로 마련한 자산은 서류를 대신 처리해 줘요. 비용을 낼 수 없는 답은 고를 수 없어요.
    손쉬운 답을 고르면 덱이 오염되어 위기 강타가 섞여요. 그 카드가 나오면 값을 치르거나 위험을 올려야 해요.
director-guide-council-title = 평의회
director-guide-council-text = 결재 일곱 건마다 의원 열세 명이 모여요. 어떤 답을 고르느냐에 따라 반기는 파벌도, 돌아서는 파벌도 생겨요. 아홉 명이 적대하면 탄핵안이 올라와요.
    자원 6을 내면 매수, 장부 조작, 내부 감사로 표결에 손을 쓸 수 있지만, 그때마다 위험이 올라요.
director-guide-endings-title = 결말
director-guide-endings-text = 어떤 서류는 하나의 이야기로 이어져요. 한 이야기의 네 대목을 끝까지 따라가면 이겨요.
    그러지 못하면 파국이나 탄핵으로 끝나는데, 여기에도 저마다 사연이 있어요. 한번 본 결말은 도감에 남으니 다음 임기에는 다른 길로 가 보세요.

## Refusals

director-not-now = 지금은 할 수 없어요
director-too-dear = 치를 수 없음
director-no-asset = 내줄 자산이 없음
director-nobody-to-turn = 대상이 없음
director-why-not-now = 지금은 고를 수 없어요. 고를 수 있는 것은 화면에 나와 있어요.
director-why-too-dear = 비용을 치를 수 없어요. 필요한 양과 가진 양은 화면에 나와 있어요.
director-why-no-asset = 자산을 하나 내줘야 하는데 가진 자산이 없어요.
director-why-nobody-to-turn = 그렇게 해서 표가 바뀔 의원이 없어요.
director-no-run = 진행 중인 임기가 없어요. /국장 새게임 으로 시작하세요.
director-not-at-desk = 먼저 집무실로 돌아가세요: /국장 보기 집무실
director-newer = 더 새로운 버전의 마당이 저장한 기록이 있어요. 그 기록은 건드리지 않으며, 이번에 그 부분은 저장되지 않습니다.
director-damaged = 읽을 수 없는 기록이 있어 따로 보관하고, 그 부분은 새로 시작합니다.
director-unknown = “{ $word }”은(는) 선택지에 없어요. 번호나 그 옆의 낱말을 입력하세요.
director-no-screen = “{ $word }” 화면은 없어요. title, settings, card, council, ending, codex, chronicle, scars 중에서 고르세요.
director-run-over = 그 화면에 이르기 전에 임기가 끝납니다.

## Mistakes in content files

director-mistake = { $file }, { $line }번째 줄: { $cause }
director-a-tag = 태그
director-a-person = 인물
director-a-asset = 자산
director-a-strike = 위험이나 카드
director-a-beat = 이야기 대목
director-a-disposition = 성향
director-bad-toml = TOML 문법 오류({ $cause }). 글은 곧은 "따옴표"로 감싸고, 같은 키는 한 번만 쓰세요.
director-bad-missing = `{ $entry }`에 `{ $key }` 항목이 필요합니다.
director-bad-key = `{ $key }` 항목은 여기에 쓸 수 없습니다. 쓸 수 있는 것: { $known }
director-bad-table = `{ $key }` 항목은 `[card.이름]`이나 `{"{"} 키 = 값 {"}"}` 같은 표여야 합니다.
director-bad-word = `{ $key }` 값은 "따옴표" 안에 써야 합니다.
director-bad-name = 없는 { $what }입니다: `{ $word }`
director-bad-choice = `{ $word }` 대신 다음 중에서 고르세요: { $known }
director-bad-several = `{ $key }` 값은 하나만 쓸 수 있습니다.
director-bad-number = `{ $key }` 값은 { $least }부터 { $most }까지의 정수여야 합니다.
director-bad-flag = `{ $key }` 값은 true나 false여야 합니다.
director-bad-translation = `{ $key }` 번역이 없습니다.
director-bad-glyph = `{ $key }`에 화면 글꼴로 그릴 수 없는 글자({ $glyph })가 있습니다.
director-bad-length = `{ $key }` 글이 너무 깁니다. { $room }줄 자리에 { $lines }줄이 필요합니다.
director-bad-twice = `{ $name }` 이름은 { $file }에서 이미 쓰고 있습니다.
director-bad-same-token = 일상 딜레마의 양쪽은 서로 다른 토큰을 주어야 합니다.
director-bad-no-more = 작전의 오른쪽은 왼쪽보다 자원을 많이 주어야 합니다.
director-bad-sequel = `{ $name }` 카드는 strike가 아니어서 덱에 섞을 수 없습니다.
director-bad-snippet = 스니펫은 숫자가 딱 하나 든 한 문장이어야 합니다.
director-bad-leader = `leader`는 `on = "impeachment"`와 함께 써야 합니다.
director-bad-both = 불가능한 조건입니다. `{ $name }`: 있어야 하면서 없어야 합니다.
director-bad-never = 불가능한 조건입니다. 나올 수 있는 어떤 카드도 `{ $name }` 태그를 주지 않습니다.
director-bad-phase = 불가능한 조건입니다. 상흔이 { $scars }개면 이미 { $phase }단계 이상입니다.
director-bad-late = 불가능한 조건입니다. { $phase }단계까지는 어떤 카드도 `{ $name }` 태그를 주지 않습니다.
director-bad-stories = 불가능한 조건입니다. 한 임기에는 이야기가 { $most }개만 나옵니다.
director-bad-twin = `{ $name }` 결말과 조건이 같아서 둘 중 하나는 나올 수 없습니다. 그 결말을 바꾸려면 같은 이름을 쓰세요.
director-bad-order = 불가능한 조건입니다. `{ $first }` 대목은 `{ $second }`보다 먼저 올 수 없습니다.
director-bad-at-once = 시작할 때부터 맞는 조건이어서 모든 임기가 곧바로 끝납니다.
director-bad-bench = `bench = "{ $bench }"`인 의원이 { $seats }명은 있어야 합니다.
director-bad-bills = `{ $key }` 항목이 있는 법안이 하나는 있어야 합니다.
director-bad-collapse = 다른 조건 없이 `on = "{ $name }"`만 있는 결말이 하나는 있어야 합니다.
director-bad-pool = { $phase }단계에 조건 없이 나오는 `{ $name }` 카드가 하나는 있어야 합니다.
