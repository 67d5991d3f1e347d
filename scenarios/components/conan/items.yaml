# A die with * brings one free reroll.
format: 1
game: conan

items:
  halberd: {name: Halberd, source: fan, load: 3, melee: r r, guard: y}
  sword: {name: Sword, source: fan, load: 2, melee: o*, guard: y*}
  parrying-dagger:
    {name: Parrying Dagger, source: fan, load: 1, melee: y*, ranged: y*, thrown: true, guard: y*}
  ornamental-spear:
    {name: Ornamental Spear, source: fan, load: 2, melee: o*, ranged: o*, thrown: true}
  tribal-mace: {name: Tribal Mace, source: fan, load: 2, melee: o*, ranged: o, thrown: true}
  battle-axe: {name: Battle Axe, source: fan, load: 3, melee: r*, ranged: r*, thrown: true}
  kris: {name: Kris, source: fan, load: 1, melee: y*, ranged: y, thrown: true}
  dagger: {name: Dagger, source: fan, load: 1, melee: y, ranged: y, thrown: true}

  bossonian-bow: {name: Bossonian Bow, source: fan, load: 2, ranged: o}
  crossbow: {name: Crossbow, source: fan, load: 3, ranged: r}
  javelin: {name: Javelin, source: fan, load: 1, ranged: r, thrown: true}
  throwing-knives:
    {name: Throwing Knives, source: fan, load: 0, ranged: y, text: A shot never uses them up.}

  shield: {name: Shield, source: fan, load: 2, guard: o, shield: true}
  buckler: {name: Buckler, source: fan, load: 2, guard: y, shield: true}
  leather-armor: {name: Leather Armor, source: fan, load: 2, armor: y}
  chain-mail: {name: Chain Mail, source: fan, load: 3, armor: o}

  life-potion:
    name: Life Potion
    source: fan
    load: 0
    heals: 2
    ruling: The two gems may come from Wound and Fatigue in any mix.
  explosive-orb:
    name: Explosive Orb
    source: fan
    load: 1
    explodes: r r
    ruling: It does not go off when its bearer dies.
  xuthals-crown: {name: Xuthal's Crown, source: fan, load: 1}
  stygian-artifact: {name: Stygian Artifact, source: fan, load: 1}

  axe: {name: Axe, source: fan, load: 2, melee: y y, ranged: o, thrown: true}
  zingaran-bow: {name: Zingaran Bow, source: fan, load: 1, ranged: y*}
  pirate-saber:
    {name: Pirate Saber, source: fan, load: 1, melee: o, ranged: y, thrown: true, guard: y}
  sacrificial-dagger: {name: Sacrificial Dagger, source: fan, load: 1, melee: y y}
  black-staff: {name: Black Staff, source: fan, load: 1, guard: y, ruling: It is not a shield.}
  sacred-treasure: {name: Sacred Treasure, source: fan, load: 3}
  pictish-fetish: {name: Pictish Fetish, source: fan, load: 1}
  heart-of-ahriman: {name: Heart of Ahriman, source: fan, load: 0}
  elixir: {name: Elixir, source: fan, load: 0}
  stone: {name: Stone, source: fan, load: 2}
