# The agents, their own actions and their gear.

agents:
  hellboy:
    name: Hellboy
    text: Built to stand in the doorway. Hits hardest, lasts longest and cannot aim.
    source: house
    ruling: Only his red Fight, his 6 wound slots and the Hook's cost are published.
    threat: 4
    skills: {fight: red, shoot: yellow, examine: orange, defence: red}
    slots: 6
    carries: [hand-cannon]
    actions: [big-right-hook]
    badge: {heal: 1}
  abe:
    name: Abe Sapien
    text: The team's best shot, and quick enough to do one thing more than anyone expects.
    source: house
    threat: 3
    skills: {fight: orange, shoot: red, examine: orange, defence: orange}
    slots: 5
    carries: [service-pistol]
    actions: [harpoon]
    badge: {cubes: 1}
  liz:
    name: Liz Sherman
    text: Clears a crowd in a breath. The longer she burns, the less it obeys her.
    source: house
    threat: 2
    skills: {fight: yellow, shoot: orange, examine: orange, defence: orange}
    slots: 4
    carries: [revolver]
    actions: [fire]
    track: {name: Flame, start: 0, most: 4}
    badge: {track: -1}
  johann:
    name: Johann Kraus
    text: A medium in a sealed suit. Misses no clue, and borrows other creatures' bodies.
    source: house
    threat: 1
    skills: {fight: yellow, shoot: yellow, examine: red, defence: orange}
    slots: 4
    actions: [possess, cast-out, spirit-lash]
    track: {name: Ectoplasm, start: 3, most: 4}
    badge: {track: 1}
    each-round: {track: 1}

actions:
  big-right-hook:
    name: Big Right Hook
    source: house
    cubes: 2
    skill: fight
    reach: here
    damage: 3
    hurls: true
    stuns: true
  harpoon:
    name: Harpoon
    source: house
    cubes: 2
    skill: shoot
    reach: sight
    damage: 3
    drags: true
    stuns: true
  fire:
    name: Fire
    source: house
    skill: shoot
    reach: near
    whole-area: true
    damage: 1
    track-upgrades: true
    then:
      - {track: 1}
      - {set-up: inferno, at: target, if: {track: 3}}
      - {hurt: 1, who: company, if: {track: 4}}
  possess:
    name: Possess
    source: house
    reach: near
    costs: 1
    stuns: true
  cast-out:
    name: Cast Out
    source: house
    reach: near
    costs: 3
    removes: true
  spirit-lash:
    name: Spirit Lash
    source: house
    skill: examine
    reach: near
    damage: 1
    costs: 1

items:
  hand-cannon: {name: Hand Cannon, text: Four barrels' worth of apology., source: house, gun: true, damage: 2}
  service-pistol: {name: Service Pistol, text: Keeps working under water., source: house, gun: true}
  revolver: {name: Revolver, text: For the days when fire is too much., source: house, gun: true}
  shotgun: {name: Shotgun, text: Loaded with rock salt and old nails., source: house, gun: true, damage: 1, aim: 1}
  cold-iron-poker: {name: Cold Iron Poker, text: They hate the touch of it., source: house, upgrades: {fight: 1}}
  horseshoe: {name: Horseshoe, text: It works whether you believe or not., source: house, upgrades: {defence: 1}}
  storm-lantern: {name: Storm Lantern, text: Shows what was scrubbed away., source: house, upgrades: {examine: 2}}
  field-dressing:
    name: Field Dressing
    text: Gauze, brandy and a short prayer.
    source: house
    use: {then: {heal: 4}}
  grenade:
    name: Grenade
    text: The Bureau's answer to most riddles.
    source: house
    use: {skill: shoot, reach: sight, whole-area: true, damage: 3}
  holy-water:
    name: Holy Water
    text: One flask, nearly full.
    source: house
    use: {reach: near, removes: true}
