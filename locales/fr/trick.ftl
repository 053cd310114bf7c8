## The trick workshop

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
trick-deck = Le paquet, en partant du dessus
trick-change = Modifier
trick-reveal = Révéler
trick-once-more = Encore une fois
trick-enough = Cela suffit
trick-way = Option { $number }
trick-way-starting = { $number } : { $start }
trick-riffle-the-rest = Imbriquer le reste
trick-which-pile = Dans quel tas est votre carte ?
trick-answer = Réponse : { $answer }
trick-named = C’est { $secret }.
trick-stuck = Le tour ne peut pas continuer : { $cause }.
trick-look-again = Regardez mieux : elle n’est pas dans celui-là.
trick-pile = Tas { $number }
pile-name = { $name ->
    [hand] main
    [left] gauche
    [middle] milieu
    [right] droite
    [table] table
    [pocket] poche
    [aside] à part
    [clock] horloge
    [mine] à moi
    [yours] à vous
   *[other] { $name }
}
trick-drop-first = Lâcher du tas 1
trick-drop-second = Lâcher du tas 2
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
move-deal = Distribuer { $count } : { $piles }
move-deal-up = Distribuer { $count } face visible : { $piles }
move-put-on = Poser { $count } sur { $pile }
move-put-under = Mettre { $count } sous { $pile }
move-gather = Ramasser { $piles }
move-bury = Glisser { $count } au milieu
move-discard = Écarter { $count }
move-shuffle = Mélanger
move-pick = Choisir { $count }
move-in-pile = { $pile } : { $move }
choice-falls = { $move }. Elles tombent en { $positions }
choice-depth = { $move }, sous { $depth }
choice-gives = { $move } : { $cards }
value-red = rouge
value-black = noir
value-order = en partant de la plus basse : { $places }
value-groups = par enseigne, dans les groupes { $groups }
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
claim-that = { $condition } est vrai
found-up = { $count ->
    [one] { $count } carte est face visible
   *[other] { $count } cartes sont face visible
}
found-alike = { $cards } sont dans le même groupe
found-facing = { $count ->
    [one] la carte entourée est dans le mauvais sens
   *[other] les { $count } cartes entourées sont dans le mauvais sens
}
found-moved = { $count ->
    [one] { $count } carte n’est pas comme au départ
   *[other] { $count } cartes ne sont pas comme au départ
}
found-is = { $source } vaut { $value }
mishap-too-few = il en faut { $needs } dans { $pile }, qui en a { $has }
mishap-too-small = un nombre vaut { $number } et doit valoir au moins { $least }
mishap-empty-range = il n’y a aucun nombre à choisir de { $least } à { $most }
mishap-by-zero = il y a une division par zéro
mishap-too-large = un nombre dépasse la limite de { $most }
mishap-odd-faro = un faro demande un nombre pair de cartes, et il y en a { $size }
mishap-no-such-place = il n’y a pas de place { $place } parmi { $piles } tas
mishap-noted-elsewhere = la carte retenue n’est dans aucun de ces tas
mishap-discarded = la carte a été écartée
mishap-too-many-rounds = { $rounds } tours dépassent la limite de { $most }
mishap-endless = il tourne en rond sans fin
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
proof-deferring = Chaque carte mélangée est restée indéterminée jusqu’à ce qu’on la regarde. { proof-cases }
proof-unreached = Aucun déroulement n’atteint l’affirmation de la ligne { $line } : elle ne dit donc rien.
proof-runs-held = { $count ->
    [one] Il a réussi dans { $count } essai au hasard, ce qui n’est pas une preuve.
   *[other] Il a réussi dans { $count } essais au hasard, ce qui n’est pas une preuve.
}
proof-limit = La recherche a atteint sa limite sans trouver ni preuve ni contre-exemple. Essayez avec moins de cartes, ou placez tout mélange américain à la fin.
failure-at-once = Il échoue sans aucun mouvement.
failure-shortest = { $count ->
    [one] Il échoue après { $count } mouvement.
   *[other] Il échoue après { $count } mouvements, et pas moins.
}
failure-random = { $count ->
    [one] Un essai au hasard a échoué après { $count } mouvement.
   *[other] Un essai au hasard a échoué après { $count } mouvements. Ce n’est peut-être pas le plus court.
}
failure-choices = Ce que fait le spectateur
failure-no-choices = Le spectateur n’a aucun choix à faire.
failure-omitted = { $count ->
    [one] { $count } choix antérieur est omis.
   *[other] { $count } choix antérieurs sont omis.
}
failure-line = ligne { $line }
failure-claimed = La ligne { $line } affirme : { $claim }.
failure-found = En fait, { $found }.
failure-stuck = La ligne { $line } est impossible : { $cause }.
failure-reveal = Ces deux déroulements donnent les mêmes réponses : à la ligne { $line }, le magicien ne peut pas les distinguer.
failure-secret = Ici, c’est { $secret }.
tally-working = Essais au hasard en cours…
tally-title = Ligne { $line }, sur { $runs } essais au hasard
tally-times = Combien de fois
tally-margin = La marge d’erreur est de ±{ $margin }, 19 fois sur 20.
tally-commonest = Ce sont les { $shown } valeurs les plus fréquentes sur { $count }.
tally-unreached = Aucun essai au hasard n’a atteint le décompte de la ligne { $line }.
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
write-lead = Dites ce qu’on fait des cartes et ce que vous affirmez. Parlour essaie tous les choix possibles du spectateur.
write-field = Le script
write-after-line = Après la ligne { $line }
write-fault-at = La ligne { $line } est à corriger.
write-perform = Le présenter
write-reference-title = Tous les mots
write-reference-caption = Une quantité peut être un nombre, un nom ou un calcul. Avec 2..5, any ou any even, le spectateur la choisit. Une instruction porte sur le tas « hand », sauf si elle commence par un autre, comme « left: cut 1 ».
write-other-words = Mots à l’intérieur d’une instruction
write-word = Mot
write-example = Par exemple
write-blank-line = Tapez une lettre : les mots possibles apparaîtront.
write-completions = Mots possibles ici
write-own-name = Un nom à vous, pour { $kind }
write-more-faults = { $count ->
    [one] Et { $count } autre.
   *[other] Et { $count } autres.
}
word-help = { $word ->
    [cards] Le paquet, face cachée, en partant du dessus
    [title] Le reste de la ligne est le nom du tour
    [say] Le magicien dit le reste de la ligne
    [cut] Fait passer des cartes du dessus au dessous
    [turn] Retourne les cartes du dessus d’un bloc
    [reverse] Compte des cartes et les repose, inversées
    [flip] Retourne des cartes sur place
    [note] Le spectateur retient la carte à cette position
    [riffle] Coupe des cartes et les imbrique
    [gilbreath] Distribue des cartes en tas et les imbrique
    [faro] Imbrique deux moitiés égales, carte par carte
    [monge] Passe les cartes dessus et dessous tour à tour
    [milk] Tire ensemble les cartes du dessus et du dessous
    [down-under] Une sur la table, une dessous, jusqu’au bout
    [piles] Distribue toutes les cartes en tas et les ramasse
    [shuffle] Le spectateur mélange dans n’importe quel ordre
    [deal] Distribue des cartes une à une sur des tas nommés
    [put] Pose d’un bloc les cartes du dessus sur un tas
    [gather] Ramasse des tas, le premier au-dessus
    [bury] Le spectateur glisse au milieu les cartes du dessus
    [discard] Les cartes du dessus quittent le tour
    [pick] Le spectateur choisit un nombre, qui reçoit un nom
    [let] Nomme un nombre, ou le change
    [repeat] Répète les lignes jusqu’à « end »
    [if] Ne fait les lignes suivantes que si c’est vrai
    [else] Que faire quand le « if » est faux
    [either] Le spectateur choisit une voie parmi plusieurs
    [or] Ouvre une autre voie ; ou : l’un des deux est vrai
    [end] Ferme un « repeat », un « if » ou un « either »
    [claim] Dit ce qui est toujours vrai ici ; Parlour le prouve
    [ask] Le spectateur dit ceci au magicien
    [reveal] Affirme que les réponses suffisent à savoir ceci
    [tally] Montre ce que ceci donne sur de nombreux essais
    [find] Un trou de tant de mouvements, que Parlour comble
    [any] Au choix du spectateur
    [even] Mais un nombre pair
    [all] Toutes les cartes du tas
    [top] La carte du dessus
    [bottom] La carte du dessous
    [card] La carte à une position : card 5
    [noted] La carte que retient le spectateur
    [deck] Les 52 cartes
    [joker] Une carte sans enseigne, qui vaut 0
    [hand] Le paquet du début du tour
    [size] Le nombre de cartes d’un tas
    [value] De 1 pour l’as à 13 : value of top
    [position] Le rang d’une carte : position of noted
    [count] Combien de cartes sont ainsi : count red
    [suit] L’enseigne d’une carte : suit of top
    [colour] Rouge ou noir : colour of top
    [pile] Le tas où est une carte : pile of noted
    [colours] De plusieurs cartes : colours of top 5
    [order] La plus basse, puis la suivante : order of top 3
    [groups] Lesquelles ont la même enseigne : groups of top 5
    [of] Dit quelle carte, ou quel tas
    [in] Dans ce tas ; ou le faro qui déplace le dessus
    [out] Le faro qui laisse la carte du dessus en place
    [to] Puis viennent les tas : to left right
    [on] Sur un tas
    [under] Sous un tas
    [face] « face up » retourne chaque carte
    [up] Face visible
    [down] Face cachée
    [backwards] Avec le dernier tas au-dessus
    [odds] Les positions 1, 3, 5, etc.
    [evens] Les positions 2, 4, 6, etc.
    [as] Donne un nom à la carte ; ou « as dealt »
    [dealt] Dans l’ordre de départ, face cachée
    [until] S’arrête quand quelque chose est vrai
    [is] Teste une carte : top is red, top is noted
    [matches] A la même valeur et la même couleur
    [at] Est à cette position : noted at 11
    [alone] Est la seule carte dans son sens
    [apart] Celles-ci sont dans un sens, les autres dans l’autre
    [each] Aucun groupe n’a de doublon : each 4 suits
    [suits] Toutes d’enseignes différentes
    [ranks] Toutes de valeurs différentes
    [not] Le contraire est vrai
    [and] Les deux sont vrais
    [mod] Le reste de la division
    [red] Cœur ou carreau
    [black] Trèfle ou pique
    [clubs] L’enseigne ♣
    [diamonds] L’enseigne ♦
    [hearts] L’enseigne ♥
    [spades] L’enseigne ♠
   *[other] {""}
}
statement = Instruction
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
builder-all = Toutes
builder-playing = Cartes à jouer
builder-pile = Tas
builder-leave = Continuer après ce bloc
builder-piles-noted = Faire des tas, le sien au milieu
builder-table = Ajouter des tas sur la table
builder-deal-one = Distribuer sur la table
builder-deal-two = Distribuer à gauche et à droite
builder-deal-three = Faire trois tas, face visible
builder-put = Poser sur la table
builder-gather = Ramasser les tas
builder-gather-any = Ramasser dans n’importe quel ordre
builder-bury = Glisser au milieu
builder-discard = Écarter
builder-questions = Ajouter un nombre ou une question
builder-pick = Faire choisir un nombre
builder-ask-number = Demander son nombre
builder-ask-pile = Demander quel tas
builder-ask-colours = Demander les couleurs
builder-if = Si la carte du dessus est rouge
builder-until = Jusqu’à la dernière carte
builder-title = Titre
builder-untitled = Mon tour
builder-reveal-noted = le magicien peut nommer la carte retenue
builder-reveal-top = { $count ->
    [one] le magicien peut nommer la carte du dessus
   *[other] le magicien peut nommer les { $count } cartes du dessus
}
saved-name = Garder sur cet appareil sous le nom
saved-title = Vos tours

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
script-unnamed = Les cartes numérotées n’ont ni couleur, ni enseigne, ni rang. Nommez-les, comme « cards AS 2H », ou prenez « cards deck ».
script-too-many-words = Cette instruction dépasse la limite de { $most } mots et signes. Coupez-la, avec « let » ou une seconde affirmation.
script-too-many-names = C’est un nom de trop pour { $kind } : la limite est { $most }. Réutilisez-en un.
script-not-a-name = Il faut ici un nom à vous, et { $text } ne peut pas en être un. Écrivez-le comme { $example }.
script-name-taken = { $text } désigne déjà { $kind }. Choisissez un autre nom.
script-unset = { $text } n’a peut-être pas de valeur ici. Donnez-lui-en une plus haut, hors de tout choix, avec « pick », « let » ou « note … as ».
script-unfilled = Rien ne pose de cartes sur le tas { $text }. Vérifiez son orthographe, ou remplissez-le avec « deal » ou « put ».
script-ambiguous = Le paquet contient plusieurs { $text }. Suivez-en une avec « note ».
script-wrong-kind = { $text } est { $found }, et il faut ici { $wanted }, comme { $example }.
script-unlike = { $text } compare { $left } et { $right }. Les deux côtés doivent être de même nature, comme « value of top = 3 ».
script-unclosed = Il manque un « end » à ce { $word }. Mettez-le seul sur une ligne, après la dernière qui en fait partie.
script-stray = Ici, { $word } ne se rattache à aucun « repeat », « if » ni « either » plus haut.
script-one-branch = Il manque un « or » après « either ».
script-aimless = « find » a besoin d’une affirmation (« claim ») à atteindre.
script-too-long = Le script dépasse la limite de { $most } octets.
script-too-deep = La limite de { $most } blocs emboîtés est dépassée.
script-too-many = Une fois ses répétitions développées, le script dépasse la limite de { $most } instructions.
kind-name = { $kind ->
    [number] un nombre
    [card] une carte
    [condition] une condition
    [suit] une enseigne
    [colour] une couleur
   *[other] un tas
}
