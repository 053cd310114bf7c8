## The Hummer shuffle

turn-top = Turn top { $count }
cut-and-turn = Cut and turn two
rejoin-example = Back to the example
next-move = Next: { $action }
mix = Mix
mix-for-me = Mix for me
show-tau = Show τ (tau)
moves = Moves
no-moves-yet = None yet.
start = Start
target = Target
deck-size = { $size ->
    [0] The deck is empty. It needs 2 to 52 cards, like 1u 2d 3d 4u.
   *[other] A deck has 2 to 52 cards, not { $size }.
}
deck-not-a-card = { $text } at position { $position } is not a card. Give a number and u or d for face up or down, like 3u.
deck-repeated = Card { $card } is repeated, and card { $absent } is absent.
deck-stranger = Card { $absent } is absent, and card { $card } does not belong: { $size } cards are numbered 1 to { $size }.
routine-misfit = Step { $number }, { $text }, does not fit the trick.
task-game = Reach { $target }

odd = odd
even = even
face-up-at-odd = face up at *odd*
face-up-at-even = face up at *even*
gap = gap between them
gap-challenge = Can cutting and turning two change the gap between the two counts?
gap-odd-deck = An odd deck: see whether a cut can change the gap.
gap-holds = The gap is still { $gap }.
gap-restored = The gap is back to { $gap }, where it began, after step { $step } ({ $action }).
moves-not-a-move = Move { $number }, { $text }, is not a move. Write c7 to cut seven, t2 to turn two, f3 to flip position 3, or e to flip every second card.
step-past-the-end = It is past the last move, which is number { $moves }.
moves-misfit = Move { $number } ({ $action }) does not fit a deck of { $size } cards.
moves-unfair = Move { $number } ({ $action }) is not allowed: the game takes only cuts and turns of two.
broken = Broken at step { $step } ({ $action }): the gap went from { $before } to { $after }. { $cause }
broken-by-cut = In an odd deck the top and bottom are both odd positions, so a cut swaps odd and even for only some of the cards.
broken-by-block = In an odd block no card changes between odd and even, so the flips do not cancel.
broken-by-flip = One flip changes one count and leaves the other.

