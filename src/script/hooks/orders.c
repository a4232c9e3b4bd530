/** Reads what an AI returns. */
#include "script/hooks/orders.h"

typedef struct Order {
    Place move;
    const Def *use;
    Mark on;
    Place interact;
    const char *door[DOOR_STATE_COUNT]; /**< By the state that it is to be in. */
    const Def *equip;
    const Def *unequip;
    int face;
    bool wait;
    Value remember;
} Order;

static bool check_one_verb(Reader *reader, int index, void *out)
{
    (void)index;
    const Order *order = out;
    int verbs = place_is_set(order->move) + !!order->use + place_is_set(order->interact) + !!order->equip +
                !!order->unequip + (order->wait || order->face != UNSET);
    for (int state = 0; state < DOOR_STATE_COUNT; state++) {
        verbs += order->door[state] != NULL;
    }
    return verbs <= 1 ||
           reader_fail(reader, "an order does one thing; the AI is asked again while its turn lasts");
}

static const Type WHY_FUNCTION = {
    .read = read_function, .name = "fun(): sortie.Why", .size = sizeof(HookId), .table = &WHY_TYPE};

const Type ORDER_TYPE = {
    RECORD_TYPE(Order, "sortie.Order"),
    .doc = "What an AI returns: one command. Nothing, or an empty table, waits.",
    .defaults = &(const Order){.move = {UNSET, UNSET, UNSET},
                               .on = {NO_UNIT, {UNSET, UNSET, UNSET}},
                               .interact = {UNSET, UNSET, UNSET},
                               .face = UNSET},
    .finish = check_one_verb,
    // Reading stops at the last field that an order has, so the commonest come first.
    .fields = FIELDS(
        FIELD(Order, move, &PLACE_TYPE, "Moves there."),
        FIELD(Order, use, NAME_OF(DEF_ABILITY), "Uses an ability or an item."),
        FIELD(Order, on, &MARK_TYPE, "What `use` is aimed at. Without it, the unit itself."),
        FIELD(Order, face, &SIDE_TYPE, "Ends the turn facing that way."),
        LUA_FIELD("why", &WHY_FUNCTION,
                  "Gives the reasons for the order. It is called only if they are wanted."),
        FIELD(Order, remember, &VARS_TYPE, "Fields to set in the unit's `vars`, along with the command."),
        FIELD(Order, wait, &BOOLEAN_TYPE, "Ends the turn."),
        FIELD(Order, interact, &PLACE_TYPE, "Interacts with that floor."),
        FIELD_AT("open", Order, door[DOOR_OPEN], &TEXT_TYPE, "Opens the door of that name."),
        FIELD_AT("close", Order, door[DOOR_CLOSED], &TEXT_TYPE, "Closes it."),
        FIELD_AT("lock", Order, door[DOOR_LOCKED], &TEXT_TYPE, "Locks it."),
        FIELD(Order, equip, NAME_OF(DEF_ITEM), "Puts an item on."),
        FIELD(Order, unequip, NAME_OF(DEF_ITEM), "Takes an item off.")),
};

static void order_to_command(const Order *order, Command *command)
{
    command->side = order->face;
    command->value = order->remember;
    for (int state = 0; state < DOOR_STATE_COUNT; state++) {
        if (order->door[state]) {
            command->kind = COMMAND_DOOR;
            command->text = order->door[state];
            command->amount = state;
        }
    }
    if (order->use) {
        command->kind = COMMAND_USE;
        command->def = order->use;
        command->other = order->on.unit;
        command->place = order->on.place;
    } else if (order->equip || order->unequip) {
        command->kind = COMMAND_EQUIP;
        command->def = order->equip ? order->equip : order->unequip;
        command->amount = order->equip != NULL;
    } else if (place_is_set(order->move) || place_is_set(order->interact)) {
        command->kind = place_is_set(order->move) ? COMMAND_MOVE : COMMAND_INTERACT;
        command->place = place_is_set(order->move) ? order->move : order->interact;
    }
}

void order_read(Reader *reader, int index, Command *command)
{
    World *world = &reader->box->game.world;
    Order order;
    reader_read_at(reader, "the AI's order", 0, &ORDER_TYPE, index, &order);
    order_to_command(&order, command);
    script_need_memory(reader->lua, command_keep(command, &world->scratch));
    if (world->reasons) {
        reasons_read(reader, index, world->reasons);
    }
}
