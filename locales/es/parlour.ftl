### This Spanish translation is model-made, and has not been checked by native speakers.
### The English file, locales/en/parlour.ftl, explains the messages.

## The language

language = Idioma
language-readers = El de quien lo lea
language-caveat = Esta traducción la hizo un modelo de lenguaje y no la ha revisado ningún hablante nativo.

## Before the app has loaded. The site builder puts these in the page.

parlour = Parlour
site-description = Las matemáticas de los trucos y los juegos de cartas, para explorarlas en el navegador.
site-loading = Parlour está mezclando las cartas…
site-no-script = Parlour necesita JavaScript, que está desactivado.
site-no-wasm = Este navegador tiene WebAssembly desactivado.
site-not-loaded = No se pudo cargar Parlour
site-stopped = Parlour se ha detenido
site-page-not-loaded = No se pudo descargar esa página, así que sigues en esta. Revisa la conexión.
site-language-not-loaded = No se pudo descargar este idioma, así que la página está en inglés. Revisa la conexión.
site-advice = Suele arreglarse al empezar de nuevo. Si no, revisa la conexión y que el navegador esté actualizado.
site-stage = Esme en escena
site-mind = Esme te lee la mente
site-perform = Haz el truco de las cinco cartas

## Words that many pages use

again = Otra vez
answer = Respuesta
back = Atrás
cancel = Cancelar
cards = Cartas
clear = Borrar
close = Cerrar
done = Listo
fewer = Menos
mark = Resultado
more = Más
name = Nombre
next = Siguiente
no = No
none = no hay
pause = Pausa
play = Iniciar
play-again = Jugar otra vez
previous = Anterior
print = Imprimir
redo = Rehacer
reset = Reiniciar
result = Resultado
right = bien
searching = Buscando…
start-again = Empezar de nuevo
time = Tiempo
undo = Deshacer
why-it-works = Por qué funciona
wrong = mal
yes = Sí
so-many-of = { $count } de { $total }
pager = { $first } a { $last } de { $count }
seconds = { $seconds } s
quoted = «{ $text }»
quoted-start = «{ $text }…»
at-line = Línea { $line }: { $cause }
delete = Eliminar
edit = Editar
save = Guardar
as-a-table = En una tabla
chart-spoken = { $title }. Los datos están en la tabla de abajo.

## The shell

window-title = { $title } · Parlour
frame-title = Parlour: { $title }
home-link = Inicio de Parlour
demos = Demos
demo-esme = Esme
demo-hummer = Hummer
demo-spot = Spot It
demo-pi = π
demo-trick = Trucos
embed = Mostrar solo la demo
theme = Tema
theme-auto = Auto
theme-light = Claro
theme-dark = Oscuro
footer-notes = Apuntes de ejemplo
footer-single-file = Descargar Parlour en un solo archivo
footer-download-failed = No se pudo descargar el archivo. No se guarda para usarlo sin conexión, así que hace falta conectarse.
footer-licences = Licencias
pictures-credit = Dibujos adaptados de Twemoji, © Twitter, Inc. y otros colaboradores, CC BY 4.0.
storage-failed = El almacenamiento de este navegador está lleno o desactivado, y tu trabajo no se pudo guardar en este dispositivo. Si recargas o cierras la página, puedes perderlo.
footer-credits = Sin cuentas ni rastreo: lo que escribes se queda en este dispositivo. Basado en artículos de Eugene McDonnell, Richard Smith y Neeldhara Misra, y en una entrada de blog sobre Spot It. { pictures-credit }
open-in-parlour = Abrir en Parlour
no-page-title = Esa página no existe
no-page = No hay ninguna página llamada { $path }.
no-page-link = Ver las demos

big = Para proyector
full-screen = Pantalla completa, para proyector
leave-projector = Salir del tamaño de proyector
way-back = ← Volver a «{ $title }»

share = Compartir
share-coming = Preparando para compartir…
share-show = Mostrar
share-parts = Elegir parte por parte
share-alone = Mostrar una sola parte
share-all-ticked = No: todas las marcadas
share-start = Empezar
start-as-it-is = Tal como está
start-stepping = Movimiento a movimiento
start-without-moves = Antes de los movimientos
start-afresh = Desde cero
share-preview = Vista previa de la demo insertada
share-preview-size = En unos apuntes de { $width } px de ancho, mide { $height } px de alto:
share-element = Elemento
share-copy-element = Copiar elemento
figure = Figura
figure-cards = Las cartas
figure-hand = La mano
figure-shown = Las cuatro a la vista
figure-captioned = Las cuatro, con su función
figure-orders = Los seis órdenes
figure-clock = El reloj
figure-pair = La pareja
figure-histogram = El histograma
figure-sorter = Filas y grupos
figure-failed = Este navegador no pudo dibujar la figura. Prueba con el otro formato.
save-svg = Guardar como SVG
save-png = Guardar como PNG
share-title = Comparte esta página
share-link = Enlace
share-html = HTML
share-quarto = Quarto
share-myst = MyST y Jupyter Book
share-copy-myst = Copiar MyST
share-hosts = El elemento se ajusta a cualquier columna y, en Auto, sigue el tema de tu página; los demás son marcos simples. En Canvas, pega el HTML en una página: su visor de archivos no ejecuta scripts. MyST no ajusta el marco a su contenido, así que cambia la altura si hace falta.
share-copy-link = Copiar enlace
share-copy-html = Copiar HTML
share-copy-quarto = Copiar Quarto
share-copied = Copiado.
share-blocked = Aquí está bloqueada la copia automática: selecciona el texto y cópialo.
share-qr = Código QR del enlace
share-no-qr = Este enlace es demasiado largo para un código QR que un teléfono pueda leer. Mejor cópialo.
share-left-out = Tu texto no cabe en un enlace, así que el enlace abre la página sin él. Envía el archivo aparte.
share-local = Esta copia de Parlour está en tu dispositivo, así que el enlace solo funciona aquí. Para compartirlo, pon Parlour en un sitio web.

## Parts. Each `part-NAME` is for the part of that name in `parts.rs`.

group-answers = Respuestas
group-text = Texto
group-settings = Ajustes
parts-unknown = El enlace menciona { $text }, que no es una parte. Usa answers, text, settings o las partes de esta página: { $parts }.
parts-elsewhere = El «only» del enlace no menciona ninguna parte de esta página. Sus partes son: { $parts }.
parts-all-answers = Esta página solo tiene respuestas, y el enlace las oculta.
part-tabs = Enlaces a otras páginas
part-title = Título
part-intro = Frase inicial
part-help = Ayuda
part-links = Enlaces para seguir
part-why = Explicación
part-size = Tamaño
part-switches = Casillas y opciones
part-entry = Texto editable
part-reading = Cómo se lee el texto
part-export = Botones de guardar
part-table = La mesa de juego
part-verdict = Veredicto
part-score = Puntuación
part-hand-in = Enlace de entrega
part-demos = Las demos
part-convention = Convención
part-to-stage = Botón del escenario
part-hands = La tabla de manos
part-rule = La regla
part-hand = Las cartas
part-fifth = La quinta carta
part-picker = Selector de cartas
part-role = Elección de papel
part-too-few = El orden no basta
part-pair = Dos cartas del mismo palo
part-key-card = La carta clave
part-clock = El reloj
part-orders = Los seis órdenes
part-showing = Las cuatro a la vista
part-ways = Todas las formas de mostrarla
part-assistant = El ayudante
part-numbering = Cómo se numera un orden
part-magician = El mago
part-limit = Por qué 124
part-deck = La baraja
part-start = El inicio
part-target = El objetivo
part-patter = Charla
part-moves = Botones de movimiento
part-watch = Cortar y voltear dos
part-steps = Deshacer, rehacer y pasos
part-breakers = Intenta romperlo
part-balance = Los recuentos y el desnivel
part-invariant = Si el desnivel se mantiene
part-tau = La suma de cada carta, τ
part-history = Lista de movimientos
part-design = Elección de truco
part-impossible = Botón «Imposible»
part-hints = Pistas
part-par = Marca
part-evidence = Por qué es imposible
part-solution = La solución
part-gap = Demostración: el desnivel
part-blocks = Demostración: bloques pares
part-tau-rule = Demostración: la regla de τ
part-reachable = Demostración: qué es alcanzable
part-odd-decks = Demostración: barajas impares
part-any-start = Demostración: cualquier inicio
part-strength = Demostración: basta con dos
part-distance = Cuántos movimientos
part-cards = La pareja
part-gallery = Todas las cartas
part-repairs = Arreglos
part-missing = Cartas que faltan
part-frequencies = Gráfico de símbolos
part-printing = Papel y recorte
part-plane = El plano
part-number = Elección de número
part-followers = Qué dígito sigue a cuál
part-runs = Las rachas más largas
part-caveats = Lo que las pruebas no dicen
part-chart = Gráfico de barras
part-faking = Actividad: imitar el azar
part-histogram = Histograma
part-band = La franja del azar
part-count = Cuántos dígitos
part-convergence = Acercándose al 10 %
part-chance = La prueba χ²
part-search = Búsqueda
part-examples = Ejemplos
part-grouping = Qué calcular
part-summary = Resumen
part-sorter = Filas que van a su grupo
part-shelf = El catálogo
part-builder = Botones que añaden movimientos
part-saving = Trabajo guardado
part-pigeonholes = Actividad: principio del palomar
part-cracking = Actividad: descifra el código
part-race = Actividad: una carrera
part-invariants = Actividad: invariantes
part-mending = Actividad: romper y arreglar
part-geometry = Actividad: la baraja más grande
part-randomness = Actividad: el azar
part-groups = Actividad: agrupar
part-marking = Corrección de entregas
part-embedding = Guía para insertar demos

## Links and typed values

link-refused = No se usó el parámetro «{ $name }» del enlace. { $cause }
not-a-choice = { $text } no es una opción válida. Elige entre { $values }.
not-a-pair = { $text } no son dos números separados por una coma, como 3,14.
count-range = Escribe un número entero entre { $least } y { $most }.
count-not-whole = { $text } no es un número entero. { $advice }
count-negative = { $text } es negativo. { $advice }
count-too-small = { $text } es demasiado pequeño. { $advice }
count-too-large = { $text } es demasiado grande. { $advice }

## Home

home-title = Las matemáticas de los trucos y los juegos de cartas
home-lead = Cinco ideas para hacer magia, ver cómo funciona y dar clase.
home-performer = Para actuar
home-performer-blurb = Un teléfono que lee la mente.
home-teacher = Para enseñar
home-teacher-blurb = Actividades, y demos para tus apuntes.
home-student = Para aprender
home-student-blurb = Descifra el código de un mago.
home-esme = Adivina la quinta carta
home-esme-blurb = Ves cuatro cartas y sabes cuál es la quinta. Tu teléfono es el ayudante del mago.
home-hummer = Mezcla cuanto quieras
home-hummer-blurb = Corta la baraja y voltea dos cartas, una y otra vez. Hay algo que nunca cambia.
home-trick = Escribe un truco y demuéstralo
home-trick-blurb = Prueba diez clásicos o escribe el tuyo en una docena de líneas. Parlour demuestra que siempre funciona.
home-spot = Siempre coincide uno, y solo uno
home-spot-blurb = Descubre por qué funciona el juego, arregla una baraja con errores e imprime la tuya.
home-pi = Cuenta diez millones de dígitos
home-pi-blurb = Mira cómo se nivela el histograma y, de paso, encuentra tu cumpleaños.

## Playing cards

clubs = tréboles
diamonds = diamantes
hearts = corazones
spades = picas
rank-index = { $rank ->
    [1] A
    [11] J
    [12] Q
    [13] K
   *[other] { $rank }
}
rank-name = { $rank ->
    [1] as
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] jota
    [12] reina
   *[13] rey
}
rank-synonyms = { $rank ->
    [1] uno
    [11] sota
    [12] dama
   *[other] {""}
}
suit-synonyms = { $suit ->
    [C] trébol
    [D] diamante rombo rombos
    [H] corazón
   *[S] pica espada espadas
}
card-joiners = de
card-fillers = y el la un una
card-jokers = comodín comodines joker
cards-letter-is-english = Aquí { $letter } significa { $suit }, como en inglés. Para otro palo, escribe su nombre o su símbolo.
card-name = { $rank } de { $suit }
card-captioned = { $card }, { $caption }
card-title = Carta { $number }
numbered-card = carta { $number }
cards-unknown = { $text } (carta { $place }) no es una carta. Escribe un valor y un palo, como 5♠, 10H o reina de diamantes.
cards-repeated = { $text } se repite: esa carta, { $card } ({ $code }), está dos veces.
cards-joker = La carta { $place } es un comodín. Quita los comodines y saca otra carta.
cards-wrong-count = { $found ->
    [one] Hay { $found } carta, y el número exacto debe ser { $wanted }.
   *[other] Hay { $found } cartas, y el número exacto debe ser { $wanted }.
}

