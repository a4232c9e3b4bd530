/** Pieces of TMX for tests to put together. */
#pragma once

#define ISOMETRIC(width, height) "orientation='isometric' width='" #width "' height='" #height "'"
#define ORTHOGONAL(width, height) "orientation='orthogonal' width='" #width "' height='" #height "'"

#define PROPERTY(name, value) "<property name='" #name "' value='" #value "'/>"
#define PROPERTIES(properties) "<properties>" properties "</properties>"
#define TILE(id, properties) "<tile id='" #id "'>" PROPERTIES(properties) "</tile>"
#define LAYER(properties, cells)                                                                             \
    "<layer name='L'>" PROPERTIES(properties) "<data encoding='csv'>" cells "</data></layer>\n"

/** A tileset over s.png. */
#define SHEET(content)                                                                                       \
    "<tileset firstgid='1' name='s' tilewidth='64' tileheight='32'><image source='s.png'/>" content          \
    "</tileset>\n"

/** A tileset of 16 tiles whose image need not exist. */
#define STAND_INS(content)                                                                                   \
    "<tileset firstgid='1' name='s' tilewidth='1' tileheight='1'><image source='s.png' width='4' "           \
    "height='4'/>" PROPERTIES(PROPERTY(stand_in, true)) content "</tileset>\n"
