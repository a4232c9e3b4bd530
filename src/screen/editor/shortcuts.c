#include "screen/editor/shortcuts.h"

#include "screen/editor/panels.h"
#include "screen/editor/verbs.h"

static const Shortcut SHORTCUTS[] = {
    {VERB_TOOL, TOOL_SELECT, SDLK_v, 0, TEXT("Select"),
     TEXT("Click a thing, or drag around several. Shift adds. Drag an arrow to move along its axis.")},
    {VERB_TOOL, TOOL_AREA, SDLK_m, 0, TEXT("Area"),
     TEXT("Drag over ground to move, raise, copy or clear it with all that is on it.")},
    {VERB_TOOL, TOOL_GROUND, SDLK_g, 0, TEXT("Ground"),
     TEXT("Drag to paint. Shift makes a rectangle, Ctrl erases, and Alt picks up what is there.")},
    {VERB_TOOL, TOOL_HEIGHT, SDLK_h, 0, TEXT("Height"),
     TEXT("Drag to raise the ground a step. Ctrl does the opposite, and Shift makes a rectangle.")},
    {VERB_TOOL, TOOL_WALL, SDLK_f, 0, TEXT("Wall"),
     TEXT("Click a side, or drag from corner to corner. Shift makes a room, and Ctrl erases.")},
    {VERB_TOOL, TOOL_DOOR, SDLK_o, 0, TEXT("Door"),
     TEXT("Click the side of a cell. The door takes the place of a wall there.")},
    {VERB_TOOL, TOOL_PROP, SDLK_p, 0, TEXT("Prop"), TEXT("Click to place scenery. Ctrl removes it.")},
    {VERB_TOOL, TOOL_UNIT, SDLK_u, 0, TEXT("Unit"),
     TEXT("Click to place a unit of the chosen team. Ctrl removes one.")},
    {VERB_TOOL, TOOL_PICKUP, SDLK_i, 0, TEXT("Pickup"),
     TEXT("Click to place a pickup, an item or a body. Ctrl removes one.")},
    {VERB_TOOL, TOOL_LIGHT, SDLK_l, 0, TEXT("Light"),
     TEXT("Click to place a light. It shows where the level's ambient light is below 100.")},
    {VERB_TOOL, TOOL_TRIGGER, SDLK_t, 0, TEXT("Trigger"),
     TEXT("Drag over the region that runs a handler or plays a scene, or that moves as a platform.")},
    {VERB_TOOL, TOOL_EXIT, SDLK_x, 0, TEXT("Exit"),
     TEXT("Drag over the region that leads to another level, or click to place an entry.")},
    {VERB_BRUSH, BRUSH_ONE, SDLK_1, 0, TEXT("One cell"), ""},
    {VERB_BRUSH, BRUSH_THREE, SDLK_2, 0, TEXT("Three cells wide"), ""},
    {VERB_BRUSH, BRUSH_FIVE, SDLK_3, 0, TEXT("Five cells wide"), ""},
    {VERB_BRUSH, BRUSH_RECTANGLE, SDLK_4, 0, TEXT("Rectangle"), ""},
    {VERB_BRUSH, BRUSH_FILL, SDLK_5, 0, TEXT("Fill"),
     TEXT("All the connected ground of the same kind and height.")},
    {VERB_TOGGLE, TOGGLE_SNAP, SDLK_n, 0, TEXT("Snap"),
     TEXT("Things move by whole cells and steps. Without it, props stand anywhere in their cell.")},
    {VERB_TOGGLE, TOGGLE_BOXES, SDLK_b, 0, TEXT("Boxes"), TEXT("Draws the bounding box of every thing.")},
    {VERB_TOGGLE, TOGGLE_DAYLIGHT, SDLK_k, 0, TEXT("Daylight"), TEXT("Shows a dark level fully lit.")},
    {VERB_TOGGLE, TOGGLE_OVERLAY, SDLK_F10, 0, TEXT("Overlay"),
     TEXT("Shows heights, walls and solid cells as the rules see them.")},
    {VERB_TOGGLE, TOGGLE_CUT, SDLK_c, 0, TEXT("Cut away"),
     TEXT("Hides the storeys above the one that you work on.")},
    {VERB_STOREY, 1, SDLK_PAGEUP, 0, TEXT("The storey above"),
     TEXT("Paint ground there to make a bridge, an upper floor or a roof.")},
    {VERB_STOREY, -1, SDLK_PAGEDOWN, 0, TEXT("The storey below"), ""},
    {VERB_NEW_HEIGHT, 1, SDLK_PERIOD, 0, TEXT("Lay new ground higher"), ""},
    {VERB_NEW_HEIGHT, -1, SDLK_COMMA, 0, TEXT("Lay new ground lower"), ""},
    {VERB_TEAM, 1, SDLK_TAB, 0, TEXT("The next team"), ""},
    {VERB_TEAM, -1, SDLK_TAB, KMOD_SHIFT, TEXT("The previous team"), ""},
    {VERB_LAYER, 1, 0, 0, TEXT("The next layer"),
     TEXT("Paints tiles onto one of Tiled's layers, just as they are.")},
    {VERB_LAYER, -1, 0, 0, TEXT("The previous layer"), ""},
    {VERB_ZOOM, 1, SDLK_EQUALS, 0, TEXT("Zoom in"),
     TEXT("The wheel zooms too. The right button or W, A, S and D move the view.")},
    {VERB_ZOOM, -1, SDLK_MINUS, 0, TEXT("Zoom out"), ""},
    {VERB_TURN_VIEW, -1, SDLK_LEFTBRACKET, 0, TEXT("Turn the camera left"), ""},
    {VERB_TURN_VIEW, 1, SDLK_RIGHTBRACKET, 0, TEXT("Turn the camera right"), ""},
    {VERB_HISTORY, -1, SDLK_z, KMOD_CTRL, TEXT("Undo"), ""},
    {VERB_HISTORY, 1, SDLK_y, KMOD_CTRL, TEXT("Redo"), ""},
    {VERB_HISTORY, 1, SDLK_z, KMOD_CTRL | KMOD_SHIFT, TEXT("Redo"), ""},
    {VERB_COPY, 0, SDLK_c, KMOD_CTRL, TEXT("Copy"), ""},
    {VERB_CUT, 0, SDLK_x, KMOD_CTRL, TEXT("Cut"), ""},
    {VERB_PASTE, 0, SDLK_v, KMOD_CTRL, TEXT("Paste"), TEXT("The key pastes at the pointer.")},
    {VERB_DUPLICATE, 0, SDLK_d, KMOD_CTRL, TEXT("Duplicate"), ""},
    {VERB_DELETE, 0, SDLK_DELETE, 0, TEXT("Delete"), ""},
    {VERB_DELETE, 0, SDLK_BACKSPACE, 0, TEXT("Delete"), ""},
    {VERB_TURN, 0, SDLK_r, 0, TEXT("Rotate"),
     TEXT("The arrow keys move what is selected, and Shift with Page Up or Page Down lifts it.")},
    {VERB_NUDGE, SIDE_NORTH, SDLK_UP, 0, "", ""},
    {VERB_NUDGE, SIDE_EAST, SDLK_RIGHT, 0, "", ""},
    {VERB_NUDGE, SIDE_SOUTH, SDLK_DOWN, 0, "", ""},
    {VERB_NUDGE, SIDE_WEST, SDLK_LEFT, 0, "", ""},
    {VERB_LIFT, 1, SDLK_PAGEUP, KMOD_SHIFT, "", ""},
    {VERB_LIFT, -1, SDLK_PAGEDOWN, KMOD_SHIFT, "", ""},
    {VERB_SELECT_ALL, 0, SDLK_a, KMOD_CTRL, "", ""},
    {VERB_CANCEL, 0, SDLK_ESCAPE, 0, TEXT("Level settings"),
     TEXT("Selects nothing, to show the level's size and projection.")},
    {VERB_ADD_TILES, 0, 0, 0, TEXT("Add the engine's tiles"),
     TEXT("Writes stand_ins.tsx beside the map and adds it, with every terrain and kind of wall.")},
    {VERB_SAVE, 0, SDLK_s, KMOD_CTRL, TEXT("Save"), ""},
    {VERB_RELOAD, 0, SDLK_r, KMOD_CTRL, TEXT("Reload"),
     TEXT("Reads the mod's scripts, tilesets and models again. Your changes stay.")},
    {VERB_EXPORT, 0, SDLK_e, KMOD_CTRL, TEXT("Export to Tiled"),
     TEXT("Writes this level as a Tiled map with a tileset, in the mod's folder maps.")},
    {VERB_PLAY, 1, PLAY_KEY, 0, TEXT("Play from here"),
     TEXT(
         "Starts the party at the pointer, or else at what is selected or in the middle. Nothing is saved.")},
    {VERB_PLAY, 0, PLAY_KEY, KMOD_SHIFT, TEXT("Play"),
     TEXT("From the start of the level, as it is now. Nothing is saved.")},
    {VERB_QUIT, LEAVE_IF_SAVED, SDLK_q, KMOD_CTRL, "", ""},
};

