## The Hummer shuffle

turn-top = Voltear { $count } de arriba
cut-and-turn = Cortar y voltear dos
rejoin-example = Volver al ejemplo
next-move = Siguiente: { $action }
mix = Mezclar
mix-for-me = Mezcla por mí
show-tau = Mostrar τ (tau)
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
routine-misfit = El paso { $number }, { $text }, no encaja en el truco.
task-game = Alcanzar { $target }

odd = impar
even = par
face-up-at-odd = boca arriba en *impares*
face-up-at-even = boca arriba en *pares*
gap = desnivel entre ambas
gap-challenge = ¿Puedes cambiar el desnivel entre las dos cuentas cortando y volteando dos?
gap-odd-deck = Baraja impar: comprueba si un corte puede cambiar el desnivel.
gap-holds = El desnivel sigue siendo { $gap }.
gap-restored = Tras el paso { $step } ({ $action }), el desnivel vuelve a ser { $gap }, como al principio.
moves-not-a-move = El movimiento { $number }, { $text }, no es válido. Escribe c7 para cortar siete, t2 para voltear dos, f3 para voltear la posición 3 o la letra e para voltear una de cada dos.
step-past-the-end = Va más allá del último movimiento, que es el número { $moves }.
moves-misfit = El movimiento { $number } ({ $action }) no se puede hacer con { $size } cartas.
moves-unfair = El movimiento { $number } ({ $action }) no está permitido: en el juego solo se puede cortar y voltear dos.
broken = Se rompió en el paso { $step } ({ $action }): el desnivel pasó de { $before } a { $after }. { $cause }
broken-by-cut = En una baraja impar, la primera posición y la última son impares, así que un corte cambia la paridad solo de algunas cartas.
broken-by-block = En un bloque impar ninguna carta cambia de paridad, así que los volteos no se compensan.
broken-by-flip = Voltear una sola carta cambia un recuento y deja igual el otro.

-tau = τ (tau) es la posición de una carta + su número, más 1 si está boca arriba.
tau-all-even = { -tau } Todos los τ son pares.
tau-all-odd = { -tau } Todos los τ son impares.
tau-mixed = { $count ->
    [one] { -tau } τ es impar en la posición { $positions } y par en las demás.
   *[other] { -tau } τ es impar en las posiciones { $positions }, y par en las demás.
}
evidence-tau = τ = { $tau }
evidence-sum = { $start } + { $target } = { $sum }
evidence-rule-tau = Un objetivo es alcanzable si y solo si los τ son todos impares o todos pares.
evidence-rule-sums = La posición de cada carta, más 1 si está boca arriba: en el inicio y en el objetivo.
obstacle-sizes = Las barajas son de distinto tamaño: el inicio tiene { $start } cartas y el objetivo, { $target }.
obstacle-parity = Este objetivo es inalcanzable. Para cada carta, suma su posición, más 1 si está boca arriba, en el inicio y en el objetivo. Las sumas deben ser todas impares o todas pares, pero la carta { $one } da { $one_sum } y la carta { $other } da { $other_sum }.
obstacle-face-up = Este objetivo es inalcanzable. Un movimiento cambia el número de cartas boca arriba en 0 o en 2, así que no puede pasar de { $start } a { $target }.
obstacle-tau = Este objetivo es inalcanzable. { -tau } Los τ deben ser todos impares o todos pares, pero la carta { $one } da { $one_tau } y la carta { $other } da { $other_tau }.
explore-lead = Tienes dos movimientos. Un corte pasa cartas de arriba abajo: arrastra una para hacerlo. «Voltear dos» gira juntas las dos de arriba.
explore-deck = La baraja, desde arriba. Las flechas eligen un paquete, Enter corta y T voltea dos.
explore-break-title = Intenta romperlo
explore-break = Toca una carta para elegirla y voltea un bloque de cualquier tamaño, o solo esa carta. O usa un número impar de cartas.
explore-why = Por qué el desnivel no puede cambiar
explore-keys-title = Gestos y teclas
explore-keys = Toca dos veces una carta para voltearla con todas las anteriores. Con el foco en la baraja: ← y → eligen un paquete, Enter corta, T voltea dos, B voltea el paquete, F voltea su última carta, Z deshace e Y rehace.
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
ten-why-designed = Tus cartas empiezan boca arriba en posición impar, o boca abajo en posición par. Las demás, al contrario. Voltear dos gira una carta y a la vez la pasa de impar a par o al revés, así que sigue en su grupo. Un corte conserva los dos patrones, o los intercambia para todas las cartas a la vez. Al voltear una de cada dos, un grupo queda boca arriba y el otro boca abajo.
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
royal-why-deals = Si repartes un número par de cartas tal como están, las posiciones impares siguen siendo impares. Si las volteas, cada carta gira y a la vez cambia entre impar y par. En ambos casos, los dos grupos nunca se mezclan.
royal-why-folds = El reparto en zigzag pone las posiciones impares y las pares en los dos colores de un tablero de ajedrez. Al doblar, una carta cambia de color y se voltea; así, cuando todas están en una casilla, cada grupo mira hacia un lado.
game-lead = Corta y voltea dos hasta que tu baraja quede igual que el objetivo. Algunos objetivos son inalcanzables.
game-lead-par = { game-lead } La marca son los movimientos que necesita Parlour.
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
game-playing = Cada volteo es un movimiento. El corte previo no cuenta.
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
why-lead = ¿Por qué nadie puede estropear estos trucos cortando y volteando dos? Cada uno se apoya en algo que los movimientos no cambian. Lee un paso, pruébalo con las cartas y sigue.
why-deck = Una baraja para probar, desde arriba
why-gap-title = El desnivel nunca cambia
why-gap =
    Toma un número par de cartas. Cuenta las que están boca arriba en posición impar, y las de posición par. La diferencia es el desnivel.
    Voltea dos. Si miraban al mismo lado, las dos cuentas suben uno, o las dos bajan. Si no, las cuentas no cambian.
    Un corte conserva las dos cuentas, o las intercambia. Ningún movimiento puede cambiar el desnivel.
