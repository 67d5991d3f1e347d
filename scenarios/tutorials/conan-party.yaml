format: 1
game: conan
title: Over the Wall
objective: Get the Artifact to Conan, and Conan out by the breach.
briefing: >-
  A lesson for several heroes. Shevatas has the Artifact, and is stranded on the north wall.
map: fort
turns: 3
first: heroes
house: [scenario]

heroes:
  - {hero: shevatas, at: 7, fatigue: 7, carries: [bossonian-bow, stygian-artifact]}
  - {hero: conan, at: 16, fatigue: 4, carries: [sword]}

overlord:
  reserve: 0
  fatigue: 6
  recovery: 3
  river:
    - {id: guard, name: Guard, unit: bossonian-guards, at: [15]}
    - {unit: captain, life: 4, at: [27]}

exits: [4]

victory:
  heroes:
    fled: {hero: conan, with: [stygian-artifact]}
    reason: Conan escaped with the Artifact
  overlord:
    any:
      - dead: conan
      - {fled: conan, reason: Conan fled empty-handed}
  out-of-time: overlord

epilogues:
  heroes: >-
    Shevatas will find his own way out, as he always has. You know how heroes share a turn, see,
    leap and hand things over.
  overlord: The Artifact stays in the fort. A lesson costs nothing to take again.
