## The five-card trick

figure-hand = La main
figure-shown = Les quatre cartes montrées
figure-captioned = Les quatre cartes et leurs rôles
figure-orders = Les six ordres
figure-clock = Le cadran
task-crack = Percer le code : { $level }, donne { $seed }
task-practice = { $role }, { $convention }, donne { $seed }, mains { $first } à { $last }

place-word = { $place ->
    [1] première
    [2] deuxième
    [3] troisième
   *[4] quatrième
}
place-short = { $place ->
    [1] 1re
    [2] 2e
    [3] 3e
   *[4] 4e
}
small = petite
medium = moyenne
large = grande
caption-key = clé
caption-pair = paire
caption-hidden = cachée
hidden-card-is = Carte cachée : { $card }.
watch-drawn = Vous tirez cinq cartes au hasard. Le magicien attend dehors.
watch-give = Les donner à Esme
watch-hidden = J’en cache une et j’aligne les quatre autres. Je ne dirai pas un mot.
watch-named = Le magicien regarde les quatre cartes et dit : « La carte cachée : { $card }. »
watch-turned = { $card } ! Cela marche avec n’importe quelles cinq cartes. Comment le magicien a-t-il su ?
watch-again = En tirer cinq autres
watch-find-out = Saurez-vous le trouver ?

convention = Convention
convention-agree = La convention est votre code secret. Votre partenaire et vous devez utiliser la même.
convention-remembered = { convention-agree } Le choix fait ici est mémorisé sur cet appareil.
convention-unsaved-brief = (non enregistrée)
convention-unsaved = Cette convention vient du lien et n’est pas enregistrée sur cet appareil.
convention-keep = La garder
convention-preset = Modèle
convention-custom = Sur mesure
convention-contests = Tirées de concours de programmation
convention-name = Nom de cette convention
convention-yours = Vos conventions
convention-key = Position de la clé
convention-key-moving = Mobile
convention-own-table = { $details }, table sur mesure
key-this-round = { $place } à cette manche
key-moving = mobile
round = Manche
code = Les six ordres
sizes-legend = S, M et L sont la petite, la moyenne et la grande des trois cartes.
code-help = { sizes-legend } Ce que vaut chaque ordre (S : petite, M : moyenne, L : grande). Faites glisser une ligne par ses points, ou utilisez les flèches haut et bas.
code-row = { $order } vaut { $steps }
code-not-an-order = { $text } n’est pas un ordre. Un ordre s’écrit avec S, M et L, comme MSL.
code-repeated = { $order } figure deux fois. Donnez une fois chacun des six ordres.
code-too-few = Il faut les six ordres, et non { $found }, comme SML,SLM,MSL,MLS,LSM,LMS.
convention-order = Comparer d’abord
convention-order-rank = Valeur
convention-order-suit = Famille
convention-ace = As
convention-ace-low = Faible
convention-ace-high = Fort
convention-suits = Familles, par ordre croissant
convention-brief = clé : { $key }, { $order }
convention-plain = code secret
convention-full = clé : { $key }, { $order }, { $suits }, { $ace }
preset-esme = Esme
preset-esme-j = Esme, version en J
preset-textbook = Classique
preset-poj = POJ 2200
preset-checkio = CheckiO
rank-first = valeur d’abord
suit-first = famille d’abord
ace-low = as faible
ace-high = as fort
compare-rank-first = Comparez les valeurs ({ $ace }), puis les familles (ordre croissant : { $suits }).
compare-suit-first = Comparez les familles (ordre croissant : { $suits }), puis les valeurs ({ $ace }).
not-a-suit-order = { $text } n’est pas un ordre des familles. Donnez une fois chacune des lettres C (♣), D (♦), H (♥) et S (♠), par ordre croissant.

