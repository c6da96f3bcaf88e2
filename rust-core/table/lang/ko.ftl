table-not-a-choice = ‘{ $word }’은(는) 고를 수 없어요. 이 중에서 골라 주세요: { $choices }
table-not-in-range = { $option }에는 { $min }부터 { $max }까지의 숫자를 써 주세요.
table-seats = 이 방식은 { $min }명부터 { $max }명까지 할 수 있어요.
table-over = 이미 끝난 게임이에요.
table-not-your-turn = 내 차례가 아니에요.
