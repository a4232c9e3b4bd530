#include "path/trek.h"

#include "path/homing.h"
#include "path/sounding.h"

#include <limits.h>

/**
 * A sounding would cross the whole map for goals that are shut in. So after this many visits, and after each
 * time that they have grown fourfold, a short search goes out from the goals.
 */
enum { FIRST_PATIENCE = 256, VISITS_PER_PROBED_NODE = 4, GROWTH = 4 };

/** Many goals are looked over less often. */
enum { GOALS_PER_VISIT = 32 };

typedef struct Trek {
    PathFinder *finder;
    Sounding *sounding;
    Chart *chart;
    Question question; /**< With only the goals where the mover can stop. */
    Cost detour;       /**< How much longer than the sounding's way the real one may be, for now. */
    Cost limit;        /**< The most that the sounding must account for. */
} Trek;

static bool prepare(Trek *trek)
{
    PathFinder *finder = trek->finder;
    Question *question = &trek->question;
    if (!trek->chart || !finder_open_panes(finder, trek->chart) ||
        !VEC_RESERVE(&finder->ends, (size_t)question->goal_count)) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < question->goal_count; i++) {
        finder->ends.items[count] = question->goals[i];
        count += question_may_end(question, trek->chart, question->goals[i]);
    }
    question->goals = finder->ends.items;
    question->goal_count = count;
    question->budget = chart_limit(trek->chart, question->budget);
    trek->sounding = finder->sounding = finder->sounding ? finder->sounding : sounding_new(trek->chart);
    return trek->sounding != NULL;
}

static int nearest_goal(const Trek *trek)
{
    int nearest = 0;
    for (int i = 0; i < trek->question.goal_count; i++) {
        nearest =
            int_max(nearest, trek->sounding->nearness[chart_cell(trek->chart, trek->question.goals[i])]);
    }
    return nearest;
}

/** The most that a way to a goal of some nearness may cost, with what rounding took and the detour. */
static Cost limit_for(const Trek *trek, int nearness)
{
    const Panes *panes = &trek->chart->panes;
    Cost rough = panes_cost(panes, NEAREST - nearness) + 1;
    Cost limit = rough + (rough * panes->rounding >> PANE_FRACTION_BITS) + 1 + trek->detour;
    return nearness && limit < trek->question.budget ? limit : trek->question.budget;
}

/** Sounds until every way within Trek.limit is accounted for. SEARCH_NO_WAY if it runs out of visits first.
 */
static SearchResult sound(Trek *trek, int most_visits)
{
    Sounding *sounding = trek->sounding;
    for (int nearest = -1, furthest = 0; sounding->visits < most_visits;) {
        int nearness = nearest_goal(trek);
        if (nearness != nearest) {
            nearest = nearness;
            trek->limit = limit_for(trek, nearest);
            furthest = int_clamp(panes_units(&trek->chart->panes, trek->limit), 0, NEAREST - 1);
        }
        if (sounding->horizon > furthest) {
            return SEARCH_FOUND;
        }
        for (int i = 0; i <= trek->question.goal_count / GOALS_PER_VISIT; i++) {
            if (!sounding_advance(sounding, furthest)) {
                return SEARCH_OUT_OF_MEMORY;
            }
        }
    }
    return SEARCH_NO_WAY;
}

/** Units and storeys, of which a sounding knows nothing, may force a detour. It allows for ever longer ones.
 */
static Outcome search(Trek *trek)
{
    for (int patience = FIRST_PATIENCE;;) {
        SearchResult sounded = sound(trek, patience);
        if (sounded == SEARCH_OUT_OF_MEMORY) {
            return (Outcome){.result = sounded};
        }
        Question question = trek->question;
        if (sounded == SEARCH_NO_WAY) {
            Homing probe = {trek->chart, NULL, patience / VISITS_PER_PROBED_NODE};
            Outcome outcome = homing_search(trek->finder, &question, probe);
            if (outcome.expanded < probe.most_expanded) {
                return outcome;
            }
            patience *= GROWTH;
            continue;
        }
        question.budget = trek->limit;
        Outcome outcome =
            homing_search(trek->finder, &question, (Homing){trek->chart, trek->sounding->nearness, INT_MAX});
        if (outcome.result != SEARCH_NO_WAY || trek->limit == trek->question.budget) {
            return outcome;
        }
        trek->detour = trek->sounding->horizon == NEAREST
                           ? trek->question.budget
                           : GROWTH * trek->detour + 2 * (Cost)trek->chart->cheapest[0];
    }
}

Outcome trek_search(PathFinder *finder, const Question *question)
{
    Trek trek = {
        .finder = finder, .chart = finder_chart(finder, &question->mover, true), .question = *question};
    if (!prepare(&trek)) {
        return (Outcome){.result = SEARCH_OUT_OF_MEMORY};
    }
    if (trek.question.goal_count == 0) {
        return (Outcome){.result = SEARCH_NO_WAY};
    }
    sounding_begin(trek.sounding, trek.chart, trek.question.goals, trek.question.goal_count);
    if (!sounding_start(trek.sounding, chart_cell(trek.chart, question->from))) {
        return (Outcome){.result = SEARCH_OUT_OF_MEMORY};
    }
    Outcome outcome = search(&trek);
    landmarks_earn(trek.sounding);
    if (outcome.result == SEARCH_FOUND) {
        panes_note_trek(trek.chart, finder->path.items[finder->path.count - 1].cost);
    }
    return outcome;
}
