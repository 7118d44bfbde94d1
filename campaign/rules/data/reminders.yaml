# Where each rule that the site does not carry out is shown. Patterns are regular expressions that ignore case.

# Notes of lists and warriors that are carried out after all, or that matter only at the founding.
settled: >-
  already in|corrected value|Powerful Build opens|^Mutant skill|one-off games|two Sigmarite Warhammers|bear not out of action|warband
  routs: pass Ld|^daemons get|^or feed it|rest of the group rolls again|one is always Sacrificial|^Summoner|opens the .*lore|^Proven
  Warrior|^Tattooed Body|^Chosen of Chaos|^Twistkin|only special skill|at warband creation|may start with|turns captives into
  free|^Skink missile poisons|^Dog of War

# Any other note goes to the first step whose pattern it matches, or else to the market.
notes:
  - [sale, 'size band|income size']
  - [exploration, 'explor|\bcon\b|steals|extra shard']
  - [market, 'rare search|rarity|upkeep|may be hired|may also hire']
  - [injuries, 'injur|out of action|\bdead|\bdies|\blost\b|\bfell|captiv|captur|\brouts?\b|sits out|repair|labour|pit fight|succes|destroyed']
  - [advances, 'promot|advance|talent|skill|\bxp\b|spell|instead of a hero']

# Effect keys that nothing carries out: the step, and what the player has to do.
effects:
  captures: [injuries, can take captives of its own]
  sacrifice_captives: [injuries, captives can be shipped off for a reward]
  keep_dead_hero_gear_needs: [injuries, "a dead comrade's gear is kept on {}+"]
  injury_modify: [injuries, one Serious Injury die may be moved by 1]
  others_injury_reroll: [injuries, one die of a minion's injury roll may be re-rolled]
  injury_roll_after_use: [injuries, its user rolls for injury after any battle in which it was swung]
  holds_stash: [injuries, the stash and shards are lost if it was destroyed]
  hires_as: [injuries, the Hired Swords that it brought leave if he dies]
  gain_xp_now: [advances, "lets a {} gain experience"]
  xp: [advances, "may give {} XP to others in the warband"]
  explore_match_dice: [exploration, one die may be changed to match another]
  either: [exploration, "may give one re-roll, one rare search at +1, or 2D6 gc"]
  test: [exploration, has a test of its own after the battle]
  steal_item: [market, may try to steal one item after each battle]
  rarity_becomes: [market, "makes some goods Rare {}, at a higher price"]
  captive_price: [injuries, sells captives at a price of his own]
  trade_roll_bonus: [market, "+{} on the Merchant's Trade roll"]
  one_battle_warriors: [market, brings extra warriors to each battle who never join the roster]
  failed_by_3: [market, "test on Ld before the next battle; failing by 3 or more, he misses it"]
  wishes: [market, its wishes are rolled for at the table]

# Conditions and items that call for a roll before each battle.
before_battle:
  Old Battle Wound: roll a D6 before each battle; on a 1 he misses it
  Tarot Cards: test on Ld before each battle; failing by 3 or more, he misses it
  Nurgle's Rot: whoever has caught it tests on T before each battle; a failure costs 1 T for good, and a 6 also infects a comrade
