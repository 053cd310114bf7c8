## For teachers. In an activity and its answer, each line is a paragraph.

task = Tarea

teach-lead = Tres lecciones de 45 minutos, a partir de 13 años, en móvil o portátil. Debajo hay actividades más cortas y el corrector de entregas.
teach-activities = Actividades de veinte minutos
lesson-try = Probar como alumno
lesson-demo = La demo de este paso
lesson-skip = Saltar por ahora
lesson-hint = Dame una pista
lesson-right = Correcto.
lesson-wrong = Esa no. Prueba otra vez.
lesson-fell-short = Lee el método de abajo y prueba más manos. No cuentan.
lesson-hints = Pistas: { $hints }
lesson-over = Fin de la lección. Puedes volver a los pasos que hayas saltado.
lesson-for = Dura { $minutes } minutos, a partir de 13 años, con un móvil o portátil por alumno o pareja.
lesson-print = Imprimir la ficha
lesson-steps = Tiempos, qué decir y respuestas
lesson-minutes = { $from }–{ $to } min
lesson-answer = Respuesta: { $answer }.
lesson-notice = Qué he notado, y por qué
lesson-wrong-ideas-title = Ideas erróneas frecuentes
lesson-marks = Cada alumno acaba con un enlace, que se pega en el corrector de la página para docentes. Una pregunta puntúa al primer intento, y un reto cuando se resuelve.
lesson-title = { $name ->
    [invariants] Lo que una mezcla no puede cambiar
    [geometry] La geometría de Spot It
    [impossible] Demuestra que es imposible
   *[other] El truco de las cinco cartas
}
lesson-aim = { $name ->
    [invariants] La clase descubre qué conserva una mezcla, y con ello demuestra que un truco siempre sale y que un reto no tiene solución.
    [geometry] La clase construye una baraja en la que dos cartas coinciden una vez, la ve como puntos y rectas y cuenta su tamaño máximo.
    [impossible] La clase aprende por qué un invariante demuestra lo que probar no puede.
   *[other] La clase descubre cómo cuatro cartas nombran una quinta, contando órdenes y con el principio del palomar, y luego hace el truco.
}
lesson-needs = { $name ->
    [five-cards] Deben conocer los cuatro palos y los 13 valores de la baraja, y saber multiplicar.
    [geometry] Deben saber que dos puntos determinan una recta. No hace falta conocer el juego.
   *[other] Deben conocer los pares e impares, y que una letra puede representar un número.
}
lesson-wrong-ideas = { $name ->
   *[invariants]
        «Lo he probado todo». Pregunta cuántas series de movimientos hay. Son infinitas.
        «Si el invariante encaja, se puede». Un invariante solo descarta. El último objetivo pasa la primera prueba y aun así es imposible.
        «Impar es el número de la carta». Aquí es la posición, contada desde arriba.
    [five-cards]
        «Cuatro cartas tienen 4 × 4 órdenes». Una carta no se repite. Enumerad primero los órdenes de tres.
        «Dos de un palo es solo probable». Pide una mano que no las tenga.
        «Se cuenta desde la menor». Del 2 a la reina hay diez pasos, así que Esme enseña la reina y cuenta tres.
    [geometry]
        «Con más letras caben más cartas». Toda carta nueva debe coincidir con la primera en una de sus letras, así que el límite es siete.
        «Las rectas deben verse rectas». Aquí una recta es solo un conjunto de puntos, y puede dar la vuelta por el borde.
        «La fórmula siempre da una baraja». Solo da un límite. Ninguna baraja completa tiene siete dibujos por carta.
}
lesson-step = { $name ->
   *[mind]
        Tenía cinco cartas y escondí el 8♥. Enseña al móvil solo las otras cuatro, en este orden: 3♥, K♣, 2♠, 7♦.
        + Nadie le dijo mi carta. ¿Cómo lo supo?
        - Por suerte
        - El orden de las cartas es un código
        - La elección de las cartas es un código
        = Recuerda tu idea. Ahora vas a ponerla a prueba.
        @ Haz primero el truco con cartas reales, con un alumno sujetando el móvil. Recoge ideas sin juzgarlas.
    [orders]
        Ahora eliges tú. Toca cinco cartas: Esme enseña cuatro y esconde una.
        + ¿En cuántos órdenes distintos se pueden poner cuatro cartas?
        - 4
        - 16
        - 24
        - 48
        > ¿Cuántas pueden ir primero? ¿Cuántas quedan entonces para el segundo lugar?
        > Multiplica: 4 × 3 × 2 × 1.
        = Pero la escondida puede ser una de 48, así que el orden no basta. Esme también elige qué carta esconde.
        @ Hay 24 mensajes y 48 cartas. ¿Dónde se esconde el resto?
    [suit]
        Prueba al menos tres manos. La tabla las guarda, con la carta escondida al final.
        + ¿Qué carta tiene siempre el mismo palo que la escondida?
        - La primera
        - La segunda
        - La cuarta
        - Ninguna
        > Mira solo los palos, no los números.
        > Compara en cada fila la primera columna con la última.
        = La primera carta da el palo. Quedan doce cartas posibles.
        @ Trabajad en parejas. Uno tiene una idea y el otro busca una mano que la rompa.
    [pigeonholes]
        Para eso hacen falta dos cartas de un palo en la mano.
        + ¿Pueden cinco cartas tener cinco palos distintos?
        - Sí, pero pocas veces
        - Nunca
        > ¿Cuántos palos hay?
        > Da un palo a cada una de cuatro cartas. ¿Qué queda para la quinta?
        = Solo hay cuatro palos, así que dos de cinco cartas comparten uno. Es el principio del palomar.
        @ Cinco palomas, cuatro nidos. ¿Es probable o es seguro?
    [clock]
        Pon las 13 cartas de un palo en un reloj. Esme puede esconder cualquiera de las dos, y cuenta desde la otra en sentido horario.
        + Si elige bien, ¿cuántos pasos necesita como mucho?
        - 4
        - 6
        - 7
        - 12
        > Del 2 al 10 hay ocho pasos. ¿Cuántos hay del 10 al 2, siguiendo la vuelta?
        > Los dos caminos suman 13. ¿Pueden ser ambos 7 o más?
        = Los dos caminos suman 13, así que uno es como mucho 6. Solo queda enviar un número del 1 al 6.
        @ Decid dos cartas de un palo. Iré de una a otra en seis pasos o menos.
    [code]
        Las otras tres cartas son pequeña (S), mediana (M) y grande (L). Sus seis órdenes valen del 1 al 6. El as es bajo.
        + Esme enseña 4♠, 9♥, 2♦, Q♣. ¿Qué carta esconde?
        - 5♠
        - 7♥
        - 7♠
        - 10♠
        > La primera carta da el palo y el punto de partida.
        > Entre 9, 2 y Q, el 9 es la mediana y el 2 la pequeña. Busca MSL en la tabla.
        = MSL es 3, y tres pasos después del 4♠ está el 7♠.
        @ Palo, orden y cuenta. Resolved una juntos, en voz alta.
    [magician]
        Ahora haces tú la magia. Di la carta escondida en tres manos.
        > La primera carta da el palo. Cuenta desde ella; tras el rey viene el as.
        > Las otras tres dan los pasos: SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6. El as es bajo.
        > Si dos tienen el mismo número, los palos van ♣ ♦ ♥ ♠, de menor a mayor.
        = Ese es todo el truco. Enséñaselo a alguien y podréis hacerlo sin móvil.
        @ Quien acabe antes, que lo pruebe en pareja con cartas reales.
    [ten]
        Mezcla estas diez cartas cuanto quieras. Luego voltea una de cada dos. Predigo que habrá justo cinco boca arriba.
        + Pruébalo dos veces. ¿Podrías vencer mi predicción?
        - Sí, mezclando más
        - Sí, con los movimientos adecuados
        - No, nunca
        = Recuerda tu idea. Para decidirlo, buscaremos algo que mezclar no pueda cambiar.
        @ Escribe «cinco» en la pizarra antes de empezar. Luego pregunta a quién le salió otra cosa.
    [even]
        Empieza con menos. Corta y voltea estas cuatro cartas, y cuenta las que están boca arriba.
        + ¿Qué número de cartas boca arriba no sale nunca?
        - 0
        - 2
        - 3
        - 4
        > Cortar no voltea nada. ¿Qué le hace a la cuenta voltear dos?
        > Suma 2, resta 2 o no cambia. Empezaste en 0.
        = La cuenta siempre es par. Lo que ningún movimiento cambia se llama invariante.
        @ ¿Quién ha visto una carta boca arriba? ¿Y tres? ¿Es mala suerte?
    [counts]
        Aquí las cartas boca arriba se cuentan aparte: en posiciones impares y en pares. Mezcla y observa.
        + ¿Qué cumplen siempre las dos cuentas?
        - Suman 6
        - Son iguales
        - Las dos son pares
        > Apunta las dos cuentas tras cada uno de cinco movimientos.
        > Dos vecinas ocupan siempre una posición impar y una par.
        = Voltear cambia las dos cuentas igual, o ninguna. Cortar las conserva o las intercambia. Así que siguen iguales.
        @ Revisad los tres casos: las dos de arriba están boca abajo, boca arriba o una de cada.
    [five]
        Volvamos a diez cartas. Supón que hay dos boca arriba en posiciones impares. Entonces también dos de las cinco pares.
        + Voltea las cinco de las posiciones pares. ¿Cuántas de las diez quedan boca arriba?
        - 3
        - 4
        - 5
        - 7
        > Tres de esas cinco estaban boca abajo.
        > Las impares siguen mostrando 2. Las pares muestran ahora 3.
        = Con cualquier k en vez de 2, sale k + (5 − k). La predicción no puede fallar.
        @ Hacedlo también con 0, 1 y 3. Después con k.
    [reach]
        Deja tus cartas como el objetivo, o toca «¡Imposible!» si sabes que nadie puede.
        > Este se puede hacer.
        > Voltea dos. Luego corta dos y voltea otra vez. Compara con el objetivo.
        = Para demostrar que algo se puede hacer, basta con hacerlo.
        @ ¿Quién lo ha logrado? ¿En cuántos movimientos?
    [one-down]
        Otro objetivo: solo la carta de arriba está boca abajo. Alcánzalo o decláralo imposible.
        > ¿Cuántas cartas hay boca arriba al principio? ¿Y en el objetivo?
        > Al principio hay cuatro, y cada movimiento deja ese número par.
        = Probar mucho rato no lo demuestra. ¿Qué lo demuestra?
        @ Deja que lo intenten dos minutos. Luego pregunta quién está seguro y por qué.
    [proof]
        Estas cuatro cartas empiezan boca arriba, como en ese reto.
        + ¿Qué demuestra que nadie puede alcanzar ese objetivo?
        - Probé muchos movimientos y ninguno sirvió
        - El número boca arriba sigue par, y el objetivo tiene tres
        - Una carta no se puede voltear sola
        > Una demostración debe cubrir toda serie de movimientos, por larga que sea.
        > ¿Cuál habla de algo que ningún movimiento cambia?
        = El inicio lo cumple, cada movimiento lo conserva y el objetivo no lo cumple. Eso cubre todos los intentos.
        @ La tercera es cierta, pero no demuestra nada: varios movimientos logran lo que uno no puede.
    [two-down]
        Decide esta vez antes de tocar una carta. Alcanza el objetivo o decláralo imposible.
        > Hay cuatro boca arriba, que es par. Necesitas un invariante más fino.
        > Cuenta las que están boca arriba en posiciones impares y en pares. Al principio son iguales.
        = El objetivo tiene una boca arriba en posiciones impares y tres en pares, pero las cuentas deben seguir iguales.
        @ Pide la razón por escrito: el inicio, los movimientos, el objetivo.
    [match]
        Encuentra el único dibujo que está en las dos cartas. Luego prueba otras parejas.
        + Hay 55 cartas. ¿Habrá alguna pareja sin coincidencia, o con dos?
        - Sí, seguro que alguna
        - No, nunca
        = No ocurre en ninguna de las 1485 parejas. Vas a construir una baraja así.
        @ Juega dos rondas contra la clase. ¿Cómo diseñaríais esta baraja?
    [third]
        Usa tres letras por carta. Dos cartas deben compartir justo una. Escribe una tercera carta en otra línea.
        + ¿Cuál encaja con A B C y con A D E?
        - B C F
        - B D F
        - F G H
        > Escribe cada una y lee el veredicto.
        > Necesita justo una letra de cada una de las dos cartas.
        = Comparte la B con una carta y la D con la otra.
        @ Poner la A en todas funciona, pero aburre. Por eso ninguna letra puede estar en más de tres.
    [seven]
        Añade cartas hasta completar la baraja. Ninguna letra puede estar en más de tres cartas.
        > Bastan las letras de la A a la G. Empieza con A F G.
        > La B ya está con A y C. Le faltan D, E, F y G: prueba B D F y B E G.
        > Las dos últimas llevan la C. La D aún no ha estado con la G.
        = Siete cartas, siete letras, y no cabe ninguna más. Una baraja así es A B C, A D E, A F G, B D F, B E G, C D G, C E F.
        @ Reparte también papel. Pide a quien acabe primero que busque una octava carta.
    [lines]
        Esta es la misma baraja, con cada dibujo como un punto y cada carta como una recta. Toca un dibujo para ver sus rectas.
        + Piensa en dos dibujos. ¿Cuántas cartas tienen ambos?
        - Ninguna
        - Justo una
        - Depende de los dibujos
        > Prueba tres parejas distintas.
        > ¿Cuántas rectas pasan por dos puntos?
        = Dos puntos están en una recta, y dos rectas se cortan en un punto. Ese punto es la coincidencia.
        @ El juego es geometría, en un mundo sin paralelas.
    [thirteen]
        Toma una carta con cuatro dibujos. Cada una de las demás coincide con ella en uno, y cada dibujo está en otras tres cartas.
        + ¿Cuántas cartas hay en total?
        - 12
        - 13
        - 16
        > Reparte las demás en cuatro montones, según el dibujo que coincide.
        > Cuatro montones de tres, más la carta que tomaste.
        = 4 × 3 + 1 es 13. Con tres dibujos era 3 × 2 + 1, que es 7.
        @ Dibuja una carta, y debajo cuatro montones de tres.
    [box]
        El juego real tiene ocho dibujos en cada carta.
        + ¿Cuántas cartas podría tener?
        - 55
        - 57
        - 64
        > Usa los mismos montones. Cada dibujo está en otras siete cartas.
        > Calcula 8 × 7 + 1.
        = Podría tener 57, así que a la caja de 55 le faltan dos.
        @ Existen dos cartas más, aunque nadie las imprimió. ¿Podríamos encontrarlas?
    [lost]
        Esta baraja debería tener 13 cartas, pero falta una. Deduce sus cuatro letras y añádela en otra línea.
        > En la baraja completa, cada letra está en cuatro cartas.
        > Cuenta cada letra. Cuatro salen solo tres veces.
        > Dos de ellas son la B y la F.
        = Es B F G I. El mismo recuento encuentra las dos cartas que le faltan al juego real.
        @ Reparte las letras por la clase, para que cada pareja cuente una.
}
activity-students = Enlace para estudiantes
activity-projector = Proyector
activity-hand-out = Repartirla: código QR y enlace
activity-explain = Explicarla en el proyector
pigeonholes-title = ¿Dónde se esconde el mensaje?
pigeonholes =
    Haz el truco de las cinco cartas, con el teléfono en manos de un estudiante. Luego pregunta cómo cuatro cartas, que tienen 24 órdenes, pueden señalar una de 48.
    Por parejas, eligen manos para dárselas a Esme y buscan el factor dos que falta.