why-blocks-title = También puedes voltear cuatro, o seis
why-blocks =
    Voltea un número par de cartas en bloque. Cada una gira y pasa de una posición impar a una par, o al revés.
    Supón que el bloque tiene k posiciones impares, con p cartas boca arriba, y k pares, con q. Tras el volteo, esas cuentas son k − q y k − p. La diferencia sigue siendo p − q, así que el desnivel no cambia.
why-tau-title = Una prueba más fina
why-tau =
    Empieza con un número par de cartas, en orden y boca arriba. Para cada una, suma su posición y su número, y 1 más si está boca arriba. Llama τ (tau) a ese total. Al principio, todos los τ son impares.
    Voltear dos mueve una carta un lugar y además la gira. Así, un τ impar sigue siendo impar, y uno par, par. Un corte cambia todas las posiciones entre impar y par, o ninguna.
    Mezcles como mezcles, los τ son todos impares o todos pares. Cualquier otra disposición es imposible.
why-reach-title = Toda disposición que la supera es alcanzable
why-reach =
    Imagina las cartas en círculo. Un movimiento es un corte y luego un volteo, e intercambia dos vecinas cualesquiera. Intercambiando vecinas se logra cualquier orden. Para solo cortar, corta, voltea y vuelve a voltear.
    Pon, pues, las cartas en el orden del objetivo. Tus τ son todos impares o todos pares, y los del objetivo también. Por eso las caras están todas bien o todas mal.
    Si están todas mal, lleva una carta por todo el círculo. Gira una vez por cada una de las demás, un número impar de veces, y cada una de ellas gira una vez. El orden es el de antes, y todas las caras han cambiado.
why-odd-title = Las barajas impares tienen su propia regla
why-odd =
    Un volteo cambia el número de cartas boca arriba en 0 o en 2. Si ese número es par, sigue siendo par, y si es impar, impar. Con un número impar de cartas, esa es la única regla.
    Lleva una carta por todo el círculo. Esta vez gira un número par de veces, así que cambian de cara todas menos ella. Haz lo mismo con otra, y solo habrán cambiado esas dos.
    Pon primero las cartas en el orden del objetivo. Si el objetivo cumple la regla, hay un número par de caras mal. Arréglalas de dos en dos.
why-start-title = Con cualquier otro inicio pasa lo mismo
why-start =
    Los movimientos nunca miran las cartas. Desde cualquier inicio puedes numerarlas de nuevo desde arriba, y llamar cara al lado que se ve.
    Con un número par de cartas, la prueba es esta. Para cada carta, suma su posición en el inicio y en el objetivo, y 1 por cada vez que esté boca arriba. Los totales deben ser todos impares o todos pares.
    Con n cartas hay n × (n − 1) × … × 1 órdenes, que se escribe n!. Una baraja par alcanza cada orden de dos maneras: 2 × n! disposiciones. Una impar alcanza la mitad de todas.
why-strong-title = Voltear dos logra lo mismo que cualquier bloque par
why-strong =
    Voltear cuatro o seis cartas gira cada una y la cambia entre impar y par. Es justo lo que hace voltear dos, así que la disposición sigue superando las mismas pruebas.
    Toda disposición que las supera se alcanza volteando dos. Los bloques mayores no logran nada nuevo. Solo llegan antes.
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
