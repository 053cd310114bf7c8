## For teachers. In an activity and its answer, each line is a paragraph.

task = Aufgabe

teach-lead = Drei Stunden zu 45 Minuten, ab 13 Jahren, für Handy oder Laptop. Darunter stehen kürzere Aktivitäten und die Auswertung der Abgaben.
teach-activities = Aktivitäten für zwanzig Minuten
lesson-try = Als Schüler ausprobieren
lesson-demo = Die Demo zu diesem Schritt
lesson-skip = Vorerst überspringen
lesson-hint = Gib mir einen Tipp
lesson-right = Richtig.
lesson-wrong = Das ist es nicht. Versuche es noch einmal.
lesson-fell-short = Lies unten die Methode und übe mit weiteren Händen. Sie zählen nicht.
lesson-hints = Tipps: { $hints }
lesson-over = Die Stunde ist zu Ende. Zu übersprungenen Schritten kannst du zurückgehen.
lesson-for = Sie dauert { $minutes } Minuten, ab 13 Jahren, mit einem Handy oder Laptop je Kind oder Paar.
lesson-print = Arbeitsblatt drucken
lesson-steps = Zeiten, Impulse und Antworten
lesson-minutes = { $from }–{ $to } Min.
lesson-answer = Antwort: { $answer }.
lesson-notice = Was mir aufgefallen ist, und warum
lesson-wrong-ideas-title = Häufige Fehlvorstellungen
lesson-marks = Am Ende hat jedes Kind einen Link für die Auswertung auf der Seite für Lehrkräfte. Eine Frage zählt beim ersten Versuch, ein Rätsel, wenn es gelöst ist.
lesson-title = { $name ->
    [invariants] Was Mischen nicht ändern kann
    [geometry] Die Geometrie von Spot It
    [impossible] Beweisen, dass es nicht geht
   *[other] Der Fünf-Karten-Trick
}
lesson-aim = { $name ->
    [invariants] Die Klasse findet, was beim Mischen gleich bleibt, und beweist damit, dass ein Trick immer klappt und ein Rätsel unlösbar ist.
    [geometry] Die Klasse baut ein kleines Deck mit genau einem Treffer je Paar, sieht es als Punkte und Geraden und zählt, wie groß ein Deck sein kann.
    [impossible] Die Klasse lernt, warum eine Invariante beweist, was Probieren nicht kann.
   *[other] Die Klasse entdeckt mit Reihenfolgen und dem Schubfachprinzip, wie vier Karten eine fünfte verraten, und führt es dann vor.
}
lesson-needs = { $name ->
    [five-cards] Bekannt sein müssen die vier Farben und 13 Werte eines Kartenspiels und das Multiplizieren.
    [geometry] Bekannt sein muss, dass zwei Punkte eine Gerade festlegen. Das Spiel muss niemand kennen.
   *[other] Bekannt sein müssen gerade und ungerade Zahlen und dass ein Buchstabe für eine Zahl stehen kann.
}
lesson-wrong-ideas = { $name ->
   *[invariants]
        „Ich habe alles probiert.“ Fragen Sie, wie viele Zugfolgen es gibt. Es sind unendlich viele.
        „Passt die Invariante, geht es auch.“ Eine Invariante schließt nur aus. Das letzte Ziel besteht den ersten Test und ist doch unmöglich.
        „Ungerade meint die Zahl auf der Karte.“ Gemeint ist die Position, von oben gezählt.
    [five-cards]
        „Vier Karten haben 4 × 4 Reihenfolgen.“ Keine Karte kommt zweimal vor. Lassen Sie zuerst die Reihenfolgen von dreien aufzählen.
        „Zwei einer Farbe sind nur wahrscheinlich.“ Verlangen Sie eine Hand ohne ein solches Paar.
        „Man zählt von der kleineren Karte.“ Von der 2 zur Dame sind es zehn Schritte, also zeigt Esme die Dame und zählt drei.
    [geometry]
        „Mehr Buchstaben erlauben mehr Karten.“ Jede neue Karte muss die erste in einem ihrer Buchstaben treffen, also ist bei sieben Schluss.
        „Geraden müssen gerade aussehen.“ Hier ist eine Gerade nur eine Menge von Punkten und darf über den Rand laufen.
        „Die Formel liefert immer ein Deck.“ Sie liefert nur eine Schranke. Kein volles Deck hat sieben Bilder je Karte.
}
lesson-step = { $name ->
   *[mind]
        Ich hatte fünf Karten und habe die 8♥ versteckt. Zeige dem Handy nur die anderen vier, in dieser Reihenfolge: 3♥, K♣, 2♠, 7♦.
        + Es hat meine Karte nie erfahren. Woher wusste es sie?
        - Gut geraten
        - Die Reihenfolge der Karten ist ein Code
        - Die Auswahl der Karten ist ein Code
        = Merke dir deine Vermutung. Jetzt prüfst du sie.
        @ Führen Sie den Trick zuerst mit echten Karten vor, ein Kind hält das Handy. Sammeln Sie Vermutungen, ohne zu werten.
    [orders]
        Jetzt wählst du. Tippe fünf Karten an. Esme zeigt vier und versteckt eine.
        + In wie vielen Reihenfolgen können vier Karten liegen?
        - 4
        - 16
        - 24
        - 48
        > Wie viele Karten können vorn liegen? Wie viele bleiben dann für den zweiten Platz?
        > Multipliziere: 4 × 3 × 2 × 1.
        = Versteckt sein können aber 48 Karten, die Reihenfolge allein reicht also nicht. Esme wählt auch, welche Karte sie versteckt.
        @ Es gibt 24 Botschaften und 48 Karten. Wo steckt der Rest?
    [suit]
        Probiere mindestens drei Hände. Die Tabelle behält sie, die versteckte Karte steht zuletzt.
        + Welche Karte hat immer dieselbe Farbe (♣ ♦ ♥ ♠) wie die versteckte?
        - Die erste
        - Die zweite
        - Die vierte
        - Keine
        > Achte nur auf die Zeichen, nicht auf die Zahlen.
        > Vergleiche in jeder Zeile die erste Spalte mit der letzten.
        = Die erste Karte verrät die Farbe. Damit bleiben zwölf mögliche Karten.
        @ Arbeitet zu zweit. Eine Person hat eine Idee, die andere sucht eine Hand, die sie widerlegt.
    [pigeonholes]
        Dafür braucht die Hand zwei Karten einer Farbe.
        + Können fünf Karten fünf verschiedene Farben haben?
        - Ja, aber selten
        - Nie
        > Wie viele Farben gibt es?
        > Gib vier Karten je eine Farbe. Was bleibt für die fünfte?
        = Es gibt nur vier Farben, also teilen sich zwei von fünf Karten eine. Das ist das Schubfachprinzip.
        @ Fünf Socken, vier Schubfächer. Ist das wahrscheinlich oder sicher?
    [clock]
        Lege die 13 Karten einer Farbe auf eine Uhr. Esme darf jede der beiden verstecken und zählt von der anderen im Uhrzeigersinn.
        + Wie viele Schritte braucht sie höchstens, wenn sie klug wählt?
        - 4
        - 6
        - 7
        - 12
        > Von 2 bis 10 sind es acht Schritte. Wie viele sind es von 10 weiter bis 2?
        > Beide Wege ergeben zusammen 13. Können beide 7 oder mehr sein?
        = Beide Wege ergeben 13, also ist einer höchstens 6. Zu senden bleibt nur eine Zahl von 1 bis 6.
        @ Nennt zwei Karten einer Farbe. Ich komme in höchstens sechs Schritten von einer zur anderen.
    [code]
        Die anderen drei Karten sind klein (S), mittel (M) und groß (L). Ihre sechs Reihenfolgen stehen für 1 bis 6. Das Ass ist niedrig.
        + Esme zeigt 4♠, 9♥, 2♦, D♣. Welche Karte ist versteckt?
        - 5♠
        - 7♥
        - 7♠
        - 10♠
        > Die erste Karte gibt die Farbe und den Start zum Zählen.
        > Von 9, 2 und Dame ist die 9 mittel und die 2 klein. Suche MSL in der Tabelle.
        = MSL ist 3, und drei Schritte nach der 4♠ kommt die 7♠.
        @ Farbe, Reihenfolge, zählen. Lösen Sie eine Hand laut gemeinsam.
    [magician]
        Jetzt zauberst du. Nenne in drei Händen die versteckte Karte.
        > Die erste Karte gibt die Farbe. Zähle von ihr weiter, nach dem König kommt das Ass.
        > Die anderen drei geben die Schritte: SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6. Das Ass ist niedrig.
        > Bei gleicher Zahl gilt ♣ ♦ ♥ ♠, von klein nach groß.
        = Das ist der ganze Trick. Bring ihn jemandem bei, dann geht er ohne Handy.
        @ Wer fertig ist, probiert es zu zweit mit echten Karten.
    [ten]
        Mische diese zehn Karten, so viel du willst. Drehe dann jede zweite um. Ich sage voraus: Genau fünf liegen offen.
        + Probiere es zweimal. Könntest du meine Vorhersage je schlagen?
        - Ja, mit mehr Mischen
        - Ja, mit den richtigen Zügen
        - Nein, nie
        = Merke dir deine Vermutung. Zur Klärung suchen wir etwas, das Mischen nicht ändern kann.
        @ Schreiben Sie vorab „fünf“ an die Tafel. Fragen Sie dann, wer etwas anderes hat.
    [even]
        Fang kleiner an. Hebe diese vier Karten ab, wende zwei und zähle die offenen.
        + Welche Anzahl offener Karten bekommst du nie?
        - 0
        - 2
        - 3
        - 4
        > Abheben dreht nichts um. Was macht das Wenden von zweien mit der Anzahl?
        > Sie steigt um 2, sinkt um 2 oder bleibt. Begonnen hast du bei 0.
        = Die Anzahl ist immer gerade. Was kein Zug ändern kann, heißt Invariante.
        @ Wer hatte eine offene Karte? Drei? Ist das nur Pech?
    [counts]
        Hier werden die offenen Karten getrennt gezählt: an ungeraden und an geraden Positionen. Mische und beobachte.
        + Was gilt immer für die beiden Anzahlen?
        - Sie ergeben 6
        - Sie sind gleich
        - Beide sind gerade
        > Notiere beide Anzahlen nach jedem von fünf Zügen.
        > Zwei Nachbarn haben immer eine ungerade und eine gerade Position.
        = Wenden ändert beide Anzahlen gleich oder keine. Abheben behält oder tauscht sie. Gleiche Anzahlen bleiben also gleich.
        @ Prüfen Sie gemeinsam drei Fälle: Die obersten zwei sind beide verdeckt, beide offen oder verschieden.
    [five]
        Zurück zu zehn Karten. Angenommen, an ungeraden Positionen liegen zwei offen. Dann auch zwei der fünf an geraden.
        + Drehe die fünf an geraden Positionen um. Wie viele der zehn liegen jetzt offen?
        - 3
        - 4
        - 5
        - 7
        > Drei dieser fünf waren verdeckt.
        > Die ungeraden Positionen zeigen weiter 2. Die geraden zeigen jetzt 3.
        = Mit jeder Zahl k statt 2 ist es k + (5 − k). Die Vorhersage kann also nie scheitern.
        @ Rechnen Sie es auch mit 0, 1 und 3. Dann mit k.
    [reach]
        Bringe deine Karten in die Ziellage, oder tippe „Unmöglich!“, wenn du sicher bist, dass es niemand kann.
        > Dieses Ziel ist erreichbar.
        > Wende zwei. Hebe dann zwei ab und wende wieder. Vergleiche mit dem Ziel.
        = Um zu zeigen, dass etwas geht, genügt es, es zu tun.
        @ Wer hat es geschafft? Mit wie wenigen Zügen?
    [one-down]
        Ein neues Ziel: Nur die oberste Karte ist verdeckt. Erreiche es oder erkläre es für unmöglich.
        > Wie viele Karten liegen am Anfang offen? Wie viele im Ziel?
        > Am Anfang sind es vier, und jeder Zug hält diese Zahl gerade.
        = Langes Probieren beweist das nicht. Was dann?
        @ Lassen Sie zwei Minuten knobeln. Fragen Sie dann, wer sicher ist und warum.
    [proof]
        Diese vier Karten beginnen offen, wie in jenem Rätsel.
        + Was beweist, dass niemand jenes Ziel erreichen kann?
        - Ich habe viele Züge probiert, und keiner ging
        - Die Zahl der offenen bleibt gerade, im Ziel sind es drei
        - Eine Karte lässt sich nicht allein wenden
        > Ein Beweis muss jede Zugfolge erfassen, egal wie lang.
        > Welche Aussage handelt von etwas, das kein Zug ändert?
        = Der Start hat die Eigenschaft, jeder Zug erhält sie, dem Ziel fehlt sie. Das erfasst jeden Versuch.
        @ Die dritte Aussage stimmt, beweist aber nichts: Mehrere Züge können mehr als einer.
    [two-down]
        Entscheide diesmal, bevor du eine Karte berührst. Erreiche das Ziel oder erkläre es für unmöglich.
        > Vier Karten liegen offen, das ist gerade. Du brauchst eine schärfere Invariante.
        > Zähle die offenen an ungeraden und an geraden Positionen. Am Anfang sind beide Anzahlen gleich.
        = Im Ziel liegt eine an ungeraden und drei an geraden Positionen offen, die Anzahlen müssen aber gleich bleiben.
        @ Lassen Sie die Begründung aufschreiben: Start, Züge, Ziel.
    [match]
        Finde das eine Bild, das auf beiden Karten ist. Probiere dann andere Paare.
        + Es gibt 55 Karten. Hat irgendein Paar keinen Treffer oder zwei?
        - Ja, ein paar bestimmt
        - Nein, nie
        = Es kommt bei keinem der 1.485 Paare vor. So ein Deck baust du gleich selbst.
        @ Spielen Sie zwei Runden gegen die Klasse. Wie würdet ihr dieses Deck entwerfen?
    [third]
        Nimm drei Buchstaben je Karte. Zwei Karten müssen genau einen gemeinsam haben. Schreibe eine dritte Karte in eine neue Zeile.
        + Welche passt zu A B C und zu A D E?
        - B C F
        - B D F
        - F G H
        > Tippe jede ein und lies das Urteil.
        > Sie braucht genau einen Buchstaben von jeder der beiden Karten.
        = Sie teilt B mit der einen Karte und D mit der anderen.
        @ A auf jeder Karte ginge, wäre aber langweilig. Darum darf kein Buchstabe auf mehr als dreien stehen.
    [seven]
        Ergänze Karten, bis das Deck vollständig ist. Kein Buchstabe darf auf mehr als drei Karten stehen.
        > Du brauchst nur A bis G. Beginne mit A F G.
        > B hat A und C getroffen. Es fehlen D, E, F und G: Probiere B D F und B E G.
        > Die letzten zwei Karten haben C. D hat G noch nicht getroffen.
        = Sieben Karten, sieben Buchstaben, und für mehr ist kein Platz. Ein solches Deck ist A B C, A D E, A F G, B D F, B E G, C D G, C E F.
        @ Geben Sie auch Papier aus. Wer zuerst fertig ist, sucht eine achte Karte.
    [lines]
        Hier ist dieses Deck noch einmal: jedes Bild ein Punkt, jede Karte eine Gerade. Tippe ein Bild an, um seine Geraden zu sehen.
        + Denke an zwei Bilder. Wie viele Karten haben beide?
        - Keine
        - Genau eine
        - Das hängt von den Bildern ab
        > Probiere drei verschiedene Paare.
        > Wie viele Geraden gehen durch zwei Punkte?
        = Zwei Punkte liegen auf einer Geraden, und zwei Geraden treffen sich in einem Punkt. Dieser Punkt ist der Treffer.
        @ Das Spiel ist Geometrie, in einer Welt ohne Parallelen.
    [thirteen]
        Nimm eine Karte mit vier Bildern. Jede andere Karte teilt genau eines mit ihr, und jedes Bild ist auf drei weiteren Karten.
        + Wie viele Karten sind es insgesamt?
        - 12
        - 13
        - 16
        > Sortiere die anderen Karten nach dem gemeinsamen Bild in vier Stapel.
        > Vier Stapel zu drei Karten, dazu deine Karte.
        = 4 × 3 + 1 ist 13. Mit drei Bildern war es 3 × 2 + 1, also 7.
        @ Zeichnen Sie eine Karte und darunter vier Stapel zu dreien.
    [box]
        Das echte Spiel hat acht Bilder auf jeder Karte.
        + Wie viele Karten könnte es haben?
        - 55
        - 57
        - 64
        > Nimm dieselben Stapel. Jedes Bild ist auf sieben weiteren Karten.
        > Rechne 8 × 7 + 1.
        = Es könnte 57 haben, der Schachtel mit 55 fehlen also zwei.
        @ Zwei weitere Karten gibt es, nur hat sie niemand gedruckt. Können wir sie finden?
    [lost]
        Dieses Deck sollte 13 Karten haben, eine ist verloren. Finde ihre vier Buchstaben und schreibe sie in eine neue Zeile.
        > Im vollen Deck steht jeder Buchstabe auf vier Karten.
        > Zähle jeden Buchstaben. Vier kommen nur dreimal vor.
        > Zwei davon sind B und F.
        = Es ist B F G I. Dasselbe Zählen findet die zwei Karten, die dem echten Spiel fehlen.
        @ Verteilen Sie die Buchstaben, sodass jedes Paar einen zählt.
}
activity-students = Link für die Klasse
activity-projector = Beamer
activity-hand-out = Verteilen: QR-Code und Link
activity-explain = Am Beamer erklären
pigeonholes-title = Wo steckt die Nachricht?
pigeonholes =
    Führen Sie den Fünf-Karten-Trick vor; jemand aus der Klasse hält das Handy. Fragen Sie dann, wie vier Karten mit ihren 24 Reihenfolgen eine von 48 bestimmen können.
    In Partnerarbeit gibt die Klasse Esme selbst gewählte Hände und sucht den fehlenden Faktor zwei.
