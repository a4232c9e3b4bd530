/** Marks text for translators where it cannot be translated yet: in a table, or below the screen. */
#pragma once

#define TEXT(literal) literal