pigeonholes-task = Da a Esme tus propias manos. Enseña cuatro cartas y esconde una. ¿Qué dicen las cuatro sobre la quinta?
pigeonholes-answer =
    El ayudante también elige qué carta ocultar. Por el principio del palomar, dos de las cinco cartas son del mismo palo, y una de ellas está como mucho seis pasos después de la otra. Las otras tres cartas tienen seis órdenes.
    Para ampliar: ¿por qué la baraja más grande posible es de 124?
cracking-title = Descifra el código
cracking =
    Esme tiene una nueva regla secreta, la misma para toda la clase. Ordena sus manos y diseña experimentos: ¿cuál es la mano más sencilla que pone a prueba tu idea?
    Con cinco aciertos seguidos queda descifrada y se obtiene un enlace de entrega. El enlace para estudiantes no tiene pistas, así que dalas de una en una desde el enlace que hay en «Respuesta».
cracking-task = Descubre la regla secreta de Esme: primero el palo y luego el número. Con cinco aciertos seguidos la descifras.
cracking-answer =
    La { $place } carta es del palo de la oculta. Las otras tres, como pequeña (S), mediana (M) y grande (L) según su valor, indican cuántos pasos avanzar desde ella, de 1 a 6: { $orders }.
    Para ampliar: prueba el nivel Difícil. ¿Cuál es el mínimo de experimentos para determinar la tabla?
