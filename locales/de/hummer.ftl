## The Hummer shuffle

turn-top = { $count ->
    [one] Oberste wenden
   *[other] Obere { $count } wenden
}
cut-and-turn = Abheben, zwei wenden
rejoin-example = Zurück zum Beispiel
next-move = Weiter: { $action }
mix = Mischen
mix-for-me = Misch für mich
show-tau = τ (Tau) zeigen
moves = Züge
no-moves-yet = Noch keine.
start = Start
target = Ziel
deck-size = { $size ->
    [0] Der Stapel ist leer. Er braucht 2 bis 52 Karten, etwa 1u 2d 3d 4u (u offen, d verdeckt).
   *[other] Ein Stapel hat 2 bis 52 Karten, nicht { $size }.
}
deck-not-a-card = { $text } an Position { $position } ist keine Karte. Gib eine Zahl an, dazu u für offen oder d für verdeckt, etwa 3u.
deck-repeated = Karte { $card } kommt doppelt vor, und Karte { $absent } fehlt.
deck-stranger = Karte { $absent } fehlt, und Karte { $card } gehört nicht dazu: { $size } Karten tragen die Nummern 1 bis { $size }.
routine-misfit = Schritt { $number }, { $text }, passt nicht zum Trick.
task-game = Ziel: { $target }

odd = ungerade
even = gerade
face-up-at-odd = offen auf *ungerade*
face-up-at-even = offen auf *gerade*
gap = Abstand der beiden
gap-challenge = Kannst du durch Abheben und Wenden den Abstand der beiden Zahlen ändern?
gap-odd-deck = Ein ungerader Stapel: Probiere, ob Abheben den Abstand ändern kann.
gap-holds = Der Abstand ist immer noch { $gap }.
gap-restored = Nach Schritt { $step } ({ $action }) ist der Abstand wieder { $gap }, wie am Anfang.
moves-not-a-move = Zug { $number }, { $text }, ist ungültig. Schreibe c7, um sieben abzuheben, t2, um zwei zu wenden, f3, um Position 3 umzudrehen, oder e, um jede zweite Karte umzudrehen.
step-past-the-end = Das liegt hinter dem letzten Zug, Nr. { $moves }.
moves-misfit = Zug { $number } ({ $action }) passt nicht zu einem Stapel aus { $size } Karten.
moves-unfair = Zug { $number } ({ $action }) ist nicht erlaubt: Im Spiel darfst du nur abheben und zwei wenden.
broken = In Schritt { $step } ({ $action }) hat sich der Abstand geändert, von { $before } auf { $after }. { $cause }
broken-by-cut = In einem ungeraden Stapel sind die oberste und die unterste Position ungerade. Beim Abheben wechselt deshalb nur ein Teil der Karten zwischen gerade und ungerade.
broken-by-block = In einem ungeraden Block wechselt keine Karte zwischen gerade und ungerade, deshalb gleicht sich das Umdrehen nicht aus.
broken-by-flip = Eine umgedrehte Karte ändert nur eine der beiden Anzahlen.

