### Every word that Parlour shows or says, in Fluent's syntax: https://projectfluent.org/fluent/guide/
### In the few messages that have them, asterisks mark what is set in bold.

## The language

language = Language
language-readers = The reader’s own
# It is shown only in a translation.
language-caveat = This translation was made by a language model, and has not been checked by a native speaker.

## Before the app has loaded. The site builder puts these in the page.

parlour = Parlour
site-description = The mathematics of card tricks and games, to play with in a browser.
site-loading = Parlour is shuffling the cards…
site-no-script = Parlour needs JavaScript, which is turned off.
site-no-wasm = This browser has WebAssembly turned off.
site-not-loaded = Parlour could not load
site-stopped = Parlour has stopped
site-page-not-loaded = That page could not be downloaded, so you are still on this one. Check the connection.
site-language-not-loaded = This language could not be downloaded, so the page is in English. Check the connection.
site-advice = Starting again usually mends it. If not, check the connection, and that the browser is up to date.
site-stage = Esme on stage
site-mind = Esme reads your mind
site-perform = Perform the five-card trick

## Words that many pages use

again = Again
answer = Answer
back = Back
cancel = Cancel
cards = Cards
clear = Clear
close = Close
done = Done
fewer = Fewer
mark = Mark
more = More
name = Name
next = Next
no = No
none = none
pause = Pause
play = Play
play-again = Play again
previous = Previous
print = Print
redo = Redo
reset = Reset
result = Result
right = right
searching = Searching…
start-again = Start again
time = Time
undo = Undo
why-it-works = Why it works
wrong = wrong
yes = Yes
so-many-of = { $count } of { $total }
pager = { $first } to { $last } of { $count }
seconds = { $seconds } s
quoted = “{ $text }”
quoted-start = “{ $text }…”
at-line = Line { $line }: { $cause }
delete = Delete
edit = Edit
save = Save
as-a-table = As a table
chart-spoken = { $title }. The table below has the figures.

## The shell

window-title = { $title } · Parlour
frame-title = Parlour: { $title }
home-link = Parlour home
demos = Demos
demo-esme = Esme
demo-hummer = Hummer
demo-spot = Spot It
demo-pi = π
demo-trick = Tricks
embed = Show the demo alone
theme = Theme
theme-auto = Auto
theme-light = Light
theme-dark = Dark
footer-notes = Example course notes
footer-single-file = Download Parlour as one file
footer-download-failed = The file could not be downloaded. It is not kept for offline use, so it needs a connection.
footer-licences = Licences
pictures-credit = Pictures adapted from Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0.
storage-failed = This browser’s storage is full or turned off, so your work could not be saved on this device. Reloading or closing the page may lose it.
footer-credits = No account, no tracking: what you enter stays on this device. After articles by Eugene McDonnell, Richard Smith and Neeldhara Misra, and a blog post on Spot It. { pictures-credit }
open-in-parlour = Open in Parlour
no-page-title = No such page
no-page = There is no page called { $path }.
no-page-link = See the demos

big = For a projector
full-screen = Full screen, for a projector
leave-projector = Leave the projector’s size
way-back = ← Back to “{ $title }”

share = Share
share-coming = Getting ready to share…
share-show = Show
share-parts = Choose part by part
share-alone = Show one part alone
share-all-ticked = No: all that are ticked
share-start = Start
start-as-it-is = As it is now
start-stepping = Stepping through the moves
start-without-moves = Before the moves
start-afresh = Afresh
share-preview = A preview of the embed
share-preview-size = In notes { $width } px wide, it is { $height } px high:
share-element = Element
share-copy-element = Copy element
figure = Figure
figure-cards = The cards
figure-hand = The hand
figure-shown = The four shown
figure-captioned = The four, with their parts
figure-orders = The six orders
figure-clock = The clock
figure-pair = The pair
figure-histogram = The histogram
figure-sorter = Rows and groups
figure-failed = This browser could not draw the figure. Try the other format.
save-svg = Save as SVG
save-png = Save as PNG
share-title = Share this page
share-link = Link
share-html = HTML
share-quarto = Quarto
share-myst = MyST and Jupyter Book
share-copy-myst = Copy MyST
share-hosts = The element fits itself to any column, and on Auto it follows your page’s theme; the others are plain frames. In Canvas, paste the HTML into a page: its file viewer runs no scripts. MyST does not fit a frame to its contents, so change the height if you need to.
share-copy-link = Copy link
share-copy-html = Copy HTML
share-copy-quarto = Copy Quarto
share-copied = Copied.
share-blocked = Copying is blocked here: select the text and copy it.
share-qr = QR code for the link
share-no-qr = This link is too long for a QR code that a phone could read. Copy it instead.
share-left-out = Your text is too long to travel in a link, so the link opens the page without it. Send the file separately.
share-local = This copy of Parlour is on your own device, so the link works only here. Put Parlour on a web site to share it.

## Parts. Each `part-NAME` is for the part of that name in `parts.rs`.

group-answers = Answers
group-text = Text
group-settings = Settings
parts-unknown = The link names { $text }, which is not a part. Use answers, text, settings, or this page’s parts: { $parts }.
parts-elsewhere = The link’s “only” names none of this page’s parts, which are: { $parts }.
parts-all-answers = This page is all answers, and the link holds them back.
part-tabs = Links to other pages
part-title = Title
part-intro = Opening sentence
part-help = Help
part-links = Onward links
part-why = Explanation
part-size = Size
part-switches = Tick boxes and options
part-entry = Text to edit
part-reading = How the text is read
part-export = Save buttons
part-table = The card table
part-verdict = Verdict
part-score = Score
part-hand-in = Link to hand in
part-demos = The demos
part-convention = Convention
part-to-stage = Stage button
part-hands = The table of hands
part-rule = The rule
part-hand = The cards
part-fifth = The fifth card
part-picker = Card picker
part-role = Choice of role
part-too-few = Order alone is too little
part-pair = Two cards share a suit
part-key-card = The key card
part-clock = The clock
part-orders = The six orders
part-showing = The four shown
part-ways = Every way to show it
part-assistant = The assistant
part-numbering = How an order gets its number
part-magician = The magician
part-limit = Why 124
part-deck = The deck
part-start = The start
part-target = The target
part-patter = Patter
part-moves = Move buttons
part-watch = Cut and turn two
part-steps = Undo, redo and steps
part-breakers = Try to break it
part-balance = The counts and the gap
part-invariant = Whether the gap holds
part-tau = Each card’s sum, τ
part-history = List of moves
part-design = Choice of trick
part-impossible = Impossible button
part-hints = Hints
part-par = Par
part-evidence = Why it is impossible
part-solution = The solution
part-gap = Proof: the gap
part-blocks = Proof: even blocks
part-tau-rule = Proof: the τ rule
part-reachable = Proof: what is reachable
part-odd-decks = Proof: odd decks
part-any-start = Proof: any start
part-strength = Proof: two is enough
part-distance = How many moves
part-cards = The pair
part-gallery = Every card
part-repairs = Repairs
part-missing = Missing cards
part-frequencies = Chart of symbols
part-printing = Paper and cutting
part-plane = The plane
part-number = Choice of number
part-followers = Which digit follows which
part-runs = The longest runs
part-caveats = What tests cannot show
part-chart = Bar chart
part-faking = Activity: faking chance
part-histogram = Histogram
part-band = The band of chance
part-count = How many digits
part-convergence = Settling towards 10%
part-chance = The χ² test
part-search = Search
part-examples = Examples
part-grouping = What to work out
part-summary = Summary
part-sorter = Rows moving into groups
part-shelf = The shelf
part-builder = Buttons that add moves
part-saving = Saved work
part-pigeonholes = Activity: pigeonholes
part-cracking = Activity: crack the code
part-race = Activity: a race
part-invariants = Activity: invariants
part-mending = Activity: break and mend
part-geometry = Activity: the largest deck
part-randomness = Activity: chance
part-groups = Activity: grouping
part-marking = Marking hand-ins
part-embedding = Embedding guide

## Links and typed values

link-refused = The link’s “{ $name }” was not used. { $cause }
not-a-choice = { $text } is not one of { $values }.
not-a-pair = { $text } is not two numbers, such as 3,14.
count-range = Give a whole number from { $least } to { $most }.
count-not-whole = { $text } is not a whole number. { $advice }
count-negative = { $text } is negative. { $advice }
count-too-small = { $text } is too small. { $advice }
count-too-large = { $text } is too large. { $advice }

## Home

home-title = The mathematics of card tricks and games
home-lead = Five things to perform, take apart and teach with.
home-performer = To perform
home-performer-blurb = A phone that reads minds.
home-teacher = To teach
home-teacher-blurb = Activities, and demos for your notes.
home-student = To learn
home-student-blurb = Crack a magician’s code.
home-esme = Name the fifth card
home-esme-blurb = See four cards and know the fifth. Your phone is the magician’s assistant.
home-hummer = Mix it all you like
home-hummer-blurb = Cut the deck and turn two over, again and again. One thing never changes.
home-trick = Write a trick, and prove it
home-trick-blurb = Play ten classics, or write your own in a dozen lines. Parlour proves that it always works.
home-spot = Always exactly one match
home-spot-blurb = Find out why the game works, mend a broken deck, and print your own.
home-pi = Count ten million digits
home-pi-blurb = Watch the histogram settle, and find your birthday along the way.

