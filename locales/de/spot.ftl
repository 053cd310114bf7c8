## Spot It

figure-pair = Das Paar
not-a-pair = { $text } ist kein Paar aus zwei Zahlen wie 3,14 (für 3 und 14).
save-text = Als Text speichern
save-pdf = Als PDF speichern
pdf-failed = Dieser Browser konnte die Bögen nicht zeichnen. Nimm „Drucken“ oder kleinere Karten.
save-json = Als JSON speichern

symbols = Symbole
symbols-per-card = Symbole pro Karte
size-option = { $size } ({ $cards } Karten)
size-option-none = { $size } (kein volles Deck)
size-use = { $size } Symbole nehmen
spot-card-spoken = { $title }: { $symbols }
pictures-failed = Die Bilder ließen sich nicht laden. Prüfe die Verbindung.
sheet-ruler = In Originalgröße ist diese Linie { $length } mm lang. Wenn nicht, drucke mit 100 % oder passe die Skalierung an.
classic-note = Das eingebaute Deck hat die Symbole des gekauften Spiels, und es fehlen dieselben zwei Karten. Es ist keine Kopie Karte für Karte.
plane-out-of-range = Eine Karte braucht 3 bis { $most } Symbole, nicht { $size }.
plane-impossible = Es gibt kein volles Deck mit { $size } Symbolen pro Karte. Es wäre eine projektive Ebene der Ordnung { $order }, und die gibt es nach dem Satz von Bruck und Ryser nicht.
plane-of-order-ten = Es gibt kein volles Deck mit 11 Symbolen pro Karte. Es wäre eine projektive Ebene der Ordnung 10, und eine Computersuche zeigte 1989, dass es keine gibt.
plane-unknown = Niemand weiß, ob es ein volles Deck mit { $size } Symbolen pro Karte gibt: Die Existenz einer projektiven Ebene der Ordnung { $order } ist ein offenes Problem.
pairs-lead = Je zwei Karten haben genau ein Symbol gemeinsam. Probiere es aus. Wähle dann zwei Symbole: Findest du zwei, die nie auf derselben Karte stehen?
pick-two = Wähle zwei
pairs-deck = Deck
pairs-built-in = Eingebaut
pairs-yours = Deins
pairs-out-of-range = Gib zwei verschiedene Zahlen von 1 bis { $count } an.
pairs-pick-cards = Wähle zwei Karten.
pairs-pick-second-card = Wähle eine zweite Karte.
pairs-pick-symbols = Wähle zwei Symbole.
pairs-pick-second-symbol = Wähle ein zweites Symbol.
pairs-shared = { $count ->
    [0] Die Karten { $one } und { $other } haben kein Symbol gemeinsam. Das verletzt die Regel.
    [1] Die Karten { $one } und { $other } haben ein Symbol gemeinsam: { $symbols }.
   *[other] Die Karten { $one } und { $other } haben { $count } Symbole gemeinsam: { $symbols }. Das verletzt die Regel.
}
pairs-holders = { $count ->
    [0] { $symbols } stehen auf keiner Karte zusammen.
    [1] { $symbols } stehen nur auf Karte { $cards } zusammen.
   *[other] { $symbols } stehen auf { $count } Karten zusammen. Das verletzt die Regel: siehe { $cards }.
}
pairs-missing = { $symbols } stehen auf keiner Karte zusammen. Diese hier hätte beide, aber sie fehlt im Deck.
check-lead = Haben je zwei Karten deines Decks genau einen Treffer? Tippe es ein, füge es ein oder öffne eine Datei, und Parlour prüft jedes Paar. Nichts davon verlässt dieses Gerät.
check-field = Dein Deck, eine Karte pro Zeile
check-built-in = Eingebautes Deck
check-typo = Mit Tippfehler
check-working = Deck wird geprüft …
check-anyway = Trotzdem so prüfen
check-no-full-deck = Keine Korrektur macht daraus ein volles Deck. { $why }
check-doubt = Wurde es so gelesen, wie du es meinst? Die erste Karte ist offenbar: { $symbols }. Wenn nicht, schreibe jede Karte in eine Zeile, mit Kommas zwischen den Symbolen, oder wähle „{ read-another-way }“.
layout = Lesen als
layout-lines = eine Karte pro Zeile, getrennt durch { $separator }
layout-stanzas = ein Symbol pro Zeile
layout-json = Listen in Klammern, etwa JSON
layout-outline = eine YAML-Liste
layout-columns = eine Karte pro Spalte
layout-pairs = eine Karte und ein Symbol pro Zeile
layout-matrix = eine Inzidenzmatrix
layout-characters = eine Karte pro Zeile, jedes Zeichen ein Symbol
labels = Jede Karte beginnt mit einem Namen
read-as = Gelesen als: { $layout }.
read-labels = Der erste Eintrag jeder Karte wurde als ihr Name gelesen.
read-skipped = Als Titel oder Kopfzeile übersprungen: { $lines }.
read-case-matters = Groß- und Kleinschreibung wird unterschieden.
read-case-ignored = Groß- und Kleinschreibung spielt keine Rolle.
read-empty = Das Deck ist leer, es gibt nichts zu prüfen. Schreibe eine Karte pro Zeile.
read-too-long = Ein Deck darf höchstens { $megabytes } MB groß sein.
read-too-many-cards = Das sind { $found } Karten, erlaubt sind höchstens { $most }.
read-too-many-symbols = Die Karte in Zeile { $line } hat { $found } Symbole, erlaubt sind höchstens { $most }.
read-lone-symbols = Jede Karte scheint nur ein Symbol zu haben. Setze Leerzeichen oder Kommas zwischen die Symbole oder Leerzeilen zwischen die Karten.
read-unclosed = Die Liste bricht in Zeile { $line } ab: Es fehlt die schließende Klammer { $bracket }.
read-too-deep = Die Liste bricht in Zeile { $line } ab: Sie ist zu tief verschachtelt.
read-unclosed-quote = Die Liste bricht in Zeile { $line } ab: Es fehlt ein schließendes Anführungszeichen.
read-bad-escape = Die Liste bricht in Zeile { $line } ab: Nach \u müssen vier Hexadezimalziffern stehen.
read-broken-off = Die Liste bricht in Zeile { $line } ab.
read-name-too-long = Ein Name in Zeile { $line } ist länger als die erlaubten { $most } Zeichen.
read-not-understood = Der Text ließ sich nicht als Deck lesen. Am ehesten passt „{ $layout }“, aber dann verletzen die meisten Kartenpaare die Regel. Schreibe jede Karte in eine Zeile, mit Kommas zwischen den Symbolen.
read-not-a-matrix = Das ist keine Inzidenzmatrix: Die hat für jede Karte eine Zeile aus Einsen und Nullen oder leeren Feldern.
read-not-a-mark = In Zeile { $line } der Matrix steht { $text } statt 1, 0 oder eines leeren Felds.

