## For teachers. In an activity and its answer, each line is a paragraph.

task = Exercice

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
marking-field = Un tableau, une discussion, ou un nom et un lien par ligne
marking-name-column = Les noms sont dans
marking-link-column = Les liens sont dans
marking-header-below = L’en-tête est à la ligne { $line }. Ce qui précède a été laissé de côté.
marking-chat = Ceci a été lu comme une discussion. Les messages sans lien ont été ignorés.
marking-named-on = Le lien de la ligne { $link } n’a pas de nom : celui-ci vient de la ligne { $name }.
marking-honest = Cela sert à s’entraîner, et n’empêche pas de tricher. Un élève ne peut pas saisir son score, mais il peut copier le lien d’un camarade, recommencer ou chercher la réponse.
marking-csv-headings = nom,page,tâche,résultat,score,sur,lien
marking-no-link = Il n’y a pas de lien vers Parlour pour ce nom.
marking-not-a-hand-in = Le lien ne mène pas à une page où l’on rend un travail.
marking-unnamed = Sans nom, ligne { $line }
marking-too-long = La limite de { $megabytes } Mo et de { $most } travaux est dépassée. Collez une classe à la fois.
marking-tasks-differ = Ces liens portent sur { $count } exercices différents. Vérifiez que chaque élève a fait celui que vous avez donné.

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
