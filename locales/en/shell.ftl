### The words that every bundle has, in Fluent's syntax: https://projectfluent.org/fluent/guide/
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
# An audience sees and hears these, so none may have a word about keys, orders or codes.
stage = Stage
stage-bad-link = Part of this link could not be used. Leave the stage to see which.
moves-too-many = This is over the limit of { $most } moves.
game-reached = { $moves ->
    [one] Reached in { $moves } move.
   *[other] Reached in { $moves } moves.
}
# In the proofs, each line is a paragraph.
how-many = How many
function-count = Count
sort-given = Given keys first
saved = Saved { $name }.
saved-replaced = Saved over the earlier { $name }.
saved-deleted = Deleted { $name }.
name-too-long = A name can have up to { $most } characters.
library-no-name = Give it a name first.
library-open = Open
library-copy = Copy
library-rename = Rename
library-new-name = New name
library-count = ({ $count } saved)
library-copied = Copied { $name } as { $copy }.
library-renamed = Renamed { $name } to { $new }.
library-name-taken = The name { $name } is taken. Choose another.
library-removed = Recently removed
library-was-deleted = deleted
library-was-overwritten = saved over
library-was-a-draft = never saved
library-bring-back = Bring back
library-restored = Brought back { $name }.
library-set-aside = What you had before is under Recently removed.
library-gone = That is no longer on this device.
library-refused = This browser’s storage is full or turned off, so nothing was saved or changed. Keep a link or a file instead.
library-unreadable = What is stored here could not be read, so nothing was changed.
library-has-unreadable = Some of what you saved could not be read. It is damaged, or from a newer Parlour, and has been left as it is.
effect = Effect
header = The first row is a header
column = column { $number }

## The pages’ tabs and titles

perform-title = The five-card trick
mind-title = Esme reads your mind
crack-title = Crack the code
decode-title = Find the fifth card
how-title = How the trick works
practice-title = Practise the trick
kleber-title = The trick with 124 cards
explore-title = Cut and turn two
baby-title = Baby Hummer
ten-title = The ten-card trick
royal-title = Royal Hummer
game-title = Reach the target
solve-title = Find the moves
pairs-title = One symbol in common
check-title = Check a deck
make-title = Make your own deck
play-title = Find the match
plane-title = Cards are lines
pi-title = The digits of π
guess-title = Which of these is π?
key-title = Group by key
shelf-title = Choose a trick
trick-title = Play a trick
write-title = Write a trick
learn-title = Learn a trick
shuffles-title = The shuffling table
teach-tab = For teachers
tab-watch = Watch
tab-look = Look
tab-choose = Choose
tab-guess = Guess
tab-try = Try it
tab-play = Play
tab-why = Why
tab-learn = Learn
tab-perform = Perform
tab-own-trick = Your trick
tab-write = Write
tab-make = Make
tab-own-table = Your data
way-on = Where next?
contents-title = All pages
watch-title = Watch the five-card trick
about-home = Think of a card, and Esme names it.
about-contents = Everything in Parlour, in one list.
about-teach = Lessons, short activities, and demos for your notes.
about-lesson = One step at a time, as a pupil sees it.
about-plan = Timings, what to say, answers and a worksheet.
about-watch = The magician sees four cards and names the fifth.
about-perform = Perform it: you are the magician, and the phone is your assistant.
about-mind = Perform it the other way round: the phone names the card.
about-crack = Can you work out the secret by yourself?
about-decode = Tap any four cards, and see which card they point to.
about-how = The secret, step by step.
about-practice = Get quick enough to do it for your friends.
about-kleber = The same trick works with a far bigger deck.
about-explore = Mix the cards yourself. What never changes?
about-baby = Mix four cards as you like, and yours still stands out.
about-ten = Predict the end of a free mix, or design your own ending.
about-royal = Twenty jumbled cards end in a royal flush.
about-game = A puzzle: make your cards match, or spot that they cannot.
about-solve = Set any pattern, and see the moves that make it.
about-why = What the mixing cannot change, and the proof.
about-pairs = Pick any two cards. Exactly one picture is on both.
about-check = Test a deck of your own, and mend it.
about-make = Print a deck with your own words or photos.
about-play = Race the clock, or a friend.
about-plane = See why two cards always have one match.
about-shelf = Choose another trick that works by itself.
about-trick = Be the spectator, on the screen or with real cards.
about-write = Invent a trick, and find out whether it always works.
about-learn = What to do and say, and a rehearsal.
about-shuffles = Repeat one shuffle until the order comes back.
about-pi = Count up to ten million digits, or try to fake some.
about-guess = Can you tell π from an impostor?
about-key = The way the digits are counted works for any table.
teach-title = Teach with Parlour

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
storage-unreadable = Something that this browser has kept could not be read. It is damaged, or from a newer Parlour, and has been left as it is. Changes to it last only until the page is closed.
footer-credits = No account, no tracking: what you enter stays on this device. After articles by Eugene McDonnell, Richard Smith and Neeldhara Misra, and a blog post on Spot It. { pictures-credit }
open-in-parlour = Open in Parlour
no-page-title = No such page
no-page = There is no page called { $path }.
no-page-link = See all the pages

