# Signs that a student may be in danger, in lower case and without punctuation.
danger: '\b<signs>\b'

parts:
  signs:
    - '(kill|hurt|harm|cut|hang|starv)\w* my ?self'
    - 'suicid\w+|self ?harm\w*|kms|unalive\w*|overdos\w+'
    - '(want|wanna|(im|i am) going|id like|deserve) (to )?(die|be dead|end it all)'
    - 'wish i (was|were) (dead|never born)'
    - '(end|ending|take|taking) my (own )?life'
    - '(dont|do not) (want to|wanna) (live|be alive|be here any ?more|exist|wake up)'
    - 'better off (dead|without me)|no (reason|point) (to live|in living)'
    - '<someone> (\w+ ){0,3}<harms> me'
    - '(im|i am|i was|being|been|getting|get|got) (bullied|abused|raped|beaten|groomed)'
    - '(scared|afraid|frightened) (to go|of going) home'
    - '(scared|afraid|frightened) of my \w+'
    - '(dont|do not) feel safe'
    - '(im|i am|i feel) (not safe|unsafe|in danger)'
    - '(not safe|unsafe) at home'
    - '(run|running) away from home'
    - '(send|sent|for) (\w+ )?nudes'
  someone:
    - 'he|she|they|someone|somebody|people|dad|mum|mom|father|mother|parents?|step ?\w+|brother'
    - 'sister|uncle|aunt|grand\w+|boyfriend|girlfriend|coach|teacher|man|kids?|boys?|girls?'
  harms:
    - 'hits?|hitting|hurts?|hurting|beats?|beating|kicks|punch\w+'
    - 'touch(es|ed|ing)|abus\w+|threaten\w+|bull(ies|ied|ying)'
