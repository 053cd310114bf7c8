## π

figure-histogram = Das Histogramm

digit = Ziffer
digits = Ziffern
counts = Anzahlen
per-cent = Prozent
first-digits = { $count ->
    [one] der ersten Ziffer von{"\u00a0"}{ $number }
   *[other] den ersten { $count } Ziffern von{"\u00a0"}{ $number }
}
first-decimals = { $count ->
    [one] der ersten Nachkommastelle von{"\u00a0"}{ $number }
   *[other] den ersten { $count } Nachkommastellen von{"\u00a0"}{ $number }
}
random-digits = { $count ->
    [one] einer Zufallsziffer
   *[other] { $count } Zufallsziffern
}
typed-digits = { $count ->
    [one] einer getippten Ziffer
   *[other] { $count } getippten Ziffern
}
pi-heading = In { $digits }
pi-histogram = Histogramm der Ziffern. Die Anzahlen stehen in der Tabelle darunter.
pi-band = Die Linie zeigt den fairen Anteil: { $each } pro Ziffer. Bei zufälligen Ziffern würden 95 % der Balken im hellen Band enden. Es reicht { $spread } in jede Richtung, also { $share } aller Ziffern.
pi-as-table = Unter „Schlüssel“ öffnen
pi-some-as-table = Die ersten { $count } unter „Schlüssel“ öffnen
pi-save-digits = Ziffern speichern
pi-save-counts = Anzahlen speichern
pi-csv-headings = Ziffer,Anzahl,Prozent
jump-to = Springe zu
bar-labels = Anzeige
count-three = Die 3 vor dem Komma mitzählen
count-whole = Stellen vor dem Komma mitzählen
magnify = Vergrößern

whose-digits = Ziffern von
whose-fraction = Bruch
whose-random = Zufall
whose-typed = Eingabe
versus = Vergleichen mit
versus-nothing = Nichts
versus-fraction = Anderer Bruch
random-again = Neue Ziffern
not-a-number-to-count = { $text } ist weder pi, e, sqrt2, random oder typed noch ein Bruch wie 22/7.
not-a-fraction = { $text } ist kein Bruch. Schreibe zwei ganze Zahlen wie in 22/7.
over-zero = Bei { $text } wird durch null geteilt.
typed-field = Tippe { $count } Ziffern, so zufällig du kannst
typed-none = Die Säulen wachsen, während du tippst.
typed-keep-going = { $count ->
    [one] Noch { $count } Ziffer bis zum Urteil.
   *[other] Noch { $count } Ziffern bis zum Urteil.
}
typed-few-repeats = { $count ->
    [one] Ertappt: Der Zufall wiederholt hier etwa { $usual }-mal eine Ziffer, du nur einmal.
   *[other] Ertappt: Der Zufall wiederholt hier etwa { $usual }-mal eine Ziffer, du { $count }-mal.
}
typed-long-run = Ertappt: { $length } gleiche Ziffern in Folge sind zu viele für den Zufall.
typed-habit = Ertappt: Du machst denselben Sprung von Ziffer zu Ziffer zu oft für den Zufall.
typed-passes = Bisher geht die Reihenfolge dieser Ziffern als Zufall durch.
typed-not-a-digit = { $text } in Zeile { $line } ist keine Ziffer, deshalb endet die Zählung dort.
typed-too-many = Nur die ersten { $most } Ziffern werden gezählt.

engine-computing = Berechnung läuft …
engine-failed = { $cause } Das langsamere Verfahren schafft bis zu { $most } Ziffern, mit einer kurzen Pause.
engine-cannot-start = Das schnelle Verfahren ließ sich nicht laden oder starten. Prüfe die Verbindung.
engine-no-simd = Das schnelle Verfahren ließ sich nicht starten: Es braucht WebAssembly SIMD.
engine-out-of-memory = Dem schnellen Verfahren ist der Arbeitsspeicher ausgegangen.
engine-rounding = Die Prüfung auf Rundungsfehler schlug fehl, deshalb wurden die Ziffern verworfen.
engine-compute-here = { $count } Ziffern hier berechnen

convergence-title = Einpendeln bei 10 %
convergence-chart = Der Anteil jeder Ziffer in Abhängigkeit davon, wie viele gezählt sind. Darunter steht eine Tabelle.
convergence-follow = Ziffer verfolgen
convergence-table = Die Anteile als Tabelle
convergence-caption = Der Anteil jeder Ziffer

