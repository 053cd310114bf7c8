## The trick workshop

shelf-lead = Keine Fingerfertigkeit: Diese Tricks gehen von selbst. Spiele einen durch, probiere ihn mit echten Karten und sieh dann, warum er klappt.
shelf-write = Selbst schreiben
shelf-change = Ändere das Skript: { $challenge }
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
    [five-colours] Fünf Leute sagen nur Rot oder Schwarz, und alle fünf Karten werden genannt.
    [think-of-one] Denke an eine Karte und sage viermal links oder rechts. Sie wird genannt.
    [cut-the-aces] Du hebst vier Häufchen ab und mischst sie durch. Auf jedem liegt ein Ass.
    [ten-twenty] Deine eigene Zahl führt zu einer vorhergesagten Karte.
    [clock] Denke an eine Stunde. Die Karte dieser Stunde wurde vorhergesagt.
    [nine-cards] Buchstabiere deine Karte oder lüge. Sie wird trotzdem gefunden.
    [ice-cream] Buchstabiere dreimal irgendeine Sorte, und die Kirsche landet oben.
    [little-fibs] Sage nur die Summe zweier Karten. Beide werden genannt, samt Farbe.
    [lie-detector] Nach deinem eigenen Mischen fliegt jede Lüge über deine Karte auf.
    [reds-and-blacks] In einem wirklich gemischten Spiel stimmen zwei ungesehene Anzahlen überein.
    [last-two-match] Wie du auch zwischen zwei Häufchen wechselst, die obersten Karten sind ein Paar.
    [torn-cards] Zerreißen, mischen, wegwerfen. Das letzte Stück passt zu dem in deiner Tasche.
    [any-position] Denke an eine Karte und nenne eine Zahl. Genau dort liegt sie.
    [partner] Mische zwölf Karten auf viele Arten. Die letzte ist der Partner deiner Karte.
    [poker-hands] Du mischst und gibst dir eine Straße. Der Zauberer hat einen Flush.
    [high-middle-low] Drei Leute sagen, wer am höchsten und wer rot ist. Ihre Karten werden genannt.
    [same-suit] Fünf Leute stellen sich nur in Gruppen auf, und alle fünf Karten werden genannt.
    [kruskal] Wandere heimlich durch ein gemischtes Spiel. Wo du ankommst, ist meistens bekannt.
    [binary-faros] Sechsmal Mischen bringt die oberste Karte an jeden genannten Platz.
}
shelf-why = { $name ->
   *[baby-hummer] Stell dir die Karten im Kreis vor. Eine liegt andersherum als die übrigen drei, und deine liegt ihr gegenüber. Das bleibt so, wenn du abhebst und zwei wendest. Der Schluss dreht zwei gegenüberliegende Karten um, und danach ist deine der Außenseiter.
    [ten-cards] Wenn du abhebst und zwei wendest, liegen an ungeraden Positionen immer so viele Karten offen wie an geraden, sagen wir k. Drehst du die fünf an geraden Positionen um, liegen dort 5 − k offen, und k + (5 − k) ist 5.
    [royal-flush] Nach dem ersten Umdrehen liegt der Flush an ungeraden Positionen offen und an geraden verdeckt, der Rest umgekehrt. Wendest du einen geraden Block, wechselt eine Karte zugleich ihre Seite und die Parität ihrer Position, bleibt also in ihrer Gruppe. Abheben erhält das Muster oder kehrt es für alle Karten um.
    [twenty-one] Dein Häufchen wird jedes Mal zwischen die beiden anderen gelegt. Deine Karte ist also unter den mittleren sieben. Das nächste Geben verteilt diese sieben auf drei Häufchen, und deine Antwort lässt die mittleren drei übrig. Nach der letzten Antwort bleibt eine: die elfte Karte.
    [twenty-seven] Es gibt drei Häufchen und drei Durchgänge, und 3 · 3 · 3 ist 27. Jeder Durchgang legt eine Ziffer der Position deiner Karte im Dreiersystem fest. Weil ihr Häufchen in die Mitte kommt, ist es jedes Mal die mittlere Ziffer.
    [gilbreath-colours] Rot und Schwarz wechseln sich ab, und das Abzählen kehrt ein Häufchen um. Oben liegen also eine rote und eine schwarze Karte. Fällt zuerst die rote, zeigen danach beide Häufchen Schwarz, und umgekehrt. Nach zwei Karten ist alles wie am Anfang.
    [gilbreath-suits] Die Farben wiederholen sich reihum. Durch das Abzählen läuft ein Häufchen rückwärts durch diesen Zyklus und das andere vorwärts. Vier Karten, die du oben von ihnen nimmst, sind also immer vier Nachbarn im Zyklus.
    [eight-faros] Zähle die Positionen ab 0. Ein Out-Faro verdoppelt die Position einer Karte modulo 51, und die unterste bleibt liegen. Achtmal verdoppeln heißt mit 256 multiplizieren, und das ist 1 mehr als 5 · 51.
    [monge] Das Mischen bewegt die Karten jedes Mal gleich, sie wandern also in festen Zyklen. Bei acht Karten gibt es zwei Zyklen der Länge vier.
    [down-under] Im ersten Durchgang landet jede Karte an ungerader Position auf dem Tisch. Bei acht, dann vier und dann zwei Karten liegt die unterste immer an einer geraden.
    [five-colours] Fünfmal Rot oder Schwarz geht auf 32 Arten, und es gibt 32 Karten. Sie sind so gelegt, dass jedes Muster rundherum genau einmal vorkommt. Abheben dreht nur diesen Kreis, also verrät das Muster die Stelle.
    [think-of-one] Jedes Austeilen verteilt die Karten, die noch deine sein können, gleichmäßig auf beide Häufchen. Jede Antwort halbiert sie also: 16, 8, 4, 2, 1. Deine vier Antworten sind die Position der Karte im Zweiersystem.
    [cut-the-aces] Die Asse liegen anfangs oben, also alle im zuerst abgehobenen Häufchen. Jedes der drei anderen gibt eine Karte darauf. Drei nach unten räumt genau diese weg, und dann teilst du die Asse selbst aus.
    [ten-twenty] Nimm eine Zahl von 10 bis 19 und ziehe ihre Quersumme ab. Es kommt immer 9 heraus. Also bleiben neun der ausgeteilten Karten, und die oberste war von Anfang an die neunte.
    [clock] Vorhergesagt ist die dreizehnte Karte. Steckst du h Karten ein, rückt sie auf 13 − h. Zwölf auszuteilen kehrt sie um, aus Position p wird 13 − p. Sie landet also bei h.
    [nine-cards] Deine Karte beginnt als dritte. Jeder englische Wert hat mindestens drei Buchstaben, also wird sie die dritte von unten. „Of“ hebt sie in die Mitte. Jede Farbe hat mindestens fünf, und die lassen die mittlere Karte, wo sie ist.
    [ice-cream] Du teilst immer mehr als die Hälfte aus. Nach der ersten Kugel liegt die Kirsche direkt über den ausgeteilten Karten. Die zweite teilt sie mit aus und lässt genau eine Kugel Karten über ihr. Die dritte nimmt diese weg.
    [little-fibs] Die Werte sind 1, 2, 3, 5, 8 und 13: Jeder ist die Summe der beiden davor. Keine zwei Paare haben dieselbe Summe. Die höhere Karte ist der größte dieser Werte, der kleiner ist als die Summe.
    [lie-detector] Anfangs wechseln sich Rot und Schwarz ab. Nach dem Abzählen und Einriffeln hat jedes Paar eine rote und eine schwarze Karte. Deine ist also immer das Gegenteil von meiner.
    [reds-and-blacks] Die Karten gehen paarweise. Eine rote links stammt aus einem roten Paar, eine schwarze rechts aus einem schwarzen. Gemischte Paare verbrauchen von beidem gleich viel, also gibt es so viele rote Paare wie schwarze.
    [last-two-match] Das Austeilen kehrt ein Häufchen um, jedes ist also das Spiegelbild des anderen. Abwärts im einen ist wie aufwärts im anderen. Nach einem Zug weniger, als ein Häufchen Karten hat, beliebig verteilt, sind beide beim selben Paar.
    [torn-cards] Die Hälften einer Karte liegen immer vier auseinander. Drei in die Mitte lässt eine Hälfte oben und die andere unten, wo die nächsten Züge sie nicht erreichen. Sieben Züge bringen sie dann an den einen Platz, der übrig bleibt, bei fünf Stücken wie bei sechs.
    [any-position] Schreibe deine Zahl minus eins im Dreiersystem. Jedes Austeilen legt eine Ziffer der Position deiner Karte fest, die Einer zuerst. Der Zauberer nimmt dein Häufchen als erstes, zweites oder drittes auf, damit diese Ziffer stimmt.
    [partner] Partner liegen anfangs spiegelbildlich, die erste zur letzten. Gleich große Häufchen erhalten das. Nach Drüber und Drunter liegen Partner sechs auseinander, auch nach dem Abheben. Der Partner ist also die sechste von elf Karten, und genau die bleibt zuletzt.
    [poker-hands] In der Mitte des Stapels folgen reihum Ass, König, Dame, Bube, Zehn, und beide Enden sind Pik. Dein Riffeln bringt fünf Nachbarn aus der Mitte nach oben und fünf von den Enden nach unten. Zweimal Geben macht aus diesen Blöcken zwei Blätter.
    [high-middle-low] Drei Karten können 6 Reihenfolgen und 8 Rot-Schwarz-Muster haben, zusammen 48 Antwortfolgen. Die 48 Karten sind so gelegt, dass jede rundherum genau einmal vorkommt.
    [same-suit] Fünf Leute können auf genau 52 Arten Gruppen bilden. Das Spiel ist so gelegt, dass jede Art rundherum einmal vorkommt. Bei einer stehen alle fünf allein, und das braucht ein fünftes Zeichen: den Joker.
    [kruskal] Auch der Zauberer wandert, von der ersten Karte aus. Treffen beide Wege je dieselbe Karte, bleiben sie bis zum Ende zusammen. Dafür gibt es viele Gelegenheiten, also geschieht es meistens. Dieser Trick ist wahrscheinlich, nicht sicher.
    [binary-faros] Zähle die Karten über deiner. Ein Out-Faro verdoppelt diese Zahl, ein In-Faro verdoppelt sie und zählt eins dazu. So entsteht eine Zahl im Zweiersystem. Schreibe also den Platz minus eins binär und mische „in“ für jede 1 und „out“ für jede 0.
}
shelf-credit = { $name ->
    [baby-hummer] Ein Trick von Charles Hudson, nach Bob Hummers Mischprinzip.
    [ten-cards] Ein Trick von Bob Hummer.
    [royal-flush] Nach Royal Hummer aus „Magical Mathematics“ von Diaconis und Graham.
    [twenty-seven] Überliefert. Joseph Gergonne hat ihn untersucht.
    [gilbreath-colours] Norman Gilbreaths erstes Prinzip.
    [gilbreath-suits] Norman Gilbreaths zweites Prinzip.
    [monge] Gaspard Monge hat diese Art zu mischen untersucht.
    [five-colours] Nach Diaconis und Graham, mit einer De-Bruijn-Folge.
    [nine-cards] Ein Trick von Jim Steinmeyer.
    [ice-cream] Ein Trick von Colm Mulcahy.
    [little-fibs] Ein Trick von Colm Mulcahy, mit den Fibonacci-Zahlen.
    [lie-detector] Nach Diaconis und Graham, mit Norman Gilbreaths Prinzip.
    [reds-and-blacks] Nach Stewart James.
    [last-two-match] Nach Howard Adams.
    [torn-cards] 2024 von Liu Qian vorgeführt, nach Woody Aragón.
    [any-position] Ein Trick von Joseph Gergonne.
    [partner] Nach Diaconis und Graham.
    [poker-hands] Nach Diaconis und Graham, mit Norman Gilbreaths Prinzip.
    [high-middle-low] Nach Diaconis und Graham.
    [same-suit] Nach Diaconis und Graham.
    [kruskal] Ein Trick von Martin Kruskal.
    [binary-faros] Die Methode von Alex Elmsley.
   *[other] Überliefert.
}
shelf-challenge = { $name ->
   *[baby-hummer] Ersetze die letzten drei Züge durch „find 3“, dann sucht Parlour Züge, die den Trick beenden. Wie viele Möglichkeiten gibt es für den Schluss?
    [ten-cards] Nimm zwölf Karten, dann neun. Was kannst du noch vorhersagen?
    [royal-flush] Lass nur die beiden Kreuz-Karten offen erscheinen. Welche Karten musst du am Anfang umdrehen?
    [twenty-one] Teile nur zweimal aus und sieh zu, wie es schiefgeht. Für wie viele Karten reichen zwei Durchgänge höchstens?
    [twenty-seven] Nimm das Häufchen als erstes oder letztes auf statt als zweites. Bringst du die Karte an Position 20?
    [gilbreath-colours] Ersetze „gilbreath“ durch „riffle“. Warum kommt es auf das Abzählen an?
    [gilbreath-suits] Lege drei Werte immer reihum und behaupte „each 3 ranks“.
    [eight-faros] Nimm „faro in“. Wie oft musst du jetzt mischen?
    [monge] Wie oft musst du zehn Karten mischen? Und 52?
    [down-under] Nimm elf Karten. Welche Position muss man sich jetzt merken?
    [five-colours] Frage nur nach vier Farben. Für wie viele Karten reichen vier Leute?
    [think-of-one] Frage dreimal statt viermal. Welche Karten werden verwechselt?
    [cut-the-aces] Lege im letzten Häufchen nur zwei nach unten. Wo landen die Asse?
    [ten-twenty] Erlaube Zahlen von 20 bis 29. Welche Karte muss vorhergesagt werden?
    [clock] Mache eine Uhr mit 24 Stunden daraus. Was muss sich ändern?
    [nine-cards] Erlaube eine Farbe mit vier Buchstaben. Geht es auch auf Deutsch?
    [ice-cream] Nimm eine vierte Kugel und behaupte „as dealt“. Wie kurz darf eine Sorte sein?
    [little-fibs] Nimm eine Sechs statt der Acht. Bei welcher Summe geht es schief?
    [lie-detector] Setze „riffle“ für „gilbreath“. Wie bald irrt der Detektor?
    [reds-and-blacks] Füge „tally count red in left“ hinzu. Welche Anzahl ist am wahrscheinlichsten?
    [last-two-match] Nimm „put 5 on left“ statt des Austeilens. Warum macht das etwas aus?
    [torn-cards] Finde eine andere Zahl, die statt der Sieben geht.
    [any-position] Mache es mit 16 Karten und zwei Häufchen. Wie oft musst du austeilen?
    [partner] Erlaube fünf Häufchen, dann sechs. Was davon geht, und warum?
    [poker-hands] Lass beliebig viele abzählen. Wie weit lässt sich der Bereich dehnen?
    [high-middle-low] Lass die Farben weg. Für wie viele Karten reicht die Reihenfolge allein?
    [same-suit] Ersetze den Joker durch ein Pik. Welche zwei Stellen werden verwechselt?
    [kruskal] Lass ein Bild eins zählen, dann zehn. Was ist besser für den Zauberer?
    [binary-faros] Nimm 32 Karten. Wie oft musst du jetzt mischen?
}
shelf-idea = { $idea ->
    [parity] gerade und ungerade
    [bases] Zählen im Zweier- und Dreiersystem
    [codes] versteckte Codes
    [hidden] Züge, die sich aufheben
    [algebra] ein wenig Algebra
    [reversal] Austeilen kehrt die Reihenfolge um
    [gilbreath] was Riffeln nicht mischen kann
    [symmetry] Spiegelsymmetrie
    [circle] Abzählen im Kreis
    [chance] der Zufall
   *[other] Mischen, das zurückkehrt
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
        Die Karten kommen auf drei Häufchen. Sag mir nur, in welchem deine Karte liegt.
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
    [five-colours]
        Fünf Farben
        Fünf von euch bekommen je eine Karte. Hebt zuerst ab, wo ihr wollt.
        Nehmt je eine von oben und denkt fest daran. Das Signal ist schwach: Sagt mir nur, ob rot oder schwarz.
        Schon besser. Jetzt sehe ich alle fünf.
    [think-of-one]
        Denk dir eine
        Denke an eine dieser Karten. Berühre sie nicht und verrate sie nicht.
        Links oder rechts? Mehr werde ich nie fragen.
        Du hast nur an sie gedacht, und doch habe ich sie.
    [cut-the-aces]
        Vier Asse abheben
        Teile den Stapel in vier Häufchen, wo immer du willst.
        Du misstraust den obersten Karten? Dann lege in jedem Häufchen drei nach unten und gib je eine auf die anderen.
        Du allein hast abgehoben. Drehe die vier obersten Karten um.
    [ten-twenty]
        Zwischen zehn und zwanzig
        Bevor du irgendetwas wählst: Hier ist meine Vorhersage.
        Denke dir eine Zahl von zehn bis neunzehn.
        Teile so viele Karten aus.
        Addiere die beiden Ziffern deiner Zahl und wirf so viele weg.
        Deine Zahl hat diese Karte gewählt. Erinnerst du dich an meine Vorhersage?
    [clock]
        Die Uhr
        Hier ist meine Vorhersage. Behalte sie im Kopf.
        Denke an deine Lieblingsstunde.
        Ich sehe weg. Stecke so viele Karten ein.
        Zwölf Karten bilden eine Uhr. Die oberste ist ein Uhr.
        Sieh dir jetzt die Karte deiner Stunde an.
    [nine-cards]
        Neun Karten
        Das ist deine Karte.
        Zähle die Buchstaben ihres Werts auf Englisch: vier für „king“. Du darfst lügen.
        Und die ihrer Farbe: sechs für „hearts“. Lüge ruhig wieder.
        Buchstabiere den Wert, eine Karte je Buchstabe. Diese kommen nach unten.
        Buchstabiere „of“.
        Buchstabiere die Farbe.
        Gelogen oder nicht, die Karten wissen es. Buchstabiere M, A, G, I, E.
    [ice-cream]
        Drei Kugeln
        Diese Karte ist die Kirsche. Merke sie dir.
        Denke an eine Eissorte mit langem Namen und zähle die Buchstaben.
        Buchstabiere sie für eine Kugel und lege den Rest als Sahne darauf. Drei Kugeln, bitte.
        Und was kommt oben auf ein Eis?
    [little-fibs]
        Kleine Flunkerei
        Mische diese, so viel du willst.
        Nimm die obersten zwei und sage mir nur ihre Summe. Ein Ass zählt 1, ein König 13.
        Viele Paare haben diese Summe. Aber ich glaube, deines ist dieses.
    [lie-detector]
        Der Lügendetektor
        Hebe ab, wo du willst.
        Zähle ab, so viele du willst, und riffle sie ein.
        Eine für mich, eine für dich. Halte deine verborgen und lies mir meine vor.
        Behaupte, deine sei rot oder schwarz. Lüge, wenn du dich traust: Ich kenne die Wahrheit.
    [reds-and-blacks]
        Rote und Schwarze
        Mische das ganze Spiel, so gut du kannst.
        Jede Karte schickt die nächste ungesehen fort: eine rote nach links, eine schwarze nach rechts.
        Niemand hat diese gesehen. Doch ich sage: Links sind so viele rote wie rechts schwarze.
    [last-two-match]
        Passen sie zusammen?
        Hier stecken fünf Paare drin. Hebe ab, wo du willst.
        Wir trennen sie in zwei Häufchen.
        Versuche, sie getrennt zu halten. Wähle jedes Mal ein Häufchen, und seine oberste Karte kommt nach unten.
        Diese beiden hast du gewählt.
        Und die beiden, die du übrig gelassen hast?
    [torn-cards]
        Die zerrissenen Karten
        Vier Karten wurden halbiert und die Hälften aufeinandergelegt. Hebe ab, wo du willst.
        Stecke die obersten drei in die Mitte.
        Verstecke das oberste Stück in deiner Tasche.
        Stecke noch ein paar in die Mitte und wirf dann ein oder zwei weg.
        Lege für jeden Wochentag eines nach unten.
        Behalte das Glück und wirf das Pech weg, bis ein Stück übrig ist.
        Ein Stück in deiner Hand, eines in deiner Tasche.
    [any-position]
        Jede Karte an jede Stelle
        Denke an irgendeine Karte.
        Denke jetzt an eine Zahl und nenne sie mir.
        Sage mir nur, in welchem Häufchen deine Karte liegt.
        Deine Karte, deine Zahl. Zähle bis dorthin.
    [partner]
        Der Partner
        Jede dieser Karten hat einen Partner. Mische zweimal: Teile Häufchen aus und nimm sie von einem Ende her auf.
        Jetzt zwei Häufchen. Zähle jedes durch und stapele sie, wie du willst.
        Drüber und drunter, und ein letztes Abheben.
        Lege die oberste Karte beiseite. Wir suchen ihren Partner.
        Er liebt mich, er liebt mich nicht …
        Die letzte Karte in deiner Hand, und die, die gewartet hat.
    [poker-hands]
        Du mischst, ich gewinne
        Lass nie einen Falschspieler mischen. Zähle etwa die Hälfte ab und riffle sie selbst ein.
        Gib fünf Blätter. Nein, das war zu leicht: Nimm sie beliebig auf und gib noch einmal.
        Das letzte Blatt ist deines, und es ist eine Straße. Gut gegeben!
        Aber das erste Blatt ist meines, und ein Flush schlägt eine Straße.
    [high-middle-low]
        Hoch, mittel, tief
        Ich brauche drei von euch. Hebt ab, wo ihr wollt.
        Nehmt je eine von oben. Eure Gedanken gehen durcheinander: Wer hat die niedrigste, wer die höchste? Das Ass zählt eins.
        Auch Rot und Schwarz verschwimmen.
        Ah. Jetzt kommen sie einzeln.
    [same-suit]
        Gleich und gleich
        Ich brauche fünf von euch. Hebt ab, wo ihr wollt.
        Nehmt je eine von oben. Stellt euch zu denen mit demselben Farbzeichen, aber verratet es mir nicht.
        Ihr habt mir kein einziges Zeichen und keine Zahl genannt.
    [kruskal]
        Kruskals Zählung
        Mische das ganze Spiel und lege es offen aus.
        Beginne bei einer der ersten zehn Karten.
        Gehe um ihren Wert weiter, fünf bei einem Bild, und so fort. Halte an, bevor du über das Ende fällst.
        Ich kann nicht wissen, wo du begonnen hast. Also wandere ich selbst, von der allerersten Karte aus.
        Stehen wir auf derselben Karte? In etwa sechs von sieben Fällen ist es so.
    [binary-faros]
        Mischen auf Bestellung
        Merke dir die oberste Karte.
        Wo hättest du sie gern? Wähle irgendeinen Platz im Spiel.
        Ich werde nur mischen, sechsmal.
        Zähle bis zu deiner Zahl.
}
trick-deck = Der Stapel, oberste Karte zuerst
trick-change = Ändern
trick-reveal = Aufdecken
trick-once-more = Noch einmal
trick-enough = Das reicht
trick-way = Weg { $number }
trick-riffle-the-rest = Den Rest riffeln
trick-answer = Antwort: { $answer }
trick-stuck = Der Trick kann nicht weitergehen: { $cause }.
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
    [reds] Rote
    [blacks] Schwarze
    [mine] meine
    [first] eins
    [second] zwei
    [third] drei
    [fourth] vier
    [yours] deine
   *[other] { $name }
}
trick-drop-first = Von Häufchen 1 fallen lassen
trick-drop-second = Von Häufchen 2 fallen lassen
trick-choose = Wähle für mich
trick-next-step = Nächster Schritt
trick-play-on = Weiterspielen
trick-think = Denke an eine der offenen Karten.
trick-thought = Ich habe eine
trick-thought-number = Ich habe meine Zahl
trick-remember = Ich merke sie mir
trick-only-you-know = Nur du weißt, was davon als Nächstes kommt.
trick-set-the-count = Nur du weißt, wie viele. Stelle es mit − und + ein.
trick-first-on-top = Häufchen, das erste oben
trick-last-on-top = Häufchen, das letzte oben
trick-no-fit = Seltsam. So eine Karte sehe ich nicht. Gehen wir zurück und sehen noch einmal hin?
trick-real = Mit echten Karten probieren
trick-on-screen = Auf dem Bildschirm spielen
trick-learn = Vorführen lernen
trick-how = Woher wusste sie das?
host-thinking = Jetzt denk ganz fest daran …
host-again = { $rounds ->
    [1] Gut. Ich gebe noch einmal. Wo ist deine Karte jetzt?
   *[other] Gleich hab ich’s. Wo ist sie diesmal?
}
ending-thought = Du hast an diese gedacht: { $card }.
ending-same = Genau dieselbe Karte: { $card }.
ending-up = { $count ->
    [one] Eine Karte offen. Wie ich es sagte.
   *[other] { $count } Karten offen. Wie ich es sagte.
}
ending-each = Sieh selbst: Keine tanzt aus der Reihe.
ending-as-dealt = Jede Karte ist wieder daheim.
ending-counts = { $left } und { $right }. Wie ich es sagte.
ending-there = Und da sind sie!
ending-just-so = Wie ich es sagte.
ending-named = Ich sehe es: { $secret }.
ending-unsure = Mein Blick ist getrübt. Die Antworten legen es nicht fest.
real-label = Echte Karten
real-eyes-only = Nur für die Augen des Zauberers
real-hand-over = Gib die Karten dann dem Zuschauer und lass das Telefon reden.
real-ready = Die Karten sind bereit
real-done = Erledigt
real-over = Danke. Das war der Trick.
real-again = Unbeobachtet neu vorbereiten
real-sums = Dasselbe, Rechnung für Rechnung
real-lost = Diese Karten können auf zu viele Arten liegen, als dass ich folgen könnte.
needs-any = Beliebige { $count } Karten
needs-deck = Ein beliebiges Spiel
needs-chosen = { $count } bestimmte Karten
needs-stack = { $count } gelegte Karten
needs-people = { $needs } und { $count } Leute
setup-any = Halte sie verdeckt, in beliebiger Reihenfolge.
setup-open = Lege sie in eine Reihenfolge, die du wiedererkennst, etwa Ass bis König, und halte sie verdeckt.
setup-chosen = Nimm diese Karten in beliebiger Reihenfolge und halte sie verdeckt.
setup-stack = Lege diese Karten in dieser Reihenfolge offen aufeinander und wende den Stapel. Die erste liegt dann oben.
setup-colours = Es zählt nur Rot oder Schwarz, also geht jede Karte derselben Farbe.
setup-suits = Es zählen nur die Farbzeichen, also geht jede Karte mit demselben.
setup-twice = Manche Karten kommen doppelt vor: Nimm zwei Spiele oder zerreiße alte Karten.
setup-joker = ★ ist ein Joker, der eine eigene Farbe hat.
learn-setup = Was du brauchst
learn-steps = Was du sagst und tust
learn-steps-note = Die kursiven Zeilen sind dein Vortrag. Die anderen sagen, was mit den Karten geschieht, so wie du es dem Zuschauer sagen würdest.
learn-rehearse = Proben
learn-rehearse-note = Ein gedachter Zuschauer gibt die Antworten. Wähle jeden Schritt aus dem Gedächtnis.
learn-crib = Dein Spickzettel
learn-crib-note = Er hat die Vorbereitung und die Schritte auf einer Seite.
learn-print = Spickzettel drucken
crib-table = Von den Antworten zu dem, was du nennst
crib-working = Die Tabelle wird berechnet …
crib-no-table = Es gibt keine Tabelle: Der Trick ist nicht bewiesen, oder er hat mehr als { $most } Antwortfolgen. Mit echten Karten kann das Telefon sie trotzdem zu nennen versuchen.
crib-red = R
crib-black = S
crib-colours-key = R ist rot, S ist schwarz.
crib-order-key = Die Ziffern ordnen die Karten, 1 ist die niedrigste.
crib-groups-key = Karten mit derselben Ziffer haben dasselbe Farbzeichen.
rehearsal-first = Du bist der Zauberer. Was sagst du dem Zuschauer zuerst?
rehearsal-next = Was kommt als Nächstes?
rehearsal-name = Was nennst du?
rehearsal-heard = Der Zuschauer hat gesagt: { $answers }.
rehearsal-right = Richtig.
rehearsal-slip = Bei Schritt { $step } hast du dich vertan. Richtig wäre: { $right }
rehearsal-perfect = Kein einziger Fehler. Du bist bereit fürs Publikum.
rehearsal-slips = { $count ->
    [one] Das war es, mit einem Fehler.
   *[other] Das war es, mit { $count } Fehlern.
}
journey-title = Eine Vorführung, die oberste Karte links
journey-start = Am Anfang
journey-later = … und am Ende
journey-note = Jede Reihe zeigt die Karten nach einem Schritt. Die goldenen Fäden folgen denen, auf die es am Ende ankommt.
journey-others = Die blassen sind die Karte anderer Zuschauer.
shuffles-lead = Tippe auf eine Mischart und sieh, wohin die Karten gehen. Jede behält die Tönung ihres Startplatzes.
shuffles-gilbreath = Gilbreath
shuffles-monge = Monge
shuffles-inverses = Oder eine rückwärts
move-backwards = { $shuffle }, rückwärts
shuffles-count = { $count ->
    [one] Mal gemischt
   *[other] Mal gemischt
}
shuffles-none = Die Karten sind geordnet.
shuffles-back = Die Reihenfolge ist zurück!
shuffles-period = { $shuffle }: { $count } hintereinander bringen die Reihenfolge zurück.
shuffles-whole-period = { $count }-mal genau so ausgeführt, bringen sie alle zusammen die Reihenfolge zurück.
shuffles-random = Ein Riffeln fällt jedes Mal anders, also bringt keine Anzahl die Reihenfolge sicher zurück.
shuffles-odd = Ein Faro braucht eine gerade Kartenzahl.
shuffles-wonder = Wiederhole eine Mischung. Kehrt die Reihenfolge je zurück?
shuffles-as-script = Als Skript öffnen
shuffles-unknown = { $text } ist keine Mischart. Nimm { $names }, mit einem Minus davor für rückwärts.
shelf-teaches = Die Idee: { $idea }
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
move-in-pile = Häufchen „{ $pile }“: { $move }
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
proof-limit = Die Suche stieß an ihre Grenze, ohne Beweis und ohne Gegenbeispiel. Nimm weniger Karten, oder mische weniger.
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
failure-endless = Das „repeat“ in Zeile { $line } läuft endlos, oder länger, als Parlour ihm folgt.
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
script-extra = Die Anweisung ist vor { $text } schon vollständig. Lösche den Rest, oder gib ihm eine eigene Zeile.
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
script-undefined = { $text } ist weder ein Wort der Skriptsprache noch ein Name, den du mit „pick“, „let“ oder „note … as“ vergeben hast. Schreibe es wie { $example }.
script-open-bracket = Eine Klammer ist nicht geschlossen. Füge „)“ hinzu.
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

