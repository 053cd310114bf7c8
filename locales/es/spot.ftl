## Spot It

figure-pair = La pareja
not-a-pair = { $text } no son dos números separados por una coma, como 3,14.
save-text = Guardar como texto
save-pdf = Guardar como PDF
pdf-failed = Este navegador no pudo dibujar las hojas. Usa «Imprimir» o prueba con cartas más pequeñas.
save-json = Guardar como JSON

symbols = Símbolos
symbols-per-card = Símbolos por carta
size-option = { $size } ({ $cards } cartas)
size-option-none = { $size } (sin baraja completa)
size-use = Usar { $size } símbolos
spot-card-spoken = { $title }: { $symbols }
pictures-failed = No se pudieron cargar los dibujos. Revisa la conexión.
sheet-ruler = Esta línea mide { $length } mm a tamaño real. Si no es así, imprime al 100 % o ajusta la escala.
classic-note = La baraja incluida tiene los símbolos de la comercial y le faltan las mismas dos cartas. No es una copia carta por carta.
plane-out-of-range = Una carta necesita de 3 a { $most } símbolos, no { $size }.
plane-impossible = No hay baraja completa con { $size } símbolos por carta. Sería un plano proyectivo de orden { $order }, y el teorema de Bruck–Ryser demuestra que no existe.
plane-of-order-ten = No hay baraja completa con 11 símbolos por carta. Sería un plano proyectivo de orden 10, y una búsqueda computacional demostró en 1989 que no existe.
plane-unknown = Nadie sabe si hay una baraja completa con { $size } símbolos por carta: la existencia de un plano proyectivo de orden { $order } es un problema abierto.
pairs-lead = Dos cartas cualesquiera comparten exactamente un símbolo. Pruébalo. Luego elige dos símbolos: ¿encuentras dos que nunca estén en la misma carta?
pick-two = Elige dos
pairs-deck = Baraja
pairs-built-in = La incluida
pairs-yours = La tuya
pairs-out-of-range = Escribe dos números distintos entre 1 y { $count }.
pairs-pick-cards = Elige dos cartas.
pairs-pick-second-card = Elige otra carta.
pairs-pick-symbols = Elige dos símbolos.
pairs-pick-second-symbol = Elige otro símbolo.
pairs-shared = { $count ->
    [0] Las cartas { $one } y { $other } no comparten ningún símbolo, lo que incumple la regla.
    [1] Las cartas { $one } y { $other } comparten un símbolo: { $symbols }.
   *[other] Las cartas { $one } y { $other } comparten { $count } símbolos, lo que incumple la regla: { $symbols }.
}
pairs-holders = { $count ->
    [0] Ninguna carta tiene a la vez { $symbols }.
    [1] Solo la carta { $cards } tiene a la vez { $symbols }.
   *[other] { $count } cartas tienen a la vez { $symbols }, lo que incumple la regla: mira las cartas { $cards }.
}
pairs-missing = Ninguna carta tiene a la vez { $symbols }. Sería esta, pero falta en la baraja.
check-lead = ¿Coinciden dos cartas cualesquiera de tu baraja en un solo símbolo? Escríbela, pégala o abre un archivo, y Parlour revisa cada pareja. Nunca sale de este dispositivo.
check-field = Tu baraja, con una carta por línea
check-built-in = Baraja incluida
check-typo = Con una errata
check-working = Revisando la baraja…
check-anyway = Revisarla así de todos modos
check-no-full-deck = Ningún arreglo hará de esta una baraja completa. { $why }
check-doubt = ¿Se leyó como querías? La primera carta parece ser: { $symbols }. Si no es así, pon una carta por línea, con comas entre sus símbolos, o usa «{ read-another-way }».
layout = Formato
layout-lines = una carta por línea, con { $separator } entre símbolos
layout-stanzas = un símbolo por línea
layout-json = listas entre corchetes, como JSON
layout-outline = una lista YAML
layout-columns = una carta por columna
layout-pairs = una carta y un símbolo en cada línea
layout-matrix = una matriz de incidencia
layout-characters = una carta por línea y un símbolo por carácter
labels = Cada carta empieza con una etiqueta
read-as = Se leyó como { $layout }.
read-labels = La primera entrada de cada carta se tomó como etiqueta.
read-skipped = Se omitió por ser un título o un encabezado: { $lines }.
read-case-matters = Se distinguen mayúsculas y minúsculas.
read-case-ignored = No se distinguen mayúsculas y minúsculas.
read-empty = La baraja está vacía: no hay cartas que revisar. Escribe una carta por línea.
read-too-long = Se supera el límite de { $megabytes } MB por baraja.
read-too-many-cards = Hay { $found } cartas, y el límite es { $most }.
read-too-many-symbols = La carta de la línea { $line } tiene { $found } símbolos, y el límite es { $most }.
read-lone-symbols = Parece que cada carta tiene un solo símbolo. Pon espacios o comas entre los símbolos, o líneas en blanco entre las cartas.
read-unclosed = La lista se interrumpe en la línea { $line }: falta cerrar con { $bracket }.
read-too-deep = La lista se interrumpe en la línea { $line }: hay demasiadas listas anidadas.
read-unclosed-quote = La lista se interrumpe en la línea { $line }: falta cerrar las comillas.
read-bad-escape = La lista se interrumpe en la línea { $line }: tras \u debe haber cuatro dígitos hexadecimales.
read-broken-off = La lista se interrumpe en la línea { $line }.
read-name-too-long = Un nombre de la línea { $line } supera el límite de { $most } caracteres.
read-not-understood = No se pudo interpretar el texto como una baraja. El formato más probable es { $layout }, pero entonces casi todas las parejas de cartas incumplen la regla. Pon una carta por línea, con comas entre sus símbolos.
read-not-a-matrix = Esto no es una matriz de incidencia: debe tener, por cada carta, una fila de unos y de ceros o celdas vacías.
read-not-a-mark = La línea { $line } de la matriz tiene { $text } donde debería haber 1, 0 o una celda vacía.

