## π

figure-histogram = The histogram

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
pi-band = The line shows a fair share: { $each } of each digit. With random digits, 95% of the bars would end inside the pale band. It reaches { $spread } each way, or { $share } of all the digits.
pi-as-table = Open as a key table
pi-some-as-table = Open the first { $count } as a key table
pi-save-digits = Save the digits
pi-save-counts = Save the counts
pi-csv-headings = digit,count,percent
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
typed-keep-going = { $count ->
    [one] Type { $count } more digit for a verdict.
   *[other] Type { $count } more digits for a verdict.
}
typed-few-repeats = { $count ->
    [one] Caught: chance would repeat a digit about { $usual } times here, and you did it only once.
   *[other] Caught: chance would repeat a digit about { $usual } times here, and you did it { $count } times.
}
typed-long-run = Caught: { $length } of one digit in a row is too many for chance.
typed-habit = Caught: you make the same jump from one digit to the next too often for chance.
typed-passes = So far, the order of these digits could pass for chance.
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
chance-chi-squared = Unevenness (χ², 9 degrees of freedom)
chance-p-value = How likely (p-value)
chance-too-few = With under { $count } digits the test means little.
chance-reading = Random digits give bars this uneven, or more so, { $often }.
chance-too-even = These counts are suspiciously even: random digits would hardly ever be.
# These three stand for $often.
often = { $times ->
    [one] in about 1 try out of 100
   *[other] in about { $times } tries out of 100
}
often-hardly = in fewer than 1 try out of 100
often-nearly-always = in nearly every try
by-chance = By chance
chance-three = Eugene McDonnell’s “To Summarise” counts the leading 3. Published tables leave it out.
chance-table = The counts as a table
chance-among = Among { $digits }
chance-spoken = In { $digits }, the counts of 0 to 9 are { $counts }.

followers-title = Which digit follows which?
followers-in-counts = Find a digit on the left, and the one that follows it along the top. Chance would put about { $count } in each square. Orange means more, and blue fewer.
followers-in-percent = Find a digit on the left, and the one that follows it along the top. Chance would put about 1% in each square. Orange means more, and blue fewer.
followers-repeats = Same digit twice
followers-reading = Do these digits have a habit, such as going one up? Random digits show a habit this strong { $often }.
runs-title = The same digit, again and again
run-at = { $length } in a row, at position { $position }
runs-none = No digit comes twice in a row.
runs-caption = Runs of one digit
runs-length = Length
runs-found = Found
runs-or-more = { $length } or more
runs-usual = A run is one digit repeated. In this many random digits, the longest run is nearly always { $low } to { $high } long.
runs-too-short = Chance gives one this short { $often }.
runs-too-long = Chance gives one this long { $often }.
caveats-title = What tests cannot show
# Each line is a paragraph.
caveats =
    A test can catch a fake, but passing proves nothing. The digits of π pass, and they are not random at all: a formula fixes every one.
    Random digits fail too, about one test in twenty. Try enough tests and one will always look odd.
    No count says anything of the digits still to come. No one has proved that every string of digits is equally common in π, e or √2. A number like that is called normal.
guess-lead = One of these is a stretch of the digits of π, and two are fakes. Look at each in all three ways, then choose.
guess-round = Round { $round } of { $rounds }
guess-this = { $letter } is π
guess-right = Yes, { $letter } is π.
guess-wrong = No, { $letter } is π.
guess-score = You found it in { $right } of { $rounds }.
guess-next = Next round
not-guesses = { $text } is not up to three of the letters A, B and C.
lens = Look at
lens-followers = What follows
lens-runs = Runs
maker-pi = π, from position { $position }.
maker-habits = A model of a person typing. It avoids repeats and likes the next key along.
maker-fraction = The fraction { $fraction }. Its digits soon come round again.
maker-shuffles = The ten digits, shuffled over and over. The counts are too even.
maker-chance = Random digits. No test here can tell them from π’s, so this round was luck.

search-title = Find your birthday
search-digits = Digits to find
search-feynman = Six nines: the Feynman point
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