## Playing cards

clubs = clubs
diamonds = diamonds
hearts = hearts
spades = spades
# What the corner of a card shows.
rank-index = { $rank ->
    [1] A
    [11] J
    [12] Q
    [13] K
   *[other] { $rank }
}
rank-name = { $rank ->
    [1] ace
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] jack
    [12] queen
   *[13] king
}
# Other words by which a rank or a suit can be typed, with spaces between. Case and accents do not matter. The index,
# the names above, the signs ♣ ♦ ♥ ♠ and the English codes are always understood.
rank-synonyms = { $rank ->
    [2] deuce
    [11] knave
   *[other] {""}
}
suit-synonyms = { $suit ->
    [C] club
    [D] diamond
    [H] heart
   *[S] spade
}
# The words that can stand between a rank and its suit, those that are passed over, and those for a joker.
card-joiners = of
card-fillers = and the
card-jokers = joker
# It is shown where another suit’s name starts with the letter that was typed.
cards-letter-is-english = Here { $letter } means { $suit }, as it does in English. For another suit, write its name or its sign.
card-name = { $rank } of { $suit }
card-captioned = { $card }, { $caption }
card-title = Card { $number }
numbered-card = card { $number }
cards-unknown = { $text } (card { $place }) is not a card. Give a rank and a suit, like 5s, 10H or queen of diamonds.
cards-repeated = { $text } is repeated: the { $card } ({ $code }) is there twice.
cards-joker = Card { $place } is a joker. Take the jokers out, and draw another card.
cards-wrong-count = { $found ->
    [one] That is { $found } card, and it takes exactly { $wanted }.
   *[other] That is { $found } cards, and it takes exactly { $wanted }.
}

## The five-card trick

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
picker = The 52 cards. The arrows move among them.
# A button's name, which must hold the index that it shows.
picker-card = { $rank ->
    [1] { $index }, { $card }
    [11] { $index }, { $card }
    [12] { $index }, { $card }
    [13] { $index }, { $card }
   *[other] { $index } of { $suit }
}

convention = Convention
convention-agree = You and your partner must use the same one.
convention-remembered = { convention-agree } A choice made here is remembered on this device.
convention-unsaved-brief = (not saved)
convention-unsaved = This convention came from the link, and is not saved on this device.
convention-keep = Keep it
convention-preset = Preset
convention-custom = Custom
convention-key = Key is shown
convention-key-moving = Moving
convention-own-table = { $details }, own table
key-this-round = { $place } this round
key-moving = moving
round = Round
code = The six orders
code-help = What each order means. Drag a row, or use the up and down arrows.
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

perform-tab = Perform
perform-title = The five-card trick
perform-prompt = Tap the five cards drawn
perform-picked = { $count } of 5: { $cards }
perform-type = Type
perform-field = Five cards, like 5s 8d 10h Q♦ ace of clubs
perform-show = Show
perform-shown = Show these, from left to right
perform-singly = One at a time
perform-speak = Speak
perform-undo = Undo last
perform-new = New hand
perform-hold = Hold to reveal
perform-hidden = The hidden card

# An audience sees and hears these, so none may have a word about keys, orders or codes.
stage = Stage
stage-bad-link = Part of this link could not be used. Leave the stage to see which.
stage-leave = Hold to leave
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
stage-hidden = It’s hidden
stage-lay-out = Lay the other four face up like this, left to right as the magician will see them.
stage-laid-out = Call the magician
stage-magician = Magician, look deep. What is the hidden card? Say it aloud.
stage-turn-over = Turn it over
stage-reveal = The { $card }!

mind-tab = Mind
mind-title = Esme reads your mind
mind-tap = { $left ->
    [4] I’m Esme. One card is hidden. Tap the four on the table, left to right.
    [1] And the last one?
    [0] Is this just how they lie? If one is wrong, tap it.
   *[other] { $left } to go. Tap one again to take it back.
}
mind-reveal = Read my mind
mind-thinking = Shh…
mind-gathering = Now think of the hidden card. Harder…
mind-red = I see a colour. It is red…
mind-black = I see a colour. It is black…
mind-suit = Clearer now. It is one of the { $suit }…
mind-named = It is the { $card }!
mind-clouded = Nothing but fog! Someone’s mind wandered. Look at the four again, and let’s have another try.

crack-tab = Crack
crack-title = Crack the code
crack-lead = Esme shows four cards and hides a fifth, by a secret rule. Study her hands, deal her some of your own, and then name five hidden cards in a row.
level = Level
level-easy = Easy
level-hard = Hard
crack-new = New secret
crack-deal = Another hand
crack-experiment = Deal her five of your own, like AS 2S 3H 4D 5C
crack-asks-the-answer = That hand holds the four cards that you are to predict from, so Esme declines. Change one of them.
crack-full = The table holds at most { $most } hands. Start a new secret.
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
crack-ask = Which card is hidden?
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

decode-tab = Decode
decode-title = Find the fifth card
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

how-tab = How
how-title = How the trick works
how-lead = A spectator draws five cards. The assistant hides one and shows four, and the magician names the fifth. The only signal is the order.
how-field = Try any five cards
how-deal = Deal another
how-too-few-title = Order alone is too little
how-too-few = Four cards can be laid out in 4! = 24 orders, but 48 cards are unseen. The assistant has one more choice to use: which card to hide.
how-unseen = 48 unseen cards, of which 24 orders could name only half
how-suit-title = Two cards share a suit
how-suit = With five cards and four suits, they must. Here take { $key } and { $hidden }. One is hidden, and the other, the key, tells its suit. That leaves 12 cards it could be.
how-clock-title = Take the short way round
how-clock = On a clock of 13, the two gaps between the pair add up to 13, so one gap is at most 6. { $count } So show { $key } and hide { $hidden }.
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
how-practise = Ready to try it? Practise both parts

practice-tab = Practise
practice-title = Practise the trick
role = I am the
role-magician = Magician
role-assistant = Assistant
practice-seed = These hands come from seed { $seed }. Share this page and a whole class gets the same ones, with a link to hand in after the first round.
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
mistake-tie-break = Check the suit tie-break: from low to high, { $suits }.
mistake-ace = Check the ace: this convention has { $ace }.
mistake-table = The suit is right, so check the order table.
mistake-backwards = You counted backwards: the count goes up from the key.
mistake-wrap = You missed the wrap past the king: the count goes on Q, K, A, 2.

kleber-tab = 124
kleber-title = The trick with 124 cards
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
kleber-limit = Each hand needs a row of four that no other hand uses. A deck of n cards has n(n − 1)(n − 2)(n − 3) rows, and (n − 4) ÷ 120 times as many hands. So n − 4 can be at most 120.
kleber-size = Cards in the deck
kleber-hands = Hands of five
kleber-rows = Rows of four
kleber-spare = { $rows } rows to spare.
kleber-exact = Exactly enough: every row of four means one hand.
kleber-too-few = { $rows } rows too few: two hands would have to look the same.
numbers-not-a-card = { $text } is not a card: they are numbered 0 to 123.
numbers-repeated = { $number } is repeated: every card must be different.
numbers-wrong-count = It takes exactly { $wanted } numbers, not { $found }.

## A packet of cards

top = top
face-down = face down
card-face-up = { $card }, face up
card-face-down = { $card }, face down
card-at = Position { $position }: { $card }
nothing-moved = Nothing moved
cut = Cut { $count }
cut-one = Cut one
turn = Turn { $count }
turn-one = Turn one
turn-two = Turn two
turn-top = Turn top { $count }
flip = Flip
flip-position = Flip position { $position }
flip-every-second = Flip every second card
carry = Carry position { $from } to { $to }
one-card-fewer = One card fewer
one-card-more = One card more
move-left = Move left
move-right = Move right
cut-and-turn = Cut and turn two
rejoin-example = Back to the example
next-move = Next: { $action }
mix = Mix
mix-for-me = Mix for me
xray = X-ray
circle = Circle
show-tau = Show τ
tau-label = τ { $tau }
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

## The Hummer shuffle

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
moves-too-many = This is over the limit of { $most } moves.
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

explore-tab = Deck
explore-title = Cut and turn two
explore-lead = Drag a card to cut it and all before it to the bottom. Then turn the top two over as one.
explore-deck = The deck, top first. Arrow keys choose a packet, Enter cuts it, T turns two.
explore-break-title = Try to break it
explore-break = Tap a card to choose it, then turn a block of any size or flip that one card. Or take an odd number of cards.
explore-why = Why the gap cannot change
explore-keys-title = Gestures and keys
explore-keys = Double-tap a card to turn it and all before it. With the deck in focus: ← and → choose a packet, Enter cuts it, T turns two, B turns the packet, F flips its last card, Z undoes and Y redoes.

baby-tab = Baby
baby-title = Baby Hummer
baby-deck = Four cards, top first
baby-note = Hold four cards face down, and look at the bottom one. It is the { $card }.
baby-remember = I will remember it
baby-set-up-cut = Set-up: put the top card on the bottom.
baby-set-up-turn = Set-up: turn the top card over.
baby-mix = Now cut anywhere and turn two, as often as you like.
baby-to-finale = On to the finale
baby-finale-turn = Finale: turn the top card over.
baby-finale-cut = Finale: put it on the bottom.
baby-finale-cut-again = Finale: put the next card on the bottom as it is.
baby-reveal = One card faces the other way: the { $lone }. You noted the { $noted }.
baby-again = Again, with new cards
baby-why-circle = Picture the four cards in a circle. After the set-up, one card faces differently from the other three, and yours is directly opposite it. Tick X-ray and Circle to watch.
baby-why-moves = A cut only turns the circle. Turning two always leaves one odd card out, though it may be a different card, and yours is still opposite it.
baby-why-finale = The finale flips two opposite cards. If they are yours and the odd one, that one joins the crowd and yours leaves it. If they are the other two, both join the odd one. Either way yours is left alone.

