# Encounter cards. One lies face down in each unexplored room.

encounters:
  the-nest:
    name: The Nest
    text: Everything soft has been dragged into one corner, and the corner is moving.
    source: house
    do:
      - {set-up: a, count: 2}
      - {set-up: a, if: {agents: 3}}
      - {set-up: a, if: {agents: 4}}
      - {set-up: clue}
  cold-lights:
    name: Cold Lights
    text: They hang at head height, and turn as you come in.
    source: house
    do:
      - {set-up: b, count: 2}
      - {set-up: b, if: {agents: 3}}
      - {set-up: a, if: {agents: 4}}
      - {set-up: clue}
  the-keeper:
    name: The Keeper
    text: It was told to guard this place, and never told to stop.
    source: house
    do:
      - {set-up: d}
      - {set-up: b, if: {agents: 3}}
      - {set-up: a, if: {agents: 4}}
      - {set-up: clue}
      - {set-up: furniture}
  feeding-time:
    name: Feeding Time
    text: You have interrupted a meal. It had a satchel.
    source: house
    do:
      - {set-up: c}
      - {set-up: a, if: {agents: 3}}
      - {set-up: c, if: {agents: 4}}
      - {set-up: clue}
      - {give: flare-pistol}
  signs-of-a-struggle:
    name: Signs of a Struggle
    text: Someone made a stand here, and fired only one barrel.
    source: house
    do:
      - {set-up: a, count: 2}
      - {set-up: c, if: {agents: 3}}
      - {set-up: furniture}
      - {give: shotgun}
  a-carpet-of-frogs:
    name: A Carpet of Frogs
    text: All of them are facing you.
    source: house
    do:
      - {set-up: swarm, count: 2}
      - {set-up: a}
      - {set-up: b, count: 2, if: {agents: 3}}
      - {set-up: clue}
  the-chalk-circle:
    name: The Chalk Circle
    text: The candles are still burning. So is some of the ground.
    source: house
    do:
      - {set-up: inferno}
      - {set-up: b}
      - {set-up: d, if: {agents: 3}}
      - {set-up: clue, count: 2}
  ambush:
    name: Ambush
    text: It was on the other side of the door, listening to you.
    source: house
    do:
      - {set-up: c, at: self}
      - {set-up: a}
      - {set-up: a, at: self, if: {agents: 3}}
      - {set-up: b, if: {agents: 4}}
      - {set-up: clue}
  the-last-agent:
    name: The Last Agent
    text: The Bureau did send someone before you. He has kept his kit dry.
    source: house
    do:
      - {set-up: d}
      - {set-up: c, if: {agents: 4}}
      - {set-up: clue}
      - {give: grenade}
  too-quiet:
    name: Too Quiet
    text: A lamp, still lit, and the feeling of having been expected.
    source: house
    do:
      - {set-up: clue}
      - {set-up: furniture}
      - {give: storm-lantern}
      - {draw: 1}
  old-wards:
    name: Old Wards
    text: Iron was nailed up here to keep something out. It kept something in.
    source: house
    do:
      - {set-up: c}
      - {set-up: b}
      - {set-up: a, count: 2, if: {agents: 3}}
      - {give: horseshoe}
  the-congregation:
    name: The Congregation
    text: They stand in rows, waiting for the sermon.
    source: house
    do:
      - {set-up: a, count: 2}
      - {set-up: b}
      - {set-up: d, if: {agents: 4}}
      - {set-up: clue}
      - {set-up: furniture}
