### German. This translation is model-made, and has not been checked by native speakers.
### The English files, in locales/en, explain the messages.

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
stage = Bühne
stage-bad-link = Ein Teil dieses Links war nicht verwendbar. Verlasse die Bühne, um zu sehen, welcher.
moves-too-many = Erlaubt sind höchstens { $most } Züge.
game-reached = { $moves ->
    [one] In { $moves } Zug erreicht.
   *[other] In { $moves } Zügen erreicht.
}
how-many = Wie viele
function-count = Anzahl
sort-given = Vorgegebene zuerst
saved = { $name } wurde gespeichert.
saved-replaced = Die frühere Fassung von { $name } wurde überschrieben.
saved-deleted = { $name } wurde gelöscht.
name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
library-no-name = Gib zuerst einen Namen ein.
library-open = Öffnen
library-copy = Kopieren
library-rename = Umbenennen
library-new-name = Neuer Name
library-count = ({ $count } gespeichert)
library-copied = { $name } wurde als { $copy } kopiert.
library-renamed = { $name } heißt jetzt { $new }.
library-name-taken = Der Name { $name } ist vergeben. Wähle einen anderen.
library-removed = Zuletzt entfernt
library-was-deleted = gelöscht
library-was-overwritten = überschrieben
library-was-a-draft = nie gespeichert
library-bring-back = Zurückholen
library-restored = { $name } wurde zurückgeholt.
library-set-aside = Was du vorher hattest, steht unter „Zuletzt entfernt“.
library-gone = Das liegt nicht mehr auf diesem Gerät.
library-refused = Der Speicher dieses Browsers ist voll oder ausgeschaltet, deshalb wurde nichts gespeichert oder geändert. Sichere stattdessen einen Link oder eine Datei.
library-unreadable = Das Gespeicherte ließ sich nicht lesen, deshalb wurde nichts geändert.
library-has-unreadable = Ein Teil des Gespeicherten ließ sich nicht lesen. Er ist beschädigt oder stammt aus einem neueren Parlour und bleibt unverändert.
effect = Wirkung
header = Die erste Zeile ist die Kopfzeile
column = Spalte { $number }

## The pages’ tabs and titles