verdict-complete = Completa: una baraja entera y sin errores.
verdict-short = { $cards ->
    [one] Válida, pero le falta { $cards } carta para estar completa.
   *[other] Válida, pero le faltan { $cards } cartas para estar completa.
}
verdict-sound = Válida, pero incompleta.
verdict-against-rule = Esto rompe la regla.
rule-size = La carta { $card } debe tener { $size } símbolos, separados por espacios.
rule-overused = { $symbol } está en más de { $size } cartas, y no se permite.
verdict-faulty = { $cards ->
    [one] Con errores: hay que arreglar { $cards } carta.
   *[other] Con errores: hay que arreglar { $cards } cartas.
}
verdict-per-card = Por carta
verdict-full = Baraja completa
rule-cards = { $pairs ->
    [0] Cada pareja de cartas comparte un solo símbolo.
    [one] { $pairs } pareja de cartas no comparte exactamente un símbolo.
   *[other] { $pairs } parejas de cartas no comparten exactamente un símbolo.
}
rule-symbols = { $pairs ->
    [0] Dos símbolos nunca coinciden en más de una carta.
    [one] { $pairs } pareja de símbolos coincide en más de una carta.
   *[other] { $pairs } parejas de símbolos coinciden en más de una carta.
}
frequency-title = Cuántas veces aparece cada símbolo
frequency-chart = Símbolos, según en cuántas cartas están
frequency-named = { $cards ->
    [one] En { $cards } carta: { $symbols }.
   *[other] En { $cards } cartas: { $symbols }.
}

