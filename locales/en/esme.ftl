## The five-card trick

figure-hand = The hand
figure-shown = The four shown
figure-captioned = The four, with their parts
figure-orders = The six orders
figure-clock = The clock
task-crack = Crack the code: { $level }, deal { $seed }
task-practice = { $role }, { $convention }, deal { $seed }, hands { $first } to { $last }

place-word = { $place ->
    [1] first
    [2] second
    [3] third
   *[4] fourth
}
place-short = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[4] 4th
}
small = small
medium = medium
large = large
caption-key = key
caption-pair = pair
caption-hidden = hidden
hidden-card-is = The hidden card is the { $card }.
watch-drawn = You draw any five cards. The magician is waiting outside.
watch-give = Give them to Esme
watch-hidden = I hide one, and lay the other four in a row. I shall not say a word.
watch-named = The magician looks at the four, and says: “The hidden card is the { $card }.”
watch-turned = The { $card }! It works with any five cards. How did the magician know?
watch-again = Draw five more
watch-find-out = Can you work it out?

convention = Convention
convention-agree = The convention is your secret code. You and your partner must use the same one.
convention-remembered = { convention-agree } A choice made here is remembered on this device.
convention-unsaved-brief = (not saved)
convention-unsaved = This convention came from the link, and is not saved on this device.
convention-keep = Keep it
convention-preset = Preset
convention-custom = Custom
convention-contests = From programming contests
convention-name = Name of this convention
convention-yours = Your conventions
convention-key = Key is shown
convention-key-moving = Moving
convention-own-table = { $details }, own table
key-this-round = { $place } this round
key-moving = moving
round = Round
code = The six orders
sizes-legend = S, M and L are the small, medium and large card of the three.
code-help = { sizes-legend } What each order means. Drag a row by its dots, or use the up and down arrows.
code-row = { $order } means { $steps }
code-not-an-order = { $text } is not an order. Each is S, M and L, like MSL.
code-repeated = { $order } is there twice. Give each of the six orders once.
code-too-few = It takes all six orders, not { $found }, like SML,SLM,MSL,MLS,LSM,LMS.
convention-order = Compare first
convention-order-rank = Rank
convention-order-suit = Suit
convention-ace = Ace
convention-ace-low = Low
convention-ace-high = High
convention-suits = Suits, low to high
convention-brief = key { $key }, { $order }
convention-plain = secret code
convention-full = key { $key }, { $order }, { $suits }, { $ace }
preset-esme = Esme
preset-esme-j = Esme’s J version
preset-textbook = Textbook
preset-poj = POJ 2200
preset-checkio = CheckiO
rank-first = rank first
suit-first = suit first
ace-low = ace low
ace-high = ace high
compare-rank-first = Compare by rank ({ $ace }), then by suit (from low to high: { $suits }).
compare-suit-first = Compare by suit (from low to high: { $suits }), then by rank ({ $ace }).
not-a-suit-order = { $text } is not a suit order. Give C, D, H and S once each, lowest first.

