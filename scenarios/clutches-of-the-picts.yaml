format: 1
game: conan
title: In the Clutches of the Picts
objective: Carry Yselda and Zogar Sag's head off the edge of the board.
briefing: >-
  The Picts have dragged the lady Yselda to one of their eight huts, and only the Overlord knows
  which. Her father will pay for two things: his daughter, and the head of the shaman Zogar Sag.
  Most of the tribe is out hunting. Search the huts, take both, and be gone within eight turns.
  Mind where the lightning falls, for the side that kills Yselda loses.
map: village
turns: 8
first: heroes
source: rulebook

# The places are model-labelled from the picture in the Overlord's Book, p. 11.
heroes:
  - {hero: conan, at: 1, fatigue: 5, carries: [battle-axe, shield, leather-armor]}
  - {hero: shevatas, at: 19, fatigue: 5, carries: [kris, throwing-knives]}
  - hero: hadrathus
    at: 27
    fatigue: 5
    carries: [dagger]
    spells: [teleportation, lightning-storm, mitras-halo]
    already-cast: [mitras-halo]
  - {hero: belit, at: 1, fatigue: 5, carries: [ornamental-spear]}  # or beside another hero
party: 3
setups:
  4:
    overlord: {reserve: 11, fatigue: 4, recovery: 7}

overlord:
  reserve: 10
  fatigue: 3
  recovery: 5
  river:
    - {id: blue-hunters, unit: pict-hunters, at: [14, 14, 14, 22]}
    - {unit: zogar-sag, life: 5, at: [6], drops: [zogar-sags-head]}
    - {id: warriors, unit: pict-warriors, at: [8, 16, 17]}
    - {unit: hyenas, at: [10, 10, 10, 18, 18]}
    - {id: green-hunters, unit: pict-hunters, at: [21, 21, 21, 22]}
    - {unit: giant-snake, life: 8, at: [12]}
    - {id: red-hunters, unit: pict-hunters, at: [11, 11, 11, 22]}
    - event
  events:
    - reinforce: 4
  reinforce-at: [1, 19, 27]

chests:
  at: [6, 10, 11, 12, 14, 18, 21, 22]
  deck:
    - explosive-orb
    - explosive-orb
    - life-potion
    - life-potion
    - chain-mail
    - crossbow
    - buckler
    - bossonian-bow
exits: [1, 4, 19, 20, 24, 27, 28]

secrets:
  yseldas-hut:
    name: Yselda's hut
    prompt: Choose the hut that hides Yselda
    areas: [6, 10, 11, 12, 14, 18, 21, 22]

rules:
  - name: Finding Yselda
    text: Yselda appears when a hero first enters the hut that the Overlord chose.
    when: {enters: yseldas-hut, who: heroes}
    once: true
    do:
      - say: A bound figure stirs in the dark. It is Yselda!
      - place: yselda

items:
  yselda: {name: Yselda, source: rulebook, load: 6, life: 1, text: The side that kills her loses.}
  zogar-sags-head: {name: Zogar Sag's head, source: rulebook, load: 2}

victory:
  heroes:
    any:
      - carried-off: [yselda, zogar-sags-head]
      - {killed: {what: yselda, by: overlord}, reason: The Picts killed Yselda}
  overlord:
    any:
      - {killed: {what: yselda, by: heroes}, reason: The heroes killed Yselda}
      - {heroes-left: 0, reason: No hero is left to finish the rescue}
  out-of-time: overlord

layouts:
  printed: {title: As printed, text: The whole tribe is at home. This is a hard rescue.}
  hunters-away:
    title: The hunters are away
    text: Fewer Picts, and the heroes start together. An easier rescue, of our own making.
    changes:
      house: [placements, minion-counts]
      heroes.conan.at: 25
      heroes.shevatas.at: 25
      heroes.hadrathus.at: 25
      heroes.belit.at: 25
      overlord.river.blue-hunters.at: [3, 3]
      overlord.river.zogar-sag.at: [16]
      overlord.river.warriors.at: [6]
      overlord.river.hyenas.at: [24, 24]
      overlord.river.green-hunters.at: [4, 4]
      overlord.river.giant-snake.at: [6]
      overlord.river.red-hunters.at: [24, 24]
      overlord.reinforce-at: [24]

prologue: >-
  They found the carriage on its side at the ford, and a feather of Zogar Sag's laid neatly on the
  cushion.

  The governor has offered one chest of gold for his daughter, and another for the shaman's head. He
  will pay for both or for neither.

  For three days the rescuers have lain in the ferns, watching the village. This morning the war
  party went out after deer. The drums have stopped, and one of eight huts has somebody in it who is
  trying not to cry.
epilogues:
  heroes:
    - if: {killed: {what: yselda, by: overlord}}
      text: >-
        The blow was meant for her rescuers. In the silence after it the Picts look at Zogar Sag,
        who promised their gods a living bride, and they begin to back away from him. The tribe is
        broken. Nobody will sing about it.
    - >-
      Yselda rides the last mile herself, on a stolen pony, with the sack tied to her saddle. At the
      gate she hands it to her father before he can embrace her. "Pay them," she says, "and then
      double it."
  overlord:
    - if: {killed: {what: yselda, by: heroes}}
      text: >-
        Nobody meant it. They will say so to each other for years, in one tavern or another, a long
        way from the governor's lands.
    - >-
      The village is quiet again. Zogar Sag has the dropped weapons hung on the palisade, where the
      next rescuers will be sure to see them.
  out-of-time: >-
    Horns sound on every side of the clearing. The hunters are home, two hundred of them, and they
    have had a poor day until now.
feat:
  name: Serpent's Bane
  text: Kill the Giant Snake, and bring Yselda out alive.
  if: {killed: giant-snake, carried-off: yselda}
