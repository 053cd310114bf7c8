## For teachers. In an activity and its answer, each line is a paragraph.

task = Task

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
marking-field = A table, a chat, or a name and a link on each line
marking-name-column = The names are in
marking-link-column = The links are in
marking-header-below = The header is on line { $line }. What is above it was left out.
marking-chat = This was read as a chat. Messages with no link were passed over.
marking-named-on = The link on line { $link } has no name, so this is from line { $name }.
marking-honest = This is for practice, and does not stop cheating. A score cannot be typed in, but a student can copy a friend’s link, try again, or look the answer up.
marking-csv-headings = name,page,task,result,score,out_of,link
marking-no-link = There is no link to Parlour for this name.
marking-not-a-hand-in = The link is not to a page that has hand-ins.
marking-unnamed = No name, line { $line }
marking-too-long = This is over the limit of { $megabytes } MB and { $most } hand-ins. Paste a class at a time.
marking-tasks-differ = These are for { $count } different tasks. Check that each student did the one that you set.

embedding-title = Put a demo in your notes
embedding-steps =
    Open a demo, and set it up as readers should find it. Make the moves of a worked example, if you have one.
    Press *Share*, then *Embed it*. Untick *Answers* to hold them back, and *Text* and *Settings* to leave just a figure to play with. The preview shows what readers will get.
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
