## The trick workshop

shelf-lead = Jeder Trick hier ist ein Skript aus wenigen Zeilen und klappt nachweislich, egal was der Zuschauer tut. Spiele einen durch und ändere ihn dann.
shelf-write = Selbst schreiben
shelf-change = Zum Abwandeln: { $challenge }
shelf-effect = { $name ->
   *[baby-hummer] Vier Karten, nach Belieben gemischt. Am Ende liegt deine andersherum.
    [ten-cards] Mische zehn Karten offen und verdeckt durcheinander. Die Anzahl war vorhergesagt.
    [royal-flush] Ein Durcheinander, das du noch verschlimmerst, ordnet sich zur besten Hand im Poker.
    [twenty-one] Denk dir eine Karte und sag nur dreimal, in welchem Häufchen sie liegt.
    [twenty-seven] Drei Fragen bringen jede Karte genau in die Mitte.
    [gilbreath-colours] Du hebst ab, zählst ab und riffelst, und jedes Paar ist einmal Rot und einmal Schwarz.
    [gilbreath-suits] Du riffelst selbst, und doch hat jede Vierergruppe alle vier Farben.
    [eight-faros] Achtmal perfekt gemischt, und das ganze Kartenspiel liegt wie vorher.
    [monge] Drüber und drunter gemischt, bis alles wieder wie vorher liegt.
    [down-under] Eine auf den Tisch, eine nach unten, und die letzte Karte ist deine.
}
shelf-why = { $name ->
   *[baby-hummer] Stell dir die Karten im Kreis vor. Eine liegt andersherum als die übrigen drei, und deine liegt ihr gegenüber. Das bleibt so, wenn du abhebst und zwei wendest. Der Schluss dreht zwei gegenüberliegende Karten um, und danach ist deine der Außenseiter.
    [ten-cards] Wenn du abhebst und zwei wendest, liegen an ungeraden Positionen immer so viele Karten offen wie an geraden, sagen wir k. Drehst du die fünf an geraden Positionen um, liegen dort 5 − k offen, und k + (5 − k) ist 5.
    [royal-flush] Nach dem ersten Umdrehen liegt der Flush an ungeraden Positionen offen und an geraden verdeckt, der Rest umgekehrt. Wendest du einen geraden Block, wechselt eine Karte zugleich ihre Seite und die Parität ihrer Position, bleibt also in ihrer Gruppe. Abheben erhält das Muster oder kehrt es für alle Karten um.
    [twenty-one] Nach jedem Austeilen kommt für deine Karte nur noch ein Drittel der Plätze infrage, und weil ihr Häufchen in die Mitte kommt, liegen diese Plätze mittig. Aus einundzwanzig werden sieben, dann drei, dann einer.
    [twenty-seven] Es gibt drei Häufchen und drei Durchgänge, und 3 · 3 · 3 ist 27. Jeder Durchgang legt eine Ziffer der Position deiner Karte im Dreiersystem fest. Weil ihr Häufchen in die Mitte kommt, ist es jedes Mal die mittlere Ziffer.
    [gilbreath-colours] Rot und Schwarz wechseln sich ab, und das Abzählen kehrt ein Häufchen um. Oben liegen also eine rote und eine schwarze Karte. Fällt zuerst die rote, zeigen danach beide Häufchen Schwarz, und umgekehrt. Nach zwei Karten ist alles wie am Anfang.
    [gilbreath-suits] Die Farben wiederholen sich reihum. Durch das Abzählen läuft ein Häufchen rückwärts durch diesen Zyklus und das andere vorwärts. Vier Karten, die du oben von ihnen nimmst, sind also immer vier Nachbarn im Zyklus.
    [eight-faros] Zähle die Positionen ab 0. Ein Out-Faro verdoppelt die Position einer Karte modulo 51, und die unterste bleibt liegen. Achtmal verdoppeln heißt mit 256 multiplizieren, und das ist 1 mehr als 5 · 51.
    [monge] Das Mischen bewegt die Karten jedes Mal gleich, sie wandern also in festen Zyklen. Bei acht Karten gibt es zwei Zyklen der Länge vier.
    [down-under] Im ersten Durchgang landet jede Karte an ungerader Position auf dem Tisch. Bei acht, dann vier und dann zwei Karten liegt die unterste immer an einer geraden.
}
shelf-credit = { $name ->
    [baby-hummer] Ein Trick von Charles Hudson, nach Bob Hummers Mischprinzip.
    [ten-cards] Ein Trick von Bob Hummer.
    [royal-flush] Nach Royal Hummer aus „Magical Mathematics“ von Diaconis und Graham.
    [twenty-seven] Überliefert. Joseph Gergonne hat ihn untersucht.
    [gilbreath-colours] Norman Gilbreaths erstes Prinzip.
    [gilbreath-suits] Norman Gilbreaths zweites Prinzip.
    [monge] Gaspard Monge hat diese Art zu mischen untersucht.
   *[other] Überliefert.
}
shelf-challenge = { $name ->
   *[baby-hummer] Ersetze die letzten drei Züge durch „find 3“. Wie viele Möglichkeiten gibt es für den Schluss?
    [ten-cards] Nimm zwölf Karten, dann neun. Was kannst du noch vorhersagen?
    [royal-flush] Lass nur die beiden Kreuz-Karten offen erscheinen. Welche Karten musst du am Anfang umdrehen?
    [twenty-one] Teile nur zweimal aus und sieh zu, wie es schiefgeht. Für wie viele Karten reichen zwei Durchgänge höchstens?
    [twenty-seven] Nimm das Häufchen als erstes oder letztes auf statt als zweites. Bringst du die Karte an Position 20?
    [gilbreath-colours] Ersetze „gilbreath“ durch „riffle“. Warum kommt es auf das Abzählen an?
    [gilbreath-suits] Lege drei Werte immer reihum und behaupte „each 3 ranks“.
    [eight-faros] Nimm „faro in“. Wie oft musst du jetzt mischen?
    [monge] Wie oft musst du zehn Karten mischen? Und 52?
    [down-under] Nimm elf Karten. Welche Position muss man sich jetzt merken?
}
shelf-patter = { $name ->
   *[baby-hummer]
        Baby Hummer
        Sieh dir heimlich die unterste Karte an und merke sie dir.
        Lege die oberste Karte nach unten.
        Wende die Karte, die jetzt oben liegt.
        Jetzt wird gemischt: Hebe irgendwo ab und wende zwei, sooft du willst.
        Noch drei Züge, und ich habe keine einzige Karte gesehen.
        Eine Karte liegt andersherum als die übrigen. Es ist deine.
    [ten-cards]
        Genau fünf
        Ich habe eine Zahl aufgeschrieben. Hebe ab und wende zwei, bis du genug hast.
        Mach es noch schlimmer: Drehe jede zweite Karte um.
        Zähle die offenen Karten. Auf meinem Zettel steht fünf.
    [royal-flush]
        Ein Royal Flush
        Was für ein Durcheinander!
        Mach dein eigenes daraus. Hebe ab und wende eine beliebige gerade Anzahl.
        Lege sie aus und drehe dabei jede zweite Karte um.
        Fünf Karten liegen andersherum, und sie sind die beste Hand im Poker.
    [twenty-one]
        Der 21-Karten-Trick
        Denk an irgendeine Karte.
        Ich teile drei Häufchen aus. Sag mir nur, in welchem deine Karte liegt.
        Zähle bis zur elften Karte.
    [twenty-seven]
        Der 27-Karten-Trick
        Denk an irgendeine Karte. Ich bringe sie genau in die Mitte.
        In welchem Häufchen liegt sie?
        Und jetzt?
        Ein letztes Mal.
        Dreizehn darüber und dreizehn darunter.
    [gilbreath-colours]
        Rot und Schwarz
        Hebe ab, wo du willst.
        Zähle beliebig viele Karten ab und riffle sie hinein, so schlampig du willst.
        Nimm immer zwei auf einmal. Jedes Paar ist einmal Rot und einmal Schwarz.
    [gilbreath-suits]
        Von jeder Farbe eine
        Hebe ab, wo du willst.
        Zähle ein paar Karten ab und riffle sie hinein. Das machen keine zwei Menschen gleich.
        Nimm immer vier auf einmal. Jedes Mal sind Pik, Herz, Kreuz und Karo dabei.
    [eight-faros]
        Achtmal perfekt gemischt
        Hebe genau die Hälfte ab und verzahne die Hälften Karte für Karte. Mach das achtmal.
        Achtmal gemischt, und keine einzige Karte hat sich bewegt.
    [monge]
        Mischen nach Monge
        Gib die Karten einzeln in die andere Hand: drüber, drunter, drüber, drunter.
        Viermal gut gemischt, und sie liegen wie am Anfang.
    [down-under]
        Down Under
        Hebe ab, wo du willst.
        Sieh dir heimlich die unterste Karte an.
        Lege eine auf den Tisch und eine nach unten, bis keine mehr übrig ist.
        Die letzte Karte aus deiner Hand liegt oben. Es ist deine.
}
trick-deck = Der Stapel, oberste Karte zuerst
trick-change = Ändern
trick-reveal = Aufdecken
trick-once-more = Noch einmal
trick-enough = Das reicht
trick-way = Weg { $number }
trick-way-starting = { $number }: { $start }
trick-riffle-the-rest = Den Rest riffeln
trick-which-pile = In welchem Häufchen liegt deine Karte?
trick-answer = Antwort: { $answer }
trick-named = Es ist { $secret }.
trick-stuck = Der Trick kann nicht weitergehen: { $cause }.
trick-look-again = Sieh noch mal hin: Dort liegt sie nicht.
trick-pile = Häufchen { $number }
pile-name = { $name ->
    [hand] Hand
    [left] links
    [middle] Mitte
    [right] rechts
    [table] Tisch
    [pocket] Tasche
    [aside] beiseite
    [clock] Uhr
    [mine] meine
    [yours] deine
   *[other] { $name }
}
trick-drop-first = Von Häufchen 1 fallen lassen
trick-drop-second = Von Häufchen 2 fallen lassen
trick-choose = Wähle für mich
trick-next-step = Nächster Schritt
trick-play-on = Weiterspielen
trick-noted = Merke dir { $card }.
trick-holds = Und tatsächlich, { $claim }.
trick-broken = Das ging schief. Die Behauptung lautete „{ $claim }“.
run-misfit = Wahl { $number }, { $text }, passt an dieser Stelle nicht zum Skript.
move-reverse = { $count } abzählen
move-note = Position { $position } ansehen
move-riffle = { $count } abheben und riffeln
move-gilbreath = { $count } abzählen und riffeln
move-piles = { $count } Häufchen austeilen
move-flip = An Position { $positions } umdrehen
move-flip-odds = Ungerade Positionen umdrehen
move-flip-all = Jede Karte umdrehen
move-faro-out = Out-Faro
move-faro-in = In-Faro
move-monge = Drüber und drunter
move-milk = Melken
move-down-under = Eine ab, eine nach unten
move-find = Lücke überspringen
move-deal = { $count } austeilen: { $piles }
move-deal-up = { $count } offen austeilen: { $piles }
move-put-on = { $count } auf { $pile } legen
move-put-under = { $count } unter { $pile } legen
move-gather = Aufnehmen: { $piles }
move-bury = { $count } in die Mitte stecken
move-discard = { $count } weglegen
move-shuffle = Mischen
move-pick = { $count } wählen
move-in-pile = { $pile }: { $move }
choice-falls = { $move }. Sie landen an Position { $positions }
choice-depth = { $move }, unter { $depth }
choice-gives = { $move }: { $cards }
value-red = rot
value-black = schwarz
value-order = von der niedrigsten an gezählt: { $places }
value-groups = nach Farbzeichen in den Gruppen { $groups }
claim-up = { $count ->
    [0] keine Karte liegt offen
    [one] genau { $count } Karte liegt offen
   *[other] genau { $count } Karten liegen offen
}
claim-alone = die gemerkte Karte liegt andersherum als die übrigen
claim-at = die gemerkte Karte liegt an Position { $position }
claim-apart = { $count ->
    [one] { $cards } liegt andersherum als die übrigen Karten
   *[other] { $cards } liegen andersherum als die übrigen Karten
}
claim-colours = in keiner { $size }er-Gruppe kommt Rot oder Schwarz doppelt vor
claim-suits = in keiner { $size }er-Gruppe kommt eine Farbe doppelt vor
claim-ranks = in keiner { $size }er-Gruppe kommt ein Wert doppelt vor
claim-as-dealt = der Stapel liegt wie am Anfang
claim-that = { $condition } stimmt
found-up = { $count ->
    [one] { $count } Karte liegt offen
   *[other] { $count } Karten liegen offen
}
found-alike = { $cards } sind in derselben Gruppe
found-facing = { $count ->
    [one] die markierte Karte liegt falsch herum
   *[other] die { $count } markierten Karten liegen falsch herum
}
found-moved = { $count ->
    [one] { $count } Karte liegt nicht wie am Anfang
   *[other] { $count } Karten liegen nicht wie am Anfang
}
found-is = { $source } ist { $value }
mishap-too-few = es braucht { $needs } aus { $pile }, und dort liegen { $has }
mishap-too-small = eine Zahl ergibt { $number } und muss mindestens { $least } sein
mishap-empty-range = von { $least } bis { $most } gibt es keine Zahl zur Wahl
mishap-by-zero = es wird durch null geteilt
mishap-too-large = eine Zahl überschreitet die Grenze von { $most }
mishap-odd-faro = ein Faro braucht eine gerade Kartenzahl, hier sind es { $size }
mishap-no-such-place = unter { $piles } Häufchen gibt es keinen Platz { $place }
mishap-noted-elsewhere = die gemerkte Karte liegt in keinem dieser Häufchen
mishap-discarded = die Karte wurde weggelegt
mishap-too-many-rounds = { $rounds } Runden sind mehr als die erlaubten { $most }
mishap-endless = es geht endlos im Kreis
invariant-chessboard = die gewählten Karten liegen an ungeraden Positionen andersherum als an geraden, und die übrigen genau umgekehrt
invariant-gap = { $gap ->
    [0] an ungeraden Positionen liegen so viele Karten offen wie an geraden
   *[other] die Anzahlen der offenen Karten an ungeraden und an geraden Positionen unterscheiden sich um { $gap }
}

