### This Spanish translation is model-made, and has not been checked by native speakers.
### The English files, in locales/en, explain the messages.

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
stage = Escenario
stage-bad-link = No se pudo usar una parte de este enlace. Sal del escenario para ver cuál.
moves-too-many = Se supera el límite de { $most } movimientos.
game-reached = { $moves ->
    [one] Alcanzado en { $moves } movimiento.
   *[other] Alcanzado en { $moves } movimientos.
}
how-many = Cantidad
function-count = Recuento
sort-given = Primero las claves dadas
saved = Se guardó { $name }.
saved-replaced = Se guardó sobre la versión anterior de { $name }.
saved-deleted = Se eliminó { $name }.
name-too-long = Un nombre puede tener hasta { $most } caracteres.
library-no-name = Primero escribe un nombre.
library-open = Abrir
library-copy = Copiar
library-rename = Renombrar
library-new-name = Nuevo nombre
library-count = ({ $count } en este dispositivo)
library-copied = Se copió { $name } como { $copy }.
library-renamed = { $name } se llama ahora { $new }.
library-name-taken = El nombre { $name } ya está en uso. Elige otro.
library-removed = Eliminado hace poco
library-was-deleted = eliminado
library-was-overwritten = sobrescrito
library-was-a-draft = sin guardar
library-bring-back = Recuperar
library-restored = Se recuperó { $name }.
library-set-aside = Lo que tenías antes está en «Eliminado hace poco».
library-gone = Eso ya no está en este dispositivo.
library-refused = El almacenamiento de este navegador está lleno o desactivado, así que no se guardó ni se cambió nada. Conserva un enlace o un archivo.
library-unreadable = No se pudo leer lo que hay guardado, así que no se cambió nada.
library-has-unreadable = No se pudo leer parte de lo que guardaste. Está dañada o es de un Parlour más reciente, y se ha dejado como estaba.
effect = Efecto
header = La primera fila es el encabezado
column = columna { $number }

## The pages’ tabs and titles

perform-title = El truco de las cinco cartas
mind-title = Esme te lee la mente
crack-title = Descifra el código
decode-title = Encuentra la quinta carta
how-title = Cómo funciona el truco
practice-title = Practica el truco
kleber-title = El truco con 124 cartas
explore-title = Corta y voltea dos
baby-title = Baby Hummer
ten-title = El truco de las diez cartas
royal-title = Royal Hummer
game-title = Alcanza el objetivo
solve-title = Encuentra los movimientos
pairs-title = Un símbolo en común
check-title = Revisa una baraja
make-title = Crea tu propia baraja
play-title = Encuentra la coincidencia
plane-title = Las cartas son rectas
pi-title = Los dígitos de π
guess-title = ¿Cuál de estos es π?
key-title = Agrupar por clave
shelf-title = Elige un truco
trick-title = Prueba un truco
write-title = Escribe un truco
learn-title = Aprende un truco
shuffles-title = La mesa de mezclas
teach-tab = Docentes
tab-watch = Mirar
tab-look = Mirar
tab-choose = Elegir
tab-guess = Adivinar
tab-try = Probar
tab-play = Jugar
tab-why = Por qué
tab-learn = Aprender
tab-perform = Actuar
tab-own-trick = Tu truco
tab-write = Escribir
tab-make = Crear
tab-own-table = Tus datos
way-on = ¿Y ahora?
contents-title = Todas las páginas
watch-title = Mira el truco de las cinco cartas
about-home = Piensa en una carta y Esme la adivina.
about-contents = Todo Parlour en una sola lista.
about-teach = Clases, actividades breves y demos para tus apuntes.
about-lesson = Paso a paso, tal como la ve un alumno.
about-plan = Tiempos, qué decir, respuestas y una ficha.
about-watch = El mago ve cuatro cartas y adivina la quinta.
about-perform = Preséntalo: tú eres el mago y el teléfono es tu ayudante.
about-mind = Preséntalo al revés: el teléfono adivina la carta.
about-crack = ¿Puedes descubrir el secreto por tu cuenta?
about-decode = Toca cuatro cartas y mira a cuál señalan.
about-how = El secreto, paso a paso.
about-practice = Gana soltura para hacérselo a tus amigos.
about-kleber = El mismo truco funciona con una baraja mucho mayor.
about-explore = Mezcla tú las cartas. ¿Qué no cambia nunca?
about-baby = Mezcla cuatro cartas a tu gusto y la tuya acaba destacando.
about-ten = Predice el final de una mezcla libre, o diseña el tuyo.
about-royal = Veinte cartas revueltas acaban en escalera real.
about-game = Un reto: iguala las cartas, o descubre que no se puede.
about-solve = Elige un patrón y mira los movimientos que lo forman.
about-why = Lo que la mezcla no puede cambiar, y su demostración.
about-pairs = Elige dos cartas. Solo un dibujo está en las dos.
about-check = Comprueba tu propia baraja y arréglala.
about-make = Imprime una baraja con tus palabras o tus fotos.
about-play = Juega contra el reloj o contra un amigo.
about-plane = Mira por qué dos cartas siempre coinciden en un dibujo.
about-shelf = Elige otro truco que funciona solo.
about-trick = Haz de espectador, en la pantalla o con cartas de verdad.
about-write = Inventa un truco y averigua si siempre funciona.
about-learn = Qué hacer y decir, y un ensayo.
about-shuffles = Repite una mezcla hasta que vuelva el orden.
about-pi = Cuenta hasta diez millones de dígitos, o intenta falsificarlos.
about-guess = ¿Distingues π de un impostor?
about-key = La forma de contar los dígitos sirve para cualquier tabla.
teach-title = Enseña con Parlour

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
storage-unreadable = No se pudo leer algo que este navegador había guardado. Está dañado o es de un Parlour más reciente, y se ha dejado como estaba. Sus cambios duran solo hasta que se cierre la página.
footer-credits = Sin cuentas ni rastreo: lo que escribes se queda en este dispositivo. Basado en artículos de Eugene McDonnell, Richard Smith y Neeldhara Misra, y en una entrada de blog sobre Spot It. { pictures-credit }
open-in-parlour = Abrir en Parlour
no-page-title = Esa página no existe
no-page = No hay ninguna página llamada { $path }.
no-page-link = Ver todas las páginas

