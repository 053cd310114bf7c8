### French. This translation is model-made and has not been checked by native speakers.
### The English file, locales/en/parlour.ftl, explains the messages.

## The language

language = Langue
language-readers = Celle du lecteur
language-caveat = Cette traduction a été faite par un modèle de langage et n’a pas été relue par une personne de langue maternelle française.

## Before the app has loaded. The site builder puts these in the page.

parlour = Parlour
site-description = Les mathématiques des tours et des jeux de cartes, à manipuler dans le navigateur.
site-loading = Parlour mélange les cartes…
site-no-script = Parlour a besoin de JavaScript, qui est désactivé.
site-no-wasm = WebAssembly est désactivé dans ce navigateur.
site-not-loaded = Parlour n’a pas pu se charger
site-stopped = Parlour s’est arrêté
site-page-not-loaded = La page demandée n’a pas pu être téléchargée : vous restez sur celle-ci. Vérifiez la connexion.
site-language-not-loaded = Cette langue n’a pas pu être téléchargée : la page est donc en anglais. Vérifiez la connexion.
site-advice = Il suffit en général de recommencer. Sinon, vérifiez que la connexion fonctionne et que le navigateur est à jour.
site-stage = Esme en scène
site-mind = Esme lit dans vos pensées
site-perform = Faire le tour des cinq cartes

## Words that many pages use

again = Encore
answer = Réponse
back = Retour
cancel = Annuler
cards = Cartes
clear = Effacer
close = Fermer
done = Terminé
fewer = Moins
mark = Résultat
more = Plus
name = Nom
next = Suivant
no = Non
none = néant
pause = Pause
play = Lancer
play-again = Rejouer
previous = Précédent
print = Imprimer
redo = Rétablir
reset = Réinitialiser
result = Résultat
right = juste
searching = Recherche…
start-again = Recommencer
time = Temps
undo = Annuler
why-it-works = Pourquoi ça marche
wrong = faux
yes = Oui
so-many-of = { $count } sur { $total }
pager = { $first } à { $last } sur { $count }
seconds = { $seconds } s
quoted = « { $text } »
quoted-start = « { $text }… »
at-line = Ligne { $line } : { $cause }
delete = Supprimer
edit = Modifier
save = Enregistrer
as-a-table = En tableau
chart-spoken = { $title }. Les valeurs sont dans le tableau ci-dessous.

## The shell

window-title = { $title } · Parlour
frame-title = Parlour : { $title }
home-link = Accueil de Parlour
demos = Démos
demo-esme = Esme
demo-hummer = Hummer
demo-spot = Spot It
demo-pi = π
demo-trick = Tours
embed = Afficher la démo seule
theme = Thème
theme-auto = Auto
theme-light = Clair
theme-dark = Sombre
footer-notes = Exemple de cours
footer-single-file = Télécharger Parlour en un seul fichier
footer-download-failed = Le fichier n’a pas pu être téléchargé. Il n’est pas conservé hors ligne : il faut une connexion.
footer-licences = Licences
pictures-credit = Dessins adaptés de Twemoji, © Twitter, Inc. et autres contributeurs, CC BY 4.0.
storage-failed = Le stockage de ce navigateur est plein ou désactivé : votre travail n’a pas pu être enregistré sur cet appareil. Vous risquez de le perdre en rechargeant ou en fermant la page.
footer-credits = Ni compte ni pistage : ce que vous saisissez reste sur cet appareil. D’après des articles d’Eugene McDonnell, de Richard Smith et de Neeldhara Misra, et un billet de blog sur Spot It (Dobble en France). { pictures-credit }
open-in-parlour = Ouvrir dans Parlour
no-page-title = Page introuvable
no-page = Aucune page ne s’appelle { $path }.
no-page-link = Voir les démos

big = Pour projeter
full-screen = Plein écran, pour projeter
leave-projector = Quitter le mode projection
way-back = ← Retour à « { $title } »

share = Partager
share-coming = Préparation du partage…
share-show = Afficher
share-parts = Choisir section par section
share-alone = Afficher une seule section
share-all-ticked = Non : toutes celles qui sont cochées
share-start = Au départ
start-as-it-is = Dans l’état actuel
start-stepping = Mouvements pas à pas
start-without-moves = Avant les mouvements
start-afresh = À zéro
share-preview = Aperçu de la démo intégrée
share-preview-size = Dans un cours large de { $width } px, sa hauteur est de { $height } px :
share-element = Élément
share-copy-element = Copier l’élément
figure = Figure
figure-cards = Les cartes
figure-hand = La main
figure-shown = Les quatre cartes montrées
figure-captioned = Les quatre cartes et leurs rôles
figure-orders = Les six ordres
figure-clock = Le cadran
figure-pair = La paire
figure-histogram = L’histogramme
figure-sorter = Lignes et groupes
figure-failed = Ce navigateur n’a pas pu dessiner la figure. Essayez l’autre format.
save-svg = Enregistrer en SVG
save-png = Enregistrer en PNG
share-title = Partager cette page
share-link = Lien
share-html = HTML
share-quarto = Quarto
share-myst = MyST et Jupyter Book
share-copy-myst = Copier le MyST
share-hosts = L’élément s’adapte à toute colonne et, en mode Auto, suit le thème de votre page ; les autres sont de simples cadres. Dans Canvas, collez le HTML dans une page : sa visionneuse de fichiers n’exécute pas les scripts. MyST n’ajuste pas un cadre à son contenu : changez la hauteur au besoin.
share-copy-link = Copier le lien
share-copy-html = Copier le HTML
share-copy-quarto = Copier le Quarto
share-copied = Copié.
share-blocked = La copie est bloquée ici : sélectionnez le texte et copiez-le.
share-qr = Code QR du lien
share-no-qr = Ce lien est trop long pour un code QR lisible par un téléphone. Copiez-le plutôt.
share-left-out = Votre texte est trop long pour tenir dans un lien : la page s’ouvrira sans lui. Envoyez le fichier à part.
share-local = Cette copie de Parlour est sur votre appareil : le lien ne fonctionne qu’ici. Pour le partager, mettez Parlour sur un site web.

## Parts. Each `part-NAME` is for the part of that name in `parts.rs`.

group-answers = Réponses
group-text = Texte
group-settings = Réglages
parts-unknown = Le lien cite { $text }, qui n’est pas une section. Utilisez answers, text, settings ou les sections de cette page : { $parts }.
parts-elsewhere = Le paramètre « only » du lien ne cite aucune des sections de cette page, qui sont : { $parts }.
parts-all-answers = Cette page ne contient que des réponses, et le lien les masque.
part-tabs = Liens vers les autres pages
part-title = Titre
part-intro = Phrase d’introduction
part-help = Aide
part-links = Liens pour continuer
part-why = Explication
part-size = Taille
part-switches = Cases à cocher et options
part-entry = Texte à modifier
part-reading = Lecture du texte
part-export = Boutons d’enregistrement
part-table = Le tapis
part-verdict = Verdict
part-score = Score
part-hand-in = Lien à rendre
part-demos = Les démos
part-convention = Convention
part-to-stage = Bouton Scène
part-hands = Le tableau des mains
part-rule = La règle
part-hand = Les cartes
part-fifth = La cinquième carte
part-picker = Choix des cartes
part-role = Choix du rôle
part-too-few = L’ordre ne suffit pas
part-pair = Deux cartes de même famille
part-key-card = La carte clé
part-clock = Le cadran
part-orders = Les six ordres
part-showing = Les quatre cartes montrées
part-ways = Toutes les façons de montrer
part-assistant = L’assistant
part-numbering = Le numéro d’un ordre
part-magician = Le magicien
part-limit = Pourquoi 124
part-deck = Le paquet
part-start = Le départ
part-target = La cible
part-patter = Boniment
part-moves = Boutons de mouvement
part-watch = Couper, retourner deux cartes
part-steps = Annuler, rétablir, étapes
part-breakers = Mettre la règle en défaut
part-balance = Les comptes et l’écart
part-invariant = L’écart se conserve-t-il ?
part-tau = La somme τ de chaque carte
part-history = Liste des mouvements
part-design = Choix du tour
part-impossible = Bouton Impossible
part-hints = Indices
part-par = Référence
part-evidence = Pourquoi c’est impossible
part-solution = La solution
part-gap = Preuve : l’écart
part-blocks = Preuve : les blocs pairs
part-tau-rule = Preuve : la règle des τ
part-reachable = Preuve : ce qui est accessible
part-odd-decks = Preuve : les paquets impairs
part-any-start = Preuve : départ quelconque
part-strength = Preuve : deux cartes suffisent
part-distance = Combien de mouvements
part-cards = La paire
part-gallery = Toutes les cartes
part-repairs = Corrections
part-missing = Cartes manquantes
part-frequencies = Diagramme des symboles
part-printing = Papier et découpe
part-plane = Le plan
part-number = Choix du nombre
part-followers = Quel chiffre suit lequel
part-runs = Les plus longues séries
part-caveats = Les limites des tests
part-chart = Diagramme en barres
part-faking = Activité : imiter le hasard
part-histogram = Histogramme
part-band = La bande de fluctuation
part-count = Combien de chiffres
part-convergence = Stabilisation vers 10 %
part-chance = Le test du χ²
part-search = Recherche
part-examples = Exemples
part-grouping = Calcul à faire
part-summary = Synthèse
part-sorter = Lignes rejoignant leur groupe
part-shelf = Le recueil
part-builder = Boutons d’ajout de mouvements
part-saving = Travail enregistré
part-pigeonholes = Activité : principe des tiroirs
part-cracking = Activité : percer le code
part-race = Activité : une course
part-invariants = Activité : invariants
part-mending = Activité : casser et réparer
part-geometry = Activité : le plus grand jeu
part-randomness = Activité : le hasard
part-groups = Activité : regrouper
part-marking = Correction des travaux
part-embedding = Guide d’intégration

## Links and typed values

link-refused = Le paramètre « { $name } » du lien a été ignoré. { $cause }
not-a-choice = { $text } ne convient pas. Valeurs possibles : { $values }.
not-a-pair = { $text } ne convient pas. Donnez deux entiers séparés par une virgule, comme 3,14.
count-range = Donnez un entier compris entre { $least } et { $most }.
count-not-whole = { $text } n’est pas un entier. { $advice }
count-negative = { $text } est négatif. { $advice }
count-too-small = { $text } est trop petit. { $advice }
count-too-large = { $text } est trop grand. { $advice }

## Home

home-title = Les mathématiques des tours et des jeux de cartes
home-lead = Cinq sujets à présenter, à décortiquer et à enseigner.
home-performer = Pour épater
home-performer-blurb = Un téléphone qui lit dans les pensées.
home-teacher = Pour enseigner
home-teacher-blurb = Des activités, et des démos pour vos cours.
home-student = Pour apprendre
home-student-blurb = Percez le code d’un magicien.
home-esme = Devinez la cinquième carte
home-esme-blurb = Quatre cartes suffisent pour connaître la cinquième. Votre téléphone est l’assistant du magicien.
home-hummer = Mélangez tant que vous voulez
home-hummer-blurb = Coupez, retournez deux cartes, et recommencez. Une chose ne change jamais.
home-trick = Écrivez un tour, et prouvez-le
home-trick-blurb = Jouez dix classiques ou écrivez votre tour en une douzaine de lignes. Parlour prouve qu’il marche toujours.
home-spot = Toujours un seul symbole commun
home-spot-blurb = Découvrez pourquoi ça marche, corrigez un jeu défectueux et imprimez le vôtre.
home-pi = Comptez dix millions de chiffres
home-pi-blurb = Regardez l’histogramme se stabiliser, et trouvez au passage votre date de naissance.

## Playing cards

clubs = trèfle
diamonds = carreau
hearts = cœur
spades = pique
rank-index = { $rank ->
    [1] A
    [11] V
    [12] D
    [13] R
   *[other] { $rank }
}
rank-name = { $rank ->
    [1] as
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] valet
    [12] dame
   *[13] roi
}
rank-synonyms = { $rank ->
    [12] reine
   *[other] {""}
}
suit-synonyms = { $suit ->
    [C] trèfles
    [D] carreaux
    [H] cœurs coeur coeurs
   *[S] piques
}
card-joiners = de
card-fillers = et le la l puis
card-jokers = joker jokers
cards-letter-is-english = Ici, { $letter } veut dire { $suit }, comme en anglais. Pour une autre famille, écrivez son nom ou son symbole.
card-name = { $rank } de { $suit }
card-captioned = { $card }, { $caption }
card-title = Carte { $number }
numbered-card = carte { $number }
cards-unknown = { $text } (carte { $place }) n’est pas une carte. Donnez une valeur et une famille, comme V♠, 10H ou dame de carreau.
cards-repeated = { $text } est en double : la même carte, { $card } ({ $code }), figure deux fois.
cards-joker = La carte { $place } est un joker. Retirez les jokers et tirez une autre carte.
cards-wrong-count = { $found ->
    [one] Cela fait { $found } carte ; il en faut exactement { $wanted }.
   *[other] Cela fait { $found } cartes ; il en faut exactement { $wanted }.
}

