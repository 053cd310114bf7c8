## The trick workshop

shelf-lead = Sin juegos de manos: estos trucos funcionan solos. Juega uno, pruébalo con cartas de verdad y descubre por qué funciona.
shelf-write = Escribe el tuyo
shelf-change = Cambia el guion: { $challenge }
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
    [five-colours] Cinco personas solo dicen rojo o negro, y se nombran las cinco cartas.
    [think-of-one] Piensa en una carta y di cuatro veces izquierda o derecha. Te la adivinan.
    [cut-the-aces] Cortas cuatro montones y los revuelves. Encima de cada uno hay un as.
    [ten-twenty] Tu propio número lleva a una carta que estaba predicha.
    [clock] Piensa en una hora. La carta de esa hora estaba predicha.
    [nine-cards] Deletrea tu carta, o miente. Aparece igualmente.
    [ice-cream] Deletrea tres veces un sabor cualquiera, y la guinda acaba arriba.
    [little-fibs] Di solo la suma de dos cartas. Se nombran las dos, con su palo.
    [lie-detector] Tras tu propia mezcla, se descubre cada mentira sobre el color de tu carta.
    [reds-and-blacks] En una baraja bien mezclada, coinciden dos cuentas que nadie ha visto.
    [last-two-match] Cambies como cambies de montón, las cartas de arriba hacen pareja.
    [torn-cards] Rompe, mezcla y tira. El último trozo encaja con el de tu bolsillo.
    [any-position] Piensa en una carta y di un número. Ahí está, en ese número.
    [partner] Mezcla doce cartas de muchas formas. La última es la pareja de la tuya.
    [poker-hands] Barajas y te das una escalera. El mago tiene color.
    [high-middle-low] Tres personas dicen quién es más alta y quién es roja. Se nombran sus cartas.
    [same-suit] Cinco personas solo se agrupan, y se nombran las cinco cartas.
    [kruskal] Pasea en secreto por una baraja mezclada. Casi siempre se sabe dónde paras.
    [binary-faros] Seis mezclas llevan la carta de arriba al lugar que digas.
}
shelf-why = { $name ->
   *[baby-hummer] Imagina las cartas en círculo. Una está al revés que las otras tres, y la tuya queda enfrente. Cortar y voltear dos mantiene eso. El final voltea dos cartas opuestas, y la que queda al revés es la tuya.
    [ten-cards] Cortar y voltear dos mantiene tantas cartas boca arriba en posiciones impares como en pares: digamos k. Al voltear las cinco posiciones pares, quedan en ellas 5 − k boca arriba, y k + (5 − k) es 5.
    [royal-flush] Los primeros volteos dejan la escalera boca arriba en posiciones impares y boca abajo en pares, y el resto, al contrario. Voltear un bloque par cambia a la vez la orientación de una carta y la paridad de su posición, así que ninguna cambia de grupo; y un corte conserva el patrón o lo invierte para todas.
    [twenty-one] Cada vez, tu montón se recoge entre los otros dos. Así que tu carta está entre las siete del medio. El siguiente reparto distribuye esas siete en tres montones, y tu respuesta deja las tres del medio. La última respuesta deja una: la undécima carta.
    [twenty-seven] Hay tres montones y tres repartos, y 3 × 3 × 3 es 27. Cada reparto fija un dígito de la posición de tu carta, escrita en base tres, y poner el montón en medio hace que cada dígito sea el central.
    [gilbreath-colours] Los colores se alternan y, al repartir, un montón se invierte, así que las dos cartas de arriba son de distinto color. Caiga primero la que caiga, los dos montones muestran entonces el otro color. Tras dos cartas, estás como al principio.
    [gilbreath-suits] Los palos se suceden en ciclo. Al repartir, un montón lo recorre hacia atrás y el otro hacia delante, así que cuatro cartas tomadas de arriba de los montones son siempre cuatro vecinas del ciclo.
    [eight-faros] Cuenta las posiciones desde 0. Una faro exterior duplica la posición de cada carta, módulo 51, y la de abajo no se mueve. Duplicar ocho veces es multiplicar por 256, que es 5 × 51 más 1.
    [monge] La mezcla siempre mueve las cartas igual, así que recorren ciclos fijos. Con ocho cartas hay dos ciclos de cuatro.
    [down-under] En la primera pasada, todas las cartas en posición impar van a la mesa. Con ocho cartas, y luego con cuatro y con dos, la de abajo siempre está en posición par.
    [five-colours] Cinco colores pueden salir de 32 formas, y hay 32 cartas. Están ordenadas para que, al dar la vuelta al paquete, cada patrón aparezca una sola vez. Cortar solo gira ese círculo, así que el patrón dice dónde cortaste.
    [think-of-one] Cada reparto divide a partes iguales las cartas que aún pueden ser la tuya. Así, cada respuesta las reduce a la mitad: 16, 8, 4, 2, 1. Tus cuatro respuestas son la posición de la carta en binario.
    [cut-the-aces] Los ases empiezan arriba, así que quedan en el primer montón que cortas. Cada uno de los otros tres le echa una carta encima. Pasar tres abajo quita justo esas, y luego tú mismo repartes los ases.
    [ten-twenty] Toma un número del 10 al 19 y réstale la suma de sus cifras. Siempre da 9. Así quedan nueve de las cartas repartidas, y la de arriba era la novena desde el principio.
    [clock] La predicción es la carta trece. Al guardarte h cartas, sube a 13 − h. Repartir doce las invierte, y la posición p pasa a 13 − p. Así que acaba en h.
    [nine-cards] Tu carta empieza tercera. Todo valor tiene en inglés tres letras o más, así que acaba tercera por abajo. «Of» la sube al centro. Todo palo tiene cinco letras o más, y eso deja la carta central donde está.
    [ice-cream] Siempre repartes más de la mitad. La primera bola deja la guinda justo sobre las repartidas. La segunda la reparte y deja encima exactamente una bola de cartas. La tercera las quita.
    [little-fibs] Los valores son 1, 2, 3, 5, 8 y 13: cada uno es la suma de los dos anteriores. No hay dos parejas con la misma suma. La carta mayor es el mayor de esos valores que es menor que la suma.
    [lie-detector] La baraja empieza con los colores alternados. Repartir unas cuantas y mezclarlas deja una roja y una negra en cada pareja. Así que tu carta siempre es del color contrario a la mía.
    [reds-and-blacks] Las cartas van por parejas. Una roja a la izquierda viene de una pareja roja, y una negra a la derecha, de una negra. Las parejas mixtas gastan lo mismo de cada color, así que hay tantas parejas rojas como negras.
    [last-two-match] Repartir invierte un montón, así que cada uno es el reflejo del otro. Bajar en uno es como subir en el otro. Tras un movimiento menos que cartas tiene un montón, repartidos como sea, los dos llegan a la misma pareja.
    [torn-cards] Las dos mitades de una carta siempre distan cuatro. Meter tres en medio deja una arriba y la otra abajo, donde los pasos siguientes no la tocan. Siete movimientos la llevan al único lugar que sobrevive, queden cinco trozos o seis.
    [any-position] Escribe tu número menos uno en base tres. Cada reparto fija una cifra de la posición de tu carta, empezando por las unidades. El mago recoge tu montón primero, segundo o tercero para que esa cifra sea la debida.
    [partner] Las parejas empiezan en espejo, la primera con la última. Repartir montones iguales lo conserva. Encima y debajo las deja a seis de distancia, y cortar lo mantiene. Así, la pareja es la sexta de las once que quedan, y en la sexta acaba la mezcla australiana.
    [poker-hands] El centro del paquete repite as, rey, reina, jota, diez, y los dos extremos son picas. Tu mezcla sube cinco vecinas del centro y deja abajo cinco de los extremos. Repartir dos veces convierte esos dos bloques en dos manos.
    [high-middle-low] Tres cartas admiten 6 órdenes y 8 patrones de color, lo que da 48 conjuntos de respuestas. Las 48 cartas están ordenadas para que, al dar la vuelta, cada conjunto aparezca una sola vez.
    [same-suit] Cinco personas pueden agruparse de exactamente 52 formas. La baraja está ordenada para que, al darle la vuelta, cada forma salga una vez. En una, las cinco quedan solas, y eso pide un quinto palo: el comodín.
    [kruskal] El mago también pasea, desde la primera carta. Si los dos paseos caen alguna vez en la misma carta, siguen juntos hasta el final. Hay muchas ocasiones, así que suele pasar. Este truco es probable, no seguro.
    [binary-faros] Cuenta las cartas que hay sobre la tuya. Una faro exterior dobla ese número, y una interior lo dobla y suma uno. Así se construye un número en binario. Escribe, pues, el lugar menos uno en binario, y haz interior por cada 1 y exterior por cada 0.
}
shelf-credit = { $name ->
    [baby-hummer] Truco de Charles Hudson, con la mezcla de Bob Hummer.
    [ten-cards] Truco de Bob Hummer.
    [royal-flush] Basado en Royal Hummer, de «Magical Mathematics», de Diaconis y Graham.
    [twenty-seven] Tradicional. Lo analizó Joseph Gergonne.
    [gilbreath-colours] Primer principio de Norman Gilbreath.
    [gilbreath-suits] Segundo principio de Norman Gilbreath.
    [monge] Gaspard Monge estudió esta mezcla.
    [five-colours] Según Diaconis y Graham, con una sucesión de De Bruijn.
    [nine-cards] Un truco de Jim Steinmeyer.
    [ice-cream] Un truco de Colm Mulcahy.
    [little-fibs] Un truco de Colm Mulcahy, con los números de Fibonacci.
    [lie-detector] Según Diaconis y Graham, con el principio de Norman Gilbreath.
    [reds-and-blacks] Según Stewart James.
    [last-two-match] Según Howard Adams.
    [torn-cards] Lo presentó Liu Qian en 2024, según Woody Aragón.
    [any-position] Un truco de Joseph Gergonne.
    [partner] Según Diaconis y Graham.
    [poker-hands] Según Diaconis y Graham, con el principio de Norman Gilbreath.
    [high-middle-low] Según Diaconis y Graham.
    [same-suit] Según Diaconis y Graham.
    [kruskal] Un truco de Martin Kruskal.
    [binary-faros] El método de Alex Elmsley.
   *[other] Tradicional.
}
shelf-challenge = { $name ->
   *[baby-hummer] pon «find 3» en lugar de los tres últimos movimientos, y Parlour busca otros que terminen el truco. ¿Cuántos finales hay?
    [ten-cards] prueba con doce cartas y luego con nueve. ¿Qué puedes seguir prediciendo?
    [royal-flush] haz que salgan solas las dos de tréboles. ¿Qué cartas hay que voltear al principio?
    [twenty-one] reparte solo dos veces y mira cómo falla. ¿Para cuántas cartas, como máximo, bastan dos repartos?
    [twenty-seven] recoge el montón en primer o último lugar, no en segundo. ¿Puedes llevar la carta a la posición 20?
    [gilbreath-colours] pon «riffle» en lugar de «gilbreath». ¿Por qué importa repartir?
    [gilbreath-suits] coloca tres valores en ciclo y afirma «claim each 3 ranks».
    [eight-faros] usa «faro in». ¿Cuántas mezclas hacen falta ahora?
    [monge] ¿cuántas mezclas hacen falta con diez cartas? ¿Y con 52?
    [down-under] usa once cartas. ¿En qué posición está ahora la que hay que memorizar?
    [five-colours] pregunta solo cuatro colores. ¿Para cuántas cartas bastan cuatro personas?
    [think-of-one] pregunta tres veces, no cuatro. ¿Qué cartas se confunden?
    [cut-the-aces] corta solo dos en el último montón. ¿Adónde van los ases?
    [ten-twenty] deja que el número vaya del 20 al 29. ¿Qué carta hay que predecir?
    [clock] haz un reloj de 24 horas. ¿Qué hay que cambiar?
    [nine-cards] permite un palo de cuatro letras. ¿Funciona en español?
    [ice-cream] sirve una cuarta bola y afirma «as dealt». ¿Cuán corto puede ser un sabor?
    [little-fibs] pon un seis en vez del ocho. ¿Qué suma falla?
    [lie-detector] pon «riffle» en vez de «gilbreath». ¿Cuándo falla el detector?
    [reds-and-blacks] añade «tally count red in left». ¿Qué cuenta es la más probable?
    [last-two-match] usa «put 5 on left» en vez del reparto. ¿Por qué importa?
    [torn-cards] busca otro número que sirva en lugar del siete.
    [any-position] hazlo con 16 cartas y dos montones. ¿Cuántos repartos hacen falta?
    [partner] permite cinco montones, y luego seis. ¿Cuál funciona y por qué?
    [poker-hands] deja que repartan cualquier cantidad. ¿Hasta dónde se puede ampliar el rango?
    [high-middle-low] quita los colores. ¿Para cuántas cartas basta el orden solo?
    [same-suit] pon una pica en vez del comodín. ¿Qué dos cortes se confunden?
    [kruskal] haz que una figura valga uno, y luego diez. ¿Qué le conviene al mago?
    [binary-faros] usa 32 cartas. ¿Cuántas mezclas bastan ahora?
}
shelf-idea = { $idea ->
    [parity] par e impar
    [bases] contar en base dos y tres
    [codes] códigos ocultos
    [hidden] movimientos que se anulan
    [algebra] un poco de álgebra
    [reversal] repartir invierte el orden
    [gilbreath] lo que una mezcla no puede mezclar
    [symmetry] la simetría de espejo
    [circle] eliminar en corro
    [chance] el azar
   *[other] mezclas que vuelven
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
        Las cartas van a tres montones. Dime solo en cuál está tu carta.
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
    [five-colours]
        Cinco colores
        Cinco de vosotros tomaréis una carta. Primero, cortad por donde queráis.
        Tomad una cada uno y pensad mucho en ella. La señal es débil: decidme solo su color.
        Mucho mejor. Ahora veo las cinco.
    [think-of-one]
        Piensa en una
        Piensa en una de estas cartas. No la toques ni la digas.
        ¿Izquierda o derecha? No preguntaré nada más.
        Solo la pensaste y, aun así, la tengo.
    [cut-the-aces]
        Corta a los ases
        Corta el paquete en cuatro montones, por donde quieras.
        Quizá sospeches de las de arriba. Pues en cada montón, pasa tres abajo y da una a cada uno de los otros.
        Tú hiciste todos los cortes. Voltea las cuatro cartas de arriba.
    [ten-twenty]
        Entre diez y veinte
        Antes de que elijas nada, esta es mi predicción.
        Piensa un número del diez al diecinueve.
        Reparte esa cantidad de cartas.
        Suma las dos cifras de tu número y desecha esa cantidad.
        Tu número eligió esta carta. ¿Recuerdas mi predicción?
    [clock]
        El reloj
        Esta es mi predicción. Recuérdala.
        Piensa en tu hora favorita.
        Mientras no miro, guárdate esa cantidad de cartas.
        Doce cartas forman un reloj. La de arriba es la una.
        Mira ahora la carta de tu hora.
    [nine-cards]
        Nueve cartas
        Esta es tu carta.
        Cuenta las letras de su valor en inglés: cuatro para «king». Puedes mentir.
        Y las de su palo: seis para «hearts». Vuelve a mentir, si quieres.
        Deletrea el valor, una carta por letra. Esas van debajo.
        Deletrea «of».
        Deletrea el palo.
        Mientas o no, las cartas lo saben. Deletrea M, A, G, I, A.
    [ice-cream]
        Tres bolas
        Esta carta es la guinda. Recuérdala.
        Piensa en un sabor de helado de nombre largo y cuenta sus letras.
        Deletréalo para hacer una bola y pon el resto encima como cobertura. Tres bolas, por favor.
        ¿Y qué va encima de un helado?
    [little-fibs]
        Mentirijillas
        Baraja estas cuanto quieras.
        Toma las dos de arriba y dime solo su suma. El as vale 1 y el rey 13.
        Muchas parejas suman eso. Pero creo que la tuya es esta.
    [lie-detector]
        El detector de mentiras
        Corta por donde quieras.
        Reparte las que quieras y mézclalas a la americana.
        Una para mí y otra para ti. Esconde la tuya y léeme la mía.
        Di que la tuya es roja, o negra. Miente si te atreves: sé la verdad.
    [reds-and-blacks]
        Rojas y negras
        Baraja toda la baraja, lo mejor que puedas.
        Cada carta manda a la siguiente sin mirarla: una roja a la izquierda, una negra a la derecha.
        Nadie ha visto estas. Y aun así digo que hay tantas rojas a la izquierda como negras a la derecha.
    [last-two-match]
        ¿Harán pareja?
        Aquí se esconden cinco parejas. Corta por donde quieras.
        Las separamos en dos montones.
        Intenta mantenerlas separadas. Cada vez, elige un montón, y su carta de arriba pasa abajo.
        Tú elegiste estas dos.
        ¿Y las dos que dejaste para el final?
    [torn-cards]
        Las cartas rotas
        Se rompieron cuatro cartas por la mitad y se apilaron las mitades. Corta por donde quieras.
        Mete las tres de arriba en medio.
        Esconde el trozo de arriba en el bolsillo.
        Mete unos cuantos más en medio y luego tira uno o dos.
        Pasa uno abajo por cada día de la semana.
        Quédate la buena suerte y tira la mala, hasta que quede un trozo.
        Un trozo en la mano y otro en el bolsillo.
    [any-position]
        Cualquier carta en cualquier número
        Piensa en una carta cualquiera.
        Ahora piensa un número y dímelo.
        Dime solo en qué montón está tu carta.
        Tu carta y tu número. Cuenta hasta él.
    [partner]
        La pareja
        Cada una tiene su pareja. Mézclalas dos veces: reparte montones y recógelos por un extremo u otro.
        Ahora dos montones. Cuenta cada uno y apílalos como quieras.
        Encima y debajo, y un último corte.
        Aparta la carta de arriba. Buscaremos su pareja.
        Me quiere, no me quiere…
        La última carta que tuviste, y la que esperaba.
    [poker-hands]
        Tú barajas, yo gano
        Nunca dejes barajar a un tramposo. Reparte más o menos la mitad y mézclala tú.
        Reparte cinco manos. No, demasiado fácil: recógelas en cualquier orden y reparte otra vez.
        La última mano es la tuya, y es una escalera. ¡Bien repartido!
        Pero la primera es la mía, y el color gana a la escalera.
    [high-middle-low]
        Alta, media, baja
        Necesito a tres de vosotros. Cortad por donde queráis.
        Tomad una cada uno. Vuestros pensamientos se enredan: ¿quién tiene la más baja y quién la más alta? El as es bajo.
        Los colores también están borrosos.
        Ah. Ahora llegan de una en una.
    [same-suit]
        Cada oveja con su pareja
        Necesito a cinco de vosotros. Cortad por donde queráis.
        Tomad una cada uno. Juntaos con los de vuestro palo, pero no me digáis cuál es.
        No me habéis dicho ni un palo ni un número.
    [kruskal]
        La cuenta de Kruskal
        Baraja toda la baraja y extiéndela boca arriba.
        Empieza en una de las diez primeras.
        Avanza su valor, cinco si es figura, y sigue igual. Para antes de salirte por el final.
        No puedo saber dónde empezaste. Así que daré mi propio paseo, desde la primera carta.
        ¿Hemos parado en la misma carta? Ocurre unas seis de cada siete veces.
    [binary-faros]
        Mezcla a la carta
        Recuerda la carta de arriba.
        ¿Dónde la quieres? Elige cualquier lugar de la baraja.
        No haré más que mezclar, seis veces.
        Cuenta hasta tu número.
}
trick-deck = El paquete, desde arriba
trick-change = Cambiarlo
trick-reveal = Revelar
trick-once-more = Una vez más
trick-enough = Ya está
trick-way = Opción { $number }
trick-riffle-the-rest = Mezclar el resto
trick-answer = Respuesta: { $answer }
trick-stuck = El truco no puede seguir: { $cause }.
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
    [reds] rojas
    [blacks] negras
    [mine] mía
    [first] uno
    [second] dos
    [third] tres
    [fourth] cuatro
    [yours] tuya
   *[other] { $name }
}
trick-drop-first = Soltar del montón 1
trick-drop-second = Soltar del montón 2
trick-choose = Elige por mí
trick-next-step = Siguiente paso
trick-play-on = Continuar
trick-think = Piensa en una de las cartas boca arriba.
trick-thought = Ya la tengo
trick-thought-number = Ya tengo mi número
trick-remember = La recordaré
trick-only-you-know = Solo tú sabes qué toca ahora.
trick-set-the-count = Solo tú sabes cuántas. Ajústalo con − y +.
trick-first-on-top = Montones, el primero arriba
trick-last-on-top = Montones, el último arriba
trick-no-fit = Qué raro. No veo ninguna carta así. ¿Volvemos atrás y miramos otra vez?
trick-real = Probar con cartas de verdad
trick-on-screen = Jugar en la pantalla
trick-learn = Aprender a hacerlo
trick-how = ¿Cómo lo supo?
host-thinking = Ahora piensa en ella con fuerza…
host-again = { $rounds ->
    [1] Bien. Reparto otra vez. ¿Dónde está ahora tu carta?
   *[other] Ya casi. ¿Dónde está esta vez?
}
ending-thought = Pensaste en esta: { $card }.
ending-same = La mismísima carta: { $card }.
ending-up = { $count ->
    [one] Una carta boca arriba. Tal como dije.
   *[other] { $count } cartas boca arriba. Tal como dije.
}
ending-each = Compruébalo: ni una fuera de lugar.
ending-as-dealt = Cada carta ha vuelto a casa.
ending-counts = { $left } y { $right }. Tal como dije.
ending-there = ¡Y aquí están!
ending-just-so = Tal como dije.
ending-named = Lo veo: { $secret }.
ending-unsure = Mi visión se nubla. Las respuestas no lo deciden.
real-label = Cartas de verdad
real-eyes-only = Solo para los ojos del mago
real-hand-over = Luego dale las cartas al espectador y deja que hable el teléfono.
real-ready = Las cartas están listas
real-done = Hecho
real-over = Gracias. Ese es el truco.
real-again = Preparar de nuevo, sin que lo vean
real-sums = Lo mismo, cuenta por cuenta
real-lost = Estas cartas pueden estar de demasiadas formas para que yo las siga.
needs-any = { $count } cartas cualesquiera
needs-deck = Una baraja cualquiera
needs-chosen = { $count } cartas concretas
needs-stack = { $count } cartas preparadas
needs-people = { $needs } y { $count } personas
setup-any = Sostenlas boca abajo, en cualquier orden.
setup-open = Ponlas en un orden que reconozcas, como del as al rey, y sostenlas boca abajo.
setup-chosen = Toma estas cartas, en cualquier orden, y sostenlas boca abajo.
setup-stack = Pon estas cartas boca arriba, una sobre otra y en este orden, y voltea el montón. La primera queda arriba.
setup-colours = Solo importan el rojo y el negro, así que vale cualquier carta del mismo color.
setup-suits = Solo importan los palos, así que vale cualquier carta del mismo palo.
setup-twice = Algunas cartas salen dos veces: usa dos barajas, o rompe cartas viejas por la mitad.
setup-joker = ★ es un comodín, que tiene su propio palo.
learn-setup = Qué necesitas
learn-steps = Qué decir y hacer
learn-steps-note = Las líneas en cursiva son la charla. Las demás dicen qué se hace con las cartas, como se lo dirías al espectador.
learn-rehearse = Ensayar
learn-rehearse-note = Un espectador imaginario da las respuestas. Elige cada paso de memoria.
learn-crib = Tu chuleta
learn-crib-note = Tiene la preparación y los pasos en una página.
learn-print = Imprimir la chuleta
crib-table = De las respuestas a lo que nombras
crib-working = Calculando la tabla…
crib-no-table = No hay tabla: el truco no está demostrado, o tiene más de { $most } conjuntos de respuestas. Con cartas de verdad, el teléfono aún puede intentar nombrarlas.
crib-red = R
crib-black = N
crib-colours-key = R es rojo y N es negro.
crib-order-key = Las cifras ordenan las cartas: 1 es la más baja.
crib-groups-key = Las cartas con la misma cifra comparten palo.
rehearsal-first = Eres el mago. ¿Qué le dices primero al espectador?
rehearsal-next = ¿Qué viene ahora?
rehearsal-name = ¿Qué nombras?
rehearsal-heard = El espectador ha dicho: { $answers }.
rehearsal-right = Correcto.
rehearsal-slip = Fallaste en el paso { $step }. Tenía que ser: { $right }
rehearsal-perfect = Ni un fallo. Estás listo para el público.
rehearsal-slips = { $count ->
    [one] Se acabó, con un fallo.
   *[other] Se acabó, con { $count } fallos.
}
journey-title = Una actuación, con la carta de arriba a la izquierda
journey-start = Al principio
journey-later = … y al final
journey-note = Cada fila son las cartas tras un paso. Los hilos dorados siguen a las que importan al final.
journey-others = Los tenues son la carta de otros espectadores.
shuffles-lead = Toca una mezcla y mira adónde van las cartas. Cada una conserva el tono de donde empezó.
shuffles-gilbreath = Gilbreath
shuffles-monge = Monge
shuffles-inverses = O haz una al revés
move-backwards = { $shuffle }, al revés
shuffles-count = { $count ->
    [one] mezcla hasta ahora
   *[other] mezclas hasta ahora
}
shuffles-none = Las cartas están en orden.
shuffles-back = ¡Ha vuelto el orden!
shuffles-period = { $shuffle }: { $count } seguidas devuelven el orden.
shuffles-whole-period = Hechas { $count } veces igual, todas juntas devuelven el orden.
shuffles-random = Una mezcla americana cae distinta cada vez, así que ninguna cantidad asegura que vuelva el orden.
shuffles-odd = Una faro necesita un número par de cartas.
shuffles-wonder = Repite una mezcla. ¿Volverá el orden alguna vez?
shuffles-as-script = Abrir como guion
shuffles-unknown = { $text } no es una mezcla. Usa { $names }, con un signo menos delante para hacerla al revés.
shelf-teaches = La idea: { $idea }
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
move-in-pile = Montón «{ $pile }»: { $move }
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
proof-limit = La búsqueda llegó a su límite sin hallar una demostración ni un fallo. Prueba con menos cartas, o mezcla menos.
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
failure-endless = El «repeat» de la línea { $line } da vueltas sin fin, o más de las que Parlour sigue.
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
script-extra = La instrucción ya está completa antes de { $text }. Quita el resto, o ponlo en su propia línea.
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
script-undefined = { $text } no es una palabra del lenguaje ni un nombre que hayas dado con «pick», «let» o «note … as». Escríbelo como { $example }.
script-open-bracket = Falta cerrar un paréntesis. Añade «)».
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

