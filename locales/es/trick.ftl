## The trick workshop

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
trick-deck = El paquete, desde arriba
trick-change = Cambiarlo
trick-reveal = Revelar
trick-once-more = Una vez más
trick-enough = Ya está
trick-way = Opción { $number }
trick-way-starting = { $number }: { $start }
trick-riffle-the-rest = Mezclar el resto
trick-which-pile = ¿En qué montón está tu carta?
trick-answer = Respuesta: { $answer }
trick-named = Es { $secret }.
trick-stuck = El truco no puede seguir: { $cause }.
trick-look-again = Mira otra vez: no está en ese.
trick-pile = Montón { $number }
pile-name = { $name ->
    [hand] mano
    [left] izquierda
    [middle] centro
    [right] derecha
    [table] mesa
    [pocket] bolsillo
    [aside] aparte
    [clock] reloj
    [mine] mía
    [yours] tuya
   *[other] { $name }
}
trick-drop-first = Soltar del montón 1
trick-drop-second = Soltar del montón 2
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
move-deal = Repartir { $count }: { $piles }
move-deal-up = Repartir { $count } boca arriba: { $piles }
move-put-on = Poner { $count } sobre { $pile }
move-put-under = Poner { $count } debajo de { $pile }
move-gather = Recoger { $piles }
move-bury = Meter { $count } en medio
move-discard = Descartar { $count }
move-shuffle = Barajar
move-pick = Elegir { $count }
move-in-pile = { $pile }: { $move }
choice-falls = { $move }. Caen en { $positions }
choice-depth = { $move }, bajo { $depth }
choice-gives = { $move }: { $cards }
value-red = rojo
value-black = negro
value-order = contando desde la más baja: { $places }
value-groups = por palo, en los grupos { $groups }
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
claim-that = se cumple { $condition }
found-up = { $count ->
    [one] hay { $count } carta boca arriba
   *[other] hay { $count } cartas boca arriba
}
found-alike = { $cards } están en un mismo grupo
found-facing = { $count ->
    [one] la carta marcada está al revés
   *[other] las { $count } cartas marcadas están al revés
}
found-moved = { $count ->
    [one] { $count } carta no está como al principio
   *[other] { $count } cartas no están como al principio
}
found-is = { $source } es { $value }
mishap-too-few = hacen falta { $needs } de { $pile }, que tiene { $has }
mishap-too-small = un número da { $number } y debe ser al menos { $least }
mishap-empty-range = no hay ningún número que elegir de { $least } a { $most }
mishap-by-zero = se divide entre cero
mishap-too-large = un número supera el límite de { $most }
mishap-odd-faro = una faro necesita un número par de cartas, y hay { $size }
mishap-no-such-place = no hay un lugar { $place } entre { $piles } montones
mishap-noted-elsewhere = la carta memorizada no está en ninguno de esos montones
mishap-discarded = la carta se ha descartado
mishap-too-many-rounds = { $rounds } vueltas superan el límite de { $most }
mishap-endless = da vueltas sin fin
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
proof-deferring = Cada carta mezclada quedó sin decidir hasta que algo la miró. { proof-cases }
proof-unreached = Ninguna ejecución llega a la afirmación de la línea { $line }, así que no dice nada.
proof-runs-held = { $count ->
    [one] Funcionó en { $count } ejecución al azar, lo que no es una demostración.
   *[other] Funcionó en { $count } ejecuciones al azar, lo que no es una demostración.
}
proof-limit = La búsqueda llegó a su límite sin hallar una demostración ni un fallo. Prueba con menos cartas o deja la mezcla americana para el final.
failure-at-once = Falla sin ningún movimiento.
failure-shortest = { $count ->
    [one] Falla tras { $count } movimiento.
   *[other] Falla tras { $count } movimientos, y no menos.
}
failure-random = { $count ->
    [one] Una ejecución al azar falló tras { $count } movimiento.
   *[other] Una ejecución al azar falló tras { $count } movimientos. Puede que no sea la más corta.
}
failure-choices = Lo que hace el espectador
failure-no-choices = El espectador no tiene nada que elegir.
failure-omitted = { $count ->
    [one] Se omite { $count } elección anterior.
   *[other] Se omiten { $count } elecciones anteriores.
}
failure-line = línea { $line }
failure-claimed = La línea { $line } afirma que { $claim }.
failure-found = En realidad, { $found }.
failure-stuck = La línea { $line } no se puede hacer: { $cause }.
failure-reveal = Estas dos ejecuciones dan las mismas respuestas, así que en la línea { $line } el mago no puede distinguirlas.
failure-secret = Aquí es { $secret }.
tally-working = Haciendo ejecuciones al azar…
tally-title = Línea { $line }, en { $runs } ejecuciones al azar
tally-times = Cuántas veces
tally-margin = El margen de error es de ±{ $margin }, 19 de cada 20 veces.
tally-commonest = Son los { $shown } valores más frecuentes de { $count }.
tally-unreached = Ninguna ejecución al azar llegó al recuento de la línea { $line }.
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
write-lead = Di qué se hace con las cartas y qué afirmas. Parlour prueba todas las elecciones que podría hacer un espectador.
write-field = El guion
write-after-line = Tras la línea { $line }
write-fault-at = Hay que arreglar la línea { $line }.
write-perform = Hacer el truco
write-reference-title = Todas las palabras
write-reference-caption = Una cantidad puede ser un número, un nombre o una cuenta. Con 2..5, any o any even, la elige el espectador. Una instrucción se refiere al montón «hand», salvo que empiece por otro, como «left: cut 1».
write-other-words = Palabras que van dentro de una instrucción
write-word = Palabra
write-example = Por ejemplo
write-blank-line = Escribe una letra y aparecerán las palabras que encajan.
write-completions = Palabras que encajan aquí
write-own-name = Un nombre tuyo, para { $kind }
write-more-faults = { $count ->
    [one] Y { $count } más.
   *[other] Y { $count } más.
}
word-help = { $word ->
    [cards] El paquete, boca abajo y desde arriba
    [title] El resto de la línea es el nombre del truco
    [say] El mago dice el resto de la línea
    [cut] Pasa cartas de arriba abajo
    [turn] Voltea las cartas de arriba en bloque
    [reverse] Cuenta cartas y las devuelve, invertidas
    [flip] Voltea cartas en su sitio
    [note] El espectador memoriza la carta de esa posición
    [riffle] Separa cartas y las mezcla a la americana
    [gilbreath] Reparte cartas en un montón y las mezcla
    [faro] Intercala dos mitades iguales, carta a carta
    [monge] Pasa las cartas encima y debajo, por turnos
    [milk] Saca juntas la carta de arriba y la de abajo
    [down-under] Una a la mesa y otra debajo, hasta el final
    [piles] Reparte todas las cartas en montones y los recoge
    [shuffle] El espectador baraja en cualquier orden
    [deal] Reparte cartas una a una en montones que nombras
    [put] Lleva en bloque las cartas de arriba a un montón
    [gather] Recoge montones, con el primero encima
    [bury] El espectador mete en medio las cartas de arriba
    [discard] Las cartas de arriba salen del truco
    [pick] El espectador elige un número, que recibe un nombre
    [let] Da nombre a un número, o lo cambia
    [repeat] Repite las líneas hasta «end»
    [if] Hace las líneas siguientes solo si algo se cumple
    [else] Qué hacer cuando el «if» no se cumple
    [either] El espectador elige uno de varios caminos
    [or] Abre otro camino; o dice que se cumple una de dos
    [end] Cierra un «repeat», un «if» o un «either»
    [claim] Dice qué se cumple siempre aquí; Parlour lo demuestra
    [ask] El espectador le dice esto al mago
    [reveal] Afirma que las respuestas bastan para saber esto
    [tally] Muestra cómo sale esto en muchas ejecuciones al azar
    [find] Un hueco de hasta tantos movimientos, que Parlour rellena
    [any] Como quiera el espectador
    [even] Pero un número par
    [all] Todas las cartas del montón
    [top] La carta de arriba
    [bottom] La carta de abajo
    [card] La carta de una posición: card 5
    [noted] La carta que memoriza el espectador
    [deck] Las 52 cartas
    [joker] Una carta sin palo, que vale 0
    [hand] El paquete con el que empieza el truco
    [size] Cuántas cartas tiene un montón
    [value] De 1 para el as a 13: value of top
    [position] A qué altura está una carta: position of noted
    [count] Cuántas cartas son así: count red
    [suit] El palo de una carta: suit of top
    [colour] Rojo o negro: colour of top
    [pile] El montón donde está una carta: pile of noted
    [colours] De varias cartas: colours of top 5
    [order] Cuál es la más baja y cuál sigue: order of top 3
    [groups] Cuáles comparten palo: groups of top 5
    [of] Dice qué carta o qué montón
    [in] En este montón; o la faro que mueve la de arriba
    [out] La faro que deja arriba la carta de arriba
    [to] Luego van los montones: to left right
    [on] Encima de un montón
    [under] Debajo de un montón
    [face] «face up» voltea cada carta
    [up] Boca arriba
    [down] Boca abajo
    [backwards] Con el último montón encima
    [odds] Las posiciones 1, 3, 5, etc.
    [evens] Las posiciones 2, 4, 6, etc.
    [as] Da nombre a la carta; o «as dealt»
    [dealt] En el orden inicial y boca abajo
    [until] Para cuando algo se cumple
    [is] Comprueba una carta: top is red, top is noted
    [matches] Tiene el mismo valor y color
    [at] Está en esta posición: noted at 11
    [alone] Es la única carta en ese sentido
    [apart] Estas miran a un lado y el resto al otro
    [each] Ningún grupo repite: each 4 suits
    [suits] Todas de palos distintos
    [ranks] Todas de valores distintos
    [not] Se cumple lo contrario
    [and] Se cumplen las dos
    [mod] El resto de la división
    [red] Corazones o diamantes
    [black] Tréboles o picas
    [clubs] El palo ♣
    [diamonds] El palo ♦
    [hearts] El palo ♥
    [spades] El palo ♠
   *[other] {""}
}
statement = Instrucción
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
builder-all = Todas
builder-playing = Naipes
builder-pile = Montón
builder-leave = Seguir tras este bloque
builder-piles-noted = Repartir montones, el suyo en medio
builder-table = Añadir montones en la mesa
builder-deal-one = Repartir a la mesa
builder-deal-two = Repartir a izquierda y derecha
builder-deal-three = Repartir tres montones boca arriba
builder-put = Poner en la mesa
builder-gather = Recoger los montones
builder-gather-any = Recoger en cualquier orden
builder-bury = Meter en medio
builder-discard = Descartar
builder-questions = Añadir un número o una pregunta
builder-pick = Que elija un número
builder-ask-number = Preguntar su número
builder-ask-pile = Preguntar qué montón
builder-ask-colours = Preguntar los colores
builder-if = Si la carta de arriba es roja
builder-until = Hasta que quede una carta
builder-title = Título
builder-untitled = Mi truco
builder-reveal-noted = el mago puede nombrar la carta memorizada
builder-reveal-top = { $count ->
    [one] el mago puede nombrar la carta de arriba
   *[other] el mago puede nombrar las { $count } cartas de arriba
}
saved-name = Guardarlo en este dispositivo como
saved-title = Tus trucos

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
script-unnamed = Las cartas numeradas no tienen color, palo ni valor. Nómbralas, como «cards AS 2H», o usa «cards deck».
script-too-many-words = Esta instrucción supera el límite de { $most } palabras y signos. Divídela con «let» o con otra afirmación.
script-too-many-names = Sobra este nombre para { $kind }: el límite es { $most }. Reutiliza uno anterior.
script-not-a-name = Aquí va un nombre tuyo, y { $text } no puede serlo. Escríbelo como { $example }.
script-name-taken = { $text } ya es el nombre de { $kind }. Elige otro.
script-unset = { $text } puede no tener valor aquí. Dale uno antes, fuera de toda elección, con «pick», «let» o «note … as».
script-unfilled = Nada pone cartas en el montón { $text }. Revisa cómo se escribe, o llénalo con «deal» o «put».
script-ambiguous = El paquete tiene más de un { $text }. Sigue a uno de ellos con «note».
script-wrong-kind = { $text } es { $found }, y aquí hace falta { $wanted }, como { $example }.
script-unlike = { $text } compara { $left } con { $right }. Los dos lados deben ser del mismo tipo, como «value of top = 3».
script-unclosed = A este { $word } le falta el «end». Ponlo en una línea propia, tras la última que le pertenece.
script-stray = Este { $word } no pertenece a ningún «repeat», «if» ni «either» anterior.
script-one-branch = A este «either» le falta su «or».
script-aimless = «find» necesita una afirmación («claim») como objetivo.
script-too-long = El guion supera el límite de { $most } bytes.
script-too-deep = Se supera el límite de { $most } bloques anidados.
script-too-many = Con las repeticiones desarrolladas, el guion supera el límite de { $most } instrucciones.
kind-name = { $kind ->
    [number] un número
    [card] una carta
    [condition] una condición
    [suit] un palo
    [colour] un color
   *[other] un montón
}