ten-tab = Ten
ten-title = The ten-card trick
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

royal-tab = Royal
royal-title = Royal Hummer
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

game-tab = Game
game-title = Reach the target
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
game-reached = { $moves ->
    [one] Reached in { $moves } move.
   *[other] Reached in { $moves } moves.
}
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

solve-tab = Solve
solve-title = Find the moves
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

# In the proofs, each line is a paragraph.
why-tab = Why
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

## Users' text and files

open-file = Open a file
source-hint = Type, paste, or drop a file here
source-kept = Too long for a link, so it is kept in this browser. Safari may clear it after a week without a visit.
source-save = Save a copy
source-not-kept = The text was too long for a link, and is not on this device.
source-too-long = { $kilobytes } KB of text is in use: too much to show here.
file-opened = Opened { $name } as { $encoding }.
file-too-large = { $name } is over the limit of { $megabytes } MB, so it was not opened.
file-unreadable = { $name } could not be opened.
file-not-text = { $name } was not opened: it is not a text file or a spreadsheet. Save it as CSV (UTF-8), or copy its contents and paste them.
file-not-a-workbook = { $name } could not be read as a spreadsheet. It may be damaged, have a password, or be another kind of document. Copy its contents and paste them.
file-unpacks-too-large = { $name } unpacks to more than the limit of { $megabytes } MB, so it was not opened.
file-sheet-too-large = This sheet of { $name } comes to more than the limit of { $megabytes } MB of text, so it was not opened.
file-damaged = Some of its bytes are not text, first at line { $line }. They are shown as �.
file-opening = Opening the file…
file-sheet = Sheet of { $name }
skipped-titles = Skipped as a title: { $lines }.
saving = Preparing the file…
try-again = Try again
work-cancelled = Cancelled. Your text is as you left it.
work-cannot-start = The part of Parlour that does this could not be fetched or started. Check the connection, and try again.
work-out-of-memory = This device ran out of memory. Try a smaller part of the data.
save-text = Save as text
save-pdf = Save as PDF
pdf-failed = This browser could not draw the sheets. Use Print, or try smaller cards.
save-csv = Save as CSV
save-json = Save as JSON
read-another-way = Read it another way
work-it-out = Work it out
skip-lines = Title lines to skip
match-case = Letter case matters
separator = Separated by
separator-tabs = tabs
separator-semicolons = semicolons
separator-commas = commas
separator-bars = bars
separator-spaces = spaces
lines-listed = { $count ->
    [one] line { $lines }
   *[other] lines { $lines }
}
lines-counted = { $count } lines

## Spot It

symbols = Symbols
symbols-per-card = Symbols a card
size-option = { $size } ({ $cards } cards)
size-option-none = { $size } (no full deck)
size-use = Use { $size } symbols
spot-card-spoken = { $title }: { $symbols }
pictures-failed = The pictures could not be loaded. Check the connection.
sheet-ruler = This line is { $length } mm long at true size. If it is not, print at 100%, or adjust the scale.
classic-note = The built-in deck has the shop deck’s symbols and lacks the same two cards, but most of it is filled in from the geometry: it is not a card-for-card copy.
plane-out-of-range = A card needs 3 to { $most } symbols, not { $size }.
plane-impossible = No full deck has { $size } symbols a card. It would be a projective plane of order { $order }, and the Bruck–Ryser theorem shows that none exists.
plane-of-order-ten = No full deck has 11 symbols a card. It would be a projective plane of order 10, and a computer search showed in 1989 that none exists.
plane-unknown = Nobody knows whether a full deck can have { $size } symbols a card: a projective plane of order { $order } is an open problem.

pairs-tab = Pairs
pairs-title = One symbol in common
pairs-lead = Any two cards share exactly one symbol, and any two symbols share exactly one card. Try to catch it out.
pick-two = Pick two
pairs-deck = Deck
pairs-built-in = Built-in
pairs-yours = Yours
pairs-check-yours = Check your own deck, then try its pairs here
pairs-out-of-range = Give two different numbers from 1 to { $count }.
pairs-pick-cards = Pick two cards.
pairs-pick-second-card = Pick a second card.
pairs-pick-symbols = Pick two symbols.
pairs-pick-second-symbol = Pick a second symbol.
pairs-shared = { $count ->
    [0] Cards { $one } and { $other } share no symbol, which breaks the rule.
    [1] Cards { $one } and { $other } share one symbol: { $symbols }.
   *[other] Cards { $one } and { $other } share { $count } symbols, which breaks the rule: { $symbols }.
}
pairs-holders = { $count ->
    [0] No card holds { $symbols }.
    [1] Only card { $cards } holds { $symbols }.
   *[other] { $count } cards hold { $symbols }, which breaks the rule: see { $cards }.
}
pairs-missing = No card holds { $symbols }. This one would, but it is missing from the deck.

check-tab = Check
check-title = Check a deck
check-lead = Paste a deck or open a file: a list, a spreadsheet, JSON or a matrix. It never leaves this device.
check-field = Your deck, with a card on each line
check-built-in = Built-in deck
check-typo = With a typo
check-working = Checking the deck…
check-anyway = Check it that way all the same
check-no-full-deck = No mending will make this a full deck. { $why }
check-doubt = Was it read as you meant? The first card seems to be: { $symbols }. If not, put one card on each line, with commas between its symbols, or use “{ read-another-way }”.
check-try-pairs = Try this deck’s pairs
layout = Read as
layout-lines = a card a line, separated by { $separator }
layout-stanzas = a symbol a line
layout-json = lists in brackets, such as JSON
layout-outline = a YAML list
layout-columns = a card a column
layout-pairs = a card and a symbol on each line
layout-matrix = an incidence matrix
layout-characters = a card a line, and a character a symbol
labels = Each card starts with a label
read-as = Read as { $layout }.
read-labels = The first entry of each card was taken for a label.
read-skipped = Skipped as a title or header: { $lines }.
read-case-matters = Letter case matters.
read-case-ignored = Letter case is ignored.
read-empty = The deck is empty: there are no cards to check. Give a card a line.
read-too-long = This is over the limit of { $megabytes } MB for a deck.
read-too-many-cards = This has { $found } cards, and the limit is { $most }.
read-too-many-symbols = The card at line { $line } has { $found } symbols, and the limit is { $most }.
read-lone-symbols = Each card seems to have only one symbol. Put spaces or commas between symbols, or blank lines between cards.
read-unclosed = The list breaks off at line { $line }: expected a closing { $bracket }.
read-too-deep = The list breaks off at line { $line }: expected less nesting.
read-unclosed-quote = The list breaks off at line { $line }: expected a closing quotation mark.
read-bad-escape = The list breaks off at line { $line }: expected four hex digits after \u.
read-broken-off = The list breaks off at line { $line }.
read-name-too-long = A name at line { $line } is over the limit of { $most } characters.
read-not-understood = The text was not understood as a deck. The likeliest reading is { $layout }, but then most pairs of cards clash. Put one card on each line, with commas between its symbols.
read-not-a-matrix = This is not an incidence matrix: that has a row of 1s and 0s or blanks for each card.
read-not-a-mark = Line { $line } of the matrix has { $text } where 1, 0 or a blank should be.

verdict-complete = Complete: a full deck, with no fault.
verdict-short = { $cards ->
    [one] Sound, but { $cards } card short of a full deck.
   *[other] Sound, but { $cards } cards short of a full deck.
}
verdict-sound = Sound, but not a full deck.
verdict-faulty = { $cards ->
    [one] Faulty: { $cards } card to mend.
   *[other] Faulty: { $cards } cards to mend.
}
verdict-per-card = Per card
verdict-order = Order
verdict-full = Full deck
rule-cards = { $pairs ->
    [0] Any two cards share exactly one symbol: holds
    [one] Any two cards share exactly one symbol: broken by { $pairs } pair
   *[other] Any two cards share exactly one symbol: broken by { $pairs } pairs
}
rule-symbols = { $pairs ->
    [0] No two symbols are together on two cards: holds
    [one] No two symbols are together on two cards: broken by { $pairs } pair
   *[other] No two symbols are together on two cards: broken by { $pairs } pairs
}
frequency-title = How often each symbol appears
frequency-chart = Symbols, by how many cards they are on
frequency-named = { $cards ->
    [one] On { $cards } card: { $symbols }.
   *[other] On { $cards } cards: { $symbols }.
}