verdict-complete = Vollständig: ein volles Deck ohne Fehler.
verdict-short = { $cards ->
    [one] Fehlerfrei, aber zum vollen Deck fehlt { $cards } Karte.
   *[other] Fehlerfrei, aber zum vollen Deck fehlen { $cards } Karten.
}
verdict-sound = Fehlerfrei, aber kein volles Deck.
verdict-against-rule = Das verstößt gegen die Regel.
rule-size = Karte { $card } muss { $size } Symbole haben, durch Leerzeichen getrennt.
rule-overused = { $symbol } steht auf mehr als { $size } Karten, das ist nicht erlaubt.
verdict-faulty = { $cards ->
    [one] Fehlerhaft: { $cards } Karte ist zu korrigieren.
   *[other] Fehlerhaft: { $cards } Karten sind zu korrigieren.
}
verdict-per-card = Pro Karte
verdict-full = Volles Deck
rule-cards = { $pairs ->
    [0] Jedes Kartenpaar hat genau einen Treffer.
    [one] { $pairs } Kartenpaar hat nicht genau einen Treffer.
   *[other] { $pairs } Kartenpaare haben nicht genau einen Treffer.
}
rule-symbols = { $pairs ->
    [0] Keine zwei Symbole treffen sich auf mehr als einer Karte.
    [one] { $pairs } Symbolpaar trifft sich auf mehr als einer Karte.
   *[other] { $pairs } Symbolpaare treffen sich auf mehr als einer Karte.
}
frequency-title = Wie oft jedes Symbol vorkommt
frequency-chart = Symbole nach der Anzahl ihrer Karten
frequency-named = { $cards ->
    [one] Auf { $cards } Karte: { $symbols }.
   *[other] Auf { $cards } Karten: { $symbols }.
}