big = Para proyector
full-screen = Pantalla completa, para proyector
leave-projector = Salir del tamaño de proyector
way-back = ← Volver a «{ $title }»

share = Compartir
share-show = Mostrar
share-parts = Elegir parte por parte
share-alone = Mostrar una sola parte
share-all-ticked = No: todas las marcadas
share-start = Empezar
start-as-it-is = Tal como está
start-stepping = Movimiento a movimiento
start-afresh = Desde cero
share-preview = Vista previa de la demo insertada
share-preview-size = En unos apuntes de { $width } px de ancho, mide { $height } px de alto:
share-element = Elemento
share-copy-element = Copiar elemento
figure = Figura
figure-cards = Las cartas
figure-failed = Este navegador no pudo dibujar la figura. Prueba con el otro formato.
save-svg = Guardar como SVG
save-png = Guardar como PNG
share-title = Comparte esta página
share-more = Insertarla, elegir sus partes o guardar una figura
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
part-set-up = Preparación
part-patter-and-steps = Qué decir y hacer
part-rehearsal = Ensayo
part-crib = Chuleta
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
part-lessons = Las lecciones
part-plan = Tiempos y respuestas
part-embedding = Guía para insertar demos

## Links and typed values

link-refused = No se usó el parámetro «{ $name }» del enlace. { $cause }
not-a-choice = { $text } no es una opción válida. Elige entre { $values }.
count-range = Escribe un número entero entre { $least } y { $most }.
count-not-whole = { $text } no es un número entero. { $advice }
count-negative = { $text } es negativo. { $advice }
count-too-small = { $text } es demasiado pequeño. { $advice }
count-too-large = { $text } es demasiado grande. { $advice }

## Home

home-title = Las matemáticas de los trucos y los juegos de cartas
home-lead = Aquí todos los trucos son matemáticas. Mira uno, pruébalo, entiende por qué funciona y hazlo tuyo.
home-perform = Presentar ya el truco de las cinco cartas
home-esme = Adivina la quinta carta
home-esme-blurb = Ves cuatro cartas y sabes cuál es la quinta. Mira cómo se hace y luego hazlo tú.
home-hummer = Mezcla cuanto quieras
home-hummer-blurb = Corta la baraja y voltea dos cartas, una y otra vez. Hay algo que nunca cambia.
home-trick = Trucos que funcionan solos
home-trick-blurb = Prueba los clásicos o escribe el tuyo en una docena de líneas. Parlour demuestra que siempre funciona.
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
joker = comodín
picker = Las 52 cartas. Muévete por ellas con las flechas.
picker-card = { $rank ->
    [1] { $index }, { $card }
    [11] { $index }, { $card }
    [12] { $index }, { $card }
    [13] { $index }, { $card }
   *[other] { $index } de { $suit }
}
cards-unknown = { $text } (carta { $place }) no es una carta. Escribe un valor y un palo, como 5♠, 10H o reina de diamantes.
cards-repeated = { $text } se repite: esa carta, { $card } ({ $code }), está dos veces.
cards-joker = La carta { $place } es un comodín. Quita los comodines y saca otra carta.
cards-wrong-count = { $found ->
    [one] Hay { $found } carta, y el número exacto debe ser { $wanted }.
   *[other] Hay { $found } cartas, y el número exacto debe ser { $wanted }.
}