## The five-card trick

place-word = { $place ->
    [1] primera
    [2] segunda
    [3] tercera
   *[4] cuarta
}
place-short = { $place ->
    [1] 1.ª
    [2] 2.ª
    [3] 3.ª
   *[4] 4.ª
}
small = pequeña
medium = mediana
large = grande
caption-key = clave
caption-pair = pareja
caption-hidden = oculta
hidden-card-is = La carta oculta es: { $card }.
picker = Las 52 cartas. Muévete por ellas con las flechas.
picker-card = { $rank ->
    [1] { $index }, { $card }
    [11] { $index }, { $card }
    [12] { $index }, { $card }
    [13] { $index }, { $card }
   *[other] { $index } de { $suit }
}

convention = Convención
convention-agree = Tu cómplice tiene que usar la misma que tú.
convention-remembered = { convention-agree } Lo que elijas aquí se recuerda en este dispositivo.
convention-unsaved-brief = (sin guardar)
convention-unsaved = Esta convención viene del enlace y no está guardada en este dispositivo.
convention-keep = Guardarla
convention-preset = Predefinida
convention-custom = Personalizada
convention-key = Posición de la clave
convention-key-moving = Móvil
convention-own-table = { $details }, tabla propia
key-this-round = { $place } en esta ronda
key-moving = móvil
round = Ronda
code = Los seis órdenes
code-help = Lo que significa cada orden (S, M y L, como las tallas: pequeña, mediana y grande). Arrastra una fila o usa las flechas arriba y abajo.
code-row = { $order } significa { $steps }
code-not-an-order = { $text } no es un orden. Cada uno lleva S (pequeña), M (mediana) y L (grande), como MSL.
code-repeated = { $order } está dos veces. Escribe cada uno de los seis órdenes una sola vez.
code-too-few = Hacen falta los seis órdenes, no { $found }, como en SML,SLM,MSL,MLS,LSM,LMS.
convention-order = Comparar primero
convention-order-rank = Valor
convention-order-suit = Palo
convention-ace = As
convention-ace-low = Bajo
convention-ace-high = Alto
convention-suits = Palos, de menor a mayor
convention-brief = clave { $key }, { $order }
convention-full = clave { $key }, { $order }, { $suits }, { $ace }
preset-esme = Esme
preset-esme-j = Esme, versión en J
preset-textbook = Clásica
preset-poj = POJ 2200
preset-checkio = CheckiO
rank-first = por valor
suit-first = por palo
ace-low = as bajo
ace-high = as alto
compare-rank-first = Compara por valor ({ $ace }) y luego por palo (de menor a mayor: { $suits }).
compare-suit-first = Compara por palo (de menor a mayor: { $suits }) y luego por valor ({ $ace }).
not-a-suit-order = { $text } no es un orden de palos. Escribe C (♣), D (♦), H (♥) y S (♠) una vez cada una, de menor a mayor.

crib-title = Truco de las cinco cartas: { $name }
crib-key = La *{ $key }* carta es la clave.
crib-moving-key = La clave *se mueve*: 1.ª en la ronda 1, 2.ª en la 2, otra vez 1.ª en la 5.
crib-method = { $key } La oculta es de su palo. Las otras: *S* pequeña, *M* mediana, *L* grande. { $comparison }
crib-count = Avanza desde la clave: … 9 10 J Q K A 2 3 …
crib-print = Imprimir la guía de bolsillo

perform-tab = Actuar
perform-title = El truco de las cinco cartas
perform-prompt = Toca las cinco cartas que salieron
perform-picked = { $count } de 5: { $cards }
perform-type = Escribir
perform-field = Cinco cartas, como 5♠ 8d 10h Q♦ rey de tréboles
perform-show = Mostrar
perform-shown = Muestra estas, de izquierda a derecha
perform-singly = De una en una
perform-speak = En voz alta
perform-undo = Quitar la última
perform-new = Nueva mano
perform-hold = Mantén para ver
perform-hidden = La carta oculta

stage = Escenario
stage-bad-link = No se pudo usar una parte de este enlace. Sal del escenario para ver cuál.
stage-leave = Mantén para salir
stage-round = N.º { $round }
stage-change = Cambiar:
stage-tap = { $left ->
    [5] Soy Esme. Saca en secreto cinco cartas de la baraja y tócalas aquí.
    [1] ¿Y la última?
   *[other] Muy bien. Faltan { $left }. Para quitar una, tócala otra vez.
}
stage-check = ¿Son estas tus cinco? Si alguna está mal, tócala.
stage-checked = Sí, son estas
stage-hide = Oh, esta me gusta. Escóndela y no se lo digas a nadie.
stage-hidden = Ya la escondí
stage-lay-out = Pon las otras cuatro boca arriba, así, de izquierda a derecha según las verá el mago.
stage-laid-out = Llamar al mago
stage-magician = Mago, concéntrate. ¿Cuál es la carta oculta? Dila en voz alta.
stage-turn-over = Voltearla
stage-reveal = ¡Aquí está: { $card }!

mind-tab = Mente
mind-title = Esme te lee la mente
mind-tap = { $left ->
    [4] Soy Esme. Hay una carta oculta. Toca las cuatro de la mesa, de izquierda a derecha.
    [1] ¿Y la última?
    [0] ¿Están justo así? Si alguna está mal, tócala.
   *[other] Faltan { $left }. Para quitar una, tócala otra vez.
}
mind-reveal = Léeme la mente
mind-thinking = Shhh…
mind-gathering = Ahora piensa en la carta oculta. Con más fuerza…
mind-red = Veo un color. Es rojo…
mind-black = Veo un color. Es negro…
mind-suit = Se va aclarando. Es de { $suit }…
mind-named = ¡Ya la veo: { $card }!
mind-clouded = ¡Solo veo niebla! Alguien se distrajo. Mira otra vez las cuatro y volvamos a intentarlo.

crack-tab = Código
crack-title = Descifra el código
crack-lead = Esme muestra cuatro cartas y oculta la quinta según una regla secreta. Estudia sus manos, dale otras que elijas tú y luego acierta cinco cartas ocultas seguidas.
level = Nivel
level-easy = Fácil
level-hard = Difícil
crack-new = Nuevo secreto
crack-deal = Otra mano
crack-experiment = Dale cinco que elijas tú, como A♠ 2S 3H 4D 5C
crack-asks-the-answer = Esa mano contiene las cuatro cartas de la pregunta, así que Esme no la acepta. Cambia una de ellas.
crack-full = En la tabla caben como máximo { $most } manos. Empieza con un nuevo secreto.
crack-not-a-play = La jugada { $number }, { $text }, no es d, h, una carta ni cinco cartas sin separar.
crack-number = N.º
crack-fifth = Oculta
crack-group = Agrupar por
crack-group-heading = Grupo
crack-group-nothing = Nada
crack-group-suit = Palo oculto
crack-group-rank = Valor oculto
crack-group-source = Quién repartió
crack-group-places = Dónde está su palo
crack-group-steps = Pasos
crack-dealt = de Esme
crack-yours = tuya
crack-predicted = intento
crack-ask = ¿Cuál es la carta oculta?
crack-right = ¡Correcto! ¿Y esta?
crack-wrong = Esta vez no. ¿Y esta?
crack-wrong-card = No, { $shown } ocultaban { $card }. ¿Y esta?
crack-streak = { $count } de { $total } seguidas
crack-hint-suit = Pista 1: el palo
crack-hint-clock = Pista 2: el reloj
crack-hint-order = Pista 3: el orden
crack-suit = En las manos { $one } y { $other }, busca la carta del mismo palo que la oculta. ¿En qué posición está? ¿Pasa lo mismo en todas las manos?
crack-count = de { $from } a { $to } hay { $steps }
crack-clock = Avanza desde esa carta, pasando del rey al as. En la mano { $one }, { $first }; en la mano { $other }, { $second }. ¿Hasta cuánto puede llegar la cuenta?
crack-order = En las manos { $one } y { $other } la cuenta es { $steps }. Ordena de menor a mayor las otras tres cartas de cada una. ¿Cómo estaban colocadas?
crack-order-hard = { $hint } Puede que se ordenen por palo, o que el as sea alto.
crack-rule = La regla de Esme

decode-tab = Deducir
decode-title = Encuentra la quinta carta
decode-prompt = Toca las cuatro cartas en el orden en que se mostraron.
decode-field = O escribe las cuatro cartas
decode-none = Ninguna carta encaja.
decode-impossible = Este orden no puede darse: señala una carta, { $card } ({ $label }), que ya está entre las cuatro. Revisa el orden y la convención.

reason-key-title = Busca la clave
reason-key = La { $place } carta es la clave: { $card }. Así que el palo es { $suit }.
reason-order-title = Lee el orden
reason-order = { $comparison } Las otras tres van así: { $sizes }. Eso significa { $steps }.
reason-count-title = Cuenta en el reloj
reason-count = { $count } Esa es la carta: { $card }.
count-up = Parte del valor { $from } y avanza { $steps }: { $ranks }.
count-wraps = { $count } Después del rey viene el as.
clock = { $steps ->
    [one] Un reloj de trece valores: de { $from } a { $to } hay { $steps } paso
   *[other] Un reloj de trece valores: de { $from } a { $to } hay { $steps } pasos
}

how-tab = Cómo
how-title = Cómo funciona el truco
how-lead = Un espectador saca cinco cartas. El ayudante oculta una y muestra cuatro, y el mago adivina la quinta. La única señal es el orden.
how-field = Prueba con cinco cartas cualesquiera
how-deal = Otra mano
how-too-few-title = El orden no basta
how-too-few = Cuatro cartas se pueden ordenar de 4! = 24 formas, pero quedan 48 cartas sin ver. El ayudante puede elegir algo más: qué carta ocultar.
how-unseen = 48 cartas sin ver; con 24 órdenes solo se podría señalar la mitad
how-suit-title = Hay dos cartas del mismo palo
how-suit = Con cinco cartas y cuatro palos, es inevitable. Aquí tomamos { $key } y { $hidden }. Una se oculta y la otra, la clave, indica su palo. Quedan 12 cartas posibles.
how-clock-title = Toma el camino corto
how-clock = En un reloj de 13, los dos arcos entre esas cartas suman 13, así que uno mide como mucho 6. { $count } Por eso, muestra { $key } y oculta { $hidden }.
how-orders-title = Tres cartas tienen seis órdenes
how-orders = Llama a las otras tres pequeña (S), mediana (M) y grande (L), como las tallas. { $comparison } Sus seis órdenes representan los números del 1 al 6, y el { $steps } es { $order }.
how-show-title = Muestra las cuatro
how-show = Pon la clave en { $place } posición y las demás en ese orden. El mago lee el palo, luego los pasos, y cuenta.
how-show-moving = La clave avanza un lugar en cada ronda, y en esta va en { $place } posición. Pon las demás en ese orden. El mago lee el palo, luego los pasos, y cuenta.
how-ways-title = Todas las formas de mostrar esta mano
how-ways = { $count ->
    [one] Cada pareja del mismo palo da una forma, así que esta mano solo tiene la que se explica arriba.
   *[other] Cada pareja del mismo palo da una forma, así que esta mano tiene { $count }. Elige una para verla explicada arriba.
}
how-practise = ¿Te animas? Practica los dos papeles