const Shortcut *shortcut_of_key(SDL_Keycode key, SDL_Keymod modifiers)
{
    int held =
        (modifiers & (KMOD_CTRL | KMOD_GUI) ? KMOD_CTRL : 0) | (modifiers & KMOD_SHIFT ? KMOD_SHIFT : 0);
    for (const Shortcut *shortcut = SHORTCUTS; key && shortcut < SHORTCUTS + COUNT_OF(SHORTCUTS);
         shortcut++) {
        if (shortcut->key == key && shortcut->modifiers == held) {
            return shortcut;
        }
    }
    return NULL;
}

static const Shortcut *shortcut_of(Verb verb, int number)
{
    const Shortcut *shortcut = SHORTCUTS;
    while (shortcut->verb != verb || shortcut->number != number) {
        shortcut++;
    }
    return shortcut;
}

const char *editor_hint(const Editor *editor)
{
    return tr(shortcut_of(VERB_TOOL, (int)editor->tool)->tip);
}

int editor_button_width(Editor *editor, Verb verb, int number)
{
    return ui_measure(&editor->view->ui, ui_style(FONT_SMALL, INK), tr(shortcut_of(verb, number)->label))
               .width +
           2 * EDITOR_PAD + EDITOR_GAP;
}

void editor_button(Editor *editor, Rect rect, Verb verb, int number, const char *label, bool on)
{
    Ui *ui = &editor->view->ui;
    const Shortcut *shortcut = shortcut_of(verb, number);
    bool works = editor_allows(editor, verb, number);
    ui_button(ui, rect,
              &(Button){.label = "", .action = verb_action(verb, number), .disabled = !works, .on = on});
    Color ink = on ? INK_GOLD : INK;
    ui_text_centred(
        ui, rect,
        (Style){label ? FONT_BODY : FONT_SMALL, works ? ink : INK_FAINT, rect.width - EDITOR_GAP, 1},
        label ? label : tr(shortcut->label));
    if (ui_hovers(ui, rect)) {
        Words title = words_of("%s", tr(shortcut->label));
        if (shortcut->key) {
            words_add(&title, "   ", "%s%s%s", shortcut->modifiers & KMOD_CTRL ? "Ctrl+" : "",
                      shortcut->modifiers & KMOD_SHIFT ? "Shift+" : "", SDL_GetKeyName(shortcut->key));
        }
        ui_tip(ui, rect, title.text, shortcut->tip[0] ? tr(shortcut->tip) : "");
    }
}
