/** What a search for a path is asked, and how it ends. */
#pragma once

#include "path/chart.h"

typedef struct Question {
    Mover mover;
    FloorId from;
    const FloorId *goals;
    int goal_count;
    Cost budget;
} Question;

typedef struct Outcome {
    SearchResult result;
    Node goal;
    int expanded;
} Outcome;

/** Whether the mover can stop at a goal. */
static inline bool question_may_end(const Question *question, Chart *chart, FloorId goal)
{
    return goal == question->from || (chart_survey(chart, goal).firm &&
                                      !mover_is_crowded_out(chart->body.grid, &question->mover, goal));
}
