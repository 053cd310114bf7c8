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
script-unnamed = Les cartes numérotées n’ont ni couleur, ni famille, ni valeur. Nommez-les, par exemple « cards AS 2H ».
script-unclosed = Il manque un « end » pour fermer { $word }.
script-stray = Ici, { $word } ne se rattache à aucun « repeat » ni « either ».
script-one-branch = Il manque un « or » après « either ».
script-aimless = « find » a besoin d’une affirmation (« claim ») à atteindre.
script-too-long = Le script dépasse la limite de { $most } octets.
script-too-deep = La limite de { $most } blocs emboîtés est dépassée.
script-too-many = Une fois ses répétitions développées, le script dépasse la limite de { $most } instructions.
