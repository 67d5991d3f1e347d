# The base game's figures and the actions that every agent has. All are house values.
# To replace any of them, repeat its keys in house/hellboy.yaml in your user folder.

numbers:
  source: house
  cubes: 3            # each agent's, every round
  move: 2             # areas for one cube
  leaving-damage: 1   # from an enemy that is left behind
  capacity: 6         # figures in an area
  clue-scores: [3, 6, 9]  # each one reached advances Information Gathered by 1
  rest-healing: 4
  rest-doom: 1
  swarms-per-doom: 3
  inferno-damage: 1
  test-dice: 3
  effort: 2           # a cube spent on a test adds this to the score, besides its upgrade
  chosen-threat-within: 4   # top cards of the Deck of Doom
  effect-die: [plus-one, plus-two, double, reroll, skull, badge]

dice:                 # weakest first
  yellow: {faces: [0, 0, 0, 1, 1, 1], source: house}
  orange: {faces: [0, 0, 1, 1, 2, 2], source: house}
  red: {faces: [0, 1, 1, 2, 2, 3], source: house}
  black: {faces: [1, 2, 2, 3, 3, 3], source: house}

actions:
  fight: {name: Fight, source: house, skill: fight, reach: here}
  shoot: {name: Shoot, source: house, skill: shoot, reach: sight, needs: gun}
  throw: {name: Throw furniture, source: house, skill: fight, reach: near, needs: furniture, damage: 2}

difficulties:         # easiest first
  easy:
    name: Easy
    text: The Bureau has seen this before, and has sent you in good time.
    source: house
    doom: 2
    budget: 1
    health: -5
  normal:
    name: Normal
    text: The file is thin, and somebody has underlined most of it.
    source: house
  hard:
    name: Hard
    text: You are the second team to be sent.
    source: house
    doom: -1
    budget: -1
    health: 3
