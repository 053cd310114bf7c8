## For teachers. In an activity and its answer, each line is a paragraph.

task = Task

teach-lead = Three lessons of 45 minutes, for age 13 and up, on phones or laptops. After them come shorter activities, and the marker for hand-ins.
teach-activities = Twenty-minute activities
lesson-try = Try it as a pupil
lesson-demo = The demo for this step
lesson-skip = Skip for now
lesson-hint = Give me a hint
lesson-right = Right.
lesson-wrong = Not that one. Try again.
lesson-fell-short = Read the method below, and try some more hands. They do not count.
lesson-hints = Hints: { $hints }
lesson-over = That is the end of the lesson. You can go back to any step that you skipped.
lesson-for = It takes { $minutes } minutes, for age 13 and up, with a phone or laptop for each pupil or pair.
lesson-print = Print the worksheet
lesson-steps = Timings, what to say, and answers
lesson-minutes = { $from }–{ $to } min
lesson-answer = Answer: { $answer }.
lesson-notice = What I noticed, and why
lesson-wrong-ideas-title = Common wrong ideas
lesson-marks = Each pupil ends with one link, which you paste into the marker on the teachers’ page. A question earns its mark at the first try, and a puzzle when it is solved.
lesson-title = { $name ->
    [invariants] What a shuffle cannot change
    [geometry] The geometry of Spot It
    [impossible] Prove it impossible
   *[other] The five-card trick
}
lesson-aim = { $name ->
    [invariants] Pupils find what mixing keeps the same, and use it to prove that a trick always works and that a puzzle cannot be solved.
    [geometry] Pupils build a small deck in which any two cards match once, see it as points and lines, and count how large a deck can be.
    [impossible] Pupils learn why an invariant proves what trying cannot.
   *[other] Pupils uncover how four cards name a fifth, by counting orders and the pigeonhole principle, and then perform it.
}
lesson-needs = { $name ->
    [five-cards] Pupils need to know a pack’s four suits and 13 values, and how to multiply.
    [geometry] Pupils need to know that two points fix a straight line. They need not know the game.
   *[other] Pupils need to know odd and even numbers, and that a letter can stand for a number.
}
lesson-wrong-ideas = { $name ->
   *[invariants]
        “I tried everything.” Ask how many sequences of moves there are. There is no end to them.
        “If the invariant fits, it can be done.” An invariant only rules things out. The last target passes the first test, and is still impossible.
        “Odd means the number on the card.” Here it is the position, counted from the top.
    [five-cards]
        “Four cards have 4 × 4 orders.” A card cannot be used twice. List the orders of three cards first.
        “Two of a suit is only likely.” Ask for a hand that has none.
        “Count from the lower card.” From 2 to queen is ten steps, so Esme shows the queen and counts three.
    [geometry]
        “More letters allow more cards.” Every new card must meet the first in one of its letters, so seven is the limit.
        “Lines must be straight.” Here a line is just a set of points, and it may wrap round the edge.
        “The formula always gives a deck.” It gives only a limit. No full deck has seven pictures a card.
}
# A step’s first line is its goal. Keep the sign that starts each other line: + the question, - a choice, > a hint,
# = the reason, @ what the teacher says. Keep the choices in their order.
lesson-step = { $name ->
   *[mind]
        I had five cards, and hid the 8♥. Show the phone only the other four, in this order: 3♥, K♣, 2♠, 7♦.
        + It was never told my card. How did it know?
        - A lucky guess
        - The order of the cards is a code
        - The choice of cards is a code
        = Keep your guess in mind. Now you will test it.
        @ Perform it first with real cards, and a pupil holding the phone. Take guesses, and judge none of them.
    [orders]
        Now you choose. Tap any five cards, and Esme shows four and hides one.
        + In how many different orders can four cards be laid?
        - 4
        - 16
        - 24
        - 48
        > How many cards could come first? How many are then left to come second?
        > Multiply: 4 × 3 × 2 × 1.
        = But 48 cards could be the hidden one, so order alone is not enough. Esme also chooses which card to hide.
        @ There are 24 messages, and 48 cards to name. Where is the rest hiding?
    [suit]
        Try at least three hands. The table keeps them, with the hidden card last.
        + Which card always has the same suit as the hidden one?
        - The first
        - The second
        - The fourth
        - None of them
        > Look only at the suits. Ignore the numbers.
        > Go down the table, and compare the first column with the last.
        = The first card gives the suit. That leaves twelve cards that it could be.
        @ Work in pairs. One of you has an idea, and the other picks a hand that might break it.
    [pigeonholes]
        That needs two cards of one suit in the hand.
        + Can five cards ever have five different suits?
        - Yes, but rarely
        - Never
        > How many suits are there?
        > Give four cards a suit each. What is left for the fifth?
        = There are only four suits, so two of any five cards share one. This is the pigeonhole principle.
        @ Five pigeons, four holes. Is that likely, or certain?
    [clock]
        Put a suit’s 13 cards round a clock. Esme may hide either card of the pair, and counts clockwise from the other.
        + If she chooses well, what is the most steps that she ever needs?
        - 4
        - 6
        - 7
        - 12
        > From 2 to 10 is eight steps. How many is it from 10 round to 2?
        > The two ways round add up to 13. Can both be 7 or more?
        = The two ways add up to 13, so one is at most 6. Only a number from 1 to 6 is left to send.
        @ Name any two cards of a suit. I will get from one to the other in six steps or fewer.
    [code]
        The other three cards are small (S), medium (M) and large (L). Their six orders stand for 1 to 6. An ace is low.
        + Esme shows 4♠, 9♥, 2♦, Q♣. Which card is hidden?
        - 5♠
        - 7♥
        - 7♠
        - 10♠
        > The first card gives the suit, and the place to start counting.
        > Of 9, 2 and Q, the 9 is medium and the 2 is small. Find MSL in the table.
        = MSL is 3, and three steps on from the 4♠ is the 7♠.
        @ Suit, then order, then count. Do one together, aloud.
    [magician]
        You are the magician. Name the hidden card in three hands.
        > The first card gives the suit. Count on from it, and after the king comes the ace.
        > The other three give the steps: SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6. An ace is low.
        > If two have the same number, the suits go ♣ ♦ ♥ ♠, from small to large.
        = That is the whole trick. Teach a friend, and you can do it with no phone.
        @ If you finish early, try it in pairs with real cards.
    [ten]
        Mix these ten cards as much as you like. Then flip every second card. I predict that exactly five will be face up.
        + Try it twice. Could you ever beat my prediction?
        - Yes, with more mixing
        - Yes, with the right moves
        - No, never
        = Keep your guess in mind. To settle it, we look for something that mixing cannot change.
        @ Write “five” on the board before anyone starts. Then ask who got something else.
    [even]
        Start smaller. Cut and turn these four cards, and count how many are face up.
        + Which number of face-up cards can you never get?
        - 0
        - 2
        - 3
        - 4
        > A cut turns nothing over. What can turning two do to the count?
        > It adds 2, takes away 2, or changes nothing. You began at 0.
        = The count is always even. Something that no move can change is called an invariant.
        @ Who has seen one card face up? Three? Is that bad luck?
    [counts]
        Here the face-up cards are counted twice: in the odd positions, and in the even ones. Mix, and watch.
        + What is always true of the two counts?
        - They add up to 6
        - They are equal
        - Both are even
        > Write both counts down after each of five moves.
        > Any two neighbours have one odd position and one even one.
        = A turn changes both counts alike, or neither. A cut keeps them or swaps them. So equal counts stay equal.
        @ Check the three cases together: the top two are both down, both up, or one of each.
    [five]
        Back to ten cards. Say that two are face up in odd positions. Then two of the five in even positions are too.
        + Flip the five in even positions. How many of the ten are now face up?
        - 3
        - 4
        - 5
        - 7
        > Three of those five were face down.
        > The odd positions still show 2. The even ones now show 3.
        = With any number k in place of 2, it is k + (5 − k). So the prediction can never fail.
        @ Do it with 0, 1 and 3 as well. Then with k.
    [reach]
        Make your cards match the target, or tap “Impossible!” if you are sure that no one can.
        > This one can be done.
        > Turn two. Then cut two, and turn again. Compare with the target.
        = To show that something can be done, it is enough to do it.
        @ Who did it? In how few moves?
    [one-down]
        A new target: only the top card is face down. Reach it, or call it impossible.
        > How many cards are face up at the start? How many in the target?
        > Four are face up at the start, and every move keeps that number even.
        = Trying for a long time does not prove that. So what does?
        @ Let them struggle for two minutes. Then ask who is certain, and why.
    [proof]
        These four cards start face up, as in that puzzle.
        + Which of these proves that no one can reach that target?
        - I tried many moves, and none worked
        - The number face up stays even, and the target has three
        - One card cannot be turned by itself
        > A proof must cover every sequence of moves, however long.
        > Which is about something that no move changes?
        = The start has it, every move keeps it, and the target lacks it. That covers every possible try.
        @ The third choice is true, but it is no proof: several moves together can do what one cannot.
    [two-down]
        Decide this one before you touch a card. Reach the target, or call it impossible.
        > Four cards are face up, which is even. You need a sharper invariant.
        > Count the face-up cards in odd positions and in even ones. At the start, those counts are equal.
        = The target has one face up in odd positions and three in even ones, but the counts must stay equal.
        @ Ask for the reason in writing: the start, the moves, the target.
    [match]
        Find the one picture that is on both cards. Then try other pairs.
        + There are 55 cards. Will some pair have no match, or two?
        - Yes, a few pairs must
        - No, never
        = It never happens, in any of the 1,485 pairs. You will build such a deck yourself.
        @ Play two rounds against the class. How would you design this deck?
    [third]
        Use three letters a card. Any two cards must share exactly one letter. Type a third card on a new line.
        + Which of these fits with both A B C and A D E?
        - B C F
        - B D F
        - F G H
        > Type each one in, and read the verdict.
        > It needs exactly one letter from each of the two cards.
        = It shares B with one card, and D with the other.
        @ Putting A on every card works, but makes a dull game. So no letter may be on more than three.
    [seven]
        Add cards until the deck is complete. No letter may be on more than three cards.
        > You need only the letters A to G. Start with A F G.
        > B has met A and C. It must still meet D, E, F and G: try B D F and B E G.
        > The last two cards have C. D has not met G yet.
        = Seven cards, seven letters, and no room for more. One such deck is A B C, A D E, A F G, B D F, B E G, C D G, C E F.
        @ Give out paper too. Ask the first to finish to try for an eighth card.
    [lines]
        Here is that deck again, with each picture as a point and each card as a line. Tap a picture to see its lines.
        + Think of any two pictures. How many cards have both?
        - None
        - Exactly one
        - It depends on the pictures
        > Try three different pairs.
        > How many straight lines go through two points?
        = Two points lie on one line, and two lines meet in one point. That meeting point is the match.
        @ The game is geometry, in a world where no lines are parallel.
    [thirteen]
        Take one card with four pictures. Every other card matches it in just one, and each picture is on three other cards.
        + How many cards are there in all?
        - 12
        - 13
        - 16
        > Sort the other cards into four piles, by the picture that they match.
        > Four piles of three, and the card that you took.
        = 4 × 3 + 1 is 13. With three pictures it was 3 × 2 + 1, which is 7.
        @ Draw one card, with four piles of three beneath it.
    [box]
        The real game has eight pictures on each card.
        + How many cards could it have?
        - 55
        - 57
        - 64
        > Use the same piles. Each picture is on seven other cards.
        > Work out 8 × 7 + 1.
        = It could have 57, so the box of 55 is two cards short.
        @ Two more cards exist, though no one printed them. Could we find them?
    [lost]
        This deck should have 13 cards, but one is lost. Work out its four letters, and add it as a new line.
        > In the full deck, every letter is on four cards.
        > Count each letter. Four of them come only three times.
        > Two of those are B and F.
        = It is B F G I. The same counting finds the two cards that the real game lacks.
        @ Share the letters out among the class, so that each pair counts one.
}
activity-students = Pupils’ link
activity-projector = Projector
activity-hand-out = Hand it out: QR code and link
activity-explain = Explain it on the projector
pigeonholes-title = Where does the message hide?
pigeonholes =
    Perform the five-card trick, with a pupil holding the phone. Then ask how four cards, which have 24 orders, can name one of 48.
    In pairs, give Esme hands of your own choosing, and hunt for the missing factor of two.