-tau = τ (Tau) ist die Position einer Karte + ihre Nummer, plus 1, wenn sie offen liegt.
tau-all-even = { -tau } Jedes τ ist gerade.
tau-all-odd = { -tau } Jedes τ ist ungerade.
tau-mixed = { $count ->
    [one] { -tau } An Position { $positions } ist τ ungerade, sonst gerade.
   *[other] { -tau } An den Positionen { $positions } ist τ ungerade, sonst gerade.
}
evidence-tau = τ = { $tau }
evidence-sum = { $start } + { $target } = { $sum }
evidence-rule-tau = Ein Ziel ist genau dann erreichbar, wenn alle τ ungerade oder alle τ gerade sind.
evidence-rule-sums = Die Position jeder Karte, plus 1, wenn sie offen liegt: am Start und im Ziel.
obstacle-sizes = Die Stapel sind verschieden groß: Der Start hat { $start } Karten, das Ziel { $target }.
obstacle-parity = Keine Zugfolge erreicht dieses Ziel. Addiere für jede Karte ihre Positionen am Start und im Ziel, jeweils plus 1, wenn sie offen liegt. Diese Summen müssen alle ungerade oder alle gerade sein, aber Karte { $one } ergibt { $one_sum } und Karte { $other } ergibt { $other_sum }.
obstacle-face-up = Keine Zugfolge erreicht dieses Ziel. Ein Zug ändert die Anzahl der offenen Karten um 0 oder 2, sie kommt also nie von { $start } auf { $target }.
obstacle-tau = Keine Zugfolge erreicht dieses Ziel. { -tau } Alle τ müssen ungerade oder alle gerade sein, aber Karte { $one } ergibt { $one_tau } und Karte { $other } ergibt { $other_tau }.
explore-lead = Du hast zwei Züge. Abheben legt Karten von oben nach unten: Ziehe dazu an einer Karte. „Zwei wenden“ dreht die oberen zwei zusammen um.
explore-deck = Der Stapel, oberste Karte zuerst. Die Pfeiltasten wählen einen Block, Enter hebt ihn ab, T wendet zwei.
explore-break-title = Bring es durcheinander
explore-break = Tippe eine Karte an. Wende dann einen beliebig großen Block oder drehe nur diese Karte um. Oder nimm eine ungerade Anzahl Karten.
explore-why = Warum der Abstand gleich bleibt
explore-keys-title = Gesten und Tasten
explore-keys = Tippe eine Karte doppelt an, um sie und alle davor zu wenden. Hat der Stapel den Fokus, wählen ← und → einen Block. Enter hebt ihn ab, T wendet zwei, B wendet den Block, F dreht seine letzte Karte um, Z macht rückgängig und Y wiederholt.
ten-deck = Zehn Karten, oberste zuerst
ten-trick = Trick
ten-five = Genau fünf
ten-design = Selbst entwerfen
ten-predict = Ich sage fünf offene Karten voraus. Mische, wie du willst, und drehe dann jede zweite Karte um.
ten-count = { $count ->
    [one] Zähle nach: Genau { $count } liegt offen.
   *[other] Zähle nach: Genau { $count } liegen offen.
}
ten-choose = { $count ->
    [one] Wähle die Karten, die am Ende offen liegen sollen. Du hast { $count } Karte gewählt.
   *[other] Wähle die Karten, die am Ende offen liegen sollen. Du hast { $count } Karten gewählt.
}
ten-set-up = Vorbereitung: Die Karten liegen von oben der Reihe nach, davon offen: { $cards }. Mische jetzt nach Belieben.
ten-face-up = Offen: { $cards }.
ten-turned = Der Stapel musste noch gewendet werden. Offen: { $cards }.
ten-why-five = Die Züge halten beide Anzahlen gleich: Sagen wir, k Karten liegen an ungeraden Positionen offen und k an geraden. Drehst du die fünf an geraden Positionen um, liegen dort 5 − k offen, und k + (5 − k) = 5.
ten-why-designed = Deine gewählten Karten beginnen offen an ungeraden oder verdeckt an geraden Positionen, alle anderen umgekehrt. Das Wenden dreht eine Karte um und bringt sie zugleich von ungerade nach gerade oder zurück, sie bleibt also in ihrer Gruppe. Abheben erhält beide Muster oder tauscht sie für alle Karten zugleich. Drehst du dann jede zweite Karte um, liegt eine Gruppe offen und die andere verdeckt.
royal-deck = Zwanzig Karten, oberste zuerst
royal-pairs = Das oberste Paar so ablegen oder wenden? Noch { $count } Karten.
royal-fours = Jetzt je vier. So lassen oder wenden? Noch { $count } Karten.
royal-keep = So lassen
royal-turn = Wenden
royal-snake = Gut gemischt. Lege jetzt vier Fünferreihen aus, in Schlangenlinien hin und her.
royal-deal-rows = Reihen auslegen
royal-fold = Klappe einen beliebigen Rand wie eine Buchseite nach innen, bis nur ein Stapel übrig ist.
fold-left = Links einklappen
fold-right = Rechts einklappen
fold-top = Oben einklappen
fold-bottom = Unten einklappen
royal-pile = { $count ->
    [one] Reihe { $row }, Spalte { $column }: { $card }
   *[other] Reihe { $row }, Spalte { $column }: { $count } Karten, oberste: { $card }
}
royal-spread = Fächere den Stapel auf. Offen: { $cards }. Ein Royal Flush!
royal-turned = Wende den Stapel und fächere ihn auf. Offen: { $cards }. Ein Royal Flush!
royal-why-rigged = Der Stapel sieht nur durcheinander aus. Die fünf Karten des Flushs liegen offen an ungeraden oder verdeckt an geraden Positionen, die anderen fünfzehn umgekehrt.
royal-why-deals = Gibst du eine gerade Anzahl Karten so, wie sie liegen, bleiben ungerade Positionen ungerade. Wendest du sie, dreht sich jede Karte um und wechselt zugleich zwischen ungerade und gerade. So oder so vermischen sich die Gruppen nie.
royal-why-folds = Durch die Schlangenlinie verteilen sich ungerade und gerade Positionen wie Schwarz und Weiß auf einem Schachbrett. Beim Einklappen wechselt eine Karte zwischen Schwarz und Weiß und wird umgedreht. Liegen alle auf einem Feld, zeigt jede Gruppe also in eine Richtung.
game-lead = Hebe ab und wende zwei, bis dein Stapel wie das Ziel aussieht. Manche Ziele sind unerreichbar.
game-lead-par = { game-lead } Par ist die Zahl der Züge, die Parlour braucht.
game-target = Das Ziel, oberste Karte zuerst
game-yours = Dein Stapel
game-deck = Dein Stapel, oberste Karte zuerst. Die Pfeiltasten wählen einen Block, Enter hebt ihn ab, T wendet zwei.
game-size-differs = Verlangt sind { $size } Karten, aber das Ziel hat { $target }.
par = Par
game-impossible = Unmöglich!
game-hint = Tipp
game-show-par = Par zeigen
game-retry = Von vorn
game-new-target = Neues Ziel
game-playing = Jedes Wenden ist ein Zug. Abheben davor ist frei.
game-won-par = { $moves ->
    [one] In { $moves } Zug erreicht. Das ist Par!
   *[other] In { $moves } Zügen erreicht. Das ist Par!
}
game-won = { $moves ->
    [one] In { $moves } Zug erreicht. Par ist { $par }.
   *[other] In { $moves } Zügen erreicht. Par ist { $par }.
}
game-closing-cut = { $result } Abheben am Schluss zählt doppelt: abheben und wenden, dann zurückwenden.
game-rightly-impossible = Richtig: Keine Zugfolge erreicht dieses Ziel.
game-wrongly-impossible = Doch, dieses Ziel ist erreichbar. Versuch es weiter.
game-no-way = Es gibt keinen Weg: Dieses Ziel ist unerreichbar.
game-par = { $moves ->
    [one] Es geht in { $moves } Zug.
   *[other] Es geht in { $moves } Zügen.
}
game-par-shortest = { $moves ->
    [one] Es geht in { $moves } Zug, kürzer nicht.
   *[other] Es geht in { $moves } Zügen, kürzer nicht.
}
game-hint-move = { $cut ->
    [0] Tipp: Wende jetzt zwei.
   *[other] Tipp: Hebe { $cut } ab und wende dann zwei.
}
solve-lead = Ziehen verschiebt eine Karte, doppeltes Antippen dreht sie um. Oder gib den Stapel ein: 3u ist Karte 3 offen, 3d verdeckt.
solve-random = Zufälliges Ziel
solve-impossible = Unmöglich
solve-deck = Die Lösung, vorgespielt
solve-moves = Die Züge
solve-step = Schritt
solve-end = Ende
solve-made = { $made } von { $count } ausgeführt
solve-move = { $cut ->
    [0] Wenden
   *[other] { $cut } abheben, wenden
}
solve-shortest = { $moves ->
    [0] Kein Zug nötig: Die Stapel sind gleich.
    [one] { $moves } Zug: die kürzeste Lösung.
   *[other] { $moves } Züge: die kürzeste Lösung.
}
solve-found = { $moves ->
    [one] { $moves } Zug. Vielleicht geht es kürzer.
   *[other] { $moves } Züge. Vielleicht geht es kürzer.
}
why-lead = Warum kann niemand diese Tricks durch Abheben und Wenden verderben? Jeder beruht auf etwas, das die Züge nicht ändern. Lies einen Schritt, probiere ihn mit den Karten aus und geh weiter.
why-deck = Ein Stapel zum Ausprobieren, oberste Karte zuerst
why-gap-title = Der Abstand ändert sich nie
why-gap =
    Nimm eine gerade Anzahl Karten. Zähle die offenen an ungeraden Positionen und die an geraden. Der Unterschied ist der Abstand.
    Wende zwei. Lagen sie gleich herum, steigen beide Zahlen um eins, oder beide sinken. Sonst ändern sich die Zahlen nicht.
    Abheben erhält die beiden Zahlen oder tauscht sie. Kein Zug kann also den Abstand ändern.