-tau = τ (tau) is a card’s position + its number, plus 1 if it is face up.
tau-all-even = { -tau } Every τ is even.
tau-all-odd = { -tau } Every τ is odd.
tau-mixed = { $count ->
    [one] { -tau } τ is odd at position { $positions }, and even elsewhere.
   *[other] { -tau } τ is odd at positions { $positions }, and even elsewhere.
}
evidence-tau = τ = { $tau }
evidence-sum = { $start } + { $target } = { $sum }
evidence-rule-tau = A target can be reached exactly when every τ is odd or every τ is even.
evidence-rule-sums = Each card’s position, plus 1 if it is face up: in the start, and in the target.
obstacle-sizes = The decks are different sizes: the start has { $start } cards and the target has { $target }.
obstacle-parity = No moves reach this target. For each card, add its position and 1 if it is face up, in the start and in the target. These sums must be all odd or all even, but card { $one } gives { $one_sum } and card { $other } gives { $other_sum }.
obstacle-face-up = No moves reach this target. A move changes the number of face-up cards by 0 or 2, so it cannot go from { $start } to { $target }.
obstacle-tau = No moves reach this target. { -tau } Every τ must be odd or every τ even, but card { $one } gives { $one_tau } and card { $other } gives { $other_tau }.
explore-lead = You have two moves. A cut sends cards from the top to the bottom: drag a card to make one. “Turn two” turns the top two over together.
explore-deck = The deck, top first. Arrow keys choose a packet, Enter cuts it, T turns two.
explore-break-title = Try to break it
explore-break = Tap a card to choose it, then turn a block of any size or flip that one card. Or take an odd number of cards.
explore-why = Why the gap cannot change
explore-keys-title = Gestures and keys
explore-keys = Double-tap a card to turn it and all before it. With the deck in focus: ← and → choose a packet, Enter cuts it, T turns two, B turns the packet, F flips its last card, Z undoes and Y redoes.
ten-deck = Ten cards, top first
ten-trick = Trick
ten-five = Exactly five
ten-design = Design your own
ten-predict = I predict five face up. Mix as you like, then flip every second card.
ten-count = Count them: exactly { $count } are face up.
ten-choose = { $count ->
    [one] Choose the cards that should come up. You have { $count } card.
   *[other] Choose the cards that should come up. You have { $count } cards.
}
ten-set-up = Set-up: cards in order from the top, with these face up: { $cards }. Now mix freely.
ten-face-up = Face up: { $cards }.
ten-turned = The pack needed turning over. Face up: { $cards }.
ten-why-five = The moves keep the two counts equal: say k cards are face up at odd positions and k at even ones. Flipping the five even positions leaves 5 − k of them face up, and k + (5 − k) = 5.
ten-why-designed = Your chosen cards start face up at odd positions, or face down at even ones. All the others start the opposite way. Turning two flips a card and also moves it between odd and even, so it stays in its group. A cut keeps both patterns, or swaps them for every card at once. Flipping every second card then leaves one group face up and the other face down.
royal-deck = Twenty cards, top first
royal-pairs = Deal the top pair as it is, or turned over? { $count } cards to go.
royal-fours = Now in fours. Keep these, or turn them? { $count } cards to go.
royal-keep = Keep
royal-turn = Turn
royal-snake = Well mixed. Now deal four rows of five, snaking to and fro.
royal-deal-rows = Deal the rows
royal-fold = Fold any edge inward, like a page, until one pile is left.
fold-left = Fold left
fold-right = Fold right
fold-top = Fold top
fold-bottom = Fold bottom
royal-pile = { $count ->
    [one] Row { $row }, column { $column }: { $card }
   *[other] Row { $row }, column { $column }: { $count } cards, top one { $card }
}
royal-spread = Spread the pile. Face up: { $cards }. A royal flush!
royal-turned = Turn the pile over and spread it. Face up: { $cards }. A royal flush!
royal-why-rigged = The pack only looks jumbled. The five cards of the flush lie face up at odd positions or face down at even ones, and the other fifteen the opposite way.
royal-why-deals = When you deal an even number of cards as they are, odd positions stay odd. When you turn them over, each card flips and also moves between odd and even. Either way, the two groups never mix.
royal-why-folds = The snaking deal puts odd and even positions on the two colours of a chessboard. A fold moves a card to the other colour and flips it, so when all are on one square each group faces one way.
game-lead = Cut and turn two until your deck matches the target. Some targets cannot be reached.
game-lead-par = { game-lead } Par is the number of moves that Parlour needs.
game-target = The target, top first
game-yours = Your deck
game-deck = Your deck, top first. Arrow keys choose a packet, Enter cuts it, T turns two.
game-size-differs = It asks for { $size } cards, but the target has { $target }.
par = Par
game-impossible = Impossible!
game-hint = Hint
game-show-par = Show par
game-retry = Retry
game-new-target = New target
game-playing = Each turn is one move. A cut before it is free.
game-won-par = { $moves ->
    [one] Reached in { $moves } move. That is par!
   *[other] Reached in { $moves } moves. That is par!
}
game-won = { $moves ->
    [one] Reached in { $moves } move. Par is { $par }.
   *[other] Reached in { $moves } moves. Par is { $par }.
}
game-closing-cut = { $result } A closing cut counts as two: cut and turn, then turn back.
game-rightly-impossible = Right: no moves reach this target.
game-wrongly-impossible = No, this one can be reached. Keep trying.
game-no-way = There is none: this target is impossible.
game-par = { $moves ->
    [one] It can be done in { $moves } move.
   *[other] It can be done in { $moves } moves.
}
game-par-shortest = { $moves ->
    [one] It can be done in { $moves } move, and no fewer.
   *[other] It can be done in { $moves } moves, and no fewer.
}
game-hint-move = { $cut ->
    [0] Hint: turn two now.
   *[other] Hint: cut { $cut }, then turn two.
}
solve-lead = Drag a card to move it and double-tap to flip it, or type: 3u is card 3 face up.
solve-random = Random target
solve-impossible = Impossible
solve-deck = The solution, played back
solve-moves = The moves
solve-step = Step
solve-end = End
solve-made = { $made } of { $count } made
solve-move = { $cut ->
    [0] Turn
   *[other] Cut { $cut }, turn
}
solve-shortest = { $moves ->
    [0] No moves needed: the decks are the same.
    [one] { $moves } move: the shortest solution.
   *[other] { $moves } moves: the shortest solution.
}
solve-found = { $moves ->
    [one] { $moves } move. This may not be the shortest.
   *[other] { $moves } moves. This may not be the shortest.
}
why-lead = Why can no one spoil these tricks by cutting and turning two? Each trick rests on something that the moves cannot change. Read a step, try it on the cards, and go on.
why-deck = A deck to try, top first
why-gap-title = The gap never changes
why-gap =
    Take an even number of cards. Count those that are face up in odd positions, and those in even ones. The difference is the gap.
    Turn two. If they faced the same way, both counts go up by one, or both go down. If not, the counts do not change.
    A cut keeps the two counts, or swaps them. So no move can change the gap.