perform-title = Der Fünf-Karten-Trick
mind-title = Esme liest deine Gedanken
crack-title = Knacke den Code
decode-title = Finde die fünfte Karte
how-title = So geht der Trick
practice-title = Übe den Trick
kleber-title = Der Trick mit 124 Karten
explore-title = Abheben und zwei wenden
baby-title = Baby Hummer
ten-title = Der Zehn-Karten-Trick
royal-title = Royal Hummer
game-title = Erreiche das Ziel
solve-title = Finde die Züge
pairs-title = Ein gemeinsames Symbol
check-title = Prüfe ein Deck
make-title = Bastle dein eigenes Deck
play-title = Finde den Treffer
plane-title = Karten sind Geraden
pi-title = Die Ziffern von π
guess-title = Welche Folge ist π?
key-title = Gruppieren nach Schlüssel
shelf-title = Wähle einen Trick
trick-title = Spiele einen Trick
write-title = Schreibe einen Trick
learn-title = Einen Trick lernen
shuffles-title = Der Mischtisch
teach-tab = Für Lehrkräfte
tab-watch = Zusehen
tab-look = Ansehen
tab-choose = Wählen
tab-guess = Raten
tab-try = Probieren
tab-play = Spielen
tab-why = Warum
tab-learn = Lernen
tab-perform = Vorführen
tab-own-trick = Dein Trick
tab-write = Schreiben
tab-make = Basteln
tab-own-table = Deine Daten
way-on = Wie geht es weiter?
contents-title = Alle Seiten
watch-title = Der Fünf-Karten-Trick, vorgeführt
about-home = Denk an eine Karte, und Esme nennt sie.
about-contents = Alles in Parlour, in einer Liste.
about-teach = Unterrichtsstunden, kurze Aufgaben und Demos für dein Skript.
about-lesson = Schritt für Schritt, so wie die Klasse es sieht.
about-plan = Zeitplan, Erklärungen, Lösungen und ein Arbeitsblatt.
about-watch = Der Zauberer sieht vier Karten und nennt die fünfte.
about-perform = Führ ihn vor: Du zauberst, und das Handy assistiert.
about-mind = Andersherum vorführen: Das Handy nennt die Karte.
about-crack = Findest du das Geheimnis selbst heraus?
about-decode = Tippe vier Karten an und sieh, auf welche Karte sie zeigen.
about-how = Das Geheimnis, Schritt für Schritt.
about-practice = Werde schnell genug, um ihn Freunden zu zeigen.
about-kleber = Derselbe Trick klappt mit viel mehr Karten.
about-explore = Misch die Karten selbst. Was ändert sich nie?
about-baby = Misch vier Karten, wie du willst: Deine fällt trotzdem auf.
about-ten = Sag voraus, wie freies Mischen ausgeht, oder entwirf dein eigenes Ende.
about-royal = Zwanzig wirre Karten enden in einem Royal Flush.
about-game = Ein Rätsel: Erreiche das Muster, oder erkenne, dass es nicht geht.
about-solve = Leg ein Muster fest und sieh die Züge dorthin.
about-why = Was das Mischen nicht ändern kann, mit Beweis.
about-pairs = Wähle zwei Karten. Genau ein Bild ist auf beiden.
about-check = Prüfe ein eigenes Deck und repariere es.
about-make = Drucke ein Deck mit eigenen Wörtern oder Fotos.
about-play = Spiel gegen die Uhr oder zu zweit.
about-plane = Sieh, warum zwei Karten immer genau einen Treffer haben.
about-shelf = Wähle einen anderen Trick, der von selbst klappt.
about-trick = Sei das Publikum, am Bildschirm oder mit echten Karten.
about-write = Erfinde einen Trick und finde heraus, ob er immer klappt.
about-learn = Was du tust und sagst, und eine Probe.
about-shuffles = Wiederhole eine Mischart, bis die Reihenfolge zurückkehrt.
about-pi = Zähle bis zu zehn Millionen Ziffern, oder fälsche selbst welche.
about-guess = Kannst du π von einer Fälschung unterscheiden?
about-key = So wie die Ziffern gezählt werden, geht es mit jeder Tabelle.
teach-title = Unterrichten mit Parlour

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
storage-unreadable = Etwas, das dieser Browser gespeichert hat, ließ sich nicht lesen. Es ist beschädigt oder stammt aus einem neueren Parlour und bleibt unverändert. Änderungen daran gelten nur, bis die Seite geschlossen wird.
footer-credits = Kein Konto, kein Tracking: Deine Eingaben bleiben auf diesem Gerät. Nach Artikeln von Eugene McDonnell, Richard Smith und Neeldhara Misra und einem Blogbeitrag über Spot It. { pictures-credit }
open-in-parlour = In Parlour öffnen
no-page-title = Seite nicht gefunden
no-page = Eine Seite { $path } gibt es nicht.
no-page-link = Alle Seiten ansehen

big = Für den Beamer
full-screen = Vollbild für den Beamer
leave-projector = Beamer-Ansicht verlassen
way-back = ← Zurück zu „{ $title }“

share = Teilen
share-show = Anzeigen
share-parts = Teile einzeln wählen
share-alone = Nur einen Teil zeigen
share-all-ticked = Nein, alle angehakten
share-start = Start
start-as-it-is = So wie jetzt
start-stepping = Zug für Zug
start-afresh = Ganz neu
share-preview = Vorschau der Einbettung
share-preview-size = Bei { $width } px Breite ist die Demo { $height } px hoch:
share-element = Element
share-copy-element = Element kopieren
figure = Abbildung
figure-cards = Die Karten
figure-failed = Dieser Browser konnte die Abbildung nicht zeichnen. Versuche das andere Format.
save-svg = Als SVG speichern
save-png = Als PNG speichern
share-title = Diese Seite teilen
share-more = Einbetten, Teile wählen oder eine Abbildung speichern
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
part-set-up = Vorbereitung
part-patter-and-steps = Vortrag und Schritte
part-rehearsal = Probe
part-crib = Spickzettel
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
part-lessons = Die Stunden
part-plan = Zeiten und Antworten
part-embedding = Anleitung zum Einbetten

