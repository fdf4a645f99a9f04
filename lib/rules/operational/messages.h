#ifndef HM_RULES_OPERATIONAL_MESSAGES_H
#define HM_RULES_OPERATIONAL_MESSAGES_H

#define HM_PHRASEBOOK hm_operational_phrasebook
#define HM_WORDINGS "rules/operational/messages.def"
#include "base/wordings.h"

#endif
