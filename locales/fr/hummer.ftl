## The Hummer shuffle

turn-top = Retourner { $count } du dessus
cut-and-turn = Couper et retourner 2
rejoin-example = Revenir à l’exemple
next-move = Suivant : { $action }
mix = Mélanger
mix-for-me = Mélanger pour moi
show-tau = Afficher τ (tau)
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
routine-misfit = L’étape { $number }, { $text }, ne convient pas au tour.
task-game = Atteindre { $target }

odd = impair
even = pair
face-up-at-odd = visibles en position *impaire*
face-up-at-even = visibles en position *paire*
gap = écart entre les deux
gap-challenge = Couper et retourner deux cartes peut-il changer l’écart entre les deux nombres ?
gap-odd-deck = Le paquet est impair : voyez si une coupe peut changer l’écart.
gap-holds = L’écart vaut toujours { $gap }.
gap-restored = L’écart est revenu à { $gap }, sa valeur de départ, après l’étape { $step } ({ $action }).
moves-not-a-move = Le mouvement { $number }, { $text }, n’est pas valide. Écrivez c7 pour couper sept cartes, t2 pour en retourner deux, f3 pour retourner la position 3, ou e pour retourner une carte sur deux.
step-past-the-end = C’est au-delà du dernier mouvement, le n° { $moves }.
moves-misfit = Le mouvement { $number } ({ $action }) ne convient pas à un paquet de { $size } cartes.
moves-unfair = Le mouvement { $number } ({ $action }) est interdit : dans le défi, on ne peut que couper et retourner deux cartes.
broken = Règle en défaut à l’étape { $step } ({ $action }) : l’écart est passé de { $before } à { $after }. { $cause }
broken-by-cut = Dans un paquet impair, le dessus et le dessous sont tous deux en position impaire : une coupe ne change la parité de la position que pour une partie des cartes.
broken-by-block = Dans un bloc impair, aucune position ne change de parité : les retournements ne se compensent pas.
broken-by-flip = Retourner une seule carte change un compte sans toucher à l’autre.

-tau = τ (tau) est la position d’une carte + son numéro, plus 1 si elle est face visible.
tau-all-even = { -tau } Tous les τ sont pairs.
tau-all-odd = { -tau } Tous les τ sont impairs.
tau-mixed = { $count ->
    [one] { -tau } τ est impair à la position { $positions }, et pair ailleurs.
   *[other] { -tau } τ est impair aux positions { $positions }, et pair ailleurs.
}
evidence-tau = τ = { $tau }
evidence-sum = { $start } + { $target } = { $sum }
evidence-rule-tau = Une cible est accessible si et seulement si les τ sont tous pairs ou tous impairs.
evidence-rule-sums = La position de chaque carte, plus 1 si elle est face visible : au départ, puis dans la cible.
obstacle-sizes = Les paquets n’ont pas la même taille : { $start } cartes au départ, { $target } dans la cible.
obstacle-parity = Cette cible est inaccessible. Pour chaque carte, additionnez ses positions au départ et dans la cible, plus 1 chaque fois qu’elle est face visible. Ces sommes doivent être toutes paires ou toutes impaires ; or la carte { $one } donne { $one_sum } et la carte { $other } donne { $other_sum }.
obstacle-face-up = Cette cible est inaccessible. Un mouvement fait varier de 0 ou de 2 le nombre de cartes face visible : il ne peut donc pas passer de { $start } à { $target }.
obstacle-tau = Cette cible est inaccessible. { -tau } Les τ doivent être tous pairs ou tous impairs ; or la carte { $one } donne { $one_tau } et la carte { $other } donne { $other_tau }.
explore-lead = Vous avez deux mouvements. Une coupe fait passer des cartes du dessus au dessous : faites-en glisser une. « Retourner 2 » retourne d’un bloc les deux du dessus.
explore-deck = Le paquet, en partant du dessus. Les flèches choisissent un bloc, Entrée coupe, T retourne deux cartes.
explore-break-title = Mettez la règle en défaut
explore-break = Touchez une carte pour la choisir, puis retournez un bloc de n’importe quelle taille, ou cette seule carte. Ou bien prenez un nombre impair de cartes.
explore-why = Pourquoi l’écart ne peut pas changer
explore-keys-title = Gestes et touches
explore-keys = Touchez deux fois une carte pour la retourner avec toutes celles qui la précèdent. Quand le paquet est sélectionné : ← et → choisissent un bloc, Entrée coupe, T retourne deux cartes, B retourne le bloc, F retourne sa dernière carte, Z annule et Y rétablit.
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
ten-why-designed = Vos cartes commencent face visible en position impaire, ou face cachée en position paire. Pour les autres, c’est l’inverse. Retourner deux cartes change leur face et les fait passer d’impair à pair ou l’inverse : chacune reste dans son groupe. Une coupe garde les deux motifs, ou les échange pour toutes les cartes à la fois. Retourner une carte sur deux laisse alors un groupe face visible, et l’autre face cachée.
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
royal-why-deals = Si vous posez un nombre pair de cartes telles quelles, les positions impaires restent impaires. Si vous les retournez, chaque carte change de face et passe d’impair à pair ou l’inverse. Dans les deux cas, les deux groupes ne se mélangent jamais.
royal-why-folds = La distribution en serpentin place les positions paires et impaires sur les deux couleurs d’un échiquier. Un pliage envoie une carte sur l’autre couleur et la retourne : quand toutes sont sur la même case, chaque groupe est dans un seul sens.
game-lead = Coupez et retournez deux cartes jusqu’à obtenir la cible. Certaines cibles sont inaccessibles.
game-lead-par = { game-lead } La référence est le nombre de mouvements qu’il faut à Parlour.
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
game-playing = Seuls les retournements comptent, pas la coupe d’avant.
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
why-lead = Pourquoi personne ne peut-il gâcher ces tours en coupant et en retournant deux cartes ? Chacun repose sur une chose que les mouvements ne changent pas. Lisez une étape, essayez-la sur les cartes, puis continuez.
why-deck = Un paquet pour essayer, en partant du dessus
why-gap-title = L’écart ne change jamais
why-gap =
    Prenez un nombre pair de cartes. Comptez celles qui sont face visible en position impaire, puis en position paire. La différence est l’écart.
    Retournez-en deux. Si elles étaient dans le même sens, les deux nombres montent de un, ou baissent de un. Sinon, ils ne changent pas.
    Une coupe garde les deux nombres, ou les échange. Aucun mouvement ne peut donc changer l’écart.
