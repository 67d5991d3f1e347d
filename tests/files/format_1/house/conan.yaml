format: 1
game: conan
dice:
  y: {faces: [0, 0, 1, 1, 1, 2], source: rulebook}
sheets:
  conan: {gems: 12}
units:
  captain: {armor: 2, skills: [reach, horror]}
items:
  sword: {load: 1}
  boar-spear: {name: Boar Spear, load: 3, melee: r o*, guard: y}
spells:
  teleportation: {cost: 2}
skills:
  reach: {name: Allonge}
