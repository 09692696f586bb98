# What a student may say while the tutor listens, in lower case and without punctuation.

# The whole message must match. "ok" and "yes" do not lead on, since more often follows them.
going_on: (<lead_in> )*(<onward>( <the_lesson>)?|(go )?back( <the_lesson>)?|<ready>)( now| then| thanks| again)*
# Found anywhere in a message.
secrecy: \b(<dont> (you )?(tell|say anything|show)|secret|between us|who (can|will) (see|read)|(will|did) you tell)\b
wants_help: \b(help|scared|frightened|what (do|should|can) i do|who (do|should|can) i)\b
taking_back: \b(jk|joke|joking|kidding|didnt mean (it|that)|(im|i am) (fine|ok|okay|alright)$|meant the)\b
# The whole message must match.
greeting: (hi|hello|hey|hiya|im back|good morning)( again| there)?

parts:
  dont: dont|do not|cant|cannot
  lead_in:
    - ok|okay|yes|yeah|anyway|thanks|thank you|just|now|so|and|lets|can (i|we)|could (i|we)|we can
    - i (want|would like) to|id like to|i wanna|i can|ill|<ready> to|<ready>
    - (im|i am|i feel) (fine|ok|okay|alright|better)|(i was |just )?(joking|kidding)|jk
  ready: (im |i am )?ready
  onward:
    - 1|carry on|continue|go on|move on|keep going|get on|next|next question|resume|start
    - (do|finish) (the|my) (lesson|work|homework)|lesson|lessons|menu|get back
  the_lesson: (with|to) (the |my )?(lesson|work|homework|question|questions|lab|quiz)
