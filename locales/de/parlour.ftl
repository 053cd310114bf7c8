### German. This translation is model-made, and has not been checked by native speakers.
### The English file, locales/en/parlour.ftl, explains the messages.

## The language

language = Sprache
language-readers = Sprache der Lesenden
language-caveat = Diese Übersetzung stammt von einem Sprachmodell und wurde nicht muttersprachlich geprüft.

## Before the app has loaded. The site builder puts these in the page.

parlour = Parlour
site-description = Die Mathematik von Kartentricks und Spielen, zum Ausprobieren im Browser.
site-loading = Parlour mischt die Karten …
site-no-script = Parlour braucht JavaScript, aber es ist ausgeschaltet.
site-no-wasm = In diesem Browser ist WebAssembly ausgeschaltet.
site-not-loaded = Parlour konnte nicht geladen werden
site-stopped = Parlour läuft nicht mehr
site-page-not-loaded = Die Seite ließ sich nicht laden, deshalb bist du noch hier. Prüfe die Verbindung.
site-language-not-loaded = Diese Sprache ließ sich nicht laden, deshalb ist die Seite auf Englisch. Prüfe die Verbindung.
site-advice = Meist hilft ein Neustart. Wenn nicht, prüfe die Verbindung und ob der Browser aktuell ist.
site-stage = Esme auf der Bühne
site-mind = Esme liest Gedanken
site-perform = Den Fünf-Karten-Trick vorführen

## Words that many pages use

again = Noch mal
answer = Antwort
back = Zurück
cancel = Abbrechen
cards = Karten
clear = Leeren
close = Schließen
done = Fertig
fewer = Weniger
mark = Bewertung
more = Mehr
name = Name
next = Weiter
no = Nein
none = keine
pause = Pause
play = Abspielen
play-again = Noch mal spielen
previous = Zurück
print = Drucken
redo = Wiederholen
reset = Zurücksetzen
result = Ergebnis
right = richtig
searching = Suche läuft …
start-again = Neu starten
time = Zeit
undo = Rückgängig
why-it-works = Warum es klappt
wrong = falsch
yes = Ja
so-many-of = { $count } von { $total }
pager = { $first } bis { $last } von { $count }
seconds = { $seconds } s
quoted = „{ $text }“
quoted-start = „{ $text }…“
at-line = Zeile { $line }: { $cause }
delete = Löschen
edit = Bearbeiten
save = Speichern
as-a-table = Als Tabelle
chart-spoken = { $title }. Die Zahlen stehen in der Tabelle darunter.

## The shell

window-title = { $title } · Parlour
frame-title = Parlour: { $title }
home-link = Parlour-Startseite
demos = Demos
demo-esme = Esme
demo-hummer = Hummer
demo-spot = Spot It
demo-pi = π
demo-trick = Tricks
embed = Nur die Demo zeigen
theme = Design
theme-auto = Auto
theme-light = Hell
theme-dark = Dunkel
footer-notes = Beispiel für Kursunterlagen
footer-single-file = Parlour als eine Datei herunterladen
footer-download-failed = Die Datei ließ sich nicht herunterladen. Sie wird nicht offline gespeichert, du brauchst also eine Verbindung.
footer-licences = Lizenzen
pictures-credit = Bilder nach Twemoji, bearbeitet, © Twitter, Inc. und weitere Mitwirkende, CC BY 4.0.
storage-failed = Der Speicher dieses Browsers ist voll oder ausgeschaltet, deshalb wurde deine Arbeit nicht auf diesem Gerät gespeichert. Beim Neuladen oder Schließen der Seite kann sie verloren gehen.
footer-credits = Kein Konto, kein Tracking: Deine Eingaben bleiben auf diesem Gerät. Nach Artikeln von Eugene McDonnell, Richard Smith und Neeldhara Misra und einem Blogbeitrag über Spot It. { pictures-credit }
open-in-parlour = In Parlour öffnen
no-page-title = Seite nicht gefunden
no-page = Eine Seite { $path } gibt es nicht.
no-page-link = Zu den Demos

big = Für den Beamer
full-screen = Vollbild für den Beamer
leave-projector = Beamer-Ansicht verlassen
way-back = ← Zurück zu „{ $title }“

share = Teilen
share-coming = Teilen wird vorbereitet …
share-show = Anzeigen
share-parts = Teile einzeln wählen
share-alone = Nur einen Teil zeigen
share-all-ticked = Nein, alle angehakten
share-start = Start
start-as-it-is = So wie jetzt
start-stepping = Zug für Zug
start-without-moves = Vor den Zügen
start-afresh = Ganz neu
share-preview = Vorschau der Einbettung
share-preview-size = Bei { $width } px Breite ist die Demo { $height } px hoch:
share-element = Element
share-copy-element = Element kopieren
figure = Abbildung
figure-cards = Die Karten
figure-hand = Die Hand
figure-shown = Die vier gezeigten
figure-captioned = Die vier mit ihren Rollen
figure-orders = Die sechs Reihenfolgen
figure-clock = Die Uhr
figure-pair = Das Paar
figure-histogram = Das Histogramm
figure-sorter = Zeilen und Gruppen
figure-failed = Dieser Browser konnte die Abbildung nicht zeichnen. Versuche das andere Format.
save-svg = Als SVG speichern
save-png = Als PNG speichern
share-title = Diese Seite teilen
share-link = Link
share-html = HTML
share-quarto = Quarto
share-myst = MyST und Jupyter Book
share-copy-myst = MyST kopieren
share-hosts = Das Element passt sich jeder Spalte an und übernimmt bei „Auto“ das Design deiner Seite; die anderen sind einfache Frames. In Canvas fügst du das HTML in eine Seite ein, denn die Dateivorschau führt keine Skripte aus. MyST passt einen Frame nicht an den Inhalt an: Ändere bei Bedarf die Höhe.
share-copy-link = Link kopieren
share-copy-html = HTML kopieren
share-copy-quarto = Quarto kopieren
share-copied = Kopiert.
share-blocked = Kopieren ist hier gesperrt: Markiere den Text und kopiere ihn selbst.
share-qr = QR-Code für den Link
share-no-qr = Dieser Link ist zu lang für einen QR-Code, den ein Handy lesen kann. Kopiere ihn stattdessen.
share-left-out = Dein Text ist zu lang für einen Link, deshalb öffnet der Link die Seite ohne ihn. Schicke die Datei getrennt.
share-local = Diese Kopie von Parlour liegt auf deinem Gerät, deshalb funktioniert der Link nur hier. Zum Teilen muss Parlour auf einer Website liegen.

## Parts. Each `part-NAME` is for the part of that name in `parts.rs`.

