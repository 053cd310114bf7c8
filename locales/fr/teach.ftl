## For teachers. In an activity and its answer, each line is a paragraph.

task = Exercice

teach-lead = Trois leçons de 45 minutes, dès 13 ans, sur téléphone ou ordinateur. Dessous, des activités plus courtes et le correcteur des travaux.
teach-activities = Activités de vingt minutes
lesson-try = Essayer comme élève
lesson-demo = La démo de cette étape
lesson-skip = Passer pour l’instant
lesson-hint = Donnez-moi un indice
lesson-right = Exact.
lesson-wrong = Pas celle-ci. Essayez encore.
lesson-fell-short = Lisez la méthode ci-dessous, et essayez d’autres mains. Elles ne comptent pas.
lesson-hints = Indices : { $hints }
lesson-over = La leçon est finie. Vous pouvez revenir aux étapes passées.
lesson-for = Elle dure { $minutes } minutes, dès 13 ans, avec un téléphone ou un ordinateur par élève ou binôme.
lesson-print = Imprimer la fiche
lesson-steps = Durées, quoi dire et réponses
lesson-minutes = { $from }–{ $to } min
lesson-answer = Réponse : { $answer }.
lesson-notice = Ce que j’ai remarqué, et pourquoi
lesson-wrong-ideas-title = Idées fausses courantes
lesson-marks = Chaque élève finit avec un lien, à coller dans le correcteur de la page des enseignants. Une question compte au premier essai, un défi quand il est résolu.
lesson-title = { $name ->
    [invariants] Ce qu’un mélange ne peut pas changer
    [geometry] La géométrie de Spot It
    [impossible] Prouver que c’est impossible
   *[other] Le tour des cinq cartes
}
lesson-aim = { $name ->
    [invariants] Les élèves trouvent ce qu’un mélange conserve, et prouvent ainsi qu’un tour réussit toujours et qu’un défi est insoluble.
    [geometry] Les élèves construisent un jeu où deux cartes ont un seul dessin commun, y voient des points et des droites, et comptent sa taille maximale.
    [impossible] Les élèves apprennent pourquoi un invariant prouve ce que les essais ne peuvent pas.
   *[other] Les élèves découvrent comment quatre cartes en désignent une cinquième, par le dénombrement et le principe des tiroirs, puis font le tour.
}
lesson-needs = { $name ->
    [five-cards] Il faut connaître les quatre enseignes et les 13 valeurs d’un jeu, et savoir multiplier.
    [geometry] Il faut savoir que deux points fixent une droite. Inutile de connaître le jeu.
   *[other] Il faut connaître les nombres pairs et impairs, et savoir qu’une lettre peut désigner un nombre.
}
lesson-wrong-ideas = { $name ->
   *[invariants]
        « J’ai tout essayé. » Demandez combien il y a de suites de coups. Il y en a une infinité.
        « Si l’invariant convient, c’est faisable. » Un invariant ne fait qu’exclure. La dernière cible passe le premier test, et reste impossible.
        « Impair, c’est le nombre sur la carte. » Ici, c’est la position, comptée depuis le dessus.
    [five-cards]
        « Quatre cartes ont 4 × 4 ordres. » Une carte ne sert pas deux fois. Listez d’abord les ordres de trois cartes.
        « Deux cartes d’une enseigne, c’est seulement probable. » Demandez une main qui n’en a pas.
        « On compte depuis la plus petite. » Du 2 à la dame, il y a dix pas : Esme montre donc la dame et compte trois.
    [geometry]
        « Plus de lettres permettent plus de cartes. » Toute nouvelle carte doit rencontrer la première en une de ses lettres : sept est la limite.
        « Une droite doit être droite. » Ici, c’est un ensemble de points, qui peut repasser par le bord.
        « La formule donne toujours un jeu. » Elle ne donne qu’une borne. Aucun jeu complet n’a sept dessins par carte.
}
lesson-step = { $name ->
   *[mind]
        J’avais cinq cartes, et j’ai caché le 8♥. Montrez au téléphone les quatre autres, dans cet ordre : 3♥, R♣, 2♠, 7♦.
        + Personne ne lui a dit ma carte. Comment a-t-il su ?
        - Un coup de chance
        - L’ordre des cartes est un code
        - Le choix des cartes est un code
        = Gardez votre idée en tête. Vous allez la tester.
        @ Faites d’abord le tour avec de vraies cartes, un élève tenant le téléphone. Recueillez les idées sans les juger.
    [orders]
        À vous de choisir. Touchez cinq cartes : Esme en montre quatre et en cache une.
        + Dans combien d’ordres peut-on poser quatre cartes ?
        - 4
        - 16
        - 24
        - 48
        > Combien peuvent venir en premier ? Combien en reste-t-il pour la deuxième place ?
        > Multipliez : 4 × 3 × 2 × 1.
        = Mais 48 cartes peuvent être cachées, donc l’ordre ne suffit pas. Esme choisit aussi la carte qu’elle cache.
        @ Il y a 24 messages pour 48 cartes. Où se cache le reste ?
    [suit]
        Essayez au moins trois mains. Le tableau les garde, avec la carte cachée en dernier.
        + Quelle carte a toujours la même enseigne (♣ ♦ ♥ ♠) que la carte cachée ?
        - La première
        - La deuxième
        - La quatrième
        - Aucune
        > Ne regardez que les enseignes, pas les nombres.
        > Sur chaque ligne, comparez la première colonne à la dernière.
        = La première carte donne l’enseigne. Il reste douze cartes possibles.
        @ Travaillez à deux. L’un a une idée, l’autre cherche une main qui la contredit.
    [pigeonholes]
        Il faut pour cela deux cartes de la même enseigne dans la main.
        + Cinq cartes peuvent-elles avoir cinq enseignes différentes ?
        - Oui, mais rarement
        - Jamais
        > Combien y a-t-il d’enseignes ?
        > Donnez-en une à chacune de quatre cartes. Que reste-t-il pour la cinquième ?
        = Il n’y a que quatre enseignes, donc deux cartes sur cinq en partagent une. C’est le principe des tiroirs.
        @ Cinq chaussettes, quatre tiroirs. Est-ce probable, ou certain ?
    [clock]
        Placez les 13 cartes d’une enseigne sur une horloge. Esme cache l’une des deux, et compte depuis l’autre dans le sens des aiguilles.
        + Si elle choisit bien, combien de pas lui faut-il au plus ?
        - 4
        - 6
        - 7
        - 12
        > De 2 à 10, il y a huit pas. Combien de 10 à 2, en continuant le tour ?
        > Les deux chemins font 13 en tout. Peuvent-ils valoir tous deux 7 ou plus ?
        = Les deux chemins font 13, donc l’un vaut au plus 6. Il reste à transmettre un nombre de 1 à 6.
        @ Nommez deux cartes d’une enseigne. J’irai de l’une à l’autre en six pas au plus.
    [code]
        Les trois autres cartes sont la petite (S), la moyenne (M) et la grande (L). Leurs six ordres valent de 1 à 6. L’as est petit.
        + Esme montre 4♠, 9♥, 2♦, D♣. Quelle carte est cachée ?
        - 5♠
        - 7♥
        - 7♠
        - 10♠
        > La première carte donne l’enseigne et le point de départ.
        > Parmi 9, 2 et dame, le 9 est la moyenne et le 2 la petite. Cherchez MSL dans le tableau.
        = MSL vaut 3, et trois pas après le 4♠ vient le 7♠.
        @ L’enseigne, l’ordre, puis le compte. Faites-en une ensemble, à voix haute.
    [magician]
        À vous la magie. Nommez la carte cachée de trois mains.
        > La première carte donne l’enseigne. Comptez à partir d’elle : après le roi vient l’as.
        > Les trois autres donnent les pas : SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6. L’as est petit.
        > À nombre égal, l’ordre est ♣ ♦ ♥ ♠, du petit au grand.
        = Voilà tout le tour. Apprenez-le à quelqu’un, et vous le ferez sans téléphone.
        @ Ceux qui ont fini l’essaient à deux, avec de vraies cartes.
    [ten]
        Mélangez ces dix cartes autant que vous voulez. Puis retournez une carte sur deux. Je prédis exactement cinq faces visibles.
        + Essayez deux fois. Pourriez-vous déjouer ma prédiction ?
        - Oui, en mélangeant plus
        - Oui, avec les bons coups
        - Non, jamais
        = Gardez votre idée en tête. Pour trancher, cherchons ce que le mélange ne peut pas changer.
        @ Écrivez « cinq » au tableau avant de commencer. Demandez ensuite qui a obtenu autre chose.
    [even]
        Commencez plus petit. Coupez et retournez ces quatre cartes, et comptez les faces visibles.
        + Quel nombre de faces visibles n’obtient-on jamais ?
        - 0
        - 2
        - 3
        - 4
        > Couper ne retourne rien. Que fait au compte le fait d’en retourner deux ?
        > Il gagne 2, perd 2, ou ne change pas. Vous êtes parti de 0.
        = Le compte est toujours pair. Ce qu’aucun coup ne change s’appelle un invariant.
        @ Qui a vu une seule face visible ? Trois ? Est-ce de la malchance ?
    [counts]
        Ici, les faces visibles sont comptées à part : aux positions impaires, et aux paires. Mélangez et observez.
        + Qu’est-ce qui est toujours vrai des deux comptes ?
        - Leur somme est 6
        - Ils sont égaux
        - Tous deux sont pairs
        > Notez les deux comptes après chacun de cinq coups.
        > Deux voisines occupent toujours une position impaire et une paire.
        = Retourner change les deux comptes autant, ou aucun. Couper les garde ou les échange. Ils restent donc égaux.
        @ Vérifiez ensemble trois cas : les deux du dessus sont cachées, visibles, ou une de chaque.
    [five]
        Revenons à dix cartes. Disons que deux sont visibles aux positions impaires. Alors deux des cinq paires le sont aussi.
        + Retournez les cinq des positions paires. Combien des dix sont visibles ?
        - 3
        - 4
        - 5
        - 7
        > Trois de ces cinq étaient cachées.
        > Les impaires en montrent toujours 2. Les paires en montrent maintenant 3.
        = Avec tout nombre k à la place de 2, cela fait k + (5 − k). La prédiction ne peut pas échouer.
        @ Faites-le aussi avec 0, 1 et 3. Puis avec k.
    [reach]
        Mettez vos cartes comme la cible, ou touchez « Impossible ! » si vous êtes sûr que personne ne le peut.
        > Celle-ci est faisable.
        > Retournez-en deux. Puis coupez à deux, et retournez encore. Comparez à la cible.
        = Pour montrer qu’une chose est faisable, il suffit de la faire.
        @ Qui a réussi ? En combien de coups ?
    [one-down]
        Nouvelle cible : seule la carte du dessus est cachée. Atteignez-la, ou déclarez-la impossible.
        > Combien de faces sont visibles au départ ? Et dans la cible ?
        > Quatre au départ, et chaque coup garde ce nombre pair.
        = Essayer longtemps ne le prouve pas. Alors, qu’est-ce qui le prouve ?
        @ Laissez-les chercher deux minutes. Puis demandez qui est certain, et pourquoi.
    [proof]
        Ces quatre cartes commencent face visible, comme dans ce défi.
        + Qu’est-ce qui prouve que personne ne peut atteindre cette cible ?
        - J’ai essayé beaucoup de coups, sans succès
        - Le nombre de visibles reste pair, et la cible en a trois
        - On ne peut pas retourner une carte seule
        > Une preuve doit couvrir toute suite de coups, si longue soit-elle.
        > Laquelle parle de ce qu’aucun coup ne change ?
        = Le départ a la propriété, chaque coup la garde, et la cible ne l’a pas. Cela couvre tous les essais.
        @ La troisième est vraie, mais ne prouve rien : plusieurs coups font ce qu’un seul ne peut pas.
    [two-down]
        Décidez cette fois avant de toucher une carte. Atteignez la cible, ou déclarez-la impossible.
        > Quatre faces sont visibles, c’est pair. Il faut un invariant plus fin.
        > Comptez les visibles aux positions impaires et aux paires. Au départ, ces comptes sont égaux.
        = La cible a une face visible aux positions impaires et trois aux paires, or les comptes doivent rester égaux.
        @ Demandez la raison par écrit : le départ, les coups, la cible.
    [match]
        Trouvez le seul dessin qui est sur les deux cartes. Puis essayez d’autres paires.
        + Il y a 55 cartes. Une paire aura-t-elle zéro dessin commun, ou deux ?
        - Oui, forcément quelques-unes
        - Non, jamais
        = Cela n’arrive pour aucune des 1 485 paires. Vous allez construire un tel jeu.
        @ Jouez deux manches contre la classe. Comment concevoir ce jeu ?
    [third]
        Prenez trois lettres par carte. Deux cartes doivent en partager exactement une. Tapez une troisième carte sur une nouvelle ligne.
        + Laquelle va avec A B C et avec A D E ?
        - B C F
        - B D F
        - F G H
        > Tapez chacune, et lisez le verdict.
        > Il lui faut exactement une lettre de chacune des deux cartes.
        = Elle partage B avec une carte, et D avec l’autre.
        @ Mettre A partout marche, mais ennuie. Aucune lettre ne peut donc être sur plus de trois cartes.
    [seven]
        Ajoutez des cartes jusqu’à ce que le jeu soit complet. Aucune lettre ne peut être sur plus de trois cartes.
        > Les lettres de A à G suffisent. Commencez par A F G.
        > B a rencontré A et C. Il lui reste D, E, F et G : essayez B D F et B E G.
        > Les deux dernières ont C. D n’a pas encore rencontré G.
        = Sept cartes, sept lettres, et plus aucune place. Voici un tel jeu : A B C, A D E, A F G, B D F, B E G, C D G, C E F.
        @ Distribuez aussi du papier. Demandez aux premiers de chercher une huitième carte.
    [lines]
        Revoici ce jeu : chaque dessin est un point, chaque carte une droite. Touchez un dessin pour voir ses droites.
        + Pensez à deux dessins. Combien de cartes ont les deux ?
        - Aucune
        - Exactement une
        - Cela dépend des dessins
        > Essayez trois paires différentes.
        > Combien de droites passent par deux points ?
        = Deux points sont sur une droite, et deux droites se coupent en un point. Ce point est le dessin commun.
        @ Le jeu est de la géométrie, dans un monde sans parallèles.
    [thirteen]
        Prenez une carte à quatre dessins. Toute autre carte en partage un seul avec elle, et chaque dessin est sur trois autres cartes.
        + Combien y a-t-il de cartes en tout ?
        - 12
        - 13
        - 16
        > Triez les autres cartes en quatre tas, selon le dessin commun.
        > Quatre tas de trois, plus la carte que vous avez prise.
        = 4 × 3 + 1 fait 13. Avec trois dessins, c’était 3 × 2 + 1, soit 7.
        @ Dessinez une carte, et dessous quatre tas de trois.
    [box]
        Le vrai jeu a huit dessins par carte.
        + Combien de cartes pourrait-il avoir ?
        - 55
        - 57
        - 64
        > Reprenez les mêmes tas. Chaque dessin est sur sept autres cartes.
        > Calculez 8 × 7 + 1.
        = Il pourrait en avoir 57 : il en manque donc deux dans la boîte de 55.
        @ Deux autres cartes existent, bien que personne ne les ait imprimées. Peut-on les trouver ?
    [lost]
        Ce jeu devrait avoir 13 cartes, mais l’une est perdue. Trouvez ses quatre lettres, et ajoutez-la sur une nouvelle ligne.
        > Dans le jeu complet, chaque lettre est sur quatre cartes.
        > Comptez chaque lettre. Quatre ne viennent que trois fois.
        > Deux d’entre elles sont B et F.
        = C’est B F G I. Le même compte trouve les deux cartes qui manquent au vrai jeu.
        @ Répartissez les lettres dans la classe, pour que chaque binôme en compte une.
}
activity-students = Lien des élèves
activity-projector = Projeter
activity-hand-out = Distribuer : code QR et lien
activity-explain = Projeter l’explication
pigeonholes-title = Où se cache le message ?
pigeonholes =
    Présentez le tour des cinq cartes en confiant le téléphone à un élève. Demandez ensuite comment quatre cartes, qui n’ont que 24 ordres, peuvent en désigner une parmi 48.
    Par deux, donnez à Esme des mains de votre choix, et cherchez le facteur 2 qui manque.
