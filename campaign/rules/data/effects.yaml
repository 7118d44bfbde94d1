# The between-battle effects of boons, conditions and special rules, by name. The keys are those of equipment.yaml, and:
#   lapses: a boon that is gone after the next battle, or after the next one against these warbands
#   raises_maximum: this characteristic's racial maximum is 1 higher
#   recovers_from: these Serious Injuries count as Full Recovery
#   while_standing: but only if a warrior of this type fought and was not taken out of action
#   tests_after_rout: each model that fails this test when its warband routs is lost
#   steadied_by: with a warrior of this type, +1 on the injury roll and a second try at that test
A straggler's directions: {explore_dice: 1, explore_discard: 1, use: once}
Entrance to the Catacombs: {explore_reroll: 1}
Owed a favour: {lapses: true}
Up to 3 may deploy from the catacombs next battle: {lapses: true}
Hated by the next Sisters or Witch Hunters: {lapses: [sisters-of-sigmar, witch-hunters]}
Studied the Training Manual: {opens_list: combat, raises_maximum: WS}
Blessed Sight: {recovers_from: [31]}
Bear Handler: {recovers_from: [36, 61, 65], while_standing: Trained Bear}
Daemonic Instability: {tests_after_rout: Ld, steadied_by: Plague Cart}
Chronicler: {explore_reroll: 1, if: [not_out_of_action]}
Merchant: {opens_list: special}
Da Biggest Boss: {opens_list: strength}