proof-working = Jede Wahl wird durchprobiert …
proof-proved = Bewiesen: Es klappt immer.
proof-no-claim = Es gibt noch keine Behauptung zu beweisen.
proof-fails = Es kann schiefgehen.
proof-undecided = Nicht entschieden.
proof-listing = Jede Wahl, die ein Zuschauer treffen kann, wurde durchprobiert.
proof-outcomes = { $count ->
    [one] Es gibt { $count } mögliches Ergebnis.
   *[other] Es gibt { $count } mögliche Ergebnisse.
}
proof-merging = Karten, die keine Behauptung unterscheidet, gelten als gleich. So wurde jeder Stapel in jeder Zeile geprüft, insgesamt { $cases }.
proof-walking = Karten, die keine Behauptung unterscheidet, gelten als gleich. So gibt es vor dem letzten Riffeln { $cases ->
    [one] { $cases } möglichen Stapel.
   *[other] { $cases } mögliche Stapel.
} Jedes Riffeln wurde Karte für Karte verfolgt.
proof-counting = Es kommt nur darauf an, welche Arten von Karten an ungeraden und an geraden Positionen liegen. { proof-cases }
proof-invariant = Egal, wie lange gemischt wird, { $invariant }. { proof-cases }
proof-cases = { $cases ->
    [one] Es bleibt { $cases } Fall, und in dem klappt es.
   *[other] Es bleiben { $cases } Fälle, und in jedem klappt es.
}
proof-deferring = Eine gemischte Karte blieb unbestimmt, bis jemand sie ansah. { proof-cases }
proof-unreached = Kein Durchlauf erreicht die Behauptung in Zeile { $line }, sie sagt also nichts.
proof-runs-held = { $count ->
    [one] Es klappte in { $count } zufälligen Durchlauf. Das ist kein Beweis.
   *[other] Es klappte in { $count } zufälligen Durchläufen. Das ist kein Beweis.
}
proof-limit = Die Suche stieß an ihre Grenze, ohne Beweis und ohne Gegenbeispiel. Nimm weniger Karten oder riffle erst am Schluss.
failure-at-once = Es geht schon ohne jeden Zug schief.
failure-shortest = { $count ->
    [one] Es geht nach { $count } Zug schief.
   *[other] Es geht nach { $count } Zügen schief, nicht früher.
}
failure-random = { $count ->
    [one] Ein zufälliger Durchlauf ging nach { $count } Zug schief.
   *[other] Ein zufälliger Durchlauf ging nach { $count } Zügen schief. Vielleicht gibt es einen kürzeren.
}
failure-choices = Was der Zuschauer tut
failure-no-choices = Der Zuschauer hat nichts zu wählen.
failure-omitted = { $count ->
    [one] { $count } frühere Wahl ist weggelassen.
   *[other] { $count } frühere Wahlen sind weggelassen.
}
failure-line = Zeile { $line }
failure-claimed = Zeile { $line } behauptet: { $claim }.
failure-found = Tatsächlich: { $found }.
failure-stuck = Zeile { $line } ist nicht ausführbar: { $cause }.
failure-reveal = Diese zwei Durchläufe geben dieselben Antworten. In Zeile { $line } kann der Zauberer sie also nicht unterscheiden.
failure-secret = Hier ist es { $secret }.
tally-working = Zufällige Durchläufe laufen …
tally-title = Zeile { $line }, in { $runs } zufälligen Durchläufen
tally-times = Wie oft
tally-margin = Der Fehler liegt in 19 von 20 Fällen innerhalb von ±{ $margin }.
tally-commonest = Das sind die { $shown } häufigsten von { $count } Werten.
tally-unreached = Kein zufälliger Durchlauf kam bis zur Zählung in Zeile { $line }.
proof-packet = Der Stapel, der die Behauptung widerlegt
proof-watch = Zusehen, wie es schiefgeht
invention-found = Die Lücke lässt sich füllen.
invention-impossible = Die Lücke lässt sich nicht füllen.
invention-none = Jede Folge aus Abheben und Wenden bis zu dieser Länge wurde ausgeschlossen. Erlaube mehr Züge oder ändere den Trick.
invention-limit = { $moves ->
    [0] Die Suche stieß an ihre Grenze.
    [one] Die Suche stieß an ihre Grenze. Der Trick braucht dort mindestens einen Zug.
   *[other] Die Suche stieß an ihre Grenze. Mit weniger als { $moves } Zügen klappt es nicht.
}
invention-nothing = Der Trick klappt dort auch ohne Zug.
invention-remove = Lücke weglassen
invention-all = { $count ->
    [one] Es gibt einen kürzesten Weg,
   *[other] Es gibt { $count } kürzeste Wege,
} mit der Länge { $moves }. Zum Übernehmen antippen.
invention-some = { $count ->
    [one] Hier ist ein kürzester Weg,
   *[other] Hier sind { $count } kürzeste Wege,
} mit der Länge { $moves }; vielleicht gibt es mehr. Zum Übernehmen antippen.
write-lead = Beschreibe, was mit den Karten geschieht und was du behauptest. Parlour probiert jede Wahl durch, die ein Zuschauer treffen könnte.
write-field = Das Skript
write-after-line = Nach Zeile { $line }
write-fault-at = In Zeile { $line } steckt ein Fehler.
write-perform = Vorführen
write-reference-title = Alle Wörter
write-reference-caption = Eine Anzahl kann eine Zahl, ein Name oder eine Rechnung sein. Bei 2..5, any oder any even wählt der Zuschauer. Eine Anweisung gilt für das Häufchen „hand“, außer sie beginnt mit einem anderen, wie „left: cut 1“.
write-other-words = Wörter innerhalb einer Anweisung
write-word = Wort
write-example = Zum Beispiel
write-blank-line = Tippe einen Buchstaben, dann erscheinen die passenden Wörter.
write-completions = Wörter, die hier passen
write-own-name = Dein Name für { $kind }
write-more-faults = { $count ->
    [one] Und { $count } weiterer.
   *[other] Und { $count } weitere.
}
word-help = { $word ->
    [cards] Der Stapel, verdeckt, oberste Karte zuerst
    [title] Der Rest der Zeile ist der Name des Tricks
    [say] Der Zauberer sagt den Rest der Zeile
    [cut] Bringt Karten von oben nach unten
    [turn] Wendet die obersten Karten als Block
    [reverse] Zählt Karten ab und legt sie zurück
    [flip] Dreht Karten an ihrem Platz um
    [note] Der Zuschauer merkt sich die Karte an dieser Position
    [riffle] Hebt Karten ab und riffelt sie ein
    [gilbreath] Zählt Karten ab und riffelt sie ein
    [faro] Verzahnt zwei gleiche Hälften Karte für Karte
    [monge] Legt die Karten abwechselnd drüber und drunter
    [milk] Zieht oberste und unterste Karte zusammen ab
    [down-under] Eine auf den Tisch, eine nach unten, bis zum Ende
    [piles] Teilt alle Karten in Häufchen aus und nimmt sie auf
    [shuffle] Der Zuschauer mischt die Karten beliebig
    [deal] Teilt Karten einzeln auf Häufchen aus, die du benennst
    [put] Legt die obersten Karten als Block auf ein Häufchen
    [gather] Nimmt Häufchen auf, das erste zuoberst
    [bury] Der Zuschauer steckt die obersten Karten in die Mitte
    [discard] Die obersten Karten verlassen den Trick
    [pick] Der Zuschauer wählt eine Zahl, die einen Namen bekommt
    [let] Benennt eine Zahl oder ändert sie
    [repeat] Wiederholt die Zeilen bis „end“
    [if] Führt die folgenden Zeilen nur aus, wenn etwas stimmt
    [else] Was geschieht, wenn das „if“ nicht stimmt
    [either] Der Zuschauer wählt einen von mehreren Wegen
    [or] Beginnt einen anderen Weg; oder: eins von beiden stimmt
    [end] Schließt ein „repeat“, „if“ oder „either“
    [claim] Sagt, was hier immer stimmt; Parlour beweist es
    [ask] Der Zuschauer sagt dem Zauberer dies
    [reveal] Behauptet, dass die Antworten dies verraten
    [tally] Zeigt, wie dies in vielen Durchläufen ausfällt
    [find] Eine Lücke von so vielen Zügen, die Parlour füllt
    [any] Wie der Zuschauer will
    [even] Aber eine gerade Zahl
    [all] Alle Karten des Häufchens
    [top] Die oberste Karte
    [bottom] Die unterste Karte
    [card] Die Karte an einer Position: card 5
    [noted] Die Karte, die sich der Zuschauer merkt
    [deck] Alle 52 Karten
    [joker] Eine Karte ohne Farbe, mit Wert 0
    [hand] Der Stapel, mit dem der Trick beginnt
    [size] Wie viele Karten ein Häufchen hat
    [value] Von 1 für das Ass bis 13: value of top
    [position] Wie tief eine Karte liegt: position of noted
    [count] Wie viele Karten so sind: count red
    [suit] Das Farbzeichen einer Karte: suit of top
    [colour] Rot oder schwarz: colour of top
    [pile] Das Häufchen einer Karte: pile of noted
    [colours] Rot oder schwarz, für mehrere: colours of top 5
    [order] Welche am niedrigsten ist, welche folgt: order of top 3
    [groups] Welche dasselbe Zeichen haben: groups of top 5
    [of] Sagt, welche Karte oder welches Häufchen
    [in] In diesem Häufchen; oder der Faro, der die oberste bewegt
    [out] Der Faro, bei dem die oberste Karte oben bleibt
    [to] Dann folgen die Häufchen: to left right
    [on] Oben auf ein Häufchen
    [under] Unter ein Häufchen
    [face] „face up“ dreht jede Karte um
    [up] Offen
    [down] Verdeckt
    [backwards] Mit dem letzten Häufchen zuoberst
    [odds] Die Positionen 1, 3, 5 und so weiter
    [evens] Die Positionen 2, 4, 6 und so weiter
    [as] Gibt der Karte einen Namen; oder „as dealt“
    [dealt] In der ersten Reihenfolge und verdeckt
    [until] Hört auf, wenn etwas stimmt
    [is] Prüft eine Karte: top is red, top is noted
    [matches] Hat denselben Wert und ist ebenso rot oder schwarz
    [at] Liegt an dieser Position: noted at 11
    [alone] Liegt als einzige Karte so herum
    [apart] Diese liegen so herum, die übrigen andersherum
    [each] Keine Gruppe hat etwas doppelt: each 4 suits
    [suits] Lauter verschiedene Farbzeichen
    [ranks] Lauter verschiedene Werte
    [not] Das Gegenteil stimmt
    [and] Beides stimmt
    [mod] Der Rest beim Teilen
    [red] Herz oder Karo
    [black] Kreuz oder Pik
    [clubs] Kreuz ♣
    [diamonds] Karo ♦
    [hearts] Herz ♥
    [spades] Pik ♠
   *[other] {""}
}
statement = Anweisung
builder = Zug nach der markierten Zeile einfügen
builder-any = Beliebig
builder-any-even = Beliebig gerade
builder-cut = Abheben
builder-turn = Wenden
builder-note = Merken
builder-remove = Zeile { $line } entfernen
builder-moves = Mischen oder Austeilen einfügen
builder-reverse = Abzählen
builder-riffle = Riffeln
builder-gilbreath = Abzählen und riffeln
builder-piles = Häufchen austeilen
builder-structure = Wiederholung, Wahl oder Vortrag einfügen
builder-mix = Frei mischen
builder-repeat = Dreimal
builder-repeat-any = Beliebig oft
builder-either = Entweder, oder
builder-say = Vortrag
builder-patter = Schau genau hin.
builder-find = Eine Lücke, die Parlour füllt
builder-claims = Behauptung einfügen
builder-all = Alle
builder-playing = Spielkarten
builder-pile = Häufchen
builder-leave = Nach diesem Block weiter
builder-piles-noted = Häufchen austeilen, das richtige in die Mitte
builder-table = Häufchen auf dem Tisch hinzufügen
builder-deal-one = Auf den Tisch austeilen
builder-deal-two = Nach links und rechts austeilen
builder-deal-three = Drei Häufchen offen austeilen
builder-put = Auf den Tisch legen
builder-gather = Häufchen aufnehmen
builder-gather-any = Beliebig aufnehmen
builder-bury = In die Mitte stecken
builder-discard = Weglegen
builder-questions = Eine Zahl oder Frage hinzufügen
builder-pick = Eine Zahl wählen lassen
builder-ask-number = Nach der Zahl fragen
builder-ask-pile = Nach dem Häufchen fragen
builder-ask-colours = Nach Rot und Schwarz fragen
builder-if = Wenn die oberste Karte rot ist
builder-until = Bis eine Karte übrig ist
builder-title = Titel
builder-untitled = Mein Trick
builder-reveal-noted = der Zauberer kann die gemerkte Karte nennen
builder-reveal-top = { $count ->
    [one] der Zauberer kann die oberste Karte nennen
   *[other] der Zauberer kann die obersten { $count } Karten nennen
}
saved-name = Auf diesem Gerät speichern als
saved-title = Deine Tricks

