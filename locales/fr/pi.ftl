## π

figure-histogram = L’histogramme

digit = Chiffre
digits = Chiffres
counts = Effectifs
per-cent = Pourcentage
first-digits = { $count ->
    [one] le premier chiffre de{"\u00a0"}{ $number }
   *[other] les { $count } premiers chiffres de{"\u00a0"}{ $number }
}
first-decimals = { $count ->
    [one] la première décimale de{"\u00a0"}{ $number }
   *[other] les { $count } premières décimales de{"\u00a0"}{ $number }
}
random-digits = { $count ->
    [one] { $count } chiffre aléatoire
   *[other] { $count } chiffres aléatoires
}
typed-digits = { $count ->
    [one] { $count } chiffre saisi
   *[other] { $count } chiffres saisis
}
pi-heading = Dans { $digits }
pi-histogram = Histogramme des chiffres. Un tableau des effectifs figure ci-dessous.
pi-band = Le trait montre une part égale : { $each } fois chaque chiffre. Avec des chiffres aléatoires, 95 % des barres s’arrêteraient dans la bande claire. Elle s’étend de { $spread } de chaque côté, soit { $share } de tous les chiffres.
pi-as-table = Ouvrir en tableau dans Clé
pi-some-as-table = Ouvrir les { $count } premiers en tableau dans Clé
pi-save-digits = Enregistrer les chiffres
pi-save-counts = Enregistrer les effectifs
pi-csv-headings = chiffre,effectif,pourcentage
jump-to = Aller à
bar-labels = Afficher
count-three = Compter le 3 initial
count-whole = Compter la partie entière
magnify = Agrandir

whose-digits = Chiffres de
whose-fraction = Fraction
whose-random = Hasard
whose-typed = Saisie
versus = Comparer avec
versus-nothing = Rien
versus-fraction = Autre fraction
random-again = Nouveaux chiffres
not-a-number-to-count = { $text } n’est ni pi, e, sqrt2, random ou typed, ni une fraction comme 22/7.
not-a-fraction = { $text } n’est pas une fraction. Écrivez deux entiers, comme dans 22/7.
over-zero = { $text } est une division par zéro.
typed-field = Saisissez { $count } chiffres, le plus possible au hasard
typed-none = Les barres grandiront au fil de votre saisie.
typed-keep-going = { $count ->
    [one] Tapez encore { $count } chiffre pour le verdict.
   *[other] Tapez encore { $count } chiffres pour le verdict.
}
typed-few-repeats = { $count ->
    [one] Démasqué : le hasard répéterait un chiffre environ { $usual } fois, et vous { $count } fois.
   *[other] Démasqué : le hasard répéterait un chiffre environ { $usual } fois, et vous { $count } fois.
}
typed-long-run = Démasqué : { $length } chiffres identiques de suite, c’est trop pour le hasard.
typed-habit = Démasqué : vous faites trop souvent le même saut d’un chiffre au suivant.
typed-passes = Pour l’instant, l’ordre de ces chiffres peut passer pour du hasard.
typed-not-a-digit = { $text }, à la ligne { $line }, n’est pas un chiffre : le comptage s’arrête là.
typed-too-many = Seuls les { $most } premiers chiffres sont comptés.

engine-computing = Calcul en cours…
engine-failed = { $cause } Le moteur plus lent peut aller jusqu’à { $most } chiffres, après une courte attente.
engine-cannot-start = Le moteur rapide n’a pas pu être téléchargé ou lancé. Vérifiez la connexion.
engine-no-simd = Le moteur rapide n’a pas pu démarrer : il lui faut WebAssembly SIMD.
engine-out-of-memory = Le moteur rapide a manqué de mémoire.
engine-rounding = Le contrôle des erreurs d’arrondi a échoué : les chiffres ont été rejetés.
engine-compute-here = Calculer { $count } chiffres ici

convergence-title = Stabilisation vers 10 %
convergence-chart = Fréquence de chaque chiffre selon le nombre de chiffres comptés. Un tableau figure ci-dessous.
convergence-follow = Chiffre à suivre
convergence-table = Tableau des fréquences
convergence-caption = Fréquence de chaque chiffre

