## The five-card trick

figure-hand = Die Hand
figure-shown = Die vier gezeigten
figure-captioned = Die vier mit ihren Rollen
figure-orders = Die sechs Reihenfolgen
figure-clock = Die Uhr
task-crack = Code knacken: { $level }, Verteilung { $seed }
task-practice = { $role }, { $convention }, Verteilung { $seed }, Hände { $first } bis { $last }

place-word = { $place ->
    [1] auf Platz 1
    [2] auf Platz 2
    [3] auf Platz 3
   *[4] auf Platz 4
}
place-short = { $place ->
    [1] 1.
    [2] 2.
    [3] 3.
   *[4] 4.
}
small = klein
medium = mittel
large = groß
caption-key = Schlüssel
caption-pair = Paar
caption-hidden = versteckt
hidden-card-is = Die versteckte Karte ist { $card }.
watch-drawn = Du ziehst fünf beliebige Karten. Der Zauberer wartet draußen.
watch-give = Gib sie Esme
watch-hidden = Ich verstecke eine und lege die anderen vier in eine Reihe. Ich sage kein Wort.
watch-named = Der Zauberer sieht die vier an und sagt: „Versteckt ist: { $card }.“
watch-turned = { $card }! Das klappt mit beliebigen fünf Karten. Woher wusste der Zauberer das?
watch-again = Fünf neue ziehen
watch-find-out = Kommst du dahinter?

convention = Absprache
convention-agree = Die Absprache ist euer Geheimcode. Ihr beide müsst dieselbe verwenden.
convention-remembered = { convention-agree } Was du hier wählst, merkt sich dieses Gerät.
convention-unsaved-brief = (nicht gespeichert)
convention-unsaved = Diese Absprache stammt aus dem Link und ist nicht auf diesem Gerät gespeichert.
convention-keep = Behalten
convention-preset = Vorlage
convention-custom = Eigene
convention-contests = Aus Programmierwettbewerben
convention-name = Name dieser Absprache
convention-yours = Deine Absprachen
convention-key = Platz des Schlüssels
convention-key-moving = Wandert
convention-own-table = { $details }, eigene Tabelle
key-this-round = diese Runde { $place }
key-moving = wandert
round = Runde
code = Die sechs Reihenfolgen
sizes-legend = S, M und L sind die kleine, die mittlere und die große der drei Karten.
code-help = { sizes-legend } Was jede Reihenfolge bedeutet (S klein, M mittel, L groß). Ziehe eine Zeile an den Punkten oder nimm die Pfeile nach oben und unten.
code-row = { $order } bedeutet { $steps }
code-not-an-order = { $text } ist keine Reihenfolge. Jede besteht aus S, M und L, etwa MSL.
code-repeated = { $order } kommt zweimal vor. Gib jede der sechs Reihenfolgen einmal an.
code-too-few = Nötig sind alle sechs Reihenfolgen, nicht { $found }, etwa SML,SLM,MSL,MLS,LSM,LMS.
convention-order = Zuerst vergleichen
convention-order-rank = Wert
convention-order-suit = Farbe
convention-ace = Ass
convention-ace-low = Niedrig
convention-ace-high = Hoch
convention-suits = Farben, aufsteigend
convention-brief = Schlüssel { $key }, { $order }
convention-plain = Geheimcode
convention-full = Schlüssel { $key }, { $order }, { $suits }, { $ace }
preset-esme = Esme
preset-esme-j = Esmes J-Version
preset-textbook = Lehrbuch
preset-poj = POJ 2200
preset-checkio = CheckiO
rank-first = Wert zuerst
suit-first = Farbe zuerst
ace-low = Ass niedrig
ace-high = Ass hoch
compare-rank-first = Vergleiche nach Wert ({ $ace }), dann nach Farbe (aufsteigend: { $suits }).
compare-suit-first = Vergleiche nach Farbe (aufsteigend: { $suits }), dann nach Wert ({ $ace }).
not-a-suit-order = { $text } ist keine Rangfolge der Farben. Gib C (Kreuz), D (Karo), H (Herz) und S (Pik) je einmal an, die niedrigste zuerst.

