#include "soak/choose.h"

#include "battle/errands.h"
#include "battle/party.h"
#include "game/exploring.h"

static int between(Chooser *chooser, int least, int most)
{
    return (int)dice_between(&chooser->dice, least, most);
}

static Unit *any_member(Chooser *chooser, const Battle *battle)
{
    Unit *chosen = NULL;
    int count = 0;
    for (PartyScan scan = {0}; party_next(battle, &scan);) {
        chosen = between(chooser, 0, count++) == 0 ? scan.unit : chosen;
    }
    return chosen;
}

static bool suggest_walk(Chooser *chooser, const Trial *trial, const Unit *leader, Command *command)
{
    const Battle *battle = trial->game->battle;
    int roll = between(chooser, 1, 100);
    bool found = false;
    Fault fault;
    if (roll <= 20) {
        return game_find_at_hand(trial->game, command, &found, &fault) && found;
    }
    if (roll <= 23) {
        *command = command_new(COMMAND_LEAD, any_member(chooser, battle)->index);
        return true;
    }
    if (roll <= 40) {
        return chooser_suggest_order(chooser, battle, any_member(chooser, battle), command);
    }
    *command = command_new(COMMAND_GO, leader->index);
    command->amount = GO_IF_POSSIBLE;
    command->place = chooser_landmark(chooser, battle);
    return chooser_chance(chooser, chooser->errands);
}

Play chooser_walk(Chooser *chooser, const Trial *trial)
{
    const Unit *leader = party_leader(trial->game->battle);
    bool walks_on = leader && leader->roamer.errand.open && chooser_chance(chooser, 85);
    Command command;
    if (leader && !walks_on && suggest_walk(chooser, trial, leader, &command) &&
        trial_judge(trial, &command) == VERDICT_LEGAL) {
        return trial_play(trial, PLAY_LEGAL, command);
    }
    Offset held = {0};
    if (!walks_on) {
        held.dx = between(chooser, -1, 1);
        held.dy = between(chooser, -1, 1);
    }
    return trial_play(trial, PLAY_LEGAL, game_advance_command(held, between(chooser, 1, walks_on ? 90 : 25)));
}