pigeonholes-task = Gib Esme eigene Hände. Sie zeigt vier Karten und versteckt eine. Was verraten die vier über die fünfte?
pigeonholes-answer =
    Die Assistentin wählt auch, welche Karte sie versteckt. Nach dem Schubfachprinzip haben zwei von fünf Karten dieselbe Farbe, und eine davon liegt höchstens sechs Schritte nach der anderen. Die übrigen drei Karten haben sechs Reihenfolgen.
    Vertiefung: Warum geht es mit höchstens 124 Karten?
cracking-title = Den Code knacken
cracking =
    Esme hat eine neue, geheime Regel, dieselbe für die ganze Klasse. Lassen Sie Esmes Beispiele sortieren und Experimente planen: Was ist die einfachste Hand, mit der sich eine Vermutung prüfen lässt?
    Wer fünfmal in Folge richtig liegt, hat den Code geknackt und erhält einen Link zum Abgeben. Der Link für die Klasse enthält keine Tipps. Geben Sie sie nach und nach; Sie finden sie über den Link unter „Antwort“.
cracking-task = Finde Esmes geheime Regel: zuerst die Farbe, dann die Zahl. Fünf Treffer in Folge knacken sie.
cracking-answer =
    Die Karte { $place } hat die Farbe der versteckten Karte. Die anderen drei, nach Wert klein (S), mittel (M) und groß (L), geben an, ob man von ihr 1, 2, …, 6 Schritte aufwärts zählt: { $orders }.
    Vertiefung: die Stufe „Schwer“. Mit wie wenigen Experimenten lässt sich die Tabelle bestimmen?