## Links and typed values

link-refused = „{ $name }“ aus dem Link wurde nicht verwendet. { $cause }
not-a-choice = { $text } steht nicht zur Wahl. Möglich: { $values }.
count-range = Gib eine ganze Zahl von { $least } bis { $most } ein.
count-not-whole = { $text } ist keine ganze Zahl. { $advice }
count-negative = { $text } ist negativ. { $advice }
count-too-small = { $text } ist zu klein. { $advice }
count-too-large = { $text } ist zu groß. { $advice }

## Home

home-title = Die Mathematik von Kartentricks und Spielen
home-lead = Jeder Trick hier ist Mathematik. Sieh ihn dir an, probiere ihn aus, versteh ihn und mach ihn zu deinem.
home-perform = Jetzt den Fünf-Karten-Trick vorführen
home-esme = Nenne die fünfte Karte
home-esme-blurb = Vier Karten sehen und die fünfte wissen. Schau erst zu, und mach es dann selbst.
home-hummer = Misch, so viel du willst
home-hummer-blurb = Abheben und zwei Karten wenden, immer wieder. Eines ändert sich nie.
home-trick = Tricks, die von selbst klappen
home-trick-blurb = Spiele die Klassiker oder schreibe in einem Dutzend Zeilen deinen eigenen. Parlour beweist, dass er immer klappt.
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
joker = Joker
picker = Die 52 Karten. Mit den Pfeiltasten wechselst du zwischen ihnen.
picker-card = { $rank ->
    [1] { $index }, { $card }
    [11] { $index }, { $card }
    [12] { $index }, { $card }
    [13] { $index }, { $card }
   *[other] { $suit } { $index }
}
cards-unknown = { $text } (Nr. { $place }) ist keine Karte. Gib Farbe und Wert an, etwa Karo-Dame, B♠ oder 10H.
cards-repeated = { $text } wiederholt sich: { $card } ({ $code }) kommt zweimal vor.
cards-joker = Karte { $place } ist ein Joker. Nimm die Joker heraus und ziehe eine andere Karte.
cards-wrong-count = { $found ->
    [one] Das ist { $found } Karte. Nötig: genau { $wanted }.
   *[other] Das sind { $found } Karten. Nötig: genau { $wanted }.
}

## A packet of cards

top = oben
face-down = verdeckt
card-face-up = { $card }, offen
card-face-down = { $card }, verdeckt
card-at = Position { $position }: { $card }
nothing-moved = Nichts bewegt
cut = { $count } abheben
turn = { $count } wenden
turn-two = Zwei wenden
flip = Umdrehen
flip-position = Position { $position } umdrehen
flip-every-second = Jede zweite umdrehen
carry = Von Position { $from } nach { $to } schieben
one-card-fewer = Eine Karte weniger
one-card-more = Eine Karte mehr
move-left = Nach links
move-right = Nach rechts
xray = Röntgen
circle = Kreis
perform-speak = Vorlesen
tau-label = τ { $tau }

## Users' text and files

