## Spot It

figure-pair = The pair
not-a-pair = { $text } is not two numbers, such as 3,14.
save-text = Save as text
save-pdf = Save as PDF
pdf-failed = This browser could not draw the sheets. Use Print, or try smaller cards.
save-json = Save as JSON

symbols = Symbols
symbols-per-card = Symbols per card
size-option = { $size } ({ $cards } cards)
size-option-none = { $size } (no full deck)
size-use = Use { $size } symbols
spot-card-spoken = { $title }: { $symbols }
pictures-failed = The pictures could not be loaded. Check the connection.
sheet-ruler = This line is { $length } mm long at true size. If it is not, print at 100%, or adjust the scale.
classic-note = The built-in deck has the shop game’s symbols, and lacks the same two cards. It is not a card-for-card copy.
plane-out-of-range = A card needs 3 to { $most } symbols, not { $size }.
plane-impossible = No full deck has { $size } symbols per card. It would be a projective plane of order { $order }, and the Bruck–Ryser theorem shows that none exists.
plane-of-order-ten = No full deck has 11 symbols per card. It would be a projective plane of order 10, and a computer search showed in 1989 that none exists.
plane-unknown = Nobody knows whether a full deck can have { $size } symbols per card: a projective plane of order { $order } is an open problem.
pairs-lead = Any two cards share exactly one symbol. Try it. Then pick two symbols: can you find two that are never on the same card?
pick-two = Pick two
pairs-deck = Deck
pairs-built-in = Built-in
pairs-yours = Yours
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
    [0] No card has { $symbols }.
    [1] Only card { $cards } has { $symbols }.
   *[other] { $count } cards have { $symbols }, which breaks the rule: see { $cards }.
}
pairs-missing = No card has { $symbols }. This one would, but it is missing from the deck.
check-lead = Does every pair of cards in your deck have exactly one match? Type it, paste it or open a file, and Parlour checks every pair. It never leaves this device.
check-field = Your deck, with a card on each line
check-built-in = Built-in deck
check-typo = With a typo
check-working = Checking the deck…
check-anyway = Check it that way all the same
check-no-full-deck = No mending will make this a full deck. { $why }
check-doubt = Was it read as you meant? The first card seems to be: { $symbols }. If not, put one card on each line, with commas between its symbols, or use “{ read-another-way }”.
layout = Read as
layout-lines = one card on each line, separated by { $separator }
layout-stanzas = one symbol on each line
layout-json = lists in brackets, such as JSON
layout-outline = a YAML list
layout-columns = one card in each column
layout-pairs = a card and a symbol on each line
layout-matrix = an incidence matrix
layout-characters = one card on each line, with each character a symbol
labels = Each card starts with a label
read-as = Read as { $layout }.
read-labels = The first entry of each card was taken for a label.
read-skipped = Skipped as a title or header: { $lines }.
read-case-matters = Letter case matters.
read-case-ignored = Letter case is ignored.
read-empty = The deck is empty: there are no cards to check. Put one card on each line.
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
    [one] No faults, but { $cards } card short of a full deck.
   *[other] No faults, but { $cards } cards short of a full deck.
}
verdict-sound = No faults, but not a full deck.
verdict-against-rule = This breaks the rule.
rule-size = Card { $card } must have { $size } symbols, with spaces between them.
rule-overused = { $symbol } is on more than { $size } cards, which is not allowed.
verdict-faulty = { $cards ->
    [one] Faulty: { $cards } card to mend.
   *[other] Faulty: { $cards } cards to mend.
}
verdict-per-card = Per card
verdict-full = Full deck
rule-cards = { $pairs ->
    [0] Every pair of cards has exactly one match.
    [one] { $pairs } pair of cards does not have exactly one match.
   *[other] { $pairs } pairs of cards do not have exactly one match.
}
rule-symbols = { $pairs ->
    [0] No two symbols meet on more than one card.
    [one] { $pairs } pair of symbols meets on more than one card.
   *[other] { $pairs } pairs of symbols meet on more than one card.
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
check-to-make = Print this deck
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
make-all-cards = Show every card
make-summary = { $sheets ->
    [one] { $cards } cards on { $sheets } sheet. { $remark }
   *[other] { $cards } cards on { $sheets } sheets. { $remark }
}
make-uses-pictures = It uses { $needed } pictures.
make-uses-checked = They are the cards from “{ check-title }”.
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
size-best = To suit the list
make-size-unfilled = There are too few for { $size } symbols per card, so each card has { $used }.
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
make-checked-refused = Only a deck with no faults can be printed or played, with 2 to { $cards } cards and at most { $size } symbols on each. “{ check-title }” shows what is wrong.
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
image-too-many-pixels = { $name } (over { $megapixels } million pixels)
image-unreadable = { $name } (not an image that this browser can read)
image-repeated = { $name } (the same as another)
rows-title = Edit as rows, with pictures and images
face-picture = picture
face-image = image
columns-first = One side
columns-second = The other side
columns-label = Columns
columns-two = Give two column numbers, such as 1,3.
rows-wide = Editing here keeps only the two columns that were chosen.
rows-narrow = Keep only these two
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
decks-title = Save and open decks
decks-yours = Your decks
decks-note = Saved decks stay in this browser, with their images. A deck file opens on any device, and is the safer copy: Safari may clear a site after a week without a visit.
share-no-images = Your own images do not travel in a link: whoever opens it will not see them. Send a deck file or a PDF instead.
deck-file-save = Save a deck file
deck-file-open = Open a deck file
deck-file-working = Working on the deck file…
deck-file-not-a-deck = { $name } is not a deck file, so nothing was changed. Open a list under Words, and other decks in “{ check-title }”.
deck-file-newer = { $name } is in format { $format }, from a newer Parlour, so nothing was changed. Reload to update, and try again.
deck-file-damaged = { $name } is damaged: part of it is missing or altered. Nothing was changed. Ask for a fresh copy.
deck-file-too-many-pixels = The images in { $name } come to over { $megapixels } million pixels, so it was not opened.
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
plane-lead = Each symbol is a point and each card is a line. Two lines cross at one point, so two cards share one symbol.
plane-fano = The smallest deck
plane-straighten = Straighten the lines
plane-tap-two = Tap two cards, or a point.
plane-tap-another = Tap another card.
plane-meeting = Cards { $one } and { $other } cross at one point only: { $symbol }.
plane-about-straight = No line is special, so when you tap, the points move to make your lines straight. Every point stays on the same lines.
plane-line = Card { $card } is the line through { $symbols }.
plane-point = { $count } lines pass through { $symbol }: cards { $cards }.
plane-about-fano = The Fano plane is the smallest: seven points and seven lines, one of which has to be drawn as a circle.
plane-about = Start with a grid of { $order } × { $order } points, and the straight lines through them. { $arithmetic } Parallel lines would never meet, so each of the { $directions } directions gets one extra point, in the top row, where its lines meet. Those points make one last line. Mathematicians call this a projective plane.
plane-modular = We count round a clock of { $order }, so a line that leaves the top comes back at the bottom.
plane-field = Counting round a clock of { $order } would give a broken deck. So this uses other rules for adding and multiplying, called a finite field, and the lines look scattered.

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
