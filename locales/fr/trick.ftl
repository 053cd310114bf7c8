## The trick workshop

shelf-lead = Aucun tour de main : ces tours marchent tout seuls. Jouez-en un, essayez-le avec de vraies cartes, puis voyez pourquoi il marche.
shelf-write = Écrire le vôtre
shelf-change = Modifiez le script : { $challenge }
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
    [five-colours] Cinq personnes disent seulement rouge ou noir, et les cinq cartes sont nommées.
    [think-of-one] Pensez à une carte et dites quatre fois gauche ou droite. Elle est nommée.
    [cut-the-aces] Vous coupez quatre tas et les brouillez. Il y a un as sur chacun.
    [ten-twenty] Votre propre nombre mène à une carte prédite.
    [clock] Pensez à une heure. La carte de cette heure était prédite.
    [nine-cards] Épelez votre carte, ou mentez. Elle est retrouvée quand même.
    [ice-cream] Épelez trois fois un parfum, et la cerise finit au sommet.
    [little-fibs] Dites seulement le total de deux cartes. Les deux sont nommées, enseigne comprise.
    [lie-detector] Après votre propre mélange, chaque mensonge sur la couleur de votre carte est démasqué.
    [reds-and-blacks] Dans un jeu vraiment mélangé, deux comptes que nul n’a vus concordent.
    [last-two-match] Quel que soit votre choix entre deux tas, les cartes du dessus font la paire.
    [torn-cards] Déchirez, mêlez, jetez. Le dernier morceau va avec celui de votre poche.
    [any-position] Pensez à une carte et dites un nombre. Elle est à ce rang.
    [partner] Mêlez douze cartes de bien des façons. La dernière est l’âme sœur de la vôtre.
    [poker-hands] Vous mêlez et vous vous donnez une suite. Le magicien a une couleur.
    [high-middle-low] Trois personnes disent qui est le plus haut et qui est rouge. Leurs cartes sont nommées.
    [same-suit] Cinq personnes se groupent, rien de plus, et les cinq cartes sont nommées.
    [kruskal] Parcourez en secret un jeu mélangé. On sait où vous finissez, le plus souvent.
    [binary-faros] Six mélanges envoient la carte du dessus au rang de votre choix.
}
shelf-why = { $name ->
   *[baby-hummer] Imaginez les cartes en cercle. L’une n’est pas dans le sens des trois autres, et la vôtre lui est opposée. Cela reste vrai quand on coupe ou qu’on retourne deux cartes. Le final retourne deux cartes opposées, ce qui laisse la vôtre seule dans son sens.
    [ten-cards] Quand on coupe ou qu’on retourne deux cartes, il reste autant de cartes face visible en position impaire qu’en position paire : disons k. Retourner les cinq positions paires y laisse 5 − k cartes face visible, et k + (5 − k) = 5.
    [royal-flush] Les premiers retournements mettent la quinte face visible en position impaire et face cachée en position paire, et le reste à l’inverse. Retourner un bloc pair change à la fois la face d’une carte et la parité de sa position : aucune ne change de groupe. Une coupe conserve cette disposition, ou l’inverse pour toutes les cartes.
    [twenty-one] Chaque fois, votre tas est ramassé entre les deux autres. Votre carte est donc parmi les sept du milieu. La donne suivante répartit ces sept cartes en trois tas, et votre réponse ne laisse que les trois du milieu. La dernière réponse n’en laisse qu’une : la onzième.
    [twenty-seven] Il y a trois tas et trois distributions, et 3 × 3 × 3 = 27. Chaque distribution fixe un chiffre de la position de votre carte, écrite en base trois ; en mettant son tas au milieu, on choisit chaque fois le chiffre du milieu.
    [gilbreath-colours] Les couleurs alternent, et la distribution inverse l’un des tas : les deux cartes du dessus sont donc de couleurs différentes. Quelle que soit celle qui tombe d’abord, les deux tas présentent ensuite l’autre couleur. Après deux cartes, on retrouve la situation de départ.
    [gilbreath-suits] Les familles se suivent selon un cycle. Après la distribution, un tas le parcourt à l’envers et l’autre à l’endroit : quatre cartes prises sur le dessus des tas sont donc toujours quatre voisines du cycle.
    [eight-faros] Comptez les positions à partir de 0. Un faro extérieur double la position d’une carte, modulo 51, et laisse celle du dessous en place. Doubler huit fois, c’est multiplier par 256, qui vaut 5 × 51 + 1.
    [monge] Ce mélange déplace toujours les cartes de la même façon : elles parcourent des cycles fixes. Avec huit cartes, il y a deux cycles de longueur quatre.
    [down-under] Au premier passage, toutes les cartes en position impaire vont sur la table. Avec huit cartes, puis quatre, puis deux, celle du dessous est toujours en position paire.
    [five-colours] Cinq couleurs peuvent tomber de 32 façons, et il y a 32 cartes. Elles sont rangées pour qu’en faisant le tour du paquet, chaque motif vienne une seule fois. Couper ne fait que tourner ce cercle : le motif dit où vous avez coupé.
    [think-of-one] Chaque donne partage à égalité les cartes qui peuvent encore être la vôtre. Chaque réponse en élimine donc la moitié : 16, 8, 4, 2, 1. Vos quatre réponses sont la position de la carte, écrite en binaire.
    [cut-the-aces] Les as sont dessus au départ, donc tous dans le premier tas coupé. Chacun des trois autres y dépose une carte. En passer trois dessous ôte justement celles-là, puis vous distribuez les as vous-même.
    [ten-twenty] Prenez un nombre de 10 à 19 et ôtez la somme de ses chiffres. On trouve toujours 9. Il reste donc neuf des cartes distribuées, et celle du dessus était neuvième dès le départ.
    [clock] La prédiction est la treizième carte. En empochant h cartes, vous la montez en 13 − h. Distribuer douze cartes les inverse : la position p devient 13 − p. Elle finit donc en h.
    [nine-cards] Votre carte est d’abord troisième. Toute valeur a au moins trois lettres en anglais : elle finit troisième à partir du dessous. « Of » la remonte au milieu. Toute enseigne en a au moins cinq, ce qui laisse la carte du milieu en place.
    [ice-cream] Vous distribuez toujours plus de la moitié. La première boule laisse la cerise juste au-dessus des cartes distribuées. La deuxième la distribue, et laisse exactement une boule de cartes sur elle. La troisième les enlève.
    [little-fibs] Les valeurs sont 1, 2, 3, 5, 8 et 13 : chacune est la somme des deux précédentes. Deux paires n’ont jamais le même total. La plus haute carte est la plus grande de ces valeurs qui soit inférieure au total.
    [lie-detector] Au départ, les couleurs alternent. En distribuer quelques-unes et les imbriquer laisse une rouge et une noire dans chaque paire. Votre carte est donc toujours de la couleur opposée à la mienne.
    [reds-and-blacks] Les cartes vont par paires. Une rouge à gauche vient d’une paire rouge, une noire à droite d’une paire noire. Les paires mixtes prennent autant de chaque couleur : il y a donc autant de paires rouges que de noires.
    [last-two-match] Distribuer inverse un tas : chacun est le reflet de l’autre. Descendre dans l’un, c’est monter dans l’autre. Après un mouvement de moins qu’il n’y a de cartes dans un tas, répartis à volonté, les deux arrivent au même couple.
    [torn-cards] Les deux moitiés d’une carte sont toujours à quatre d’écart. En glisser trois laisse l’une dessus et l’autre dessous, hors d’atteinte des gestes suivants. Sept mouvements la mettent ensuite à la seule place qui survit, qu’il reste cinq morceaux ou six.
    [any-position] Écrivez votre nombre moins un en base trois. Chaque donne fixe un chiffre de la position de votre carte, en commençant par les unités. Le magicien ramasse votre tas en premier, deuxième ou troisième pour obtenir le bon chiffre.
    [partner] Les âmes sœurs sont d’abord en miroir, la première avec la dernière. Des tas égaux conservent cela. Dessus-dessous les met à six d’écart, ce que garde une coupe. L’âme sœur est donc sixième des onze restantes, et c’est là que finit la donne australienne.
    [poker-hands] Le milieu du paquet répète as, roi, dame, valet, dix, et les deux bouts sont des piques. Votre mélange monte cinq voisines du milieu, et laisse dessous cinq cartes des bouts. Donner deux fois fait de ces deux blocs deux mains.
    [high-middle-low] Trois cartes ont 6 ordres et 8 motifs de couleur possibles, soit 48 jeux de réponses. Les 48 cartes sont rangées pour qu’en faisant le tour du paquet, chacun vienne une seule fois.
    [same-suit] Cinq personnes peuvent se grouper d’exactement 52 façons. Le jeu est rangé pour que chacune vienne une fois en en faisant le tour. Dans l’une, les cinq sont seules, ce qui demande une cinquième enseigne : le joker.
    [kruskal] Le magicien fait aussi un parcours, depuis la première carte. Si les deux tombent un jour sur la même carte, ils restent ensemble jusqu’au bout. Les occasions sont nombreuses, donc cela arrive d’ordinaire. Ce tour est probable, et non certain.
    [binary-faros] Comptez les cartes au-dessus de la vôtre. Un faro extérieur double ce nombre, un faro intérieur le double et ajoute un. C’est ainsi qu’on bâtit un nombre en binaire. Écrivez donc le rang moins un en binaire : intérieur pour chaque 1, extérieur pour chaque 0.
}
shelf-credit = { $name ->
    [baby-hummer] Un tour de Charles Hudson, fondé sur le mélange de Bob Hummer.
    [ten-cards] Un tour de Bob Hummer.
    [royal-flush] D’après Royal Hummer, dans « Magical Mathematics » de Diaconis et Graham.
    [twenty-seven] Tour traditionnel, analysé par Joseph Gergonne.
    [gilbreath-colours] Le premier principe de Norman Gilbreath.
    [gilbreath-suits] Le second principe de Norman Gilbreath.
    [monge] Gaspard Monge a étudié ce mélange.
    [five-colours] D’après Diaconis et Graham, sur une suite de De Bruijn.
    [nine-cards] Un tour de Jim Steinmeyer.
    [ice-cream] Un tour de Colm Mulcahy.
    [little-fibs] Un tour de Colm Mulcahy, sur les nombres de Fibonacci.
    [lie-detector] D’après Diaconis et Graham, sur le principe de Norman Gilbreath.
    [reds-and-blacks] D’après Stewart James.
    [last-two-match] D’après Howard Adams.
    [torn-cards] Présenté par Liu Qian en 2024, d’après Woody Aragón.
    [any-position] Un tour de Joseph Gergonne.
    [partner] D’après Diaconis et Graham.
    [poker-hands] D’après Diaconis et Graham, sur le principe de Norman Gilbreath.
    [high-middle-low] D’après Diaconis et Graham.
    [same-suit] D’après Diaconis et Graham.
    [kruskal] Un tour de Martin Kruskal.
    [binary-faros] La méthode d’Alex Elmsley.
   *[other] Tour traditionnel.
}
shelf-challenge = { $name ->
   *[baby-hummer] remplacez les trois derniers mouvements par « find 3 », et Parlour cherche des mouvements qui terminent le tour. Combien y a-t-il de fins possibles ?
    [ten-cards] essayez avec douze cartes, puis neuf. Que pouvez-vous encore prédire ?
    [royal-flush] faites apparaître les deux trèfles seuls. Quelles cartes faut-il retourner au début ?
    [twenty-one] ne distribuez que deux fois, et regardez le tour rater. Jusqu’à combien de cartes deux distributions suffisent-elles ?
    [twenty-seven] ramassez le tas en premier ou en dernier, et non en deuxième. Pouvez-vous envoyer la carte en position 20 ?
    [gilbreath-colours] remplacez « gilbreath » par « riffle ». Pourquoi la distribution compte-t-elle ?
    [gilbreath-suits] disposez trois valeurs en cycle, et affirmez « each 3 ranks ».
    [eight-faros] utilisez « faro in ». Combien de mélanges faut-il maintenant ?
    [monge] combien de mélanges faut-il pour dix cartes ? Et pour 52 ?
    [down-under] prenez onze cartes. Quelle position faut-il retenir maintenant ?
    [five-colours] ne demandez que quatre couleurs. Pour combien de cartes quatre personnes suffisent-elles ?
    [think-of-one] posez trois questions, et non quatre. Quelles cartes sont confondues ?
    [cut-the-aces] ne coupez que deux cartes dans le dernier tas. Où vont les as ?
    [ten-twenty] prenez un nombre de 20 à 29. Quelle carte faut-il prédire ?
    [clock] faites une horloge de 24 heures. Que faut-il changer ?
    [nine-cards] autorisez une enseigne de quatre lettres. Le tour marche-t-il en français ?
    [ice-cream] servez une quatrième boule et affirmez « as dealt ». Quel est le parfum le plus court possible ?
    [little-fibs] mettez un six à la place du huit. Quel total pose problème ?
    [lie-detector] mettez « riffle » pour « gilbreath ». Quand le détecteur se trompe-t-il ?
    [reds-and-blacks] ajoutez « tally count red in left ». Quel compte est le plus probable ?
    [last-two-match] remplacez la donne par « put 5 on left ». Pourquoi est-ce important ?
    [torn-cards] trouvez un autre nombre qui convienne à la place de sept.
    [any-position] faites-le avec 16 cartes et deux tas. Combien faut-il de donnes ?
    [partner] autorisez cinq tas, puis six. Lequel marche, et pourquoi ?
    [poker-hands] laissez distribuer n’importe quel nombre. Jusqu’où peut-on élargir l’intervalle ?
    [high-middle-low] supprimez les couleurs. Pour combien de cartes l’ordre seul suffit-il ?
    [same-suit] remplacez le joker par un pique. Quelles deux coupes sont confondues ?
    [kruskal] faites valoir une figure un, puis dix. Qu’est-ce qui arrange le magicien ?
    [binary-faros] prenez 32 cartes. Combien de mélanges suffisent alors ?
}
shelf-idea = { $idea ->
    [parity] pair et impair
    [bases] compter en base deux et trois
    [codes] les codes cachés
    [hidden] des gestes qui s’annulent
    [algebra] un peu d’algèbre
    [reversal] distribuer inverse l’ordre
    [gilbreath] ce qu’un mélange ne peut pas mêler
    [symmetry] la symétrie en miroir
    [circle] l’élimination en cercle
    [chance] le hasard
   *[other] des mélanges qui reviennent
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
        Les cartes vont en trois tas. Dites-moi seulement lequel contient votre carte.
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
    [five-colours]
        Cinq couleurs
        Cinq d’entre vous vont prendre une carte. D’abord, coupez où vous voulez.
        Prenez-en une chacun, et pensez-y très fort. Le signal est faible : dites-moi juste sa couleur.
        C’est mieux. Je les vois toutes les cinq.
    [think-of-one]
        Pensez-en une
        Pensez à l’une de ces cartes. Ne la touchez pas, ne la dites pas.
        Gauche ou droite ? Je ne demanderai rien d’autre.
        Vous n’avez fait qu’y penser, et pourtant je la tiens.
    [cut-the-aces]
        Coupez sur les as
        Coupez le paquet en quatre tas, où vous voulez.
        Vous doutez des cartes du dessus ? Alors, dans chaque tas, passez-en trois dessous et donnez-en une à chacun des autres.
        C’est vous qui avez coupé. Retournez les quatre cartes du dessus.
    [ten-twenty]
        Entre dix et vingt
        Avant tout choix de votre part, voici ma prédiction.
        Pensez à un nombre de dix à dix-neuf.
        Distribuez ce nombre de cartes.
        Additionnez les deux chiffres de votre nombre, et écartez-en autant.
        Votre nombre a choisi cette carte. Vous souvenez-vous de ma prédiction ?
    [clock]
        L’horloge
        Voici ma prédiction. Gardez-la en tête.
        Pensez à votre heure préférée.
        Je ne regarde pas : mettez autant de cartes dans votre poche.
        Douze cartes font une horloge. Celle du dessus marque une heure.
        Regardez maintenant la carte de votre heure.
    [nine-cards]
        Neuf cartes
        Voici votre carte.
        Comptez les lettres de sa valeur en anglais : quatre pour « king ». Vous pouvez mentir.
        Puis celles de son enseigne : six pour « hearts ». Mentez encore, si vous voulez.
        Épelez la valeur, une carte par lettre. Celles-ci passent dessous.
        Épelez « of ».
        Épelez l’enseigne.
        Mensonge ou pas, les cartes savent. Épelez M, A, G, I, E.
    [ice-cream]
        Trois boules
        Cette carte est la cerise. Retenez-la.
        Pensez à un parfum de glace au nom long, et comptez ses lettres.
        Épelez-le pour faire une boule, et posez le reste en garniture. Trois boules, s’il vous plaît.
        Et que met-on sur une glace ?
    [little-fibs]
        Petits mensonges
        Mélangez-les autant que vous voulez.
        Prenez les deux du dessus, et dites-moi seulement leur total. L’as vaut 1, le roi 13.
        Bien des paires ont ce total. Mais je crois que la vôtre est celle-ci.
    [lie-detector]
        Le détecteur de mensonges
        Coupez où vous voulez.
        Distribuez-en autant que vous voulez, et imbriquez-les.
        Une pour moi, une pour vous. Cachez la vôtre, et lisez-moi la mienne.
        Dites que la vôtre est rouge, ou noire. Mentez si vous l’osez : je sais la vérité.
    [reds-and-blacks]
        Rouges et noires
        Mélangez tout le jeu, du mieux que vous pouvez.
        Chaque carte envoie la suivante sans la voir : une rouge à gauche, une noire à droite.
        Personne ne les a vues. Je dis pourtant qu’il y a autant de rouges à gauche que de noires à droite.
    [last-two-match]
        Feront-elles la paire ?
        Cinq couples se cachent ici. Coupez où vous voulez.
        Séparons-les en deux tas.
        Essayez de les tenir séparés. À chaque fois, choisissez un tas : sa carte du dessus passe dessous.
        Vous avez choisi ces deux-là.
        Et les deux que vous avez gardées pour la fin ?
    [torn-cards]
        Les cartes déchirées
        Quatre cartes ont été déchirées en deux, et les moitiés empilées. Coupez où vous voulez.
        Glissez les trois du dessus au milieu.
        Cachez le morceau du dessus dans votre poche.
        Glissez-en encore au milieu, puis jetez-en un ou deux.
        Passez-en un dessous pour chaque jour de la semaine.
        Gardez la chance, jetez la malchance, jusqu’au dernier morceau.
        Un morceau dans votre main, un dans votre poche.
    [any-position]
        Toute carte à tout rang
        Pensez à n’importe quelle carte.
        Pensez maintenant à un nombre, et dites-le-moi.
        Dites-moi seulement dans quel tas est votre carte.
        Votre carte, votre nombre. Comptez jusque-là.
    [partner]
        L’âme sœur
        Chacune a son âme sœur. Mêlez-les deux fois : faites des tas, et ramassez-les par un bout ou l’autre.
        Deux tas, à présent. Comptez chacun, et empilez-les à votre gré.
        Dessus, dessous, et une dernière coupe.
        Mettez à part la carte du dessus. Cherchons son âme sœur.
        Un peu, beaucoup, pas du tout…
        La dernière carte en main, et celle qui attendait.
    [poker-hands]
        Vous mêlez, je gagne
        Ne laissez jamais mêler un tricheur. Distribuez environ la moitié, et imbriquez-la vous-même.
        Donnez cinq mains. Non, trop facile : ramassez-les dans n’importe quel ordre, et redonnez.
        La dernière main est la vôtre, et c’est une suite. Belle donne !
        Mais la première est la mienne, et la couleur bat la suite.
    [high-middle-low]
        Haute, moyenne, basse
        Il me faut trois personnes. Coupez où vous voulez.
        Prenez-en une chacun. Vos pensées s’emmêlent : qui a la plus basse, qui la plus haute ? L’as vaut un.
        Les couleurs sont floues aussi.
        Ah. Elles m’arrivent une par une.
    [same-suit]
        Qui se ressemble
        Il me faut cinq personnes. Coupez où vous voulez.
        Prenez-en une chacun. Rejoignez ceux de votre enseigne, sans me dire laquelle.
        Vous ne m’avez dit ni une enseigne, ni un nombre.
    [kruskal]
        Le compte de Kruskal
        Mélangez tout le jeu, et étalez-le face visible.
        Partez d’une des dix premières cartes.
        Avancez de sa valeur, cinq pour une figure, et ainsi de suite. Arrêtez-vous avant de dépasser la fin.
        Je ne peux pas savoir d’où vous partiez. Je fais donc ma propre marche, depuis la toute première carte.
        Sommes-nous sur la même carte ? C’est le cas environ six fois sur sept.
    [binary-faros]
        Mélange sur commande
        Retenez la carte du dessus.
        Où la voulez-vous ? Choisissez n’importe quel rang.
        Je ne ferai que mélanger, six fois.
        Comptez jusqu’à votre nombre.
}
trick-deck = Le paquet, en partant du dessus
trick-change = Modifier
trick-reveal = Révéler
trick-once-more = Encore une fois
trick-enough = Cela suffit
trick-way = Option { $number }
trick-riffle-the-rest = Imbriquer le reste
trick-answer = Réponse : { $answer }
trick-stuck = Le tour ne peut pas continuer : { $cause }.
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
    [reds] rouges
    [blacks] noires
    [mine] à moi
    [first] un
    [second] deux
    [third] trois
    [fourth] quatre
    [yours] à vous
   *[other] { $name }
}
trick-drop-first = Lâcher du tas 1
trick-drop-second = Lâcher du tas 2
trick-choose = Choisir pour moi
trick-next-step = Étape suivante
trick-play-on = Continuer
trick-think = Pensez à l’une des cartes face visible.
trick-thought = C’est fait
trick-thought-number = J’ai mon nombre
trick-remember = Je la retiens
trick-only-you-know = Vous seul savez ce qui vient ensuite.
trick-set-the-count = Vous seul savez combien. Réglez-le avec − et +.
trick-first-on-top = Des tas, le premier dessus
trick-last-on-top = Des tas, le dernier dessus
trick-no-fit = Étrange. Je ne vois aucune carte de ce genre. Revenons en arrière, et regardons mieux.
trick-real = Essayer avec de vraies cartes
trick-on-screen = Jouer à l’écran
trick-learn = Apprendre à le faire
trick-how = Comment a-t-elle su ?
host-thinking = Maintenant, pensez-y très fort…
host-again = { $rounds ->
    [1] Bien. Je distribue de nouveau. Où est votre carte ?
   *[other] J’y suis presque. Où est-elle cette fois ?
}
ending-thought = Vous pensiez à celle-ci : { $card }.
ending-same = C’est la même carte : { $card }.
ending-up = { $count ->
    [one] { $count } carte face visible. Comme je l’avais dit.
   *[other] { $count } cartes face visible. Comme je l’avais dit.
}
ending-each = Voyez vous-même : pas une ne détonne.
ending-as-dealt = Chaque carte est rentrée chez elle.
ending-counts = { $left } et { $right }. Comme je l’avais dit.
ending-there = Et les voilà !
ending-just-so = Comme je l’avais dit.
ending-named = Je vois : { $secret }.
ending-unsure = Ma vue se trouble. Les réponses ne suffisent pas.
real-label = Vraies cartes
real-eyes-only = Pour les yeux du magicien seulement
real-hand-over = Donnez ensuite les cartes au spectateur, et laissez parler le téléphone.
real-ready = Les cartes sont prêtes
real-done = C’est fait
real-over = Merci. Voilà le tour.
real-again = Préparer de nouveau, à l’abri des regards
real-sums = La même chose, calcul par calcul
real-lost = Ces cartes peuvent être dans trop d’ordres pour que je les suive.
needs-any = { $count } cartes quelconques
needs-deck = Un jeu quelconque
needs-chosen = { $count } cartes précises
needs-stack = Un montage de { $count } cartes
needs-people = { $needs }, et { $count } personnes
setup-any = Tenez-les face cachée, dans n’importe quel ordre.
setup-open = Mettez-les dans un ordre reconnaissable, de l’as au roi par exemple, et tenez-les face cachée.
setup-chosen = Prenez ces cartes, dans n’importe quel ordre, et tenez-les face cachée.
setup-stack = Posez ces cartes face visible l’une sur l’autre, dans cet ordre, et retournez le tas. La première est alors dessus.
setup-colours = Seuls comptent le rouge et le noir : toute carte de même couleur convient.
setup-suits = Seules comptent les enseignes : toute carte de même enseigne convient.
setup-twice = Certaines cartes viennent deux fois : prenez deux jeux, ou déchirez de vieilles cartes en deux.
setup-joker = ★ est un joker, qui a sa propre enseigne.
learn-setup = Ce qu’il vous faut
learn-steps = Que dire et que faire
learn-steps-note = Les lignes en italique sont le boniment. Les autres disent ce qu’on fait des cartes, comme vous le diriez au spectateur.
learn-rehearse = Répéter
learn-rehearse-note = Un spectateur imaginaire donne les réponses. Choisissez chaque étape de mémoire.
learn-crib = Votre antisèche
learn-crib-note = Elle tient la préparation et les étapes sur une page.
learn-print = Imprimer l’antisèche
crib-table = Des réponses à ce que vous nommez
crib-working = Calcul du tableau…
crib-no-table = Pas de tableau : le tour n’est pas prouvé, ou il a plus de { $most } jeux de réponses. Avec de vraies cartes, le téléphone peut encore tenter de les nommer.
crib-red = R
crib-black = N
crib-colours-key = R est rouge, N est noir.
crib-order-key = Les chiffres classent les cartes, 1 étant la plus basse.
crib-groups-key = Les cartes de même chiffre ont la même enseigne.
rehearsal-first = Vous êtes le magicien. Que dites-vous d’abord au spectateur ?
rehearsal-next = Qu’est-ce qui vient ensuite ?
rehearsal-name = Que nommez-vous ?
rehearsal-heard = Le spectateur a dit : { $answers }.
rehearsal-right = C’est juste.
rehearsal-slip = Vous avez glissé à l’étape { $step }. Il fallait : { $right }
rehearsal-perfect = Pas une erreur. Le public vous attend.
rehearsal-slips = { $count ->
    [one] C’est fini, avec { $count } erreur.
   *[other] C’est fini, avec { $count } erreurs.
}
journey-title = Une représentation, la carte du dessus à gauche
journey-start = Au départ
journey-later = … et à la fin
journey-note = Chaque ligne montre les cartes après une étape. Les fils d’or suivent celles qui comptent à la fin.
journey-others = Les fils pâles sont la carte d’autres spectateurs.
shuffles-lead = Touchez un mélange, et voyez où vont les cartes. Chacune garde la teinte de sa place de départ.
shuffles-gilbreath = Gilbreath
shuffles-monge = Monge
shuffles-inverses = Ou faites-en un à l’envers
move-backwards = { $shuffle }, à l’envers
shuffles-count = { $count ->
    [one] mélange jusqu’ici
   *[other] mélanges jusqu’ici
}
shuffles-none = Les cartes sont dans l’ordre.
shuffles-back = L’ordre est revenu !
shuffles-period = { $shuffle } : { $count } de suite ramènent l’ordre.
shuffles-whole-period = Refaits { $count } fois à l’identique, ces mélanges ramènent l’ordre.
shuffles-random = Un mélange américain tombe autrement à chaque fois : aucun nombre ne garantit le retour de l’ordre.
shuffles-odd = Un faro demande un nombre pair de cartes.
shuffles-wonder = Répétez un mélange. L’ordre reviendra-t-il un jour ?
shuffles-as-script = Ouvrir comme script
shuffles-unknown = { $text } n’est pas un mélange. Utilisez { $names }, précédé d’un signe moins pour le faire à l’envers.
shelf-teaches = L’idée : { $idea }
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
move-in-pile = Tas « { $pile } » : { $move }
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
proof-limit = La recherche a atteint sa limite sans trouver ni preuve ni contre-exemple. Essayez avec moins de cartes, ou moins de mélanges.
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
failure-endless = Le « repeat » de la ligne { $line } tourne sans fin, ou plus longtemps que Parlour ne le suit.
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
script-extra = L’instruction est complète avant { $text }. Supprimez le reste, ou mettez-le sur sa propre ligne.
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
script-undefined = { $text } n’est ni un mot du langage, ni un nom donné par « pick », « let » ou « note … as ». Écrivez-le comme { $example }.
script-open-bracket = Une parenthèse n’est pas fermée. Ajoutez « ) ».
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