race-title = Carrera hacia la quinta carta
race =
    Cuando la clase ya conoce el método, todos buscan la carta oculta de las mismas cinco manos, y solo se les dice si está bien o mal.
    Cada estudiante termina con un enlace de entrega.
race-task = Di la carta escondida en cinco manos. La tercera carta da el palo. Luego entrega tu enlace.
race-answer =
    La tercera carta indica el palo. Las otras tres, como pequeña (S), mediana (M) y grande (L), indican cuántos pasos avanzar desde ella: SML 1, SLM 2, MSL 3, MLS 4, LSM 5, LMS 6.
    Para ampliar: haz de ayudante, que es más difícil. ¿Por qué?
invariants-title = Demuestra que es imposible
invariants =
    Todos reciben los mismos tres objetivos del juego de Hummer, y deben alcanzar cada uno o declararlo imposible.
    Después se les pide la razón, y entregan un solo enlace.
invariants-answer =
    Solo el primero se alcanza. El segundo tiene un número impar boca arriba. El tercero tiene más boca arriba en posiciones pares que en impares.
    Para cada carta, suma su número, su posición y 1 si está boca arriba. Un volteo conserva la paridad de cada suma, y un corte las conserva todas o las cambia todas. Así que un objetivo solo es alcanzable si sus sumas son todas impares o todas pares.
    Para ampliar: ¿qué falla con cinco cartas?
