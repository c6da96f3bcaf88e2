seotda-name = 섯다
help-seotda = 섯다 판을 엽니다. 두장 섯다와 세장 섯다 중에서 고르세요.
seotda-not-a-card = ‘{ $word }’은(는) 화투패가 아니에요. 패는 3a처럼 월(1~10) 뒤에 a나 b를 붙여 써 주세요.

## 패

seotda-bright = { $month }월 광
seotda-animal = { $month }월 열끗
seotda-ribbon = { $month }월 띠

## 족보

seotda-brights = { $first }{ $second }광땡
seotda-pair =
    { $month ->
        [10] 장땡
       *[other] { $month }땡
    }
seotda-ali = 알리
seotda-doksa = 독사
seotda-gupping = 구삥
seotda-jangpping = 장삥
seotda-jangsa = 장사
seotda-seryuk = 세륙
seotda-points =
    { $points ->
        [0] 망통
        [9] 갑오
       *[other] { $points }끗
    }
seotda-inspector = 암행어사
seotda-pair-catcher = 땡잡이
seotda-gusa = 구사
seotda-fools-gusa = 멍텅구리 구사
seotda-special = { $name } 또는 { $otherwise }

## 판 옆의 족보

seotda-crib =
    38광땡
    13광땡, 18광땡
    장땡 ~ 1땡
    알리 1·2 독사 1·4
    구삥 1·9 장삥 1·10
    장사 4·10 세륙 4·6
    갑오 ~ 망통
seotda-crib-specials =
    ※ 땡잡이 3·7
    ※ 암행어사 4·7
    ※ 구사 4·9