findings-title = Was zu korrigieren ist
findings-pairs = { $pairs ->
    [one] { $pairs } Kartenpaar betroffen
   *[other] { $pairs } Kartenpaare betroffen
}
finding-line = Zeile { $line }:
clash = { $count ->
    [0] Die Karten { $one } und { $other } haben nichts gemeinsam.
   *[other] Die Karten { $one } und { $other } haben { $count } Symbole gemeinsam: { $symbols }.
}
fault-duplicate = Karte { $card } ist dieselbe wie Karte { $other } in Zeile { $line }.
fault-repeated = Karte { $card } enthält { $symbol } zweimal.
fault-size = { $size ->
    [one] Karte { $card } hat { $size } Symbol, die meisten haben { $usual }.
   *[other] Karte { $card } hat { $size } Symbole, die meisten haben { $usual }.
}
fault-mismatch = { $others ->
    [one] Karte { $card } hat mit { $others } anderen Karte nicht genau ein Symbol gemeinsam.
   *[other] Karte { $card } hat mit { $others } anderen Karten nicht genau ein Symbol gemeinsam.
}
repairs-none = Keine kleine Änderung macht sie zu den anderen Karten passend.
repairs-several = Jede dieser Korrekturen passt zu den anderen Karten. Die ähnlichste Schreibweise steht zuerst.
repair-drop = Diese Karte entfernen
repair-add = { $to } hinzufügen
repair-remove = { $from } entfernen
repair-change = { $from } durch { $to } ersetzen
repair-elsewhere = Auf Karte { $card }: { $change }