mending-title = Rompe un truco y luego arréglalo
mending =
    El taller se abre con un truco de diez cartas que siempre funciona. Cambia una línea para que falle e intercámbialo con quien tengas al lado, que debe arreglarlo sin deshacer ese cambio.
    Luego averigua cuánta libertad más se le puede dar al espectador. ¿Qué tamaños de paquete funcionan? ¿Y qué volteos?
mending-task = Cambia una línea para que el truco falle. ¿Puede tu compañero arreglarlo sin deshacer esa línea?
mending-answer =
    Funciona cualquier paquete par, con la mitad boca arriba, y también voltear cualquier número par. En ambos casos sigue habiendo tantas cartas boca arriba en posiciones impares como en pares. Un paquete impar o un volteo impar rompen ese invariante.
    Para ampliar: pon «find 2» antes de la afirmación de un truco roto y mira si Parlour puede arreglarlo.
geometry-title = Construye la baraja más grande
geometry =
    Con tres letras por carta, dos cartas cualesquiera deben compartir exactamente una, y ninguna letra puede estar en todas. Añade cartas a las dos que se dan hasta que no quepan más.
    Predice el tamaño con cuatro símbolos por carta, y luego con ocho.
geometry-task = Cada línea es una carta de tres letras. Dos cartas comparten justo una, y ninguna letra está en más de tres cartas. ¿Cuántas cartas logras?
geometry-answer =
    Cada uno de los k símbolos de una carta está como mucho en otras k − 1 cartas, así que hay como mucho k(k − 1) + 1 cartas: 7, 13 y 57.
    Para ampliar: imprime una baraja con el vocabulario de esta semana.