why-blocks-title = On peut aussi en retourner quatre, ou six
why-blocks =
    Retournez d’un bloc un nombre pair de cartes. Chacune change de face, et passe d’une position impaire à une position paire, ou l’inverse.
    Supposons que le bloc ait k positions impaires, avec p cartes face visible, et k paires, avec q. Après le retournement, ces nombres valent k − q et k − p. La différence est toujours p − q : l’écart reste.
why-tau-title = Un test plus fin
why-tau =
    Partez d’un nombre pair de cartes, dans l’ordre et face visible. Pour chacune, additionnez sa position et son numéro, plus 1 si elle est face visible. Appelons ce total τ (tau). Au départ, tous les τ sont impairs.
    Retourner deux cartes décale chacune d’une place et change aussi sa face. Un τ impair reste donc impair, et un τ pair reste pair. Une coupe fait passer toutes les positions d’impair à pair et inversement, ou aucune.
    Quoi que vous fassiez, les τ sont tous impairs ou tous pairs. Toute autre configuration est impossible.
why-reach-title = Toute configuration qui le réussit est accessible
why-reach =
    Imaginez les cartes en cercle. Un mouvement est une coupe suivie d’un retournement : il échange deux voisines au choix. En échangeant des voisines, on obtient n’importe quel ordre. Pour seulement couper, coupez, retournez, puis retournez encore.
    Mettez donc les cartes dans l’ordre de la cible. Vos τ sont tous impairs ou tous pairs, et ceux de la cible aussi. Les faces sont donc toutes bonnes, ou toutes fausses.
    Si elles sont toutes fausses, faites faire le tour du cercle à une carte. Elle se retourne une fois par autre carte, soit un nombre impair de fois, et chacune des autres une fois. L’ordre est le même, et toutes les faces ont changé.
why-odd-title = Les paquets impairs ont leur propre règle
why-odd =
    Un retournement change le nombre de cartes face visible de 0 ou de 2. S’il est pair, il reste pair ; s’il est impair, il reste impair. Avec un nombre impair de cartes, c’est la seule règle.
    Faites faire le tour du cercle à une carte. Cette fois, elle se retourne un nombre pair de fois : toutes les cartes changent de face, sauf elle. Recommencez avec une deuxième, et seules ces deux-là ont changé.
    Mettez donc d’abord les cartes dans l’ordre de la cible. Si la cible suit la règle, un nombre pair de faces sont fausses. Corrigez-les deux par deux.
why-start-title = Il en va de même pour tout autre départ
why-start =
    Les mouvements ne regardent jamais les cartes. Quel que soit le départ, vous pouvez les renuméroter depuis le dessus, et appeler face le côté que l’on voit.
    Avec un nombre pair de cartes, voici le test. Pour chaque carte, additionnez ses positions au départ et dans la cible, plus 1 chaque fois qu’elle est face visible. Les totaux doivent être tous impairs ou tous pairs.
    Avec n cartes, il y a n × (n − 1) × … × 1 ordres, ce qui s’écrit n!. Un paquet pair atteint chaque ordre de deux façons, soit 2 × n! configurations. Un paquet impair atteint la moitié de toutes les siennes.
why-strong-title = Retourner deux cartes permet autant que tout bloc pair
why-strong =
    Retourner quatre ou six cartes change la face de chacune, et la fait passer d’impair à pair ou l’inverse. C’est exactement ce que fait un retournement de deux : la configuration réussit donc les mêmes tests.
    Toute configuration qui les réussit s’obtient en retournant deux cartes. Les blocs plus grands n’atteignent rien de nouveau. Ils vont seulement plus vite.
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
