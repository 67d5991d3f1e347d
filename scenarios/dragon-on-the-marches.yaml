format: 1
game: conan
title: A Dragon on the Marches
objective: Kill the Dragon before the seventh turn is out.
briefing: >-
  Zogar Sag has drugged a dragon and dragged it home, and means to loose it on the border. Conan,
  Belit and Pelias have reached his village while the beast is still sluggish, but the poison wears
  off with every other turn. Its hide turns most steel. The Picts' chests hold what they took it
  with: two javelins, a fetish that it fears, and the last of the elixir. Kill it within seven turns.
map: village
turns: 7
first: heroes
source: fan
house: [placements, minion-counts]

heroes:
  - {hero: conan-warlord, at: 27, fatigue: 5, carries: [battle-axe, leather-armor]}
  - {hero: savage-belit, at: 1, fatigue: 5, carries: [pirate-saber, parrying-dagger]}
  - hero: pelias
    at: 19
    fatigue: 5
    carries: [black-staff, sacrificial-dagger]
    spells: [teleportation, withering, eel-skin]

overlord:
  reserve: 8
  fatigue: 3
  recovery: 5
  river:
    - {id: blue-hunters, unit: pict-hunters, at: [7, 7, 15]}
    - {id: green-hunters, unit: pict-hunters, at: [9, 17, 26]}
    - {id: archers, unit: pict-archers, at: [3, 8, 17]}
    - {unit: dragon, life: 15, at: [16]}
    - {id: warriors, unit: pict-warriors, at: [9, 15]}
    - {unit: zogar-sag, life: 4, at: [12], spells: [sets-bite, magical-dizziness]}
    - event
  events:
    - reinforce: 4
  reinforce-at: [1, 19, 27]

chests:
  at: [11, 14, 18, 21]
  deck: [javelin, javelin, pictish-fetish, elixir]

counters:
  poison: {name: Dragon's poison, start: 3, max: 3}

rules:
  - name: Poisoned
    text: The Dragon starts with 3 poison tokens, and each takes a red die off its attack.
    modify: {melee: {remove: r*, times: {counter: poison}}}
    who: dragon
  - name: The poison fades
    text: The Dragon loses a poison token as the Overlord starts turns 2, 4 and 6.
    when: {turn-starts: overlord}
    if: {any: [{turn: 2}, {turn: 4}, {turn: 6}]}
    do:
      - add: {poison: -1}
  - name: Between the scales
    text: A Javelin thrown at the Dragon ignores its armor. Guard dice still count.
    modify: {ignores-armor: true}
    who: heroes
    if: {attack: {kind: ranged, with: javelin, against: dragon}}
  - name: A spent Javelin
    text: A Javelin thrown at the Dragon leaves the game, hit or miss.
    when: {defends: dragon}
    if: {attack: {kind: ranged, with: javelin}}
    do:
      - take-away: it
  - name: Burn the Fetish
    text: >-
      In the Dragon's area, its bearer may burn the Fetish for 1 gem. The Dragon's tile goes to the
      end of the River.
    action: burn
    who: heroes
    if: {beside: dragon}
    uses-up: pictish-fetish
    do:
      - move-tile: dragon
  - name: Coat a weapon
    text: The Elixir's bearer may pour it over one of their own weapons for 1 gem.
    action: coat
    who: heroes
    target: {item: weapon}
    uses-up: elixir
    do:
      - item-status: coated

items:
  javelin: {text: "Thrown at the Dragon, it ignores armor and then leaves the game."}
  pictish-fetish: {text: Burn it beside the Dragon to send that tile to the end of the River.}
  elixir: {text: Coat a weapon with it to poison the Dragon.}

statuses:
  coated:
    name: Coated
    source: fan
    art: cards/elixir
    text: Its first attack that wounds the Dragon adds a poison token, up to 3.
    rules:
      - when: {defends: dragon, by: self}
        if: {attack: {with: coated}, amount: {at-least: 1}}
        do:
          - add: {poison: 1}
          - clear-item-status: coated

articles:
  coating:
    section: Scenario
    name: A coated weapon
    source: fan
    text: >-
      Its first attack to deal the Dragon any damage adds a poison token, never past 3, and uses the
      Elixir up. Until then the coating stays.
    ruling: >-
      The coating follows the weapon, counts in an Ambidextrous attack, and is lost with a spent
      Javelin.
  dragons-bulk:
    section: Scenario
    name: The Dragon's bulk
    source: fan
    text: It hinders as one model, and takes up only the ground between its legs.
    ruling: That is two places, as for any monster.

victory:
  heroes: {dead: dragon, reason: The Dragon is slain}
  out-of-time: overlord

prologue: >-
  The furrow is as wide as a road, and it runs for nine miles through the forest. Something was
  dragged here, by a whole tribe, on ropes.

  Pelias tastes a smear of the sap that they drugged it with, and spits. "It will wake by inches,
  and it will wake angry. Zogar Sag has only to point it at the settlements."

  Beyond the palisade, what they had taken for a hill lets out a long breath.
epilogues:
  heroes: >-
    It takes a long time to fall, and it flattens a hut when it does. The Picts melt into the trees.
    Along the border the settlers bring in their harvest, and never learn why it was such a quiet
    year.
  overlord: >-
    The last of the poison burns away, and the Dragon stands up to its full height. Zogar Sag points
    east. For a week the smoke of the settlements can be seen from the sea.
feat:
  name: Before It Wakes
  text: Kill the Dragon by the end of turn 5.
  if: {turn: {at-most: 5}}
