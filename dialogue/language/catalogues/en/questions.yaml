# The forms of a student's own questions. They are matched in lower case, without punctuation,
# and with the short forms of matching.yaml written out.

# No answer has this form.
asking:
  - <wh>( \w+){0,3}? <verb> <subject>\b.*
  - <wh> <verb>\b(?!( \w+){1,2} (is|was) ).*  # but "what is different is ..." is an answer
  - which \w+( \w+)? (is|was) (the|which|my)( \w+)? (one|which)
  - which( \w+){1,2} (is|was) the one (with|that|where)\b(?!.* (is|was|because|so)\b).*
  - how come\b.*
  - how (many|much|long|sure|far|old|to)\b(?!.* (is|are|was|were|has|have|matters?)\b).*
  - what (if|happens|now|next|else)\b.*
  - (can|could|will|would|may|do|did|should|am|are|have) (i|you|we)\b.*
  - (define|meaning of|remind me|tell me|show me|give me|help me|teach me|explain (what|why|how))\b(?!.* to (my|a|someone)\b).*
  - i (still )?(dont|do not) (know|get|understand) (what|why|how)( \w+){1,5}
  - (?!.*\b(but|because|maybe|think|guess|so)\b)i (still )?((dont|do not) (get|understand)|forgot|(cant|dont) remember) <wh>( \w+){1,12}
  - (?!i )(\w+ ){1,3}(meaning|definition|means what|is what)
  - why\b(?!.*\b(because|so|to)\b).*|why( \w+){1,5}|what|how
  - (what|which) (?!ever)\w+|(?!(no|dunno|idk|not|dont) )(\w+ ){1,2}(what|how)
  - how (long|on earth)\b.* <verb>\b.*
  # After a remark: "it wont load can you describe it", but not "only then can we tell".
  - (?!.*\b(only|because|how|so|then|nor)\b)(\w+ ){1,7}(can|could) (i|you|we)( \w+)+
  - (i (heard|read)|(my \w+|someone) (said|says|told me))( \w+)+ is (that|this|it) (this|it|true)
  - (?!.*\bbecause\b)(\w+ ){0,9}(i cant|(idk|dunno|dont know) how to) (word|phrase|(write|say|put|spell|make) (it|this))( \w+){0,7}
  - i (know|get|understand)( \w+){0,5} but( i)? (cant|(idk|dont know) how to) (write|say|put|explain)( \w+){0,3}
  - (\w+ ){0,3}(idk|dunno|dont (know|no)) what to (put|write|rite|type|say)( \w+){0,3}
  - (?!.*\b(but|maybe|except)\b)i cant think of (any|an|one|anything)( \w+){0,7}
  - (\w+ ){0,12}((give (me|us)|gies) an? (hint|clue|idea|example)|can you help( me)?)( \w+){0,6}
  - i (forget|forgot) <wh>( \w+){1,6}
  # After a remark: "it cant swim why is it a fish", but not "i would check how does it do".
  - (?!.*\b(because|ask|asks|asking|check|test|see|knows?|wonder|also)\b)(\w+ ){1,16}((why|how|what|where) <verb> <subject>|why (is|did|does|do) (the|he|she|that)|why (only|no)|so why (is|did|does))\b.*
  - (does|can|could|would) (this|that) (also )?(happen|apply|work)\b.*
  - (\w+ )*help me (start|begin|write|word|answer)( \w+){0,3}
  - (i )?(need|want) a (break|rest)\b.*
  - (does|do|would)( \w+){1,6} count( as\b.*)?
  - (would|will|does|could|should) (an?|it|this|that|my|the)( \w+){2,}
  - (do|does) the( \w+){1,3} (weigh|mean|matter|look|get|know|count)\b.*
  - (how (many|much|far|long)|which( \w+){0,2}) (is|are|was|were)\b(?!.* (is|are|was|were|because|matters?)\b).*
  - (\w+ ){2,14}(should i|did i get it|is (that|it) (enough|ok|okay)( to \w+)?$|what (do )?i (write|put)( here)?$)\b.*
  - (?!.*\b(because|only|ask|so)\b)if( \w+){2,20} (would|will) (it|they|the model)( \w+)+
  - (i \w+( \w+){0,8} )?you can (give|show|explain|tell|help)( me)?( an| one| a)?( example| hint)?( please)?
  # A worry at the end of a remark: "it got worse does that mean i failed".
  - (?!.*\b(because|ask|asks|asking)\b)(\w+ ){1,14}<worry>( \w+){0,6}
