# Choosing one of a question's options.
places: {first: 1, second: 2, third: 3, fourth: 4, one: 1, two: 2, three: 3, four: 4}
place: (?:the |option |number )?(<places>)(?:[ ]one| option)?
# A number or a letter that an option is listed under.
marker: '(?i)\W*(?:option |number |answer )?(\w)\W*'
# A reason or a hedge, which follows the answer itself.
aside: '(?is)[\s,]((because|cos|coz|cuz|bc|since)\b|i (think|guess|reckon)\W*$).*'
# Articles that are also letters, and where they are only articles.
letter_articles: a
article: '(^\W*[Aa]|\ba)(?= (?!and\b|or\b|is\b)\w)'
# How an option would put each.
yes_and_no: {yes: yes, no: no}
