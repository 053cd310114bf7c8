## The trick workshop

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
trick-deck = The packet, top first
trick-change = Change it
trick-reveal = Reveal
trick-once-more = Once more
trick-enough = That’s enough
trick-way = Way { $number }
trick-way-starting = { $number }: { $start }
trick-riffle-the-rest = Riffle the rest
trick-which-pile = Which pile holds your card?
trick-answer = Answer: { $answer }
trick-named = It is { $secret }.
trick-stuck = The trick cannot go on: { $cause }.
trick-look-again = Look again: it is not in that one.
trick-pile = Pile { $number }
pile-name = { $name ->
    [hand] hand
    [left] left
    [middle] middle
    [right] right
    [table] table
    [pocket] pocket
    [aside] aside
    [clock] clock
    [mine] mine
    [yours] yours
   *[other] { $name }
}
trick-drop-first = Drop from pile 1
trick-drop-second = Drop from pile 2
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
move-deal = Deal { $count } to { $piles }
move-deal-up = Deal { $count } face up to { $piles }
move-put-on = Put { $count } on { $pile }
move-put-under = Put { $count } under { $pile }
move-gather = Gather { $piles }
move-bury = Bury { $count }
move-discard = Discard { $count }
move-shuffle = Shuffle
move-pick = Choose { $count }
move-in-pile = { $pile }: { $move }
choice-falls = { $move }. They fall at { $positions }
choice-depth = { $move }, under { $depth }
choice-gives = { $move }: { $cards }
value-red = red
value-black = black
value-order = from the lowest, they rank { $places }
value-groups = by suit, they fall into groups { $groups }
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
claim-that = { $condition } is true
found-up = { $count ->
    [one] { $count } card is face up
   *[other] { $count } cards are face up
}
found-alike = { $cards } are in one group
found-facing = { $count ->
    [one] the ringed card is the wrong way up
   *[other] the { $count } ringed cards are the wrong way up
}
found-moved = { $count ->
    [one] { $count } card does not lie as it began
   *[other] { $count } cards do not lie as they began
}
found-is = { $source } is { $value }
mishap-too-few = it needs { $needs } from { $pile }, which has { $has }
mishap-too-small = a number comes to { $number }, and must be at least { $least }
mishap-empty-range = there is no number to choose from { $least } to { $most }
mishap-by-zero = it divides by zero
mishap-too-large = a number goes past the limit of { $most }
mishap-odd-faro = a faro needs an even pile, and this one has { $size }
mishap-no-such-place = there is no place { $place } among { $piles } piles
mishap-noted-elsewhere = the noted card is in none of those piles
mishap-discarded = the card has been discarded
mishap-too-many-rounds = { $rounds } rounds are over the limit of { $most }
mishap-endless = it goes round for ever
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
proof-deferring = A mixed card was left undecided until something looked at it. { proof-cases }
proof-unreached = No run gets to the claim on line { $line }, so it says nothing.
proof-runs-held = { $count ->
    [one] It worked in { $count } random run, which is no proof.
   *[other] It worked in { $count } random runs, which is no proof.
}
proof-limit = The search reached its limit with neither a proof nor a failure. Try fewer cards, or put any riffle last.
failure-at-once = It goes wrong with no moves at all.
failure-shortest = { $count ->
    [one] It goes wrong after { $count } move.
   *[other] It goes wrong after { $count } moves, and no fewer.
}
failure-random = { $count ->
    [one] A random run went wrong after { $count } move.
   *[other] A random run went wrong after { $count } moves. It may not be the shortest.
}
failure-choices = What the spectator does
failure-no-choices = The spectator has no choice to make.
failure-omitted = { $count ->
    [one] { $count } earlier choice is left out.
   *[other] { $count } earlier choices are left out.
}
failure-line = line { $line }
failure-claimed = Line { $line } claims that { $claim }.
failure-found = In fact, { $found }.
failure-stuck = Line { $line } cannot be done: { $cause }.
failure-reveal = These two runs give the same answers, so on line { $line } the magician cannot tell them apart.
failure-secret = Here it is { $secret }.
tally-working = Making random runs…
tally-title = Line { $line }, in { $runs } random runs
tally-times = How often
tally-margin = The margin of error is ±{ $margin }, 19 times in 20.
tally-commonest = These are the { $shown } commonest of { $count } values.
tally-unreached = No random run got to the tally on line { $line }.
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
write-lead = Say what is done to the cards and what you claim. Parlour tries every choice that a spectator could make.
write-field = The script
write-after-line = After line { $line }
write-fault-at = Line { $line } needs mending.
write-perform = Perform it
write-reference-title = All the words
write-reference-caption = A count can be a number, a name or a sum. With 2..5, any or any even, the spectator chooses it. A statement is about the pile “hand”, unless it starts with another, like “left: cut 1”.
write-other-words = Words that go inside a statement
write-word = Word
write-example = For example
write-blank-line = Type a letter, and the words that fit will appear.
write-completions = Words that fit here
write-own-name = A name of yours, for { $kind }
write-more-faults = { $count ->
    [one] And { $count } more.
   *[other] And { $count } more.
}
word-help = { $word ->
    [cards] The packet, face down and top first
    [title] The rest of the line names the trick
    [say] The magician says the rest of the line
    [cut] Moves cards from the top to the bottom
    [turn] Turns the top cards over as one block
    [reverse] Counts cards off, and puts them back
    [flip] Flips cards where they lie
    [note] The spectator remembers the card at this position
    [riffle] Cuts cards off, and riffles them in
    [gilbreath] Deals cards into a pile, and riffles them in
    [faro] Weaves two equal halves, card by card
    [monge] Passes the cards over and under in turn
    [milk] Draws off the top and bottom cards together
    [down-under] Deals one down and puts one under, to the end
    [piles] Deals all the cards into piles, and gathers them
    [shuffle] The spectator mixes the cards into any order
    [deal] Deals cards one at a time, round piles that you name
    [put] Moves the top cards to a pile, as a block
    [gather] Picks piles up, with the first on top
    [bury] The spectator pushes the top cards into the middle
    [discard] The top cards leave the trick
    [pick] The spectator chooses a number, which gets a name
    [let] Names a number, or changes it
    [repeat] Does the lines down to “end” again and again
    [if] Does the lines below only if something is true
    [else] What to do when the “if” is not true
    [either] The spectator chooses one of two or more ways
    [or] Starts another way; or says that one of two is true
    [end] Closes a “repeat”, an “if” or an “either”
    [claim] Says what is always true here, for Parlour to prove
    [ask] The spectator tells the magician this
    [reveal] Claims that the answers so far give this away
    [tally] Shows how this falls out in many random runs
    [find] A gap of up to so many moves, for Parlour to fill
    [any] As the spectator likes
    [even] But an even number
    [all] Every card of the pile
    [top] The top card
    [bottom] The bottom card
    [card] The card at a position: card 5
    [noted] The card that the spectator remembers
    [deck] All 52 cards
    [joker] A card with no suit, worth 0
    [hand] The packet that the trick starts with
    [size] How many cards a pile has
    [value] From 1 for an ace to 13: value of top
    [position] How far down a card is: position of noted
    [count] How many cards are like this: count red
    [suit] A card’s suit: suit of top
    [colour] Red or black: colour of top
    [pile] The pile that a card is in: pile of noted
    [colours] Of several cards: colours of top 5
    [order] Which is lowest, and which next: order of top 3
    [groups] Which share a suit: groups of top 5
    [of] Says which card, or which pile
    [in] In this pile; or the faro that moves the top card
    [out] The faro that keeps the top card on top
    [to] Then name the piles: to left right
    [on] On top of a pile
    [under] Beneath a pile
    [face] “face up” turns each card over
    [up] Face up
    [down] Face down
    [backwards] With the last pile on top
    [odds] Positions 1, 3, 5 and so on
    [evens] Positions 2, 4, 6 and so on
    [as] Gives the card a name; or “as dealt”
    [dealt] In the first order, and face down
    [until] Stops when something is true
    [is] Tests a card: top is red, top is noted
    [matches] Has the same value and colour
    [at] Lies at this position: noted at 11
    [alone] Is the only card that faces its way
    [apart] These face one way, and the rest the other
    [each] No group has a repeat: each 4 suits
    [suits] All of different suits
    [ranks] All of different values
    [not] The opposite is true
    [and] Both are true
    [mod] What is left after dividing
    [red] A heart or a diamond
    [black] A club or a spade
    [clubs] The suit ♣
    [diamonds] The suit ♦
    [hearts] The suit ♥
    [spades] The suit ♠
   *[other] {""}
}
statement = Statement
# On each line: a statement, which is the same in every language, a bar, and what it does.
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
builder-all = All
builder-playing = Playing cards
builder-pile = Pile
builder-leave = Go on after this block
builder-piles-noted = Deal piles, theirs in the middle
builder-table = Add piles on the table
builder-deal-one = Deal to the table
builder-deal-two = Deal left and right
builder-deal-three = Deal three piles, face up
builder-put = Put on the table
builder-gather = Gather the piles
builder-gather-any = Gather in any order
builder-bury = Bury
builder-discard = Discard
builder-questions = Add a number or a question
builder-pick = They pick a number
builder-ask-number = Ask for their number
builder-ask-pile = Ask which pile
builder-ask-colours = Ask the colours
builder-if = If the top card is red
builder-until = Until one card is left
builder-title = Title
builder-untitled = My trick
builder-reveal-noted = the magician can name the noted card
builder-reveal-top = { $count ->
    [one] the magician can name the top card
   *[other] the magician can name the top { $count } cards
}
saved-name = Keep it on this device as
saved-title = Your tricks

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
script-unnamed = Numbered cards have no colour, suit or rank. Name them, like “cards AS 2H”, or use “cards deck”.
script-too-many-words = This statement is over the limit of { $most } words and signs. Split it, with “let” or a second claim.
script-too-many-names = This is one name too many for { $kind }: the limit is { $most }. Use an earlier one again.
script-not-a-name = A name of your own goes here, and { $text } cannot be one. Write it like { $example }.
script-name-taken = { $text } is already the name of { $kind }. Choose another.
script-unset = { $text } may have no value here. Give it one earlier, outside any choice, with “pick”, “let” or “note … as”.
script-unfilled = Nothing puts cards on the pile { $text }. Check its spelling, or fill it with “deal” or “put”.
script-ambiguous = The packet has more than one { $text }. Follow one of them with “note”.
script-wrong-kind = { $text } is { $found }, and { $wanted } is needed here, like { $example }.
script-unlike = { $text } compares { $left } with { $right }. Both sides must be of one kind, like “value of top = 3”.
script-unclosed = This { $word } has no “end”. Put one on a line of its own, after the last line that belongs to it.
script-stray = This { $word } belongs to no “repeat”, “if” or “either” above it.
script-one-branch = This “either” has no “or”.
script-aimless = “find” needs a claim to aim for.
script-too-long = The script is over the limit of { $most } bytes.
script-too-deep = This is over the limit of { $most } blocks inside one another.
script-too-many = With its repeats written out, the script is over the limit of { $most } statements.
kind-name = { $kind ->
    [number] a number
    [card] a card
    [condition] something true or false
    [suit] a suit
    [colour] a colour
   *[other] a pile
}