amount-exactly = { $count ->
    [one] eine Karte
   *[other] { $count } Karten
}
amount-all = alle Karten
amount-as = so viele Karten wie { $number }
amount-between = beliebig viele Karten (mindestens { $least }, höchstens { $most })
amount-any = beliebig viele Karten
amount-any-even = eine beliebige gerade Anzahl Karten
term-your-number = deine Zahl
term-your-numbers = deine Zahl { $letter }
term-size = die Kartenzahl in { $pile }
term-packet = deinem Stapel
term-value = der Wert, den { $card } hat
term-position = die Position, die { $card } hat
term-count = die Zahl der Karten in { $pile }, die { $trait } sind
term-plus = { $left } plus { $right }
term-minus = { $left } minus { $right }
term-times = { $left } mal { $right }
term-over = { $left } geteilt durch { $right }, abgerundet
term-mod = der Rest, wenn { $left } durch { $right } geteilt wird
term-top = die oberste Karte
term-bottom = die unterste Karte
term-at = die Karte an Position { $position }
term-at-number = die Karte, deren Position { $position } ist
term-in-pile-at = die Karte in { $pile }, deren Position { $position } ist
term-digit-sum = die Quersumme von { $number }
if-ace = { $card } ist ein Ass
if-as-many = in { $pile } sind so viele Karten { $trait } wie in { $other } { $others }
term-of-pile = { $card } von { $pile }
term-noted = deine Karte
term-called = die Karte { $name }
term-suit = das Farbzeichen, das { $card } hat
term-colour = die Farbe, die { $card } hat
term-pile = das Häufchen, in dem { $card } liegt
term-tops = die obersten { $number } Karten
term-up = offen
term-down = verdeckt
if-has = { $card } ist { $trait }
if-equal = { $left } ist { $right }
if-unequal = { $left } ist nicht { $right }
if-less = { $left } ist kleiner als { $right }
if-at-most = { $left } ist höchstens { $right }
if-greater = { $left } ist größer als { $right }
if-at-least = { $left } ist mindestens { $right }
if-same = { $left } ist dieselbe wie { $right }
if-matches = { $left } hat denselben Wert und dieselbe Farbe wie { $right }
if-at = { $card } liegt an Position { $position }
if-not = es stimmt nicht: { $condition }
if-and = { $left }, und { $right }
if-or = { $left }, oder { $right }
do-in-pile = Mit dem Häufchen { $pile }: { $instruction }
do-cut-any = Hebe ab, wo du willst, und lege den unteren Teil obenauf.
do-cut-one = Lege die oberste Karte nach unten.
do-cut = Lege { $cards } von oben nach unten, in derselben Reihenfolge.
do-turn-one = Drehe die oberste Karte um und lass sie oben.
do-turn-all = Wende den ganzen Stapel.
do-turn = Nimm { $cards } von oben, wende sie als Block und lege sie zurück.
do-reverse = Zähle { $cards } einzeln auf ein neues Häufchen. Lege es wieder obenauf.
do-note = Sieh dir { $card } an und merke sie dir. Lass sie, wo sie ist.
do-note-any = Sieh die Karten durch, ohne die Reihenfolge zu ändern, und denke an eine.
do-note-even = Sieh dir eine Karte an gerader Position an und merke sie dir. Lass sie, wo sie ist.
do-note-between = Sieh dir eine Karte von Position { $least } bis { $most } an und merke sie dir. Lass sie, wo sie ist.
do-call = Wir nennen das { $name }.
do-riffle = Hebe { $cards } ab und riffle beide Teile einmal ineinander.
do-gilbreath = Zähle { $cards } einzeln auf ein neues Häufchen. Riffle es einmal mit dem Rest zusammen.
do-piles = Teile alle Karten einzeln und reihum auf { $number } Häufchen aus, beginnend mit Häufchen 1. Dreh dabei keine um.
do-piles-any = Teile alle Karten einzeln und reihum auf Häufchen aus. Du wählst, wie viele: { $options }.
do-between = mindestens { $least }, höchstens { $most }
do-even = eine gerade Zahl
do-stack-forwards = Stapele sie: das erste Häufchen zuoberst, dann das zweite und so weiter.
do-stack-backwards = Stapele sie: das letzte Häufchen zuoberst, und so zurück bis zum ersten.
do-stack-noted = Stapele die Häufchen so, dass das mit deiner Karte von oben an Platz { $place } liegt. Die anderen behalten ihre Reihenfolge, das erste zuoberst.
do-stack-noted-last = Stapele die Häufchen, das mit deiner Karte zuunterst. Die anderen behalten ihre Reihenfolge, das erste zuoberst.
do-gather-one = Nimm das Häufchen { $pile } auf und lege es auf die Karten, die du noch hältst.
do-gather = Nimm die Häufchen auf, von oben in dieser Reihenfolge gestapelt: { $piles }.
do-gather-any = Nimm die Häufchen { $piles } auf, gestapelt wie du willst.
do-gather-some = Nimm die Häufchen { $piles } auf.
do-gather-on-top = Sie kommen auf die Karten, die du noch hältst.
do-flip-odds = Drehe die erste, dritte, fünfte Karte und so weiter um, jede an ihrem Platz.
do-flip-evens = Drehe die zweite, vierte, sechste Karte und so weiter um, jede an ihrem Platz.
do-flip-all = Drehe jede Karte an ihrem Platz um, sodass die oberste die erste bleibt.
do-flip = Drehe die Karten an diesen Positionen um, jede an ihrem Platz: { $positions }.
do-faro-out = Teile die Karten in zwei gleiche Hälften. Verzahne sie Karte für Karte, sodass die oberste oben bleibt.
do-faro-in = Teile die Karten in zwei gleiche Hälften. Verzahne sie Karte für Karte, sodass die oberste zur zweiten wird.
do-monge = Nimm die oberste Karte in die andere Hand. Lege die nächste darauf, die nächste darunter und so fort bis zum Ende.
do-milk = Ziehe die oberste und die unterste Karte zusammen auf ein neues Häufchen. Mache weiter, bis keine übrig ist, und nimm es auf.
do-down-under = Lege die oberste Karte auf ein neues Häufchen und die nächste unter deinen Stapel. Mache weiter, bis keine übrig ist, und nimm es auf.
do-backwards = Mache dieses Mischen rückgängig, wie in einem rückwärts laufenden Film: { $shuffle }
do-deal-one = Teile { $cards } einzeln auf das Häufchen { $pile } aus.
do-deal = Teile { $cards } einzeln und reihum auf die Häufchen { $piles } aus.
do-deal-up = Drehe jede beim Austeilen um.
do-put-top-on = Lege die oberste Karte auf das Häufchen { $pile }.
do-put-on = Nimm { $cards } als Block von oben. Lege ihn auf das Häufchen { $pile }.
do-put-under = Nimm { $cards } als Block von oben. Lege ihn unter das Häufchen { $pile }.
do-bury = Nimm { $cards } als Block von oben. Stecke ihn irgendwo hinein, mit mindestens einer Karte darüber und einer darunter.
do-discard = Wirf von oben { $cards } weg.
do-predict = Der Zauberer legt die geschriebene Vorhersage verdeckt auf den Tisch.
setup-predict = Sieh dir heimlich { $card } an und schreibe sie als Vorhersage auf. Lass sie, wo sie ist.
show-predicted = Drehe { $card } um. Lies jetzt die Vorhersage.
amount-leaving = beliebig viele Karten (mindestens { $least }, und mindestens { $left } bleiben übrig)
do-shuffle = Mische die Karten, so viel du willst.
do-pick = Denke dir eine Zahl: { $options }.
do-let = { $name } ist jetzt { $number }.
do-once = Mache dies einmal:
do-cut-singly = Lege { $number }-mal die oberste Karte nach unten.
do-put-all = Lege alle deine Karten als Block auf das Häufchen { $pile }.
do-deal-top-up = Drehe die oberste Karte um und lege sie auf das Häufchen { $pile }.
do-discard-one = Wirf die oberste Karte weg.
do-times = Mache dies { $number }-mal:
do-as-often-as = Mache dies so oft wie { $number }:
do-any-times = Mache dies, sooft du willst:
do-until = Wiederhole dies, bis gilt: { $condition }.
do-if = Wenn gilt: { $condition }.
do-else = Sonst:
do-either = Wähle einen Weg. Entweder:
do-or = Oder:
do-look = Sieh dir { $cards } an und behalte die Reihenfolge bei. Karte 1 ist die oberste.
do-look-through = Sieh die Häufchen durch, ohne ihre Reihenfolge zu ändern.
do-name = Nenne: { $thing }.
show-up = Fächere die Karten auf und zähle die offenen. Es werden genau { $number } sein.
show-alone = Fächere die Karten auf. Eine liegt andersherum als die übrigen, und es ist deine.
show-noted = Drehe { $card } um. Es ist die Karte, die du dir gemerkt hast.
show-apart = Fächere die Karten auf. Diese liegen andersherum als die übrigen: { $cards }.
show-colours = Decke von oben je { $number } Karten auf. In keiner Gruppe kommt Rot oder Schwarz doppelt vor.
show-suits = Decke von oben je { $number } Karten auf. In keiner Gruppe kommt ein Farbzeichen doppelt vor.
show-ranks = Decke von oben je { $number } Karten auf. In keiner Gruppe kommt ein Wert doppelt vor.
show-as-dealt = Sieh die Karten durch. Sie liegen genau wie am Anfang.
show-that = Sieh nach: { $condition }.
ask-whether = Stimmt das: { $condition }?
ask-what = Was ist { $thing }?
ask-pile = In welchem Häufchen liegt { $card }?
ask-colour = Ist { $card } rot oder schwarz?
ask-again = Kommt noch eine Runde?
ask-way = Welchen Weg nimmst du?
ask-colours = Rot oder schwarz, der Reihe nach: { $cards }?
ask-order = Wie sind { $cards } nach ihrem Wert geordnet?
ask-groups = Welche haben dasselbe Farbzeichen: { $cards }?
ask-cards = Welche sind { $cards }?
ask-part-colour = Karte { $place } von { $count }: Ist sie rot oder schwarz?
ask-part-order = Karte { $place } von { $count }: Wo steht ihr Wert?
ask-part-group = Karte { $place } von { $count }: Hat eine frühere Karte ihr Farbzeichen?
ask-part-card = Karte { $place } von { $count }: Welche ist es?
answer-lowest = am niedrigsten
answer-middle = in der Mitte
answer-highest = am höchsten
answer-like = Ja, Karte { $place }
answer-number = Deine Antwort
answer-not-a-number = Gib eine ganze Zahl an, wie 12.