crib-title = Five-card trick: { $name }
crib-key = The *{ $key }* card is the key.
crib-moving-key = The key *moves*: first in round 1, second in round 2, first again in round 5.
crib-method = { $key } The hidden card has its suit. The other three are *S*mall, *M*edium and *L*arge. { $comparison }
crib-count = Count up from the key: … 9 10 J Q K A 2 3 …
crib-print = Print the wallet crib
crib-open = A crib for your wallet
stage-go = Go on stage
perform-prompt = Tap the five cards drawn
perform-practise = Practise first
perform-picked = { $count } of 5: { $cards }
perform-type = Type
perform-field = Five cards, like 5s 8d 10h Q♦ ace of clubs
perform-show = Show
perform-shown = Show these, from left to right
perform-singly = One at a time
perform-undo = Undo last
perform-new = New hand
perform-hold = Hold to reveal
perform-hidden = The hidden card
stage-leave = Hold to leave
stage-swap = Swap roles
stage-round = No. { $round }
stage-change = Change:
stage-tap = { $left ->
    [5] I’m Esme. Draw five cards from the pack in secret, and tap them.
    [1] And the last one?
   *[other] Lovely. { $left } to go. Tap one again to take it back.
}
stage-check = Are these your five? If one is wrong, tap it.
stage-checked = Yes, that’s them
stage-hide = Ooh, I like this one. Keep it hidden, and tell no one.
stage-hide-another = That changes things! Put the other card back, and hide this one instead.
perform-hides-another = After that change, a different card stays hidden.
stage-hidden = It’s hidden
stage-lay-out = Lay the other four face up like this, left to right as the magician will see them.
stage-laid-out = Call the magician
stage-magician = Magician, look deep. What is the hidden card? Say it aloud.
stage-turn-over = Turn it over
stage-reveal = The { $card }!
mind-tap = { $left ->
    [4] I’m Esme. One card is hidden. Tap the four on the table, left to right.
    [1] And the last one?
    [0] Is this just how they lie? If one is wrong, tap it.
   *[other] { $left } to go. Tap one again to take it back.
}
mind-reveal = Read my mind
mind-briefing = Before you perform: you hide one of five cards, and lay out the rest in our secret order.
mind-learn = Learn the order
mind-example = Show an example
mind-example-line = Say that you hid the { $card }. You lay the other four like this, and a spectator taps them in.
mind-thinking = Shh…
mind-gathering = Now think of the hidden card. Harder…
mind-red = I see a colour. It is red…
mind-black = I see a colour. It is black…
mind-suit = Clearer now. It is one of the { $suit }…
mind-named = It is the { $card }!
mind-clouded = Nothing but fog! Someone’s mind wandered. Look at the four again, and let’s have another try.
crack-lead = Esme shows four cards and hides a fifth, by a secret rule. Study her hands, deal her some of your own, and then name five hidden cards in a row.
level = Level
level-easy = Easy
level-hard = Hard
crack-new = New secret
crack-deal = Another hand
crack-experiment = Deal her five of your own
tried-title = The hands that you have tried
crack-asks-the-answer = That hand has the four cards that you are to predict from, so Esme will not do it. Change one of them.
crack-full = The table has room for only { $most } hands. Start a new secret.
crack-not-a-play = Play { $number }, { $text }, is not d, h, a card, or five cards run together.
crack-number = No.
crack-fifth = Hidden
crack-group = Group by
crack-group-heading = Group
crack-group-nothing = Nothing
crack-group-suit = Hidden suit
crack-group-rank = Hidden rank
crack-group-source = Who dealt
crack-group-places = Where its suit is
crack-group-steps = Steps
crack-dealt = Esme’s
crack-yours = yours
crack-predicted = guessed
crack-ask = What suit is the hidden card?
crack-which-number = And which number?
crack-right = Right! And this one?
crack-wrong = Not this time. And this one?
crack-wrong-card = No, { $shown } hid { $card }. And this one?
crack-streak = { $count } of { $total } in a row
crack-hint-suit = Hint 1: the suit
crack-hint-clock = Hint 2: the clock
crack-hint-order = Hint 3: the order
crack-suit = In hands { $one } and { $other }, find the card that has the hidden card’s suit. Where does it stand? Is it so in every hand?
crack-count = { $from } to { $to } is { $steps }
crack-clock = Count up from that card, going on from king to ace. In hand { $one }, { $first }; in hand { $other }, { $second }. How high does the count ever get?
crack-order = Hands { $one } and { $other } both count { $steps }. Put each one’s other three cards in order of size. How were they laid out?
crack-order-hard = { $hint } Size may go by suit, or the ace may be high.
crack-rule = Esme’s rule
decode-prompt = Tap the four cards in the order they were shown.
decode-field = Or type the four cards
decode-none = No card fits.
decode-impossible = This order cannot occur: it points to the { $card } ({ $label }), which is already one of the four. Check the order and the convention.