crib-title = Tour des cinq cartes : { $name }
crib-key = La *{ $key }* carte est la clé.
crib-moving-key = La clé est *mobile* : 1re à la manche 1, 2e à la manche 2, de nouveau 1re à la manche 5.
crib-method = { $key } Elle donne la famille. Les trois autres : *S* petite, *M* moyenne, *L* grande. { $comparison }
crib-count = Avancez depuis la clé : … 9 10 V D R A 2 3 …
crib-print = Imprimer l’aide-mémoire
crib-open = Un aide-mémoire de poche
stage-go = Monter sur scène
perform-prompt = Touchez les cinq cartes tirées
perform-practise = S’entraîner
perform-picked = { $count } sur 5 : { $cards }
perform-type = Saisir
perform-field = Cinq cartes, comme 5s 8d 10h V♦ roi de trèfle
perform-show = Montrer
perform-shown = Montrez ces cartes, de gauche à droite
perform-singly = Une par une
perform-undo = Annuler
perform-new = Nouvelle main
perform-hold = Maintenir pour voir
perform-hidden = La carte cachée
stage-leave = Maintenir pour quitter
stage-swap = Changer de rôle
stage-round = N° { $round }
stage-change = Changer :
stage-tap = { $left ->
    [5] Je suis Esme. Tirez en secret cinq cartes du jeu, et touchez-les ici.
    [1] Et la dernière ?
   *[other] Parfait. Encore { $left }. Touchez de nouveau une carte pour la reprendre.
}
stage-check = Ce sont bien vos cinq cartes ? Si l’une n’est pas la bonne, touchez-la.
stage-checked = Oui, c’est ça
stage-hide = Oh, celle-ci me plaît. Gardez-la cachée, et pas un mot.
stage-hide-another = Voilà qui change tout ! Remettez l’autre carte, et cachez plutôt celle-ci.
perform-hides-another = Après ce changement, c’est une autre carte qui reste cachée.
stage-hidden = Elle est cachée
stage-lay-out = Posez les quatre autres face visible, comme ceci, de gauche à droite pour le magicien.
stage-laid-out = Appeler le magicien
stage-magician = Magicien, concentrez-vous. Quelle est la carte cachée ? Dites-le tout haut.
stage-turn-over = La retourner
stage-reveal = Et voilà : { $card } !
mind-tap = { $left ->
    [4] Je suis Esme. Une carte est cachée. Touchez les quatre qui sont sur la table, de gauche à droite.
    [1] Et la dernière ?
    [0] C’est bien ce que vous voyez ? Si une carte n’est pas la bonne, touchez-la.
   *[other] Encore { $left }. Touchez de nouveau une carte pour la reprendre.
}
mind-reveal = Lisez dans mes pensées
mind-briefing = Avant de jouer : vous cachez une carte sur cinq, et posez les autres dans notre ordre secret.
mind-learn = Apprendre l’ordre
mind-example = Voir un exemple
mind-example-line = Supposons que la carte cachée soit : { $card }. Vous posez les autres ainsi, et un spectateur les saisit.
mind-thinking = Chut…
mind-gathering = Pensez à la carte cachée. Plus fort…
mind-red = Je vois une couleur. Du rouge…
mind-black = Je vois une couleur. Du noir…
mind-suit = Cela se précise. C’est du { $suit }…
mind-named = Je la vois : { $card } !
mind-clouded = Rien que du brouillard ! Quelqu’un avait la tête ailleurs. Regardez bien les quatre cartes, et réessayons.
crack-lead = Esme montre quatre cartes et en cache une cinquième, selon une règle secrète. Étudiez ses mains, proposez-lui les vôtres, puis devinez cinq cartes cachées de suite.
level = Niveau
level-easy = Facile
level-hard = Difficile
crack-new = Nouveau secret
crack-deal = Autre main
crack-experiment = Donnez-lui cinq cartes à vous
tried-title = Les mains que vous avez essayées
crack-asks-the-answer = Cette main contient les quatre cartes de la question : Esme la refuse. Changez-en une.
crack-full = Le tableau contient au plus { $most } mains. Passez à un nouveau secret.
crack-not-a-play = L’action { $number }, { $text }, n’est ni d, ni h, ni une carte, ni cinq cartes accolées.
crack-number = N°
crack-fifth = Cachée
crack-group = Grouper par
crack-group-heading = Groupe
crack-group-nothing = Rien
crack-group-suit = Famille cachée
crack-group-rank = Valeur cachée
crack-group-source = Origine
crack-group-places = Position de sa famille
crack-group-steps = Nombre de pas
crack-dealt = Esme
crack-yours = vous
crack-predicted = question
crack-ask = De quelle enseigne est la carte cachée ?
crack-which-number = Et quel nombre ?
crack-right = Exact ! Et celle-ci ?
crack-wrong = Pas cette fois. Et celle-ci ?
crack-wrong-card = Non, { $shown } cachait { $card }. Et celle-ci ?
crack-streak = { $count } de suite sur { $total }
crack-hint-suit = Indice 1 : la famille
crack-hint-clock = Indice 2 : le cadran
crack-hint-order = Indice 3 : l’ordre
crack-suit = Dans les mains { $one } et { $other }, cherchez la carte de la même famille que la carte cachée. Où est-elle placée ? Est-ce vrai dans toutes les mains ?
crack-count = { $steps } pas de { $from } à { $to }
crack-clock = Avancez à partir de cette carte, en passant du roi à l’as. Dans la main { $one }, il y a { $first } ; dans la main { $other }, { $second }. Jusqu’où ce nombre peut-il monter ?
crack-order = Les mains { $one } et { $other } donnent toutes deux { $steps } pas. Dans chacune, classez les trois autres cartes de la plus petite à la plus grande. Comment étaient-elles disposées ?
crack-order-hard = { $hint } Le classement peut se faire par famille, ou l’as peut être fort.
crack-rule = La règle d’Esme
decode-prompt = Touchez les quatre cartes dans l’ordre où elles ont été montrées.
decode-field = Ou saisissez les quatre cartes
decode-none = Aucune carte ne convient.
decode-impossible = Cet ordre est impossible : il désigne une carte déjà montrée, { $card } ({ $label }). Vérifiez l’ordre et la convention.