pigeonholes-task = Donnez vos propres mains à Esme. Elle montre quatre cartes et en cache une. Que disent les quatre de la cinquième ?
pigeonholes-answer =
    L’assistant choisit aussi la carte à cacher. D’après le principe des tiroirs, deux des cinq cartes sont de la même famille, et l’une d’elles est au plus six pas après l’autre. Les trois autres cartes ont six ordres.
    Pour aller plus loin : pourquoi ne peut-on pas dépasser 124 cartes ?
cracking-title = Percez le code
cracking =
    Esme a une nouvelle règle secrète, la même pour toute la classe. Triez ses mains et imaginez des expériences : quelle est la main la plus simple pour tester votre idée ?
    Cinq bonnes réponses de suite percent le code et donnent un lien à rendre. Le lien des élèves n’a pas d’indices : donnez-les un à un, à partir du lien qui figure sous Réponse.
cracking-task = Trouvez la règle secrète d’Esme : d’abord l’enseigne, puis le nombre. Cinq bonnes réponses de suite la percent.
cracking-answer =
    La { $place } carte donne la famille de la carte cachée. Les trois autres, petite (S), moyenne (M) et grande (L) selon leur valeur, disent de combien de pas avancer à partir d’elle, de 1 à 6 : { $orders }.
    Pour aller plus loin : essayez le niveau Difficile. Combien d’expériences faut-il au minimum pour établir la table ?