findings-title = Qué hay que arreglar
findings-pairs = { $pairs ->
    [one] { $pairs } pareja de cartas afectada
   *[other] { $pairs } parejas de cartas afectadas
}
finding-line = Línea { $line }:
clash = { $count ->
    [0] Las cartas { $one } y { $other } no comparten nada.
   *[other] Las cartas { $one } y { $other } comparten { $count } símbolos: { $symbols }.
}
fault-duplicate = la carta { $card } es igual que la { $other }, de la línea { $line }.
fault-repeated = la carta { $card } tiene { $symbol } dos veces.
fault-size = { $size ->
    [one] la carta { $card } tiene { $size } símbolo, y la mayoría tiene { $usual }.
   *[other] la carta { $card } tiene { $size } símbolos, y la mayoría tiene { $usual }.
}
fault-mismatch = { $others ->
    [one] hay { $others } carta con la que la carta { $card } no comparte exactamente un símbolo.
   *[other] hay { $others } cartas con las que la carta { $card } no comparte exactamente un símbolo.
}
repairs-none = Ningún cambio pequeño la hace encajar con las demás.
repairs-several = Las demás cartas admiten cualquiera de estos arreglos. Primero va el de escritura más parecida.
repair-drop = Quitar esta carta
repair-add = Añadir { $to }
repair-remove = Quitar { $from }
repair-change = Cambiar { $from } por { $to }
repair-elsewhere = { $change } en la carta { $card }

