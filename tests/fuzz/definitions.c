/** Definitions in JSON, and the sprites that come of sheets and models. */
#include "fuzz/target.h"

#include "base/dice.h"

#include <xxhash.h>

static void gather_definitions(Rig *rig, Inputs *seeds)
{
    rig_gather(rig, "data/examples/mill", "_door.json", seeds);
    rig_gather(rig, "data/examples/depot", "weapons.json", seeds);
}

/** It uses whatever doors and abilities the input defines under the names that the seeds have. */
static bool run_definitions(Rig *rig, Input input)
{
    rig_write(rig, "input.json", input);
    return rig_play_mod(rig, "sortie.load 'input.json' require 'proving_ground'");
}

/** A few frames, which the input picks. */
static bool bake(Rig *rig, Art *art, Input input, int frames)
{
    Dice dice = dice_seeded(XXH3_64bits(input.bytes, input.size), 0);
    Costume costume = {"input", {200, 40, 40, 255}, 1, BUILD_FIGURE, dice_next(&dice)};
    bool baked = art_check_model(art, costume.model, &rig->fault);
    for (int i = 0; baked && i < frames; i++) {
        Pose pose = (Pose)dice_between(&dice, 0, POSE_COUNT - 1);
        Heading heading = (Heading)dice_between(&dice, 0, 7);
        int frame = (int)dice_between(&dice, 0, art_frame_count(pose) - 1);
        baked = art_model(art, costume, heading, pose, frame, &rig->fault);
    }
    return baked && art_model_height(art, costume) >= 0 && art_shadow(art, costume, 0, &rig->fault) &&
           art_portrait(art, costume, 12, &rig->fault);
}

static bool run_sheet_of(Rig *rig, Input input, const char *code)
{
    rig_write(rig, "input.json", input);
    Script *script = rig_load(rig, code);
    Art *art = script ? script_new_art(script, &rig->fault) : NULL;
    bool baked = art && bake(rig, art, input, 12);
    art_free(art);
    script_free(script);
    return baked;
}

static bool run_sheet(Rig *rig, Input input)
{
    return run_sheet_of(rig, input, "sortie.item 'sword' { slot = 'weapon' } sortie.load 'input.json'");
}

static bool run_aseprite(Rig *rig, Input input)
{
    return run_sheet_of(rig, input, "sortie.sheet 'input' { aseprite = 'input.json' }");
}

static void gather_models(Rig *rig, Inputs *seeds)
{
    rig_gather(rig, "assets/models", ".json", seeds);
}

static bool run_model(Rig *rig, Input input)
{
    rig_write(rig, "models/input.json", input);
    Art *art = art_new((const Folder *[]){rig->folder, rig->assets}, 2, &rig->fault);
    bool baked = art && bake(rig, art, input, 1);
    art_free(art);
    return baked;
}

const FuzzTarget DEFINITIONS_TARGET = {"definitions", gather_definitions, run_definitions, 40};
const FuzzTarget SHEET_TARGET = {"sheet", NULL, run_sheet, 50};
const FuzzTarget ASEPRITE_TARGET = {"aseprite", NULL, run_aseprite, 50};
const FuzzTarget MODEL_TARGET = {"model", gather_models, run_model, 150};
