format: 1
game: conan
title: The Cornered Thief
objective: As the Overlord, bring Conan down.
briefing: >-
  A lesson for the Overlord. Conan stands wounded in the middle of the village.
map: village
turns: 4
first: overlord
house: [scenario]

heroes:
  - {hero: conan, at: 16, wounds: 4, carries: [battle-axe]}

overlord:
  reserve: 4
  fatigue: 8
  recovery: 4
  river:
    - {id: archers, unit: bossonian-archers, at: [17]}
    - {id: blue-guards, name: Blue Guards, unit: bossonian-guards, at: [15, 27]}
    - event
    - {unit: captain, life: 4, at: [9]}
  events:
    - reinforce: 1
  reinforce-at: [26]

exits: [1]

victory:
  heroes:
    fled: conan
  overlord:
    dead: conan
  out-of-time: heroes

epilogues:
  overlord: >-
    The thief is down, and you know how the River runs.
  heroes: >-
    Conan slips away, as he tends to. A lesson costs nothing to take again.