## The five-card trick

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
picker = Les 52 cartes. Les flèches permettent de les parcourir.
picker-card = { $rank ->
    [1] { $index }, { $card }
    [11] { $index }, { $card }
    [12] { $index }, { $card }
    [13] { $index }, { $card }
   *[other] { $index } de { $suit }
}

convention = Convention
convention-agree = Votre partenaire et vous devez utiliser la même.
convention-remembered = { convention-agree } Le choix fait ici est mémorisé sur cet appareil.
convention-unsaved-brief = (non enregistrée)
convention-unsaved = Cette convention vient du lien et n’est pas enregistrée sur cet appareil.
convention-keep = La garder
convention-preset = Modèle
convention-custom = Sur mesure
convention-key = Position de la clé
convention-key-moving = Mobile
convention-own-table = { $details }, table sur mesure
key-this-round = { $place } à cette manche
key-moving = mobile
round = Manche
code = Les six ordres
code-help = Ce que vaut chaque ordre (S : petite, M : moyenne, L : grande). Faites glisser une ligne, ou utilisez les flèches haut et bas.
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

perform-tab = Tour
perform-title = Le tour des cinq cartes
perform-prompt = Touchez les cinq cartes tirées
perform-picked = { $count } sur 5 : { $cards }
perform-type = Saisir
perform-field = Cinq cartes, comme 5s 8d 10h V♦ roi de trèfle
perform-show = Montrer
perform-shown = Montrez ces cartes, de gauche à droite
perform-singly = Une par une
perform-speak = À voix haute
perform-undo = Annuler
perform-new = Nouvelle main
perform-hold = Maintenir pour voir
perform-hidden = La carte cachée

stage = Scène
stage-bad-link = Une partie de ce lien n’a pas pu être utilisée. Quittez la scène pour voir laquelle.
stage-leave = Maintenir pour quitter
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
stage-hidden = Elle est cachée
stage-lay-out = Posez les quatre autres face visible, comme ceci, de gauche à droite pour le magicien.
stage-laid-out = Appeler le magicien
stage-magician = Magicien, concentrez-vous. Quelle est la carte cachée ? Dites-le tout haut.
stage-turn-over = La retourner
stage-reveal = Et voilà : { $card } !

mind-tab = Pensée
mind-title = Esme lit dans vos pensées
mind-tap = { $left ->
    [4] Je suis Esme. Une carte est cachée. Touchez les quatre qui sont sur la table, de gauche à droite.
    [1] Et la dernière ?
    [0] C’est bien ce que vous voyez ? Si une carte n’est pas la bonne, touchez-la.
   *[other] Encore { $left }. Touchez de nouveau une carte pour la reprendre.
}
mind-reveal = Lisez dans mes pensées
mind-thinking = Chut…
mind-gathering = Pensez à la carte cachée. Plus fort…
mind-red = Je vois une couleur. Du rouge…
mind-black = Je vois une couleur. Du noir…
mind-suit = Cela se précise. C’est du { $suit }…
mind-named = Je la vois : { $card } !
mind-clouded = Rien que du brouillard ! Quelqu’un avait la tête ailleurs. Regardez bien les quatre cartes, et réessayons.

crack-tab = Énigme
crack-title = Percez le code
crack-lead = Esme montre quatre cartes et en cache une cinquième, selon une règle secrète. Étudiez ses mains, proposez-lui les vôtres, puis devinez cinq cartes cachées de suite.
level = Niveau
level-easy = Facile
level-hard = Difficile
crack-new = Nouveau secret
crack-deal = Autre main
crack-experiment = Donnez-lui cinq cartes de votre choix, comme AS 2S 3H 4D 5C (S ♠, H ♥, D ♦, C ♣)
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
crack-ask = Quelle est la carte cachée ?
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

decode-tab = Décoder
decode-title = Trouvez la cinquième carte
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

how-tab = Méthode
how-title = Comment marche le tour
how-lead = Un spectateur tire cinq cartes. L’assistant en cache une et en montre quatre, puis le magicien annonce la cinquième. Le seul signal est l’ordre des cartes.
how-field = Essayez cinq cartes de votre choix
how-deal = Autre main
how-too-few-title = L’ordre ne suffit pas
how-too-few = Quatre cartes se rangent de 4! = 24 façons, mais il reste 48 cartes inconnues. L’assistant dispose d’un autre choix : celui de la carte à cacher.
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
how-practise = Envie d’essayer ? Entraînez-vous aux deux rôles

practice-tab = Exercice
practice-title = Entraînez-vous
role = Mon rôle
role-magician = Magicien
role-assistant = Assistant
practice-seed = Ces mains viennent de la graine { $seed }. Partagez cette page : toute la classe aura les mêmes, et un lien à rendre après la première manche.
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

kleber-tab = 124
kleber-title = Le tour avec 124 cartes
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
kleber-limit = À chaque main, il faut une rangée de quatre cartes qui ne serve à aucune autre. Un jeu de n cartes donne n(n − 1)(n − 2)(n − 3) rangées, et le nombre de mains vaut (n − 4) ÷ 120 fois celui des rangées. Donc n − 4 vaut au plus 120.
kleber-size = Cartes dans le jeu
kleber-hands = Mains de cinq
kleber-rows = Rangées de quatre
kleber-spare = Il reste { $rows } rangées inutilisées.
kleber-exact = Le compte est exact : chaque rangée de quatre désigne une main.
kleber-too-few = Il manque { $rows } rangées : deux mains auraient forcément la même.
numbers-not-a-card = { $text } n’est pas une carte : elles sont numérotées de 0 à 123.
numbers-repeated = { $number } est en double : les cartes doivent être toutes différentes.
numbers-wrong-count = Il faut exactement { $wanted } nombres, et non { $found }.

## A packet of cards

top = dessus
face-down = face cachée
card-face-up = { $card }, face visible
card-face-down = { $card }, face cachée
card-at = Position { $position } : { $card }
nothing-moved = Rien n’a bougé
cut = Couper { $count }
cut-one = Couper 1
turn = Retourner { $count }
turn-one = Retourner 1
turn-two = Retourner 2
turn-top = Retourner { $count } du dessus
flip = Retourner
flip-position = Retourner la position { $position }
flip-every-second = Retourner une carte sur deux
carry = Déplacer de la position { $from } à { $to }
one-card-fewer = Une carte de moins
one-card-more = Une carte de plus
move-left = Vers la gauche
move-right = Vers la droite
cut-and-turn = Couper et retourner 2
rejoin-example = Revenir à l’exemple
next-move = Suivant : { $action }
mix = Mélanger
mix-for-me = Mélanger pour moi
xray = Rayons X
circle = Cercle
show-tau = Afficher τ
tau-label = τ { $tau }
moves = Mouvements
no-moves-yet = Aucun pour l’instant.
start = Départ
target = Cible

deck-size = { $size ->
    [0] Le paquet est vide. Il faut de 2 à 52 cartes, comme 1u 2d 3d 4u.
   *[other] Un paquet compte de 2 à 52 cartes, et non { $size }.
}
deck-not-a-card = { $text }, en position { $position }, n’est pas une carte. Donnez un numéro suivi de u (face visible) ou de d (face cachée), comme 3u.
deck-repeated = La carte { $card } est en double, et la carte { $absent } manque.
deck-stranger = La carte { $absent } manque, et la carte { $card } est de trop : { $size } cartes se numérotent de 1 à { $size }.

## The Hummer shuffle

odd = impair
even = pair
face-up-at-odd = visibles en position *impaire*
face-up-at-even = visibles en position *paire*
gap = écart
gap-challenge = Pouvez-vous changer l’écart en coupant et en retournant deux cartes ?
gap-odd-deck = Le paquet est impair : voyez si une coupe peut changer l’écart.
gap-holds = L’écart vaut toujours { $gap }.
gap-restored = L’écart est revenu à { $gap }, sa valeur de départ, après l’étape { $step } ({ $action }).
moves-not-a-move = Le mouvement { $number }, { $text }, n’est pas valide. Écrivez c7 pour couper sept cartes, t2 pour en retourner deux, f3 pour retourner la position 3, ou e pour retourner une carte sur deux.
moves-too-many = La limite de { $most } mouvements est dépassée.
step-past-the-end = C’est au-delà du dernier mouvement, le n° { $moves }.
moves-misfit = Le mouvement { $number } ({ $action }) ne convient pas à un paquet de { $size } cartes.
moves-unfair = Le mouvement { $number } ({ $action }) est interdit : dans le défi, on ne peut que couper et retourner deux cartes.
broken = Règle en défaut à l’étape { $step } ({ $action }) : l’écart est passé de { $before } à { $after }. { $cause }
broken-by-cut = Dans un paquet impair, le dessus et le dessous sont tous deux en position impaire : une coupe ne change la parité de la position que pour une partie des cartes.
broken-by-block = Dans un bloc impair, aucune position ne change de parité : les retournements ne se compensent pas.
broken-by-flip = Retourner une seule carte change un compte sans toucher à l’autre.

-tau = τ = position + numéro, plus 1 si la carte est face visible.
tau-all-even = { -tau } Tous les τ sont pairs.
tau-all-odd = { -tau } Tous les τ sont impairs.
tau-mixed = { $count ->
    [one] { -tau } τ est impair à la position { $positions }, et pair ailleurs.
   *[other] { -tau } τ est impair aux positions { $positions }, et pair ailleurs.
}
evidence-tau = τ = { $tau }
evidence-sum = { $start } + { $target } = { $sum }
evidence-rule-tau = { -tau } Une cible est accessible si et seulement si les τ sont tous pairs ou tous impairs.
evidence-rule-sums = La position de chaque carte, plus 1 si elle est face visible : au départ, puis dans la cible.
obstacle-sizes = Les paquets n’ont pas la même taille : { $start } cartes au départ, { $target } dans la cible.
obstacle-parity = Cette cible est inaccessible. Pour chaque carte, additionnez ses positions au départ et dans la cible, plus 1 chaque fois qu’elle est face visible. Ces sommes doivent être toutes paires ou toutes impaires ; or la carte { $one } donne { $one_sum } et la carte { $other } donne { $other_sum }.
obstacle-face-up = Cette cible est inaccessible. Un mouvement fait varier de 0 ou de 2 le nombre de cartes face visible : il ne peut donc pas passer de { $start } à { $target }.
obstacle-tau = Cette cible est inaccessible. Les τ doivent être tous pairs ou tous impairs ; or la carte { $one } donne { $one_tau } et la carte { $other } donne { $other_tau }.

explore-tab = Paquet
explore-title = Couper, retourner deux cartes
explore-lead = Faites glisser une carte pour couper : elle passe dessous avec toutes celles qui la précèdent. Puis retournez d’un bloc les deux du dessus.
explore-deck = Le paquet, en partant du dessus. Les flèches choisissent un bloc, Entrée coupe, T retourne deux cartes.
explore-break-title = Mettez la règle en défaut
explore-break = Touchez une carte pour la choisir, puis retournez un bloc de n’importe quelle taille, ou cette seule carte. Ou bien prenez un nombre impair de cartes.
explore-why = Pourquoi l’écart ne peut pas changer
explore-keys-title = Gestes et touches
explore-keys = Touchez deux fois une carte pour la retourner avec toutes celles qui la précèdent. Quand le paquet est sélectionné : ← et → choisissent un bloc, Entrée coupe, T retourne deux cartes, B retourne le bloc, F retourne sa dernière carte, Z annule et Y rétablit.

baby-tab = Baby
baby-title = Baby Hummer
baby-deck = Quatre cartes, en partant du dessus
baby-note = Tenez quatre cartes face cachée, et regardez celle du dessous : { $card }.
baby-remember = Je la retiens
baby-set-up-cut = Préparation : passez la carte du dessus sous le paquet.
baby-set-up-turn = Préparation : retournez la carte du dessus.
baby-mix = Coupez où vous voulez et retournez deux cartes, autant de fois qu’il vous plaît.
baby-to-finale = Passer au final
baby-finale-turn = Final : retournez la carte du dessus.
baby-finale-cut = Final : passez-la sous le paquet.
baby-finale-cut-again = Final : passez la suivante dessous, telle quelle.
baby-reveal = Une seule carte est dans l’autre sens : { $lone }. Vous aviez retenu : { $noted }.
baby-again = Rejouer avec d’autres cartes
baby-why-circle = Imaginez les quatre cartes en cercle. Après la préparation, l’une d’elles, l’intruse, n’est pas dans le sens des trois autres, et la vôtre lui est diamétralement opposée. Cochez Rayons X et Cercle pour le voir.
baby-why-moves = Une coupe fait seulement tourner le cercle. Retourner deux cartes laisse toujours une seule intruse, pas forcément la même, et la vôtre lui reste opposée.
baby-why-finale = Le final retourne deux cartes opposées. Si ce sont la vôtre et l’intruse, celle-ci rentre dans le rang et la vôtre en sort. Si ce sont les deux autres, elles rejoignent l’intruse. Dans les deux cas, la vôtre reste seule.