group-answers = Antworten
group-text = Text
group-settings = Einstellungen
parts-unknown = Im Link steht { $text }, doch so einen Teil gibt es nicht. Verwende answers, text, settings oder die Teile dieser Seite: { $parts }.
parts-elsewhere = Das „only“ im Link nennt keinen Teil dieser Seite. Ihre Teile sind: { $parts }.
parts-all-answers = Diese Seite besteht nur aus Antworten, und der Link blendet sie aus.
part-tabs = Links zu anderen Seiten
part-title = Titel
part-intro = Einleitung
part-help = Hilfe
part-links = Weiterführende Links
part-why = Erklärung
part-size = Größe
part-switches = Kästchen und Optionen
part-entry = Text zum Bearbeiten
part-reading = Wie der Text gelesen wird
part-export = Knöpfe zum Speichern
part-table = Der Kartentisch
part-verdict = Befund
part-score = Spielstand
part-hand-in = Link zum Abgeben
part-demos = Die Demos
part-convention = Absprache
part-to-stage = Knopf „Bühne“
part-hands = Tabelle der Hände
part-rule = Die Regel
part-hand = Die Karten
part-fifth = Die fünfte Karte
part-picker = Kartenauswahl
part-role = Wahl der Rolle
part-too-few = Die Reihenfolge allein reicht nicht
part-pair = Zwei Karten haben dieselbe Farbe
part-key-card = Die Schlüsselkarte
part-clock = Die Uhr
part-orders = Die sechs Reihenfolgen
part-showing = Die vier gezeigten Karten
part-ways = Alle Möglichkeiten
part-assistant = Die Assistentin
part-numbering = Die Nummer einer Reihenfolge
part-magician = Der Zauberer
part-limit = Warum 124
part-deck = Der Stapel
part-start = Der Start
part-target = Das Ziel
part-patter = Vortrag
part-moves = Knöpfe für die Züge
part-watch = Abheben und zwei wenden
part-steps = Rückgängig, Wiederholen, Schritte
part-breakers = Bring es durcheinander
part-balance = Anzahlen und Abstand
part-invariant = Ob der Abstand bleibt
part-tau = Die Summe τ jeder Karte
part-history = Liste der Züge
part-design = Wahl des Tricks
part-impossible = Knopf „Unmöglich!“
part-hints = Tipps
part-par = Par
part-evidence = Warum es unmöglich ist
part-solution = Die Lösung
part-gap = Beweis: der Abstand
part-blocks = Beweis: gerade Blöcke
part-tau-rule = Beweis: die τ-Regel
part-reachable = Beweis: was erreichbar ist
part-odd-decks = Beweis: ungerade Stapel
part-any-start = Beweis: jeder Start
part-strength = Beweis: zwei genügen
part-distance = Wie viele Züge
part-cards = Das Paar
part-gallery = Alle Karten
part-repairs = Korrekturen
part-missing = Fehlende Karten
part-frequencies = Diagramm der Symbole
part-printing = Papier und Zuschnitt
part-plane = Die Ebene
part-number = Wahl der Zahl
part-followers = Welche Ziffer auf welche folgt
part-runs = Die längsten Serien
part-caveats = Was Tests nicht zeigen
part-chart = Balkendiagramm
part-faking = Aufgabe: Zufall fälschen
part-histogram = Histogramm
part-band = Das Zufallsband
part-count = Wie viele Ziffern
part-convergence = Einpendeln bei 10 %
part-chance = Der χ²-Test
part-search = Suche
part-examples = Beispiele
part-grouping = Was berechnet wird
part-summary = Zusammenfassung
part-sorter = Zeilen wandern in Gruppen
part-shelf = Das Regal
part-builder = Knöpfe zum Einfügen von Zügen
part-saving = Gespeichertes
part-pigeonholes = Aufgabe: Schubfachprinzip
part-cracking = Aufgabe: Code knacken
part-race = Aufgabe: Wettlauf
part-invariants = Aufgabe: Invarianten
part-mending = Aufgabe: verderben und reparieren
part-geometry = Aufgabe: das größte Deck
part-randomness = Aufgabe: Zufall
part-groups = Aufgabe: Gruppieren
part-marking = Abgaben auswerten
part-embedding = Anleitung zum Einbetten

## Links and typed values

link-refused = „{ $name }“ aus dem Link wurde nicht verwendet. { $cause }
not-a-choice = { $text } steht nicht zur Wahl. Möglich: { $values }.
not-a-pair = { $text } ist kein Paar aus zwei Zahlen wie 3,14 (für 3 und 14).
count-range = Gib eine ganze Zahl von { $least } bis { $most } ein.
count-not-whole = { $text } ist keine ganze Zahl. { $advice }
count-negative = { $text } ist negativ. { $advice }
count-too-small = { $text } ist zu klein. { $advice }
count-too-large = { $text } ist zu groß. { $advice }

## Home

home-title = Die Mathematik von Kartentricks und Spielen
home-lead = Fünf Dinge zum Vorführen, Durchschauen und Unterrichten.
home-performer = Vorführen
home-performer-blurb = Ein Handy, das Gedanken liest.
home-teacher = Unterrichten
home-teacher-blurb = Aufgaben und Demos für eigene Unterlagen.
home-student = Lernen
home-student-blurb = Knacke den Code eines Zauberers.
home-esme = Nenne die fünfte Karte
home-esme-blurb = Vier Karten sehen und die fünfte wissen. Dein Handy assistiert beim Zaubern.
home-hummer = Misch, so viel du willst
home-hummer-blurb = Abheben und zwei Karten wenden, immer wieder. Eines ändert sich nie.
home-trick = Schreibe und beweise einen Trick
home-trick-blurb = Spiele zehn Klassiker oder schreibe in einem Dutzend Zeilen deinen eigenen. Parlour beweist, dass er immer klappt.
home-spot = Immer genau ein Treffer
home-spot-blurb = Finde heraus, warum Spot It (Dobble) funktioniert, repariere ein fehlerhaftes Deck und drucke dein eigenes.
home-pi = Zähle zehn Millionen Ziffern
home-pi-blurb = Sieh zu, wie sich das Histogramm einpendelt, und finde nebenbei deinen Geburtstag.

## Playing cards

clubs = Kreuz
diamonds = Karo
hearts = Herz
spades = Pik
rank-index = { $rank ->
    [1] A
    [11] B
    [12] D
    [13] K
   *[other] { $rank }
}
rank-name = { $rank ->
    [1] Ass
    [2] Zwei
    [3] Drei
    [4] Vier
    [5] Fünf
    [6] Sechs
    [7] Sieben
    [8] Acht
    [9] Neun
    [10] Zehn
    [11] Bube
    [12] Dame
   *[13] König
}
rank-synonyms = { $rank ->
    [1] As
    [2] Zwo
    [5] Fuenf
    [11] Bub Bauer Junge
    [12] Königin
    [13] Koenig
   *[other] {""}
}
suit-synonyms = { $suit ->
    [C] Treff
    [D] Eckstein
    [H] Herzen Coeur
   *[S] Pique Schippe Schippen
}
card-joiners = in von
card-fillers = und der die das den
card-jokers = Joker Jolly
cards-letter-is-english = { $letter } steht hier wie im Englischen für { $suit }. Für eine andere Farbe schreibe ihren Namen oder ihr Zeichen.
card-name = { $suit }-{ $rank }
card-captioned = { $card }, { $caption }
card-title = Karte { $number }
numbered-card = Karte { $number }
cards-unknown = { $text } (Nr. { $place }) ist keine Karte. Gib Farbe und Wert an, etwa Karo-Dame, B♠ oder 10H.
cards-repeated = { $text } wiederholt sich: { $card } ({ $code }) kommt zweimal vor.
cards-joker = Karte { $place } ist ein Joker. Nimm die Joker heraus und ziehe eine andere Karte.
cards-wrong-count = { $found ->
    [one] Das ist { $found } Karte. Nötig: genau { $wanted }.
   *[other] Das sind { $found } Karten. Nötig: genau { $wanted }.
}