practice-tab = Práctica
practice-title = Practica el truco
role = Hago de
role-magician = Mago
role-assistant = Ayudante
practice-seed = Estas manos salen de la semilla { $seed }. Comparte esta página y toda la clase tendrá las mismas, con un enlace de entrega tras la primera ronda.
practice-repeated = Ya habías respondido a esta mano, así que no cuenta para tu racha.
practice-ask-magician = ¿Cuál es la carta oculta?
practice-ask-assistant = Toca cuatro cartas en el orden en que las mostrarías.
practice-right = ¡Correcto! La carta oculta es: { $card }.
practice-wrong-card = No es { $guess }, sino { $hidden }. { $advice }
practice-wrong-order = No exactamente. { $advice } Una forma correcta es { $cards }.
practice-wrong = Esta vez no.
practice-hand = Mano
practice-round = Las manos de la ronda
practice-go-on = Practicar más manos
practice-next = Siguiente mano
practice-streak = Racha
practice-best = Mejor racha
practice-fastest = Mejor tiempo
mistake-key = Esa no es la clave: la clave va en { $place } posición y es del palo de la carta oculta.
mistake-suit = La carta oculta debe ser del mismo palo que una de las que se muestran.
mistake-tie-break = Revisa el desempate por palos: de menor a mayor, { $suits }.
mistake-ace = Ojo con el as: en esta convención se juega con { $ace }.
mistake-table = El palo es correcto, así que revisa la tabla de órdenes.
mistake-backwards = Contaste hacia atrás: desde la clave se cuenta hacia delante.
mistake-wrap = Olvidaste que tras el rey se vuelve a empezar: la cuenta sigue Q, K, A, 2.

kleber-tab = 124
kleber-title = El truco con 124 cartas
kleber-lead = El método habitual desperdicia información. El de Michael Kleber la aprovecha toda y funciona con cartas numeradas del 0 al 123.
kleber-assistant = El ayudante
kleber-magician = El mago
kleber-assistant-task = Toma cinco números cualesquiera, oculta uno y muestra los otros cuatro en un orden que lo señale.
kleber-magician-task = Cuatro números cualesquiera, en cualquier orden, señalan otro y solo uno.
kleber-five = Cinco números
kleber-four = Cuatro números, en orden
kleber-deal = Repartir
kleber-hidden = La carta oculta es el { $hidden }.
kleber-sort = Ordénalos: { $cards }. Suman { $sum }, que da resto { $index } al dividir entre 5.
kleber-hide = Contando desde 0, oculta el que quedó en el lugar { $index }: el { $hidden }.
kleber-order = ({ $hidden } − { $index }) ÷ 5, redondeado hacia abajo, da { $order }. Muestra los demás en el orden { $order }, que es { $sixes } × 6 + { $twos } × 2 + { $ones }: empezando por el menor, sáltate { $sixes } para elegir la primera carta, { $twos } de los que quedan para la segunda y { $ones } para la tercera.
kleber-numbering-title = Cómo se numera un orden
kleber-numbering =
    Escribe los 24 órdenes de cuatro cartas como en un diccionario y numéralos desde 0. En realidad, la lista no hace falta.
    Para cada carta, cuenta cuántas de las siguientes son menores. Cada carta menor que la primera habría encabezado 6 órdenes anteriores; cada una menor que la segunda, 2; y menor que la tercera, 1. Súmalo todo.
kleber-smaller = { $count ->
    [one] { $count } menor
   *[other] { $count } menores
}
kleber-sum = { $sixes } × 6 + { $twos } × 2 + { $ones } = { $order }
kleber-read-order = Este es el orden { $order } de los 24, contando desde 0.
kleber-shortfall = { $shortfall ->
    [one] Los cuatro suman { $sum }: falta { $shortfall } para un múltiplo de 5.
   *[other] Los cuatro suman { $sum }: faltan { $shortfall } para un múltiplo de 5.
}
kleber-place = 5 × { $order } + { $shortfall } = { $place }. Cuenta desde 0 las 120 cartas sin ver: en el lugar { $place } está el { $hidden }.
kleber-limit-title = Por qué el límite es 124
kleber-limit = Cada mano necesita una fila de cuatro que no use ninguna otra. Una baraja de n cartas tiene n(n − 1)(n − 2)(n − 3) filas, y el número de manos es ese por (n − 4) ÷ 120. Así que n − 4 vale como mucho 120.
kleber-size = Cartas de la baraja
kleber-hands = Manos de cinco
kleber-rows = Filas de cuatro
kleber-spare = Filas que sobran: { $rows }.
kleber-exact = Justo las necesarias: cada fila de cuatro corresponde a una mano.
kleber-too-few = Filas que faltan: { $rows }. Dos manos tendrían que mostrarse igual.
numbers-not-a-card = { $text } no es una carta: están numeradas del 0 al 123.
numbers-repeated = El { $number } se repite: todas las cartas deben ser distintas.
numbers-wrong-count = Hacen falta exactamente { $wanted } números, no { $found }.

## A packet of cards

top = arriba
face-down = boca abajo
card-face-up = { $card }, boca arriba
card-face-down = { $card }, boca abajo
card-at = Posición { $position }: { $card }
nothing-moved = No se movió nada
cut = Cortar { $count }
cut-one = Cortar una
turn = Voltear { $count }
turn-one = Voltear una
turn-two = Voltear dos
turn-top = Voltear { $count } de arriba
flip = Voltear
flip-position = Voltear la posición { $position }
flip-every-second = Voltear una de cada dos
carry = Llevar de la posición { $from } a la { $to }
one-card-fewer = Una carta menos
one-card-more = Una carta más
move-left = A la izquierda
move-right = A la derecha
cut-and-turn = Cortar y voltear dos
rejoin-example = Volver al ejemplo
next-move = Siguiente: { $action }
mix = Mezclar
mix-for-me = Mezcla por mí
xray = Rayos X
circle = Círculo
show-tau = Mostrar τ
tau-label = τ { $tau }
moves = Movimientos
no-moves-yet = Todavía ninguno.
start = Inicio
target = Objetivo

deck-size = { $size ->
    [0] La baraja está vacía. Necesita de 2 a 52 cartas, como 1u 2d 3d 4u.
   *[other] Una baraja tiene de 2 a 52 cartas, no { $size }.
}
deck-not-a-card = { $text }, en la posición { $position }, no es una carta. Escribe un número seguido de u (boca arriba) o d (boca abajo), como 3u.
deck-repeated = La carta { $card } está repetida y falta la { $absent }.
deck-stranger = Falta la carta { $absent } y sobra la { $card }: { $size } cartas se numeran del 1 al { $size }.

## The Hummer shuffle

odd = impar
even = par
face-up-at-odd = boca arriba en *impares*
face-up-at-even = boca arriba en *pares*
gap = desnivel
gap-challenge = ¿Puedes cambiar el desnivel cortando y volteando dos?
gap-odd-deck = Baraja impar: comprueba si un corte puede cambiar el desnivel.
gap-holds = El desnivel sigue siendo { $gap }.
gap-restored = Tras el paso { $step } ({ $action }), el desnivel vuelve a ser { $gap }, como al principio.
moves-not-a-move = El movimiento { $number }, { $text }, no es válido. Escribe c7 para cortar siete, t2 para voltear dos, f3 para voltear la posición 3 o la letra e para voltear una de cada dos.
moves-too-many = Se supera el límite de { $most } movimientos.
step-past-the-end = Va más allá del último movimiento, que es el número { $moves }.
moves-misfit = El movimiento { $number } ({ $action }) no se puede hacer con { $size } cartas.
moves-unfair = El movimiento { $number } ({ $action }) no está permitido: en el juego solo se puede cortar y voltear dos.
broken = Se rompió en el paso { $step } ({ $action }): el desnivel pasó de { $before } a { $after }. { $cause }
broken-by-cut = En una baraja impar, la primera posición y la última son impares, así que un corte cambia la paridad solo de algunas cartas.
broken-by-block = En un bloque impar ninguna carta cambia de paridad, así que los volteos no se compensan.
broken-by-flip = Voltear una sola carta cambia un recuento y deja igual el otro.

-tau = τ = posición + carta, más 1 si está boca arriba.
tau-all-even = { -tau } Todos los τ son pares.
tau-all-odd = { -tau } Todos los τ son impares.
tau-mixed = { $count ->
    [one] { -tau } τ es impar en la posición { $positions } y par en las demás.
   *[other] { -tau } τ es impar en las posiciones { $positions }, y par en las demás.
}
evidence-tau = τ = { $tau }
evidence-sum = { $start } + { $target } = { $sum }
evidence-rule-tau = { -tau } Un objetivo es alcanzable si y solo si los τ son todos impares o todos pares.
evidence-rule-sums = La posición de cada carta, más 1 si está boca arriba: en el inicio y en el objetivo.
obstacle-sizes = Las barajas son de distinto tamaño: el inicio tiene { $start } cartas y el objetivo, { $target }.
obstacle-parity = Este objetivo es inalcanzable. Para cada carta, suma su posición, más 1 si está boca arriba, en el inicio y en el objetivo. Las sumas deben ser todas impares o todas pares, pero la carta { $one } da { $one_sum } y la carta { $other } da { $other_sum }.
obstacle-face-up = Este objetivo es inalcanzable. Un movimiento cambia el número de cartas boca arriba en 0 o en 2, así que no puede pasar de { $start } a { $target }.
obstacle-tau = Este objetivo es inalcanzable. Los τ deben ser todos impares o todos pares, pero la carta { $one } da { $one_tau } y la carta { $other } da { $other_tau }.

explore-tab = Baraja
explore-title = Corta y voltea dos
explore-lead = Arrastra una carta para cortar: pasa abajo con todas las anteriores. Luego voltea juntas las dos de arriba.
explore-deck = La baraja, desde arriba. Las flechas eligen un paquete, Enter corta y T voltea dos.
explore-break-title = Intenta romperlo
explore-break = Toca una carta para elegirla y voltea un bloque de cualquier tamaño, o solo esa carta. O usa un número impar de cartas.
explore-why = Por qué el desnivel no puede cambiar
explore-keys-title = Gestos y teclas
explore-keys = Toca dos veces una carta para voltearla con todas las anteriores. Con el foco en la baraja: ← y → eligen un paquete, Enter corta, T voltea dos, B voltea el paquete, F voltea su última carta, Z deshace e Y rehace.

baby-tab = Baby
baby-title = Baby Hummer
baby-deck = Cuatro cartas, desde arriba
baby-note = Sujeta cuatro cartas boca abajo y mira la última. Es esta: { $card }.
baby-remember = La recordaré
baby-set-up-cut = Preparación: pasa abajo la carta de arriba.
baby-set-up-turn = Preparación: voltea la carta de arriba.
baby-mix = Ahora corta por donde quieras y voltea dos, cuantas veces quieras.
baby-to-finale = Ir al final
baby-finale-turn = Final: voltea la carta de arriba.
baby-finale-cut = Final: pásala abajo.
baby-finale-cut-again = Final: pasa abajo la siguiente, tal como está.
baby-reveal = Una carta está al revés: { $lone }. La que memorizaste: { $noted }.
baby-again = Otra vez, con otras cartas
baby-why-circle = Imagina las cuatro cartas en círculo. Tras la preparación, una está al revés que las otras tres, y la tuya queda justo enfrente. Activa «Rayos X» y «Círculo» para verlo.
baby-why-moves = Un corte solo gira el círculo. Al voltear dos siempre queda una carta al revés, aunque quizá sea otra, y la tuya sigue enfrente de ella.
baby-why-finale = El final voltea dos cartas opuestas. Si son la tuya y la que está al revés, esta se une al grupo y la tuya lo deja. Si son las otras dos, ambas se unen a la que está al revés. En los dos casos, la tuya se queda sola.

ten-tab = Diez
ten-title = El truco de las diez cartas
ten-deck = Diez cartas, desde arriba
ten-trick = Truco
ten-five = Justo cinco
ten-design = Diseña el tuyo
ten-predict = Predigo cinco boca arriba. Mezcla como quieras y luego voltea una de cada dos.
ten-count = Cuéntalas: hay exactamente { $count } boca arriba.
ten-choose = { $count ->
    [one] Elige las cartas que deben salir boca arriba. Llevas { $count } carta.
   *[other] Elige las cartas que deben salir boca arriba. Llevas { $count } cartas.
}
ten-set-up = Preparación: cartas en orden desde arriba. Boca arriba: { $cards }. Ahora mezcla libremente.
ten-face-up = Boca arriba: { $cards }.
ten-turned = Hubo que voltear la baraja. Boca arriba: { $cards }.
ten-why-five = Los movimientos mantienen iguales los dos recuentos: digamos que hay k cartas boca arriba en posiciones impares y k en pares. Al voltear las cinco posiciones pares, quedan en ellas 5 − k boca arriba, y k + (5 − k) = 5.
ten-why-designed = Cada carta elegida se pone boca arriba en posición impar o boca abajo en posición par, y las demás, al contrario. Voltear dos cambia a la vez la orientación y la paridad de una carta, así que sigue en su grupo. Un corte impar intercambia los dos grupos enteros. Al voltear una de cada dos, cada grupo queda mirando hacia un lado.