completion-only = Esta es la única forma de completar la baraja.
completion-several = Esta es una de varias formas de completar la baraja.
completion-unsettled = Estas cartas completan la baraja. La búsqueda llegó a su límite antes de saber si también servirían otras.
completion-new-symbols = { $count ->
    [one] A la baraja también le falta { $count } símbolo, llamado aquí { $names }: elige el tuyo.
   *[other] A la baraja también le faltan { $count } símbolos, aquí con nombres como { $names }: elige los tuyos.
}
completion-impossible-title = No se puede completar
completion-impossible = { $why } Aun así, se puede jugar con la baraja tal como está.
completion-not-found-title = No se encontró cómo completarla
completion-not-found = Faltan tantas cartas que la búsqueda llegó a su límite. Aun así, quizá se pueda completar.
hindrance-faulty = Para poder completarla, la baraja debe cumplir las reglas.
hindrance-symbols = Tiene { $found } símbolos, y una baraja completa solo tiene { $most }.
hindrance-overused = { $name } está en más cartas que cualquier símbolo de una baraja completa.
hindrance-exhausted = Se probaron todas las formas de añadir cartas, y todas acaban en un callejón sin salida.
missing-title = Las cartas que faltan
missing-card = Carta que falta
missing-add = Añadirlas a la baraja
missing-print = Imprimirlas
missing-short = { $cards ->
    [one] El símbolo { $symbol } estaba en { $cards } carta y debe estar en { $full }.
   *[other] El símbolo { $symbol } estaba en { $cards } cartas y debe estar en { $full }.
}
missing-unmet = Nunca aparecía junto a { $symbol }.
missing-forced = Ninguna otra elección de símbolos comparte exactamente uno con cada carta.
missing-one-choice = Esta es una de las elecciones de símbolos que comparten exactamente uno con cada carta.
make-lead = Usa dibujos, tus propias imágenes o las palabras y parejas que estés enseñando. Luego imprime la baraja o juega aquí.
art = Hecha con
art-pictures = Dibujos
art-words = Palabras
art-images = Imágenes
art-checked = Baraja revisada
faces = Qué coincide
faces-one = La misma palabra
faces-piles = Parejas, en dos montones
faces-mixed = Parejas, mezcladas
faces-one-about = Cada palabra coincide consigo misma. Para unirla con su traducción, su dibujo o su respuesta, elige parejas.
faces-piles-about = Un montón muestra el lado izquierdo de cada pareja, y el otro, el derecho. Cada carta de uno tiene una sola coincidencia con cada carta del otro.
faces-mixed-about = Cada carta muestra algo de cada lado. Dos cartas cualesquiera tienen una sola coincidencia: los dos lados de una pareja, o el mismo lado dos veces.
pair-name = { $first } = { $second }
colours = Dar un color a cada coincidencia
shape = Forma
shape-round = Redonda
shape-square = Cuadrada
shape-hexagon = Hexagonal
make-words = Tus palabras, una por línea o separadas por comas
make-pairs = Tus parejas, una por línea, como gato = cat, o pegadas en dos columnas
make-could-be-pairs = Parece una lista de parejas, pero cada entrada se imprime entera y solo coincide consigo misma.
make-use-as-pairs = Usarlas como parejas
make-printing = Papel, tamaño, dorsos y recorte
margin = Margen de la carta
margin-narrow = Estrecho
margin-medium = Medio
margin-wide = Ancho
backs = Dorsos
rule-card = Carta de reglas y soluciones
make-backs-note = Para los dorsos, imprime a doble cara, volteando por el borde largo.
make-play = Jugar con esta baraja
check-to-make = Imprimir esta baraja
save-card-images = Guardar cada carta como imagen
pile-heading = Montón { $pile }: { $cards } cartas
back-name = ¿Qué coincide?
rules-title = Cómo se juega
rules-plain = Cada dos cartas comparten un solo símbolo. Cada jugador toma una carta y se voltea la primera del montón. Di antes que nadie qué símbolo está en esa y en la tuya, y te la llevas: es tu nueva carta. Al acabarse el montón, gana quien tenga más.
rules-mixed = Cada dos cartas comparten una sola pareja: sus dos lados, o el mismo dos veces. Cada jugador toma una carta y se voltea la primera del montón. Di antes que nadie los dos lados de tu pareja, y te la llevas: es tu nueva carta. Gana quien tenga más.
rules-piles = Separa las cartas en el montón 1 y el montón 2. Voltea una de cada uno. Solo una cosa de la primera va con una de la segunda. Di las dos antes que nadie y te llevas ambas cartas. Al acabarse un montón, gana quien tenga más.
key-to-pairs = Soluciones de las parejas
key-to-named-pairs = { $name }: soluciones de las parejas
paper = Papel
paper-a4 = A4
paper-letter = Carta (EE. UU.)
card-width = Ancho de la carta en mm
cut-marks = Marcas de corte
bleed = Sangrado de 3 mm
make-bleed-note = El sangrado prolonga el borde más allá del corte, para que no quede un filo blanco si te desvías. Imprime al 100 %, sin «ajustar a la página».
make-shuffle = Cambiar la distribución
make-all-cards = Ver todas las cartas
make-summary = { $sheets ->
    [one] { $cards } cartas en { $sheets } hoja. { $remark }
   *[other] { $cards } cartas en { $sheets } hojas. { $remark }
}
make-uses-pictures = Se usan { $needed } dibujos.
make-uses-checked = Son las cartas de «{ check-title }».
make-uses-all = { $kind ->
    [pairs] Se usan las { $count } parejas.
    [images] Se usan las { $count } imágenes.
   *[words] Se usan las { $count } palabras.
}
make-uses-some = { $kind ->
    [pairs] Se usan las primeras { $used } de tus { $count } parejas. Sin usar: { $names }.
    [images] Se usan las primeras { $used } de tus { $count } imágenes. Sin usar: { $names }.
   *[words] Se usan las primeras { $used } de tus { $count } palabras. Sin usar: { $names }.
}
make-too-few = { $kind ->
    [pairs] Una baraja necesita al menos { $fewest } parejas, y hay { $count }: añade { $more } más.
    [images] Una baraja necesita al menos { $fewest } imágenes, y hay { $count }: añade { $more } más.
   *[words] Una baraja necesita al menos { $fewest } palabras, y hay { $count }: añade { $more } más.
}
size-best = Según la lista
make-size-unfilled = No hay suficientes para { $size } símbolos por carta, así que cada carta lleva { $used }.
make-next-size = Con { $more } más en tu lista tendrías una baraja de { $cards } cartas, con { $size } símbolos en cada una.
make-try-mixed = Elige «{ faces-mixed }» para que entren más en juego.
make-never-matched = { $count ->
    [one] { $names } está en la baraja, pero nunca es la coincidencia.
   *[other] { $names } están en la baraja, pero nunca son la coincidencia.
}
make-halves = Se omitió por no tener pareja: { $lines }.
make-crowded = Se omitió por tener más de dos partes: { $lines }. Deja un solo = o dos columnas, y pon entre comillas el lado que lleve su propio =.
make-look-alikes = { $names } parecen coincidir, pero son símbolos distintos. Cambia uno, o parecerá que algunas cartas coinciden dos veces.
make-no-picture = Ningún dibujo incluido se llama { $names }, así que se muestra el nombre.
make-no-image = Ninguna imagen de este dispositivo se llama { $names }, así que se muestra el nombre. Un archivo de baraja lleva las imágenes; un enlace, no.
make-small-type = A este tamaño, algunas palabras salen demasiado pequeñas para leerlas bien: { $names }. Agranda las cartas, pon menos símbolos en cada una o acorta las palabras.
make-checked-refused = Para imprimir o jugar hace falta una baraja válida, de 2 a { $cards } cartas y con { $size } símbolos por carta como máximo. En «{ check-title }» verás qué falla.
make-repeats = Las repetidas cuentan una vez: { $words }.
make-reading = Leyendo las palabras…
words-too-long = Se supera el límite de { $megabytes } MB por lista de palabras.
words-long-entry = La entrada { $number }, { $text }, supera el límite de { $most } caracteres. Acórtala o divídela con una coma.
images-add = Añadir imágenes
images-adding = Añadiendo las imágenes…
images-note = Elige imágenes o suéltalas aquí; toca una para quitarla. Se guardan en este navegador, así que no viajan en un enlace. Conserva los originales: Safari puede borrarlas tras una semana sin visitas.
images-not-used = Sin usar: { $files }.
image-remove = Quitar { $name }
image-too-many = { $name } (ninguna baraja necesita más imágenes)
image-too-large = { $name } (más de { $megabytes } MB)
image-too-many-pixels = { $name } (más de { $megapixels } millones de píxeles)
image-unreadable = { $name } (no es una imagen que este navegador pueda leer)
image-repeated = { $name } (igual que otra)
rows-title = Editar por filas, con dibujos e imágenes
face-picture = dibujo
face-image = imagen
columns-first = Una cara
columns-second = La otra cara
columns-label = Columnas
columns-two = Indica dos números de columna, como 1,3.
rows-wide = Al editar aquí solo se conservan las dos columnas elegidas.
rows-narrow = Conservar solo estas dos
rows-face = Pareja { $row }, lado { $side }
rows-pick = Elegir un dibujo para la pareja { $row }, lado { $side }
rows-remove = Quitar la pareja { $row }
rows-too-many = Se pueden editar por filas las listas de hasta { $most } parejas. Edita esta en el cuadro de arriba.
rows-add-pictures = { $count ->
    [one] Emparejar { $count } palabra con su dibujo
   *[other] Emparejar { $count } palabras con sus dibujos
}
picker-title = Elige un dibujo
picker-find = Buscar por nombre
picker-nothing = Ningún dibujo se llama así. Prueba otro nombre o añade una imagen tuya.
deck-name = Nombre de esta baraja
decks-title = Guardar y abrir barajas
decks-yours = Tus barajas
decks-note = Las barajas guardadas se quedan en este navegador, con sus imágenes. Un archivo de baraja se abre en cualquier dispositivo y es la copia más segura: Safari puede borrar los datos de un sitio tras una semana sin visitas.
share-no-images = Tus propias imágenes no viajan en un enlace: quien lo abra no las verá. Envía un archivo de baraja o un PDF.
deck-file-save = Guardar un archivo de baraja
deck-file-open = Abrir un archivo de baraja
deck-file-working = Procesando el archivo de baraja…
deck-file-not-a-deck = { $name } no es un archivo de baraja, así que no se cambió nada. Abre las listas en «Palabras», y las demás barajas, en «{ check-title }».
deck-file-newer = { $name } tiene el formato { $format }, de un Parlour más reciente, así que no se cambió nada. Recarga la página para actualizar y vuelve a intentarlo.
deck-file-damaged = El archivo { $name } está dañado: le falta una parte o se ha alterado. No se cambió nada. Pide otra copia.
deck-file-too-many-pixels = Las imágenes de { $name } suman más de { $megapixels } millones de píxeles, así que no se abrió.
players = Jugadores
players-one = Uno
players-two = Dos
play-new = Nueva partida
play-player = Jugador { $player }
play-found = Aciertos
play-best = Récord
play-opening = Toca el símbolo común para poner en marcha el reloj. Encuentra diez, y rápido.
play-opening-duel = Una carta para cada uno. Toca el símbolo común en la tuya: gana quien llegue antes a diez.
play-opening-pairs = Una cosa de cada carta forma una pareja. Toca una de las dos para poner en marcha el reloj, y encuentra diez.
play-opening-duel-pairs = Una carta para cada uno. Toca tu mitad de la pareja: gana quien llegue antes a diez.
play-point-shared = Acierto de los dos ({ $symbol }): un punto para cada uno.
play-drawn = Empate a { $score }.
play-make-own = Crea tu propia baraja
play-edit-deck = Editar o imprimir esta baraja
review-title = Para repasar
review-missed = Fallo
review-slow = Lento: { $time }
review-nothing = Sin fallos ni respuestas lentas.
play-right = Sí: { $symbol }.
play-wrong = No, ese ({ $symbol }) solo está en una carta. Tres segundos más.
play-finished = Diez aciertos en { $time }.
play-repeated = Terminaste en { $time }. Ya habías jugado este reparto, así que no cuenta como récord.
play-not-a-game = Esta partida no la generó Parlour, así que se repartió una nueva.
play-record = Diez aciertos en { $time }: tu mejor tiempo.
play-point = Acierta el jugador { $player }: { $symbol }.
play-point-given = No era ese ({ $symbol }): punto para el jugador { $player }.
play-won = Gana el jugador { $player } por { $score } a { $other }.
plane-lead = Cada símbolo es un punto y cada carta, una recta. Dos rectas se cortan en un punto, así que dos cartas comparten un símbolo.
plane-fano = La baraja más pequeña
plane-straighten = Enderezar las rectas
plane-tap-two = Toca dos cartas o un punto.
plane-tap-another = Toca otra carta.
plane-meeting = Las cartas { $one } y { $other } se cortan en un solo punto: { $symbol }.
plane-about-straight = Ninguna recta es especial: al tocar, los puntos se mueven para que las tuyas se vean derechas. Cada punto sigue en las mismas rectas.
plane-line = La carta { $card } es la recta que pasa por estos puntos: { $symbols }.
plane-point = Por este punto ({ $symbol }) pasan { $count } rectas: las cartas { $cards }.
plane-about-fano = El plano de Fano es el más pequeño: siete puntos y siete rectas, una de las cuales hay que dibujar como una circunferencia.
plane-about = Empieza con una cuadrícula de { $order } × { $order } puntos y las rectas que pasan por ellos. { $arithmetic } Las paralelas no se cortarían nunca, así que cada una de las { $directions } direcciones recibe un punto más, en la fila de arriba, donde se cortan sus rectas. Esos puntos forman una última recta. En matemáticas, esto se llama plano proyectivo.
plane-modular = Se cuenta como en un reloj de { $order } horas, así que una recta que sale por arriba vuelve a entrar por abajo.
plane-field = Contar como en un reloj de { $order } horas daría una baraja con errores. Por eso se usan otras reglas para sumar y multiplicar, llamadas cuerpo finito, y las rectas parecen dispersas.