pigeonholes-task = Give Esme hands of your own. She shows four cards and hides one. What do the four tell you about the fifth?
pigeonholes-answer =
    The assistant also chooses which card to hide. By the pigeonhole principle two of five cards share a suit, and one of those is at most six steps after the other. The other three cards have six orders.
    Further: why is 124 the largest deck?
cracking-title = Crack the code
cracking =
    Esme has a new, secret rule, the same for the whole class. Sort her hands, and design experiments: what is the simplest hand that tests your idea?
    Five right in a row cracks it, and gives a link to hand in. The pupils’ link has no hints, so give them one at a time from the link under Answer.
cracking-task = Work out Esme’s secret rule. Find the suit first, and then the number. Five right in a row cracks it.
cracking-answer =
    The { $place } card has the hidden card’s suit. The other three, as small, medium and large by rank, give 1 to 6 steps to count up from it: { $orders }.
    Further: try the Hard level. How few experiments could settle the table?
race-title = Race to the fifth card
race =
    Once the class knows the method, everyone names the hidden card in the same five hands, and is told only right or wrong.
    Each pupil ends with a link to hand in.
race-task = Name the hidden card in five hands. The third card gives the suit. Then hand in your link.
race-answer =
    The third card gives the suit. The other three, as small, medium and large, give the steps to count up from it: SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6.
    Further: play the assistant, which is harder. Why?
