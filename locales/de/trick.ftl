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
trick-drop-first = Eine aus Reihe 1
trick-drop-second = Eine aus Reihe 2
trick-riffle-the-rest = Den Rest riffeln
trick-which-pile = In welchem Häufchen liegt deine Karte? Jede Reihe ist ein Häufchen.
trick-look-again = Sieh noch mal hin: Dort liegt sie nicht.
trick-pile = Häufchen { $number }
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
proof-limit = Die Suche stieß an ihre Grenze, ohne Beweis und ohne Gegenbeispiel. Nimm weniger Karten oder riffle erst am Schluss.
proof-broken = { $moves ->
    [0] Ganz ohne Zug
    [one] Nach { $moves } Zug
   *[other] Nach { $moves } Zügen, und nicht früher,
} kann der Stapel so liegen. Zeile { $line } behauptet aber „{ $claim }“.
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
write-reference-title = Die Wörter
write-reference-caption = Als Anzahl geht eine Zahl, 2..5, any (beliebig), any even (beliebig gerade), top (oben) oder bottom (unten). Wo es eine Wahl gibt, wählt der Zuschauer.
statement = Anweisung
write-reference =
    cards 10, cards AS 2H | Der Stapel, verdeckt, oberste Karte zuerst
    title, say | Der Rest der Zeile ist der Titel oder Vortrag
    cut 2 | Hebt die oberen zwei ab und legt sie nach unten
    turn 2 | Wendet die oberen zwei zusammen
    reverse 3 | Zählt drei einzeln ab und legt sie zurück
    flip 1 4, flip evens | Dreht Karten an ihrem Platz um; evens: die geraden, odds: die ungeraden, all: alle
    note bottom | Diese Karte wird zur gemerkten
    riffle 5 | Hebt fünf ab und riffelt sie hinein
    gilbreath 5 | Zählt fünf auf ein Häufchen ab und riffelt sie hinein
    faro out, faro in | Perfektes Mischen
    monge, milk, down-under | Drüber und drunter; oberste und unterste zusammen; eine auf den Tisch, eine nach unten
    piles 3 | Teilt drei Häufchen aus und sammelt sie ein; auch piles 3 backwards (rückwärts) und piles 3 noted 2 (das mit der gemerkten Karte als zweites)
    repeat 3 … end | Dreimal; mit any, sooft der Zuschauer will
    either … or … end | Der Zuschauer wählt einen Weg
    find 3 | Bis zu drei Züge aus Abheben und Wenden, die Parlour erfindet
    claim 5 up | Behauptet: 5 liegen offen. Auch: noted alone, noted at 11, apart 1 2, each 2 colours, each 4 suits, each 13 ranks, as dealt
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
script-unnamed = Nummerierte Karten sind weder rot noch schwarz und haben weder Farbe noch Wert. Benenne sie, etwa mit „cards AS 2H“.
script-unclosed = Zu diesem { $word } fehlt das „end“.
script-stray = Dieses { $word } gehört zu keinem „repeat“ oder „either“.
script-one-branch = Zu diesem „either“ fehlt das „or“.
script-aimless = „find“ braucht eine Behauptung („claim“) als Ziel.
script-too-long = Das Skript ist länger als die erlaubten { $most } Bytes.
script-too-deep = Höchstens { $most } Blöcke dürfen ineinander verschachtelt sein.
script-too-many = Mit ausgeschriebenen Wiederholungen hat das Skript mehr als die erlaubten { $most } Anweisungen.
