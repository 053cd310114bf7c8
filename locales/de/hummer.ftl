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
show-tau = τ zeigen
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
gap = Abstand
gap-challenge = Kannst du den Abstand ändern, indem du abhebst und zwei wendest?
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

-tau = τ = Position + Karte, plus 1, wenn sie offen liegt.
tau-all-even = { -tau } Jedes τ ist gerade.
tau-all-odd = { -tau } Jedes τ ist ungerade.
tau-mixed = { $count ->
    [one] { -tau } An Position { $positions } ist τ ungerade, sonst gerade.
   *[other] { -tau } An den Positionen { $positions } ist τ ungerade, sonst gerade.
}
evidence-tau = τ = { $tau }
evidence-sum = { $start } + { $target } = { $sum }
evidence-rule-tau = { -tau } Ein Ziel ist genau dann erreichbar, wenn alle τ ungerade oder alle τ gerade sind.
evidence-rule-sums = Die Position jeder Karte, plus 1, wenn sie offen liegt: am Start und im Ziel.
obstacle-sizes = Die Stapel sind verschieden groß: Der Start hat { $start } Karten, das Ziel { $target }.
obstacle-parity = Keine Zugfolge erreicht dieses Ziel. Addiere für jede Karte ihre Positionen am Start und im Ziel, jeweils plus 1, wenn sie offen liegt. Diese Summen müssen alle ungerade oder alle gerade sein, aber Karte { $one } ergibt { $one_sum } und Karte { $other } ergibt { $other_sum }.
obstacle-face-up = Keine Zugfolge erreicht dieses Ziel. Ein Zug ändert die Anzahl der offenen Karten um 0 oder 2, sie kommt also nie von { $start } auf { $target }.
obstacle-tau = Keine Zugfolge erreicht dieses Ziel. Alle τ müssen ungerade oder alle gerade sein, aber Karte { $one } ergibt { $one_tau } und Karte { $other } ergibt { $other_tau }.
explore-lead = Ziehe an einer Karte, um sie und alle davor abzuheben und nach unten zu legen. Wende dann die oberen zwei zusammen.
explore-deck = Der Stapel, oberste Karte zuerst. Die Pfeiltasten wählen einen Block, Enter hebt ihn ab, T wendet zwei.
explore-break-title = Bring es durcheinander
explore-break = Tippe eine Karte an. Wende dann einen beliebig großen Block oder drehe nur diese Karte um. Oder nimm eine ungerade Anzahl Karten.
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
ten-why-designed = Eine gewählte Karte liegt offen an einer ungeraden oder verdeckt an einer geraden Position, alle anderen umgekehrt. Wendest du zwei, wechselt eine Karte zugleich Seite und Parität und bleibt so in ihrer Gruppe. Hebst du eine ungerade Anzahl ab, tauschen beide Gruppen als Ganzes. Drehst du dann jede zweite Karte um, liegt die eine Gruppe offen und die andere verdeckt.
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
royal-why-deals = Legst du einen geraden Block ab, behält jede Karte ihre Parität. Wendest du ihn, wechselt jede zugleich Parität und Seite. Die beiden Gruppen vermischen sich also nie.
royal-why-folds = Durch die Schlangenlinie verteilen sich ungerade und gerade Positionen wie Schwarz und Weiß auf einem Schachbrett. Beim Einklappen wechselt eine Karte zwischen Schwarz und Weiß und wird umgedreht. Liegen alle auf einem Feld, zeigt jede Gruppe also in eine Richtung.
game-lead = Hebe ab und wende zwei, bis dein Stapel wie das Ziel aussieht. Manche Ziele sind unerreichbar.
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
game-playing = Ein Zug heißt: abheben, wenn du willst, und wenden.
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
why-lead = Ein Zug heißt: abheben, auch null Karten, und dann die oberen zwei wenden. Alles hier ist für jede Stapelgröße bewiesen, außer wo „berechnet“ steht.
why-deck = Ein Stapel zum Ausprobieren, oberste Karte zuerst
why-gap-title = Der Abstand ändert sich nie
why-gap =
    Zähle in einem geraden Stapel, also einem mit gerader Kartenzahl, die offenen Karten an ungeraden und an geraden Positionen. Der Abstand gibt an, wie weit diese Anzahlen auseinanderliegen.
    Wende zwei. Liegen beide gleich herum, steigen beide Anzahlen um eins oder sinken beide um eins. Liegen sie verschieden herum, sind danach dieselben Positionen offen und verdeckt wie vorher.
    Hebst du eine gerade Anzahl ab, behält jede Position ihre Parität, bleibt also gerade oder ungerade. Bei einer ungeraden Anzahl wechseln alle, und die beiden Anzahlen tauschen. Ihre Differenz wechselt das Vorzeichen, aber der Abstand bleibt.