findings-title = What to mend
findings-pairs = { $pairs ->
    [one] { $pairs } pair of cards affected
   *[other] { $pairs } pairs of cards affected
}
finding-line = Line { $line }:
clash = { $count ->
    [0] Cards { $one } and { $other } share nothing.
   *[other] Cards { $one } and { $other } share { $count } symbols: { $symbols }.
}
fault-duplicate = card { $card } is the same as card { $other }, at line { $line }.
fault-repeated = card { $card } has { $symbol } twice.
fault-size = { $size ->
    [one] card { $card } has { $size } symbol, where most have { $usual }.
   *[other] card { $card } has { $size } symbols, where most have { $usual }.
}
fault-mismatch = { $others ->
    [one] card { $card } does not share exactly one symbol with { $others } other card.
   *[other] card { $card } does not share exactly one symbol with { $others } other cards.
}
repairs-none = No small change makes it fit the other cards.
repairs-several = The other cards allow each of these. The closest in spelling is first.
repair-drop = Remove this card
repair-add = Add { $to }
repair-remove = Remove { $from }
repair-change = Change { $from } to { $to }
repair-elsewhere = { $change } on card { $card }

completion-only = This is the only way to complete the deck.
completion-several = This is one of several ways to complete the deck.
completion-unsettled = These complete the deck. The search reached its limit before it could tell whether others would too.
completion-new-symbols = { $count ->
    [one] The deck also lacks { $count } symbol, named here { $names }: choose your own.
   *[other] The deck also lacks { $count } symbols, named here like { $names }: choose your own.
}
completion-impossible-title = It cannot be completed
completion-impossible = { $why } It can still be played as it is.
completion-not-found-title = No completion found
completion-not-found = So many cards are gone that the search reached its limit. There may still be a completion.
hindrance-faulty = The deck must obey the rules before it can be completed.
hindrance-symbols = It has { $found } symbols, and a full deck has only { $most }.
hindrance-overused = { $name } is on more cards than any symbol of a full deck.
hindrance-exhausted = Every way of adding cards was tried, and each comes to a dead end.
missing-title = The missing cards
missing-card = Missing card
missing-add = Add them to the deck
missing-print = Print them
missing-short = { $cards ->
    [one] { $symbol } was on { $cards } card, and belongs on { $full }.
   *[other] { $symbol } was on { $cards } cards, and belongs on { $full }.
}
missing-unmet = It had never met { $symbol }.
missing-forced = No other choice of symbols meets every card exactly once.
missing-one-choice = These symbols are one choice that meets every card exactly once.

make-tab = Make
make-title = Make your own deck
make-lead = Use pictures, your own images, or the words and pairs that you are teaching. Then print the deck, or play it here.
art = Made from
art-pictures = Pictures
art-words = Words
art-images = Images
art-checked = Checked deck
faces = A match is
faces-one = The same word
faces-piles = A pair, in two piles
faces-mixed = A pair, mixed
faces-one-about = A word matches itself. To match a word with its translation, its picture or its answer, choose pairs.
faces-piles-about = One pile shows the left of each pair, and the other the right. Any card of one matches any card of the other, once.
faces-mixed-about = Every card shows some of each side. Any two cards match once: by the two sides of a pair, or by the same side twice.
pair-name = { $first } = { $second }
colours = Give each match a colour
shape = Shape
shape-round = Round
shape-square = Square
shape-hexagon = Hexagon
make-words = Your words, on separate lines or between commas
make-pairs = Your pairs, one on each line as cat = gato, or pasted as two columns
make-could-be-pairs = This looks like a list of pairs, but each entry is being printed whole, to match only itself.
make-use-as-pairs = Use them as pairs
make-printing = Paper, size, backs and cutting
margin = Margin in the card
margin-narrow = Narrow
margin-medium = Medium
margin-wide = Wide
backs = Backs
rule-card = Rule card and key
make-backs-note = For backs, print on both sides, turning on the long edge.
make-play = Play this deck
check-to-make = Print this deck in Make
save-card-images = Save each card as an image
pile-heading = Pile { $pile }: { $cards } cards
back-name = Find the match
rules-title = How to play
rules-plain = Any two cards share exactly one symbol. Take a card each, and turn up the top of the pile. Be first to name the symbol that is on your card and on that one, and you win it: it is your new card. When the pile is gone, the most cards wins.
rules-mixed = Any two cards share exactly one pair: both sides of it, or the same side twice. Take a card each, and turn up the top of the pile. Be first to say both sides of your match, and you win that card: it is your new one. The most cards wins.
rules-piles = Sort the cards into pile 1 and pile 2. Turn up a card from each. Exactly one thing on the first goes with one thing on the second. Be first to say both, and you keep the two cards. When a pile is gone, the most cards wins.
key-to-pairs = Key to the pairs
key-to-named-pairs = { $name }: key to the pairs
paper = Paper
paper-a4 = A4
paper-letter = Letter
card-width = Card width in mm
cut-marks = Cut marks
bleed = 3 mm bleed
make-bleed-note = Bleed carries the rim past the cut, so a wandering cut leaves no white edge. Print at 100%, not “fit to page”.
make-shuffle = Shuffle the layout
make-summary = { $sheets ->
    [one] { $cards } cards on { $sheets } sheet. { $remark }
   *[other] { $cards } cards on { $sheets } sheets. { $remark }
}
make-uses-pictures = It uses { $needed } pictures.
make-uses-checked = They are the cards from the checker.
make-uses-all = { $kind ->
    [pairs] It uses all { $count } pairs.
    [images] It uses all { $count } images.
   *[words] It uses all { $count } words.
}
make-uses-some = { $kind ->
    [pairs] It uses the first { $used } of your { $count } pairs, and leaves out { $names }.
    [images] It uses the first { $used } of your { $count } images, and leaves out { $names }.
   *[words] It uses the first { $used } of your { $count } words, and leaves out { $names }.
}
make-too-few = { $kind ->
    [pairs] A deck needs at least { $fewest } pairs, and this has { $count }: add { $more } more.
    [images] A deck needs at least { $fewest } images, and this has { $count }: add { $more } more.
   *[words] A deck needs at least { $fewest } words, and this has { $count }: add { $more } more.
}
so-many-more = { $count } more
size-best = To suit the list
make-size-unfilled = There are too few for { $size } symbols a card, so each card has { $used }.
make-next-size = With { $more } more on your list, you would have a full deck of { $cards } cards, with { $size } on each.
make-try-mixed = Choose “{ faces-mixed }” to bring more into play.
make-never-matched = { $count ->
    [one] { $names } is in the deck, but is never the match.
   *[other] { $names } are in the deck, but are never the match.
}
make-halves = Left out for want of a partner: { $lines }.
make-crowded = Left out for having more than two parts: { $lines }. Keep one = or two columns, and put quotation marks round a side that has its own =.
make-look-alikes = { $names } would look like a match, but are different symbols. Change one, or some cards will seem to match twice.
make-no-picture = There is no built-in picture called { $names }, so the name is shown.
make-no-image = This device has no image called { $names }, so the name is shown. A deck file carries images; a link does not.
make-small-type = At this size some words print too small to read easily: { $names }. Make the cards wider, put fewer symbols on each, or shorten the words.
make-checked-refused = Only a sound deck can be printed or played, with 2 to { $cards } cards and at most { $size } symbols on each. The checker shows what is wrong.
make-repeats = Repeats count once: { $words }.
make-reading = Reading the words…
words-too-long = This is over the limit of { $megabytes } MB for a list of words.
words-long-entry = Entry { $number }, { $text }, is over the limit of { $most } characters. Shorten it, or split it with a comma.
images-add = Add images
images-adding = Adding the images…
images-note = Choose or drop images; tap one to remove it. They are kept in this browser, so a shared link does not carry them. Keep the originals: Safari may clear them after a week without a visit.
images-not-used = Not used: { $files }.
image-remove = Remove { $name }
image-too-many = { $name } (no deck needs more images)
image-too-large = { $name } (over { $megabytes } MB)
image-unreadable = { $name } (not an image that this browser can read)
image-repeated = { $name } (the same as another)
rows-title = Edit as rows, with pictures and images
rows-face = Pair { $row }, side { $side }
rows-pick = Choose a picture for pair { $row }, side { $side }
rows-remove = Remove pair { $row }
rows-too-many = Lists of up to { $most } pairs can be edited as rows. Edit this one in the box above.
rows-add-pictures = { $count ->
    [one] Pair { $count } word with its picture
   *[other] Pair { $count } words with their pictures
}
picker-title = Choose a picture
picker-find = Find by name
picker-nothing = No picture has that name. Try another, or add an image of your own.
deck-name = Name of this deck
deck-name-too-long = A name can have up to { $most } characters.
decks-title = Save and open decks
decks-title-counted = Save and open decks ({ $count } saved)
decks-yours = Your decks
decks-note = Saved decks stay in this browser, with their images. A deck file opens on any device, and is the safer copy: Safari may clear a site after a week without a visit.
decks-open = Open
decks-copy = Copy
decks-rename = Rename
decks-new-name = New name
decks-opened = Opened { $name }.
decks-copied = Copied { $name } as { $copy }.
decks-renamed = Renamed { $name } to { $new }.
decks-undone = Undone.
decks-redone = Done again.
decks-name-taken = There is already a deck called { $name }. Choose another name.
decks-gone = { $name } is no longer on this device.
decks-not-stored = This browser’s storage is full or switched off, so nothing was changed. Save a deck file to keep your work.
deck-file-save = Save a deck file
deck-file-open = Open a deck file
deck-file-working = Working on the deck file…
deck-file-not-a-deck = { $name } is not a deck file, so nothing was changed. Open a list under Words, and other decks in the checker.
deck-file-newer = { $name } is in format { $format }, from a newer Parlour, so nothing was changed. Reload to update, and try again.
deck-file-damaged = { $name } is damaged: part of it is missing or altered. Nothing was changed. Ask for a fresh copy.