crib-title = Fünf-Karten-Trick: { $name }
crib-key = Der Schlüssel liegt *{ $key }*.
crib-moving-key = Der Schlüssel *wandert*: Platz 1 in Runde 1, Platz 2 in Runde 2, wieder Platz 1 in Runde 5.
crib-method = { $key } Die versteckte Karte hat seine Farbe. Die anderen drei sind klein (*S*), mittel (*M*) und groß (*L*). { $comparison }
crib-count = Zähle vom Schlüssel aufwärts: … 9 10 B D K A 2 3 …
crib-print = Spickzettel drucken
crib-open = Ein Spickzettel für die Tasche
stage-go = Auf die Bühne
perform-prompt = Fünf Karten antippen
perform-practise = Erst üben
perform-picked = { $count } von 5: { $cards }
perform-type = Eingeben
perform-field = Fünf Karten, etwa 5S 10H B♠ Karo-Dame Kreuz-Ass
perform-show = Zeigen
perform-shown = Zeige diese, von links nach rechts
perform-singly = Einzeln
perform-undo = Letzte zurück
perform-new = Neue Hand
perform-hold = Zum Aufdecken halten
perform-hidden = Die versteckte Karte
stage-leave = Zum Verlassen halten
stage-swap = Rollen tauschen
stage-round = Nr. { $round }
stage-change = Ändern:
stage-tap = { $left ->
    [5] Ich bin Esme. Ziehe heimlich fünf Karten und tippe sie an.
    [1] Und die letzte?
   *[other] Wunderbar. Noch { $left }. Tippe eine erneut an, um sie zurückzunehmen.
}
stage-check = Sind das deine fünf? Ist eine falsch, tippe sie an.
stage-checked = Ja, das sind sie
stage-hide = Oh, die gefällt mir. Verstecke sie und verrate sie niemandem.
stage-hide-another = Das ändert alles! Lege die andere Karte zurück und verstecke stattdessen diese.
perform-hides-another = Nach dieser Änderung bleibt eine andere Karte verdeckt.
stage-hidden = Sie ist versteckt
stage-lay-out = Lege die anderen vier so offen aus, vom Zauberer aus gesehen von links nach rechts.
stage-laid-out = Den Zauberer rufen
stage-magician = Zauberer, schau tief hinein. Welche Karte ist versteckt? Sag es laut.
stage-turn-over = Aufdecken
stage-reveal = { $card }!
mind-tap = { $left ->
    [4] Ich bin Esme. Eine Karte ist versteckt. Tippe die vier auf dem Tisch an, von links nach rechts.
    [1] Und die letzte?
    [0] Liegen sie genau so? Ist eine falsch, tippe sie an.
   *[other] Noch { $left }. Tippe eine erneut an, um sie zurückzunehmen.
}
mind-reveal = Lies meine Gedanken
mind-briefing = Vor dem Auftritt: Du versteckst eine von fünf Karten und legst den Rest in unsere geheime Reihenfolge.
mind-learn = Reihenfolge lernen
mind-example = Beispiel zeigen
mind-example-line = Angenommen, versteckt ist: { $card }. Du legst die anderen vier so hin, und jemand tippt sie ein.
mind-thinking = Psst …
mind-gathering = Denk jetzt an die versteckte Karte. Fester …
mind-red = Ich sehe etwas. Es ist rot …
mind-black = Ich sehe etwas. Es ist schwarz …
mind-suit = Jetzt wird es klarer. Ich sehe { $suit } …
mind-named = Es ist { $card }!
mind-clouded = Nichts als Nebel! Da war jemand mit den Gedanken woanders. Sieh dir die vier noch einmal an, dann versuchen wir es wieder.
crack-lead = Esme zeigt vier Karten und versteckt eine fünfte, nach einer geheimen Regel. Untersuche ihre Beispiele, gib ihr eigene Karten und nenne dann fünfmal in Folge die versteckte Karte.
level = Stufe
level-easy = Leicht
level-hard = Schwer
crack-new = Neues Geheimnis
crack-deal = Noch eine Hand
crack-experiment = Gib ihr fünf eigene Karten
tried-title = Deine bisherigen Hände
crack-asks-the-answer = Diese Hand enthält die vier Karten, nach denen du gerade gefragt wirst, deshalb lehnt Esme ab. Tausche eine davon aus.
crack-full = Die Tabelle fasst höchstens { $most } Hände. Beginne mit einem neuen Geheimnis.
crack-not-a-play = Zug { $number }, { $text }, ist weder d noch h noch eine Karte noch eine Folge von fünf Karten ohne Leerzeichen.
crack-number = Nr.
crack-fifth = Versteckt
crack-group = Gruppieren nach
crack-group-heading = Gruppe
crack-group-nothing = Nichts
crack-group-suit = Versteckte Farbe
crack-group-rank = Versteckter Wert
crack-group-source = Wer gegeben hat
crack-group-places = Wo ihre Farbe liegt
crack-group-steps = Schritte
crack-dealt = von Esme
crack-yours = von dir
crack-predicted = geraten
crack-ask = Welche Farbe hat die versteckte Karte?
crack-which-number = Und welche Zahl?
crack-right = Richtig! Und hier?
crack-wrong = Diesmal nicht. Und hier?
crack-wrong-card = Nein, bei { $shown } war { $card } versteckt. Und hier?
crack-streak = { $count } von { $total } in Folge
crack-hint-suit = Tipp 1: die Farbe
crack-hint-clock = Tipp 2: die Uhr
crack-hint-order = Tipp 3: die Reihenfolge
crack-suit = Suche in den Händen { $one } und { $other } die Karte, die dieselbe Farbe hat wie die versteckte. Wo liegt sie? Ist das in jeder Hand so?
crack-count = { $steps ->
    [one] von { $from } bis { $to } ist es { $steps } Schritt
   *[other] von { $from } bis { $to } sind es { $steps } Schritte
}
crack-clock = Zähle von dieser Karte aufwärts; nach dem König kommt das Ass. Hand { $one }: { $first }. Hand { $other }: { $second }. Wie weit musst du höchstens zählen?
crack-order = In den Händen { $one } und { $other } zählst du jeweils { $steps } weiter. Ordne in beiden die anderen drei Karten nach der Größe. Wie waren sie ausgelegt?
crack-order-hard = { $hint } Vielleicht richtet sich die Größe nach der Farbe, oder das Ass ist hoch.
crack-rule = Esmes Regel
decode-prompt = Tippe die vier Karten in der gezeigten Reihenfolge an.
decode-field = Oder gib die vier Karten ein
decode-none = Keine Karte passt.
decode-impossible = Diese Reihenfolge kann nicht vorkommen: Sie führt zu { $card } ({ $label }), und diese Karte ist schon unter den vieren. Prüfe die Reihenfolge und die Absprache.

