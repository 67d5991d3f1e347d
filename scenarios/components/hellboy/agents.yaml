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
    requests: [sledgehammer, field-dressing, grenade]
    badge: {heal: 1}
    rules:
      - name: Get Behind Me
        text: Each other agent in his area has an upgrade to Defence.
        modify: {defence: 1}
        who: friends
  abe:
    name: Abe Sapien
    text: The team's best shot, and quick enough to do one thing more than anyone expects.
    source: house
    threat: 3
    skills: {fight: orange, shoot: red, examine: orange, defence: orange}
    slots: 5
    carries: [service-pistol]
    actions: [harpoon]
    requests: [silver-bullets, black-coffee, flare-pistol]
    badge: {cubes: 1}
    rules:
      - name: Room to Aim
        text: With no enemy in his area, he has an upgrade to Shoot.
        modify: {shoot: 1}
        if: {not: {anyone: enemies-here}}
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
    requests: [flak-vest, saints-medal, black-coffee, field-dressing]
    badge: {track: -1}
    rules:
      - name: Short Fuse
        text: An enemy that wounds her takes 1 damage.
        when: {wounded: self, by: enemies}
        do: {hurt: 1, who: attacker}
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
    requests: [case-notes, holy-water, field-dressing, black-coffee]
    each-round: {track: 1}
    rules:
      - name: Last Words
        text: When an enemy in his area is destroyed, Ectoplasm rises by 1.
        when: {dies: enemies-here}
        do: {track: 1}

actions:
  big-right-hook:
    name: Big Right Hook
    source: house
    cubes: 2
    skill: fight
    reach: here
    damage: 2
    hurls: true
    stuns: true
  harpoon:
    name: Harpoon
    source: house
    cubes: 2
    skill: shoot
    reach: sight
    damage: 1
    drags: true
    stuns: true
  fire:
    name: Fire
    source: house
    skill: shoot
    reach: near
    whole-area: true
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
    cost: 1
    use: {then: {heal: 4}}
  grenade:
    name: Grenade
    text: The Bureau's answer to most riddles.
    source: house
    cost: 2
    use: {skill: shoot, reach: sight, whole-area: true, damage: 3}
  holy-water:
    name: Holy Water
    text: One flask, nearly full.
    source: house
    cost: 2
    use: {reach: near, removes: true}
  sledgehammer:
    name: Sledgehammer
    text: It opens doors, tombs and conversations.
    source: house
    cost: 3
    rules:
      - {text: Fight deals +1 damage., modify: {damage: 1}, if: {with: fight}}
  silver-bullets:
    name: Silver Bullets
    text: Until last week, the Director's spoons.
    source: house
    cost: 3
    rules:
      - {text: Shoot deals +1 damage., modify: {damage: 1}, if: {with: shoot}}
  flak-vest:
    name: Flak Vest
    text: Tested against everything that the Bureau could catch.
    source: house
    cost: 2
    upgrades: {defence: 2}
  case-notes:
    name: Case Notes
    text: The Professor's, and nearly legible.
    source: house
    cost: 2
    upgrades: {examine: 2}
  saints-medal:
    name: Saint's Medal
    text: It has one dent already.
    source: house
    cost: 2
    rules:
      - text: The first time that its bearer would be knocked out, the bearer heals 3 instead.
        instead-of: dies
        once: true
        do: {heal: 3}
  medical-bag:
    name: Medical Bag
    text: Needle, thread, and something for the screaming.
    source: house
    cost: 3
    rules:
      - name: Patch Up
        text: Once a round, for 1 cube, each agent in the bearer's area heals 2.
        action: patch-up
        per-turn: 1
        do: {heal: 2, who: company}
  flare-pistol:
    name: Flare Pistol
    text: They have not seen noon for a long time.
    source: house
    cost: 2
    use: {reach: near, whole-area: true, stuns: true}
  black-coffee:
    name: Black Coffee
    text: Brewed on Tuesday.
    source: house
    cost: 1
    use: {then: {cubes: 3}}
