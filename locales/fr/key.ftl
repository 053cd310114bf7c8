## Key

figure-sorter = Lignes et groupes
separator = Séparateur

key-chart = { $result }, par { $key }
key-chart-first = Voici les { $shown } premiers groupes sur { $count }.
figure-summary = La synthèse
key-lead = Rassemblez les lignes qui ont la même étiquette, appelée clé. Puis comptez chaque groupe, ou faites-en la somme. Les chiffres de π sont comptés exactement ainsi.
key-field = Votre tableau
key-working = Regroupement des lignes…
key-examples = Exemples
example-letters = Lettres
example-accounts = Comptes
example-digits = Chiffres de π
example-accounts-header = compte montant
example-digits-header = chiffre
key = Clé
item-column = Valeurs
no-such-column = Le tableau n’a pas de colonne { $number }.
function = Calculer
function-sum = Somme
function-mean = Moyenne
function-least = Minimum
function-greatest = Maximum
function-collect = Liste
sort = Ordre
sort-first = Ordre d’apparition
sort-sorted = Trié
given-keys = Clés, dans l’ordre
notation = Nombres
notation-point = 1,234.5
notation-comma = 1.234,5
date-order = Dates
date-day-first = Jour, puis mois
date-month-first = Mois, puis jour
key-date-question = { $text } est ambigu, donc les dates ne sont pas encore triées. Le jour vient-il en premier, ou le mois ?
asides = Écarter les notes et les totaux
table-aside = { $text } (ligne { $line })
table-asides-out = Écarté comme note ou total : { $rows }.
table-asides-in = Compté, bien que cela ressemble à une note ou à un total : { $rows }.
skip-problems = Continuer sans ces lignes
blank = vide
key-result = { $function } ({ $column })
key-groups = { $count ->
    [one] { $count } groupe
   *[other] { $count } groupes
}
key-separator-question = Ces cellules peuvent être séparées par des { $used } ou par des { $other }. Ci-dessous, ce sont des { $used }. Est-ce exact ?
key-separator-yes = Oui, des { $separator }
key-separator-no = Non, des { $separator }
key-comma-question = { $text } est ambigu, et rien dans le tableau ne permet de trancher. La virgule sépare-t-elle les milliers ou les décimales ?
key-point-question = { $text } est ambigu, et rien dans le tableau ne permet de trancher. Le point sépare-t-il les milliers ou les décimales ?
key-thousands = Milliers : { $value }
key-decimals = Décimales : { $value }
key-mostly-words = Cette colonne contient surtout autre chose que des nombres. Choisissez-en une autre dans « { item-column } », ou comptez les lignes.
key-count-rows = Compter les lignes
key-problems = { $count ->
    [one] { $count } ligne est inutilisable.
   *[other] { $count } lignes sont inutilisables.
}
problem-digits = Ligne { $row } : le nombre dépasse la limite de { $most } chiffres.
problem-not-a-number = Ligne { $row } : { $text } n’est pas un nombre.
problem-notation = Ligne { $row } : { $text } n’a pas le même séparateur décimal que les autres nombres.
problem-percentages = Ligne { $row } : { $text } diffère des autres nombres : soit tous sont des pourcentages, soit aucun.
problem-cells = Ligne { $row } : elle a { $cells } cellules, plus que le tableau n’a de colonnes.
table-empty = Le tableau est vide : aucune ligne à grouper. Donnez une clé et une valeur par ligne.
table-too-long = La limite de { $megabytes } Mo pour un tableau est dépassée.
table-too-wide = La limite de { $most } colonnes est dépassée. Terminez chaque ligne du tableau par un retour à la ligne.
table-read = Le tableau lu a { $rows ->
    [one] { $rows } ligne
   *[other] { $rows } lignes
} et { $columns ->
    [one] { $columns } colonne
   *[other] { $columns } colonnes, séparées par des { $separator }
}.
table-header = La ligne { $line } est l’en-tête.
table-no-header = Il n’y a pas d’en-tête.
table-numbers-as-header = La ligne { $line } contient des nombres, et a été prise pour l’en-tête. Si ce sont des données, faites-la lire autrement.
table-missing = { $count ->
    [one] { $count } valeur manquante a été écartée, à la ligne { $line }.
   *[other] { $count } valeurs manquantes ont été écartées, la première à la ligne { $line }.
} Les cellules vides, NA, N/A, NULL, EX et - comptent comme des valeurs manquantes.
table-lookalikes = { $one } et { $other } sont deux écritures du même nombre. Elles restent des clés distinctes.
table-point = Les nombres ont un point décimal, comme dans 1,234.5.
table-comma = Les nombres ont une virgule décimale, comme dans 1.234,5.
table-currencies = { $count ->
    [one] Les montants sont en { $currencies }.
   *[other] Attention : plusieurs devises ({ $currencies }) sont mêlées, sans conversion.
}
table-merged = Les clés qui ne diffèrent que par la casse ou les espaces n’en font qu’une.
table-means = Les moyennes sont arrondies avec six décimales de plus que les valeurs.
sorter = La valeur de chaque ligne rejoint le groupe de sa clé. La matrice ci-dessous dit la même chose.
sorter-again = Revoir
sorter-matrix = Quelle ligne va avec quelle clé
sorter-too-large = Pour les tableaux d’au plus { $rows } lignes et { $keys } clés, une animation montre aussi le regroupement.
