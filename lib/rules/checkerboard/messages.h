#ifndef HM_RULES_CHECKERBOARD_MESSAGES_H
#define HM_RULES_CHECKERBOARD_MESSAGES_H

#define HM_PHRASEBOOK hm_checkerboard_phrasebook
#define HM_WORDINGS "rules/checkerboard/messages.def"
#include "base/wordings.h"

#endif
