# What the model learned, and why it said what it did
asks_why: '\b(why|y|how come)\b'
asks_where: '\b(whats|(what|where) (is|are)) (the|my|its) (\w+ ){0,2}<learned_thing>$'
learned: centre centres center centers threshold boundary line
predicting: say said says predict predicted pick picked choose chose wrong called
# Words that are not taken for the name of an example.
not_names: a i

parts:
  learned_thing: '(cent(re|er)s?|threshold)( (of|for)( \w+){1,3}| now)?'
