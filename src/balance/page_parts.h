/** The sections that the page has for each level. */
#pragma once

#include "balance/digest.h"
#include "balance/html.h"

typedef VEC(const char *) NameList;

/** A level's variants side by side. */
typedef struct Chapter {
    FILE *out;
    int number;
    const Series *series[MAX_SERIES]; /**< The others are compared with the first. */
    int count;
    NameList teams; /**< Of all its variants, and last NULL, which stands for draws. */
} Chapter;

/* Those that return false do so when memory has run out. */

/** Adds the keys of an object, which may be NULL, and leaves the list sorted and without repeats. */
bool names_gather(NameList *names, json_t *object);

/** Writes an attribute that gives an element's bars and dots the team's colour. */
void page_team_style(const Chapter *chapter, const char *team);

void page_team_name(const Chapter *chapter, const char *team);

bool bout_was_won_by(const Bout *bout, const char *team);

void page_win_rates(const Chapter *chapter);
bool page_lengths(const Chapter *chapter);
bool page_book(const Chapter *chapter, Book book);
void page_heat_maps(const Chapter *chapter);
