## π

figure-histogram = El histograma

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
pi-band = La línea marca un reparto justo: { $each } de cada dígito. Con dígitos aleatorios, el 95 % de las barras terminaría en la franja clara. Esta llega { $spread } hacia cada lado, el { $share } de todos los dígitos.
pi-as-table = Abrir como tabla para agrupar
pi-some-as-table = Abrir los primeros { $count } como tabla para agrupar
pi-save-digits = Guardar los dígitos
pi-save-counts = Guardar las frecuencias
pi-csv-headings = cifra,recuento,porcentaje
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
typed-keep-going = { $count ->
    [one] Escribe { $count } cifra más para el veredicto.
   *[other] Escribe { $count } cifras más para el veredicto.
}
typed-few-repeats = { $count ->
    [one] Te pillé: el azar repetiría una cifra unas { $usual } veces, y tú solo una.
   *[other] Te pillé: el azar repetiría una cifra unas { $usual } veces, y tú { $count }.
}
typed-long-run = Te pillé: { $length } cifras iguales seguidas son demasiadas para el azar.
typed-habit = Te pillé: das el mismo salto de una cifra a otra demasiadas veces para ser azar.
typed-passes = Por ahora, el orden de estas cifras pasa por azar.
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
chance-chi-squared = Desigualdad (χ², 9 grados de libertad)
chance-p-value = Probabilidad (valor p)
chance-too-few = Con menos de { $count } dígitos, la prueba dice poco.
chance-reading = Los dígitos aleatorios dan barras así de desiguales, o más, { $often }.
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
followers-in-counts = Busca un dígito a la izquierda y, arriba, el que le sigue. El azar pondría unos { $count } en cada casilla. Naranja es más, y azul, menos.
followers-in-percent = Busca un dígito a la izquierda y, arriba, el que le sigue. El azar pondría cerca del 1 % en cada casilla. Naranja es más, y azul, menos.
followers-repeats = Mismo dígito dos veces
followers-reading = ¿Tienen estos dígitos alguna manía, como subir de uno en uno? Los dígitos aleatorios muestran una manía así de fuerte { $often }.
runs-title = El mismo dígito, una y otra vez
run-at = { $length } seguidos, en la posición { $position }
runs-none = Ningún dígito sale dos veces seguidas.
runs-caption = Rachas de un mismo dígito
runs-length = Longitud
runs-found = Observadas
runs-or-more = { $length } o más
runs-usual = Una racha es un dígito repetido. En otros tantos dígitos aleatorios, la más larga mide casi siempre entre { $low } y { $high }.
runs-too-short = Es tan corta como esta { $often }.
runs-too-long = Es tan larga como esta { $often }.
caveats-title = Lo que las pruebas no dicen
caveats =
    Una prueba puede descubrir una imitación, pero superarla no demuestra nada. Los dígitos de π las superan, y no tienen nada de aleatorios: una fórmula los determina todos.
    Los dígitos aleatorios también fallan, más o menos en una prueba de cada veinte. Si haces suficientes, siempre habrá una que dé algo raro.
    Ningún recuento dice nada de los dígitos que vienen después. No se ha demostrado que los números π, e o √2 sean normales, es decir, que todas las secuencias de dígitos de igual longitud sean igual de frecuentes.
guess-lead = Uno de estos es un tramo de los dígitos de π, y dos son impostores. Mira cada uno de las tres formas y elige.
guess-round = Ronda { $round } de { $rounds }
guess-this = { $letter } es π
guess-right = Sí, { $letter } es π.
guess-wrong = No, π es { $letter }.
guess-score = Acertaste { $right } de { $rounds }.
guess-next = Siguiente ronda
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
search-feynman = Seis nueves: el punto de Feynman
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
