/** The best key found so far for each node of a search. */
#pragma once

#include "path/chart.h"

/**
 * A node holds `summit` less its key. Each search raises the summit by its whole range of keys, so the marks
 * of earlier ones lose every comparison and need no clearing.
 */
typedef struct Marks {
    int64_t *at;
    int64_t summit;
} Marks;

/** More than any way can cost, so that a search may look past its range and leave no negative mark. */
#define MARKS_FIRST_SUMMIT (INT64_C(1) << 48)

static inline int64_t marks_key(Marks marks, Node node)
{
    return marks.summit - marks.at[node];
}

static inline bool marks_improves(Marks marks, Node node, int64_t key)
{
    return marks.summit - key > marks.at[node];
}

static inline void marks_set(Marks marks, Node node, int64_t key)
{
    marks.at[node] = marks.summit - key;
}