ten-tab = Dix
ten-title = Le tour des dix cartes
ten-deck = Dix cartes, en partant du dessus
ten-trick = Tour
ten-five = Exactement cinq
ten-design = À votre façon
ten-predict = Je prédis cinq cartes face visible. Mélangez à votre guise, puis retournez une carte sur deux.
ten-count = Comptez les cartes face visible : il y en a exactement { $count }.
ten-choose = { $count ->
    [one] Choisissez les cartes qui devront apparaître. Vous avez { $count } carte.
   *[other] Choisissez les cartes qui devront apparaître. Vous avez { $count } cartes.
}
ten-set-up = Préparation : les cartes dans l’ordre à partir du dessus. Face visible : { $cards }. Mélangez maintenant librement.
ten-face-up = Face visible : { $cards }.
ten-turned = Il a fallu retourner le paquet. Face visible : { $cards }.
ten-why-five = Les mouvements gardent les deux comptes égaux : disons k cartes face visible en position impaire, et k en position paire. Retourner les cinq positions paires y laisse 5 − k cartes face visible, et k + (5 − k) = 5.
ten-why-designed = Une carte choisie est placée face visible en position impaire ou face cachée en position paire ; pour toutes les autres, c’est l’inverse. Retourner deux cartes change à la fois leur face et la parité de leur position : chacune reste dans son groupe. Une coupe impaire échange les deux groupes en entier. Retourner une carte sur deux met alors chaque groupe dans un sens.

royal-tab = Royal
royal-title = Royal Hummer
royal-deck = Vingt cartes, en partant du dessus
royal-pairs = Poser la paire du dessus telle quelle, ou retournée ? Encore { $count } cartes.
royal-fours = Par quatre, maintenant. Laisser celles-ci, ou les retourner ? Encore { $count } cartes.
royal-keep = Laisser
royal-turn = Retourner
royal-snake = Voilà qui est bien mélangé. Distribuez quatre lignes de cinq, en serpentin.
royal-deal-rows = Distribuer les lignes
royal-fold = Rabattez un bord vers l’intérieur, comme une page, jusqu’à n’avoir qu’un tas.
fold-left = Plier la gauche
fold-right = Plier la droite
fold-top = Plier le haut
fold-bottom = Plier le bas
royal-pile = { $count ->
    [one] Ligne { $row }, colonne { $column } : { $card }
   *[other] Ligne { $row }, colonne { $column } : { $count } cartes ; sur le dessus, { $card }
}
royal-spread = Étalez le tas. Face visible : { $cards }. Une quinte flush royale !
royal-turned = Retournez le tas et étalez-le. Face visible : { $cards }. Une quinte flush royale !
royal-why-rigged = Le désordre n’est qu’apparent. Les cinq cartes de la quinte sont face visible en position impaire ou face cachée en position paire ; pour les quinze autres, c’est l’inverse.
royal-why-deals = Poser un bloc pair conserve la parité de chaque position, et le retourner change à la fois la parité et la face de chaque carte. Les deux groupes ne se mêlent donc jamais.
royal-why-folds = La distribution en serpentin place les positions paires et impaires sur les deux couleurs d’un échiquier. Un pliage envoie une carte sur l’autre couleur et la retourne : quand toutes sont sur la même case, chaque groupe est dans un seul sens.

game-tab = Défi
game-title = Atteignez la cible
game-lead = Coupez et retournez deux cartes jusqu’à ce que votre paquet soit identique à la cible. Certaines cibles sont inaccessibles.
game-target = La cible, en partant du dessus
game-yours = Votre paquet
game-deck = Votre paquet, en partant du dessus. Les flèches choisissent un bloc, Entrée coupe, T retourne deux cartes.
game-size-differs = Il demande { $size } cartes, mais la cible en a { $target }.
par = Référence
game-impossible = Impossible !
game-hint = Indice
game-show-par = Voir la référence
game-retry = Réessayer
game-new-target = Autre cible
game-playing = Un mouvement, c’est une coupe facultative, puis un retournement.
game-reached = { $moves ->
    [one] Cible atteinte en { $moves } mouvement.
   *[other] Cible atteinte en { $moves } mouvements.
}
game-won-par = { $moves ->
    [one] Cible atteinte en { $moves } mouvement. Aussi bien que la référence !
   *[other] Cible atteinte en { $moves } mouvements. Aussi bien que la référence !
}
game-won = { $moves ->
    [one] Cible atteinte en { $moves } mouvement. La référence est de { $par }.
   *[other] Cible atteinte en { $moves } mouvements. La référence est de { $par }.
}
game-closing-cut = { $result } Une coupe finale compte pour deux : couper et retourner, puis retourner de nouveau.
game-rightly-impossible = Exact : cette cible est inaccessible.
game-wrongly-impossible = Non, celle-ci est accessible. Cherchez encore.
game-no-way = Il n’y en a pas : cette cible est inaccessible.
game-par = { $moves ->
    [one] C’est faisable en { $moves } mouvement.
   *[other] C’est faisable en { $moves } mouvements.
}
game-par-shortest = { $moves ->
    [one] C’est faisable en { $moves } mouvement, et pas moins.
   *[other] C’est faisable en { $moves } mouvements, et pas moins.
}
game-hint-move = { $cut ->
    [0] Indice : retournez deux cartes maintenant.
    [one] Indice : coupez { $cut } carte, puis retournez-en deux.
   *[other] Indice : coupez { $cut } cartes, puis retournez-en deux.
}

solve-tab = Solution
solve-title = Trouvez les mouvements
solve-lead = Faites glisser une carte pour la déplacer, touchez-la deux fois pour la retourner, ou écrivez : 3u est la carte 3 face visible, 3d la même face cachée.
solve-random = Cible au hasard
solve-impossible = Impossible
solve-deck = La solution, rejouée
solve-moves = Les mouvements
solve-step = Avancer
solve-end = Fin
solve-made = Mouvement { $made } sur { $count }
solve-move = { $cut ->
    [0] Retourner
   *[other] Couper { $cut }, retourner
}
solve-shortest = { $moves ->
    [0] Rien à faire : les paquets sont identiques.
    [one] { $moves } mouvement : c’est la solution la plus courte.
   *[other] { $moves } mouvements : c’est la solution la plus courte.
}
solve-found = { $moves ->
    [one] { $moves } mouvement. Il y a peut-être plus court.
   *[other] { $moves } mouvements. Il y a peut-être plus court.
}

why-tab = Preuves
why-lead = Un mouvement est une coupe, éventuellement de zéro carte, suivie du retournement des deux cartes du dessus. Tout est prouvé ici pour toute taille de paquet, sauf ce qui est dit « calculé ».
why-deck = Un paquet pour essayer, en partant du dessus
why-gap-title = L’écart ne change jamais
why-gap =
    Dans un paquet pair, comptons les cartes face visible en position impaire, puis en position paire. L’écart est la distance entre ces deux comptes.
    Retournons deux cartes. Si elles sont dans le même sens, les deux comptes augmentent de 1, ou diminuent de 1. Sinon, on retrouve une face visible et une face cachée aux mêmes places qu’avant.
    Une coupe paire conserve la parité de toutes les positions. Une coupe impaire les change toutes, donc échange les deux comptes. Leur différence change de signe, mais l’écart reste le même.
why-blocks-title = Tout bloc pair le conserve aussi
why-blocks =
    Retournons un bloc de 2k cartes, dont a sont face visible en position impaire et b en position paire. Chaque carte du bloc change de face, et sa position change de parité.
    Il y a maintenant k − b cartes face visible en position impaire, et k − a en position paire. La différence vaut toujours a − b.
why-tau-title = Toute configuration accessible suit la règle des τ
why-tau =
    Partons d’un paquet pair, dans l’ordre et face visible. Pour chaque carte, posons τ = sa position + son numéro, plus 1 si elle est face visible. Au départ, tous les τ sont impairs.
    Un retournement décale deux cartes d’une position et change leur face : leur τ garde sa parité. Une coupe de k cartes décale chaque position de k ou de n − k, qui ont la même parité puisque n est pair.
    Dans toute configuration accessible, les τ ont donc tous la même parité.
why-reach-title = Toute configuration qui la suit est accessible
why-reach =
    Disposons le paquet en cercle. Un mouvement échange deux voisines quelconques, et de tels échanges permettent d’obtenir n’importe quel ordre. Une simple coupe vaut deux mouvements : couper et retourner, puis retourner de nouveau. On peut donc obtenir l’ordre de la cible.
    Nos τ ont alors tous la même parité, et ceux de la cible aussi. Les cartes sont donc toutes dans le bon sens, ou toutes dans le mauvais.
    Dans ce dernier cas, faisons faire à une carte le tour du cercle. Elle est retournée n − 1 fois, un nombre impair, et chacune des autres une fois. L’ordre est le même qu’avant, et toutes les faces ont changé.
why-odd-title = Les paquets impairs ont leur propre règle
why-odd =
    Un retournement fait varier de 0 ou de 2 le nombre de cartes face visible, qui garde donc sa parité. Dans un paquet impair, c’est le seul invariant.
    Faisons faire à une carte le tour du cercle. Elle est retournée n − 1 fois, un nombre pair cette fois : toutes les cartes changent de face, sauf elle. Recommençons avec une deuxième carte : seules ces deux-là ont changé de face.
    On obtient donc d’abord l’ordre de la cible. Si les nombres de cartes face visible ont la même parité, un nombre pair de cartes est dans le mauvais sens : on les corrige deux par deux.
why-start-title = Il en va de même pour tout autre départ
why-start =
    Les mouvements ne dépendent pas des cartes. On peut donc renuméroter tout départ de 1 à n, et appeler « face » le côté que montre chaque carte.
    Pour un paquet pair, la règle devient : pour chaque carte, on additionne ses positions au départ et dans la cible, plus 1 chaque fois qu’elle est face visible. La cible est accessible si et seulement si toutes ces sommes ont la même parité.
    Quel que soit le départ, un paquet pair atteint chaque ordre avec deux dispositions des faces, soit 2 × n! configurations. Un paquet impair atteint la moitié des 2ⁿ × n! configurations.
why-strong-title = Retourner deux cartes permet autant que tout bloc pair
why-strong =
    Retourner un bloc pair change la face de chacune de ses cartes et la parité de sa position. Cela conserve la règle des τ, ainsi que la parité du nombre de cartes face visible.
    Or tout ce qui suit la règle s’obtient en retournant deux cartes à la fois. Les blocs plus grands ne donnent donc rien de nouveau ; ils vont seulement plus vite.
why-distance-title = Combien de mouvements faut-il ?
why-distance =
    Pour un paquet pair, la méthode ci-dessus demande au plus n(n − 1)/2 échanges pour l’ordre, n − 1 pour les faces et 2 pour une dernière coupe. Environ n²/2 mouvements suffisent donc toujours.
    Certaines cibles en demandent au moins n(n − 1)/6. Inverser le cercle change l’orientation des n(n − 1)(n − 2)/6 triplets de cartes, alors qu’un échange n’en inverse que n − 2.
    Les distances exactes du diagramme sont calculées, et non prouvées : votre navigateur parcourt toutes les configurations. Nous ne donnons pas de formule pour la plus grande distance.
why-target-away = { $moves ->
    [0] Réarrangez les cartes, et voyez si le résultat est accessible.
    [one] Cette configuration est à { $moves } mouvement du départ.
   *[other] Cette configuration est à { $moves } mouvements du départ.
}
why-target-out-of-reach = Cette configuration est inaccessible.
why-start-away = { $moves ->
    [0] Réarrangez les cartes pour changer de départ.
    [one] De ce départ, on obtient 1 à 6 face visible en { $moves } mouvement.
   *[other] De ce départ, on obtient 1 à 6 face visible en { $moves } mouvements.
}
why-start-out-of-reach = De ce départ, on ne peut pas obtenir 1 à 6 face visible.
why-carry = Faire circuler la carte du dessus
why-face-up = { $count ->
    [one] { $count } carte face visible.
   *[other] { $count } cartes face visible.
}
why-by-twos = Retourner { $count }, deux par deux
why-so-far = { $moves ->
    [0] Choisissez un bloc, et comptez les mouvements.
    [one] { $moves } mouvement jusqu’ici.
   *[other] { $moves } mouvements jusqu’ici.
}
patterns = Configurations
patterns-reachable = Accessibles
patterns-all = Configurations en tout
patterns-even = Un paquet pair atteint 2 × { $size }! configurations.
patterns-odd = Un paquet impair atteint exactement la moitié des configurations.
patterns-within = { $moves ->
    [one] Les { $patterns } configurations s’obtiennent toutes en { $moves } mouvement au plus.
   *[other] Les { $patterns } configurations s’obtiennent toutes en { $moves } mouvements au plus.
}
patterns-chart = Configurations selon leur distance au départ
patterns-moves = Minimum de mouvements