why-blocks-title = Du darfst auch vier oder sechs wenden
why-blocks =
    Wende eine gerade Anzahl Karten als einen Block. Jede Karte darin dreht sich um und wechselt von einer ungeraden Position auf eine gerade oder zurück.
    Der Block habe k ungerade Positionen mit p offenen Karten und k gerade mit q offenen. Nach dem Wenden sind es k − q und k − p. Der Unterschied ist immer noch p − q, der Abstand bleibt also.
why-tau-title = Ein schärferer Test
why-tau =
    Beginne mit einer geraden Anzahl Karten, geordnet und offen. Addiere für jede Karte Position und Nummer, und noch 1, wenn sie offen liegt. Diese Summe heißt τ (Tau). Am Anfang ist jedes τ ungerade.
    Das Wenden verschiebt eine Karte um einen Platz und dreht sie zugleich um. Ein ungerades τ bleibt also ungerade, ein gerades gerade. Abheben wechselt alle Positionen zwischen ungerade und gerade, oder keine.
    Wie du auch mischst: Die τ sind alle ungerade oder alle gerade. Jedes andere Muster ist unmöglich.
why-reach-title = Jedes Muster, das ihn besteht, ist erreichbar
why-reach =
    Stell dir die Karten im Kreis vor. Ein Zug heißt abheben und dann wenden, und er vertauscht zwei beliebige Nachbarn. Durch Tauschen von Nachbarn entsteht jede Reihenfolge. Um nur abzuheben, hebst du ab, wendest und wendest zurück.
    Bring die Karten also in die Reihenfolge des Ziels. Deine τ sind alle ungerade oder alle gerade, die des Ziels auch. Darum liegen alle Karten richtig herum oder alle falsch.
    Liegen alle falsch, trage eine Karte einmal um den Kreis. Sie dreht sich bei jeder anderen Karte, also ungerade oft, und jede andere dreht sich einmal. Die Reihenfolge ist wie vorher, und alle Karten sind umgedreht.
