## Key

figure-sorter = Zeilen und Gruppen
separator = Getrennt durch

key-chart = { $result }, nach { $key }
key-chart-first = Das sind die ersten { $shown } von { $count } Gruppen.
figure-summary = Die Zusammenfassung
key-lead = Leg die Zeilen mit derselben Beschriftung zusammen: Sie heißt Schlüssel. Dann zählst du jede Gruppe oder addierst sie. Genau so werden die Ziffern von π gezählt.
key-field = Deine Tabelle
key-working = Zeilen werden gruppiert …
key-examples = Beispiele
example-letters = Buchstaben
example-accounts = Konten
example-digits = Ziffern von π
example-accounts-header = Konto Betrag
example-digits-header = Ziffer
key = Schlüssel
item-column = Werte
no-such-column = Die Tabelle hat keine Spalte { $number }.
function = Berechne
function-sum = Summe
function-mean = Mittelwert
function-least = Minimum
function-greatest = Maximum
function-collect = Liste
sort = Reihenfolge
sort-first = Erstes Auftreten
sort-sorted = Sortiert
given-keys = Schlüssel, der Reihe nach
notation = Zahlen
notation-point = 1,234.5
notation-comma = 1.234,5
date-order = Datumsangaben
date-day-first = Tag, dann Monat
date-month-first = Monat, dann Tag
key-date-question = { $text } ist mehrdeutig, daher sind die Daten noch nicht sortiert. Steht der Tag vorn oder der Monat?
asides = Notizen und Summen weglassen
table-aside = { $text } (Zeile { $line })
table-asides-out = Als Notiz oder Summe weggelassen: { $rows }.
table-asides-in = Mitgezählt, obwohl es nach Notiz oder Summe aussieht: { $rows }.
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
problem-percentages = Zeile { $row }: { $text } passt nicht zu den anderen Zahlen: Entweder sind alle Prozentwerte oder keine.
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
table-numbers-as-header = Zeile { $line } enthält Zahlen und wurde als Kopfzeile gelesen. Sind es Daten, lass die Tabelle anders lesen.
table-missing = { $count ->
    [one] { $count } fehlender Wert wurde ausgelassen, in Zeile { $line }.
   *[other] { $count } fehlende Werte wurden ausgelassen, der erste in Zeile { $line }.
} Leere Zellen, NA, N/A, NULL, EX und - gelten als fehlend.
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