## Users' text and files

open-file = Ouvrir un fichier
source-hint = Écrivez, collez ou déposez un fichier ici
source-kept = Trop long pour un lien, ce texte est conservé dans ce navigateur. Safari peut l’effacer après une semaine sans visite.
source-save = Enregistrer une copie
source-not-kept = Le texte était trop long pour un lien, et il n’est pas sur cet appareil.
source-too-long = Le texte utilisé fait { $kilobytes } Ko : c’est trop pour l’afficher ici.
file-opened = Fichier { $name } ouvert en { $encoding }.
file-too-large = Le fichier { $name } dépasse la limite de { $megabytes } Mo : il n’a pas été ouvert.
file-unreadable = Le fichier { $name } n’a pas pu être ouvert.
file-not-text = Le fichier { $name } n’a pas été ouvert : ce n’est ni du texte ni un classeur. Enregistrez-le en CSV (UTF-8), ou copiez-collez son contenu.
file-not-a-workbook = Le fichier { $name } n’a pas pu être lu comme un classeur. Il est peut-être endommagé, protégé par un mot de passe ou d’un autre type. Copiez-collez son contenu.
file-unpacks-too-large = Une fois décompressé, le fichier { $name } dépasse la limite de { $megabytes } Mo : il n’a pas été ouvert.
file-sheet-too-large = Cette feuille du fichier { $name } dépasse la limite de { $megabytes } Mo de texte : elle n’a pas été ouverte.
file-damaged = Certains octets ne sont pas du texte, le premier à la ligne { $line }. Ils sont affichés ainsi : �.
file-opening = Ouverture du fichier…
file-sheet = Feuille du fichier { $name }
skipped-titles = Titre ignoré : { $lines }.
saving = Préparation du fichier…
try-again = Réessayer
work-cancelled = Annulé. Votre texte est tel que vous l’avez laissé.
work-cannot-start = Le module de Parlour chargé de cette tâche n’a pas pu être téléchargé ou lancé. Vérifiez la connexion, puis réessayez.
work-out-of-memory = Cet appareil a manqué de mémoire. Essayez avec une partie des données.
save-text = Enregistrer en texte
save-pdf = Enregistrer en PDF
pdf-failed = Ce navigateur n’a pas pu dessiner les feuilles. Utilisez Imprimer, ou essayez des cartes plus petites.
save-csv = Enregistrer en CSV
save-json = Enregistrer en JSON
read-another-way = Lire autrement
work-it-out = Automatique
skip-lines = Lignes de titre à ignorer
match-case = Respecter la casse
separator = Séparateur
separator-tabs = tabulations
separator-semicolons = points-virgules
separator-commas = virgules
separator-bars = barres verticales
separator-spaces = espaces
lines-listed = { $count ->
    [one] ligne { $lines }
   *[other] lignes { $lines }
}
lines-counted = { $count } lignes

## Spot It

symbols = Symboles
symbols-per-card = Symboles par carte
size-option = { $size } ({ $cards } cartes)
size-option-none = { $size } (pas de jeu complet)
size-use = Prendre { $size } symboles
spot-card-spoken = { $title } : { $symbols }
pictures-failed = Les dessins n’ont pas pu être chargés. Vérifiez la connexion.
sheet-ruler = En taille réelle, ce trait mesure { $length } mm. Sinon, imprimez à 100 % ou réglez l’échelle.
classic-note = Le jeu fourni a les symboles du jeu du commerce, et il lui manque les deux mêmes cartes. Mais l’essentiel est reconstruit par la géométrie : ce n’est pas une copie carte pour carte.
plane-out-of-range = Il faut de 3 à { $most } symboles par carte, et non { $size }.
plane-impossible = Aucun jeu complet n’a { $size } symboles par carte. Ce serait un plan projectif d’ordre { $order }, et le théorème de Bruck-Ryser montre qu’il n’en existe pas.
plane-of-order-ten = Aucun jeu complet n’a 11 symboles par carte. Ce serait un plan projectif d’ordre 10, et une recherche par ordinateur a montré en 1989 qu’il n’en existe pas.
plane-unknown = Personne ne sait si un jeu complet peut avoir { $size } symboles par carte : l’existence d’un plan projectif d’ordre { $order } est un problème ouvert.

pairs-tab = Paires
pairs-title = Un symbole en commun
pairs-lead = Deux cartes ont toujours exactement un symbole en commun, et deux symboles exactement une carte. Cherchez un contre-exemple.
pick-two = Choisir deux
pairs-deck = Jeu
pairs-built-in = Fourni
pairs-yours = Le vôtre
pairs-check-yours = Vérifiez votre propre jeu, puis testez ses paires ici
pairs-out-of-range = Donnez deux nombres différents entre 1 et { $count }.
pairs-pick-cards = Choisissez deux cartes.
pairs-pick-second-card = Choisissez une deuxième carte.
pairs-pick-symbols = Choisissez deux symboles.
pairs-pick-second-symbol = Choisissez un deuxième symbole.
pairs-shared = { $count ->
    [0] Les cartes { $one } et { $other } n’ont aucun symbole en commun, ce qui enfreint la règle.
    [1] Les cartes { $one } et { $other } ont un symbole en commun : { $symbols }.
   *[other] Les cartes { $one } et { $other } ont { $count } symboles en commun, ce qui enfreint la règle : { $symbols }.
}
pairs-holders = { $count ->
    [0] Aucune carte ne réunit les symboles { $symbols }.
    [1] Seule la carte { $cards } réunit les symboles { $symbols }.
   *[other] { $count } cartes réunissent les symboles { $symbols }, ce qui enfreint la règle : voyez { $cards }.
}
pairs-missing = Aucune carte ne réunit les symboles { $symbols }. Celle-ci le ferait, mais elle manque dans le jeu.

check-tab = Vérifier
check-title = Vérifiez un jeu
check-lead = Collez un jeu ou ouvrez un fichier : liste, classeur, JSON ou matrice. Rien ne quitte cet appareil.
check-field = Votre jeu, une carte par ligne
check-built-in = Jeu fourni
check-typo = Avec une coquille
check-working = Vérification du jeu…
check-anyway = Le vérifier ainsi quand même
check-no-full-deck = Aucune correction n’en fera un jeu complet. { $why }
check-doubt = Le texte a-t-il été bien lu ? La première carte semble être : { $symbols }. Sinon, mettez une carte par ligne, avec des virgules entre les symboles, ou utilisez « { read-another-way } ».
check-try-pairs = Tester les paires de ce jeu
layout = Format
layout-lines = une carte par ligne, avec des { $separator }
layout-stanzas = un symbole par ligne
layout-json = des listes entre crochets, comme en JSON
layout-outline = une liste YAML
layout-columns = une carte par colonne
layout-pairs = une carte et un symbole par ligne
layout-matrix = une matrice d’incidence
layout-characters = une carte par ligne, un caractère par symbole
labels = Chaque carte commence par une étiquette
read-as = Format lu : { $layout }.
read-labels = La première entrée de chaque carte a été prise pour une étiquette.
read-skipped = Titre ou en-tête ignoré : { $lines }.
read-case-matters = La casse compte.
read-case-ignored = La casse est ignorée.
read-empty = Le jeu est vide : aucune carte à vérifier. Donnez une carte par ligne.
read-too-long = La limite de { $megabytes } Mo pour un jeu est dépassée.
read-too-many-cards = Il y a { $found } cartes, et la limite est de { $most }.
read-too-many-symbols = La carte de la ligne { $line } a { $found } symboles, et la limite est de { $most }.
read-lone-symbols = Chaque carte semble n’avoir qu’un symbole. Mettez des espaces ou des virgules entre les symboles, ou des lignes vides entre les cartes.
read-unclosed = La liste s’interrompt à la ligne { $line } : il manque { $bracket } pour la fermer.
read-too-deep = La liste s’interrompt à la ligne { $line } : il y a trop de niveaux d’imbrication.
read-unclosed-quote = La liste s’interrompt à la ligne { $line } : il manque un guillemet fermant.
read-bad-escape = La liste s’interrompt à la ligne { $line } : il faut quatre chiffres hexadécimaux après \u.
read-broken-off = La liste s’interrompt à la ligne { $line }.
read-name-too-long = Un nom de la ligne { $line } dépasse la limite de { $most } caractères.
read-not-understood = Ce texte n’a pas été reconnu comme un jeu. Avec le format le plus probable ({ $layout }), la plupart des paires de cartes enfreignent la règle. Mettez une carte par ligne, avec des virgules entre les symboles.
read-not-a-matrix = Ce n’est pas une matrice d’incidence : il faudrait, pour chaque carte, une ligne de 1 et de 0 ou de cases vides.
read-not-a-mark = La ligne { $line } de la matrice contient { $text } au lieu de 1, de 0 ou d’une case vide.

verdict-complete = Jeu complet, sans aucun défaut.
verdict-short = { $cards ->
    [one] Jeu correct, mais il manque { $cards } carte pour qu’il soit complet.
   *[other] Jeu correct, mais il manque { $cards } cartes pour qu’il soit complet.
}
verdict-sound = Jeu correct, mais incomplet.
verdict-faulty = { $cards ->
    [one] Jeu défectueux : { $cards } carte à corriger.
   *[other] Jeu défectueux : { $cards } cartes à corriger.
}
verdict-per-card = Par carte
verdict-order = Ordre
verdict-full = Jeu complet
rule-cards = { $pairs ->
    [0] Deux cartes ont toujours exactement un symbole en commun : vrai
    [one] Deux cartes ont toujours exactement un symbole en commun : faux pour { $pairs } paire
   *[other] Deux cartes ont toujours exactement un symbole en commun : faux pour { $pairs } paires
}
rule-symbols = { $pairs ->
    [0] Deux symboles ne sont jamais réunis sur deux cartes : vrai
    [one] Deux symboles ne sont jamais réunis sur deux cartes : faux pour { $pairs } paire
   *[other] Deux symboles ne sont jamais réunis sur deux cartes : faux pour { $pairs } paires
}
frequency-title = Combien de fois figure chaque symbole
frequency-chart = Symboles selon le nombre de cartes où ils figurent
frequency-named = { $cards ->
    [one] Sur { $cards } carte : { $symbols }.
   *[other] Sur { $cards } cartes : { $symbols }.
}

findings-title = À corriger
findings-pairs = { $pairs ->
    [one] { $pairs } paire de cartes concernée
   *[other] { $pairs } paires de cartes concernées
}
finding-line = Ligne { $line } :
clash = { $count ->
    [0] Les cartes { $one } et { $other } n’ont rien en commun.
   *[other] Les cartes { $one } et { $other } ont { $count } symboles en commun : { $symbols }.
}
fault-duplicate = la carte { $card } est identique à la carte { $other }, ligne { $line }.
fault-repeated = la carte { $card } porte deux fois { $symbol }.
fault-size = { $size ->
    [one] la carte { $card } a { $size } symbole, alors que la plupart en ont { $usual }.
   *[other] la carte { $card } a { $size } symboles, alors que la plupart en ont { $usual }.
}
fault-mismatch = { $others ->
    [one] la carte { $card } n’a pas exactement un symbole en commun avec { $others } autre carte.
   *[other] la carte { $card } n’a pas exactement un symbole en commun avec { $others } autres cartes.
}
repairs-none = Aucune petite modification ne l’accorde avec les autres cartes.
repairs-several = Chacune de ces corrections s’accorde avec les autres cartes. La plus proche par l’orthographe vient en premier.
repair-drop = Retirer cette carte
repair-add = Ajouter { $to }
repair-remove = Retirer { $from }
repair-change = Remplacer { $from } par { $to }
repair-elsewhere = { $change } sur la carte { $card }

