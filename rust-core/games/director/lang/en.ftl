director-name = The Director
help-director = Opens The Director: turn your head to lean a card, and click to sign it.
help-director-new = Starts a new run.
help-director-sign = Signs the card: left, right or up.
help-director-council = At the council: bribe, books, audit, vote or next.
help-director-show = Opens a screen: title, desk, codex, chronicle, scars or settings.
help-director-switch = Switches a setting: chat, sound, wide or lessons.

## Pages

director-welcome = Welcome to the Bureau of the Ordinary, Director. Look at the screen and click, or use the buttons below.
director-motto = Bureau of the Ordinary · That there be nothing to report
director-how = Look, then click. To leave your desk: /director leave
director-loading = Fetching your file…
director-title = Title
director-desk = Desk
director-codex = Codex
director-chronicle = Chronicle
director-scars = Scars
director-settings = Settings
director-menu = Menu
director-new = New game
director-continue = Continue
director-confirm = A run is in progress. A new game will end it for good.
director-abandon = Abandon it
director-back = Back
director-earlier = ◀ Previous
director-later = Next ▶
director-on = on
director-off = off
director-chat = Chat buttons
director-chat-about = Repeats each card and its choices in chat.
director-sound = Sounds
director-sound-about = For signatures, councils and endings.
director-wide = Wide turns
director-wide-about = The card leans only once you look past its edge.
director-lessons = Induction
director-lessons-about = The next new game opens with a few cards that teach it.

## The desk

director-resources = Resources
director-tokens = Tokens
director-assets = Assets
director-favour = Favour
director-budget = Budget
director-intelligence = Intelligence
director-personnel = Personnel
director-force = Force
director-cover = Cover
director-lore = Lore
director-entropy = Entropy
director-resistance = Resistance
director-panic = Public panic
director-tolerance = Risk tolerance
director-wardens = Wardens
director-scholars = Scholars
director-bursars = Bursars
director-neighbours = Neighbours
director-daily = Daily dilemma
director-crisis = Crisis dilemma
director-operation = Operation
director-project = Top-secret project
director-strike = Crisis strike
director-news = News event
director-week = Week { $week }
director-phase-1 = Phase 1 · Nothing to report
director-phase-2 = Phase 2 · Nothing to worry about
director-phase-3 = Phase 3 · Nothing to be done
director-phase-begins = The world has changed: { $phase }
director-contamination = Contaminated
director-contamination-count = Contamination { $count }
director-hostile-count = Hostile { $count }/{ $limit }
director-contaminates = Contamination +{ $count }
director-gains = Gain: { $asset }
director-loses = Lose: { $asset }
director-discards = Discards it
director-leaves-scar = Leaves a scar
director-ends-run = ★ Ends the run
director-scarred = A scar is left: { $scar }
director-piped = { $asset } ran: { $flow }
director-shreds = Shreds 1 contamination
director-on-card = Takes a card: { $kind }
director-on-strike = Takes a strike on { $risk }
director-on-yield = When another asset yields { $good }
director-weekly = Runs once a week
director-resting = Has run this week
director-stamp-signed = SIGNED
director-stamp-shelved = SHELVED

## The council

director-sitting = Council of week { $week }: { $motion }
director-motion = Urgent motion
director-benefit-bill = Benefit bill
director-targeting-bill = Targeting bill
director-impeachment = Impeachment of the Director
director-impeachment-text = The grounds are set out in the annex. The annex is in the corridor, on two trolleys.
director-if-passed = If passed: { $stakes }
director-wanted = The vote that you need: { $vote }
director-for = For
director-against = Against
director-undecided = Unsure
director-abstains = Abstain
director-ally = ally
director-enemy = hostile
director-neutral = wavering
director-bribe = Bribe
director-bribe-about = One or two members vote your way
director-books = Cook the books
director-books-about = The motion is void, and carried over to next week
director-audit = Internal audit
director-audit-about = Every hostile member must abstain
director-vote = Call the vote
director-next = Leave the chamber
director-adjourned = The figures do not add up. The motion is carried over to next week.
director-passed = Passed, { $ayes } to { $noes }
director-failed = Failed, { $ayes } to { $noes }
director-stamp-passed = PASSED
director-stamp-failed = FAILED
director-stamp-void = VOID

## The records

director-politics = Council politics
director-chain = A story told
director-variant = A strange collapse
director-basic = A collapse
director-politics-hint = Be impeached while you are known for one disposition.
director-chain-hint = Follow someone's story to its end.
director-variant-hint = Come to an end with too much of something, or none.
director-basic-hint = This one will find you.
director-ending-unknown = You have not seen this ending.
director-stamp-new = NEW IN CODEX
director-reached = Reached { $times }× · most signatures { $longest }
director-summary = Weeks { $weeks } · Signatures { $signatures } · Interventions { $interventions }
director-known-for = Known for: { $disposition }
director-column-when = When
director-column-matter = Matter
director-column-decision = Decision
director-entry = Week { $week } · { $subject } → { $decision }
director-stepped-in = Stepped in at the council
director-chronicle-empty = Nothing has been signed yet.
director-scars-empty = The world is unmarked, so far.
director-scars-count = { $count } in this run
director-scar-unknown = This has not happened yet.
director-scar-fresh = Left in week { $week } of this run
director-scar-old = Left in an earlier run
director-system = Concerning a system
director-person = Concerning a person
director-in-order = ALL IN ORDER
director-ongoing = TO CONTINUE
director-permanent = KEEP FOR EVER
director-approved = COST APPROVED
director-awaited = RETURN AWAITED

