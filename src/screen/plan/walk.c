/** The plan while the party explores. */
#include "screen/plan/plan.h"

#include "battle/doors.h"
#include "battle/encounters.h"
#include "battle/errands.h"
#include "battle/fog.h"
#include "battle/party.h"
#include "battle/platforms.h"
#include "battle/triggers.h"
#include "screen/words/describe.h"

enum { FARTHEST_WATCH_SHOWN = 24 };

/** Where a trigger or an exit answers. */
static Words describe_answer(const Battle *battle, FloorId floor)
{
    const Unit *unit = battle_unit_on(battle, floor);
    if (unit && !party_has(battle, unit)) {
        return words_of(tr("Talk to %s"), tr(unit->label));
    }
    for (int i = 0; i < battle->level->exits.count; i++) {
        const Exit *way = &battle->level->exits.items[i];
        if (way->by == EXIT_BY_INTERACT && region_touches(&way->region, place_of(battle->grid, floor), 1)) {
            return words_of(tr("Go to %s"), tr(way->to->def.label));
        }
    }
    return words_of("%s", tr("Interact"));
}

void plan_find_at_hand(Plan *plan, const Battle *battle)
{
    Command order;
    if (errand_at_hand(battle, &order)) {
        plan->at_hand = place_floor(battle->grid, order.place, 0);
        Working working = interaction_working(battle, plan->intent.actor, plan->at_hand);
        plan->at_hand_words =
            working.fixture ? describe_working(&working) : describe_answer(battle, plan->at_hand);
    }
}

static bool is_at_closed_door(const Battle *battle, FloorId floor)
{
    for (int i = 0; i < battle->level->doors.count; i++) {
        if (battle->doors[i] != DOOR_OPEN && door_beyond(battle, i, floor) != NO_FLOOR) {
            return true;
        }
    }
    return false;
}

void plan_walk(Plan *plan, const Battle *battle)
{
    const Intent *intent = &plan->intent;
    const Unit *leader = intent->actor;
    bool seeks = intent->pointed && !party_has(battle, intent->pointed);
    FloorId floor = seeks ? intent->pointed->floor : intent->floor;
    bool answers = fog_at(battle, battle->home, floor) != SEEN_NEVER &&
                   triggers_answer_interaction(battle, leader, floor);
    bool works = is_at_closed_door(battle, floor) ||
                 (floor == leader->floor && platform_under(battle, floor) != NO_FIXTURE);
    plan->kind = PLAN_ORDER;
    plan->order = command_new(COMMAND_GO, leader->index);
    plan->order.other = seeks ? intent->pointed->index : NO_UNIT;
    plan->order.place = place_of(battle->grid, floor);
    plan->order.place.z += mobility_resting_height(leader->mobility);
    plan->order.amount = GO_IF_POSSIBLE | (answers || works ? GO_AND_INTERACT : 0);
    plan->working = (Working){0};
    plan->walk_words = answers ? describe_answer(battle, floor) : (Words){0};
}

static bool mark_route(const Battle *battle, Scene *scene, const Unit *leader)
{
    int count = leader->roamer.route.count;
    PathNode *nodes = count ? calloc((size_t)count + 1, sizeof *nodes) : NULL;
    if (!nodes) {
        return !count;
    }
    nodes[0].floor = leader->floor;
    for (int i = 1; i <= count; i++) {
        Place cell = leader->roamer.route.items[count - i];
        nodes[i].floor = grid_floor_near(battle->grid, cell.x, cell.y, cell.z);
    }
    bool marked = scene_mark_path(scene, leader->index, &(Path){nodes, count + 1, 0});
    free(nodes);
    return marked;
}

static bool mark_watch(const Battle *battle, Scene *scene, const Unit *leader, const Unit *enemy)
{
    int sight = int_clamp(battle_stat(battle, enemy, STAT_SIGHT), 1, FARTHEST_WATCH_SHOWN);
    Unit supposed = *leader;
    for (FloorScan scan = floor_scan(battle->grid, battle_place(battle, enemy), sight, sight + 1);
         floor_scan_next(&scan);) {
        supposed.floor = scan.floor;
        if (!battle->grid->floors[scan.floor].solid &&
            fog_at(battle, battle->home, scan.floor) != SEEN_NEVER &&
            encounter_notices(battle, enemy, &supposed) && !scene_mark(scene, MARK_DANGER, scan.floor)) {
            return false;
        }
    }
    return true;
}

bool plan_mark_walk(const Plan *plan, const Battle *battle, Scene *scene)
{
    const Intent *intent = &plan->intent;
    bool marked = mark_route(battle, scene, intent->actor);
    for (int i = 0; marked && battle->level->explore.seen && i < battle->units.count; i++) {
        const Unit *unit = battle->units.items[i];
        if ((intent->shows_threats || unit == intent->pointed) && unit->presence == UNIT_ALIVE &&
            teams_at_war(unit->team, battle->home) && scene_unit(scene, i) &&
            battle_distance(battle, intent->actor, unit) <= FARTHEST_WATCH_SHOWN) {
            marked = mark_watch(battle, scene, intent->actor, unit);
        }
    }
    return marked;
}