## The built-in pictures

picture-sun = sol
picture-apple = manzana
picture-car = coche
picture-tree = árbol
picture-heart = corazón
picture-cat = gato
picture-dolphin = delfín
picture-key = llave
picture-balloon = globo
picture-anchor = ancla
picture-carrot = zanahoria
picture-ladybug = mariquita
picture-cactus = cactus
picture-moon = luna
picture-fire = fuego
picture-dog = perro
picture-cheese = queso
picture-clock = reloj
picture-drop = gota
picture-clover = trébol
picture-pencil = lápiz
picture-scissors = tijeras
picture-snowman = muñeco de nieve
picture-canada = hoja de arce
picture-daisy = margarita
picture-dinosaur = dinosaurio
picture-lock = candado
picture-light-bulb = bombilla
picture-target = diana
picture-zebra = cebra
picture-sunglasses = gafas de sol
picture-art = paleta de pintor
picture-bang = signo de exclamación
picture-bomb = bomba
picture-bottle = biberón
picture-candle = vela
picture-clef = clave de sol
picture-clown = payaso
picture-dragon = dragón
picture-eye = ojo
picture-ghost = fantasma
picture-hand = mano
picture-ice = cubo de hielo
picture-igloo = iglú
picture-knight = caballo
picture-lightning = rayo
picture-lips = labios
picture-man = hombre
picture-ok = ok
picture-paint = pincel
picture-question = signo de interrogación
picture-skull = calavera
picture-snowflake = copo de nieve
picture-spider = araña
picture-stop = stop
picture-web = telaraña
picture-yin-yang = yin y yang
picture-banana = plátano
picture-grapes = uvas
picture-lemon = limón
picture-cherries = cerezas
picture-watermelon = sandía
picture-pear = pera
picture-mushroom = hongo
picture-pizza = pizza
picture-ice-cream = helado
picture-biscuit = galleta
picture-avocado = aguacate
picture-aubergine = berenjena
picture-chilli = chile
picture-frog = rana
picture-pig = cerdo
picture-panda = panda
picture-penguin = pingüino
picture-chick = pollito
picture-fish = pez
picture-octopus = pulpo
picture-snail = caracol
picture-turtle = tortuga
picture-whale = ballena
picture-fox = zorro
picture-mouse = ratón
picture-monkey = mono
picture-bee = abeja
picture-elephant = elefante
picture-snake = serpiente
picture-duck = pato
picture-star = estrella
picture-rainbow = arcoíris
picture-umbrella = paraguas
picture-rocket = cohete
picture-aeroplane = avión
picture-boat = barco
picture-bus = autobús
picture-tent = tienda de campaña
picture-house = casa
picture-bell = campana
picture-gift = regalo
picture-crown = corona
picture-gem = diamante
picture-trophy = trofeo
picture-guitar = guitarra
picture-trumpet = trompeta
picture-drum = tambor
picture-book = libro
picture-hammer = martillo
picture-magnet = imán
picture-paperclip = clip
picture-camera = cámara
picture-hourglass = reloj de arena
picture-dice = dado
picture-jigsaw = rompecabezas
picture-basketball = balón
picture-kite = cometa
picture-top-hat = sombrero de copa
picture-shirt = camiseta
picture-socks = calcetines
picture-boot = bota
picture-tulip = tulipán
picture-palm = palmera
picture-planet = planeta
picture-alien = extraterrestre
picture-robot = robot
picture-smile = sonrisa
picture-flag = bandera
picture-envelope = sobre
picture-battery = pila
picture-chair = silla
picture-door = puerta
picture-shield = escudo
picture-bow = lazo
picture-cup = taza
picture-paws = huellas
