# In a text, {dice}, {range} and {amount} stand for the spell's own figures.
format: 1
game: conan

spells:
  sets-possession:
    name: Set's Possession
    source: fan
    effect: possess
    cost: 2
    limit: 4
    range: 2
    text: >-
      Pick a model up to {range} areas away, even out of sight. It is rooted for its next activation
      or aggressive turn. One with Blocking loses that skill instead, until its side's next turn.
    ruling: Range counts any areas that touch, through walls too. A rooted caster cannot teleport.
  mitras-healing:
    name: Mitra's Healing
    source: fan
    effect: heal
    cost: 2
    limit: 2
    dice: o*
    text: Roll {dice}. The caster, or a hero beside them, turns that many wounds back into Reserve.
  boris-rage:
    name: Bori's Rage
    source: fan
    effect: attack
    cost: 2
    limit: 2
    dice: o o
    text: Blast an enemy in sight with {dice}.
  mind-control:
    name: Mind Control
    source: fan
    effect: control
    cost: 1
    limit: 3
    text: Walk any enemy on the board across one border for each gem. The walk may not hurt it.
    ruling: >-
      The editions differ on how far it goes; we take one area a gem. Terrain costs and hindering do
      not count, but Blocking still holds it.
  gift-of-life:
    name: Gift of Life
    source: fan
    effect: gift
    cost: 2
    limit: 2
    amount: 2
    text: Hand up to {amount} more gems from your Reserve to a hero in sight, who keeps them.
  teleportation:
    name: Teleportation
    source: fan
    effect: teleport
    cost: 1
    text: Jump one area for each gem. Walls, doors, heights and enemies are no obstacle.
  lightning-storm:
    name: Lightning Storm
    source: fan
    effect: area-attack
    cost: 3
    limit: 3
    dice: r r
    text: Strike everyone in one area in sight, friend or foe, with {dice}.
  energy-drain:
    name: Energy Drain
    source: fan
    effect: drain
    cost: 1
    limit: 1
    amount: 3
    text: >-
      An enemy in sight in a neighbouring area loses a gem from Reserve to Fatigue, and the caster's
      side recovers {amount}.
  mitras-halo:
    name: Mitra's Halo
    source: fan
    effect: halo
    reaction: true
    cost: 3
    limit: 3
    amount: 2
    text: >-
      The caster gains {amount} armor. It lasts until a hero turns from cautious to aggressive, or
      a unit's tile is activated.
  sets-halo:
    name: Set's Halo
    source: fan
    effect: halo
    reaction: true
    cost: 2
    limit: 2
    amount: 1
    text: >-
      The caster gains {amount} armor. It lasts until a hero turns from cautious to aggressive, or
      a unit's tile is activated.
  sets-bite:
    name: Set's Bite
    source: fan
    effect: attack
    cost: 2
    limit: 2
    dice: o o
    amount: 1
    text: Attack an enemy in sight with {dice}. Its player loses {amount} gem to Fatigue as well.
  pestilential-swarm:
    name: Pestilential Swarm
    source: fan
    effect: swarm
    reaction: true
    cost: 3
    limit: 3
    dice: y y y
    text: Roll {dice}. Everyone else in the area suffers that much, with no armor or guard.
  kiss-of-death:
    name: Kiss of Death
    source: fan
    effect: self-destruct
    cost: 3
    limit: 3
    dice: r* r* r*
    text: The caster perishes, striking everyone else in the area with {dice}.
  borne-by-the-wind:
    name: Borne by the Wind
    source: fan
    effect: fly
    cost: 1
    limit: 1
    text: The caster has Flying until this turn ends.
  magical-dizziness:
    name: Magical Dizziness
    source: fan
    effect: dizzy
    cost: 2
    limit: 2
    text: >-
      Until your next turn or activation begins, every spell costs one enemy caster in sight a gem
      more.
    ruling: The extra gem goes straight to Fatigue, so the card's limit does not stop it.
  telekinesis:
    name: Telekinesis
    source: fan
    effect: fetch
    cost: 1
    limit: 1
    text: An object in sight with a load of 3 or less flies to the caster's hand.
    ruling: The object must be lying on the ground.
  withering:
    name: Withering
    source: fan
    cost: 2
    limit: 2
    dice: y*
    text: Attack an enemy in sight with {dice}. It has no armor, and cannot guard.
    target: {model: {in-sight: true, attack: true}}
    do: {attack: {dice: own, kind: spell, defended: false}}
  eel-skin:
    name: Eel Skin
    source: fan
    cost: 2
    limit: 2
    text: A model in sight is Evasive until this turn ends.
    ruling: The caster may be that model.
    target: {model: {side: any, itself: true, in-sight: true}}
    do: {affect: {modify: {skills: {add: evasive}}, until: turn-ends}}
