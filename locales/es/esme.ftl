## The five-card trick

figure-hand = La mano
figure-shown = Las cuatro a la vista
figure-captioned = Las cuatro, con su función
figure-orders = Los seis órdenes
figure-clock = El reloj
task-crack = Descifra el código: { $level }, reparto { $seed }
task-practice = { $role }, { $convention }, reparto { $seed }, manos { $first } a { $last }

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
watch-drawn = Sacas cinco cartas cualesquiera. El mago espera fuera.
watch-give = Dáselas a Esme
watch-hidden = Oculto una y pongo las otras cuatro en fila. No diré ni una palabra.
watch-named = El mago mira las cuatro y dice: «La carta oculta es: { $card }».
watch-turned = ¡{ $card }! Funciona con cinco cartas cualesquiera. ¿Cómo lo supo el mago?
watch-again = Sacar otras cinco
watch-find-out = ¿Puedes descubrirlo?

convention = Convención
convention-agree = La convención es el código secreto. Tu cómplice tiene que usar la misma que tú.
convention-remembered = { convention-agree } Lo que elijas aquí se recuerda en este dispositivo.
convention-unsaved-brief = (sin guardar)
convention-unsaved = Esta convención viene del enlace y no está guardada en este dispositivo.
convention-keep = Guardarla
convention-preset = Predefinida
convention-custom = Personalizada
convention-contests = De concursos de programación
convention-name = Nombre de esta convención
convention-yours = Tus convenciones
convention-key = Posición de la clave
convention-key-moving = Móvil
convention-own-table = { $details }, tabla propia
key-this-round = { $place } en esta ronda
key-moving = móvil
round = Ronda
code = Los seis órdenes
sizes-legend = S, M y L son la carta pequeña, la mediana y la grande de las tres.
code-help = { sizes-legend } Lo que significa cada orden (S, M y L, como las tallas: pequeña, mediana y grande). Arrastra una fila por sus puntos o usa las flechas arriba y abajo.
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
convention-plain = código secreto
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
crib-open = Una guía de bolsillo
stage-go = Salir al escenario
perform-prompt = Toca las cinco cartas que salieron
perform-practise = Practica antes
perform-picked = { $count } de 5: { $cards }
perform-type = Escribir
perform-field = Cinco cartas, como 5♠ 8d 10h Q♦ rey de tréboles
perform-show = Mostrar
perform-shown = Muestra estas, de izquierda a derecha
perform-singly = De una en una
perform-undo = Quitar la última
perform-new = Nueva mano
perform-hold = Mantén para ver
perform-hidden = La carta oculta
stage-leave = Mantén para salir
stage-swap = Cambiar papeles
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
stage-hide-another = ¡Eso lo cambia todo! Devuelve la otra carta y esconde esta en su lugar.
perform-hides-another = Tras ese cambio, queda oculta otra carta.
stage-hidden = Ya la escondí
stage-lay-out = Pon las otras cuatro boca arriba, así, de izquierda a derecha según las verá el mago.
stage-laid-out = Llamar al mago
stage-magician = Mago, concéntrate. ¿Cuál es la carta oculta? Dila en voz alta.
stage-turn-over = Voltearla
stage-reveal = ¡Aquí está: { $card }!
mind-tap = { $left ->
    [4] Soy Esme. Hay una carta oculta. Toca las cuatro de la mesa, de izquierda a derecha.
    [1] ¿Y la última?
    [0] ¿Están justo así? Si alguna está mal, tócala.
   *[other] Faltan { $left }. Para quitar una, tócala otra vez.
}
mind-reveal = Léeme la mente
mind-briefing = Antes de actuar: ocultas una de cinco cartas y colocas el resto en nuestro orden secreto.
mind-learn = Aprender el orden
mind-example = Ver un ejemplo
mind-example-line = Supón que la oculta es: { $card }. Colocas así las otras cuatro y un espectador las toca.
mind-thinking = Shhh…
mind-gathering = Ahora piensa en la carta oculta. Con más fuerza…
mind-red = Veo un color. Es rojo…
mind-black = Veo un color. Es negro…
mind-suit = Se va aclarando. Es de { $suit }…
mind-named = ¡Ya la veo: { $card }!
mind-clouded = ¡Solo veo niebla! Alguien se distrajo. Mira otra vez las cuatro y volvamos a intentarlo.
crack-lead = Esme muestra cuatro cartas y oculta la quinta según una regla secreta. Estudia sus manos, dale otras que elijas tú y luego acierta cinco cartas ocultas seguidas.
level = Nivel
level-easy = Fácil
level-hard = Difícil
crack-new = Nuevo secreto
crack-deal = Otra mano
crack-experiment = Dale cinco cartas tuyas
tried-title = Las manos que has probado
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
crack-ask = ¿De qué palo es la carta escondida?
crack-which-number = ¿Y qué número?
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
how-lead = Un espectador saca cinco cartas. El ayudante oculta una y muestra cuatro, y el mago adivina la quinta. La única señal es el orden.
how-field = Prueba con cinco cartas cualesquiera (T es el diez)
how-deal = Otra mano
how-too-few-title = El orden no basta
how-too-few = Cuatro cartas se pueden ordenar de 4 × 3 × 2 × 1 = 24 formas, pero quedan 48 cartas sin ver. El ayudante puede elegir algo más: qué carta ocultar.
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
role = Hago de
role-magician = Mago
role-assistant = Ayudante
practice-seed = Este es el reparto número { $seed }. Quien abra tu enlace tendrá las mismas manos y podrá entregar su primera ronda.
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
kleber-limit = El mago ve una fila de cuatro cartas, así que cada mano de cinco necesita su propia fila. Con n cartas hay n(n − 1)(n − 2)(n − 3) filas. Para saber cuántas manos hay, multiplica eso por n − 4 y divide entre 120. Solo hay filas suficientes si n − 4 es como mucho 120.
kleber-size = Cartas de la baraja
kleber-hands = Manos de cinco
kleber-rows = Filas de cuatro
kleber-spare = Filas que sobran: { $rows }.
kleber-exact = Justo las necesarias: cada fila de cuatro corresponde a una mano.
kleber-too-few = Filas que faltan: { $rows }. Dos manos tendrían que mostrarse igual.
numbers-not-a-card = { $text } no es una carta: están numeradas del 0 al 123.
numbers-repeated = El { $number } se repite: todas las cartas deben ser distintas.
numbers-wrong-count = Hacen falta exactamente { $wanted } números, no { $found }.
