/** A large panel for a menu, with a title and tabs above, and a way back and pages below. */
#pragma once

#include "screen/view/view.h"

typedef struct Page {
    Rect panel, body;
    int footer_left, footer_right; /**< What is still free between the buttons at the bottom. */
} Page;

/** Shuts off all else. The body is as large as is asked, where the window allows. */
Page page_begin(View *view, const char *title, int width, int height);

/** Along the top, right of the title. */
void page_tabs(View *view, const Page *page, const Button *tabs, int count);

/** Small print at the bottom. Draw it last. */
void page_footnote(View *view, const Page *page, const char *text);

/** The entries on the present page, in cells of the body. */
typedef struct PageCells {
    int first, count;
    int columns;
    Rect cell; /**< The first. */
} PageCells;

/** Divides the body into cells of a height and at least a width, and adds the buttons that turn the pages. */
PageCells page_cells(View *view, Page *page, int entry_count, int least_width, int height);

/** From 0, on the present page. */
Rect page_cell(const PageCells *cells, int index);

/** The face of an entry that can be chosen, for the caller to write on. */
void page_card(Ui *ui, Rect rect, Action action, bool lit);