reason-key-title = Find the key
reason-key = The { $place } card is the key: the { $card }. So the suit is { $suit }.
reason-order-title = Read the order
reason-order = { $comparison } The other three run { $sizes }, which means { $steps }.
reason-count-title = Count round the clock
reason-count = { $count } That is the { $card }.
count-up = Count { $steps } up from the { $from }: { $ranks }.
count-wraps = { $count } After the king comes the ace.
clock = { $steps ->
    [one] A clock of thirteen ranks: { $steps } step leads from { $from } to { $to }
   *[other] A clock of thirteen ranks: { $steps } steps lead from { $from } to { $to }
}
how-lead = A spectator draws five cards. The assistant hides one and shows four, and the magician names the fifth. The only signal is the order.
how-field = Try any five cards (T is ten)
how-deal = Deal another
how-too-few-title = Order alone is too little
how-too-few = Four cards can be laid out in 4 × 3 × 2 × 1 = 24 orders, but 48 cards are unseen. The assistant has one more choice to use: which card to hide.
how-unseen = 48 unseen cards, of which 24 orders could name only half
how-suit-title = Two cards share a suit
how-suit = With five cards and four suits, they must. Here take { $key } and { $hidden }. One is hidden. The other is called the key, and shows the magician the suit. That leaves 12 cards it could be.
how-clock-title = Take the short way round
how-clock = Put the suit’s 13 cards round a clock. There are two ways round from one of the pair to the other. They add up to 13 steps, so the short way is at most 6. { $count } So show { $key } and hide { $hidden }.
how-orders-title = Three cards have six orders
how-orders = Call the other three small, medium and large. { $comparison } Their six orders stand for 1 to 6, and { $steps } is { $order }.
how-show-title = Show the four
how-show = Put the key { $place } and the others in that order. The magician reads the suit, then the steps, and counts.
how-show-moving = The key moves along one place each round, and this round it goes { $place }. Put the others in that order. The magician reads the suit, then the steps, and counts.
how-ways-title = Every way to show this hand
how-ways = { $count ->
    [one] Each pair that shares a suit gives one way, so this hand has just the one that is worked above.
   *[other] Each pair that shares a suit gives one way, so this hand has { $count } ways. Choose one to see it worked above.
}
role = I am the
role-magician = Magician
role-assistant = Assistant
practice-seed = This is deal number { $seed }. Anyone who opens your link gets the same hands, and can hand in their first round.
practice-repeated = You have answered this hand before, so it adds nothing to your streak.
practice-ask-magician = Which card is hidden?
practice-ask-assistant = Tap four cards in the order you would show them.
practice-right = Right! The hidden card is the { $card }.
practice-wrong-card = Not { $guess }: it is { $hidden }. { $advice }
practice-wrong-order = Not quite. { $advice } One right way is { $cards }.
practice-wrong = Not this time.
practice-hand = Hand
practice-round = The round’s hands
practice-go-on = Practise more hands
practice-next = Next hand
practice-streak = Streak
practice-best = Best streak
practice-fastest = Fastest
mistake-key = Wrong key card: the key is shown { $place }, and has the hidden card’s suit.
mistake-suit = The hidden card must share its suit with one that is shown.
mistake-tie-break = When two cards have the same rank, the suit decides. From low to high: { $suits }.
mistake-ace = Check the ace: your code has { $ace }.
mistake-table = The suit is right, so check the order table.
mistake-backwards = You counted backwards: the count goes up from the key.
mistake-wrap = After the king the count starts again: Q, K, A, 2.
kleber-lead = The usual method wastes information. Michael Kleber’s wastes none, and works with cards numbered 0 to 123.
kleber-assistant = The assistant
kleber-magician = The magician
kleber-assistant-task = Take any five numbers, hide one, and show the other four in an order that names it.
kleber-magician-task = Any four numbers, in any order, name exactly one other.
kleber-five = Five numbers
kleber-four = Four numbers, in order
kleber-deal = Deal
kleber-hidden = The hidden card is { $hidden }.
kleber-sort = Sort them: { $cards }. They add up to { $sum }, which leaves { $index } when divided by 5.
kleber-hide = Counting from 0, hide card { $index } of the sorted five: { $hidden }.
kleber-order = ({ $hidden } − { $index }) ÷ 5, rounded down, is { $order }. Show order { $order } of the rest: that is { $sixes } × 6 + { $twos } × 2 + { $ones }, so pass over the { $sixes } smallest for the first card, { $twos } of those left for the second, and { $ones } for the third.
kleber-numbering-title = How an order gets its number
kleber-numbering =
    List the 24 orders of four cards as a dictionary would, and number them from 0. You never need the list.
    For each card, count the later cards that are smaller. Each one smaller than the first would have led 6 earlier orders, each one smaller than the second 2, and the third 1. Add those up.
kleber-smaller = { $count } smaller
kleber-sum = { $sixes } × 6 + { $twos } × 2 + { $ones } = { $order }
kleber-read-order = This is order { $order } of the 24, counting from 0.
kleber-shortfall = The four add up to { $sum }, which is { $shortfall } short of a multiple of 5.
kleber-place = 5 × { $order } + { $shortfall } = { $place }. Count from 0 through the 120 unseen cards: place { $place } is card { $hidden }.
kleber-limit-title = Why 124 is the limit
kleber-limit = The magician sees a row of four cards, so every hand of five needs a row of its own. A deck of n cards makes n(n − 1)(n − 2)(n − 3) rows. To get the number of hands, multiply that by n − 4 and divide by 120. So there are enough rows only if n − 4 is at most 120.
kleber-size = Cards in the deck
kleber-hands = Hands of five
kleber-rows = Rows of four
kleber-spare = { $rows } rows to spare.
kleber-exact = Exactly enough: every row of four means one hand.
kleber-too-few = { $rows } rows too few: two hands would have to look the same.
numbers-not-a-card = { $text } is not a card: they are numbered 0 to 123.
numbers-repeated = { $number } is repeated: every card must be different.
numbers-wrong-count = It takes exactly { $wanted } numbers, not { $found }.
