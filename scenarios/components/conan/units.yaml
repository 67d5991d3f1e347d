# A die with * brings one free reroll.
format: 1
game: conan

units:
  bossonian-guards:
    name: Bossonian Guards
    one: Guard
    source: fan
    move: 2
    armor: 2
    melee: o y
    skills: [sacrifice]
    cost: 1
  bossonian-archers:
    name: Bossonian Archers
    one: Archer
    source: fan
    move: 2
    armor: 1
    ranged: y* y*
    skills: [elite-shooter]
    cost: 1
  captain:
    name: Captain
    source: fan
    move: 3
    armor: 3
    melee: r o
    skills: [support, sacrifice]
  thak:
    name: Thak
    source: fan
    move: 3
    armor: 3
    melee: r* r*
    skills: [blocking]
    monster: true
  hyenas:
    name: Hyenas
    one: Hyena
    source: fan
    move: 5
    armor: 0
    melee: o
    skills: [evasive, leap]
    cost: 1
    opens-doors: false
  afari:
    name: Afari
    source: fan
    move: 2
    armor: 3
    melee: r r
    skills: [precision-strike, counterattack]
  ghayoor:
    name: Ghayoor
    source: fan
    move: 2
    armor: 3
    melee: o o
    skills: [precision-strike, sacrifice]
  shafiah:
    name: Shafiah
    source: fan
    move: 2
    armor: 3
    melee: o o
    skills: [precision-strike, sacrifice]
  shubba:
    name: Shubba
    source: fan
    move: 2
    armor: 1
    melee: y y
    skills: [spell-caster, concentration]
  pict-hunters:
    name: Pict Hunters
    one: Hunter
    source: fan
    move: 2
    armor: 1
    melee: y* y*
    skills: [leap]
    cost: 1
  pict-warriors:
    name: Pict Warriors
    one: Warrior
    source: fan
    move: 2
    armor: 2
    melee: r*
    skills: [blocking, leap]
    cost: 2
  zogar-sag:
    name: Zogar Sag
    source: fan
    move: 3
    armor: 3
    melee: o* o*
    skills: [spell-caster]
  giant-snake:
    name: Giant Snake
    source: fan
    move: 3
    armor: 3
    melee: o* o* o*
    skills: [blocking, wall-wrecker]
    monster: true
  belits-guards:
    name: Belit's Guards
    one: Corsair
    source: fan
    move: 3
    armor: 1
    melee: o*
    skills: [leap, sacrifice]
    text: Allies for a hero with Leadership.
  conans-lion:
    name: Conan's Lion
    source: fan
    move: 4
    armor: 3
    melee: r r
    skills: [leap, feline-grace]
    cost: 4
    monster: true
  slasher:
    name: Slasher
    source: fan
    move: 5
    armor: 3
    melee: r o
    skills: [evasive, sacrifice]
    monster: true
  pict-archers:
    name: Pict Archers
    one: Archer
    source: fan
    move: 2
    armor: 1
    ranged: y* y
    skills: [leap, untouchable]
    cost: 2
  forest-demon:
    name: Forest Demon
    source: fan
    move: 3
    armor: 2
    melee: o o o
    skills: [precision-strike, blocking]
    monster: true
  dragon:
    name: Dragon
    source: fan
    move: 3
    armor: 5
    melee: r* r* r* r*
    skills: [blocking, wall-wrecker]
    monster: true
