science:
  puddle:
    question: Why does a puddle disappear on a sunny day?
    ideas:
    - id: heat
      says: The sun heats the water.
      examples:
      - the sun warms the puddle up
      - heat from the sun gives the water energy
      - the water gets hot
    - id: evaporates
      says: The water evaporates into the air.
      examples:
      - it evaporates
      - the liquid turns into a gas
      - it becomes water vapour and goes into the air
    misconceptions:
    - id: destroyed
      says: The water stops existing.
      examples:
      - the sun destroys the water
      - the water is gone for ever
      - it turns into nothing
  prices:
    question: Why did the price of strawberries rise after the frost?
    ideas:
    - id: supply-fell
      says: The frost reduced the supply of strawberries.
      examples:
      - There were fewer strawberries to sell.
      - The frost killed a lot of the crop.
      - Supply went down because the plants were damaged.
    - id: buyers-compete
      says: People still wanted just as many.
      examples:
      - Demand stayed the same.
      - Customers still want to buy them.
      - Shoppers compete for what is left and will pay more.
    misconceptions:
    - id: better-fruit
      says: The frost made the strawberries better.
      examples:
      - Frost makes them taste nicer.
      - They are higher quality now.
      - Frozen strawberries are worth more.
  heart:
    question: Why does your heart beat faster when you run?
    ideas:
    - id: muscles-need
      says: Working muscles need more oxygen.
      examples:
      - Your muscles use more oxygen when you run.
      - The legs need extra energy.
      - Muscles are respiring faster so they need more oxygen and glucose.
    - id: blood-carries
      says: Blood carries oxygen from the lungs to the muscles.
      examples:
      - The heart pumps more blood to the muscles.
      - Blood delivers the oxygen.
      - A faster heartbeat moves blood round the body quicker.
    misconceptions:
    - id: pumps-air
      says: The heart pumps air.
      examples:
      - The heart pushes air round your body.
      - Your heart breathes for you.
      - The heart makes oxygen.
school:
  seasons:
    question: Why is it warmer in summer than in winter?
    ideas:
    - id: tilt
      says: Our half of the Earth is tilted towards the Sun in summer.
      examples:
      - The Earth's axis is tilted.
      - We lean towards the Sun in summer.
      - It is because of the tilt of the Earth.
    - id: longer-days
      says: Summer days are longer.
      examples:
      - There are more hours of daylight in summer.
      - The Sun is up for longer so it has more time to heat the ground.
      - Days are shorter in winter.
    misconceptions:
    - id: nearer
      says: The Earth is nearer to the Sun in summer.
      examples:
      - We are closer to the Sun.
      - In winter the Sun is further away.
      - The orbit brings us near the Sun.
  castles:
    question: Why did the Normans build castles after 1066?
    ideas:
    - id: defence
      says: Castles protected the Normans from attack.
      examples:
      - To keep their soldiers safe.
      - They needed to defend themselves against the Saxons.
      - It was hard for enemies to attack a castle.
      - For protection.
    - id: control
      says: Castles let the Normans control the English.
      examples:
      - To show the Saxons who was in charge.
      - They scared people so they would not rebel.
      - To keep control of the land.
    misconceptions:
    - id: comfort
      says: Castles were built as comfortable homes.
      examples:
      - They wanted somewhere nice to live.
      - They were luxury palaces.
      - To look pretty.
  ice:
    question: Why does ice melt in your hand, and why does your hand feel cold?
    ideas:
    - id: heat-flows
      says: Heat flows from the hand to the ice.
      examples:
      - Your hand warms the ice.
      - Energy is transferred from your hand into the ice.
      - The ice takes heat from your skin.
    - id: particles
      says: The particles gain energy and break free.
      examples:
      - The particles move faster.
      - The bonds between the molecules break.
      - The particles vibrate more and start to slide past each other.
    misconceptions:
    - id: cold-flows
      says: Cold flows from the ice into the hand.
      examples:
      - The cold goes into your hand.
      - The ice gives you its coldness.
      - Cold leaks out of the ice.
