#include "screen/editor/feedback.h"

#include "screen/editor/preview.h"

#include <string.h>

void editor_notify(Editor *editor, const char *text, bool is_bad)
{
    view_notify(editor->view, text);
    editor->notice_is_bad = is_bad;
}

void editor_tell(Editor *editor, const char *title, const char *text, const Fault *details)
{
    editor->asking = ASKING_TO_READ_ON;
    editor->title = words_of("%s", title);
    editor->text = words_of("%s", text);
    editor->details = *details;
    editor->view->hud_stale = true;
}

const char *editor_brief(const Editor *editor, const char *message)
{
    const char *file =
        workshop_can_edit(&editor->workshop) ? editor->workshop.document.map.document->file : "";
    const char *rest =
        file[0] && strncmp(message, file, strlen(file)) == 0 ? strstr(message + strlen(file), ": ") : NULL;
    return rest ? rest + strlen(": ") : message;
}

void editor_step(Editor *editor, bool done, const Fault *fault)
{
    if (!done) {
        // More may have been taken back than was touched.
        editor->touched = (Rect){0};
        editor_notify(editor, editor_brief(editor, fault->text), true);
    }
    editor_catch_up(editor);
}

void editor_finish(Editor *editor, bool done, const Fault *fault)
{
    Fault later;
    if (done) {
        editor_step(editor, workshop_commit(&editor->workshop, &later), &later);
    } else {
        workshop_go(&editor->workshop, 0, &later);
        editor_step(editor, false, fault);
    }
}