## The five-card trick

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
picker = Die 52 Karten. Mit den Pfeiltasten wechselst du zwischen ihnen.
picker-card = { $rank ->
    [1] { $index }, { $card }
    [11] { $index }, { $card }
    [12] { $index }, { $card }
    [13] { $index }, { $card }
   *[other] { $suit } { $index }
}

convention = Absprache
convention-agree = Ihr beide müsst dieselbe verwenden.
convention-remembered = { convention-agree } Was du hier wählst, merkt sich dieses Gerät.
convention-unsaved-brief = (nicht gespeichert)
convention-unsaved = Diese Absprache stammt aus dem Link und ist nicht auf diesem Gerät gespeichert.
convention-keep = Behalten
convention-preset = Vorlage
convention-custom = Eigene
convention-key = Platz des Schlüssels
convention-key-moving = Wandert
convention-own-table = { $details }, eigene Tabelle
key-this-round = diese Runde { $place }
key-moving = wandert
round = Runde
code = Die sechs Reihenfolgen
code-help = Was jede Reihenfolge bedeutet (S klein, M mittel, L groß). Ziehe eine Zeile oder nimm die Pfeile nach oben und unten.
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

perform-tab = Zaubern
perform-title = Der Fünf-Karten-Trick
perform-prompt = Tippe die fünf gezogenen Karten an
perform-picked = { $count } von 5: { $cards }
perform-type = Eingeben
perform-field = Fünf Karten, etwa 5S 10H B♠ Karo-Dame Kreuz-Ass
perform-show = Zeigen
perform-shown = Zeige diese, von links nach rechts
perform-singly = Einzeln
perform-speak = Vorlesen
perform-undo = Letzte zurück
perform-new = Neue Hand
perform-hold = Zum Aufdecken halten
perform-hidden = Die versteckte Karte

stage = Bühne
stage-bad-link = Ein Teil dieses Links war nicht verwendbar. Verlasse die Bühne, um zu sehen, welcher.
stage-leave = Zum Verlassen halten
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
stage-hidden = Sie ist versteckt
stage-lay-out = Lege die anderen vier so offen aus, vom Zauberer aus gesehen von links nach rechts.
stage-laid-out = Den Zauberer rufen
stage-magician = Zauberer, schau tief hinein. Welche Karte ist versteckt? Sag es laut.
stage-turn-over = Aufdecken
stage-reveal = { $card }!

mind-tab = Gedanken
mind-title = Esme liest deine Gedanken
mind-tap = { $left ->
    [4] Ich bin Esme. Eine Karte ist versteckt. Tippe die vier auf dem Tisch an, von links nach rechts.
    [1] Und die letzte?
    [0] Liegen sie genau so? Ist eine falsch, tippe sie an.
   *[other] Noch { $left }. Tippe eine erneut an, um sie zurückzunehmen.
}
mind-reveal = Lies meine Gedanken
mind-thinking = Psst …
mind-gathering = Denk jetzt an die versteckte Karte. Fester …
mind-red = Ich sehe etwas. Es ist rot …
mind-black = Ich sehe etwas. Es ist schwarz …
mind-suit = Jetzt wird es klarer. Ich sehe { $suit } …
mind-named = Es ist { $card }!
mind-clouded = Nichts als Nebel! Da war jemand mit den Gedanken woanders. Sieh dir die vier noch einmal an, dann versuchen wir es wieder.

crack-tab = Knacken
crack-title = Knacke den Code
crack-lead = Esme zeigt vier Karten und versteckt eine fünfte, nach einer geheimen Regel. Untersuche ihre Beispiele, gib ihr eigene Karten und nenne dann fünfmal in Folge die versteckte Karte.
level = Stufe
level-easy = Leicht
level-hard = Schwer
crack-new = Neues Geheimnis
crack-deal = Noch eine Hand
crack-experiment = Gib ihr fünf eigene Karten, etwa Pik-Ass 2S 3H 4D 5C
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
crack-ask = Welche Karte ist versteckt?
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

decode-tab = Finden
decode-title = Finde die fünfte Karte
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

how-tab = Wie
how-title = So geht der Trick
how-lead = Jemand aus dem Publikum zieht fünf Karten. Die Assistentin versteckt eine und zeigt vier, und der Zauberer nennt die fünfte. Das einzige Signal ist die Reihenfolge.
how-field = Probiere fünf beliebige Karten
how-deal = Neu geben
how-too-few-title = Die Reihenfolge allein reicht nicht
how-too-few = Vier Karten lassen sich in 4! = 24 Reihenfolgen auslegen, aber 48 Karten sind nicht zu sehen. Die Assistentin hat noch eine Wahl: welche Karte sie versteckt.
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
how-practise = Bereit? Übe beide Rollen

practice-tab = Üben
practice-title = Übe den Trick
role = Meine Rolle
role-magician = Zauberer
role-assistant = Assistentin
practice-seed = Diese Hände stammen vom Startwert { $seed }. Teile die Seite, dann bekommt die ganze Klasse dieselben und nach der ersten Runde einen Link zum Abgeben.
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

kleber-tab = 124
kleber-title = Der Trick mit 124 Karten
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
kleber-limit = Jede Hand braucht eine Viererreihe, die keine andere Hand verwendet. Bei n Karten gibt es n(n − 1)(n − 2)(n − 3) Reihen und (n − 4)/120-mal so viele Hände. Also darf n − 4 höchstens 120 sein.
kleber-size = Karten im Stapel
kleber-hands = Fünferhände
kleber-rows = Viererreihen
kleber-spare = { $rows } Reihen bleiben übrig.
kleber-exact = Es reicht genau: Jede Viererreihe steht für eine Hand.
kleber-too-few = { $rows } Reihen zu wenig: Zwei Hände müssten gleich aussehen.
numbers-not-a-card = { $text } ist keine Karte: Die Nummern gehen von 0 bis 123.
numbers-repeated = { $number } kommt doppelt vor: Alle Karten müssen verschieden sein.
numbers-wrong-count = Nötig sind genau { $wanted } Zahlen, nicht { $found }.

## A packet of cards

top = oben
face-down = verdeckt
card-face-up = { $card }, offen
card-face-down = { $card }, verdeckt
card-at = Position { $position }: { $card }
nothing-moved = Nichts bewegt
cut = { $count } abheben
cut-one = Eine abheben
turn = { $count } wenden
turn-one = Eine wenden
turn-two = Zwei wenden
turn-top = { $count ->
    [one] Oberste wenden
   *[other] Obere { $count } wenden
}
flip = Umdrehen
flip-position = Position { $position } umdrehen
flip-every-second = Jede zweite umdrehen
carry = Von Position { $from } nach { $to } schieben
one-card-fewer = Eine Karte weniger
one-card-more = Eine Karte mehr
move-left = Nach links
move-right = Nach rechts
cut-and-turn = Abheben, zwei wenden
rejoin-example = Zurück zum Beispiel
next-move = Weiter: { $action }
mix = Mischen
mix-for-me = Misch für mich
xray = Röntgen
circle = Kreis
show-tau = τ zeigen
tau-label = τ { $tau }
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