completion-only = Nur so lässt sich das Deck vervollständigen.
completion-several = Das ist eine von mehreren Möglichkeiten, das Deck zu vervollständigen.
completion-unsettled = Diese Karten vervollständigen das Deck. Ob es auch mit anderen geht, blieb offen: Die Suche stieß an ihre Grenze.
completion-new-symbols = { $count ->
    [one] Dem Deck fehlt außerdem { $count } Symbol, das hier { $names } heißt. Wähle selbst eines.
   *[other] Dem Deck fehlen außerdem { $count } Symbole, die hier Namen wie { $names } tragen. Wähle selbst welche.
}
completion-impossible-title = Es lässt sich nicht vervollständigen
completion-impossible = { $why } Spielen kannst du mit deinem Deck trotzdem.
completion-not-found-title = Keine Vervollständigung gefunden
completion-not-found = Es fehlen so viele Karten, dass die Suche an ihre Grenze stieß. Vielleicht lässt sich das Deck trotzdem vervollständigen.
hindrance-faulty = Das Deck muss die Regeln erfüllen, bevor es sich vervollständigen lässt.
hindrance-symbols = Es hat { $found } Symbole, ein volles Deck hat nur { $most }.
hindrance-overused = { $name } steht auf mehr Karten, als es in einem vollen Deck möglich ist.
hindrance-exhausted = Alle Möglichkeiten, Karten zu ergänzen, wurden probiert, und jede endet in einer Sackgasse.
missing-title = Die fehlenden Karten
missing-card = Fehlende Karte
missing-add = Ins Deck aufnehmen
missing-print = Diese drucken
missing-short = { $cards ->
    [one] { $symbol } stand auf { $cards } Karte, gehört aber auf { $full }.
   *[other] { $symbol } stand auf { $cards } Karten, gehört aber auf { $full }.
}
missing-unmet = Dieses Symbol stand noch nie mit { $symbol } zusammen.
missing-forced = Keine andere Auswahl von Symbolen trifft jede Karte genau einmal.
missing-one-choice = Diese Symbole sind eine mögliche Auswahl, die jede Karte genau einmal trifft.
make-lead = Nimm fertige Bilder, eigene Fotos oder Wörter und Paare aus deinem Unterricht. Drucke das Deck dann aus oder spiele es hier.
art = Material
art-pictures = Bilder
art-words = Wörter
art-images = Fotos
art-checked = Geprüftes Deck
faces = Ein Treffer ist
faces-one = Dasselbe Wort
faces-piles = Ein Paar, zwei Stapel
faces-mixed = Ein Paar, gemischt
faces-one-about = Ein Wort passt zu sich selbst. Soll es zu seiner Übersetzung, seinem Bild oder seiner Antwort passen, wähle Paare.
faces-piles-about = Ein Stapel zeigt die linke Seite jedes Paars, der andere die rechte. Jede Karte des einen hat mit jeder Karte des anderen genau einen Treffer.
faces-mixed-about = Jede Karte zeigt etwas von beiden Seiten. Je zwei Karten haben genau einen Treffer: die beiden Seiten eines Paars oder zweimal dieselbe Seite.
pair-name = { $first } = { $second }
colours = Jeder Treffer in eigener Farbe
shape = Form
shape-round = Rund
shape-square = Quadrat
shape-hexagon = Sechseck
make-words = Deine Wörter, zeilenweise oder durch Kommas getrennt
make-pairs = Deine Paare, eines pro Zeile wie Katze = cat, oder als zwei Spalten eingefügt
make-could-be-pairs = Das sieht nach einer Liste von Paaren aus, aber jeder Eintrag wird als Ganzes gedruckt und passt nur zu sich selbst.
make-use-as-pairs = Als Paare verwenden
make-printing = Papier, Größe, Rückseiten und Zuschnitt
margin = Rand der Karte
margin-narrow = Schmal
margin-medium = Mittel
margin-wide = Breit
backs = Rückseiten
rule-card = Regelkarte und Lösungen
make-backs-note = Drucke für Rückseiten beidseitig, gewendet an der langen Kante.
make-play = Mit diesem Deck spielen
check-to-make = Dieses Deck drucken
save-card-images = Jede Karte als Bild speichern
pile-heading = Stapel { $pile }: { $cards } Karten
back-name = Finde den Treffer
rules-title = So wird gespielt
rules-plain = Je zwei Karten haben genau ein Symbol gemeinsam. Nehmt je eine Karte und deckt die oberste vom Stapel auf. Wer zuerst das Symbol nennt, das dort und auf der eigenen Karte steht, gewinnt sie und spielt mit ihr weiter. Ist der Stapel leer, siegt, wer die meisten Karten hat.
rules-mixed = Je zwei Karten haben genau ein Paar gemeinsam: beide Seiten oder zweimal dieselbe. Nehmt je eine Karte und deckt die oberste vom Stapel auf. Wer zuerst beide Seiten des Treffers nennt, gewinnt sie und spielt mit ihr weiter. Wer die meisten Karten hat, siegt.
rules-piles = Sortiert die Karten in Stapel 1 und 2 und deckt von jedem eine auf. Genau ein Ding auf der ersten passt zu einem auf der zweiten. Wer zuerst beide nennt, behält die zwei Karten. Ist ein Stapel leer, siegt, wer die meisten Karten hat.
key-to-pairs = Lösungen: die Paare
key-to-named-pairs = { $name }: Lösungen
paper = Papier
paper-a4 = A4
paper-letter = Letter
card-width = Kartenbreite in mm
cut-marks = Schnittmarken
bleed = 3 mm Beschnitt
make-bleed-note = Mit Beschnitt reicht der Rand über die Schnittlinie hinaus, sodass auch ein schiefer Schnitt keine weiße Kante lässt. Drucke mit 100 %, nicht mit „An Seite anpassen“.
make-shuffle = Neu anordnen
make-all-cards = Alle Karten zeigen
make-summary = { $sheets ->
    [one] { $cards } Karten auf { $sheets } Bogen. { $remark }
   *[other] { $cards } Karten auf { $sheets } Bögen. { $remark }
}
make-uses-pictures = Das Deck verwendet { $needed } Bilder.
make-uses-checked = Es sind die Karten aus „{ check-title }“.
make-uses-all = { $kind ->
    [pairs] Das Deck verwendet alle { $count } Paare.
    [images] Das Deck verwendet alle { $count } Fotos.
   *[words] Das Deck verwendet alle { $count } Wörter.
}
make-uses-some = { $kind ->
    [pairs] Das Deck verwendet die ersten { $used } deiner { $count } Paare. Weggelassen: { $names }.
    [images] Das Deck verwendet die ersten { $used } deiner { $count } Fotos. Weggelassen: { $names }.
   *[words] Das Deck verwendet die ersten { $used } deiner { $count } Wörter. Weggelassen: { $names }.
}
make-too-few = { $kind ->
    [pairs] Ein Deck braucht mindestens { $fewest } Paare, du hast { $count }. Füge noch { $more } hinzu.
    [images] Ein Deck braucht mindestens { $fewest } Fotos, du hast { $count }. Füge noch { $more } hinzu.
   *[words] Ein Deck braucht mindestens { $fewest } Wörter, du hast { $count }. Füge noch { $more } hinzu.
}
size-best = Passend zur Liste
make-size-unfilled = Für { $size } Symbole pro Karte sind es zu wenige, deshalb hat jede Karte { $used }.
make-next-size = Mit { $more } mehr auf deiner Liste reicht es für ein Deck aus { $cards } Karten mit je { $size } Symbolen.
make-try-mixed = Wähle „{ faces-mixed }“, damit mehr ins Spiel kommen.
make-never-matched = { $count ->
    [one] { $names } ist im Deck, aber nie der Treffer.
   *[other] { $names } sind im Deck, aber nie der Treffer.
}
make-halves = Weggelassen, weil das Gegenstück fehlt: { $lines }.
make-crowded = Weggelassen, weil es mehr als zwei Teile sind: { $lines }. Verwende nur ein = oder zwei Spalten, und setze eine Seite mit eigenem = in Anführungszeichen.
make-look-alikes = { $names } sehen wie ein Treffer aus, sind aber verschiedene Symbole. Ändere eines, sonst scheinen manche Karten zwei Treffer zu haben.
make-no-picture = Für { $names } gibt es kein eingebautes Bild, deshalb erscheint der Name.
make-no-image = Für { $names } liegt kein Foto auf diesem Gerät, deshalb erscheint der Name. Eine Deck-Datei enthält die Fotos, ein Link nicht.
make-small-type = Bei dieser Größe sind manche Wörter im Druck schlecht lesbar: { $names }. Mach die Karten breiter, nimm weniger Symbole pro Karte oder kürze die Wörter.
make-checked-refused = Drucken oder spielen lässt sich nur ein fehlerfreies Deck mit 2 bis { $cards } Karten und höchstens { $size } Symbolen pro Karte. Unter „{ check-title }“ siehst du, was nicht stimmt.
make-repeats = Wiederholungen zählen nur einmal: { $words }.
make-reading = Wörter werden gelesen …
words-too-long = Eine Wortliste darf höchstens { $megabytes } MB groß sein.
words-long-entry = Eintrag { $number }, { $text }, ist länger als die erlaubten { $most } Zeichen. Kürze ihn oder teile ihn mit einem Komma.
images-add = Fotos hinzufügen
images-adding = Fotos werden hinzugefügt …
images-note = Wähle Fotos oder andere Bilddateien oder ziehe sie hierher; Antippen entfernt sie. Sie bleiben in diesem Browser, ein geteilter Link enthält sie also nicht. Behalte die Originale: Safari kann sie nach einer Woche ohne Besuch löschen.
images-not-used = Nicht verwendet: { $files }.
image-remove = { $name } entfernen
image-too-many = { $name } (kein Deck braucht mehr Fotos)
image-too-large = { $name } (über { $megabytes } MB)
image-too-many-pixels = { $name } (über { $megapixels } Millionen Pixel)
image-unreadable = { $name } (keine Bilddatei, die dieser Browser lesen kann)
image-repeated = { $name } (doppelt)
rows-title = Zeilenweise bearbeiten, mit Bildern und Fotos
face-picture = Bild
face-image = Foto
columns-first = Eine Seite
columns-second = Die andere Seite
columns-label = Spalten
columns-two = Gib zwei Spaltennummern an, etwa 1,3.
rows-wide = Beim Bearbeiten hier bleiben nur die zwei gewählten Spalten.
rows-narrow = Nur diese zwei behalten
rows-face = Paar { $row }, Seite { $side }
rows-pick = Bild für Paar { $row }, Seite { $side } wählen
rows-remove = Paar { $row } entfernen
rows-too-many = Zeilenweise lassen sich Listen mit bis zu { $most } Paaren bearbeiten. Bearbeite diese im Feld oben.
rows-add-pictures = { $count ->
    [one] { $count } Wort mit seinem Bild paaren
   *[other] { $count } Wörter mit ihren Bildern paaren
}
picker-title = Wähle ein Bild
picker-find = Nach Namen suchen
picker-nothing = Kein Bild heißt so. Versuche einen anderen Namen oder füge ein eigenes Foto hinzu.
deck-name = Name dieses Decks
decks-title = Decks speichern und öffnen
decks-yours = Deine Decks
decks-note = Gespeicherte Decks bleiben samt Fotos in diesem Browser. Eine Deck-Datei lässt sich auf jedem Gerät öffnen und ist sicherer: Safari kann die Daten einer Website nach einer Woche ohne Besuch löschen.
share-no-images = Eigene Bilder reisen nicht mit einem Link: Wer ihn öffnet, sieht sie nicht. Schicke stattdessen eine Deckdatei oder ein PDF.
deck-file-save = Deck-Datei speichern
deck-file-open = Deck-Datei öffnen
deck-file-working = Deck-Datei wird verarbeitet …
deck-file-not-a-deck = { $name } ist keine Deck-Datei, deshalb wurde nichts geändert. Öffne Listen unter „Wörter“ und andere Decks unter „{ check-title }“.
deck-file-newer = { $name } hat das Format { $format } aus einem neueren Parlour, deshalb wurde nichts geändert. Lade die Seite zum Aktualisieren neu und versuche es noch einmal.
deck-file-damaged = { $name } ist beschädigt: Ein Teil fehlt oder ist verändert. Es wurde nichts geändert. Bitte um eine neue Kopie.
deck-file-too-many-pixels = Die Fotos in { $name } haben zusammen über { $megapixels } Millionen Pixel, deshalb wurde die Datei nicht geöffnet.
players = Spieler
players-one = Allein
players-two = Zu zweit
play-new = Neues Spiel
play-player = Spieler { $player }
play-found = Gefunden
play-best = Bestzeit
play-opening = Tippe das gemeinsame Symbol an, dann läuft die Zeit. Finde zehn, so schnell du kannst.
play-opening-duel = Nehmt je eine Karte und tippt das gemeinsame Symbol auf der eigenen an. Wer zuerst zehn hat, gewinnt.
play-opening-pairs = Je ein Ding auf beiden Karten bildet ein Paar. Tippe eines davon an, dann läuft die Zeit. Finde zehn.
play-opening-duel-pairs = Nehmt je eine Karte und tippt eure Hälfte des Paars an. Wer zuerst zehn hat, gewinnt.
play-point-shared = Beide gefunden: { $symbol }. Je ein Punkt.
play-drawn = Unentschieden, { $score } zu { $score }.
play-make-own = Eigenes Deck basteln
play-edit-deck = Dieses Deck bearbeiten oder drucken
review-title = Sieh dir diese noch mal an
review-missed = Verfehlt
review-slow = Langsam: { $time }
review-nothing = Nichts war falsch oder langsam.
play-right = Ja: { $symbol }.
play-wrong = Nein, nur auf einer Karte: { $symbol }. Drei Strafsekunden.
play-finished = Alle zehn in { $time }.
play-repeated = Fertig in { $time }. Diese Karten hattest du schon, deshalb zählt das nicht als Rekord.
play-not-a-game = Dieses Spiel stammt nicht von Parlour, deshalb wurde neu gegeben.
play-record = Alle zehn in { $time }: deine neue Bestzeit.
play-point = Spieler { $player } hat den Treffer: { $symbol }.
play-point-given = Nicht { $symbol }: Der Punkt geht an Spieler { $player }.
play-won = Spieler { $player } gewinnt { $score } zu { $other }.
plane-lead = Jedes Symbol ist ein Punkt und jede Karte eine Gerade. Zwei Geraden schneiden sich in einem Punkt, also haben zwei Karten ein Symbol gemeinsam.
plane-fano = Das kleinste Deck
plane-straighten = Geraden begradigen
plane-tap-two = Tippe zwei Karten oder einen Punkt an.
plane-tap-another = Tippe eine zweite Karte an.
plane-meeting = Die Karten { $one } und { $other } schneiden sich in genau einem Punkt: { $symbol }.
plane-about-straight = Keine Gerade ist etwas Besonderes. Beim Antippen rücken die Punkte deshalb so, dass deine Geraden auch gerade aussehen. Jeder Punkt bleibt auf denselben Geraden.
plane-line = Karte { $card } ist die Gerade durch diese Punkte: { $symbols }.
plane-point = Durch den Punkt „{ $symbol }“ gehen { $count } Geraden: die Karten { $cards }.
plane-about-fano = Die Fano-Ebene ist die kleinste: sieben Punkte und sieben Geraden, von denen man eine als Kreis zeichnen muss.
plane-about = Beginne mit einem Gitter aus { $order } × { $order } Punkten und den Geraden hindurch. { $arithmetic } Parallelen würden sich nie schneiden, deshalb bekommt jede der { $directions } Richtungen in der obersten Reihe einen zusätzlichen Punkt, in dem sich ihre Geraden treffen. Diese Punkte bilden eine letzte Gerade. In der Mathematik heißt das projektive Ebene.
plane-modular = Gezählt wird wie auf einer Uhr mit { $order } Stunden: Eine Gerade, die oben hinausläuft, kommt unten wieder herein.
plane-field = Wie auf einer Uhr mit { $order } Stunden zu zählen, gäbe ein fehlerhaftes Deck. Deshalb gelten hier andere Regeln fürs Addieren und Multiplizieren, ein endlicher Körper, und die Geraden wirken verstreut.

