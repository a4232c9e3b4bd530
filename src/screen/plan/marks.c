#include "screen/plan/marks.h"

#include "base/numbers.h"
#include "battle/cover.h"
#include "battle/fates.h"
#include "battle/fog.h"
#include "screen/plan/threats.h"

static bool mark_all(Scene *scene, Mark mark, const FloorList *floors)
{
    for (size_t i = 0; i < floors->count; i++) {
        if (!scene_mark(scene, mark, floors->items[i])) {
            return false;
        }
    }
    return true;
}

static bool mark_reach(const Battle *battle, Scene *scene, const Unit *unit, Mark mark)
{
    Reach reach = {0};
    bool marked = battle_reach(battle, unit, &reach) != SEARCH_OUT_OF_MEMORY;
    for (int i = 1; marked && i < reach.count; i++) {
        FloorId floor = reach.stops[i].floor;
        marked = scene_has_mark(scene, MARK_THREAT, floor) || scene_mark(scene, mark, floor);
    }
    return marked;
}

static bool mark_range(Plan *plan, const Battle *battle, Scene *scene)
{
    const Unit *actor = plan->intent.actor;
    const Ability *ability = plan->intent.ability;
    plan->floors.count = 0;
    bool marked = floors_in_range(battle, actor, ability, actor->floor, &plan->floors);
    for (size_t i = 0; marked && i < plan->floors.count; i++) {
        Aim aim = aim_at_floor(battle, actor, ability, actor->floor, plan->floors.items[i]);
        Mark mark = MARK_RANGE;
        if (aim.target && !check_aim(battle, &aim)) {
            mark = unit_fits(actor, TARGET_ENEMY, aim.target) ? MARK_TARGET : MARK_FRIEND;
        }
        marked = scene_mark(scene, mark, aim.at);
    }
    return marked;
}

static bool can_hit(const Battle *battle, const Unit *actor, const AbilitySet *abilities, FloorId from,
                    const Unit *enemy)
{
    for (int i = 0; i < abilities->count; i++) {
        Aim aim = aim_at_unit(actor, abilities->items[i], from, enemy);
        if (!check_ability(battle, actor, aim.ability) && !check_aim(battle, &aim)) {
            return true;
        }
    }
    return false;
}

/** The enemies that the actor could use something on from a floor. */
static bool mark_openings(const Battle *battle, Scene *scene, const Unit *actor, FloorId from)
{
    AbilitySet abilities;
    unit_abilities(actor, &abilities);
    for (int i = 0; i < battle->units.count; i++) {
        const Unit *other = battle->units.items[i];
        if (scene_unit(scene, i) && unit_fits(actor, TARGET_ENEMY, other) &&
            can_hit(battle, actor, &abilities, from, other) &&
            !scene_mark(scene, MARK_TARGET, other->floor)) {
            return false;
        }
    }
    return true;
}

static bool mark_dangers(Plan *plan, const Battle *battle, Scene *scene)
{
    if (!plan->knows_dangers) {
        plan->dangers.count = 0;
        plan->knows_dangers = threats_find(battle, plan->intent.actor, NULL, &plan->dangers);
    }
    return plan->knows_dangers && mark_all(scene, MARK_DANGER, &plan->dangers);
}

/** Where an enemy could move, and where beyond that it could strike. A target has only the latter. */
static bool mark_enemy(Plan *plan, const Battle *battle, Scene *scene, const Unit *enemy)
{
    plan->floors.count = 0;
    bool marked = (unit_is_rooted(enemy) || plan->kind == PLAN_ORDER ||
                   mark_reach(battle, scene, enemy, MARK_THREAT)) &&
                  threats_find(battle, plan->intent.actor, enemy, &plan->floors);
    for (size_t i = 0; marked && i < plan->floors.count; i++) {
        FloorId floor = plan->floors.items[i];
        marked = scene_has_mark(scene, MARK_THREAT, floor) || scene_mark(scene, MARK_DANGER, floor);
    }
    return marked;
}

static bool mark_facings(const Plan *plan, const Battle *battle, Scene *scene)
{
    bool marked = true;
    for (Side side = 0; marked && side < SIDE_COUNT; side++) {
        bool is_chosen = plan->kind == PLAN_ORDER && plan->order.side == (int)side;
        marked = scene_mark(scene, is_chosen ? MARK_FRIEND : MARK_REACH,
                            grid_facing(battle->grid, plan->intent.actor->floor, side));
    }
    return marked;
}

