seotda-name = Seotda
help-seotda = Opens a seotda table: bet on two flower cards, or on the best two of three.
seotda-not-a-card = “{ $word }” does not start with a card. A card is a month from 1 to 10 and a or b, as in 3a.

## Cards

seotda-bright = { $month } bright
seotda-animal = { $month } animal
seotda-ribbon = { $month } ribbon

## Hands

seotda-brights = Brights { $first }-{ $second }
seotda-pair = Pair of { $month }s
seotda-ali = Ali 1-2
seotda-doksa = Doksa 1-4
seotda-gupping = Gupping 1-9
seotda-jangpping = Jangpping 1-10
seotda-jangsa = Jangsa 4-10
seotda-seryuk = Seryuk 4-6
seotda-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
seotda-inspector = Inspector
seotda-pair-catcher = Pair catcher
seotda-gusa = Gusa
seotda-fools-gusa = Fool's gusa
seotda-special = { $name }, or { $otherwise }

## Beside the blanket

seotda-crib =
    Brights 3-8
    Brights 1-3, 1-8
    Pairs, 10 to 1
    1-2, 1-4, 1-9
    1-10, 4-10, 4-6
    Points, 9 to 0
seotda-crib-specials =
    ※ Catcher 3-7
    ※ Inspector 4-7
    ※ Re-deal 4-9
