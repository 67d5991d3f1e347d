# The Deck of Doom: every base card, each agent's own, and those that the case names.

doom-cards:
  the-hour-grows-late:
    name: The Hour Grows Late
    text: Your watch has lost an hour. Or you have.
    source: house
    base: true
    do: [{doom: 1}, {draw: 1}]
  croaking:
    name: Croaking
    text: It starts in the walls, and then it is underfoot.
    source: house
    base: true
    do: [{doom: 1}, {set-up: swarm, at: foremost}, {set-up: swarm, at: farthest}]
  something-behind-you:
    name: Something Behind You
    text: You did check that corner.
    source: house
    base: true
    do:
      - {doom: 1}
      - {set-up: a, at: foremost}
      - {set-up: a, at: most-hurt, only-one: true, if: {agents: 3}}
  on-the-scent:
    name: On the Scent
    text: Claws, a long way off, and then not so far.
    source: house
    base: true
    do: [{doom: 1}, {set-up: c, at: farthest}, {set-up: c, at: farthest, if: {agents: 4}}]
  never-split-up:
    name: Never Split Up
    text: The dark prefers you one at a time.
    source: house
    base: true
    do: [{doom: 1}, {attack: 6, who: alone}]
  damp-powder:
    name: Damp Powder
    text: Click.
    source: house
    base: true
    do: [{doom: 1}, {unload: everyone}]
  a-held-breath:
    name: A Held Breath
    text: Nothing happens. It is much worse than when something does.
    source: house
    base: true
    do: {heal: 1, who: everyone}

  the-crown-that-waits:
    name: The Crown That Waits
    text: Something kneels and calls him by his other name. He tells it where to go.
    source: house
    agent: hellboy
    do: [{doom: 1}, {set-up: d, at: self}]
  a-memory-of-water:
    name: A Memory of Water
    text: Abe has been here before, in a life that he cannot recall.
    source: house
    agent: abe
    do: [{doom: 1}, {hurt: 1}, {set-up: clue, at: self}]
  it-wants-out:
    name: It Wants Out
    text: Liz's breath is smoking, and it is not the cold.
    source: house
    agent: liz
    do: [{doom: 1}, {track: 2}, {set-up: inferno, at: self}]
  a-slow-leak:
    name: A Slow Leak
    text: There is a thin hiss at Johann's wrist.
    source: house
    agent: johann
    do: [{doom: 1}, {track: -2}]

  rising-water:
    name: Rising Water
    text: It comes up between the boards, warm as blood.
    source: house
    do: [{doom: 1}, {set-up: swarm, at: foremost}, {set-up: a, at: farthest}]
  rotten-boards:
    name: Rotten Boards
    text: The house has been waiting years for someone heavy enough.
    source: house
    do: [{attack: 6, who: foremost}, {draw: 1}]
  you-rang:
    name: You Rang?
    text: Far below stairs, a bell is answered.
    source: house
    do: [{doom: 1}, {set-up: d, at: foremost}]
  the-white-rider:
    name: The White Rider
    text: Dawn gallops by at the wrong hour, and leaves tracks worth reading.
    source: house
    do: [{doom: 1}, {set-up: clue, at: farthest}]
  the-red-rider:
    name: The Red Rider
    text: Noon gallops by, close enough to scorch.
    source: house
    do: [{doom: 1}, {set-up: inferno, at: foremost}, {set-up: b, at: farthest}]
  the-black-rider:
    name: The Black Rider
    text: Night gallops by, and does not take all of itself along.
    source: house
    do: [{doom: 2}, {set-up: c, at: farthest}]
  the-path-turns-round:
    name: The Path Turns Round
    text: That is the third time you have passed that stump. Last time it had no arms.
    source: house
    do: [{doom: 1}, {set-up: d, at: foremost}]
