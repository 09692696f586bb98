- id: lost
  question: I don't understand
  command: /lost
  also: [i dont get it, i dont understand this, i still dont get it, im confused, im so lost,
    huh, what, what do you mean, explain, explain it again, this makes no sense,
    that doesnt make sense, this is confusing, i dont get the question, i do not get this,
    i dont understand the question, i really dont get that, none of this makes sense,
    i have no idea whats going on, i dont follow, youve lost me, my brain hurts, i am confused,
    what is it asking, what does the question mean, i dont get any of this]