royal-tab = Royal
royal-title = Royal Hummer
royal-deck = Veinte cartas, desde arriba
royal-pairs = ¿Repartes las dos de arriba tal cual o volteadas? Quedan { $count } cartas.
royal-fours = Ahora de cuatro en cuatro. ¿Las dejas así o las volteas? Quedan { $count } cartas.
royal-keep = Dejar así
royal-turn = Voltear
royal-snake = Bien mezcladas. Ahora reparte cuatro filas de cinco, en zigzag.
royal-deal-rows = Repartir las filas
royal-fold = Dobla hacia dentro cualquier borde, como una página, hasta que quede un solo montón.
fold-left = Doblar izquierda
fold-right = Doblar derecha
fold-top = Doblar arriba
fold-bottom = Doblar abajo
royal-pile = { $count ->
    [one] Fila { $row }, columna { $column }: { $card }
   *[other] Fila { $row }, columna { $column }: { $count } cartas; la de arriba, { $card }
}
royal-spread = Extiende el montón. Boca arriba: { $cards }. ¡Escalera real!
royal-turned = Voltea el montón y extiéndelo. Boca arriba: { $cards }. ¡Escalera real!
royal-why-rigged = La baraja solo parece revuelta. Las cinco cartas de la escalera están boca arriba en posiciones impares o boca abajo en pares, y las otras quince, al contrario.
royal-why-deals = Repartir un paquete par conserva la paridad de cada carta, y voltearlo cambia a la vez su paridad y su orientación. Por eso los dos grupos nunca se mezclan.
royal-why-folds = El reparto en zigzag pone las posiciones impares y las pares en los dos colores de un tablero de ajedrez. Al doblar, una carta cambia de color y se voltea; así, cuando todas están en una casilla, cada grupo mira hacia un lado.

game-tab = Juego
game-title = Alcanza el objetivo
game-lead = Corta y voltea dos hasta que tu baraja quede igual que el objetivo. Algunos objetivos son inalcanzables.
game-target = El objetivo, desde arriba
game-yours = Tu baraja
game-deck = Tu baraja, desde arriba. Las flechas eligen un paquete, Enter corta y T voltea dos.
game-size-differs = Pide { $size } cartas, pero el objetivo tiene { $target }.
par = Marca
game-impossible = ¡Imposible!
game-hint = Pista
game-show-par = Ver la marca
game-retry = Reintentar
game-new-target = Otro objetivo
game-playing = Un movimiento es un corte, si quieres, y un volteo.
game-reached = { $moves ->
    [one] Alcanzado en { $moves } movimiento.
   *[other] Alcanzado en { $moves } movimientos.
}
game-won-par = { $moves ->
    [one] Alcanzado en { $moves } movimiento. ¡Lograste la marca!
   *[other] Alcanzado en { $moves } movimientos. ¡Lograste la marca!
}
game-won = { $moves ->
    [one] Alcanzado en { $moves } movimiento. La marca está en { $par }.
   *[other] Alcanzado en { $moves } movimientos. La marca está en { $par }.
}
game-closing-cut = { $result } Un corte final cuenta por dos: cortar y voltear, y volver a voltear.
game-rightly-impossible = Correcto: este objetivo es inalcanzable.
game-wrongly-impossible = No, este sí se puede alcanzar. Sigue intentándolo.
game-no-way = No hay: este objetivo es imposible.
game-par = { $moves ->
    [one] Se puede hacer en { $moves } movimiento.
   *[other] Se puede hacer en { $moves } movimientos.
}
game-par-shortest = { $moves ->
    [one] Se puede hacer en { $moves } movimiento, y no en menos.
   *[other] Se puede hacer en { $moves } movimientos, y no en menos.
}
game-hint-move = { $cut ->
    [0] Pista: voltea dos ahora.
   *[other] Pista: corta { $cut } y luego voltea dos.
}

solve-tab = Resolver
solve-title = Encuentra los movimientos
solve-lead = Arrastra una carta para moverla y tócala dos veces para voltearla, o escribe: 3u es la carta 3 boca arriba, y 3d, boca abajo.
solve-random = Objetivo al azar
solve-impossible = Imposible
solve-deck = La solución, paso a paso
solve-moves = Los movimientos
solve-step = Avanzar
solve-end = Al final
solve-made = Hechos: { $made } de { $count }
solve-move = { $cut ->
    [0] Voltear
   *[other] Cortar { $cut }, voltear
}
solve-shortest = { $moves ->
    [0] No hace falta mover nada: las barajas son iguales.
    [one] { $moves } movimiento: la solución más corta.
   *[other] { $moves } movimientos: la solución más corta.
}
solve-found = { $moves ->
    [one] { $moves } movimiento. Puede que haya una solución más corta.
   *[other] { $moves } movimientos. Puede que haya una solución más corta.
}

why-tab = Por qué
why-lead = Un movimiento es un corte, quizá de cero cartas, y un volteo de las dos de arriba. Todo esto se demuestra para barajas de cualquier tamaño, salvo donde dice «calculadas».
why-deck = Una baraja para probar, desde arriba
why-gap-title = El desnivel nunca cambia
why-gap =
    En una baraja par, cuenta las cartas boca arriba en posiciones impares y en posiciones pares. El desnivel es la distancia entre esos dos recuentos.
    Voltea dos. Si miran hacia el mismo lado, los dos recuentos suben uno o los dos bajan uno. Si miran hacia lados opuestos, cada posición queda con la misma orientación que antes.
    Un corte par conserva la paridad de la posición de cada carta. Un corte impar las cambia todas, así que los recuentos se intercambian. Su diferencia cambia de signo, pero el desnivel se mantiene.
why-blocks-title = Cualquier bloque par también lo conserva
why-blocks =
    Voltea un bloque de 2k cartas, con a cartas boca arriba en sus posiciones impares y b en las pares. Todas se voltean, y pasan de impar a par o de par a impar.
    Ahora hay k − b boca arriba en posiciones impares y k − a en pares. La diferencia sigue siendo a − b.
why-tau-title = Las disposiciones alcanzables cumplen la regla de τ
why-tau =
    Parte de una baraja par, en orden y boca arriba. Asigna a cada carta τ = su posición + su número, más 1 si está boca arriba. Al principio, todos los τ son impares.
    Un volteo mueve dos cartas una posición y cambia su orientación, así que sus τ conservan la paridad. Un corte de k cambia cada posición en k o en n − k, que tienen la misma paridad porque n es par.
    Por tanto, en toda disposición alcanzable, todos los τ tienen la misma paridad.
why-reach-title = Las que la cumplen son alcanzables
why-reach =
    Pon la baraja en círculo. Un movimiento intercambia dos vecinas cualesquiera, y con intercambios de vecinas se consigue cualquier orden. Un corte sin volteo son dos movimientos: cortar y voltear, y volver a voltear. Así que podemos llegar al orden del objetivo.
    Ahora nuestros τ tienen todos la misma paridad, y los del objetivo también. Por tanto, las orientaciones están todas bien o todas mal.
    Si están todas mal, haz que una carta recorra el círculo entero. Se voltea n − 1 veces, un número impar, y cada una de las demás, una vez. El orden queda como antes, y todas las orientaciones han cambiado.
why-odd-title = Las barajas impares tienen su propia regla
why-odd =
    Un volteo cambia el número de cartas boca arriba en 0 o en 2, así que ese número conserva su paridad. En una baraja impar no se conserva nada más.
    Haz que una carta recorra el círculo. Se voltea n − 1 veces, que ahora es par, así que todas cambian de orientación menos ella. Haz lo mismo con otra carta, y solo habrán cambiado esas dos.
    Llega primero al orden del objetivo. Si los números de cartas boca arriba tienen la misma paridad, hay un número par de cartas mal orientadas: arréglalas de dos en dos.
why-start-title = Con cualquier otro inicio pasa lo mismo
why-start =
    Los movimientos no dependen de qué cartas sean. Así que renumera cualquier inicio de 1 a n, y llama cara al lado visible de cada carta.
    Para una baraja par, la regla queda así: para cada carta, suma su posición, más 1 si está boca arriba, en el inicio y en el objetivo. El objetivo es alcanzable si y solo si todas las sumas tienen la misma paridad.
    Desde cualquier inicio, una baraja par alcanza cada orden con dos conjuntos de orientaciones: 2 × n! disposiciones. Una baraja impar alcanza la mitad de las 2ⁿ × n! disposiciones.
why-strong-title = Voltear dos logra lo mismo que cualquier bloque par
why-strong =
    Al voltear un bloque par, cada una de sus cartas cambia de orientación y su posición cambia de paridad. Eso conserva la regla de τ y la paridad del número de cartas boca arriba.
    Todo lo que cumple la regla se alcanza volteando dos. Así que los bloques mayores no alcanzan nada nuevo; solo llegan antes.
why-distance-title = ¿Cuántos movimientos requiere un objetivo?
why-distance =
    Con una baraja par, el método anterior necesita como mucho n(n − 1)/2 intercambios para el orden, n − 1 para las orientaciones y 2 para un último corte. Así que siempre bastan unos n²/2 movimientos.
    Algunos objetivos necesitan al menos n(n − 1)/6. Invertir el círculo invierte el sentido de las n(n − 1)(n − 2)/6 ternas de cartas, y un intercambio solo invierte n − 2 de ellas.
    Las distancias exactas del gráfico están calculadas, no demostradas: tu navegador recorre todas las disposiciones. No damos una fórmula para la distancia máxima.
why-target-away = { $moves ->
    [0] Recoloca las cartas y mira si la disposición es alcanzable.
    [one] Está a { $moves } movimiento.
   *[other] Está a { $moves } movimientos.
}
why-target-out-of-reach = Es inalcanzable.
why-start-away = { $moves ->
    [0] Recoloca las cartas para formar otro inicio.
    [one] Desde este inicio, dejarlas del 1 al 6 boca arriba lleva { $moves } movimiento.
   *[other] Desde este inicio, dejarlas del 1 al 6 boca arriba lleva { $moves } movimientos.
}
why-start-out-of-reach = Desde este inicio, es imposible dejarlas del 1 al 6 boca arriba.
why-carry = Recorrer el círculo con la primera
why-face-up = { $count } boca arriba.
why-by-twos = Voltear { $count }, de dos en dos
why-so-far = { $moves ->
    [0] Elige un bloque y cuenta los movimientos.
    [one] Va { $moves } movimiento.
   *[other] Van { $moves } movimientos.
}
patterns = Disposiciones
patterns-reachable = Alcanzables
patterns-all = En total
patterns-even = Una baraja par alcanza 2 × { $size }! disposiciones.
patterns-odd = Una baraja impar alcanza justo la mitad de las disposiciones.
patterns-within = Las { $patterns } disposiciones están a { $moves } movimientos o menos.
patterns-chart = Disposiciones a cada distancia del inicio
patterns-moves = Mínimo de movimientos

## Users' text and files

