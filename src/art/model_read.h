/** The sections of a model file. Each adds to what the files that it extends have put in the model. */
#pragma once

#include "art/model.h"
#include "content/field.h"

bool read_colors(Model *model, Field colors);
bool read_parts(Model *model, Field parts);
bool read_poses(Model *model, Field poses);
bool read_portrait(Model *model, Field portrait);
