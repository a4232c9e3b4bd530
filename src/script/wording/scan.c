/** Reads Lua only as far as to find its strings, and what they are joined to and passed to. */
#include "script/wording/wording.h"

#include "script/packages/packages.h"

#include <ctype.h>
#include <string.h>

typedef struct Scan {
    lua_State *lua;
    Template *template;
    const char *file;
    Scanner scanner;
} Scan;

static Token peek(const Scan *scan)
{
    Scanner ahead = scan->scanner;
    return token_next(&ahead);
}

/** `words` has a space before and after each. */
static bool is_among(Token token, const char *words)
{
    for (const char *at = words; token.length && (at = strchr(at, ' ')) && at[1]; at++) {
        if (strncmp(at + 1, token.start, token.length) == 0 && at[token.length + 1] == ' ') {
            return true;
        }
    }
    return false;
}

static bool is_string(Token token)
{
    return token.length > 1 && strchr("\"'[", *token.start);
}

static bool is_name(Token token)
{
    return (isalnum((unsigned char)*token.start) || *token.start == '_') &&
           !is_among(token,
                     " and break do else elseif end for function goto if in local not or repeat return "
                     "then until while ");
}

static bool opens_group(Token token)
{
    return is_among(token, " ( [ { ");
}

static bool take(Scan *scan, const char *signs)
{
    bool is_next = strncmp(scan->scanner.at, signs, strlen(signs)) == 0;
    for (size_t i = 0; is_next && signs[i]; i++) {
        token_next(&scan->scanner);
    }
    return is_next;
}

/** Takes a string, and pushes its value. */
static const char *push_string(Scan *scan)
{
    Token token = token_next(&scan->scanner);
    lua_pushliteral(scan->lua, "return ");
    lua_pushlstring(scan->lua, token.start, token.length);
    lua_concat(scan->lua, 2);
    size_t size = 0;
    const char *source = lua_tolstring(scan->lua, -1, &size);
    if (luaL_loadbufferx(scan->lua, source, size, "=string", "t") != LUA_OK) {
        lua_error(scan->lua);
    }
    lua_call(scan->lua, 0, 1);
    lua_remove(scan->lua, -2);
    return lua_tostring(scan->lua, -1);
}

static void scan_group(Scan *scan, Wording wording);

static void scan_plural(Scan *scan)
{
    int line = scan->scanner.line;
    const char *one = is_string(peek(scan)) ? push_string(scan) : NULL;
    const char *many = one && take(scan, ",") && is_string(peek(scan)) ? push_string(scan) : NULL;
    if (many) {
        template_add(scan->template, one, many, scan->file, line);
    }
    lua_pop(scan->lua, (one != NULL) + (many != NULL));
}

static Wording wording_of_call(Token name, Wording outer)
{
    if (outer == WORDING_NEVER || is_among(name, " assert error find gmatch gsub match print require ")) {
        return WORDING_NEVER;
    }
    return is_among(name, " ask say talk ") ? WORDING_SHOWN : WORDING_UNKNOWN;
}

/** A value that is not a bare string, with its fields and calls. */
static void scan_value(Scan *scan, Wording wording)
{
    Token name = token_next(&scan->scanner);
    if (opens_group(name)) {
        scan_group(scan, wording);
    }
    for (Token next = peek(scan);; next = peek(scan)) {
        if (is_string(next)) {
            token_next(&scan->scanner);
        } else if (opens_group(next)) {
            token_next(&scan->scanner);
            if (token_is(name, "plural")) {
                scan_plural(scan);
            }
            scan_group(scan, token_is(next, "[") ? WORDING_NEVER : wording_of_call(name, wording));
        } else if (is_among(next, " . : + - * / % ^ ") && strncmp(next.start, "..", 2) != 0) {
            token_next(&scan->scanner);
            take(scan, "#");
            name = is_name(peek(scan)) ? token_next(&scan->scanner) : next;
        } else {
            return;
        }
    }
}

static bool starts_operand(Token token)
{
    return is_string(token) || is_name(token) || opens_group(token) || token_is(token, "#");
}

/** Operands joined by `..` make one text, in which each that is not a string is a `%s`. */
static void scan_chain(Scan *scan, Wording wording)
{
    lua_State *lua = scan->lua;
    int line = scan->scanner.line;
    bool has_values = false;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_pushliteral(lua, "");
    int plain = lua_gettop(lua);
    lua_pushliteral(lua, "");
    do {
        if (is_string(peek(scan))) {
            lua_pushvalue(lua, plain);
            const char *part = push_string(scan);
            luaL_gsub(lua, part, "%", "%%");
            lua_insert(lua, -3);
            lua_concat(lua, 2);
            lua_replace(lua, plain);
        } else {
            take(scan, "#");
            scan_value(scan, wording);
            has_values = true;
            lua_pushliteral(lua, "%s");
        }
        lua_concat(lua, 2);
    } while (take(scan, "..") && starts_operand(peek(scan)));
    const char *text = lua_tostring(lua, has_values ? -1 : plain);
    if (wording_is_shown(wording, text)) {
        template_add(scan->template, text, NULL, scan->file, line);
    }
    lua_pop(lua, 2);
}

/** Up to and with the closing bracket. */
static void scan_group(Scan *scan, Wording wording)
{
    Wording next = wording;
    while (*scan->scanner.at && !take(scan, ")") && !take(scan, "]") && !take(scan, "}")) {
        Scanner ahead = scan->scanner;
        Token token = token_next(&ahead);
        if (is_name(token) && ahead.at[0] == '=' && ahead.at[1] != '=') {
            // A panel's `rows` have text, though a map's do not.
            next = wording_of_key(token);
            next = wording == WORDING_NEVER && next != WORDING_SHOWN ? wording : next;
            scan->scanner = ahead;
        } else if (starts_operand(token)) {
            scan_chain(scan, next);
            next = is_among(peek(scan), " and or ") ? next : wording;
        } else {
            scan->scanner = ahead;
        }
    }
}

void wording_scan(lua_State *lua, Template *template, const FileData *file)
{
    // Compiling it bounds the nesting.
    lua_newtable(lua);
    packages_push_chunk(lua, file, lua_gettop(lua));
    Scan scan = {lua, template, file->shown_path, scanner_of(file->bytes, false)};
    scan_group(&scan, WORDING_UNKNOWN);
}