completion-only = C’est la seule façon de compléter le jeu.
completion-several = C’est une façon parmi d’autres de compléter le jeu.
completion-unsettled = Ces cartes complètent le jeu. La recherche a atteint sa limite avant de savoir si d’autres conviendraient aussi.
completion-new-symbols = { $count ->
    [one] Il manque aussi { $count } symbole, appelé ici { $names } : à vous de le choisir.
   *[other] Il manque aussi { $count } symboles, qui portent ici des noms comme { $names } : à vous de les choisir.
}
completion-impossible-title = Impossible de le compléter
completion-impossible = { $why } On peut tout de même y jouer tel quel.
completion-not-found-title = Aucune solution trouvée
completion-not-found = Il manque tant de cartes que la recherche a atteint sa limite. Il est peut-être possible malgré tout de compléter le jeu.
hindrance-faulty = Le jeu doit respecter les règles avant d’être complété.
hindrance-symbols = Il a { $found } symboles, alors qu’un jeu complet n’en a que { $most }.
hindrance-overused = Le symbole { $name } figure sur plus de cartes qu’aucun symbole d’un jeu complet.
hindrance-exhausted = Toutes les façons d’ajouter des cartes ont été essayées, et chacune mène à une impasse.
missing-title = Les cartes manquantes
missing-card = Carte manquante
missing-add = Les ajouter au jeu
missing-print = Les imprimer
missing-short = { $cards ->
    [one] Le symbole { $symbol } figurait sur { $cards } carte au lieu de { $full }.
   *[other] Le symbole { $symbol } figurait sur { $cards } cartes au lieu de { $full }.
}
missing-unmet = Il n’avait jamais rencontré { $symbol }.
missing-forced = Aucun autre choix de symboles ne rencontre chaque carte exactement une fois.
missing-one-choice = Ces symboles sont l’un des choix qui rencontrent chaque carte exactement une fois.

make-tab = Créer
make-title = Créez votre jeu
make-lead = Prenez des dessins, vos propres images, ou les mots et les paires de votre leçon. Puis imprimez le jeu, ou jouez ici.
art = Contenu
art-pictures = Dessins
art-words = Mots
art-images = Images
art-checked = Jeu vérifié
faces = À retrouver
faces-one = Le même mot
faces-piles = Une paire, en deux tas
faces-mixed = Une paire, côtés mêlés
faces-one-about = Un mot s’associe à lui-même. Pour l’associer à sa traduction, à son dessin ou à sa réponse, choisissez les paires.
faces-piles-about = Un tas montre le côté gauche de chaque paire, l’autre le côté droit. Une carte de l’un et une carte de l’autre ont toujours une seule paire en commun.
faces-mixed-about = Chaque carte mêle côtés gauches et côtés droits. Deux cartes ont toujours une seule paire en commun : ses deux côtés, ou deux fois le même.
pair-name = { $first } = { $second }
colours = Une couleur par association
shape = Forme
shape-round = Cercle
shape-square = Carré
shape-hexagon = Hexagone
make-words = Vos mots, un par ligne ou séparés par des virgules
make-pairs = Vos paires, une par ligne comme chat = gato, ou collées en deux colonnes
make-could-be-pairs = On dirait une liste de paires, mais chaque entrée est imprimée en entier et ne s’associe qu’à elle-même.
make-use-as-pairs = En faire des paires
make-printing = Papier, taille, dos et découpe
margin = Marge de la carte
margin-narrow = Étroite
margin-medium = Moyenne
margin-wide = Large
backs = Dos
rule-card = Règle du jeu et corrigé
make-backs-note = Pour les dos, imprimez en recto verso, retourné sur le bord long.
make-play = Jouer avec ce jeu
check-to-make = Imprimer ce jeu dans Créer
save-card-images = Enregistrer chaque carte en image
pile-heading = Tas { $pile } : { $cards } cartes
back-name = Trouvez le point commun
rules-title = Règle du jeu
rules-plain = Deux cartes ont toujours un seul symbole en commun. Prenez une carte chacun et retournez la première de la pioche. Le premier à nommer le symbole commun avec la sienne gagne cette carte et continue avec elle. À la fin de la pioche, qui a le plus de cartes gagne.
rules-mixed = Deux cartes ont toujours une seule paire en commun : ses deux côtés, ou deux fois le même. Prenez une carte chacun et retournez la première de la pioche. Le premier à dire les deux côtés de sa paire gagne cette carte et continue avec elle. Qui a le plus de cartes gagne.
rules-piles = Séparez le tas 1 et le tas 2. Retournez une carte de chacun. Un seul élément de la première va avec un élément de la seconde. Le premier à dire les deux garde les deux cartes. Quand un tas est épuisé, qui a le plus de cartes gagne.
key-to-pairs = Corrigé des paires
key-to-named-pairs = { $name } : corrigé des paires
paper = Papier
paper-a4 = A4
paper-letter = Lettre US
card-width = Largeur des cartes en mm
cut-marks = Traits de coupe
bleed = Fond perdu de 3 mm
make-bleed-note = Le fond perdu prolonge la bordure au-delà du trait : une découpe imprécise ne laisse pas de bord blanc. Imprimez à 100 %, sans « ajuster à la page ».
make-shuffle = Changer la disposition
make-summary = { $sheets ->
    [one] { $cards } cartes sur { $sheets } feuille. { $remark }
   *[other] { $cards } cartes sur { $sheets } feuilles. { $remark }
}
make-uses-pictures = Le jeu utilise { $needed } dessins.
make-uses-checked = Ce sont les cartes de l’onglet Vérifier.
make-uses-all = { $kind ->
    [pairs] Le jeu utilise les { $count } paires.
    [images] Le jeu utilise les { $count } images.
   *[words] Le jeu utilise les { $count } mots.
}
make-uses-some = { $kind ->
    [pairs] Le jeu utilise les { $used } premières de vos { $count } paires, et laisse de côté { $names }.
    [images] Le jeu utilise les { $used } premières de vos { $count } images, et laisse de côté { $names }.
   *[words] Le jeu utilise les { $used } premiers de vos { $count } mots, et laisse de côté { $names }.
}
make-too-few = { $kind ->
    [pairs] Il faut au moins { $fewest } paires, et vous en avez { $count } : ajoutez-en { $more }.
    [images] Il faut au moins { $fewest } images, et vous en avez { $count } : ajoutez-en { $more }.
   *[words] Il faut au moins { $fewest } mots, et vous en avez { $count } : ajoutez-en { $more }.
}
so-many-more = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
size-best = Selon la liste
make-size-unfilled = La liste est trop courte pour { $size } symboles par carte : chaque carte en a donc { $used }.
make-next-size = Avec { $more } de plus dans votre liste, vous auriez un jeu de { $cards } cartes à { $size } symboles.
make-try-mixed = Choisissez « { faces-mixed } » pour en faire jouer davantage.
make-never-matched = { $count ->
    [one] { $names } figure dans le jeu, mais n’est jamais le symbole commun.
   *[other] { $names } figurent dans le jeu, mais ne sont jamais le symbole commun.
}
make-halves = Écarté, faute d’un second côté : { $lines }.
make-crowded = Écarté, car il y a plus de deux côtés : { $lines }. Gardez un seul = ou deux colonnes, et mettez entre guillemets droits ("…") un côté qui contient lui-même un =.
make-look-alikes = { $names } sembleraient aller ensemble, mais ce sont des symboles différents. Changez-en un, sinon certaines cartes paraîtront en avoir deux en commun.
make-no-picture = Aucun dessin fourni ne s’appelle { $names } : le nom est affiché à la place.
make-no-image = Aucune image de cet appareil ne s’appelle { $names } : le nom est affiché à la place. Un fichier de jeu contient les images ; un lien, non.
make-small-type = À cette taille, certains mots seront trop petits pour être bien lisibles : { $names }. Agrandissez les cartes, mettez-y moins de symboles, ou raccourcissez les mots.
make-checked-refused = Pour imprimer ou jouer, il faut un jeu correct, de 2 à { $cards } cartes, avec au plus { $size } symboles par carte. L’onglet Vérifier montre ce qui ne va pas.
make-repeats = Les doublons ne comptent qu’une fois : { $words }.
make-reading = Lecture des mots…
words-too-long = La limite de { $megabytes } Mo pour une liste de mots est dépassée.
words-long-entry = L’entrée { $number }, { $text }, dépasse la limite de { $most } caractères. Raccourcissez-la, ou scindez-la par une virgule.
images-add = Ajouter des images
images-adding = Ajout des images…
images-note = Choisissez ou déposez des images ; touchez-en une pour la retirer. Elles sont conservées dans ce navigateur : un lien partagé ne les contient pas. Gardez les originaux, car Safari peut les effacer après une semaine sans visite.
images-not-used = Non utilisé : { $files }.
image-remove = Retirer { $name }
image-too-many = { $name } (aucun jeu ne demande plus d’images)
image-too-large = { $name } (plus de { $megabytes } Mo)
image-unreadable = { $name } (ce n’est pas une image lisible par ce navigateur)
image-repeated = { $name } (identique à une autre image)
rows-title = Modifier ligne par ligne, avec dessins et images
rows-face = Paire { $row }, côté { $side }
rows-pick = Choisir un dessin pour la paire { $row }, côté { $side }
rows-remove = Retirer la paire { $row }
rows-too-many = Au-delà de { $most } paires, une liste ne se modifie plus ligne par ligne. Modifiez celle-ci dans la zone ci-dessus.
rows-add-pictures = { $count ->
    [one] Associer { $count } mot à son dessin
   *[other] Associer { $count } mots à leur dessin
}
picker-title = Choisissez un dessin
picker-find = Chercher par nom
picker-nothing = Aucun dessin ne porte ce nom. Essayez-en un autre, ou ajoutez votre propre image.
deck-name = Nom de ce jeu
deck-name-too-long = Un nom compte au plus { $most } caractères.
decks-title = Enregistrer et ouvrir des jeux
decks-title-counted = { $count ->
    [one] Enregistrer et ouvrir des jeux ({ $count } enregistré)
   *[other] Enregistrer et ouvrir des jeux ({ $count } enregistrés)
}
decks-yours = Vos jeux
decks-note = Les jeux enregistrés restent dans ce navigateur, avec leurs images. Un fichier de jeu s’ouvre sur tout appareil, et il est plus sûr : Safari peut effacer les données d’un site après une semaine sans visite.
decks-open = Ouvrir
decks-copy = Copier
decks-rename = Renommer
decks-new-name = Nouveau nom
decks-opened = Jeu { $name } ouvert.
decks-copied = Jeu { $name } copié sous le nom { $copy }.
decks-renamed = Le jeu { $name } s’appelle maintenant { $new }.
decks-undone = Annulé.
decks-redone = Rétabli.
decks-name-taken = Un jeu s’appelle déjà { $name }. Choisissez un autre nom.
decks-gone = Le jeu { $name } n’est plus sur cet appareil.
decks-not-stored = Le stockage de ce navigateur est plein ou désactivé : rien n’a été modifié. Enregistrez un fichier de jeu pour garder votre travail.
deck-file-save = Enregistrer un fichier de jeu
deck-file-open = Ouvrir un fichier de jeu
deck-file-working = Traitement du fichier de jeu…
deck-file-not-a-deck = { $name } n’est pas un fichier de jeu : rien n’a été modifié. Ouvrez les listes dans Mots, et les autres jeux dans l’onglet Vérifier.
deck-file-newer = Le fichier { $name } est au format { $format }, d’une version plus récente de Parlour : rien n’a été modifié. Rechargez la page pour mettre à jour, puis réessayez.
deck-file-damaged = Le fichier { $name } est endommagé : une partie manque ou a été altérée. Rien n’a été modifié. Demandez-en une nouvelle copie.

play-tab = Jouer
play-title = Trouvez le point commun
players = Joueurs
players-one = Un
players-two = Deux
play-new = Nouvelle partie
play-player = Joueur { $player }
play-found = Trouvés
play-best = Record
play-opening = Touchez le symbole commun pour lancer le chrono. Trouvez-en dix, au plus vite.
play-opening-duel = Prenez une carte chacun. Touchez le symbole commun sur la vôtre : le premier à dix gagne.
play-opening-pairs = Un élément d’une carte va avec un élément de l’autre. Touchez l’un des deux pour lancer le chrono, et trouvez dix paires.
play-opening-duel-pairs = Prenez une carte chacun. Touchez votre côté de la paire : le premier à dix gagne.
play-point-shared = Vous avez tous les deux trouvé « { $symbol } » : un point chacun.
play-drawn = Égalité, { $score } partout.
play-make-own = Créer votre jeu
play-edit-deck = Modifier ou imprimer ce jeu
review-title = À revoir
review-missed = Manqué
review-slow = Lent : { $time }
review-nothing = Aucune erreur, aucune hésitation.
play-right = Oui : { $symbol }.
play-wrong = Non, « { $symbol } » n’est que sur une carte. Trois secondes de pénalité.
play-finished = Les dix en { $time }.
play-repeated = Terminé en { $time }. Vous avez déjà joué cette donne : elle ne compte pas pour le record.
play-not-a-game = Cette partie n’a pas été écrite par Parlour : une nouvelle a été distribuée.
play-record = Les dix en { $time } : c’est votre record.
play-point = Le joueur { $player } a trouvé « { $symbol } ».
play-point-given = Ce n’est pas « { $symbol } » : le point va au joueur { $player }.
play-won = Le joueur { $player } gagne, { $score } à { $other }.

