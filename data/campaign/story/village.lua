-- What is said in Aldwater. Each list has an entry for each chapter, before its battle.
return {
  destinations = {
    "Back to the orchard, where the bailiffs are still counting?",
    "North to the ford, after the bell?",
    "To Gannet Stair, after the post?",
    "To Varga's counting house, after the ledger?",
    "Up to the churchyard, to look for Pip?",
    "Along the quarry road, past the guns?",
    "To the quarry, to bring the bell home? There is no coming back before the end.",
  },
  homecomings = {
    {
      {
        "Aldous",
        "Beaten by bailiffs? Have a sit down, see what Hob has, and go and be rude to them again.",
      },
    },
    {
      {
        "Aldous",
        "So it has gone north. Then the parish appoints you three to fetch it, as nobody else has turned up.",
      },
      {
        "Hob",
        "Going somewhere dangerous? Come and see me first. I have never had a complaint from anyone it did not work for.",
      },
      {
        false,
        "Walk with {walk_up} {walk_left} {walk_down} {walk_right}, or click. Click someone or press {use} to talk. The road over the bridge leads on.",
      },
    },
    {
      { "Aldous", "Two nights with no bell, and the hens have stopped going to bed. Welcome, Postwoman." },
      { false, "{next_unit} changes who leads. A leader with wings can cross the river anywhere." },
    },
    {
      { "Brenna", "A constable cannot break into a house." },
      { "Tam", "No. But she can chase me through one." },
    },
    {
      {
        "Nettle",
        "Constable! Pip went up to the churchyard at dusk, and she has not come back. And the churchyard is making noises.",
      },
      {
        "Hob",
        "I have lanterns. I would give them away at a time like this, but it would only frighten you.",
      },
    },
    {
      {
        "Aldous",
        "The well has started to ripple. Thud, thud, thud, all day. And you have brought home a small fire.",
      },
      { "Glim", "I am staying in the inn! In the lamp!" },
    },
    {
      {
        "Aldous",
        "We are carrying the grandmothers up the hill, in case. If you are going to save us, this afternoon would suit.",
      },
    },
  },
  Aldous = {
    "A reeve must keep calm. I have been keeping calm in the cellar.",
    "Varga wrote last spring to ask what the bell was for. I told him it was traditional. He seemed to know better.",
    "Goblins on the Stair, they say. Keep a wall at your back, and let them stand by the edge.",
    "If you should happen upon our toll money, the roofs are in a shocking state.",
    "My own father is up there. If you meet him, I have kept the hedge just as he liked it.",
    "Muskets cannot hit what they cannot see. It is how I got through the last war.",
    "Whatever happens, it has been an honour. That is in the minutes.",
  },
  Pip = {
    "I bet you cannot kick my ball between the haystacks.",
    "I bet you cannot kick my ball between the haystacks. You just walk into it.",
    "There is something shiny on the island. I would get it myself, only I am not allowed to fly.",
    "Grandad always went to sleep at the bell. Somebody ought to go and tell him.",
    "I am not here. I am lost.",
    "I am not allowed out until I am thirty.",
    "If the lake comes down, I have bagsied the big washtub.",
  },
  Dunnock = {
    "The Drowned Duck is open. With no bell, I cannot call time.",
    "Nobody has gone home since the bell went. I am rich, and so tired.",
    "Somebody in the snug has been singing the same song for two days.",
    "That Sergeant Quill drinks here. Pays in buttons, poor man, and counts them out exactly.",
    "Three new customers came down from the churchyard. It goes straight through them.",
    "Your little friend has drunk all the lamp oil, and says that he loves me.",
    "If we flood, the name will finally make sense.",
  },
  wares = {
    { "potion", "steel_sword", "yew_bow", "quilted_coat" },
    { "tuning_fork" },
    { "letter_opener", "good_boots" },
    { "mail_shirt", "bomb" },
    { "lantern" },
    { "smoke_pot" },
    { "rifled_barrel" },
  },
}