randomness-title = ¿Qué aspecto tiene el azar?
randomness =
    Estima cuánto se alejará del 10 % la barra más alta con 100 dígitos, con 10.000 y con un millón. Luego compruébalo. ¿Cuál es la regla?
    Pide que cada cual busque su cumpleaños, primero con cuatro dígitos y luego con seis.
randomness-task = ¿Cuánto se aleja del 10 % la barra más alta? Estímalo para 10 000 cifras y para un millón, y luego mira. ¿Cuál es la regla?
randomness-answer =
    Con cien veces más dígitos, las barras quedan unas diez veces más cerca del 10 %.
    Para ampliar: ¿demuestra eso que los dígitos son aleatorios?
faking-title = ¿Sabes imitar el azar?
faking =
    Cada cual teclea cien dígitos, tan al azar como pueda, sin mirar los gráficos. ¿Quién tiene las frecuencias más igualadas?
    Ahora compara la cuadrícula y las rachas con las de π. ¿Qué delata a una persona? Luego juega a «¿Cuál de estos es π?».
faking-task = Escribe cien cifras, lo más al azar que puedas. ¿Pasarás por el azar?
faking-answer =
    Las frecuencias rara vez delatan a alguien; el orden, sí. En cien dígitos aleatorios, unos diez repiten el anterior, y más de la mitad de las veces salen tres iguales seguidos. La gente evita las dos cosas y prefiere las teclas vecinas.
    Para ampliar: π supera todas estas pruebas. ¿Es por eso aleatorio?
