#include "screen/actions/rebinding.h"

#include "screen/devices/bindings_json.h"

#include <stdio.h>

void rebinding_load(View *view)
{
    Fault fault;
    if (!bindings_from_json(&view->ui.bindings, view->settings.bindings, &fault)) {
        fprintf(stderr, "warning: the keys in the settings: %s\n", fault.text);
    }
}

static void keep(View *view)
{
    json_t *changes = bindings_to_json(&view->ui.bindings);
    if (!changes) {
        view->session.broken = !fault_out_of_memory(&view->session.fault);
        return;
    }
    json_decref(view->settings.bindings);
    view->settings.bindings = changes;
    view_keep_settings(view);
}

static void reset(View *view)
{
    bindings_reset(&view->ui.bindings);
    view->input.rebinding.outcome = words_of("%s", tr("All keys are as they were at first."));
    keep(view);
}

bool rebinding_perform(View *view, Action action)
{
    Rebinding *rebinding = &view->input.rebinding;
    bool was_waiting = rebinding->binding != BIND_NONE;
    bool was_resetting = rebinding->resetting;
    *rebinding = (Rebinding){0};
    if (action.kind == ACTION_REBIND) {
        rebinding->binding = (Binding)(action.number / SLOT_COUNT);
        rebinding->slot = action.number % SLOT_COUNT;
    } else if (action.kind == ACTION_RESET_KEYS && was_resetting) {
        reset(view);
    } else if (action.kind == ACTION_RESET_KEYS) {
        rebinding->resetting = true;
    } else {
        return was_waiting && action.kind == ACTION_CANCEL;
    }
    return true;
}

/** Tells what has become of all others that had the key. */
static Words assign(Ui *ui, Binding binding, int slot, Key key)
{
    const Bindings before = ui->bindings;
    Binding stranded = bindings_assign(&ui->bindings, binding, slot, key);
    if (stranded) {
        return words_of(tr("Not changed: “%s” cannot do without a key."), tr(BINDING_TABLE[stranded].label));
    }
    Words news = {0};
    for (Binding other = 1; other < BINDING_COUNT; other++) {
        for (int i = 0; other != binding && i < SLOT_COUNT; i++) {
            Key now = ui->bindings.keys[other][i];
            if (now != before.keys[other][i]) {
                words_add(&news, " ", now ? tr("“%s” is now on %s.") : tr("“%s” is no longer on %s."),
                          tr(BINDING_TABLE[other].label), key_label(now ? now : key, ui->pad_type).text);
            }
        }
    }
    return news;
}

void rebinding_take(View *view, Key key)
{
    Rebinding *rebinding = &view->input.rebinding;
    Bindings *bindings = &view->ui.bindings;
    Binding binding = rebinding->binding;
    bool fits = key_device(key) == slot_device(rebinding->slot);
    if (bindings_match(bindings, BIND_CANCEL, key) && (binding != BIND_CANCEL || !fits)) {
        rebinding->binding = BIND_NONE;
    } else if (fits) {
        Key wanted = bindings->keys[binding][rebinding->slot] == key ? NO_KEY : key;
        rebinding->outcome = assign(&view->ui, binding, rebinding->slot, wanted);
        rebinding->binding = BIND_NONE;
        // It is still down, and must not start to do its new job.
        view->input.held = (Held){0};
        keep(view);
    }
}
