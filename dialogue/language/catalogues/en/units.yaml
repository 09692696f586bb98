# The other ways to type each unit's symbol.
names:
  mm: [mms, millimetre, millimetres, millimeter, millimeters]
  cm: [cms, centimetre, centimetres, centimeter, centimeters]
  m: [metre, metres, meter, meters]
  km: [kms, kilometre, kilometres, kilometer, kilometers]
  inch: [inchs, inches, inchess, in]
  ft: [fts, foot, foots, feet, feets]
  mg: [mgs, milligram, milligrams]
  g: [gram, grams, gramme, grammes]
  kg: [kgs, kilogram, kilograms, kilo, kilos]
  oz: [ozs, ounce, ounces]
  lb: [lbs, pound, pounds]
  ml: [mls, millilitre, millilitres, milliliter, milliliters]
  l: [litre, litres, liter, liters]
  s: [sec, secs, second, seconds]
  min: [mins, minute, minutes]
  h: [hr, hrs, hour, hours]
  '%': [percent, percents, per cent, per cents, percentage, percentages]
# "In" before another word is no unit, as in "4 in total".
not_a_unit: 'in [^\W\d]'
# In a question, a unit may follow this as it may a number.
before_a_unit: '(?<=\bin )'
# In a question, these more often mean something else.
ambiguous: in second