## A packet of cards

top = arriba
face-down = boca abajo
card-face-up = { $card }, boca arriba
card-face-down = { $card }, boca abajo
card-at = Posición { $position }: { $card }
nothing-moved = No se movió nada
cut = Cortar { $count }
turn = Voltear { $count }
turn-two = Voltear dos
flip = Voltear
flip-position = Voltear la posición { $position }
flip-every-second = Voltear una de cada dos
carry = Llevar de la posición { $from } a la { $to }
one-card-fewer = Una carta menos
one-card-more = Una carta más
move-left = A la izquierda
move-right = A la derecha
xray = Rayos X
circle = Círculo
perform-speak = En voz alta
tau-label = τ { $tau }

## Users' text and files

open-file = Abrir un archivo
source-hint = Escribe, pega o suelta aquí un archivo
source-kept = No cabe en un enlace, así que se guarda en este navegador. Safari puede borrarlo tras una semana sin visitas.
source-save = Guardar una copia
source-not-kept = El texto no cabía en un enlace y no está en este dispositivo.
images-not-kept = Un enlace no lleva imágenes, y estas no están en este dispositivo. Un archivo de baraja sí las lleva.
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
file-encoding = Codificación
file-hidden-rows = { $count ->
    [one] Se omitió { $count } fila oculta. Para usarla, muéstrala en la hoja y guarda de nuevo.
   *[other] Se omitieron { $count } filas ocultas. Para usarlas, muéstralas en la hoja y guarda de nuevo.
}
file-hidden-columns = { $count ->
    [one] Se omitió { $count } columna oculta.
   *[other] Se omitieron { $count } columnas ocultas.
}
file-uncalculated = { $count ->
    [one] La fórmula de la fila { $row } no tiene resultado guardado. Abre el archivo en una hoja de cálculo y guárdalo de nuevo.
   *[other] { $count } fórmulas no tienen resultado guardado, la primera en la fila { $row }. Abre el archivo en una hoja de cálculo y guárdalo de nuevo.
}
file-only-values = Este tipo de archivo solo da sus valores: 50 % llega como 0.5 y las filas ocultas cuentan. Si importa, guárdalo como .xlsx o pega las celdas.
skipped-titles = Se omitió por ser un título: { $lines }.
so-many-more = { $count } más
saving = Preparando el archivo…
try-again = Reintentar
work-cancelled = Cancelado. Tu texto sigue como lo dejaste.
work-cannot-start = No se pudo descargar o iniciar la parte de Parlour que hace esto. Revisa la conexión y vuelve a intentarlo.
work-out-of-memory = Este dispositivo se quedó sin memoria. Prueba con menos datos.
save-csv = Guardar como CSV
export-fold = Guardar o exportar
read-another-way = Leer de otra forma
work-it-out = Detectar
skip-lines = Líneas de título que omitir
match-case = Distinguir mayúsculas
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

## Hand-ins

hand-in-link = Para entregarlo, envía este enlace a tu docente
hand-in-note = El enlace contiene lo que hiciste, y el resultado se recalcula al abrirlo. Sirve para practicar, y no impide hacer trampa.
hand-in-no-task = El enlace no dice qué reparto ni qué objetivo se propuso.
outcome-not-reached = Los movimientos no alcanzan el objetivo.
outcome-rightly-impossible = Declarado imposible con razón.
outcome-wrongly-impossible = Declarado imposible, pero se puede.
outcome-built = Una baraja completa de { $cards } cartas.
outcome-not-built = No es una baraja completa.
outcome-followed = { $right } de { $checks } puntos.
outcome-open = { $count ->
    [one] Falta { $count } paso.
   *[other] Faltan { $count } pasos.
}
task-deck = Construir una baraja completa de { $size } símbolos por carta
marking-no-rule = El enlace no fija una regla, así que no se sabe qué se pidió.
task-from = De quien hizo este enlace
task-field = Una pregunta para mostrar sobre la demo
task-too-long = La pregunta supera el límite de { $most } caracteres.
lesson-page = Una lección
lesson-plan = Plan de la lección
outcome-answered = Aciertos: { $right } de { $hands }.
outcome-unfinished = La ronda está sin terminar.
outcome-cracked = Descifrado en { $predictions } intentos, { $hints ->
    [0] sin pistas.
    [one] con { $hints } pista.
   *[other] con { $hints } pistas.
}
outcome-not-cracked = El código está sin descifrar.