play-tab = Play
play-title = Find the match
players = Players
players-one = One
players-two = Two
play-new = New game
play-player = Player { $player }
play-found = Found
play-best = Best
play-opening = Tap the shared symbol to start the clock. Find ten, fast.
play-opening-duel = Take a card each. Tap the shared symbol on yours: first to ten wins.
play-opening-pairs = One thing on each card makes a pair. Tap either to start the clock, and find ten.
play-opening-duel-pairs = Take a card each. Tap your half of the pair: first to ten wins.
play-point-shared = You both found { $symbol }: a point each.
play-drawn = A draw, { $score } all.
play-make-own = Make your own deck
play-edit-deck = Edit or print this deck
review-title = Go over these again
review-missed = Missed
review-slow = Slow: { $time }
review-nothing = Nothing was missed or slow.
play-right = Yes: { $symbol }.
play-wrong = No, { $symbol } is on only one card. Three seconds added.
play-finished = All ten in { $time }.
play-repeated = Finished in { $time }. You have played this deal before, so it sets no record.
play-not-a-game = This is not a game that Parlour wrote, so a new one was dealt.
play-record = All ten in { $time }: your best yet.
play-point = Player { $player } found { $symbol }.
play-point-given = Not { $symbol }: the point goes to player { $player }.
play-won = Player { $player } wins, { $score } to { $other }.

plane-tab = Plane
plane-title = Cards are lines
plane-lead = Each symbol is a point and each card is a line. Two lines cross at one point, so two cards share one symbol.
plane-fano = Fano plane
plane-straighten = Straighten the lines
plane-tap-two = Tap two cards, or a point.
plane-tap-another = Tap another card.
plane-meeting = Cards { $one } and { $other } cross at one point only: { $symbol }.
plane-about-straight = No line is special, so when you tap, the points move to make your lines straight. Every point stays on the same lines.
plane-line = Card { $card } is the line through { $symbols }.
plane-point = { $count } lines pass through { $symbol }: cards { $cards }.
plane-about-fano = The Fano plane is the smallest: seven points and seven lines, one of which has to be drawn as a circle.
plane-about = The grid that you start with has { $order } × { $order } points, and lines y = mx + c. { $arithmetic } Parallel lines would never meet, so each of the { $directions } directions gets a point at infinity, in the top row. Those points make one last line.
plane-modular = Arithmetic is modulo { $order }, so a line that leaves the top comes back at the bottom.
plane-field = Remainders after dividing by { $order } would give a broken deck, so the arithmetic is that of the finite field with { $order } elements, and lines look scattered.

## π

pi-tab = Digits
pi-title = The digits of π
digit = Digit
digits = Digits
counts = Counts
per-cent = Per cent
# These four stand for $digits in the messages below.
first-digits = { $count ->
    [one] the first digit of{"\u00a0"}{ $number }
   *[other] the first { $count } digits of{"\u00a0"}{ $number }
}
first-decimals = { $count ->
    [one] the first decimal of{"\u00a0"}{ $number }
   *[other] the first { $count } decimals of{"\u00a0"}{ $number }
}
random-digits = { $count ->
    [one] one random digit
   *[other] { $count } random digits
}
typed-digits = { $count ->
    [one] one typed digit
   *[other] { $count } typed digits
}
pi-heading = In { $digits }
pi-histogram = Histogram of the digits. A table of the counts is below.
pi-band = The line is 10%, or { $each } of each digit. The pale band is ±{"\u00a0"}{ $share }, or ±{"\u00a0"}{ $spread }: for random digits, each bar would end inside it 19 times in 20.
pi-as-table = Open as a key table
pi-some-as-table = Open the first { $count } as a key table
pi-to-guess = Can you tell π from an impostor?
pi-save-digits = Save the digits
pi-save-counts = Save the counts
pi-to-key = How the counting is done: grouping by key
how-many = How many
jump-to = Jump to
bar-labels = Show
count-three = Count the leading 3
count-whole = Count the whole part
magnify = Magnify

whose-digits = Digits of
whose-fraction = Fraction
whose-random = Random
whose-typed = Typed
versus = Compare with
versus-nothing = Nothing
versus-fraction = Other fraction
random-again = New digits
not-a-number-to-count = { $text } is not pi, e, sqrt2, random, typed or a fraction such as 22/7.
not-a-fraction = { $text } is not a fraction. Write two whole numbers, as in 22/7.
over-zero = { $text } divides by zero.
typed-field = Type { $count } digits, as randomly as you can
typed-none = The bars will grow as you type.
typed-not-a-digit = { $text } on line { $line } is not a digit, so the count stops there.
typed-too-many = Only the first { $most } digits are counted.

engine-computing = Computing…
engine-failed = { $cause } The slower engine can do up to { $most } digits, with a short pause.
engine-cannot-start = The fast engine could not be downloaded or could not start. Check the connection.
engine-no-simd = The fast engine could not start: it needs WebAssembly SIMD.
engine-out-of-memory = The fast engine ran out of memory.
engine-rounding = The check on rounding error failed, so the digits were thrown away.
engine-compute-here = Compute { $count } digits here

convergence-title = Settling towards 10%
convergence-chart = Each digit’s share against how many are counted. A table is below.
convergence-follow = Digit to follow
convergence-table = The shares as a table
convergence-caption = Each digit’s share

chance-title = Is it more uneven than chance?
chance-chi-squared = χ², 9 degrees of freedom
chance-p-value = p-value
chance-too-few = With under { $count } digits the test means little.
chance-reading = Random digits would be at least this uneven { $often }.
chance-too-even = These counts are suspiciously even: random digits would hardly ever be.
# These three stand for $often.
often = { $times ->
    [one] about once in 100 times
   *[other] about { $times } times in 100
}
often-hardly = less than once in 100 times
often-nearly-always = nearly every time
by-chance = By chance
chance-three = Eugene McDonnell’s “To Summarise” counts the leading 3. Published tables leave it out.
chance-table = The counts as a table
chance-among = Among { $digits }
chance-spoken = In { $digits }, the counts of 0 to 9 are { $counts }.

followers-title = Which digit follows which?
followers-in-counts = Row, then column. Chance gives about { $count } a cell: orange is more, blue fewer.
followers-in-percent = Row, then column, in per cent. Chance gives 1% a cell: orange is more, blue fewer.
followers-repeats = Same digit twice
followers-reading = Random digits would favour some steps, such as “one up” or “the same again”, at least this much { $often }.
runs-title = The longest runs
run-at = { $length } in a row, at position { $position }
runs-none = No digit comes twice in a row.
runs-caption = Runs of one digit
runs-length = Length
runs-found = Found
runs-or-more = { $length } or more
runs-usual = In as many random digits, the longest run is nearly always from { $low } to { $high }.
runs-too-short = It is as short as this one { $often }.
runs-too-long = It is as long as this one { $often }.
caveats-title = What tests cannot show
# Each line is a paragraph.
caveats =
    A test can catch a fake, but passing proves nothing. The digits of π pass, and they are not random at all: a formula fixes every one.
    Random digits fail too, about one test in twenty. Try enough tests and one will always look odd.
    No count says anything of the digits still to come. Whether π, e or √2 is normal, with every string of digits equally common, is unproved.

guess-tab = Which is π?
guess-title = Which of these is π?
guess-lead = One of these is a stretch of the digits of π, and two are impostors. Look at each in all three ways, then choose.
guess-round = Round { $round } of { $rounds }
guess-this = { $letter } is π
guess-right = Yes, { $letter } is π.
guess-wrong = No, { $letter } is π.
guess-score = You found it in { $right } of { $rounds }.
guess-next = Next round
guess-to-digits = Try faking it yourself, or count ten million
not-guesses = { $text } is not up to three of the letters A, B and C.
lens = Look at
lens-followers = What follows
lens-runs = Runs
maker-pi = π, from position { $position }.
maker-habits = A model of a person typing. It shuns repeats and likes the next key along.
maker-fraction = The fraction { $fraction }. Its digits soon come round again.
maker-shuffles = The ten digits, shuffled over and over. The counts are too even.
maker-chance = Random digits. No test here can tell them from π’s, so this round was luck.

search-title = Find your birthday
search-digits = Digits to find
search-feynman = Feynman point
search-hint = Type any digits, or a date such as 14/03/15. The first digit is position 0.
search-absent = { $pattern } is not in { $digits }.
search-first = First found at position *{ $position }*:
search-counting = Counting the matches in { $digits }.
search-tally = { $count ->
    [one] It is the only match in { $digits }.
   *[other] There are { $count } matches in { $digits }.
}
search-match = Match { $index } is at { $position }
search-further = Look in { $count } digits
search-not-a-digit = { $text } is not a digit. Search with 0 to 9.
search-too-long = Search for at most { $most } digits.
viewer = The digits
viewer-go-to = Go to position
viewer-scroll = Scroll

## Key