amount-exactly = { $count ->
    [one] una carta
   *[other] { $count } cartas
}
amount-all = todas las cartas
amount-as = tantas cartas como { $number }
amount-between = las cartas que quieras (entre { $least } y { $most })
amount-any = las cartas que quieras
amount-any-even = un número par cualquiera de cartas
term-your-number = tu número
term-your-numbers = tu número { $letter }
term-size = el número de cartas de { $pile }
term-packet = tu paquete
term-value = el valor de { $card }
term-position = la posición de { $card }
term-count = el número de cartas de { $pile } de tipo «{ $trait }»
term-plus = { $left } más { $right }
term-minus = { $left } menos { $right }
term-times = { $left } por { $right }
term-over = { $left } entre { $right }, sin decimales
term-mod = el resto al dividir { $left } entre { $right }
term-top = la carta de arriba
term-bottom = la carta de abajo
term-at = la carta en la posición { $position }
term-at-number = la carta cuya posición es { $position }
term-in-pile-at = la carta de { $pile } cuya posición es { $position }
term-digit-sum = la suma de las dos cifras de { $number }
if-ace = { $card } es un as
if-as-many = { $pile } tiene tantas cartas de tipo «{ $trait }» como { $other } de tipo «{ $others }»
term-of-pile = { $card } de { $pile }
term-noted = tu carta
term-called = la carta { $name }
term-suit = el palo de { $card }
term-colour = el color de { $card }
term-pile = el montón donde está { $card }
term-tops = las { $number } cartas de arriba
term-up = boca arriba
term-down = boca abajo
if-has = { $card } es de tipo «{ $trait }»
if-equal = { $left } es { $right }
if-unequal = { $left } no es { $right }
if-less = { $left } es menor que { $right }
if-at-most = { $left } es como mucho { $right }
if-greater = { $left } es mayor que { $right }
if-at-least = { $left } es al menos { $right }
if-same = { $left } es la misma que { $right }
if-matches = { $left } tiene el mismo valor y color que { $right }
if-at = { $card } está en la posición { $position }
if-not = no es cierto que { $condition }
if-and = { $left }, y { $right }
if-or = { $left }, o { $right }
do-in-pile = Con el montón { $pile }: { $instruction }
do-cut-any = Corta por donde quieras y completa el corte.
do-cut-one = Pasa abajo la carta de arriba.
do-cut = Pasa { $cards } de arriba abajo, sin cambiar su orden.
do-turn-one = Voltea la carta de arriba y déjala encima.
do-turn-all = Voltea el paquete entero.
do-turn = Toma de arriba { $cards }, voltéalas en bloque y déjalas encima.
do-reverse = Reparte { $cards } en un montón nuevo, una a una. Vuelve a ponerlo encima.
do-note = Mira { $card } y recuérdala. Déjala donde está.
do-note-any = Mira las cartas sin cambiar su orden y piensa en una.
do-note-even = Mira una carta en posición par y recuérdala. Déjala donde está.
do-note-between = Mira una carta entre las posiciones { $least } y { $most } y recuérdala. Déjala donde está.
do-call = A eso lo llamaremos { $name }.
do-riffle = Separa de arriba { $cards } y mezcla las dos partes a la americana, una vez.
do-gilbreath = Reparte { $cards } en un montón nuevo, una a una. Mézclalo a la americana con el resto, una vez.
do-piles = Reparte todas las cartas en { $number } montones, una a una y por turnos, empezando por el montón 1. No voltees ninguna.
do-piles-any = Reparte todas las cartas en montones, una a una y por turnos. Tú eliges cuántos: { $options }.
do-between = entre { $least } y { $most }
do-even = un número par
do-stack-forwards = Apílalos con el primero encima, luego el segundo, y así.
do-stack-backwards = Apílalos con el último encima, y así hasta el primero.
do-stack-noted = Apila los montones de modo que el de tu carta quede en el lugar { $place } desde arriba. Los demás siguen en orden, con el primero más arriba.
do-stack-noted-last = Apila los montones con el de tu carta abajo. Los demás siguen en orden, con el primero encima.
do-gather-one = Recoge el montón { $pile } y ponlo sobre las cartas que tengas en la mano.
do-gather = Recoge los montones, apilados en este orden desde arriba: { $piles }.
do-gather-any = Recoge los montones { $piles }, apilados como quieras.
do-gather-some = Recoge los montones { $piles }.
do-gather-on-top = Van sobre las cartas que tengas en la mano.
do-flip-odds = Voltea la primera carta, la tercera, la quinta, etc., cada una en su sitio.
do-flip-evens = Voltea la segunda carta, la cuarta, la sexta, etc., cada una en su sitio.
do-flip-all = Voltea cada carta en su sitio, de modo que la de arriba siga siendo la primera.
do-flip = Voltea las cartas de estas posiciones, cada una en su sitio: { $positions }.
do-faro-out = Divide las cartas en dos mitades iguales. Intercálalas una a una, de modo que la de arriba siga arriba.
do-faro-in = Divide las cartas en dos mitades iguales. Intercálalas una a una, de modo que la de arriba quede segunda.
do-monge = Toma la carta de arriba con la otra mano. Pon la siguiente encima, la siguiente debajo, y así hasta el final.
do-milk = Desliza juntas la carta de arriba y la de abajo a un montón nuevo. Sigue hasta que no quede ninguna, y recógelo.
do-down-under = Deja la carta de arriba en un montón nuevo y pon la siguiente bajo tu paquete. Sigue hasta que no quede ninguna, y recógelo.
do-backwards = Deshaz esta mezcla, como en una película al revés: { $shuffle }
do-deal-one = Reparte { $cards } en el montón { $pile }, una a una.
do-deal = Reparte { $cards } en los montones { $piles }, una a una y por turnos.
do-deal-up = Voltea cada una al repartirla.
do-put-top-on = Pon la carta de arriba sobre el montón { $pile }.
do-put-on = Toma de arriba { $cards }, en bloque. Ponlo sobre el montón { $pile }.
do-put-under = Toma de arriba { $cards }, en bloque. Ponlo bajo el montón { $pile }.
do-bury = Toma de arriba { $cards }, en bloque. Mételo donde quieras, con al menos una carta encima y otra debajo.
do-discard = Desecha de arriba { $cards }.
do-predict = El mago deja en la mesa la predicción escrita, boca abajo.
setup-predict = Mira en secreto { $card } y apúntala como predicción. Déjala donde está.
show-predicted = Voltea { $card }. Lee ahora la predicción.
amount-leaving = las cartas que quieras (al menos { $least }, dejando al menos { $left })
do-shuffle = Baraja las cartas cuanto quieras.
do-pick = Piensa un número: { $options }.
do-let = Ahora { $name } es { $number }.
do-once = Haz esto una vez:
do-cut-singly = Pasa abajo la carta de arriba, { $number } veces.
do-put-all = Pon todas tus cartas, en bloque, sobre el montón { $pile }.
do-deal-top-up = Voltea la carta de arriba y ponla sobre el montón { $pile }.
do-discard-one = Desecha la carta de arriba.
do-times = Haz esto { $number } veces:
do-as-often-as = Haz esto tantas veces como { $number }:
do-any-times = Haz esto cuantas veces quieras:
do-until = Repite esto hasta que se cumpla: { $condition }.
do-if = Si { $condition }:
do-else = Si no:
do-either = Elige un camino. O bien:
do-or = O bien:
do-look = Mira { $cards } y mantenlas en orden. La carta 1 es la de arriba.
do-look-through = Mira los montones sin cambiar su orden.
do-name = Nombra { $thing }.
show-up = Extiende las cartas y cuenta las que están boca arriba. Habrá exactamente { $number }.
show-alone = Extiende las cartas. Una está al revés que las demás, y es la tuya.
show-noted = Voltea { $card }. Es la que memorizaste.
show-apart = Extiende las cartas. Estas están al revés que las demás: { $cards }.
show-colours = Descubre las cartas de { $number } en { $number } desde arriba. En ningún grupo se repite un color.
show-suits = Descubre las cartas de { $number } en { $number } desde arriba. En ningún grupo se repite un palo.
show-ranks = Descubre las cartas de { $number } en { $number } desde arriba. En ningún grupo se repite un valor.
show-as-dealt = Mira las cartas. Están exactamente como empezaron.
show-that = Mira ahora: { $condition }.
ask-whether = ¿Es cierto que { $condition }?
ask-what = ¿Cuál es { $thing }?
ask-pile = ¿En qué montón está { $card }?
ask-colour = ¿Es roja o negra { $card }?
ask-again = ¿Queda otra vuelta?
ask-way = ¿Qué camino tomas?
ask-colours = ¿De qué color son { $cards }, una a una?
ask-order = ¿Cómo se ordenan por valor { $cards }?
ask-groups = ¿Cuáles de { $cards } comparten palo?
ask-cards = ¿Cuáles son { $cards }?
ask-part-colour = Carta { $place } de { $count }: ¿es roja o negra?
ask-part-order = Carta { $place } de { $count }: ¿qué lugar ocupa su valor?
ask-part-group = Carta { $place } de { $count }: ¿tiene su palo alguna carta anterior?
ask-part-card = Carta { $place } de { $count }: ¿cuál es?
answer-lowest = la más baja
answer-middle = la media
answer-highest = la más alta
answer-like = Sí, la carta { $place }
answer-number = Tu respuesta
answer-not-a-number = Escribe un número entero, como 12.