plane-tab = Plan
plane-title = Les cartes sont des droites
plane-lead = Chaque symbole est un point, et chaque carte une droite. Deux droites se coupent en un point, donc deux cartes ont un symbole en commun.
plane-fano = Plan de Fano
plane-straighten = Redresser les droites
plane-tap-two = Touchez deux cartes, ou un point.
plane-tap-another = Touchez une autre carte.
plane-meeting = Les cartes { $one } et { $other } se coupent en un seul point : { $symbol }.
plane-about-straight = Aucune droite n’est privilégiée : les points se déplacent pour redresser celles que vous touchez. Chaque point reste sur les mêmes droites.
plane-line = La carte { $card } est la droite qui passe par les points { $symbols }.
plane-point = { $count } droites passent par le point « { $symbol } » : les cartes { $cards }.
plane-about-fano = Le plan de Fano est le plus petit : sept points et sept droites, dont une doit être dessinée comme un cercle.
plane-about = La grille de départ a { $order } × { $order } points, et des droites d’équation y = mx + p. { $arithmetic } Des parallèles ne se couperaient jamais : chacune des { $directions } directions reçoit donc un point à l’infini, dans la rangée du haut. Ces points forment une dernière droite.
plane-modular = On calcule modulo { $order } : une droite qui sort par le haut revient par le bas.
plane-field = Les restes de la division par { $order } donneraient un jeu défectueux : on calcule donc dans le corps fini à { $order } éléments, et les droites semblent éparpillées.

## π

pi-tab = Chiffres
pi-title = Les chiffres de π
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
pi-band = Le trait est à 10 %, soit { $each } fois chaque chiffre. La bande claire couvre ±{"\u00a0"}{ $share }, soit ±{"\u00a0"}{ $spread } : avec des chiffres aléatoires, chaque barre s’y arrêterait 19 fois sur 20.
pi-as-table = Ouvrir en tableau dans Clé
pi-some-as-table = Ouvrir les { $count } premiers en tableau dans Clé
pi-to-guess = Saurez-vous distinguer π d’un imposteur ?
pi-save-digits = Enregistrer les chiffres
pi-save-counts = Enregistrer les effectifs
pi-to-key = Comment on compte : en groupant par clé
how-many = Combien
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
chance-chi-squared = χ², 9 degrés de liberté
chance-p-value = valeur p
chance-too-few = Avec moins de { $count } chiffres, le test ne veut pas dire grand-chose.
chance-reading = Des chiffres aléatoires donneraient des effectifs au moins aussi inégaux { $often }.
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
followers-in-counts = Ligne, puis colonne. Le hasard donne environ { $count } par case : plus en orange, moins en bleu.
followers-in-percent = Ligne, puis colonne, en pourcentage. Le hasard donne 1 % par case : plus en orange, moins en bleu.
followers-repeats = Deux fois le même chiffre
followers-reading = Des chiffres aléatoires favoriseraient au moins autant certains enchaînements, comme « un de plus » ou « le même », { $often }.
runs-title = Les plus longues séries
run-at = { $length } de suite, en position { $position }
runs-none = Aucun chiffre ne vient deux fois de suite.
runs-caption = Séries d’un même chiffre
runs-length = Longueur
runs-found = Observées
runs-or-more = { $length } ou plus
runs-usual = Avec autant de chiffres aléatoires, la plus longue série en compte presque toujours de { $low } à { $high }.
runs-too-short = Elle est aussi courte que celle-ci { $often }.
runs-too-long = Elle est aussi longue que celle-ci { $often }.
caveats-title = Ce que les tests ne montrent pas
caveats =
    Un test peut démasquer un faux, mais le réussir ne prouve rien. Les chiffres de π le réussissent, et ils n’ont rien d’aléatoire : une formule les fixe tous.
    Des chiffres aléatoires échouent aussi, environ à un test sur vingt. À force de faire des tests, on en trouve toujours un qui surprend.
    Aucun comptage ne dit rien des chiffres suivants. On n’a pas prouvé que π, e ou √2 soit un nombre normal, où toutes les suites de chiffres de même longueur sont aussi fréquentes.

guess-tab = Où est π ?
guess-title = Lequel est π ?
guess-lead = L’un de ces extraits vient des chiffres de π ; les deux autres sont des imposteurs. Examinez chaque extrait sous les trois angles, puis choisissez.
guess-round = Manche { $round } sur { $rounds }
guess-this = { $letter } est π
guess-right = Oui, π est bien { $letter }.
guess-wrong = Non, π était { $letter }.
guess-score = Vous l’avez trouvé { $right } fois sur { $rounds }.
guess-next = Manche suivante
guess-to-digits = Imitez vous-même le hasard, ou comptez dix millions de chiffres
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
search-feynman = Point de Feynman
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

## Key

key-tab = Clé
key-title = Grouper par clé
key-chart = { $result }, par { $key }
key-chart-first = Voici les { $shown } premiers groupes sur { $count }.
figure-summary = La synthèse
key-lead = Rassemblez les lignes qui ont la même clé, puis comptez, additionnez ou listez chaque groupe. L’histogramme de π repose sur la même idée.
key-field = Votre tableau
key-working = Regroupement des lignes…
key-examples = Les exemples de McDonnell
example-letters = Lettres
example-accounts = Comptes
example-digits = Chiffres de π
example-accounts-header = compte montant
example-digits-header = chiffre
key = Clé
item-column = Valeurs
column = colonne { $number }
no-such-column = Le tableau n’a pas de colonne { $number }.
function = Fonction
function-sum = Somme
function-mean = Moyenne
function-least = Minimum
function-greatest = Maximum
function-collect = Liste
function-count = Effectif
sort = Ordre
sort-first = Ordre d’apparition
sort-sorted = Trié
sort-given = Clés données d’abord
given-keys = Clés, dans l’ordre
header = La première ligne est un en-tête
notation = Nombres
notation-point = 1,234.5
notation-comma = 1.234,5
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
table-missing = { $count ->
    [one] { $count } valeur manquante a été écartée, à la ligne { $line }.
   *[other] { $count } valeurs manquantes ont été écartées, la première à la ligne { $line }.
} Les cellules vides, NA, N/A, NULL et - comptent comme des valeurs manquantes.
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

## The trick workshop

shelf-tab = Recueil
shelf-title = L’atelier des tours
shelf-lead = Chaque tour est un script de quelques lignes, dont on a prouvé qu’il marche quoi que fasse le spectateur. Jouez-en un, puis modifiez-le.
shelf-write = Écrire le vôtre
shelf-change = À vous : { $challenge }
shelf-effect = { $name ->
   *[baby-hummer] Quatre cartes, mélangées à votre guise. La vôtre finit seule dans l’autre sens.
    [ten-cards] Mélangez dix cartes dans les deux sens. Le compte était prédit.
    [royal-flush] D’un désordre que vous aggravez sort la meilleure main du poker.
    [twenty-one] Pensez à une carte, et dites seulement, trois fois, dans quel tas elle est.
    [twenty-seven] Trois questions amènent n’importe quelle carte en plein milieu.
    [gilbreath-colours] Vous coupez, distribuez, mélangez, et chaque paire a une rouge et une noire.
    [gilbreath-suits] Après votre propre mélange, chaque groupe de quatre cartes réunit les quatre familles.
    [eight-faros] Huit mélanges parfaits remettent tout un jeu dans son ordre de départ.
    [monge] Un mélange dessus-dessous qui se défait tout seul.
    [down-under] Une sur la table, une dessous, et la dernière carte est la vôtre.
}
shelf-why = { $name ->
   *[baby-hummer] Imaginez les cartes en cercle. L’une n’est pas dans le sens des trois autres, et la vôtre lui est opposée. Cela reste vrai quand on coupe ou qu’on retourne deux cartes. Le final retourne deux cartes opposées, ce qui laisse la vôtre seule dans son sens.
    [ten-cards] Quand on coupe ou qu’on retourne deux cartes, il reste autant de cartes face visible en position impaire qu’en position paire : disons k. Retourner les cinq positions paires y laisse 5 − k cartes face visible, et k + (5 − k) = 5.
    [royal-flush] Les premiers retournements mettent la quinte face visible en position impaire et face cachée en position paire, et le reste à l’inverse. Retourner un bloc pair change à la fois la face d’une carte et la parité de sa position : aucune ne change de groupe. Une coupe conserve cette disposition, ou l’inverse pour toutes les cartes.
    [twenty-one] Chaque distribution divise par trois le nombre de positions possibles de votre carte, et mettre son tas au milieu les recentre. De vingt et une positions, on passe à sept, puis à trois, puis à une.
    [twenty-seven] Il y a trois tas et trois distributions, et 3 × 3 × 3 = 27. Chaque distribution fixe un chiffre de la position de votre carte, écrite en base trois ; en mettant son tas au milieu, on choisit chaque fois le chiffre du milieu.
    [gilbreath-colours] Les couleurs alternent, et la distribution inverse l’un des tas : les deux cartes du dessus sont donc de couleurs différentes. Quelle que soit celle qui tombe d’abord, les deux tas présentent ensuite l’autre couleur. Après deux cartes, on retrouve la situation de départ.
    [gilbreath-suits] Les familles se suivent selon un cycle. Après la distribution, un tas le parcourt à l’envers et l’autre à l’endroit : quatre cartes prises sur le dessus des tas sont donc toujours quatre voisines du cycle.
    [eight-faros] Comptez les positions à partir de 0. Un faro extérieur double la position d’une carte, modulo 51, et laisse celle du dessous en place. Doubler huit fois, c’est multiplier par 256, qui vaut 5 × 51 + 1.
    [monge] Ce mélange déplace toujours les cartes de la même façon : elles parcourent des cycles fixes. Avec huit cartes, il y a deux cycles de longueur quatre.
    [down-under] Au premier passage, toutes les cartes en position impaire vont sur la table. Avec huit cartes, puis quatre, puis deux, celle du dessous est toujours en position paire.
}
shelf-credit = { $name ->
    [baby-hummer] Un tour de Charles Hudson, fondé sur le mélange de Bob Hummer.
    [ten-cards] Un tour de Bob Hummer.
    [royal-flush] D’après Royal Hummer, dans « Magical Mathematics » de Diaconis et Graham.
    [twenty-seven] Tour traditionnel, analysé par Joseph Gergonne.
    [gilbreath-colours] Le premier principe de Norman Gilbreath.
    [gilbreath-suits] Le second principe de Norman Gilbreath.
    [monge] Gaspard Monge a étudié ce mélange.
   *[other] Tour traditionnel.
}
shelf-challenge = { $name ->
   *[baby-hummer] remplacez les trois derniers mouvements par « find 3 ». Combien y a-t-il de fins possibles ?
    [ten-cards] essayez avec douze cartes, puis neuf. Que pouvez-vous encore prédire ?
    [royal-flush] faites apparaître les deux trèfles seuls. Quelles cartes faut-il retourner au début ?
    [twenty-one] ne distribuez que deux fois, et regardez le tour rater. Jusqu’à combien de cartes deux distributions suffisent-elles ?
    [twenty-seven] ramassez le tas en premier ou en dernier, et non en deuxième. Pouvez-vous envoyer la carte en position 20 ?
    [gilbreath-colours] remplacez « gilbreath » par « riffle ». Pourquoi la distribution compte-t-elle ?
    [gilbreath-suits] disposez trois valeurs en cycle, et affirmez « each 3 ranks ».
    [eight-faros] utilisez « faro in ». Combien de mélanges faut-il maintenant ?
    [monge] combien de mélanges faut-il pour dix cartes ? Et pour 52 ?
    [down-under] prenez onze cartes. Quelle position faut-il retenir maintenant ?
}
shelf-patter = { $name ->
   *[baby-hummer]
        Baby Hummer
        Regardez la carte du dessous, et retenez-la.
        Passez la carte du dessus sous le paquet.
        Retournez la nouvelle carte du dessus.
        Mélangez : coupez où vous voulez et retournez deux cartes, autant de fois qu’il vous plaît.
        Trois derniers mouvements, et je n’ai vu aucune carte.
        Une seule carte est dans l’autre sens. C’est la vôtre.
    [ten-cards]
        Exactement cinq
        J’ai écrit un nombre. Coupez et retournez deux cartes jusqu’à en avoir assez.
        Ajoutez au désordre : retournez une carte sur deux.
        Comptez les cartes face visible. J’avais écrit cinq.
    [royal-flush]
        Une quinte flush royale
        Quel désordre dans ces cartes !
        Ajoutez-y le vôtre. Coupez, et retournez un nombre pair de cartes.
        Distribuez-les, en retournant une carte sur deux.
        Cinq cartes sont dans l’autre sens, et c’est la meilleure main du poker.
    [twenty-one]
        Le tour des 21 cartes
        Pensez à l’une de ces cartes.
        Je fais trois tas. Dites-moi seulement lequel contient votre carte.
        Comptez jusqu’à la onzième carte.
    [twenty-seven]
        Le tour des 27 cartes
        Pensez à l’une de ces cartes. Je vais l’amener en plein milieu.
        Dans quel tas est-elle ?
        Et maintenant ?
        Une dernière fois.
        Treize au-dessus, et treize au-dessous.
    [gilbreath-colours]
        Le rouge et le noir
        Coupez où vous voulez.
        Distribuez autant de cartes que vous voulez, et imbriquez les deux tas, même très mal.
        Prenez-les deux par deux. Chaque paire a une rouge et une noire.
    [gilbreath-suits]
        Une de chaque famille
        Coupez où vous voulez.
        Distribuez quelques cartes, et imbriquez les deux tas. Chacun le fait à sa façon.
        Prenez-les quatre par quatre. Chaque groupe a un pique, un cœur, un trèfle et un carreau.
    [eight-faros]
        Huit mélanges parfaits
        Coupez juste au milieu, et imbriquez les moitiés carte par carte. Faites-le huit fois.
        Huit mélanges, et pas une carte n’a bougé.
    [monge]
        Le mélange de Monge
        Passez les cartes une à une dans l’autre main : dessus, dessous, dessus, dessous.
        Quatre bons mélanges, et les revoilà dans l’ordre de départ.
    [down-under]
        La donne australienne
        Coupez où vous voulez.
        Regardez la carte du dessous.
        Posez une carte sur la table, passez la suivante dessous, et ainsi jusqu’à la dernière.
        La dernière carte que vous teniez est sur le dessus. C’est la vôtre.
}