## The guide

director-guide-signing-title = Lean, then sign
director-guide-signing-text = You run a secret bureau that patches up the world before anyone notices. Papers come to your desk one at a time, each with two answers.
    Turn your head left or right: the card leans, and the meters show what that answer would change. Click to sign it. There is no hurry, and every signature is saved.
director-guide-question = A second moon is up. What shall we do?
director-guide-left = Send the field unit
director-guide-right = Call it a balloon
director-guide-risks-title = Four risks
director-guide-risks-text = The four risks are along the top of the screen. Some answers raise one by a level, and nothing ever lowers it.
    When any of them reaches its fifth level, your run is over. If you cannot avoid a rise, spend it on a risk that is still low.
director-guide-end = The end
director-guide-goods-title = It all comes back
director-guide-goods-text = Dilemmas give you tokens, operations earn resources, and projects buy assets that deal with cards for you. An answer that you cannot pay for is locked.
    A cheap answer contaminates the deck with a crisis strike. When that card comes up, you either pay or let a risk rise.
director-guide-council-title = The council
director-guide-council-text = Thirteen councillors meet after every seventh signature. Your answers please some of their factions and annoy others. If nine are hostile, they vote on your impeachment.
    For 6 of a resource you can bribe, cook the books or order an audit, but each of those raises a risk.
director-guide-endings-title = Endings
director-guide-endings-text = Some cards belong to a story. Follow one through its four parts, and you win.
    Any other run ends in a collapse or an impeachment, each with a tale of its own. Every ending that you reach is kept in the codex, so try another way next time.

## Refusals

director-not-now = Not possible now
director-too-dear = Cannot be paid
director-no-asset = No asset to give up
director-nobody-to-turn = Nobody to turn
director-why-not-now = That is not one of your choices now. The screen shows those that are.
director-why-too-dear = You cannot pay for that. Its price is on the screen, beside what you have.
director-why-no-asset = That gives up an asset, and you have none.
director-why-nobody-to-turn = There is no councillor whose vote that would change.
director-no-run = No run is in progress. Start one with /director new.
director-not-at-desk = Go back to your desk first: /director show desk
director-newer = Some of your records were saved by a newer Madang. They are left untouched, so that part of this game will not be saved.
director-damaged = One of your records cannot be read. It has been put aside, and that part starts afresh.
director-unknown = “{ $word }” is not a choice. Type a number, or the word beside it.
director-no-screen = there is no screen “{ $word }”; there are title, settings, card, council, ending, codex, chronicle and scars
director-run-over = the run ends before that screen

## Mistakes in content files

director-mistake = { $file }, line { $line }: { $cause }
director-a-tag = tag
director-a-person = person
director-a-asset = asset
director-a-strike = risk or card
director-a-beat = story beat
director-a-disposition = disposition
director-bad-toml = { $cause }. Put text in straight "quotes", and write each key once.
director-bad-missing = `{ $entry }` needs `{ $key }`.
director-bad-key = `{ $key }` does not belong here. These do: { $known }.
director-bad-table = `{ $key }` must be a table, such as `[card.name]` or `{"{"} key = value {"}"}`.
director-bad-word = `{ $key }` must be text in "quotes".
director-bad-name = there is no { $what } called `{ $word }`.
director-bad-choice = `{ $word }` is none of: { $known }.
director-bad-several = `{ $key }` takes one value only.
director-bad-number = `{ $key }` must be a whole number from { $least } to { $most }.
director-bad-flag = `{ $key }` must be true or false.
director-bad-translation = the translation `{ $key }` is missing.
director-bad-glyph = `{ $key }` has a character that the screen's font lacks: { $glyph }.
director-bad-length = `{ $key }` is too long: it takes { $lines } lines, and there is room for { $room }.
director-bad-twice = the name `{ $name }` is already used in { $file }.
director-bad-same-token = the two sides of a daily dilemma must give different tokens.
director-bad-no-more = an operation's right side must gain more than its left.
director-bad-sequel = `{ $name }` is not a strike, so it cannot be shuffled in.
director-bad-snippet = a snippet is one sentence that holds exactly one number, in digits.
director-bad-leader = `leader` goes with `on = "impeachment"`.
director-bad-both = this can never happen: `{ $name }` must be both there and not there.
director-bad-never = this can never happen: no card that can be drawn gives `{ $name }`.
director-bad-phase = this can never happen: with { $scars } scars the phase is { $phase } or later.
director-bad-late = this can never happen: no card gives `{ $name }` by phase { $phase }.
director-bad-stories = this can never happen: a run holds only { $most } stories.
director-bad-twin = the ending `{ $name }` has the same conditions, so only one of the two can be reached. To replace it, use its name.
director-bad-order = this can never happen: `{ $first }` cannot come before `{ $second }`.
director-bad-at-once = this holds from the start, so it would end every run at once.
director-bad-bench = the council needs at least { $seats } members with `bench = "{ $bench }"`.
director-bad-bills = there must be at least one bill with `{ $key }`.
director-bad-collapse = there must be an ending with `on = "{ $name }"` and no other condition.
director-bad-pool = phase { $phase } needs a `{ $name }` card that has no conditions.
