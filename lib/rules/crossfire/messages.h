#ifndef HM_RULES_CROSSFIRE_MESSAGES_H
#define HM_RULES_CROSSFIRE_MESSAGES_H

#define HM_PHRASEBOOK hm_crossfire_phrasebook
#define HM_WORDINGS "rules/crossfire/messages.def"
#include "base/wordings.h"

#endif