static bool mark_choices(Plan *plan, const Battle *battle, Scene *scene)
{
    const Intent *intent = &plan->intent;
    const Unit *actor = intent->actor;
    if (battle->exploring && !intent->ability) {
        return plan_mark_walk(plan, battle, scene);
    }
    bool inspects = intent->pointed && unit_fits(actor, TARGET_ENEMY, intent->pointed) && !intent->ability &&
                    !intent->interacting && !intent->facing;
    if (inspects ? !mark_enemy(plan, battle, scene, intent->pointed)
                 : intent->shows_threats && !mark_dangers(plan, battle, scene)) {
        return false;
    }
    if (intent->ability) {
        return mark_range(plan, battle, scene);
    }
    if (intent->interacting) {
        return mark_all(scene, MARK_FRIEND, &plan->interactions);
    }
    if (intent->facing) {
        return mark_facings(plan, battle, scene);
    }
    bool moves = plan->kind == PLAN_ORDER && plan->order.kind == COMMAND_MOVE;
    return (!unit_can_move(actor) || mark_reach(battle, scene, actor, MARK_REACH)) &&
           mark_openings(battle, scene, actor, moves ? intent->floor : actor->floor);
}

static void mark_cover(Plan *plan, const Battle *battle, Scene *scene)
{
    const Intent *intent = &plan->intent;
    bool shelters = plan->kind == PLAN_ORDER && plan->order.kind == COMMAND_MOVE &&
                    !unit_is_aloft(intent->actor) &&
                    fog_at(battle, scene_fog_team(scene), intent->floor) != SEEN_NEVER;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        plan->cover[side] = shelters ? cover_on_side(battle, intent->floor, side) : 0;
    }
    scene_mark_cover(scene, intent->floor, plan->cover);
}

/** An arrow on each floor that a push may leave a unit on. */
static bool find_landings(Plan *plan, const Battle *battle, const Unit *unit)
{
    enum { ARROW_COLOR = 0xFFE9A8 };
    bool found = fates_follow(battle, &plan->cast, unit);
    FloorId last = unit->floor;
    for (size_t i = 0; found && i < plan->cast.fates.count; i++) {
        FloorId floor = plan->cast.fates.items[i].floor;
        if (floor != unit->floor && floor != last) {
            Place to = place_of(battle->grid, floor);
            Side side = place_side_towards(battle_place(battle, unit), to, unit->facing);
            found = VEC_PUSH(&plan->landings, (Sign){to, SIGN_ARROW, side, ARROW_COLOR});
            last = floor;
        }
    }
    return found;
}

static bool mark_order(Plan *plan, const Battle *battle, Scene *scene)
{
    Path path;
    if (plan->order.kind == COMMAND_MOVE && !check_order_with_path(battle, &plan->order, &path)) {
        plan->cost = path.cost;
        return scene_mark_path(scene, plan->order.unit, &path);
    }
    if (plan->order.kind != COMMAND_USE || plan->script_failed) {
        return true;
    }
    for (size_t i = 0; i < plan->forecast.count; i++) {
        const Outcome *outcome = &plan->forecast.items[i];
        if (outcome->pushed && !find_landings(plan, battle, battle_unit(battle, outcome->unit))) {
            return false;
        }
    }
    const Unit *target = plan->cast.aim.target;
    bool befriends =
        plan->cast.floors.count == 1 && target && !unit_fits(plan->intent.actor, TARGET_ENEMY, target);
    return mark_all(scene, befriends ? MARK_FRIEND : MARK_AREA, &plan->cast.floors);
}

bool marks_show(Plan *plan, const Battle *battle, Scene *scene)
{
    static const Mark OWN[] = {MARK_REACH,  MARK_THREAT, MARK_DANGER, MARK_RANGE,
                               MARK_TARGET, MARK_FRIEND, MARK_AREA,   MARK_CURSOR};
    for (size_t i = 0; i < COUNT_OF(OWN); i++) {
        scene_clear_marks(scene, OWN[i]);
    }
    mark_cover(plan, battle, scene);
    bool throws =
        plan->kind == PLAN_ORDER && !plan->script_failed && plan_ability(plan) && plan_ability(plan)->throws;
    return scene_mark_path(scene, NO_UNIT, NULL) &&
           scene_mark_flight(scene, throws ? &plan->cast.flight : NULL) &&
           scene_mark(scene, MARK_CURSOR, plan->intent.floor) &&
           (!plan->intent.actor || mark_choices(plan, battle, scene)) &&
           (plan->kind != PLAN_ORDER || mark_order(plan, battle, scene));
}