chance-title = Est-ce plus inégal que le hasard ?
chance-chi-squared = Inégalité (χ², 9 degrés de liberté)
chance-p-value = Probabilité (valeur p)
chance-too-few = Avec moins de { $count } chiffres, le test ne veut pas dire grand-chose.
chance-reading = Des chiffres aléatoires donnent des barres aussi inégales, ou plus, { $often }.
chance-too-even = Ces effectifs sont d’une régularité suspecte : cela n’arrive presque jamais avec des chiffres aléatoires.
often = environ { $times } fois sur 100
often-hardly = moins d’une fois sur 100
often-nearly-always = presque à chaque fois
by-chance = Au hasard
chance-three = Dans « To Summarise », Eugene McDonnell compte le 3 initial. Les tables publiées l’omettent.
chance-table = Tableau des effectifs
chance-among = Dans { $digits }
chance-spoken = Dans { $digits }, les effectifs de 0 à 9 sont { $counts }.

followers-title = Quel chiffre suit lequel ?
followers-in-counts = Cherchez un chiffre à gauche, et en haut celui qui le suit. Le hasard en mettrait environ { $count } par case. L’orange veut dire plus, le bleu moins.
followers-in-percent = Cherchez un chiffre à gauche, et en haut celui qui le suit. Le hasard en mettrait environ 1 % par case. L’orange veut dire plus, le bleu moins.
followers-repeats = Deux fois le même chiffre
followers-reading = Ces chiffres ont-ils une manie, comme monter de un ? Des chiffres aléatoires en montrent une aussi forte { $often }.
runs-title = Le même chiffre, encore et encore
run-at = { $length } de suite, en position { $position }
runs-none = Aucun chiffre ne vient deux fois de suite.
runs-caption = Séries d’un même chiffre
runs-length = Longueur
runs-found = Observées
runs-or-more = { $length } ou plus
runs-usual = Une série est un chiffre répété. Avec autant de chiffres aléatoires, la plus longue en compte presque toujours de { $low } à { $high }.
runs-too-short = Elle est aussi courte que celle-ci { $often }.
runs-too-long = Elle est aussi longue que celle-ci { $often }.
caveats-title = Ce que les tests ne montrent pas
caveats =
    Un test peut démasquer un faux, mais le réussir ne prouve rien. Les chiffres de π le réussissent, et ils n’ont rien d’aléatoire : une formule les fixe tous.
    Des chiffres aléatoires échouent aussi, environ à un test sur vingt. À force de faire des tests, on en trouve toujours un qui surprend.
    Aucun comptage ne dit rien des chiffres suivants. On n’a pas prouvé que π, e ou √2 soit un nombre normal, où toutes les suites de chiffres de même longueur sont aussi fréquentes.
guess-lead = L’un de ces extraits vient des chiffres de π ; les deux autres sont des imposteurs. Examinez chaque extrait sous les trois angles, puis choisissez.
guess-round = Manche { $round } sur { $rounds }
guess-this = { $letter } est π
guess-right = Oui, π est bien { $letter }.
guess-wrong = Non, π était { $letter }.
guess-score = Vous l’avez trouvé { $right } fois sur { $rounds }.
guess-next = Manche suivante
not-guesses = { $text } ne convient pas : il faut au plus trois lettres, parmi A, B et C.
lens = Examiner
lens-followers = Successeurs
lens-runs = Séries
maker-pi = π, à partir de la position { $position }.
maker-habits = Un modèle de personne au clavier. Il évite les répétitions et aime la touche voisine.
maker-fraction = La fraction { $fraction }. Ses chiffres se répètent vite.
maker-shuffles = Les dix chiffres, mélangés encore et encore. Les effectifs sont trop réguliers.
maker-chance = Des chiffres aléatoires. Aucun de ces tests ne les distingue de ceux de π : cette manche était affaire de chance.

search-title = Trouvez votre date de naissance
search-digits = Chiffres à chercher
search-feynman = Six neuf : le point de Feynman
search-hint = Saisissez des chiffres, ou une date comme 14/03/15. Le premier chiffre est en position 0.
search-absent = { $pattern } ne figure pas dans { $digits }.
search-first = Première occurrence en position *{ $position }* :
search-counting = Comptage des occurrences dans { $digits }.
search-tally = { $count ->
    [one] C’est la seule occurrence dans { $digits }.
   *[other] Il y a { $count } occurrences dans { $digits }.
}
search-match = Occurrence { $index } en position { $position }
search-further = Chercher dans { $count } chiffres
search-not-a-digit = { $text } n’est pas un chiffre. Utilisez les chiffres de 0 à 9.
search-too-long = Cherchez au plus { $most } chiffres.
viewer = Les chiffres
viewer-go-to = Aller à la position
viewer-scroll = Faire défiler
