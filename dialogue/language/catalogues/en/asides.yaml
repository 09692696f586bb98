# What students put around an answer. Capitals make no difference.

# All of this gives way to the second attempt that follows it.
first_attempt: '(?is)^.*\b<correction>\b[\s,.!:]*(?=\S)'
# The answer's reason, to the end of the message, unless it goes on to another answer.
reason: '(?is)(?<=\S)[\s,]+<because>\b(?!.*\b(?:or|but) (?:maybe|perhaps|is it)\b).*'
opening: '(?i)^\W*(?:<hedge>|<opener>|<because>)(?![\w''’])[,.!:]*\s+(?=\S)'
closing: '(?i)(?<=[^\s,])[\s,.!?]+(?:<hedge>|<tag>)[^\w%]*$'
# The two sides of "wide, not narrow".
contrast: '(?is)(.*?[^\s,])(?<! is)(?<! are)(?<! was),? (?:and |but )?not (.+)'

parts:
  correction: [no wait, 'wait,? no', 'no,? actually', 'actually,? no', i meant?, oops, scratch that]
  because: [because, becuase, becouse, becos, cause, cos, coz, cuz, bc, bcos, bcs, since]
  hedge:
    - i (?:think|thnk|fink|guess|rec?kon|recon|believe|suppose)
    - maybe|mabye|perhaps|probably|prolly|probs?|possibly|surely|hopefully|actually|honestly
    - (?:i['’]?m |i am )?pretty sure|for sure|definitely|definately|defo?|obviously|obvs?|clearly
    - ig|imo|tbh|ngl|fr|lol|lmao|haha|bruh|bro|mate|duh|omg|pls|plz|please|u+m+|erm?|hm+
  opener:
    - "ok|okay|oh|ah|well|let['’]?s(?: do| try| go with| say)?|how about|what about"
    - i(?:['’]?ll| will|['’]?d| would)? (?:go with|go for|say|pick|choose|do)
    - "i (?:want|wanna)(?: to)?|my (?:guess|answer) is"
  tag:
    - innit|isn['’]?t it|is it|i hope|or something|or smth|then|ez|miss|sir
    - (?<=, )right|<not_a_verdict>right(?=\s*\?)|(?<=think )right
    - (?:yeah|yh)(?=\s*\?)
  # "B is right?" and "both right?" say what is right, and do not ask whether the answer is.
  not_a_verdict: (?<!\bis )(?<!\bare )(?<!\bbe )(?<!\bwas )(?<!\bit )(?<!\bthem )(?<!\bboth )(?<!\ball )