race-title = La course à la cinquième carte
race =
    Une fois la méthode connue, toute la classe cherche la carte cachée des cinq mêmes mains, et chacun apprend seulement si sa réponse est juste ou fausse.
    À la fin, chaque élève obtient un lien à rendre.
race-task = Nommez la carte cachée de cinq mains. La troisième carte donne l’enseigne. Puis rendez votre lien.
race-answer =
    La troisième carte donne la famille. Les trois autres, petite (S), moyenne (M) et grande (L), disent de combien de pas avancer à partir d’elle : SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6.
    Pour aller plus loin : jouez l’assistant. Pourquoi est-ce plus difficile ?
invariants-title = Prouvez que c’est impossible
invariants =
    Tous reçoivent les trois mêmes cibles du jeu de Hummer, et doivent atteindre chacune ou la déclarer impossible.
    On leur demande ensuite la raison, et ils rendent un seul lien.
invariants-answer =
    Seule la première est atteignable. La deuxième a un nombre impair de faces visibles. La troisième en a plus aux positions paires qu’aux impaires.
    Pour chaque carte, additionnez son numéro, sa position, et 1 si elle est face visible. Un retournement conserve la parité de chaque somme ; une coupe les conserve toutes ou les change toutes. Une cible n’est donc accessible que si ses sommes sont toutes paires ou toutes impaires.
    Pour aller plus loin : qu’est-ce qui ne va plus avec cinq cartes ?
