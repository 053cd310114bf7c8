## The trick workshop

shelf-lead = No sleight of hand: these tricks work by themselves. Play one, try it with real cards, and then see why it works.
shelf-write = Write your own
shelf-change = Change the script: { $challenge }
# In the next five, $name is a trick's name on the shelf.
shelf-effect = { $name ->
   *[baby-hummer] Four cards, mixed as you please. Yours ends up facing the other way.
    [ten-cards] Mix ten cards face up and face down. The count was predicted.
    [royal-flush] A jumble that you make worse sorts itself into the best hand in poker.
    [twenty-one] Think of a card, and three times say only which pile it is in.
    [twenty-seven] Three questions put any card in the very middle.
    [gilbreath-colours] You cut, deal and riffle, and every pair is one red and one black.
    [gilbreath-suits] After your own riffle, every four cards have all four suits.
    [eight-faros] Eight perfect shuffles leave a whole pack as it was.
    [monge] An over-and-under shuffle that undoes itself.
    [down-under] One down, one under, and the last card left is yours.
    [five-colours] Five people say only red or black, and all five cards are named.
    [think-of-one] Think of a card, and say left or right four times. It is named.
    [cut-the-aces] You cut four piles and muddle them. There is an ace on top of each.
    [ten-twenty] Your own number leads to a card that was predicted.
    [clock] Think of an hour. The card at that hour was predicted.
    [nine-cards] Spell your card, or lie about it. It is found all the same.
    [ice-cream] Spell any flavour three times, and the cherry ends up on top.
    [little-fibs] Say only the total of two cards. Both are named, suits and all.
    [lie-detector] After your own shuffle, every lie about your card’s colour is caught.
    [reds-and-blacks] From a truly shuffled deck, two counts that no one has seen agree.
    [last-two-match] However you switch between two piles, the top cards are a pair.
    [torn-cards] Tear, mix and throw away. The last piece fits the one in your pocket.
    [any-position] Think of a card and name a number. There it is, at that number.
    [partner] Mix twelve cards in many ways. The last one is the partner of yours.
    [poker-hands] You shuffle and deal yourself a straight. The magician has a flush.
    [high-middle-low] Three people say who is highest and who is red. Their cards are named.
    [same-suit] Five people only stand in groups, and all five cards are named.
    [kruskal] Take a secret walk through a shuffled deck. Where you stop is known, most times.
    [binary-faros] Six shuffles send the top card to any place that you name.
}
shelf-why = { $name ->
   *[baby-hummer] Picture the cards in a circle. One faces differently from the other three, and yours is opposite it. Cuts and turns of two keep that true. The ending flips two opposite cards, which leaves yours the odd one out.
    [ten-cards] Cuts and turns of two keep as many cards face up at odd positions as at even ones: say k. Flipping the five even positions leaves 5 − k of those face up, and k + (5 − k) is 5.
    [royal-flush] The first flips put the flush face up at odd positions and face down at even ones, and the rest the opposite way. A turn of an even block changes both a card’s face and whether its position is odd, so no card changes group, and a cut keeps the pattern or reverses it for every card.
    [twenty-one] Each time, your pile is picked up between the other two. So your card must be among the middle seven. The next deal spreads those seven over three piles, and your answer leaves the middle three. The last answer leaves one: the eleventh card.
    [twenty-seven] There are three piles and three deals, and 3 × 3 × 3 is 27. Each deal settles one digit of your card’s position, written in base three, and the middle pile makes each digit the middle one.
    [gilbreath-colours] The colours alternate, and dealing reverses one pile, so the two top cards differ. Whichever falls first, both piles then show the other colour. After two cards you are back where you began.
    [gilbreath-suits] The suits go round in a cycle. Dealing makes one pile run through it backwards while the other runs forwards, so any four cards taken from their tops are four neighbours in the cycle.
    [eight-faros] Count positions from 0. This shuffle doubles a card’s position, and takes 51 off if that is too big. The bottom card stays. Eight doublings multiply by 256, which is 1 more than 5 × 51.
    [monge] The shuffle always moves the cards in the same way, so they travel round fixed loops. With eight cards there are two loops of four.
    [down-under] The first time through the packet, every card at an odd position goes down. With eight cards, and then four and two, the bottom card is always at an even one.
    [five-colours] Five colours can fall in 32 ways, and there are 32 cards. They are stacked so that, going round the packet, each pattern comes exactly once. A cut only turns that circle, so the pattern says where you cut.
    [think-of-one] Each deal splits the cards that could still be yours evenly between the two piles. So each answer halves them: 16, 8, 4, 2, 1. Your four answers are the card’s position, written in binary.
    [cut-the-aces] The aces start on top, so they are all in the first pile that you cut off. Each of the other three piles deals one card onto it. Moving three to the bottom clears exactly those, and then you deal the aces out yourself.
    [ten-twenty] Take any number from 10 to 19, and subtract the sum of its digits. You always get 9. So nine of the dealt cards remain, and the top one was ninth from the start.
    [clock] The prediction is the thirteenth card. Pocketing h cards moves it up to 13 − h. Dealing twelve reverses them, which sends position p to 13 − p. So it ends at h.
    [nine-cards] Your card starts third. Every value has three letters or more, so it ends third from the bottom. “Of” moves it up to the middle. Every suit has five letters or more, and those leave the middle card where it is.
    [ice-cream] You always deal more than half of the cards. The first scoop leaves the cherry just above the dealt cards. The second deals it, and leaves exactly one scoop of cards above it. The third takes those away.
    [little-fibs] The values are 1, 2, 3, 5, 8 and 13: each is the sum of the two before it. No two pairs of them have the same total. The higher card is the largest of those values that is less than the total.
    [lie-detector] The deck starts with its colours alternating. Dealing some off and riffling them in leaves one red and one black in every pair. So your card is always the opposite colour to mine.
    [reds-and-blacks] The cards go in pairs. A red on the left comes from a pair of reds, and a black on the right from a pair of blacks. Mixed pairs use up as many of one colour as of the other, so there are as many red pairs as black ones.
    [last-two-match] Dealing reverses one pile, so each pile is the other’s mirror image. Going down in one is like going up in the other. After one move fewer than there are cards in a pile, shared in any way, the two have reached the same couple.
    [torn-cards] The two halves of a card are always four apart. Burying three leaves one half on top and the other on the bottom, where the next moves cannot reach it. Seven moves then put it at the one place that survives, whether five pieces are left or six.
    [any-position] Write one less than your number in base three. Each deal settles one digit of your card’s position, the units first. The magician picks your pile up first, second or third to make that digit what it should be.
    [partner] Partners start as mirror images, first with last. Dealing equal piles keeps that. Over and under changes it, so that partners are six apart, and a cut keeps that. So the partner is sixth of the eleven cards left, and sixth is where down and under ends.
    [poker-hands] The middle of the packet runs ace, king, queen, jack, ten, round and round, and both ends are spades. Your riffle brings five neighbours from the middle to the top, and five from the ends to the bottom. Dealing twice makes those two blocks into two hands.
    [high-middle-low] Three cards can be in 6 orders and have 8 patterns of colour, which makes 48 sets of answers. The 48 cards are stacked so that, going round the packet, each set comes exactly once.
    [same-suit] Five people can form groups in exactly 52 ways. The deck is stacked so that, going round it, each way comes once. In one of them all five stand alone, which takes a fifth suit: that is the joker.
    [kruskal] The magician takes a walk too, from the first card. If the two walks ever land on the same card, they stay together to the end. There are many chances for that, so they usually do. This trick is likely, and not certain.
    [binary-faros] Count the cards above yours. An out-shuffle doubles that number, and an in-shuffle doubles it and adds one. That is how a number is built in binary. So write one less than the place in binary, and shuffle in for each 1 and out for each 0.
}
shelf-credit = { $name ->
    [baby-hummer] Charles Hudson’s trick, on Bob Hummer’s shuffle.
    [ten-cards] Bob Hummer’s trick.
    [royal-flush] After Royal Hummer, in Diaconis and Graham’s “Magical Mathematics”.
    [twenty-seven] Traditional. Joseph Gergonne analysed it.
    [gilbreath-colours] Norman Gilbreath’s first principle.
    [gilbreath-suits] Norman Gilbreath’s second principle.
    [monge] Gaspard Monge studied this shuffle.
    [five-colours] After Diaconis and Graham, on a de Bruijn sequence.
    [nine-cards] Jim Steinmeyer’s trick.
    [ice-cream] Colm Mulcahy’s trick.
    [little-fibs] Colm Mulcahy’s trick, on the Fibonacci numbers.
    [lie-detector] After Diaconis and Graham, on Norman Gilbreath’s principle.
    [reds-and-blacks] After Stewart James.
    [last-two-match] After Howard Adams.
    [torn-cards] Performed by Liu Qian in 2024, after Woody Aragón.
    [any-position] Joseph Gergonne’s trick.
    [partner] After Diaconis and Graham.
    [poker-hands] After Diaconis and Graham, on Norman Gilbreath’s principle.
    [high-middle-low] After Diaconis and Graham.
    [same-suit] After Diaconis and Graham.
    [kruskal] Martin Kruskal’s trick.
    [binary-faros] Alex Elmsley’s method.
   *[other] Traditional.
}
shelf-challenge = { $name ->
   *[baby-hummer] put “find 3” in place of the last three moves, and Parlour looks for moves that finish the trick. How many endings are there?
    [ten-cards] try twelve cards, and then nine. What can you still predict?
    [royal-flush] make the two clubs come up alone. Which cards must be flipped at the start?
    [twenty-one] deal only twice, and watch it go wrong. With how many cards would two deals be enough?
    [twenty-seven] gather the pile first or last, not second. Can you send the card to position 20?
    [gilbreath-colours] put “riffle” for “gilbreath”. Why does the dealing matter?
    [gilbreath-suits] lay out three ranks round and round, and claim each 3 ranks.
    [eight-faros] use “faro in”. How many shuffles does it take now?
    [monge] how many shuffles do ten cards need? And 52?
    [down-under] use eleven cards. Which card must the spectator look at now?
    [five-colours] ask only four colours. How many cards could four people manage?
    [think-of-one] ask three times, not four. Which cards get mixed up?
    [cut-the-aces] cut only two in the last pile. Where do the aces go?
    [ten-twenty] let the number be from 20 to 29. Which card must be predicted?
    [clock] make it a clock of 24 hours. What must change?
    [nine-cards] allow a suit of four letters. Does it work in another language?
    [ice-cream] have a fourth scoop, and claim “as dealt”. How short may a flavour be?
    [little-fibs] put a six for the eight. Which total goes wrong?
    [lie-detector] put “riffle” for “gilbreath”. How soon is the detector wrong?
    [reds-and-blacks] add “tally count red in left”. Which count is likeliest?
    [last-two-match] use “put 5 on left” for the deal. Why does it matter?
    [torn-cards] find another number that does in place of seven.
    [any-position] do it with 16 cards and two piles. How many deals does it take?
    [partner] allow five piles, and then six. Which of them works, and why?
    [poker-hands] let them deal off any number. How far can the range be stretched?
    [high-middle-low] leave out the colours. How many cards could the order alone manage?
    [same-suit] put a spade for the joker. Which two cuts get mixed up?
    [kruskal] let a picture count as one, and then as ten. Which is better for the magician?
    [binary-faros] use 32 cards. How many shuffles are enough now?
}
shelf-idea = { $idea ->
    [parity] odd and even
    [bases] counting in twos and threes
    [codes] hidden codes
    [hidden] moves that cancel out
    [algebra] a little algebra
    [reversal] dealing reverses the order
    [gilbreath] what a riffle cannot mix
    [symmetry] mirror symmetry
    [circle] counting out round a circle
    [chance] chance
   *[other] shuffles that come back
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
        The cards go into three piles. Tell me only which one has your card.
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
    [five-colours]
        Five colours
        Five of you will each take a card. First, cut wherever you like.
        Take one each from the top, and think of it hard. The signal is weak: tell me just its colour.
        That is better. Now I can see all five.
    [think-of-one]
        Think of one
        Think of one of these cards. Do not touch it, and do not say it.
        Left or right? That is all I shall ever ask.
        You only thought of it, and yet I have it.
    [cut-the-aces]
        Cut the aces
        Cut the packet into four piles, wherever you please.
        You might suspect the top cards. So in each pile, bury three, and deal one to each of the others.
        You did all the cutting. Turn over the four top cards.
    [ten-twenty]
        Between ten and twenty
        Before you choose anything, here is my prediction.
        Think of a number in the teens, or ten, eleven or twelve.
        Deal that many cards.
        Add your number’s two digits, and throw away that many.
        Your number chose this card. Do you remember my prediction?
    [clock]
        The clock
        Here is my prediction. Keep it in mind.
        Think of your favourite hour.
        While I look away, pocket that many cards.
        Twelve cards make a clock. The top one is one o’clock.
        Now look at the card at your hour.
    [nine-cards]
        Nine cards
        This is your card.
        Count the letters of its value: four for “king”. You may lie.
        And those of its suit: six for “hearts”. Lie again, if you like.
        Spell the value, with a card for each letter. Those go underneath.
        Spell “of”.
        Spell the suit.
        Lies or not, the cards know. Spell T, R, U, T, H.
    [ice-cream]
        Three scoops
        This card is the cherry. Remember it.
        Think of a flavour of ice cream with a long name, and count its letters.
        Spell it out for a scoop, and drop the rest on as topping. Three scoops, please.
        And what goes on top of an ice cream?
    [little-fibs]
        Little fibs
        Shuffle these as much as you like.
        Take the top two, and tell me only their total. An ace is 1, and a king 13.
        Plenty of pairs have that total. But I think that yours is this one.
    [lie-detector]
        The lie detector
        Cut wherever you like.
        Deal off as many as you like, and riffle them in.
        One for me, and one for you. Keep yours hidden, and read mine to me.
        Say that yours is red, or black. Lie if you dare: I know the truth.
    [reds-and-blacks]
        Reds and blacks
        Shuffle the whole deck, as well as you can.
        Each card sends the next one away unseen: a red to the left, a black to the right.
        No one has seen these. Yet I say that there are as many reds on the left as blacks on the right.
    [last-two-match]
        Will they match?
        Five couples are hidden in here. Cut wherever you like.
        We part them, into two piles.
        Try to keep them apart. Each time, choose a pile, and its top card goes underneath.
        You chose these two.
        And the two that you left till last?
    [torn-cards]
        The torn cards
        Four cards were torn in half, and one set of halves put on the other. Cut wherever you like.
        Push the top three into the middle.
        Hide the top piece in your pocket.
        Push a few more into the middle, and then throw one or two away.
        Move one to the bottom for each day of the week.
        Keep the good luck, and throw the bad away, until one piece is left.
        One piece in your hand, and one in your pocket.
    [any-position]
        Any card at any number
        Think of any card.
        Now think of a number, and tell me that.
        Tell me only which pile has your card.
        Your card, and your number. Count down to it.
    [partner]
        The partner
        Each of these has a partner. Mix them twice: deal some piles, and pick them up from either end.
        Now two piles. Count each one off, and stack them as you like.
        Over and under, and one last cut.
        Set the top card aside. We will look for its partner.
        Loves me, loves me not…
        The last card that you held, and the one that waited.
    [poker-hands]
        You shuffle, I win
        Never let a cheat shuffle. Deal off about half, and riffle them in yourself.
        Deal five hands. No, that was too easy: pick them up in any order, and deal again.
        The last hand is yours, and it is a straight. Well dealt!
        But the first hand is mine, and a flush beats a straight.
    [high-middle-low]
        High, middle, low
        I need three of you. Cut wherever you like.
        Take one each from the top. Your thoughts are tangled: who has the lowest, and who the highest? An ace is low.
        The colours are blurred too.
        Ah. Now they come one at a time.
    [same-suit]
        Birds of a feather
        I need five of you. Cut wherever you like.
        Take one each from the top. Stand with those of your own suit, but do not tell me which it is.
        You have not told me one suit or one number.
    [kruskal]
        Kruskal’s count
        Shuffle the whole deck, and lay it out face up.
        Start on any of the first ten cards.
        Step on by its value, five for a picture, and again from there. Stop when you would fall off the end.
        I cannot know where you began. So I shall take a walk of my own, from the very first card.
        Did we stop on the same card? We do, about six times in seven.
    [binary-faros]
        Shuffled to order
        Remember the top card.
        Where would you like it? Choose any place in the deck.
        I shall do nothing but shuffle, six times.
        Count down to your number.
}
trick-deck = The packet, top first
trick-change = Change it
trick-reveal = Reveal
trick-once-more = Once more
trick-enough = That’s enough
trick-way = Way { $number }
trick-riffle-the-rest = Riffle the rest
trick-answer = Answer: { $answer }
trick-stuck = The trick cannot go on: { $cause }.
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
    [reds] reds
    [blacks] blacks
    [mine] mine
    [first] first
    [second] second
    [third] third
    [fourth] fourth
    [yours] yours
   *[other] { $name }
}
trick-drop-first = Drop from pile 1
trick-drop-second = Drop from pile 2
trick-choose = Choose for me
trick-next-step = Next step
trick-play-on = Play on
trick-think = Think of one of the cards that are face up.
trick-thought = I have one
trick-thought-number = I have my number
trick-remember = I will remember it
trick-only-you-know = Only you know which of these comes next.
trick-set-the-count = Only you know how many. Set it with − and +.
trick-first-on-top = Piles, with the first on top
trick-last-on-top = Piles, with the last on top
trick-no-fit = How strange. I can see no card like that. Shall we go back, and look again?
trick-real = Try it with real cards
trick-on-screen = Play it on the screen
trick-learn = Learn to perform it
trick-how = How did she know?
host-thinking = Now think of it, hard…
host-again = { $rounds ->
    [1] Good. I deal again. Where is your card now?
   *[other] Nearly there. Where is it this time?
}
ending-thought = You thought of the { $card }.
ending-same = The very same card: the { $card }.
ending-up = { $count ->
    [one] One card face up. Just as I said.
   *[other] { $count } cards face up. Just as I said.
}
ending-each = See for yourself: not one out of place.
ending-as-dealt = Every card is home again.
ending-counts = { $left } and { $right }. Just as I said.
ending-there = And there they are!
ending-just-so = Just as I said.
ending-named = I see it: { $secret }.
ending-unsure = My sight is clouded. The answers do not settle it.
real-label = Real cards
real-eyes-only = For the performer’s eyes only
real-hand-over = Then give the cards to the spectator, and let the phone do the talking.
real-ready = The cards are ready
real-done = Done
real-over = Thank you. That is the trick.
real-again = Set up again, out of sight
real-sums = The same, sum by sum
real-lost = There are too many ways for these cards to lie for me to follow.
needs-any = Any { $count } cards
needs-deck = Any deck
needs-chosen = { $count } chosen cards
needs-stack = { $count } cards in a set order
needs-people = { $needs }, and { $count } people
setup-any = Hold them face down, in any order.
setup-open = Put them in an order that you will recognise, such as ace to king, and hold them face down.
setup-chosen = Take these cards, in any order, and hold them face down.
setup-stack = Lay these cards face up on one another in this order, and turn the pile over. The first is then on top.
setup-colours = Only red and black matter, so any card of the same colour will do.
setup-suits = Only the suits matter, so any card of the same suit will do.
setup-twice = Some cards come twice: take them from two decks, or tear old cards in half.
setup-joker = ★ is a joker, which has a suit of its own.
learn-setup = What you need
learn-steps = What to say and do
learn-steps-note = The lines in italics are your patter: what you say for show. The others are what is done with the cards, in the words that you would use to the spectator.
learn-rehearse = Rehearse
learn-rehearse-note = An imaginary spectator gives the answers. Pick each step from memory.
learn-crib = Your crib
learn-crib-note = It has the set-up and the steps, on one page.
learn-print = Print the crib
crib-table = From the answers to what you name
crib-working = Working out the table…
crib-no-table = There is no table: the trick is not proved, or it has more than { $most } sets of answers. With real cards, the phone can still try to name them.
crib-red = R
crib-black = B
crib-colours-key = R is red, and B is black.
crib-order-key = The figures rank the cards, with 1 for the lowest.
crib-groups-key = Cards with the same figure share a suit.
rehearsal-first = You are the magician. What do you tell the spectator first?
rehearsal-next = What comes next?
rehearsal-name = What do you name?
rehearsal-heard = The spectator has said: { $answers }.
rehearsal-right = Right.
rehearsal-slip = You slipped at step { $step }. It should have been: { $right }
rehearsal-perfect = Not one slip. You are ready for an audience.
rehearsal-slips = { $count ->
    [one] That is the end, with one slip.
   *[other] That is the end, with { $count } slips.
}
journey-title = One performance, from the top card on the left
journey-start = At the start
journey-later = … and at the end
journey-note = Each row is the cards after one step. The gold lines follow the cards that matter at the end.
journey-others = The faint ones show other cards that you could have chosen.
shuffles-lead = Tap a shuffle, and watch where the cards go. Each keeps the tint of the place where it began.
shuffles-gilbreath = Gilbreath
shuffles-monge = Monge
shuffles-inverses = Or do one backwards
move-backwards = { $shuffle }, backwards
shuffles-count = { $count ->
    [one] shuffle so far
   *[other] shuffles so far
}
shuffles-none = The cards are in order.
shuffles-back = The order is back!
shuffles-period = { $shuffle }: { $count } in a row bring the order back.
shuffles-whole-period = Done { $count } times just like this, all of these together bring the order back.
shuffles-random = A riffle falls differently each time, so no number of them is sure to bring the order back.
shuffles-odd = A faro needs an even number of cards.
shuffles-wonder = Repeat one shuffle. Will the order ever come back?
shuffles-as-script = Open it as a script
shuffles-unknown = { $text } is not a shuffle. Use { $names }, with a minus sign before one that is done backwards.
shelf-teaches = The idea: { $idea }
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
move-find = Skip the missing moves
move-deal = Deal { $count } to { $piles }
move-deal-up = Deal { $count } face up to { $piles }
move-put-on = Put { $count } on { $pile }
move-put-under = Put { $count } under { $pile }
move-gather = Gather { $piles }
move-bury = Bury { $count }
move-discard = Discard { $count }
move-shuffle = Shuffle
move-pick = Choose { $count }
move-in-pile = Pile “{ $pile }”: { $move }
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
claim-alone = the spectator’s card faces the other way from the rest
claim-at = the spectator’s card is at position { $position }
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
mishap-noted-elsewhere = the spectator’s card is in none of those piles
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
proof-merging = Cards that the claim cannot tell apart were treated as the same. Then every way that they can lie was checked, at every line: { $cases } in all.
proof-walking = Cards that the claim cannot tell apart were treated as the same. Then { $cases ->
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
proof-limit = The search reached its limit with neither a proof nor a failure. Try fewer cards, or less mixing.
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
failure-endless = The “repeat” on line { $line } goes round for ever, or for longer than Parlour will follow it.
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
invention-found = Parlour found the missing moves.
invention-impossible = No moves will make it work.
invention-none = Every sequence of cuts and turns up to that length was ruled out. Allow more moves, or change the trick.
invention-limit = { $moves ->
    [0] The search reached its limit.
    [one] The search reached its limit. The trick needs at least one move there.
   *[other] The search reached its limit. Nothing of fewer than { $moves } moves works.
}
invention-nothing = The trick works with no moves there.
invention-remove = Leave this line out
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
    [find] Room for up to so many moves, for Parlour to fill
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
builder-find = Moves for Parlour to find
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
builder-reveal-noted = the magician can name the spectator’s card
builder-reveal-top = { $count ->
    [one] the magician can name the top card
   *[other] the magician can name the top { $count } cards
}
saved-name = Keep it on this device as
saved-title = Your tricks

script-unknown = { $text } is not a word of the language. A line starts with one such as cut, turn, repeat or claim.
script-misspelt = { $text } is not known here. Did you mean { $nearest }?
script-malformed = Write it like { $example }.
script-extra = The statement is complete before { $text }. Remove the rest, or give it a line of its own.
script-out-of-range = { $text } does not fit. Give { $least } to { $most }.
script-no-packet = Say which cards there are first, like “cards 10”.
script-second = A script has only one { $word }.
script-not-in-packet = { $text } is not in the packet.
script-twice = { $text } is there twice.
script-odd-faro = A faro needs an even packet, not { $size } cards.
script-never-noted = The spectator may not have remembered a card by here. Add “note” before it, outside any choice.
script-unnamed = Numbered cards have no colour, suit or rank. Name them, like “cards AS 2H”, or use “cards deck”.
script-too-many-words = This statement is over the limit of { $most } words and signs. Split it, with “let” or a second claim.
script-too-many-names = This is one name too many for { $kind }: the limit is { $most }. Use an earlier one again.
script-not-a-name = A name of your own goes here, and { $text } cannot be one. Write it like { $example }.
script-name-taken = { $text } is already the name of { $kind }. Choose another.
script-unset = { $text } may have no value here. Give it one earlier, outside any choice, with “pick”, “let” or “note … as”.
script-undefined = { $text } is not a word of the language, or a name that you have given with “pick”, “let” or “note … as”. Write it like { $example }.
script-open-bracket = A bracket is not closed. Add “)”.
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