key-tab = Key
key-title = Group by key
key-chart = { $result }, by { $key }
key-chart-first = These are the first { $shown } of { $count } groups.
figure-summary = The summary
key-lead = Gather the rows that share a key, then count, add or list each group. The histogram of π is the same idea.
key-field = Your table
key-working = Grouping the rows…
key-examples = McDonnell’s examples
example-letters = Letters
example-accounts = Accounts
example-digits = Digits of π
# Each word heads a column.
example-accounts-header = account amount
example-digits-header = digit
key = Key
item-column = Of
column = column { $number }
no-such-column = The table has no column { $number }.
function = Function
function-sum = Sum
function-mean = Mean
function-least = Least
function-greatest = Greatest
function-collect = Collect
function-count = Count
sort = Order
sort-first = First appearance
sort-sorted = Sorted
sort-given = Given keys first
given-keys = Keys, in order
header = The first row is a header
notation = Numbers
notation-point = 1,234.5
notation-comma = 1.234,5
skip-problems = Go on without these rows
blank = blank
key-result = { $function } of { $column }
key-groups = { $count ->
    [one] { $count } group
   *[other] { $count } groups
}
key-separator-question = These cells could be separated by { $used } or by { $other }. Below, it is { $used }. Is that right?
key-separator-yes = Yes, { $separator }
key-separator-no = No, { $separator }
key-comma-question = { $text } is ambiguous, and nothing else in the table settles it. Does the comma mark thousands or decimals?
key-point-question = { $text } is ambiguous, and nothing else in the table settles it. Does the point mark thousands or decimals?
key-thousands = Thousands: { $value }
key-decimals = Decimals: { $value }
key-mostly-words = Most of this column is not numbers. Choose another under “{ item-column }”, or count the rows.
key-count-rows = Count the rows
key-problems = { $count ->
    [one] { $count } row cannot be used.
   *[other] { $count } rows cannot be used.
}
problem-digits = Row { $row }: the number is over the limit of { $most } digits.
problem-not-a-number = Row { $row }: { $text } is not a number.
problem-notation = Row { $row }: { $text } has a different decimal mark from the other numbers.
problem-cells = Row { $row }: it has { $cells } cells, more than the table has columns.
table-empty = The table is empty: there are no rows to group. Give a key and a value on each line.
table-too-long = This is over the limit of { $megabytes } MB for a table.
table-too-wide = This is over the limit of { $most } columns. Give each row a line of its own.
table-read = Read { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} of { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns, separated by { $separator }
}.
table-header = Line { $line } is the header.
table-no-header = There is no header.
table-missing = { $count ->
    [one] { $count } missing value was left out, at line { $line }.
   *[other] { $count } missing values were left out, the first at line { $line }.
} Empty cells, NA, N/A, NULL and - count as missing.
table-lookalikes = { $one } and { $other } are the same number written differently. They are kept as separate keys.
table-point = Numbers have a decimal point, as in 1,234.5.
table-comma = Numbers have a decimal comma, as in 1.234,5.
table-currencies = { $count ->
    [one] Amounts are in { $currencies }.
   *[other] Take care: { $currencies } are mixed, and were not converted.
}
table-merged = Keys that differ only in case or spacing are one key.
table-means = Means are rounded to six more decimals than the items have.
sorter = Each row’s item moves to its key’s group. The matrix below says the same.
sorter-again = Watch again
sorter-matrix = Which row belongs to which key
sorter-too-large = Tables of up to { $rows } rows and { $keys } keys are also shown moving into their groups.

## The trick workshop

shelf-tab = Shelf
shelf-title = The trick workshop
shelf-lead = Each trick here is a script of a few lines, and each is proved to work whatever the spectator does. Play one, then change it.
shelf-write = Write your own
shelf-change = Change this: { $challenge }
# In the next five, $name is a trick's name on the shelf.
shelf-effect = { $name ->
   *[baby-hummer] Four cards, mixed as you please. Yours ends up facing the other way.
    [ten-cards] Mix ten cards face up and face down. The count was predicted.
    [royal-flush] A jumble that you make worse sorts itself into the best hand in poker.
    [twenty-one] Think of a card, and three times say only which pile it is in.
    [twenty-seven] Three questions put any card in the very middle.
    [gilbreath-colours] You cut, deal and riffle, and every pair is one red and one black.
    [gilbreath-suits] After your own riffle, every four cards hold all four suits.
    [eight-faros] Eight perfect shuffles leave a whole pack as it was.
    [monge] An over-and-under shuffle that undoes itself.
    [down-under] One down, one under, and the last card left is yours.
}
shelf-why = { $name ->
   *[baby-hummer] Picture the cards in a circle. One faces differently from the other three, and yours is opposite it. Cuts and turns of two keep that true. The ending flips two opposite cards, which leaves yours the odd one out.
    [ten-cards] Cuts and turns of two keep as many cards face up at odd positions as at even ones: say k. Flipping the five even positions leaves 5 − k of those face up, and k + (5 − k) is 5.
    [royal-flush] The first flips put the flush face up at odd positions and face down at even ones, and the rest the opposite way. A turn of an even block changes both a card’s face and whether its position is odd, so no card changes group, and a cut keeps the pattern or reverses it for every card.
    [twenty-one] Each deal leaves only a third of the places that your card could be in, and putting its pile in the middle centres them. Twenty-one places become seven, then three, then one.
    [twenty-seven] There are three piles and three deals, and 3 × 3 × 3 is 27. Each deal settles one digit of your card’s position, written in base three, and the middle pile makes each digit the middle one.
    [gilbreath-colours] The colours alternate, and dealing reverses one pile, so the two top cards differ. Whichever falls first, both piles then show the other colour. After two cards you are back where you began.
    [gilbreath-suits] The suits go round in a cycle. Dealing makes one pile run through it backwards while the other runs forwards, so any four cards taken from their tops are four neighbours in the cycle.
    [eight-faros] Count positions from 0. An out-shuffle doubles a card’s position, modulo 51, and the bottom card stays. Eight doublings multiply by 256, which is 1 more than 5 × 51.
    [monge] The shuffle always moves the cards in the same way, so they travel round fixed loops. With eight cards there are two loops of four.
    [down-under] The first time through the packet, every card at an odd position goes down. With eight cards, and then four and two, the bottom card is always at an even one.
}
shelf-credit = { $name ->
    [baby-hummer] Charles Hudson’s trick, on Bob Hummer’s shuffle.
    [ten-cards] Bob Hummer’s trick.
    [royal-flush] After Royal Hummer, in Diaconis and Graham’s “Magical Mathematics”.
    [twenty-seven] Traditional. Joseph Gergonne analysed it.
    [gilbreath-colours] Norman Gilbreath’s first principle.
    [gilbreath-suits] Norman Gilbreath’s second principle.
    [monge] Gaspard Monge studied this shuffle.
   *[other] Traditional.
}
shelf-challenge = { $name ->
   *[baby-hummer] put “find 3” in place of the last three moves. How many endings are there?
    [ten-cards] try twelve cards, and then nine. What can you still predict?
    [royal-flush] make the two clubs come up alone. Which cards must be flipped at the start?
    [twenty-one] deal only twice, and watch it go wrong. What is the most cards that two deals will do for?
    [twenty-seven] gather the pile first or last, not second. Can you send the card to position 20?
    [gilbreath-colours] put “riffle” for “gilbreath”. Why does the dealing matter?
    [gilbreath-suits] lay out three ranks round and round, and claim each 3 ranks.
    [eight-faros] use “faro in”. How many shuffles does it take now?
    [monge] how many shuffles do ten cards need? And 52?
    [down-under] use eleven cards. Which position must be noted now?
}
# The title and then each line of patter, in the order of the trick’s script.
shelf-patter = { $name ->
   *[baby-hummer]
        Baby Hummer
        Peek at the bottom card, and remember it.
        Put the top card on the bottom.
        Turn the new top card over.
        Now mix: cut anywhere and turn two, as often as you like.
        Three last moves, and I never saw a card.
        One card faces the other way from the rest. It is yours.
    [ten-cards]
        Exactly five
        I have written down a number. Cut and turn two until you are tired of it.
        Make it worse: flip every second card.
        Count the cards that are face up. I wrote five.
    [royal-flush]
        A royal flush
        What a mess these cards are in.
        Make it your own mess. Cut, and turn any even number.
        Deal them out, flipping every second card.
        Five cards face the other way, and they are the best hand in poker.
    [twenty-one]
        The 21-card trick
        Think of any card.
        I deal three piles. Tell me only which one holds your card.
        Count down to the eleventh card.
    [twenty-seven]
        The 27-card trick
        Think of any card. I will put it in the very middle.
        Which pile is it in?
        And now?
        One last time.
        Thirteen above it, and thirteen below.
    [gilbreath-colours]
        Red and black
        Cut wherever you like.
        Deal off as many as you like, and riffle them in as badly as you like.
        Take them two at a time. Every pair is one red and one black.
    [gilbreath-suits]
        One of each suit
        Cut wherever you like.
        Deal off some cards, and riffle them in. No two people do it alike.
        Take them four at a time. Each four has a spade, a heart, a club and a diamond.
    [eight-faros]
        Eight perfect shuffles
        Cut exactly in half, and weave the halves card by card. Do it eight times.
        Eight shuffles, and not one card has moved.
    [monge]
        Monge’s shuffle
        Pass the cards to the other hand one by one: over, under, over, under.
        Four good shuffles, and they are just as they began.
    [down-under]
        Down under
        Cut wherever you like.
        Peek at the bottom card.
        Deal one down and put one under, until none is left.
        The last card that you held is on top. It is yours.
}