mending-title = Cassez un tour, puis réparez-le
mending =
    L’atelier s’ouvre sur un tour à dix cartes qui marche toujours. Modifiez une ligne pour le faire rater, puis échangez avec votre voisin, qui doit le réparer sans rétablir cette ligne.
    Cherchez ensuite quelles libertés on peut encore laisser au spectateur. Quelles tailles de paquet conviennent ? Quels retournements ?
mending-task = Changez une ligne pour que ce tour échoue. Votre voisin peut-il le réparer sans rétablir cette ligne ?
mending-answer =
    Tout paquet pair convient, et la moitié des cartes finit face visible ; on peut aussi retourner n’importe quel nombre pair de cartes. Dans les deux cas, il reste autant de cartes face visible en position impaire qu’en position paire. Un paquet ou un retournement impair rompt cette égalité.
    Pour aller plus loin : placez « find 2 » avant l’affirmation d’un tour cassé, et voyez si Parlour sait le réparer.
geometry-title = Construisez le plus grand jeu
geometry =
    Chaque carte porte trois lettres, deux cartes doivent toujours en avoir exactement une en commun, et aucune lettre ne peut être sur toutes les cartes. Aux deux cartes données, ajoutez-en autant que possible.
    Prévoyez la taille du jeu pour quatre symboles par carte, puis pour huit.