reason-key-title = Finde den Schlüssel
reason-key = Der Schlüssel liegt { $place }: { $card }. Die Farbe ist also { $suit }.
reason-order-title = Lies die Reihenfolge
reason-order = { $comparison } Die anderen drei liegen in der Reihenfolge { $sizes }, das bedeutet { $steps }.
reason-count-title = Zähle auf der Uhr weiter
reason-count = { $count } Das ergibt { $card }.
count-up = Zähle von { $from } aus { $steps } weiter: { $ranks }.
count-wraps = { $count } Nach dem König kommt das Ass.
clock = { $steps ->
    [one] Eine Uhr mit dreizehn Werten: { $steps } Schritt führt von { $from } zu { $to }
   *[other] Eine Uhr mit dreizehn Werten: { $steps } Schritte führen von { $from } zu { $to }
}
how-lead = Jemand aus dem Publikum zieht fünf Karten. Die Assistentin versteckt eine und zeigt vier, und der Zauberer nennt die fünfte. Das einzige Signal ist die Reihenfolge.
how-field = Probiere fünf beliebige Karten (T ist die Zehn)
how-deal = Neu geben
how-too-few-title = Die Reihenfolge allein reicht nicht
how-too-few = Vier Karten lassen sich in 4 × 3 × 2 × 1 = 24 Reihenfolgen auslegen, aber 48 Karten sind nicht zu sehen. Die Assistentin hat noch eine Wahl: welche Karte sie versteckt.
how-unseen = 48 nicht gezeigte Karten; 24 Reihenfolgen reichen nur für die Hälfte
how-suit-title = Zwei Karten haben dieselbe Farbe
how-suit = Bei fünf Karten und vier Farben muss das so sein (Schubfachprinzip). Nimm hier { $key } und { $hidden }. Eine wird versteckt, und die andere, der Schlüssel, verrät ihre Farbe. So kommen nur noch 12 Karten infrage.
how-clock-title = Nimm den kurzen Weg
how-clock = Auf einer Uhr mit 13 Werten sind die beiden Wege zwischen den zwei Karten zusammen 13 Schritte lang, einer also höchstens 6. { $count } Zeige also { $key } und verstecke { $hidden }.
how-orders-title = Drei Karten haben sechs Reihenfolgen
how-orders = Nenne die anderen drei klein (S), mittel (M) und groß (L). { $comparison } Ihre sechs Reihenfolgen stehen für 1 bis 6, und { $steps } ist { $order }.
how-show-title = Zeige die vier
how-show = Lege den Schlüssel { $place } und die anderen in dieser Reihenfolge. Der Zauberer liest die Farbe ab, dann die Schritte, und zählt.
how-show-moving = Der Schlüssel wandert jede Runde einen Platz weiter, diesmal kommt er { $place }. Lege die anderen in dieser Reihenfolge. Der Zauberer liest die Farbe ab, dann die Schritte, und zählt.
how-ways-title = Alle Möglichkeiten, diese Hand zu zeigen
how-ways = { $count ->
    [one] Jedes Paar gleicher Farbe liefert eine Möglichkeit. Diese Hand hat also nur die eine, die oben erklärt ist.
   *[other] Jedes Paar gleicher Farbe liefert eine Möglichkeit, diese Hand hat also { $count }. Wähle eine, dann wird sie oben erklärt.
}
role = Meine Rolle
role-magician = Zauberer
role-assistant = Assistentin
practice-seed = Das ist Verteilung Nummer { $seed }. Wer deinen Link öffnet, bekommt dieselben Hände und kann die erste Runde abgeben.
practice-repeated = Diese Hand hattest du schon, deshalb zählt sie nicht für deine Serie.
practice-ask-magician = Welche Karte ist versteckt?
practice-ask-assistant = Tippe vier Karten in der Reihenfolge an, in der du sie zeigen würdest.
practice-right = Richtig! Die versteckte Karte ist { $card }.
practice-wrong-card = Nicht { $guess }, sondern { $hidden }. { $advice }
practice-wrong-order = Nicht ganz. { $advice } Richtig wäre zum Beispiel { $cards }.
practice-wrong = Diesmal nicht.
practice-hand = Hand
practice-round = Die Hände der Runde
practice-go-on = Weiterüben
practice-next = Nächste Hand
practice-streak = Serie
practice-best = Beste Serie
practice-fastest = Bestzeit
mistake-key = Falsche Schlüsselkarte: Der Schlüssel liegt { $place } und hat die Farbe der versteckten Karte.
mistake-suit = Die versteckte Karte muss dieselbe Farbe haben wie eine der gezeigten.
mistake-tie-break = Bei gleichem Wert entscheidet die Farbe, aufsteigend: { $suits }.
mistake-ace = Achte auf das Ass. In dieser Absprache gilt: { $ace }.
mistake-table = Die Farbe stimmt. Sieh also in der Tabelle der Reihenfolgen nach.
mistake-backwards = Du hast rückwärts gezählt: Vom Schlüssel aus geht es aufwärts.
mistake-wrap = Nach dem König geht es von vorn weiter: D, K, A, 2.
kleber-lead = Die übliche Methode verschenkt Information. Die von Michael Kleber verschenkt nichts und klappt mit Karten, die von 0 bis 123 nummeriert sind.
kleber-assistant = Die Assistentin
kleber-magician = Der Zauberer
kleber-assistant-task = Nimm fünf beliebige Zahlen, verstecke eine und zeige die anderen vier in einer Reihenfolge, die sie verrät.
kleber-magician-task = Vier beliebige Zahlen in beliebiger Reihenfolge bestimmen genau eine weitere.
kleber-five = Fünf Zahlen
kleber-four = Vier Zahlen, der Reihe nach
kleber-deal = Geben
kleber-hidden = Die versteckte Karte ist die { $hidden }.
kleber-sort = Sortiere sie: { $cards }. Ihre Summe ist { $sum }, geteilt durch 5 bleibt der Rest { $index }.
kleber-hide = Zähle ab 0 und verstecke von den sortierten fünf die Karte auf Platz { $index }: die { $hidden }.
kleber-order = ({ $hidden } − { $index }) : 5 ergibt abgerundet { $order }. Zeige die übrigen in Reihenfolge Nr. { $order }. Das ist { $sixes } · 6 + { $twos } · 2 + { $ones }. Überspringe also, immer bei der kleinsten übrigen beginnend, für die erste Karte { $sixes }, für die zweite { $twos } und für die dritte { $ones }.
kleber-numbering-title = So bekommt eine Reihenfolge ihre Nummer
kleber-numbering =
    Ordne die 24 Reihenfolgen von vier Karten wie in einem Wörterbuch und nummeriere sie ab 0. Die Liste selbst brauchst du nie.
    Zähle für jede Karte, wie viele kleinere nach ihr kommen. Jede kleinere nach der ersten Karte steht für 6 frühere Reihenfolgen, nach der zweiten für 2, nach der dritten für 1. Addiere alles.