big = For a projector
full-screen = Full screen, for a projector
leave-projector = Leave the projector’s size
way-back = ← Back to “{ $title }”

share = Share
share-show = Show
share-parts = Choose part by part
share-alone = Show one part alone
share-all-ticked = No: all that are ticked
share-start = Start
start-as-it-is = As it is now
start-stepping = Stepping through the moves
start-afresh = Afresh
share-preview = A preview of the embed
share-preview-size = In notes { $width } px wide, it is { $height } px high:
share-element = Element
share-copy-element = Copy element
figure = Figure
figure-cards = The cards
figure-failed = This browser could not draw the figure. Try the other format.
save-svg = Save as SVG
save-png = Save as PNG
share-title = Share this page
share-more = Embed it, choose its parts, or save a figure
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
parts-all-answers = This page is all answers, and the link leaves them out.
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
part-invariant = Whether the gap has changed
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
part-set-up = Set-up
part-patter-and-steps = What to say and do
part-rehearsal = Rehearsal
part-crib = Crib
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
part-lessons = The lessons
part-plan = Timings and answers
part-embedding = Embedding guide

## Links and typed values

link-refused = The link’s “{ $name }” was not used. { $cause }
not-a-choice = { $text } is not one of { $values }.
count-range = Give a whole number from { $least } to { $most }.
count-not-whole = { $text } is not a whole number. { $advice }
count-negative = { $text } is negative. { $advice }
count-too-small = { $text } is too small. { $advice }
count-too-large = { $text } is too large. { $advice }

## Home

home-title = The mathematics of card tricks and games
home-lead = Every trick here is mathematics. See one, try it, learn why it works, and make it yours.
home-perform = Perform the five-card trick now
home-esme = Name the fifth card
home-esme-blurb = See four cards and know the fifth. Watch it done, and then do it yourself.
home-hummer = Mix it all you like
home-hummer-blurb = Cut the deck and turn two over, again and again. One thing never changes.
home-trick = Tricks that work by themselves
home-trick-blurb = Play the classics, or write your own in a dozen lines. Parlour proves that it always works.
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
joker = joker
picker = The 52 cards. The arrows move among them.
# A button's name, which must hold the index that it shows.
picker-card = { $rank ->
    [1] { $index }, { $card }
    [11] { $index }, { $card }
    [12] { $index }, { $card }
    [13] { $index }, { $card }
   *[other] { $index } of { $suit }
}
cards-unknown = { $text } (card { $place }) is not a card. Give a rank and a suit, like 5s, 10H or queen of diamonds.
cards-repeated = { $text } is repeated: the { $card } ({ $code }) is there twice.
cards-joker = Card { $place } is a joker. Take the jokers out, and draw another card.
cards-wrong-count = { $found ->
    [one] That is { $found } card, and it takes exactly { $wanted }.
   *[other] That is { $found } cards, and it takes exactly { $wanted }.
}