geometry-task = Chaque ligne est une carte de trois lettres. Deux cartes en partagent exactement une, et aucune lettre n’est sur plus de trois cartes. Combien de cartes ferez-vous ?
geometry-answer =
    Chacun des k symboles d’une carte figure sur au plus k − 1 autres cartes. Il y a donc au plus k(k − 1) + 1 cartes : 7, 13 et 57.
    Pour aller plus loin : imprimez un jeu avec le vocabulaire de la semaine.
randomness-title = À quoi ressemble le hasard ?
randomness =
    Devinez de combien la plus haute barre s’écartera de 10 % avec 100 chiffres, avec 10 000, puis avec un million. Regardez ensuite. Quelle est la règle ?
    Faites chercher à chacun sa date de naissance, d’abord en quatre chiffres, puis en six.
randomness-task = De combien la plus haute barre s’écarte-t-elle de 10 % ? Devinez pour 10 000 chiffres et pour un million, puis regardez. Quelle est la règle ?
randomness-answer =
    Avec cent fois plus de chiffres, les barres sont environ dix fois plus proches de 10 %.
    Pour aller plus loin : cela prouve-t-il que les chiffres sont aléatoires ?
faking-title = Saurez-vous imiter le hasard ?
faking =
    Chacun saisit cent chiffres, le plus possible au hasard, sans regarder les graphiques. Qui a les effectifs les plus équilibrés ?
    Comparez maintenant la grille et les séries à celles de π. Qu’est-ce qui trahit un être humain ? Jouez ensuite à « Lequel est π ? ».
