format: 1
game: conan
title: Yogah's Rebirth
objective: Kill Shubba, and get Yogah out of the fort with the Orb.
briefing: >-
  Somewhere in this ruined fort lies the Orb that can give Yogah his rest. Hadrathus knows the rite
  and Conan keeps watch, but Kushite witch hunters have followed their tracks. The Orb is a crushing
  weight, and their sorcerer Shubba has bound it to his own life: Yogah cannot use it while Shubba
  breathes. Kill him, find it, and get Yogah out with it in eight turns. The hunters win only if
  Yogah dies; otherwise both sides lose.
map: fort
turns: 8
first: heroes
source: leaflet
house: [placements, minion-counts]

heroes:
  - {hero: conan, at: 22, fatigue: 6, carries: [sword, leather-armor]}
  - {hero: hadrathus, at: 22, fatigue: 6, carries: [parrying-dagger], spells: [boris-rage, mind-control]}
  - {hero: yogah, at: 22, fatigue: 6, carries: [ornamental-spear], spells: [gift-of-life, mitras-healing]}

overlord:
  reserve: 7
  fatigue: 5
  recovery: 7
  river:
    - {unit: afari, life: 6, at: [34], tags: [kushite]}
    - {unit: ghayoor, life: 4, at: [33], tags: [kushite]}
    - {unit: hyenas, at: [3, 3, 3]}
    - event
    - {unit: shafiah, life: 4, at: [32], tags: [kushite]}
    - unit: shubba
      life: 6
      at: [33]
      tags: [kushite]
      spells: [teleportation, sets-possession, lightning-storm, energy-drain]
  events:
    - reinforce: 5
    - {name: Forced March, march: kushite}
  reinforce-at: [2, 19]

chests:
  at: [12, 23, 27, 30]
  deck: [stygian-artifact, life-potion, bossonian-bow, tribal-mace]
doors: [[7, 8], [9, 13], [21, 27], [23, 30], [26, 27]]
exits: [1, 4, 18]

items:
  stygian-artifact:
    name: Yag's Orb
    source: leaflet
    load: 8
    forbids: [throw, leap, fall]
    ruling: >-
      Shubba's death and Yogah's escape may come in either order. If Yogah flees without the Orb,
      both sides lose at once.

victory:
  heroes:
    all:
      - dead: shubba
      - fled: {hero: yogah, with: [stygian-artifact]}
  overlord:
    dead: yogah
  nobody:
    fled: {hero: yogah, without: [stygian-artifact]}
  out-of-time: nobody

prologue: >-
  Yara's rack has done its work. Yogah is the last of his kind, he is dying, and all that he asks is
  to do it in peace.

  Hadrathus, priest of Asura, knows a rite that may give him more than that. It needs an Orb of blue
  stone that fell from Yag, and lies forgotten in a ruined fort. They have hired a Cimmerian to get
  them there.

  At dusk Conan comes back along the trail, and he has loosened his sword. "Four of them, with
  hyenas. Kushites, who hunt witches. They think that your friend is a demon, and they have already
  been round to look at the gates."
epilogues:
  heroes:
    - if: {dead: hadrathus}
      text: >-
        There is no priest left to say the words, so Yogah says them himself, with the Orb in his
        lap and Hadrathus's name among them. Blue light fills the hollow. Something with wide, new
        wings goes up out of it toward a green star, and it does not forget who paid its passage.
    - >-
      On a bare hill Hadrathus says the words, and the Orb opens like an eye. The scarred old body
      sinks into the grass. What rises from it is young and shining, and it has wings.

      It circles once above the fort. Then it turns toward a green star, and Yogah of Yag goes home.
  overlord: >-
    The hunters burn the body, and sing the song for a demon slain. Only later, by the embers, does
    one of them ask why a demon should have wept. Nobody on this earth will ever again speak the
    tongue of Yag.
  nobody: >-
    Yogah is out in the dark, and the Orb is not with him. The hunters have lost their quarry, and
    he has lost his rite. He walks on a little way, because there is nothing else to do.
  out-of-time: >-
    The green star sets, and the hour of the rite goes with it. The hunters draw off with their
    wounded and no trophy. Yogah sits down among the stones, and watches the place in the sky where
    it was.
feat:
  name: The Hunters Hunted
  text: Win with at least three of the four Kushites dead.
  if: {compare: {value: {count: kushite}, at-most: 1}}

layouts:
  inner-ruin:
    title: The inner ruin
    text: The three start together at the altar, and the hunters come round the south wall.
    deal: false  # The three can drag Shubba in and kill him before the Overlord has moved.
  northeast-tower:
    title: The northeast tower
    text: The heroes have camped in the tower, and the hunters have spread out round the walls.
    changes:
      heroes.conan.at: 9
      heroes.hadrathus.at: 9
      heroes.yogah.at: 9
      overlord.river.afari.at: [1]
      overlord.river.ghayoor.at: [33]
      overlord.river.hyenas.at: [32, 32, 32]
      overlord.river.shafiah.at: [34]
      overlord.river.shubba.at: [33]
      overlord.reinforce-at: [19, 33]
      chests.at: [8, 12, 22, 27]
  scattered:
    title: Scattered
    text: Each hero is searching a different tower when the hunters reach the breach.
    changes:
      heroes.conan.at: 9
      heroes.hadrathus.at: 31
      heroes.yogah.at: 26
      overlord.river.afari.at: [2]
      overlord.river.ghayoor.at: [1]
      overlord.river.hyenas.at: [33, 33]
      overlord.river.shafiah.at: [32]
      overlord.river.shubba.at: [1]
      overlord.reinforce-at: [3, 32]
      chests.at: [9, 23, 26, 31]
  on-the-walls:
    title: On the walls
    text: The heroes keep watch on the south wall, and the hunters come from both sides at once.
    changes:
      heroes.conan.at: 29
      heroes.hadrathus.at: 28
      heroes.yogah.at: 28
      overlord.river.afari.at: [33]
      overlord.river.ghayoor.at: [1]
      overlord.river.hyenas.at: [2, 2]
      overlord.river.shafiah.at: [3]
      overlord.river.shubba.at: [2]
      overlord.reinforce-at: [2, 34]
      chests.at: [12, 26, 29, 31]
