/** What can go wrong while a file is written. Assert nothing until a mishap has ended: the log is a file too.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/** To the program, the disk is then full once a file has so many bytes. */
void disk_fill(size_t room);
void disk_free(void);

/** True in a forked copy of the program, which is killed as a file passes so many bytes. It must then _exit.
 */
bool fork_to_be_killed(size_t room);

/** Nobody can then write in the folder, root included. Those above it must be open to all. */
void folder_lock(const char *path);
void folder_unlock(const char *path);
