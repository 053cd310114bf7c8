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
script-unnamed = Numbered cards have no colour, suit or rank. Name them, like “cards AS 2H”.
script-unclosed = This { $word } has no “end”.
script-stray = This { $word } belongs to no “repeat” or “either”.
script-one-branch = This “either” has no “or”.
script-aimless = “find” needs a claim to aim for.
script-too-long = The script is over the limit of { $most } bytes.
script-too-deep = This is over the limit of { $most } blocks inside one another.
script-too-many = With its repeats written out, the script is over the limit of { $most } statements.
