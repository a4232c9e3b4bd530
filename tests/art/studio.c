#include "studio.h"

#include "base/numbers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static FilePath in_scratch(const Studio *studio, const char *relative)
{
    FilePath path = studio->scratch;
    assert_true(file_path_append(&path, relative));
    return path;
}

int studio_open(void **state)
{
    Studio *studio = *state = calloc(1, sizeof(Studio));
    if (!studio) {
        return -1;
    }
    studio->scratch = (FilePath){P_tmpdir "/sortie-art-XXXXXX"};
    assert_non_null(mkdtemp(studio->scratch.text));
    assert_int_equal(mkdir(in_scratch(studio, "models").text, 0700), 0);
    studio->own = folder_open(studio->scratch.text, &studio->fault);
    studio->assets = folder_open_engine("assets", &studio->fault);
    studio->art = art_new((const Folder *[]){studio->own, studio->assets}, 2, &studio->fault);
    return studio->own && studio->assets && studio->art ? 0 : -1;
}

int studio_close(void **state)
{
    Studio *studio = *state;
    FileList files;
    assert_true(folder_list(studio->own, "", "", &studio->arena, &files, &studio->fault));
    int failures = 0;
    for (int i = 0; i < files.count; i++) {
        failures += remove(in_scratch(studio, files.paths[i]).text);
    }
    failures += remove(in_scratch(studio, "models").text);
    failures += remove(studio->scratch.text);
    art_free(studio->art);
    folder_close(studio->own);
    folder_close(studio->assets);
    arena_free(&studio->arena);
    free(studio);
    return failures;
}

void studio_write(Studio *studio, const char *name, const char *text)
{
    char file[100];
    snprintf(file, sizeof file, "models/%s.json", name);
    char *json = arena_copy_text(&studio->arena, text);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    assert_true(file_write_atomically(in_scratch(studio, file).text, json, strlen(json), &studio->fault));
}

const Sprite *baked(const Studio *studio, const Sprite *sprite)
{
    if (!sprite) {
        fail_msg("%s", studio->fault.text);
    }
    return sprite;
}

Color pixel_at(const Sprite *sprite, int x, int y)
{
    x += sprite->anchor_x;
    y += sprite->anchor_y;
    bool inside = x >= 0 && y >= 0 && x < sprite->image.width && y < sprite->image.height;
    return inside ? sprite->image.pixels[y * sprite->image.width + x] : (Color){0};
}

int count_shown(const Sprite *sprite)
{
    return count_different(sprite, &(Sprite){0});
}

int count_different(const Sprite *a, const Sprite *b)
{
    int right = int_max(a->image.width - a->anchor_x, b->image.width - b->anchor_x);
    int bottom = int_max(a->image.height - a->anchor_y, b->image.height - b->anchor_y);
    int count = 0;
    for (int y = -int_max(a->anchor_y, b->anchor_y); y < bottom; y++) {
        for (int x = -int_max(a->anchor_x, b->anchor_x); x < right; x++) {
            Color pair[] = {pixel_at(a, x, y), pixel_at(b, x, y)};
            count += memcmp(&pair[0], &pair[1], sizeof(Color)) != 0;
        }
    }
    return count;
}
