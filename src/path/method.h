/** Which search answers a question. That depends on the map, but on no cache and no budget. */
#pragma once

#include "path/question.h"

typedef enum Method {
    METHOD_RUNS,  /**< route_search, which suits any question. */
    METHOD_JUMPS, /**< The same, with Route.jumps. */
    METHOD_TREK,
} Method;

Method method_for(const Chart *chart, const Question *question);