kleber-smaller = { $count } kleinere
kleber-sum = { $sixes } · 6 + { $twos } · 2 + { $ones } = { $order }
kleber-read-order = Das ist Nr. { $order } der 24 Reihenfolgen, ab 0 gezählt.
kleber-shortfall = Die Summe der vier ist { $sum }. Bis zu einem Vielfachen von 5 { $shortfall ->
    [one] fehlt
   *[other] fehlen
} { $shortfall }.
kleber-place = 5 · { $order } + { $shortfall } = { $place }. Zähle die 120 nicht gezeigten Karten ab 0 durch: Auf Platz { $place } steht die { $hidden }.
kleber-limit-title = Warum bei 124 Schluss ist
kleber-limit = Der Zauberer sieht eine Reihe aus vier Karten, also braucht jede Hand aus fünf ihre eigene Reihe. Mit n Karten gibt es n(n − 1)(n − 2)(n − 3) Reihen. Mal n − 4 und geteilt durch 120 ergibt das die Zahl der Hände. Die Reihen reichen also nur, wenn n − 4 höchstens 120 ist.
kleber-size = Karten im Stapel
kleber-hands = Fünferhände
kleber-rows = Viererreihen
kleber-spare = { $rows } Reihen bleiben übrig.
kleber-exact = Es reicht genau: Jede Viererreihe steht für eine Hand.
kleber-too-few = { $rows } Reihen zu wenig: Zwei Hände müssten gleich aussehen.
numbers-not-a-card = { $text } ist keine Karte: Die Nummern gehen von 0 bis 123.
numbers-repeated = { $number } kommt doppelt vor: Alle Karten müssen verschieden sein.
numbers-wrong-count = Nötig sind genau { $wanted } Zahlen, nicht { $found }.