## The built-in pictures

picture-sun = Sonne
picture-apple = Apfel
picture-car = Auto
picture-tree = Baum
picture-heart = Herz
picture-cat = Katze
picture-dolphin = Delfin
picture-key = Schlüssel
picture-balloon = Luftballon
picture-anchor = Anker
picture-carrot = Karotte
picture-ladybug = Marienkäfer
picture-cactus = Kaktus
picture-moon = Mond
picture-fire = Feuer
picture-dog = Hund
picture-cheese = Käse
picture-clock = Wecker
picture-drop = Tropfen
picture-clover = Kleeblatt
picture-pencil = Bleistift
picture-scissors = Schere
picture-snowman = Schneemann
picture-canada = Ahornblatt
picture-daisy = Gänseblümchen
picture-dinosaur = Dinosaurier
picture-lock = Schloss
picture-light-bulb = Glühbirne
picture-target = Zielscheibe
picture-zebra = Zebra
picture-sunglasses = Sonnenbrille
picture-art = Palette
picture-bang = Ausrufezeichen
picture-bomb = Bombe
picture-bottle = Flasche
picture-candle = Kerze
picture-clef = Notenschlüssel
picture-clown = Clown
picture-dragon = Drache
picture-eye = Auge
picture-ghost = Gespenst
picture-hand = Hand
picture-ice = Eiswürfel
picture-igloo = Iglu
picture-knight = Pferd
picture-lightning = Blitz
picture-lips = Lippen
picture-man = Mann
picture-ok = OK
picture-paint = Pinsel
picture-question = Fragezeichen
picture-skull = Totenkopf
picture-snowflake = Schneeflocke
picture-spider = Spinne
picture-stop = Stoppschild
picture-web = Spinnennetz
picture-yin-yang = Yin-Yang
picture-banana = Banane
picture-grapes = Trauben
picture-lemon = Zitrone
picture-cherries = Kirschen
picture-watermelon = Wassermelone
picture-pear = Birne
picture-mushroom = Pilz
picture-pizza = Pizza
picture-ice-cream = Eis
picture-biscuit = Keks
picture-avocado = Avocado
picture-aubergine = Aubergine
picture-chilli = Chili
picture-frog = Frosch
picture-pig = Schwein
picture-panda = Panda
picture-penguin = Pinguin
picture-chick = Küken
picture-fish = Fisch
picture-octopus = Krake
picture-snail = Schnecke
picture-turtle = Schildkröte
picture-whale = Wal
picture-fox = Fuchs
picture-mouse = Maus
picture-monkey = Affe
picture-bee = Biene
picture-elephant = Elefant
picture-snake = Schlange
picture-duck = Ente
picture-star = Stern
picture-rainbow = Regenbogen
picture-umbrella = Regenschirm
picture-rocket = Rakete
picture-aeroplane = Flugzeug
picture-boat = Boot
picture-bus = Bus
picture-tent = Zelt
picture-house = Haus
picture-bell = Glocke
picture-gift = Geschenk
picture-crown = Krone
picture-gem = Diamant
picture-trophy = Pokal
picture-guitar = Gitarre
picture-trumpet = Trompete
picture-drum = Trommel
picture-book = Buch
picture-hammer = Hammer
picture-magnet = Magnet
picture-paperclip = Büroklammer
picture-camera = Kamera
picture-hourglass = Sanduhr
picture-dice = Würfel
picture-jigsaw = Puzzleteil
picture-basketball = Basketball
picture-kite = Flugdrachen
picture-top-hat = Zylinder
picture-shirt = T-Shirt
picture-socks = Socken
picture-boot = Stiefel
picture-tulip = Tulpe
picture-palm = Palme
picture-planet = Planet
picture-alien = Alien
picture-robot = Roboter
picture-smile = Smiley
picture-flag = Fahne
picture-envelope = Briefumschlag
picture-battery = Batterie
picture-chair = Stuhl
picture-door = Tür
picture-shield = Schild
picture-bow = Schleife
picture-cup = Tasse
picture-paws = Pfoten
