### French. This translation is model-made and has not been checked by native speakers.
### The English files, in locales/en, explain the messages.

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
stage = Scène
stage-bad-link = Une partie de ce lien n’a pas pu être utilisée. Quittez la scène pour voir laquelle.
moves-too-many = La limite de { $most } mouvements est dépassée.
game-reached = { $moves ->
    [one] Cible atteinte en { $moves } mouvement.
   *[other] Cible atteinte en { $moves } mouvements.
}
how-many = Combien
function-count = Effectif
sort-given = Clés données d’abord
saved = { $name } est enregistré.
saved-replaced = { $name } est enregistré à la place de la version précédente.
saved-deleted = { $name } est supprimé.
name-too-long = Un nom compte au plus { $most } caractères.
library-no-name = Donnez-lui d’abord un nom.
library-open = Ouvrir
library-copy = Copier
library-rename = Renommer
library-new-name = Nouveau nom
library-count = ({ $count } sur cet appareil)
library-copied = { $name } est copié sous le nom { $copy }.
library-renamed = { $name } s’appelle maintenant { $new }.
library-name-taken = Le nom { $name } est déjà pris. Choisissez-en un autre.
library-removed = Retirés récemment
library-was-deleted = supprimé
library-was-overwritten = remplacé
library-was-a-draft = jamais enregistré
library-bring-back = Récupérer
library-restored = { $name } est récupéré.
library-set-aside = Ce que vous aviez avant se trouve dans « Retirés récemment ».
library-gone = Cela n’est plus sur cet appareil.
library-refused = Le stockage de ce navigateur est plein ou désactivé : rien n’a été enregistré ni modifié. Gardez plutôt un lien ou un fichier.
library-unreadable = Ce qui est enregistré n’a pas pu être lu : rien n’a été modifié.
library-has-unreadable = Une partie de vos enregistrements n’a pas pu être lue. Elle est abîmée ou vient d’un Parlour plus récent, et reste telle quelle.
effect = Effet
header = La première ligne est un en-tête
column = colonne { $number }

## The pages’ tabs and titles

perform-title = Le tour des cinq cartes
mind-title = Esme lit dans vos pensées
crack-title = Percez le code
decode-title = Trouvez la cinquième carte
how-title = Comment marche le tour
practice-title = Entraînez-vous
kleber-title = Le tour avec 124 cartes
explore-title = Couper, retourner deux cartes
baby-title = Baby Hummer
ten-title = Le tour des dix cartes
royal-title = Royal Hummer
game-title = Atteignez la cible
solve-title = Trouvez les mouvements
pairs-title = Un symbole en commun
check-title = Vérifiez un jeu
make-title = Créez votre jeu
play-title = Trouvez le point commun
plane-title = Les cartes sont des droites
pi-title = Les chiffres de π
guess-title = Lequel est π ?
key-title = Grouper par clé
shelf-title = Choisissez un tour
trick-title = Jouez un tour
write-title = Écrivez un tour
learn-title = Apprendre un tour
shuffles-title = La table des mélanges
teach-tab = Enseigner
tab-watch = Regarder
tab-look = Regarder
tab-choose = Choisir
tab-guess = Deviner
tab-try = Essayer
tab-play = Jouer
tab-why = Pourquoi
tab-learn = Apprendre
tab-perform = Présenter
tab-own-trick = À vous
tab-write = Écrire
tab-make = Créer
tab-own-table = Vos données
way-on = Et ensuite ?
contents-title = Toutes les pages
watch-title = Regardez le tour des cinq cartes
about-home = Pensez à une carte, et Esme la devine.
about-contents = Tout Parlour en une seule liste.
about-teach = Des leçons, de courtes activités et des démos pour vos cours.
about-lesson = Pas à pas, comme la voit un élève.
about-plan = Le minutage, quoi dire, les réponses et une fiche.
about-watch = Le magicien voit quatre cartes et devine la cinquième.
about-perform = Présentez-le : vous êtes le magicien, et le téléphone vous assiste.
about-mind = Présentez-le à l’envers : le téléphone devine la carte.
about-crack = Trouverez-vous le secret par vous-même ?
about-decode = Touchez quatre cartes, et voyez laquelle elles désignent.
about-how = Le secret, pas à pas.
about-practice = Devenez assez rapide pour le faire à vos amis.
about-kleber = Le même tour marche avec un jeu bien plus grand.
about-explore = Mélangez vous-même. Qu’est-ce qui ne change jamais ?
about-baby = Mélangez quatre cartes à votre guise : la vôtre ressort quand même.
about-ten = Prédisez la fin d’un mélange libre, ou inventez la vôtre.
about-royal = Vingt cartes en désordre finissent en quinte flush royale.
about-game = Un casse-tête : copiez le modèle, ou voyez que c’est impossible.
about-solve = Choisissez un motif, et voyez les coups qui y mènent.
about-why = Ce que le mélange ne peut pas changer, et la preuve.
about-pairs = Choisissez deux cartes. Un seul dessin est sur les deux.
about-check = Vérifiez votre propre jeu, et corrigez-le.
about-make = Imprimez un jeu avec vos mots ou vos photos.
about-play = Jouez contre la montre, ou contre un ami.
about-plane = Voyez pourquoi deux cartes ont toujours un dessin commun.
about-shelf = Choisissez un autre tour qui marche tout seul.
about-trick = Soyez le spectateur, à l’écran ou avec de vraies cartes.
about-write = Inventez un tour, et découvrez s’il marche toujours.
about-learn = Quoi faire et quoi dire, et une répétition.
about-shuffles = Répétez un mélange jusqu’au retour de l’ordre.
about-pi = Comptez jusqu’à dix millions de chiffres, ou essayez d’en inventer.
about-guess = Saurez-vous distinguer π d’un imposteur ?
about-key = La façon de compter les chiffres vaut pour tout tableau.
teach-title = Enseigner avec Parlour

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
storage-unreadable = Une donnée gardée par ce navigateur n’a pas pu être lue. Elle est abîmée ou vient d’un Parlour plus récent, et reste telle quelle. Ses modifications ne durent que jusqu’à la fermeture de la page.
footer-credits = Ni compte ni pistage : ce que vous saisissez reste sur cet appareil. D’après des articles d’Eugene McDonnell, de Richard Smith et de Neeldhara Misra, et un billet de blog sur Spot It (Dobble en France). { pictures-credit }
open-in-parlour = Ouvrir dans Parlour
no-page-title = Page introuvable
no-page = Aucune page ne s’appelle { $path }.
no-page-link = Voir toutes les pages