why-blocks-title = You may turn four, or six
why-blocks =
    Turn over an even number of cards as one block. Every card in it flips, and moves from an odd position to an even one, or back.
    Say that the block has k odd positions, with p cards face up, and k even ones, with q face up. After the turn, those counts are k − q and k − p. The difference is still p − q, so the gap stays.
why-tau-title = A sharper test
why-tau =
    Start with an even number of cards, in order and face up. For each card, add its position and its number, and 1 more if it is face up. Call that total τ (tau). At the start every τ is odd.
    Turning two moves a card by one place and also flips it. So an odd τ stays odd, and an even τ stays even. A cut switches every position between odd and even, or none of them.
    So however you mix, the τ are all odd or all even. Any other pattern is impossible.
why-reach-title = Every pattern that passes can be reached
why-reach =
    Picture the cards in a circle. One move is a cut and then a turn, and it swaps any two neighbours. Swapping neighbours can make any order. To cut alone, cut and turn, and then turn back.
    So put the cards in the target’s order. Your τ are all odd or all even, and so are the target’s. That means that the faces are all right, or all wrong.
    If they are all wrong, carry one card right round the circle. It flips once for each other card, which is an odd number of times, and each of those flips once. The order is as before, and every face has changed.
why-odd-title = Odd decks have their own rule
why-odd =
    A turn changes the number of face-up cards by 0 or 2. So if that number is even it stays even, and if it is odd it stays odd. With an odd number of cards, that is the only rule.
    Carry one card round the circle. This time it flips an even number of times, so every card changes face except that one. Do the same with a second card, and just those two have changed.
    So put the cards in the target’s order first. If the target obeys the rule, an even number of faces are wrong. Mend them two at a time.
why-start-title = Any other start works the same way
why-start =
    The moves never look at the cards. So from any start, you can number the cards afresh from the top, and call whichever side is showing the face.
    With an even number of cards, the test is this. For each card, add its position at the start and its position in the target. Add 1 for each time that it is face up. The totals must be all odd or all even.
    With n cards there are n × (n − 1) × … × 1 orders, which is written n!. An even deck reaches each order in two ways, so 2 × n! patterns. An odd deck reaches half of all its patterns.
why-strong-title = Turning two is as strong as any even block
why-strong =
    Turning four or six cards flips each of them, and moves it between odd and even. That is just what turning two does, so the pattern still passes the same tests.
    Every pattern that passes can be reached by turning two. So bigger blocks reach nothing new. They only get there sooner.
why-distance-title = How many moves does a target need?
why-distance =
    For an even deck of n cards, our method needs at most n(n − 1)/2 swaps for the order, n − 1 for the faces and 2 for a last cut. So about n²/2 moves always suffice.
    Some targets need at least n(n − 1)/6. To reverse the circle, every set of three cards must go round the other way. There are n(n − 1)(n − 2)/6 such sets, and one swap changes only n − 2 of them.
    The chart comes from no formula. Your browser made it by trying every pattern.
why-target-away = { $moves ->
    [0] Rearrange the cards, and see whether they can be reached.
    [one] This is { $moves } move away.
   *[other] This is { $moves } moves away.
}
why-target-out-of-reach = This is out of reach.
why-start-away = { $moves ->
    [0] Rearrange the cards to make another start.
    [one] From this start, 1 to 6 face up is { $moves } move away.
   *[other] From this start, 1 to 6 face up is { $moves } moves away.
}
why-start-out-of-reach = From this start, 1 to 6 face up is out of reach.
why-carry = Carry the top card round
why-face-up = { $count } face up.
why-by-twos = Turn { $count }, by twos
why-so-far = { $moves ->
    [0] Choose a block, and count the moves.
    [one] { $moves } move so far.
   *[other] { $moves } moves so far.
}
patterns = Patterns
patterns-reachable = Reachable
patterns-all = All patterns
patterns-even = An even deck reaches 2 × { $size }! patterns.
patterns-odd = An odd deck reaches exactly half of all patterns.
patterns-within = All { $patterns } patterns are within { $moves } moves.
patterns-chart = Patterns at each distance from the start
patterns-moves = Fewest moves