reason-key-title = Trouver la clé
reason-key = La { $place } carte est la clé : { $card }. La carte cachée est donc un { $suit }.
reason-order-title = Lire l’ordre
reason-order = { $comparison } Les trois autres sont dans l’ordre { $sizes }, ce qui vaut { $steps }.
reason-count-title = Compter sur le cadran
reason-count = { $count } Résultat : { $card }.
count-up = Partez de la clé ({ $from }) et avancez de { $steps } : { $ranks }.
count-wraps = { $count } Après le roi vient l’as.
clock = Un cadran de treize valeurs. Départ : { $from } ; arrivée : { $to }, en { $steps } pas
how-lead = Un spectateur tire cinq cartes. L’assistant en cache une et en montre quatre, puis le magicien annonce la cinquième. Le seul signal est l’ordre des cartes.
how-field = Essayez cinq cartes de votre choix (T est le dix)
how-deal = Autre main
how-too-few-title = L’ordre ne suffit pas
how-too-few = Quatre cartes se rangent de 4 × 3 × 2 × 1 = 24 façons, mais il reste 48 cartes inconnues. L’assistant dispose d’un autre choix : celui de la carte à cacher.
how-unseen = 48 cartes inconnues, dont 24 ordres ne désigneraient que la moitié
how-suit-title = Deux cartes sont de la même famille
how-suit = Avec cinq cartes et quatre familles, c’est forcé. Prenons ici { $key } et { $hidden }. L’une est cachée ; l’autre, la clé, indique sa famille. Il reste 12 cartes possibles.
how-clock-title = Prendre le plus court chemin
how-clock = Sur un cadran à 13 valeurs, les deux arcs qui séparent ces cartes totalisent 13 pas : l’un en compte donc au plus 6. { $count } On montre donc { $key } et on cache { $hidden }.
how-orders-title = Trois cartes, six ordres
how-orders = Appelons les trois autres petite (S), moyenne (M) et grande (L), comme les tailles de vêtements. { $comparison } Leurs six ordres codent les nombres de 1 à 6, et { $steps } s’écrit { $order }.
how-show-title = Montrer les quatre cartes
how-show = Placez la clé en { $place } position et les autres dans cet ordre. Le magicien lit la famille, puis le nombre de pas, et compte.
how-show-moving = La clé avance d’une position à chaque manche ; cette fois, elle va en { $place } position. Placez les autres dans cet ordre. Le magicien lit la famille, puis le nombre de pas, et compte.
how-ways-title = Toutes les façons de montrer cette main
how-ways = { $count ->
    [one] Chaque paire de cartes de même famille donne une façon de faire. Cette main n’en a qu’une, détaillée ci-dessus.
   *[other] Chaque paire de cartes de même famille donne une façon de faire. Cette main en a { $count } : choisissez-en une pour la voir détaillée ci-dessus.
}
role = Mon rôle
role-magician = Magicien
role-assistant = Assistant
practice-seed = Ceci est la donne numéro { $seed }. Quiconque ouvre votre lien a les mêmes mains, et peut rendre sa première manche.
practice-repeated = Vous avez déjà répondu pour cette main : elle ne compte pas dans votre série.
practice-ask-magician = Quelle est la carte cachée ?
practice-ask-assistant = Touchez quatre cartes dans l’ordre où vous les montreriez.
practice-right = Exact ! Carte cachée : { $card }.
practice-wrong-card = Ce n’est pas { $guess }, mais { $hidden }. { $advice }
practice-wrong-order = Pas tout à fait. { $advice } Une bonne réponse : { $cards }.
practice-wrong = Pas cette fois.
practice-hand = Main
practice-round = Les mains de la manche
practice-go-on = Continuer avec d’autres mains
practice-next = Main suivante
practice-streak = Série
practice-best = Meilleure série
practice-fastest = Meilleur temps
mistake-key = Mauvaise clé : la clé se place en { $place } position, et elle est de la famille de la carte cachée.
mistake-suit = La carte cachée doit être de la même famille qu’une des cartes montrées.
mistake-tie-break = À valeurs égales, la famille départage ; par ordre croissant : { $suits }.
mistake-ace = Attention à l’as. Dans cette convention : { $ace }.
mistake-table = La famille est la bonne : vérifiez la table des ordres.
mistake-backwards = Vous avez compté à rebours : il faut avancer à partir de la clé.
mistake-wrap = Vous avez manqué le passage du roi à l’as : on compte D, R, A, 2.
kleber-lead = La méthode habituelle gaspille de l’information. Celle de Michael Kleber n’en perd aucune, et marche avec des cartes numérotées de 0 à 123.
kleber-assistant = L’assistant
kleber-magician = Le magicien
kleber-assistant-task = Prenez cinq nombres, cachez-en un, et montrez les quatre autres dans un ordre qui le désigne.
kleber-magician-task = Quatre nombres quelconques, dans n’importe quel ordre, en désignent exactement un autre.
kleber-five = Cinq nombres
kleber-four = Quatre nombres, dans l’ordre
kleber-deal = Distribuer
kleber-hidden = La carte cachée porte le numéro { $hidden }.
kleber-sort = Triez-les : { $cards }. Leur somme est { $sum }, et son reste dans la division par 5 est { $index }.
kleber-hide = En comptant à partir de 0, cachez la carte de rang { $index } dans la liste triée : { $hidden }.
kleber-order = La partie entière de ({ $hidden } − { $index }) ÷ 5 est { $order }. Montrez les autres dans l’ordre n° { $order }, soit { $sixes } × 6 + { $twos } × 2 + { $ones } : en partant de la plus petite, sautez-en { $sixes } pour choisir la première carte, puis { $twos } parmi celles qui restent pour la deuxième, et { $ones } pour la troisième.
kleber-numbering-title = Comment numéroter un ordre
kleber-numbering =
    Rangez les 24 ordres de quatre cartes comme dans un dictionnaire, et numérotez-les à partir de 0. Inutile d’écrire la liste.
    Pour chaque carte, comptez les cartes plus petites placées après elle. Chaque carte plus petite que la première aurait ouvert 6 ordres antérieurs ; pour la deuxième, c’est 2, et pour la troisième, 1. Additionnez le tout.
