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
