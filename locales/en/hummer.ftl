## The Hummer shuffle

turn-top = Turn top { $count }
cut-and-turn = Cut and turn two
rejoin-example = Back to the example
next-move = Next: { $action }
mix = Mix
mix-for-me = Mix for me
show-tau = Show τ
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
gap = gap
gap-challenge = Can you change the gap by cutting and turning two?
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

-tau = τ = position + card, plus 1 if it is face up.
tau-all-even = { -tau } Every τ is even.
tau-all-odd = { -tau } Every τ is odd.
tau-mixed = { $count ->
    [one] { -tau } τ is odd at position { $positions }, and even elsewhere.
   *[other] { -tau } τ is odd at positions { $positions }, and even elsewhere.
}
evidence-tau = τ = { $tau }
evidence-sum = { $start } + { $target } = { $sum }
evidence-rule-tau = { -tau } A target can be reached exactly when every τ is odd or every τ is even.
evidence-rule-sums = Each card’s position, plus 1 if it is face up: in the start, and in the target.
obstacle-sizes = The decks are different sizes: the start has { $start } cards and the target has { $target }.
obstacle-parity = No moves reach this target. For each card, add its position and 1 if it is face up, in the start and in the target. These sums must be all odd or all even, but card { $one } gives { $one_sum } and card { $other } gives { $other_sum }.
obstacle-face-up = No moves reach this target. A move changes the number of face-up cards by 0 or 2, so it cannot go from { $start } to { $target }.
obstacle-tau = No moves reach this target. Every τ must be odd or every τ even, but card { $one } gives { $one_tau } and card { $other } gives { $other_tau }.
explore-lead = Drag a card to cut it and all before it to the bottom. Then turn the top two over as one.
explore-deck = The deck, top first. Arrow keys choose a packet, Enter cuts it, T turns two.
explore-break-title = Try to break it
explore-break = Tap a card to choose it, then turn a block of any size or flip that one card. Or take an odd number of cards.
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
ten-why-designed = A chosen card is laid face up at an odd position or face down at an even one, and every other card the opposite way. Turning two changes both a card’s face and its parity, so it stays in its group. An odd cut swaps the two groups whole. Flipping every second card then sorts the groups by face.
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
royal-why-deals = Dealing an even packet keeps every card’s parity, and turning one over changes each card’s parity and its face together. So the two groups never mix.
royal-why-folds = The snaking deal puts odd and even positions on the two colours of a chessboard. A fold moves a card to the other colour and flips it, so when all are on one square each group faces one way.
game-lead = Cut and turn two until your deck matches the target. Some targets cannot be reached.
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
game-playing = One move is a cut, if you want one, and a turn.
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
why-lead = A move is a cut, perhaps of no cards, and then a turn of the top two. Everything here is proved for every deck size, except where it says “computed”.
why-deck = A deck to try, top first
why-gap-title = The gap never changes
why-gap =
    In an even deck, count the face-up cards at odd positions and at even ones. The gap is how far apart those counts are.
    Turn two. If the pair face the same way, both counts rise by one or both fall by one. If they face opposite ways, the pair shows the same faces in the same places as before.
    An even cut leaves every card’s position odd or even as it was. An odd cut changes them all, so the counts swap. Their difference changes sign, but the gap stays.
why-blocks-title = Any even block keeps it too
why-blocks =
    Turn a block of 2k cards, with a face up at its odd positions and b at its even ones. Every card in it flips, and moves from odd to even or from even to odd.
    So k − b are now face up at odd positions and k − a at even ones. The difference is still a − b.
why-tau-title = Reachable patterns obey the τ rule
why-tau =
    Start with an even deck in order and face up. Give each card τ = its position + its number, plus 1 if it is face up. At the start every τ is odd.
    A turn changes two cards’ positions by one and flips them, so their τ keeps its parity. A cut of k changes every position by k or by n − k, which have the same parity because n is even.
    So in every pattern that can be reached, all the τ share a parity.
why-reach-title = Patterns that obey it are reachable
why-reach =
    Lay the deck in a circle. A move swaps any two neighbours, and swaps of neighbours can make any order. A bare cut is two moves: cut and turn, then turn back. So we can reach the target’s order.
    Now our τ share a parity, and so do the target’s. The faces are therefore all right or all wrong.
    If they are all wrong, carry one card right round the circle. It flips n − 1 times, which is odd, and each other card flips once. The order is as before, and every face has changed.
why-odd-title = Odd decks have their own rule
why-odd =
    A turn changes the number of face-up cards by 0 or 2, so that number keeps its parity. In an odd deck nothing else is kept.
    Carry a card round the circle. It flips n − 1 times, which is now even, so every card flips but that one. Do the same with a second card, and just those two have flipped.
    So reach the target’s order first. If the face-up counts share a parity, an even number of faces are wrong: mend them in pairs.
why-start-title = Any other start works the same way
why-start =
    The moves never look at the cards. So renumber any start as 1 to n, and call whichever side of each card is showing its face.
    The rule for an even deck becomes: for each card, add its position and its face-up bit in the start and in the target. The target is reachable exactly when all the sums share a parity.
    From every start, an even deck reaches each order with two sets of faces: 2 × n! patterns. An odd deck reaches half of the 2ⁿ × n! patterns.
why-strong-title = Turning two is as strong as any even block
why-strong =
    Turning an even block flips each of its cards and changes the parity of its position. That keeps the τ rule, and it keeps the parity of the face-up count.
    Whatever obeys the rule can be reached by turning two. So larger blocks reach nothing new; they only get there sooner.
why-distance-title = How many moves does a target need?
why-distance =
    For an even deck, the method above needs at most n(n − 1)/2 swaps for the order, n − 1 for the faces and 2 for a last cut. So about n²/2 moves always suffice.
    Some targets need at least n(n − 1)/6. Reversing the circle reverses the direction of all n(n − 1)(n − 2)/6 triples of cards, and one swap reverses only n − 2 of them.
    The exact distances in the chart are computed, not proved: your browser visits every pattern. We give no formula for the greatest distance.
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
