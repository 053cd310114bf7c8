## Key

figure-sorter = Rows and groups
separator = Separated by

key-chart = { $result }, by { $key }
key-chart-first = These are the first { $shown } of { $count } groups.
figure-summary = The summary
key-lead = Put together the rows that have the same label, called their key. Then count each group, or add it up. The digits of π are counted in just this way.
key-field = Your table
key-working = Grouping the rows…
key-examples = Examples
example-letters = Letters
example-accounts = Accounts
example-digits = Digits of π
# Each word heads a column.
example-accounts-header = account amount
example-digits-header = digit
key = Key
item-column = Of
no-such-column = The table has no column { $number }.
function = Work out
function-sum = Sum
function-mean = Mean
function-least = Least
function-greatest = Greatest
function-collect = Collect
sort = Order
sort-first = First appearance
sort-sorted = Sorted
given-keys = Keys, in order
notation = Numbers
notation-point = 1,234.5
notation-comma = 1.234,5
date-order = Dates
date-day-first = Day, then month
date-month-first = Month, then day
key-date-question = { $text } is ambiguous, so the dates are not sorted yet. Does the day come first, or the month?
asides = Leave out notes and totals
table-aside = { $text } (line { $line })
table-asides-out = Left out, as notes or totals: { $rows }.
table-asides-in = Counted, though they look like notes or totals: { $rows }.
skip-problems = Go on without these rows
blank = blank
key-result = { $function } of { $column }
key-groups = { $count ->
    [one] { $count } group
   *[other] { $count } groups
}
key-separator-question = These cells could be separated by { $used } or by { $other }. Below, it is { $used }. Is that right?
key-separator-yes = Yes, { $separator }
key-separator-no = No, { $separator }
key-comma-question = { $text } is ambiguous, and nothing else in the table settles it. Does the comma mark thousands or decimals?
key-point-question = { $text } is ambiguous, and nothing else in the table settles it. Does the point mark thousands or decimals?
key-thousands = Thousands: { $value }
key-decimals = Decimals: { $value }
key-mostly-words = Most of this column is not numbers. Choose another under “{ item-column }”, or count the rows.
key-count-rows = Count the rows
key-problems = { $count ->
    [one] { $count } row cannot be used.
   *[other] { $count } rows cannot be used.
}
problem-digits = Row { $row }: the number is over the limit of { $most } digits.
problem-not-a-number = Row { $row }: { $text } is not a number.
problem-notation = Row { $row }: { $text } has a different decimal mark from the other numbers.
problem-percentages = Row { $row }: { $text } is unlike the other numbers: either all or none can be percentages.
problem-cells = Row { $row }: it has { $cells } cells, more than the table has columns.
table-empty = The table is empty: there are no rows to group. Give a key and a value on each line.
table-too-long = This is over the limit of { $megabytes } MB for a table.
table-too-wide = This is over the limit of { $most } columns. Give each row a line of its own.
table-read = Read { $rows ->
    [one] { $rows } row
   *[other] { $rows } rows
} of { $columns ->
    [one] { $columns } column
   *[other] { $columns } columns, separated by { $separator }
}.
table-header = Line { $line } is the header.
table-no-header = There is no header.
table-numbers-as-header = Line { $line } has numbers, and was taken for the header. If it is data, say so under “Read it another way”.
table-missing = { $count ->
    [one] { $count } missing value was left out, at line { $line }.
   *[other] { $count } missing values were left out, the first at line { $line }.
} Empty cells, NA, N/A, NULL, EX and - count as missing.
table-lookalikes = { $one } and { $other } are the same number written differently. They are kept as separate keys.
table-point = Numbers have a decimal point, as in 1,234.5.
table-comma = Numbers have a decimal comma, as in 1.234,5.
table-currencies = { $count ->
    [one] Amounts are in { $currencies }.
   *[other] Take care: { $currencies } are mixed, and were not converted.
}
table-merged = Keys that differ only in case or spacing are one key.
table-means = Means are rounded to six more decimals than the items have.
sorter = Each row’s item moves to its key’s group. The grid below says the same.
sorter-again = Watch again
sorter-matrix = Which row belongs to which key
sorter-too-large = Tables of up to { $rows } rows and { $keys } keys are also shown moving into their groups.
