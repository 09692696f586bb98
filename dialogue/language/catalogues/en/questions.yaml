# A student's own questions, in lower case and without punctuation.
lost: <opener><confusion>
asking: ['<opener><question>\b.*', '(\w+ ){1,2}meaning', 'why( (type )?\w+)?']

# What a word means
about_a_meaning: >
  what whats wat wats wot does do mean means meaning by you u a define explain again remind me
  tell can could dont not know get understand word exactly even wait sorry but hey ok
comparing: difference
# The meaning of this key word is followed by a description of the student's own.
model: model

# What the model learned, and why it said what it did
why: why y
asks_why: '\b(why|y|how come)\b'
asks_where: '\b(whats|(what|where) (is|are)) (the|my|its) (\w+ ){0,2}<learned_thing>$'
learned: centre centres center centers threshold boundary line
predicting: say said says predict predicted pick picked choose chose wrong called
# Words that are not taken for the name of an example.
not_names: a i

parts:
  opener: (um+ |er+ |so |but |wait |sorry |please |hey |ok )*
  confusion:
    - (i |im |i am )?(still |really |just |so )?(<not_following>|confused|lost)
    - huh|what|wdym|what do (i do|you mean)( now| here)?|what now|explain( it| that| again)*
    - (just )?(tell me|whats|what is) the answer
    - (this|that|it) (makes no sense|doesnt make sense|is confusing)
  not_following: (dont|do not) (get|understand)( (it|this|that|the question))?
  question:
    - whats|wats|whys|hows
    - (what|wat|wot|why|y|how|where|who|when|which) <verb>
    - (can|could) (you|u)|define|explain|meaning of|remind me|tell me
    - i (dont|do not) (know|get|understand) what
  verb: is|are|was|were|does|do|did|didnt|doesnt|isnt|can|cant|would|should|will|come
  learned_thing: '(cent(re|er)s?|threshold)( (of|for)( \w+){1,3}| now)?'