race-title = Wettlauf zur fünften Karte
race =
    Sobald die Klasse die Methode kennt, nennen alle die versteckte Karte in denselben fünf Händen und erfahren nur, ob es richtig oder falsch war.
    Am Ende erhalten alle einen Link zum Abgeben.
race-task = Nenne in fünf Händen die versteckte Karte. Die dritte Karte gibt die Farbe. Gib dann deinen Link ab.
race-answer =
    Die dritte Karte gibt die Farbe an. Die anderen drei, als klein (S), mittel (M) und groß (L), geben an, wie viele Schritte man von ihr aufwärts zählt: SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6.
    Vertiefung: Die Rolle der Assistentin ist schwerer. Warum?
invariants-title = Beweisen, dass es nicht geht
invariants =
    Alle bekommen im Hummer-Spiel dieselben drei Ziele und müssen jedes erreichen oder für unmöglich erklären.
    Dann wird nach dem Grund gefragt, und alle geben einen Link ab.
invariants-answer =
    Nur das erste ist erreichbar. Beim zweiten liegt eine ungerade Anzahl offen. Beim dritten liegen an geraden Positionen mehr offen als an ungeraden.
    Man addiert für jede Karte Nummer und Position, plus 1, wenn sie offen liegt. Beim Wenden behält jede Summe ihre Parität; beim Abheben bleiben alle Paritäten gleich, oder alle wechseln. Ein Ziel ist also nur erreichbar, wenn seine Summen alle ungerade oder alle gerade sind.
    Vertiefung: Was geht bei fünf Karten schief?