groups-title = El mes sin cumpleaños
groups =
    Reúne en una hoja de cálculo el mes de nacimiento de cada estudiante y lo que tarda en llegar a clase, y pega los datos. Predice el recuento y la media de cada mes.
    ¿Cuánto debería valer la suma de un mes en el que no nació nadie? ¿Y la media?
groups-task = Pon los meses de nacimiento y los tiempos de trayecto de tu clase. ¿Cuál es la suma de un mes sin cumpleaños? ¿Y la media?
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
marking = Quien termina una lección o un reto recibe un enlace. Pega aquí los enlaces de la clase. Cada uno se reproduce, y nada sale de este dispositivo.
marking-field = Una tabla, un chat, o un nombre y un enlace por línea
marking-name-column = Los nombres están en
marking-link-column = Los enlaces están en
marking-header-below = El encabezado está en la línea { $line }. Se omitió lo que hay encima.
marking-chat = Se leyó como un chat. Se pasaron por alto los mensajes sin enlace.
marking-named-on = El enlace de la línea { $link } no lleva nombre; este viene de la línea { $name }.
marking-honest = Es para practicar, y no impide hacer trampa. Un enlace aún puede copiarse de un amigo, y se puede repetir o consultar la respuesta.
marking-csv-headings = nombre,página,tarea,resultado,puntuación,sobre,enlace,aviso
marking-no-link = No hay ningún enlace a Parlour para este nombre.
marking-not-a-hand-in = El enlace no lleva a una página con entregas.
marking-unnamed = Sin nombre, línea { $line }
marking-too-long = Se supera el límite de { $megabytes } MB y { $most } entregas. Pega las clases de una en una.
marking-tasks-differ = { $count ->
    [one] { $count } fila es de otra tarea.
   *[other] { $count } filas son de otras tareas.
}
marking-task-given = Tu enlace pide: { $task }.
marking-task-commonest = La mayoría hizo: { $task }.
marking-differs = No es la tarea de la clase
marking-set-link = El enlace que repartiste (opcional)

embedding-title = Pon una demo en tus apuntes
embedding-steps =
    Abre una demo y déjala como quieres que la encuentren tus lectores. Si tienes un ejemplo resuelto, haz sus movimientos.
    Elige *Compartir* y luego *Insertarla*. Desmarca *Respuestas* para ocultarlas, y *Texto* y *Ajustes* para dejar solo una figura interactiva. La vista previa muestra lo que verán los lectores.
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
