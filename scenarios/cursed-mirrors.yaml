format: 1
game: conan
title: The Cursed Mirrors
objective: Keep one of the three mirrors whole for seven turns.
briefing: >-
  Belit and Hadrathus have carried three cursed mirrors into a ruined fort, and four Kushite hunters
  have followed them to the breach. Any solid blow will shatter the glass. The corsairs of Belit's
  Guards will throw themselves in its way, but there is sorcery on the wind, and it can turn a loyal
  blade. Hold out for seven turns. One whole mirror is enough.
map: fort
turns: 7
first: overlord
source: fan
house: [placements]

heroes:
  - {hero: belit, at: 24, fatigue: 3, carries: [halberd]}
  - hero: hadrathus
    at: 30
    fatigue: 3
    carries: [sword]
    spells: [borne-by-the-wind, sets-possession, lightning-storm]
allies:
  - {id: corsairs, name: Belit's Guards, unit: belits-guards, at: [27, 28, 29, 30, 9]}

overlord:
  reserve: 10
  recovery: 3
  river:
    - {unit: afari, life: 5, at: [4], tags: kushites}
    - {unit: ghayoor, life: 5, at: [4], tags: kushites}
    - {unit: shafiah, life: 5, at: [1], tags: kushites}
    - unit: shubba
      life: 5
      at: [4]
      tags: kushites
      spells: [energy-drain, mind-control, teleportation]
    - event
  events:
    - name: Crowd Control
      text: The Overlord moves and attacks with up to two of Belit's Guards, as with one of his tiles.
      command: {who: corsairs, by: overlord, most: 2, status: enthralled}

objects:
  - {item: mirror, at: 15}
  - {item: mirror, at: 22}
  - {item: mirror, at: 6}

items:
  mirror:
    name: Cursed Mirror
    source: fan
    art: pieces/mirror
    text: The Overlord wins when the last of the three is shattered.
    fixed: true
    strength: 2
    attackers: kushites
    attacks: melee
    side: heroes

statuses:
  enthralled:
    name: Enthralled
    source: fan
    art: cards/mind-control
    text: Obeys the Overlord, but will not leap from the walls.
    rules:
      - modify: {parapet: never}
        refusal: "{model} cannot be made to leap from the walls"

articles:
  mirror:
    section: Scenario
    name: The mirrors
    source: fan
    text: >-
      Any of the four Kushites may make a melee attack on a mirror in its area. A result of 2 or more
      shatters it, and lesser blows do not add up. One of Belit's Guards there may Sacrifice for it.
    ruling: >-
      Nothing else harms a mirror. It cannot be moved or guarded, it does not hinder, and Precision
      Strike does not lower the 2.
  enthralled-guards:
    section: Scenario
    name: Enthralled Guards
    source: fan
    text: >-
      During Crowd Control the Overlord may buy the Guards movement and rerolls, but cannot make them
      leap from the walls.
    ruling: >-
      They cross no parapet at all. They are on his side for targets and hindering until the event
      ends, and Belit may still lead them in her own turn.
  last-stand:
    section: Scenario
    name: The last mirror
    source: fan
    text: The Overlord wins when the third mirror breaks, and the heroes if one outlasts turn 7.
    ruling: Play goes on even if both heroes die.

victory:
  overlord: {dead: mirror, reason: The third mirror is shattered}
  out-of-time: heroes

prologue: >-
  A Stygian made three mirrors, and shut a third of something hungry in each. So long as one is
  whole, it cannot put itself together.

  Hadrathus has sent for the priests who can bury them, and they will come at sunrise. But four
  hunters out of Kush have sworn to smash every witch's glass in the world, and they do not stop to
  hear explanations.

  Belit posts her corsairs on the walls. "Do not look into them," she says, "and if the man beside
  you starts to smile, tell me."
epilogues:
  heroes:
    - if: {of: [{dead: mirror-1}, {dead: mirror-2}, {dead: mirror-3}], at-most: 1}
      text: >-
        The sun comes over the wall, and the priests of Asura come through the gate with sacking and
        lead. As the last glass is covered, something inside it strikes once, softly, like a moth.
    - >-
      One mirror is left, and it is very crowded. The priests wrap it without looking, and carry it
      off as if it were full to the brim. Nobody who held the fort will ever care much for still
      water.
  overlord: >-
    The third mirror falls in a bright rain, and the hunters raise a shout. Then they notice that
    the shards, all over the fort, have begun to slide toward one another.
feat:
  name: Hardly a Crack
  text: Hold out with two of the mirrors whole.
  if: {of: [{dead: mirror-1}, {dead: mirror-2}, {dead: mirror-3}], at-most: 1}
