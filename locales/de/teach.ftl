## For teachers. In an activity and its answer, each line is a paragraph.

task = Aufgabe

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
marking-field = Eine Tabelle, ein Chat, oder ein Name und ein Link je Zeile
marking-name-column = Die Namen stehen in
marking-link-column = Die Links stehen in
marking-header-below = Die Kopfzeile steht in Zeile { $line }. Was darüber steht, wurde weggelassen.
marking-chat = Das wurde als Chat gelesen. Nachrichten ohne Link wurden übergangen.
marking-named-on = Der Link in Zeile { $link } hat keinen Namen, dieser stammt aus Zeile { $name }.
marking-honest = Das ist zum Üben gedacht und schützt nicht vor Schummeln. Ein Ergebnis lässt sich zwar nicht einfach eintippen, aber man kann einen fremden Link kopieren, es erneut versuchen oder die Antwort nachsehen.
marking-csv-headings = Name,Seite,Aufgabe,Ergebnis,Punkte,von,Link
marking-no-link = Zu diesem Namen gibt es keinen Link zu Parlour.
marking-not-a-hand-in = Der Link führt zu keiner Seite mit Abgaben.
marking-unnamed = Ohne Namen, Zeile { $line }
marking-too-long = Erlaubt sind höchstens { $megabytes } MB und { $most } Abgaben. Fügen Sie jede Klasse einzeln ein.
marking-tasks-differ = Die Abgaben gehören zu { $count } verschiedenen Aufgaben. Prüfen Sie, ob alle die gestellte Aufgabe bearbeitet haben.

embedding-title = Eine Demo in Ihre Unterlagen einbetten
embedding-steps =
    Öffnen Sie eine Demo und richten Sie sie so ein, wie man sie beim Lesen vorfinden soll. Wenn Sie ein Beispiel vorführen möchten, machen Sie dessen Züge.
    Drücken Sie *Teilen*, dann *Einbetten*. Entfernen Sie den Haken bei *Antworten*, um diese auszublenden, und bei *Text* und *Einstellungen*, damit nur eine Abbildung zum Ausprobieren bleibt. Die Vorschau zeigt das Ergebnis.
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
