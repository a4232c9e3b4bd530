/** Models laid out and labelled in one picture, for those who make them. */
#pragma once

#include "art/art.h"

enum { ALL_HEADINGS = -1 };

typedef struct ContactSheet {
    FileList models;
    bool brief; /**< Only a portrait, a front and a back of each, instead of every frame of every pose. */
    Heading heading; /**< Or ALL_HEADINGS, for a row of each from north, clockwise. */
    int scale;       /**< As Costume.scale. */
    int zoom;        /**< The side of a sprite's pixel in the picture. */
} ContactSheet;

/** Fills a zeroed image, which the caller frees even on a fault. */
bool contact_sheet_draw(Art *art, const ContactSheet *sheet, Image *image, Fault *fault);