## A packet of cards

top = top
face-down = face down
card-face-up = { $card }, face up
card-face-down = { $card }, face down
card-at = Position { $position }: { $card }
nothing-moved = Nothing moved
cut = Cut { $count }
turn = Turn { $count }
turn-two = Turn two
flip = Flip
flip-position = Flip position { $position }
flip-every-second = Flip every second card
carry = Carry position { $from } to { $to }
one-card-fewer = One card fewer
one-card-more = One card more
move-left = Move left
move-right = Move right
xray = X-ray
circle = Circle
perform-speak = Speak
tau-label = τ { $tau }

## Users' text and files

open-file = Open a file
source-hint = Type, paste, or drop a file here
source-kept = Too long for a link, so it is kept in this browser. Safari may clear it after a week without a visit.
source-save = Save a copy
source-not-kept = The text was too long for a link, and is not on this device.
images-not-kept = A link does not carry images, and these are not on this device. A deck file carries them.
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
file-encoding = Encoding
file-hidden-rows = { $count ->
    [one] { $count } hidden row was left out. To use it, show it in the spreadsheet and save again.
   *[other] { $count } hidden rows were left out. To use them, show them in the spreadsheet and save again.
}
file-hidden-columns = { $count ->
    [one] { $count } hidden column was left out.
   *[other] { $count } hidden columns were left out.
}
file-uncalculated = { $count ->
    [one] The formula in row { $row } has no saved result. Open the file in a spreadsheet program and save it again.
   *[other] { $count } formulas have no saved results, the first in row { $row }. Open the file in a spreadsheet program and save it again.
}
file-only-values = This kind of file gives only its values: 50% comes as 0.5, and hidden rows count. If that matters, save it as .xlsx, or paste the cells.
skipped-titles = Skipped as a title: { $lines }.
so-many-more = { $count } more
saving = Preparing the file…
try-again = Try again
work-cancelled = Cancelled. Your text is as you left it.
work-cannot-start = The part of Parlour that does this could not be fetched or started. Check the connection, and try again.
work-out-of-memory = This device ran out of memory. Try a smaller part of the data.
save-csv = Save as CSV
export-fold = Save or export
read-another-way = Read it another way
work-it-out = Work it out
skip-lines = Title lines to skip
match-case = Letter case matters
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

## Hand-ins

hand-in-link = To hand this in, send your teacher this link
hand-in-note = The link records what you did, and the result is worked out again when it is opened. It is for practice, and does not stop cheating.
hand-in-no-task = The link does not say which deal or target was set.
outcome-not-reached = The moves do not reach the target.
outcome-rightly-impossible = Rightly called impossible.
outcome-wrongly-impossible = Called impossible, but it can be done.
outcome-built = A full deck of { $cards } cards.
outcome-not-built = It is not a full deck.
outcome-followed = { $right } of { $checks } marks.
outcome-open = { $count ->
    [one] { $count } step is not done.
   *[other] { $count } steps are not done.
}
task-deck = Build a full deck with { $size } symbols per card
marking-no-rule = The link sets no rule, so there is no knowing what was set.
task-from = From the person who made this link
task-field = A question to show above the demo
task-too-long = The question is over the limit of { $most } characters.
lesson-page = A lesson
lesson-plan = Lesson plan
outcome-answered = { $right } of { $hands } right.
outcome-unfinished = The round is not finished.
outcome-cracked = Cracked in { $predictions } guesses, { $hints ->
    [0] with no hints.
    [one] with { $hints } hint.
   *[other] with { $hints } hints.
}
outcome-not-cracked = The code is not cracked.