big = Pour projeter
full-screen = Plein écran, pour projeter
leave-projector = Quitter le mode projection
way-back = ← Retour à « { $title } »

share = Partager
share-show = Afficher
share-parts = Choisir section par section
share-alone = Afficher une seule section
share-all-ticked = Non : toutes celles qui sont cochées
share-start = Au départ
start-as-it-is = Dans l’état actuel
start-stepping = Mouvements pas à pas
start-afresh = À zéro
share-preview = Aperçu de la démo intégrée
share-preview-size = Dans un cours large de { $width } px, sa hauteur est de { $height } px :
share-element = Élément
share-copy-element = Copier l’élément
figure = Figure
figure-cards = Les cartes
figure-failed = Ce navigateur n’a pas pu dessiner la figure. Essayez l’autre format.
save-svg = Enregistrer en SVG
save-png = Enregistrer en PNG
share-title = Partager cette page
share-more = L’intégrer, choisir ses parties ou enregistrer une figure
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
part-set-up = Préparation
part-patter-and-steps = Que dire et que faire
part-rehearsal = Répétition
part-crib = Antisèche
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
part-lessons = Les leçons
part-plan = Durées et réponses
part-embedding = Guide d’intégration

## Links and typed values

link-refused = Le paramètre « { $name } » du lien a été ignoré. { $cause }
not-a-choice = { $text } ne convient pas. Valeurs possibles : { $values }.
count-range = Donnez un entier compris entre { $least } et { $most }.
count-not-whole = { $text } n’est pas un entier. { $advice }
count-negative = { $text } est négatif. { $advice }
count-too-small = { $text } est trop petit. { $advice }
count-too-large = { $text } est trop grand. { $advice }

## Home

home-title = Les mathématiques des tours et des jeux de cartes
home-lead = Ici, chaque tour est mathématique. Regardez-en un, essayez-le, comprenez-le, puis faites-le vôtre.
home-perform = Présenter le tour des cinq cartes
home-esme = Devinez la cinquième carte
home-esme-blurb = Quatre cartes suffisent pour connaître la cinquième. Regardez, puis faites-le vous-même.
home-hummer = Mélangez tant que vous voulez
home-hummer-blurb = Coupez, retournez deux cartes, et recommencez. Une chose ne change jamais.
home-trick = Des tours qui marchent tout seuls
home-trick-blurb = Jouez les classiques ou écrivez votre tour en une douzaine de lignes. Parlour prouve qu’il marche toujours.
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
joker = joker
picker = Les 52 cartes. Les flèches permettent de les parcourir.
picker-card = { $rank ->
    [1] { $index }, { $card }
    [11] { $index }, { $card }
    [12] { $index }, { $card }
    [13] { $index }, { $card }
   *[other] { $index } de { $suit }
}
cards-unknown = { $text } (carte { $place }) n’est pas une carte. Donnez une valeur et une famille, comme V♠, 10H ou dame de carreau.
cards-repeated = { $text } est en double : la même carte, { $card } ({ $code }), figure deux fois.
cards-joker = La carte { $place } est un joker. Retirez les jokers et tirez une autre carte.
cards-wrong-count = { $found ->
    [one] Cela fait { $found } carte ; il en faut exactement { $wanted }.
   *[other] Cela fait { $found } cartes ; il en faut exactement { $wanted }.
}