## Instructions in plain words. A term or a condition is a phrase, with no capital or full stop.

amount-exactly = { $count ->
    [one] one card
   *[other] { $count } cards
}
amount-all = all the cards
amount-as = as many cards as { $number }
amount-between = any number of cards from { $least } to { $most }
amount-any = as many cards as you like
amount-any-even = any even number of cards
term-your-number = your number
term-your-numbers = your number { $letter }
term-size = the number of cards in { $pile }
term-packet = your packet
term-value = the value of { $card }
term-position = the position of { $card }
term-count = the number of cards in { $pile } that are { $trait }
term-plus = { $left } plus { $right }
term-minus = { $left } minus { $right }
term-times = { $left } times { $right }
term-over = { $left } divided by { $right }, rounded down
term-mod = the remainder when { $left } is divided by { $right }
term-top = the top card
term-bottom = the bottom card
term-at = the card at position { $position }
term-at-number = the card whose position is { $position }
term-in-pile-at = the card in { $pile } whose position is { $position }
term-digit-sum = the sum of the two digits of { $number }
if-ace = { $card } is an ace
if-as-many = { $pile } has as many { $trait } cards as { $other } has { $others } ones
term-of-pile = { $card } of { $pile }
term-noted = your card
term-called = the card { $name }
term-suit = the suit of { $card }
term-colour = the colour of { $card }
term-pile = the pile that has { $card }
term-tops = the top { $number } cards
term-up = face up
term-down = face down
if-has = { $card } is { $trait }
if-equal = { $left } is { $right }
if-unequal = { $left } is not { $right }
if-less = { $left } is less than { $right }
if-at-most = { $left } is at most { $right }
if-greater = { $left } is more than { $right }
if-at-least = { $left } is at least { $right }
if-same = { $left } is the same as { $right }
if-matches = { $left } has the same value and colour as { $right }
if-at = { $card } is at position { $position }
if-not = it is not so that { $condition }
if-and = { $left }, and { $right }
if-or = { $left }, or { $right }
do-in-pile = With the pile { $pile }: { $instruction }
do-cut-any = Cut the cards wherever you like, and complete the cut.
do-cut-one = Move the top card to the bottom.
do-cut = Move { $cards } from the top to the bottom, keeping their order.
do-turn-one = Turn the top card over, and leave it on top.
do-turn-all = Turn the whole packet over.
do-turn = Take { $cards } from the top, turn them over as one block, and put them back on top.
do-reverse = Deal { $cards } into a new pile, one at a time. Put that pile back on top.
do-note = Look at { $card }, and remember it. Leave it where it is.
do-note-any = Look through the cards without changing their order, and think of one.
do-note-even = Look at any card at an even position, and remember it. Leave it where it is.
do-note-between = Look at any card from position { $least } to { $most }, and remember it. Leave it where it is.
do-call = We will call that { $name }.
do-riffle = Cut off { $cards } from the top, and riffle the two parts together once.
do-gilbreath = Deal { $cards } into a new pile, one at a time. Riffle that pile together with the rest, once.
do-piles = Deal all the cards into { $number } piles, one at a time and in turn, starting with pile 1. Do not turn any over.
do-piles-any = Deal all the cards into piles, one at a time and in turn. You choose how many piles: { $options }.
do-between = from { $least } to { $most }
do-even = any even number
do-stack-forwards = Stack them with the first pile on top, then the second, and so on.
do-stack-backwards = Stack them with the last pile on top, and so on back to the first.
do-stack-noted = Stack the piles, so that yours is number { $place } from the top. Keep the others in order, with the first one uppermost.
do-stack-noted-last = Stack the piles with the one with your card at the bottom. The others keep their order, with the first on top.
do-gather-one = Pick up the pile { $pile }, and put it on top of any cards that you hold.
do-gather = Pick up the piles, stacked in this order from the top: { $piles }.
do-gather-any = Pick up the piles { $piles }, stacked in any order that you like.
do-gather-some = Pick up the piles { $piles }.
do-gather-on-top = They go on top of any cards that you hold.
do-flip-odds = Turn over the first card, the third, the fifth and so on, each in its place.
do-flip-evens = Turn over the second card, the fourth, the sixth and so on, each in its place.
do-flip-all = Turn every card over in its place, so that the top card is still first.
do-flip = Turn over the cards at these positions, each in its place: { $positions }.
do-faro-out = Split the cards into two equal halves. Weave them together card by card, so that the top card stays on top.
do-faro-in = Split the cards into two equal halves. Weave them together card by card, so that the top card becomes second.
do-monge = Take the top card in your other hand. Put the next on top of it, the next underneath, and so on, over and under, to the end.
do-milk = Slide the top and bottom cards off together, onto a new pile. Go on until none is left, and pick that pile up.
do-down-under = Deal the top card onto a new pile, and put the next under your packet. Go on until none is left, and pick that pile up.
do-backwards = Undo this shuffle, as in a film run backwards: { $shuffle }
do-deal-one = Deal { $cards } onto the pile { $pile }, one at a time.
do-deal = Deal { $cards } onto the piles { $piles }, one at a time and in turn.
do-deal-up = Turn each one over as you deal it.
do-put-top-on = Put the top card on the pile { $pile }.
do-put-on = Take { $cards } from the top, as one block. Put it on the pile { $pile }.
do-put-under = Take { $cards } from the top, as one block. Put it under the pile { $pile }.
do-bury = Take { $cards } from the top, as one block. Push it in anywhere, with at least one card above it and one below.
do-discard = Throw away { $cards } from the top.
do-predict = The magician lays the written prediction on the table, face down.
setup-predict = Secretly look at { $card }, and write it down as your prediction. Leave it where it is.
show-predicted = Turn over { $card }. Now read the prediction.
amount-leaving = as many cards as you like (at least { $least }, and leave at least { $left })
do-shuffle = Shuffle the cards as much as you like.
do-pick = Think of a number: { $options }.
do-let = Let { $name } be { $number }.
do-once = Do this once:
do-cut-singly = Move the top card to the bottom, { $number } times.
do-put-all = Put all your cards on the pile { $pile }, as one block.
do-deal-top-up = Turn the top card over, and put it on the pile { $pile }.
do-discard-one = Throw the top card away.
do-times = Do this { $number } times:
do-as-often-as = Do this as many times as { $number }:
do-any-times = Do this as often as you like:
do-until = Do this again and again, until { $condition }:
do-if = If { $condition }:
do-else = Otherwise:
do-either = Choose one way. Either:
do-or = Or:
do-look = Look at { $cards }, and keep them in order. Card 1 is the top one.
do-look-through = Look through the piles, without changing their order.
do-name = Name { $thing }.
show-up = Spread the cards, and count those that are face up. There will be exactly { $number }.
show-alone = Spread the cards. One faces the other way from the rest, and it is your card.
show-noted = Turn over { $card }. It is the card that you remembered.
show-apart = Spread the cards. These face the other way from the rest: { $cards }.
show-colours = Turn the cards up, { $number } at a time from the top. No colour comes twice in a group.
show-suits = Turn the cards up, { $number } at a time from the top. No suit comes twice in a group.
show-ranks = Turn the cards up, { $number } at a time from the top. No value comes twice in a group.
show-as-dealt = Look through the cards. They are in the very order in which they began.
show-that = Now look: { $condition }.
ask-whether = Is it true that { $condition }?
ask-what = What is { $thing }?
ask-pile = Which pile has { $card }?
ask-colour = Is { $card } red or black?
ask-again = Is there another round to do?
ask-way = Which of the ways will you take?
ask-colours = Which of { $cards } are red, and which black?
ask-order = How do { $cards } rank, from the lowest value?
ask-groups = Which of { $cards } share a suit?
ask-cards = What are { $cards }?
ask-part-colour = Card { $place } of { $count }: is it red or black?
ask-part-order = Card { $place } of { $count }: where does its value rank?
ask-part-group = Card { $place } of { $count }: does an earlier card have its suit?
ask-part-card = Card { $place } of { $count }: which is it?
answer-lowest = lowest
answer-middle = middle
answer-highest = highest
answer-like = Yes, card { $place }
answer-number = Your answer
answer-not-a-number = Give a whole number, like 12.
