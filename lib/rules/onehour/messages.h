#ifndef HM_RULES_ONEHOUR_MESSAGES_H
#define HM_RULES_ONEHOUR_MESSAGES_H

#define HM_PHRASEBOOK hm_onehour_phrasebook
#define HM_WORDINGS "rules/onehour/messages.def"
#include "base/wordings.h"

#endif