open-file = Datei öffnen
source-hint = Hier schreiben, einfügen oder eine Datei ablegen
source-kept = Zu lang für einen Link, deshalb in diesem Browser gespeichert. Safari kann den Text nach einer Woche ohne Besuch löschen.
source-save = Kopie speichern
source-not-kept = Der Text war zu lang für einen Link und liegt nicht auf diesem Gerät.
images-not-kept = Ein Link enthält keine Fotos, und diese liegen nicht auf diesem Gerät. Eine Deck-Datei enthält sie.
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
file-encoding = Zeichenkodierung
file-hidden-rows = { $count ->
    [one] { $count } ausgeblendete Zeile wurde weggelassen. Um sie zu verwenden, blende sie ein und speichere erneut.
   *[other] { $count } ausgeblendete Zeilen wurden weggelassen. Um sie zu verwenden, blende sie ein und speichere erneut.
}
file-hidden-columns = { $count ->
    [one] { $count } ausgeblendete Spalte wurde weggelassen.
   *[other] { $count } ausgeblendete Spalten wurden weggelassen.
}
file-uncalculated = { $count ->
    [one] Die Formel in Zeile { $row } hat kein gespeichertes Ergebnis. Öffne die Datei in einer Tabellenkalkulation und speichere sie erneut.
   *[other] { $count } Formeln haben kein gespeichertes Ergebnis, die erste in Zeile { $row }. Öffne die Datei in einer Tabellenkalkulation und speichere sie erneut.
}
file-only-values = Diese Dateiart liefert nur die Werte: 50 % kommt als 0.5, und ausgeblendete Zeilen zählen mit. Falls das stört, speichere sie als .xlsx oder füge die Zellen ein.
skipped-titles = Als Titel übersprungen: { $lines }.
so-many-more = { $count ->
    [one] { $count } weiteres
   *[other] { $count } weitere
}
saving = Datei wird vorbereitet …
try-again = Erneut versuchen
work-cancelled = Abgebrochen. Dein Text ist unverändert.
work-cannot-start = Der zuständige Teil von Parlour ließ sich nicht laden oder starten. Prüfe die Verbindung und versuche es erneut.
work-out-of-memory = Der Arbeitsspeicher dieses Geräts reicht nicht. Versuche es mit einem kleineren Teil der Daten.
save-csv = Als CSV speichern
export-fold = Speichern oder exportieren
read-another-way = Anders lesen
work-it-out = Automatisch
skip-lines = Titelzeilen überspringen
match-case = Groß/klein unterscheiden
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

## Hand-ins

hand-in-link = Schicke zum Abgeben diesen Link an deine Lehrkraft
hand-in-note = Der Link enthält, was du gemacht hast; beim Öffnen wird das Ergebnis neu berechnet. Er ist zum Üben gedacht und schützt nicht vor Schummeln.
hand-in-no-task = Der Link sagt nicht, welche Karten oder welches Ziel vorgegeben waren.
outcome-not-reached = Die Züge erreichen das Ziel nicht.
outcome-rightly-impossible = Zu Recht für unmöglich erklärt.
outcome-wrongly-impossible = Für unmöglich erklärt, aber es geht.
outcome-built = Ein volles Deck mit { $cards } Karten.
outcome-not-built = Das ist kein volles Deck.
outcome-followed = { $right } von { $checks } Punkten.
outcome-open = { $count ->
    [one] { $count } Schritt ist offen.
   *[other] { $count } Schritte sind offen.
}
task-deck = Ein volles Deck mit { $size } Symbolen je Karte bauen
marking-no-rule = Der Link nennt keine Regel, die Aufgabe ist also unbekannt.
task-from = Von der Person, die diesen Link erstellt hat
task-field = Eine Frage, die über der Demo steht
task-too-long = Die Frage überschreitet die Grenze von { $most } Zeichen.
lesson-page = Eine Unterrichtsstunde
lesson-plan = Stundenplanung
outcome-answered = { $right } von { $hands } richtig.
outcome-unfinished = Die Runde ist nicht beendet.
outcome-cracked = In { $predictions } Versuchen geknackt, { $hints ->
    [0] ohne Tipp.
    [one] mit { $hints } Tipp.
   *[other] mit { $hints } Tipps.
}
outcome-not-cracked = Der Code ist nicht geknackt.