# Asks for a yes or a no. "Is it because ..." is a timid answer, and "do more tests" is a plan.
polar: (?!<ordering>|.*\b(because|to do with)\b|\w+ it (that|the)\b)<verb>( \w+){2,}
# The same, if it has a question mark. For languages that ask with no change in the order of words.
polar_if_marked: (?!)
# Starts a question in the text as it was typed, where accents and marks tell it from an answer.
asking_as_typed: (?i:(?!(it|this|that|maybe)\b)\w+ is because\b.*\?$)
# Only uses a word, and does not ask what it means: "can i just tap one".
not_defining: (?!.*\b(means?|meaning|definition)\b)((what )?(can|could|do|should|shall) i|are you|does it)\b.*
# Offers a reason, timidly.
timid: (because|(is|was) (it|that|this) (because|to do with))\b.*
# Found anywhere, it shows what may be a question.
wondering:
  - ^(?!<ordering>)(<verb>|explain)\b
  - \b(<wh>|wonder|wondering|<verb> <subject>|(dont|do not) (get|understand))\b
  - \b(is|isnt|was|does|doesnt|could|would|wouldnt) (that|this)\b|^(i thought|surely)\b
# Begins as a question does, though "how ripe it is" may be an answer.
opening: (what|why|how|where|who|whose|which)\b
# Asks about the task, where any other question might be a text for the model.
about_the_task:
  - (<wh>|<verb>)\b(?!.*\byour\b).*\b(model|examples?|labels?|filter|neurons?|sentences?|words?)\b.*
  - (?!.*\byour?\b)(<wh>( \w+){0,2} )?((<verb>|may|shall) i|is it (ok|okay|allowed) (if i|to))( \w+){0,3} <writing>\b.*
  - what (happens |would happen )?if i (<writing>|dont|cant|only|just)\b.*
  - how (many|long|short)\b.*\b(enough|should (it|they) be|more do i|do i (need|have to))( do)?
  - (does|do) (it|they|spelling|capitals|emojis|the \w+) (matter|count|(have|need) to be)\b.*
  - (is|are|was|have i (got|done)|do i have) (\d+|two|three|four|five|that|this|these|it)?( \w+)? ?(enough|too many)\b.*
  - (\w+ ){0,12}(how (do|can) i|can i) (undo|delete|remove|relabel|take (back|out)|(change|fix|move) (it|that|one))\b.*
  - (isnt|is|arent|are) (this|that|we|you)( \w+){0,2} (teach|teaching|learning|cheating|allowed)\b.*
  - (would|will|does|can) it( still)? (work (if|on|in|with)|catch|spot|notice)\b.*
  - (can|will|does|do) (my teacher|the teacher|anyone|other \w+) (see|read)\b.*

# Only an acknowledgement, and so never a written answer.
chatter: [next, ok, okay, k, thanks, thank you, hi, hello, hey]

# Means nothing without what was last said.
following_up: (why|how|how come|how so|why not|why is that|why does it|really|does (that|it) always work)( though| then)?
# Comes between two questions in one message.
second_question: (?<=\w) (?:(?:and|also|or) (?=(?:<wh>|<verb>)\b)|(?=is it (?:like|the same|a)\b)|(?=like (?:the|a|in|on|for)\b)|(?<=\bmean )(?=(?:<wh>|<verb>)\b))
# Begins an answer, and never a request: "to see how it does on new examples".
telling: (to|so|because|cos|cuz|bc|by|if|when|for|then|they|the|a|an|we|id|i would|i (know|understand)(?! .*\b(but|nothing)\b)|(it|its)(?! (is )?(too|so|not making|makes no|doesnt make))|(new|more|different|other) (?!please|detail|help|hint|time))\b
# Names some people, though it begins as a question does, and has no question mark.
describing_people: who (speaks?|lives?|uses?|trusts?|relies|rely)\b
# Speaks to the tutor. Without it, "give it more examples" or "check with a teacher" is an answer.
appealing: (?<!teaches )(?<!tells )(?<!shows )\bme\b|\b(you|please|pls|plz|(can|could|may) i|i (need|want)|(an|another|more|different) example)\b
# The end of a definition that gives an example.
illustration: ',? such as [^.]*'

parts:
  wh: what|why|how|where|who|whose|when|which
  verb: >-
    is|are|was|were|am|does|do|did|didnt|doesnt|dont|isnt|arent|can|cant|could|would|wouldnt|should|must|will|wont|has|have|couldnt|shouldnt|wasnt|hasnt|havent
  ordering: (dont|have|does not|(wouldnt|doesnt|cant|could|would) (prove|be|just|give)|do (not|the(?! \w+ (have|need) to)|a|an|more|some|another|it|my))\b
  worry: >-
    does (that|this|it) (mean (i|im|ive|my)|matter|count)|(what|how|where) (do|should|shall) i|do i
    (still )?(have|need) to|am i (meant|supposed|allowed|in trouble)|(did|have) i
    (fail|failed|break|broken|messed|mess|(do|done) (it|something) wrong)|is (that|it) (bad|normal|my fault)
  writing: put|use|write|type|add|copy|paste|include|spell|make (it |them |one )?up
  subject: i|you|we|it|they|there