mixed:
  sunny-day:
    question: Why does a puddle disappear on a sunny day?
    ideas:
    - id: heat
      says: The sun heats the water.
      examples:
      - the sun warms the puddle up
      - heat from the sun gives the water energy
      - the water gets hot
    - id: evaporates
      says: The water evaporates into a gas.
      examples:
      - it evaporates
      - the liquid turns into water vapour
      - the water becomes a gas and goes into the air
    misconceptions:
    - id: destroyed
      says: The water stops existing.
      examples:
      - the water is destroyed
      - it just vanishes into nothing
      - the sun burns it away for ever
  towns:
    question: Why did people move to towns in the Industrial Revolution?
    ideas:
    - id: jobs
      says: Factories in towns offered work.
      examples:
      - there were jobs in the factories
      - to find work in the mills
      - towns paid better wages
      - factories needed lots of workers
    - id: farms
      says: There was less work on farms.
      examples:
      - machines replaced farm workers
      - they lost their jobs in the countryside
      - farms needed fewer people
    misconceptions:
    - id: healthy
      says: Towns were cleaner and healthier.
      examples:
      - towns were clean
      - it was healthier in the city
      - the air was better in towns
  day-and-night:
    question: Why do we have day and night?
    ideas:
    - id: spins
      says: The Earth spins on its axis.
      examples:
      - the earth rotates
      - our planet turns round once a day
      - because the world is spinning
    - id: facing
      says: The side facing the Sun has day.
      examples:
      - it is day on the side that faces the sun
      - the half turned away from the sun is dark
      - only one side gets sunlight at a time
    misconceptions:
    - id: sun-moves
      says: The Sun goes round the Earth.
      examples:
      - the sun orbits the earth
      - the sun moves to the other side
      - the sun travels around us
  running:
    question: Why does your heart beat faster when you run?
    ideas:
    - id: need
      says: Muscles need more oxygen.
      examples:
      - your muscles use more oxygen
      - the legs need extra energy
      - working muscles need oxygen and glucose
    - id: pump
      says: The heart pumps blood faster to deliver it.
      examples:
      - it pumps more blood round the body
      - blood carries oxygen to the muscles
      - to get blood to the muscles quicker
    misconceptions:
    - id: air
      says: The heart pumps air.
      examples:
      - the heart pushes air round the body
      - your heart breathes for you
      - the heart fills with air
  seasons:
    question: Why is it warmer in summer than in winter?
    ideas:
    - id: tilt
      says: Our part of the Earth is tilted towards the Sun.
      examples:
      - the earth is tilted
      - our hemisphere leans towards the sun
      - because of the tilt of the axis
    - id: longer-days
      says: The days are longer.
      examples:
      - there are more hours of daylight
      - the sun is up for longer
      - the nights are shorter
    misconceptions:
    - id: closer
      says: The Earth is closer to the Sun.
      examples:
      - we are nearer the sun in summer
      - the earth moves closer to the sun
      - the sun is further away in winter
  fair-test:
    question: Why should you repeat an experiment, and keep everything else the same?
    ideas:
    - id: anomalies
      says: Repeats show up mistakes and odd results.
      examples:
      - to spot anomalies
      - one result could be a fluke
      - in case you made a mistake the first time
      - it makes the results more reliable
    - id: one-cause
      says: Changing one thing shows what caused the result.
      examples:
      - so you know what caused the change
      - to make it a fair test
      - otherwise something else could affect the result
    misconceptions:
    - id: wanted
      says: You repeat until you get the answer that you want.
      examples:
      - keep going until it matches your prediction
      - so you can pick the best result
      - to get the answer you wanted
  floating:
    question: Why does a steel ship float?
    ideas:
    - id: density
      says: The ship as a whole is less dense than water.
      examples:
      - its average density is lower than water
      - it is full of air so it is not very dense
      - it is hollow
    - id: upthrust
      says: The water pushes up as much as the ship weighs.
      examples:
      - upthrust balances its weight
      - the water pushes it up
      - it displaces its own weight of water
    misconceptions:
    - id: engine
      says: The engine holds it up.
      examples:
      - the motor keeps it afloat
      - it floats because it is moving
      - the propeller pushes it up
  macbeth:
    question: Why does Macbeth kill Duncan?
    ideas:
    - id: ambition
      says: He wants to be king.
      examples:
      - he is ambitious
      - he wants the crown for himself
      - he is hungry for power
    - id: wife
      says: Lady Macbeth persuades him.
      examples:
      - his wife talks him into it
      - Lady Macbeth calls him a coward
      - she pressures him to do it
    - id: witches
      says: The witches foretell that he will be king.
      examples:
      - the witches gave him a prophecy
      - the witches put the idea in his head
      - he believes the prediction
    misconceptions:
    - id: revenge
      says: Duncan had treated him badly.
      examples:
      - he wants revenge
      - Duncan was cruel to him
      - Duncan was a bad king
  passwords:
    question: What makes a password safe?
    ideas:
    - id: long
      says: It is long and hard to guess.
      examples:
      - it has lots of characters
      - nobody could guess it
      - use three random words
      - it is not your name or birthday
    - id: unique
      says: It is used for one account only.
      examples:
      - use a different one for each site
      - you do not reuse it
      - every account has its own password
    - id: secret
      says: It is kept secret.
      examples:
      - do not tell anyone
      - only you know it
      - never share it
    misconceptions:
    - id: swap
      says: Putting a number on the end makes any word safe.
      examples:
      - just add a 1 at the end
      - password123 is safe
      - any word with a number is fine
  flooding:
    question: Why does cutting down trees make floods more likely?
    ideas:
    - id: less-absorbed
      says: Fewer trees take up or catch the rain.
      examples:
      - there are no roots to soak up the water
      - trees absorb rain
      - leaves intercept the rainfall
    - id: runoff
      says: Water runs into the river faster.
      examples:
      - there is more surface runoff
      - the rain flows straight to the river
      - water reaches the river more quickly
    misconceptions:
    - id: more-rain
      says: It rains more without trees.
      examples:
      - cutting trees makes more rain
      - there are more storms
      - more rain falls
