## Key

figure-sorter = Filas y grupos
separator = Separador

key-chart = { $result }, por { $key }
key-chart-first = Estos son los primeros { $shown } de { $count } grupos.
figure-summary = El resumen
key-lead = Junta las filas que tienen la misma etiqueta, llamada clave. Luego cuenta cada grupo o súmalo. Los dígitos de π se cuentan justo así.
key-field = Tu tabla
key-working = Agrupando las filas…
key-examples = Ejemplos
example-letters = Letras
example-accounts = Cuentas
example-digits = Dígitos de π
example-accounts-header = cuenta importe
example-digits-header = dígito
key = Clave
item-column = De
no-such-column = La tabla no tiene columna { $number }.
function = Calcular
function-sum = Suma
function-mean = Media
function-least = Mínimo
function-greatest = Máximo
function-collect = Lista
sort = Orden
sort-first = De aparición
sort-sorted = Ascendente
given-keys = Claves, en orden
notation = Números
notation-point = 1,234.5
notation-comma = 1.234,5
date-order = Fechas
date-day-first = Día y luego mes
date-month-first = Mes y luego día
key-date-question = { $text } es ambigua, así que las fechas aún no están ordenadas. ¿Va primero el día o el mes?
asides = Omitir notas y totales
table-aside = { $text } (línea { $line })
table-asides-out = Se omite, como nota o total: { $rows }.
table-asides-in = Se cuenta, aunque parece una nota o un total: { $rows }.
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
problem-percentages = Fila { $row }: { $text } no es como los demás números: o son todos porcentajes o no lo es ninguno.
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
table-numbers-as-header = La línea { $line } tiene números y se tomó como encabezado. Si son datos, haz que se lea de otra manera.
table-missing = { $count ->
    [one] Se omitió { $count } valor ausente, en la línea { $line }.
   *[other] Se omitieron { $count } valores ausentes, el primero en la línea { $line }.
} Cuentan como ausentes las celdas vacías, NA, N/A, NULL, EX y -.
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
