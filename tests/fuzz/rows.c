/** The rows of `sim --json`, and the report that is made of them. */
#include "fuzz/target.h"

#include "balance/page.h"
#include "balance/simulation.h"

static bool add_row(void *context, const Played *played)
{
    return played->row && fprintf(context, "%s\n", played->row) > 0;
}

static void gather_rows(Rig *rig, Inputs *seeds)
{
    char *text = NULL;
    size_t size = 0;
    FILE *rows = open_memstream(&text, &size);
    Simulation simulation = {.script = rig_mod(rig, "works"),
                             .level = "works",
                             .variant = &(Variant){.name = "plain"},
                             .first_seed = 1,
                             .last_seed = 2,
                             .jobs = 1,
                             .wants_rows = true,
                             .take = add_row,
                             .context = rows};
    rig_require(rig, rows && simulation_run(&simulation, &rig->fault) && fclose(rows) == 0,
                "battles are played");
    rig_keep(rig, (Input){text, size}, seeds);
    free(text);
}

static bool run_rows(Rig *rig, Input input)
{
    rig_write(rig, "input.jsonl", input);
    FILE *rows = fopen(rig_join(rig->path.text, "input.jsonl").text, "rb");
    FILE *warnings = fopen("/dev/null", "w");
    rig_require(rig, rows && warnings, "the rows open");
    Digest digest = {0};
    size_t size = 0;
    bool read = digest_read(&digest, rows, "input.jsonl", warnings, &rig->fault);
    if (read && digest.battles) {
        char *page = page_write(&digest, &size, &rig->fault);
        rig_require(rig, page, "rows that are read make a report");
        free(page);
    }
    digest_free(&digest);
    fclose(rows);
    fclose(warnings);
    return read;
}

const FuzzTarget ROWS_TARGET = {"rows", gather_rows, run_rows, 200};