script-unknown = { $text } ist kein Wort der Skriptsprache. Eine Zeile beginnt zum Beispiel mit cut, turn, repeat oder claim.
script-misspelt = { $text } ist hier unbekannt. Meinst du { $nearest }?
script-malformed = Schreibe es wie in { $example }.
script-extra = { $text } steht hinter dem Ende der Anweisung. Schreibe jede Anweisung in eine eigene Zeile.
script-out-of-range = { $text } passt nicht. Möglich ist { $least } bis { $most }.
script-no-packet = Gib zuerst an, welche Karten es gibt, etwa mit „cards 10“.
script-second = In einem Skript steht { $word } nur einmal.
script-not-in-packet = { $text } ist nicht im Stapel.
script-twice = { $text } kommt zweimal vor.
script-odd-faro = Ein Faro braucht einen geraden Stapel, nicht { $size } Karten.
script-never-noted = Bis hierher ist nicht sicher eine Karte gemerkt. Füge davor „note“ ein, außerhalb jeder Wahl.
script-unnamed = Nummerierte Karten haben weder Farbe noch Rang. Benenne sie, wie „cards AS 2H“, oder nimm „cards deck“.
script-too-many-words = Diese Anweisung hat mehr als die erlaubten { $most } Wörter und Zeichen. Teile sie auf, mit „let“ oder einer zweiten Behauptung.
script-too-many-names = Das ist ein Name zu viel für { $kind }: Die Grenze ist { $most }. Verwende einen früheren noch einmal.
script-not-a-name = Hierher gehört ein eigener Name, und { $text } kann keiner sein. Schreibe es wie { $example }.
script-name-taken = { $text } ist schon der Name für { $kind }. Wähle einen anderen.
script-unset = { $text } hat hier vielleicht keinen Wert. Gib ihm vorher einen, außerhalb jeder Wahl, mit „pick“, „let“ oder „note … as“.
script-unfilled = Nichts legt Karten auf das Häufchen { $text }. Prüfe die Schreibweise, oder fülle es mit „deal“ oder „put“.
script-ambiguous = Der Stapel hat { $text } mehr als einmal. Verfolge eine davon mit „note“.
script-wrong-kind = { $text } ist { $found }, hier wird aber { $wanted } gebraucht, wie { $example }.
script-unlike = { $text } vergleicht Ungleiches: { $left } und { $right }. Beide Seiten müssen von derselben Art sein, wie „value of top = 3“.
script-unclosed = Diesem { $word } fehlt das „end“. Setze es in eine eigene Zeile, nach der letzten, die dazugehört.
script-stray = Dieses { $word } gehört zu keinem „repeat“, „if“ oder „either“ darüber.
script-one-branch = Zu diesem „either“ fehlt das „or“.
script-aimless = „find“ braucht eine Behauptung („claim“) als Ziel.
script-too-long = Das Skript ist länger als die erlaubten { $most } Bytes.
script-too-deep = Höchstens { $most } Blöcke dürfen ineinander verschachtelt sein.
script-too-many = Mit ausgeschriebenen Wiederholungen hat das Skript mehr als die erlaubten { $most } Anweisungen.
kind-name = { $kind ->
    [number] eine Zahl
    [card] eine Karte
    [condition] eine Bedingung
    [suit] ein Farbzeichen
    [colour] eine Farbe
   *[other] ein Häufchen
}