invariants-title = Prove it impossible
invariants =
    Everyone gets the same three targets in the Hummer game, and must reach each or call it impossible.
    They are then asked for the reason, and hand in one link.
invariants-answer =
    Only the first can be reached. The second has an odd number face up. The third has more face up in even positions than in odd ones.
    For each card add its number, its position, and 1 if it is face up. A turn keeps each sum odd or even, and a cut keeps them all or changes them all. So a target can be reached only if its sums are all odd or all even.
    Further: what goes wrong with five cards?
mending-title = Break a trick, then mend it
mending =
    The workshop opens on a ten-card trick that always works. Change one line so that it fails, and swap with a neighbour, who must mend it without changing that line back.
    Then find out how much more freedom the spectator can be given. Which sizes of packet work? Which turns?
mending-task = Change one line so that this trick fails. Can your neighbour mend it without changing that line back?
mending-answer =
    Any even packet works, with half of it face up, and so does a turn of any even number. Both keep as many cards face up at odd positions as at even ones. An odd packet or an odd turn breaks that.
    Further: put “find 2” before the claim of a broken trick, and see whether Parlour can mend it.
geometry-title = Build the largest deck
geometry =
    With three letters on a card, any two cards must share exactly one, and no letter may be on every card. Add cards to the two given until no more will fit.
    Predict the size for four symbols per card, and then for eight.
