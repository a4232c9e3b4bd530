#include "screen/view/places.h"

enum { TARGET_WIDTH = 28, TARGET_HEIGHT = 14 };

/** NULL unless the player is being asked for a place. */
static const Question *open_question(const View *view)
{
    const Session *session = &view->session;
    const Question *question = &session->game->story.question;
    bool is_open = !session->thinking && question->places.count && !scene_is_busy(session->scene) &&
                   session->driver == DRIVER_PLAYER;
    return is_open ? question : NULL;
}

bool places_are_offered(const View *view)
{
    return open_question(view) != NULL;
}

FloorId places_floor(const View *view, Action action)
{
    const Question *question = action.kind == ACTION_ANSWER ? open_question(view) : NULL;
    int index = question ? action.number - question->choices.count : -1;
    return index >= 0 && index < question->places.count
               ? place_floor(scene_grid(view->session.scene), question->places.items[index], 0)
               : NO_FLOOR;
}

bool places_mark(const View *view)
{
    const Question *question = open_question(view);
    bool marked = true;
    for (int i = 0; marked && question && i < question_answer_count(question); i++) {
        marked = scene_mark(view->session.scene, MARK_REACH, places_floor(view, action_of(ACTION_ANSWER, i)));
    }
    return marked;
}

Action places_pointed(const View *view)
{
    const Question *question = open_question(view);
    Pixel at = window_to_world(&view->window, view->ui.pointer);
    FloorId floor = question ? scene_pick(view->session.scene, at.x, at.y).floor : NO_FLOOR;
    for (int i = 0; floor != NO_FLOOR && i < question_answer_count(question); i++) {
        if (places_floor(view, action_of(ACTION_ANSWER, i)) == floor) {
            return action_of(ACTION_ANSWER, i);
        }
    }
    return action_of(ACTION_NONE, 0);
}

void places_add_controls(View *view)
{
    const Question *question = open_question(view);
    for (int i = 0; question && i < question_answer_count(question); i++) {
        Action action = action_of(ACTION_ANSWER, i);
        FloorId floor = places_floor(view, action);
        if (floor != NO_FLOOR) {
            Pixel at = window_from_world(&view->window, scene_floor_pixel(view->session.scene, floor));
            Rect rect = {at.x - TARGET_WIDTH / 2, at.y - TARGET_HEIGHT / 2, TARGET_WIDTH, TARGET_HEIGHT};
            ui_add_control(&view->ui, (Control){.rect = rect, .action = action, .enabled = true});
        }
    }
}