faking-task = Tapez cent chiffres, le plus au hasard possible. Passerez-vous pour le hasard ?
faking-answer =
    Les effectifs trahissent rarement ; l’ordre, si. Sur cent chiffres aléatoires, une dizaine répètent le précédent, et plus d’une fois sur deux, un même chiffre sort trois fois de suite. Nous évitons l’un et l’autre, et préférons les touches voisines.
    Pour aller plus loin : π réussit tous ces tests. Est-il aléatoire pour autant ?
groups-title = Le mois sans anniversaire
groups =
    Relevez dans un tableur le mois de naissance et le temps de trajet de chacun, puis collez le tableau. Prévoyez l’effectif et la moyenne de chaque mois.
    Que doit valoir la somme pour un mois où personne n’est né ? Et la moyenne ?
groups-task = Entrez les mois de naissance et les temps de trajet de votre classe. Que vaut la somme d’un mois sans anniversaire ? Et la moyenne ?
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
marking = L’élève qui finit une leçon ou un défi reçoit un lien. Collez ici les liens de la classe. Chacun est rejoué, et rien ne quitte cet appareil.
marking-field = Un tableau, une discussion, ou un nom et un lien par ligne
marking-name-column = Les noms sont dans
marking-link-column = Les liens sont dans
marking-header-below = L’en-tête est à la ligne { $line }. Ce qui précède a été laissé de côté.
marking-chat = Ceci a été lu comme une discussion. Les messages sans lien ont été ignorés.
marking-named-on = Le lien de la ligne { $link } n’a pas de nom : celui-ci vient de la ligne { $name }.
marking-honest = C’est pour s’entraîner, et cela n’empêche pas de tricher. Un lien peut toujours être copié sur un ami, et un élève peut réessayer ou chercher la réponse.
marking-csv-headings = nom,page,tâche,résultat,score,sur,lien,alerte
marking-no-link = Il n’y a pas de lien vers Parlour pour ce nom.
marking-not-a-hand-in = Le lien ne mène pas à une page où l’on rend un travail.
marking-unnamed = Sans nom, ligne { $line }
marking-too-long = La limite de { $megabytes } Mo et de { $most } travaux est dépassée. Collez une classe à la fois.
marking-tasks-differ = { $count ->
    [one] { $count } ligne porte sur une autre tâche.
   *[other] { $count } lignes portent sur d’autres tâches.
}
marking-task-given = Votre lien demande : { $task }.
marking-task-commonest = La plupart ont fait : { $task }.
marking-differs = Pas la tâche de la classe
marking-set-link = Le lien que vous avez distribué (facultatif)

embedding-title = Intégrer une démo à votre cours
embedding-steps =
    Ouvrez une démo et réglez-la comme vos lecteurs doivent la trouver. Si vous avez un exemple à traiter, jouez-en les mouvements.
    Appuyez sur *Partager*, puis sur *L’intégrer*. Décochez *Réponses* pour les masquer, puis *Texte* et *Réglages* pour ne laisser qu’une figure à manipuler. L’aperçu montre ce que verront les lecteurs.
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