geometry-task = Each line is a card of three letters. Any two cards must share exactly one, and no letter may be on more than three cards. How many cards can you make?
geometry-answer =
    Each of a card’s k symbols is on at most k − 1 other cards, so there are at most k(k − 1) + 1 cards: 7, 13 and 57.
    Further: print a deck of this week’s vocabulary.
randomness-title = What does chance look like?
randomness =
    Guess how far the tallest bar will be from 10% with 100 digits, with 10,000 and with a million. Then look. What is the rule?
    Have everyone search for their birthday, first in four digits and then in six.
randomness-task = How far is the tallest bar from 10%? Guess it for 10,000 digits and for a million, and then look. What is the rule?
randomness-answer =
    A hundred times the digits brings the bars about ten times closer to 10%.
    Further: does that prove the digits random?
faking-title = Can you fake it?
faking =
    Everyone types a hundred digits, as randomly as they can, without looking at the charts. Whose counts are the most even?
    Now compare the grid and the runs with those of π. What gives a person away? Then play “Which of these is π?”.
faking-task = Type a hundred digits, as randomly as you can. Can you pass for chance?
faking-answer =
    Counts rarely catch anyone; order does. In a hundred random digits about ten repeat the one before, and three in a row turn up more often than not. People avoid both, and favour neighbouring keys.
    Further: π passes every test here. Does that make it random?