mending-title = Einen Trick verderben und reparieren
mending =
    Die Werkstatt öffnet einen Zehn-Karten-Trick, der immer klappt. Alle ändern eine Zeile so, dass er scheitert, und tauschen mit dem Nachbarn. Der muss ihn reparieren, ohne diese Zeile zurückzuändern.
    Lassen Sie dann herausfinden, wie viel mehr Freiheit der Zuschauer bekommen darf. Welche Stapelgrößen gehen? Wie viele Karten darf er wenden?
mending-task = Ändere eine Zeile so, dass der Trick scheitert. Kann jemand ihn reparieren, ohne diese Zeile zurückzuändern?
mending-answer =
    Jeder gerade Stapel geht, und am Ende liegt die Hälfte offen. Man darf auch jede gerade Anzahl wenden. In beiden Fällen liegen an ungeraden Positionen stets so viele Karten offen wie an geraden. Bei einem ungeraden Stapel oder einem ungeraden Block gilt das nicht mehr.
    Vertiefung: Setzen Sie in einem verdorbenen Trick „find 2“ vor die Behauptung. Kann Parlour ihn reparieren?
geometry-title = Das größte Deck bauen
geometry =
    Auf jeder Karte stehen drei Buchstaben. Je zwei Karten müssen genau einen gemeinsam haben, und kein Buchstabe darf auf allen stehen. Die Klasse ergänzt die zwei vorgegebenen Karten, bis keine mehr passt.
    Lassen Sie die Größe für vier Symbole pro Karte vorhersagen, dann für acht.
