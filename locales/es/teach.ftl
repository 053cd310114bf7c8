## For teachers. In an activity and its answer, each line is a paragraph.

task = Tarea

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
marking-field = Una tabla, un chat, o un nombre y un enlace por línea
marking-name-column = Los nombres están en
marking-link-column = Los enlaces están en
marking-header-below = El encabezado está en la línea { $line }. Se omitió lo que hay encima.
marking-chat = Se leyó como un chat. Se pasaron por alto los mensajes sin enlace.
marking-named-on = El enlace de la línea { $link } no lleva nombre; este viene de la línea { $name }.
marking-honest = Sirve para practicar, y no impide hacer trampa. La puntuación no se puede escribir a mano, pero un estudiante puede copiar el enlace de otro, repetir el intento o consultar la respuesta.
marking-csv-headings = nombre,página,tarea,resultado,puntuación,sobre,enlace
marking-no-link = No hay ningún enlace a Parlour para este nombre.
marking-not-a-hand-in = El enlace no lleva a una página con entregas.
marking-unnamed = Sin nombre, línea { $line }
marking-too-long = Se supera el límite de { $megabytes } MB y { $most } entregas. Pega las clases de una en una.
marking-tasks-differ = Estas entregas son de { $count } tareas distintas. Comprueba que cada estudiante hizo la que pediste.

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