groups-title = The month with no birthdays
groups =
    Gather everyone’s birth month and journey time in a spreadsheet, and paste it in. Predict the count and the mean for each month.
    What should the sum be for a month in which nobody was born? And the mean?
groups-task = Put in your class’s birth months and journey times. What should the sum be for a month with no birthdays? And the mean?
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
marking = A pupil who finishes a lesson or a puzzle gets a link. Paste the class’s links here. Each is replayed, and nothing leaves this device.
marking-field = A table, a chat, or a name and a link on each line
marking-name-column = The names are in
marking-link-column = The links are in
marking-header-below = The header is on line { $line }. What is above it was left out.
marking-chat = This was read as a chat. Messages with no link were passed over.
marking-named-on = The link on line { $link } has no name, so this is from line { $name }.
marking-honest = This is for practice, and does not stop cheating. A link can still be copied from a friend, and a pupil can try again or look the answer up.
marking-csv-headings = name,page,task,result,score,out_of,link,warning
marking-no-link = There is no link to Parlour for this name.
marking-not-a-hand-in = The link is not to a page that has hand-ins.
marking-unnamed = No name, line { $line }
marking-too-long = This is over the limit of { $megabytes } MB and { $most } hand-ins. Paste a class at a time.
marking-tasks-differ = { $count ->
    [one] { $count } row is for another task.
   *[other] { $count } rows are for other tasks.
}
marking-task-given = Your link sets: { $task }.
marking-task-commonest = Most of the class did: { $task }.
marking-differs = Not the task that was set
marking-set-link = The link that you handed out (optional)

embedding-title = Put a demo in your notes
embedding-steps =
    Open a demo, and set it up as readers should find it. Make the moves of a worked example, if you have one.
    Press *Share*, then *Embed it*. Untick *Answers* to leave them out, and *Text* and *Settings* to leave just a figure to play with. The preview shows what readers will get.
    Copy a snippet, and paste it into your notes. On a learning platform, use the editor’s HTML view.
embedding-which = Use the element wherever scripts are allowed: it fits its contents, follows your page’s theme, and raises a “parlour.result” event when a reader finishes. The HTML frame works everywhere else, at a fixed height. Both print with the notes.
embedding-figures = For slides, LaTeX and exams, Share also saves the cards, clocks, planes and charts as SVG or PNG.
embedding-by-hand = Writing links by hand
embedding-parameters = Each is also an attribute of the element
embedding-answers = Leaves out explanations, hints and solutions, and the links to them
embedding-bare = Leaves out headings and prose, and sizes and switches
embedding-only = Shows just these parts
embedding-step = A worked example that waits to be stepped through
embedding-seed = Gives everyone the same deal
embedding-theme = Matches dark notes
embedding-big = Fills a projector
embedding-lesson = A whole lesson made this way, to copy from
parameter = Parameter