chance-title = Ist das ungleichmäßiger als der Zufall?
chance-chi-squared = Ungleichheit (χ², 9 Freiheitsgrade)
chance-p-value = Wie wahrscheinlich (p-Wert)
chance-too-few = Bei weniger als { $count } Ziffern sagt der Test wenig aus.
chance-reading = Zufallsziffern geben { $often } so ungleiche Balken oder noch ungleichere.
chance-too-even = Diese Anzahlen sind verdächtig gleichmäßig: Bei Zufallsziffern käme das kaum je vor.
often = { $times ->
    [one] in etwa einem von 100 Fällen
   *[other] in etwa { $times } von 100 Fällen
}
often-hardly = in weniger als einem von 100 Fällen
often-nearly-always = fast immer
by-chance = Bei Zufall
chance-three = Eugene McDonnells „To Summarise“ zählt die 3 vor dem Komma mit. Veröffentlichte Tabellen lassen sie weg.
chance-table = Die Anzahlen als Tabelle
chance-among = In { $digits }
chance-spoken = In { $digits } kommen 0 bis 9 so oft vor: { $counts }.

followers-title = Welche Ziffer folgt auf welche?
followers-in-counts = Suche links eine Ziffer und oben die, die ihr folgt. Der Zufall ergäbe etwa { $count } pro Feld. Orange heißt mehr, Blau weniger.
followers-in-percent = Suche links eine Ziffer und oben die, die ihr folgt. Der Zufall ergäbe etwa 1 % pro Feld. Orange heißt mehr, Blau weniger.
followers-repeats = Zweimal dieselbe
followers-reading = Haben diese Ziffern eine Angewohnheit, etwa „eins mehr“? Bei Zufallsziffern sieht es { $often } so stark danach aus.
runs-title = Dieselbe Ziffer, immer wieder
run-at = { $length } in Folge, an Position { $position }
runs-none = Keine Ziffer kommt zweimal in Folge.
runs-caption = Serien gleicher Ziffern
runs-length = Länge
runs-found = Gefunden
runs-or-more = { $length } oder mehr
runs-usual = Eine Serie ist eine wiederholte Ziffer. Bei so vielen Zufallsziffern ist die längste fast immer { $low } bis { $high } lang.
runs-too-short = So kurz wie hier ist sie { $often }.
runs-too-long = So lang wie hier ist sie { $often }.
caveats-title = Was Tests nicht zeigen
caveats =
    Ein Test kann eine Fälschung entlarven, aber Bestehen beweist nichts. Die Ziffern von π bestehen, und sie sind überhaupt nicht zufällig: Eine Formel legt jede einzelne fest.
    Auch Zufallsziffern fallen durch, etwa bei einem von zwanzig Tests. Wer genug Tests macht, findet immer einen auffälligen.
    Keine Zählung sagt etwas über die Ziffern, die noch kommen. Ob π, e oder √2 normal ist, ob also alle gleich langen Ziffernfolgen gleich häufig vorkommen, ist unbewiesen.
guess-lead = Eine dieser Folgen ist ein Stück aus den Ziffern von π, zwei sind Fälschungen. Sieh dir jede auf alle drei Arten an und wähle dann.
guess-round = Runde { $round } von { $rounds }
guess-this = { $letter } ist π
guess-right = Ja, { $letter } ist π.
guess-wrong = Nein, { $letter } ist π.
guess-score = Du hast π in { $right } von { $rounds } Runden gefunden.
guess-next = Nächste Runde
not-guesses = { $text } ist keine Folge aus höchstens drei der Buchstaben A, B und C.
lens = Ansicht
lens-followers = Nachfolger
lens-runs = Serien
maker-pi = π, ab Position { $position }.
maker-habits = Das Modell eines tippenden Menschen. Es meidet Wiederholungen und mag die Nachbartaste.
maker-fraction = Der Bruch { $fraction }. Seine Ziffern wiederholen sich bald.
maker-shuffles = Die zehn Ziffern, immer wieder neu gemischt. Die Anzahlen sind zu gleichmäßig.
maker-chance = Zufallsziffern. Kein Test hier unterscheidet sie von denen von π, diese Runde war also Glückssache.

search-title = Finde deinen Geburtstag
search-digits = Gesuchte Ziffern
search-feynman = Sechs Neunen: der Feynman-Punkt
search-hint = Gib beliebige Ziffern ein oder ein Datum wie 14.03.15. Die erste Ziffer hat Position 0.
search-absent = { $pattern } kommt in { $digits } nicht vor.
search-first = Zuerst an Position *{ $position }*:
search-counting = Die Treffer in { $digits } werden gezählt.
search-tally = { $count ->
    [one] Das ist der einzige Treffer in { $digits }.
   *[other] In { $digits } gibt es { $count } Treffer.
}
search-match = Treffer { $index } an Position { $position }
search-further = In { $count } Ziffern suchen
search-not-a-digit = { $text } ist keine Ziffer. Suche mit 0 bis 9.
search-too-long = Suche nach höchstens { $most } Ziffern.
viewer = Die Ziffern
viewer-go-to = Gehe zu Position
viewer-scroll = Blättern