open-file = Abrir un archivo
source-hint = Escribe, pega o suelta aquí un archivo
source-kept = No cabe en un enlace, así que se guarda en este navegador. Safari puede borrarlo tras una semana sin visitas.
source-save = Guardar una copia
source-not-kept = El texto no cabía en un enlace y no está en este dispositivo.
source-too-long = Se están usando { $kilobytes } KB de texto: demasiado para mostrarlo aquí.
file-opened = Se abrió { $name } como { $encoding }.
file-too-large = { $name } supera el límite de { $megabytes } MB, así que no se abrió.
file-unreadable = No se pudo abrir { $name }.
file-not-text = No se abrió { $name }: no es un archivo de texto ni una hoja de cálculo. Guárdalo como CSV (UTF-8), o copia su contenido y pégalo.
file-not-a-workbook = No se pudo leer { $name } como hoja de cálculo. Puede que esté dañado, tenga contraseña o sea otro tipo de documento. Copia su contenido y pégalo.
file-unpacks-too-large = Al descomprimirse, { $name } supera el límite de { $megabytes } MB, así que no se abrió.
file-sheet-too-large = Esta hoja de { $name } supera el límite de { $megabytes } MB de texto, así que no se abrió.
file-damaged = Algunos de sus bytes no son texto; el primero está en la línea { $line }. Se muestran como �.
file-opening = Abriendo el archivo…
file-sheet = Hoja de { $name }
skipped-titles = Se omitió por ser un título: { $lines }.
saving = Preparando el archivo…
try-again = Reintentar
work-cancelled = Cancelado. Tu texto sigue como lo dejaste.
work-cannot-start = No se pudo descargar o iniciar la parte de Parlour que hace esto. Revisa la conexión y vuelve a intentarlo.
work-out-of-memory = Este dispositivo se quedó sin memoria. Prueba con menos datos.
save-text = Guardar como texto
save-pdf = Guardar como PDF
pdf-failed = Este navegador no pudo dibujar las hojas. Usa «Imprimir» o prueba con cartas más pequeñas.
save-csv = Guardar como CSV
save-json = Guardar como JSON
read-another-way = Leer de otra forma
work-it-out = Detectar
skip-lines = Líneas de título que omitir
match-case = Distinguir mayúsculas
separator = Separador
separator-tabs = tabuladores
separator-semicolons = punto y coma
separator-commas = comas
separator-bars = barras verticales
separator-spaces = espacios
lines-listed = { $count ->
    [one] línea { $lines }
   *[other] líneas { $lines }
}
lines-counted = { $count } líneas

## Spot It

symbols = Símbolos
symbols-per-card = Símbolos por carta
size-option = { $size } ({ $cards } cartas)
size-option-none = { $size } (sin baraja completa)
size-use = Usar { $size } símbolos
spot-card-spoken = { $title }: { $symbols }
pictures-failed = No se pudieron cargar los dibujos. Revisa la conexión.
sheet-ruler = Esta línea mide { $length } mm a tamaño real. Si no es así, imprime al 100 % o ajusta la escala.
classic-note = La baraja incluida tiene los símbolos de la comercial y le faltan las mismas dos cartas, pero casi toda está reconstruida a partir de la geometría: no es una copia carta por carta.
plane-out-of-range = Una carta necesita de 3 a { $most } símbolos, no { $size }.
plane-impossible = No hay baraja completa con { $size } símbolos por carta. Sería un plano proyectivo de orden { $order }, y el teorema de Bruck–Ryser demuestra que no existe.
plane-of-order-ten = No hay baraja completa con 11 símbolos por carta. Sería un plano proyectivo de orden 10, y una búsqueda computacional demostró en 1989 que no existe.
plane-unknown = Nadie sabe si hay una baraja completa con { $size } símbolos por carta: la existencia de un plano proyectivo de orden { $order } es un problema abierto.

pairs-tab = Parejas
pairs-title = Un símbolo en común
pairs-lead = Dos cartas cualesquiera comparten exactamente un símbolo, y dos símbolos cualesquiera, exactamente una carta. Intenta encontrar una excepción.
pick-two = Elige dos
pairs-deck = Baraja
pairs-built-in = La incluida
pairs-yours = La tuya
pairs-check-yours = Revisa tu propia baraja y prueba aquí sus parejas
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