## A packet of cards

top = dessus
face-down = face cachée
card-face-up = { $card }, face visible
card-face-down = { $card }, face cachée
card-at = Position { $position } : { $card }
nothing-moved = Rien n’a bougé
cut = Couper { $count }
turn = Retourner { $count }
turn-two = Retourner 2
flip = Retourner
flip-position = Retourner la position { $position }
flip-every-second = Retourner une carte sur deux
carry = Déplacer de la position { $from } à { $to }
one-card-fewer = Une carte de moins
one-card-more = Une carte de plus
move-left = Vers la gauche
move-right = Vers la droite
xray = Rayons X
circle = Cercle
perform-speak = À voix haute
tau-label = τ { $tau }

## Users' text and files

open-file = Ouvrir un fichier
source-hint = Écrivez, collez ou déposez un fichier ici
source-kept = Trop long pour un lien, ce texte est conservé dans ce navigateur. Safari peut l’effacer après une semaine sans visite.
source-save = Enregistrer une copie
source-not-kept = Le texte était trop long pour un lien, et il n’est pas sur cet appareil.
images-not-kept = Un lien ne contient pas d’images, et celles-ci ne sont pas sur cet appareil. Un fichier de jeu les contient.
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
file-encoding = Encodage
file-hidden-rows = { $count ->
    [one] { $count } ligne masquée a été écartée. Pour l’utiliser, affichez-la dans le tableur et enregistrez de nouveau.
   *[other] { $count } lignes masquées ont été écartées. Pour les utiliser, affichez-les dans le tableur et enregistrez de nouveau.
}
file-hidden-columns = { $count ->
    [one] { $count } colonne masquée a été écartée.
   *[other] { $count } colonnes masquées ont été écartées.
}
file-uncalculated = { $count ->
    [one] La formule de la ligne { $row } n’a pas de résultat enregistré. Ouvrez le fichier dans un tableur et enregistrez-le de nouveau.
   *[other] { $count } formules n’ont pas de résultat enregistré, la première à la ligne { $row }. Ouvrez le fichier dans un tableur et enregistrez-le de nouveau.
}
file-only-values = Ce type de fichier ne donne que ses valeurs : 50 % devient 0.5, et les lignes masquées comptent. Si cela gêne, enregistrez-le en .xlsx ou collez les cellules.
skipped-titles = Titre ignoré : { $lines }.
so-many-more = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
saving = Préparation du fichier…
try-again = Réessayer
work-cancelled = Annulé. Votre texte est tel que vous l’avez laissé.
work-cannot-start = Le module de Parlour chargé de cette tâche n’a pas pu être téléchargé ou lancé. Vérifiez la connexion, puis réessayez.
work-out-of-memory = Cet appareil a manqué de mémoire. Essayez avec une partie des données.
save-csv = Enregistrer en CSV
export-fold = Enregistrer ou exporter
read-another-way = Lire autrement
work-it-out = Automatique
skip-lines = Lignes de titre à ignorer
match-case = Respecter la casse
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

## Hand-ins

hand-in-link = Pour rendre ce travail, envoyez ce lien à votre professeur
hand-in-note = Le lien contient ce que vous avez fait, et le résultat est recalculé à l’ouverture. Il sert à s’entraîner, et n’empêche pas de tricher.
hand-in-no-task = Le lien ne dit pas quelle donne ni quelle cible était demandée.
outcome-not-reached = Les mouvements n’atteignent pas la cible.
outcome-rightly-impossible = Déclaré impossible à raison.
outcome-wrongly-impossible = Déclaré impossible, mais c’est faisable.
outcome-built = Un jeu complet de { $cards } cartes.
outcome-not-built = Ce n’est pas un jeu complet.
outcome-followed = { $right } sur { $checks } points.
outcome-open = { $count ->
    [one] { $count } étape n’est pas faite.
   *[other] { $count } étapes ne sont pas faites.
}
task-deck = Construire un jeu complet à { $size } symboles par carte
marking-no-rule = Le lien ne fixe aucune règle, on ne sait donc pas ce qui était demandé.
task-from = De la personne qui a fait ce lien
task-field = Une question à afficher au-dessus de la démo
task-too-long = La question dépasse la limite de { $most } caractères.
lesson-page = Une leçon
lesson-plan = Plan de la leçon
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