why-odd-title = Ungerade Stapel haben ihre eigene Regel
why-odd =
    Das Wenden ändert die Zahl der offenen Karten um 0 oder 2. Ist sie gerade, bleibt sie also gerade, und ist sie ungerade, bleibt sie ungerade. Bei einer ungeraden Anzahl Karten ist das die einzige Regel.
    Trage eine Karte um den Kreis. Diesmal dreht sie sich gerade oft, also sind danach alle Karten außer ihr umgedreht. Mach dasselbe mit einer zweiten, dann sind genau diese zwei umgedreht.
    Bring die Karten also zuerst in die Reihenfolge des Ziels. Erfüllt das Ziel die Regel, liegt eine gerade Anzahl falsch herum. Richte sie paarweise.
why-start-title = Mit jedem anderen Start geht es genauso
why-start =
    Die Züge schauen die Karten nie an. Bei jedem Start kannst du sie also von oben neu nummerieren und die sichtbare Seite „offen“ nennen.
    Bei einer geraden Anzahl Karten geht der Test so: Addiere für jede Karte ihre Position am Start und im Ziel, und jeweils 1, wenn sie offen liegt. Die Summen müssen alle ungerade oder alle gerade sein.
    Mit n Karten gibt es n × (n − 1) × … × 1 Reihenfolgen, kurz n!. Ein gerader Stapel erreicht jede auf zwei Arten, also 2 × n! Muster. Ein ungerader erreicht die Hälfte aller Muster.