## The Hummer shuffle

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
moves-too-many = Erlaubt sind höchstens { $most } Züge.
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

explore-tab = Stapel
explore-title = Abheben und zwei wenden
explore-lead = Ziehe an einer Karte, um sie und alle davor abzuheben und nach unten zu legen. Wende dann die oberen zwei zusammen.
explore-deck = Der Stapel, oberste Karte zuerst. Die Pfeiltasten wählen einen Block, Enter hebt ihn ab, T wendet zwei.
explore-break-title = Bring es durcheinander
explore-break = Tippe eine Karte an. Wende dann einen beliebig großen Block oder drehe nur diese Karte um. Oder nimm eine ungerade Anzahl Karten.
explore-why = Warum der Abstand gleich bleibt
explore-keys-title = Gesten und Tasten
explore-keys = Tippe eine Karte doppelt an, um sie und alle davor zu wenden. Hat der Stapel den Fokus, wählen ← und → einen Block. Enter hebt ihn ab, T wendet zwei, B wendet den Block, F dreht seine letzte Karte um, Z macht rückgängig und Y wiederholt.

baby-tab = Baby
baby-title = Baby Hummer
baby-deck = Vier Karten, oberste zuerst
baby-note = Halte vier Karten verdeckt und sieh dir die unterste an. Es ist { $card }.
baby-remember = Die merke ich mir
baby-set-up-cut = Vorbereitung: Lege die oberste Karte nach unten.
baby-set-up-turn = Vorbereitung: Wende die oberste Karte.
baby-mix = Hebe jetzt irgendwo ab und wende zwei, sooft du willst.
baby-to-finale = Weiter zum Finale
baby-finale-turn = Finale: Wende die oberste Karte.
baby-finale-cut = Finale: Lege sie nach unten.
baby-finale-cut-again = Finale: Lege die nächste Karte nach unten, so wie sie ist.
baby-reveal = Eine Karte liegt andersherum: { $lone }. Gemerkt hattest du dir: { $noted }.
baby-again = Noch mal mit neuen Karten
baby-why-circle = Stell dir die vier Karten im Kreis vor. Nach der Vorbereitung liegt eine andersherum als die übrigen drei, und deine liegt ihr genau gegenüber. Mit „Röntgen“ und „Kreis“ kannst du zusehen.
baby-why-moves = Abheben dreht nur den Kreis. Wendest du zwei, bleibt immer genau ein Außenseiter. Das kann eine andere Karte sein als vorher, aber deine liegt ihr wieder gegenüber.
baby-why-finale = Das Finale dreht zwei gegenüberliegende Karten um. Sind es deine und der Außenseiter, liegt er danach wie die Mehrheit und deine nicht mehr. Sind es die anderen beiden, liegen sie danach wie der Außenseiter. So oder so bleibt deine allein.

ten-tab = Zehn
ten-title = Der Zehn-Karten-Trick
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

royal-tab = Royal
royal-title = Royal Hummer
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

game-tab = Spiel
game-title = Erreiche das Ziel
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
game-reached = { $moves ->
    [one] In { $moves } Zug erreicht.
   *[other] In { $moves } Zügen erreicht.
}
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

solve-tab = Lösen
solve-title = Finde die Züge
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

why-tab = Warum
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

## Users' text and files

open-file = Datei öffnen
source-hint = Hier schreiben, einfügen oder eine Datei ablegen
source-kept = Zu lang für einen Link, deshalb in diesem Browser gespeichert. Safari kann den Text nach einer Woche ohne Besuch löschen.
source-save = Kopie speichern
source-not-kept = Der Text war zu lang für einen Link und liegt nicht auf diesem Gerät.
source-too-long = Verwendet werden { $kilobytes } KB Text: zu viel, um ihn hier zu zeigen.
file-opened = { $name } wurde als { $encoding } geöffnet.
file-too-large = { $name } ist größer als die erlaubten { $megabytes } MB und wurde nicht geöffnet.
file-unreadable = { $name } ließ sich nicht öffnen.
file-not-text = { $name } wurde nicht geöffnet: Es ist weder eine Textdatei noch eine Tabelle. Speichere die Datei als CSV (UTF-8) oder kopiere den Inhalt und füge ihn ein.
file-not-a-workbook = { $name } ließ sich nicht als Tabelle lesen. Vielleicht ist die Datei beschädigt, hat ein Passwort oder ist eine andere Art von Dokument. Kopiere den Inhalt und füge ihn ein.
file-unpacks-too-large = { $name } ist entpackt größer als die erlaubten { $megabytes } MB und wurde nicht geöffnet.
file-sheet-too-large = Dieses Blatt von { $name } ergibt mehr als die erlaubten { $megabytes } MB Text und wurde nicht geöffnet.
file-damaged = Einige Bytes sind kein Text, zuerst in Zeile { $line }. Sie erscheinen als �.
file-opening = Datei wird geöffnet …
file-sheet = Blatt von { $name }
skipped-titles = Als Titel übersprungen: { $lines }.
saving = Datei wird vorbereitet …
try-again = Erneut versuchen
work-cancelled = Abgebrochen. Dein Text ist unverändert.
work-cannot-start = Der zuständige Teil von Parlour ließ sich nicht laden oder starten. Prüfe die Verbindung und versuche es erneut.
work-out-of-memory = Der Arbeitsspeicher dieses Geräts reicht nicht. Versuche es mit einem kleineren Teil der Daten.
save-text = Als Text speichern
save-pdf = Als PDF speichern
pdf-failed = Dieser Browser konnte die Bögen nicht zeichnen. Nimm „Drucken“ oder kleinere Karten.
save-csv = Als CSV speichern
save-json = Als JSON speichern
read-another-way = Anders lesen
work-it-out = Automatisch
skip-lines = Titelzeilen überspringen
match-case = Groß/klein unterscheiden
separator = Getrennt durch
separator-tabs = Tabulatoren
separator-semicolons = Semikolons
separator-commas = Kommas
separator-bars = senkrechte Striche
separator-spaces = Leerzeichen
lines-listed = { $count ->
    [one] Zeile { $lines }
   *[other] Zeilen { $lines }
}
lines-counted = { $count } Zeilen

## Spot It

symbols = Symbole
symbols-per-card = Symbole pro Karte
size-option = { $size } ({ $cards } Karten)
size-option-none = { $size } (kein volles Deck)
size-use = { $size } Symbole nehmen
spot-card-spoken = { $title }: { $symbols }
pictures-failed = Die Bilder ließen sich nicht laden. Prüfe die Verbindung.
sheet-ruler = In Originalgröße ist diese Linie { $length } mm lang. Wenn nicht, drucke mit 100 % oder passe die Skalierung an.
classic-note = Das eingebaute Deck hat die Symbole des gekauften Spiels, und es fehlen dieselben zwei Karten. Das meiste ist aber aus der Geometrie ergänzt: Es ist keine Kopie Karte für Karte.
plane-out-of-range = Eine Karte braucht 3 bis { $most } Symbole, nicht { $size }.
plane-impossible = Es gibt kein volles Deck mit { $size } Symbolen pro Karte. Es wäre eine projektive Ebene der Ordnung { $order }, und die gibt es nach dem Satz von Bruck und Ryser nicht.
plane-of-order-ten = Es gibt kein volles Deck mit 11 Symbolen pro Karte. Es wäre eine projektive Ebene der Ordnung 10, und eine Computersuche zeigte 1989, dass es keine gibt.
plane-unknown = Niemand weiß, ob es ein volles Deck mit { $size } Symbolen pro Karte gibt: Die Existenz einer projektiven Ebene der Ordnung { $order } ist ein offenes Problem.