amount-exactly = { $count ->
    [one] une carte
   *[other] { $count } cartes
}
amount-all = toutes les cartes
amount-as = autant de cartes que { $number }
amount-between = un nombre de cartes au choix (entre { $least } et { $most })
amount-any = autant de cartes que vous voulez
amount-any-even = un nombre pair de cartes, au choix,
term-your-number = votre nombre
term-your-numbers = votre nombre { $letter }
term-size = le nombre de cartes de { $pile }
term-packet = votre paquet
term-value = la valeur de { $card }
term-position = la position de { $card }
term-count = le nombre de cartes « { $trait } » de { $pile }
term-plus = { $left } plus { $right }
term-minus = { $left } moins { $right }
term-times = { $left } fois { $right }
term-over = { $left } divisé par { $right }, sans les décimales
term-mod = le reste quand on divise { $left } par { $right }
term-top = la carte du dessus
term-bottom = la carte du dessous
term-at = la carte en position { $position }
term-at-number = la carte dont la position est { $position }
term-in-pile-at = la carte de { $pile } dont la position est { $position }
term-digit-sum = la somme des deux chiffres de { $number }
if-ace = { $card } est un as
if-as-many = { $pile } a autant de cartes « { $trait } » que { $other } de cartes « { $others } »
term-of-pile = { $card } de { $pile }
term-noted = votre carte
term-called = la carte { $name }
term-suit = l’enseigne de { $card }
term-colour = la couleur de { $card }
term-pile = le tas où est { $card }
term-tops = les { $number } cartes du dessus
term-up = face visible
term-down = face cachée
if-has = { $card } est « { $trait } »
if-equal = { $left } est { $right }
if-unequal = { $left } n’est pas { $right }
if-less = { $left } est plus petit que { $right }
if-at-most = { $left } vaut au plus { $right }
if-greater = { $left } dépasse { $right }
if-at-least = { $left } vaut au moins { $right }
if-same = { $left } est la même que { $right }
if-matches = { $left } a la même valeur et la même couleur que { $right }
if-at = { $card } est en position { $position }
if-not = ceci est faux : { $condition }
if-and = { $left }, et { $right }
if-or = { $left }, ou { $right }
do-in-pile = Avec le tas { $pile } : { $instruction }
do-cut-any = Coupez où vous voulez, et complétez la coupe.
do-cut-one = Passez dessous la carte du dessus.
do-cut = Passez { $cards } du dessus au dessous, sans changer leur ordre.
do-turn-one = Retournez la carte du dessus, et laissez-la dessus.
do-turn-all = Retournez le paquet entier.
do-turn = Prenez dessus { $cards }, retournez-les d’un bloc, et reposez-les dessus.
do-reverse = Distribuez { $cards } en un nouveau tas, une à une. Reposez ce tas dessus.
do-note = Regardez { $card }, et retenez-la. Laissez-la à sa place.
do-note-any = Regardez les cartes sans changer leur ordre, et pensez à l’une d’elles.
do-note-even = Regardez une carte de rang pair, et retenez-la. Laissez-la à sa place.
do-note-between = Regardez une carte entre les positions { $least } et { $most }, et retenez-la. Laissez-la à sa place.
do-call = Appelons cela { $name }.
do-riffle = Coupez dessus { $cards }, et imbriquez une fois les deux parties.
do-gilbreath = Distribuez { $cards } en un nouveau tas, une à une. Imbriquez-le une fois avec le reste.
do-piles = Distribuez toutes les cartes en { $number } tas, une à une et à tour de rôle, en commençant par le tas 1. N’en retournez aucune.
do-piles-any = Distribuez toutes les cartes en tas, une à une et à tour de rôle. Choisissez combien : { $options }.
do-between = entre { $least } et { $most }
do-even = un nombre pair
do-stack-forwards = Empilez-les : le premier tas dessus, puis le deuxième, et ainsi de suite.
do-stack-backwards = Empilez-les : le dernier tas dessus, et ainsi jusqu’au premier.
do-stack-noted = Empilez les tas pour que celui de votre carte soit à la place { $place } depuis le dessus. Les autres gardent leur ordre, le premier au plus haut.
do-stack-noted-last = Empilez les tas, celui de votre carte dessous. Les autres gardent leur ordre, le premier dessus.
do-gather-one = Ramassez le tas { $pile }, et posez-le sur les cartes que vous tenez.
do-gather = Ramassez les tas, empilés dans cet ordre depuis le dessus : { $piles }.
do-gather-any = Ramassez les tas { $piles }, empilés dans l’ordre que vous voulez.
do-gather-some = Ramassez les tas { $piles }.
do-gather-on-top = Ils vont sur les cartes que vous tenez.
do-flip-odds = Retournez la première carte, la troisième, la cinquième, etc., chacune à sa place.
do-flip-evens = Retournez la deuxième carte, la quatrième, la sixième, etc., chacune à sa place.
do-flip-all = Retournez chaque carte à sa place : celle du dessus reste la première.
do-flip = Retournez les cartes à ces positions, chacune à sa place : { $positions }.
do-faro-out = Séparez les cartes en deux moitiés égales. Imbriquez-les une à une, la carte du dessus restant dessus.
do-faro-in = Séparez les cartes en deux moitiés égales. Imbriquez-les une à une, la carte du dessus devenant deuxième.
do-monge = Prenez la carte du dessus dans l’autre main. Mettez la suivante dessus, la suivante dessous, et ainsi jusqu’au bout.
do-milk = Faites glisser ensemble les cartes du dessus et du dessous sur un nouveau tas. Continuez jusqu’au bout, et ramassez-le.
do-down-under = Posez la carte du dessus sur un nouveau tas, et passez la suivante sous votre paquet. Continuez jusqu’au bout, et ramassez ce tas.
do-backwards = Défaites ce mélange, comme dans un film à l’envers : { $shuffle }
do-deal-one = Distribuez { $cards } sur le tas { $pile }, une à une.
do-deal = Distribuez { $cards } sur les tas { $piles }, une à une et à tour de rôle.
do-deal-up = Retournez chacune en la donnant.
do-put-top-on = Posez la carte du dessus sur le tas { $pile }.
do-put-on = Prenez dessus { $cards }, d’un bloc. Posez-le sur le tas { $pile }.
do-put-under = Prenez dessus { $cards }, d’un bloc. Mettez-le sous le tas { $pile }.
do-bury = Prenez dessus { $cards }, d’un bloc. Glissez-le où vous voulez, avec au moins une carte dessus et une dessous.
do-discard = Écartez du dessus { $cards }.
do-predict = Le magicien pose sur la table la prédiction écrite, face cachée.
setup-predict = Regardez en secret { $card }, et notez-la comme prédiction. Laissez-la à sa place.
show-predicted = Retournez { $card }. Lisez maintenant la prédiction.
amount-leaving = autant de cartes que vous voulez (au moins { $least }, en en laissant au moins { $left })
do-shuffle = Mélangez les cartes autant que vous voulez.
do-pick = Pensez à un nombre : { $options }.
do-let = Désormais, { $name } vaut { $number }.
do-once = Faites ceci une fois :
do-cut-singly = Passez dessous la carte du dessus, { $number } fois.
do-put-all = Posez toutes vos cartes, d’un bloc, sur le tas { $pile }.
do-deal-top-up = Retournez la carte du dessus, et posez-la sur le tas { $pile }.
do-discard-one = Écartez la carte du dessus.
do-times = Faites ceci { $number } fois :
do-as-often-as = Faites ceci autant de fois que { $number } :
do-any-times = Faites ceci autant de fois que vous voulez :
do-until = Répétez ceci, et arrêtez dès que { $condition } :
do-if = Si { $condition } :
do-else = Sinon :
do-either = Choisissez. Soit :
do-or = Soit :
do-look = Regardez { $cards }, en les gardant dans l’ordre. La carte 1 est celle du dessus.
do-look-through = Regardez les tas, sans changer leur ordre.
do-name = Nommez { $thing }.
show-up = Étalez les cartes, et comptez celles qui sont face visible. Il y en aura exactement { $number }.
show-alone = Étalez les cartes. Une seule est dans l’autre sens, et c’est la vôtre.
show-noted = Retournez { $card }. C’est celle que vous aviez retenue.
show-apart = Étalez les cartes. Celles-ci sont dans l’autre sens : { $cards }.
show-colours = Retournez les cartes { $number } par { $number } depuis le dessus. Aucune couleur ne revient dans un groupe.
show-suits = Retournez les cartes { $number } par { $number } depuis le dessus. Aucune enseigne ne revient dans un groupe.
show-ranks = Retournez les cartes { $number } par { $number } depuis le dessus. Aucune valeur ne revient dans un groupe.
show-as-dealt = Regardez les cartes. Elles sont exactement dans l’ordre du départ.
show-that = Regardez : { $condition }.
ask-whether = Est-il vrai que { $condition } ?
ask-what = Dites-moi { $thing }.
ask-pile = Dans quel tas est { $card } ?
ask-colour = Rouge ou noire, { $card } ?
ask-again = Y a-t-il encore un tour à faire ?
ask-way = Quelle voie prenez-vous ?
ask-colours = De quelle couleur sont { $cards }, une à une ?
ask-order = Comment se classent { $cards } par valeur ?
ask-groups = Parmi { $cards }, lesquelles ont la même enseigne ?
ask-cards = Quelles sont { $cards } ?
ask-part-colour = Carte { $place } sur { $count } : rouge ou noire ?
ask-part-order = Carte { $place } sur { $count } : où se classe sa valeur ?
ask-part-group = Carte { $place } sur { $count } : une carte précédente a-t-elle son enseigne ?
ask-part-card = Carte { $place } sur { $count } : laquelle est-ce ?
answer-lowest = la plus basse
answer-middle = au milieu
answer-highest = la plus haute
answer-like = Oui, la carte { $place }
answer-number = Votre réponse
answer-not-a-number = Donnez un nombre entier, comme 12.
