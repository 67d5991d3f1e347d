# What a spell's `effect` means. `own` stands for that spell's own dice, or names one of its figures.
format: 1
game: conan

spell-effects:
  attack:
    target: {model: {in-sight: true, attack: true}}
    do:
      - tire: {own: amount}
      - attack: {dice: own, kind: spell}
  area-attack:
    target: area
    do: {area-attack: own}
  self-destruct:
    do: {together: [{area-attack: own}, {kill: self}]}
  swarm:
    do: {area-attack: {dice: own, defended: false}}
  possess:
    target: {model: {side: any, distance: {at-most: {own: range}}}}
    do:
      if: {has-skill: {skill: blocking, printed: true}}
      status: yielding
      else: {status: possessed}
  control:
    target: {walk: enemy}
    do: {walk: {to: here, most: amount}}
  teleport:
    target: jump
    do: {move: here}
  heal:
    target: {model: {side: friend, itself: true, who: [heroes, overlord], distance: 0}}
    do: {heal: own}
  gift:
    target: {model: {side: friend, who: heroes, in-sight: true, gems: {own: amount}}}
    do: {give-gems: amount}
  drain:
    target: {model: {who: [heroes, overlord], in-sight: true, distance: 1}}
    do:
      - tire: 1
      - recover: {who: self, amount: {own: amount}}
  halo:
    if: {not: {has-status: {id: halo, from-this: true}}}
    do: {status: {id: halo, amount: {own: amount}}}
  fly:
    do: {status: airborne}
  dizzy:
    target: {model: {in-sight: true, if: {has-skill: {skill: spell-caster, printed: true}}}}
    do: {status: dizzy}
  fetch:
    target: {object: 3}
    do: fetch