trick-title = Play a trick
trick-deck = The packet, top first
trick-change = Change it
trick-reveal = Reveal
trick-once-more = Once more
trick-enough = That’s enough
trick-way = Way { $number }
trick-way-starting = { $number }: { $start }
trick-drop-first = Drop from row 1
trick-drop-second = Drop from row 2
trick-riffle-the-rest = Riffle the rest
trick-which-pile = Which pile holds your card? Each row is a pile.
trick-look-again = Look again: it is not in that one.
trick-pile = Pile { $number }
trick-choose = Choose for me
trick-next-step = Next step
trick-play-on = Play on
trick-noted = Remember { $card }.
trick-holds = Sure enough, { $claim }.
trick-broken = It went wrong. The claim was that { $claim }.
run-misfit = Choice { $number }, { $text }, does not fit the script at that point.
move-reverse = Count off { $count }
move-note = Look at position { $position }
move-riffle = Cut off { $count } and riffle
move-gilbreath = Deal { $count } and riffle
move-piles = { $count ->
    [one] Deal { $count } pile
   *[other] Deal { $count } piles
}
move-flip = Flip at { $positions }
move-flip-odds = Flip the odd positions
move-flip-all = Flip every card
move-faro-out = Faro out
move-faro-in = Faro in
move-monge = Over and under
move-milk = Milk
move-down-under = Down and under
move-find = Skip the gap
# A claim or an invariant is a clause, with no capital or full stop.
claim-up = { $count ->
    [0] no card is face up
    [one] exactly { $count } card is face up
   *[other] exactly { $count } cards are face up
}
claim-alone = the noted card faces the other way from the rest
claim-at = the noted card is at position { $position }
claim-apart = { $count ->
    [one] { $cards } faces one way, and the rest the other
   *[other] { $cards } face one way, and the rest the other
}
claim-colours = no group of { $size } repeats a colour
claim-suits = no group of { $size } repeats a suit
claim-ranks = no group of { $size } repeats a rank
claim-as-dealt = the packet is as it was dealt
invariant-chessboard = the chosen cards face one way at odd positions and the other way at even ones, and the rest do the opposite
invariant-gap = { $gap ->
    [0] there are as many cards face up at odd positions as at even
   *[other] the counts of face-up cards at odd and at even positions differ by { $gap }
}

proof-working = Trying every choice…
proof-proved = Proved: it always works.
proof-no-claim = There is no claim to prove yet.
proof-fails = It can fail.
proof-undecided = Undecided.
proof-listing = Every choice that a spectator can make was tried.
proof-outcomes = { $count ->
    [one] There is { $count } outcome.
   *[other] There are { $count } outcomes.
}
proof-merging = Taking as one the cards that no claim tells apart, every packet at every line was checked: { $cases } in all.
proof-walking = Taking as one the cards that no claim tells apart, { $cases ->
    [one] there is { $cases } packet before the last riffle.
   *[other] there are { $cases } packets before the last riffle.
} Every riffle was followed card by card.
proof-counting = Only the kinds of card at odd and at even positions matter. { proof-cases }
proof-invariant = However long the mixing goes on, { $invariant }. { proof-cases }
proof-cases = { $cases ->
    [one] That leaves { $cases } case, and it works in that.
   *[other] That leaves { $cases } cases, and it works in each.
}
proof-limit = The search reached its limit with neither a proof nor a failure. Try fewer cards, or put any riffle last.
proof-broken = { $moves ->
    [0] With no moves at all,
    [one] After { $moves } move
   *[other] After { $moves } moves, and no fewer,
} the packet can lie like this. Line { $line } claims that { $claim }.
proof-packet = The packet that breaks the claim
proof-watch = Watch it go wrong
invention-found = The gap can be filled.
invention-impossible = The gap cannot be filled.
invention-none = Every sequence of cuts and turns up to that length was ruled out. Allow more moves, or change the trick.
invention-limit = { $moves ->
    [0] The search reached its limit.
    [one] The search reached its limit. The trick needs at least one move there.
   *[other] The search reached its limit. Nothing of fewer than { $moves } moves works.
}
invention-nothing = The trick works with no moves there.
invention-remove = Leave the gap out
invention-all = { $count ->
    [one] There is one shortest way,
   *[other] There are { $count } shortest ways,
} of length { $moves }. Tap one to use it.
invention-some = Here are { $count } shortest ways, of length { $moves }; there may be more. Tap one to use it.

write-tab = Write
write-title = Write a trick
write-lead = Say what is done to the cards and what you claim. Parlour tries every choice that a spectator could make.
write-field = The script
write-after-line = After line { $line }
write-fault-at = Line { $line } needs mending.
write-perform = Perform it
write-reference-title = The words
write-reference-caption = A count can be a number, 2..5, any, any even, top or bottom. The spectator chooses where there is a choice.
statement = Statement
# On each line: a statement, which is the same in every language, a bar, and what it does.
write-reference =
    cards 10, cards AS 2H | The packet, face down and top first
    title, say | The rest of the line is the title, or patter
    cut 2 | Moves the top two to the bottom
    turn 2 | Turns the top two over as one
    reverse 3 | Counts three off, and puts them back
    flip 1 4, flip evens | Flips cards where they lie; also odds and all
    note bottom | That card becomes the noted one
    riffle 5 | Cuts off five, and riffles them in
    gilbreath 5 | Deals five into a pile, and riffles them in
    faro out, faro in | A perfect shuffle
    monge, milk, down-under | Over and under; top and bottom together; one down and one under
    piles 3 | Deals three piles, and gathers them; also piles 3 backwards, and piles 3 noted 2
    repeat 3 … end | Three times; with any, as often as the spectator likes
    either … or … end | The spectator picks a branch
    find 3 | Up to three cuts and turns, for Parlour to invent
    claim 5 up | Also: noted alone, noted at 11, apart 1 2, each 2 colours, each 4 suits, each 13 ranks, as dealt
builder = Add a move after the marked line
builder-any = Any
builder-any-even = Any even
builder-cut = Cut
builder-turn = Turn
builder-note = Note
builder-remove = Remove line { $line }
builder-moves = Add a shuffle or a deal
builder-reverse = Count off
builder-riffle = Riffle
builder-gilbreath = Deal and riffle
builder-piles = Deal piles
builder-structure = Add a repeat, a choice or patter
builder-mix = Free mixing
builder-repeat = Three times
builder-repeat-any = As often as they like
builder-either = Either, or
builder-say = Patter
builder-patter = Watch closely.
builder-find = A gap for Parlour to fill
builder-claims = Claim that…
saved-name = Keep it on this device as
saved-no-name = Give it a name first.
saved-title = Your tricks
saved = Saved { $name }.
saved-replaced = Saved over the earlier { $name }.
saved-unreadable = This browser’s storage could not be read, so nothing was changed. The link still holds your script.
saved-deleted = Deleted { $name }.

script-unknown = { $text } is not a word of the language. A line starts with one such as cut, turn, repeat or claim.
script-misspelt = { $text } is not known here. Did you mean { $nearest }?
script-malformed = Write it like { $example }.
script-extra = { $text } comes after the end of the statement. Put each statement on its own line.
script-out-of-range = { $text } does not fit. Give { $least } to { $most }.
script-no-packet = Say which cards there are first, like “cards 10”.
script-second = A script has only one { $word }.
script-not-in-packet = { $text } is not in the packet.
script-twice = { $text } is there twice.
script-odd-faro = A faro needs an even packet, not { $size } cards.
script-never-noted = No card is sure to have been noted by here. Add “note” before it, outside any choice.
script-unnamed = Numbered cards have no colour, suit or rank. Name them, like “cards AS 2H”.
script-unclosed = This { $word } has no “end”.
script-stray = This { $word } belongs to no “repeat” or “either”.
script-one-branch = This “either” has no “or”.
script-aimless = “find” needs a claim to aim for.
script-too-long = The script is over the limit of { $most } bytes.
script-too-deep = This is over the limit of { $most } blocks inside one another.
script-too-many = With its repeats written out, the script is over the limit of { $most } statements.

## Hand-ins

hand-in-link = To hand this in, send your teacher this link
hand-in-note = The link holds what you did, and the result is worked out again when it is opened. It is for practice, and does not stop cheating.
hand-in-no-task = The link has no seed or target, so there is no knowing what was set.
outcome-not-reached = The moves do not reach the target.
outcome-answered = { $right } of { $hands } right.
outcome-unfinished = The round is not finished.
outcome-cracked = Cracked in { $predictions } guesses, { $hints ->
    [0] with no hints.
    [one] with { $hints } hint.
   *[other] with { $hints } hints.
}
outcome-not-cracked = The code is not cracked.
task = Task
task-crack = Crack the code: { $level }, seed { $seed }
task-game = Reach { $target }
task-practice = { $role }, { $convention }, seed { $seed }, hands { $first } to { $last }

## For teachers. In an activity and its answer, each line is a paragraph.

teach-tab = For teachers
teach-title = Teach with Parlour
teach-lead = Each activity takes about twenty minutes, on phones or laptops. The students’ link holds the answer back. On the projector, a clicker or the arrow keys step through.
activity-students = Students’ link
activity-projector = Projector
activity-hand-out = Hand it out: QR code and link
activity-explain = Explain it on the projector
pigeonholes-title = Where does the message hide?
pigeonholes =
    Perform the five-card trick, with a student holding the phone. Then ask how four cards, which have 24 orders, can name one of 48.
    In pairs, give Esme hands of your own choosing, and hunt for the missing factor of two.