trick-title = Jouez un tour
trick-deck = Le paquet, en partant du dessus
trick-change = Modifier
trick-reveal = Révéler
trick-once-more = Encore une fois
trick-enough = Cela suffit
trick-way = Option { $number }
trick-way-starting = { $number } : { $start }
trick-drop-first = Lâcher de la ligne 1
trick-drop-second = Lâcher de la ligne 2
trick-riffle-the-rest = Imbriquer le reste
trick-which-pile = Dans quel tas est votre carte ? Chaque ligne est un tas.
trick-look-again = Regardez mieux : elle n’est pas dans celui-là.
trick-pile = Tas { $number }
trick-choose = Choisir pour moi
trick-next-step = Étape suivante
trick-play-on = Continuer
trick-noted = À retenir : { $card }.
trick-holds = Et en effet, { $claim }.
trick-broken = Le tour a raté. L’affirmation était : { $claim }.
run-misfit = Le choix { $number }, { $text }, ne convient pas à cet endroit du script.
move-reverse = Inverser { $count }
move-note = Regarder la position { $position }
move-riffle = Couper { $count } et imbriquer
move-gilbreath = Distribuer { $count } et imbriquer
move-piles = Faire { $count } tas
move-flip = Retourner en position { $positions }
move-flip-odds = Retourner les positions impaires
move-flip-all = Retourner chaque carte
move-faro-out = Faro extérieur
move-faro-in = Faro intérieur
move-monge = Dessus-dessous
move-milk = Mélange Klondike
move-down-under = Donne australienne
move-find = Sauter le trou
claim-up = { $count ->
    [0] aucune carte n’est face visible
    [one] il y a exactement { $count } carte face visible
   *[other] il y a exactement { $count } cartes face visible
}
claim-alone = la carte retenue est seule dans son sens
claim-at = la carte retenue est en position { $position }
claim-apart = { $count ->
    [one] { $cards } est dans un sens, et le reste dans l’autre
   *[other] { $cards } sont dans un sens, et le reste dans l’autre
}
claim-colours = aucun groupe de { $size } n’a deux fois la même couleur
claim-suits = aucun groupe de { $size } n’a deux fois la même famille
claim-ranks = aucun groupe de { $size } n’a deux fois la même valeur
claim-as-dealt = le paquet est comme au départ
invariant-chessboard = les cartes choisies sont dans un sens en position impaire et dans l’autre en position paire, et c’est l’inverse pour le reste
invariant-gap = { $gap ->
    [0] il y a autant de cartes face visible en position impaire qu’en position paire
   *[other] les nombres de cartes face visible en position impaire et en position paire diffèrent de { $gap }
}

proof-working = Essai de tous les choix…
proof-proved = C’est prouvé : le tour marche toujours.
proof-no-claim = Il n’y a pas encore d’affirmation à prouver.
proof-fails = Le tour peut rater.
proof-undecided = Pas de conclusion.
proof-listing = Tous les choix possibles du spectateur ont été essayés.
proof-outcomes = { $count ->
    [one] Il y a { $count } issue.
   *[other] Il y a { $count } issues.
}
proof-merging = Sans distinguer les cartes qu’aucune affirmation ne différencie, tous les paquets ont été vérifiés à chaque ligne : { $cases } en tout.
proof-walking = Sans distinguer les cartes qu’aucune affirmation ne différencie, { $cases ->
    [one] il y a { $cases } paquet avant le dernier mélange américain.
   *[other] il y a { $cases } paquets avant le dernier mélange américain.
} Chaque mélange a été suivi carte par carte.
proof-counting = Seuls comptent les types de cartes en position impaire et en position paire. { proof-cases }
proof-invariant = Quelle que soit la durée du mélange, { $invariant }. { proof-cases }
proof-cases = { $cases ->
    [one] Il reste { $cases } cas, et le tour y marche.
   *[other] Il reste { $cases } cas, et le tour marche dans chacun.
}
proof-limit = La recherche a atteint sa limite sans trouver ni preuve ni contre-exemple. Essayez avec moins de cartes, ou placez tout mélange américain à la fin.
proof-broken = { $moves ->
    [0] Sans aucun mouvement,
    [one] Après { $moves } mouvement,
   *[other] Après { $moves } mouvements, et pas moins,
} le paquet peut se présenter ainsi. Or la ligne { $line } affirme : { $claim }.
proof-packet = Le paquet qui contredit l’affirmation
proof-watch = Voir le tour rater
invention-found = Le trou peut être comblé.
invention-impossible = Le trou ne peut pas être comblé.
invention-none = Toutes les suites de coupes et de retournements ont été écartées jusqu’à cette longueur. Autorisez plus de mouvements, ou modifiez le tour.
invention-limit = { $moves ->
    [0] La recherche a atteint sa limite.
    [one] La recherche a atteint sa limite. Il faut au moins un mouvement à cet endroit.
   *[other] La recherche a atteint sa limite. Rien ne marche en moins de { $moves } mouvements.
}
invention-nothing = Le tour marche sans aucun mouvement à cet endroit.
invention-remove = Supprimer le trou
invention-all = { $count ->
    [one] Il y a une seule solution minimale, de longueur { $moves }. Touchez-la pour l’utiliser.
   *[other] Il y a { $count } solutions minimales, de longueur { $moves }. Touchez-en une pour l’utiliser.
}
invention-some = { $count ->
    [one] Voici { $count } solution minimale, de longueur { $moves } ; il y en a peut-être d’autres. Touchez-la pour l’utiliser.
   *[other] Voici { $count } solutions minimales, de longueur { $moves } ; il y en a peut-être d’autres. Touchez-en une pour l’utiliser.
}

write-tab = Écrire
write-title = Écrivez un tour
write-lead = Dites ce qu’on fait des cartes et ce que vous affirmez. Parlour essaie tous les choix possibles du spectateur.
write-field = Le script
write-after-line = Après la ligne { $line }
write-fault-at = La ligne { $line } est à corriger.
write-perform = Le présenter
write-reference-title = Les mots du langage
write-reference-caption = Une quantité s’écrit avec un nombre, 2..5, any (au choix), any even (pair, au choix), top (dessus) ou bottom (dessous). S’il y a un choix, il revient au spectateur.
statement = Instruction
write-reference =
    cards 10, cards AS 2H | Le paquet, face cachée, en partant du dessus
    title, say | Le reste de la ligne est le titre, ou le boniment
    cut 2 | Passe les deux cartes du dessus sous le paquet
    turn 2 | Retourne d’un bloc les deux cartes du dessus
    reverse 3 | Compte trois cartes une à une, ce qui les inverse, et les repose
    flip 1 4, flip evens | Retourne des cartes sur place (evens : positions paires) ; aussi odds (impaires) et all (toutes)
    note bottom | Cette carte devient la carte retenue
    riffle 5 | Mélange américain : coupe cinq cartes et les imbrique dans le reste
    gilbreath 5 | Distribue cinq cartes en tas et les imbrique dans le reste
    faro out, faro in | Un mélange parfait, extérieur ou intérieur
    monge, milk, down-under | Dessus-dessous ; première et dernière ensemble (Klondike) ; une sur la table, une dessous (donne australienne)
    piles 3 | Fait trois tas et les ramasse ; aussi piles 3 backwards (à l’envers) et piles 3 noted 2 (tas de la carte retenue en deuxième)
    repeat 3 … end | Trois fois ; avec any, autant de fois que le veut le spectateur
    either … or … end | Le spectateur choisit une branche
    find 3 | Jusqu’à trois coupes et retournements, que Parlour doit inventer
    claim 5 up | Affirme que cinq cartes sont face visible. Aussi : noted alone, noted at 11, apart 1 2, each 2 colours, each 4 suits, each 13 ranks, as dealt
builder = Ajouter un mouvement après la ligne marquée
builder-any = Au choix
builder-any-even = Pair, au choix
builder-cut = Couper
builder-turn = Retourner
builder-note = Retenir
builder-remove = Retirer la ligne { $line }
builder-moves = Ajouter un mélange ou une distribution
builder-reverse = Inverser
builder-riffle = Mélange américain
builder-gilbreath = Distribuer et imbriquer
builder-piles = Faire des tas
builder-structure = Ajouter une répétition, un choix ou du boniment
builder-mix = Mélange libre
builder-repeat = Trois fois
builder-repeat-any = À volonté
builder-either = Soit… soit…
builder-say = Boniment
builder-patter = Regardez bien.
builder-find = Un trou à combler par Parlour
builder-claims = Ajouter une affirmation
saved-name = Garder sur cet appareil sous le nom
saved-no-name = Donnez-lui d’abord un nom.
saved-title = Vos tours
saved = { $name } est enregistré.
saved-replaced = { $name } est enregistré à la place de la version précédente.
saved-unreadable = Le stockage de ce navigateur n’a pas pu être lu : rien n’a été modifié. Le lien contient toujours votre script.
saved-deleted = { $name } est supprimé.

script-unknown = { $text } n’est pas un mot du langage. Une ligne commence par un mot comme cut, turn, repeat ou claim.
script-misspelt = { $text } n’est pas reconnu ici. Vouliez-vous dire { $nearest } ?
script-malformed = Suivez ce modèle : { $example }.
script-extra = { $text } vient après la fin de l’instruction. Mettez une instruction par ligne.
script-out-of-range = { $text } ne convient pas. Donnez un nombre de { $least } à { $most }.
script-no-packet = Indiquez d’abord les cartes, par exemple « cards 10 ».
script-second = Un script ne contient qu’une fois { $word }.
script-not-in-packet = { $text } n’est pas dans le paquet.
script-twice = { $text } figure deux fois.
script-odd-faro = Un faro demande un nombre pair de cartes, et non { $size }.
script-never-noted = Rien ne garantit qu’une carte ait déjà été retenue. Ajoutez « note » plus haut, en dehors de tout choix.
script-unnamed = Les cartes numérotées n’ont ni couleur, ni famille, ni valeur. Nommez-les, par exemple « cards AS 2H ».
script-unclosed = Il manque un « end » pour fermer { $word }.
script-stray = Ici, { $word } ne se rattache à aucun « repeat » ni « either ».
script-one-branch = Il manque un « or » après « either ».
script-aimless = « find » a besoin d’une affirmation (« claim ») à atteindre.
script-too-long = Le script dépasse la limite de { $most } octets.
script-too-deep = La limite de { $most } blocs emboîtés est dépassée.
script-too-many = Une fois ses répétitions développées, le script dépasse la limite de { $most } instructions.

## Hand-ins

hand-in-link = Pour rendre ce travail, envoyez ce lien à votre professeur
hand-in-note = Le lien contient ce que vous avez fait, et le résultat est recalculé à l’ouverture. Il sert à s’entraîner, et n’empêche pas de tricher.
hand-in-no-task = Le lien n’a ni graine ni cible : impossible de savoir quel était l’exercice.
outcome-not-reached = Les mouvements n’atteignent pas la cible.
outcome-answered = { $right ->
    [one] { $right } bonne réponse sur { $hands }.
   *[other] { $right } bonnes réponses sur { $hands }.
}
outcome-unfinished = La manche n’est pas terminée.
outcome-cracked = Code percé en { $predictions } essais, { $hints ->
    [0] sans indice.
    [one] avec { $hints } indice.
   *[other] avec { $hints } indices.
}
outcome-not-cracked = Le code n’est pas percé.
task = Exercice
task-crack = Percer le code : { $level }, graine { $seed }
task-game = Atteindre { $target }
task-practice = { $role }, { $convention }, graine { $seed }, mains { $first } à { $last }

