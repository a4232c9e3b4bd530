-- The battles in order. `rank` and `kit` are what a party has by then, for a game that starts there.
-- `spoils` is what the strongbox buys as well, if it was kept.
return {
  { level = "orchard", rank = 1, kit = { Brenna = { "potion" } } },
  { level = "ford", rank = 2, kit = { Brenna = { "steel_sword", "potion" } } },
  { level = "cliffs", rank = 3, kit = { Tam = { "yew_bow" }, Isolde = { "quilted_coat" } } },
  {
    level = "counting_house",
    rank = 4,
    kit = { Brenna = { "feather_cloak" }, Isolde = { "letter_opener" }, Tam = { "quilted_coat" } },
  },
  { level = "churchyard", rank = 5, kit = { Brenna = { "mail_shirt" }, Tam = { "lantern" } } },
  {
    level = "powder_yard",
    rank = 6,
    kit = { Osric = { "tuning_fork", "quilted_coat" }, Glim = { "quilted_coat" } },
    spoils = {
      Isolde = { "bomb", "potion" },
      Brenna = { "bomb", "potion" },
      Tam = { "good_boots", "potion" },
    },
  },
  {
    level = "quarry",
    rank = 7,
    kit = { Brenna = { "good_boots" }, Glim = { "tuning_fork" }, Isolde = { "potion" }, Tam = { "potion" } },
  },
}
