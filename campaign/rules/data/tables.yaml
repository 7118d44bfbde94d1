# The injury, advance and wyrdstone tables. Model-compiled facts, no rule text. The exploration chart is in locations.yaml.
# docs/rule-packs.md describes the format. `purpose` names a roll in stored acts, so it is never changed.
- name: Hero injuries
  dice: D66
  results:
    - {roll: 11-15, name: Dead, effects: {dies: true}}
    - {roll: 16-21, name: Multiple Injuries, effects: {procedure: multiple injuries}}
    - {roll: 22, name: Leg Wound, effects: {stat: {M: -1}}}
    - {roll: 23, name: Arm Wound, effects: {roll: {dice: D6, purpose: "injury.limb:23", results: {"1": {gains_rule: Lost an Arm}, 2-6: {miss_games: 1}}}}}
    - {roll: 24, name: Madness, effects: {roll: {dice: D6, purpose: injury.madness, results: {1-3: {gains_rule: Stupidity}, 4-6: {gains_rule: Frenzy}}}}}
    - {roll: 25, name: Smashed Leg, effects: {roll: {dice: D6, purpose: "injury.limb:25", results: {"1": {gains_rule: Cannot Run}, 2-6: {miss_games: 1}}}}}
    - {roll: 26, name: Chest Wound, effects: {stat: {T: -1}}}
    - {roll: 31, name: Blinded in One Eye, effects: {procedure: lose an eye}}
    - {roll: 32, name: Old Battle Wound, effects: {gains_rule: Old Battle Wound}}
    - {roll: 33, name: Nervous Condition, effects: {stat: {I: -1}}}
    - {roll: 34, name: Hand Injury, effects: {stat: {WS: -1}}}
    - {roll: 35, name: Deep Wound, effects: {miss_games: D3, purpose: injury.deep-wound}}
    - {roll: 36, name: Robbed, effects: {procedure: robbed}}
    - {roll: 41-55, name: Full Recovery, harmless: true}
    - {roll: 56, name: Bitter Enmity, effects: {procedure: bitter enmity}}
    - {roll: 61, name: Captured, effects: {procedure: captured}}
    - {roll: 62-63, name: Hardened, harmless: true, effects: {gains_rule: Hardened}}
    - {roll: 64, name: Horrible Scars, harmless: true, effects: {gains_rule: Horrible Scars}}
    - {roll: 65, name: Sold to the Pits, effects: {procedure: pit fight}}
    - {roll: 66, name: Survives Against the Odds, harmless: true, effects: {xp: 1}}

- name: Henchman injuries
  dice: D6
  results: &one-die
    - {roll: 1-2, name: Dead, effects: {dies: true}}
    - {roll: 3-6, name: Unharmed, harmless: true}

- {name: Hired Sword injuries, dice: D6, results: *one-die}

- name: Hero advances
  dice: 2D6
  results:
    - {roll: 2-5, name: Skill, effects: {procedure: new skill}}
    - {roll: 6, name: S or A, effects: {raise_by_die: [S, A]}}
    - {roll: 7, name: WS or BS, effects: {raise: [WS, BS]}}
    - {roll: 8, name: I or Ld, effects: {raise_by_die: [I, Ld]}}
    - {roll: 9, name: W or T, effects: {raise_by_die: [W, T]}}
    - {roll: 10-12, name: Skill, effects: {procedure: new skill}}

- name: Henchman advances
  dice: 2D6
  results:
    - {roll: 2-4, name: I, effects: {raise: [I]}}
    - {roll: 5, name: S, effects: {raise: [S]}}
    - {roll: 6-7, name: WS or BS, effects: {raise: [WS, BS]}}
    - {roll: 8, name: A, effects: {raise: [A]}}
    - {roll: 9, name: Ld, effects: {raise: [Ld]}}
    - {roll: 10-12, name: Talent, effects: {procedure: promotion}}

- name: Wyrdstone found
  dice: exploration total
  results:
    - {roll: 1-5, name: 1 shard, effects: {shards: 1}}
    - {roll: 6-11, name: 2 shards, effects: {shards: 2}}
    - {roll: 12-17, name: 3 shards, effects: {shards: 3}}
    - {roll: 18-24, name: 4 shards, effects: {shards: 4}}
    - {roll: 25-30, name: 5 shards, effects: {shards: 5}}
    - {roll: 31-35, name: 6 shards, effects: {shards: 6}}
    - {roll: 36+, name: 7 shards, effects: {shards: 7}}

# The price of the whole lot, in one column for each size of warband.
- name: Income
  dice: shards sold
  sizes: [1, 4, 7, 10, 13, 16]
  results:
    - {roll: 1, name: 1 shard, effects: {prices: [45, 40, 35, 30, 30, 25]}}
    - {roll: 2, name: 2 shards, effects: {prices: [60, 55, 50, 45, 40, 35]}}
    - {roll: 3, name: 3 shards, effects: {prices: [75, 70, 65, 60, 55, 50]}}
    - {roll: 4, name: 4 shards, effects: {prices: [90, 80, 70, 65, 60, 55]}}
    - {roll: 5, name: 5 shards, effects: {prices: [110, 100, 90, 80, 70, 65]}}
    - {roll: 6, name: 6 shards, effects: {prices: [120, 110, 100, 90, 80, 70]}}
    - {roll: 7, name: 7 shards, effects: {prices: [145, 130, 120, 110, 100, 90]}}
    - {roll: 8+, name: 8 or more, effects: {prices: [155, 140, 130, 120, 110, 100]}}