why-blocks-title = Auch jeder gerade Block erhält ihn
why-blocks =
    Wende einen Block aus 2k Karten, von denen a an ungeraden und b an geraden Positionen offen liegen. Jede Karte darin wird umgedreht und wechselt von ungerade auf gerade oder umgekehrt.
    Jetzt liegen also k − b an ungeraden und k − a an geraden Positionen offen. Die Differenz ist immer noch a − b.
why-tau-title = Erreichbare Muster erfüllen die τ-Regel
why-tau =
    Beginne mit einem geraden Stapel, geordnet und offen. Gib jeder Karte die Zahl τ = Position + Nummer, plus 1, wenn sie offen liegt. Am Anfang ist jedes τ ungerade.
    Das Wenden verschiebt zwei Karten um eine Position und dreht sie um, ihr τ behält also seine Parität. Hebst du k Karten ab, ändert sich jede Position um k oder um n − k. Beide haben dieselbe Parität, weil n gerade ist.
    In jedem erreichbaren Muster haben also alle τ dieselbe Parität.
why-reach-title = Muster, die sie erfüllen, sind erreichbar
why-reach =
    Lege den Stapel im Kreis aus. Ein Zug vertauscht zwei beliebige Nachbarn, und so lässt sich jede Reihenfolge herstellen. Bloßes Abheben kostet zwei Züge: abheben und wenden, dann zurückwenden. Wir erreichen also die Reihenfolge des Ziels.
    Jetzt haben alle unsere τ dieselbe Parität, und für die des Ziels gilt das auch. Die Karten liegen daher alle richtig herum oder alle falsch herum.
    Liegen alle falsch herum, schiebe eine Karte einmal um den ganzen Kreis. Sie wird (n − 1)-mal umgedreht, also ungerade oft, und jede andere einmal. Die Reihenfolge ist wie vorher, und jede Karte liegt andersherum.
why-odd-title = Ungerade Stapel haben ihre eigene Regel
why-odd =
    Das Wenden ändert die Anzahl der offenen Karten um 0 oder 2, sie behält also ihre Parität. In einem ungeraden Stapel ist das die einzige Invariante.
    Schiebe eine Karte um den Kreis. Sie wird (n − 1)-mal umgedreht, diesmal gerade oft. Danach liegen also alle außer ihr andersherum. Mach dasselbe mit einer zweiten Karte, dann sind genau diese beiden umgedreht.
    Stelle also zuerst die Reihenfolge des Ziels her. Haben die Anzahlen der offenen Karten dieselbe Parität, liegt eine gerade Anzahl falsch herum: Korrigiere sie paarweise.
why-start-title = Mit jedem anderen Start geht es genauso
why-start =
    Den Zügen ist egal, was auf den Karten steht. Nummeriere also jeden Start neu von 1 bis n und nenne die sichtbare Seite jeder Karte ihre Vorderseite.
    Die Regel für gerade Stapel lautet dann: Addiere für jede Karte ihre Positionen am Start und im Ziel, jeweils plus 1, wenn sie offen liegt. Das Ziel ist genau dann erreichbar, wenn alle Summen dieselbe Parität haben.
    Von jedem Start aus erreicht ein gerader Stapel jede Reihenfolge mit zwei Verteilungen von offen und verdeckt: 2 · n! Muster. Ein ungerader Stapel erreicht die Hälfte der 2ⁿ · n! Muster.
why-strong-title = Zwei wenden leistet so viel wie jeder gerade Block
why-strong =
    Wendest du einen geraden Block, wird jede seiner Karten umgedreht, und ihre Position wechselt die Parität. Die τ-Regel bleibt so erfüllt, und die Anzahl der offenen Karten behält ihre Parität.
    Alles, was die Regel erfüllt, erreichst du schon, indem du je zwei wendest. Größere Blöcke erreichen also nichts Neues, sie sind nur schneller.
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
