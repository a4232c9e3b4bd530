#include "screen/editor/files.h"

#include "edit/export.h"
#include "screen/editor/feedback.h"
#include "screen/editor/preview.h"

static bool is_modified(const Editor *editor)
{
    return workshop_can_edit(&editor->workshop) && document_is_modified(&editor->workshop.document);
}

void editor_save(Editor *editor, bool overwrites)
{
    Workshop *workshop = &editor->workshop;
    Fault fault;
    if (!overwrites && document_changed_on_disk(&workshop->document)) {
        editor->asking = ASKING_TO_OVERWRITE;
        return;
    }
    if (!document_save(&workshop->document, &fault)) {
        editor->leaves_once_saved = false;
        editor_tell(editor, tr("The map could not be saved"),
                    tr("The file is as it was, and your changes are still here."), &fault);
        return;
    }
    editor->closing = editor->leaves_once_saved;
    if (!workshop->is_checked) {
        workshop_check(workshop);
    }
    editor_notify(editor,
                  workshop->problem_count
                      ? tr("Saved, but the mod will not load until its problems are mended.")
                      : tr("Saved"),
                  workshop->problem_count);
}

void editor_leave(Editor *editor, Leaving leaving)
{
    if (leaving == LEAVE_DISCARDING || !is_modified(editor)) {
        editor->closing = true;
    } else if (leaving == LEAVE_SAVING) {
        editor->leaves_once_saved = true;
        editor_save(editor, false);
    } else {
        editor->asking = ASKING_TO_SAVE;
    }
}

void editor_export(Editor *editor)
{
    Fault advice;
    Fault fault;
    if (export_level(&editor->workshop, NULL, &advice, &fault)) {
        editor_tell(editor, tr("Exported"),
                    tr("Your Lua is as it was. Make this change in it, and then reload here:"), &advice);
    } else {
        editor_tell(editor, tr("The level could not be exported"), "", &fault);
    }
}

void editor_look_at_files(Editor *editor)
{
    Workshop *workshop = &editor->workshop;
    bool map_differs = workshop_can_edit(workshop) && document_changed_on_disk(&workshop->document);
    if (editor->gesture.kind || editor->typed_row != NO_ROW || editor->open_row != NO_ROW) {
        return;
    }
    if (map_differs) {
        editor_notify(editor,
                      is_modified(editor)
                          ? tr("Another program has changed the map's file. Saving will ask which to keep.")
                          : tr("Another program has changed the map. Undo brings the earlier one back."),
                      is_modified(editor));
    }
    if ((map_differs && !is_modified(editor)) || workshop_check(workshop)) {
        editor_reload(editor);
    }
    editor_catch_up(editor);
}