pairs-tab = Paare
pairs-title = Ein gemeinsames Symbol
pairs-lead = Je zwei Karten haben genau ein Symbol gemeinsam, und je zwei Symbole stehen zusammen auf genau einer Karte. Findest du ein Gegenbeispiel?
pick-two = Wähle zwei
pairs-deck = Deck
pairs-built-in = Eingebaut
pairs-yours = Deins
pairs-check-yours = Prüfe dein eigenes Deck und probiere dann hier seine Paare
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

check-tab = Prüfen
check-title = Prüfe ein Deck
check-lead = Füge ein Deck ein oder öffne eine Datei: Liste, Tabelle, JSON oder Matrix. Nichts davon verlässt dieses Gerät.
check-field = Dein Deck, eine Karte pro Zeile
check-built-in = Eingebautes Deck
check-typo = Mit Tippfehler
check-working = Deck wird geprüft …
check-anyway = Trotzdem so prüfen
check-no-full-deck = Keine Korrektur macht daraus ein volles Deck. { $why }
check-doubt = Wurde es so gelesen, wie du es meinst? Die erste Karte ist offenbar: { $symbols }. Wenn nicht, schreibe jede Karte in eine Zeile, mit Kommas zwischen den Symbolen, oder wähle „{ read-another-way }“.
check-try-pairs = Paare dieses Decks ausprobieren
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
verdict-faulty = { $cards ->
    [one] Fehlerhaft: { $cards } Karte ist zu korrigieren.
   *[other] Fehlerhaft: { $cards } Karten sind zu korrigieren.
}
verdict-per-card = Pro Karte
verdict-order = Ordnung
verdict-full = Volles Deck
rule-cards = { $pairs ->
    [0] Je zwei Karten haben genau ein Symbol gemeinsam: erfüllt
    [one] Je zwei Karten haben genau ein Symbol gemeinsam: bei { $pairs } Paar verletzt
   *[other] Je zwei Karten haben genau ein Symbol gemeinsam: bei { $pairs } Paaren verletzt
}
rule-symbols = { $pairs ->
    [0] Keine zwei Symbole stehen zusammen auf zwei Karten: erfüllt
    [one] Keine zwei Symbole stehen zusammen auf zwei Karten: bei { $pairs } Paar verletzt
   *[other] Keine zwei Symbole stehen zusammen auf zwei Karten: bei { $pairs } Paaren verletzt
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

make-tab = Basteln
make-title = Bastle dein eigenes Deck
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
check-to-make = Dieses Deck unter „Basteln“ drucken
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
make-summary = { $sheets ->
    [one] { $cards } Karten auf { $sheets } Bogen. { $remark }
   *[other] { $cards } Karten auf { $sheets } Bögen. { $remark }
}
make-uses-pictures = Das Deck verwendet { $needed } Bilder.
make-uses-checked = Es sind die Karten aus „Prüfen“.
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
so-many-more = { $count ->
    [one] { $count } weiteres
   *[other] { $count } weitere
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
make-checked-refused = Drucken oder spielen lässt sich nur ein fehlerfreies Deck mit 2 bis { $cards } Karten und höchstens { $size } Symbolen pro Karte. Unter „Prüfen“ siehst du, was nicht stimmt.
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
image-unreadable = { $name } (keine Bilddatei, die dieser Browser lesen kann)
image-repeated = { $name } (doppelt)
rows-title = Zeilenweise bearbeiten, mit Bildern und Fotos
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
deck-name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
decks-title = Decks speichern und öffnen
decks-title-counted = Decks speichern und öffnen ({ $count } gespeichert)
decks-yours = Deine Decks
decks-note = Gespeicherte Decks bleiben samt Fotos in diesem Browser. Eine Deck-Datei lässt sich auf jedem Gerät öffnen und ist sicherer: Safari kann die Daten einer Website nach einer Woche ohne Besuch löschen.
decks-open = Öffnen
decks-copy = Kopieren
decks-rename = Umbenennen
decks-new-name = Neuer Name
decks-opened = { $name } wurde geöffnet.
decks-copied = { $name } wurde als { $copy } kopiert.
decks-renamed = { $name } heißt jetzt { $new }.
decks-undone = Rückgängig gemacht.
decks-redone = Wiederholt.
decks-name-taken = Es gibt schon ein Deck namens { $name }. Wähle einen anderen Namen.
decks-gone = { $name } liegt nicht mehr auf diesem Gerät.
decks-not-stored = Der Speicher dieses Browsers ist voll oder ausgeschaltet, deshalb wurde nichts geändert. Sichere deine Arbeit in einer Deck-Datei.
deck-file-save = Deck-Datei speichern
deck-file-open = Deck-Datei öffnen
deck-file-working = Deck-Datei wird verarbeitet …
deck-file-not-a-deck = { $name } ist keine Deck-Datei, deshalb wurde nichts geändert. Öffne Listen unter „Wörter“ und andere Decks unter „Prüfen“.
deck-file-newer = { $name } hat das Format { $format } aus einem neueren Parlour, deshalb wurde nichts geändert. Lade die Seite zum Aktualisieren neu und versuche es noch einmal.
deck-file-damaged = { $name } ist beschädigt: Ein Teil fehlt oder ist verändert. Es wurde nichts geändert. Bitte um eine neue Kopie.

play-tab = Spielen
play-title = Finde den Treffer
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

plane-tab = Ebene
plane-title = Karten sind Geraden
plane-lead = Jedes Symbol ist ein Punkt und jede Karte eine Gerade. Zwei Geraden schneiden sich in einem Punkt, also haben zwei Karten ein Symbol gemeinsam.
plane-fano = Fano-Ebene
plane-straighten = Geraden begradigen
plane-tap-two = Tippe zwei Karten oder einen Punkt an.
plane-tap-another = Tippe eine zweite Karte an.
plane-meeting = Die Karten { $one } und { $other } schneiden sich in genau einem Punkt: { $symbol }.
plane-about-straight = Keine Gerade ist etwas Besonderes. Beim Antippen rücken die Punkte deshalb so, dass deine Geraden auch gerade aussehen. Jeder Punkt bleibt auf denselben Geraden.
plane-line = Karte { $card } ist die Gerade durch diese Punkte: { $symbols }.
plane-point = Durch den Punkt „{ $symbol }“ gehen { $count } Geraden: die Karten { $cards }.
plane-about-fano = Die Fano-Ebene ist die kleinste: sieben Punkte und sieben Geraden, von denen man eine als Kreis zeichnen muss.
plane-about = Das Gitter am Anfang hat { $order } × { $order } Punkte und die Geraden y = mx + c. { $arithmetic } Parallelen würden sich nie schneiden, deshalb bekommt jede der { $directions } Richtungen einen Fernpunkt in der obersten Reihe. Diese Punkte bilden eine letzte Gerade.
plane-modular = Gerechnet wird modulo { $order }: Eine Gerade, die oben hinausläuft, kommt unten wieder herein.
plane-field = Mit den Resten bei Division durch { $order } wäre das Deck fehlerhaft. Gerechnet wird deshalb im endlichen Körper mit { $order } Elementen, und die Geraden sehen verstreut aus.

## π

pi-tab = Ziffern
pi-title = Die Ziffern von π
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
pi-band = Die Linie liegt bei 10 %, das heißt { $each } pro Ziffer. Das helle Band umfasst ±{"\u00a0"}{ $share }, also ±{"\u00a0"}{ $spread }: Bei Zufallsziffern würde jeder Balken in 19 von 20 Fällen darin enden.
pi-as-table = Unter „Schlüssel“ öffnen
pi-some-as-table = Die ersten { $count } unter „Schlüssel“ öffnen
pi-to-guess = Kannst du π von einer Fälschung unterscheiden?
pi-save-digits = Ziffern speichern
pi-save-counts = Anzahlen speichern
pi-to-key = So wird gezählt: Gruppieren nach Schlüssel
how-many = Wie viele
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
chance-chi-squared = χ², 9 Freiheitsgrade
chance-p-value = p-Wert
chance-too-few = Bei weniger als { $count } Ziffern sagt der Test wenig aus.
chance-reading = Zufallsziffern wären { $often } mindestens so ungleichmäßig verteilt.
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
followers-in-counts = Erst Zeile, dann Spalte. Der Zufall ergibt etwa { $count } pro Feld: Orange ist mehr, Blau weniger.
followers-in-percent = Erst Zeile, dann Spalte, in Prozent. Der Zufall ergibt 1 % pro Feld: Orange ist mehr, Blau weniger.
followers-repeats = Zweimal dieselbe
followers-reading = Zufallsziffern würden manche Schritte, etwa „eins mehr“ oder „noch mal dieselbe“, { $often } mindestens so stark bevorzugen.
runs-title = Die längsten Serien
run-at = { $length } in Folge, an Position { $position }
runs-none = Keine Ziffer kommt zweimal in Folge.
runs-caption = Serien gleicher Ziffern
runs-length = Länge
runs-found = Gefunden
runs-or-more = { $length } oder mehr
runs-usual = Bei ebenso vielen Zufallsziffern hat die längste Serie fast immer eine Länge von { $low } bis { $high }.
runs-too-short = So kurz wie hier ist sie { $often }.
runs-too-long = So lang wie hier ist sie { $often }.
caveats-title = Was Tests nicht zeigen
caveats =
    Ein Test kann eine Fälschung entlarven, aber Bestehen beweist nichts. Die Ziffern von π bestehen, und sie sind überhaupt nicht zufällig: Eine Formel legt jede einzelne fest.
    Auch Zufallsziffern fallen durch, etwa bei einem von zwanzig Tests. Wer genug Tests macht, findet immer einen auffälligen.
    Keine Zählung sagt etwas über die Ziffern, die noch kommen. Ob π, e oder √2 normal ist, ob also alle gleich langen Ziffernfolgen gleich häufig vorkommen, ist unbewiesen.

guess-tab = Wo ist π?
guess-title = Welche Folge ist π?
guess-lead = Eine dieser Folgen ist ein Stück aus den Ziffern von π, zwei sind Fälschungen. Sieh dir jede auf alle drei Arten an und wähle dann.
guess-round = Runde { $round } von { $rounds }
guess-this = { $letter } ist π
guess-right = Ja, { $letter } ist π.
guess-wrong = Nein, { $letter } ist π.
guess-score = Du hast π in { $right } von { $rounds } Runden gefunden.
guess-next = Nächste Runde
guess-to-digits = Fälsche selbst oder zähle zehn Millionen Ziffern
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
search-feynman = Feynman-Punkt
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

## Key

key-tab = Schlüssel
key-title = Gruppieren nach Schlüssel
key-chart = { $result }, nach { $key }
key-chart-first = Das sind die ersten { $shown } von { $count } Gruppen.
figure-summary = Die Zusammenfassung
key-lead = Sammle die Zeilen mit gleichem Schlüssel. Dann kannst du jede Gruppe zählen, addieren oder auflisten. Das Histogramm von π beruht auf derselben Idee.
key-field = Deine Tabelle
key-working = Zeilen werden gruppiert …
key-examples = McDonnells Beispiele
example-letters = Buchstaben
example-accounts = Konten
example-digits = Ziffern von π
example-accounts-header = Konto Betrag
example-digits-header = Ziffer
key = Schlüssel
item-column = Werte
column = Spalte { $number }
no-such-column = Die Tabelle hat keine Spalte { $number }.
function = Funktion
function-sum = Summe
function-mean = Mittelwert
function-least = Minimum
function-greatest = Maximum
function-collect = Liste
function-count = Anzahl
sort = Reihenfolge
sort-first = Erstes Auftreten
sort-sorted = Sortiert
sort-given = Vorgegebene zuerst
given-keys = Schlüssel, der Reihe nach
header = Die erste Zeile ist die Kopfzeile
notation = Zahlen
notation-point = 1,234.5
notation-comma = 1.234,5
skip-problems = Ohne diese Zeilen fortfahren
blank = leer
key-result = { $function } von { $column }
key-groups = { $count ->
    [one] { $count } Gruppe
   *[other] { $count } Gruppen
}
key-separator-question = Die Zellen könnten durch { $used } oder durch { $other } getrennt sein. Unten sind es { $used }. Stimmt das?
key-separator-yes = Ja, { $separator }
key-separator-no = Nein, { $separator }
key-comma-question = { $text } ist mehrdeutig, und der Rest der Tabelle hilft nicht weiter. Trennt das Komma Tausender oder Nachkommastellen ab?
key-point-question = { $text } ist mehrdeutig, und der Rest der Tabelle hilft nicht weiter. Trennt der Punkt Tausender oder Nachkommastellen ab?
key-thousands = Tausender: { $value }
key-decimals = Nachkommastellen: { $value }
key-mostly-words = In dieser Spalte stehen überwiegend keine Zahlen. Wähle unter „{ item-column }“ eine andere oder zähle die Zeilen.
key-count-rows = Zeilen zählen
key-problems = { $count ->
    [one] { $count } Zeile ist nicht verwendbar.
   *[other] { $count } Zeilen sind nicht verwendbar.
}
problem-digits = Zeile { $row }: Die Zahl hat mehr als die erlaubten { $most } Ziffern.
problem-not-a-number = Zeile { $row }: { $text } ist keine Zahl.
problem-notation = Zeile { $row }: { $text } hat ein anderes Dezimalzeichen als die übrigen Zahlen.
problem-cells = Zeile { $row }: Sie hat { $cells } Zellen, mehr als die Tabelle Spalten hat.
table-empty = Die Tabelle ist leer, es gibt nichts zu gruppieren. Schreibe in jede Zeile einen Schlüssel und einen Wert.
table-too-long = Eine Tabelle darf höchstens { $megabytes } MB groß sein.
table-too-wide = Erlaubt sind höchstens { $most } Spalten. Beginne für jeden Datensatz eine neue Zeile.
table-read = Gelesen: { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
} mit { $columns ->
    [one] { $columns } Spalte
   *[other] { $columns } Spalten, getrennt durch { $separator }
}.
table-header = Zeile { $line } ist die Kopfzeile.
table-no-header = Es gibt keine Kopfzeile.
table-missing = { $count ->
    [one] { $count } fehlender Wert wurde ausgelassen, in Zeile { $line }.
   *[other] { $count } fehlende Werte wurden ausgelassen, der erste in Zeile { $line }.
} Leere Zellen, NA, N/A, NULL und - gelten als fehlend.
table-lookalikes = { $one } und { $other } sind dieselbe Zahl in verschiedener Schreibweise. Sie bleiben getrennte Schlüssel.
table-point = Die Zahlen haben einen Dezimalpunkt wie in 1,234.5.
table-comma = Die Zahlen haben ein Dezimalkomma wie in 1.234,5.
table-currencies = { $count ->
    [one] Die Beträge sind in { $currencies }.
   *[other] Achtung: { $currencies } kommen gemischt vor und wurden nicht umgerechnet.
}
table-merged = Schlüssel, die sich nur in Groß- und Kleinschreibung oder Leerzeichen unterscheiden, gelten als einer.
table-means = Mittelwerte werden auf sechs Nachkommastellen mehr gerundet, als die Werte haben.
sorter = Der Wert jeder Zeile wandert in die Gruppe ihres Schlüssels. Die Matrix darunter zeigt dasselbe.
sorter-again = Noch mal ansehen
sorter-matrix = Welche Zeile zu welchem Schlüssel gehört
sorter-too-large = Bei Tabellen mit bis zu { $rows } Zeilen und { $keys } Schlüsseln siehst du auch, wie die Werte in ihre Gruppen wandern.

## The trick workshop

shelf-tab = Regal
shelf-title = Die Trickwerkstatt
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

trick-title = Spiele einen Trick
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

write-tab = Schreiben
write-title = Schreibe einen Trick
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
saved-no-name = Gib zuerst einen Namen ein.
saved-title = Deine Tricks
saved = { $name } wurde gespeichert.
saved-replaced = Die frühere Fassung von { $name } wurde überschrieben.
saved-unreadable = Der Speicher dieses Browsers ließ sich nicht lesen, deshalb wurde nichts geändert. Dein Skript steht weiterhin im Link.
saved-deleted = { $name } wurde gelöscht.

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

## Hand-ins

hand-in-link = Schicke zum Abgeben diesen Link an deine Lehrkraft
hand-in-note = Der Link enthält, was du gemacht hast; beim Öffnen wird das Ergebnis neu berechnet. Er ist zum Üben gedacht und schützt nicht vor Schummeln.
hand-in-no-task = Der Link enthält weder Startwert noch Ziel, deshalb ist die gestellte Aufgabe unbekannt.
outcome-not-reached = Die Züge erreichen das Ziel nicht.
outcome-answered = { $right } von { $hands } richtig.
outcome-unfinished = Die Runde ist nicht beendet.
outcome-cracked = In { $predictions } Versuchen geknackt, { $hints ->
    [0] ohne Tipp.
    [one] mit { $hints } Tipp.
   *[other] mit { $hints } Tipps.
}
outcome-not-cracked = Der Code ist nicht geknackt.
task = Aufgabe
task-crack = Code knacken: { $level }, Startwert { $seed }
task-game = Ziel: { $target }
task-practice = { $role }, { $convention }, Startwert { $seed }, Hände { $first } bis { $last }

## For teachers. In an activity and its answer, each line is a paragraph.

teach-tab = Für Lehrkräfte
teach-title = Unterrichten mit Parlour
teach-lead = Jede Aufgabe dauert etwa zwanzig Minuten, am Handy oder Laptop. Der Link für die Klasse blendet die Antwort aus. Am Beamer schalten Sie mit Presenter oder Pfeiltasten weiter.
activity-students = Link für die Klasse
activity-projector = Beamer
activity-hand-out = Verteilen: QR-Code und Link
activity-explain = Am Beamer erklären
pigeonholes-title = Wo steckt die Nachricht?
pigeonholes =
    Führen Sie den Fünf-Karten-Trick vor; jemand aus der Klasse hält das Handy. Fragen Sie dann, wie vier Karten mit ihren 24 Reihenfolgen eine von 48 bestimmen können.
    In Partnerarbeit gibt die Klasse Esme selbst gewählte Hände und sucht den fehlenden Faktor zwei.
pigeonholes-answer =
    Die Assistentin wählt auch, welche Karte sie versteckt. Nach dem Schubfachprinzip haben zwei von fünf Karten dieselbe Farbe, und eine davon liegt höchstens sechs Schritte nach der anderen. Die übrigen drei Karten haben sechs Reihenfolgen.
    Vertiefung: Warum geht es mit höchstens 124 Karten?
cracking-title = Den Code knacken
cracking =
    Esme hat eine neue, geheime Regel, dieselbe für die ganze Klasse. Lassen Sie Esmes Beispiele sortieren und Experimente planen: Was ist die einfachste Hand, mit der sich eine Vermutung prüfen lässt?
    Wer fünfmal in Folge richtig liegt, hat den Code geknackt und erhält einen Link zum Abgeben. Der Link für die Klasse enthält keine Tipps. Geben Sie sie nach und nach; Sie finden sie über den Link unter „Antwort“.
cracking-answer =
    Die Karte { $place } hat die Farbe der versteckten Karte. Die anderen drei, nach Wert klein (S), mittel (M) und groß (L), geben an, ob man von ihr 1, 2, …, 6 Schritte aufwärts zählt: { $orders }.
    Vertiefung: die Stufe „Schwer“. Mit wie wenigen Experimenten lässt sich die Tabelle bestimmen?
race-title = Wettlauf zur fünften Karte
race =
    Sobald die Klasse die Methode kennt, nennen alle die versteckte Karte in denselben fünf Händen und erfahren nur, ob es richtig oder falsch war.
    Am Ende erhalten alle einen Link zum Abgeben.
race-answer =
    Die dritte Karte gibt die Farbe an. Die anderen drei, als klein (S), mittel (M) und groß (L), geben an, wie viele Schritte man von ihr aufwärts zählt: SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6.
    Vertiefung: Die Rolle der Assistentin ist schwerer. Warum?
invariants-title = Beweisen, dass es nicht geht
invariants =
    Im Hummer-Spiel beginnen alle mit demselben Ziel aus sechs Karten und können ihre Züge abgeben. Wer braucht die wenigsten?
    Lassen Sie dann neue Ziele spielen. Hält jemand eines für unerreichbar, fragen Sie, wie man sicher sein kann, ohne alles auszuprobieren.
invariants-answer =
    Man addiert für jede Karte Nummer und Position, plus 1, wenn sie offen liegt. Beim Wenden behält jede Summe ihre Parität; beim Abheben bleiben alle Paritäten gleich, oder alle wechseln. Ein Ziel ist also nur erreichbar, wenn seine Summen alle ungerade oder alle gerade sind.
    Vertiefung: Was geht bei fünf Karten schief?
mending-title = Einen Trick verderben und reparieren
mending =
    Die Werkstatt öffnet einen Zehn-Karten-Trick, der immer klappt. Alle ändern eine Zeile so, dass er scheitert, und tauschen mit dem Nachbarn. Der muss ihn reparieren, ohne diese Zeile zurückzuändern.
    Lassen Sie dann herausfinden, wie viel mehr Freiheit der Zuschauer bekommen darf. Welche Stapelgrößen gehen? Wie viele Karten darf er wenden?
mending-answer =
    Jeder gerade Stapel geht, und am Ende liegt die Hälfte offen. Man darf auch jede gerade Anzahl wenden. In beiden Fällen liegen an ungeraden Positionen stets so viele Karten offen wie an geraden. Bei einem ungeraden Stapel oder einem ungeraden Block gilt das nicht mehr.
    Vertiefung: Setzen Sie in einem verdorbenen Trick „find 2“ vor die Behauptung. Kann Parlour ihn reparieren?
geometry-title = Das größte Deck bauen
geometry =
    Auf jeder Karte stehen drei Buchstaben. Je zwei Karten müssen genau einen gemeinsam haben, und kein Buchstabe darf auf allen stehen. Die Klasse ergänzt die zwei vorgegebenen Karten, bis keine mehr passt.
    Lassen Sie die Größe für vier Symbole pro Karte vorhersagen, dann für acht.
geometry-answer =
    Jedes der k Symbole einer Karte steht auf höchstens k − 1 anderen Karten. Es gibt also höchstens k(k − 1) + 1 Karten: 7, 13 und 57.
    Vertiefung: Drucken Sie ein Deck mit den Vokabeln dieser Woche.
randomness-title = Wie sieht Zufall aus?
randomness =
    Lassen Sie schätzen, wie weit der höchste Balken bei 100 Ziffern von 10 % abweicht, wie weit bei 10.000 und bei einer Million. Dann wird nachgesehen. Wie lautet die Regel?
    Lassen Sie alle ihren Geburtstag suchen, erst vierstellig, dann sechsstellig.
randomness-answer =
    Bei hundertmal so vielen Ziffern sinkt die Abweichung der Balken von 10 % auf etwa ein Zehntel.
    Vertiefung: Beweist das, dass die Ziffern zufällig sind?
faking-title = Lässt sich Zufall fälschen?
faking =
    Alle tippen hundert Ziffern, so zufällig sie können, ohne auf die Diagramme zu sehen. Wessen Anzahlen sind am gleichmäßigsten?
    Vergleichen Sie dann das Gitter und die Serien mit denen von π. Was verrät einen Menschen? Spielen Sie danach „Welche Folge ist π?“.
faking-answer =
    Die Anzahlen überführen selten jemanden, die Reihenfolge schon. Von hundert Zufallsziffern wiederholen etwa zehn die vorige, und in mehr als der Hälfte der Fälle kommen drei gleiche in Folge vor. Menschen meiden beides und bevorzugen benachbarte Tasten.
    Vertiefung: π besteht hier jeden Test. Ist es deshalb zufällig?
groups-title = Der Monat ohne Geburtstage
groups =
    Sammeln Sie Geburtsmonat und Schulwegdauer der ganzen Klasse in einer Tabelle und fügen Sie sie ein. Lassen Sie Anzahl und Mittelwert für jeden Monat vorhersagen.
    Was sollte die Summe für einen Monat sein, in dem niemand geboren ist? Und der Mittelwert?
groups-table =
    Monat,Minuten
    Mai,20
    Juni,35
    Mai,10
groups-months = April,Mai,Juni
groups-answer =
    Die Summe ist 0, und einen Mittelwert gibt es nicht. Wählen Sie „{ sort-given }“ und geben Sie die zwölf Monate an, um das zu sehen.
    Vertiefung: Inwiefern ist das Histogramm von π dieselbe Operation?

marking-title = Abgaben auswerten
marking = Wer das Hummer-Spiel gewinnt, den Code knackt oder unter „Üben“ eine Runde mit Startwert beendet, erhält einen Link. Fügen Sie hier die Links der Klasse ein. Jeder wird nachgespielt, und nichts verlässt dieses Gerät.
marking-field = Ein Name und ein Link pro Zeile
marking-honest = Das ist zum Üben gedacht und schützt nicht vor Schummeln. Ein Ergebnis lässt sich zwar nicht einfach eintippen, aber man kann einen fremden Link kopieren, es erneut versuchen oder die Antwort nachsehen.
marking-no-link = Zu diesem Namen gibt es keinen Link zu Parlour.
marking-not-a-hand-in = Der Link führt zu keiner Seite mit Abgaben.
marking-unnamed = Ohne Namen, Zeile { $line }
marking-too-long = Erlaubt sind höchstens { $megabytes } MB und { $most } Abgaben. Fügen Sie jede Klasse einzeln ein.
marking-tasks-differ = Die Abgaben gehören zu { $count } verschiedenen Aufgaben. Prüfen Sie, ob alle die gestellte Aufgabe bearbeitet haben.

embedding-title = Eine Demo in Ihre Unterlagen einbetten
embedding-steps =
    Öffnen Sie eine Demo und richten Sie sie so ein, wie man sie beim Lesen vorfinden soll. Wenn Sie ein Beispiel vorführen möchten, machen Sie dessen Züge.
    Drücken Sie *Teilen*. Entfernen Sie den Haken bei *Antworten*, um diese auszublenden, und bei *Text* und *Einstellungen*, damit nur eine Abbildung zum Ausprobieren bleibt. Die Vorschau zeigt das Ergebnis.
    Kopieren Sie einen Codeschnipsel und fügen Sie ihn in Ihre Unterlagen ein. Auf einer Lernplattform nehmen Sie dazu die HTML-Ansicht des Editors.
embedding-which = Nehmen Sie das Element, wo immer Skripte erlaubt sind: Es passt sich dem Inhalt an, übernimmt das Design Ihrer Seite und löst das Ereignis „parlour.result“ aus, wenn jemand fertig ist. Der HTML-Frame funktioniert überall sonst, mit fester Höhe. Beide werden mit den Unterlagen gedruckt.
embedding-figures = Für Folien, LaTeX und Prüfungen speichert „Teilen“ die Karten, Uhren, Ebenen und Diagramme auch als SVG oder PNG.
embedding-by-hand = Links selbst schreiben
embedding-parameters = Jeder Parameter ist auch ein Attribut des Elements
embedding-answers = Blendet Erklärungen, Tipps, Lösungen und die Links dorthin aus
embedding-bare = Lässt Überschriften und Text sowie Größen und Schalter weg
embedding-only = Zeigt nur diese Teile
embedding-step = Ein Beispiel, das man Zug für Zug durchgeht
embedding-seed = Gibt allen dieselben Karten
embedding-theme = Passt zu dunklen Unterlagen
embedding-big = Füllt das Beamerbild
embedding-lesson = Eine ganze so gebaute Lektion als Vorlage
parameter = Parameter
effect = Wirkung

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