why-strong-title = Zwei wenden leistet so viel wie jeder gerade Block
why-strong =
    Wendest du vier oder sechs Karten, dreht sich jede um und wechselt zwischen ungerade und gerade. Genau das tut auch das Wenden von zweien, das Muster besteht also dieselben Tests.
    Jedes Muster, das sie besteht, ist mit Zweiern erreichbar. Größere Blöcke erreichen also nichts Neues. Sie sind nur schneller.
why-distance-title = Wie viele Züge braucht ein Ziel?
why-distance =
    Bei einem geraden Stapel braucht das Verfahren oben höchstens n(n − 1)/2 Vertauschungen für die Reihenfolge, n − 1 für die Seiten und 2 für das letzte Abheben. Etwa n²/2 Züge genügen also immer.
    Manche Ziele brauchen mindestens n(n − 1)/6. Kehrt man den Kreis um, ändern alle n(n − 1)(n − 2)/6 Kartentripel ihren Umlaufsinn, und eine Vertauschung ändert ihn nur bei n − 2 davon.
    Die genauen Entfernungen im Diagramm sind berechnet, nicht bewiesen: Dein Browser geht alle Muster durch. Eine Formel für die größte Entfernung geben wir nicht an.
why-target-away = { $moves ->
    [0] Ordne die Karten um und sieh nach, ob das erreichbar ist.
    [one] Das ist { $moves } Zug entfernt.
   *[other] Das ist { $moves } Züge entfernt.
}
why-target-out-of-reach = Das ist unerreichbar.
why-start-away = { $moves ->
    [0] Ordne die Karten zu einem anderen Start um.
    [one] Von diesem Start ist „1 bis 6, offen“ { $moves } Zug entfernt.
   *[other] Von diesem Start ist „1 bis 6, offen“ { $moves } Züge entfernt.
}
why-start-out-of-reach = Von diesem Start ist „1 bis 6, offen“ unerreichbar.
why-carry = Oberste um den Kreis schieben
why-face-up = { $count } offen.
why-by-twos = { $count } wenden, je zwei
why-so-far = { $moves ->
    [0] Wähle einen Block und zähle die Züge.
    [one] Bisher { $moves } Zug.
   *[other] Bisher { $moves } Züge.
}
patterns = Muster
patterns-reachable = Erreichbar
patterns-all = Alle Muster
patterns-even = Ein gerader Stapel erreicht 2 · { $size }! Muster.
patterns-odd = Ein ungerader Stapel erreicht genau die Hälfte aller Muster.
patterns-within = { $moves ->
    [one] Alle { $patterns } Muster sind höchstens { $moves } Zug entfernt.
   *[other] Alle { $patterns } Muster sind höchstens { $moves } Züge entfernt.
}
patterns-chart = Muster nach Entfernung vom Start
patterns-moves = Nötige Züge
