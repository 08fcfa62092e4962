/* Most of a checkout's files are in the project's vendor folder, and they seldom change. So a
 * slot's copy of that is set aside, and the slot's next checkout copies only the files that differ.
 */
#ifndef BENCHSEG_CLI_CHECKOUT_VENDOR_FOLDER_H
#define BENCHSEG_CLI_CHECKOUT_VENDOR_FOLDER_H

#include "cli/checkout/file_tree.h"
#include "cli/checkout/recipe.h"

/* This says whether a checkout can get its vendor folder from the `copied` paths or from a build.
 * Otherwise, one that is set aside is of no use. */
bool benchseg_may_reuse_vendor(const benchseg_checkout_slot *slot, benchseg_list copied);

/* The first sets the folder aside now, and the second when the command ends. */
void benchseg_set_vendor_aside(const benchseg_checkout_slot *slot);
void benchseg_set_vendor_aside_at_end(const benchseg_checkout_slot *slot);

/* This is for a set that is about to be copied into the slot. If only the set has a vendor folder,
 * the slot gets the one that was set aside. That loses each file that is not as the set has it, and
 * so does the slot's own unless the set only adds. The result is what remains to be copied. */
benchseg_file_set benchseg_bring_vendor_back(const benchseg_checkout_slot *slot,
                                             benchseg_file_set coming);

#endif
