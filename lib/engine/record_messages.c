/* The wordings of lib/record are kept here, where the list of all messages can reach them. */
#define HM_DEFINE_PHRASEBOOK
#include "engine/record_messages.h"