geometry-task = Jede Zeile ist eine Karte mit drei Buchstaben. Zwei Karten teilen genau einen, und keiner steht auf mehr als drei Karten. Wie viele Karten schaffst du?
geometry-answer =
    Jedes der k Symbole einer Karte steht auf höchstens k − 1 anderen Karten. Es gibt also höchstens k(k − 1) + 1 Karten: 7, 13 und 57.
    Vertiefung: Drucken Sie ein Deck mit den Vokabeln dieser Woche.
randomness-title = Wie sieht Zufall aus?
randomness =
    Lassen Sie schätzen, wie weit der höchste Balken bei 100 Ziffern von 10 % abweicht, wie weit bei 10.000 und bei einer Million. Dann wird nachgesehen. Wie lautet die Regel?
    Lassen Sie alle ihren Geburtstag suchen, erst vierstellig, dann sechsstellig.
randomness-task = Wie weit ist die höchste Säule von 10 % entfernt? Schätze für 10.000 Ziffern und für eine Million, dann sieh nach. Was ist die Regel?
randomness-answer =
    Bei hundertmal so vielen Ziffern sinkt die Abweichung der Balken von 10 % auf etwa ein Zehntel.
    Vertiefung: Beweist das, dass die Ziffern zufällig sind?
faking-title = Lässt sich Zufall fälschen?
faking =
    Alle tippen hundert Ziffern, so zufällig sie können, ohne auf die Diagramme zu sehen. Wessen Anzahlen sind am gleichmäßigsten?
    Vergleichen Sie dann das Gitter und die Serien mit denen von π. Was verrät einen Menschen? Spielen Sie danach „Welche Folge ist π?“.
