# The names of numbers, in lower case.
digits: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9}
teens: {
  ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
  seventeen: 17, eighteen: 18, nineteen: 19,
}
tens: {twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
scales: {hundred: 100, thousand: 1000}
denominators: {
  half: 2, halfs: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fifth: 5, fifths: 5, sixth: 6,
  sixths: 6, seventh: 7, sevenths: 7, eighth: 8, eighths: 8, ninth: 9, ninths: 9, tenth: 10,
  tenths: 10, halves: 2, fourth: 4, fourths: 4, hundredth: 100, hundredths: 100,
}
# The denominators that are a fraction with no word before them. "Third" is a place.
lone_denominators: half
# What joins a count to its total, as in "3 out of 4".
out_of: [out of, of]
# Words that change a number's size, so that it must not be read without them.
multipliers: k hundred hundreds thousand thousands million millions billion dozen squared cubed
# Beside one of these, a number is not the answer itself.
hedges: >
  or than above below under between minus negative point root times twice double too more hint
  question moment

# These are rewritten as digits and signs, in this order.
named_decimals: '(?: |\b)point((?: <digits>\b)+)(?! hundred| thousand)'
whole_number: '\b(?:(?:a|<to_999>) thousand\b(?: (?:and )?<to_999><no_fraction>)?|<to_999>)'
point: '(?<=\d) point (?=\d)'
minus: '\b(?:minus|negative) (?=[\d.]|<named_fraction>)'
none: '\b(?:none|no(?= errors?$| mistakes?$))\b'

# These see the text after that rewriting.
start: '(?:[-+] ?)?(?:\.?\d|\b<named_fraction>)'
fraction: '(?:(?P<whole>\d[\d ,.'']*?)(?: | and | ?& ?))??(?:<top_and_bottom>|<count_of_parts>)'

parts:
  to_99: '(?:<tens>(?:[ -](?!zero)<digits>)?|<digits>|<teens>)\b'
  to_999: '(?:a|<to_99>) hundred\b(?: (?:and )?<to_99><no_fraction>)?|<to_99>'
  no_fraction: '(?![ -]<denominators>\b)'  # "a hundred and three quarters" is not 103 of them
  named_fraction: '(?:an? )?<denominators>\b'
  decimal: '\d{1,12}(?:\.\d{1,13})?|\.\d{1,13}'
  top_and_bottom: '(?P<top><decimal>) ?(?P<over>[/⁄]|<out_of>|over) ?(?P<bottom><decimal>)'
  count_of_parts: '(?:(?P<count>\d{1,3})[ -]|an? )?(?P<part><denominators>)'