kleber-smaller = { $count ->
    [one] { $count } plus petite
   *[other] { $count } plus petites
}
kleber-sum = { $sixes } × 6 + { $twos } × 2 + { $ones } = { $order }
kleber-read-order = C’est l’ordre n° { $order } parmi les 24, en comptant à partir de 0.
kleber-shortfall = La somme des quatre est { $sum } : il manque { $shortfall } pour faire un multiple de 5.
kleber-place = 5 × { $order } + { $shortfall } = { $place }. Comptez à partir de 0 parmi les 120 cartes inconnues : au rang { $place } se trouve la carte { $hidden }.
kleber-limit-title = Pourquoi 124 est la limite
kleber-limit = Le magicien voit une rangée de quatre cartes : chaque main de cinq a donc besoin de sa propre rangée. Avec n cartes, il y a n(n − 1)(n − 2)(n − 3) rangées. Pour obtenir le nombre de mains, multipliez par n − 4 et divisez par 120. Il n’y a donc assez de rangées que si n − 4 vaut au plus 120.
kleber-size = Cartes dans le jeu
kleber-hands = Mains de cinq
kleber-rows = Rangées de quatre
kleber-spare = Il reste { $rows } rangées inutilisées.
kleber-exact = Le compte est exact : chaque rangée de quatre désigne une main.
kleber-too-few = Il manque { $rows } rangées : deux mains auraient forcément la même.
numbers-not-a-card = { $text } n’est pas une carte : elles sont numérotées de 0 à 123.
numbers-repeated = { $number } est en double : les cartes doivent être toutes différentes.
numbers-wrong-count = Il faut exactement { $wanted } nombres, et non { $found }.
