## Spot It

figure-pair = La paire
not-a-pair = { $text } ne convient pas. Donnez deux entiers séparés par une virgule, comme 3,14.
save-text = Enregistrer en texte
save-pdf = Enregistrer en PDF
pdf-failed = Ce navigateur n’a pas pu dessiner les feuilles. Utilisez Imprimer, ou essayez des cartes plus petites.
save-json = Enregistrer en JSON

symbols = Symboles
symbols-per-card = Symboles par carte
size-option = { $size } ({ $cards } cartes)
size-option-none = { $size } (pas de jeu complet)
size-use = Prendre { $size } symboles
spot-card-spoken = { $title } : { $symbols }
pictures-failed = Les dessins n’ont pas pu être chargés. Vérifiez la connexion.
sheet-ruler = En taille réelle, ce trait mesure { $length } mm. Sinon, imprimez à 100 % ou réglez l’échelle.
classic-note = Le jeu fourni a les symboles du jeu du commerce, et il lui manque les deux mêmes cartes. Ce n’est pas une copie carte pour carte.
plane-out-of-range = Il faut de 3 à { $most } symboles par carte, et non { $size }.
plane-impossible = Aucun jeu complet n’a { $size } symboles par carte. Ce serait un plan projectif d’ordre { $order }, et le théorème de Bruck-Ryser montre qu’il n’en existe pas.
plane-of-order-ten = Aucun jeu complet n’a 11 symboles par carte. Ce serait un plan projectif d’ordre 10, et une recherche par ordinateur a montré en 1989 qu’il n’en existe pas.
plane-unknown = Personne ne sait si un jeu complet peut avoir { $size } symboles par carte : l’existence d’un plan projectif d’ordre { $order } est un problème ouvert.
pairs-lead = Deux cartes ont toujours exactement un symbole en commun. Essayez. Choisissez ensuite deux symboles : en trouvez-vous deux qui ne sont jamais sur la même carte ?
pick-two = Choisir deux
pairs-deck = Jeu
pairs-built-in = Fourni
pairs-yours = Le vôtre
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
check-lead = Deux cartes de votre jeu ont-elles toujours un seul symbole commun ? Tapez-le, collez-le ou ouvrez un fichier : Parlour vérifie chaque paire. Rien ne quitte cet appareil.
check-field = Votre jeu, une carte par ligne
check-built-in = Jeu fourni
check-typo = Avec une coquille
check-working = Vérification du jeu…
check-anyway = Le vérifier ainsi quand même
check-no-full-deck = Aucune correction n’en fera un jeu complet. { $why }
check-doubt = Le texte a-t-il été bien lu ? La première carte semble être : { $symbols }. Sinon, mettez une carte par ligne, avec des virgules entre les symboles, ou utilisez « { read-another-way } ».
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
verdict-against-rule = Cela enfreint la règle.
rule-size = La carte { $card } doit avoir { $size } symboles, séparés par des espaces.
rule-overused = { $symbol } est sur plus de { $size } cartes, ce qui est interdit.
verdict-faulty = { $cards ->
    [one] Jeu défectueux : { $cards } carte à corriger.
   *[other] Jeu défectueux : { $cards } cartes à corriger.
}
verdict-per-card = Par carte
verdict-full = Jeu complet
rule-cards = { $pairs ->
    [0] Chaque paire de cartes a un seul symbole commun.
    [one] { $pairs } paire de cartes n’a pas exactement un symbole commun.
   *[other] { $pairs } paires de cartes n’ont pas exactement un symbole commun.
}
rule-symbols = { $pairs ->
    [0] Deux symboles ne sont jamais réunis sur plus d’une carte.
    [one] { $pairs } paire de symboles est réunie sur plus d’une carte.
   *[other] { $pairs } paires de symboles sont réunies sur plus d’une carte.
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
check-to-make = Imprimer ce jeu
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
make-all-cards = Voir toutes les cartes
make-summary = { $sheets ->
    [one] { $cards } cartes sur { $sheets } feuille. { $remark }
   *[other] { $cards } cartes sur { $sheets } feuilles. { $remark }
}
make-uses-pictures = Le jeu utilise { $needed } dessins.
make-uses-checked = Ce sont les cartes de la page « { check-title } ».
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
make-checked-refused = Pour imprimer ou jouer, il faut un jeu correct, de 2 à { $cards } cartes, avec au plus { $size } symboles par carte. La page « { check-title } » montre ce qui ne va pas.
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
image-too-many-pixels = { $name } (plus de { $megapixels } millions de pixels)
image-unreadable = { $name } (ce n’est pas une image lisible par ce navigateur)
image-repeated = { $name } (identique à une autre image)
rows-title = Modifier ligne par ligne, avec dessins et images
face-picture = dessin
face-image = image
columns-first = Une face
columns-second = L’autre face
columns-label = Colonnes
columns-two = Donnez deux numéros de colonne, par exemple 1,3.
rows-wide = Modifier ici ne garde que les deux colonnes choisies.
rows-narrow = Ne garder que ces deux-là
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
decks-title = Enregistrer et ouvrir des jeux
decks-yours = Vos jeux
decks-note = Les jeux enregistrés restent dans ce navigateur, avec leurs images. Un fichier de jeu s’ouvre sur tout appareil, et il est plus sûr : Safari peut effacer les données d’un site après une semaine sans visite.
share-no-images = Vos propres images ne voyagent pas dans un lien : qui l’ouvre ne les verra pas. Envoyez plutôt un fichier de jeu ou un PDF.
deck-file-save = Enregistrer un fichier de jeu
deck-file-open = Ouvrir un fichier de jeu
deck-file-working = Traitement du fichier de jeu…
deck-file-not-a-deck = { $name } n’est pas un fichier de jeu : rien n’a été modifié. Ouvrez les listes dans Mots, et les autres jeux dans « { check-title } ».
deck-file-newer = Le fichier { $name } est au format { $format }, d’une version plus récente de Parlour : rien n’a été modifié. Rechargez la page pour mettre à jour, puis réessayez.
deck-file-damaged = Le fichier { $name } est endommagé : une partie manque ou a été altérée. Rien n’a été modifié. Demandez-en une nouvelle copie.
deck-file-too-many-pixels = Les images de { $name } dépassent { $megapixels } millions de pixels en tout : le fichier n’a pas été ouvert.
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
plane-lead = Chaque symbole est un point, et chaque carte une droite. Deux droites se coupent en un point, donc deux cartes ont un symbole en commun.
plane-fano = Le plus petit jeu
plane-straighten = Redresser les droites
plane-tap-two = Touchez deux cartes, ou un point.
plane-tap-another = Touchez une autre carte.
plane-meeting = Les cartes { $one } et { $other } se coupent en un seul point : { $symbol }.
plane-about-straight = Aucune droite n’est privilégiée : les points se déplacent pour redresser celles que vous touchez. Chaque point reste sur les mêmes droites.
plane-line = La carte { $card } est la droite qui passe par les points { $symbols }.
plane-point = { $count } droites passent par le point « { $symbol } » : les cartes { $cards }.
plane-about-fano = Le plan de Fano est le plus petit : sept points et sept droites, dont une doit être dessinée comme un cercle.
plane-about = Partez d’une grille de { $order } × { $order } points, et des droites qui y passent. { $arithmetic } Des parallèles ne se couperaient jamais : chacune des { $directions } directions reçoit donc un point de plus, dans la rangée du haut, où ses droites se coupent. Ces points forment une dernière droite. Les mathématiciens appellent cela un plan projectif.
plane-modular = On compte comme sur un cadran de { $order } heures : une droite qui sort par le haut revient par le bas.
plane-field = Compter comme sur un cadran de { $order } heures donnerait un jeu défectueux. On suit donc d’autres règles pour additionner et multiplier, celles d’un corps fini, et les droites semblent éparpillées.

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