## For teachers. In an activity and its answer, each line is a paragraph.

teach-tab = Enseigner
teach-title = Enseigner avec Parlour
teach-lead = Chaque activité dure une vingtaine de minutes, sur téléphone ou sur ordinateur. Le lien des élèves masque la réponse. En projection, on avance avec une télécommande ou les flèches du clavier.
activity-students = Lien des élèves
activity-projector = Projeter
activity-hand-out = Distribuer : code QR et lien
activity-explain = Projeter l’explication
pigeonholes-title = Où se cache le message ?
pigeonholes =
    Présentez le tour des cinq cartes en confiant le téléphone à un élève. Demandez ensuite comment quatre cartes, qui n’ont que 24 ordres, peuvent en désigner une parmi 48.
    Par deux, donnez à Esme des mains de votre choix, et cherchez le facteur 2 qui manque.
pigeonholes-answer =
    L’assistant choisit aussi la carte à cacher. D’après le principe des tiroirs, deux des cinq cartes sont de la même famille, et l’une d’elles est au plus six pas après l’autre. Les trois autres cartes ont six ordres.
    Pour aller plus loin : pourquoi ne peut-on pas dépasser 124 cartes ?
cracking-title = Percez le code
cracking =
    Esme a une nouvelle règle secrète, la même pour toute la classe. Triez ses mains et imaginez des expériences : quelle est la main la plus simple pour tester votre idée ?
    Cinq bonnes réponses de suite percent le code et donnent un lien à rendre. Le lien des élèves n’a pas d’indices : donnez-les un à un, à partir du lien qui figure sous Réponse.
cracking-answer =
    La { $place } carte donne la famille de la carte cachée. Les trois autres, petite (S), moyenne (M) et grande (L) selon leur valeur, disent de combien de pas avancer à partir d’elle, de 1 à 6 : { $orders }.
    Pour aller plus loin : essayez le niveau Difficile. Combien d’expériences faut-il au minimum pour établir la table ?
race-title = La course à la cinquième carte
race =
    Une fois la méthode connue, toute la classe cherche la carte cachée des cinq mêmes mains, et chacun apprend seulement si sa réponse est juste ou fausse.
    À la fin, chaque élève obtient un lien à rendre.
race-answer =
    La troisième carte donne la famille. Les trois autres, petite (S), moyenne (M) et grande (L), disent de combien de pas avancer à partir d’elle : SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6.
    Pour aller plus loin : jouez l’assistant. Pourquoi est-ce plus difficile ?
invariants-title = Prouvez que c’est impossible
invariants =
    Dans le défi de Hummer, tout le monde commence par la même cible de six cartes, et peut rendre ses mouvements. Qui en fait le moins ?
    Passez ensuite à d’autres cibles. Quand quelqu’un en déclare une impossible, demandez-lui comment en être sûr sans tout essayer.
invariants-answer =
    Pour chaque carte, additionnez son numéro, sa position, et 1 si elle est face visible. Un retournement conserve la parité de chaque somme ; une coupe les conserve toutes ou les change toutes. Une cible n’est donc accessible que si ses sommes sont toutes paires ou toutes impaires.
    Pour aller plus loin : qu’est-ce qui ne va plus avec cinq cartes ?
mending-title = Cassez un tour, puis réparez-le
mending =
    L’atelier s’ouvre sur un tour à dix cartes qui marche toujours. Modifiez une ligne pour le faire rater, puis échangez avec votre voisin, qui doit le réparer sans rétablir cette ligne.
    Cherchez ensuite quelles libertés on peut encore laisser au spectateur. Quelles tailles de paquet conviennent ? Quels retournements ?
mending-answer =
    Tout paquet pair convient, et la moitié des cartes finit face visible ; on peut aussi retourner n’importe quel nombre pair de cartes. Dans les deux cas, il reste autant de cartes face visible en position impaire qu’en position paire. Un paquet ou un retournement impair rompt cette égalité.
    Pour aller plus loin : placez « find 2 » avant l’affirmation d’un tour cassé, et voyez si Parlour sait le réparer.
geometry-title = Construisez le plus grand jeu
geometry =
    Chaque carte porte trois lettres, deux cartes doivent toujours en avoir exactement une en commun, et aucune lettre ne peut être sur toutes les cartes. Aux deux cartes données, ajoutez-en autant que possible.
    Prévoyez la taille du jeu pour quatre symboles par carte, puis pour huit.
geometry-answer =
    Chacun des k symboles d’une carte figure sur au plus k − 1 autres cartes. Il y a donc au plus k(k − 1) + 1 cartes : 7, 13 et 57.
    Pour aller plus loin : imprimez un jeu avec le vocabulaire de la semaine.
randomness-title = À quoi ressemble le hasard ?
randomness =
    Devinez de combien la plus haute barre s’écartera de 10 % avec 100 chiffres, avec 10 000, puis avec un million. Regardez ensuite. Quelle est la règle ?
    Faites chercher à chacun sa date de naissance, d’abord en quatre chiffres, puis en six.
randomness-answer =
    Avec cent fois plus de chiffres, les barres sont environ dix fois plus proches de 10 %.
    Pour aller plus loin : cela prouve-t-il que les chiffres sont aléatoires ?
faking-title = Saurez-vous imiter le hasard ?
faking =
    Chacun saisit cent chiffres, le plus possible au hasard, sans regarder les graphiques. Qui a les effectifs les plus équilibrés ?
    Comparez maintenant la grille et les séries à celles de π. Qu’est-ce qui trahit un être humain ? Jouez ensuite à « Lequel est π ? ».
faking-answer =
    Les effectifs trahissent rarement ; l’ordre, si. Sur cent chiffres aléatoires, une dizaine répètent le précédent, et plus d’une fois sur deux, un même chiffre sort trois fois de suite. Nous évitons l’un et l’autre, et préférons les touches voisines.
    Pour aller plus loin : π réussit tous ces tests. Est-il aléatoire pour autant ?
groups-title = Le mois sans anniversaire
groups =
    Relevez dans un tableur le mois de naissance et le temps de trajet de chacun, puis collez le tableau. Prévoyez l’effectif et la moyenne de chaque mois.
    Que doit valoir la somme pour un mois où personne n’est né ? Et la moyenne ?
groups-table =
    mois,minutes
    mai,20
    juin,35
    mai,10
groups-months = avril,mai,juin
groups-answer =
    La somme vaut 0, et la moyenne n’existe pas. Pour le voir, choisissez « { sort-given } » et donnez les douze mois.
    Pour aller plus loin : en quoi l’histogramme de π est-il la même opération ?

marking-title = Corriger les travaux rendus
marking = Un élève reçoit un lien quand il gagne le défi de Hummer, perce le code, ou termine une manche d’exercice munie d’une graine. Collez ici les liens de la classe. Chacun est rejoué, et rien ne quitte cet appareil.
marking-field = Un nom et un lien par ligne
marking-honest = Cela sert à s’entraîner, et n’empêche pas de tricher. Un élève ne peut pas saisir son score, mais il peut copier le lien d’un camarade, recommencer ou chercher la réponse.
marking-no-link = Il n’y a pas de lien vers Parlour pour ce nom.
marking-not-a-hand-in = Le lien ne mène pas à une page où l’on rend un travail.
marking-unnamed = Sans nom, ligne { $line }
marking-too-long = La limite de { $megabytes } Mo et de { $most } travaux est dépassée. Collez une classe à la fois.
marking-tasks-differ = Ces liens portent sur { $count } exercices différents. Vérifiez que chaque élève a fait celui que vous avez donné.

embedding-title = Intégrer une démo à votre cours
embedding-steps =
    Ouvrez une démo et réglez-la comme vos lecteurs doivent la trouver. Si vous avez un exemple à traiter, jouez-en les mouvements.
    Appuyez sur *Partager*. Décochez *Réponses* pour les masquer, puis *Texte* et *Réglages* pour ne laisser qu’une figure à manipuler. L’aperçu montre ce que verront les lecteurs.
    Copiez un extrait de code et collez-le dans votre cours. Sur une plateforme pédagogique, passez par la vue HTML de l’éditeur.
embedding-which = Utilisez l’élément partout où les scripts sont permis : il s’ajuste à son contenu, suit le thème de votre page et émet un événement « parlour.result » quand un lecteur a terminé. Le cadre HTML fonctionne partout ailleurs, à hauteur fixe. Tous deux s’impriment avec le cours.
embedding-figures = Pour les diapositives, LaTeX et les examens, Partager enregistre aussi les cartes, cadrans, plans et graphiques en SVG ou en PNG.
embedding-by-hand = Écrire un lien à la main
embedding-parameters = Chacun est aussi un attribut de l’élément
embedding-answers = Masque les explications, les indices, les solutions et les liens qui y mènent
embedding-bare = Retire les titres et le texte, ainsi que les tailles et les options
embedding-only = N’affiche que ces sections
embedding-step = Un exemple traité, à parcourir pas à pas
embedding-seed = Donne les mêmes cartes à tout le monde
embedding-theme = S’accorde à un cours sur fond sombre
embedding-big = Remplit l’écran de projection
embedding-lesson = Une leçon entière faite ainsi, à prendre pour modèle
parameter = Paramètre
effect = Effet

## The built-in pictures

picture-sun = soleil
picture-apple = pomme
picture-car = voiture
picture-tree = arbre
picture-heart = cœur
picture-cat = chat
picture-dolphin = dauphin
picture-key = clé
picture-balloon = ballon
picture-anchor = ancre
picture-carrot = carotte
picture-ladybug = coccinelle
picture-cactus = cactus
picture-moon = lune
picture-fire = feu
picture-dog = chien
picture-cheese = fromage
picture-clock = réveil
picture-drop = goutte
picture-clover = trèfle
picture-pencil = crayon
picture-scissors = ciseaux
picture-snowman = bonhomme de neige
picture-canada = feuille d’érable
picture-daisy = marguerite
picture-dinosaur = dinosaure
picture-lock = cadenas
picture-light-bulb = ampoule
picture-target = cible
picture-zebra = zèbre
picture-sunglasses = lunettes de soleil
picture-art = palette
picture-bang = point d’exclamation
picture-bomb = bombe
picture-bottle = biberon
picture-candle = bougie
picture-clef = clé de sol
picture-clown = clown
picture-dragon = dragon
picture-eye = œil
picture-ghost = fantôme
picture-hand = main
picture-ice = glaçon
picture-igloo = igloo
picture-knight = cheval
picture-lightning = éclair
picture-lips = bouche
picture-man = homme
picture-ok = OK
picture-paint = pinceau
picture-question = point d’interrogation
picture-skull = tête de mort
picture-snowflake = flocon
picture-spider = araignée
picture-stop = stop
picture-web = toile d’araignée
picture-yin-yang = yin-yang
picture-banana = banane
picture-grapes = raisin
picture-lemon = citron
picture-cherries = cerises
picture-watermelon = pastèque
picture-pear = poire
picture-mushroom = champignon
picture-pizza = pizza
picture-ice-cream = glace
picture-biscuit = biscuit
picture-avocado = avocat
picture-aubergine = aubergine
picture-chilli = piment
picture-frog = grenouille
picture-pig = cochon
picture-panda = panda
picture-penguin = pingouin
picture-chick = poussin
picture-fish = poisson
picture-octopus = pieuvre
picture-snail = escargot
picture-turtle = tortue
picture-whale = baleine
picture-fox = renard
picture-mouse = souris
picture-monkey = singe
picture-bee = abeille
picture-elephant = éléphant
picture-snake = serpent
picture-duck = canard
picture-star = étoile
picture-rainbow = arc-en-ciel
picture-umbrella = parapluie
picture-rocket = fusée
picture-aeroplane = avion
picture-boat = bateau
picture-bus = bus
picture-tent = tente
picture-house = maison
picture-bell = cloche
picture-gift = cadeau
picture-crown = couronne
picture-gem = diamant
picture-trophy = trophée
picture-guitar = guitare
picture-trumpet = trompette
picture-drum = tambour
picture-book = livre
picture-hammer = marteau
picture-magnet = aimant
picture-paperclip = trombone
picture-camera = appareil photo
picture-hourglass = sablier
picture-dice = dé
picture-jigsaw = puzzle
picture-basketball = ballon de basket
picture-kite = cerf-volant
picture-top-hat = chapeau
picture-shirt = tee-shirt
picture-socks = chaussettes
picture-boot = botte
picture-tulip = tulipe
picture-palm = palmier
picture-planet = planète
picture-alien = extraterrestre
picture-robot = robot
picture-smile = sourire
picture-flag = drapeau
picture-envelope = enveloppe
picture-battery = pile
picture-chair = chaise
picture-door = porte
picture-shield = bouclier
picture-bow = nœud
picture-cup = tasse
picture-paws = empreintes