faking-task = Tippe hundert Ziffern, so zufällig du kannst. Gehst du als Zufall durch?
faking-answer =
    Die Anzahlen überführen selten jemanden, die Reihenfolge schon. Von hundert Zufallsziffern wiederholen etwa zehn die vorige, und in mehr als der Hälfte der Fälle kommen drei gleiche in Folge vor. Menschen meiden beides und bevorzugen benachbarte Tasten.
    Vertiefung: π besteht hier jeden Test. Ist es deshalb zufällig?
groups-title = Der Monat ohne Geburtstage
groups =
    Sammeln Sie Geburtsmonat und Schulwegdauer der ganzen Klasse in einer Tabelle und fügen Sie sie ein. Lassen Sie Anzahl und Mittelwert für jeden Monat vorhersagen.
    Was sollte die Summe für einen Monat sein, in dem niemand geboren ist? Und der Mittelwert?
groups-task = Trage Geburtsmonate und Schulwegzeiten deiner Klasse ein. Was ist die Summe für einen Monat ohne Geburtstage? Und der Mittelwert?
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
marking = Wer eine Stunde oder ein Rätsel abschließt, bekommt einen Link. Fügen Sie die Links der Klasse hier ein. Jeder wird nachgespielt, und nichts verlässt dieses Gerät.
marking-field = Eine Tabelle, ein Chat, oder ein Name und ein Link je Zeile
marking-name-column = Die Namen stehen in
marking-link-column = Die Links stehen in
marking-header-below = Die Kopfzeile steht in Zeile { $line }. Was darüber steht, wurde weggelassen.
marking-chat = Das wurde als Chat gelesen. Nachrichten ohne Link wurden übergangen.
marking-named-on = Der Link in Zeile { $link } hat keinen Namen, dieser stammt aus Zeile { $name }.
marking-honest = Das ist zum Üben und verhindert kein Schummeln. Ein Link lässt sich weiterhin von anderen kopieren, und man kann es erneut versuchen oder nachschlagen.
marking-csv-headings = Name,Seite,Aufgabe,Ergebnis,Punkte,von,Link,Hinweis
marking-no-link = Zu diesem Namen gibt es keinen Link zu Parlour.
marking-not-a-hand-in = Der Link führt zu keiner Seite mit Abgaben.
marking-unnamed = Ohne Namen, Zeile { $line }
marking-too-long = Erlaubt sind höchstens { $megabytes } MB und { $most } Abgaben. Fügen Sie jede Klasse einzeln ein.
marking-tasks-differ = { $count ->
    [one] { $count } Zeile gehört zu einer anderen Aufgabe.
   *[other] { $count } Zeilen gehören zu anderen Aufgaben.
}
marking-task-given = Ihr Link stellt: { $task }.
marking-task-commonest = Die meisten bearbeiteten: { $task }.
marking-differs = Nicht die Aufgabe der Klasse
marking-set-link = Der Link, den Sie verteilt haben (optional)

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
