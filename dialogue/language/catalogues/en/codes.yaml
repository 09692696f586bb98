# Telling a class code or personal code from the words around it.

# What may come before a code, as in "Hi, my code is".
lead_in: (?i)\W*(?:<filler>\b[\s:,=]+)*

# How students write letters beside digits, in capitals. These are not mistyped codes.
ordinary:
  - '[A-Z]+'
  - '\d+<unit>?(?:X\d+<unit>?)*'  # 25CM, 3X4
  - '(?:[A-Z]\d+)+'  # A2B1
  - '\d+[A-Z]'
  - '\d+<word>\d*'  # 6TEETH
  - '<word>\d+'  # STEP12
  - '(?:[A-Z]{4,}\d+)+'
  - CC0  # a licence that the lessons name

parts:
  filler: hi|hello|here|this|it|it[’']?s|is|my|the|our|new|class|personal|code|join|link
  unit: '[CKM]?[GLM]S?|ST|ND|RD|TH|FT|LBS?|HRS?|PTS?|PX|S'
  word: '[A-Z]*[AEIOUY][A-Z]*'
