#include "screen/ui/control.h"

#include "base/numbers.h"
#include "screen/ui/ui.h"

#include <string.h>

Action control_stepped(const Control *control, int steps)
{
    const Slider *slider = &control->slider;
    Action action = control->action;
    action.number = int_clamp(slider->value + (int64_t)steps * slider->step, slider->least, slider->most);
    return action.number == slider->value ? (Action){0} : action;
}

const Control *ui_list_at(const Ui *ui, Pixel pixel)
{
    for (size_t i = ui->controls.count; i-- > 0;) {
        if (ui->controls.items[i].kind == CONTROL_LIST && rect_holds(ui->controls.items[i].rect, pixel)) {
            return &ui->controls.items[i];
        }
    }
    return NULL;
}

const Control *ui_control_at(const Ui *ui, Pixel pixel)
{
    for (size_t i = ui->controls.count; i-- > 0;) {
        const Control *control = &ui->controls.items[i];
        if (control->kind != CONTROL_NOTE && control->kind != CONTROL_LIST &&
            rect_holds(control->rect, pixel)) {
            return control->kind == CONTROL_GAP ? NULL : control;
        }
    }
    return NULL;
}

const Control *ui_control_for(const Ui *ui, Key key)
{
    for (size_t i = ui->controls.count; i-- > 0;) {
        if (bindings_match(&ui->bindings, ui->controls.items[i].binding, key)) {
            return &ui->controls.items[i];
        }
    }
    return NULL;
}

void ui_add_control(Ui *ui, Control control)
{
    if (!VEC_PUSH(&ui->controls, control)) {
        ui->failed = !fault_out_of_memory(&ui->fault);
    }
}

void ui_key(Ui *ui, Binding binding, Action action)
{
    ui_add_control(ui, (Control){.binding = binding, .action = action, .enabled = true});
}

void ui_block(Ui *ui, Rect rect)
{
    ui_add_control(ui, (Control){.rect = rect});
    if (ui_hovers(ui, rect)) {
        ui->tip_owner = (Rect){0};
    }
}

void ui_modal(Ui *ui, Action outside)
{
    ui->controls.count = 0;
    ui->tip_owner = (Rect){0};
    Rect all = {0, 0, INT16_MAX, INT16_MAX};
    ui_add_control(ui, (Control){.rect = all, .action = outside, .enabled = true, .kind = CONTROL_BACKDROP});
}

bool ui_hovers(const Ui *ui, Rect rect)
{
    return rect_holds(rect, ui->pointer);
}

bool ui_inspects(Ui *ui, Rect rect)
{
    ui_add_control(ui, (Control){.rect = rect, .kind = CONTROL_NOTE});
    return ui_hovers(ui, rect);
}

KeyName ui_binding_label(const Ui *ui, Binding binding)
{
    return key_label(bindings_key(&ui->bindings, binding, ui->device), ui->pad_type);
}

/** `text` starts after the opening brace. */
static Binding binding_in_braces(const char *text)
{
    for (Binding binding = BIND_NONE + 1; binding < BINDING_COUNT; binding++) {
        size_t length = strlen(BINDING_TABLE[binding].name);
        if (strncmp(text, BINDING_TABLE[binding].name, length) == 0 && text[length] == '}') {
            return binding;
        }
    }
    return BIND_NONE;
}

Words ui_name_keys(const Ui *ui, const char *text)
{
    Words words = {0};
    while (*text) {
        Binding binding = *text == '{' ? binding_in_braces(text + 1) : BIND_NONE;
        size_t length = binding ? strcspn(text, "}") + 1 : strcspn(text + 1, "{") + 1;
        KeyName key = ui_binding_label(ui, binding);
        if (!binding) {
            words_add(&words, "", "%.*s", (int)length, text);
        } else if (key.text[0]) {
            words_add(&words, "", "[%s]", key.text);
        } else {
            // What has no key has a button in the panels.
            words_add(&words, "", "[%s ▸ %s]", ui_binding_label(ui, BIND_PANELS).text,
                      tr(BINDING_TABLE[binding].label));
        }
        text += length;
    }
    return words;
}