pigeonholes-answer =
    The assistant also chooses which card to hide. By the pigeonhole principle two of five cards share a suit, and one of those is at most six steps after the other. The other three cards have six orders.
    Further: why is 124 the largest deck?
cracking-title = Crack the code
cracking =
    Esme has a new, secret rule, the same for the whole class. Sort her hands, and design experiments: what is the simplest hand that tests your idea?
    Five right in a row cracks it, and gives a link to hand in. The students’ link has no hints, so give them one at a time from the link under Answer.
cracking-answer =
    The { $place } card has the hidden card’s suit. The other three, as small, medium and large by rank, give 1 to 6 steps to count up from it: { $orders }.
    Further: try the Hard level. How few experiments could settle the table?
race-title = Race to the fifth card
race =
    Once the class knows the method, everyone names the hidden card in the same five hands, and is told only right or wrong.
    Each student ends with a link to hand in.
race-answer =
    The third card gives the suit. The other three, as small, medium and large, give the steps to count up from it: SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6.
    Further: play the assistant, which is harder. Why?
invariants-title = Prove it impossible
invariants =
    In the Hummer game, everyone starts with the same six-card target, and can hand in their moves. Who needs fewest?
    Then play new targets. When someone calls one impossible, ask how they could be sure without trying everything.
invariants-answer =
    For each card add its number, its position, and 1 if it is face up. A turn keeps each sum odd or even, and a cut keeps them all or changes them all. So a target can be reached only if its sums are all odd or all even.
    Further: what goes wrong with five cards?
mending-title = Break a trick, then mend it
mending =
    The workshop opens on a ten-card trick that always works. Change one line so that it fails, and swap with a neighbour, who must mend it without changing that line back.
    Then find out how much more freedom the spectator can be given. Which sizes of packet work? Which turns?
mending-answer =
    Any even packet works, with half of it face up, and so does a turn of any even number. Both keep as many cards face up at odd positions as at even ones. An odd packet or an odd turn breaks that.
    Further: put “find 2” before the claim of a broken trick, and see whether Parlour can mend it.
geometry-title = Build the largest deck
geometry =
    With three letters on a card, any two cards must share exactly one, and no letter may be on every card. Add cards to the two given until no more will fit.
    Predict the size for four symbols a card, and then for eight.
geometry-answer =
    Each of a card’s k symbols is on at most k − 1 other cards, so there are at most k(k − 1) + 1 cards: 7, 13 and 57.
    Further: print a deck of this week’s vocabulary.
randomness-title = What does chance look like?
randomness =
    Guess how far the tallest bar will be from 10% with 100 digits, with 10,000 and with a million. Then look. What is the rule?
    Have everyone search for their birthday, first in four digits and then in six.
randomness-answer =
    A hundred times the digits brings the bars about ten times closer to 10%.
    Further: does that prove the digits random?
faking-title = Can you fake it?
faking =
    Everyone types a hundred digits, as randomly as they can, without looking at the charts. Whose counts are the most even?
    Now compare the grid and the runs with those of π. What gives a person away? Then play “Which of these is π?”.
faking-answer =
    Counts rarely catch anyone; order does. In a hundred random digits about ten repeat the one before, and three in a row turn up more often than not. People avoid both, and favour neighbouring keys.
    Further: π passes every test here. Does that make it random?
groups-title = The month with no birthdays
groups =
    Gather everyone’s birth month and journey time in a spreadsheet, and paste it in. Predict the count and the mean for each month.
    What should the sum be for a month in which nobody was born? And the mean?
# The table that the activity opens with, and the keys that are then given first.
groups-table =
    month,minutes
    May,20
    June,35
    May,10
groups-months = April,May,June
groups-answer =
    The sum is 0, and there is no mean. Choose “{ sort-given }” and give the twelve months to see it.
    Further: how is the histogram of π the same operation?

marking-title = Mark hand-ins
marking = A student who wins the Hummer game, cracks the code, or finishes a round of Practise that has a seed, gets a link. Paste the class’s links here. Each is replayed, and nothing leaves this device.
marking-field = A name and a link on each line
marking-honest = This is for practice, and does not stop cheating. A score cannot be typed in, but a student can copy a friend’s link, try again, or look the answer up.
marking-no-link = There is no link to Parlour for this name.
marking-not-a-hand-in = The link is not to a page that has hand-ins.
marking-unnamed = No name, line { $line }
marking-too-long = This is over the limit of { $megabytes } MB and { $most } hand-ins. Paste a class at a time.
marking-tasks-differ = These are for { $count } different tasks. Check that each student did the one that you set.

embedding-title = Put a demo in your notes
embedding-steps =
    Open a demo, and set it up as readers should find it. Make the moves of a worked example, if you have one.
    Press *Share*. Untick *Answers* to hold them back, and *Text* and *Settings* to leave just a figure to play with. The preview shows what readers will get.
    Copy a snippet, and paste it into your notes. On a learning platform, use the editor’s HTML view.
embedding-which = Use the element wherever scripts are allowed: it fits its contents, follows your page’s theme, and raises a “parlour.result” event when a reader finishes. The HTML frame works everywhere else, at a fixed height. Both print with the notes.
embedding-figures = For slides, LaTeX and exams, Share also saves the cards, clocks, planes and charts as SVG or PNG.
embedding-by-hand = Writing links by hand
embedding-parameters = Each is also an attribute of the element
embedding-answers = Holds back explanations, hints and solutions, and the links to them
embedding-bare = Leaves out headings and prose, and sizes and switches
embedding-only = Shows just these parts
embedding-step = A worked example that waits to be stepped through
embedding-seed = Gives everyone the same deal
embedding-theme = Matches dark notes
embedding-big = Fills a projector
embedding-lesson = A whole lesson made this way, to copy from
parameter = Parameter
effect = Effect

## The built-in pictures

picture-sun = sun
picture-apple = apple
picture-car = car
picture-tree = tree
picture-heart = heart
picture-cat = cat
picture-dolphin = dolphin
picture-key = key
picture-balloon = balloon
picture-anchor = anchor
picture-carrot = carrot
picture-ladybug = ladybug
picture-cactus = cactus
picture-moon = moon
picture-fire = fire
picture-dog = dog
picture-cheese = cheese
picture-clock = clock
picture-drop = drop
picture-clover = clover
picture-pencil = pencil
picture-scissors = scissors
picture-snowman = snowman
picture-canada = maple leaf
picture-daisy = daisy
picture-dinosaur = dinosaur
picture-lock = lock
picture-light-bulb = light bulb
picture-target = target
picture-zebra = zebra
picture-sunglasses = sunglasses
picture-art = art
picture-bang = exclamation mark
picture-bomb = bomb
picture-bottle = bottle
picture-candle = candle
picture-clef = clef
picture-clown = clown
picture-dragon = dragon
picture-eye = eye
picture-ghost = ghost
picture-hand = hand
picture-ice = ice cube
picture-igloo = igloo
picture-knight = knight
picture-lightning = lightning
picture-lips = lips
picture-man = man
picture-ok = ok
picture-paint = paint
picture-question = question mark
picture-skull = skull
picture-snowflake = snowflake
picture-spider = spider
picture-stop = stop
picture-web = web
picture-yin-yang = yin-yang
picture-banana = banana
picture-grapes = grapes
picture-lemon = lemon
picture-cherries = cherries
picture-watermelon = watermelon
picture-pear = pear
picture-mushroom = mushroom
picture-pizza = pizza
picture-ice-cream = ice cream
picture-biscuit = biscuit
picture-avocado = avocado
picture-aubergine = aubergine
picture-chilli = chilli
picture-frog = frog
picture-pig = pig
picture-panda = panda
picture-penguin = penguin
picture-chick = chick
picture-fish = fish
picture-octopus = octopus
picture-snail = snail
picture-turtle = turtle
picture-whale = whale
picture-fox = fox
picture-mouse = mouse
picture-monkey = monkey
picture-bee = bee
picture-elephant = elephant
picture-snake = snake
picture-duck = duck
picture-star = star
picture-rainbow = rainbow
picture-umbrella = umbrella
picture-rocket = rocket
picture-aeroplane = aeroplane
picture-boat = boat
picture-bus = bus
picture-tent = tent
picture-house = house
picture-bell = bell
picture-gift = gift
picture-crown = crown
picture-gem = gem
picture-trophy = trophy
picture-guitar = guitar
picture-trumpet = trumpet
picture-drum = drum
picture-book = book
picture-hammer = hammer
picture-magnet = magnet
picture-paperclip = paperclip
picture-camera = camera
picture-hourglass = hourglass
picture-dice = dice
picture-jigsaw = jigsaw
picture-basketball = basketball
picture-kite = kite
picture-top-hat = top hat
picture-shirt = shirt
picture-socks = socks
picture-boot = boot
picture-tulip = tulip
picture-palm = palm
picture-planet = planet
picture-alien = alien
picture-robot = robot
picture-smile = smile
picture-flag = flag
picture-envelope = envelope
picture-battery = battery
picture-chair = chair
picture-door = door
picture-shield = shield
picture-bow = bow
picture-cup = cup
picture-paws = paws