check-tab = Revisar
check-title = Revisa una baraja
check-lead = Pega una baraja o abre un archivo: una lista, una hoja de cálculo, JSON o una matriz. Nunca sale de este dispositivo.
check-field = Tu baraja, con una carta por línea
check-built-in = Baraja incluida
check-typo = Con una errata
check-working = Revisando la baraja…
check-anyway = Revisarla así de todos modos
check-no-full-deck = Ningún arreglo hará de esta una baraja completa. { $why }
check-doubt = ¿Se leyó como querías? La primera carta parece ser: { $symbols }. Si no es así, pon una carta por línea, con comas entre sus símbolos, o usa «{ read-another-way }».
check-try-pairs = Probar las parejas de esta baraja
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
verdict-faulty = { $cards ->
    [one] Con errores: hay que arreglar { $cards } carta.
   *[other] Con errores: hay que arreglar { $cards } cartas.
}
verdict-per-card = Por carta
verdict-order = Orden
verdict-full = Baraja completa
rule-cards = { $pairs ->
    [0] Cada dos cartas comparten exactamente un símbolo: se cumple
    [one] Cada dos cartas comparten exactamente un símbolo: falla en { $pairs } pareja
   *[other] Cada dos cartas comparten exactamente un símbolo: falla en { $pairs } parejas
}
rule-symbols = { $pairs ->
    [0] Dos símbolos nunca están juntos en dos cartas: se cumple
    [one] Dos símbolos nunca están juntos en dos cartas: falla en { $pairs } pareja
   *[other] Dos símbolos nunca están juntos en dos cartas: falla en { $pairs } parejas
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

make-tab = Crear
make-title = Crea tu propia baraja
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
check-to-make = Imprimir esta baraja en «Crear»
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
make-summary = { $sheets ->
    [one] { $cards } cartas en { $sheets } hoja. { $remark }
   *[other] { $cards } cartas en { $sheets } hojas. { $remark }
}
make-uses-pictures = Se usan { $needed } dibujos.
make-uses-checked = Son las cartas de «Revisar».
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
so-many-more = { $count } más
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
make-checked-refused = Para imprimir o jugar hace falta una baraja válida, de 2 a { $cards } cartas y con { $size } símbolos por carta como máximo. En «Revisar» verás qué falla.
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
image-unreadable = { $name } (no es una imagen que este navegador pueda leer)
image-repeated = { $name } (igual que otra)
rows-title = Editar por filas, con dibujos e imágenes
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
deck-name-too-long = Un nombre puede tener hasta { $most } caracteres.
decks-title = Guardar y abrir barajas
decks-title-counted = { $count ->
    [one] Guardar y abrir barajas ({ $count } guardada)
   *[other] Guardar y abrir barajas ({ $count } guardadas)
}
decks-yours = Tus barajas
decks-note = Las barajas guardadas se quedan en este navegador, con sus imágenes. Un archivo de baraja se abre en cualquier dispositivo y es la copia más segura: Safari puede borrar los datos de un sitio tras una semana sin visitas.
decks-open = Abrir
decks-copy = Copiar
decks-rename = Renombrar
decks-new-name = Nuevo nombre
decks-opened = Se abrió { $name }.
decks-copied = Se copió { $name } como { $copy }.
decks-renamed = { $name } se llama ahora { $new }.
decks-undone = Cambio deshecho.
decks-redone = Cambio rehecho.
decks-name-taken = Ya hay una baraja llamada { $name }. Elige otro nombre.
decks-gone = { $name } ya no está en este dispositivo.
decks-not-stored = El almacenamiento de este navegador está lleno o desactivado, así que no se cambió nada. Guarda un archivo de baraja para conservar tu trabajo.
deck-file-save = Guardar un archivo de baraja
deck-file-open = Abrir un archivo de baraja
deck-file-working = Procesando el archivo de baraja…
deck-file-not-a-deck = { $name } no es un archivo de baraja, así que no se cambió nada. Abre las listas en «Palabras», y las demás barajas, en «Revisar».
deck-file-newer = { $name } tiene el formato { $format }, de un Parlour más reciente, así que no se cambió nada. Recarga la página para actualizar y vuelve a intentarlo.
deck-file-damaged = El archivo { $name } está dañado: le falta una parte o se ha alterado. No se cambió nada. Pide otra copia.

play-tab = Jugar
play-title = Encuentra la coincidencia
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

plane-tab = Plano
plane-title = Las cartas son rectas
plane-lead = Cada símbolo es un punto y cada carta, una recta. Dos rectas se cortan en un punto, así que dos cartas comparten un símbolo.
plane-fano = Plano de Fano
plane-straighten = Enderezar las rectas
plane-tap-two = Toca dos cartas o un punto.
plane-tap-another = Toca otra carta.
plane-meeting = Las cartas { $one } y { $other } se cortan en un solo punto: { $symbol }.
plane-about-straight = Ninguna recta es especial: al tocar, los puntos se mueven para que las tuyas se vean derechas. Cada punto sigue en las mismas rectas.
plane-line = La carta { $card } es la recta que pasa por estos puntos: { $symbols }.
plane-point = Por este punto ({ $symbol }) pasan { $count } rectas: las cartas { $cards }.
plane-about-fano = El plano de Fano es el más pequeño: siete puntos y siete rectas, una de las cuales hay que dibujar como una circunferencia.
plane-about = La cuadrícula inicial tiene { $order } × { $order } puntos, y rectas y = mx + n. { $arithmetic } Las paralelas no se cortarían nunca, así que a cada una de las { $directions } direcciones se le añade un punto del infinito, en la fila de arriba. Esos puntos forman una última recta.
plane-modular = Se calcula módulo { $order }, así que una recta que sale por arriba vuelve a entrar por abajo.
plane-field = Con los restos de dividir entre { $order } saldría una baraja con errores, así que se calcula en el cuerpo (o campo) finito de { $order } elementos, y las rectas se ven dispersas.

## π

pi-tab = Dígitos
pi-title = Los dígitos de π
digit = Dígito
digits = Dígitos
counts = Frecuencias
per-cent = Porcentaje
first-digits = { $count ->
    [1000000] el primer millón de dígitos de{"\u00a0"}{ $number }
    [10000000] los primeros diez millones de dígitos de{"\u00a0"}{ $number }
    [one] el primer dígito de{"\u00a0"}{ $number }
   *[other] los primeros { $count } dígitos de{"\u00a0"}{ $number }
}
first-decimals = { $count ->
    [1000000] el primer millón de decimales de{"\u00a0"}{ $number }
    [10000000] los primeros diez millones de decimales de{"\u00a0"}{ $number }
    [one] el primer decimal de{"\u00a0"}{ $number }
   *[other] los primeros { $count } decimales de{"\u00a0"}{ $number }
}
random-digits = { $count ->
    [1000000] un millón de dígitos aleatorios
    [10000000] diez millones de dígitos aleatorios
    [one] un dígito aleatorio
   *[other] { $count } dígitos aleatorios
}
typed-digits = { $count ->
    [one] un dígito tecleado
   *[other] { $count } dígitos tecleados
}
pi-heading = En { $digits }
pi-histogram = Histograma de los dígitos. Abajo hay una tabla de frecuencias.
pi-band = La línea marca el 10 %, es decir, { $each } de cada dígito. La franja clara es de ±{"\u00a0"}{ $share }, o ±{"\u00a0"}{ $spread }: con dígitos aleatorios, cada barra terminaría dentro de ella 19 de cada 20 veces.
pi-as-table = Abrir como tabla para agrupar
pi-some-as-table = Abrir los primeros { $count } como tabla para agrupar
pi-to-guess = ¿Sabes distinguir π de un impostor?
pi-save-digits = Guardar los dígitos
pi-save-counts = Guardar las frecuencias
pi-to-key = Cómo se cuenta: agrupando por clave
how-many = Cantidad
jump-to = Saltar a
bar-labels = Mostrar
count-three = Contar el 3 inicial
count-whole = Contar la parte entera
magnify = Ampliar

whose-digits = Dígitos de
whose-fraction = Fracción
whose-random = Azar
whose-typed = Teclado
versus = Comparar con
versus-nothing = Nada
versus-fraction = Otra fracción
random-again = Otros dígitos
not-a-number-to-count = { $text } no es pi, e, sqrt2, random, typed ni una fracción como 22/7.
not-a-fraction = { $text } no es una fracción. Escribe dos números enteros, como en 22/7.
over-zero = { $text } divide entre cero.
typed-field = Teclea { $count } dígitos, tan al azar como puedas
typed-none = Las barras crecerán a medida que teclees.
typed-not-a-digit = { $text }, en la línea { $line }, no es un dígito, así que el recuento se detiene ahí.
typed-too-many = Solo se cuentan los primeros { $most } dígitos.

engine-computing = Calculando…
engine-failed = { $cause } El motor lento puede calcular hasta { $most } dígitos, con una breve pausa.
engine-cannot-start = No se pudo descargar o iniciar el motor rápido. Revisa la conexión.
engine-no-simd = No se pudo iniciar el motor rápido: necesita WebAssembly SIMD.
engine-out-of-memory = El motor rápido se quedó sin memoria.
engine-rounding = Falló la comprobación del error de redondeo, así que se descartaron los dígitos.
engine-compute-here = Calcular aquí { $count } dígitos

convergence-title = Acercándose al 10 %
convergence-chart = Proporción de cada dígito según cuántos se cuentan. Abajo hay una tabla.
convergence-follow = Dígito destacado
convergence-table = Tabla de proporciones
convergence-caption = Proporción de cada dígito

chance-title = ¿Es más desigual que el azar?
chance-chi-squared = χ², 9 grados de libertad
chance-p-value = valor p
chance-too-few = Con menos de { $count } dígitos, la prueba dice poco.
chance-reading = Unos dígitos aleatorios saldrían al menos así de desiguales { $often }.
chance-too-even = Estas frecuencias son sospechosamente uniformes: con dígitos aleatorios casi nunca pasaría.
often = { $times ->
    [one] más o menos una de cada 100 veces
   *[other] unas { $times } de cada 100 veces
}
often-hardly = menos de una de cada 100 veces
often-nearly-always = casi siempre
by-chance = Por azar
chance-three = «To Summarise», de Eugene McDonnell, cuenta el 3 inicial. Las tablas publicadas lo omiten.
chance-table = Tabla de frecuencias
chance-among = En { $digits }
chance-spoken = En { $digits }, las frecuencias del 0 al 9 son { $counts }.

followers-title = ¿Qué dígito sigue a cuál?
followers-in-counts = Primero la fila, luego la columna. El azar da cerca de { $count } por casilla: naranja es más; azul, menos.
followers-in-percent = Primero la fila, luego la columna, en porcentaje. El azar da un 1 % por casilla: naranja es más; azul, menos.
followers-repeats = Mismo dígito dos veces
followers-reading = Con dígitos aleatorios, la preferencia por ciertos saltos, como «uno más» u «otra vez el mismo», sería al menos así de grande { $often }.
runs-title = Las rachas más largas
run-at = { $length } seguidos, en la posición { $position }
runs-none = Ningún dígito sale dos veces seguidas.
runs-caption = Rachas de un mismo dígito
runs-length = Longitud
runs-found = Observadas
runs-or-more = { $length } o más
runs-usual = En otros tantos dígitos aleatorios, la racha más larga mide casi siempre entre { $low } y { $high }.
runs-too-short = Es tan corta como esta { $often }.
runs-too-long = Es tan larga como esta { $often }.
caveats-title = Lo que las pruebas no dicen
caveats =
    Una prueba puede descubrir una imitación, pero superarla no demuestra nada. Los dígitos de π las superan, y no tienen nada de aleatorios: una fórmula los determina todos.
    Los dígitos aleatorios también fallan, más o menos en una prueba de cada veinte. Si haces suficientes, siempre habrá una que dé algo raro.
    Ningún recuento dice nada de los dígitos que vienen después. No se ha demostrado que los números π, e o √2 sean normales, es decir, que todas las secuencias de dígitos de igual longitud sean igual de frecuentes.

guess-tab = ¿Cuál es π?
guess-title = ¿Cuál de estos es π?
guess-lead = Uno de estos es un tramo de los dígitos de π, y dos son impostores. Mira cada uno de las tres formas y elige.
guess-round = Ronda { $round } de { $rounds }
guess-this = { $letter } es π
guess-right = Sí, { $letter } es π.
guess-wrong = No, π es { $letter }.
guess-score = Acertaste { $right } de { $rounds }.
guess-next = Siguiente ronda
guess-to-digits = Intenta imitarlo tú, o cuenta diez millones
not-guesses = { $text } no vale: usa hasta tres de las letras A, B y C.
lens = Mirar
lens-followers = Qué sigue
lens-runs = Rachas
maker-pi = π, desde la posición { $position }.
maker-habits = Un modelo de una persona tecleando. Evita repetir y prefiere la tecla de al lado.
maker-fraction = La fracción { $fraction }. Sus dígitos no tardan en repetirse.
maker-shuffles = Los diez dígitos, mezclados una y otra vez. Las frecuencias son demasiado uniformes.
maker-chance = Dígitos aleatorios. Ninguna de estas pruebas los distingue de los de π, así que esta ronda era cuestión de suerte.

search-title = Encuentra tu cumpleaños
search-digits = Dígitos que buscar
search-feynman = Punto de Feynman
search-hint = Escribe unos dígitos o una fecha, como 14/03/15. El primer dígito ocupa la posición 0.
search-absent = { $pattern } no aparece en { $digits }.
search-first = Aparece por primera vez en la posición *{ $position }*:
search-counting = Contando las apariciones en { $digits }.
search-tally = { $count ->
    [one] Es la única aparición en { $digits }.
   *[other] Aparece { $count } veces en { $digits }.
}
search-match = Aparición { $index }: posición { $position }
search-further = { $count ->
    [1000000] Buscar en un millón de dígitos
    [10000000] Buscar en diez millones de dígitos
   *[other] Buscar en { $count } dígitos
}
search-not-a-digit = { $text } no es un dígito. Usa del 0 al 9.
search-too-long = Busca como máximo { $most } dígitos.
viewer = Los dígitos
viewer-go-to = Ir a la posición
viewer-scroll = Desplazar

## Key

key-tab = Clave
key-title = Agrupar por clave
key-chart = { $result }, por { $key }
key-chart-first = Estos son los primeros { $shown } de { $count } grupos.
figure-summary = El resumen
key-lead = Reúne las filas que tienen la misma clave y luego cuenta, suma o lista cada grupo. El histograma de π es la misma idea.
key-field = Tu tabla
key-working = Agrupando las filas…
key-examples = Los ejemplos de McDonnell
example-letters = Letras
example-accounts = Cuentas
example-digits = Dígitos de π
example-accounts-header = cuenta importe
example-digits-header = dígito
key = Clave
item-column = De
column = columna { $number }
no-such-column = La tabla no tiene columna { $number }.
function = Función
function-sum = Suma
function-mean = Media
function-least = Mínimo
function-greatest = Máximo
function-collect = Lista
function-count = Recuento
sort = Orden
sort-first = De aparición
sort-sorted = Ascendente
sort-given = Primero las claves dadas
given-keys = Claves, en orden
header = La primera fila es el encabezado
notation = Números
notation-point = 1,234.5
notation-comma = 1.234,5
skip-problems = Seguir sin estas filas
blank = en blanco
key-result = { $function } de { $column }
key-groups = { $count ->
    [one] { $count } grupo
   *[other] { $count } grupos
}
key-separator-question = Estas celdas podrían estar separadas por { $used } o por { $other }. Abajo se separan por { $used }. ¿Es correcto?
key-separator-yes = Sí, por { $separator }
key-separator-no = No, por { $separator }
key-comma-question = { $text } es ambiguo, y el resto de la tabla no lo aclara. ¿La coma separa miles o decimales?
key-point-question = { $text } es ambiguo, y el resto de la tabla no lo aclara. ¿El punto separa miles o decimales?
key-thousands = Miles: { $value }
key-decimals = Decimales: { $value }
key-mostly-words = La mayor parte de esta columna no son números. Elige otra en «{ item-column }» o cuenta las filas.
key-count-rows = Contar las filas
key-problems = { $count ->
    [one] Hay { $count } fila que no se puede usar.
   *[other] Hay { $count } filas que no se pueden usar.
}
problem-digits = Fila { $row }: el número supera el límite de { $most } dígitos.
problem-not-a-number = Fila { $row }: { $text } no es un número.
problem-notation = Fila { $row }: { $text } no usa el mismo separador decimal que los demás números.
problem-cells = Fila { $row }: tiene { $cells } celdas, más que columnas tiene la tabla.
table-empty = La tabla está vacía: no hay filas que agrupar. Escribe una clave y un valor en cada línea.
table-too-long = Se supera el límite de { $megabytes } MB por tabla.
table-too-wide = Se supera el límite de { $most } columnas. Pon cada fila en su propia línea.
table-read = { $rows ->
    [one] Se leyó { $rows } fila
   *[other] Se leyeron { $rows } filas
} de { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas, separadas por { $separator }
}.
table-header = La línea { $line } es el encabezado.
table-no-header = No hay encabezado.
table-missing = { $count ->
    [one] Se omitió { $count } valor ausente, en la línea { $line }.
   *[other] Se omitieron { $count } valores ausentes, el primero en la línea { $line }.
} Cuentan como ausentes las celdas vacías, NA, N/A, NULL y -.
table-lookalikes = { $one } y { $other } son el mismo número escrito de dos formas. Se tratan como claves distintas.
table-point = Los números llevan punto decimal, como en 1,234.5.
table-comma = Los números llevan coma decimal, como en 1.234,5.
table-currencies = { $count ->
    [one] Los importes están en { $currencies }.
   *[other] Cuidado: se mezclan { $currencies }, y no se hizo ninguna conversión.
}
table-merged = Las claves que solo difieren en mayúsculas o espacios cuentan como una.
table-means = Las medias se redondean a seis decimales más de los que tienen los datos.
sorter = El dato de cada fila va al grupo de su clave. La matriz de abajo dice lo mismo.
sorter-again = Ver otra vez
sorter-matrix = Qué fila corresponde a qué clave
sorter-too-large = En las tablas de hasta { $rows } filas y { $keys } claves también se ve cómo va cada fila a su grupo.

## The trick workshop

shelf-tab = Catálogo
shelf-title = El taller de trucos
shelf-lead = Cada truco es un guion de pocas líneas, y está demostrado que funciona haga lo que haga el espectador. Prueba uno y luego cámbialo.
shelf-write = Escribe el tuyo
shelf-change = Cámbialo: { $challenge }
shelf-effect = { $name ->
   *[baby-hummer] Cuatro cartas, mezcladas a tu gusto. La tuya acaba al revés que las demás.
    [ten-cards] Mezcla diez cartas boca arriba y boca abajo. El resultado estaba predicho.
    [royal-flush] Un revoltijo que tú empeoras se ordena solo y da la mejor mano del póker.
    [twenty-one] Piensa una carta y di tres veces solo en qué montón está.
    [twenty-seven] Tres preguntas llevan cualquier carta justo al centro.
    [gilbreath-colours] Cortas, repartes y mezclas, y cada pareja tiene una roja y una negra.
    [gilbreath-suits] Después de mezclar tú, en cada grupo de cuatro están los cuatro palos.
    [eight-faros] Ocho mezclas perfectas dejan una baraja entera como estaba.
    [monge] Una mezcla de «encima y debajo» que se deshace sola.
    [down-under] Una a la mesa, otra debajo, y la última que queda es la tuya.
}
shelf-why = { $name ->
   *[baby-hummer] Imagina las cartas en círculo. Una está al revés que las otras tres, y la tuya queda enfrente. Cortar y voltear dos mantiene eso. El final voltea dos cartas opuestas, y la que queda al revés es la tuya.
    [ten-cards] Cortar y voltear dos mantiene tantas cartas boca arriba en posiciones impares como en pares: digamos k. Al voltear las cinco posiciones pares, quedan en ellas 5 − k boca arriba, y k + (5 − k) es 5.
    [royal-flush] Los primeros volteos dejan la escalera boca arriba en posiciones impares y boca abajo en pares, y el resto, al contrario. Voltear un bloque par cambia a la vez la orientación de una carta y la paridad de su posición, así que ninguna cambia de grupo; y un corte conserva el patrón o lo invierte para todas.
    [twenty-one] Cada reparto deja solo un tercio de los lugares donde podría estar tu carta, y poner su montón en medio los centra. Los veintiún lugares pasan a ser siete, luego tres y luego uno.
    [twenty-seven] Hay tres montones y tres repartos, y 3 × 3 × 3 es 27. Cada reparto fija un dígito de la posición de tu carta, escrita en base tres, y poner el montón en medio hace que cada dígito sea el central.
    [gilbreath-colours] Los colores se alternan y, al repartir, un montón se invierte, así que las dos cartas de arriba son de distinto color. Caiga primero la que caiga, los dos montones muestran entonces el otro color. Tras dos cartas, estás como al principio.
    [gilbreath-suits] Los palos se suceden en ciclo. Al repartir, un montón lo recorre hacia atrás y el otro hacia delante, así que cuatro cartas tomadas de arriba de los montones son siempre cuatro vecinas del ciclo.
    [eight-faros] Cuenta las posiciones desde 0. Una faro exterior duplica la posición de cada carta, módulo 51, y la de abajo no se mueve. Duplicar ocho veces es multiplicar por 256, que es 5 × 51 más 1.
    [monge] La mezcla siempre mueve las cartas igual, así que recorren ciclos fijos. Con ocho cartas hay dos ciclos de cuatro.
    [down-under] En la primera pasada, todas las cartas en posición impar van a la mesa. Con ocho cartas, y luego con cuatro y con dos, la de abajo siempre está en posición par.
}
shelf-credit = { $name ->
    [baby-hummer] Truco de Charles Hudson, con la mezcla de Bob Hummer.
    [ten-cards] Truco de Bob Hummer.
    [royal-flush] Basado en Royal Hummer, de «Magical Mathematics», de Diaconis y Graham.
    [twenty-seven] Tradicional. Lo analizó Joseph Gergonne.
    [gilbreath-colours] Primer principio de Norman Gilbreath.
    [gilbreath-suits] Segundo principio de Norman Gilbreath.
    [monge] Gaspard Monge estudió esta mezcla.
   *[other] Tradicional.
}
shelf-challenge = { $name ->
   *[baby-hummer] pon «find 3» en lugar de los tres últimos movimientos. ¿Cuántos finales hay?
    [ten-cards] prueba con doce cartas y luego con nueve. ¿Qué puedes seguir prediciendo?
    [royal-flush] haz que salgan solas las dos de tréboles. ¿Qué cartas hay que voltear al principio?
    [twenty-one] reparte solo dos veces y mira cómo falla. ¿Para cuántas cartas, como máximo, bastan dos repartos?
    [twenty-seven] recoge el montón en primer o último lugar, no en segundo. ¿Puedes llevar la carta a la posición 20?
    [gilbreath-colours] pon «riffle» en lugar de «gilbreath». ¿Por qué importa repartir?
    [gilbreath-suits] coloca tres valores en ciclo y afirma «claim each 3 ranks».
    [eight-faros] usa «faro in». ¿Cuántas mezclas hacen falta ahora?
    [monge] ¿cuántas mezclas hacen falta con diez cartas? ¿Y con 52?
    [down-under] usa once cartas. ¿En qué posición está ahora la que hay que memorizar?
}
shelf-patter = { $name ->
   *[baby-hummer]
        Baby Hummer
        Mira la carta de abajo y memorízala.
        Pasa abajo la carta de arriba.
        Voltea la que ha quedado arriba.
        Ahora mezcla: corta por donde quieras y voltea dos, cuantas veces quieras.
        Tres últimos movimientos, y yo no he visto ni una carta.
        Una carta está al revés que las demás. Es la tuya.
    [ten-cards]
        Justo cinco
        He escrito un número. Corta y voltea dos hasta que te canses.
        Revuélvelas aún más: voltea una de cada dos.
        Cuenta las que están boca arriba. Yo había escrito cinco.
    [royal-flush]
        Escalera real
        Qué revueltas están estas cartas.
        Revuélvelas a tu manera. Corta y voltea cualquier número par.
        Repártelas volteando una de cada dos.
        Hay cinco cartas al revés, y son la mejor mano del póker.
    [twenty-one]
        El truco de las 21 cartas
        Piensa una carta cualquiera.
        Reparto tres montones. Dime solo en cuál está tu carta.
        Cuenta hasta la undécima carta.
    [twenty-seven]
        El truco de las 27 cartas
        Piensa una carta cualquiera. La llevaré justo al centro.
        ¿En qué montón está?
        ¿Y ahora?
        Una última vez.
        Trece por encima y trece por debajo.
    [gilbreath-colours]
        Rojas y negras
        Corta por donde quieras.
        Reparte cuantas quieras y mézclalas con el resto a la americana, tan mal como quieras.
        Tómalas de dos en dos. Cada pareja tiene una roja y una negra.
    [gilbreath-suits]
        Una de cada palo
        Corta por donde quieras.
        Reparte unas cuantas y mézclalas con el resto a la americana. No hay dos personas que lo hagan igual.
        Tómalas de cuatro en cuatro. En cada grupo hay picas, corazones, tréboles y diamantes.
    [eight-faros]
        Ocho mezclas perfectas
        Corta justo por la mitad e intercala las mitades carta a carta. Hazlo ocho veces.
        Ocho mezclas, y no se ha movido ni una carta.
    [monge]
        La mezcla de Monge
        Pasa las cartas a la otra mano de una en una: encima, debajo, encima, debajo.
        Cuatro buenas mezclas, y están igual que al principio.
    [down-under]
        La mezcla australiana
        Corta por donde quieras.
        Mira la carta de abajo.
        Deja una en la mesa y pasa otra debajo, hasta que no te quede ninguna.
        La última que tuviste en la mano está arriba. Es la tuya.
}

trick-title = Prueba un truco
trick-deck = El paquete, desde arriba
trick-change = Cambiarlo
trick-reveal = Revelar
trick-once-more = Una vez más
trick-enough = Ya está
trick-way = Opción { $number }
trick-way-starting = { $number }: { $start }
trick-drop-first = Soltar de la fila 1
trick-drop-second = Soltar de la fila 2
trick-riffle-the-rest = Mezclar el resto
trick-which-pile = ¿En qué montón está tu carta? Cada fila es un montón.
trick-look-again = Mira otra vez: no está en ese.
trick-pile = Montón { $number }
trick-choose = Elige por mí
trick-next-step = Siguiente paso
trick-play-on = Continuar
trick-noted = Memoriza: { $card }.
trick-holds = En efecto, { $claim }.
trick-broken = Salió mal. Se afirmaba que { $claim }.
run-misfit = La elección { $number }, { $text }, no encaja en ese punto del guion.
move-reverse = Contar { $count } invirtiendo
move-note = Mirar la posición { $position }
move-riffle = Separar { $count } y mezclar
move-gilbreath = Repartir { $count } y mezclar
move-piles = { $count ->
    [one] Repartir { $count } montón
   *[other] Repartir { $count } montones
}
move-flip = Voltear en { $positions }
move-flip-odds = Voltear las posiciones impares
move-flip-all = Voltear cada carta
move-faro-out = Faro exterior
move-faro-in = Faro interior
move-monge = Encima y debajo
move-milk = Mezcla alfa
move-down-under = Mezcla australiana
move-find = Saltar el hueco
claim-up = { $count ->
    [0] no hay ninguna carta boca arriba
    [one] hay exactamente { $count } carta boca arriba
   *[other] hay exactamente { $count } cartas boca arriba
}
claim-alone = la carta memorizada está al revés que las demás
claim-at = la carta memorizada está en la posición { $position }
claim-apart = { $count ->
    [one] una carta ({ $cards }) está al revés que las demás
   *[other] { $count } cartas ({ $cards }) están al revés que las demás
}
claim-colours = ningún grupo de { $size } repite color
claim-suits = ningún grupo de { $size } repite palo
claim-ranks = ningún grupo de { $size } repite valor
claim-as-dealt = el paquete está como al principio
invariant-chessboard = las cartas elegidas miran hacia un lado en las posiciones impares y hacia el otro en las pares, y las demás, al contrario
invariant-gap = { $gap ->
    [0] hay tantas cartas boca arriba en posiciones impares como en pares
   *[other] los recuentos de cartas boca arriba en posiciones impares y en pares difieren en { $gap }
}

proof-working = Probando todas las elecciones…
proof-proved = Demostrado: siempre funciona.
proof-no-claim = Aún no hay ninguna afirmación que demostrar.
proof-fails = Puede fallar.
proof-undecided = Sin decidir.
proof-listing = Se probaron todas las elecciones que puede hacer un espectador.
proof-outcomes = { $count ->
    [one] Hay { $count } resultado posible.
   *[other] Hay { $count } resultados posibles.
}
proof-merging = Tomando como iguales las cartas que ninguna afirmación distingue, se comprobaron todos los paquetes en cada línea: { $cases } en total.
proof-walking = Tomando como iguales las cartas que ninguna afirmación distingue, { $cases ->
    [one] hay { $cases } paquete antes de la última mezcla americana.
   *[other] hay { $cases } paquetes antes de la última mezcla americana.
} Cada mezcla se siguió carta a carta.
proof-counting = Solo importa qué tipos de carta hay en las posiciones impares y en las pares. { proof-cases }
proof-invariant = Por mucho que se mezcle, { $invariant }. { proof-cases }
proof-cases = { $cases ->
    [one] Queda { $cases } caso, y en él funciona.
   *[other] Quedan { $cases } casos, y funciona en todos.
}
proof-limit = La búsqueda llegó a su límite sin hallar una demostración ni un fallo. Prueba con menos cartas o deja la mezcla americana para el final.
proof-broken = { $moves ->
    [0] Sin ningún movimiento,
    [one] Tras { $moves } movimiento,
   *[other] Tras { $moves } movimientos, y no menos,
} el paquete puede quedar así. La línea { $line } afirma que { $claim }.
proof-packet = El paquete que contradice la afirmación
proof-watch = Ver cómo falla
invention-found = El hueco se puede rellenar.
invention-impossible = El hueco no se puede rellenar.
invention-none = Se descartaron todas las secuencias de cortes y volteos hasta esa longitud. Permite más movimientos o cambia el truco.
invention-limit = { $moves ->
    [0] La búsqueda llegó a su límite.
    [one] La búsqueda llegó a su límite. El truco necesita ahí al menos un movimiento.
   *[other] La búsqueda llegó a su límite. Nada funciona con menos de { $moves } movimientos.
}
invention-nothing = El truco funciona sin ningún movimiento ahí.
invention-remove = Quitar el hueco
invention-all = { $count ->
    [one] Hay una sola solución de longitud mínima, { $moves }. Tócala para usarla.
   *[other] Hay { $count } soluciones de longitud mínima, { $moves }. Toca una para usarla.
}
invention-some = { $count ->
    [one] Aquí tienes { $count } solución de longitud mínima, { $moves }; puede haber más. Tócala para usarla.
   *[other] Aquí tienes { $count } soluciones de longitud mínima, { $moves }; puede haber más. Toca una para usarla.
}

write-tab = Escribir
write-title = Escribe un truco
write-lead = Di qué se hace con las cartas y qué afirmas. Parlour prueba todas las elecciones que podría hacer un espectador.
write-field = El guion
write-after-line = Tras la línea { $line }
write-fault-at = Hay que arreglar la línea { $line }.
write-perform = Hacer el truco
write-reference-title = Las palabras
write-reference-caption = Una cantidad puede ser un número, 2..5, any (cualquiera), any even (cualquier par), top (arriba) o bottom (abajo). Cuando hay opciones, elige el espectador.
statement = Instrucción
write-reference =
    cards 10, cards AS 2H | El paquete, boca abajo y desde arriba (C es ♣, D es ♦, H es ♥ y S es ♠)
    title, say | El resto de la línea es el título, o la charla
    cut 2 | Pasa abajo las dos de arriba
    turn 2 | Voltea juntas las dos de arriba
    reverse 3 | Cuenta tres invirtiendo su orden y las devuelve
    flip 1 4, flip evens | Voltea cartas en su sitio (evens: las pares); también odds (impares) y all (todas)
    note bottom | Esa carta pasa a ser la memorizada
    riffle 5 | Separa cinco y las mezcla con el resto a la americana
    gilbreath 5 | Reparte cinco en un montón y las mezcla con el resto a la americana
    faro out, faro in | Una mezcla perfecta, exterior o interior
    monge, milk, down-under | Encima y debajo; la de arriba y la de abajo juntas; una a la mesa y otra debajo
    piles 3 | Reparte tres montones y los recoge; también piles 3 backwards y piles 3 noted 2
    repeat 3 … end | Tres veces; con any, cuantas quiera el espectador
    either … or … end | El espectador elige una rama
    find 3 | Hasta tres cortes y volteos, que inventa Parlour
    claim 5 up | Afirma que hay cinco boca arriba. También: noted alone, noted at 11, apart 1 2, each 2 colours, each 4 suits, each 13 ranks, as dealt
builder = Añadir un movimiento tras la línea marcada
builder-any = Cualquiera
builder-any-even = Cualquier par
builder-cut = Cortar
builder-turn = Voltear
builder-note = Memorizar
builder-remove = Quitar la línea { $line }
builder-moves = Añadir una mezcla o un reparto
builder-reverse = Contar invirtiendo
builder-riffle = Mezcla americana
builder-gilbreath = Repartir y mezclar
builder-piles = Repartir montones
builder-structure = Añadir una repetición, una elección o charla
builder-mix = Mezcla libre
builder-repeat = Tres veces
builder-repeat-any = Las veces que quiera
builder-either = Una cosa u otra
builder-say = Charla
builder-patter = Fíjate bien.
builder-find = Un hueco para que lo rellene Parlour
builder-claims = Afirmar que…
saved-name = Guardarlo en este dispositivo como
saved-no-name = Primero escribe un nombre.
saved-title = Tus trucos
saved = Se guardó { $name }.
saved-replaced = Se guardó sobre la versión anterior de { $name }.
saved-unreadable = No se pudo leer el almacenamiento de este navegador, así que no se cambió nada. Tu guion sigue en el enlace.
saved-deleted = Se eliminó { $name }.

script-unknown = { $text } no es una palabra del lenguaje. Cada línea empieza con una como cut, turn, repeat o claim.
script-misspelt = Aquí no se reconoce { $text }. ¿Querías decir { $nearest }?
script-malformed = Escríbelo como { $example }.
script-extra = { $text } está después del final de la instrucción. Pon cada instrucción en su propia línea.
script-out-of-range = { $text } no vale aquí. Escribe un número entre { $least } y { $most }.
script-no-packet = Di primero qué cartas hay, por ejemplo con «cards 10».
script-second = Un guion solo lleva un { $word }.
script-not-in-packet = { $text } no está en el paquete.
script-twice = { $text } está dos veces.
script-odd-faro = Una faro necesita un paquete par, no de { $size } cartas.
script-never-noted = No es seguro que aquí ya haya una carta memorizada. Añade «note» antes, fuera de toda elección.
script-unnamed = Las cartas numeradas no tienen color, palo ni valor. Di cuáles son, como en «cards AS 2H».
script-unclosed = A este { $word } le falta su «end».
script-stray = Este { $word } no pertenece a ningún «repeat» ni «either».
script-one-branch = A este «either» le falta su «or».
script-aimless = «find» necesita una afirmación («claim») como objetivo.
script-too-long = El guion supera el límite de { $most } bytes.
script-too-deep = Se supera el límite de { $most } bloques anidados.
script-too-many = Con las repeticiones desarrolladas, el guion supera el límite de { $most } instrucciones.

## Hand-ins

hand-in-link = Para entregarlo, envía este enlace a tu docente
hand-in-note = El enlace contiene lo que hiciste, y el resultado se recalcula al abrirlo. Sirve para practicar, y no impide hacer trampa.
hand-in-no-task = El enlace no tiene semilla ni objetivo, así que no se puede saber cuál era la tarea.
outcome-not-reached = Los movimientos no alcanzan el objetivo.
outcome-answered = Aciertos: { $right } de { $hands }.
outcome-unfinished = La ronda está sin terminar.
outcome-cracked = Descifrado en { $predictions } intentos, { $hints ->
    [0] sin pistas.
    [one] con { $hints } pista.
   *[other] con { $hints } pistas.
}
outcome-not-cracked = El código está sin descifrar.
task = Tarea
task-crack = Descifra el código: { $level }, semilla { $seed }
task-game = Alcanzar { $target }
task-practice = { $role }, { $convention }, semilla { $seed }, manos { $first } a { $last }

## For teachers. In an activity and its answer, each line is a paragraph.

teach-tab = Docentes
teach-title = Enseña con Parlour
teach-lead = Cada actividad dura unos veinte minutos, con teléfonos o portátiles. El enlace para estudiantes oculta la respuesta. En el proyector se avanza con un presentador inalámbrico o con las flechas.
activity-students = Enlace para estudiantes
activity-projector = Proyector
activity-hand-out = Repartirla: código QR y enlace
activity-explain = Explicarla en el proyector
pigeonholes-title = ¿Dónde se esconde el mensaje?
pigeonholes =
    Haz el truco de las cinco cartas, con el teléfono en manos de un estudiante. Luego pregunta cómo cuatro cartas, que tienen 24 órdenes, pueden señalar una de 48.
    Por parejas, eligen manos para dárselas a Esme y buscan el factor dos que falta.
pigeonholes-answer =
    El ayudante también elige qué carta ocultar. Por el principio del palomar, dos de las cinco cartas son del mismo palo, y una de ellas está como mucho seis pasos después de la otra. Las otras tres cartas tienen seis órdenes.
    Para ampliar: ¿por qué la baraja más grande posible es de 124?
cracking-title = Descifra el código
cracking =
    Esme tiene una nueva regla secreta, la misma para toda la clase. Ordena sus manos y diseña experimentos: ¿cuál es la mano más sencilla que pone a prueba tu idea?
    Con cinco aciertos seguidos queda descifrada y se obtiene un enlace de entrega. El enlace para estudiantes no tiene pistas, así que dalas de una en una desde el enlace que hay en «Respuesta».
cracking-answer =
    La { $place } carta es del palo de la oculta. Las otras tres, como pequeña (S), mediana (M) y grande (L) según su valor, indican cuántos pasos avanzar desde ella, de 1 a 6: { $orders }.
    Para ampliar: prueba el nivel Difícil. ¿Cuál es el mínimo de experimentos para determinar la tabla?
race-title = Carrera hacia la quinta carta
race =
    Cuando la clase ya conoce el método, todos buscan la carta oculta de las mismas cinco manos, y solo se les dice si está bien o mal.
    Cada estudiante termina con un enlace de entrega.
race-answer =
    La tercera carta indica el palo. Las otras tres, como pequeña (S), mediana (M) y grande (L), indican cuántos pasos avanzar desde ella: SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6.
    Para ampliar: haz de ayudante, que es más difícil. ¿Por qué?
invariants-title = Demuestra que es imposible
invariants =
    En el juego de Hummer, todos empiezan con el mismo objetivo de seis cartas y pueden entregar sus movimientos. ¿Quién necesita menos?
    Luego se juega con otros objetivos. Cuando alguien diga que uno es imposible, pregúntale cómo puede saberlo sin probarlo todo.
invariants-answer =
    Para cada carta, suma su número, su posición y 1 si está boca arriba. Un volteo conserva la paridad de cada suma, y un corte las conserva todas o las cambia todas. Así que un objetivo solo es alcanzable si sus sumas son todas impares o todas pares.
    Para ampliar: ¿qué falla con cinco cartas?
mending-title = Rompe un truco y luego arréglalo
mending =
    El taller se abre con un truco de diez cartas que siempre funciona. Cambia una línea para que falle e intercámbialo con quien tengas al lado, que debe arreglarlo sin deshacer ese cambio.
    Luego averigua cuánta libertad más se le puede dar al espectador. ¿Qué tamaños de paquete funcionan? ¿Y qué volteos?
mending-answer =
    Funciona cualquier paquete par, con la mitad boca arriba, y también voltear cualquier número par. En ambos casos sigue habiendo tantas cartas boca arriba en posiciones impares como en pares. Un paquete impar o un volteo impar rompen ese invariante.
    Para ampliar: pon «find 2» antes de la afirmación de un truco roto y mira si Parlour puede arreglarlo.
geometry-title = Construye la baraja más grande
geometry =
    Con tres letras por carta, dos cartas cualesquiera deben compartir exactamente una, y ninguna letra puede estar en todas. Añade cartas a las dos que se dan hasta que no quepan más.
    Predice el tamaño con cuatro símbolos por carta, y luego con ocho.
geometry-answer =
    Cada uno de los k símbolos de una carta está como mucho en otras k − 1 cartas, así que hay como mucho k(k − 1) + 1 cartas: 7, 13 y 57.
    Para ampliar: imprime una baraja con el vocabulario de esta semana.
randomness-title = ¿Qué aspecto tiene el azar?
randomness =
    Estima cuánto se alejará del 10 % la barra más alta con 100 dígitos, con 10.000 y con un millón. Luego compruébalo. ¿Cuál es la regla?
    Pide que cada cual busque su cumpleaños, primero con cuatro dígitos y luego con seis.
randomness-answer =
    Con cien veces más dígitos, las barras quedan unas diez veces más cerca del 10 %.
    Para ampliar: ¿demuestra eso que los dígitos son aleatorios?
faking-title = ¿Sabes imitar el azar?
faking =
    Cada cual teclea cien dígitos, tan al azar como pueda, sin mirar los gráficos. ¿Quién tiene las frecuencias más igualadas?
    Ahora compara la cuadrícula y las rachas con las de π. ¿Qué delata a una persona? Luego juega a «¿Cuál de estos es π?».
faking-answer =
    Las frecuencias rara vez delatan a alguien; el orden, sí. En cien dígitos aleatorios, unos diez repiten el anterior, y más de la mitad de las veces salen tres iguales seguidos. La gente evita las dos cosas y prefiere las teclas vecinas.
    Para ampliar: π supera todas estas pruebas. ¿Es por eso aleatorio?
groups-title = El mes sin cumpleaños
groups =
    Reúne en una hoja de cálculo el mes de nacimiento de cada estudiante y lo que tarda en llegar a clase, y pega los datos. Predice el recuento y la media de cada mes.
    ¿Cuánto debería valer la suma de un mes en el que no nació nadie? ¿Y la media?
groups-table =
    mes,minutos
    mayo,20
    junio,35
    mayo,10
groups-months = abril,mayo,junio
groups-answer =
    La suma es 0, y no hay media. Para verlo, elige «{ sort-given }» y escribe los doce meses.
    Para ampliar: ¿en qué sentido es el histograma de π la misma operación?

marking-title = Corrige las entregas
marking = Quien gana el juego de Hummer, descifra el código o termina una ronda de «Práctica» con semilla recibe un enlace. Pega aquí los enlaces de la clase. Cada uno se reproduce, y nada sale de este dispositivo.
marking-field = Un nombre y un enlace en cada línea
marking-honest = Sirve para practicar, y no impide hacer trampa. La puntuación no se puede escribir a mano, pero un estudiante puede copiar el enlace de otro, repetir el intento o consultar la respuesta.
marking-no-link = No hay ningún enlace a Parlour para este nombre.
marking-not-a-hand-in = El enlace no lleva a una página con entregas.
marking-unnamed = Sin nombre, línea { $line }
marking-too-long = Se supera el límite de { $megabytes } MB y { $most } entregas. Pega las clases de una en una.
marking-tasks-differ = Estas entregas son de { $count } tareas distintas. Comprueba que cada estudiante hizo la que pediste.

embedding-title = Pon una demo en tus apuntes
embedding-steps =
    Abre una demo y déjala como quieres que la encuentren tus lectores. Si tienes un ejemplo resuelto, haz sus movimientos.
    Elige *Compartir*. Desmarca *Respuestas* para ocultarlas, y *Texto* y *Ajustes* para dejar solo una figura interactiva. La vista previa muestra lo que verán los lectores.
    Copia un fragmento de código y pégalo en tus apuntes. En una plataforma educativa, usa la vista HTML del editor.
embedding-which = Usa el elemento siempre que se permitan scripts: se ajusta a su contenido, sigue el tema de tu página y emite un evento «parlour.result» cuando un lector termina. El marco HTML funciona en los demás sitios, con altura fija. Los dos se imprimen con los apuntes.
embedding-figures = Para diapositivas, LaTeX y exámenes, «Compartir» también guarda las cartas, los relojes, los planos y los gráficos como SVG o PNG.
embedding-by-hand = Escribir enlaces a mano
embedding-parameters = Cada uno es también un atributo del elemento
embedding-answers = Oculta las explicaciones, las pistas y las soluciones, y sus enlaces
embedding-bare = Omite títulos y texto, y tamaños y opciones
embedding-only = Muestra solo estas partes
embedding-step = Un ejemplo resuelto, listo para seguirlo paso a paso
embedding-seed = Da a todos el mismo reparto
embedding-theme = Combina con apuntes de fondo oscuro
embedding-big = Llena la pantalla del proyector
embedding-lesson = Una lección entera hecha así, para copiar de ella
parameter = Parámetro
effect = Efecto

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
